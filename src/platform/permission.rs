//! Android's permission for the camera.

use bevy::log::warn;
use jni::{JValue, jni_sig, jni_str, objects::JObject};

use super::{
    CameraGrant,
    android::{post, with_activity},
};

const CAMERA: &str = "android.permission.CAMERA";
/// `PackageManager.PERMISSION_GRANTED`
const GRANTED: i32 = 0;

pub fn camera_grant() -> Option<CameraGrant> {
    let grant = with_activity(|env, activity| {
        let name = env.new_string(CAMERA)?;
        let name = [JValue::Object(&name)];
        let has_focus =
            env.call_method(activity, jni_str!("hasWindowFocus"), jni_sig!("()Z"), &[])?.z()?;
        let method = jni_str!("checkSelfPermission");
        let state =
            env.call_method(activity, method, jni_sig!("(Ljava/lang/String;)I"), &name)?.i()?;
        let method = jni_str!("shouldShowRequestPermissionRationale");
        let may_ask_again =
            env.call_method(activity, method, jni_sig!("(Ljava/lang/String;)Z"), &name)?.z()?;
        Ok(CameraGrant { is_granted: state == GRANTED, may_ask_again, has_focus })
    });
    grant.inspect_err(|error| warn!("Could not read the camera's permission: {error}")).ok()
}

pub fn ask_for_camera() {
    post("ask for the camera", |env, activity| {
        let name = env.new_string(CAMERA)?;
        let names = env.new_object_array(1, jni_str!("java/lang/String"), &name)?;
        env.call_method(
            activity,
            jni_str!("requestPermissions"),
            jni_sig!("([Ljava/lang/String;I)V"),
            &[JValue::Object(&names), JValue::Int(0)],
        )?;
        Ok(())
    });
}

pub fn open_app_settings() {
    post("open the app's settings", |env, activity| {
        let signature = jni_sig!("()Ljava/lang/String;");
        let package = env.call_method(activity, jni_str!("getPackageName"), signature, &[])?.l()?;
        let scheme = env.new_string("package")?;
        let page = env
            .call_static_method(
                jni_str!("android/net/Uri"),
                jni_str!("fromParts"),
                jni_sig!(
                    "(Ljava/lang/String;Ljava/lang/String;Ljava/lang/String;)Landroid/net/Uri;"
                ),
                &[
                    JValue::Object(&scheme),
                    JValue::Object(&package),
                    JValue::Object(&JObject::null()),
                ],
            )?
            .l()?;
        let action = env.new_string("android.settings.APPLICATION_DETAILS_SETTINGS")?;
        let intent = env.new_object(
            jni_str!("android/content/Intent"),
            jni_sig!("(Ljava/lang/String;Landroid/net/Uri;)V"),
            &[JValue::Object(&action), JValue::Object(&page)],
        )?;
        env.call_method(
            activity,
            jni_str!("startActivity"),
            jni_sig!("(Landroid/content/Intent;)V"),
            &[JValue::Object(&intent)],
        )?;
        Ok(())
    });
}
