//! Android: the native activity, and JNI for what it lacks. Every method used exists at API 30.
//!
//! Views may only be touched on the Java main thread, which in turn waits for ours at every change
//! of the lifecycle. So work is posted there and never waited for.

use std::path::PathBuf;
use std::sync::atomic::{AtomicU8, Ordering};
use std::sync::{Mutex, PoisonError};

use bevy::android::ANDROID_APP;
use bevy::android::android_activity::WindowManagerFlags;
use bevy::log::warn;
use jni::errors::Result;
use jni::objects::JObject;
use jni::refs::Global;
use jni::strings::JNIStr;
use jni::{Env, JValue, JavaVM, jni_sig, jni_str};

pub use super::{
    gravity::GravitySensor,
    media_store::save_download,
    multicast::MulticastLock,
    permission::{ask_for_camera, camera_grant, open_app_settings},
};

/// `WindowInsetsController.BEHAVIOR_SHOW_TRANSIENT_BARS_BY_SWIPE`
const SHOW_BARS_BY_SWIPE: i32 = 2;
/// `VibrationEffect.DEFAULT_AMPLITUDE`
const DEFAULT_AMPLITUDE: i32 = -1;

/// The last insets that the Java main thread read. Never locked across a call into Java.
static INSETS: Mutex<[f32; 4]> = Mutex::new([0.0; 4]);
static QUARTER_TURNS: AtomicU8 = AtomicU8::new(0);

pub fn data_dir() -> Option<PathBuf> {
    ANDROID_APP.get()?.internal_data_path()
}

pub fn shared_dir() -> Option<PathBuf> {
    ANDROID_APP.get()?.external_data_path()
}

pub fn picture_dirs() -> Vec<PathBuf> {
    Vec::new()
}

pub fn insets() -> [f32; 4] {
    post("read the safe area", |env, activity| {
        if let Some(insets) = read_insets(env, activity)? {
            *INSETS.lock().unwrap_or_else(PoisonError::into_inner) = insets;
        }
        Ok(())
    });
    *INSETS.lock().unwrap_or_else(PoisonError::into_inner)
}

pub fn quarter_turns() -> u8 {
    post("read the display's rotation", |env, activity| {
        let signature = jni_sig!("()Landroid/view/Display;");
        let display = env.call_method(activity, jni_str!("getDisplay"), signature, &[])?.l()?;
        let turns =
            env.call_method(&display, jni_str!("getRotation"), jni_sig!("()I"), &[])?.i()?;
        QUARTER_TURNS.store(turns as u8, Ordering::Relaxed);
        Ok(())
    });
    QUARTER_TURNS.load(Ordering::Relaxed)
}

pub fn hide_system_bars() {
    post("hide the system bars", |env, activity| {
        let window = window(env, activity)?;
        // Bars that come back then lie over the picture and do not resize it.
        env.call_method(
            &window,
            jni_str!("setDecorFitsSystemWindows"),
            jni_sig!("(Z)V"),
            &[JValue::Bool(false)],
        )?;
        let view = decor_view(env, &window)?;
        let controller = env
            .call_method(
                &view,
                jni_str!("getWindowInsetsController"),
                jni_sig!("()Landroid/view/WindowInsetsController;"),
                &[],
            )?
            .l()?;
        env.call_method(
            &controller,
            jni_str!("setSystemBarsBehavior"),
            jni_sig!("(I)V"),
            &[JValue::Int(SHOW_BARS_BY_SWIPE)],
        )?;
        let bars = inset_type(env, jni_str!("systemBars"))?;
        env.call_method(&controller, jni_str!("hide"), jni_sig!("(I)V"), &[JValue::Int(bars)])?;
        Ok(())
    });
}

pub fn keep_screen_on(on: bool) {
    let Some(app) = ANDROID_APP.get() else {
        return;
    };
    let flag = WindowManagerFlags::KEEP_SCREEN_ON;
    let none = WindowManagerFlags::empty();
    // The NDK itself hands this to the Java main thread.
    if on {
        app.set_window_flags(flag, none);
    } else {
        app.set_window_flags(none, flag);
    }
}

/// Null where the device has none of that name.
pub(super) fn system_service<'local>(
    env: &mut Env<'local>,
    activity: &JObject,
    name: &str,
) -> Result<JObject<'local>> {
    let name = env.new_string(name)?;
    let signature = jni_sig!("(Ljava/lang/String;)Ljava/lang/Object;");
    env.call_method(activity, jni_str!("getSystemService"), signature, &[JValue::Object(&name)])?
        .l()
}

pub fn vibrate(milliseconds: u32) {
    // `createOneShot` throws on zero.
    if milliseconds == 0 {
        return;
    }
    // Any thread may vibrate, but the call waits for another process, which a frame must not.
    post("vibrate", move |env, activity| {
        let vibrator = system_service(env, activity, "vibrator")?;
        if vibrator.is_null() {
            return Ok(());
        }
        let effect = env
            .call_static_method(
                jni_str!("android/os/VibrationEffect"),
                jni_str!("createOneShot"),
                jni_sig!("(JI)Landroid/os/VibrationEffect;"),
                &[JValue::Long(milliseconds.into()), JValue::Int(DEFAULT_AMPLITUDE)],
            )?
            .l()?;
        env.call_method(
            &vibrator,
            jni_str!("vibrate"),
            jni_sig!("(Landroid/os/VibrationEffect;)V"),
            &[JValue::Object(&effect)],
        )?;
        Ok(())
    });
}

/// Runs `work` with the activity on the Java main thread, soon, and logs a failure.
pub(super) fn post(
    purpose: &'static str,
    work: impl FnOnce(&mut Env, &JObject) -> Result<()> + Send + 'static,
) {
    let Some(app) = ANDROID_APP.get() else {
        return;
    };
    app.run_on_java_main_thread(Box::new(move || {
        if let Err(error) = with_activity(work) {
            warn!("Could not {purpose}: {error}");
        }
    }));
}

/// Runs `work` with the activity now, on this thread.
///
/// `attach_current_thread` frees the local references that `work` makes, and clears a Java
/// exception and returns it as an error.
#[allow(unsafe_code)]
pub(super) fn with_activity<T>(work: impl FnOnce(&mut Env, &JObject) -> Result<T>) -> Result<T> {
    let app = ANDROID_APP.get().ok_or(jni::errors::Error::NullPtr("the activity"))?;
    // SAFETY: this is the process's one Java VM, which lives as long as the process.
    let vm = unsafe { JavaVM::from_raw(app.vm_as_ptr().cast()) };
    vm.attach_current_thread(|env| {
        let raw: jni::sys::jobject = app.activity_as_ptr().cast();
        // SAFETY: `raw` is a global reference that `app` owns, and `app` is a static that is
        // never dropped. The cast only borrows the reference and does not delete it.
        let activity = unsafe { env.as_cast_raw::<Global<JObject>>(&raw)? };
        work(env, &activity)
    })
}

/// Gives `None` while the window is not on the screen.
fn read_insets(env: &mut Env, activity: &JObject) -> Result<Option<[f32; 4]>> {
    let window = window(env, activity)?;
    let view = decor_view(env, &window)?;
    let all = env
        .call_method(
            &view,
            jni_str!("getRootWindowInsets"),
            jni_sig!("()Landroid/view/WindowInsets;"),
            &[],
        )?
        .l()?;
    if all.is_null() {
        return Ok(None);
    }
    let types =
        inset_type(env, jni_str!("systemBars"))? | inset_type(env, jni_str!("displayCutout"))?;
    let insets = env
        .call_method(
            &all,
            jni_str!("getInsets"),
            jni_sig!("(I)Landroid/graphics/Insets;"),
            &[JValue::Int(types)],
        )?
        .l()?;
    let mut side = |name: &JNIStr| -> Result<f32> {
        Ok(env.get_field(&insets, name, jni_sig!("I"))?.i()? as f32)
    };
    Ok(Some([
        side(jni_str!("left"))?,
        side(jni_str!("top"))?,
        side(jni_str!("right"))?,
        side(jni_str!("bottom"))?,
    ]))
}

/// The mask that the method of `WindowInsets.Type` with this name returns.
fn inset_type(env: &mut Env, name: &JNIStr) -> Result<i32> {
    let class = jni_str!("android/view/WindowInsets$Type");
    env.call_static_method(class, name, jni_sig!("()I"), &[])?.i()
}

fn window<'local>(env: &mut Env<'local>, activity: &JObject) -> Result<JObject<'local>> {
    let signature = jni_sig!("()Landroid/view/Window;");
    env.call_method(activity, jni_str!("getWindow"), signature, &[])?.l()
}

fn decor_view<'local>(env: &mut Env<'local>, window: &JObject) -> Result<JObject<'local>> {
    let signature = jni_sig!("()Landroid/view/View;");
    env.call_method(window, jni_str!("getDecorView"), signature, &[])?.l()
}
