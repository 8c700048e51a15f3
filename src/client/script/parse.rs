//! Reads a script: one step a line.

use std::time::Duration;

use bevy::prelude::*;

use super::{Input, Script, Step, Target, frames};
use crate::{
    base::{camera::CameraChoice, fault::Fault, source::Source},
    t,
};

/// The finger that `tap` uses, clear of any that a script numbers itself.
const TAP_FINGER: u64 = 1 << 32;

const USAGE: &[&str] = &[
    "wait SECONDS",
    "expect CONTROL [SECONDS]",
    "absent CONTROL [SECONDS]",
    "screenshot FILE",
    "scene FILE",
    "report",
    "crash",
    "tap TARGET",
    "down FINGER TARGET",
    "move FINGER TARGET",
    "up FINGER",
    "cancel FINGER",
    "click TARGET",
    "mouse TARGET",
    "key KEY",
    "press KEY",
    "release KEY",
    "type TEXT",
    "look DX DY",
    "wheel NOTCHES",
    "tilt DEGREES",
    "back",
    "blur",
    "focus",
    "suspend",
    "resume",
    "resize WxH",
    "insets LEFT TOP RIGHT BOTTOM",
    "frame SECONDS [| INPUT]...",
    "seed NUMBER",
    "bot on|off",
    "camera SOURCE",
    "camera-fault asking|refused|refused-for-good|missing|in-use|blocked|broken",
];

impl Script {
    pub fn parse(source: &Source) -> Result<Self, Fault> {
        let mut script = Self { file: source.name().to_owned(), ..default() };
        for (index, line) in source.text()?.lines().enumerate() {
            let line = format!(" {}", line.replace('\t', " "));
            let line = line.split(" #").next().unwrap_or_default().trim();
            if line.is_empty() {
                continue;
            }
            let (verb, rest) = line.split_once(' ').unwrap_or((line, ""));
            let steps = steps(verb, rest.trim()).ok_or_else(|| {
                Fault::new(source.name(), complaint(verb, rest.trim())).at_line(index + 1)
            })?;
            script.steps.extend(steps.into_iter().map(|step| (Some(index + 1), step)));
        }
        Ok(script)
    }
}

fn complaint(verb: &str, rest: &str) -> String {
    match USAGE.iter().find(|usage| usage.split(' ').next() == Some(verb)) {
        Some(usage) if usage.ends_with("KEY") && !rest.is_empty() => {
            t!("script-unknown-key", key = rest)
        }
        Some(usage) => t!("script-arguments", usage = *usage),
        None => t!("script-unknown-step", step = verb),
    }
}

fn steps(verb: &str, rest: &str) -> Option<Vec<Step>> {
    let words: Vec<&str> = rest.split_whitespace().collect();
    let step = match (verb, words.as_slice()) {
        ("wait", [seconds]) => Step::Wait(frames(parse_seconds(seconds)?)),
        ("expect" | "absent", [name, seconds @ ..]) if seconds.len() <= 1 => {
            let seconds = seconds.first().map_or(Some(0.0), |seconds| parse_seconds(seconds))?;
            Step::Expect {
                name: (*name).to_owned(),
                is_wanted: verb == "expect",
                frames: frames(seconds),
            }
        }
        ("screenshot" | "scene", [_, ..]) => {
            Step::Picture { path: rest.into(), is_bare: verb == "scene" }
        }
        ("camera", [_, ..]) => Step::Input(Input::Camera(rest.into())),
        ("report", []) => Step::Report,
        ("crash", []) => Step::Crash,
        ("frame", _) => frame(rest)?,
        ("seed", [seed]) => Step::Seed(seed.parse().ok()?),
        ("type", [_, ..]) => return Some(rest.chars().map(Input::Sign).map(Step::Input).collect()),
        _ => return Some(inputs(verb, &words)?.into_iter().map(Step::Input).collect()),
    };
    Some(vec![step])
}

fn frame(rest: &str) -> Option<Step> {
    let mut parts = rest.split('|').map(str::trim);
    let length = Duration::from_secs_f32(parse_seconds(parts.next()?)?);
    let mut inputs = Vec::new();
    for part in parts {
        let (verb, rest) = part.split_once(' ').unwrap_or((part, ""));
        for step in steps(verb, rest.trim())? {
            let Step::Input(input) = step else { return None };
            inputs.push(input);
        }
    }
    Some(Step::Frame(length, inputs))
}

fn inputs(verb: &str, words: &[&str]) -> Option<Vec<Input>> {
    let finger = |word: &str| word.parse::<u32>().ok().map(u64::from);
    Some(match (verb, words) {
        ("tap", place) => vec![
            Input::FingerDown(TAP_FINGER, target(place)?),
            Input::FingerUp { finger: TAP_FINGER, is_cancelled: false },
        ],
        ("down", [id, place @ ..]) => vec![Input::FingerDown(finger(id)?, target(place)?)],
        ("move", [id, place @ ..]) => vec![Input::FingerMove(finger(id)?, target(place)?)],
        ("up" | "cancel", [id]) => {
            vec![Input::FingerUp { finger: finger(id)?, is_cancelled: verb == "cancel" }]
        }
        ("mouse", place) => vec![Input::MouseMove(target(place)?)],
        ("click", place) => vec![
            Input::MouseMove(target(place)?),
            key("MouseLeft", true)?,
            key("MouseLeft", false)?,
        ],
        ("key", [name]) => vec![key(name, true)?, key(name, false)?],
        ("press" | "release", [name]) => vec![key(name, verb == "press")?],
        ("look", [x, y]) => vec![Input::Look(Vec2::new(number(x)?, number(y)?))],
        ("wheel", [notches]) => vec![Input::Wheel(number(notches)?)],
        ("tilt", [degrees]) => vec![Input::Tilt(number(degrees)?)],
        ("camera-fault", [name]) => vec![Input::PretendedCamera(CameraChoice::pretended(name)?)],
        ("bot", [state @ ("on" | "off")]) => vec![Input::Bot(*state == "on")],
        ("back", []) => vec![Input::Back],
        ("blur" | "focus", []) => vec![Input::Focus(verb == "focus")],
        ("suspend" | "resume", []) => vec![Input::Suspend(verb == "suspend")],
        ("resize", [size]) => vec![Input::Resize(parse_size(size)?)],
        ("insets", [left, top, right, bottom]) => {
            vec![Input::Insets([number(left)?, number(top)?, number(right)?, number(bottom)?])]
        }
        _ => return None,
    })
}

fn target(words: &[&str]) -> Option<Target> {
    let numbers =
        |words: &[&str]| words.iter().map(|word| number(word)).collect::<Option<Vec<f32>>>();
    match numbers(words).as_deref() {
        Some(&[x, y]) => Some(Target::Pixel(Vec2::new(x, y))),
        Some(&[x, y, z]) => Some(Target::World(Vec3::new(x, y, z))),
        Some(_) => None,
        None => match *numbers(&words[1..])?.as_slice() {
            [] => Some(Target::Control(words[0].to_owned(), Vec2::ZERO)),
            [x, y] => Some(Target::Control(words[0].to_owned(), Vec2::new(x, y))),
            _ => None,
        },
    }
}

fn key(name: &str, is_down: bool) -> Option<Input> {
    if let Some(button) = name.strip_prefix("Mouse") {
        return Some(Input::MouseButton(ron::from_str(button).ok()?, is_down));
    }
    let names = [name.to_owned(), format!("Key{}", name.to_uppercase()), format!("Digit{name}")];
    Some(Input::Key(names.iter().find_map(|name| ron::from_str(name).ok())?, is_down))
}

fn number(word: &str) -> Option<f32> {
    word.parse().ok().filter(|number: &f32| number.abs() <= 1e6)
}

/// At most a day.
pub fn parse_seconds(word: &str) -> Option<f32> {
    number(word).filter(|seconds| (0.0..=86_400.0).contains(seconds))
}

/// Such as `1280x576`.
pub fn parse_size(word: &str) -> Option<UVec2> {
    let side = |text: &str| text.parse().ok().filter(|side| (200..=8192).contains(side));
    let (width, height) = word.split_once(['x', 'X'])?;
    Some(UVec2::new(side(width)?, side(height)?))
}
