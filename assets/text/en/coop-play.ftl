## The pause menu of a game that runs on another machine

pause-about-remote = { $level } · { $difficulty } · room { $code }
pause-give-up = Give up seat
company-give-up-host = Leave this game for good? The bot takes your hero. As you are the host, the game ends for everybody once you close the app or host another.
company-give-up = Leave this game for good? The bot takes your hero, and you cannot come back. Main menu keeps your seat.
company-pause = The others play on. Main menu keeps your seat.
company-pause-host = The others play on for as long as this app is open.

## Turns

company-your-turn = Your turn
company-not-your-turn = It is { $name }'s turn
company-decides = { $name } decides

## Those who are not there

company-is-asleep = { $name }'s device is asleep
company-is-away = { $name } is away
company-wait-or-bot = The bot can play this hero until they are back.
company-wait = Wait
company-wait-instead = Wait instead
company-let-bot = Let the bot play
company-waiting = Waiting for { $name }
company-bot-plays = The bot plays for { $name }
company-has-left = { $name } has left. The bot plays on.

## The connection

company-cut-off = Not connected
company-reconnecting = Reconnecting { $time }
company-failed = Disconnected
company-host-asleep = { $name } hosts this game, and their device is asleep. It goes on when they are back.
company-host-silent = { $name } hosts this game, and their device does not answer. Their app may be closed, or one of you off the network.

## Talk

company-point-hint =
    { $device ->
        [touch] Tap a square to point at it
       *[desktop] Click a square to point at it
    }
company-point-nearer = Point at the dungeon, or just beside it
company-phrase-yes = Yes
company-phrase-no = No
company-phrase-help = Help me!
company-phrase-follow = Follow me
company-phrase-attack = Attack!
company-phrase-wait = Wait for me
company-phrase-praise = Well played
company-phrase-thanks = Thanks
