//! A folder of frames, as a camera.

use std::fs;

use fivefold::{
    ar::camera::{Camera, CameraFault, folder::Folder},
    base::clock::TICK,
};
use image::{GrayImage, Luma};

use crate::support::scratch;

#[test]
fn frames_come_in_the_order_of_their_numbers_thirty_a_second_for_ever() {
    let path = scratch();
    let names = ["shot 1.png", "Shot 2.PNG", "shot 009.jpg", "shot 10.png", "shot 10b.png"];
    for (level, name) in (0..).zip(names) {
        GrayImage::from_pixel(8, 8, Luma([level * 50])).save(path.join(name)).unwrap();
    }
    for stray in [".DS_Store", "._shot 1.png", "Thumbs.db", "notes.txt"] {
        fs::write(path.join(stray), "no picture").unwrap();
    }
    fs::create_dir(path.join("more.png")).unwrap();
    let mut folder = Folder::open(&path).unwrap();
    let mut shown = |tick: u32| {
        let frame = folder.next((TICK * (tick + 77)).as_secs_f64()).unwrap();
        frame.map(|frame| (frame.picture[(0, 0)][0] + 25) / 50)
    };
    for tick in 0..24 {
        assert_eq!(shown(tick), (tick % 2 == 0).then_some(tick as u8 / 2 % 5), "tick {tick}");
    }
    assert_eq!(shown(606), Some(3), "a slow reader misses frames, and is not left behind");
}

#[test]
fn a_damaged_frame_is_named() {
    let path = scratch();
    GrayImage::new(8, 8).save(path.join("1.png")).unwrap();
    fs::write(path.join("2.png"), "no picture").unwrap();
    let mut folder = Folder::open(&path).unwrap();
    assert!(folder.next(0.0).unwrap().is_some());
    let Err(fault @ CameraFault::Frames(_)) = folder.next(0.04) else { panic!("it was shown") };
    assert!(fault.advice().contains("2.png"), "{}", fault.advice());
}
