//! What ARCore needs of the device: its library, Java, and the display's rotation.

use std::path::PathBuf;
use std::sync::LazyLock;
use std::time::Duration;

use super::Failure;
use super::api::{Api, Handle};
use crate::platform;

const LIBRARY: &str = "libarcore_sdk_c.so";

#[derive(Clone)]
pub struct Host {
    /// ARCore's C library. It is loaded and run, so it never comes from a player.
    pub library: PathBuf,
    /// The display's rotation, as [`platform::quarter_turns`].
    pub quarter_turns: fn() -> u8,
    /// How long ARCore may go without a new picture.
    pub patience: Duration,
}

impl Host {
    /// `None` unless the app was packed with ARCore, as only the Gradle build is.
    pub fn of_this_device() -> Option<Self> {
        static IS_PACKED: LazyLock<bool> =
            LazyLock::new(|| platform::IS_PHONE && Api::load(LIBRARY.as_ref()).is_ok());
        IS_PACKED.then(|| Self {
            library: LIBRARY.into(),
            quarter_turns: platform::quarter_turns,
            patience: Duration::from_secs(3),
        })
    }
}

/// This thread's `JNIEnv` and the activity.
pub(super) struct Java {
    pub env: Handle,
    pub context: Handle,
}

/// Runs `work` with the thread attached to Java, which it stays until it ends: ARCore crashes on
/// any other, also in `destroy`. Local references are freed, and an exception is a failure.
#[cfg(target_os = "android")]
#[allow(unsafe_code)]
pub(super) fn with_java<T>(work: impl FnOnce(&Java) -> Result<T, Failure>) -> Result<T, Failure> {
    let app = bevy::android::ANDROID_APP.get().ok_or(Failure::NoObject)?;
    // SAFETY: this is the process's one Java VM, which lives as long as the process.
    let vm = unsafe { jni::JavaVM::from_raw(app.vm_as_ptr().cast()) };
    vm.attach_current_thread(|env| {
        work(&Java { env: env.get_raw().cast(), context: app.activity_as_ptr() })
    })
}

#[cfg(not(target_os = "android"))]
pub(super) fn with_java<T>(work: impl FnOnce(&Java) -> Result<T, Failure>) -> Result<T, Failure> {
    work(&Java { env: std::ptr::null_mut(), context: std::ptr::null_mut() })
}
