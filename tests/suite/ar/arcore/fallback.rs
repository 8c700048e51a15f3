//! The feed prefers ARCore, and turns to our own tracker without a fault when that fails.

use std::time::Duration;

use bevy::math::Isometry3d;
use fivefold::ar::arcore::Host;
use fivefold::ar::feed::{CameraChoice, Engine, Feed, Status};
use fivefold::base::fault::Fault;
use image::{DynamicImage, RgbImage};

use super::{SEEN, StandIn, pictures};
use crate::support::scratch;

const ARCORE: (Status, Option<u32>) = (Status::Running(Engine::ArCore), Some(64));
const OURS: (Status, Option<u32>) = (Status::Running(Engine::Ours), Some(160));

fn rich() -> Result<RgbImage, Fault> {
    let [picture, _] = pictures();
    Ok(DynamicImage::from(picture).into_rgb8())
}

/// A feed whose own camera is a folder, with a picture of another size than the stand-in's.
fn feed(host: Host, pictures: Vec<Result<RgbImage, Fault>>) -> Feed {
    let folder = scratch();
    RgbImage::new(160, 120).save(folder.join("1.png")).unwrap();
    Feed::scripted_with(host, CameraChoice::Folder(folder), pictures.into_iter())
}

/// The status and the picture's width a while later.
fn step(feed: &Feed) -> (Status, Option<u32>) {
    feed.advance(Duration::from_secs(2));
    (feed.status(), feed.latest().map(|view| view.picture.width()))
}

#[test]
fn arcore_is_preferred_until_it_fails_and_is_not_tried_again() {
    let stand_in = StandIn::new();
    stand_in.place(Isometry3d::IDENTITY, &[SEEN]);
    let feed = feed(stand_in.host(), vec![Err(Fault::new("damaged.png", "unreadable")), rich()]);
    assert_eq!(step(&feed), ARCORE);
    feed.advance(Duration::ZERO);
    assert_eq!(feed.latest().unwrap().board.unwrap().0, 1, "a damaged board keeps its number");

    stand_in.fail("ArSession_update", -2);
    assert_eq!(step(&feed), OURS);
    stand_in.assert_clean();
    let calls = stand_in.calls();
    assert_eq!(step(&feed), OURS);
    assert_eq!(stand_in.calls(), calls);
}

#[test]
fn a_camera_that_is_not_ready_after_arcore_is_tried_again_without_it() {
    let stand_in = StandIn::new();
    let folder = scratch();
    let choice = CameraChoice::Folder(folder.clone());
    let feed = Feed::scripted_with(stand_in.host(), choice, [rich()].into_iter());
    assert_eq!(step(&feed), ARCORE);
    stand_in.fail("ArSession_update", -13);
    assert!(matches!(step(&feed), (Status::Failed(_), None)));
    stand_in.assert_clean();

    stand_in.fail("ArSession_update", 0);
    RgbImage::new(160, 120).save(folder.join("1.png")).unwrap();
    assert_eq!(step(&feed), OURS);
}

#[test]
fn a_failure_at_any_step_leaves_our_tracker_running_and_the_camera_free() {
    let failures = [
        ("availability", 201),
        ("ArSession_create", -103),
        ("ArSession_setCameraConfig", -4),
        ("ArSession_configure", -8),
        ("ArSession_resume", -13),
        ("ArSession_update", -7),
        ("plane length", 0),
        ("stamp step", 0),
    ];
    for (name, value) in failures {
        let stand_in = StandIn::new();
        stand_in.fail(name, value);
        let feed = feed(Host { patience: Duration::ZERO, ..stand_in.host() }, vec![rich()]);
        assert_eq!(step(&feed), OURS, "{name}");
        assert!(!stand_in.calls().is_empty());
        stand_in.assert_clean();
    }
}

#[test]
fn our_tracker_serves_a_poor_picture_a_missing_library_and_a_plain_photograph() {
    let stand_in = StandIn::new();
    let missing = Host { library: scratch().join("none"), ..stand_in.host() };
    assert_eq!(step(&feed(missing, vec![rich()])), OURS);
    assert_eq!(step(&feed(stand_in.host(), vec![])), OURS);
    assert_eq!(stand_in.calls(), [""; 0]);

    assert_eq!(step(&feed(stand_in.host(), vec![rich(), Ok(RgbImage::new(30, 30))])), OURS);
    stand_in.assert_clean();
}
