//! The current goal of the ladder, and the cheer when one is reached.

use std::f32::consts::TAU;

use bevy::prelude::*;

use super::{icons::BlockIcons, pack::{OpenPack, Places}};
use crate::{
    base::owned::Own,
    client::{
        effects::ViewTime,
        ui::{Align2, Color32, Cut, Hud, Rect, Style, egui, icons, theme, vec2},
    },
    games::voxel::sim::{Goals, Outcome, Pack},
    t,
};

const CHEER_SECONDS: f32 = 2.6;
const STARS: usize = 16;
const STAR_SECONDS: f32 = 1.1;

/// The goal that was last reached, and how many seconds ago.
#[derive(Resource, Default)]
pub(super) struct Cheer(Option<(usize, f32)>);

pub(super) fn set_up(mut commands: Commands) {
    commands.own(Cheer::default());
}

pub(super) fn notice(mut outcomes: MessageReader<Outcome>, time: ViewTime, mut cheer: ResMut<Cheer>) {
    cheer.0 = cheer.0.map(|(goal, age)| (goal, age + time.delta()));
    cheer.0.take_if(|(_, age)| *age >= CHEER_SECONDS);
    for outcome in outcomes.read() {
        if let Outcome::Reached(goal) = *outcome {
            cheer.0 = Some((goal, 0.0));
        }
    }
}

fn place_in(hud: &Hud) -> Rect {
    let size = vec2((0.36 * hud.layout.safe.width()).min(260.0), theme::TARGET - 2.0);
    hud.layout.anchor(Align2::LEFT_TOP, vec2(theme::TARGET + theme::GAP, 0.0), size)
}

pub(super) fn paint(mut hud: Hud, goals: Res<Goals>, pack: Res<Pack>, pictures: Res<BlockIcons>) {
    let rect = place_in(&hud);
    if goals.current().is_some() {
        hud.plate(rect);
        paint_progress(&mut hud, rect, &goals, &pack, &pictures);
    }
}

pub(super) fn paint_progress(hud: &mut Hud, rect: Rect, goals: &Goals, pack: &Pack, pictures: &BlockIcons) {
    let Some(goal) = goals.current() else { return };
    let mut inside = rect.shrink2(vec2(8.0, 3.0));
    let picture = inside.cut_left(32.0, theme::GAP).centred(vec2(32.0, 32.0));
    let style = Style::LABEL.size(theme::SMALLEST_TEXT);
    hud.text(inside.cut_top(22.0, 0.0), &goal.title(), style.left());
    let (held, count) = (goal.need.held(pack).min(goal.need.count), goal.need.count);
    let figures = t!("voxel-goal-progress", held = held, count = count);
    hud.text(inside.cut_right(42.0, 0.0), &figures, Style::NOTE.right());
    let share = hud.ease("voxel.goal", held as f32 / count as f32);
    hud.bar(inside.centred(vec2(inside.width(), 6.0)), share, theme::GREEN);
    pictures.paint(hud, picture, goal.need.shown(pack), Color32::WHITE);
    hud.announce("voxel.goal");
}

/// Covers the next goal for a moment, in the pack too.
pub(super) fn celebrate(mut hud: Hud, cheer: Res<Cheer>, goals: Res<Goals>, pack: Option<Res<OpenPack>>) {
    let Some((index, age)) = cheer.0 else { return };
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
    let words = if goals.current().is_some() { t!("voxel-goal-reached") } else { t!("voxel-goals-done") };
    let mut lines = rect.shrink2(vec2(0.0, 4.0));
    hud.text(lines.cut_top(lines.height() / 2.0, 0.0), &words, ink.left());
    hud.text(lines, &goals.all()[index].title(), Style::NOTE.color(theme::INK).left());
    hud.announce("voxel.cheer");
}
