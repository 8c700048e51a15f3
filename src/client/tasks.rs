//! Work done off the main thread.

use bevy::tasks::{AsyncComputeTaskPool, Task, block_on, futures::check_ready};

pub fn spawn<T: Send + 'static>(work: impl FnOnce() -> T + Send + 'static) -> Task<T> {
    AsyncComputeTaskPool::get().spawn(async move { work() })
}

/// A script `waits`, so that what it sees does not depend on the speed of the machine.
pub fn poll<T>(task: &mut Task<T>, waits: bool) -> Option<T> {
    if waits { Some(block_on(task)) } else { check_ready(task) }
}
