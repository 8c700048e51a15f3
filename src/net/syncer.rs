//! Sends written files to the disk about once a second, on a thread of its own.

use std::{
    collections::BTreeSet,
    fs::File,
    io, mem,
    path::{Path, PathBuf},
    sync::{
        Arc, Mutex,
        mpsc::{self, RecvTimeoutError},
    },
    thread::{self, JoinHandle},
    time::Duration,
};

use crate::base::lock;

const PERIOD: Duration = Duration::from_secs(1);

type Written = Mutex<BTreeSet<PathBuf>>;

/// Dropping it syncs what is left. It holds one file open at most.
pub struct Syncer {
    written: Arc<Written>,
    running: Option<(mpsc::Sender<()>, JoinHandle<()>)>,
}

impl Syncer {
    pub fn start(folder: PathBuf) -> io::Result<Self> {
        let (written, (stop, stopped)) = (Arc::<Written>::default(), mpsc::channel());
        let due = written.clone();
        let thread = thread::Builder::new().name("sync".into()).spawn(move || {
            while stopped.recv_timeout(PERIOD) == Err(RecvTimeoutError::Timeout) {
                sync(&due, &folder);
            }
            sync(&due, &folder);
        })?;
        Ok(Self { written, running: Some((stop, thread)) })
    }

    pub fn add(&self, file: &Path) {
        lock(&self.written).insert(file.to_owned());
    }
}

impl Drop for Syncer {
    fn drop(&mut self) {
        if let Some((stop, thread)) = self.running.take() {
            drop(stop);
            _ = thread.join();
        }
    }
}

/// A failure is passed over: the room may be gone by now, and its next write meets a bad disk too.
fn sync(written: &Written, folder: &Path) {
    let files = mem::take(&mut *lock(written));
    for path in &files {
        _ = File::options().write(true).open(path).and_then(|file| file.sync_data());
    }
    if !files.is_empty() {
        // A new file is found after a power cut only if its name is on the disk too.
        _ = File::open(folder).and_then(|folder| folder.sync_all());
    }
}
