<?xml version="1.0" encoding="utf-8"?>
<!-- Gradle lays this over ../AndroidManifest.xml, and merges the rest from ARCore's AAR. -->
<manifest xmlns:android="http://schemas.android.com/apk/res/android"
    xmlns:tools="http://schemas.android.com/tools">

    <!-- ARCore's C library calls Java classes of its own. -->
    <application
        android:hasCode="true"
        tools:replace="android:hasCode">

        <meta-data
            android:name="com.google.ar.core"
            android:value="optional" />
    </application>
</manifest>
