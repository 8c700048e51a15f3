## The first screen

coop-entry = Play together
coop-kept = Together in room { $room }
coop-start-one = Start a game
coop-join-one = Join a game
coop-host = Host on this network
coop-host-note = For friends on the same Wi-Fi
coop-create = Create a room
coop-create-note = On a server, for friends anywhere
coop-no-server = Set a server
coop-by-address = By address
coop-by-code = By code
coop-none-nearby = Games on this network appear here. None so far.
coop-cannot-browse = Cannot look for games: { $cause }
coop-return = Return to { $room }
coop-hosted-here = On this device
coop-listed = { $hero } · { $level }
coop-found-other-version = { $room } · another version
coop-found = { $room } · { $free ->
    [0] no free seat
    [one] 1 free seat
   *[other] { $free } free seats
}

## Keypads

coop-ask-address = The address that the host's lobby shows
coop-ask-server = The server's address: host, host:port or wss://host
coop-ask-server-of = { $room } is not on this network. Which server is it on?
coop-ask-code = The room's code
coop-bad-code = A code is { $length } letters and digits, never 0, 1, I, L or O

## Connecting, and what can go wrong

coop-opening = Opening the room…
coop-connecting = Connecting to { $address }…
coop-reconnecting = Reconnecting… { $cause }
coop-failed = { $cause }
    { $place }
coop-room-at = Room { $room } · { $address }
coop-needs-code = No app hosts a game there. If that is a server, join by the room's code.
coop-host-gone = The host does not answer. If their app was closed, meet in a new room.
coop-host-silent = The host does not answer. They need to be on this network, and to tap Continue if their app was closed.
coop-correct = Change
coop-back = Back
coop-retry = Try again
coop-too-many = You keep { $most } seats already. Give one up to make room.
coop-cannot-keep = Your seat could not be saved, so none was taken. { $cause }
coop-cannot-host = This device cannot host: { $cause }
coop-cannot-list = The game is not listed, so the others must join by address: { $cause }

## Giving up a seat

coop-give-up = Give up seat
coop-keep = Keep seat
coop-give-up-guest = Leave room { $room } for good, or keep your seat and return later?
coop-give-up-guest-action = Leave
coop-give-up-host = Close room { $room } for everybody and for good, or keep your seat and return later?
coop-give-up-host-action = Close room

## A room before its game

coop-setup = { $level } · { $difficulty }
coop-at-address = Address: { $address }
coop-on-server = Server: { $address }
coop-at-port = Address: see Wi-Fi settings, add :{ $port }
coop-no-network = No address found. Is Wi-Fi on?
coop-you = { $name } (you)
coop-seat-free = Free seat
coop-seat-choosing = Choosing
coop-seat-ready = Ready
coop-seat-away = Asleep
coop-seat-expected = Not back yet
coop-seat-offline = Disconnected
coop-ready = Ready
coop-not-ready = Not ready
coop-start-two = Start with 2
coop-hint-alone = Waiting for others to join. Meanwhile, pick your hero.
coop-hint-choose = Pick your hero, then say that you are ready.
coop-hint-others = Waiting for the others to be ready.
coop-hint-host = Waiting for a third player, or for the host to start with two.
coop-hint-missing = Wait for whoever is missing, or free their seat.
coop-hint-host-missing = Waiting for the host to come back.
coop-hint-start = Start now, or wait for a third player.
coop-refused-hero = That hero breaks the rules
coop-refused-too-few = It takes two to start
coop-refused-not-ready = Not everybody is ready
coop-refused-not-host = Only the host can do that
coop-refused-present = That player is back
coop-refused-begun = The game has begun

## What `fivefold check` says of the tickets

coop-check = { $count ->
    [0] no seats
    [one] 1 seat: { $names }
   *[other] { $count } seats: { $names }
}
