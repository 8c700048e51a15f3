//! A colour wash and a fade for one entity, which costs no draw call.

use bevy::{mesh::MeshTag, prelude::*};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(PostUpdate, pack);
}

/// Affects the mesh of its own entity, not those of its children.
#[derive(Component, Clone, Copy, Debug, PartialEq)]
#[require(MeshTag)]
pub struct Tint {
    pub color: LinearRgba,
    /// From 0, the mesh's own colours, to 1, all `color`.
    pub amount: f32,
    /// Shows only with a see-through paint.
    pub opacity: f32,
}

impl Tint {
    pub const NONE: Self = Self { color: LinearRgba::WHITE, amount: 0.0, opacity: 1.0 };

    pub fn all(color: LinearRgba) -> Self {
        Self { color, amount: 1.0, ..Self::NONE }
    }
}

impl Default for Tint {
    fn default() -> Self {
        Self::NONE
    }
}

fn pack(mut tinted: Query<(&Tint, &mut MeshTag), Changed<Tint>>) {
    for (tint, mut tag) in &mut tinted {
        // The square root spends the few bits where the eye can tell them apart.
        let wash = (tint.color.to_vec3().sqrt().extend(tint.amount).clamp(Vec4::ZERO, Vec4::ONE)
            * 63.0)
            .round()
            .as_uvec4();
        let fade = ((1.0 - tint.opacity.clamp(0.0, 1.0)) * 255.0).round() as u32;
        tag.set_if_neq(MeshTag(wash.x | wash.y << 6 | wash.z << 12 | wash.w << 18 | fade << 24));
    }
}
