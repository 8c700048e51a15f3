//! The brushes, each with a picture of what it paints in the level's look.

use bevy::prelude::*;

use super::{
    Page, SMALL,
    desk::Actions,
    frame::{PADDING, grid},
    places,
    widgets::blank,
};
use crate::{
    client::ui::{
        Button, Color32, Cut, Hud, Rect,
        egui::{Stroke, StrokeKind},
        icons, theme, vec2,
    },
    games::defense::{editor::sim::Draft, sim::Tile, view::Looks},
    t,
};

/// Names a brush's control and its texts.
pub(super) fn word(tile: Tile) -> String {
    match tile {
        Tile::Spawn => "cave".to_owned(),
        Tile::Goal => "castle".to_owned(),
        _ => format!("{tile:?}").to_lowercase(),
    }
}

pub(super) fn paint(mut hud: Hud, draft: Res<Draft>, looks: Res<Looks>, mut actions: Actions) {
    let panel = places::frame(&hud.layout, Page::Paint).side;
    hud.panel("editor.panel", panel);
    let scene = looks.of(draft.level().look);
    let places = grid(panel.shrink(PADDING), 2, Tile::ALL.len() / 2);
    for ((tile, rect), key) in Tile::ALL.into_iter().zip(places).zip(1..) {
        let (word, is_chosen) = (word(tile), actions.desk.brush == tile);
        let button = Button::icon("").chosen(is_chosen);
        let (mut face, press) = blank(&mut hud, &format!("brush.{word}"), rect, button);
        let label = face.cut_bottom(19.0, -4.0);
        let picture = face.shrink(3.0);
        match scene.model_of(tile) {
            Some(model) => {
                let square = picture.centred(vec2(1.0, 1.0) * (picture.height() + 6.0));
                hud.portrait(square.translate(vec2(0.0, 2.0)), model, Color32::WHITE);
            }
            None => paint_ground(&hud, picture, tile, theme::from_scene(scene.color_of(tile))),
        }
        let name = t!(&format!("defense-editor-brush-{word}"));
        hud.text_at(label.center(), &name, SMALL.outlined());
        if is_chosen && actions.desk.can_widen(&draft) {
            let width =
                t!("defense-editor-width", cells = if actions.desk.is_wide { 3 } else { 1 });
            let style = SMALL.color(theme::AMBER).outlined().right();
            hud.text_at(face.right_top() + vec2(-3.0, 11.0), &width, style);
        }
        if !hud.is_touch() {
            hud.text_at(
                face.left_top() + vec2(9.0, 11.0),
                &(key % 10).to_string(),
                SMALL.outlined(),
            );
        }
        if press.tapped {
            actions.choose(tile);
        }
    }
}

/// A slab in the ground's colour, with a sign that tells it from the others.
fn paint_ground(hud: &Hud, room: Rect, tile: Tile, color: Color32) {
    let slab = room.centred(vec2(room.height() * 1.45, room.height() - 5.0));
    let edge = slab.translate(vec2(0.0, 2.5));
    hud.painter().rect_filled(edge, 6.0, theme::shade(color, 0.45));
    let rim = Stroke::new(1.0, theme::lighten(color, 0.35));
    hud.painter().rect(slab, 6.0, color, rim, StrokeKind::Inside);
    let sign = match tile {
        Tile::Road => icons::FOOTPRINTS,
        Tile::Mud => icons::DROP,
        Tile::Shallows => icons::DOTS_THREE_OUTLINE,
        Tile::Water => icons::FISH,
        _ => icons::PLANT,
    };
    let ink = match color.intensity() > 0.55 {
        true => theme::shade(color, 0.45),
        false => theme::lighten(color, 0.6),
    };
    hud.text_at(slab.center(), sign, SMALL.size(slab.height() * 0.75).color(ink));
}
