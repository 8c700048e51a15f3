## Bad files

fault-missing = there is no such file
fault-encoding = this line is not UTF-8 text; save the file as UTF-8
fault-too-large = larger than the limit of { $megabytes } MB
fault-range = `{ $field }` is { $value }, but must be from { $least } to { $most }
fault-grid-size = the board is { $width } by { $height } cells, but each side must be from 1 to { $most }
fault-grid-ragged = row { $row } has { $length } cells, but the first row has { $width }
fault-grid-sign = `{ $sign }` in row { $row }, column { $column } stands for no kind of cell
fault-picture = a picture, where a text file is needed
fault-picture-format = not a PNG or JPEG picture
fault-picture-damaged = the picture is damaged ({ $detail })
fault-picture-cut = the picture is damaged: the file is cut short
fault-picture-size = the picture is { $width } by { $height } pixels, beyond the limit of { $side } a side and { $megapixels } million in all
fault-not-a-level = not a level: it must begin with one of { $names }
fault-unknown-color = `{ $name }` is neither a colour of the palette nor written as #rrggbb
fault-unknown-model = there is no model `{ $name }`
fault-model-loop = the model `{ $name }` contains itself
fault-flat-shape = this shape has no volume
fault-note = `{ $note }` is no note; write it like C4 or F#3, with - to hold and . to rest
fault-save-damaged = the save is damaged or cut short
fault-save-newer = the save is from a newer version of Fivefold (format { $version }; this one reads up to { $known })
fault-save-kind = the save holds `{ $kind }`, which this build does not read
fault-route-map = expected a Moving AI map: `type`, `height`, `width` and `map`, then rows of that size
fault-route-scenario = expected bucket, map, width, height, start x and y, goal x and y, and length
fault-no-display = found no display: DISPLAY is not set. Without a desktop, run it under xvfb-run
fault-in-use = Fivefold is already running with these saves; close it, or name another folder with --data-dir
fault-no-data-dir = found no folder for saves; name one with --data-dir

## What `fivefold check` says of a good file

check-level = { $game } level: { $summary }
check-game = { $game } in play on { $level }, seed { $seed }: { $summary }
check-progress = progress: { $won } won of { $finished } finished
check-room = co-op room { $code } on { $level }, seats taken: { $seats }, { $stage }
check-room-lobby = in the lobby
check-room-turn = at turn { $turn }
check-room-over = finished
check-settings = settings

## Saves

save-fell-back = A save was damaged. It was set aside, and the one before it was loaded.
save-damaged = A save was damaged and had no good copy. It was set aside.
save-newer = A save is from a newer version of Fivefold and was left as it is. Update to use it.
save-disk-full = Could not save: the storage is full. The last save is safe.
save-cannot-read = Could not read a save: { $cause }
save-bug = a bug in Fivefold
save-cannot-write = Could not save: { $cause }. The last save is safe.

## Scripts

script-unknown-step = `{ $step }` is no step of a script
script-arguments = expected `{ $usage }`
script-unknown-key = `{ $key }` is no key; write it like W, 1, Space, ArrowLeft or Escape
script-no-control = no control `{ $name }` is on screen; there are: { $names }
script-still-there = the control `{ $name }` is still on screen
script-undrawn = no picture can be taken with --undrawn
script-off-screen = that point of the world is not on screen
script-no-bot = no game is open that a bot can play
script-finger-up = finger { $finger } is not down
