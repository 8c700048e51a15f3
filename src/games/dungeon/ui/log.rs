//! The last three events.

use bevy::prelude::*;

use super::{BAR_HEIGHT, wording};
use crate::{
    base::owned::Own,
    client::{
        display::Hand,
        ui::{Color32, Hud, Style, theme, vec2},
    },
    games::dungeon::{
        sim::{FigureId, Outcome, Stage},
        view::Playback,
    },
    t,
};

const LINES: usize = 3;
const LINE_HEIGHT: f32 = 19.0;

/// The newest first.
#[derive(Resource, Default)]
pub(super) struct Log(Vec<(String, Color32)>);

pub(super) fn open(mut commands: Commands) {
    commands.own(Log::default());
}

pub(super) fn paint(hud: Hud, playback: Res<Playback>, mut log: ResMut<Log>) {
    if let Some(entry) = entry(&playback) {
        log.0.insert(0, entry);
        log.0.truncate(LINES);
    }
    for (age, (text, color)) in log.0.iter().enumerate() {
        let strength = 1.0 - 0.1 * age as f32;
        let style = Style::NOTE.color(color.gamma_multiply(strength));
        let size = vec2(hud.measure(text, style, f32::INFINITY).x + 12.0, LINE_HEIGHT - 1.0);
        let line = hud.layout.thumb(
            Hand::Off,
            vec2(0.0, BAR_HEIGHT + 5.0 + LINE_HEIGHT * age as f32),
            size,
        );
        hud.painter().rect_filled(line, 6.0, theme::INK);
        hud.text_at(line.center(), text, style);
    }
}

fn entry(playback: &Playback) -> Option<(String, Color32)> {
    let before = &playback.before;
    let name = |id: FigureId| before.figure(id).map(|figure| figure.name());
    let (good, bad) = (theme::lighten(theme::GREEN, 0.5), theme::lighten(theme::CORAL, 0.4));
    let harm =
        |id: FigureId| if before.heroes().any(|hero| hero.id == id) { bad } else { theme::PAPER };
    Some(match *playback.cue()? {
        Outcome::Appeared(ref figure) if !figure.is_hero() => {
            (t!("dungeon-log-appears", name = wording::full_name(figure)), theme::PAPER)
        }
        Outcome::Hurt { figure, amount, by: Some(by) } => (
            t!("dungeon-log-hits", by = name(by)?, name = name(figure)?, amount = amount),
            harm(figure),
        ),
        Outcome::Hurt { figure, amount, by: None } => {
            (t!("dungeon-log-hurt", name = name(figure)?, amount = amount), harm(figure))
        }
        Outcome::Missed { figure, by } => {
            (t!("dungeon-log-misses", by = name(by)?, name = name(figure)?), theme::MUTED)
        }
        Outcome::Healed { figure, amount } => {
            (t!("dungeon-log-healed", name = name(figure)?, amount = amount), good)
        }
        Outcome::Affected { figure, condition } => (
            t!("dungeon-log-affected", name = name(figure)?, condition = condition.title()),
            theme::MUTED,
        ),
        Outcome::Slain(monster) => (
            t!(
                "dungeon-log-slain",
                name = name(monster)?,
                experience = before.figure(monster)?.kind()?.experience
            ),
            theme::AMBER,
        ),
        Outcome::Fell(hero) => (t!("dungeon-log-falls", name = name(hero)?), bad),
        Outcome::Surged { hero, .. } => (t!("dungeon-log-surges", name = name(hero)?), good),
        Outcome::RelicTaken(hero) => (t!("dungeon-log-relic", name = name(hero)?), theme::AMBER),
        Outcome::HazardCancelled => {
            let Stage::Hazard(hazard) = before.stage else { return None };
            (t!("dungeon-log-cancelled", hazard = wording::hazard_title(&hazard)), good)
        }
        _ => return None,
    })
}
