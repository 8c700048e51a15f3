use fivefold::net::{
    link::{Address, BadAddress},
    protocol::Code,
};
use proptest::prelude::*;

use crate::support::seeded;

#[test]
fn an_address_is_read_as_people_type_it() {
    for (typed, url) in [
        ("localhost", "ws://localhost:8081"),
        ("  LocalHost:9000/\r\n", "ws://localhost:9000"),
        ("127. 0. 0. 1 : 9000", "ws://127.0.0.1:9000"),
        ("127.0.0.1 9000", "ws://127.0.0.1:9000"),
        ("127,0,0,1", "ws://127.0.0.1:8081"),
        ("127.000.000.010", "ws://127.0.0.10:8081"),
        ("１２７。０。０。１：９０００", "ws://127.0.0.1:9000"),
        ("\u{feff}“127.0.0.1”.", "ws://127.0.0.1:8081"),
        ("::1", "ws://[::1]:8081"),
        ("[0:0::1]", "ws://[::1]:8081"),
        ("WS://[::1]:9000", "ws://[::1]:9000"),
        ("http://localhost", "ws://localhost:8081"),
        ("http://localhost:80", "ws://localhost:80"),
        ("Https://LOCALHOST", "wss://localhost:443"),
        ("wss://localhost:8081//Games/five/?a=b#c", "wss://localhost:8081/Games/five"),
        ("<localhost/rooms/>", "ws://localhost:8081"),
    ] {
        let (address, code) = Address::with_code(typed).expect(typed);
        assert_eq!((address.url(None), code), (format!("{url}/rooms"), None), "{typed}");
    }
}

#[test]
fn a_rooms_url_gives_its_code() {
    let (address, code) = Address::with_code("https://localhost/five/Rooms/abc-234/").unwrap();
    assert_eq!(code, Code::parse("ABC234"));
    assert_eq!(address.to_string(), "wss://localhost/five");
    assert_eq!(address.url(code), "wss://localhost:443/five/rooms/ABC234");
}

#[test]
fn a_bad_address_names_its_cause() {
    for (typed, cause) in [
        (" \n", BadAddress::Empty),
        (&"a.".repeat(300), BadAddress::TooLong),
        ("ftp://localhost", BadAddress::Scheme),
        ("wss://", BadAddress::Host),
        ("local host", BadAddress::Host),
        ("127.0.1", BadAddress::Host),
        ("127.0.0.256", BadAddress::Host),
        ("me@localhost", BadAddress::Host),
        ("[::1", BadAddress::Host),
        ("localhost:", BadAddress::Port),
        ("localhost:0", BadAddress::Port),
        ("localhost:65536", BadAddress::Port),
        ("localhost/a\r\nb", BadAddress::Path),
        ("localhost/rooms/ABC", BadAddress::Code),
    ] {
        assert_eq!(typed.parse::<Address>(), Err(cause), "{typed}");
    }
}

proptest! {
    #![proptest_config(seeded(400))]

    #[test]
    fn whatever_is_accepted_is_stored_unchanged(
        typed in r"(wss://)?([a1. ,é]{1,6}|127\.0\.0\.1|\[?::1]?)(:[018]{1,3})?(/([aB.%]{1,2}|rooms)){0,3}/?"
    ) {
        if let Ok(address) = typed.parse::<Address>() {
            prop_assert_eq!(address.to_string().parse(), Ok(address.clone()));
            prop_assert!(address.url(None).parse::<hyper::Uri>().is_ok());
        }
    }
}
