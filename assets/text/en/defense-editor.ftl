defense-editor-title = Level editor
defense-editor-new = A new level

## A new level's name is made of one word from each list.

defense-editor-new-name = { $mood } { $place }
defense-editor-moods = Misty, Sunny, Crooked, Windy, Sleepy, Golden, Hidden, Mossy, Lonely, Stormy, Merry, Thorny, Silver, Rocky, Quiet, Wild, Amber, Lucky, Dusty, Brave
defense-editor-places = Hollow, Ridge, Bend, Crossing, Vale, Fields, Gate, Heath, Knoll, Glade, Trail, Downs, Keep, Dell, Reach, Moor, Acres, Lane, Watch, Grove

## Lessons

defense-editor-lesson-paint = { $device ->
        [touch] Drag to paint. Two fingers zoom and pan.
       *[desktop] Drag to paint. Wheel zooms, right button pans.
    }
defense-editor-lesson-place = Pick Cave or Castle to set the route’s ends.
defense-editor-lesson-waves = Open Waves to choose who attacks.
defense-editor-lesson-test = Test plays your level; pause to come back.
defense-editor-lesson-save = Save puts it among your own levels.

## The bar

defense-editor-undo = Undo
defense-editor-redo = Redo
defense-editor-save = Save
defense-editor-test = Test
defense-editor-paint = Paint
defense-editor-board = Board
defense-editor-rules = Rules
defense-editor-waves = Waves
defense-editor-route = Route: { $steps ->
        [one] 1 step
       *[other] { $steps } steps
    }
defense-editor-route-and-note = { defense-editor-route } · { $note }

## Brushes

defense-editor-width = { $cells }×
defense-editor-brush-grass = Grass
defense-editor-brush-grass-note = Grass carries towers, and erases
defense-editor-brush-road = Road
defense-editor-brush-road-note = Road is the quickest to walk
defense-editor-brush-mud = Mud
defense-editor-brush-mud-note = Mud is the slowest to walk
defense-editor-brush-shallows = Ford
defense-editor-brush-shallows-note = A ford is slow, and carries no tower
defense-editor-brush-water = Water
defense-editor-brush-water-note = Water blocks walkers and towers
defense-editor-brush-rock = Rock
defense-editor-brush-rock-note = Rocks block walkers and towers
defense-editor-brush-tree = Tree
defense-editor-brush-tree-note = Trees block walkers and towers
defense-editor-brush-mill = Mill
defense-editor-brush-mill-note = Mills block walkers and towers
defense-editor-brush-cave = Cave
defense-editor-brush-cave-note = Tap to add or remove, drag to move
defense-editor-brush-castle = Castle
defense-editor-brush-castle-note = Tap or drag to move the castle

## Board and rules

defense-editor-size = { $width }×{ $height }
defense-editor-cells = Cells: { $width } across, { $height } down
defense-editor-look = Look
defense-editor-look-meadow = Meadow
defense-editor-look-canyon = Canyon
defense-editor-look-tundra = Tundra
defense-editor-fixed = Fixed
defense-editor-fixed-note = Enemies keep off the grass
defense-editor-maze = Maze
defense-editor-maze-note = Enemies go round the towers
defense-editor-four = 4 ways
defense-editor-four-note = They take no diagonal step
defense-editor-eight = 8 ways
defense-editor-eight-note = They also step diagonally
defense-editor-towers = Towers on offer
defense-editor-gold = Gold
defense-editor-gold-title = Gold to begin with
defense-editor-gold-value = { $value }
defense-editor-lives = Lives
defense-editor-lives-title = Lives to begin with
defense-editor-lives-value = { $value }

## Waves

defense-editor-add-wave = Add wave
defense-editor-copy-wave = Copy
defense-editor-remove-wave = Remove
defense-editor-add-group = Enemy
defense-editor-which-enemy = Who comes in wave { $wave }?
defense-editor-cave = Cave
defense-editor-all-caves = All
defense-editor-health = Toughness
defense-editor-health-title = Percent of their usual health
defense-editor-health-value = { $value }%
defense-editor-count = Count
defense-editor-count-title = How many of them
defense-editor-count-value = { $value }
defense-editor-gap = Spacing
defense-editor-gap-title = Seconds between two of them
defense-editor-gap-value = { $value } s
defense-editor-wait = Delay
defense-editor-wait-title = Seconds before the first of them
defense-editor-wait-value = { $value } s

## Saving

defense-editor-name = Save the level as
defense-editor-saved = Saved as “{ $name }”
defense-editor-would-replace = A different level is already saved as “{ $name }”. Replace it with this one?
defense-editor-would-drop = The file of “{ $name }” has comments that the editor cannot keep. Replace it without them?
defense-editor-replace = Replace
defense-editor-rename = Another name
defense-editor-cannot-write = The level was not saved: { $cause }. Your draft is still here.
defense-editor-no-name = A level needs a name
defense-editor-long-name = A name can have { $most } characters at most
defense-editor-sign-in-name = A name cannot hold “{ $sign }”
defense-editor-dot-in-name = A name cannot begin with a dot
defense-editor-reserved-name = Some systems keep that name for themselves

## Refusals

defense-editor-no-road = No route: join each cave to the castle by road
defense-editor-no-way = No route: a cave is cut off from the castle
defense-editor-missing = There is nothing there
defense-editor-occupied = A cave or the castle stands there
defense-editor-use-cave = Choose Cave to move or remove it
defense-editor-use-castle = Choose Castle to move it
defense-editor-one-cave = There is only one cave to come from
defense-editor-most-caves = A level can have { $most } caves at most
defense-editor-most-waves = A level can have { $most } waves at most
defense-editor-most-groups = A wave can have { $most } groups at most
defense-editor-last-cave = A level needs a cave. Drag it to move it.
defense-editor-last-wave = A level needs a wave
defense-editor-last-group = A wave needs an enemy
defense-editor-last-tower = A level needs a tower that fires
defense-editor-range = Enter a number from { $least } to { $most }
defense-editor-unsound = That would spoil the level: { $cause }
defense-editor-no-undo = There is nothing to undo
defense-editor-no-redo = There is nothing to redo
defense-editor-endless = an endless level makes its own map and waves, so there is nothing to edit
