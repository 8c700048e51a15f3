//! Encodes and writes saves on a thread of its own, in order, so that no frame waits for the disk.

use std::{
    sync::{Mutex, mpsc},
    thread,
};

use bevy::prelude::*;

use super::{Encoder, Slot, Trouble};

type Job = Box<dyn FnOnce(&mut Backlog) -> Result<(), Trouble> + Send>;

#[derive(Resource)]
pub struct Writer {
    jobs: mpsc::Sender<Job>,
    troubles: Mutex<mpsc::Receiver<Trouble>>,
}

/// What the disk would not take. It is tried again before every later job.
#[derive(Default)]
struct Backlog {
    bodies: Vec<(Slot, String)>,
    retired: Vec<Slot>,
}

impl Backlog {
    fn retry(&mut self) {
        self.bodies.retain(|(slot, body)| slot.store(body).is_err_and(|error| error.may_pass()));
        if self.bodies.is_empty() {
            self.retired.retain(|slot| slot.delete().is_err_and(|error| error.may_pass()));
        }
    }

    fn forget(&mut self, slot: &Slot) {
        self.bodies.retain(|(waiting, _)| waiting != slot);
        self.retired.retain(|waiting| waiting != slot);
    }
}

impl Default for Writer {
    fn default() -> Self {
        let (jobs, queue) = mpsc::channel::<Job>();
        let (complaints, troubles) = mpsc::channel();
        thread::spawn(move || {
            let mut backlog = Backlog::default();
            for job in queue {
                backlog.retry();
                if let Err(trouble) = job(&mut backlog) {
                    complaints.send(trouble).ok();
                }
            }
        });
        Self { jobs, troubles: Mutex::new(troubles) }
    }
}

impl Writer {
    pub fn store(&self, slot: Slot, encode: Encoder) {
        self.queue(move |backlog| {
            let body = encode().map_err(|error| Trouble::CannotWrite(error.to_string()))?;
            backlog.forget(&slot);
            let stored = slot.store(&body);
            if stored.as_ref().is_err_and(Trouble::may_pass) {
                backlog.bodies.push((slot, body));
            }
            stored
        });
    }

    pub fn delete(&self, slot: Slot) {
        self.queue(move |backlog| {
            backlog.forget(&slot);
            slot.delete()
        });
    }

    /// Deletes a save only once all that was stored before, and takes its place, is on the disk.
    pub fn retire(&self, slot: Slot) {
        self.queue(move |backlog| {
            backlog.forget(&slot);
            backlog.retired.push(slot);
            backlog.retry();
            Ok(())
        });
    }

    /// Waits for everything asked for so far, and returns whether the disk took it all.
    pub fn flush(&self) -> bool {
        let (done, wait) = mpsc::channel();
        self.queue(move |backlog| {
            done.send(backlog.bodies.is_empty()).ok();
            Ok(())
        });
        wait.recv().unwrap_or(false)
    }

    /// The failures since the last call.
    pub fn troubles(&self) -> Vec<Trouble> {
        self.troubles.lock().map(|troubles| troubles.try_iter().collect()).unwrap_or_default()
    }

    fn queue(&self, job: impl FnOnce(&mut Backlog) -> Result<(), Trouble> + Send + 'static) {
        if self.jobs.send(Box::new(job)).is_err() {
            error!("the thread that writes saves has stopped");
        }
    }
}

impl Drop for Writer {
    fn drop(&mut self) {
        self.flush();
    }
}
