//! Wavelets that come and go on the board's water.

use bevy::prelude::*;
use fastrand::Rng;

use super::{between, terrain};
use crate::{
    base::owned::Owned,
    client::{effects::ViewTime, models::Models},
    games::defense::sim::{Board, Tile},
};

const WAVELETS_A_CELL: usize = 2;
const LIFE_SECONDS: f32 = 2.4;
/// How far one drifts in its life.
const DRIFT: f32 = 0.4;

#[derive(Component)]
pub(super) struct Wavelet {
    home: Vec3,
    phase: f32,
}

pub(super) fn set_up(mut commands: Commands, board: Res<Board>, models: Res<Models>) {
    if !terrain::is_detailed(&board) {
        return;
    }
    let mut dice = Rng::with_seed(5);
    let wet = board.tiles.iter().filter(|(_, tile)| matches!(tile, Tile::Water | Tile::Shallows));
    for (cell, _) in wet.flat_map(|wet| [wet; WAVELETS_A_CELL]) {
        let [x, z] = [(); 2].map(|()| between(&mut dice, -0.17, 0.17));
        let wavelet = Wavelet { home: cell.centre() + Vec3::new(x, 0.0, z), phase: dice.f32() };
        commands.spawn((Owned, wavelet, models.solid("wavelet")));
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
