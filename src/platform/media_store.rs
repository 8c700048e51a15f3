//! Android's Downloads, through MediaStore. That needs no permission, and numbers a taken name.

use std::{io, path::PathBuf};

use jni::{Env, JValue, errors::Result, jni_sig, jni_str, objects::JObject};

pub fn save_download(name: &str, mime: &str, bytes: &[u8]) -> io::Result<PathBuf> {
    super::android::with_activity(|env, activity| {
        let signature = jni_sig!("()Landroid/content/ContentResolver;");
        let resolver =
            env.call_method(activity, jni_str!("getContentResolver"), signature, &[])?.l()?;
        let entry = insert(env, &resolver, name, mime)?;
        let written = write(env, &resolver, &entry, bytes);
        if written.is_err() {
            // No call into Java is allowed while an exception is pending.
            let thrown = env.exception_catch();
            env.call_method(
                &resolver,
                jni_str!("delete"),
                jni_sig!("(Landroid/net/Uri;Landroid/os/Bundle;)I"),
                &[JValue::Object(&entry), JValue::Object(&JObject::null())],
            )?;
            thrown?;
        }
        written
    })
    .map_err(io::Error::other)?;
    Ok(PathBuf::from("Downloads").join(name))
}

/// A new entry, hidden from other apps until it is whole.
fn insert<'local>(
    env: &mut Env<'local>,
    resolver: &JObject,
    name: &str,
    mime: &str,
) -> Result<JObject<'local>> {
    let class = jni_str!("android/provider/MediaStore$Downloads");
    let downloads = env
        .get_static_field(class, jni_str!("EXTERNAL_CONTENT_URI"), jni_sig!("Landroid/net/Uri;"))?
        .l()?;
    let values = values(env, &[("_display_name", name), ("mime_type", mime), ("is_pending", "1")])?;
    let entry = env
        .call_method(
            resolver,
            jni_str!("insert"),
            jni_sig!("(Landroid/net/Uri;Landroid/content/ContentValues;)Landroid/net/Uri;"),
            &[JValue::Object(&downloads), JValue::Object(&values)],
        )?
        .l()?;
    if entry.is_null() { Err(jni::errors::Error::NullPtr("the new download")) } else { Ok(entry) }
}

fn write(env: &mut Env, resolver: &JObject, entry: &JObject, bytes: &[u8]) -> Result<()> {
    let array = env.byte_array_from_slice(bytes)?;
    let stream = env
        .call_method(
            resolver,
            jni_str!("openOutputStream"),
            jni_sig!("(Landroid/net/Uri;)Ljava/io/OutputStream;"),
            &[JValue::Object(entry)],
        )?
        .l()?;
    let written =
        env.call_method(&stream, jni_str!("write"), jni_sig!("([B)V"), &[JValue::Object(&array)]);
    let thrown = env.exception_catch();
    env.call_method(&stream, jni_str!("close"), jni_sig!("()V"), &[])?;
    thrown.and(written)?;
    let values = values(env, &[("is_pending", "0")])?;
    env.call_method(
        resolver,
        jni_str!("update"),
        jni_sig!("(Landroid/net/Uri;Landroid/content/ContentValues;Landroid/os/Bundle;)I"),
        &[JValue::Object(entry), JValue::Object(&values), JValue::Object(&JObject::null())],
    )?;
    Ok(())
}

/// `ContentValues`, which reads a number from its text where it wants one.
fn values<'local>(env: &mut Env<'local>, pairs: &[(&str, &str)]) -> Result<JObject<'local>> {
    let values = env.new_object(jni_str!("android/content/ContentValues"), jni_sig!("()V"), &[])?;
    for (key, value) in pairs {
        let (key, value) = (env.new_string(key)?, env.new_string(value)?);
        env.call_method(
            &values,
            jni_str!("put"),
            jni_sig!("(Ljava/lang/String;Ljava/lang/String;)V"),
            &[JValue::Object(&key), JValue::Object(&value)],
        )?;
    }
    Ok(values)
}
