//! A bot that flies straight on over a creative world, to try the streaming.

use bevy::prelude::*;

use super::job::look_toward;
use crate::{
    base::rules::Bot,
    games::voxel::sim::{Bounds, Command, Player, Tally, Terrain},
};

/// Above the hills and their trees, and low enough to see them.
const CRUISING_HEIGHT: i32 = 84;
/// How far around it minds the ground, in blocks. That much is always loaded.
const LOOKOUT: i32 = 6;

pub(super) struct Flier {
    /// In blocks.
    distance: f64,
    is_done: bool,
}

impl Flier {
    pub(super) fn new(distance: f64) -> Self {
        Self { distance, is_done: false }
    }
}

impl Bot<Command> for Flier {
    fn act(&mut self, world: &mut World) -> Vec<Command> {
        let (terrain, player) = (world.resource::<Terrain>(), world.resource::<Player>());
        self.is_done = world.resource::<Tally>().walked >= self.distance;
        let along =
            |blocks| (player.feet + player.forward() * f64::from(blocks)).floor().as_ivec3();
        let spots =
            [0, 2, 4, LOOKOUT].map(|blocks| Bounds::around(along(blocks), IVec3::new(1, 0, 1)));
        let tops = spots.into_iter().flat_map(Bounds::cells).map(|cell| terrain.top(cell.xz()).y);
        let ground = tops.max().unwrap_or(0);
        let height = f64::from(CRUISING_HEIGHT.max(ground + 6));
        let is_clear = player.cell().y > ground + 1 && !self.is_done;
        vec![
            look_toward(player, Some((player.yaw, -0.3)), 0.02).0,
            Command::Fly(true),
            Command::Rise(((height - player.feet.y) / 3.0).clamp(-0.3, 1.0) as f32),
            Command::Walk { toward: Vec2::Y * f32::from(is_clear), auto_jump: false },
        ]
    }

    fn is_done(&self) -> bool {
        self.is_done
    }
}
