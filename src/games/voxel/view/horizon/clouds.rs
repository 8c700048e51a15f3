//! The clouds over the sea.

use bevy::prelude::*;

use super::{Island, add_box, offshore, roll};
use crate::client::models::Model;

const CLOUDS: i32 = 34;

pub(super) fn model(recipe: &Island) -> Model {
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

/// Light passes through a cloud, so it is bright on every side.
fn cloud_light(normal: Vec3) -> Vec3 {
    Vec3::new(0.80, 0.86, 0.96)
        .lerp(Vec3::ONE, (0.55 + 0.55 * normal.y - 0.4 * normal.x).clamp(0.0, 1.0))
}
