//! Seats the plain rules in the app's world.

use bevy::prelude::*;
use serde_json::json;

use super::{
    ID, Roster, bot,
    sim::{Adventure, Command, Ending, Figure, Level, Outcome, Stage, Table},
};
use crate::{
    base::{
        fault::Fault,
        owned::Own,
        rules::{Bot, Checkpoint, NORMAL, Report, Rules, Setup, Verdict},
        saves::KeepsakeKind,
        source::Source,
    },
    t,
};

pub struct Dungeon;

/// The rules with their secrets. Nothing outside this file can name it.
#[derive(Resource)]
struct Referee(Adventure);

/// What a player knows: the table as it was when they sat down, and every outcome since.
#[derive(Resource, Deref)]
pub struct Public(pub(super) Table);

impl Rules for Dungeon {
    const ID: &'static str = ID;
    const LEVEL_NAME: &'static str = "DungeonLevel";
    const DIFFICULTIES: &'static [&'static str] = &["easy", NORMAL, "hard"];
    const SAVE_VERSION: u32 = 1;
    const TICK_LIMIT: u64 = 500_000;
    const ABANDON: Option<Command> = Some(Command::Abandon);
    const KEEPSAKES: &'static [KeepsakeKind] =
        &[KeepsakeKind::of::<Roster>(), KeepsakeKind::of::<super::online::Tickets>()];

    type Level = Level;
    type Save = Adventure;
    type Command = Command;
    type Outcome = Outcome;

    /// Only commands move the game, so a tick has nothing to do.
    fn plugin(_: &mut App) {}

    fn read_level(source: &Source) -> Result<Level, Fault> {
        Level::read(source)
    }

    fn describe_level(level: &Level) -> String {
        t!("dungeon-describe-level", objectives = level.objectives.len(), tiles = level.tiles.len())
    }

    fn begin(level: Level, setup: &Setup) -> Result<Adventure, Fault> {
        Adventure::new(level, setup.seed, setup.difficulty())
    }

    fn restore(world: &mut World, adventure: Adventure) -> Result<(), Fault> {
        world.own(Public(adventure.table().clone()));
        world.own(Referee(adventure));
        Ok(())
    }

    fn snapshot(world: &mut World) -> Adventure {
        world.resource::<Referee>().0.clone()
    }

    fn describe_save(adventure: &Adventure) -> String {
        let table = adventure.table();
        let heroes = table.heroes().count();
        match table.active() {
            Some(_) if heroes > 1 => {
                t!("dungeon-describe-party", heroes = heroes, turn = table.turn.number)
            }
            Some(hero) => {
                t!("dungeon-describe-save", hero = hero.kind_title(), turn = table.turn.number)
            }
            None => t!("dungeon-choose"),
        }
    }

    fn apply(world: &mut World, command: Command) {
        // At a remote table the referee is the server.
        let Some(mut referee) = world.get_resource_mut::<Referee>() else { return };
        let outcomes = referee.0.apply(command);
        let mut public = world.resource_mut::<Public>();
        for outcome in &outcomes {
            public.0.observe(outcome);
        }
        // Saving before the die is even seen means that killing the app cannot take a roll back.
        if !matches!(
            outcomes[..],
            [Outcome::Refused(_) | Outcome::Moved { .. } | Outcome::MoveUndone]
        ) {
            world.write_message(Checkpoint);
        }
        world.write_message_batch(outcomes);
    }

    fn verdict(world: &World) -> Option<Verdict> {
        match world.resource::<Public>().stage {
            Stage::Over(Ending::Won) => Some(Verdict::Won),
            Stage::Over(_) => Some(Verdict::Lost),
            _ => None,
        }
    }

    fn report(world: &mut World) -> Report {
        let table = world.resource::<Public>();
        let headline = match table.stage {
            Stage::Over(Ending::Won) => {
                t!(&format!("dungeon-won-{}", table.quest.objective.kind.id()))
            }
            Stage::Over(Ending::TorchOut) => t!("dungeon-lost-torch"),
            Stage::Over(Ending::CaptiveSlain) => t!("dungeon-lost-captive"),
            Stage::Over(Ending::Abandoned) => t!("dungeon-lost-abandoned"),
            _ => t!("dungeon-lost-fallen", heroes = table.heroes().count()),
        };
        let figures = [
            (t!("dungeon-figure-turns"), table.turn.number),
            (t!("dungeon-figure-tiles"), table.board.tiles().count() as u32),
            (t!("dungeon-figure-kills"), table.kills),
            (t!("dungeon-figure-surges"), table.surges),
        ];
        Report {
            score: None,
            headline,
            stars: Some(if table.stage == Stage::Over(Ending::Won) {
                1 + table.surges.min(2) as u8
            } else {
                0
            }),
            figures: figures.map(|(label, value)| (label, value.to_string())).into(),
        }
    }

    fn stats(world: &mut World) -> serde_json::Value {
        let table = world.resource::<Public>();
        json!({
            "turns": table.turn.number,
            "tiles": table.board.tiles().count(),
            "kills": table.kills,
            "objective": table.quest.objective.kind.id(),
            "party": table.heroes().map(|hero| hero.kind_id()).collect::<Vec<_>>(),
            "pairing": table.heroes().find_map(Figure::hero).map(|hero| format!("{} {}", hero.people.id, hero.class.id)),
            "peoples": table.heroes().filter_map(Figure::hero).map(|hero| &hero.people.get().id).collect::<Vec<_>>(),
            "surges": table.surges,
            "experience": table.experience,
        })
    }

    fn bot(name: &str, seed: u64) -> Box<dyn Bot<Command>> {
        Box::new(bot::Player::new(name, seed))
    }
}
