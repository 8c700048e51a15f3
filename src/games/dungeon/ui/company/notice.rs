//! Why the game stands still, and what can be done: it takes the place of the abilities.

use bevy::prelude::*;

use crate::{
    base::text,
    client::{
        Request,
        display::Hand,
        play::NextGame,
        ui::{Button, Color32, Cut, Hud, Rect, Style, egui, icons, theme, vec2},
    },
    games::dungeon::{
        Public,
        online::play::Company,
        sim::{Figure, Stage},
        ui::{BAR_HEIGHT, SIDE_WIDTH},
        view::Playback,
    },
    net::{
        link::{Failure, Status},
        protocol::Presence,
    },
    t,
};

const WIDEST: f32 = 460.0;
/// It covers the log too.
const TALL: f32 = BAR_HEIGHT + 57.0;

#[derive(Clone, Copy, PartialEq)]
enum Matter {
    CutOff,
    /// The player whose turn it is.
    Absent,
    Awaited,
    Replaced,
}

#[derive(Resource, Default)]
pub struct Notice {
    matter: Option<Matter>,
    /// The turn in which this player chose to wait.
    awaited_turn: u32,
}

impl Notice {
    pub fn is_shown(&self) -> bool {
        self.matter.is_some()
    }

    pub fn covers_log(&self) -> bool {
        matches!(self.matter, Some(Matter::CutOff | Matter::Absent))
    }
}

pub(super) fn choose(
    (playback, public): (Res<Playback>, Res<Public>),
    company: Res<Company>,
    mut notice: ResMut<Notice>,
) {
    let table = &playback.table;
    let is_asked = playback.is_idle() && table.stage != Stage::Choosing;
    notice.matter = match company.player_of(table.turn.hero) {
        _ if public.is_over() => None,
        _ if !company.is_connected() => Some(Matter::CutOff),
        Some(seat) if playback.is_own_turn() || seat.presence == Presence::Present => None,
        Some(seat) if seat.is_bot_playing => Some(Matter::Replaced),
        Some(_) if is_asked && notice.awaited_turn == table.turn.number => Some(Matter::Awaited),
        Some(_) if is_asked => Some(Matter::Absent),
        _ => None,
    };
}

pub(super) fn paint(
    mut hud: Hud,
    playback: Res<Playback>,
    mut company: ResMut<Company>,
    mut notice: ResMut<Notice>,
    mut requests: MessageWriter<Request>,
) {
    let Some(matter) = notice.matter else { return };
    let (table, hud) = (&playback.table, &mut hud);
    let (hero, name) = (table.turn.hero, table.active().map_or("", Figure::name));
    let presence = company.player_of(hero).map(|seat| seat.presence);
    let bot_label = t!("company-let-bot");
    let bot = Button::new(icons::ROBOT, &bot_label).color(theme::SKY).key(KeyCode::KeyB);
    match matter {
        Matter::CutOff if company.next_game() == NextGame::Awaited => {
            let mut room = frame(hud, "dungeon.missed", TALL, theme::AMBER);
            let (label, place) = (t!("results-join"), room.cut_bottom(theme::TARGET, 4.0));
            hud.text(room, &t!("link-next-game"), Style::LABEL);
            let join =
                Button::new(icons::USERS_THREE, &label).color(theme::GREEN).key(KeyCode::Enter);
            if hud.button("dungeon.join", place, join).tapped {
                requests.write(Request::Again);
            }
        }
        Matter::CutOff => {
            if paint_cut_off(hud, &company) {
                requests.write(Request::Leave);
            }
        }
        Matter::Absent => {
            let mut room = frame(hud, "dungeon.absent", TALL, theme::AMBER);
            let pair = room.cut_bottom(theme::TARGET, 4.0).columns(2);
            let heading = match presence {
                Some(Presence::Away) => t!("company-is-asleep", name = name),
                _ => t!("company-is-away", name = name),
            };
            hud.text(room.cut_top(26.0, 0.0), &heading, Style::LABEL.size(18.0));
            hud.text(room, &t!("company-wait-or-bot"), Style::NOTE);
            let wait = t!("company-wait");
            if hud.button("dungeon.wait", pair[0], Button::new(icons::HOURGLASS, &wait)).tapped {
                notice.awaited_turn = table.turn.number;
            }
            if hud.button("dungeon.let-bot", pair[1], bot).tapped {
                company.let_bot_play(hero, true);
            }
        }
        Matter::Awaited => {
            let mut room = frame(hud, "dungeon.awaited", BAR_HEIGHT, theme::AMBER);
            if hud.button("dungeon.let-bot", room.cut_right(180.0, theme::GAP), bot).tapped {
                company.let_bot_play(hero, true);
            }
            hud.text(room, &t!("company-waiting", name = name), Style::LABEL);
        }
        Matter::Replaced => {
            let mut room = frame(hud, "dungeon.replaced", BAR_HEIGHT, theme::SKY);
            if presence == Some(Presence::Left) {
                return hud.text(room, &t!("company-has-left", name = name), Style::LABEL);
            }
            // At the other end, so that a double tap on the offer does not take it back.
            let (label, place) = (t!("company-wait-instead"), room.cut_left(160.0, theme::GAP));
            if hud.button("dungeon.wait", place, Button::new(icons::HOURGLASS, &label)).tapped {
                company.let_bot_play(hero, false);
                notice.awaited_turn = table.turn.number;
            }
            hud.text(room, &t!("company-bot-plays", name = name), Style::LABEL);
        }
    }
}

/// Returns whether the player takes the way out.
fn paint_cut_off(hud: &mut Hud, company: &Company) -> bool {
    let (name, color, heading, cause) = match company.status {
        Status::Failed(failure) => {
            ("dungeon.failed", theme::CORAL, t!("company-failed"), failure.text())
        }
        Status::Reconnecting { since, cause } => {
            let time = text::minutes(since.elapsed().as_secs());
            let heading = t!("company-reconnecting", time = time);
            ("dungeon.reconnecting", theme::AMBER, heading, reason(hud, company, cause))
        }
        Status::Connecting | Status::Connected => {
            ("dungeon.reconnecting", theme::AMBER, t!("company-cut-off"), String::new())
        }
    };
    let mut room = frame(hud, name, TALL, color).shrink2(vec2(5.0, 0.0));
    let mut top = room.cut_top(theme::TARGET, 2.0);
    let (label, place) = (t!("pause-leave"), top.cut_right(140.0, theme::GAP));
    let heading = format!("{} {heading}", icons::WIFI_SLASH);
    hud.text(top, &heading, Style::LABEL.size(18.0).color(color).left());
    hud.text(room, &cause, Style::NOTE.color(theme::PAPER).left());
    hud.button("dungeon.leave", place, Button::new(icons::HOUSE, &label)).tapped
}

/// When the server is a player's app, its silence is most likely theirs.
fn reason(hud: &mut Hud, company: &Company, cause: Failure) -> String {
    let Some(host) = company.hosting_player() else { return cause.text_once_seated() };
    let name = host.hero.as_ref().map_or("", |hero| &hero.name);
    if host.presence != Presence::Away {
        return t!("company-host-silent", name = name);
    }
    hud.announce("dungeon.host-asleep");
    t!("company-host-asleep", name = name)
}

/// Returns the room inside.
fn frame(hud: &mut Hud, name: &str, height: f32, color: Color32) -> Rect {
    let size = vec2((hud.layout.safe.width() - SIDE_WIDTH - 5.0).min(WIDEST), height);
    let panel = hud.layout.thumb(Hand::Off, egui::Vec2::ZERO, size);
    hud.panel(name, panel);
    let rim = egui::Stroke::new(2.0, color);
    hud.painter().rect_stroke(panel, theme::ROUNDING + 4.0, rim, egui::StrokeKind::Inside);
    panel.shrink(7.0)
}
