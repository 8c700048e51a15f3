voxel-title = Voxel World
voxel-tagline = Dig and build a new world
voxel-level-01-classic = Classic island
voxel-level-02-highlands = Highlands
voxel-level-03-meadow = Builder's meadow
voxel-level-04-endless = Endless world
voxel-about-endless = Endless, with biomes about { $size } blocks across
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
voxel-block-cobblestone = Cobblestone
voxel-block-gravel = Gravel
voxel-block-clay = Clay
voxel-block-sandstone = Sandstone
voxel-block-red-sand = Red sand
voxel-block-terracotta = Terracotta
voxel-block-ice = Ice
voxel-block-moss = Moss
voxel-block-mud = Mud
voxel-block-basalt = Basalt
voxel-block-marble = Marble
voxel-block-iron = Iron
voxel-block-copper = Copper
voxel-block-crystal = Crystal
voxel-block-birch-wood = Birch wood
voxel-block-birch-leaves = Birch leaves
voxel-block-pine-wood = Pine wood
voxel-block-pine-leaves = Pine leaves
voxel-block-acacia-wood = Acacia wood
voxel-block-acacia-leaves = Acacia leaves
voxel-block-cherry-leaves = Cherry blossom
voxel-block-cactus = Cactus
voxel-block-planks = Planks
voxel-block-birch-planks = Birch planks
voxel-block-pine-planks = Pine planks
voxel-block-bricks = Bricks
voxel-block-stone-bricks = Stone bricks
voxel-block-mossy-bricks = Mossy bricks
voxel-block-roof-tiles = Roof tiles
voxel-block-glass = Glass
voxel-block-lantern = Lantern
voxel-block-torch = Torch
voxel-block-water = Water
voxel-block-iron-block = Iron block
voxel-block-gold-block = Gold block
voxel-block-diamond-block = Diamond block
voxel-block-red-wool = Red wool
voxel-block-yellow-wool = Yellow wool
voxel-block-blue-wool = Blue wool
voxel-block-white-wool = White wool
voxel-block-chest = Chest
voxel-block-stick = Stick
voxel-block-wood-pickaxe = Wooden pickaxe
voxel-block-stone-pickaxe = Stone pickaxe
voxel-block-iron-pickaxe = Iron pickaxe
voxel-block-diamond-pickaxe = Diamond pickaxe

## Biomes

voxel-biome-meadow = Meadow
voxel-biome-forest = Forest
voxel-biome-desert = Desert
voxel-biome-savanna = Savanna
voxel-biome-taiga = Taiga
voxel-biome-peaks = Peaks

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
voxel-lesson-chop = { $device ->
    [touch] Aim at a tree trunk and hold the yellow button until it breaks.
   *[desktop] Aim at a tree trunk and hold the left button until it breaks.
}
voxel-lesson-craft = { $device ->
    [touch] Open the pack, beside the hotbar, and tap a green recipe to make it.
   *[desktop] Open the pack with E, and click a green recipe to make it.
}
voxel-lesson-goals = Follow the goals from wood to diamond. The house on the map points home.
voxel-lesson-pack = { $device ->
    [touch] Every block is in the pack, beside the hotbar. Tap one to take it.
   *[desktop] Every block is in the pack. Open it with E, and click one to take it.
}
voxel-lesson-fly = { $device ->
    [touch] Tap the bird, or jump twice, to fly. The arrows go up and down.
   *[desktop] Press F, or Space twice, to fly. Space goes up and Shift down.
}
voxel-lesson-swim = { $device ->
    [touch] Look down and swim on to dive. Hold the arrow to rise and climb out.
   *[desktop] Hold Shift to dive, and Space to rise and climb out.
}

## The HUD and the pack

voxel-day = Day { $day }, { $time } · { $biome }
voxel-position = { $x }, { $z } · Height { $y }
voxel-north = N
voxel-goal-progress = { $held }/{ $count }
voxel-goal-reached = Goal reached!
voxel-goals-done = Every goal reached!
voxel-pack-title = Pack
voxel-pack-hint = { $device ->
    [touch] Tap a block for slot { $slot }
   *[desktop] Click a block for slot { $slot }
}
voxel-pack-empty = What you dig is kept here. Begin with a tree.
voxel-loot = In the chest: { $loot }
voxel-list = { $first }, { $next }
voxel-stack = { $count ->
    [1] { $block }
   *[other] { $block } × { $count }
}
voxel-recipe-need = { $held }/{ $count } { $block }

## Refusals

voxel-refused-wall = The world ends here
voxel-refused-nothing-to-dig = No block within reach
voxel-refused-nothing-to-build-on = Aim at a nearby block to build on
voxel-refused-unbreakable = { $block } cannot be dug
voxel-refused-none-left = { $block }: none left. Dig some first
voxel-refused-inside-player = You are standing there
voxel-refused-needs-pickaxe = Too hard. You need: { $pickaxe }
voxel-refused-has-already = No need: your { $block } never wears out
voxel-refused-lacks = Not enough: { $block }
voxel-refused-no-support = A torch needs a solid block under or beside it
voxel-refused-empty-hand = Your hand is empty. Pick a block first
voxel-refused-not-placeable = { $block } cannot be placed
voxel-refused-not-in-this-mode = Only in a creative world
voxel-refused-no-room = Nothing can be built there

## Bad files

voxel-fault-world = the saved world
voxel-fault-crowded = `{ $field }` come to { $blocks } blocks, but a map of this size has room for { $most }
voxel-fault-generator = it was made by generator { $version }, which this version of Fivefold does not have
voxel-fault-unknown-block = there is no block `{ $id }`
voxel-fault-unknown-texture = there is no texture `{ $name }`
voxel-fault-outside = the block at { $cell } lies outside the world
voxel-fault-player = the player is nowhere in the world
