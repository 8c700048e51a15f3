//! The colours and furnishings of each setting.

use bevy::prelude::*;

use crate::games::dungeon::sim::Setting;

pub struct Scheme {
    pub floor: LinearRgba,
    pub wall: LinearRgba,
    pub cavern: LinearRgba,
    /// Of what glows in the cavern.
    pub glow: LinearRgba,
    pub haze: LinearRgba,
    /// Models that stand on a wall square in place of masonry.
    pub furniture: &'static [&'static str],
    /// Models that lie on the floor, and on top of walls.
    pub litter: &'static [&'static str],
}

pub fn rgb(hex: u32) -> LinearRgba {
    let [_, red, green, blue] = hex.to_be_bytes();
    Srgba::rgb_u8(red, green, blue).into()
}

impl Scheme {
    pub fn of(setting: Setting) -> Self {
        let (colors, furniture, litter): (_, &[_], &[_]) = match setting {
            Setting::Crypt => (
                [0xd2bd9e, 0x8c87a8, 0x4a3f78, 0x6fe3e0, 0x2b2250],
                &["tomb", "pillar", "stores"],
                &["bones", "candles", "moss", "pebbles"],
            ),
            Setting::Warren => (
                [0xcfae7c, 0x7f9482, 0x2f5a5c, 0xb9f06a, 0x1b3340],
                &["stores", "toadstool", "pillar"],
                &["moss", "moss", "bones", "pebbles"],
            ),
            Setting::Forge => (
                [0xbcb0ac, 0xa5655a, 0x553448, 0xff9a3c, 0x35192e],
                &["anvil", "stores", "pillar"],
                &["pebbles", "coins", "bones", "candles"],
            ),
        };
        let [floor, wall, cavern, glow, haze] = colors.map(rgb);
        Self { floor, wall, cavern, glow, haze, furniture, litter }
    }
}
