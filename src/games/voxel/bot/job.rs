//! The small things that a bot can do, a tick at a time.

use bevy::{math::DVec3, prelude::*};

use crate::{
    base::{angle, clock::TICKS_PER_SECOND},
    games::voxel::sim::{
        Block, Command, Pack, Player, Terrain, Tuning, body_at, cast, dig_target, place_target,
    },
};

/// What a bot can see.
pub(super) struct Scene<'a> {
    pub terrain: &'a Terrain,
    pub tuning: &'a Tuning,
    pub player: &'a Player,
    pub pack: &'a Pack,
}

#[derive(Clone, Copy, Debug)]
pub(super) enum Job {
    /// To within `near` blocks of a column's middle, digging through whatever bars the way.
    Walk {
        to: IVec2,
        near: f64,
    },
    Dig(IVec3),
    /// Fills a cell with this block if any is left, or else with the most plentiful.
    Place(IVec3, Block),
    /// Jumps, and places a block in this cell underfoot.
    Rise(IVec3),
    /// Turns slowly to face a point.
    Admire(DVec3),
}

/// One tick of a job.
#[derive(Clone, Copy, Default)]
pub(super) struct Move {
    /// Yaw and pitch.
    pub aim: Option<(f32, f32)>,
    pub pace: f32,
    pub select: Option<usize>,
    /// Done once the aim is true.
    pub action: Option<Command>,
}

impl Job {
    /// The ticks after which it is given up.
    pub(super) fn patience(self) -> u32 {
        TICKS_PER_SECOND * if matches!(self, Self::Walk { .. }) { 30 } else { 3 }
    }

    /// `None` once it is done, or cannot be.
    pub(super) fn next_move(self, scene: &Scene) -> Option<Move> {
        let Scene { terrain, player, .. } = scene;
        match self {
            Self::Walk { to, near } => scene.walk(to, near),
            Self::Dig(cell) => terrain.is_solid(cell).then(|| scene.dig(cell))?,
            Self::Place(cell, wanted) => {
                let aim = scene.support_of(cell).filter(|_| terrain.get(cell) == Block::AIR)?;
                Some(Move { aim: Some(player.angles_to(aim)), ..scene.place(cell, wanted)? })
            }
            Self::Rise(cell) if terrain.is_solid(cell) => (!player.is_grounded).then(Move::default),
            Self::Rise(cell) => {
                let placing = scene.place(cell, scene.pack.selected())?;
                let action = placing.action.or(player.is_grounded.then_some(Command::Jump));
                Some(Move { aim: Some((player.yaw, -1.5)), action, ..placing })
            }
            Self::Admire(point) => {
                let (yaw, pitch) = player.angles_to(point);
                let way = Vec2::new(turn(player.yaw, yaw), pitch - player.pitch);
                let step = way.clamp_length_max(0.015);
                (way.length() > 0.01).then(|| Move {
                    aim: Some((player.yaw + step.x, player.pitch + step.y)),
                    ..default()
                })
            }
        }
    }
}

impl<'a> Scene<'a> {
    pub(super) fn of(world: &'a World) -> Self {
        Self {
            terrain: world.resource(),
            tuning: world.resource(),
            player: world.resource(),
            pack: world.resource(),
        }
    }

    fn walk(&self, to: IVec2, near: f64) -> Option<Move> {
        let player = self.player;
        let way = to.as_dvec2() + 0.5 - player.feet.xz();
        if way.length() < near {
            return (!player.is_grounded).then(Move::default);
        }
        let heading = DVec3::new(way.x, 0.0, way.y).normalize_or_zero();
        if player.is_grounded && player.velocity.xz().length() < 1.0 {
            let ahead = body_at(player.feet + heading * 0.2 + DVec3::Y);
            let is_barred = |cell: &IVec3| self.terrain.is_solid(*cell);
            let is_stuck =
                body_at(player.feet + heading * 0.2).cells().any(|cell| is_barred(&cell));
            if let Some(cell) = ahead.cells().find(is_barred).filter(|_| is_stuck) {
                return self.dig(cell);
            }
        }
        let (yaw, _) = player.angles_to(player.eye() + heading);
        let pace = if turn(player.yaw, yaw).abs() < 0.5 {
            way.length().clamp(0.3, 1.0) as f32
        } else {
            0.0
        };
        Some(Move { aim: Some((yaw, -0.15)), pace, ..default() })
    }

    /// Digs toward a cell, through whatever hides it.
    pub(super) fn dig(&self, cell: IVec3) -> Option<Move> {
        let middle = cell.as_dvec3() + 0.5;
        let action = dig_target(self.terrain, self.tuning, self.player).ok().map(|_| Command::Dig);
        let is_in_reach = middle.distance(self.player.eye()) < self.tuning.reach;
        is_in_reach.then(|| Move { aim: Some(self.player.angles_to(middle)), action, ..default() })
    }

    fn place(&self, cell: IVec3, wanted: Block) -> Option<Move> {
        let stocked =
            self.pack.hotbar().iter().enumerate().filter(|&(_, &block)| self.pack.count(block) > 0);
        let (slot, _) =
            stocked.max_by_key(|&(_, &block)| (block == wanted, self.pack.count(block)))?;
        let is_lined_up =
            place_target(self.terrain, self.tuning, self.player, self.pack) == Ok(cell);
        Some(Move {
            select: Some(slot),
            action: is_lined_up.then_some(Command::Place),
            ..default()
        })
    }

    /// A point in sight, on a face that a block in this cell would rest against.
    fn support_of(&self, cell: IVec3) -> Option<DVec3> {
        let eye = self.player.eye();
        let sides = [IVec3::NEG_Y, IVec3::X, IVec3::NEG_X, IVec3::Z, IVec3::NEG_Z];
        sides.into_iter().map(|side| cell.as_dvec3() + 0.5 + side.as_dvec3() / 2.0).find(|point| {
            let hit =
                cast(self.terrain, eye, (point - eye).normalize_or(DVec3::Y), self.tuning.reach);
            hit.is_some_and(|hit| hit.cell + hit.normal == cell)
        })
    }
}

/// One tick's turn toward a yaw and pitch, by at most `rate` radians, and whether the aim is true.
pub(super) fn look_toward(player: &Player, aim: Option<(f32, f32)>, rate: f32) -> (Command, bool) {
    let (yaw, pitch) = aim.unwrap_or((player.yaw, player.pitch));
    let way = Vec2::new(turn(player.yaw, yaw), pitch - player.pitch);
    // It slows as it closes on its aim, as a hand does.
    let step = way.clamp_length_max((0.3 * way.length()).clamp(0.015, rate));
    (Command::Look { yaw: player.yaw + step.x, pitch: player.pitch + step.y }, way.length() < 0.002)
}

/// The shorter way round from one yaw to another.
fn turn(from: f32, to: f32) -> f32 {
    angle::shortest(to - from)
}
