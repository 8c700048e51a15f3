//! Butterflies over the board.

use bevy::prelude::*;
use fastrand::Rng;

use super::facing;
use crate::{
    base::owned::Owned,
    client::{effects::ViewTime, models::Models},
    games::defense::sim::Board,
};

const BUTTERFLIES: usize = 5;

#[derive(Component)]
pub(super) struct Butterfly {
    home: Vec3,
}

pub(super) fn set_up(mut commands: Commands, board: Res<Board>, models: Res<Models>) {
    let cells = Vec2::new(board.tiles.width() as f32, board.tiles.height() as f32);
    let mut dice = Rng::with_seed(3);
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
