<?xml version="1.0" encoding="utf-8"?>
<!-- build-apk adds the version and the SDK levels. -->
<manifest xmlns:android="http://schemas.android.com/apk/res/android" package="org.fivefold.games">

    <uses-permission android:name="android.permission.CAMERA" />
    <uses-permission android:name="android.permission.CHANGE_WIFI_MULTICAST_STATE" />
    <uses-permission android:name="android.permission.INTERNET" />
    <uses-permission android:name="android.permission.VIBRATE" />

    <!-- Only finding games nearby needs Wi-Fi, and its permission alone would make it required. -->
    <uses-feature
        android:name="android.hardware.wifi"
        android:required="false" />

    <!-- Only AR needs a camera, and the permission alone would make both of these required. -->
    <uses-feature
        android:name="android.hardware.camera"
        android:required="false" />
    <uses-feature
        android:name="android.hardware.camera.autofocus"
        android:required="false" />

    <!-- Vulkan 1.1: the renderer has no other back end. -->
    <uses-feature
        android:name="android.hardware.vulkan.version"
        android:required="true"
        android:version="0x401000" />

    <application
        android:allowBackup="true"
        android:appCategory="game"
        android:extractNativeLibs="true"
        android:hasCode="false"
        android:hasFragileUserData="true"
        android:icon="@mipmap/icon"
        android:label="@string/app_name"
        android:theme="@style/FullScreen">

        <!-- winit hangs in a second activity, hence singleTask and every configChanges bit. -->
        <activity
            android:name="android.app.NativeActivity"
            android:configChanges="@integer/config_changes"
            android:exported="true"
            android:launchMode="singleTask"
            android:screenOrientation="sensorLandscape">

            <meta-data
                android:name="android.app.lib_name"
                android:value="fivefold" />

            <intent-filter>
                <action android:name="android.intent.action.MAIN" />
                <category android:name="android.intent.category.LAUNCHER" />
            </intent-filter>
        </activity>
    </application>
</manifest>
