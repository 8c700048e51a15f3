//! Light on the floor: where the hero can go, whom they can strike, and the way on.

use std::f32::consts::FRAC_PI_4;

use bevy::prelude::*;

use super::{Playback, Selection, scheme::rgb, tiles::centre_of};
use crate::{
    base::owned::Owned,
    client::{
        effects::ViewTime,
        models::Model,
        paint::{Paints, Tint},
    },
    games::dungeon::sim::{Figure, Opening, Table},
    grid::Cell,
};

const BLUE: u32 = 0x1e9bff;
const GOLD: u32 = 0xffd24a;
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
            Mesh3d(meshes.add(Model::default().mesh())),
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
            chalk.hint(table, hero);
        } else {
            chalk.choices(table, hero, &selection);
        }
        (marks.drawn_for, mesh.0) = (state, meshes.add(chalk.0.glowing().mesh()));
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

#[derive(Default)]
struct Chalk(Model);

impl Chalk {
    fn choices(&mut self, table: &Table, hero: &Figure, selection: &Selection) {
        let attack = selection.attack(table);
        match attack.filter(|_| selection.ability.is_some()) {
            Some((_, attack)) => {
                for cell in table.board.floor().filter(|cell| {
                    *cell != hero.cell && table.check_aim(hero.cell, attack, *cell).is_ok()
                }) {
                    self.square(cell.centre(), 0.43, RED, 0.22);
                }
            }
            None => {
                let moves = table.moves();
                for cell in &moves {
                    self.square(cell.centre(), 0.4, BLUE, 0.36);
                }
                self.way(table, hero);
                let path = selection
                    .cursor
                    .filter(|cell| moves.contains(cell))
                    .map(|cell| table.path(hero, cell));
                self.dots(&path.unwrap_or_default(), WHITE);
            }
        }
        for target in attack.map(|(ability, _)| table.targets(ability)).unwrap_or_default() {
            self.square(target.cell.centre(), 0.48, RED, 0.7);
        }
        if let Some(figure) = selection.figure.and_then(|id| table.figure(id)) {
            let aimed = attack.filter(|(ability, _)| table.targets(*ability).contains(&figure));
            for victim in
                aimed.map_or(vec![figure], |(_, attack)| table.victims(hero.cell, attack, figure))
            {
                self.band(victim.cell.centre(), (0.5, 0.6), 24, rgb(WHITE), 0.0);
            }
        }
        if let Some(cell) = selection.cursor {
            self.square(cell.centre() + 0.01 * Vec3::Y, 0.49, WHITE, 0.15);
        }
        for opening in table.board.openings() {
            self.chevron(opening, 0.72, 0.17, rgb(WHITE).with_alpha(0.45));
        }
    }

    fn hint(&mut self, table: &Table, hero: &Figure) {
        if let Some(opening) = table.best_opening(hero.cell) {
            self.square(centre_of(table.quest.lair), 1.9, RED, 0.12);
            self.square(centre_of(opening.slot_beyond()), 1.86, GOLD, 0.02);
            for beyond in [0.95, 1.45] {
                self.chevron(opening, beyond, 0.38, rgb(GOLD));
            }
        }
    }

    fn way(&mut self, table: &Table, hero: &Figure) {
        let Some(way) = table
            .way()
            .filter(|way| table.figure_at(*way).is_none_or(|figure| figure.id == hero.id))
        else {
            return;
        };
        self.square(way.centre() + 0.01 * Vec3::Y, 0.46, GOLD, 0.75);
        let route = Some(table.path(hero, way)).filter(|path| !path.is_empty());
        self.dots(
            &route
                .or_else(|| Some(table.board.walker().route(hero.cell, way)?.cells))
                .unwrap_or_default(),
            GOLD,
        );
    }

    /// A bright rim around a fill of this opacity.
    fn square(&mut self, at: Vec3, half: f32, color: u32, fill: f32) {
        let corner = |half: f32| half * std::f32::consts::SQRT_2;
        self.band(at, (0.0, corner(half - 0.04)), 4, rgb(color).with_alpha(fill), FRAC_PI_4);
        self.band(
            at,
            (corner(half - 0.04), corner(half)),
            4,
            rgb(color).mix(&LinearRgba::WHITE, 0.12),
            FRAC_PI_4,
        );
    }

    fn dots(&mut self, path: &[Cell], color: u32) {
        for pair in path.windows(2) {
            for share in [0.5, 1.0] {
                self.band(
                    pair[0].centre().lerp(pair[1].centre(), share) + 0.02 * Vec3::Y,
                    (0.0, 0.085),
                    8,
                    rgb(color),
                    0.0,
                );
            }
        }
    }

    fn band(
        &mut self,
        at: Vec3,
        (inner, outer): (f32, f32),
        sides: u32,
        color: LinearRgba,
        turn: f32,
    ) {
        self.0.add(
            &Model::ring((inner, color), (outer, color), sides),
            Transform::from_translation(at + 0.035 * Vec3::Y)
                .with_rotation(Quat::from_rotation_y(turn)),
        );
    }

    /// Points out of an opening, this far beyond the middle of its square.
    fn chevron(&mut self, opening: Opening, beyond: f32, size: f32, color: LinearRgba) {
        let ahead = opening.side.centre();
        let point = |aside: f32, forward: f32| {
            opening.cell.centre()
                + ahead * (beyond + forward * size)
                + Vec3::Y.cross(ahead) * aside * size
                + 0.05 * Vec3::Y
        };
        self.0.quad([point(0.0, -0.1), point(0.0, 0.6), point(1.0, -0.2), point(1.0, -0.8)], color);
        self.0
            .quad([point(0.0, 0.6), point(0.0, -0.1), point(-1.0, -0.8), point(-1.0, -0.2)], color);
    }
}
