//! Four corners in a photo, which always enclose something worth cutting out.

use crate::client::ui::{Pos2, Rect, egui::Vec2, pos2};

/// The sine of the sharpest and of the flattest corner: about 20 and 160 degrees.
const LEAST_SINE: f32 = 0.34;
/// The shortest side, as a share of the photo's longer one.
const LEAST_SIDE: f32 = 1.0 / 6.0;

/// In the photo's pixels, clockwise from the top left.
#[derive(Clone, Copy)]
pub struct Outline {
    corners: [Pos2; 4],
    photo: Rect,
}

impl Outline {
    /// Leaves this share of the photo outside, on every side.
    pub fn inset(width: u32, height: u32, share: f32) -> Self {
        let photo = Rect::from_min_max(Pos2::ZERO, pos2(width as f32 - 1.0, height as f32 - 1.0));
        let rect = photo.shrink2(photo.size() * share);
        let corners = [rect.left_top(), rect.right_top(), rect.right_bottom(), rect.left_bottom()];
        Self { corners, photo }
    }

    pub fn corners(&self) -> [Pos2; 4] {
        self.corners
    }

    pub fn photo(&self) -> Rect {
        self.photo
    }

    /// Moves a corner as far toward `to` as it may go, and then along whatever stopped it.
    pub fn pull(&mut self, corner: usize, to: Pos2) {
        let to = self.photo.clamp(to);
        for freedom in [Vec2::splat(1.0), Vec2::X, Vec2::Y] {
            let mut stride = (to - self.corners[corner]) * freedom;
            for _ in 0..12 {
                let mut moved = *self;
                moved.corners[corner] += stride;
                if moved.is_sound() {
                    *self = moved;
                    if ((to - self.corners[corner]) * freedom).length() < 0.01 {
                        break;
                    }
                }
                stride /= 2.0;
            }
        }
    }

    fn is_sound(&self) -> bool {
        let size = self.photo.size();
        let shortest = (size.max_elem() * LEAST_SIDE).min(size.min_elem() / 2.0);
        let side = |from: usize| self.corners[(from + 1) % 4] - self.corners[from % 4];
        (0..4).all(|index| {
            let (one, next) = (side(index).normalized(), side(index + 1).normalized());
            side(index).length() >= shortest && one.x * next.y - one.y * next.x >= LEAST_SINE
        })
    }
}
