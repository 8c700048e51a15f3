voxel-title = Voxel World
voxel-tagline = Dig and build a new world
voxel-level-01-classic = Classic island
voxel-level-02-highlands = Highlands
voxel-level-03-meadow = Builder's meadow
voxel-about-level = { $width } by { $depth } blocks, { $mines ->
    [one] 1 mine
   *[other] { $mines } mines
}
voxel-about-save = { $dug } dug, { $placed } placed
voxel-dug = Blocks dug
voxel-placed = Blocks placed
voxel-found = +1 { $block }

## Blocks

voxel-block-grass = Grass
voxel-block-dirt = Dirt
voxel-block-sand = Sand
voxel-block-snow = Snow
voxel-block-stone = Stone
voxel-block-wood = Wood
voxel-block-leaves = Leaves
voxel-block-coal = Coal
voxel-block-gold = Gold
voxel-block-diamond = Diamond
voxel-block-bedrock = Bedrock
voxel-block-cloud = Cloud

## Lessons

voxel-lesson-look = { $device ->
    [touch] Drag the world to look around.
   *[desktop] Move the mouse to look around.
}
voxel-lesson-walk = { $device ->
    [touch] Walk with the stick. You hop up steps by yourself.
   *[desktop] Walk with W, A, S and D. Space jumps.
}
voxel-lesson-dig = { $device ->
    [touch] Aim at a block and tap the pickaxe. Hold it and drag to dig on.
   *[desktop] Aim at a block and left-click to dig it. Hold to dig on.
}
voxel-lesson-place = { $device ->
    [touch] Pick a block below, then tap the blue button to place it.
   *[desktop] Pick a block with 1 to 7 or the wheel. Right-click places it.
}
voxel-lesson-explore = { $device ->
    [touch] Dig deep for coal, gold and diamond. To climb out, look down, jump and place.
   *[desktop] Dig deep for coal, gold and diamond. To climb out, look down, jump and right-click.
}

## Refusals

voxel-refused-wall = The world ends here
voxel-refused-nothing-to-dig = No block within reach
voxel-refused-nothing-to-build-on = Aim at a nearby block to build on
voxel-refused-unbreakable = { $block } cannot be dug
voxel-refused-none-left = { $block }: none left. Dig some first
voxel-refused-inside-player = You are standing there
voxel-refused-no-room = Nothing can be built there

## Bad files

voxel-fault-world = the saved world
voxel-fault-crowded = `{ $field }` come to { $blocks } blocks, but a map of this size has room for { $most }
voxel-fault-generator = it was made by generator { $version }, which this version of Fivefold does not have
voxel-fault-unknown-block = there is no block `{ $id }`
voxel-fault-unknown-texture = there is no texture `{ $name }`
voxel-fault-outside = the block at { $cell } lies outside the world
voxel-fault-player = the player is nowhere in the world
