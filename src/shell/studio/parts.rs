//! What the boards' screens have in common.

use std::f32::consts::TAU;

use image::{RgbImage, imageops};

use super::Step;
use crate::client::ui::{
    Button, Color32, Cut, Hud, Pos2, Rect, Style,
    egui::{self, ColorImage, CornerRadius, TextureHandle, TextureOptions, Vec2},
    icons, theme, vec2,
};

/// The longest side, in pixels, that egui takes of a texture.
pub const LARGEST_TEXTURE: u32 = 2048;
/// Of the column of words and buttons beside a picture.
pub const SIDE_WIDTH: f32 = 220.0;
const ROUNDING: u8 = 10;
const CAPTION: f32 = 42.0;

/// Makes textures on any thread.
pub struct Textures(egui::Context);

#[derive(Clone)]
pub struct Picture(pub TextureHandle);

impl Textures {
    pub fn of(hud: &Hud) -> Self {
        Self(hud.painter().ctx().clone())
    }

    /// Shrinks a picture that is longer than `longest` pixels.
    pub fn load(&self, picture: &RgbImage, longest: u32) -> Picture {
        let (width, height) = picture.dimensions();
        let side = width.max(height);
        let [width, height] =
            [width, height].map(|length| (length * longest.min(side) / side).max(1));
        let shrunk = (side > longest).then(|| imageops::thumbnail(picture, width, height));
        let pixels = shrunk.as_ref().unwrap_or(picture);
        let image = ColorImage::from_rgb([width as usize, height as usize], pixels);
        Picture(self.0.load_texture("board", image, TextureOptions::LINEAR))
    }
}

impl Picture {
    /// Paints all of it, as large as it fits, and says where.
    pub fn paint_within(&self, hud: &Hud, room: Rect) -> Rect {
        let rect = room.fitted(self.0.size_vec2());
        hud.image(rect, self.0.id(), Color32::WHITE);
        rect
    }
}

/// A panel with a title and a way back.
pub struct Sheet {
    /// What is left beside the title, for buttons.
    pub strip: Rect,
    pub room: Rect,
    pub back: Option<Step>,
}

impl Sheet {
    pub fn open(hud: &mut Hud, name: &str, title: &str) -> Self {
        let mut room = hud.dialog(name, vec2(780.0, 480.0));
        let mut strip = room.cut_top(theme::TARGET, theme::GAP);
        let back = paint_back(hud, strip.cut_left(theme::TARGET, 1.5 * theme::GAP));
        hud.text(strip.shrink2(vec2(0.0, 8.0)), title, Style::HEADING.left());
        Self { strip, room, back }
    }

    /// For a picture that needs all the height: the title and the way back head a column at the
    /// side, which is `room`, and the picture's place is returned beside it.
    pub fn beside_picture(hud: &mut Hud, name: &str, title: &str) -> (Self, Rect) {
        let mut picture = hud.dialog(name, vec2(980.0, 560.0));
        let mut room = picture.cut_left(SIDE_WIDTH, 1.5 * theme::GAP);
        let mut strip = room.cut_top(theme::TARGET, theme::GAP);
        let back = paint_back(hud, strip.cut_left(theme::TARGET, 1.5 * theme::GAP));
        hud.text(strip, title, Style::HEADING.size(18.0).left());
        hud.plate(picture);
        (Self { strip, room, back }, picture)
    }

    /// Takes a row off the bottom of the room.
    pub fn footer(&mut self) -> Rect {
        self.room.cut_bottom(theme::TARGET, theme::GAP)
    }
}

pub fn paint_back(hud: &mut Hud, rect: Rect) -> Option<Step> {
    let button = Button::icon(icons::ARROW_FAT_LEFT);
    hud.button("studio.back", rect, button).tapped.then_some(Step::Back)
}

/// The green button that leads on, which Enter taps.
pub fn onward<'a>(icon: &'a str, label: &'a str) -> Button<'a> {
    Button::new(icon, label).color(theme::GREEN).key(bevy::input::keyboard::KeyCode::Enter)
}

/// Five dots that circle.
pub fn paint_spinner(hud: &Hud, centre: Pos2) {
    let turn = (hud.painter().ctx().time() % 1.25) as f32 / 1.25;
    let colors = [theme::GREEN, theme::PURPLE, theme::CORAL, theme::SKY, theme::AMBER];
    for (index, color) in colors.into_iter().enumerate() {
        let dot = centre + 12.0 * Vec2::angled((turn + index as f32 / 5.0) * TAU);
        hud.painter().circle_filled(dot, 4.5, color);
    }
}

/// The places of `count` tiles in a list, and the height of them all.
pub struct Tiles {
    pub across: usize,
    pub height: f32,
}

impl Tiles {
    pub fn whole_height(&self, count: usize) -> f32 {
        count.div_ceil(self.across) as f32 * (self.height + theme::GAP) - theme::GAP
    }

    pub fn places(&self, mut content: Rect) -> impl Iterator<Item = Rect> {
        (0..).flat_map(move |_| content.cut_top(self.height, theme::GAP).columns(self.across))
    }
}

/// A picture over a caption.
pub struct Tile {
    pub picture: Rect,
    pub caption: Rect,
    pub is_tapped: bool,
}

impl Tile {
    pub const PICTURE_ROUNDING: CornerRadius =
        CornerRadius { nw: ROUNDING, ne: ROUNDING, sw: 0, se: 0 };

    /// With a picture of this height for each dp of its width.
    pub fn grid(room: Rect, across: usize, shape: f32) -> Tiles {
        Tiles { across, height: (room.columns(across)[0].width() * shape + CAPTION).floor() }
    }

    pub fn paint(hud: &mut Hud, name: &str, rect: Rect, color: Color32) -> Self {
        let (mut picture, is_tapped) = hud.press_tile(name, rect);
        hud.painter().rect_filled(picture, ROUNDING, color);
        let caption = picture.cut_bottom(CAPTION, 0.0).shrink2(vec2(4.0, 2.0));
        hud.painter().rect_filled(picture, Self::PICTURE_ROUNDING, theme::shade(color, 0.6));
        Self { picture, caption, is_tapped }
    }
}
