//! The feed: views from a folder, and a camera that fails and comes back.

use std::{
    cell::{Cell, RefCell},
    iter,
    path::Path,
    rc::Rc,
    sync::{Arc, mpsc},
    thread,
    time::Duration,
};

use fivefold::{
    ar::{
        boards,
        feed::{
            CameraChoice, CameraFault, Engine, Feed, Keeper, Opened, Recent, Status, View, Viewer,
        },
        vision::Intrinsics,
    },
    base::{clock::TICK, fault::Fault},
};
use image::{GrayImage, Luma, RgbImage, RgbaImage};

use crate::support::{
    film::{Film, Shot},
    scratch,
};

const RUNNING: Status = Status::Running(Engine::Ours);

/// What a pretended device does, and how it was treated.
#[derive(Default)]
struct Device {
    fault: RefCell<Option<CameraFault>>,
    is_asking: Cell<bool>,
    is_silent: Cell<bool>,
    tries: Cell<u32>,
}

struct Handle(Rc<Device>);

impl Viewer for Handle {
    fn next(&mut self, _seconds: f64) -> Result<Option<View>, CameraFault> {
        self.0.fault.borrow().clone().map_or(Ok(()), Err)?;
        let (picture, intrinsics) = (RgbaImage::new(2, 2), Intrinsics::guess(2, 2));
        Ok((!self.0.is_silent.get()).then_some(View { picture, intrinsics, board: None }))
    }
}

fn keeper(device: &Rc<Device>) -> Keeper<impl FnMut(&CameraChoice) -> Opened> {
    Keeper::new(CameraChoice::Default, move |_: &CameraChoice| {
        assert_eq!(Rc::strong_count(device), 1, "it was opened before it was closed");
        device.tries.update(|tries| tries + 1);
        device.fault.borrow().clone().map_or(Ok(()), Err)?;
        Ok((!device.is_asking.get()).then(|| Box::new(Handle(Rc::clone(device))) as _))
    })
}

/// The statuses during these seconds, each change once.
fn statuses(
    keeper: &mut Keeper<impl FnMut(&CameraChoice) -> Opened>,
    seconds: std::ops::Range<u32>,
) -> Vec<Status> {
    let steps = (seconds.start * 8..seconds.end * 8).map(|step| {
        keeper.step(f64::from(step) / 8.0);
        keeper.status().clone()
    });
    let mut statuses: Vec<_> = steps.collect();
    statuses.dedup();
    statuses
}

#[test]
fn a_camera_that_another_app_takes_comes_back_by_itself() {
    let (device, taken) = (Rc::new(Device::default()), Status::Failed(CameraFault::InUse));
    let mut keeper = keeper(&device);
    device.is_asking.set(true);
    assert_eq!(statuses(&mut keeper, 0..30), [Status::AskingPermission]);
    device.is_asking.set(false);
    assert_eq!(statuses(&mut keeper, 30..31), [RUNNING]);
    device.fault.replace(Some(CameraFault::InUse));
    device.tries.set(0);
    assert_eq!(statuses(&mut keeper, 31..41), [taken]);
    assert_eq!(device.tries.get(), 9);
    device.fault.take();
    assert_eq!(statuses(&mut keeper, 41..42), [RUNNING]);
}

#[test]
fn a_silent_camera_is_opened_again_under_one_steady_message() {
    let device = Rc::new(Device::default());
    let mut keeper = keeper(&device);
    device.is_silent.set(true);
    let seen = statuses(&mut keeper, 0..20);
    assert!(matches!(seen[..], [Status::Starting, Status::Failed(CameraFault::Broken(_))]));
    assert_eq!(device.tries.get(), 3);
    device.is_silent.set(false);
    keeper.retry();
    assert_eq!(statuses(&mut keeper, 20..21), [RUNNING]);
}

/// Frames whose grey is their number.
fn numbered(folder: &Path) -> CameraChoice {
    for number in 0..10 {
        let frame = GrayImage::from_pixel(64, 48, Luma([number]));
        frame.save(folder.join(format!("{number}.png"))).unwrap();
    }
    CameraChoice::Folder(folder.to_owned())
}

#[test]
fn only_the_newest_view_is_kept_and_none_of_a_camera_that_failed() {
    let folder = numbered(&scratch());
    let mut feed = Feed::scripted(CameraChoice::Default, iter::empty(), Recent::default());
    feed.advance(TICK);
    assert_eq!(feed.status(), Status::Failed(CameraFault::NoCamera));
    feed.choose(&folder);
    (0..8).for_each(|_| feed.advance(TICK));
    assert_eq!((feed.status(), feed.latest().unwrap().picture[(0, 0)][0]), (RUNNING, 3));
    assert!(feed.latest().is_none());
    feed.advance(TICK);
    feed.choose(&CameraChoice::Failing(CameraFault::InUse));
    feed.advance(TICK);
    assert!(feed.latest().is_none() && feed.status() == Status::Failed(CameraFault::InUse));
}

fn comes_true(check: &dyn Fn() -> bool) -> bool {
    (0..6000).inspect(|_| thread::sleep(Duration::from_millis(5))).any(|_| check())
}

#[test]
fn a_feed_that_is_dropped_ends_its_thread() {
    for choice in [numbered(&scratch()), CameraChoice::Asking] {
        // The thread and its camera hold the pictures for as long as they live.
        let picture = Arc::new(RgbImage::new(1, 1));
        let held = Arc::downgrade(&picture);
        let feed = Feed::start(
            choice,
            (0..0).map(move |_| Ok(RgbImage::clone(&picture))),
            Recent::default(),
        );
        assert!(comes_true(&|| feed.status() != Status::Starting) && held.strong_count() == 1);
        drop(feed);
        assert!(comes_true(&|| held.strong_count() == 0));
    }
}

#[test]
fn the_picture_shows_while_the_boards_are_being_prepared() {
    let (release, released) = mpsc::channel::<()>();
    let slow = iter::once_with(move || {
        released.recv().ok();
        Ok(RgbImage::new(1, 1))
    });
    let feed = Feed::start(numbered(&scratch()), slow, Recent::default());
    assert!(comes_true(&|| feed.latest().is_some()) && feed.is_preparing());
    drop(release);
    assert!(comes_true(&|| !feed.is_preparing()));
    assert_eq!(feed.status(), RUNNING);
}

#[test]
fn a_board_keeps_its_index_behind_bad_ones_and_gives_the_true_pose() {
    let (folder, board) = (scratch(), boards::printed()[0].drawn(400).unwrap());
    let (film, shot) = (Film::new(&board, 480, 320), Shot { tilt: 35.0, ..Shot::default() });
    film.write(&folder, [shot]).unwrap();
    let pictures = [Err(Fault::new("gone.png", "missing")), Ok(RgbImage::new(9, 9)), Ok(board)];
    let feed =
        Feed::scripted(CameraChoice::Folder(folder), pictures.into_iter(), Recent::default());
    (0..6).for_each(|_| feed.advance(TICK));
    let (index, pose) = feed.latest().unwrap().board.unwrap();
    assert_eq!((index, feed.shape(2), feed.shape(0)), (2, Some(0.7), None));
    assert!(pose.translation.distance(film.pose(&shot).translation) < 0.05, "{pose:?}");
}
