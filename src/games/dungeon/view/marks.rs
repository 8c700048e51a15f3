//! Light on the floor: where the hero can go, whom they can strike, and the way on.

use bevy::prelude::*;

use super::{Playback, Selection, chalk::Chalk, scheme::rgb, tiles::centre_of};
use crate::{
    base::owned::Owned,
    client::{
        effects::ViewTime,
        paint::{Paints, Tint},
    },
    games::dungeon::sim::{Board, Figure, STAIRS, Table},
    grid::Cell,
};

const BLUE: u32 = 0x1688ff;
const GOLD: u32 = 0xffc21e;
const GREEN: u32 = 0x35e07a;
const RED: u32 = 0xff4a3a;
const WHITE: u32 = 0xffffff;

#[derive(Component)]
#[require(Owned, Tint)]
pub(super) struct Marks {
    /// The hint beyond the edge, which pulses; otherwise the marks on the floor.
    is_hint: bool,
    drawn_for: Option<(u32, Selection)>,
}

pub(super) fn open(mut commands: Commands, paints: Res<Paints>, mut meshes: ResMut<Assets<Mesh>>) {
    for is_hint in [false, true] {
        commands.spawn((
            Marks { is_hint, drawn_for: None },
            Mesh3d(meshes.add(Chalk::default().mesh())),
            paints.glass.clone(),
        ));
    }
}

pub(super) fn redraw(
    playback: Res<Playback>,
    selection: Res<Selection>,
    mut layers: Query<(&mut Marks, &mut Mesh3d)>,
    mut meshes: ResMut<Assets<Mesh>>,
) {
    let (table, state) = (&playback.table, Some((playback.revision, *selection)));
    let Some(hero) = table.active().filter(|_| playback.awaits_action()) else { return };
    for (mut marks, mut mesh) in layers.iter_mut().filter(|(marks, _)| marks.drawn_for != state) {
        let mut chalk = Chalk::default();
        if marks.is_hint {
            hint(&mut chalk, table, hero);
        } else {
            choices(&mut chalk, table, hero, &selection);
        }
        (marks.drawn_for, mesh.0) = (state, meshes.add(chalk.mesh()));
    }
}

pub(super) fn pulse(
    time: ViewTime,
    playback: Res<Playback>,
    mut layers: Query<(&Marks, &mut Tint)>,
) {
    for (marks, mut tint) in &mut layers {
        let lit = if marks.is_hint { 0.82 + 0.18 * (4.0 * time.elapsed()).sin() } else { 1.0 };
        tint.opacity.smooth_nudge(
            &if playback.awaits_action() { lit } else { 0.0 },
            16.0,
            time.delta(),
        );
    }
}

fn choices(chalk: &mut Chalk, table: &Table, hero: &Figure, selection: &Selection) {
    let attack = selection.attack(table);
    match attack.filter(|_| selection.ability.is_some()) {
        Some((_, attack)) => {
            let is_in_range = |cell: &Cell| table.check_aim(hero.cell, attack, *cell).is_ok();
            chalk.outline(&table.board.floor().filter(is_in_range).collect::<Vec<_>>(), RED);
        }
        None => moves(chalk, table, hero, selection),
    }
    for target in attack.map(|(ability, _)| table.targets(ability)).unwrap_or_default() {
        chalk.square(target.cell.centre(), 0.48, RED, 0.7);
    }
    if let Some(figure) = selection.figure.and_then(|id| table.figure(id)) {
        let step = selection.command(table).and_then(|command| table.step_before(&command).ok());
        let struck = attack.zip(step).map_or(vec![figure], |((_, attack), step)| {
            table.victims(step.unwrap_or(hero.cell), attack, figure)
        });
        for victim in struck {
            chalk.band(victim.cell.centre(), (0.5, 0.6), 24, rgb(WHITE), 0.0);
        }
        if let Some(step) = step.flatten() {
            chalk.square(step.centre() + 0.01 * Vec3::Y, 0.46, WHITE, 0.35);
            chalk.dots(&table.path(hero, step), WHITE);
        }
    }
    if let Some(cell) = selection.cursor {
        chalk.square(cell.centre() + 0.01 * Vec3::Y, 0.49, WHITE, 0.15);
    }
    let hinted = table.best_opening(hero.cell);
    for opening in table.board.openings().filter(|opening| Some(*opening) != hinted) {
        chalk.chevron(opening, 0.72, 0.17, rgb(WHITE).with_alpha(0.45));
    }
}

/// The outline holds what one move reaches; the small squares beyond it take more.
fn moves(chalk: &mut Chalk, table: &Table, hero: &Figure, selection: &Selection) {
    let near = table.moves();
    let all: Vec<_> = table.reach(hero, hero.speed() * table.turn.actions_left).skip(1).collect();
    for cell in &all {
        chalk.square(cell.centre(), if near.contains(cell) { 0.17 } else { 0.075 }, BLUE, 0.92);
    }
    if !near.is_empty() {
        chalk.outline(&[&near[..], &[hero.cell]].concat(), BLUE);
    }
    if selection.figure.is_some() {
        return;
    }
    way(chalk, table, hero);
    if let Some(cell) = selection.cursor.filter(|cell| all.contains(cell)) {
        chalk.dots(&table.path(hero, cell), WHITE);
    }
}

fn way(chalk: &mut Chalk, table: &Table, hero: &Figure) {
    let Some(way) = table.way() else { return };
    match table.figure_at(way).filter(|figure| figure.id != hero.id) {
        // A foe this near has the red square of a target, which says enough.
        Some(figure) if figure.is_monster() && way.steps_to(hero.cell) <= hero.speed() => return,
        Some(_) => chalk.band(way.centre(), (0.52, 0.64), 24, rgb(GOLD), 0.0),
        None => chalk.square(way.centre() + 0.01 * Vec3::Y, 0.44, GOLD, 0.9),
    }
    let route = Some(table.path(hero, way))
        .filter(|path| !path.is_empty())
        .or_else(|| Some(table.board.walker().route(hero.cell, way)?.cells));
    chalk.dots(&route.unwrap_or_default(), GOLD);
}

fn hint(chalk: &mut Chalk, table: &Table, hero: &Figure) {
    if let Some(opening) = table.best_opening(hero.cell) {
        chalk.brackets(centre_of(table.quest.lair), 1.6, RED);
        for beyond in [0.9, 1.35] {
            chalk.chevron(opening, beyond, 0.38, rgb(GOLD));
        }
    }
    let freed =
        table.captive().and_then(|captive| Some((captive, table.figure(captive.leader()?)?)));
    if let Some((captive, leader)) = freed {
        chalk.dots(
            &table
                .board
                .walker()
                .route(captive.cell, leader.cell)
                .map_or(Vec::new(), |route| route.cells),
            GREEN,
        );
    }
    // The tile that the captive, or the whole party, has to stand on.
    if let Some(goal) = freed.map(|_| STAIRS).or(table.quest.gate) {
        let is_on_it = |cell: &Cell| Board::slot_of(*cell) == Board::slot_of(goal);
        chalk.outline(&table.board.floor().filter(is_on_it).collect::<Vec<_>>(), GOLD);
    }
}
