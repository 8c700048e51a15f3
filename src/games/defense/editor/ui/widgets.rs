//! The editor's two kinds of control: a small labelled key, and a number between − and +.

use bevy::prelude::*;

use super::{
    SMALL,
    desk::{Actions, Dialog},
};
use crate::{
    client::{
        touch::Touches,
        ui::{Button, Color32, Cut, Hud, Keypad, Keys, Press, Rect, Style, theme, vec2},
    },
    games::defense::{
        editor::sim::{Command, Edit, Figure},
        sim::Level,
    },
    t,
};

/// In seconds: until a held − or + repeats, and between two repeats.
const REPEAT: (f32, f32) = (0.4, 0.08);
const LONGEST_NUMBER: usize = 8;

/// A − or + that has a finger on it.
pub(super) struct Hold {
    name: String,
    /// In seconds, until its next step.
    wait: f32,
    has_repeated: bool,
}

/// Paints a button, and returns the room on its face with what happened to it.
pub(super) fn blank(hud: &mut Hud, name: &str, rect: Rect, button: Button) -> (Rect, Press) {
    let press = hud.button(&format!("editor.{name}"), rect, button);
    let sunk = if press.held { 3.0 } else { 0.0 };
    (rect.with_max_y(rect.bottom() - 4.0).translate(vec2(0.0, sunk)), press)
}

/// An icon above its label, which an ordinary button this low has no room for.
pub(super) struct Key<'a> {
    pub name: &'a str,
    pub icon: &'a str,
    pub color: Color32,
    /// One that is not still answers, so that the player is told why.
    pub is_ready: bool,
}

impl<'a> Key<'a> {
    /// Its label is the text `defense-editor-NAME`.
    pub fn new(name: &'a str, icon: &'a str) -> Self {
        Self { name, icon, color: theme::SLATE, is_ready: true }
    }

    pub fn tapped(self, hud: &mut Hud, rect: Rect) -> bool {
        let button = Button::icon("").color(self.color).enabled(self.is_ready);
        let (face, press) = blank(hud, self.name, rect, button);
        let ink = match self.is_ready {
            true => theme::ink_on(self.color),
            false => theme::shade(theme::MUTED, 0.25),
        };
        self.paint_face(hud, face, ink);
        press.tapped || press.refused
    }

    /// As one of a row of tabs, which lie flat until they are open.
    pub fn tapped_as_tab(self, hud: &mut Hud, rect: Rect, is_open: bool) -> bool {
        let press = hud.press(&format!("editor.{}", self.name), rect, Button::icon(""));
        if is_open || press.held {
            let color = if is_open { theme::SKY } else { theme::SLATE };
            hud.painter().rect_filled(rect, theme::ROUNDING, color);
        }
        let ink = if is_open { theme::PAPER } else { theme::MUTED };
        self.paint_face(hud, rect.shrink(2.0), ink);
        press.tapped
    }

    fn paint_face(&self, hud: &Hud, mut face: Rect, ink: Color32) {
        let label = t!(&format!("defense-editor-{}", self.name));
        hud.text_at(face.cut_bottom(20.0, -3.0).center(), &label, SMALL.color(ink));
        hud.text_at(face.center(), self.icon, Style::LABEL.size(20.0).color(ink));
    }
}

/// A tap on the number opens the keypad. A held − or + runs on, and is undone as one stroke.
pub(super) fn stepper(
    hud: &mut Hud,
    actions: &mut Actions,
    level: &Level,
    mut rect: Rect,
    figure: Figure,
) {
    let Some(value) = figure.value(level) else { return };
    let (word, group) = match figure {
        Figure::Gold => ("gold", None),
        Figure::Lives => ("lives", None),
        Figure::Health(_) => ("health", None),
        Figure::Count(_, group) => ("count", Some(group)),
        Figure::Gap(_, group) => ("gap", Some(group)),
        Figure::Wait(_, group) => ("wait", Some(group)),
    };
    let name = match group {
        Some(group) => format!("editor.group.{}.{word}", group + 1),
        None => format!("editor.{word}"),
    };
    hud.plate(rect);
    let ends = [
        ("less", "–", rect.cut_left(theme::TARGET, 0.0), false),
        ("more", "+", rect.cut_right(theme::TARGET, 0.0), true),
    ];
    for (end, sign, rect, is_up) in ends {
        let (name, next) = (format!("{name}.{end}"), figure.stepped(level, is_up));
        let button = Button::icon(sign).color(theme::shade(theme::SLATE, 0.25));
        let press = hud.button(&name, rect, button.enabled(next.is_some()));
        let edit = next.map(|next| Edit::Set(figure, next));
        if press.began {
            let name = name.clone();
            actions.desk.hold = Some(Hold { name, wait: REPEAT.0, has_repeated: false });
        }
        let command = match actions.desk.hold.as_mut().filter(|hold| hold.name == name) {
            Some(hold) if press.held && hold.wait <= 0.0 => {
                (hold.wait, hold.has_repeated) = (REPEAT.1, true);
                edit.map(Command::Extend)
            }
            Some(hold) if hold.has_repeated => None,
            _ => edit.filter(|_| press.tapped).map(Command::Do),
        };
        command.into_iter().for_each(|command| actions.send(command));
    }
    let written = figure.write(value);
    if hud.press(&name, rect, Button::icon("")).tapped {
        let title = t!(&format!("defense-editor-{word}-title"));
        let keys = if figure.is_time() { Keys::DigitsAndPoint } else { Keys::Digits };
        let keypad = Keypad::new(keys, title, written.clone(), LONGEST_NUMBER);
        actions.desk.dialog = Some(Dialog::Number(figure, keypad));
    }
    let label = t!(&format!("defense-editor-{word}"));
    hud.text_at(rect.cut_top(24.0, -4.0).center(), &label, Style::NOTE);
    let shown = t!(&format!("defense-editor-{word}-value"), value = written);
    hud.text(rect, &shown, Style::LABEL.size(18.0));
}

/// Counts down to the next step of a held − or +, and ends its stroke with its finger.
pub(super) fn let_go(time: Res<Time>, touches: Res<Touches>, mut actions: Actions) {
    let Some(mut hold) = actions.desk.hold.take() else { return };
    hold.wait -= time.delta_secs();
    if touches.is_held(&hold.name) {
        actions.desk.hold = Some(hold);
    } else if hold.has_repeated {
        actions.send(Command::Lift);
    }
}
