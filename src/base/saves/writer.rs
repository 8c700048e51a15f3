//! Encodes and writes saves on a thread of its own, in order, so that no frame waits for the disk.

use std::{
    panic::{AssertUnwindSafe, catch_unwind},
    sync::{
        Mutex,
        mpsc::{self, RecvTimeoutError},
    },
    thread,
    time::Duration,
};

use bevy::prelude::*;

use super::{Encoder, Slot, Trouble};
use crate::t;

const THREAD: &str = "saves";
/// A player may make room on the disk and never come back to the app.
const RETRY: Duration = Duration::from_secs(2);

struct Job {
    /// The slot that it replaces, if that is all that it does.
    replaces: Option<Slot>,
    work: Box<dyn FnOnce(&mut Backlog) -> Result<(), Trouble> + Send>,
}

impl Job {
    fn new(work: impl FnOnce(&mut Backlog) -> Result<(), Trouble> + Send + 'static) -> Self {
        Self { replaces: None, work: Box::new(work) }
    }
}

#[derive(Resource)]
pub struct Writer {
    jobs: mpsc::Sender<Job>,
    troubles: Mutex<mpsc::Receiver<Trouble>>,
}

/// What the disk would not take. It is tried again before every later job, and every [`RETRY`].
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

    fn is_empty(&self) -> bool {
        self.bodies.is_empty() && self.retired.is_empty()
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
        let thread = thread::Builder::new().name(THREAD.to_owned());
        thread.spawn(move || work_off(&queue, &complaints)).expect("the system gives us a thread");
        Self { jobs, troubles: Mutex::new(troubles) }
    }
}

fn work_off(queue: &mpsc::Receiver<Job>, complaints: &mpsc::Sender<Trouble>) {
    let (mut backlog, mut next) = (Backlog::default(), None);
    while let Some(job) = next.take().or_else(|| await_job(queue, &mut backlog)) {
        next = queue.try_recv().ok();
        // A slow disk must not fall ever further behind, writing states that are already past.
        if job.replaces.is_some() && next.as_ref().is_some_and(|next| next.replaces == job.replaces)
        {
            continue;
        }
        backlog.retry();
        // A bug in one kind's encoding must not end all saving.
        let done = catch_unwind(AssertUnwindSafe(|| (job.work)(&mut backlog)));
        if let Err(trouble) = done.unwrap_or_else(|_| Err(Trouble::CannotWrite(t!("save-bug")))) {
            complaints.send(trouble).ok();
        }
    }
}

fn await_job(queue: &mpsc::Receiver<Job>, backlog: &mut Backlog) -> Option<Job> {
    while !backlog.is_empty() {
        match queue.recv_timeout(RETRY) {
            Err(RecvTimeoutError::Timeout) => backlog.retry(),
            received => return received.ok(),
        }
    }
    queue.recv().ok()
}

/// Lets any thread wait for a [`Writer`].
pub struct Waiter(mpsc::Sender<Job>);

impl Waiter {
    /// Returns whether all that was asked for so far reached the disk in time.
    pub fn wait(&self, patience: Duration) -> bool {
        let (done, wait) = mpsc::channel();
        let answer = Job::new(move |backlog| {
            done.send(backlog.bodies.is_empty()).ok();
            Ok(())
        });
        thread::current().name() != Some(THREAD)
            && self.0.send(answer).is_ok()
            && wait.recv_timeout(patience).unwrap_or(false)
    }
}

impl Writer {
    pub fn store(&self, slot: Slot, encode: Encoder) {
        let replaces = Some(slot.clone());
        let job = Job::new(move |backlog| {
            let body = encode().map_err(|error| Trouble::CannotWrite(error.to_string()))?;
            backlog.forget(&slot);
            let stored = slot.store(&body);
            if stored.as_ref().is_err_and(Trouble::may_pass) {
                backlog.bodies.push((slot, body));
            }
            stored
        });
        self.queue(Job { replaces, ..job });
    }

    pub fn delete(&self, slot: Slot) {
        self.queue(Job::new(move |backlog| {
            backlog.forget(&slot);
            slot.delete()
        }));
    }

    /// Deletes a save only once all that was stored before, and takes its place, is on the disk.
    pub fn retire(&self, slot: Slot) {
        self.queue(Job::new(move |backlog| {
            backlog.forget(&slot);
            backlog.retired.push(slot);
            backlog.retry();
            Ok(())
        }));
    }

    /// Waits for everything asked for so far, and returns whether the disk took it all.
    pub fn flush(&self) -> bool {
        self.waiter().wait(Duration::MAX)
    }

    pub fn waiter(&self) -> Waiter {
        Waiter(self.jobs.clone())
    }

    /// The failures since the last call.
    pub fn troubles(&self) -> Vec<Trouble> {
        self.troubles.lock().map(|troubles| troubles.try_iter().collect()).unwrap_or_default()
    }

    fn queue(&self, job: Job) {
        if self.jobs.send(job).is_err() {
            error!("the thread that writes saves has stopped");
        }
    }
}

impl Drop for Writer {
    fn drop(&mut self) {
        self.flush();
    }
}
