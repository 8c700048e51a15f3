//! The lake that the board stands in, and the woods beyond.

use bevy::prelude::*;
use fastrand::Rng;

use super::{between, cliffs, lit, scattered};
use crate::{
    base::owned::Owned,
    client::{
        models::{Model, Models, Palette},
        paint::Paints,
    },
    games::defense::sim::Board,
};

/// The height of its water.
pub(super) const LAKE: f32 = -0.8;
/// How far the land reaches from the middle, in units of [`Landscape::scale`].
const REACH: IVec2 = IVec2::new(17, 12);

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
    cliffs::add(&mut model, &board, &models, &palette, &mut dice);
    commands.spawn((Owned, Mesh3d(meshes.add(model.mesh())), paints.solid.clone()));
    commands.spawn((Owned, Mesh3d(meshes.add(shade.mesh())), paints.shadow.clone()));
}
