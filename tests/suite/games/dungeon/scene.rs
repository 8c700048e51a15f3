//! A game set up by hand, to try one rule at a time.

use fivefold::{
    games::dungeon::sim::{
        Adventure, Aspect, Class, Command, Condition, Figure, FigureId, Hazard, Hero, Known,
        Layout, Level, Listed, Outcome, Role, Roll, Stage, Table,
    },
    grid::Cell,
};

use super::{HALLS, hero};
use crate::support::source;

/// Where the hero stands, with open floor for six squares around.
pub const MIDDLE: Cell = Cell::new(2, 10);
/// The first monster that a scene is given.
pub const FOE: FigureId = 100;
pub const PLENTY: i32 = 40;

pub fn at(x: i32, y: i32) -> Cell {
    MIDDLE + Cell::new(x, y)
}

pub fn lasting(on: Aspect, amount: i32) -> Condition {
    Condition { on, amount, turns: 9 }
}

/// A hero of the class that has these abilities, with attacks in the other places.
pub fn hero_with(ids: &[&str]) -> Hero {
    let has_them = |class: &&Class| class.abilities.iter().any(|ability| ability.id == ids[0]);
    let class = Class::list().unwrap().iter().find(has_them).unwrap();
    let mut abilities = class.abilities.clone();
    abilities.sort_by_key(|it| (!ids.contains(&it.id.as_str()), it.attack().is_none()));
    abilities.truncate(5);
    Hero { abilities, ..hero(&class.id) }
}

#[derive(Clone)]
pub struct Scene(pub Adventure);

impl Scene {
    pub fn begin(level: &str, party: Vec<Hero>, seed: u64, difficulty: &str) -> Self {
        let level = Level::read(&source(level)).unwrap();
        let mut game = Adventure::new(level, seed, difficulty).unwrap();
        game.apply(Command::Start(party));
        Self(game)
    }

    /// One hero in a wide hall, with monsters of plenty of health placed around.
    pub fn new(abilities: &[&str], monsters: &[(&str, i32, i32)], seed: u64) -> Self {
        let level = HALLS.replace("distance: 3", "distance: 20");
        let mut scene = Self::begin(&level, vec![hero_with(abilities)], seed, "normal");
        scene.edit(|table| {
            for (x, y) in (-1..=2).flat_map(|x| (1..=4).map(move |y| (x, y))) {
                table.observe(&Outcome::TileLaid { slot: Cell::new(x, y), layout: Layout::HALL });
            }
            table.figures[0].cell = MIDDLE;
            let model = table.figures.pop().unwrap();
            for (id, &(kind_id, x, y)) in (FOE..).zip(monsters) {
                let mut monster = Figure { id, cell: at(x, y), ..model.clone() };
                (monster.health, monster.most_health) = (PLENTY, PLENTY);
                if let Role::Monster { kind, .. } = &mut monster.role {
                    *kind = Known::find(kind_id).unwrap();
                }
                table.figures.push(monster);
            }
        });
        scene
    }

    /// Changes the table by way of a save, as the rules offer no other.
    pub fn edit(&mut self, change: impl FnOnce(&mut Table)) {
        let mut table = self.table().clone();
        change(&mut table);
        let (old, new) = (ron::to_string(self.table()).unwrap(), ron::to_string(&table).unwrap());
        self.0 = ron::from_str(&ron::to_string(&self.0).unwrap().replace(&old, &new)).unwrap();
    }

    pub fn with(mut self, change: impl FnOnce(&mut Table)) -> Self {
        self.edit(change);
        self
    }

    pub fn table(&self) -> &Table {
        self.0.table()
    }

    pub fn figure(&self, id: FigureId) -> &Figure {
        self.table().figure(id).unwrap()
    }

    pub fn wounds(&self, id: FigureId) -> i32 {
        self.figure(id).most_health - self.figure(id).health
    }

    #[track_caller]
    pub fn send(&mut self, command: Command) -> Vec<Outcome> {
        let outcomes = self.0.apply(command);
        assert!(!matches!(outcomes[..], [Outcome::Refused(_)]), "{outcomes:?}");
        outcomes
    }

    /// Ends the turn with no hazard, and returns all that happened.
    pub fn pass(&mut self) -> Vec<Outcome> {
        let mut outcomes = self.send(Command::EndTurn);
        if !self.table().is_over() {
            self.edit(|table| table.experience += 5);
            outcomes.extend(self.send(Command::CancelHazard));
        }
        outcomes
    }

    pub fn suffer(&mut self, hazard: Known<Hazard>) -> Vec<Outcome> {
        self.send(Command::EndTurn);
        self.edit(|table| table.stage = Stage::Hazard(hazard));
        self.send(Command::AcceptHazard)
    }
}

/// Plays on one seed after another, until the first roll is as wanted.
pub fn rolling(
    wanted: impl Fn(Roll) -> bool,
    set_up: impl Fn(u64) -> Scene,
    play: impl Fn(&mut Scene) -> Vec<Outcome>,
) -> (Scene, Vec<Outcome>) {
    let roll = |it: &Outcome| if let Outcome::Rolled(roll) = it { Some(*roll) } else { None };
    let mut tries = (0..200).map(|seed| {
        let mut scene = set_up(seed);
        let outcomes = play(&mut scene);
        (scene, outcomes)
    });
    tries.find(|(_, outcomes)| wanted(outcomes.iter().find_map(roll).unwrap())).unwrap()
}

pub fn is_plain_hit(roll: Roll) -> bool {
    roll.succeeds() && !roll.is_critical()
}

pub fn is_miss(roll: Roll) -> bool {
    !roll.succeeds()
}
