//! A beam that a fighter adds to the ground.

use bevy::prelude::*;
use serde::{Deserialize, Serialize};

use super::{Mask, PIXEL};

/// In whole pixels, so that a save paints it again exactly.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Girder {
    centre: IVec2,
    /// From the centre to either end.
    arm: IVec2,
}

impl Girder {
    /// In pixels.
    pub const LENGTH: i32 = 112;
    pub const THICKNESS: i32 = 14;

    pub fn at(spot: Vec2, aim: f32) -> Self {
        let arm = Vec2::from_angle(aim) * (Self::LENGTH / 2) as f32;
        Self { centre: (spot / PIXEL).round().as_ivec2(), arm: arm.round().as_ivec2() }
    }

    pub fn ends(self) -> [Vec2; 2] {
        [-1.0, 1.0].map(|side| (self.centre.as_vec2() + side * self.arm.as_vec2()) * PIXEL)
    }

    /// From its skin; negative inside it.
    pub fn distance(self, point: Vec2) -> f32 {
        let (along, half_length) = self.arm.as_vec2().normalize_and_length();
        let offset = point / PIXEL - self.centre.as_vec2();
        let beyond = Vec2::new(offset.dot(along), offset.perp_dot(along)).abs()
            - Vec2::new(half_length, Self::THICKNESS as f32 / 2.0);
        (beyond.max(Vec2::ZERO).length() + beyond.max_element().min(0.0)) * PIXEL
    }

    /// Whether it lies on the map, with its middle half in the air. Its ends may rest in the
    /// ground, or no bridge could be walked onto.
    pub fn is_free(self, mask: &Mask) -> bool {
        let [from, to] = self.ends();
        let map = Rect::from_corners(Vec2::ZERO, mask.size().as_vec2() * PIXEL);
        let is_clear = |step: u8| mask.is_clear(from.lerp(to, f32::from(step) / 16.0), 4.0 * PIXEL);
        map.contains(from) && map.contains(to) && (4..=12).all(is_clear)
    }

    /// Whether play could have made it.
    pub(super) fn is_sound(self) -> bool {
        self.centre.as_vec2().length() < 1e6
            && (1.0..Self::LENGTH as f32).contains(&self.arm.as_vec2().length())
    }

    pub(super) fn area(self) -> IRect {
        IRect::from_center_half_size(self.centre, self.arm.abs() + Self::THICKNESS / 2 + 1)
    }

    pub(super) fn paint(self, mask: &mut Mask) {
        let area = self.area();
        for y in area.min.y..area.max.y {
            for x in area.min.x..area.max.x {
                if self.distance((IVec2::new(x, y).as_vec2() + 0.5) * PIXEL) <= 0.0 {
                    mask.fill(x..x + 1, y, true);
                }
            }
        }
    }
}
