//! Locks that outlast a panic.

use std::sync::{Mutex, MutexGuard, PoisonError};

/// A thread that panicked while it held the lock must not take the others with it.
pub fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}
