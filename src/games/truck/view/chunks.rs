//! The country in square meshes, built as they come near and dropped when they are far behind.

use std::collections::HashMap;

use bevy::{
    camera::{primitives::MeshAabb, visibility::NoAutoAabb},
    ecs::system::SystemParam,
    prelude::*,
};

use super::{SIGHT, roads, signs::Lettering, terrain};
use crate::{
    base::owned::{Own, Owned},
    client::{
        camera::Eye,
        display::gpu_only,
        effects::ViewTime,
        models::{Model, Models, Palette},
        paint::{Mood, Paints},
    },
    games::truck::sim::{CELL, Catalog, Land, Network, Prop, Scenery},
};

const CELLS: i32 = 20;
const SIDE: f32 = CELLS as f32 * CELL;
/// Chunks this far beyond sight are built, one a frame; twice as far, they go.
const LEAD: f32 = 50.0;
/// Chunks further away have no shadows, words, rows of crops or [`TRIFLES`].
const DETAIL_REACH: f32 = 190.0;
const TRIFLES: [&str; 9] =
    ["tuft", "poppies", "daisies", "marker-post", "sheep", "bush", "rock", "lamp", "cone"];
/// Shadows further from a road than this would hardly be seen.
const SHADOW_REACH: f32 = 40.0;
const SAILS_HUB: Vec3 = Vec3::new(0.0, 12.5, 3.6);

#[derive(Resource, Default)]
pub(super) struct Chunks {
    built: HashMap<IVec2, Built>,
    lettering: Lettering,
}

struct Built {
    entity: Entity,
    is_near: bool,
    /// Of the network, whose closed roads it shows.
    revision: u32,
}

#[derive(Component)]
pub(super) struct Sails;

#[derive(SystemParam)]
pub(super) struct Country<'w> {
    land: Res<'w, Land>,
    network: Res<'w, Network>,
    scenery: Res<'w, Scenery>,
    catalog: Res<'w, Catalog>,
    models: Res<'w, Models>,
    palette: Res<'w, Palette>,
    paints: Res<'w, Paints>,
    mood: Res<'w, Mood>,
}

pub(super) fn open(mut commands: Commands) {
    commands.own(Chunks {
        lettering: Lettering::load().inspect_err(|fault| error!("{fault}")).unwrap_or_default(),
        ..default()
    });
}

fn area(chunk: IVec2) -> Rect {
    Rect::from_corners(chunk.as_vec2() * SIDE, (chunk + 1).as_vec2() * SIDE)
}

pub(super) fn stream(
    mut commands: Commands,
    eye: Res<Eye>,
    country: Country,
    mut chunks: ResMut<Chunks>,
    mut meshes: ResMut<Assets<Mesh>>,
) {
    let at = eye.transform.translation.xz();
    let distance = |chunk: IVec2| at.distance(at.max(area(chunk).min).min(area(chunk).max));
    for (_, built) in chunks.built.extract_if(|&chunk, _| distance(chunk) > SIGHT + 2.0 * LEAD) {
        commands.entity(built.entity).despawn();
    }
    let (middle, reach) = ((at / SIDE).floor().as_ivec2(), ((SIGHT + LEAD) / SIDE).ceil() as i32);
    let revision = country.network.revision();
    let is_due = |chunk: &IVec2| match chunks.built.get(chunk) {
        None => distance(*chunk) < SIGHT + LEAD,
        Some(built) if built.revision != revision => true,
        Some(built) if built.is_near => distance(*chunk) > DETAIL_REACH + LEAD,
        Some(_) => distance(*chunk) < DETAIL_REACH,
    };
    let around =
        (-reach..=reach).flat_map(|x| (-reach..=reach).map(move |y| middle + IVec2::new(x, y)));
    let mut due: Vec<IVec2> = around.filter(is_due).collect();
    due.sort_by_key(|&chunk| distance(chunk) as u32);
    for (rank, chunk) in due.into_iter().enumerate() {
        // One a frame, and any that would leave a hole in the picture.
        if rank == 0 || (distance(chunk) < SIGHT && !chunks.built.contains_key(&chunk)) {
            let is_near = distance(chunk) < DETAIL_REACH;
            let entity =
                country.spawn(&mut commands, chunk, is_near, &chunks.lettering, &mut meshes);
            if let Some(old) = chunks.built.insert(chunk, Built { entity, is_near, revision }) {
                commands.entity(old.entity).despawn();
            }
        }
    }
}

/// The mesh is kept only on the GPU, so its bounds are noted first.
fn upload(model: &Model, meshes: &mut Assets<Mesh>) -> impl Bundle + use<> {
    let mesh = model.mesh();
    (mesh.compute_aabb().unwrap_or_default(), NoAutoAabb, gpu_only(mesh, meshes))
}

impl Country<'_> {
    fn spawn(
        &self,
        commands: &mut Commands,
        chunk: IVec2,
        is_near: bool,
        lettering: &Lettering,
        meshes: &mut Assets<Mesh>,
    ) -> Entity {
        let is_inside = |at: Vec2| (at / SIDE).floor().as_ivec2() == chunk;
        let mut model = terrain::build(&self.land, &self.palette, chunk * CELLS, CELLS, is_near);
        roads::add(&mut model, &self.network, &self.land, &self.palette, is_inside);
        let closed = self.network.roads.iter().filter(|road| road.is_closed);
        let works: Vec<Scenery> = closed.map(|road| Scenery::roadworks(road, &self.land)).collect();
        let sceneries = || works.iter().chain([&*self.scenery]);
        for sign in sceneries()
            .flat_map(|scenery| &scenery.signs)
            .filter(|sign| is_near && is_inside(sign.place.translation.xz()))
        {
            model.add(&lettering.write(sign), sign.place);
        }
        let mut entity = commands.spawn(Owned);
        let mut shadows = None;
        for prop in sceneries()
            .flat_map(|scenery| &scenery.props)
            .filter(|prop| is_inside(prop.place.translation.xz()))
        {
            if !is_near && TRIFLES.contains(&prop.model.as_str()) {
                continue;
            }
            model.add(self.models.model(&prop.model), prop.place);
            if let Some(size) =
                self.catalog.solids.get(&prop.model).filter(|size| size.y > 2.0 && size.x > 0.45)
                && is_near
                && self.land.to_road.at(prop.place.translation.xz()) < SHADOW_REACH
            {
                self.cast_shadow(shadows.get_or_insert_default(), prop, *size * prop.place.scale);
            }
            if prop.model == "windmill" {
                entity.with_child((
                    Sails,
                    self.models.solid("sails"),
                    prop.place * Transform::from_translation(SAILS_HUB),
                ));
            }
        }
        entity.insert((upload(&model, meshes), self.paints.solid.clone(), Visibility::default()));
        if let Some(shadows) = shadows {
            entity.with_child((upload(&shadows.glowing(), meshes), self.paints.shadow.clone()));
        }
        entity.id()
    }

    /// A soft blot on the ground, drawn out away from the sun.
    fn cast_shadow(&self, shadows: &mut Model, prop: &Prop, size: Vec3) {
        const CORNERS: usize = 7;
        let away = -self.mood.toward_sun.xz().normalize_or(Vec2::X);
        // A tree is solid only in its trunk, but its crown casts the shadow.
        let radius = (0.8 * size.xz().max_element()).max(0.62 * size.y.min(7.0));
        let middle = prop.place.translation.xz() + away * 0.3 * size.y;
        let ground = |at: Vec2| self.land.on_ground(at) + Vec3::Y * 0.24;
        let rim = |corner: usize, share: f32| {
            let round = Vec2::from_angle(-(corner as f32) * std::f32::consts::TAU / CORNERS as f32);
            ground(middle + away.rotate(round * Vec2::new(radius + 0.2 * size.y, radius)) * share)
        };
        let [dark, clear] = [0.36, 0.0].map(|alpha| LinearRgba::new(0.0, 0.02, 0.06, alpha));
        for corner in 0..CORNERS {
            shadows.triangle([ground(middle), rim(corner, 0.68), rim(corner + 1, 0.68)], dark);
            shadows.graded_quad(
                [rim(corner, 0.68), rim(corner, 1.0), rim(corner + 1, 1.0), rim(corner + 1, 0.68)],
                [dark, clear, clear, dark],
            );
        }
    }
}

pub(super) fn turn_sails(time: ViewTime, mut sails: Query<&mut Transform, With<Sails>>) {
    for mut place in &mut sails {
        place.rotate_local_z(0.6 * time.delta());
    }
}
