//! An on-screen keyboard for a name, a number or an address, since Android's own cannot be relied on.
//! It also takes what a real keyboard types.

use bevy::{
    input::keyboard::{Key, KeyboardInput},
    prelude::*,
};
use bevy_egui::egui::{self, Rect, vec2};

use super::{Button, Canvas, Cut, Hud, Style, icons, theme};
use crate::t;

/// Tighter than the theme's gap, so that ten keys by six fit the smallest screen.
const GAP: f32 = 4.0;
const DIGITS: [&str; 2] = ["12345", "67890"];
const LETTERS: [&str; 4] = ["1234567890", "qwertyuiop", "asdfghjkl'", "zxcvbnm-!"];
const ADDRESS: [&str; 4] = ["1234567890", "qwertyuiop", "asdfghjkl:", "zxcvbnm-_/"];
const CODE: [&str; 4] = ["1234567890", "qwertyuiop", "asdfghjkl", "zxcvbnm"];
const SECURE: &str = "wss://";
const WIDEST_KEY: f32 = 62.0;

/// What a real keyboard did to a text.
#[derive(Clone, Copy)]
pub(super) enum Typed {
    Sign(char),
    Erase,
    Enter,
}

pub(super) fn listen(
    mut events: MessageReader<KeyboardInput>,
    keys: Res<ButtonInput<KeyCode>>,
    mut canvas: ResMut<Canvas>,
) {
    // Some systems report AltGr as Ctrl and Alt.
    let is_shortcut = keys.any_pressed([KeyCode::ControlLeft, KeyCode::ControlRight])
        && !keys.any_pressed([KeyCode::AltLeft, KeyCode::AltRight]);
    canvas.typed.clear();
    for event in events.read().filter(|event| event.state.is_pressed() && !is_shortcut) {
        match (&event.logical_key, event.key_code) {
            (Key::Backspace, _) | (_, KeyCode::Backspace) => canvas.typed.push(Typed::Erase),
            (Key::Enter, _) | (_, KeyCode::Enter) if !event.repeat => {
                canvas.typed.push(Typed::Enter)
            }
            _ => {
                let signs = event.text.iter().flat_map(|text| text.chars());
                canvas.typed.extend(signs.filter(|sign| !sign.is_control()).map(Typed::Sign));
            }
        }
    }
}

/// The caller keeps it while it is open, and closes it on Back.
#[derive(Clone, Debug)]
pub struct Keypad {
    title: String,
    text: String,
    longest: usize,
    keys: Keys,
    /// The text is still the one offered, which the first key replaces.
    is_selected: bool,
    /// The shift key has turned the next letter's case around.
    is_shifted: bool,
    complaint: Option<String>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Keys {
    Words,
    Digits,
    DigitsAndPoint,
    /// Small letters, digits and the signs of a URL.
    Address,
    /// Capitals and digits.
    Code,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Entry {
    Done(String),
    Cancelled,
}

impl Keypad {
    /// `longest` counts characters.
    pub fn new(keys: Keys, title: String, text: String, longest: usize) -> Self {
        Self { title, text, longest, keys, is_selected: true, is_shifted: false, complaint: None }
    }

    /// The next key changes the end of the text instead of replacing all of it.
    pub fn continue_text(&mut self) {
        self.is_selected = false;
    }

    /// Says why the text will not do, until it is changed.
    pub fn complain(&mut self, reason: String) {
        let is_number = matches!(self.keys, Keys::Digits | Keys::DigitsAndPoint);
        (self.complaint, self.is_selected) = (Some(reason), is_number);
    }

    fn take(&mut self, typed: Typed) -> Option<Entry> {
        let sign = match typed {
            Typed::Enter => return Some(Entry::Done(self.text.clone())),
            Typed::Erase => None,
            Typed::Sign(sign) => Some(sign),
        };
        if std::mem::take(&mut self.is_selected) {
            self.text.clear();
        }
        (self.complaint, self.is_shifted) = (None, false);
        match sign {
            None => drop(self.text.pop()),
            Some(sign) if self.text.chars().count() < self.longest => self.text.push(sign),
            Some(_) => self.complaint = Some(t!("keypad-full", most = self.longest)),
        }
        None
    }

    fn is_capital(&self) -> bool {
        let begins_word = self.is_selected || self.text.is_empty() || self.text.ends_with(' ');
        match self.keys {
            Keys::Words => begins_word != self.is_shifted,
            keys => keys == Keys::Code,
        }
    }
}

impl Hud<'_> {
    /// Paints it over all that came before. While it shows, no key works a game's buttons.
    pub fn keypad(&mut self, keypad: &mut Keypad) -> Option<Entry> {
        let rows: &[&str] = match keypad.keys {
            Keys::Words => &LETTERS,
            Keys::Digits | Keys::DigitsAndPoint => &DIGITS,
            Keys::Address => &ADDRESS,
            Keys::Code => &CODE,
        };
        let mut room = self.keypad_panel(rows[0].len().max(7), rows.len() + 2);
        let mut typed = Vec::new();
        if !self.canvas.is_held {
            // The key that opened it is not meant for it.
            if self.canvas.recall(Canvas::TYPING).is_some() {
                typed.clone_from(&self.canvas.typed);
            }
            self.canvas.remember(Canvas::TYPING, 1.0);
        }
        let mut key = |hud: &mut Self, name: &str, rect: Rect, button: Button, does: Typed| {
            typed
                .extend(hud.button(&format!("keypad.{name}"), rect, button).tapped.then_some(does));
        };

        let mut top = room.cut_top(theme::TARGET, GAP);
        key(self, "erase", top.cut_right(72.0, GAP), Button::icon(icons::BACKSPACE), Typed::Erase);
        self.keypad_field(top, keypad);
        let width = (room.width() + GAP) / rows[0].len() as f32 - GAP;
        for signs in rows {
            let mut row = room.cut_top(theme::TARGET, GAP);
            let spare = (rows[0].len() - signs.len()) as f32;
            if keypad.keys != Keys::Words {
                row.cut_left(spare * (width + GAP) / 2.0, 0.0);
            } else if spare > 0.0 {
                let shift = Button::icon(icons::ARROW_FAT_UP).selected(keypad.is_capital());
                let rect = row.cut_left(width, GAP);
                keypad.is_shifted ^= self.button("keypad.shift", rect, shift).tapped;
            }
            for sign in signs.chars() {
                let shown = if keypad.is_capital() { sign.to_ascii_uppercase() } else { sign };
                let (name, label) = (sign.to_string(), shown.to_string());
                let rect = row.cut_left(width, GAP);
                key(self, &name, rect, Button::new("", &label), Typed::Sign(shown));
            }
        }
        let (cancel, done) = (t!("dialog-cancel"), t!("dialog-ok"));
        let done = Button::new(icons::CHECK_CIRCLE, &done).color(theme::GREEN);
        key(self, "done", room.cut_right(120.0, GAP), done, Typed::Enter);
        let cancel = Button::new(icons::X_CIRCLE, &cancel);
        let is_cancelled = self.button("keypad.cancel", room.cut_left(120.0, GAP), cancel).tapped;
        match keypad.keys {
            Keys::Digits | Keys::Code => {}
            Keys::Address => {
                let scheme = room.cut_left(room.width() - 3.0 * (width + GAP), GAP);
                for (name, sign) in [("[", '['), ("]", ']'), ("point", '.')] {
                    let (rect, label) = (room.cut_left(width, GAP), sign.to_string());
                    key(self, name, rect, Button::new("", &label), Typed::Sign(sign));
                }
                if self.button("keypad.secure", scheme, Button::new("", SECURE)).tapped {
                    typed.extend(SECURE.chars().map(Typed::Sign));
                }
            }
            Keys::DigitsAndPoint => {
                key(self, "point", room, Button::new("", "."), Typed::Sign('.'))
            }
            Keys::Words => {
                key(self, "space", room, Button::new("", &t!("keypad-space")), Typed::Sign(' '))
            }
        }
        let entry = typed.into_iter().find_map(|typed| keypad.take(typed));
        if is_cancelled { Some(Entry::Cancelled) } else { entry }
    }

    /// Returns the room inside it. It stays clear of the shell's pause button.
    fn keypad_panel(&mut self, columns: usize, rows: usize) -> Rect {
        let dimming = self.appear("keypad");
        self.veil("veil", dimming);
        let safe = self.layout.safe;
        let aside = self.layout.pause_button().width() + GAP;
        let width = (columns as f32 * WIDEST_KEY).min(safe.width() - aside);
        let size = vec2(width, rows as f32 * (theme::TARGET + GAP) + 8.0);
        let rect = safe.centred(size);
        let rect = rect.translate(vec2((safe.left() + aside - rect.left()).max(0.0), 0.0));
        self.panel("keypad", rect);
        rect.shrink(6.0)
    }

    fn keypad_field(&mut self, rect: Rect, keypad: &mut Keypad) {
        self.plate(rect);
        // A tap keeps the text on offer, to go on from its end.
        keypad.is_selected &= !self.press("keypad.text", rect, Button::icon("")).tapped;
        let mut room = rect.shrink2(vec2(10.0, 3.0));
        let (caption, color) = match &keypad.complaint {
            Some(complaint) => (complaint, theme::AMBER),
            None => (&keypad.title, theme::MUTED),
        };
        self.text(room.cut_top(17.0, 0.0), caption, Style::NOTE.color(color).left());
        let style = Style::LABEL.size(20.0).left();
        let width = self.measure(&keypad.text, style, f32::INFINITY).x.min(room.width());
        let written = room.with_max_x(room.left() + width);
        if keypad.is_selected && !keypad.text.is_empty() {
            let mark = theme::shade(theme::SKY, 0.35);
            self.painter().rect_filled(written.expand2(vec2(3.0, 0.0)), 4.0, mark);
        } else {
            let caret = egui::Stroke::new(2.0, theme::AMBER.gamma_multiply(self.pulse()));
            self.painter().vline(written.right() + 1.0, written.shrink(2.0).y_range(), caret);
        }
        self.text(room, &keypad.text, style);
    }
}
