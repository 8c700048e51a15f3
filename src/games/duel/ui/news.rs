//! Banners at the top of the screen: whose turn it is, and what has just happened.

use std::collections::VecDeque;

use bevy::prelude::*;

use super::{
    status,
    turn::{Turn, face_of, fighter_name, weapon_name},
};
use crate::{
    base::clock::Clock,
    client::ui::{Color32, Cut, Hud, Style, egui, theme, vec2},
    games::duel::sim::{Outcome, Stage},
    t,
};

const SECONDS: f32 = 2.6;
/// With more waiting, each shows for less, so that none comes long after its cause.
const HURRIED_SECONDS: f32 = 1.5;
const HEIGHT: f32 = 38.0;

struct Banner {
    text: String,
    model: Option<String>,
    color: Color32,
}

#[derive(Resource, Default)]
pub(super) struct News {
    waiting: VecDeque<Banner>,
    /// For how many seconds the first has shown.
    age: f32,
    has_told_of_tide: bool,
}

impl News {
    pub fn is_showing(&self) -> bool {
        !self.waiting.is_empty()
    }

    fn seconds_left(&self) -> f32 {
        (if self.waiting.len() > 1 { HURRIED_SECONDS } else { SECONDS }) - self.age
    }
}

pub(super) fn gather(
    turn: Turn,
    (time, clock): (Res<Time>, Res<Clock>),
    mut outcomes: MessageReader<Outcome>,
    mut news: ResMut<News>,
) {
    for outcome in outcomes.read() {
        let is_stale = matches!(outcome, Outcome::WaterRose)
            && std::mem::replace(&mut news.has_told_of_tide, true);
        news.waiting.extend(banner_of(outcome, &turn).filter(|_| !is_stale));
    }
    if news.is_showing() && !clock.held {
        news.age += time.delta_secs();
        if news.seconds_left() <= 0.0 {
            news.waiting.pop_front();
            news.age = 0.0;
        }
    }
}

fn banner_of(outcome: &Outcome, turn: &Turn) -> Option<Banner> {
    let who = |id: &usize| turn.fighter(*id).map(|it| (fighter_name(it), turn.color(it.team)));
    let (text, model, color) = match outcome {
        Outcome::Healed { fighter, health } => {
            let (name, color) = who(fighter)?;
            (t!("duel-news-healed", name = name, health = *health), Some("crate-health"), color)
        }
        Outcome::Found { fighter, weapon } => {
            let (name, color) = who(fighter)?;
            let text = t!("duel-news-found", name = name, weapon = weapon_name(weapon));
            (text, Some(weapon.as_str()), color)
        }
        Outcome::GaveUpTurn { fighter } => {
            let (name, color) = who(fighter)?;
            (t!("duel-news-gave-up", name = name), None, color)
        }
        Outcome::TurnLengthened { seconds } => {
            (t!("duel-news-longer", seconds = *seconds), None, theme::GREEN)
        }
        Outcome::CrateDropped { .. } => (t!("duel-news-crate"), None, theme::SLATE),
        Outcome::WaterRose => (t!("duel-sudden-death"), None, theme::PURPLE),
        _ => return None,
    };
    Some(Banner { text, model: model.map(str::to_owned), color })
}

pub(super) fn paint(mut hud: Hud, turn: Turn, news: Res<News>) {
    let is_greeting = turn.game.stage == Stage::Greeting && !turn.awaits_handover();
    // A mission's goal has the strip.
    let turn_drop = turn.game.mission.is_some().then_some(0.0);
    if is_greeting {
        let text = match turn.game.person().is_some() && !turn.is_shared() {
            true => t!("duel-your-turn"),
            false => turn.team().title(),
        };
        let banner =
            Banner { text, model: Some(face_of(turn.team())), color: turn.color(turn.game.team) };
        let presence = hud.appear("duel.banner").min(turn.game.ticks_left as f32 / 6.0);
        paint_banner(&mut hud, "duel.banner", &banner, turn_drop, presence, Style::HEADING);
    }
    if let Some(banner) = news.waiting.front() {
        let gives_way = is_greeting && turn_drop.is_some();
        let drop = hud.ease("duel.news", if gives_way { HEIGHT + 10.0 } else { 0.0 });
        let presence = (news.age.min(news.seconds_left()) * 6.0).clamp(0.0, 1.0);
        paint_banner(&mut hud, "duel.news", banner, Some(drop), presence, Style::LABEL);
    }
}

/// It slides in from above the screen as `presence` goes from 0 to 1: into the strip, or to `drop`
/// below it.
fn paint_banner(
    hud: &mut Hud,
    name: &str,
    banner: &Banner,
    drop: Option<f32>,
    presence: f32,
    style: Style,
) {
    let picture = if banner.model.is_some() { HEIGHT } else { 0.0 };
    let width = picture + hud.measure(&banner.text, style, f32::INFINITY).x + 32.0;
    let size = vec2(width.min(status::strip(&hud.layout).width() - 6.0), HEIGHT);
    let rect = match drop {
        Some(drop) => status::under_strip(&hud.layout, drop, size),
        None => status::in_strip(&hud.layout, size),
    };
    let rect = rect.translate(vec2(0.0, (presence - 1.0) * (rect.bottom() + 4.0)));
    hud.painter().rect(
        rect,
        HEIGHT / 2.0,
        theme::shade(banner.color, 0.15),
        egui::Stroke::new(3.0, theme::PAPER),
        egui::StrokeKind::Outside,
    );
    let mut inside = rect.shrink2(vec2(13.0, 0.0));
    if let Some(model) = &banner.model {
        hud.portrait(inside.cut_left(HEIGHT, 0.0).shrink(2.0), model, Color32::WHITE);
    }
    hud.text(inside, &banner.text, style.outlined());
    hud.announce(name);
}
