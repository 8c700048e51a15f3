## Choosing the party

camp-title = Choose your heroes
camp-hint = Choose a hero and start, or take up to { $most } along.
camp-lineage = { $people } { $class }
camp-health = Health
camp-armour = Armour
camp-speed = Speed
camp-surge = Revive
camp-new = New hero
camp-start = Start
camp-party-led = One player
camp-party-shared = Pass around
camp-needs-hero = Choose a hero first
camp-party-full = A party is at most { $most } heroes
camp-roster-full = You keep { $most } heroes already. Delete one to make room.
camp-delete-question = Delete { $name }? This hero cannot be brought back.
camp-keep = Keep

## Making a hero

camp-name = Your hero's name
camp-save = Save
camp-pick-abilities = Pick { $most } abilities. What each one does shows here.
camp-picked = { $count } of { $most } picked
camp-put-one-back = Put one back first
camp-attack = { $name } · attack
camp-utility = { $name } · utility
camp-passive = { $name } · passive
camp-needs-name = Your hero needs a name
camp-name-taken = There is a hero called { $name } already
camp-needs-abilities = Pick { $more ->
    [one] one more ability
   *[other] { $more } more abilities
}
camp-discard = Discard
camp-discard-question = This hero is not saved yet. Discard it?

## A suggested name is one of a people's heads and one of its tails

camp-name-heads-star-elf = Ael Ast Cael Ely Ith Lum Sel Syr Thal Vey
camp-name-tails-star-elf = ara iel ion eth andra ios enne aris
camp-name-heads-moon-elf = Dus Ish Lun Mor Nim Nyx Oth Sab Umb Vesh
camp-name-tails-moon-elf = ael ira oth une ren alis era orin
camp-name-heads-ferrevum = Bor Dag Dur Fer Grom Hal Kor Rud Tor Vul
camp-name-tails-ferrevum = ak dan grim na rik um ga mund

## What `fivefold check` says of a roster

camp-check = { $count ->
    [0] no heroes
    [one] 1 hero: { $names }
   *[other] { $count } heroes: { $names }
}
