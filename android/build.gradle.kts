// Packs the library that build-apk made, with the same manifest and resources, and adds ARCore.
// See docs/android.md.

plugins {
    id("com.android.application") version "8.7.3"
}

fun setting(name: String): String? = System.getenv(name)?.takeIf { it.isNotEmpty() }

val home: String = setting("HOME") ?: System.getProperty("user.home")
val plainApk = file("out/fivefold.apk")
val libraries = layout.buildDirectory.dir("libraries").get().asFile

// The key, the version and the SDK levels are those of build-apk, so either APK updates the other.
val configHome = setting("XDG_CONFIG_HOME") ?: "$home/.config"
val stateHome = setting("XDG_STATE_HOME") ?: "$home/.local/state"
val keystore = file(setting("FIVEFOLD_KEYSTORE") ?: "$configHome/fivefold/signing-key.p12")
val keystorePassword = setting("FIVEFOLD_KEYSTORE_PASSWORD") ?: "fivefold"
val codeRecord = file("$stateHome/fivefold/version-code")
val crateVersion = file("../Cargo.toml").readLines().first { it.startsWith("version = ") }.split('"')[1]

if (!plainApk.isFile || !codeRecord.isFile) {
    throw GradleException("Run android/build-apk first: it builds the library and makes the key.")
}

android {
    namespace = "org.fivefold.games"
    compileSdk = 35

    defaultConfig {
        minSdk = 30
        targetSdk = 35
        versionCode = codeRecord.readText().trim().toInt()
        versionName = crateVersion
        // The AAR has libraries for other processors too, and ours has not.
        ndk.abiFilters.add("arm64-v8a")
    }

    sourceSets {
        getByName("main") {
            manifest.srcFile("AndroidManifest.xml")
            res.setSrcDirs(listOf("res"))
            jniLibs.setSrcDirs(listOf(libraries.resolve("lib")))
        }
        getByName("debug").manifest.srcFile("arcore/AndroidManifest.xml")
        getByName("release").manifest.srcFile("arcore/AndroidManifest.xml")
    }

    signingConfigs {
        create("fivefold") {
            storeFile = keystore
            storeType = "PKCS12"
            storePassword = keystorePassword
            keyAlias = "fivefold"
            keyPassword = keystorePassword
        }
    }

    buildTypes {
        getByName("release") {
            // ARCore's C library finds its Java classes by name.
            isMinifyEnabled = false
            signingConfig = signingConfigs.getByName("fivefold")
        }
    }

    // Compressed, as the manifest's extractNativeLibs says.
    packaging.jniLibs.useLegacyPackaging = true
}

dependencies {
    implementation("com.google.ar:core:1.53.0")
}

val takeLibrary = tasks.register<Sync>("takeLibrary") {
    from(zipTree(plainApk)) { include("lib/**") }
    into(libraries)
}

tasks.named("preBuild") { dependsOn(takeLibrary) }
