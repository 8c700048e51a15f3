//! The feed's thread. It ends, and closes the camera, when the feed that gives it orders is gone.

use std::{
    sync::{
        Arc, Mutex, MutexGuard,
        mpsc::{Receiver, RecvTimeoutError, Sender},
    },
    thread,
    time::{Duration, Instant},
};

use super::{
    CameraChoice, CameraFault, Keeper, Opened, Status, View, lock, preferred::Preferred,
    targets::Targets, tracking::Tracking,
};
use crate::ar::{
    arcore::Host,
    camera::{self, permission},
};

/// How long a frame may lie unnoticed.
const FRAME_POLL: Duration = Duration::from_millis(3);
const IDLE_POLL: Duration = Duration::from_millis(30);
const CLOSING_TIME: Duration = Duration::from_secs(2);

pub enum Order {
    Choose(CameraChoice),
    Retry,
    /// The sender is dropped when the step is done.
    Advance(Duration, Sender<()>),
}

#[derive(Default)]
pub struct Report {
    pub status: Status,
    pub view: Option<View>,
}

pub fn follow_clock(
    choice: CameraChoice,
    targets: Arc<Targets>,
    mut arcore: Option<Host>,
    orders: &Receiver<Order>,
    report: &Mutex<Report>,
) {
    let _turn = matches!(choice, CameraChoice::Default | CameraChoice::Webcam(_)).then(await_turn);
    let began = Instant::now();
    let mut keeper =
        Keeper::new(choice, |choice: &CameraChoice| open(choice, &targets, &mut arcore));
    let mut pause = Duration::ZERO;
    loop {
        match orders.recv_timeout(pause) {
            Ok(order) => obey(&mut keeper, order),
            Err(RecvTimeoutError::Timeout) => {}
            Err(RecvTimeoutError::Disconnected) => return,
        }
        let view = keeper.step(began.elapsed().as_secs_f64());
        pause = match keeper.status() {
            Status::Running(_) if view.is_some() => Duration::ZERO,
            Status::Running(_) => FRAME_POLL,
            _ => IDLE_POLL,
        };
        publish(report, keeper.status(), view);
    }
}

pub fn follow_script(
    choice: CameraChoice,
    targets: Arc<Targets>,
    mut arcore: Option<Host>,
    orders: &Receiver<Order>,
    report: &Mutex<Report>,
) {
    let mut keeper = Keeper::new(choice, |choice: &CameraChoice| match choice {
        CameraChoice::Default => Err(CameraFault::NoCamera),
        _ => open(choice, &targets, &mut arcore).inspect(|viewer| {
            if viewer.is_some() {
                targets.prepare();
            }
        }),
    });
    let mut clock = Duration::ZERO;
    for order in orders {
        match order {
            Order::Advance(time, _done) => {
                clock += time;
                let view = keeper.step(clock.as_secs_f64());
                publish(report, keeper.status(), view);
            }
            order => obey(&mut keeper, order),
        }
    }
}

fn obey(keeper: &mut Keeper<impl FnMut(&CameraChoice) -> Opened>, order: Order) {
    match order {
        Order::Choose(choice) => keeper.choose(choice),
        Order::Retry => {
            permission::ask_again();
            keeper.retry();
        }
        Order::Advance(..) => {}
    }
}

fn publish(report: &Mutex<Report>, status: &Status, view: Option<View>) {
    let mut report = lock(report);
    if view.is_some() || !matches!(status, Status::Running(_)) {
        report.view = view;
    }
    report.status.clone_from(status);
}

/// ARCore gets one try: one that keeps failing must not keep the camera from our own tracker.
fn open(choice: &CameraChoice, targets: &Arc<Targets>, arcore: &mut Option<Host>) -> Opened {
    if !camera::is_permitted(choice)? {
        return Ok(None);
    }
    if let Some(viewer) = arcore.take().and_then(|host| Preferred::open(&host, choice, targets)) {
        return Ok(Some(Box::new(viewer)));
    }
    Ok(Some(Box::new(Tracking::new(camera::open(choice)?, Arc::clone(targets)))))
}

/// The feed before this one may still be closing the camera, which would then seem to be in use.
fn await_turn() -> Option<MutexGuard<'static, ()>> {
    static TURN: Mutex<()> = Mutex::new(());
    let began = Instant::now();
    loop {
        let turn = TURN.try_lock().ok();
        if turn.is_some() || began.elapsed() > CLOSING_TIME {
            return turn;
        }
        thread::sleep(IDLE_POLL);
    }
}
