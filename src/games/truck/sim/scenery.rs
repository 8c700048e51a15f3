//! Everything that stands on the land, placed from the level's seed: here the countryside.

use std::{collections::HashMap, f32::consts::TAU};

use bevy::prelude::*;

use super::{
    CELL, Catalog, Cover, Land, Level, Network, Road, RoadKind, Turn, WATER_LEVEL, facing,
    level::Area,
};
use crate::base::chance::Chance;

/// Trees keep this far from the paving, so that a wheel on the verge is forgiven.
const VERGE: f32 = 6.5;
const BLOCK: f32 = 64.0;
/// No building has a larger radius.
const WIDEST_BUILDING: f32 = 20.0;

#[derive(Resource, Default)]
pub struct Scenery {
    pub props: Vec<Prop>,
    pub signs: Vec<Sign>,
    /// Where the roads enter the yards. A prop stands in each.
    pub gates: Vec<Transform>,
}

pub struct Prop {
    pub model: String,
    pub place: Transform,
}

/// The words on a signboard, which is a prop in the same place.
pub struct Sign {
    pub place: Transform,
    pub lines: Vec<(Option<Turn>, String)>,
}

pub(super) struct Planner<'a> {
    pub level: &'a Level,
    pub network: &'a Network,
    pub land: &'a Land,
    pub catalog: &'a Catalog,
    pub chance: Chance,
    /// The ground that buildings and signs have taken, listed under each block that it lies near.
    taken: HashMap<IVec2, Vec<Area>>,
    pub scenery: Scenery,
}

impl Scenery {
    pub fn new(level: &Level, network: &Network, land: &Land, catalog: &Catalog) -> Self {
        let chance = Chance::new(level.seed, "scenery");
        let mut planner = Planner {
            level,
            network,
            land,
            catalog,
            chance,
            taken: HashMap::new(),
            scenery: default(),
        };
        planner.settle();
        network.roads.iter().for_each(|road| planner.line_road(road));
        let reach = (level.size / 2.0 / CELL) as i32;
        for x in -reach..reach {
            (-reach..reach).for_each(|y| planner.plant(IVec2::new(x, y)));
        }
        // Last and without chance, so that all else stands where saved trucks expect it.
        planner.serve();
        planner.scenery
    }
}

fn block_of(at: Vec2) -> IVec2 {
    (at / BLOCK).floor().as_ivec2()
}

impl Planner<'_> {
    pub fn put(&mut self, model: &str, place: Transform) {
        self.scenery.props.push(Prop { model: model.to_owned(), place });
    }

    pub fn standing(&self, at: Vec2, heading: Vec2) -> Transform {
        Transform::from_translation(self.land.on_ground(at)).with_rotation(facing(heading))
    }

    pub fn is_free(&self, at: Vec2, radius: f32) -> bool {
        self.land.to_water.at(at) > radius + 10.0
            && self
                .taken
                .get(&block_of(at))
                .is_none_or(|areas| areas.iter().all(|area| area.distance(at) > radius))
    }

    pub fn take(&mut self, areas: impl IntoIterator<Item = Area>) {
        for area in areas {
            let [least, most] =
                [-1.0, 1.0].map(|way| block_of(area.at + way * (area.radius + WIDEST_BUILDING)));
            for block in
                (least.x..=most.x).flat_map(|x| (least.y..=most.y).map(move |y| IVec2::new(x, y)))
            {
                self.taken.entry(block).or_default().push(area);
            }
        }
    }

    fn plant(&mut self, cell: IVec2) {
        let roll = self.chance.between(0, 999);
        if roll >= 420 {
            return;
        }
        let at = (cell.as_vec2()
            + Vec2::new(self.chance.real(0.1..0.9), self.chance.real(0.1..0.9)))
            * CELL;
        let to_road = self.land.to_road.at(at);
        // What the driver passes closely is planted thickly.
        let is_near = to_road < 45.0;
        let models: &[&str] = match self.land.cover(cell) {
            Cover::Shore if roll < 4 && self.land.to_water.at(at) < -25.0 && to_road > 20.0 => {
                let place = Transform::from_xyz(at.x, WATER_LEVEL, at.y)
                    .with_rotation(Quat::from_rotation_y(self.chance.real(0.0..TAU)));
                return self.put("boat", place);
            }
            Cover::Forest if is_near || roll < 130 => {
                &["pine", "pine", "pine", "fir", "fir", "birch"]
            }
            Cover::Hedge if roll < 70 => &["oak", "poplar", "poplar"],
            Cover::Hedge if to_road < 90.0 => &["bush"],
            Cover::Town if roll < 90 => &["oak", "blossom", "bush"],
            Cover::Meadow if is_near && roll < 70 => {
                &["oak", "oak", "birch", "maple", "bush", "bush", "rock", "sheep"]
            }
            Cover::Meadow if roll < 90 && self.land.mottle(at, 120.0) > 0.45 => {
                &["oak", "oak", "maple", "fir"]
            }
            Cover::Meadow if roll < 5 => &["oak", "rock"],
            _ => return,
        };
        if let Some(model) = self.chance.pick(models)
            && to_road > VERGE
            && ((to_road > 80.0 && !self.is_built_up(at)) || self.is_free(at, 2.5))
        {
            self.scatter(model, at);
        }
    }

    fn is_built_up(&self, at: Vec2) -> bool {
        self.level.towns.iter().any(|town| town.at.distance(at) < 1.1 * town.spread)
    }

    pub fn scatter(&mut self, model: &str, at: Vec2) {
        let heading = Vec2::from_angle(self.chance.real(0.0..TAU));
        let place = self.standing(at, heading).with_scale(Vec3::splat(self.chance.real(0.8..1.3)));
        self.put(model, place);
    }

    fn line_road(&mut self, road: &Road) {
        for index in 2..road.points.len().saturating_sub(2) {
            let (at, heading) = (road.points[index], road.heading(index));
            if self.land.is_bridged(at) {
                self.bridge(road, index);
                continue;
            }
            let bend = road.heading(index - 2).angle_to(road.heading(index + 2));
            for side in [-1.0, 1.0] {
                let beside = |metres: f32| road.beside(index, side * (road.half_width() + metres));
                if self.land.to_road.at(beside(3.0)) < 2.4
                    || self.level.towns.iter().any(|town| town.at.distance(at) < 125.0)
                {
                    continue;
                }
                if bend * side < -0.26 && index % 3 == 0 {
                    self.put(
                        if side > 0.0 { "chevron-left" } else { "chevron-right" },
                        self.standing(beside(3.0), -heading),
                    );
                } else if index % 5 == 0 {
                    self.put("marker-post", self.standing(beside(2.0), heading));
                } else if index % 10 == 2
                    && side > 0.0
                    && road.kind == RoadKind::Highway
                    && self.is_free(beside(VERGE), 1.0)
                    && self.land.to_road.at(beside(VERGE)) > VERGE - 1.0
                {
                    self.put("pole", self.standing(beside(VERGE), heading));
                } else if self.chance.percent(45) {
                    let (model, metres) = (
                        *self
                            .chance
                            .pick(&["tuft", "tuft", "poppies", "daisies"])
                            .unwrap_or(&"tuft"),
                        self.chance.real(2.4..9.0),
                    );
                    self.scatter(model, beside(metres));
                }
            }
        }
    }

    fn bridge(&mut self, road: &Road, index: usize) {
        for side in [-1.0, 1.0] {
            let [from, to] = [index, index + 1].map(|index| {
                self.land.on_road(road.beside(index, side * (road.half_width() + 1.3)))
            });
            let middle = from.midpoint(to);
            // Another road may cross or join this one over the water.
            if self.land.to_road.at(middle.xz()) > 1.0 {
                self.put("parapet", Transform::from_translation(middle).looking_at(from, Vec3::Y));
            }
        }
        if index.is_multiple_of(3) {
            self.put(
                "pier",
                Transform::from_translation(self.land.on_road(road.points[index]))
                    .with_rotation(facing(road.heading(index))),
            );
        }
    }
}
