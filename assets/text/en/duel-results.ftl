duel-save-alone = Turn { $turn }
duel-save-teams = Turn { $turn }, { $teams ->
    [one] 1 team
   *[other] { $teams } teams
} left
duel-beaten = Beaten by { $team }
duel-winner = Victory for { $team }
duel-figure-standing = Fighters left
