defense-title = Tower Defense
defense-tagline = Build towers, bend the road
defense-describe-endless = Endless, { $width }×{ $height }
defense-describe-fixed = Fixed route, { $width }×{ $height }, { $waves ->
        [one] 1 wave
       *[other] { $waves } waves
    }
defense-describe-maze = Maze, { $width }×{ $height }, { $waves ->
        [one] 1 wave
       *[other] { $waves } waves
    }

## Lessons

defense-lesson-choose = { $device ->
        [touch] Monsters! Tap a tower in the panel.
       *[desktop] Monsters! Click a tower, or press its number.
    }
defense-lesson-build = { $device ->
        [touch] Tap a green cell by the road, then Build.
       *[desktop] Click a green cell by the road, then Build or Enter.
    }
defense-lesson-start = { $device ->
        [touch] Spend your gold, then tap Start.
       *[desktop] Spend your gold, then press Start or Space.
    }
defense-lesson-upgrade = { $device ->
        [touch] Tap one of your towers to upgrade it.
       *[desktop] Click one of your towers to upgrade it.
    }

## In play

defense-start = Start
defense-call = Call
defense-build = Build
defense-undo = Undo
defense-close = Close
defense-coming = Coming next
defense-hold-out = Stop them all
defense-upgrade-for = Upgrade { $gold }
defense-at-best = Max
defense-sell-for = Sell { $gold }
defense-sell-sure = Sure?
defense-speed = { $speed }×
defense-gain = +{ $gold }
defense-loss = -{ $lives } { $icon }
defense-millions = { $count }M
defense-seconds = { $seconds }s
defense-wave = Wave { $wave }
defense-wave-endless = Endless, wave { $wave }
defense-wave-of = Wave { $wave } of { $waves }
defense-wave-count = Wave { $wave }/{ $waves }
defense-wave-then = { $count } · next:
defense-last-wave = Last wave!
defense-times = ×{ $count }
defense-got-it = Got it
defense-new-tower = New tower
defense-new-enemy = New enemy
defense-stopped = Time is stopped
defense-aim-at = Aim: { $aim }
defense-aim-first = First
defense-aim-last = Last
defense-aim-strongest = Strong
defense-aim-weakest = Weak
defense-aim-nearest = Near

## Towers

defense-damage = Damage
defense-range = Range
defense-reload = Reload
defense-slow = Slow
defense-poison = Poison
defense-chain = Targets
defense-splash = Blast
defense-more-damage = More damage
defense-more-shots = More shots
defense-boosted = { $icon } Boosted

defense-tower-archer = Archer
defense-tower-archer-note = Cheap, quick shots. Hits flyers.
defense-tower-cannon = Cannon
defense-tower-cannon-note = Blasts crowds. Misses flyers.
defense-tower-frost = Frost
defense-tower-frost-note = Slows groups. Hits flyers.
defense-tower-spark = Spark
defense-tower-spark-note = Leaps from foe to foe. Hits flyers.
defense-tower-venom = Venom
defense-tower-venom-note = Poison beats armour. Misses flyers.
defense-tower-ballista = Ballista
defense-tower-ballista-note = Heavy bolts from afar. Hits flyers.
defense-tower-flak = Flak
defense-tower-flak-note = Bursts among flyers. Misses walkers.
defense-tower-banner = Banner
defense-tower-banner-note = Towers near it hit harder and faster.

## Enemies

defense-boss = Boss
defense-boss-health = { $name } · { $health }
defense-pace = Speed
defense-armour = Armour
defense-shield = Shield
defense-takes = Lives lost
defense-bounty = Bounty

defense-enemy-goblin = Goblin
defense-enemy-goblin-note = Weak, but never comes alone.
defense-enemy-goblin-answer = Any tower
defense-enemy-fox = Fox
defense-enemy-fox-note = Frail, but very fast.
defense-enemy-fox-answer = Slow it down
defense-enemy-beetle = Beetle
defense-enemy-beetle-note = Its armour blunts every hit.
defense-enemy-beetle-answer = Heavy hits or poison
defense-enemy-wasp = Wasp
defense-enemy-wasp-note = Flies straight over walls and water.
defense-enemy-wasp-answer = Cover its line
defense-enemy-slime = Slime
defense-enemy-slime-note = Bursts into three droplets.
defense-enemy-slime-answer = Blast it early
defense-enemy-droplet = Droplet
defense-enemy-droplet-note = Tiny and quick, in swarms.
defense-enemy-droplet-answer = Hit many at once
defense-enemy-shaman = Shaman
defense-enemy-shaman-note = Heals everyone around it.
defense-enemy-shaman-answer = Fell it fast
defense-enemy-knight = Knight
defense-enemy-knight-note = Its shield stops hits, and returns if left alone.
defense-enemy-knight-answer = Many quick hits
defense-enemy-troll = Troll
defense-enemy-troll-note = Huge and armoured, but slow.
defense-enemy-troll-answer = Heavy hits or poison
defense-enemy-wyvern = Wyvern
defense-enemy-wyvern-note = Huge, and flies over everything.
defense-enemy-wyvern-answer = Cover its line
defense-enemy-yeti = Yeti
defense-enemy-yeti-note = Cannot be slowed. Its roar stuns towers.
defense-enemy-yeti-answer = Poison, or hits from afar

## Refusals

defense-refusal-offer = This level does not offer that tower
defense-refusal-gold = Needs { $gold } more gold
defense-refusal-no-site = Choose a green cell first
defense-refusal-blocked = There is no room to build here
defense-refusal-water = Towers cannot stand in water
defense-refusal-route = This road cannot be built on
defense-refusal-taken = A tower already stands here
defense-refusal-enemy = An enemy is in the way
defense-refusal-seals = That would seal off a cave
defense-refusal-traps = That would trap an enemy
defense-refusal-shuttles = After a sale, enemies cannot be turned back here
defense-refusal-no-tower = No tower stands here
defense-refusal-upgraded = This tower is at its best
defense-refusal-undo = There is nothing to take back
defense-refusal-arriving = This wave is still arriving
defense-refusal-no-wave = This is the last wave
defense-refusal-over = The game is over

## Results

defense-won = The castle stands!
defense-lost = The castle has fallen
defense-held = { $waves ->
        [0] The castle has fallen
        [one] You held out for 1 wave
       *[other] You held out for { $waves } waves
    }
defense-share = { $part } of { $whole }
defense-figure-waves = Waves faced
defense-figure-lives = Lives left
defense-figure-kills = Enemies stopped
defense-figure-towers = Towers

## Bad levels

defense-fault-directions = `directions` is { $count }, but must be 4 or 8
defense-fault-spawns = the board has { $count } spawns (`S`), but needs from 1 to { $most }
defense-fault-goals = the board has { $count } goals (`G`), but needs exactly one
defense-fault-no-route = no route leads from the spawn in row { $row }, column { $column } to the goal
defense-fault-no-road = no route leads from the spawn in row { $row }, column { $column } to the goal; in a Fixed level enemies keep off the grass
defense-fault-waves = the level has { $count } waves, but needs from 1 to { $most }
defense-fault-groups = this wave has { $count } groups, but needs from 1 to { $most }
defense-fault-crowd = this wave has { $count } enemies, but may have at most { $most }
defense-fault-enemy = there is no enemy `{ $id }`; there are: { $known }
defense-fault-difficulty = there is no difficulty `{ $id }`; there are: { $known }
defense-fault-endless = an endless level gets its `rows` and `waves` from the seed, so it cannot list any
defense-fault-no-towers = `towers` offers no tower that fires; leave it out to offer them all
defense-fault-tower = there is no tower `{ $id }`; there are: { $known }
