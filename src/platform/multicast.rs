//! Android's Wi-Fi drops multicast packets unless the app holds a lock.

use bevy::log::warn;
use jni::{JValue, jni_sig, jni_str, objects::JObject, refs::Global};

use super::android::{system_service, with_activity};

pub struct MulticastLock(Option<Global<JObject<'static>>>);

impl MulticastLock {
    pub fn acquire() -> Self {
        let lock = with_activity(|env, activity| {
            let wifi = system_service(env, activity, "wifi")?;
            if wifi.is_null() {
                return Ok(None);
            }
            let tag = env.new_string("fivefold")?;
            let lock = env
                .call_method(
                    &wifi,
                    jni_str!("createMulticastLock"),
                    jni_sig!("(Ljava/lang/String;)Landroid/net/wifi/WifiManager$MulticastLock;"),
                    &[JValue::Object(&tag)],
                )?
                .l()?;
            env.call_method(&lock, jni_str!("acquire"), jni_sig!("()V"), &[])?;
            env.new_global_ref(&lock).map(Some)
        });
        Self(lock.inspect_err(|error| warn!("Could not receive multicast: {error}")).ok().flatten())
    }
}

impl Drop for MulticastLock {
    fn drop(&mut self) {
        let Some(lock) = &self.0 else { return };
        let released = with_activity(|env, _| {
            env.call_method(lock, jni_str!("release"), jni_sig!("()V"), &[]).map(drop)
        });
        if let Err(error) = released {
            warn!("Could not release the multicast lock: {error}");
        }
    }
}
