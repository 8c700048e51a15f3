//! A level, from a text file or a picture, and every check that playing it relies on.

use bevy::prelude::*;
use serde::Deserialize;

use super::{
    Content, Mask, PIXEL, Save,
    coast::Recipe,
    contour,
    landscape::{Outline, Stencil},
    mission,
    picture::Picture,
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
/// The height of the sea in a picture, in pixels.
const PICTURE_WATER: i32 = 80;

#[derive(Debug, Deserialize)]
#[serde(rename = "DuelLevel", deny_unknown_fields)]
struct File {
    size: (i32, i32),
    water: i32,
    theme: Option<String>,
    ground: Plan,
    mission: Option<mission::Plan>,
}

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
struct Plan {
    #[serde(default)]
    outlines: Vec<Outline>,
    generated: Option<Recipe>,
}

impl File {
    fn check(&self, source: &Source) -> Result<(), Fault> {
        let (width, height) = self.size;
        source.within("size.0", width, Mask::SMALLEST.x..=Mask::LARGEST.x)?;
        source.within("size.1", height, Mask::SMALLEST.y..=Mask::LARGEST.y)?;
        source.within("water", self.water, 32..=height / 3)?;
        let themes = Content::load()?.themes;
        if let Some(theme) = self.theme.as_ref().filter(|theme| !themes.contains(theme)) {
            return Err(source.fault(
                "theme",
                t!("duel-fault-theme", theme = theme, themes = themes.join(", ")),
            ));
        }
        if let Some(recipe) = self.ground.generated {
            source.within("ground.generated.islands", recipe.islands, 1..=width / 400)?;
            source.within("ground.generated.caves", recipe.caves, 0..=8)?;
            source.within("ground.generated.ledges", recipe.ledges, 0..=8)?;
        }
        if self.ground.outlines.len() > MOST_OUTLINES {
            return Err(
                source.fault("ground.outlines", t!("duel-fault-outlines", most = MOST_OUTLINES))
            );
        }
        for (index, outline) in self.ground.outlines.iter().enumerate() {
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
        Ok(())
    }
}

#[derive(Debug)]
pub struct Level {
    source: Source,
    size: IVec2,
    /// In pixels.
    water: i32,
    theme: Option<String>,
    land: Land,
    mission: Option<mission::Plan>,
}

#[derive(Debug)]
enum Land {
    Fixed(Mask),
    /// With what is drawn over it.
    Generated(Recipe, Stencil),
}

/// A level as one seed makes it.
pub struct Map {
    pub mask: Mask,
    pub water: f32,
    /// The middles of the fighters, from left to right.
    pub starts: Vec<Vec2>,
    /// Points on the ground that are free for mines and barrels, in a random order.
    pub spots: Vec<Vec2>,
}

impl Level {
    pub fn read(source: &Source) -> Result<Self, Fault> {
        if source.is_picture() { Self::from_picture(source) } else { Self::from_text(source) }
    }

    fn from_text(source: &Source) -> Result<Self, Fault> {
        let file: File = source.parse()?;
        file.check(source)?;
        let File { size, water, theme, ground, mission } = file;
        let drawn = Stencil::cut(size.into(), &ground.outlines);
        let land = match ground.generated {
            Some(recipe) => Land::Generated(recipe, drawn),
            None => Land::Fixed(drawn.over(&[])),
        };
        Self { source: source.clone(), size: size.into(), water, theme, land, mission }.tried()
    }

    fn from_picture(source: &Source) -> Result<Self, Fault> {
        let picture = Picture::read(source.bytes()).map_err(|cause| source.fault("", cause))?;
        let theme = Content::load()?.tuning.picture_themes.remove(source.stem());
        let lifted = |lift| {
            let mask = picture.mask(lift);
            if mask.ground_pixels() == 0 {
                return Err(source.fault("", t!("duel-fault-thin-ground")));
            }
            let (size, land) = (mask.size(), Land::Fixed(mask));
            let (source, water) = (source.clone(), PICTURE_WATER);
            Self { source, size, water, theme: theme.clone(), land, mission: None }.tried()
        };
        // Low ground is raised out of the sea.
        lifted(0).or_else(|fault| lifted(PICTURE_WATER + 48).map_err(|_| fault))
    }

    fn tried(self) -> Result<Self, Fault> {
        if let Land::Fixed(mask) = &self.land {
            self.check_coast(mask)?;
        }
        match self.mission() {
            Some(mission) => drop(mission?),
            None => drop(self.paint(TRIAL_SEED, starts::COUNT)?),
        }
        Ok(self)
    }

    fn check_coast(&self, mask: &Mask) -> Result<(), Fault> {
        if contour::length(mask) > LONGEST_COAST {
            let cause = t!("duel-fault-coast", most = LONGEST_COAST.to_string());
            return Err(self.source.fault("ground", cause));
        }
        Ok(())
    }

    pub fn describe(&self) -> String {
        if let Some(mission) = &self.mission {
            return mission.describe();
        }
        let key = match self.land {
            Land::Fixed(_) => "duel-map-drawn",
            Land::Generated(..) => "duel-map-generated",
        };
        let place = t!("duel-theme", theme = self.theme().map_or("any", String::as_str));
        t!(key, place = place, width = self.size.x.to_string(), height = self.size.y.to_string())
    }

    pub(super) fn theme(&self) -> Option<&String> {
        self.theme.as_ref()
    }

    /// How it begins, if it is a mission.
    pub(super) fn mission(&self) -> Option<Result<Save, Fault>> {
        let begin = |plan: &mission::Plan| {
            plan.begin(&self.source, self.paint(TRIAL_SEED, 0)?, self.theme.clone())
        };
        self.mission.as_ref().map(begin)
    }

    /// An unlucky seed gets the map that was checked, so only a crowd can find no room.
    pub fn map(&self, seed: u64, fighters: usize) -> Result<Map, Fault> {
        self.paint(seed, fighters).or_else(|_| self.paint(TRIAL_SEED, fighters))
    }

    fn paint(&self, seed: u64, fighters: usize) -> Result<Map, Fault> {
        let (water, mut chance) = (self.water as f32 * PIXEL, Chance::new(seed, "duel map"));
        for _ in 0..if matches!(self.land, Land::Fixed(_)) { 1 } else { ATTEMPTS } {
            let mask = match &self.land {
                Land::Fixed(mask) => mask.clone(),
                Land::Generated(recipe, drawn) => {
                    let mask = drawn.over(&recipe.outlines(self.size, self.water, &mut chance));
                    self.check_coast(&mask)?;
                    mask
                }
            };
            let floors = starts::floors(&mask, water);
            if let Some(starts) = starts::choose(&mask, &floors, fighters, &mut chance) {
                let spots = starts::spots(&mask, &floors, &starts, &mut chance);
                return Ok(Map { mask, water, starts, spots });
            }
        }
        Err(self.source.fault("ground", t!("duel-fault-no-room", count = fighters)))
    }
}
