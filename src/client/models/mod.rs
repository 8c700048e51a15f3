//! Models as data: lists of coloured parts, merged into one flat-shaded mesh each.

mod library;
mod model;
mod palette;
mod shape;

use bevy::prelude::*;

pub use self::{
    library::{Models, build_all},
    model::Model,
    palette::{Hue, Palette},
    shape::Shape,
};

pub(super) fn plugin(app: &mut App) {
    let palette = Palette::load().unwrap_or_else(|fault| {
        error!("{fault}");
        Palette::default()
    });
    app.insert_resource(palette);
}
