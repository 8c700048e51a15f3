## The printed boards

board-valley = Mill Valley
board-canyon = Caravan Canyon
board-coast = Frozen Coast
board-caption = In Fivefold, open Tower Defense, choose AR and point the camera here.

## The player's boards

board-unnamed = My board
check-board = AR board { $name } for { $level }, { $width } by { $height } pixels
fault-board-tiny = the picture is only { $width } by { $height } pixels; a board needs at least { $least } a side
fault-board-narrow = the picture is { $width } by { $height } pixels, which is too narrow for a board
fault-board-blank = the picture is blank; a board needs detail that the camera can follow
fault-board-count = there is room for { $most } boards of your own; delete one first
fault-board-printed = a printed board cannot be changed
fault-board-own = only the printed boards can be exported
fault-board-not-a-file = not a file
