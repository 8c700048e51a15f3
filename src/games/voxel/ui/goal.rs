//! The current goal of the ladder, and the cheer when one is reached.

use std::f32::consts::TAU;

use bevy::prelude::*;

use super::{
    hotbar::FIGURE,
    pack::{Belongings, OpenPack, Places},
};
use crate::{
    base::owned::Own,
    client::{
        effects::ViewTime,
        ui::{Align2, Color32, Cut, Hud, Rect, Style, egui, icons, theme, vec2},
    },
    games::voxel::sim::{Goal, Goals, Need, Outcome},
    t,
};

const CHEER_SECONDS: f32 = 2.6;
const STARS: usize = 16;
const STAR_SECONDS: f32 = 1.1;

/// How many seconds ago a goal was reached.
#[derive(Resource, Default)]
pub(super) struct Cheer(Option<f32>);

pub(super) fn set_up(mut commands: Commands) {
    commands.own(Cheer::default());
}

pub(super) fn notice(
    mut outcomes: MessageReader<Outcome>,
    time: ViewTime,
    mut cheer: ResMut<Cheer>,
) {
    cheer.0 = cheer.0.map(|age| age + time.delta()).filter(|&age| age < CHEER_SECONDS);
    if outcomes.read().filter(|outcome| matches!(outcome, Outcome::Reached(_))).count() > 0 {
        cheer.0 = Some(0.0);
    }
}

fn place_in(hud: &Hud) -> Rect {
    let size = vec2((0.38 * hud.layout.safe.width()).min(260.0), theme::TARGET);
    hud.layout.anchor(Align2::LEFT_TOP, vec2(theme::TARGET + theme::GAP, 0.0), size)
}

pub(super) fn paint(mut hud: Hud, mine: Belongings) {
    let rect = place_in(&hud);
    paint_in(&mut hud, rect, &mine);
}

/// What to get next, and the share of the way. For a thing that is made, its ingredients count.
fn progress<'a>(goal: &'a Goal, mine: &'a Belongings) -> (&'a Need, f32) {
    let craft = mine.crafts.all().iter().find(|craft| goal.need.any_of.contains(&craft.makes));
    let needs = craft.map_or(std::slice::from_ref(&goal.need), |craft| &craft.needs);
    let held: u32 = needs.iter().map(|need| need.held(&mine.pack).min(need.count)).sum();
    let count: u32 = needs.iter().map(|need| need.count).sum();
    let missing = needs.iter().find(|need| need.held(&mine.pack) < need.count);
    (missing.unwrap_or(&goal.need), held as f32 / count as f32)
}

pub(super) fn paint_in(hud: &mut Hud, rect: Rect, mine: &Belongings) {
    let Some(goal) = mine.goals.current() else { return };
    hud.plate(rect);
    let mut inside = rect.shrink2(vec2(8.0, 2.0));
    let picture = inside.cut_left(32.0, theme::GAP).centred(vec2(32.0, 32.0));
    let bar = inside.cut_bottom(7.0, 1.0);
    let (next, share) = progress(goal, mine);
    let share = hud.ease("voxel.goal", share);
    hud.bar(bar.with_max_y(bar.top() + 4.0), share, theme::GREEN);
    hud.text(inside, &goal.title(), Style::LABEL.size(theme::SMALLEST_TEXT).left());
    mine.icons.paint(
        hud,
        picture.translate(vec2(0.0, -5.0)),
        next.shown(&mine.pack),
        Color32::WHITE,
    );
    let figures = t!("voxel-goal-progress", held = next.held(&mine.pack), count = next.count);
    hud.text_at(picture.center_bottom() - vec2(0.0, 3.0), &figures, FIGURE);
    hud.announce("voxel.goal");
}

/// Covers the next goal for a moment, in the pack too.
pub(super) fn celebrate(
    mut hud: Hud,
    cheer: Res<Cheer>,
    goals: Res<Goals>,
    pack: Option<Res<OpenPack>>,
) {
    let Some(age) = cheer.0 else { return };
    let place = pack.map_or(place_in(&hud), |_| Places::new(&hud.layout).goal);
    let pop = EaseFunction::BackOut.sample_clamped(age * 4.0);
    let mut rect = place.expand(1.0 - 8.0 * (1.0 - pop));
    let flight = EaseFunction::CubicOut.sample_clamped(age / STAR_SECONDS);
    for star in (0..STARS).filter(|_| age < STAR_SECONDS) {
        let reach = vec2(rect.width() * 0.7, 70.0) * if star % 2 == 0 { 1.0 } else { 0.75 };
        let way = egui::Vec2::angled(TAU * star as f32 / STARS as f32) * reach;
        let at = rect.center() + way * flight + vec2(0.0, 40.0 * age * age);
        let color = [theme::AMBER, theme::PAPER, theme::CORAL][star % 3];
        let fading = (3.0 * (1.0 - age / STAR_SECONDS)).min(1.0);
        hud.text_at(at, icons::STAR, Style::HEADING.color(color.gamma_multiply(fading)));
    }
    hud.painter().rect_filled(rect, theme::ROUNDING, theme::AMBER);
    let ink = Style::LABEL.color(theme::INK);
    hud.text_at(rect.cut_left(46.0, 0.0).center(), icons::TROPHY, ink.size(28.0));
    let words =
        if goals.current().is_some() { t!("voxel-goal-reached") } else { t!("voxel-goals-done") };
    hud.text(rect, &words, ink.size(20.0).left());
    hud.announce("voxel.cheer");
}
