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
                [0xcfbf9f, 0x747ca8, 0x684c72, 0x6fe3e0, 0x281a3a],
                &["tomb", "pillar", "stores"],
                &["bones", "candles", "moss", "pebbles"],
            ),
            Setting::Warren => (
                [0xc6b088, 0x6f8c7c, 0x3f6a5c, 0xc9f56a, 0x183234],
                &["stores", "toadstool", "pillar"],
                &["moss", "moss", "bones", "pebbles"],
            ),
            Setting::Forge => (
                [0xc4b4a4, 0x9a5850, 0x62404c, 0xffa040, 0x381a26],
                &["anvil", "stores", "pillar"],
                &["pebbles", "coins", "bones", "candles"],
            ),
        };
        let [floor, wall, cavern, glow, haze] = colors.map(rgb);
        Self { floor, wall, cavern, glow, haze, furniture, litter }
    }
}
