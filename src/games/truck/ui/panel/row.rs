//! A row of a side panel: a picture, a name with its price, and a line of figures.

use bevy::prelude::*;

use crate::{
    client::ui::{Button, Color32, Cut, Hud, Rect, Style, icons, number_keys, theme, vec2},
    games::truck::sim::money_text,
};

pub(super) const HEIGHT: f32 = theme::TARGET;
const GAP: f32 = 2.0;
const KEYS: [KeyCode; 5] = number_keys();

pub(super) enum Picture {
    Icon(&'static str),
    Model(String),
}

pub(super) struct Row {
    pub control: String,
    pub picture: Picture,
    pub title: String,
    /// Stands between the title and the coins.
    pub badge: Option<(String, Color32)>,
    pub coins: Option<u32>,
    /// At the left and at the right of the second line.
    pub notes: [String; 2],
    /// Otherwise it is grey, and a tap only brings the reason.
    pub is_open: bool,
}

pub(super) fn height(rows: usize) -> f32 {
    rows as f32 * (HEIGHT + GAP) - GAP
}

/// Returns the index of the row that was tapped, or whose number was typed.
pub(super) fn paint_list(hud: &mut Hud, name: &str, room: Rect, rows: &[Row]) -> Option<usize> {
    let mut tapped = None;
    hud.list(name, room, height(rows.len()), |hud, mut content| {
        for (index, row) in rows.iter().enumerate() {
            if row.paint(hud, content.cut_top(HEIGHT, GAP), index) {
                tapped = Some(index);
            }
        }
    });
    tapped
}

impl Row {
    pub fn paint(&self, hud: &mut Hud, rect: Rect, index: usize) -> bool {
        let button = Button::icon("").color(theme::shade(theme::SLATE, 0.1)).enabled(self.is_open);
        let press =
            hud.button(&self.control, rect, KEYS.get(index).map_or(button, |&key| button.key(key)));
        let sunk = vec2(0.0, if press.held { 3.0 } else { 0.0 });
        let mut room = rect.with_max_y(rect.bottom() - 4.0).translate(sunk).shrink2(vec2(6.0, 2.0));
        let dim = |color: Color32| if self.is_open { color } else { theme::shade(color, 0.3) };
        let picture = room.cut_left(room.height(), 5.0);
        match &self.picture {
            Picture::Model(model) => hud.portrait(picture.expand(2.0), model, dim(Color32::WHITE)),
            Picture::Icon(icon) => {
                let style = Style::LABEL.size(28.0).color(dim(theme::PAPER));
                hud.text_at(picture.center(), icon, style);
            }
        }
        if !hud.is_touch() {
            let number = (index + 1).to_string();
            hud.text_at(picture.left_top() + vec2(3.0, 7.0), &number, Style::NOTE.outlined());
        }
        let mut first = room.cut_top(room.height() / 2.0 + 1.0, 0.0);
        if let Some(coins) = self.coins {
            let price = format!("{} {}", icons::COINS, money_text(coins));
            cut_words(hud, &mut first, &price, Style::LABEL.color(dim(theme::AMBER)));
        }
        if let Some((badge, color)) = &self.badge {
            cut_words(hud, &mut first, badge, Style::NOTE.color(dim(theme::lighten(*color, 0.35))));
        }
        hud.text(first, &self.title, Style::LABEL.color(dim(theme::PAPER)).left());
        cut_words(hud, &mut room, &self.notes[1], Style::NOTE);
        let color = if self.is_open { theme::PAPER } else { theme::lighten(theme::AMBER, 0.4) };
        hud.text(room, &self.notes[0], Style::NOTE.color(color).left());
        press.tapped || press.refused
    }
}

/// Writes at the right end of a line, and leaves the rest of it.
fn cut_words(hud: &Hud, line: &mut Rect, words: &str, style: Style) {
    let rect = line.cut_right(hud.measure(words, style, f32::INFINITY).x, 5.0);
    hud.text_at(rect.right_center(), words, style.right());
}
