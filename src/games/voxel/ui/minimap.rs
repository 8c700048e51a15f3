//! The world from above, north up, centred on the player's mark.

use bevy::prelude::*;

use crate::{
    base::owned::Own,
    client::{
        models::Palette,
        ui::{
            Align2, Color32, Hud, Rect,
            egui::{
                ColorImage, Shape, Stroke, TextureHandle, TextureOptions, emath::Rot2,
                epaint::RectShape,
            },
            pos2, theme, vec2,
        },
    },
    games::voxel::{
        sim::{Outcome, Player, Terrain},
        view::Tiles,
    },
};

const BLOCKS_ACROSS: f32 = 64.0;
/// The map is lit from the north-west: a column is compared with its neighbour that way.
const TOWARD_LIGHT: IVec2 = IVec2::NEG_ONE;

/// One pixel a column, in a rim of sea that stands for all that lies beyond.
#[derive(Resource)]
pub(super) struct Minimap {
    texture: TextureHandle,
    sea: Color32,
}

fn color_of(terrain: &Terrain, tiles: &Tiles, column: IVec2) -> Option<Color32> {
    terrain.bounds().contains(IVec3::new(column.x, 0, column.y)).then(|| {
        let (top, beside) =
            (terrain.top(column), terrain.top((column + TOWARD_LIGHT).max(IVec2::ZERO)));
        let light = 0.88 + 0.17 * (top.y - beside.y).clamp(-3, 1) as f32;
        theme::from_scene((tiles.of(terrain.get(top), IVec3::Y).mean() * light).with_alpha(1.0))
    })
}

pub(super) fn set_up(
    mut commands: Commands,
    hud: Hud,
    terrain: Res<Terrain>,
    tiles: Res<Tiles>,
    palette: Res<Palette>,
) {
    let (most, sea) = (terrain.bounds().most.xz(), theme::from_scene(palette.color("water")));
    let columns = (-1..=most.y + 1).flat_map(|z| (-1..=most.x + 1).map(move |x| IVec2::new(x, z)));
    let pixels = columns.map(|column| color_of(&terrain, &tiles, column).unwrap_or(sea)).collect();
    let image = ColorImage::new((most + 3).to_array().map(|side| side as usize), pixels);
    commands.own(Minimap {
        texture: hud.painter().ctx().load_texture("voxel.map", image, TextureOptions::NEAREST),
        sea,
    });
}

pub(super) fn paint(
    hud: Hud,
    mut outcomes: MessageReader<Outcome>,
    mut map: ResMut<Minimap>,
    terrain: Res<Terrain>,
    tiles: Res<Tiles>,
    player: Res<Player>,
) {
    for outcome in outcomes.read() {
        let (Outcome::Dug { cell, .. } | Outcome::Placed { cell, .. }) = *outcome else { continue };
        for column in [cell.xz(), cell.xz() - TOWARD_LIGHT] {
            let pixel = ColorImage::new(
                [1, 1],
                vec![color_of(&terrain, &tiles, column).unwrap_or(map.sea)],
            );
            map.texture.set_partial(
                (column + 1).to_array().map(|at| at as usize),
                pixel,
                TextureOptions::NEAREST,
            );
        }
    }

    let side = (0.27 * hud.layout.safe.height()).min(120.0);
    let rect = hud.layout.anchor(Align2::RIGHT_TOP, vec2(3.0, 3.0), vec2(side, side));
    let (here, size) = (player.feet.as_vec3().xz() + 1.0, map.texture.size_vec2());
    let uv = Rect::from_center_size(
        pos2(here.x / size.x, here.y / size.y),
        vec2(BLOCKS_ACROSS, BLOCKS_ACROSS) / size,
    );
    let painter = hud.painter();
    painter.add(
        RectShape::filled(rect, side / 2.0, Color32::WHITE).with_texture(map.texture.id(), uv),
    );
    painter.circle_stroke(rect.center(), side / 2.0 - 1.0, Stroke::new(4.0, theme::INK));
    painter.circle_stroke(rect.center(), side / 2.0 - 1.5, Stroke::new(1.5, theme::PAPER));
    let mark = [vec2(0.0, -8.0), vec2(5.0, 5.0), vec2(-5.0, 5.0)]
        .map(|corner| rect.center() + Rot2::from_angle(-player.yaw) * corner);
    painter.add(Shape::convex_polygon(mark.into(), theme::CORAL, Stroke::new(1.5, theme::PAPER)));
}
