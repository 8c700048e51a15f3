<?xml version="1.0" encoding="utf-8"?>
<resources>
    <string name="app_name">Fivefold</string>
    <color name="navy">#1d2340</color>

    <!--
        Every configChanges flag, as a number because Debian's framework has no names for the newest.
        0x00007fff: mcc to colorMode. 0x00008000: grammaticalGender. 0x10000000: fontWeightAdjustment.
        0x40000000: fontScale. 0x80000000: assetsPaths, as when the wallpaper recolours the system.
    -->
    <integer name="config_changes">0xd000ffff</integer>

    <style name="FullScreen" parent="@android:style/Theme.Material.NoActionBar.Fullscreen">
        <item name="android:windowBackground">@color/navy</item>
        <item name="android:windowLayoutInDisplayCutoutMode">shortEdges</item>
        <item name="android:statusBarColor">@android:color/transparent</item>
        <item name="android:navigationBarColor">@android:color/transparent</item>
    </style>
</resources>
