//! Two buttons under the off thumb: say a phrase, and point at a square.

use bevy::prelude::*;

use crate::{
    client::{
        camera::Eye,
        display::{Hand, Layout},
        lifecycle::Back,
        touch::Touches,
        ui::{Button, Cut, Hud, Rect, Toast, egui, icons, theme, vec2},
    },
    games::dungeon::{
        online::{Coop, play::Company},
        ui::{BAR_HEIGHT, SMALL, pointing::cell_under, status::side_plate},
        view::{Playback, Token},
    },
    grid::Cell,
    net::protocol::Tabletop,
    t,
};

/// In the order of their numbers on the wire: the end of a text key, an icon and a key.
const PHRASES: [(&str, &str, KeyCode); Coop::PHRASES as usize] = [
    ("yes", icons::THUMBS_UP, KeyCode::F1),
    ("no", icons::THUMBS_DOWN, KeyCode::F2),
    ("help", icons::FIRST_AID, KeyCode::F3),
    ("follow", icons::BOOT, KeyCode::F4),
    ("attack", icons::SWORD, KeyCode::F5),
    ("wait", icons::HAND_PALM, KeyCode::F6),
    ("praise", icons::STAR, KeyCode::F7),
    ("thanks", icons::HEART, KeyCode::F8),
];

#[derive(Resource, Clone, Copy, Default, PartialEq)]
pub enum Talk {
    #[default]
    Quiet,
    Choosing,
    Pointing,
}

/// The icon and the words of a phrase.
pub(super) fn phrase(number: u8) -> Option<(&'static str, String)> {
    let (id, icon, _) = PHRASES.get(usize::from(number))?;
    Some((icon, t!(&format!("company-phrase-{id}"))))
}

/// Just above the log, and below the party.
pub(super) fn place(layout: &Layout, column: usize) -> Rect {
    let highest = side_plate(layout, column, 2);
    let drop = layout.safe.bottom() - BAR_HEIGHT - 66.0 - highest.bottom();
    highest.translate(vec2(0.0, drop.max(0.0)))
}

pub fn is_pointing(talk: Option<Res<Talk>>) -> bool {
    talk.is_some_and(|talk| *talk == Talk::Pointing)
}

pub fn close_on_back(mut back: ResMut<Back>, mut talk: ResMut<Talk>) {
    if *talk != Talk::Quiet && back.take() {
        *talk = Talk::Quiet;
    }
}

pub fn point(
    (touches, eye): (Res<Touches>, Res<Eye>),
    tokens: Query<&Token>,
    playback: Res<Playback>,
    company: Res<Company>,
    mut talk: ResMut<Talk>,
    mut toasts: MessageWriter<Toast>,
) {
    let (Some(point), table) = (touches.tap(), &playback.table) else { return };
    let in_the_dark = || eye.on_plane(point, Vec3::ZERO, Dir3::Y).map(Cell::containing);
    let cell = cell_under(&eye, table, &tokens, point).or_else(in_the_dark);
    match cell.filter(|cell| Coop::can_point_at(table, *cell)) {
        Some(cell) => {
            company.point_at(cell);
            *talk = Talk::Quiet;
        }
        None => drop(toasts.write(Toast::refusal(t!("company-point-nearer")))),
    }
}

pub(super) fn paint(mut hud: Hud, company: Res<Company>, mut talk: ResMut<Talk>) {
    let is_heard = company.is_connected();
    if !is_heard {
        *talk = Talk::Quiet;
    }
    let buttons = [
        ("dungeon.say", icons::CHAT_CIRCLE_DOTS, KeyCode::KeyT, Talk::Choosing),
        ("dungeon.point", icons::HAND_POINTING, KeyCode::KeyP, Talk::Pointing),
    ];
    for (column, (name, icon, key, mode)) in buttons.into_iter().enumerate() {
        let button = Button::icon(icon).key(key).enabled(is_heard).chosen(*talk == mode);
        if hud.button(name, place(&hud.layout, column), button).tapped {
            *talk = if *talk == mode { Talk::Quiet } else { mode };
        }
    }
    let by_key = PHRASES.iter().position(|(.., key)| is_heard && hud.key(*key));
    let by_finger = match *talk {
        Talk::Choosing => paint_phrases(&mut hud, &mut talk),
        Talk::Pointing => {
            paint_hint(&hud);
            None
        }
        Talk::Quiet => None,
    };
    if let Some(number) = by_key.or(by_finger) {
        company.say(number as u8);
        *talk = Talk::Quiet;
    }
}

fn paint_hint(hud: &Hud) {
    let words = t!("company-point-hint", device = if hud.is_touch() { "touch" } else { "desktop" });
    let size = hud.measure(&words, SMALL, f32::INFINITY) + vec2(20.0, 12.0);
    let plate = beside(&hud.layout, place(&hud.layout, 1), size);
    hud.painter().rect_filled(plate, theme::ROUNDING, theme::SKY);
    hud.text(plate, &words, SMALL.color(theme::INK));
}

/// Next to a plate of the side columns, toward the middle of the screen.
pub(super) fn beside(layout: &Layout, plate: Rect, size: egui::Vec2) -> Rect {
    let inward = if layout.left_handed { -1.0 } else { 1.0 };
    let shift = inward * ((plate.width() + size.x) / 2.0 + 6.0);
    Rect::from_center_size(plate.center() + vec2(shift, 0.0), size)
}

/// Returns the one tapped. A tap beside them puts them away.
fn paint_phrases(hud: &mut Hud, talk: &mut Talk) -> Option<usize> {
    hud.veil("veil", 0.25);
    if hud.touches.on("veil").is_some_and(|finger| !finger.is_down()) {
        *talk = Talk::Quiet;
    }
    let panel = hud.layout.thumb(Hand::Off, egui::Vec2::ZERO, vec2(312.0, 232.0));
    hud.panel("dungeon.phrases", panel);
    let places =
        panel.shrink(8.0).rows(PHRASES.len() / 2).into_iter().flat_map(|row| row.columns(2));
    let mut tapped = None;
    for (number, place) in places.enumerate() {
        let (icon, words) = phrase(number as u8)?;
        let name = format!("dungeon.phrase.{}", number + 1);
        if hud.button(&name, place, Button::new(icon, &words)).tapped {
            tapped = Some(number);
        }
    }
    tapped
}
