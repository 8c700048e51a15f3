//! Makes up what fingers, keys and the system do, as steps of a script.

use std::collections::BTreeMap;

use bevy::prelude::*;
use fivefold::{base::chance::Chance, client::touch::Control};

use super::{stage::Stage, tally::family};

const FINGERS: i32 = 5;
const KEYS: &str = "A B C D E F H I J K L M N O P Q R S T U V W X Y Z W A S D 0 1 2 3 4 5 6 7 8 9 \
    F1 F2 F3 F4 F5 F6 F7 F8 Space Space Enter Enter Tab Backspace Delete ShiftLeft ControlLeft \
    ArrowLeft ArrowRight ArrowUp ArrowDown MouseLeft MouseLeft MouseRight MouseMiddle";
const TEXTS: [&str; 8] =
    ["a", "7", "-1", "0.5", "99999999999999999999", "é字🙂", "{ $x }", "../\"\\"];
const SIZES: [[i32; 2]; 6] =
    [[640, 360], [640, 360], [800, 360], [1280, 576], [1024, 768], [2560, 1600]];
const CAMERA_FAULTS: [&str; 7] =
    ["asking", "refused", "refused-for-good", "missing", "in-use", "blocked", "broken"];

pub struct Hands {
    pub chance: Chance,
    /// How many events in a hundred come from the keyboard and the mouse.
    pub desk_share: i32,
    /// The step that shows the camera a board.
    pub camera: Option<String>,
    fingers: BTreeMap<i32, Vec2>,
    keys: Vec<&'static str>,
}

impl Hands {
    pub fn new(chance: Chance, camera: Option<String>) -> Self {
        Self { chance, desk_share: 0, camera, fingers: default(), keys: default() }
    }

    /// `appeal` weighs the controls against each other.
    pub fn event(&mut self, stage: &mut Stage, appeal: impl Fn(&str) -> f32) -> String {
        if self.chance.between(1, 1000) <= 15 {
            self.of_system(stage)
        } else if self.chance.percent(self.desk_share) {
            self.of_desk(stage, appeal)
        } else {
            self.of_fingers(stage, appeal)
        }
    }

    pub fn let_go(&mut self) -> Vec<String> {
        let fingers =
            std::mem::take(&mut self.fingers).into_keys().map(|id| format!("cancel {id}"));
        fingers.chain(self.keys.drain(..).map(|key| format!("release {key}"))).collect()
    }

    fn of_fingers(&mut self, stage: &mut Stage, appeal: impl Fn(&str) -> f32) -> String {
        let roll = self.chance.between(1, 100);
        if roll <= 30 {
            let at = self.place(stage, appeal);
            return format!("tap {} {}", at.x, at.y);
        }
        let down: Vec<i32> = self.fingers.keys().copied().collect();
        match self.chance.pick(&down) {
            Some(&id) if roll > 78 => {
                self.fingers.remove(&id);
                format!("{} {id}", if roll > 96 { "cancel" } else { "up" })
            }
            Some(&id) if roll > 42 => {
                let reach = stage.window().y * self.one_of(&[0.01, 0.1, 0.2, 0.6]);
                let at = (self.fingers[&id] + reach * (2.0 * self.share() - 1.0)).round();
                self.fingers.insert(id, at);
                format!("move {id} {} {}", at.x, at.y)
            }
            // It may be down already: a system can lose a lift.
            _ => {
                let (id, at) = (self.chance.between(1, FINGERS), self.place(stage, appeal));
                self.fingers.insert(id, at);
                format!("down {id} {} {}", at.x, at.y)
            }
        }
    }

    fn of_desk(&mut self, stage: &mut Stage, appeal: impl Fn(&str) -> f32) -> String {
        // In the menu H hosts a game, which would follow the wall clock.
        let keys = KEYS.split(' ').filter(|key| *key != "H" || stage.game().is_some());
        let key = self.one_of(&keys.collect::<Vec<_>>());
        match self.chance.between(1, 100) {
            ..=30 => format!("key {key}"),
            31..=50 if self.keys.len() >= 3 => format!("release {}", self.keys.remove(0)),
            31..=50 => {
                self.keys.push(key);
                format!("press {key}")
            }
            roll @ 51..=82 => {
                let at = self.place(stage, appeal);
                format!("{} {} {}", if roll > 70 { "mouse" } else { "click" }, at.x, at.y)
            }
            83..=90 => {
                let by = (self.share() * 600.0 - 300.0).round();
                format!("look {} {}", by.x, by.y)
            }
            91..=95 => format!("wheel {}", self.one_of(&[-40.0, -1.0, -0.1, 1.0, 3.0, 40.0])),
            _ => format!("type {}", self.one_of(&TEXTS)),
        }
    }

    fn of_system(&mut self, stage: &Stage) -> String {
        match self.chance.between(1, 100) {
            ..=20 => "back".to_owned(),
            21..=25 => "key Escape".to_owned(),
            26..=33 => "blur".to_owned(),
            34..=45 => "focus".to_owned(),
            46..=55 => "suspend".to_owned(),
            roll @ 56..=75 => {
                let [width, height] = match roll {
                    56 => [200, 200],
                    57 => self.one_of(&[[200, 2000], [4000, 200], [360, 640]]),
                    58..=62 => [self.chance.between(200, 2600), self.chance.between(200, 1600)],
                    _ => self.one_of(&SIZES),
                };
                format!("resize {width}x{height}")
            }
            76..=83 => {
                let window = stage.window().min(Vec2::new(1280.0, 720.0));
                let most = window * self.one_of(&[0.0, 0.04, 0.08]);
                let [near, far] = [(); 2].map(|()| (most * self.share()).round());
                format!("insets {} {} {} {}", near.x, near.y, far.x, far.y)
            }
            84..=90 => format!("tilt {}", self.chance.between(-180, 180)),
            roll => match &self.camera {
                Some(camera) if roll > 93 => camera.clone(),
                _ => format!("camera-fault {}", self.one_of(&CAMERA_FAULTS)),
            },
        }
    }

    /// A pixel of some control, or any pixel: more often that where a world lies open.
    fn place(&mut self, stage: &mut Stage, appeal: impl Fn(&str) -> f32) -> Vec2 {
        let is_anywhere = self.chance.percent(if stage.game().is_some() { 55 } else { 15 });
        // The less a control has been tapped, the likelier it is to be next.
        let weight = |it: &Control| appeal(&it.name) / (3.0 + stage.tally.taps_on(&it.name) as f32);
        let targets = stage.targets();
        let mut left = self.chance.real(0.0..targets.iter().map(|it| weight(it)).sum());
        let chosen = targets.into_iter().filter(|_| !is_anywhere).find(|control| {
            left -= weight(control);
            left < 0.0
        });
        let Some(Control { name, rect, .. }) = chosen.cloned() else {
            return (stage.window() * (1.04 * self.share() - 0.02)).round();
        };
        *stage.tally.tapped.entry(family(&name)).or_default() += 1;
        let (least, most) = (stage.pixel(rect.min), stage.pixel(rect.max));
        (least + (most - least) * self.share()).round()
    }

    fn share(&mut self) -> Vec2 {
        Vec2::new(self.chance.real(0.0..1.0), self.chance.real(0.0..1.0))
    }

    pub fn one_of<T: Copy>(&mut self, choices: &[T]) -> T {
        *self.chance.pick(choices).unwrap()
    }
}
