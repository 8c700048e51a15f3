## The boards

studio-entry = Play in AR
studio-title = Play on your table
studio-play = Play in AR
studio-how = Print a board or show it on another screen, then point the camera at it: its level stands on it. Any book cover or photo can be a board too.
studio-new = Make a board
studio-new-note = from any picture
studio-full = You have { $most } boards of your own. Delete one to make another.
studio-level-gone = Level is gone
studio-printed-note = Save it to print, or show it full screen and play on it with another device.
studio-own-note = Lay the real picture flat on the table, then point the camera at it.
studio-show = Show full screen
studio-paper-a4 = A4
studio-paper-letter = Letter
studio-paper-png = PNG
studio-exported = { $name } is saved as { $file }
studio-pair = Level
studio-rename = Rename
studio-delete = Delete
studio-delete-question = Delete the board { $name }? Its picture cannot be brought back. The level stays.

## Making one

studio-use-camera = Take a photo
studio-files-note = Or open a PNG or JPEG: drop it on this window, or choose it from Pictures, Downloads or { $folder }
studio-no-files = No pictures were found. Drop one on this window.
studio-drop-busy = Finish this step or go back before you drop a picture
studio-camera-title = Photograph a picture
studio-camera-note = Lay it flat in even light, without glare. Come close, and keep all four corners in view.
studio-camera-starting = Starting the camera…
studio-shutter = Take the photo
studio-no-picture = The camera shows no picture yet
studio-corners-title = Mark its corners
studio-corners-note =
    { $device ->
        [touch] Drag each ring onto a corner of the picture. All that lies outside is cut away.
       *[desktop] Drag each ring onto a corner of the picture, or choose one with Tab and move it with the arrow keys.
    }
studio-whole = Whole picture
studio-next = Next
studio-discard-question = Throw this photo away? It is not a board yet.
studio-discard = Throw away
studio-default-name = My board
studio-name-title = Name of the board
studio-name-empty = A board needs a name
studio-pair-title = Which level stands on “{ $name }”?

## Its rating

studio-stars-1 = A very poor board
studio-stars-2 = A poor board
studio-stars-3 = A fair board
studio-stars-4 = A good board
studio-stars-5 = An excellent board
studio-unusable = This cannot be a board
studio-unusable-note = The camera could never find this. Go back and try another picture.
studio-out-of-five = { $stars } of 5
studio-features =
    { $count ->
        [0] No features found
        [one] 1 feature found
       *[other] { $count } features found
    }
studio-weakness-none = The dots mark the details by which the camera will know this picture and hold the level steady.
studio-weakness-little-detail = It has too little detail. Choose a busier picture, with many corners, lines and letters.
studio-weakness-blurred = It is blurred. Hold the camera still, let it focus, and add light.
studio-weakness-low-contrast = It has too little contrast. Add light, avoid glare, or choose a picture with darker darks and lighter lights.
studio-weakness-repetitive = Its pattern repeats, so the camera mistakes one part for another. Choose a picture whose parts all differ.
studio-weakness-one-part = Its detail is all in one part. Move the corners in around that part, or choose a picture that is busy all over.
studio-weakness-small = It is too small. Come closer with the camera, or use a larger file.
studio-use = Use it
studio-use-anyway = Use it anyway

## While the player waits

studio-listing = Finding your boards…
studio-looking = Looking for pictures…
studio-opening = Opening the picture…
studio-rating = Rating the picture…
studio-turning = Turning the picture…
studio-drawing = Drawing the board…
studio-exporting = Saving the file…
studio-saving = Saving the board…
studio-deleting = Deleting the board…
