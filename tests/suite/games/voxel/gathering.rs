//! Digging times, pickaxes, recipes, goals, chests and torches.

use std::collections::BTreeSet;

use bevy::prelude::*;
use fivefold::games::voxel::sim::{
    Block, Command, Crafts, Daytime, Digging, Goals, Mode, Outcome, Refusal, Yield,
};

use super::{Lawn, MIDDLE};

const AHEAD: IVec3 = IVec3::new(MIDDLE.x, MIDDLE.y + 1, MIDDLE.z - 2);

impl Lawn {
    fn face(&mut self, id: &str) {
        self.fill([0, 1, -2], [0, 1, -2], id);
        self.aim_at(AHEAD);
    }

    /// Holds the button until the block goes. Returns the ticks that took, and the last outcomes.
    fn dig_out(&mut self, id: &str) -> (u32, Vec<Outcome>) {
        self.face(id);
        self.command(Command::KeepDigging(true));
        let mut ticks = (1..600).map(|tick| (tick, self.wait(1)));
        let end = ticks.find(|(_, all)| matches!(all.first(), Some(Outcome::Dug { .. })));
        self.command(Command::KeepDigging(false));
        end.unwrap()
    }

    fn craft(&mut self, id: &str) -> Command {
        let block = self.block(id);
        let crafts = self.0.world().resource::<Crafts>().all();
        Command::Craft(crafts.iter().position(|craft| craft.makes == block).unwrap())
    }

    fn make(&mut self, id: &str) -> Vec<Outcome> {
        let command = self.craft(id);
        self.command(command)
    }

    fn cracks(&mut self) -> Option<(IVec3, f32)> {
        self.0.world().resource::<Digging>().cracks()
    }

    fn goal(&mut self) -> &str {
        &self.0.world().resource::<Goals>().current().unwrap().id
    }
}

#[test]
fn each_pickaxe_digs_faster_and_stone_drops_cobblestone() {
    let mut lawn = Lawn::endless(Mode::Gathering);
    let mut ticks = vec![lawn.dig_out("stone").0];
    for tier in ["wood", "stone", "iron", "diamond"] {
        lawn.give(&format!("{tier}-pickaxe"), 1);
        ticks.push(lawn.dig_out("stone").0);
    }
    assert_eq!(ticks, [180, 60, 36, 24, 15]);
    assert_eq!((lawn.carried("cobblestone"), lawn.carried("stone")), (5, 0));
}

#[test]
fn an_ore_stays_whole_until_the_pickaxe_is_good_enough() {
    let mut lawn = Lawn::endless(Mode::Gathering);
    for (ore, tier) in [("coal", "wood"), ("iron", "stone"), ("diamond", "iron")] {
        let id = format!("{tier}-pickaxe");
        let pickaxe = lawn.block(&id);
        lawn.face(ore);
        lawn.assert_refused(Command::Dig, Refusal::NeedsPickaxe(pickaxe));
        lawn.command(Command::KeepDigging(true));
        assert_eq!(lawn.wait(600), []);
        lawn.give(&id, 1);
        lawn.dig_out(ore);
        assert_eq!(lawn.carried(ore), 1);
    }
}

#[test]
fn cracks_grow_with_each_tap_and_heal_when_left() {
    let mut lawn = Lawn::endless(Mode::Gathering);
    lawn.face("stone");
    for taps in 1..=3 {
        lawn.command(Command::Dig);
        assert!(matches!(lawn.wait(25)[..], [Outcome::Struck { cell: AHEAD, .. }]));
        assert_eq!(lawn.cracks(), Some((AHEAD, taps as f32 * 15.0 / 180.0)));
    }
    lawn.aim_at(MIDDLE + IVec3::X * 2);
    lawn.command(Command::Dig);
    lawn.wait(1);
    assert_eq!(lawn.cracks(), Some((MIDDLE + IVec3::X * 2, 1.0 / 36.0)));
    lawn.wait(60);
    assert_eq!((lawn.cracks(), lawn.id_at(AHEAD)), (None, "stone"));
}

#[test]
fn recipes_take_any_wood_and_goals_are_reached_once() {
    let mut lawn = Lawn::endless(Mode::Gathering);
    let (command, wood) = (lawn.craft("planks"), lawn.block("wood"));
    lawn.assert_refused(command, Refusal::Lacks(wood));
    lawn.assert_refused(Command::Craft(999), Refusal::Malformed);
    lawn.dig_out("pine-wood");
    lawn.dig_out("birch-wood");
    assert!(lawn.dig_out("acacia-wood").1.contains(&Outcome::Reached(0)));
    let block = lawn.block("birch-planks");
    assert_eq!(
        lawn.make("birch-planks"),
        [Outcome::Crafted { block, count: 4 }, Outcome::Reached(1)]
    );
    assert_eq!(lawn.make("planks").len(), 1);
    lawn.make("stick");
    lawn.make("wood-pickaxe");

    let mut lawn = Lawn(lawn.0.reloaded().unwrap());
    let carried =
        serde_json::json!({"acacia-wood": 1, "birch-planks": 3, "stick": 2, "wood-pickaxe": 1});
    assert_eq!(lawn.0.stats()["carried"], carried);
    assert_eq!(lawn.goal(), "stone-pickaxe");
}

#[test]
fn a_pickaxe_settles_the_goals_before_it() {
    let mut lawn = Lawn::endless(Mode::Gathering);
    lawn.give("cobblestone", 3);
    lawn.give("stick", 2);
    lawn.make("stone-pickaxe");
    assert_eq!(lawn.goal(), "torch");
    let goals = lawn.0.world().resource::<Goals>().all();
    assert!(goals.iter().all(|goal| !goal.title().contains("voxel-goal")));
}

#[test]
fn every_material_can_be_had_from_what_nature_holds() {
    let nature = "grass dirt sand snow stone gravel clay sandstone red-sand terracotta ice moss mud
        basalt marble coal iron copper gold diamond crystal wood leaves birch-wood birch-leaves
        pine-wood pine-leaves acacia-wood acacia-leaves cherry-leaves cactus";
    let mut lawn = Lawn::endless(Mode::Gathering);
    lawn.give("diamond-pickaxe", 1);
    for id in nature.split_whitespace() {
        lawn.dig_out(id);
    }
    let mut had: BTreeSet<_> = lawn.pack().contents().map(|(block, _)| block).collect();
    let crafts = lawn.0.world().resource::<Crafts>().all().to_vec();
    for craft in crafts.iter().cycle().take(crafts.len() * crafts.len()) {
        if craft.needs.iter().all(|need| need.any_of.iter().any(|block| had.contains(block))) {
            had.insert(craft.makes);
        }
    }
    let blocks = lawn.terrain().blocks();
    for block in blocks.yielding(Yield::Material) {
        assert!(had.contains(&block), "{}", blocks[block].id);
    }
}

#[test]
fn the_hotbar_fills_by_itself_and_can_be_arranged() {
    let mut lawn = Lawn::endless(Mode::Gathering);
    lawn.assert_refused(Command::Place, Refusal::EmptyHand);
    let [dirt, sand, snow, coal] = ["dirt", "sand", "snow", "coal"].map(|id| lawn.block(id));
    lawn.dig_out("grass");
    lawn.dig_out("sand");
    assert_eq!(lawn.pack().hotbar()[..3], [dirt, sand, Block::AIR]);
    lawn.command(Command::Assign { slot: 0, block: sand });
    lawn.command(Command::Assign { slot: 2, block: dirt });
    lawn.give("coal", 1);
    lawn.assert_refused(Command::Assign { slot: 0, block: coal }, Refusal::Malformed);
    lawn.assert_refused(Command::Assign { slot: 7, block: dirt }, Refusal::Malformed);
    lawn.assert_refused(Command::Assign { slot: 0, block: snow }, Refusal::NoneLeft(snow));

    let mut lawn = Lawn(lawn.0.reloaded().unwrap());
    assert_eq!(lawn.pack().hotbar()[..3], [sand, Block::AIR, dirt]);
    lawn.command(Command::Place);
    assert_eq!((lawn.carried("sand"), lawn.pack().selected()), (0, Block::AIR));
}

#[test]
fn a_chest_gives_loot_that_reloading_cannot_change() {
    let mut lawn = Lawn::endless(Mode::Gathering);
    let mut again = Lawn(lawn.0.reloaded().unwrap());
    let outcomes = lawn.dig_out("chest").1;
    assert_eq!(outcomes, again.dig_out("chest").1);
    let (block, count) = (lawn.block("torch"), lawn.carried("torch"));
    assert!(count >= 3 && outcomes.contains(&Outcome::Found { block, count }));
    assert_eq!(lawn.carried("chest"), 0);
}

#[test]
fn a_torch_needs_a_hold_and_drops_when_it_goes() {
    let mut lawn = Lawn::endless(Mode::Gathering);
    lawn.give("torch", 2);
    lawn.hold("torch");
    lawn.face("dirt");
    lawn.command(Command::Place);
    assert_eq!(lawn.id_at(AHEAD + IVec3::Y), "torch");
    lawn.aim_at(AHEAD + IVec3::Y);
    lawn.assert_refused(Command::Place, Refusal::NoSupport);

    lawn.fill([1, 1, -2], [1, 1, -2], "torch");
    lawn.aim_at(AHEAD - IVec3::Y);
    lawn.command(Command::KeepDigging(true));
    lawn.wait(30);
    assert_eq!(lawn.id_at(AHEAD + IVec3::Y), "air");
    assert_eq!((lawn.carried("torch"), lawn.id_at(AHEAD + IVec3::X)), (2, "torch"));
}

#[test]
fn a_day_lasts_twelve_minutes_with_three_of_night_and_is_saved() {
    let seconds = (0..12 * 60).map(|second| Daytime { ticks: second * 60 });
    assert_eq!(seconds.filter(|time| time.sun_angle().sin() < -0.001).count(), 3 * 60 - 1);
    assert_eq!(Daytime { ticks: 12 * 60 * 60 }.day(), 2);

    let mut lawn = Lawn::endless(Mode::Gathering);
    let morning = *lawn.0.world().resource::<Daytime>();
    assert!(morning.sun_angle().sin() > 0.4);
    lawn.wait(50);
    assert_eq!(lawn.0.reloaded().unwrap().world().resource::<Daytime>().ticks, morning.ticks + 50);
}

#[test]
fn nothing_is_spent_on_a_pickaxe_that_is_no_better_than_ones_own() {
    let mut lawn = Lawn::endless(Mode::Gathering);
    for id in ["planks", "stick", "cobblestone"] {
        lawn.give(id, 9);
    }
    lawn.make("stone-pickaxe");
    let own = lawn.block("stone-pickaxe");
    for id in ["wood-pickaxe", "stone-pickaxe"] {
        let command = lawn.craft(id);
        lawn.assert_refused(command, Refusal::HasAlready(own));
    }
}
