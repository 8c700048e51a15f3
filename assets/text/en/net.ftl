## An address that cannot be read

address-empty = Enter an address, such as 192.168.1.20 or games.example.org.
address-too-long = An address has at most { $most } characters.
address-bad-scheme = An address may begin with ws://, wss://, http:// or https://.
address-bad-host = That is neither a host’s name nor an IP address.
address-bad-port = The port must be a number from 1 to 65535.
address-bad-path = The part after the slash has a character that no address may have.
address-bad-code = What follows /rooms/ is not a room’s code.

## Why there is no connection

link-unreachable = Unreachable. Check the address and your network.
link-lost = Unreachable: the other end is down, or you are offline.
link-server-down = The address answers, but its game server is down or busy.
link-not-a-server = What answers there is not a Fivefold server. Check the address, its port, and whether it needs wss://.
link-certificate = The server’s certificate is not trusted: it is private, expired or for another name.
link-trust-file = The file that SSL_CERT_FILE names holds no readable certificate.
link-old-processor = This device’s processor lacks what wss:// needs.
link-other-version = That game runs another version of Fivefold. Update both to the same one.
link-no-such-room = No such room. Check the code; a room that nobody uses expires.
link-full = That room is full.
link-already-begun = That game has already begun.
link-code-taken = Another room has that code.
link-closed = The host has closed this game.
link-next-game = This game has ended, and the others are meeting for another.
link-no-such-seat = You no longer have a seat in that room.
link-bad-setup = The server does not have that dungeon.
link-too-many-tries = Too many tries. Wait a minute.
link-server-full = The server is full. Try again later.
link-malformed = The server did not understand this app.
link-replaced = Your seat was taken over on another device.
link-storage = The server cannot save the game.
link-unreadable = The server cannot read its saved copy of this game.
link-rules-failed = The server could not play that move. The game stands as it did before it.
