duel-level-m1-first-shots = First Shots
duel-level-m2-down-the-well = Down the Well
duel-level-m3-home-run = Home Run
duel-level-m4-needles-eye = Needle's Eye
duel-level-m5-mind-the-gap = Mind the Gap
duel-level-m6-above-and-below = Above and Below
duel-level-m7-round-the-corner = Round the Corner
duel-level-m8-special-delivery = Special Delivery

duel-mission-summary = { $goal ->
    [targets] { $count ->
        [one] 1 target
       *[other] { $count } targets
    }
    [foes] { $count ->
        [one] 1 gull
       *[other] { $count } gulls
    }
   *[both] { $count } targets and gulls
} in { $turns ->
    [one] 1 turn
   *[other] { $turns } turns
}
duel-mission-goal = { $goal ->
    [targets] Break the targets
    [foes] Beat the gulls
   *[both] Targets and gulls
}: { $done } of { $of }
duel-mission-turn = Turn { $turn } of { $most }
duel-mission-won = Mission done!
duel-mission-lost = Mission failed
duel-mission-fallen = Crab down!
duel-mission-late = Out of turns
duel-mission-unarmed = Out of weapons
duel-mission-cleared = Cleared
duel-mission-share = { $done } of { $of }
duel-mission-turns = Turns
duel-mission-par = Turns for three stars

duel-hint-rocket = Drag the sight to aim, hold Fire for power, and let go. Behind the hill, one barrel is worth two rockets.
duel-hint-grenade = Lob it gently into the well, and it rolls under the roof. For the far bowl, take the cluster.
duel-hint-cluster = Land it in the middle of the bowl, and its bomblets do the rest. It ignores the wind.
duel-hint-bat = Walk up to the far gull and bat it into the sea. Keep the dynamite for the way back.
duel-hint-dynamite = Drop it between the gulls on the bridge, and run. There will be no bridge afterwards.
duel-hint-shotgun = Two shots in one turn, one for each near target. The far ones need the sniper.
duel-hint-sniper = From the top of the ramp, shoot level through the slit, at the barrel.
duel-hint-girder = Aim level, lay a girder out from the edge, and jump the rest. Tools do not end your turn.
duel-hint-jetpack = Rise beside the tower in short bursts, and steer onto its top.
duel-hint-bat-tower = Get the jet pack from the crate, fly up the tower, and bat the gull off it.
duel-hint-drill = Lob it onto the ground above the bunker, and it bores down. For the rest, call an air strike.
duel-hint-airstrike = Mark the middle of the row behind the wall. The bombs fall straight from the sky.
duel-hint-walker = Send it into the burrow, and set it off by the target. The other target needs the homing missile.
duel-hint-homing = Mark the target under the ledge, and fire steeply at full power, to clear the hill before it turns.
duel-hint-teleport = Teleport into the armoury, clear of the mines. The crate holds dynamite.
duel-hint-powder = Drop it by the first barrel and run, but not as far as the mines.

duel-fault-place = the place ({ $x }, { $y }) is in the ground, in the sea or off the map
duel-fault-floor = there is no dry, level ground beneath ({ $x }, { $y })
duel-fault-list = the mission has { $count } { $list }, but must have from { $least } to { $most }
duel-fault-weapon = there is no weapon `{ $weapon }`; there are { $weapons }
duel-fault-weapon-twice = the weapon `{ $weapon }` is listed twice
duel-fault-hint = a hint may have at most { $most } characters
