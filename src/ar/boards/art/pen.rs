//! Fills and strokes in the map's units, and the chance that varies them.

use bevy::math::{Vec2, vec2};
use image::RgbImage;
use tiny_skia::{
    FillRule, LineCap, LineJoin, Paint, Path, PathBuilder, Pixmap, Rect, Stroke, Transform,
};

use super::{SIZE, shapes::heading};
use crate::base::chance::Chance;

/// `0xRRGGBB`. A byte before those says how clear it is.
pub type Colour = u32;
/// Draws one thing with its foot at the origin and y upward.
pub type Figure = fn(&mut Pen);

pub const WHITE: Colour = 0xffffff;
const INK_WIDTH: f32 = 0.75;

pub fn mix(from: Colour, to: Colour, share: f32) -> Colour {
    let (from, to) = (from.to_be_bytes().map(f32::from), to.to_be_bytes().map(f32::from));
    Colour::from_be_bytes([0, 1, 2, 3].map(|at| (from[at] + (to[at] - from[at]) * share) as u8))
}

pub trait Outline {
    fn path(&self) -> Option<Path>;
}

/// Its middle and its two radii.
pub struct Oval(pub f32, pub f32, pub f32, pub f32);

impl Outline for Oval {
    fn path(&self) -> Option<Path> {
        let Self(x, y, wide, high) = *self;
        PathBuilder::from_oval(Rect::from_xywh(x - wide, y - high, 2.0 * wide, 2.0 * high)?)
    }
}

impl Outline for Option<Path> {
    fn path(&self) -> Option<Path> {
        self.clone()
    }
}

impl Outline for &Vec<Vec2> {
    fn path(&self) -> Option<Path> {
        through(self.iter().copied())
    }
}

impl<P: Copy + Into<Vec2>, const N: usize> Outline for [P; N] {
    fn path(&self) -> Option<Path> {
        through(self.iter().map(|point| (*point).into()))
    }
}

fn through(mut points: impl Iterator<Item = Vec2>) -> Option<Path> {
    let (mut path, first) = (PathBuilder::new(), points.next()?);
    path.move_to(first.x, first.y);
    points.for_each(|point| path.line_to(point.x, point.y));
    path.finish()
}

/// Points written `x,y`. `M` before one lifts the pen, and `Q` makes it the handle of a curve.
impl Outline for &str {
    fn path(&self) -> Option<Path> {
        let (mut path, mut handle) = (PathBuilder::new(), None);
        for word in self.split_ascii_whitespace() {
            let (x, y) = word.trim_start_matches(['M', 'Q']).split_once(',')?;
            let (x, y) = (x.parse().ok()?, y.parse().ok()?);
            match (word.as_bytes()[0], handle.take()) {
                (b'Q', _) => handle = Some((x, y)),
                (sign, _) if sign == b'M' || path.is_empty() => path.move_to(x, y),
                (_, Some((handle_x, handle_y))) => path.quad_to(handle_x, handle_y, x, y),
                (_, None) => path.line_to(x, y),
            }
        }
        path.finish()
    }
}

pub struct Pen {
    pixmap: Pixmap,
    transform: Transform,
    /// Map units to one of the figure being drawn.
    zoom: f32,
    chance: Chance,
    pub ink: Colour,
}

impl Pen {
    pub fn new(width: u32, seed: &str, ink: Colour) -> Self {
        let height = (width * 7).div_ceil(10);
        Self {
            pixmap: Pixmap::new(width, height).expect("a map has a size"),
            transform: Transform::from_scale(width as f32 / SIZE.x, height as f32 / SIZE.y),
            zoom: 1.0,
            chance: Chance::new(1, seed),
            ink,
        }
    }

    pub fn finish(self) -> RgbImage {
        let (width, height) = (self.pixmap.width(), self.pixmap.height());
        let opaque = image::RgbaImage::from_raw(width, height, self.pixmap.take());
        image::DynamicImage::from(opaque.unwrap_or_default()).into_rgb8()
    }

    pub fn roll(&mut self, least: f32, most: f32) -> f32 {
        self.chance.real(least..most)
    }

    pub fn odds(&mut self, share: f32) -> bool {
        self.roll(0.0, 1.0) < share
    }

    pub fn pick<T: Copy>(&mut self, items: &[T]) -> T {
        items[self.roll(0.0, items.len() as f32) as usize % items.len()]
    }

    pub fn nudge(&mut self, reach: f32) -> Vec2 {
        vec2(self.roll(-reach, reach), self.roll(-reach, reach))
    }

    pub fn anywhere(&mut self) -> Vec2 {
        vec2(self.roll(0.0, SIZE.x), self.roll(0.0, SIZE.y))
    }

    /// Draws about `at` with y turned over, enlarged by `size`; a negative one mirrors.
    pub fn at(&mut self, at: impl Into<Vec2>, size: f32, draw: impl FnOnce(&mut Self)) {
        let at = at.into();
        self.within(Transform::from_row(size, 0.0, 0.0, -size.abs(), at.x, at.y), size.abs(), draw);
    }

    /// Draws about `at`, with x along `angle`.
    pub fn turned(
        &mut self,
        at: impl Into<Vec2>,
        angle: f32,
        size: f32,
        draw: impl FnOnce(&mut Self),
    ) {
        let (at, Vec2 { x, y }) = (at.into(), heading(angle) * size);
        self.within(Transform::from_row(x, y, -y, x, at.x, at.y), size, draw);
    }

    fn within(&mut self, inner: Transform, zoom: f32, draw: impl FnOnce(&mut Self)) {
        let outer = (self.transform, self.zoom);
        (self.transform, self.zoom) = (outer.0.pre_concat(inner), outer.1 * zoom);
        draw(self);
        (self.transform, self.zoom) = outer;
    }

    pub fn fill(&mut self, colour: Colour, outline: impl Outline) {
        if let Some(path) = outline.path() {
            self.pixmap.fill_path(&path, &paint(colour), FillRule::Winding, self.transform, None);
        }
    }

    pub fn line(&mut self, colour: Colour, width: f32, outline: impl Outline) {
        let stroke = Stroke {
            width,
            line_cap: LineCap::Round,
            line_join: LineJoin::Round,
            ..Stroke::default()
        };
        if let Some(path) = outline.path() {
            self.pixmap.stroke_path(&path, &paint(colour), &stroke, self.transform, None);
        }
    }

    /// A line that is closed.
    pub fn ring(&mut self, colour: Colour, width: f32, outline: impl Outline) {
        let mut closed = PathBuilder::new();
        outline.path().inspect(|path| closed.push_path(path));
        closed.close();
        self.line(colour, width, closed.finish());
    }

    /// A fine line of ink, as thin on a large figure as on a small one.
    pub fn trace(&mut self, outline: impl Outline) {
        self.line(self.ink, INK_WIDTH / self.zoom, outline);
    }

    /// A fill with ink round it.
    pub fn part(&mut self, colour: Colour, outline: impl Outline) {
        let path = outline.path();
        self.fill(colour, path.clone());
        self.ring(self.ink, INK_WIDTH / self.zoom, path);
    }

    /// A line with ink round it.
    pub fn cord(&mut self, colour: Colour, width: f32, outline: impl Outline) {
        self.line(self.ink, width + 2.0 * INK_WIDTH / self.zoom, outline.path());
        self.line(colour, width, outline);
    }

    /// The shadow on the ground of a figure so wide.
    pub fn shadow(&mut self, radius: f32) {
        self.fill(self.ink | 0xa800_0000, Oval(radius * 0.35, 0.0, radius, radius * 0.3));
    }
}

fn paint(colour: Colour) -> Paint<'static> {
    let [clearness, red, green, blue] = colour.to_be_bytes();
    let mut paint = Paint::default();
    paint.set_color_rgba8(red, green, blue, 255 - clearness);
    paint
}
