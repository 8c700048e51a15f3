## Goals

voxel-goal-wood = Dig wood from a tree
voxel-goal-planks = Make planks
voxel-goal-wood-pickaxe = Make sticks, then a wooden pickaxe
voxel-goal-stone-pickaxe = Dig stone and make a stone pickaxe
voxel-goal-torch = Find coal and make torches
voxel-goal-iron-pickaxe = Dig below height 46 and make an iron pickaxe
voxel-goal-diamond = Dig below height 14 and find a diamond
voxel-goal-diamond-pickaxe = Make a diamond pickaxe

## Saves

voxel-fault-number = `{ $field }` holds an impossible number
voxel-fault-not-a-block = `{ $id }` cannot stand in the world
voxel-fault-needs-endless = the mode `{ $mode }` needs an endless level, such as levels/voxel/04-endless.ron
voxel-fault-needs-island = the mode `Classic` needs a classic level, and this one is endless
voxel-refused-world-full = This world is full. Only blocks that you changed before can change
voxel-fault-name-long = a world's name has at most { $most } characters
voxel-fault-name-control = a world's name cannot hold a line break or another control character
