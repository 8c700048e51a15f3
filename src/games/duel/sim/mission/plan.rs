//! The `mission` part of a level file: its checks, and how it sets the stage.

use std::f32::consts::PI;

use bevy::prelude::*;
use serde::Deserialize;

use super::{Mission, Turns, goal};
use crate::{
    base::{fault::Fault, source::Source},
    games::duel::sim::{
        Content, Control, Entrant, Fighter, Map, Object, ObjectKind, Options, PIXEL, PLAYER,
        RADIUS, RIVAL, Save, Supply, Team, lineup::SKILLS, opening::Opening, starts,
    },
    t,
};

const MOST_TURNS: u32 = 50;
/// Of each kind.
const MOST_OBJECTS: usize = 16;
const LONGEST_HINT: usize = 160;
/// There is time to read the hint and to look around.
const TURN_SECONDS: u32 = 90;

/// In pixels.
type Place = (i32, i32);

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Plan {
    turns: Turns,
    #[serde(default)]
    wind: i32,
    /// The first is in hand at the start.
    weapons: Vec<Stock>,
    player: Place,
    #[serde(default)]
    foes: Vec<Foe>,
    #[serde(default)]
    targets: Vec<Place>,
    #[serde(default)]
    barrels: Vec<Place>,
    #[serde(default)]
    mines: Vec<Place>,
    #[serde(default)]
    crates: Vec<Crate>,
}

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
struct Stock {
    id: String,
    /// No limit without it.
    count: Option<u32>,
    hint: Option<String>,
}

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
struct Foe {
    at: Place,
    health: u32,
}

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
struct Crate {
    at: Place,
    holds: String,
}

/// Puts things on a map, and blames the file for those that do not fit.
struct Site<'a> {
    source: &'a Source,
    map: &'a Map,
}

impl Site<'_> {
    fn in_the_air(&self, path: &str, (x, y): Place, radius: f32) -> Result<Vec2, Fault> {
        let (at, mask) = (IVec2::new(x, y).as_vec2() * PIXEL, &self.map.mask);
        let is_free = mask.area().contains(IVec2::new(x, y))
            && at.y > self.map.water
            && mask.is_clear(at, radius);
        is_free.then_some(at).ok_or_else(|| {
            self.source.fault(path, t!("duel-fault-place", x = x.to_string(), y = y.to_string()))
        })
    }

    /// Where something as large as a fighter rests beneath a place.
    fn on_the_ground(&self, path: &str, (x, y): Place) -> Result<Vec2, Fault> {
        let (at, mask) = (self.in_the_air(path, (x, y), PIXEL)?, &self.map.mask);
        let floor = mask.floors(x).find(|&floor| floor <= y).map(|floor| floor as f32 * PIXEL);
        (floor.filter(|&floor| floor > self.map.water))
            .and_then(|floor| starts::stand_on(mask, at.with_y(floor)))
            .ok_or_else(|| {
                self.source
                    .fault(path, t!("duel-fault-floor", x = x.to_string(), y = y.to_string()))
            })
    }

    fn object(&self, path: &str, id: usize, kind: ObjectKind, at: Place) -> Result<Object, Fault> {
        if kind == ObjectKind::Target {
            return Ok(Object::new(id as u32, kind, self.in_the_air(path, at, PIXEL)?));
        }
        let at = self.on_the_ground(path, at)? + Vec2::Y * (kind.radius() - RADIUS + PIXEL);
        let mut object = Object::new(id as u32, kind, at);
        object.come_to_rest(&self.map.mask);
        Ok(object)
    }
}

impl Plan {
    pub fn describe(&self) -> String {
        let (targets, foes) = (self.targets.len(), self.foes.len());
        let (goal, turns) = (goal(targets, foes), self.turns.most);
        t!("duel-mission-summary", goal = goal, count = targets + foes, turns = turns)
    }

    /// Checks it on the way. Chance plays no part, so that every try meets the same puzzle.
    pub fn begin(&self, source: &Source, map: Map, theme: Option<String>) -> Result<Save, Fault> {
        let content = Content::load()?;
        self.check(source, &content)?;
        let site = Site { source, map: &map };
        let options = Options {
            turn_seconds: TURN_SECONDS,
            wind: 0,
            crates: 0,
            sudden_death_turn: MOST_TURNS + 1,
            ..default()
        };
        let fighters = self.fighters(&site, &content, options.health)?;
        let (objects, teams) = (self.objects(&site)?, self.teams(&content));
        let mut save =
            Save::assemble(Opening { map, theme, seed: 0, options, teams, fighters, objects })?;

        let (player, first) = (&mut save.fighters[PLAYER], &self.weapons[0].id);
        if self.foes.is_empty() && self.targets.iter().all(|at| at.0 < self.player.0) {
            player.aim = PI - player.aim;
        }
        if save.game.teams[PLAYER].has(first) {
            save.game.teams[PLAYER].weapon.clone_from(first);
        }
        let hint = |stock: &Stock| Some((stock.id.clone(), stock.hint.clone()?));
        let hints = self.weapons.iter().filter_map(hint).collect();
        let (turns, wind, targets) = (self.turns, self.wind, self.targets.len());
        (save.game.wind, save.game.mission) = (wind, Some(Mission { turns, wind, targets, hints }));
        Ok(save)
    }

    fn check(&self, source: &Source, content: &Content) -> Result<(), Fault> {
        let Turns { three_stars, two_stars, most } = self.turns;
        source.within("mission.turns.most", most, 1..=MOST_TURNS)?;
        source.within("mission.turns.two_stars", two_stars, 1..=most)?;
        source.within("mission.turns.three_stars", three_stars, 1..=two_stars)?;
        let gale = content.tuning.most_wind;
        source.within("mission.wind", self.wind, -gale..=gale)?;
        for (list, count, least, most) in [
            ("weapons", self.weapons.len(), 1, content.weapons.len()),
            ("foes", self.foes.len(), 0, content.tuning.teams[RIVAL].names.len()),
            ("targets", self.targets.len(), usize::from(self.foes.is_empty()), MOST_OBJECTS),
            ("barrels", self.barrels.len(), 0, MOST_OBJECTS),
            ("mines", self.mines.len(), 0, MOST_OBJECTS),
            ("crates", self.crates.len(), 0, MOST_OBJECTS),
        ] {
            if !(least..=most).contains(&count) {
                let cause =
                    t!("duel-fault-list", list = list, count = count, least = least, most = most);
                return Err(source.fault(&format!("mission.{list}"), cause));
            }
        }
        let known = |path: &str, id: &str| {
            let ids: Vec<&str> = content.weapons.iter().map(|weapon| weapon.id.as_str()).collect();
            ids.contains(&id).then_some(()).ok_or_else(|| {
                source.fault(path, t!("duel-fault-weapon", weapon = id, weapons = ids.join(", ")))
            })
        };
        for (index, Stock { id, count, hint }) in self.weapons.iter().enumerate() {
            let path = format!("mission.weapons.{index}");
            known(&path, id)?;
            source.within(&format!("{path}.count"), count.unwrap_or(0), 0..=99)?;
            if self.weapons[..index].iter().any(|earlier| earlier.id == *id) {
                return Err(source.fault(&path, t!("duel-fault-weapon-twice", weapon = id)));
            }
            if hint.as_ref().is_some_and(|hint| hint.chars().count() > LONGEST_HINT) {
                return Err(source.fault(&path, t!("duel-fault-hint", most = LONGEST_HINT)));
            }
        }
        for (index, Crate { holds, .. }) in self.crates.iter().enumerate() {
            known(&format!("mission.crates.{index}"), holds)?;
        }
        Ok(())
    }

    fn teams(&self, content: &Content) -> Vec<Team> {
        let entrant =
            |team: usize, control| Entrant::new(&content.tuning.teams[team].kind, control);
        let supply = |it: &Stock| (it.id.clone(), it.count.map_or(Supply::Endless, Supply::Left));
        let ours =
            Team::new(&entrant(PLAYER, Control::Person), self.weapons.iter().map(supply).collect());
        let theirs = Team::new(&entrant(RIVAL, Control::Computer(SKILLS[0].to_owned())), default());
        let theirs = (!self.foes.is_empty()).then_some(Team { is_passive: true, ..theirs });
        [ours].into_iter().chain(theirs).collect()
    }

    fn fighters(&self, site: &Site, content: &Content, health: u32) -> Result<Vec<Fighter>, Fault> {
        let name = |team: usize, index: usize| &content.tuning.teams[team].names[index];
        let at = site.on_the_ground("mission.player", self.player)?;
        let mut fighters = vec![Fighter::new(0, PLAYER, name(PLAYER, 0), health, at)];
        for (index, foe) in self.foes.iter().enumerate() {
            let path = format!("mission.foes.{index}");
            site.source.within(&format!("{path}.health"), foe.health, 1..=200)?;
            let at = site.on_the_ground(&path, foe.at)?;
            fighters.push(Fighter::new(index + 1, RIVAL, name(RIVAL, index), foe.health, at));
        }
        Ok(fighters)
    }

    fn objects(&self, site: &Site) -> Result<Vec<Object>, Fault> {
        let mut objects = Vec::new();
        for (list, kind, places) in [
            ("targets", ObjectKind::Target, &self.targets),
            ("barrels", ObjectKind::Barrel, &self.barrels),
            ("mines", ObjectKind::Mine, &self.mines),
        ] {
            for (index, &at) in places.iter().enumerate() {
                objects.push(site.object(
                    &format!("mission.{list}.{index}"),
                    objects.len(),
                    kind,
                    at,
                )?);
            }
        }
        for (index, Crate { at, holds }) in self.crates.iter().enumerate() {
            let path = format!("mission.crates.{index}");
            let object = site.object(&path, objects.len(), ObjectKind::WeaponCrate, *at)?;
            objects.push(Object { holds: Some(holds.clone()), ..object });
        }
        Ok(objects)
    }
}
