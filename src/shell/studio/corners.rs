//! The player drags four corners onto those of the picture in a photo.

use std::sync::Arc;

use bevy::prelude::{ButtonInput, KeyCode};
use image::RgbImage;

use super::{
    Screen, Step,
    outline::Outline,
    parts::{LARGEST_TEXTURE, Picture, Sheet, Textures, onward},
    rating::Cutout,
    work::{Done, Job},
};
use crate::{
    ar::boards::picture,
    client::{
        touch::ControlKind,
        ui::{
            Align2, Button, Color32, Hud, Pos2, Rect, Style,
            egui::{
                Mesh, Shape, Stroke, StrokeKind, Vec2, emath::RectTransform, epaint::RectShape,
            },
            icons, pos2, theme, vec2,
        },
    },
    t,
};

/// The side of the square in which a handle takes a finger.
const HANDLE: f32 = 56.0;
const MAGNIFIER: f32 = 112.0;
const MAGNIFICATION: f32 = 3.0;
/// How fast a held arrow key moves a corner, in dp a second.
const KEY_SPEED: f32 = 50.0;
/// In pixels.
const OVERVIEW_SIDE: u32 = 1024;

pub struct Photo {
    pixels: Arc<RgbImage>,
    overview: Picture,
    close_up: Picture,
    /// `None` for one from the camera.
    file_stem: Option<String>,
    outline: Outline,
    /// Where each held corner was when its finger landed.
    grabbed: [Pos2; 4],
    /// The corner that the arrow keys move.
    chosen: Option<usize>,
}

impl Photo {
    pub fn taken(pixels: RgbImage, textures: &Textures) -> Self {
        Self::new(pixels, None, 0.15, textures)
    }

    pub fn opened(pixels: RgbImage, file_stem: String, textures: &Textures) -> Self {
        Self::new(pixels, Some(file_stem), 0.0, textures)
    }

    fn new(pixels: RgbImage, file_stem: Option<String>, inset: f32, textures: &Textures) -> Self {
        let outline = Outline::inset(pixels.width(), pixels.height(), inset);
        Self {
            overview: textures.load(&pixels, OVERVIEW_SIDE),
            close_up: textures.load(&pixels, LARGEST_TEXTURE),
            pixels: Arc::new(pixels),
            file_stem,
            outline,
            grabbed: outline.corners(),
            chosen: None,
        }
    }

    pub fn is_only_copy(&self) -> bool {
        self.file_stem.is_none()
    }

    fn cut_out(&self, hud: &Hud) -> Step {
        let (pixels, textures) = (self.pixels.clone(), Textures::of(hud));
        let corners = self.outline.corners().map(<[f32; 2]>::from);
        let name = self.file_stem.clone().unwrap_or_else(|| t!("studio-default-name"));
        Job::read(t!("studio-rating"), move || {
            let cutout = Cutout::rate(picture::rectify(&pixels, corners), name, &textures);
            Ok(Done::Open(Screen::Rating(cutout)))
        })
    }

    /// Returns the corners that are held.
    fn follow_fingers(&mut self, hud: &mut Hud, to_screen: RectTransform) -> Vec<usize> {
        let mut held = Vec::new();
        for corner in 0..4 {
            let name = format!("studio.corner.{}", corner + 1);
            match hud.touches.on(&name) {
                // The corner keeps its distance from the finger, so that it never jumps.
                Some(finger) => {
                    let dragged = (finger.position - finger.start) / to_screen.scale();
                    self.outline.pull(corner, self.grabbed[corner] + dragged);
                    self.chosen = None;
                    held.push(corner);
                }
                None => self.grabbed[corner] = self.outline.corners()[corner],
            }
            let at = to_screen * self.outline.corners()[corner];
            hud.claim(&name, Rect::from_center_size(at, Vec2::splat(HANDLE)), ControlKind::Grip);
        }
        held
    }

    /// `stride` is in the photo's pixels.
    fn follow_keys(&mut self, hud: &Hud, keys: &ButtonInput<KeyCode>, stride: f32) {
        if hud.key(KeyCode::Tab) {
            self.chosen = Some(self.chosen.map_or(0, |corner| (corner + 1) % 4));
        }
        let axis = |less, more| f32::from(keys.pressed(more)) - f32::from(keys.pressed(less));
        let across = axis(KeyCode::ArrowLeft, KeyCode::ArrowRight);
        let way = vec2(across, axis(KeyCode::ArrowUp, KeyCode::ArrowDown));
        if way != Vec2::ZERO {
            let corner = *self.chosen.get_or_insert(0);
            self.outline.pull(corner, self.outline.corners()[corner] + way * stride);
        }
    }
}

pub fn paint(
    hud: &mut Hud,
    photo: &mut Photo,
    keys: &ButtonInput<KeyCode>,
    seconds: f32,
) -> Option<Step> {
    let (mut sheet, room) =
        Sheet::beside_picture(hud, "studio.corners", &t!("studio-corners-title"));
    let label = t!("studio-next");
    let is_done =
        hud.button("studio.next", sheet.footer(), onward(icons::CHECK_CIRCLE, &label)).tapped;
    let label = t!("studio-whole");
    if hud.button("studio.whole", sheet.footer(), Button::new(icons::CORNERS_OUT, &label)).tapped {
        photo.outline = Outline::inset(photo.pixels.width(), photo.pixels.height(), 0.0);
    }
    let device = if hud.is_touch() { "touch" } else { "desktop" };
    let note = t!("studio-corners-note", device = device);
    hud.text(sheet.room.shrink2(vec2(4.0, 0.0)), &note, Style::BODY.align(Align2::LEFT_TOP));

    let shown = photo.overview.paint_within(hud, room.shrink(HANDLE / 2.0 - 10.0));
    let to_screen = RectTransform::from_to(photo.outline.photo(), shown);
    photo.follow_keys(hud, keys, KEY_SPEED * seconds / to_screen.scale().x);
    let mut active = photo.follow_fingers(hud, to_screen);
    active.extend(photo.chosen);
    let corners = photo.outline.corners().map(|corner| to_screen * corner);
    paint_outline(hud, shown, corners);
    for (corner, at) in corners.into_iter().enumerate() {
        let color = if active.contains(&corner) { theme::AMBER } else { theme::PAPER };
        hud.painter().circle(at, 17.0, color.gamma_multiply(0.25), Stroke::new(6.0, theme::INK));
        hud.painter().circle_stroke(at, 18.0, Stroke::new(4.0, color));
        hud.painter().circle_filled(at, 2.5, color);
    }
    if let Some(&corner) = active.first() {
        paint_magnifier(hud, &photo.close_up, shown, corners, corner);
    }
    sheet.back.or_else(|| is_done.then(|| photo.cut_out(hud)))
}

/// Dims what will be cut away.
fn paint_outline(hud: &Hud, shown: Rect, corners: [Pos2; 4]) {
    let outer = [shown.left_top(), shown.right_top(), shown.right_bottom(), shown.left_bottom()];
    let mut surround = Mesh::default();
    for point in outer.into_iter().chain(corners) {
        surround.colored_vertex(point, theme::INK.gamma_multiply(0.6));
    }
    for (this, next) in [(0, 1), (1, 2), (2, 3), (3, 0)] {
        surround.add_triangle(this, next, 4 + this);
        surround.add_triangle(next, 4 + next, 4 + this);
    }
    hud.painter().add(surround);
    hud.painter().add(Shape::closed_line(corners.to_vec(), Stroke::new(2.0, theme::AMBER)));
}

/// It stands beside and above the corner, clear of the hand.
fn paint_magnifier(
    hud: &mut Hud,
    close_up: &Picture,
    shown: Rect,
    corners: [Pos2; 4],
    corner: usize,
) {
    hud.announce("studio.magnifier");
    let at = corners[corner];
    let aside = if at.x < shown.center().x { MAGNIFIER } else { -MAGNIFIER };
    let centre = hud.layout.safe.shrink(MAGNIFIER / 2.0).clamp(at + vec2(aside, -0.7 * MAGNIFIER));
    let glass = Rect::from_center_size(centre, Vec2::splat(MAGNIFIER));
    let enlarged = |point: Pos2| centre + (point - at) * MAGNIFICATION;
    hud.painter().rect_filled(glass, 0.0, theme::INK);
    let painter = hud.painter().with_clip_rect(glass);
    let whole = Rect::from_min_max(enlarged(shown.min), enlarged(shown.max));
    let all = Rect::from_min_max(Pos2::ZERO, pos2(1.0, 1.0));
    painter.add(RectShape::filled(whole, 0.0, Color32::WHITE).with_texture(close_up.0.id(), all));
    for stroke in [Stroke::new(3.0, theme::INK), Stroke::new(1.5, theme::AMBER)] {
        painter.add(Shape::closed_line(corners.map(enlarged).to_vec(), stroke));
    }
    let rim = Stroke::new(6.0, theme::PAPER);
    hud.painter().rect_stroke(glass.shrink(3.0), 6.0, rim, StrokeKind::Outside);
}
