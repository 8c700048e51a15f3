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
dungeon-full-name = { $name } the { $kind }
dungeon-inspect = Details
dungeon-sheet-hero = { $people } { $class }. { $treasures ->
    [0] No treasure yet.
    [one] Carries a treasure.
   *[other] Carries { $treasures } treasures.
}
dungeon-sheet-chained = A captive. End a move beside them to set them free.
dungeon-sheet-following = Follows { $name }, and must live to see the entrance.
dungeon-sheet-surges = Surges: { $surges }
dungeon-sheet-surges-details = Shared by the party. One brings this hero back with { $health } health.
dungeon-sheet-experience = Experience: { $experience }
dungeon-sheet-experience-details = Shared by the party. Kills give it, and { $cost } cancel a hazard.
dungeon-sheet-acts = Acts on the turn of { $name }, with the first of these tactics that applies.
dungeon-sheet-tactic = { $number }. { $tactic }
dungeon-sheet-resting = { $title } ({ $turns ->
    [one] ready next turn
   *[other] ready in { $turns } turns
})
dungeon-lasts = { $turns ->
    [one] Lasts one more turn.
   *[other] Lasts { $turns } more turns.
}
dungeon-lasts-from-now = { $turns ->
    [0] Ends with this turn.
    [one] Lasts this turn and one more.
   *[other] Lasts this turn and { $turns } more.
}
dungeon-recharged = Ready!
dungeon-frenzied = Frenzy!

## Hazards

dungeon-accept = Accept
dungeon-cancel = Cancel for { $cost }

## The turn

dungeon-turn-of = { $name }'s turn
dungeon-hand-over = Pass the { $device ->
    [touch] phone
   *[desktop] controls
} to whoever leads this hero.
dungeon-ready = Ready
dungeon-close = Close
dungeon-finds = { $name } finds a treasure
dungeon-take = Take it
dungeon-end-turn = End turn
dungeon-explore = Explore
dungeon-end-anyway = End anyway
dungeon-warning-attack = You can still attack
dungeon-warning-actions = You have not used an action yet
dungeon-undo = Undo
dungeon-hurry = Faster
dungeon-use = Use
dungeon-free = Go and free
dungeon-blow = Your { $ability }: { $damage } damage
dungeon-roll = Roll { $chance }%
dungeon-move-and-roll = Go and roll { $chance }%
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
dungeon-refusal-experience = Needs { $more } more experience, the stars that kills earn

dungeon-log-appears = { $name } appears
dungeon-log-hits = { $by } hits { $name } for { $amount }
dungeon-log-hurt = { $name } loses { $amount } health
dungeon-log-misses = { $by } misses { $name }
dungeon-log-healed = { $name } regains { $amount } health
dungeon-log-affected = { $name }: { $condition }
dungeon-log-slain = { $name } is slain
dungeon-log-started = Down the stairs, into the dark
dungeon-log-explores = { $name } reveals a tile
dungeon-log-captive = { $name } is held captive here
dungeon-log-freed = { $by } frees { $name }
dungeon-log-uses = { $name } uses { $ability }
dungeon-log-fails = { $name } rolls { $die }, but needed { $needs }
dungeon-log-fortified = { $name } can hold { $amount } more health
dungeon-log-pushed = { $name } is thrown back
dungeon-log-lost-turn = { $name } loses a turn
dungeon-log-recharged = { $name } has every ability ready
dungeon-log-cleansed = { $name } shakes off all ills
dungeon-log-frenzied = { $name } may attack again
dungeon-log-experience = The party gains { $amount } experience
dungeon-log-experience-lost = The party loses { $amount } experience
dungeon-log-torch = The torch gains { $turns ->
    [one] a turn
   *[other] { $turns } turns
}
dungeon-log-torch-lost = The torch loses { $turns ->
    [one] a turn
   *[other] { $turns } turns
}
dungeon-log-chest = A chest! End a move on it to open it
dungeon-log-opens = { $name } opens a chest
dungeon-log-treasure = { $name } finds: { $treasure }
dungeon-log-relic-found = The relic lies here
dungeon-log-gate = The gate is in sight
dungeon-log-hazard = Hazard: { $hazard }
dungeon-log-luck = Good luck: { $hazard }
dungeon-log-falls = { $name } falls
dungeon-log-surges = { $name } spends a surge
dungeon-log-relic = { $name } takes the relic
dungeon-log-cancelled = The hazard is cancelled

## Objectives

dungeon-objective-slay = Slay the { $kind }
dungeon-objective-band = Destroy the band
dungeon-objective-band-left = Destroy the band: { $count } left
dungeon-objective-relic = Steal the relic
dungeon-objective-flee = Flee to the stairs
dungeon-objective-rescue = Rescue the captive
dungeon-objective-free = Free { $name }
dungeon-objective-lead = Lead { $name } out
dungeon-objective-escape = Escape by the far gate
dungeon-objective-gate = Get to the gate
dungeon-briefing-slay = Follow the gold squares to the lair and slay its leader before your torch dies.
dungeon-briefing-band = Follow the gold squares to the lair and slay all who wear a crown before your torch burns out.
dungeon-briefing-relic = Follow the gold squares to the relic, and carry it back to the stairs before your torch burns out.
dungeon-briefing-rescue = Follow the gold squares to the captive, step beside them, and lead them back to the entrance alive.
dungeon-briefing-escape = Your torch is short. Follow the gold squares and { $heroes ->
    [one] step onto the gate.
   *[other] step onto the gate, with the whole party on its tile.
}
dungeon-torch-lasts = Your torch lasts { $turns ->
    [one] only this turn.
   *[other] { $turns } more turns.
}
dungeon-tiles-away = { $tiles ->
    [0] Here
    [one] 1 tile away
   *[other] { $tiles } tiles away
}
dungeon-turns-left = { $turns ->
    [one] Last turn
   *[other] { $turns } turns
}

dungeon-banner-lair = You have found the lair.
dungeon-banner-boss = The master of this place awakes.
dungeon-banner-relic = Its guardians wait for you at the way out.
dungeon-banner-freed = The captive follows you. Keep the monsters off.
dungeon-banner-surge = Back on your feet
dungeon-banner-surges-left = { $surges ->
    [0] That was your last surge.
    [one] One surge is left.
   *[other] { $surges } surges are left.
}
dungeon-banner-torch = Your torch burns low
