//! Wavelets that come and go on the board's water.

use bevy::prelude::*;

use super::{
    Diorama, between,
    diorama::{Yard, dice_of},
};
use crate::{client::effects::ViewTime, grid::Cell};

const WAVELETS_A_CELL: f32 = 2.0;
const LIFE_SECONDS: f32 = 2.4;
/// How far one drifts in its life.
const DRIFT: f32 = 0.4;

#[derive(Component)]
pub(super) struct Wavelet {
    home: Vec3,
    phase: f32,
}

pub(super) fn stir(yard: &mut Yard, parent: Entity, diorama: &Diorama, cell: Cell) {
    let mut dice = dice_of(cell);
    for _ in 0..(WAVELETS_A_CELL / diorama.scale().powi(2) + dice.f32()) as u32 {
        let [x, z] = [(); 2].map(|()| between(&mut dice, -0.17, 0.17));
        let wavelet = Wavelet { home: cell.centre() + Vec3::new(x, 0.0, z), phase: dice.f32() };
        yard.commands.spawn((wavelet, yard.models.solid("wavelet"), ChildOf(parent)));
    }
}

pub(super) fn shimmer(time: ViewTime, mut wavelets: Query<(&Wavelet, &mut Transform)>) {
    for (wavelet, mut place) in &mut wavelets {
        let age = (time.elapsed() / LIFE_SECONDS + wavelet.phase).fract();
        let size = (4.0 * age * (1.0 - age)).max(0.01);
        place.translation = wavelet.home + Vec3::Z * DRIFT * (age - 0.5);
        place.scale = Vec3::new(size, 1.0, size);
    }
}
