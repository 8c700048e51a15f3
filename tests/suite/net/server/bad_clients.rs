//! Each is dropped, while another player in its room is served on.

use fivefold::net::protocol::LARGEST_MESSAGE;

use super::*;

const MALFORMED: Option<ToClient<Coop>> = Some(ToClient::Denied(Denial::Malformed));

/// A client's frame whose mask is zero.
fn frame(first_byte: u8, payload: &[u8]) -> Vec<u8> {
    [&[first_byte, 0x80 | payload.len() as u8, 0, 0, 0, 0], payload].concat()
}

#[test]
fn garbage_and_oversized_frames_change_nothing() {
    let served = Served::new(Limits::default());
    let [_, mut other] = served.door().begin(ROOM);
    let before = served.door().enter(ROOM, 1, Wish::Return).unwrap().1;
    let fragments = [frame(0x02, &[0; 100]), frame(0x00, &[0; 100]).repeat(LARGEST_MESSAGE / 100)];
    let cases = [
        ("garbage", frame(0x82, &[0xff; 20])),
        ("empty", frame(0x82, &[])),
        ("text", frame(0x81, b"hello")),
        ("unmasked", vec![0x82, 1, 3]),
        ("no such opcode", frame(0x8f, &[])),
        ("announces an exabyte", [&[0x82, 0xff, 0x10][..], &[0; 11]].concat()),
        ("too large in fragments", fragments.concat()),
    ];
    for (case, bytes) in cases {
        for mut client in [served.door().open(ROOM), served.door().sit(ROOM, 1, Wish::Return)] {
            client.socket.get_mut().write_all(&bytes).unwrap();
            assert_eq!(client.last_words(), MALFORMED, "{case}");
        }
    }
    assert_eq!(served.door().enter(ROOM, 1, Wish::Return).unwrap().1, before);
    other.accepted(Request::Leave);
}

#[test]
fn another_version_is_told_so() {
    let served = Served::new(Limits::default());
    let mut hello = Hello { token: Token([1; 16]), wish: create() }.encode();
    hello[4] += 1;
    let mut client = served.door().open(ROOM);
    client.send(hello);
    assert_eq!(client.last_words(), Some(ToClient::Denied(Denial::OtherVersion)));
}

#[test]
fn a_message_of_endless_empty_fragments_is_cut_off() {
    let served = Served::new(Limits { greeting: DAY, ..Limits::default() });
    let mut client = served.door().open(ROOM);
    let fragments = [frame(0x02, &[]), frame(0x00, &[]).repeat(5000)].concat();
    client.socket.get_mut().write_all(&fragments).unwrap();
    assert_eq!(client.last_words(), None);
}

#[test]
fn an_unfinished_greeting_is_dropped() {
    let served = Served::new(Limits { greeting: Duration::from_millis(250), ..Limits::default() });
    let mut half = connect(served.host.address());
    half.write_all(b"GET /rooms/AAAAAA HTTP/1.1\r\nHo").unwrap();
    // On a busy machine the time may be up before the handshake is through.
    let url = format!("ws://{}/rooms/{ROOM}", served.host.address());
    if let Ok((socket, _)) = tungstenite::client(url, connect(served.host.address())) {
        assert_eq!(Client { socket, number: 0 }.last_words(), None);
    }
    let end = half.read(&mut [0]).map_err(|error| error.kind());
    assert!(matches!(end, Ok(0) | Err(std::io::ErrorKind::ConnectionReset)), "{end:?}");
}

#[test]
fn a_client_that_answers_no_ping_is_dropped_and_keeps_its_seat() {
    let (ping, silence) = (Duration::from_millis(20), Duration::from_millis(100));
    let served = Served::new(Limits { ping, silence, ..Limits::default() });
    let _asleep = served.door().sit(ROOM, 1, create());
    served.await_line("seat 0: dropped: silent");
    assert_eq!(served.door().denial(ROOM, 1, Wish::Return), None);
}

#[test]
fn a_hasty_client_loses_nothing_and_a_flooding_one_is_dropped() {
    let messages = Rate { burst: 5, every: Duration::from_millis(20) };
    let served = Served::new(Limits { messages, ..Limits::default() });
    let mut other = served.door().sit(ROOM, 1, create());
    let mut client = served.door().sit(ROOM, 2, Wish::Join);
    let phrase = frame(0x82, &ToServer::<Coop>::Phrase(0).encode());
    client.socket.get_mut().write_all(&phrase.repeat(8)).unwrap();
    for _ in 0..8 {
        other.until(|it| matches!(it, ToClient::Said { .. }));
    }
    client.socket.get_mut().write_all(&phrase.repeat(2000)).unwrap();
    served.await_line("seat 1: dropped: too many messages");
    other.is_served();
}

#[test]
fn a_client_that_does_not_read_is_dropped() {
    let messages = Rate { burst: u32::MAX, every: Duration::ZERO };
    let served = Served::new(Limits { messages, outgoing: 4096, ..Limits::default() });
    let mut deaf = served.door().sit(ROOM, 1, create());
    // Their answers fill the system's buffers, and then the server's.
    let pings = frame(0x89, &[0; 125]).repeat(500);
    let pings = [pings, frame(0x82, &ToServer::<Coop>::Phrase(0).encode()).repeat(50)].concat();
    let is_dropped = (0..2000).any(|_| {
        _ = deaf.socket.get_mut().write_all(&pings);
        served.log.try_iter().any(|line| line.contains("seat 0: dropped: reads too slowly"))
    });
    assert!(is_dropped);
    served.door().sit(ROOM, 2, Wish::Join).is_served();
}
