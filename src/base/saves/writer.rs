//! Encodes and writes saves on a thread of its own, in order, so that no frame waits for the disk.

use std::{
    sync::{Mutex, mpsc},
    thread,
};

use bevy::prelude::*;

use super::{Encoder, Slot, Trouble};

type Job = Box<dyn FnOnce() -> Result<(), Trouble> + Send>;

#[derive(Resource)]
pub struct Writer {
    jobs: mpsc::Sender<Job>,
    troubles: Mutex<mpsc::Receiver<Trouble>>,
}

impl Default for Writer {
    fn default() -> Self {
        let (jobs, queue) = mpsc::channel::<Job>();
        let (complaints, troubles) = mpsc::channel();
        thread::spawn(move || {
            for trouble in queue.iter().filter_map(|job| job().err()) {
                complaints.send(trouble).ok();
            }
        });
        Self { jobs, troubles: Mutex::new(troubles) }
    }
}

impl Writer {
    pub fn store(&self, slot: Slot, encode: Encoder) {
        self.queue(move || {
            slot.store(&encode().map_err(|error| Trouble::CannotWrite(error.to_string()))?)
        });
    }

    pub fn delete(&self, slot: Slot) {
        self.queue(move || slot.delete());
    }

    /// Returns once everything asked for so far is on the disk, or has failed.
    pub fn flush(&self) {
        let (done, wait) = mpsc::channel();
        self.queue(move || {
            done.send(()).ok();
            Ok(())
        });
        wait.recv().ok();
    }

    /// The failures since the last call.
    pub fn troubles(&self) -> Vec<Trouble> {
        self.troubles.lock().map(|troubles| troubles.try_iter().collect()).unwrap_or_default()
    }

    fn queue(&self, job: impl FnOnce() -> Result<(), Trouble> + Send + 'static) {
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
