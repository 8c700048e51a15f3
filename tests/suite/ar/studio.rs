//! The boards' screens, worked as a player would.

use std::{
    fs,
    path::{Path, PathBuf},
};

use bevy::{prelude::*, window::WindowEvent};
use fivefold::{
    ar::boards::{self, Board},
    base::levels,
    client::{touch::Touches, ui::Pos2},
};
use image::{Rgb, RgbImage};
use rand::{RngExt, SeedableRng};
use rand_chacha::ChaCha8Rng;

use crate::support::{
    client::{Client, SMALL_PHONE},
    scratch,
};

/// Leaves the least safe area that there is.
const CUTOUTS: &str = "insets 24 12 0 12";

fn busy_picture() -> RgbImage {
    let mut chance = ChaCha8Rng::seed_from_u64(3);
    let mut picture = RgbImage::new(400, 300);
    for _ in 0..900 {
        let (left, top) = (chance.random_range(0..400), chance.random_range(0..300));
        let (width, height) = (chance.random_range(5..30), chance.random_range(5..30));
        let patch = RgbImage::from_pixel(width, height, Rgb(chance.random()));
        image::imageops::replace(&mut picture, &patch, left, top);
    }
    picture
}

fn at_the_boards(data: &Path) -> Client {
    let mut client = Client::with(data, SMALL_PHONE, true);
    client.play(&format!("{CUTOUTS}; tap menu.defense; wait 0.5")).assert_controls_fit();
    client.play("tap game.ar; wait 0.5").assert_controls_fit();
    client
}

fn own_boards(data: &Path) -> Vec<Board> {
    boards::all(data).0.into_iter().filter(|board| !board.is_printed).collect()
}

fn drop_file(client: &mut Client, path_buf: PathBuf) -> &mut Client {
    let dropped = FileDragAndDrop::DroppedFile { window: Entity::PLACEHOLDER, path_buf };
    client.world().write_message(WindowEvent::FileDragAndDrop(dropped));
    client.play("wait 0.5")
}

fn handles(client: &mut Client) -> [Pos2; 4] {
    let controls = client.world().resource::<Touches>().controls();
    [1, 2, 3, 4].map(|number| {
        let name = format!("studio.corner.{number}");
        controls.iter().find(|control| control.name == name).unwrap().rect.center()
    })
}

#[test]
fn a_file_becomes_a_board_that_is_paired_renamed_and_deleted() {
    let data = scratch();
    busy_picture().save(data.join("My  cover.PNG")).unwrap();
    let level = levels::first("defense").unwrap();
    levels::keep(&data, "defense", "mine", &level.text().unwrap()).unwrap();
    let mut client = at_the_boards(&data);
    for step in ["new", "file.1", "next", "turn", "use"] {
        client.play(&format!("tap studio.{step}; wait 0.5")).assert_controls_fit();
    }
    client.play("key Enter; wait 0.5").assert_controls_fit();
    client.play("tap studio.level.1; wait 0.5").assert_controls_fit();
    let [board] = &own_boards(&data)[..] else { panic!("not one board") };
    assert_eq!((&*board.name, &*board.level), ("My cover", "own/mine"));
    assert_eq!(board.picture(&data).unwrap().dimensions(), (300, 400));

    client.play("tap studio.pair; wait 0.5; tap studio.level.3; wait 0.5");
    client.play("tap studio.rename; wait 0.5; key Backspace; key Enter; expect keypad");
    client.play("type Atlas; key Enter; wait 0.5");
    let board = own_boards(&data).remove(0);
    assert_eq!((&*board.name, &*board.level), ("Atlas", "02-orchard"));

    client.play("tap studio.delete; wait 0.5; back; wait 0.5; expect studio.page");
    assert_eq!(own_boards(&data).len(), 1);
    client.play("tap studio.delete; wait 0.5; tap confirm.yes; wait 0.5; absent studio.own.1");
    assert_eq!(own_boards(&data), []);
    client.play("back; expect game.ar 0.5; back; absent veil 0.5");
}

#[test]
fn the_camera_tells_its_faults_and_back_asks_before_a_photo_is_lost() {
    let data = scratch();
    let frames = data.join("frames");
    fs::create_dir(&frames).unwrap();
    busy_picture().save(frames.join("1.png")).unwrap();
    let mut client = at_the_boards(&data);
    client.play("camera-fault in-use; tap studio.new; wait 0.5; tap studio.photograph; wait 0.5");
    client.play("expect studio.camera.fault").assert_controls_fit();
    client.play("tap studio.shutter; expect toast; absent studio.corners");
    client.play(&format!("camera {}; absent studio.camera.fault 1; wait 0.2", frames.display()));
    client.play(
        "tap studio.shutter; wait 0.5; tap studio.next; wait 0.5; back; expect studio.corners
         back; wait 0.5; tap confirm.no; expect studio.corners
         suspend; resume; back; back; expect studio.corners
         back; wait 0.5; tap confirm.yes; expect studio.camera; back; back; expect studio.play",
    );
    assert_eq!(own_boards(&data), []);
}

#[test]
fn corners_follow_fingers_and_keys_but_never_cross_or_close_up() {
    let data = scratch();
    busy_picture().save(data.join("cover.png")).unwrap();
    let mut client = at_the_boards(&data);
    let whole = handles(drop_file(&mut client, data.join("cover.png")));
    client.play("down 1 studio.corner.1 10 10; move 1 studio.corner.1 50 30");
    client.play("expect studio.magnifier; up 1; absent studio.magnifier");
    let moved = handles(&mut client)[0] - whole[0];
    assert!((moved.x - 40.0).hypot(moved.y - 20.0) < 0.5, "{moved:?}");
    client.play("key Tab; key Tab; press ArrowDown; wait 0.2; release ArrowDown");
    assert!(handles(&mut client)[1].y > whole[1].y + 5.0);

    let mut chance = ChaCha8Rng::seed_from_u64(1);
    for _ in 0..16 {
        let (corner, onto) = (chance.random_range(1..=4), chance.random_range(1..=4));
        let (x, y) = (chance.random_range(-60..60), chance.random_range(-60..60));
        client.play(&format!(
            "down 1 studio.corner.{corner}; move 1 studio.corner.{onto} {x} {y}; up 1"
        ));
        let corners = handles(&mut client);
        let side = |from: usize| corners[(from + 1) % 4] - corners[from % 4];
        for index in 0..4 {
            let (one, next) = (side(index), side(index + 1));
            assert!(one.length() > 40.0 && one.x * next.y > one.y * next.x, "{corners:?}");
        }
    }
    assert_eq!(handles(client.play("tap studio.whole")), whole);
}

#[test]
fn a_bad_file_is_refused_and_a_poor_picture_is_told_why() {
    let data = scratch();
    fs::write(data.join("broken.jpg"), "no picture").unwrap();
    let mut corner = RgbImage::from_pixel(400, 300, Rgb([200; 3]));
    image::imageops::replace(&mut corner, &busy_picture(), 290, 210);
    corner.save(data.join("corner.png")).unwrap();
    let mut client = at_the_boards(&data);
    drop_file(&mut client, data.join("broken.jpg")).play("tap notice.ok; expect studio.play");
    drop_file(&mut client, data.join("corner.png")).play("key Enter; expect studio.rating");
    client.play("absent studio.stars.5; absent studio.stars.4; absent studio.weakness.none");
    drop_file(&mut client, data.join("corner.png")).play("expect toast; expect studio.rating");
}

#[test]
fn a_printed_board_is_exported_shown_alone_and_played_on() {
    let data = scratch();
    let mut client = at_the_boards(&data);
    client.play("tap studio.board.2; wait 0.5; absent studio.delete").assert_controls_fit();
    client.play("tap studio.export.letter; wait 0.5; tap notice.ok");
    let file = boards::Paper::Letter.file_name(&boards::printed()[1]);
    assert!(fs::read(data.join(file)).unwrap().starts_with(b"%PDF"));
    client.play("tap studio.show; expect studio.full-screen 0.5").assert_controls_fit();
    client.play("back; back; wait 0.5; tap studio.play; wait 0.2; absent studio");
    assert!(client.world().contains_resource::<fivefold::ar::table::Choosing>());
}
