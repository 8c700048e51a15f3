//! Rooms across restarts, bad disks and time.

use std::{fs, path::PathBuf, time::SystemTime};

use super::*;

fn files(folder: &Path, code: &str) -> [PathBuf; 2] {
    ["a", "b"].map(|side| folder.join(format!("rooms/{code}.{side}.room")))
}

#[test]
fn a_failed_write_is_neither_acknowledged_nor_kept() {
    let folder = scratch();
    let served = Served::in_folder(&folder, Limits::default());
    let mut client = served.door().sit(ROOM, 1, create());
    client.accepted(Request::SetHero(hero(0)));
    let (rooms, aside) = (folder.join("rooms"), folder.join("aside"));
    fs::rename(&rooms, &aside).unwrap();
    assert_eq!(client.ask(Request::SetHero(hero(1))), ToClient::Denied(Denial::Storage));
    assert_eq!(served.door().denial(OTHER_ROOM, 2, create()), Some(Denial::Storage));
    assert_eq!(served.door().denial(ROOM, 1, Wish::Return), Some(Denial::Unreadable));

    fs::rename(&aside, &rooms).unwrap();
    let (mut client, welcome) = served.door().enter(ROOM, 1, Wish::Return).unwrap();
    assert_eq!((welcome.last_number, &welcome.seats[0].hero), (1, &Some(hero(0))));
    client.is_served();
    assert_eq!(served.door().denial(OTHER_ROOM, 2, Wish::Join), Some(Denial::NoSuchRoom));
}

#[test]
fn a_damaged_room_stops_no_other_and_is_left_alone() {
    let folder = scratch();
    let served = Served::in_folder(&folder, Limits::default());
    served.door().begin(ROOM);
    served.door().sit(OTHER_ROOM, 3, create()).is_served();
    let view = served.door().enter(ROOM, 1, Wish::Return).unwrap().1.view;
    drop(served);
    files(&folder, OTHER_ROOM).iter().for_each(|file| fs::write(file, "rubbish").unwrap());

    let served = Served::in_folder(&folder, Limits::default());
    assert_eq!(served.door().denial(OTHER_ROOM, 3, create()), Some(Denial::Unreadable));
    served.await_line("room BBBBBB: cannot be read");
    assert_eq!(served.door().enter(ROOM, 1, Wish::Return).unwrap().1.view, view);
    assert_eq!(files(&folder, OTHER_ROOM).map(|file| fs::read(file).unwrap()), [b"rubbish"; 2]);
}

#[test]
fn a_lobby_expires_only_once_it_is_empty() {
    let folder = scratch();
    let limits = Limits { idle_lobby: Duration::from_millis(30), ..Limits::default() };
    let served = Served::in_folder(&folder, limits);
    let mut stays = served.door().sit(ROOM, 1, create());
    served.door().sit(OTHER_ROOM, 2, create());
    served.await_line("room BBBBBB: expired");
    assert!(!files(&folder, OTHER_ROOM)[0].exists());
    assert_eq!(served.door().denial(OTHER_ROOM, 2, Wish::Return), Some(Denial::NoSuchRoom));
    stays.is_served();
}

#[test]
fn a_game_is_kept_for_a_month_across_restarts() {
    let folder = scratch();
    let served = Served::in_folder(&folder, Limits::default());
    for code in [ROOM, OTHER_ROOM] {
        served.door().begin(code);
    }
    drop(served);
    for (code, days) in [(ROOM, 29), (OTHER_ROOM, 31)] {
        for file in files(&folder, code) {
            let file = fs::File::options().write(true).open(file).unwrap();
            file.set_modified(SystemTime::now() - days * DAY).unwrap();
        }
    }
    let served = Served::in_folder(&folder, Limits::default());
    served.await_line("room BBBBBB: expired");
    assert_eq!(served.door().denial(ROOM, 1, Wish::Return), None);
}
