//! The sun, and the clouds over the sea.

use bevy::prelude::*;

use super::{add_box, offshore, roll};
use crate::{
    client::models::Model,
    games::voxel::{mesher::TOWARD_SUN, view::horizon::Island, view::surface::cloud_light},
};

const CLOUDS: i32 = 34;
const SUN_DISTANCE: f32 = 2000.0;

pub(super) fn clouds(recipe: &Island) -> Model {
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

pub(super) fn sun() -> Model {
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
