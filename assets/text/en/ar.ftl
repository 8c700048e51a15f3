## Switching

ar-on-the-table = Play in AR
ar-plain-view = Plain view

## While no board is in view

ar-starting = Starting the camera
ar-starting-advice = Lay a board flat on the table, in good light.
ar-asking = AR needs the camera
ar-asking-advice = It looks for your board. Nothing that it sees is stored or sent.
ar-preparing = Getting the boards ready
ar-preparing-advice = Lay one flat on the table, in good light.
ar-searching = Point the camera at a board
ar-searching-advice = One of these, printed or on a screen, or a picture of your own. Each has its level.
ar-placing = Point the camera at a board
ar-placing-advice = Any of your boards will do. The game waits until it stands on one.
ar-lost = Paused: the board is out of sight
ar-lost-advice = Point the camera at it again, with most of it in view. The game goes on by itself.

## The level on the board

ar-start = Start
ar-start-anew = New game
ar-continue = Continue
ar-saved-game = Your game: { $summary }
ar-level-gone = This board's level, “{ $level }”, is gone or damaged. This one stands in for it.

## When the camera fails

ar-retry = Try again
ar-open-settings = Settings
