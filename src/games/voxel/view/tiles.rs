//! The pixel pictures of blocks, painted from the recipes in `assets/voxel/textures.ron`.

use std::{collections::BTreeMap, sync::Arc};

use bevy::prelude::*;
use serde::Deserialize;

use crate::{
    base::{content, fault::Fault, source::Source},
    client::models::Palette,
    games::voxel::sim::{Block, Blocks, classic::scatter},
    t,
};

/// The side of a picture, in pixels.
pub const TILE: usize = 16;

/// Painted in the order of its fields.
#[derive(Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
struct Recipe {
    /// An earlier picture to begin from.
    over: Option<String>,
    /// An earlier picture whose grain and art to borrow.
    like: Option<String>,
    /// Colours to strew all over, from dark to light; the middle ones come most often.
    speckle: Vec<String>,
    /// The width and height of the patches that speckles gather in.
    grain: (i32, i32),
    inks: BTreeMap<char, String>,
    /// Rows of inks from the top. Any other sign leaves its pixel as it is.
    art: Vec<String>,
}

/// Rows from the top. Clear pixels are cut away.
#[derive(Clone, Debug)]
pub struct Tile(pub [[LinearRgba; TILE]; TILE]);

impl Tile {
    /// The mean of a square of pixels. Clear ones lend it no colour.
    pub fn mean_of(&self, left: usize, top: usize, side: usize) -> LinearRgba {
        let pixels = self.0[top..top + side].iter().flat_map(|row| &row[left..left + side]);
        let sum: Vec4 =
            pixels.map(|pixel| (pixel.to_vec3() * pixel.alpha).extend(pixel.alpha)).sum();
        LinearRgba::from_vec4(
            (sum.truncate() / sum.w.max(f32::EPSILON)).extend(sum.w / (side * side) as f32),
        )
    }

    pub fn mean(&self) -> LinearRgba {
        self.mean_of(0, 0, TILE)
    }
}

/// Indices of tiles.
#[derive(Clone, Debug, Default)]
struct Skin {
    top: usize,
    side: usize,
    bottom: usize,
    /// Each with the percentage below which it is chosen.
    plants: Vec<(usize, u64)>,
}

#[derive(Resource, Clone)]
pub struct Tiles {
    tiles: Arc<[Tile]>,
    names: Arc<[String]>,
    /// By block.
    skins: Arc<[Skin]>,
}

impl Tiles {
    pub fn load(blocks: &Blocks, palette: &Palette) -> Result<Self, Fault> {
        let source = content::file("voxel/textures.ron")?;
        let mut recipes: Vec<(String, Recipe)> = source.parse()?;
        let names: Arc<[String]> = recipes.iter().map(|(name, _)| name.clone()).collect();
        let find = |name: &str, among: usize| {
            let unknown =
                || Fault::new(source.name(), t!("voxel-fault-unknown-texture", name = name));
            names[..among].iter().position(|other| other == name).ok_or_else(unknown)
        };
        let mut tiles: Vec<Tile> = Vec::new();
        for index in 0..recipes.len() {
            if let Some(name) = &recipes[index].1.like {
                let model = &recipes[find(name, index)?].1;
                let borrowed = (model.grain, model.art.clone());
                let recipe = &mut recipes[index].1;
                (recipe.grain, recipe.art) = borrowed;
            }
            let recipe = &recipes[index].1;
            let ground = match &recipe.over {
                Some(name) => tiles[find(name, index)?].clone(),
                None => Tile([[LinearRgba::NONE; TILE]; TILE]),
            };
            tiles.push(recipe.paint(ground, index, palette, &source)?);
        }

        let mut skins = vec![Skin::default()];
        for kind in blocks.all().skip(1).map(|block| &blocks[block]) {
            let or_side =
                |name: &Option<String>| find(name.as_ref().unwrap_or(&kind.side), tiles.len());
            let (mut plants, mut below) = (Vec::new(), 0);
            for (name, percent) in &kind.plants {
                below += u64::from(*percent);
                plants.push((find(name, tiles.len())?, below));
            }
            skins.push(Skin {
                top: or_side(&kind.top)?,
                side: or_side(&None)?,
                bottom: or_side(&kind.bottom)?,
                plants,
            });
        }
        Ok(Self { tiles: tiles.into(), names, skins: skins.into() })
    }

    /// Plain grey for every block, so that a world stays playable when its pictures fail to load.
    pub(super) fn plain(blocks: &Blocks) -> Self {
        Self {
            tiles: [Tile([[LinearRgba::rgb(0.4, 0.4, 0.4); TILE]; TILE])].into(),
            names: Arc::default(),
            skins: blocks.all().map(|_| Skin::default()).collect(),
        }
    }

    pub fn all(&self) -> &[Tile] {
        &self.tiles
    }

    pub fn named(&self, name: &str) -> Option<usize> {
        self.names.iter().position(|other| other == name)
    }

    pub(super) fn index_of(&self, block: Block, normal: IVec3) -> usize {
        let skin = &self.skins[block.index()];
        [skin.bottom, skin.side, skin.top][(normal.y + 1) as usize]
    }

    /// The picture on the face with this normal.
    pub fn of(&self, block: Block, normal: IVec3) -> &Tile {
        &self.tiles[self.index_of(block, normal)]
    }

    /// The plant on a block, given its roll of 0 to 99.
    pub(super) fn plant_on(&self, block: Block, roll: u64) -> Option<usize> {
        self.skins[block.index()]
            .plants
            .iter()
            .find(|&&(_, below)| roll < below)
            .map(|&(tile, _)| tile)
    }
}

impl Recipe {
    fn paint(
        &self,
        mut tile: Tile,
        index: usize,
        palette: &Palette,
        source: &Source,
    ) -> Result<Tile, Fault> {
        let color = |name: &String| {
            palette.find(name).ok_or_else(|| {
                source.fault(&index.to_string(), t!("fault-unknown-color", name = name))
            })
        };
        let speckle: Vec<_> = self.speckle.iter().map(color).collect::<Result<_, _>>()?;
        let grain = IVec2::from(self.grain).max(IVec2::ONE);
        let roll = |at: IVec2, layer: i32| {
            (scatter(index as u64, at.extend(layer)) % 1000) as f32 / 1000.0
        };
        for (y, row) in tile.0.iter_mut().enumerate() {
            let mut signs = self.art.get(y).map_or("", String::as_str).chars();
            for (x, pixel) in row.iter_mut().enumerate() {
                let at = IVec2::new(x as i32, y as i32);
                // Patches are staggered like bricks, or they would line up into a grid.
                let staggered = (at + (at / grain).yx() * (grain / 2)) % TILE as i32;
                let lightness = 0.58 * roll(staggered / grain, 0) + 0.42 * roll(at, 1);
                *pixel = speckle
                    .get((lightness * speckle.len() as f32) as usize)
                    .copied()
                    .unwrap_or(*pixel);
                if let Some(ink) = signs.next().and_then(|sign| self.inks.get(&sign)) {
                    *pixel = color(ink)?;
                }
            }
        }
        Ok(tile)
    }
}
