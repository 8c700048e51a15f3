//! Cool gloom, and warm pools around the hero and the nearest torches.

use bevy::prelude::*;

use super::{Playback, Token, pieces::Piece, scheme::Scheme, tiles::Tile};
use crate::client::{
    camera::{Eye, Rig},
    paint::{Lamp, MAX_LAMPS, Mood},
};

/// The other lamps are the hero's lantern and the glow of a show.
const TORCHES: usize = MAX_LAMPS - 2;
const TORCH: LinearRgba = LinearRgba::rgb(2.4, 1.2, 0.3);
const LANTERN: LinearRgba = LinearRgba::rgb(0.72, 0.56, 0.3);

pub(super) fn shine(
    playback: Res<Playback>,
    (rig, eye): (Res<Rig>, Res<Eye>),
    tiles: Query<(&Tile, &Transform)>,
    tokens: Query<(&Token, &Transform)>,
    pieces: Query<&Piece>,
    mut mood: ResMut<Mood>,
) {
    // Rounded, so that the mood stops changing once things have all but come to rest.
    let settled = |at: Vec3| (at * 20.0).round() / 20.0;
    let middle = settled(eye.transform.translation + eye.transform.forward() * rig.distance);
    let mut torches: Vec<Vec3> =
        tiles.iter().map(|(tile, place)| place.transform_point(tile.lamp)).collect();
    torches.sort_by(|a, b| a.distance(middle).total_cmp(&b.distance(middle)));
    // Torches dim toward the first one that is left out, so none is seen to switch off.
    let edge = torches.get(TORCHES).map_or(f32::MAX, |torch| torch.distance(middle));
    let torch = |position: Vec3| Lamp {
        position,
        reach: 5.0,
        color: TORCH * ((edge - position.distance(middle)) / 3.0).min(1.0),
        flicker: 0.16,
    };
    let hero = tokens.iter().find(|(token, _)| token.id == playback.table.turn.hero);
    let lantern = hero.map(|(_, place)| Lamp {
        position: settled(place.translation.with_y(2.1) + 0.8 * Vec3::Z),
        reach: 7.0,
        color: LANTERN,
        flicker: 0.0,
    });
    let haze = Scheme::of(playback.table.setting).haze;
    mood.set_if_neq(Mood {
        toward_sun: Vec3::new(-0.4, 0.7, 0.6),
        sunlight: LinearRgba::rgb(0.26, 0.22, 0.21),
        sky_light: LinearRgba::rgb(0.19, 0.22, 0.37),
        ground_light: LinearRgba::rgb(0.24, 0.19, 0.28),
        zenith: haze,
        horizon: haze,
        nadir: haze,
        fog: rig.distance + 2.0..rig.distance * 1.4 + 8.0,
        lamps: lantern
            .into_iter()
            .chain(pieces.iter().find_map(Piece::lamp))
            .chain(torches.into_iter().take(TORCHES).map(torch))
            .collect(),
        ..default()
    });
}
