<?xml version="1.0" encoding="utf-8"?>
<adaptive-icon xmlns:android="http://schemas.android.com/apk/res/android">
    <background android:drawable="@color/navy" />
    <foreground android:drawable="@drawable/icon_petals" />
    <monochrome android:drawable="@drawable/icon_petals" />
</adaptive-icon>
