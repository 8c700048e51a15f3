//! The pictures of games and levels, each decoded when it is first shown.

use std::collections::HashMap;

use bevy::prelude::*;

use crate::{
    base::{content, fault::Fault},
    client::ui::{
        Color32, Hud, Rect,
        egui::{self, ColorImage, CornerRadius, TextureHandle, TextureOptions, epaint::RectShape},
        pos2, theme,
    },
};

#[derive(Resource, Default)]
pub struct Pictures(HashMap<String, TextureHandle>);

impl Pictures {
    /// Fills `rect` with the middle of this file under `assets/`, undistorted.
    pub fn paint(&mut self, hud: &Hud, file: &str, rect: Rect, rounding: CornerRadius) {
        let texture = self.0.entry(file.to_owned()).or_insert_with(|| {
            let picture = decode(file).inspect_err(|fault| error!("{fault}"));
            let picture = picture.unwrap_or_else(|_| ColorImage::filled([1, 1], theme::SLATE));
            hud.painter().ctx().load_texture(file, picture, TextureOptions::LINEAR)
        });
        Self::paint_texture(hud, texture, rect, rounding);
    }

    pub fn paint_texture(hud: &Hud, texture: &TextureHandle, rect: Rect, rounding: CornerRadius) {
        let shown = rect.size() / texture.size_vec2();
        let crop = Rect::from_center_size(pos2(0.5, 0.5), shown / shown.max_elem());
        hud.painter().add(egui::Shape::Rect(
            RectShape::filled(rect, rounding, Color32::WHITE).with_texture(texture.id(), crop),
        ));
    }
}

fn decode(file: &str) -> Result<ColorImage, Fault> {
    let source = content::file(file)?;
    let picture = image::load_from_memory(source.bytes())
        .map_err(|error| Fault::new(source.name(), error))?
        .into_rgb8();
    Ok(ColorImage::from_rgb([picture.width() as usize, picture.height() as usize], &picture))
}
