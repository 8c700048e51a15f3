duel-lobby-kind-crab = Crabs
duel-lobby-kind-gull = Gulls
duel-lobby-kind-frog = Frogs
duel-lobby-kind-seal = Seals

## Bad lineups

duel-lineup-teams = a match has from 2 to { $most } teams, and this one has { $count }
duel-lineup-kind = there is no kind `{ $kind }`; there are { $kinds }
duel-lineup-kind-twice = two teams are of the kind `{ $kind }`, and could not be told apart
duel-lineup-name-long = a team's name may have at most { $most } characters
duel-lineup-name-control = a team's name must be one line, without tabs
duel-lineup-name-twice = another team is called { $name }
duel-lineup-skill = the computer has no level `{ $skill }`; it has { $skills }
duel-lineup-no-person = at least one team must be led by a `Person`
