//! The world from above, north up and centred on the player's mark; the time and the place.

use std::f32::consts::{PI, TAU};

use bevy::prelude::*;

use super::{
    hotbar::FIGURE,
    survey::{SIDE, Survey},
};
use crate::{
    base::owned::Own,
    client::{
        display::Layout,
        models::Palette,
        ui::{
            Align2, Color32, Hud, Rect, Style,
            egui::{
                ColorImage, Shape, Stroke, TextureHandle, TextureOptions, emath::Rot2,
                epaint::RectShape,
            },
            icons, pos2, theme, vec2,
        },
    },
    games::voxel::{
        sim::{Daytime, Home, Outcome, Player, Terrain},
        view::Tiles,
    },
    t,
};

const BLOCKS_ACROSS: f32 = 64.0;
/// Nearer than this many blocks, home would hide under the player's mark.
const AT_HOME: f32 = 8.0;
const SUNRISE_MINUTE: u32 = 6 * 60;
const MINUTES_A_DAY: u32 = 24 * 60;

#[derive(Resource)]
pub(super) struct Minimap {
    survey: Survey,
    texture: TextureHandle,
}

pub(super) fn set_up(
    mut commands: Commands,
    hud: Hud,
    terrain: Res<Terrain>,
    tiles: Res<Tiles>,
    palette: Res<Palette>,
) {
    let blank = ColorImage::filled([SIDE as usize; 2], theme::INK);
    commands.own(Minimap {
        survey: Survey::new(&terrain, &tiles, theme::from_scene(palette.color("water"))),
        texture: hud.painter().ctx().load_texture("voxel.map", blank, TextureOptions::NEAREST),
    });
}

pub(super) fn follow(
    mut outcomes: MessageReader<Outcome>,
    mut map: ResMut<Minimap>,
    terrain: Res<Terrain>,
    player: Res<Player>,
) {
    map.survey.follow(&terrain, player.cell());
    for outcome in outcomes.read() {
        if let Outcome::Dug { cell, .. } | Outcome::Placed { cell, .. } = *outcome {
            map.survey.follow_edit(&terrain, cell);
        }
    }
    if let Some(picture) = map.survey.redraw() {
        map.texture.set(picture, TextureOptions::NEAREST);
    }
}

fn place_in(layout: &Layout) -> Rect {
    let side = (0.27 * layout.safe.height()).min(120.0);
    layout.anchor(Align2::RIGHT_TOP, vec2(3.0, 3.0), vec2(side, side))
}

pub(super) fn paint(mut hud: Hud, map: Res<Minimap>, player: Res<Player>, home: Res<Home>) {
    let rect = place_in(&hud.layout);
    let (middle, radius) = (rect.center(), rect.width() / 2.0);
    let here = (player.feet.xz() - map.survey.corner().as_dvec2()).as_vec2() / SIDE as f32;
    let uv =
        Rect::from_center_size(pos2(here.x, here.y), vec2(1.0, 1.0) * BLOCKS_ACROSS / SIDE as f32);
    let painter = hud.painter().clone();
    painter.add(RectShape::filled(rect, radius, Color32::WHITE).with_texture(map.texture.id(), uv));
    painter.circle_stroke(middle, radius - 1.0, Stroke::new(4.0, theme::INK));
    painter.circle_stroke(middle, radius - 1.5, Stroke::new(1.5, theme::PAPER));
    hud.text_at(rect.center_top() + vec2(0.0, 3.0), &t!("voxel-north"), FIGURE);

    let way = (home.0.as_dvec3() + 0.5 - player.feet).xz().as_vec2();
    if way.length() > AT_HOME {
        let offset = (way * rect.width() / BLOCKS_ACROSS).clamp_length_max(radius - 3.0);
        let at = middle + vec2(offset.x, offset.y);
        painter.circle(at, 9.0, theme::AMBER, Stroke::new(1.5, theme::INK));
        hud.text_at(at, icons::HOUSE, Style::LABEL.size(theme::SMALLEST_TEXT).color(theme::INK));
        hud.announce("voxel.home");
    }
    let mark = [vec2(0.0, -8.0), vec2(5.0, 5.0), vec2(-5.0, 5.0)]
        .map(|corner| middle + Rot2::from_angle(-player.yaw) * corner);
    painter.add(Shape::convex_polygon(mark.into(), theme::CORAL, Stroke::new(1.5, theme::PAPER)));
}

/// Only an endless world has biomes and days.
pub(super) fn paint_whereabouts(
    hud: Hud,
    (terrain, player, daytime): (Res<Terrain>, Res<Player>, Res<Daytime>),
) {
    let cell = player.cell();
    let Some(biome) = terrain.generator().biome(cell.xz()) else { return };
    let since_sunrise = (daytime.sun_angle() / TAU * MINUTES_A_DAY as f32) as u32;
    let minute = (SUNRISE_MINUTE + since_sunrise) % MINUTES_A_DAY;
    let time = format!("{:02}:{}0", minute / 60, minute % 60 / 10);
    let icon = if daytime.sun_angle() < PI { icons::SUN } else { icons::MOON };
    let [x, y, z] = cell.to_array().map(|figure| figure.to_string());
    let biome = t!(&format!("voxel-biome-{biome}"));
    let lines = [
        format!("{icon} {}", t!("voxel-day", day = daytime.day(), time = time, biome = biome)),
        t!("voxel-position", x = x, y = y, z = z),
    ];
    let corner = place_in(&hud.layout).left_top();
    for (line, down) in lines.iter().zip([9.0, 28.0]) {
        hud.text_at(corner + vec2(-8.0, down), line, FIGURE.right());
    }
}
