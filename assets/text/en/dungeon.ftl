dungeon-title = Dungeon Tactics
dungeon-tagline = Explore, fight, roll the d20
dungeon-level-01-crypt = The Old Crypt
dungeon-level-02-warren = Goblin Warren
dungeon-level-03-forge = The Drake's Forge
dungeon-describe-level = { $objectives ->
    [one] 1 objective
   *[other] { $objectives } objectives
}, { $tiles ->
    [one] 1 kind of tile
   *[other] { $tiles } kinds of tile
}
dungeon-describe-save = { $hero }, turn { $turn }

## Prompts

dungeon-lesson-move = { $device ->
    [touch] Tap
   *[desktop] Click
} a blue square to move. Each move takes an action.
dungeon-lesson-attack = { $device ->
    [touch] Tap a monster on a red square, then roll to attack it.
   *[desktop] Click a monster on a red square. Click again, or press Space, to attack it.
}
dungeon-lesson-end = { $device ->
    [touch] Tap End turn.
   *[desktop] Press E to end your turn.
} A hazard comes, then the monsters act.
dungeon-lesson-explore = End a turn on an open edge to explore. The gold square leads to your goal.
dungeon-lesson-ability = { $device ->
    [touch] Tap an ability to see what it does. Drag and pinch to look around.
   *[desktop] Keys 1 to 5 pick an ability. Drag and scroll to look around.
}

## Heroes and monsters

dungeon-choose = Choose your hero
dungeon-lineage = { $name } the { $people }
dungeon-full-name = { $name } the { $kind }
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

dungeon-about-warrior = Tough, and strikes again after a kill.
dungeon-about-ranger = Shoots from afar, with three actions a turn.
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
dungeon-about-hero = Surges left: { $surges }. Each revives you with { $health } health. Experience ({ $experience }) cancels hazards.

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

## Abilities

dungeon-ability-strike = Strike
dungeon-ability-whirl = Whirl
dungeon-ability-bash = Bash
dungeon-ability-rally = Rally
dungeon-ability-frenzy = Frenzy
dungeon-ability-shot = Shot
dungeon-ability-snipe = Snipe
dungeon-ability-volley = Volley
dungeon-ability-herbs = Herbs
dungeon-ability-nimble = Nimble
dungeon-ability-spark = Spark
dungeon-ability-fireball = Fireball
dungeon-ability-frost = Frost
dungeon-ability-ward = Ward
dungeon-ability-focus = Focus

dungeon-detail-attack = { $damage } damage, +{ $bonus } to hit, range{"\u00A0"}{ $range }.
dungeon-detail-sweeps = Hits all around.
dungeon-detail-area = Hits those beside it.
dungeon-detail-stuns = Stuns for a turn.
dungeon-detail-lasting = { $condition } for { $turns ->
    [one] a turn
   *[other] { $turns } turns
}.
dungeon-detail-roll = Needs a roll of { $roll }.
dungeon-detail-heals = Restores { $amount } health.
dungeon-detail-every = Once in { $turns } turns.
dungeon-detail-frenzy = Always on. Your first kill of a turn gives back its action, and you may attack again.
dungeon-detail-third-action = Always on. You have a third action each turn, for moving.
dungeon-detail-free-utilities = Always on. Ward costs no action, so you can also attack.

dungeon-condition-armour = Armour { $amount }
dungeon-condition-speed = Speed { $amount }
dungeon-condition-aim = Aim { $amount }
dungeon-stunned = Stunned
dungeon-recharged = Ready!
dungeon-frenzied = Frenzy!

## Hazards

dungeon-hazard-spring = Clear spring
dungeon-hazard-shrine = Old shrine
dungeon-hazard-charm = Lucky charm
dungeon-hazard-tailwind = Tailwind
dungeon-hazard-runes = Ancient runes
dungeon-hazard-clarity = Deep breath
dungeon-hazard-sunbeam = Sunbeam
dungeon-hazard-darts = Dart trap
dungeon-hazard-rockfall = Rockfall
dungeon-hazard-spikes = Hidden spikes
dungeon-hazard-rust = Acid drip
dungeon-hazard-gloom = Thick smoke
dungeon-hazard-mire = Sticky mud
dungeon-hazard-ambush = Ambush

dungeon-event-harm = You lose { $amount } health.
dungeon-event-experience = You gain { $amount } experience.
dungeon-event-recharge = All your abilities are ready again.
dungeon-event-smite = Every monster loses { $amount } health.
dungeon-event-ambush = A monster appears on your tile.
dungeon-accept = Accept
dungeon-cancel = Cancel for { $cost }

## The turn

dungeon-end-turn = End turn
dungeon-explore = Explore
dungeon-end-anyway = End anyway
dungeon-warning-attack = You can still attack
dungeon-warning-actions = You have not used an action yet
dungeon-undo = Undo
dungeon-hurry = Faster
dungeon-use = Use
dungeon-roll = Roll · { $chance }%
dungeon-move-and-roll = Go and roll · { $chance }%
dungeon-percent = { $chance }%
dungeon-sum = { $die } + { $bonus } = { $sum } against { $needs }
dungeon-plain-roll = { $die } against { $needs }
dungeon-hit = Hit
dungeon-critical = Critical hit!
dungeon-miss = Miss
dungeon-works = It works
dungeon-fails = It fails

dungeon-refusal-not-now = Not now
dungeon-refusal-party = A party is one to three heroes, each with a name and five abilities
dungeon-refusal-no-action = No action left
dungeon-refusal-one-ability = One ability a turn
dungeon-refusal-not-ready = Ready { $turns ->
    [one] next turn
   *[other] in { $turns } turns
}
dungeon-refusal-passive = That works by itself
dungeon-refusal-no-target = No monster in range
dungeon-refusal-range = Out of range
dungeon-refusal-sight = A wall is in the way
dungeon-refusal-reach = Too far for one move
dungeon-refusal-blocked = The way is blocked
dungeon-refusal-undo = No move to undo
dungeon-refusal-experience = Needs { $more } more experience

dungeon-log-appears = { $name } appears
dungeon-log-hits = { $by } hits { $name } for { $amount }
dungeon-log-hurt = { $name } loses { $amount } health
dungeon-log-misses = { $by } misses { $name }
dungeon-log-healed = { $name } regains { $amount } health
dungeon-log-affected = { $name }: { $condition }
dungeon-log-slain = { $name } is slain: +{ $experience } experience
dungeon-log-falls = { $name } falls
dungeon-log-surges = { $name } spends a surge
dungeon-log-relic = { $name } takes the relic
dungeon-log-cancelled = { $hazard } is cancelled

## Objectives and results

dungeon-objective-slay = Slay the { $kind }
dungeon-objective-band = Destroy the band of { $count }
dungeon-objective-relic = Steal the relic
dungeon-objective-escape = Flee to the stairs
dungeon-tiles-away = { $tiles ->
    [0] Here
    [one] 1 tile away
   *[other] { $tiles } tiles away
}
dungeon-turns-left = { $turns ->
    [one] Last turn
   *[other] { $turns } turns
}

dungeon-banner-start = Your torch lasts { $turns } turns. Follow the gold.
dungeon-banner-lair = You have found the lair.
dungeon-banner-boss = The master of this place awakes.
dungeon-banner-relic = Its guardians wait for you at the way out.
dungeon-banner-surge = Back on your feet
dungeon-banner-surges-left = { $surges ->
    [0] That was your last surge.
    [one] One surge is left.
   *[other] { $surges } surges are left.
}
dungeon-banner-torch = Your torch burns low

dungeon-won-slay = The leader is slain
dungeon-won-band = The band is destroyed
dungeon-won-relic = The relic is yours
dungeon-lost-fallen = You have fallen
dungeon-lost-torch = Your torch burnt out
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
