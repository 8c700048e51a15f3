//! The land and water that the board stands in.

use bevy::prelude::*;
use fastrand::Rng;

use super::{
    Diorama, between, cliffs,
    diorama::Yard,
    lit,
    looks::{Around, Light, Scene},
    scattered,
};
use crate::client::models::{Model, Models};

/// The height of the water, in units of [`Diorama::scale`].
pub(super) const LAKE: f32 = -0.8;
/// How far the land reaches from the middle, in the same units.
const REACH: IVec2 = IVec2::new(17, 12);
/// Nothing tall grows this near in front of the board, where it would hide cells.
const CLEAR_VIEW: f32 = 1.7;

/// Its places are given from the middle of the board, in units of the scale.
struct Landscape<'a> {
    around: &'a Around,
    light: &'a Light,
    middle: Vec2,
    half_board: Vec2,
    scale: f32,
}

impl<'a> Landscape<'a> {
    fn new(diorama: &Diorama, scene: &'a Scene) -> Self {
        let (cells, scale) = (diorama.size(), diorama.scale());
        let (middle, half_board) = ((cells - 1.0) / 2.0, cells / 2.0 / scale);
        Self { around: &scene.around, light: &scene.light, middle, half_board, scale }
    }

    /// The place that is where this one would be beside a board of 12 by 8.
    fn beside(&self, usual: [f32; 2]) -> Vec2 {
        let (usual, half) = (Vec2::from(usual), Vec2::new(6.0, 4.0));
        let inside = usual.clamp(-half, half);
        inside / half * self.half_board + usual - inside
    }

    fn point(&self, place: Vec2) -> Vec3 {
        let from_board = (place.abs() - self.half_board).max(Vec2::ZERO).length();
        let wobble = 0.3 * (1.1 * place.x + 0.5 * place.y).sin()
            + 0.25 * (1.3 * place.y - 0.4 * place.x).cos();
        let from_water = (self.around.pools.iter())
            .map(|&(middle, radius)| place.distance(self.beside(middle)) - radius + 0.4 * wobble)
            .fold(from_board - self.around.moat + wobble, f32::min);
        let rise = (0.55 * from_water).clamp(-0.5, 0.42);
        let at = self.middle + place * self.scale;
        Vec3::new(at.x, (LAKE + rise + 0.2 * wobble * rise.max(0.0)) * self.scale, at.y)
    }

    fn altitude(&self, point: Vec3) -> f32 {
        point.y / self.scale - LAKE
    }

    fn stand(&self, place: Vec2) -> Vec3 {
        let at = self.point(place);
        at.with_y(at.y.max(LAKE * self.scale))
    }

    /// Darkens the ground in the board's lee and at its foot, which lifts the board off it.
    fn shaded(&self, at: Vec3, color: LinearRgba) -> LinearRgba {
        let place =
            (at.xz() - self.middle) / self.scale + 0.4 * Vec3::from(self.light.toward_sun).xz();
        let from_board = (place.abs() - self.half_board).max(Vec2::ZERO).length();
        let shade = self.light.shade.0;
        color.mix(&shade.with_alpha(1.0), 1.5 * shade.alpha * (1.0 - from_board / 1.2).max(0.0))
    }

    fn add_land(&self, model: &mut Model, dice: &mut Rng) {
        let ([shore, inland], [shoal, deep]) = (self.around.land, self.around.water);
        for (x, y) in (-2 * REACH.x..2 * REACH.x)
            .flat_map(|x| (-2 * REACH.y..2 * REACH.y).map(move |y| (x, y)))
        {
            let corners = [(x, y), (x, y + 1), (x + 1, y + 1), (x + 1, y)]
                .map(|(x, y)| self.point(IVec2::new(x, y).as_vec2() / 2.0));
            let altitudes = corners.map(|corner| self.altitude(corner));
            let shaded = |colors: [LinearRgba; 4]| {
                std::array::from_fn(|at| self.shaded(corners[at], colors[at]))
            };
            if altitudes.iter().any(|&altitude| altitude < 0.0) {
                let color = |altitude: f32| shoal.0.mix(&deep.0, (-3.0 * altitude).clamp(0.0, 1.0));
                let level = corners.map(|corner| corner.with_y(LAKE * self.scale));
                model.graded_quad(level, shaded(altitudes.map(color)));
            }
            if altitudes.iter().any(|&altitude| altitude > 0.0) {
                let inland = lit(inland.0, between(dice, 0.96, 1.04));
                let color =
                    |altitude: f32| shore.0.mix(&inland, (5.0 * altitude - 0.5).clamp(0.0, 1.0));
                model.graded_quad(corners, shaded(altitudes.map(color)));
            }
        }
    }

    fn add_scenery(&self, model: &mut Model, shade: &mut Model, models: &Models, dice: &mut Rng) {
        let Around { afloat, shore, woods, open, sights, .. } = self.around;
        // Less than the land grows, or a sheep would dwarf the castle.
        let size = 1.3 * self.scale.powf(0.65);
        let mut add = |name: &str, stand: Transform, has_shadow: bool| {
            model.add(models.model(name), stand);
            if has_shadow {
                let beside = stand.translation + Vec3::new(0.15, 0.06, 0.0) * size;
                let blob = stand.with_translation(beside).with_scale(0.5 * stand.scale);
                shade.add(models.model("shadow"), blob);
            }
        };
        for (name, place) in sights {
            let stand = Transform::from_translation(self.stand(self.beside(*place)));
            let turn = Quat::from_rotation_y(-0.06 * place[0]);
            add(name, stand.with_rotation(turn).with_scale(Vec3::splat(size)), false);
        }
        for (x, y) in (-REACH.x..REACH.x).flat_map(|x| (-REACH.y..REACH.y).map(move |y| (x, y))) {
            let place = IVec2::new(x, y).as_vec2() + 0.8 * Vec2::new(dice.f32(), dice.f32());
            let out = place.abs() - self.half_board;
            let is_taken = out.max_element() < 0.6
                || sights.iter().any(|(_, sight)| self.beside(*sight).distance(place) < 0.9);
            let is_in_front = place.y > 0.0 && out.x < 0.8 && out.y < CLEAR_VIEW;
            let is_wooded = (0.6 * place.x + 1.0).sin() + (0.7 * place.y).cos() > -0.35;
            let names = match self.altitude(self.point(place)) {
                _ if is_taken => continue,
                ..-0.05 => afloat,
                ..0.25 => shore,
                _ if is_wooded && !is_in_front && dice.f32() < 0.75 => woods,
                _ => open,
            };
            if let Some(name) = dice.choice(names) {
                add(name, scattered(dice, self.stand(place), size), names == woods);
            }
        }
    }
}

pub(super) fn build(yard: &mut Yard, parent: Entity, diorama: &Diorama, scene: &Scene) {
    let landscape = Landscape::new(diorama, scene);
    let (mut model, mut shade, mut dice) = (Model::default(), Model::default(), Rng::with_seed(11));
    landscape.add_land(&mut model, &mut dice);
    landscape.add_scenery(&mut model, &mut shade, &yard.models, &mut dice);
    cliffs::add_strata(&mut model, diorama, scene, &mut dice);
    yard.raise(parent, model, shade);
}
