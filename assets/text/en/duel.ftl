duel-title = Artillery Duel
duel-tagline = Crabs, gulls and rockets

duel-save = Turn { $turn }: { $ours } vs { $theirs }

## Lessons

duel-lesson-aim = { $device ->
    [touch] Drag the sight to aim at a foe.
   *[desktop] Aim at a foe with W and S, or drag the sight.
}
duel-lesson-fire = { $device ->
    [touch] Hold Fire for power, then let go. Mind the wind.
   *[desktop] Hold Space for power, then let go. Mind the wind.
}
duel-lesson-walk = { $device ->
    [touch] Hold an arrow to walk, and keep out of the sea.
   *[desktop] Walk with A and D, jump with E, and keep out of the sea.
}
duel-lesson-weapon = { $device ->
    [touch] Tap the yellow button for more weapons.
   *[desktop] Press Tab for more weapons, or Q and R.
}
duel-lesson-look = { $device ->
    [touch] Drag and pinch to look around.
   *[desktop] Drag to look around, and zoom with the wheel.
}

## In play

duel-fire = Fire
duel-fire-again = Again
duel-set-off = Set off
duel-teleport = Go
duel-build = Build
duel-put-on = Put on
duel-jump = Jump
duel-fly = Fly
duel-pass = Pass
duel-pass-sure = Sure?
duel-your-turn = Your turn
duel-handover = { $device ->
    [touch] Pass the phone to
   *[desktop] Hand over to
}
duel-handover-fighter = { $name } is up next.
duel-ready = Ready
duel-news-healed = { $name } gains { $health } health
duel-news-found = { $name } finds: { $weapon }
duel-news-crate = A crate is coming down!
duel-news-longer = Take your time: { $seconds } seconds more
duel-news-gave-up = { $name } sits this turn out
duel-sudden-death = Sudden death: the tide is rising!
duel-tide = { $turns ->
    [0] Flood!
   *[other] Flood in { $turns }
}
duel-hold-to-fire = Hold to gather power, then let go
duel-refused-in-the-air = Land first
duel-refused-charging = Let go of Fire first
duel-refused-fired = One shot a turn
duel-refused-turn = Wait for your turn
duel-refused-no-supply = Your team has none of those
duel-refused-no-mark = Pick a spot first
duel-refused-off-the-map = Off the map
duel-refused-in-ground = Ground is in the way
duel-refused-in-water = In the sea
duel-refused-occupied = Something is in the way
duel-refused-too-far = Too far away
duel-refused-mid-volley = Fire the second shot first
duel-refused-guiding = Set off the walker first
duel-warning-sea = Over the sea!
duel-warning-cover = Under cover
duel-warning-fall = A painful drop

duel-weapon-rocket = Rocket
duel-weapon-grenade = Grenade
duel-weapon-sniper = Sniper
duel-weapon-bat = Bat
duel-weapon-dynamite = Dynamite
duel-weapon-teleport = Teleport
duel-weapon-cluster = Cluster
duel-weapon-shotgun = Shotgun
duel-weapon-airstrike = Air strike
duel-weapon-homing = Homing
duel-weapon-walker = Walker
duel-weapon-drill = Drill
duel-weapon-girder = Girder
duel-weapon-jetpack = Jet pack
duel-about-rocket = Bursts on contact and drifts with the wind. Up to { $damage } damage.
duel-about-grenade = Bounces, and bursts after 3 seconds. Up to { $damage } damage.
duel-about-sniper = Shoots in a straight line. { $damage } damage on a direct hit.
duel-about-bat = Knocks a neighbour far away. { $damage } damage.
duel-about-dynamite = Drop it and run: 2 seconds. Up to { $damage } damage, widely.
duel-about-teleport = Takes you to any free spot, in place of a shot.
duel-about-cluster = A grenade that scatters bomblets as it bursts.
duel-about-shotgun = Two short, straight shots of { $damage } damage each.
duel-about-airstrike = Drops a row of bombs from the sky. Mind the wind.
duel-about-homing = A missile that steers to a spot. Up to { $damage } damage.
duel-about-walker = A bomb that walks until you set it off. Up to { $damage } damage.
duel-about-drill = Bores through ground, then bursts. Up to { $damage } damage.
duel-about-girder = Builds a bridge or a shield. You still get your shot.
duel-about-jetpack = Fly while the fuel lasts. You still get your shot.
duel-about-pass = Ends the turn without a shot.
duel-about-pass-sure = Pass once more to end the turn without a shot.

duel-guide-teleport = { $device ->
    [touch] Tap where to go.
   *[desktop] Click where to go, or use I, J, K and L.
}
duel-guide-teleport-picked = { $device ->
    [touch] Drag the spot to adjust it, then tap Go.
   *[desktop] Press Space to go there.
}
duel-guide-airstrike = { $device ->
    [touch] Tap where the bombs should fall.
   *[desktop] Click where the bombs should fall.
}
duel-guide-airstrike-picked = { $device ->
    [touch] Allow for the wind, then tap Fire.
   *[desktop] Allow for the wind, then press Space.
}
duel-guide-homing = { $device ->
    [touch] Tap the missile's target.
   *[desktop] Click the missile's target.
}
duel-guide-homing-picked = { $device ->
    [touch] Aim clear of the ground, then hold Fire.
   *[desktop] Aim clear of the ground, then hold Space.
}
duel-guide-girder = { $device ->
    [touch] Tap inside the ring to place the girder.
   *[desktop] Click inside the ring to place the girder.
}
duel-guide-girder-picked = { $device ->
    [touch] Turn it by its handle, then tap Build.
   *[desktop] Turn it with W and S, then press Space.
}
duel-guide-set-off = { $device ->
    [touch] Tap Set off when it is close.
   *[desktop] Press Space when it is close.
}
duel-guide-fly = { $device ->
    [touch] Hold Fly, and steer with the arrows.
   *[desktop] Hold E to fly, and steer with A and D.
}
duel-guide-refused = Not there: move it, or pick another spot.
duel-guide-again = One more shot: aim again.

## Results

duel-won = Victory is ours!
duel-draw = Nobody is left
duel-figure-turns = Turns
duel-figure-hits = Shots that hit
duel-figure-damage = Damage dealt
duel-hits = { $hits } of { $shots }

## Bad files

duel-fault-save = the save describes a match that this version cannot play
