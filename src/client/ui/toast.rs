//! A short message that shows for a moment above everything, and takes no touch.

use bevy::prelude::*;
use bevy_egui::egui::{Align2, Color32, Rect, Stroke, StrokeKind, vec2};

use super::{Cut, Hud, Style, icons, theme};
use crate::client::{Phase, touch::Touches};

const WIDEST: f32 = 380.0;
const FADE_SECONDS: f32 = 0.2;

pub(super) fn plugin(app: &mut App) {
    app.add_message::<Toast>()
        .add_message::<Mended>()
        .add_systems(Update, show.after(Phase::Shell));
}

/// A new one replaces the one on screen.
#[derive(Message, Clone, Debug)]
pub struct Toast {
    text: String,
    icon: &'static str,
    color: Color32,
    buzzes: bool,
}

impl Toast {
    pub fn news(text: String) -> Self {
        Self { text, icon: icons::CHECK_CIRCLE, color: theme::GREEN, buzzes: false }
    }

    /// Says why an action did not happen, and sounds so.
    pub fn refusal(text: String) -> Self {
        Self { buzzes: true, ..Self::warning(text) }
    }

    /// For trouble that has a sound of its own.
    pub fn warning(text: String) -> Self {
        Self { text, icon: icons::WARNING_CIRCLE, color: theme::AMBER, buzzes: false }
    }

    pub fn is_shown(touches: &Touches) -> bool {
        touches.is_shown("toast")
    }

    fn is_refusal(&self) -> bool {
        self.icon == icons::WARNING_CIRCLE
    }
}

/// The player has since done it right, so a refusal on screen fades.
#[derive(Message)]
pub struct Mended;

/// A game with a line for messages owns this. Toasts then hang from the middle of its top edge.
#[derive(Resource)]
pub struct ToastLine(pub Rect);

fn show(
    (mut toasts, mut mended): (MessageReader<Toast>, MessageReader<Mended>),
    mut shown: Local<Option<(Toast, f32)>>,
    line: Option<Res<ToastLine>>,
    mut hud: Hud,
) {
    let is_mended = mended.read().count() > 0;
    // It would lie on the keys, or on what is typed.
    let is_in_the_way = hud.canvas.has_keypad_opened();
    let is_spent = |toast: &Toast| is_in_the_way || is_mended && toast.is_refusal();
    if let Some((_, seconds_left)) = shown.as_mut().filter(|it| is_spent(&it.0)) {
        *seconds_left = seconds_left.min(FADE_SECONDS);
    }
    if let Some(toast) = toasts.read().last() {
        let reading_time = 1.6 + toast.text.chars().count() as f32 * 0.045;
        // One that is sent in every frame sounds once.
        let is_fresh = |(last, seconds_left): &(Toast, f32)| {
            last.text == toast.text && *seconds_left > reading_time - FADE_SECONDS
        };
        if toast.buzzes && !shown.as_ref().is_some_and(is_fresh) {
            hud.canvas.sounds.push("refuse");
        }
        *shown = Some((toast.clone(), reading_time));
    }
    shown.take_if(|(_, seconds_left)| *seconds_left <= 0.0);
    let Some((toast, seconds_left)) = shown.as_mut() else { return };
    *seconds_left -= hud.frame_seconds();
    let presence = hud.appear("toast").min(*seconds_left / FADE_SECONDS).max(0.0);
    let (rect, style) = match line {
        Some(line) => {
            let style = Style::LABEL.size(theme::SMALLEST_TEXT);
            let size = hud.measure(&toast.text, style, line.0.width() - 54.0) + vec2(54.0, 10.0);
            (Align2::CENTER_TOP.align_size_within_rect(size, line.0), style)
        }
        None => {
            let size = hud.measure(&toast.text, Style::LABEL, WIDEST) + vec2(54.0, 18.0);
            let inward = vec2(0.0, 72.0 + 16.0 * presence);
            (hud.layout.anchor(Align2::CENTER_BOTTOM, inward, size), Style::LABEL)
        }
    };
    hud.faded(presence, |hud| paint(hud, rect, toast, style));
    hud.announce("toast");
}

fn paint(hud: &Hud, mut rect: Rect, toast: &Toast, style: Style) {
    hud.painter().rect(
        rect,
        theme::ROUNDING,
        theme::INK,
        Stroke::new(2.0, toast.color),
        StrokeKind::Inside,
    );
    hud.text_at(
        rect.cut_left(40.0, 0.0).center(),
        toast.icon,
        style.size(style.size + 6.0).color(toast.color),
    );
    // It must wrap where it did when it was measured, and not at the border.
    rect.cut_right(13.0, 0.0);
    hud.text(rect, &toast.text, style.left());
}
