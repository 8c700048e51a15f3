//! The camera's newest picture and the board's pose, worked out on a thread of their own.

mod keeper;
mod preferred;
mod targets;
mod tracking;
mod worker;

use std::{
    sync::{Arc, Mutex, mpsc},
    thread::{self, JoinHandle},
    time::Duration,
};

use bevy::math::Isometry3d;
use image::{RgbImage, RgbaImage};

pub use self::{
    keeper::{Keeper, Opened},
    targets::Recent,
};
use self::{
    targets::Targets,
    worker::{Order, Report},
};
pub use super::camera::{CameraChoice, CameraFault};
use super::{arcore::Host, vision::Intrinsics};
use crate::base::{fault::Fault, lock};

#[derive(Clone)]
pub struct View {
    /// Upright.
    pub picture: RgbaImage,
    pub intrinsics: Intrinsics,
    /// The index of the board in view, and the camera's pose in that board's space.
    pub board: Option<(usize, Isometry3d)>,
}

/// A camera and whatever finds boards in its frames. It stays on the feed's thread.
pub trait Viewer {
    /// The newest view, unless it was given before. `seconds` is the feed's clock.
    fn next(&mut self, seconds: f64) -> Result<Option<View>, CameraFault>;

    fn engine(&self) -> Engine {
        Engine::Ours
    }
}

/// Whose tracker finds the boards.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Engine {
    Ours,
    ArCore,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub enum Status {
    #[default]
    Starting,
    AskingPermission,
    Running(Engine),
    /// The feed keeps trying by itself.
    Failed(CameraFault),
}

/// The boards' pictures. Each is only made, or read, off the main thread.
pub trait Pictures: ExactSizeIterator<Item = Result<RgbImage, Fault>> + Send + 'static {}

impl<T: ExactSizeIterator<Item = Result<RgbImage, Fault>> + Send + 'static> Pictures for T {}

/// Dropping it stops the camera, and waits for nothing.
pub struct Feed {
    choice: CameraChoice,
    orders: mpsc::Sender<Order>,
    report: Arc<Mutex<Report>>,
    targets: Arc<Targets>,
    is_scripted: bool,
    /// `None` if the system had no thread to give.
    thread: Option<JoinHandle<()>>,
}

impl Feed {
    /// Follows the wall clock. With no pictures, it looks for nothing.
    pub fn start(choice: CameraChoice, pictures: impl Pictures, recent: Recent) -> Self {
        let arcore = Host::of_this_device().filter(|_| choice == CameraChoice::Default);
        Self::new(choice, Targets::new(pictures, recent), arcore, false)
    }

    /// Moves only in [`Self::advance`], and so gives the same views every time. It opens a real
    /// camera only if that is chosen by its number.
    pub fn scripted(choice: CameraChoice, pictures: impl Pictures, recent: Recent) -> Self {
        Self::new(choice, Targets::new(pictures, recent), None, true)
    }

    /// A scripted feed that first tries this ARCore, and has `choice` to fall back on.
    pub fn scripted_with(arcore: Host, choice: CameraChoice, pictures: impl Pictures) -> Self {
        Self::new(choice, Targets::new(pictures, Recent::default()), Some(arcore), true)
    }

    fn new(
        choice: CameraChoice,
        targets: Targets,
        arcore: Option<Host>,
        is_scripted: bool,
    ) -> Self {
        let (orders, received) = mpsc::channel();
        let (report, targets) = (Arc::default(), Arc::new(targets));
        let work = if is_scripted { worker::follow_script } else { worker::follow_clock };
        let given = (choice.clone(), Arc::clone(&targets), Arc::clone(&report));
        let thread = (thread::Builder::new().name("camera".to_owned()))
            .spawn(move || work(given.0, given.1, arcore, &received, &given.2));
        Self { choice, orders, report, targets, is_scripted, thread: thread.ok() }
    }

    /// The newest view, once. Any before it that was not fetched in time is dropped.
    pub fn latest(&self) -> Option<View> {
        lock(&self.report).view.take()
    }

    pub fn status(&self) -> Status {
        match self.thread.as_ref().is_none_or(JoinHandle::is_finished) {
            true => Status::Failed(CameraFault::Broken("the camera's thread ended".to_owned())),
            false => lock(&self.report).status.clone(),
        }
    }

    /// Whether the boards cannot be found yet, though the picture may show.
    pub fn is_preparing(&self) -> bool {
        self.targets.are_in_preparation()
    }

    /// A board's height over its width. It is known for any board that has been in view.
    pub fn shape(&self, board: usize) -> Option<f32> {
        self.targets.shape(board)
    }

    /// Changes to another camera, if it is another.
    pub fn choose(&mut self, choice: &CameraChoice) {
        if self.choice != *choice {
            self.choice = choice.clone();
            self.orders.send(Order::Choose(choice.clone())).ok();
        }
    }

    /// At the player's wish: tries at once, and asks for a refused permission again.
    pub fn retry(&self) {
        self.orders.send(Order::Retry).ok();
    }

    /// Lets time pass for a scripted feed, and waits for what comes of it.
    pub fn advance(&self, time: Duration) {
        if self.is_scripted {
            let (done, is_done) = mpsc::channel();
            self.orders.send(Order::Advance(time, done)).ok();
            is_done.recv().ok();
        }
    }
}
