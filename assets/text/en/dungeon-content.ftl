## Levels

dungeon-level-01-crypt = The Old Crypt
dungeon-level-01-crypt-note = Bones and ghosts
dungeon-level-02-warren = Goblin Warren
dungeon-level-02-warren-note = Goblins and orcs
dungeon-level-03-forge = The Drake's Forge
dungeon-level-03-forge-note = Imps and fire

dungeon-describe-level = { $objectives ->
    [one] 1 objective
   *[other] { $objectives } objectives
}, { $tiles ->
    [one] 1 kind of tile
   *[other] { $tiles } kinds of tile
}
dungeon-describe-save = { $hero }, turn { $turn }
dungeon-describe-party = { $heroes } heroes, turn { $turn }

## Heroes and monsters

dungeon-people-star-elf = Star-elf
dungeon-people-moon-elf = Moon-elf
dungeon-people-ferrevum = Ferrevum

dungeon-kind-warrior = Warrior
dungeon-kind-ranger = Ranger
dungeon-kind-wizard = Wizard
dungeon-kind-rat = Rat
dungeon-kind-skeleton = Skeleton
dungeon-kind-goblin = Goblin
dungeon-kind-spider = Spider
dungeon-kind-slime = Slime
dungeon-kind-cultist = Cultist
dungeon-kind-golem = Golem
dungeon-kind-bone-king = Bone King
dungeon-kind-drake = Drake
dungeon-kind-bat = Bat
dungeon-kind-orc = Orc
dungeon-kind-wraith = Wraith
dungeon-kind-imp = Imp
dungeon-kind-mimic = Mimic
dungeon-kind-brood-queen = Brood Queen
dungeon-kind-captive = Captive

dungeon-captive-name = Tamsin

dungeon-breed-brute = Brute
dungeon-breed-stalker = Stalker
dungeon-breed-hexer = Hexer

dungeon-about-warrior = Tough, and strongest face to face.
dungeon-about-ranger = Quick, and shoots from afar.
dungeon-about-wizard = Frail. Burns crowds and freezes foes.
dungeon-about-rat = Quick, but its bite is weak.
dungeon-about-skeleton = Hits harder if you stay beside it.
dungeon-about-goblin = Backs away and shoots. Walls give cover.
dungeon-about-spider = Slows you with a web, then runs in to bite.
dungeon-about-slime = Slow. Its acid eats your armour.
dungeon-about-cultist = Heals other monsters, or hexes your aim.
dungeon-about-golem = Slow. Crushes neighbours and hurls rocks.
dungeon-about-bone-king = Raises skeletons, cleaves, and hexes from afar.
dungeon-about-drake = Breathes fire every third turn, and bites.
dungeon-about-bat = Swoops in, bites and flutters off.
dungeon-about-orc = Rams you back, and hits harder once wounded.
dungeon-about-wraith = Its wail weakens you, and its touch heals it.
dungeon-about-imp = Sets heroes alight, then jabs and runs.
dungeon-about-mimic = Lies in wait, and always holds a treasure.
dungeon-about-brood-queen = Hatches spiders, spits venom and pounces.
dungeon-about-captive = End a move beside them to free them. They follow you, and must reach the entrance alive.

dungeon-tactic-advance = Advance
dungeon-tactic-bite = Bite
dungeon-tactic-slash = Slash
dungeon-tactic-charge = Charge
dungeon-tactic-potshot = Potshot
dungeon-tactic-web = Web
dungeon-tactic-corrode = Corrode
dungeon-tactic-mend = Mend
dungeon-tactic-hex = Hex
dungeon-tactic-crush = Crush
dungeon-tactic-hurl = Hurl
dungeon-tactic-raise = Raise the dead
dungeon-tactic-cleave = Cleave
dungeon-tactic-breath = Fire breath
dungeon-tactic-swoop = Swoop
dungeon-tactic-roar = Roar
dungeon-tactic-ram = Ram
dungeon-tactic-wail = Wail
dungeon-tactic-drain = Drain
dungeon-tactic-firebomb = Firebomb
dungeon-tactic-jab = Jab
dungeon-tactic-chomp = Chomp
dungeon-tactic-tongue = Tongue
dungeon-tactic-hatch = Hatch
dungeon-tactic-spit = Spit
dungeon-tactic-pounce = Pounce

## Abilities

dungeon-ability-strike = Strike
dungeon-ability-shove = Shove
dungeon-ability-whirl = Whirl
dungeon-ability-bash = Bash
dungeon-ability-sunder = Sunder
dungeon-ability-execute = Execute
dungeon-ability-rally = Rally
dungeon-ability-rage = Rage
dungeon-ability-frenzy = Frenzy
dungeon-ability-riposte = Riposte
dungeon-ability-shot = Shot
dungeon-ability-snare = Snare
dungeon-ability-snipe = Snipe
dungeon-ability-volley = Volley
dungeon-ability-skewer = Skewer
dungeon-ability-venom = Venom
dungeon-ability-herbs = Herbs
dungeon-ability-sprint = Sprint
dungeon-ability-nimble = Nimble
dungeon-ability-keen = Keen eye
dungeon-ability-spark = Spark
dungeon-ability-missile = Missile
dungeon-ability-fireball = Fireball
dungeon-ability-frost = Frost
dungeon-ability-siphon = Siphon
dungeon-ability-thunder = Thunder
dungeon-ability-ward = Ward
dungeon-ability-meditate = Meditate
dungeon-ability-focus = Focus
dungeon-ability-attune = Attune

dungeon-detail-attack = { $damage } damage, +{ $bonus } to hit, range{"\u00A0"}{ $range }.
dungeon-detail-sweeps = Hits all around.
dungeon-detail-area = Also hits foes by the target.
dungeon-detail-stuns = Stuns for a turn.
dungeon-detail-lasting = { $condition } for { $turns ->
    [one] a turn
   *[other] { $turns } turns
}.
dungeon-detail-roll = Needs a roll of { $roll } or more.
dungeon-detail-heals = Restores { $amount } health.
dungeon-detail-every = Once in { $turns } turns.
dungeon-detail-frenzy = Your first kill of a turn gives back its action, and you may attack again.
dungeon-detail-third-action = You have a third action each turn, for moving.
dungeon-detail-free-utilities = Utilities cost no action, so you can also attack.
dungeon-detail-pierces = Hits all in a line.
dungeon-detail-grazes = A miss still does { $amount }.
dungeon-detail-finishes = { $amount } more to a foe at half health or less.
dungeon-detail-drains = A hit restores { $amount } health.
dungeon-detail-pushes = Pushes { $amount ->
    [one] a square
   *[other] { $amount } squares
} back.
dungeon-detail-inflicts = Target: { $details }
dungeon-detail-cleanses = Ends harmful conditions.
dungeon-detail-recharges = Readies your attacks.
dungeon-detail-passive = Always on. { $details }
dungeon-detail-kept = Yours to keep. { $details }
dungeon-detail-always = { $condition }.
dungeon-detail-quickened = Your abilities are ready a turn sooner.
dungeon-detail-riposte = A neighbour who misses you loses { $amount } health.
dungeon-detail-keen = { $amount } more faces of the die are critical, for 2 more damage.
dungeon-detail-leech = Each kill restores { $amount } health.
dungeon-detail-scholar = Each kill gives { $amount } more experience.
dungeon-detail-desperate = { $amount } more damage while at half health or less.
dungeon-detail-advances = Moves up to { $amount ->
    [one] 1 square
   *[other] { $amount } squares
}.
dungeon-detail-retreats = Then backs away by { $amount ->
    [one] 1 square
   *[other] { $amount } squares
}.
dungeon-detail-rouses = When wounded: { $details }
dungeon-detail-mends = Restores { $amount } health to another monster.
dungeon-detail-summons = Calls a { $kind }, if none is about.

dungeon-condition-armour = Armour { $amount }
dungeon-condition-speed = Speed { $amount }
dungeon-condition-aim = Aim { $amount }
dungeon-condition-might = Damage { $amount }
dungeon-condition-health = Health { $amount } a turn

dungeon-stunned = Stunned

## Hazards and treasures

dungeon-hazard-spring = Clear spring
dungeon-hazard-shrine = Old shrine
dungeon-hazard-charm = Lucky charm
dungeon-hazard-tailwind = Tailwind
dungeon-hazard-whetstone = Whetstone
dungeon-hazard-moss = Healing moss
dungeon-hazard-runes = Ancient runes
dungeon-hazard-clarity = Deep breath
dungeon-hazard-sunbeam = Sunbeam
dungeon-hazard-embers = Warm embers
dungeon-hazard-waterfall = Waterfall
dungeon-hazard-resin = Pine resin
dungeon-hazard-cache = Hidden cache
dungeon-hazard-bell = Tolling bell
dungeon-hazard-glare = Crystal glare
dungeon-hazard-darts = Dart trap
dungeon-hazard-spikes = Hidden spikes
dungeon-hazard-rockfall = Rockfall
dungeon-hazard-tremor = Tremor
dungeon-hazard-rust = Acid drip
dungeon-hazard-gloom = Thick smoke
dungeon-hazard-mire = Sticky mud
dungeon-hazard-chill = Grave chill
dungeon-hazard-sting = Scorpion sting
dungeon-hazard-whispers = Whispers
dungeon-hazard-draught = Cold draught
dungeon-hazard-chant = Dark chant
dungeon-hazard-drums = War drums
dungeon-hazard-shadows = Long shadows
dungeon-hazard-ambush = Ambush

dungeon-treasure-potion = Healing potion
dungeon-treasure-rations = Rations
dungeon-treasure-heart = Heartstone
dungeon-treasure-bomb = Fire bomb
dungeon-treasure-tome = Old tome
dungeon-treasure-oil = Lamp oil
dungeon-treasure-flute = Sleep flute
dungeon-treasure-brew = Giant's brew
dungeon-treasure-salve = Troll salve
dungeon-treasure-stoneskin = Stoneskin scroll
dungeon-treasure-buckler = Star buckler
dungeon-treasure-boots = Swift boots
dungeon-treasure-lens = Hawk lens
dungeon-treasure-gauntlet = Ogre gauntlet
dungeon-treasure-thorns = Thorn cloak
dungeon-treasure-clover = Golden clover
dungeon-treasure-sandglass = Sandglass
dungeon-treasure-fang = Vampire fang
dungeon-treasure-circlet = Sage's circlet
dungeon-treasure-locket = Last-stand locket

dungeon-event-harm = You lose { $amount } health.
dungeon-event-experience = You gain { $amount } experience.
dungeon-event-recharge = Your attacks are ready again.
dungeon-event-smite = Every monster loses { $amount } health.
dungeon-event-ambush = A monster appears on your tile.
dungeon-event-heal-all = Every hero regains { $amount } health.
dungeon-event-harm-all = Every hero loses { $amount } health.
dungeon-event-fortify = You have { $amount } more health for the rest of the game.
dungeon-event-forget = You lose { $amount } experience.
dungeon-event-torch-longer = Your torch lasts { $amount } turns longer.
dungeon-event-torch-shorter = Your torch burns out { $amount } turns sooner.
dungeon-event-treasure = You find a treasure.
dungeon-event-mend-monsters = Every monster regains { $amount } health.
dungeon-event-monsters = Every monster: { $details }

## Results

dungeon-won-slay = The leader is slain
dungeon-won-band = The band is destroyed
dungeon-won-relic = The relic is yours
dungeon-won-rescue = The captive is safe
dungeon-won-escape = You have escaped

dungeon-lost-fallen = { $heroes ->
    [one] You have fallen
   *[other] A hero has fallen
}
dungeon-lost-torch = Your torch burnt out
dungeon-lost-abandoned = You left the dungeon
dungeon-lost-captive = The captive was slain

dungeon-figure-turns = Turns
dungeon-figure-tiles = Tiles explored
dungeon-figure-kills = Monsters slain
dungeon-figure-surges = Surges left

## Bad levels

dungeon-fault-unknown = `{ $id }` is not one of: { $known }
dungeon-fault-count = `{ $field }` has { $count } entries, but must have from 1 to { $most }
dungeon-fault-tile-size = a tile must be four rows of four squares
dungeon-fault-tile-spawn = a tile must have exactly one spawn square `s`
dungeon-fault-tile-split = some of this tile's floor cannot be reached from its spawn square
dungeon-fault-tile-closed = this tile has no floor on any edge, so nobody could enter it
