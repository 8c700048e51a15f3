//! The camera's runtime permission. Android tells native code no answer, so it is inferred.

use std::{
    sync::{LazyLock, Mutex},
    time::Instant,
};

use super::CameraFault;
use crate::{
    base::lock,
    platform::{self, CameraGrant},
};

/// A dialog that has not taken the focus by then was never shown.
const DIALOG_APPEARS_SECONDS: f64 = 2.0;
/// An answer that comes sooner is the system's own.
const PERSON_ANSWERS_SECONDS: f64 = 1.0;

/// One for the whole run, so that coming back to the app does not ask again.
static PERMISSION: Mutex<Permission> = Mutex::new(Permission::UNASKED);

#[derive(Debug, PartialEq, Eq)]
pub enum Verdict {
    Granted,
    /// Show the system's dialog now.
    Ask,
    Waiting,
    Denied(CameraFault),
}

pub struct Permission {
    stage: Stage,
    /// Whether the player has asked to be asked again.
    is_repeated: bool,
}

enum Stage {
    Unasked,
    Asking { since: f64, saw_dialog: bool, was_refused_before: bool },
    Denied(CameraFault),
}

impl Permission {
    pub const UNASKED: Self = Self { stage: Stage::Unasked, is_repeated: false };

    pub fn observe(&mut self, grant: CameraGrant, seconds: f64) -> Verdict {
        if grant.is_granted {
            // A grant for this time only expires, and is then asked for afresh.
            *self = Self::UNASKED;
            return Verdict::Granted;
        }
        match &mut self.stage {
            Stage::Unasked => {
                let was_refused_before = grant.may_ask_again;
                self.stage =
                    Stage::Asking { since: seconds, saw_dialog: false, was_refused_before };
                Verdict::Ask
            }
            Stage::Asking { since, saw_dialog, was_refused_before } => {
                let waited = seconds - *since;
                *saw_dialog |= !grant.has_focus;
                if !grant.has_focus || (!*saw_dialog && waited < DIALOG_APPEARS_SECONDS) {
                    return Verdict::Waiting;
                }
                // A dialog closed unanswered looks like a slow system that shows none, so that is
                // believed only once.
                let was_dismissed = *saw_dialog
                    && waited >= PERSON_ANSWERS_SECONDS
                    && !*was_refused_before
                    && !self.is_repeated;
                let fault = match grant.may_ask_again || was_dismissed {
                    true => CameraFault::Refused,
                    false => CameraFault::RefusedForGood,
                };
                self.stage = Stage::Denied(fault.clone());
                Verdict::Denied(fault)
            }
            Stage::Denied(_) if grant.may_ask_again => Verdict::Denied(CameraFault::Refused),
            Stage::Denied(fault) => Verdict::Denied(fault.clone()),
        }
    }

    pub fn ask_again(&mut self) {
        if matches!(self.stage, Stage::Denied(_)) {
            *self = Self { stage: Stage::Unasked, is_repeated: true };
        }
    }
}

pub(super) fn poll() -> Result<bool, CameraFault> {
    static FIRST_POLL: LazyLock<Instant> = LazyLock::new(Instant::now);
    let unanswered = || CameraFault::Broken("the system does not tell the permission".to_owned());
    let grant = platform::camera_grant().ok_or_else(unanswered)?;
    let mut permission = lock(&PERMISSION);
    match permission.observe(grant, FIRST_POLL.elapsed().as_secs_f64()) {
        Verdict::Granted => Ok(true),
        Verdict::Ask => {
            platform::ask_for_camera();
            Ok(false)
        }
        Verdict::Waiting => Ok(false),
        Verdict::Denied(fault) => Err(fault),
    }
}

/// Lets the next poll show the dialog again. Only for something that the player did.
pub fn ask_again() {
    lock(&PERMISSION).ask_again();
}
