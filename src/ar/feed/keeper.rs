//! Keeps a viewer running: opens it, notices that it failed or fell silent, and opens it again.

use bevy::log::warn;

use super::{CameraChoice, CameraFault, Status, View, Viewer};

const RETRY_SECONDS: f64 = 1.0;
const PERMISSION_POLL_SECONDS: f64 = 0.2;
/// A camera that gives no frame for this long has hung.
const SILENCE_SECONDS: f64 = 6.0;

/// `None` while the player is being asked for the permission.
pub type Opened = Result<Option<Box<dyn Viewer>>, CameraFault>;

pub struct Keeper<Open> {
    open: Open,
    choice: CameraChoice,
    viewer: Option<Box<dyn Viewer>>,
    status: Status,
    /// When to open the viewer or, if it is open, when to give up on it. `None` is at once for
    /// the one, and not yet known for the other.
    deadline: Option<f64>,
}

impl<Open: FnMut(&CameraChoice) -> Opened> Keeper<Open> {
    pub fn new(choice: CameraChoice, open: Open) -> Self {
        Self { open, choice, viewer: None, status: Status::Starting, deadline: None }
    }

    /// A fault stands until a picture comes, so that its message does not flicker with each try.
    pub fn status(&self) -> &Status {
        &self.status
    }

    pub fn choose(&mut self, choice: CameraChoice) {
        (self.choice, self.viewer, self.deadline) = (choice, None, None);
        self.status = Status::Starting;
    }

    pub fn retry(&mut self) {
        if matches!(self.status, Status::Failed(_)) {
            self.choose(self.choice.clone());
        }
    }

    pub fn step(&mut self, seconds: f64) -> Option<View> {
        self.view(seconds).unwrap_or_else(|fault| {
            let is_refusal = matches!(fault, CameraFault::Refused | CameraFault::RefusedForGood);
            let pause = if is_refusal { PERMISSION_POLL_SECONDS } else { RETRY_SECONDS };
            (self.viewer, self.deadline) = (None, Some(seconds + pause));
            let failed = Status::Failed(fault);
            if self.status != failed {
                warn!("The camera: {failed:?}");
            }
            self.status = failed;
            None
        })
    }

    fn view(&mut self, seconds: f64) -> Result<Option<View>, CameraFault> {
        let is_fresh = self.viewer.is_none();
        if is_fresh && self.deadline.is_none_or(|deadline| seconds >= deadline) {
            self.open(seconds)?;
        }
        let Some(viewer) = &mut self.viewer else { return Ok(None) };
        let view = viewer.next(seconds)?;
        if view.is_some() {
            (self.status, self.deadline) = (Status::Running(viewer.engine()), None);
        } else if !is_fresh && seconds > *self.deadline.get_or_insert(seconds + SILENCE_SECONDS) {
            // The silence counts from the step after, as opening or a view may itself take long.
            return Err(CameraFault::Broken("no frames come".to_owned()));
        }
        Ok(view)
    }

    fn open(&mut self, seconds: f64) -> Result<(), CameraFault> {
        self.viewer = (self.open)(&self.choice)?;
        self.deadline = self.viewer.is_none().then_some(seconds + PERMISSION_POLL_SECONDS);
        match (&self.viewer, &self.status) {
            (None, _) => self.status = Status::AskingPermission,
            (Some(_), Status::AskingPermission) => self.status = Status::Starting,
            (Some(_), _) => {}
        }
        Ok(())
    }
}
