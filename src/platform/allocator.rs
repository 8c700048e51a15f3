//! Makes the system's allocator hand back what the app has freed. Left alone it keeps the most
//! that was ever in use, so that each game would weigh as much as all before it.

#![allow(unsafe_code)]

#[cfg(any(target_os = "android", all(target_os = "linux", target_env = "gnu")))]
mod c {
    use std::ffi::c_int;

    // SAFETY: as in `malloc.h`. Both take only numbers, and lock what they touch.
    unsafe extern "C" {
        pub safe fn mallopt(option: c_int, value: c_int) -> c_int;
        #[cfg(target_os = "linux")]
        pub safe fn malloc_trim(kept_bytes: usize) -> c_int;
    }
}

/// Gives each large block pages of its own, as Android does. glibc stops doing so after the first
/// is freed, and small blocks then pin the holes that large ones leave.
pub fn keep_large_blocks_apart() {
    #[cfg(all(target_os = "linux", target_env = "gnu"))]
    {
        const M_TRIM_THRESHOLD: i32 = -1;
        const M_MMAP_THRESHOLD: i32 = -3;
        // More than a camera's frame, which is allocated 30 times a second.
        c::mallopt(M_MMAP_THRESHOLD, 4 << 20);
        // Or the heap would shrink and grow again in every frame.
        c::mallopt(M_TRIM_THRESHOLD, 8 << 20);
    }
}

/// It may take several milliseconds, during which other threads wait for their memory.
pub fn release_free_memory() {
    #[cfg(all(target_os = "linux", target_env = "gnu"))]
    c::malloc_trim(0);
    #[cfg(target_os = "android")]
    {
        const M_PURGE: i32 = -101;
        c::mallopt(M_PURGE, 0);
    }
}
