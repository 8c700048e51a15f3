duel-title = Artillery Duel
duel-tagline = Crabs, gulls and rockets

duel-save = Turn { $turn }, { $ours } against { $theirs }

duel-rival-easy = Easy
duel-rival-normal = Normal
duel-rival-hard = Hard
duel-rival-adaptive = Adaptive

## Lessons

duel-lesson-aim = { $device ->
    [touch] You are the crabs. Drag the sight to aim at a gull.
   *[desktop] You are the crabs. Aim at a gull with W and S, or drag the sight.
}
duel-lesson-fire = { $device ->
    [touch] Hold Fire for power, and let go to shoot. The wind carries rockets.
   *[desktop] Hold Space for power, and let go to shoot. The wind carries rockets.
}
duel-lesson-walk = { $device ->
    [touch] Hold an arrow to walk, and keep out of the sea.
   *[desktop] Walk with A and D, jump with E, and keep out of the sea.
}
duel-lesson-weapon = { $device ->
    [touch] Tap the yellow button for another weapon.
   *[desktop] Press Tab, or 1 to 5, for another weapon.
}
duel-lesson-look = { $device ->
    [touch] Drag and pinch to look around.
   *[desktop] Drag to look around, and zoom with the wheel.
}

## In play

duel-fire = Fire
duel-jump = Jump
duel-pass = Pass
duel-your-turn = Your turn
duel-their-turn = The gulls' turn
duel-sudden-death = Sudden death: the tide is rising!
duel-tide = { $turns ->
    [0] Rising!
    [one] In 1 turn
   *[other] In { $turns } turns
}
duel-hold-to-fire = Hold to gather power, then let go
duel-refused-in-the-air = Land first
duel-refused-charging = Let go of Fire first
duel-refused-fired = One shot a turn
duel-refused-turn = Wait for your turn

duel-weapon-rocket = Rocket
duel-weapon-grenade = Grenade
duel-weapon-sniper = Sniper
duel-weapon-bat = Bat
duel-weapon-dynamite = Dynamite
duel-about-rocket = Bursts on contact and drifts with the wind. Up to { $damage } damage.
duel-about-grenade = Bounces, and bursts after 3 seconds. Up to { $damage } damage.
duel-about-sniper = Shoots in a straight line. { $damage } damage on a direct hit.
duel-about-bat = Knocks a neighbour far away. { $damage } damage.
duel-about-dynamite = Drop it and run: 2 seconds. Up to { $damage } damage, widely.

## Results

duel-won = The beach is ours!
duel-lost = The gulls take the beach
duel-draw = Nobody is left
duel-figure-turns = Turns
duel-figure-hits = Shots that hit
duel-figure-damage = Damage dealt
duel-figure-survivors = Crabs left
duel-hits = { $hits } of { $shots }

## Bad files

duel-fault-save = the save describes a match that this version cannot play
