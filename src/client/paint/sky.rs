//! A graded dome that travels with the camera.

use std::f32::consts::{FRAC_PI_2, TAU};

use bevy::{camera::visibility::NoFrustumCulling, prelude::*};

use super::{Mood, Paints};
use crate::{
    base::owned::Owned,
    client::{
        Phase,
        camera::{Eye, Passthrough, aim_camera},
        models::Model,
        paint::shown_if,
    },
};

const RADIUS: f32 = 3000.0;
const SECTORS: usize = 16;
/// Shares of a right angle above the horizon. They crowd where the colour changes fastest.
const LATITUDES: [f32; 13] =
    [-1.0, -0.75, -0.55, -0.35, -0.2, -0.08, 0.0, 0.05, 0.12, 0.22, 0.35, 0.6, 1.0];

pub(super) fn plugin(app: &mut App) {
    app.add_systems(
        Update,
        (repaint.run_if(resource_exists_and_changed::<Mood>), follow)
            .chain()
            .in_set(Phase::Stage)
            .after(aim_camera),
    );
}

/// A game that draws a sky of its own owns this from its opening, and gets no dome.
#[derive(Resource)]
pub struct OwnSky;

/// Holds the zenith, horizon and nadir that it was painted in.
#[derive(Component)]
#[require(Owned, NoFrustumCulling)]
struct Sky([LinearRgba; 3]);

fn repaint(
    mut commands: Commands,
    (mood, own_sky): (Res<Mood>, Option<Res<OwnSky>>),
    paints: Res<Paints>,
    sky: Option<Single<(&mut Sky, &mut Mesh3d)>>,
    mut meshes: ResMut<Assets<Mesh>>,
) {
    let colors = [mood.zenith, mood.horizon, mood.nadir];
    match sky.map(Single::into_inner) {
        Some((sky, _)) if sky.0 == colors || own_sky.is_some() => {}
        Some((mut sky, mut mesh)) => (sky.0, mesh.0) = (colors, meshes.add(dome(&mood))),
        None => {
            let mesh = Mesh3d(meshes.add(dome(&mood)));
            commands.spawn((Sky(colors), mesh, paints.backdrop.clone()));
            // A speck of glass, so that its shader is ready before the first effect needs it.
            let speck = meshes.add(Model::default().mesh());
            commands.spawn((Owned, NoFrustumCulling, Mesh3d(speck), paints.glass.clone()));
        }
    }
}

fn follow(
    eye: Res<Eye>,
    (own_sky, passthrough): (Option<Res<OwnSky>>, Option<Res<Passthrough>>),
    sky: Single<(&mut Transform, &mut Visibility), With<Sky>>,
) {
    let (mut place, mut visibility) = sky.into_inner();
    place.translation = eye.transform.translation;
    let is_shown = own_sky.is_none() && passthrough.is_none();
    visibility.set_if_neq(shown_if(is_shown));
}

fn dome(mood: &Mood) -> Mesh {
    let corner = |sector: usize, latitude: f32| {
        let turn = Quat::from_euler(
            EulerRot::YXZ,
            sector as f32 * TAU / SECTORS as f32,
            latitude * FRAC_PI_2,
            0.0,
        );
        let color = match latitude > 0.0 {
            true => mood.horizon.mix(&mood.zenith, 1.0 - (1.0 - latitude).powi(5)),
            false => mood.horizon.mix(&mood.nadir, (-1.3 * latitude).min(1.0)),
        };
        (turn * Vec3::NEG_Z * RADIUS, color)
    };
    let mut model = Model::default();
    for sector in 0..SECTORS {
        for band in LATITUDES.windows(2) {
            let corners = [
                corner(sector + 1, band[0]),
                corner(sector, band[0]),
                corner(sector, band[1]),
                corner(sector + 1, band[1]),
            ];
            model.graded_quad(corners.map(|(at, _)| at), corners.map(|(_, color)| color));
        }
    }
    model.glowing().mesh()
}
