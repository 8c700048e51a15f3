//! What makes the board a diorama: its cliffs, the lake that it stands in, and the woods beyond.

use bevy::prelude::*;
use fastrand::Rng;

use super::{between, facing, lit, patches, scattered, terrain};
use crate::{
    base::owned::Owned,
    client::{
        effects::ViewTime,
        models::{Model, Models, Palette},
        paint::Paints,
    },
    games::defense::sim::{Board, Tile},
    grid::Cell,
};

const LAKE: f32 = -0.8;
/// The cliff from the top down: how far each band's lower edge stands out, its height, its colour.
const STRATA: [(f32, f32, &str); 6] = [
    (0.14, -0.03, "#5fae45"),
    (0.19, -0.17, "#4c9a3e"),
    (0.13, -0.45, "#b9814f"),
    (0.18, -0.62, "#96633f"),
    (0.27, LAKE + 0.01, "#8f8b96"),
    (0.42, LAKE + 0.005, "#d9f6f2"),
];
/// How far the land reaches from the middle, in units of [`Landscape::scale`].
const REACH: IVec2 = IVec2::new(17, 12);
const BUTTERFLIES: usize = 5;

#[derive(Component)]
pub(super) struct Butterfly {
    home: Vec3,
}

struct Landscape {
    middle: Vec2,
    half_board: Vec2,
    /// Grows with the board, so that a large one needs no more scenery.
    scale: f32,
}

impl Landscape {
    /// The land at a place given from the middle, in units of the scale.
    fn point(&self, place: Vec2) -> Vec3 {
        let from_board = (place.abs() - self.half_board / self.scale).max(Vec2::ZERO).length();
        let wobble = 0.3 * (1.1 * place.x + 0.5 * place.y).sin()
            + 0.25 * (1.3 * place.y - 0.4 * place.x).cos();
        let rise = (0.55 * (from_board - 1.45 + wobble)).clamp(-0.5, 0.42);
        let at = self.middle + place * self.scale;
        Vec3::new(at.x, LAKE + (rise + 0.2 * wobble * rise.max(0.0)) * self.scale, at.y)
    }

    fn altitude(&self, point: Vec3) -> f32 {
        (point.y - LAKE) / self.scale
    }

    fn add_land(&self, model: &mut Model, palette: &Palette, dice: &mut Rng) {
        let [sand, meadow] = ["sand", "#58a648"].map(|name| palette.color(name));
        let [shoal, deep] = ["#74d3de", "#2f9bd6"].map(|name| palette.color(name));
        for (x, y) in (-2 * REACH.x..2 * REACH.x)
            .flat_map(|x| (-2 * REACH.y..2 * REACH.y).map(move |y| (x, y)))
        {
            let corners = [(x, y), (x, y + 1), (x + 1, y + 1), (x + 1, y)]
                .map(|(x, y)| self.point(IVec2::new(x, y).as_vec2() / 2.0));
            let altitudes = corners.map(|corner| self.altitude(corner));
            if altitudes.iter().any(|&altitude| altitude < 0.0) {
                let colors =
                    altitudes.map(|altitude| shoal.mix(&deep, (-3.0 * altitude).clamp(0.0, 1.0)));
                model.graded_quad(corners.map(|corner| corner.with_y(LAKE)), colors);
            }
            if altitudes.iter().any(|&altitude| altitude > 0.0) {
                let meadow = lit(meadow, between(dice, 0.95, 1.05));
                model.graded_quad(
                    corners,
                    altitudes
                        .map(|altitude| sand.mix(&meadow, (7.0 * altitude - 0.5).clamp(0.0, 1.0))),
                );
            }
        }
    }

    fn add_scenery(&self, model: &mut Model, shade: &mut Model, models: &Models, dice: &mut Rng) {
        for (x, y) in (-REACH.x..REACH.x).flat_map(|x| (-REACH.y..REACH.y).map(move |y| (x, y))) {
            let place = IVec2::new(x, y).as_vec2() + 0.8 * Vec2::new(dice.f32(), dice.f32());
            let at = self.point(place);
            let is_wooded = (0.6 * place.x + 1.0).sin() + (0.7 * place.y).cos() > -0.35;
            let is_under_board = (at.xz() - self.middle).abs().cmplt(self.half_board + 0.55).all();
            let (names, size): (&[&str], f32) = match self.altitude(at) {
                _ if is_under_board => continue,
                ..-0.05 => (&["lily", "ripple", "ripple", "ripple", "duck"], 1.3),
                ..0.3 => (&["reeds", "reeds", "pebbles", "bush"], 1.2),
                _ if is_wooded && dice.f32() < 0.75 => {
                    (&["oak", "fir", "fir", "oak", "cherry"], 1.3)
                }
                _ => (&["tuft", "daisies", "buttercups", "daisies", "sheep", "bush"], 1.3),
            };
            let name = names[dice.usize(..names.len())];
            let stand = scattered(dice, at.with_y(at.y.max(LAKE)), size * self.scale);
            model.add(models.model(name), stand);
            if names.contains(&"oak") {
                let beside = at + Vec3::new(0.15, 0.06, 0.0) * self.scale;
                shade.add(
                    models.model("shadow"),
                    stand.with_translation(beside).with_scale(0.55 * stand.scale),
                );
            }
        }
    }
}

pub(super) fn set_up(
    mut commands: Commands,
    board: Res<Board>,
    (models, palette, paints): (Res<Models>, Res<Palette>, Res<Paints>),
    mut meshes: ResMut<Assets<Mesh>>,
) {
    let cells = Vec2::new(board.tiles.width() as f32, board.tiles.height() as f32);
    let scale = (cells / Vec2::new(12.0, 8.0)).max_element().max(1.0);
    let landscape = Landscape { middle: (cells - 1.0) / 2.0, half_board: cells / 2.0, scale };
    let (mut model, mut shade, mut dice) = (Model::default(), Model::default(), Rng::with_seed(11));
    landscape.add_land(&mut model, &palette, &mut dice);
    landscape.add_scenery(&mut model, &mut shade, &models, &mut dice);
    add_cliffs(&mut model, &board, &palette, &mut dice);
    if terrain::is_detailed(&board) {
        add_waterfalls(&mut model, &board, &models, &palette);
    }
    commands.spawn((Owned, Mesh3d(meshes.add(model.mesh())), paints.solid.clone()));
    commands.spawn((Owned, Mesh3d(meshes.add(shade.mesh())), paints.shadow.clone()));
    for _ in 0..BUTTERFLIES {
        let home = Vec3::new(dice.f32() * (cells.x - 1.0), 0.7, dice.f32() * (cells.y - 1.0));
        commands.spawn((Owned, Butterfly { home }, models.solid("butterfly")));
    }
}

pub(super) fn flutter(time: ViewTime, mut butterflies: Query<(&Butterfly, &mut Transform)>) {
    for (butterfly, mut place) in &mut butterflies {
        let path = |seconds: f32| {
            Vec3::new(
                (0.31 * seconds).sin(),
                0.12 * (2.3 * seconds).sin(),
                0.7 * (0.47 * seconds).cos(),
            )
        };
        let seconds = time.elapsed() + 9.0 * butterfly.home.x;
        place.translation = butterfly.home + path(seconds);
        place.rotation = facing(path(seconds + 0.1) - path(seconds));
        place.scale.x = 0.65 + 0.35 * (22.0 * seconds).sin();
    }
}

fn add_cliffs(model: &mut Model, board: &Board, palette: &Palette, dice: &mut Rng) {
    let far = Vec3::new(board.tiles.width() as f32, 0.0, board.tiles.height() as f32);
    let corners = [Vec3::ZERO, far.with_x(0.0), far, far.with_z(0.0)]
        .map(|corner| corner - Vec3::new(0.5, 0.0, 0.5));
    // Each post is a line down the cliff; neighbours are joined band by band.
    let mut posts: Vec<Vec<Vec3>> = Vec::new();
    let mut last_outward = Vec3::NEG_Z;
    for (side, &from) in corners.iter().enumerate() {
        let along = corners[(side + 1) % 4] - from;
        let (outward, steps) = (along.normalize().cross(Vec3::Y), (2.0 * along.length()) as u32);
        for step in 0..steps {
            let top = from + along * step as f32 / steps as f32;
            let outward = if step == 0 { 0.8 * (outward + last_outward) } else { outward };
            let bands = STRATA.map(|(out, height, _)| {
                let sag = if (LAKE + 0.1..-0.1).contains(&height) {
                    between(dice, -0.06, 0.06)
                } else {
                    0.0
                };
                top + outward * (out + between(dice, -0.03, 0.03)) + Vec3::Y * (height + sag)
            });
            posts.push([top].into_iter().chain(bands).collect());
        }
        last_outward = outward;
    }
    for (post, next) in posts.iter().zip(posts.iter().cycle().skip(1)) {
        for (band, (.., color)) in STRATA.into_iter().enumerate() {
            model.quad(
                [post[band], post[band + 1], next[band + 1], next[band]],
                palette.color(color),
            );
        }
    }
}

/// Where deep water meets the board's edge, it spills into the lake.
fn add_waterfalls(model: &mut Model, board: &Board, models: &Models, palette: &Palette) {
    let mut fall = models.model("waterfall").clone();
    patches::rectangle(
        &mut fall,
        Vec2::new(-0.4, 0.48),
        Vec2::new(0.4, 0.74),
        0.02,
        palette.color("#7fd8e0"),
    );
    for (cell, _) in board.tiles.iter().filter(|(_, tile)| **tile == Tile::Water) {
        for side in Cell::SIDES.into_iter().filter(|&side| board.tiles.get(cell + side).is_none()) {
            model.add(
                &fall,
                Transform::from_translation(cell.centre()).with_rotation(facing(side.centre())),
            );
        }
    }
}
