//! Large words for the turning points: the objective, a boss, a surge.

use bevy::prelude::*;

use super::wording;
use crate::{
    base::owned::Own,
    client::{
        card::Busy,
        effects::ViewTime,
        ui::{Align2, Cut, Hud, Style, egui, icons, theme, vec2},
    },
    games::dungeon::{sim::Outcome, view::Playback},
    t,
};

const SECONDS: f32 = 2.6;
const TORCH_WARNING: u32 = 5;

#[derive(Resource, Default)]
pub(super) struct Banner {
    /// An icon, a heading and a line below it.
    words: Option<(&'static str, String, String)>,
    seconds_left: f32,
}

pub(super) fn open(mut commands: Commands) {
    commands.own(Banner::default());
}

pub(super) fn paint(
    hud: Hud,
    time: ViewTime,
    playback: Res<Playback>,
    mut banner: ResMut<Banner>,
    mut busy: ResMut<Busy>,
) {
    if let Some(words) = announcement(&playback) {
        *banner = Banner { words: Some(words), seconds_left: SECONDS };
    }
    banner.seconds_left -= time.delta();
    let Some((icon, heading, line)) = banner.words.as_ref().filter(|_| banner.seconds_left > 0.0)
    else {
        return;
    };
    // A prompt would lie in the same place.
    busy.0 = true;
    let presence = EaseFunction::CubicOut
        .sample_clamped(5.0 * banner.seconds_left.min(SECONDS - banner.seconds_left));
    let heading = format!("{icon} {heading}");
    let width =
        hud.measure(&heading, Style::HEADING, 400.0).x.max(hud.measure(line, Style::BODY, 400.0).x)
            + 40.0;
    let plate =
        hud.layout.anchor(Align2::CENTER_TOP, vec2(0.0, 40.0 + 16.0 * presence), vec2(width, 58.0));
    let fade = |color: egui::Color32| color.gamma_multiply(presence);
    hud.painter().rect(
        plate,
        theme::ROUNDING,
        fade(theme::INK),
        egui::Stroke::new(2.0, fade(theme::AMBER)),
        egui::StrokeKind::Inside,
    );
    let mut room = plate.shrink(5.0);
    hud.text(room.cut_top(28.0, 0.0), &heading, Style::HEADING.color(fade(theme::AMBER)));
    hud.text(room, line, Style::BODY.color(fade(theme::PAPER)));
}

fn announcement(playback: &Playback) -> Option<(&'static str, String, String)> {
    let table = &playback.table;
    let turns = table.turns_left();
    let objective = |line: String| {
        let (icon, heading) = wording::objective(table);
        (icon, heading, line)
    };
    Some(match playback.cue()? {
        Outcome::Started => objective(t!("dungeon-banner-start", turns = table.quest.last_turn)),
        Outcome::RelicTaken(_) => objective(t!("dungeon-banner-relic")),
        Outcome::TileLaid { slot, .. } if *slot == table.quest.lair => {
            objective(t!("dungeon-banner-lair"))
        }
        Outcome::Appeared(figure) if figure.kind()?.is_boss => {
            (icons::CROWN, wording::full_name(figure), t!("dungeon-banner-boss"))
        }
        Outcome::Surged { .. } => (
            icons::HEARTBEAT,
            t!("dungeon-banner-surge"),
            t!("dungeon-banner-surges-left", surges = table.surges),
        ),
        Outcome::TurnBegan { .. } if turns == TORCH_WARNING => {
            (icons::FIRE, t!("dungeon-banner-torch"), t!("dungeon-turns-left", turns = turns))
        }
        _ => return None,
    })
}
