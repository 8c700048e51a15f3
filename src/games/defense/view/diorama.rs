//! The one description that all scenery is built from, in play and in the editor.

use bevy::{ecs::system::SystemParam, prelude::*};
use fastrand::Rng;

use super::{
    camera::TOWARD_EYE,
    life,
    looks::{Looks, Scene},
    surroundings, terrain, tray,
};
use crate::{
    base::owned::Owned,
    client::{
        camera::Passthrough,
        display::gpu_only,
        models::{Model, Models},
        paint::{Lamp, MAX_LAMPS, Mood, Paints},
    },
    games::defense::sim::{Look, Style, Tile},
    grid::{Cell, Grid},
};

/// A board of more cells than this is drawn as plain squares, to stay within the budget.
const MOST_DETAILED_CELLS: i32 = 900;
/// The board that the surroundings are designed around.
const USUAL_CELLS: Vec2 = Vec2::new(12.0, 8.0);
/// The board is built in square blocks, so that painting a cell rebuilds little.
const LEAST_BLOCK_SIDE: i32 = 12;
const MOST_BLOCKS_A_SIDE: i32 = 3;
/// A face turned this far from the camera is seen from nowhere on the widest screen.
const TURNED_AWAY: f32 = -0.4;
/// On a table, which is seen from all sides, only a face turned this far down is hidden.
const TURNED_DOWN: f32 = -0.9;

#[derive(Resource, Clone, PartialEq)]
pub struct Diorama {
    pub look: Look,
    pub style: Style,
    pub tiles: Grid<Tile>,
}

impl Diorama {
    pub(super) fn size(&self) -> Vec2 {
        Vec2::new(self.tiles.width() as f32, self.tiles.height() as f32)
    }

    /// How many cells span one of the usual board's. What is around the board grows by this.
    pub(super) fn scale(&self) -> f32 {
        (self.size() / USUAL_CELLS).max_element().max(1.0)
    }

    /// What the player must find at a glance is drawn this much larger on a fine board.
    pub(super) fn emphasis(&self) -> f32 {
        self.scale().min(3.0).powf(0.3)
    }

    pub(super) fn is_detailed(&self) -> bool {
        self.tiles.width() * self.tiles.height() <= MOST_DETAILED_CELLS
    }

    fn blocks(&self) -> impl Iterator<Item = Block> {
        let (width, height) = (self.tiles.width(), self.tiles.height());
        let side = ((width.max(height) - 1) / MOST_BLOCKS_A_SIDE + 1).max(LEAST_BLOCK_SIDE);
        let starts = move |length: i32| (0..length).step_by(side as usize);
        starts(width).flat_map(move |x| {
            starts(height).map(move |y| Block(IRect::new(x, y, x + side - 1, y + side - 1)))
        })
    }
}

/// The scenery of the cells in a rectangle, both corners included.
#[derive(Component, Clone, Copy)]
#[require(Owned, Transform, Visibility)]
pub(super) struct Block(IRect);

impl Block {
    pub fn cells(self) -> impl Iterator<Item = Cell> {
        let IRect { min, max } = self.0;
        (min.y..=max.y).flat_map(move |y| (min.x..=max.x).map(move |x| Cell::new(x, y)))
    }

    /// Roads and ponds join up with the cells next to it, so those count too.
    fn differs(self, old: &Diorama, new: &Diorama) -> bool {
        old.style != new.style
            || (Self(self.0.inflate(1)).cells())
                .any(|cell| old.tiles.get(cell) != new.tiles.get(cell))
    }
}

/// All that depends only on the look and the board's size, with the diorama as it was last built.
#[derive(Component)]
#[require(Owned, Transform, Visibility)]
pub(super) struct Setting {
    diorama: Diorama,
    is_on_table: bool,
}

/// What scenery is built with.
#[derive(SystemParam)]
pub(super) struct Yard<'w, 's> {
    pub commands: Commands<'w, 's>,
    pub models: Res<'w, Models>,
    paints: Res<'w, Paints>,
    meshes: ResMut<'w, Assets<Mesh>>,
    passthrough: Option<Res<'w, Passthrough>>,
}

impl Yard<'_, '_> {
    /// Shows still scenery and its shadows.
    pub fn raise(&mut self, parent: Entity, solid: Model, shade: Model) {
        let seen = match self.passthrough {
            Some(_) => solid.facing(Vec3::Y, TURNED_DOWN),
            None => solid.facing(TOWARD_EYE, TURNED_AWAY),
        };
        let solid = gpu_only(seen.mesh(), &mut self.meshes);
        let shade = gpu_only(shade.glowing().mesh(), &mut self.meshes);
        self.commands.spawn((solid, self.paints.solid.clone(), ChildOf(parent)));
        self.commands.spawn((shade, self.paints.shadow.clone(), ChildOf(parent)));
    }
}

/// The same for a cell whatever is on the others.
pub(super) fn dice_of(cell: Cell) -> Rng {
    Rng::with_seed((cell.x as u64) << 32 ^ cell.y as u64).fork()
}

pub(super) fn is_outdated(
    (diorama, passthrough): (Option<Res<Diorama>>, Option<Res<Passthrough>>),
    settings: Query<&Setting>,
) -> bool {
    let has_moved = settings.iter().any(|setting| setting.is_on_table != passthrough.is_some());
    diorama.is_some_and(|diorama| diorama.is_changed() || has_moved)
}

pub(super) fn build(
    mut yard: Yard,
    (diorama, looks, mut mood): (Res<Diorama>, Res<Looks>, ResMut<Mood>),
    setting: Option<Single<(Entity, &mut Setting)>>,
    blocks: Query<(Entity, &Block)>,
) {
    let scene = looks.of(diorama.look);
    mood.set_if_neq(mood_of(&diorama, scene));
    let mut stale = Vec::new();
    let is_on_table = yard.passthrough.is_some();
    let still_fits = |old: &Setting| {
        (old.diorama.look, old.diorama.size(), old.is_on_table)
            == (diorama.look, diorama.size(), is_on_table)
    };
    match setting.map(Single::into_inner) {
        Some((_, mut old)) if still_fits(&old) => {
            for (entity, &block) in
                blocks.iter().filter(|(_, it)| it.differs(&old.diorama, &diorama))
            {
                yard.commands.entity(entity).despawn();
                stale.push(block);
            }
            old.diorama = diorama.clone();
        }
        old => {
            for entity in blocks.iter().map(|(entity, _)| entity).chain(old.map(|old| old.0)) {
                yard.commands.entity(entity).despawn();
            }
            let setting =
                yard.commands.spawn(Setting { diorama: diorama.clone(), is_on_table }).id();
            let surround = if is_on_table { tray::build } else { surroundings::build };
            surround(&mut yard, setting, &diorama, scene);
            life::release(&mut yard, setting, &diorama, scene);
            stale.extend(diorama.blocks());
        }
    }
    for block in stale {
        terrain::build(&mut yard, block, &diorama, scene);
    }
}

fn mood_of(diorama: &Diorama, scene: &Scene) -> Mood {
    let light = &scene.light;
    let homes = diorama.tiles.iter().filter(|(_, tile)| matches!(tile, Tile::Goal | Tile::Mill));
    let lamp = |(cell, _): (Cell, _)| {
        Some(Lamp {
            position: cell.centre() + Vec3::new(0.0, 0.45, 0.7),
            reach: 2.2,
            color: LinearRgba::from_f32_array_no_alpha(light.windows?),
            flicker: 0.1,
        })
    };
    Mood {
        toward_sun: light.toward_sun.into(),
        sunlight: LinearRgba::from_f32_array_no_alpha(light.sun),
        sky_light: LinearRgba::from_f32_array_no_alpha(light.sky),
        ground_light: LinearRgba::from_f32_array_no_alpha(light.ground),
        nadir: scene.around.land[1].0,
        fog: 4000.0..5000.0,
        lamps: homes.filter_map(lamp).take(MAX_LAMPS).collect(),
        ..default()
    }
}
