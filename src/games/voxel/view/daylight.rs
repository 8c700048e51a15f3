//! The colours of the sky and of its light, through day and night.

use bevy::prelude::*;

use super::Air;
use crate::games::voxel::sim::Daytime;

/// The sun moves in steps too small to see, of this many radians, so that few frames redo shadows.
const SUN_STEP: f32 = 0.001;
/// Where the sun stands at noon. The shader turns the stars about the axis of this path.
const NOON: Vec3 = Vec3::new(0.0, 0.9, 0.436);

/// The look at one height of the sun. The sky's colours are sRGB, and the lights are linear.
struct Hour {
    sun_height: f32,
    zenith: u32,
    horizon: u32,
    cloud: u32,
    glow: [f32; 3],
    /// Of the sun or the moon.
    direct: [f32; 3],
    sky_light: [f32; 3],
    ground_light: [f32; 3],
}

/// Night, twilight, sunset, the golden hour and day.
#[rustfmt::skip]
const HOURS: [Hour; 5] = [
    Hour {
        sun_height: -0.38, zenith: 0x070b22, horizon: 0x18244a, cloud: 0x2c3558, glow: [0.0; 3],
        direct: [0.045, 0.06, 0.105], sky_light: [0.04, 0.058, 0.135], ground_light: [0.025, 0.036, 0.085],
    },
    Hour {
        sun_height: -0.14, zenith: 0x1b2558, horizon: 0x554a82, cloud: 0x74577f, glow: [0.5, 0.1, 0.03],
        direct: [0.01, 0.012, 0.02], sky_light: [0.13, 0.12, 0.23], ground_light: [0.11, 0.085, 0.14],
    },
    Hour {
        sun_height: 0.04, zenith: 0x3a569e, horizon: 0xc295a4, cloud: 0xffb7a0, glow: [0.8, 0.24, -0.2],
        direct: [0.95, 0.38, 0.12], sky_light: [0.36, 0.29, 0.38], ground_light: [0.33, 0.24, 0.27],
    },
    Hour {
        sun_height: 0.22, zenith: 0x3a7ad0, horizon: 0xcbd6e4, cloud: 0xfff0dc, glow: [0.36, 0.12, -0.2],
        direct: [0.95, 0.62, 0.3], sky_light: [0.5, 0.51, 0.6], ground_light: [0.5, 0.45, 0.44],
    },
    Hour {
        sun_height: 0.45, zenith: 0x2f84e4, horizon: 0xbfe3f8, cloud: 0xffffff, glow: [0.0; 3],
        direct: [0.74, 0.62, 0.42], sky_light: [0.5, 0.57, 0.72], ground_light: [0.6, 0.56, 0.54],
    },
];

/// The open air, with no fog.
pub(super) fn at(daytime: Daytime) -> Air {
    let (sin, cos) = ((daytime.sun_angle() / SUN_STEP).round() * SUN_STEP).sin_cos();
    let toward_sun = Vec3::X * cos + NOON * sin;
    let height = toward_sun.y;
    let next = HOURS.partition_point(|hour| hour.sun_height < height).clamp(1, HOURS.len() - 1);
    let (low, high) = (&HOURS[next - 1], &HOURS[next]);
    let share = f32::inverse_lerp(low.sun_height, high.sun_height, height).clamp(0.0, 1.0);
    let light = |of: fn(&Hour) -> [f32; 3]| Vec3::from(of(low)).lerp(of(high).into(), share);
    let color = |of: fn(&Hour) -> u32| {
        let srgb = |hour| {
            let [_, red, green, blue] = of(hour).to_be_bytes();
            Srgba::rgb_u8(red, green, blue)
        };
        LinearRgba::from(srgb(low).mix(&srgb(high), share)).to_vec3()
    };
    // The light dies away as it passes from the sun to the moon, so that no shadow jumps.
    let risen = (height / if height > 0.0 { 0.04 } else { -0.14 }).min(1.0);
    // Or the ground would glare at noon.
    let tempered = (0.66 / height.abs()).min(1.0);
    Air {
        toward_sun,
        toward_light: toward_sun * height.signum(),
        stars: (-height / 0.3).clamp(0.0, 1.0),
        sunlight: light(|hour| hour.direct) * risen.powi(3) * tempered,
        sky_light: light(|hour| hour.sky_light),
        ground_light: light(|hour| hour.ground_light),
        glow: light(|hour| hour.glow),
        zenith: color(|hour| hour.zenith),
        horizon: color(|hour| hour.horizon),
        cloud: color(|hour| hour.cloud),
        ..default()
    }
}
