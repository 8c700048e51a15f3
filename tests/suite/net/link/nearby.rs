use std::fs;

use fivefold::{
    games::dungeon::online::Coop,
    net::{
        nearby::{Browser, Listing, Notice, Scope},
        protocol::Code,
    },
};

use super::wait_for;
use crate::support::scratch;

pub fn notice(code: Code, port: u16) -> Notice {
    Notice { name: "Zoë=1".into(), code, port, seats_taken: 1, version: Notice::version::<Coop>() }
}

fn a_listing_appears_changes_and_goes(scope: &Scope) {
    let browser = Browser::start(scope).unwrap();
    let wait_for_only = |wanted: &[&Notice]| {
        let shows_them =
            || browser.games().iter().map(|game| &game.notice).eq(wanted.iter().copied());
        wait_for(|| shows_them().then_some(()));
    };
    let first = notice(Code::random(), 9000);
    let mut listing = Listing::start(scope, first.clone()).unwrap();
    wait_for_only(&[&first]);
    assert_eq!(browser.games()[0].addresses[0].to_string(), "127.0.0.1:9000");

    let name = format!("a\nseats=3{}", "é".repeat(200));
    listing.update(Notice { name, seats_taken: 2, ..first.clone() });
    let name = format!("aseats=3{}", "é".repeat(24));
    wait_for_only(&[&Notice { name, seats_taken: 2, ..first }]);

    drop(listing);
    wait_for_only(&[]);
}

#[test]
fn games_are_listed_in_a_folder() {
    let folder = scratch();
    fs::write(folder.join("broken.notice"), "name=x\ncode=?").unwrap();
    a_listing_appears_changes_and_goes(&Scope::Folder(folder));
}

#[test]
#[ignore = "needs a network of its own: unshare -rn, then ip link set lo up multicast on"]
fn games_are_listed_by_multicast() {
    let interfaces = fs::read_to_string("/proc/net/dev").unwrap();
    assert!(interfaces.lines().skip(2).all(|line| line.trim_start().starts_with("lo:")));
    a_listing_appears_changes_and_goes(&Scope::Network);
}
