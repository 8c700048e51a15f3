//! Large words for the turning points: the objective, a boss, a surge.

use bevy::prelude::*;

use super::{cards::Cards, wording};
use crate::{
    base::owned::Own,
    client::{
        effects::ViewTime,
        play::Busy,
        touch::ControlKind,
        ui::{Align2, Cut, Hud, Style, egui, icons, theme, vec2},
    },
    games::dungeon::{
        Public,
        online::play::Company,
        sim::Outcome,
        view::{Playback, Selection},
    },
    t,
};

const WIDEST: f32 = 380.0;
/// The time to slide in, or out.
const SLIDE_SECONDS: f32 = 0.2;
const TORCH_WARNING: u32 = 5;

#[derive(Resource, Default)]
pub(super) struct Banner {
    /// An icon, a heading and a line below it.
    words: Option<(&'static str, String, String)>,
    seconds_shown: f32,
    seconds_left: f32,
}

impl Banner {
    fn new(words: (&'static str, String, String)) -> Self {
        let reading_time = 1.6 + 0.04 * words.2.chars().count() as f32;
        Self { words: Some(words), seconds_shown: 0.0, seconds_left: reading_time }
    }
}

pub(super) fn open(mut commands: Commands, public: Res<Public>, company: Option<Res<Company>>) {
    // A remote game has already started when its players sit down.
    let is_unbriefed = company.is_some() && public.turn.number == 1;
    let (icon, heading) = wording::objective(&public);
    commands.own(match is_unbriefed {
        true => Banner::new((icon, heading, wording::briefing(&public))),
        false => Banner::default(),
    });
}

pub(super) fn paint(
    mut hud: Hud,
    time: ViewTime,
    playback: Res<Playback>,
    (selection, cards): (Res<Selection>, Res<Cards>),
    mut banner: ResMut<Banner>,
    mut busy: ResMut<Busy>,
) {
    if let Some(words) = announcement(&playback) {
        *banner = Banner::new(words);
    }
    if cards.is_open() {
        return;
    }
    // A player who has begun to act has read it.
    let hero = playback.table.turn.hero;
    let sets_off = matches!(playback.cue(), Some(Outcome::Moved { figure, .. }) if *figure == hero);
    if selection.is_open() || sets_off {
        banner.seconds_left = banner.seconds_left.min(SLIDE_SECONDS);
    }
    banner.seconds_shown += time.delta();
    banner.seconds_left -= time.delta();
    let Some((icon, heading, line)) = banner.words.as_ref().filter(|_| banner.seconds_left > 0.0)
    else {
        return;
    };
    // A prompt would lie in the same place.
    busy.0 = true;
    let presence = EaseFunction::CubicOut
        .sample_clamped(banner.seconds_left.min(banner.seconds_shown) / SLIDE_SECONDS);
    let heading = format!("{icon} {heading}");
    let words = hud.measure(line, Style::BODY, WIDEST);
    let size = vec2(hud.measure(&heading, Style::HEADING, WIDEST).x.max(words.x), words.y);
    let down = vec2(0.0, 38.0 + 16.0 * presence);
    let mut plate = hud.layout.anchor(Align2::CENTER_TOP, down, size + vec2(32.0, 41.0));
    // A long one would hide the hero, so it takes the place of the top row.
    if words.y > 1.5 * Style::BODY.size {
        let width = hud.layout.safe.width() - theme::TARGET - 6.0;
        let height = hud.measure(line, Style::BODY, width - 12.0).y + 41.0;
        plate = hud.layout.anchor(Align2::RIGHT_TOP, egui::Vec2::ZERO, vec2(width, height));
    }
    // Only its rim takes a finger: a monster may stand beneath.
    hud.claim("dungeon.banner", plate.with_max_y(plate.top() + 1.0), ControlKind::Panel);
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
        Outcome::Started => objective(wording::briefing(table)),
        Outcome::RelicTaken(_) => objective(t!("dungeon-banner-relic")),
        Outcome::CaptiveFreed { .. } => objective(t!("dungeon-banner-freed")),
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
        // The briefing is still being read.
        Outcome::TurnBegan { .. } if table.turn.number == 1 => return None,
        Outcome::TurnBegan { .. } if playback.own_hero.is_some() => {
            let hero = table.active().filter(|_| playback.is_own_turn())?;
            (icons::USER, t!("company-your-turn"), hero.name().to_owned())
        }
        Outcome::TurnBegan { .. } if !table.is_shared && table.heroes().count() > 1 => {
            let hero = table.active()?;
            (icons::USER, t!("dungeon-turn-of", name = hero.name()), hero.kind_title())
        }
        _ => return None,
    })
}
