## Why there is no picture, and what to do

camera-refused = AR needs the camera
camera-refused-advice = Try again, and allow it. What the camera sees never leaves this device.
camera-refused-for-good = The camera is not allowed
camera-refused-for-good-advice = Open Fivefold's settings, then Permissions, and allow the camera.
camera-missing = No camera was found
camera-missing-advice = Connect one, and the picture appears by itself. Every level can be played without AR.
camera-in-use = Another app has the camera
camera-in-use-advice = Close that app or end its call, and the picture comes back by itself.
camera-blocked = The system blocks the camera
camera-blocked-advice = Allow it in this device's privacy settings, or ask whoever manages the device.
camera-broken = The camera gives no picture
camera-broken-advice = Fivefold keeps trying. If no picture comes, reconnect the camera or restart the device.
camera-frames = The frames cannot be shown

## A bad camera source

camera-source-unknown = neither a webcam's number, such as 0, nor a folder of frames
camera-source-ambiguous = both a webcam's number and a folder here; write ./{ $number } for the folder, or start elsewhere for the webcam
camera-source-empty = this folder holds no PNG or JPEG pictures
