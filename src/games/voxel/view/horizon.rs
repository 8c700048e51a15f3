//! What lies beyond the walls: the sea, far islands and clouds, and the sun. None of it is blocks.

use std::f32::consts::TAU;

use bevy::prelude::*;

use super::{Tiles, surface::cloud_light};
use crate::{
    base::owned::Owned,
    client::{
        camera::Eye,
        effects::ViewTime,
        models::{Model, Palette},
        paint::Paints,
    },
    games::voxel::{
        mesher::{Face, TOWARD_SUN},
        sim::{Block, Recipe, Terrain, classic::scatter},
    },
};

/// How far the rippled shallows reach from the shore, and the side of a ripple.
const SHALLOWS: i32 = 30;
const RIPPLE: i32 = 2;
const SEA_REACH: f32 = 900.0;
const ISLANDS: i32 = 9;
/// The side of an island's columns, in blocks.
const COLUMN: f32 = 4.0;
const CLOUDS: i32 = 34;
const SUN_DISTANCE: f32 = 2000.0;

#[derive(Component)]
pub(super) enum Far {
    Sea { level: f32 },
    Clouds,
    Sun,
}

/// From 0 to 1, and always the same for one world, thing and purpose.
fn roll(recipe: &Recipe, thing: IVec2, purpose: i32) -> f32 {
    (scatter(recipe.seed, thing.extend(purpose)) % 1024) as f32 / 1024.0
}

pub(super) fn spawn(
    mut commands: Commands,
    (recipe, terrain): (Res<Recipe>, Res<Terrain>),
    (tiles, palette, paints): (Res<Tiles>, Res<Palette>, Res<Paints>),
    mut meshes: ResMut<Assets<Mesh>>,
) {
    let mut mesh = |model: Model| (Owned, Mesh3d(meshes.add(model.mesh())));
    let color =
        |id: &str| tiles.of(terrain.blocks().named(id).unwrap_or(Block::AIR), IVec3::Y).mean();
    let level = recipe.level.height_offset as f32 + 0.72;
    commands.spawn((mesh(sea(&recipe, &palette, level)), paints.solid.clone(), Far::Sea { level }));
    commands.spawn((
        mesh(islands(&recipe, ["sand", "grass", "leaves", "snow"].map(color))),
        paints.solid.clone(),
    ));
    commands.spawn((mesh(clouds(&recipe)), paints.solid.clone(), Far::Clouds));
    commands.spawn((mesh(sun()), paints.backdrop.clone(), Far::Sun));
}

pub(super) fn drift(time: ViewTime, eye: Res<Eye>, mut far: Query<(&Far, &mut Transform)>) {
    for (far, mut transform) in &mut far {
        transform.translation = match far {
            Far::Sea { level } => Vec3::Y * (level + 0.07 * (time.elapsed() * TAU / 5.0).sin()),
            Far::Clouds => Vec3::X * 18.0 * (time.elapsed() * TAU / 240.0).sin(),
            Far::Sun => eye.transform.translation,
        };
    }
}

fn size(recipe: &Recipe) -> IVec2 {
    IVec2::new(recipe.level.width, recipe.level.depth)
}

/// Adds the faces of a box that `paint` gives a colour.
fn add_box(
    model: &mut Model,
    least: Vec3,
    most: Vec3,
    paint: impl Fn(IVec3) -> Option<LinearRgba>,
) {
    for face in Face::ALL {
        if let Some(color) = paint(face.normal) {
            model.quad(face.corners().map(|corner| least + (most - least) * (corner + 0.5)), color);
        }
    }
}

/// Its surface is at y = 0, and it shows as a wall of water to whoever digs up to it.
fn sea(recipe: &Recipe, palette: &Palette, depth: f32) -> Model {
    let [wet_sand, foam, shallow, deep, abyss] =
        ["#dcc590", "white", "#4fd2d6", "#2a8fd4", "#14356e"].map(|name| palette.color(name));
    let (size, mut model) = (size(recipe), Model::default());
    let mut water = |least: Vec2, most: Vec2, color: LinearRgba| {
        let at = |corner: Vec2| Vec3::new(corner.x, 0.0, corner.y);
        add_box(&mut model, at(least), at(most), |normal| (normal == IVec3::Y).then_some(color));
    };
    let spans = |length: i32| {
        let outward = || [0, 1].into_iter().chain((RIPPLE..=SHALLOWS).step_by(RIPPLE as usize));
        let mut lines: Vec<i32> = outward()
            .map(|at| -at)
            .chain((0..length).step_by(RIPPLE as usize))
            .chain(outward().map(|at| length + at))
            .collect();
        lines.sort_unstable();
        lines.dedup();
        lines.windows(2).map(|pair| (pair[0], pair[1])).collect::<Vec<_>>()
    };
    let rows = spans(size.y);
    for (x, z) in spans(size.x).into_iter().flat_map(|x| rows.iter().map(move |&z| (x, z))) {
        let (least, most) = (IVec2::new(x.0, z.0), IVec2::new(x.1, z.1));
        let offshore = (-least).max(most - size).max(IVec2::ZERO).as_vec2().length();
        let ripple = roll(recipe, least, 0);
        // Flats of wet sand make a winding coast of the map's straight edge.
        let along = (least.x + least.y) as f32 + 100.0 * roll(recipe, IVec2::ZERO, 1);
        let flats =
            3.0 + 2.6 * (along / 6.3).sin() + 1.7 * ((least.x - least.y) as f32 / 3.7).sin();
        let color = match offshore - flats.max(0.0) {
            _ if offshore == 0.0 => continue,
            ..=0.0 => wet_sand.mix(&shallow, 0.1 * ripple),
            ..=2.0 => foam.mix(&shallow, 0.05 + 0.3 * ripple),
            out => shallow
                .mix(&deep, ((out + 6.0 * ripple - 4.0) / (SHALLOWS - 10) as f32).clamp(0.0, 1.0)),
        };
        water(least.as_vec2(), most.as_vec2(), color);
    }
    // Each reaches a little under the shallows, so that no crack opens between them.
    let (near, far) = (Vec2::splat(-SHALLOWS as f32 + 0.02), (size + SHALLOWS).as_vec2() - 0.02);
    let (start, end) = (near - SEA_REACH, far + SEA_REACH);
    for (least, most) in [
        (start, end.with_y(near.y)),
        (start.with_y(far.y), end),
        (start, end.with_x(near.x)),
        (start.with_x(far.x), end),
    ] {
        water(least, most, deep);
    }
    let extent = Vec3::new(size.x as f32, depth, size.y as f32);
    for face in Face::ALL.into_iter().filter(|face| face.normal.y == 0) {
        let [a, b, c, d] =
            face.corners().map(|corner| (corner + Vec3::new(0.5, -0.5, 0.5)) * extent);
        model.graded_quad([d, c, b, a], [deep, deep, abyss, abyss]);
    }
    model.glowing()
}

/// A point beyond the map's corners, the `index`th of `count` around it.
fn offshore(recipe: &Recipe, index: i32, count: i32, distance: f32) -> Vec2 {
    let middle = size(recipe).as_vec2() / 2.0;
    let bearing =
        (index as f32 + 0.7 * roll(recipe, IVec2::new(index, count), 1)) * TAU / count as f32;
    middle + Vec2::from_angle(bearing) * (middle.length() + distance)
}

fn islands(recipe: &Recipe, [sand, grass, forest, snow]: [LinearRgba; 4]) -> Model {
    let mut model = Model::default();
    let sea_bed = recipe.level.height_offset as f32;
    for island in 0..ISLANDS {
        let own = |purpose| roll(recipe, IVec2::splat(island), purpose);
        let (middle, radius) =
            (offshore(recipe, island, ISLANDS, 55.0 + 60.0 * own(2)), 5.0 + 4.0 * own(3));
        let summit = radius * (1.2 + 2.8 * own(4));
        let height = |column: IVec2| {
            let lobes = 1.0 + 0.22 * (3.0 * column.as_vec2().to_angle() + TAU * own(5)).sin();
            let inward = (1.0 - column.as_vec2().length() * lobes / radius).max(0.0);
            (summit * inward.powf(1.4) * (0.85 + 0.3 * roll(recipe, column, 6 + island))).ceil()
        };
        let reach = 2 * radius as i32;
        for column in (-reach..=reach).flat_map(|x| (-reach..=reach).map(move |z| IVec2::new(x, z)))
        {
            let (top, corner) = (height(column), middle + column.as_vec2() * COLUMN);
            let color = match top {
                0.0 => continue,
                ..2.5 => sand,
                ..16.0 => grass.mix(&forest, roll(recipe, column, island).round()),
                _ => snow,
            };
            let least = Vec3::new(corner.x, sea_bed, corner.y);
            let is_seen = |normal: IVec3| normal.y > 0 || height(column + normal.xz()) < top;
            add_box(&mut model, least, least + Vec3::new(COLUMN, top, COLUMN), |normal| {
                is_seen(normal).then_some(color)
            });
        }
    }
    model
}

fn clouds(recipe: &Recipe) -> Model {
    let mut model = Model::default();
    for cloud in 0..CLOUDS {
        let own = |purpose| roll(recipe, IVec2::new(cloud, -1), purpose);
        let middle = offshore(recipe, cloud, CLOUDS, 20.0 + 110.0 * own(0));
        let middle =
            Vec3::new(middle.x, recipe.level.height_offset as f32 + 44.0 + 26.0 * own(1), middle.y);
        for puff in 1..=4 {
            let part = |purpose| own(10 * puff + purpose);
            let least =
                middle + Vec3::new(30.0 * part(0) - 25.0, 0.7 * puff as f32, 30.0 * part(1) - 25.0);
            let extent = Vec3::new(10.0 + 18.0 * part(2), 3.0, 10.0 + 18.0 * part(3));
            add_box(&mut model, least, least + extent, |normal| {
                Some(LinearRgba::from_vec3(cloud_light(normal.as_vec3())))
            });
        }
    }
    model.glowing()
}

fn sun() -> Model {
    let place = Transform::IDENTITY.looking_to(TOWARD_SUN.as_vec3(), Vec3::Y);
    let mut model = Model::default();
    for (layer, (half, hex)) in [
        (190.0, [0x62, 0xa8, 0xee]),
        (150.0, [0xae, 0xd6, 0xf4]),
        (115.0, [0xff, 0xf0, 0xb0]),
        (90.0, [0xff, 0xff, 0xf0]),
    ]
    .into_iter()
    .enumerate()
    {
        let corners = [(-1.0, -1.0), (1.0, -1.0), (1.0, 1.0), (-1.0, 1.0)]
            .map(|corner| (Vec2::from(corner) * half).extend(20.0 * layer as f32 - SUN_DISTANCE));
        model.quad(
            corners.map(|corner| place.transform_point(corner)),
            Srgba::from_u8_array_no_alpha(hex).into(),
        );
    }
    model.glowing()
}
