dungeon-title = Dungeon Tactics
dungeon-tagline = Explore, fight, roll the d20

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

dungeon-about-hero = Surges left: { $surges }. Each revives you with { $health } health. Experience ({ $experience }) cancels hazards.

## Abilities

dungeon-recharged = Ready!
dungeon-frenzied = Frenzy!

## Hazards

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
dungeon-objective-rescue = Rescue the captive
dungeon-objective-gate = Reach the gate in time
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
