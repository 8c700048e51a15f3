duel-lobby-kind-crab = Crabs
duel-lobby-kind-gull = Gulls
duel-lobby-kind-frog = Frogs
duel-lobby-kind-seal = Seals

duel-lobby-skill-adaptive = Adaptive
duel-lobby-skill-easy = Easy
duel-lobby-skill-normal = Normal
duel-lobby-skill-hard = Hard

## Above the maps

duel-lobby-rival =
    Computer
    { $skill }
duel-lobby-rivals-differ =
    Computer
    Mixed
duel-lobby-pass =
    Pass the
    phone
duel-lobby-open =
    { $count ->
        [2] Teams and
       *[other] { $count } teams,
    }
    options
duel-badge-03-drifting-floes = New each time
duel-own-maps =
    Draw a map of your own in any painting app, and save it as a PNG or JPEG.
    Black is ground, and white is air.

## Teams

duel-lobby-teams = Teams
duel-lobby-add = Add a team
duel-lobby-name = The team's name
duel-lobby-numbered = Team { $number }
duel-lobby-person = { $persons ->
    [one] You
   *[other] A person
}
duel-lobby-last-person = One team needs a person to lead it

## Options

duel-lobby-options = Options
duel-lobby-reset = Reset
duel-option-fighters = Fighters in a team
duel-option-fighters-value = { $value }
duel-option-health = Health
duel-option-health-value = { $value }
duel-option-turn-seconds = Time for a turn
duel-option-turn-seconds-value = { $value } s
duel-option-wind = Strongest wind
duel-option-wind-value = { $value ->
    [0] None
   *[other] { $value }
}
duel-option-mines = Mines
duel-option-mines-value = { $value ->
    [0] None
   *[other] { $value }
}
duel-option-barrels = Barrels
duel-option-barrels-value = { $value ->
    [0] None
   *[other] { $value }
}
duel-option-crates = Chance of a crate
duel-option-crates-value = { $value ->
    [0] None
   *[other] { $value }%
}
duel-option-sudden-death-turn = Sudden death
duel-option-sudden-death-turn-value = Turn { $value }
duel-option-extras = Special weapons
duel-option-extras-value = { $value ->
    [0] None
    [1] Usual
    [2] Double
   *[other] Triple
}

## Lineup files

duel-lineup-check = duel lineup of { $count } teams: { $names }
duel-lineup-teams = a match has from 2 to { $most } teams, and this one has { $count }
duel-lineup-kind = there is no kind `{ $kind }`; there are { $kinds }
duel-lineup-kind-twice = two teams are of the kind `{ $kind }`, and could not be told apart
duel-lineup-name-long = a team's name may have at most { $most } characters
duel-lineup-name-control = a team's name must be one line, without tabs
duel-lineup-name-twice = another team is called { $name }
duel-lineup-skill = the computer has no level `{ $skill }`; it has { $skills }
duel-lineup-no-person = at least one team must be led by a `Person`
