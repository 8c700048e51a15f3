//! What the columns around the player look like from above.

use bevy::{platform::collections::HashMap, prelude::*};

use crate::{
    client::ui::{Color32, egui::ColorImage, theme},
    games::voxel::{
        sim::{CHUNK, Terrain, column_of},
        view::Tiles,
    },
};

/// The picture is three columns across, with the player's in the middle.
pub(super) const SIDE: i32 = 3 * CHUNK;
/// Water this deep has its darkest colour.
const DEEP: usize = 10;

#[derive(Clone, Copy)]
struct Spot {
    height: i32,
    color: Color32,
}

pub(super) struct Survey {
    middle: IVec2,
    /// X runs fastest.
    columns: HashMap<IVec2, Vec<Spot>>,
    /// By block.
    colors: Vec<Color32>,
    /// Also stands for all that lies beyond the walls.
    sea: Color32,
    is_stale: bool,
}

impl Survey {
    pub(super) fn new(terrain: &Terrain, tiles: &Tiles, sea: Color32) -> Self {
        let color = |block| theme::from_scene(tiles.of(block, IVec3::Y).mean().with_alpha(1.0));
        let colors = terrain.blocks().all().map(color).collect();
        Self { middle: IVec2::ZERO, columns: HashMap::new(), colors, sea, is_stale: true }
    }

    /// The X and Z of the picture's first pixel.
    pub(super) fn corner(&self) -> IVec2 {
        (self.middle - 1) * CHUNK
    }

    /// Surveys at most one column a call, so that crossing into a new one costs no frame much.
    pub(super) fn follow(&mut self, terrain: &Terrain, player: IVec3) {
        let middle = column_of(player);
        if std::mem::replace(&mut self.middle, middle) != middle {
            self.columns.retain(|&at, _| (at - middle).abs().max_element() <= 2);
            self.is_stale = true;
        }
        let is_due = |at: &IVec2| {
            !self.columns.contains_key(at) && (terrain.has_column(*at) || !terrain.covers(*at))
        };
        if let Some(at) = square(middle - 1, 3).find(is_due) {
            let spots =
                square(at * CHUNK, CHUNK).map(|place| self.look_at(terrain, place)).collect();
            self.columns.insert(at, spots);
            self.is_stale = true;
        }
    }

    pub(super) fn follow_edit(&mut self, terrain: &Terrain, cell: IVec3) {
        let spot = self.look_at(terrain, cell.xz());
        if let Some(spots) = self.columns.get_mut(&column_of(cell)) {
            spots[index_of(cell.xz())] = spot;
            self.is_stale = true;
        }
    }

    /// A new picture, if the last one is out of date. It is lit from the north-west.
    pub(super) fn redraw(&mut self) -> Option<ColorImage> {
        if !std::mem::take(&mut self.is_stale) {
            return None;
        }
        let spot = |place: IVec2| {
            Some(self.columns.get(&place.div_euclid(IVec2::splat(CHUNK)))?[index_of(place)])
        };
        let pixels = square(self.corner(), SIDE).map(|place| {
            let Some(here) = spot(place) else { return theme::INK };
            match spot(place - 1).map_or(0, |beside| here.height - beside.height) {
                rise @ ..0 => theme::shade(here.color, 0.11 * -rise.max(-3) as f32),
                0 => here.color,
                1.. => theme::lighten(here.color, 0.12),
            }
        });
        Some(ColorImage::new([SIDE as usize; 2], pixels.collect()))
    }

    fn look_at(&self, terrain: &Terrain, place: IVec2) -> Spot {
        if !terrain.bounds().contains(IVec3::new(place.x, 0, place.y)) {
            return Spot { height: 0, color: self.sea };
        }
        let top = terrain.top(place);
        let depth = (1..).take_while(|&above| terrain.is_water(top + IVec3::Y * above)).count();
        let color = match depth {
            0 => self.colors[terrain.get(top).index()],
            _ => theme::shade(self.sea, 0.4 * depth.min(DEEP) as f32 / DEEP as f32),
        };
        Spot { height: top.y + depth as i32, color }
    }
}

fn square(corner: IVec2, side: i32) -> impl Iterator<Item = IVec2> {
    (0..side * side).map(move |index| corner + IVec2::new(index % side, index / side))
}

fn index_of(place: IVec2) -> usize {
    (place.y.rem_euclid(CHUNK) * CHUNK + place.x.rem_euclid(CHUNK)) as usize
}
