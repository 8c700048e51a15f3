//! The level file, and every check that playing it relies on.

use bevy::prelude::*;
use serde::Deserialize;

use super::{
    Content, Mask, PIXEL, contour,
    landscape::{Outline, Recipe, Stencil},
    starts,
};
use crate::{
    base::{chance::Chance, fault::Fault, source::Source},
    t,
};

const MOST_OUTLINES: usize = 64;
const MOST_CORNERS: usize = 128;
/// How far a corner may lie outside the map, in pixels.
const OVERHANG: i32 = 512;
/// A made-up map that has no room for the fighters is made up again, this often at most.
const ATTEMPTS: u32 = 12;
/// The longest that all the ground's edges may be together, in pixels. More would not fit the
/// budget of triangles.
const LONGEST_COAST: usize = 48_000;
/// The seed that a level is checked with.
const TRIAL_SEED: u64 = 0;

#[derive(Debug, Deserialize)]
#[serde(rename = "DuelLevel", deny_unknown_fields)]
struct File {
    size: (i32, i32),
    water: i32,
    theme: Option<String>,
    ground: Plan,
}

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
struct Plan {
    #[serde(default)]
    outlines: Vec<Outline>,
    generated: Option<Recipe>,
}

#[derive(Debug)]
pub struct Level {
    source: Source,
    file: File,
}

/// A level as one seed makes it.
pub(super) struct Map {
    pub mask: Mask,
    pub water: f32,
    /// From left to right.
    pub starts: Vec<Vec2>,
}

impl Level {
    pub fn read(source: &Source) -> Result<Self, Fault> {
        let file: File = source.parse()?;
        let (width, height) = file.size;
        source.within("size.0", width, Mask::SMALLEST.x..=Mask::LARGEST.x)?;
        source.within("size.1", height, Mask::SMALLEST.y..=Mask::LARGEST.y)?;
        source.within("water", file.water, 32..=height / 3)?;
        let themes = Content::load()?.themes;
        if let Some(theme) = file.theme.as_ref().filter(|theme| !themes.contains(theme)) {
            return Err(source.fault(
                "theme",
                t!("duel-fault-theme", theme = theme, themes = themes.join(", ")),
            ));
        }
        if let Some(recipe) = file.ground.generated {
            source.within("ground.generated.islands", recipe.islands, 1..=width / 400)?;
            source.within("ground.generated.caves", recipe.caves, 0..=8)?;
            source.within("ground.generated.ledges", recipe.ledges, 0..=8)?;
        }
        if file.ground.outlines.len() > MOST_OUTLINES {
            return Err(
                source.fault("ground.outlines", t!("duel-fault-outlines", most = MOST_OUTLINES))
            );
        }
        for (index, outline) in file.ground.outlines.iter().enumerate() {
            let blame = |cause| Err(source.fault(&format!("ground.outlines.{index}"), cause));
            if !(3..=MOST_CORNERS).contains(&outline.corners().len()) {
                return blame(t!(
                    "duel-fault-corners",
                    count = outline.corners().len(),
                    most = MOST_CORNERS
                ));
            }
            let allowed = IRect::new(0, 0, width, height).inflate(OVERHANG);
            if let Some(&(x, y)) =
                outline.corners().iter().find(|&&corner| !allowed.contains(corner.into()))
            {
                return blame(t!("duel-fault-far-corner", x = x, y = y, most = OVERHANG));
            }
        }
        let level = Self { source: source.clone(), file };
        level.paint(TRIAL_SEED)?;
        Ok(level)
    }

    pub fn describe(&self) -> String {
        let (width, height) = self.file.size;
        let key = if self.file.ground.generated.is_some() {
            "duel-map-generated"
        } else {
            "duel-map-drawn"
        };
        let place = t!("duel-theme", theme = self.theme().map_or("any", String::as_str));
        t!(key, place = place, width = width.to_string(), height = height.to_string())
    }

    pub(super) fn theme(&self) -> Option<&String> {
        self.file.theme.as_ref()
    }

    /// A level that passed its check always plays: an unlucky seed gets the map that was checked.
    pub(super) fn map(&self, seed: u64) -> Result<Map, Fault> {
        self.paint(seed).or_else(|_| self.paint(TRIAL_SEED))
    }

    fn paint(&self, seed: u64) -> Result<Map, Fault> {
        let File { size, water, ground, .. } = &self.file;
        let (size, mut chance) = (IVec2::from(*size), Chance::new(seed, "duel map"));
        let drawn = Stencil::cut(size, &ground.outlines);
        for _ in 0..if ground.generated.is_some() { ATTEMPTS } else { 1 } {
            let beneath = ground.generated.map(|recipe| recipe.outlines(size, *water, &mut chance));
            let mask = drawn.over(&beneath.unwrap_or_default());
            if contour::length(&mask) > LONGEST_COAST {
                let cause = t!("duel-fault-coast", most = LONGEST_COAST.to_string());
                return Err(self.source.fault("ground", cause));
            }
            let water = *water as f32 * PIXEL;
            if let Some(starts) = starts::choose(&mask, water, &mut chance) {
                return Ok(Map { mask, water, starts });
            }
        }
        Err(self.source.fault("ground", t!("duel-fault-no-room", count = starts::COUNT)))
    }
}
