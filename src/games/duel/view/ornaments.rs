//! What grows on the ground, hangs from it and lies buried in it. Each lasts as long as the ground that holds it.

use std::f32::consts::TAU;

use bevy::prelude::*;

use super::{scatter, terrain::FRONT, theme::Theme};
use crate::{
    base::owned::Own,
    client::models::{Model, Models},
    games::duel::sim::{Ground, Mask, Match, PIXEL},
};

/// The least distance between two landmarks.
const LANDMARK_SPACING: f32 = 3.4;
/// The side of the squares that each may hold one buried thing.
const PLOT: f32 = 1.25;

pub struct Ornament {
    model: String,
    place: Transform,
    /// A point in the ground, and how far around it the ground must be whole.
    root: Vec2,
    hold: Vec2,
}

impl Ornament {
    /// In its place, without the faces that the camera never sees.
    pub fn shown(&self, models: &Models, theme: &Theme) -> Model {
        let mut placed = Model::default();
        placed.add(models.model(&self.model), self.place);
        // What stands behind the fighters is paler than they are, so that they stand out.
        let haze = 0.13 * (-self.place.translation.z).clamp(0.0, 1.0);
        placed.facing(Vec3::Z, -0.5).repainted(|_, color| color.mix(&theme.sky[1], haze))
    }

    fn is_held(&self, mask: &Mask) -> bool {
        // Close enough together that not even a bullet's hole lies between them.
        let steps = (self.hold / (4.0 * PIXEL)).ceil().as_ivec2();
        (-steps.y..=steps.y).all(|row| {
            (-steps.x..=steps.x).all(|column| {
                mask.is_ground(
                    self.root + self.hold * IVec2::new(column, row).as_vec2() / steps.as_vec2(),
                )
            })
        })
    }
}

#[derive(Resource)]
pub struct Ornaments(Vec<Ornament>);

impl Ornaments {
    /// `area` is in pixels.
    pub fn left_in(&self, area: IRect, ground: &Ground) -> impl Iterator<Item = &Ornament> {
        let area = IRect { max: area.max - 1, ..area };
        self.0.iter().filter(move |ornament| {
            area.contains((ornament.root / PIXEL).as_ivec2()) && ornament.is_held(ground.mask())
                // A girder through a crater must not bring back what was blasted away.
                && ground.girders().iter().all(|girder| girder.distance(ornament.root) > ornament.hold.x)
        })
    }
}

pub(super) fn set_up(
    mut commands: Commands,
    ground: Res<Ground>,
    theme: Res<Theme>,
    game: Res<Match>,
) {
    let mut ornaments = on_top(ground.untouched(), &theme);
    ornaments.extend(hanging(ground.untouched(), &theme));
    ornaments.retain(|ornament| ornament.root.y > game.water);
    ornaments.extend(buried(&ground, &theme));
    ornaments.retain(|ornament| ornament.is_held(ground.untouched()));
    commands.own(Ornaments(ornaments));
}

fn one_of(models: &[String], roll: f32) -> Option<String> {
    models.get((roll * models.len() as f32) as usize).cloned()
}

fn on_top(mask: &Mask, theme: &Theme) -> Vec<Ornament> {
    let (mut ornaments, mut landmarks) = (Vec::new(), Vec::<Vec2>::new());
    for x in (4..mask.size().x).step_by(13) {
        for y in (0..=mask.size().y).filter(|&y| !mask.get(x, y) && mask.get(x, y - 1)) {
            let at = IVec2::new(x, y).as_vec2() * PIXEL;
            let roll = |purpose: i32| scatter(x, y + 4096 * purpose);
            let evenness = mask.normal(at, 0.5).map_or(0.0, |normal| normal.y);
            let has_room =
                [1.2, 2.4].into_iter().all(|height| mask.is_clear(at + Vec2::Y * height, 0.7));
            let is_landmark = evenness > 0.95
                && has_room
                && landmarks.iter().all(|other| other.distance(at) > LANDMARK_SPACING);
            let (model, depth, turn) = if is_landmark {
                landmarks.push(at);
                (
                    theme.landmarks.iter().cycle().nth(landmarks.len()).cloned(),
                    -1.1,
                    0.8 * roll(1) - 0.4,
                )
            } else {
                (
                    one_of(&theme.tufts, roll(2) * 1.7).filter(|_| evenness > 0.75),
                    -0.45 - roll(3),
                    TAU * roll(1),
                )
            };
            let place = Transform::from_translation(at.extend(depth) - Vec3::Y * 0.05)
                .with_rotation(Quat::from_rotation_y(turn));
            let place = place.with_scale(Vec3::splat(0.88 + 0.3 * roll(4)));
            ornaments.extend(model.map(|model| Ornament {
                model,
                place,
                root: at - Vec2::Y * 0.2,
                hold: Vec2::new(0.15, 0.1),
            }));
        }
    }
    ornaments
}

fn hanging(mask: &Mask, theme: &Theme) -> Vec<Ornament> {
    let ceilings = (4..mask.size().x).step_by(11).flat_map(|x| {
        (1..mask.size().y)
            .filter(move |&y| mask.get(x, y) && !mask.get(x, y - 1))
            .map(move |y| (x, y))
    });
    let hang = |(x, y): (i32, i32)| {
        let at = IVec2::new(x, y).as_vec2() * PIXEL;
        mask.normal(at, 0.4).filter(|normal| normal.y < -0.6)?;
        let place = Transform::from_translation(at.extend(-0.5))
            .with_scale(Vec3::splat(0.8 + 0.7 * scatter(x, y)));
        Some(Ornament {
            model: one_of(&theme.hanging, scatter(y, x) * 2.0)?,
            place,
            root: at + Vec2::Y * 0.15,
            hold: Vec2::splat(0.05),
        })
    };
    ceilings.filter_map(hang).collect()
}

fn buried(ground: &Ground, theme: &Theme) -> impl Iterator<Item = Ornament> {
    let plots = (ground.size() / PLOT).as_ivec2();
    (0..plots.x * plots.y).filter_map(move |plot| {
        let roll = |purpose: i32| scatter(plot, -purpose);
        let root = (IVec2::new(plot % plots.x, plot / plots.x).as_vec2()
            + 0.7 * Vec2::new(roll(1), roll(2)))
            * PLOT;
        let place = Transform::from_translation(root.extend(FRONT))
            .with_rotation(Quat::from_rotation_z(2.0 * roll(3) - 1.0));
        let place = place.with_scale(Vec3::splat(0.75 + 0.45 * roll(4)));
        Some(Ornament {
            model: one_of(&theme.buried, roll(5) * 1.6)?,
            place,
            root,
            hold: Vec2::new(0.6, 0.7),
        })
    })
}
