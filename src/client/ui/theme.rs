//! The interface's colours, sizes and fonts.

use std::sync::Arc;

use bevy::color::{Color, ColorToPacked};
use bevy_egui::egui::{Color32, FontData, FontDefinitions, FontFamily, FontId};

pub const INK: Color32 = Color32::from_rgb(0x1d, 0x23, 0x40);
pub const PANEL: Color32 = Color32::from_rgb(0x2a, 0x32, 0x5c);
pub const SLATE: Color32 = Color32::from_rgb(0x4b, 0x58, 0x98);
pub const PAPER: Color32 = Color32::from_rgb(0xff, 0xf7, 0xe6);
pub const MUTED: Color32 = Color32::from_rgb(0xb4, 0xbd, 0xe2);
pub const GREEN: Color32 = Color32::from_rgb(0x5c, 0xb8, 0x49);
pub const PURPLE: Color32 = Color32::from_rgb(0x8a, 0x63, 0xd2);
pub const CORAL: Color32 = Color32::from_rgb(0xf2, 0x69, 0x4f);
pub const SKY: Color32 = Color32::from_rgb(0x3f, 0xa9, 0xe8);
pub const AMBER: Color32 = Color32::from_rgb(0xf5, 0xb3, 0x2e);

/// The least side of anything that takes a finger, in dp.
pub const TARGET: f32 = 48.0;
/// The least size of text, in dp.
pub const SMALLEST_TEXT: f32 = 14.0;
/// The space between neighbours.
pub const GAP: f32 = 8.0;
pub const ROUNDING: f32 = 12.0;

const BOLD: &str = "bold";

/// Darker and cooler, as shade is in the 3D scenes.
pub fn shade(color: Color32, amount: f32) -> Color32 {
    color.lerp_to_gamma(INK, amount)
}

pub fn lighten(color: Color32, amount: f32) -> Color32 {
    color.lerp_to_gamma(Color32::WHITE, amount)
}

/// The text colour that reads best on `background`.
pub fn ink_on(background: Color32) -> Color32 {
    if background.intensity() > 0.66 { INK } else { PAPER }
}

/// A colour of the 3D palette as one of the interface.
pub fn from_scene(color: impl Into<Color>) -> Color32 {
    let [red, green, blue, alpha] = color.into().to_srgba().to_u8_array();
    Color32::from_rgba_unmultiplied(red, green, blue, alpha)
}

pub fn font(size: f32, bold: bool) -> FontId {
    FontId::new(size, if bold { FontFamily::Name(BOLD.into()) } else { FontFamily::Proportional })
}

/// Icons are characters of a fallback font, so they can stand in any text.
pub(super) fn fonts() -> FontDefinitions {
    let mut fonts = FontDefinitions::empty();
    let icons = egui_phosphor::Variant::Fill.font_bytes();
    for (name, bytes) in
        [("regular", ttf_noto_sans::REGULAR), (BOLD, ttf_noto_sans::BOLD), ("icons", icons)]
    {
        fonts.font_data.insert(name.to_owned(), Arc::new(FontData::from_static(bytes)));
    }
    let families = [
        (FontFamily::Proportional, "regular"),
        (FontFamily::Monospace, "regular"),
        (FontFamily::Name(BOLD.into()), BOLD),
    ];
    for (family, name) in families {
        fonts.families.insert(family, vec![name.to_owned(), "icons".to_owned()]);
    }
    fonts
}
