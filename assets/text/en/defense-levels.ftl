## The campaign

defense-chapter-1 = Green Meadows
defense-chapter-2 = Red Canyon
defense-chapter-3 = Frozen North

defense-level-01-meadow = Mill Meadow
defense-level-01-meadow-note = Archers pick off stragglers, and cannons break up crowds.
defense-level-02-orchard = Fox Orchard
defense-level-02-orchard-note = Foxes outrun your shots until frost slows them down.
defense-level-03-pasture = Open Pasture
defense-level-03-pasture-note = Here your towers are walls: make the monsters walk the long way round.
defense-level-04-lake = Troll Lake
defense-level-04-lake-note = Arrows barely scratch armour, but a ballista on the island reaches every shore.
defense-level-05-gulch = Wasp Gulch
defense-level-05-gulch-note = Wasps fly straight over the bends, so put flak under their line.
defense-level-06-springs = Mud Springs
defense-level-06-springs-note = Push them off the road into the mud, where venom has time to eat through armour.
defense-level-07-fork = Shaman's Fork
defense-level-07-fork-note = Two caves, and shamans who heal their band: strike them all at once with sparks.
defense-level-08-roost = Wyvern's Roost
defense-level-08-roost-note = They walk diagonally here, and no maze will turn the wyvern.
defense-level-09-pass = Knights' Pass
defense-level-09-pass-note = A knight's shield stops any blow, but only so many: wear it down with quick shots.
defense-level-10-floes = Banner Isles
defense-level-10-floes-note = There is little room to build, so let a banner make each tower count.
defense-level-11-fords = Three Fords
defense-level-11-fords-note = Two caves and three fords: close two, and make both armies share one maze.
defense-level-12-summit = Yeti's Summit
defense-level-12-summit-note = No frost slows the yeti, and its roar stuns the towers near it: spread out.

## Endless

defense-level-1-coarse = Tiny 9×6
defense-level-1-coarse-note = A tiny field where every cell counts. Hold out as long as you can.
defense-level-2-open = Small 12×8
defense-level-2-open-note = Room for one good maze. Hold out as long as you can.
defense-level-3-medium = Medium 18×12
defense-level-3-medium-note = Room to fold the route many times. Hold out as long as you can.
defense-level-4-close = Large 24×16
defense-level-4-close-note = A wide land for long walls. Hold out as long as you can.
defense-level-5-fine = Vast 36×24
defense-level-5-fine-note = A vast land for a maze of hundreds of towers. Hold out as long as you can.
