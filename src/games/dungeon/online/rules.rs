//! The dungeon as a room plays it: the very rules of solo play.

use std::{sync::LazyLock, time::Duration};

use serde::{Deserialize, Serialize};

use crate::{
    base::{content, levels, saves::Format},
    games::dungeon::{
        ID,
        bot::Player,
        sim::{
            Adventure, Board, Command, Hero, LONGEST_NAME, Level, Outcome, Refusal, Stage, Table,
        },
    },
    grid::Cell,
    net::{identity::steers_text, tabletop::Tabletop},
};

/// The files of `assets/dungeon/` that the rules read.
const RULES_FILES: [&str; 7] =
    ["peoples", "classes", "abilities", "monsters", "hazards", "treasures", "difficulties"];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Coop;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct CoopSetup {
    /// The id of a shipped level, such as `01-crypt`.
    pub level: String,
    pub difficulty: String,
}

impl Tabletop for Coop {
    const FORMAT: Format = Format { kind: "dungeon-room", version: 1 };
    const PHRASES: u8 = 8;

    type Setup = CoopSetup;
    type Hero = Hero;
    type Command = Command;
    type Outcome = Outcome;
    type Objection = Refusal;
    type View = Table;
    type State = Adventure;

    fn fingerprint() -> [u8; 8] {
        static FINGERPRINT: LazyLock<[u8; 8]> = LazyLock::new(|| {
            let files = RULES_FILES.map(|name| content::file(&format!("{ID}/{name}.ron")));
            let mut hasher = blake3::Hasher::new();
            // Word by word, so that the line endings of a checkout do not matter.
            for file in files.iter().flatten() {
                for word in file.bytes().split(u8::is_ascii_whitespace) {
                    hasher.update(word);
                }
            }
            let hash = hasher.finalize();
            std::array::from_fn(|index| hash.as_bytes()[index])
        });
        *FINGERPRINT
    }

    fn prepare(setup: &CoopSetup, seed: u64) -> Option<Adventure> {
        let source = levels::shipped(ID).into_iter().find(|level| level.stem() == setup.level)?;
        Adventure::new(Level::read(&source).ok()?, seed, &setup.difficulty).ok()
    }

    fn is_possible(hero: &Hero) -> bool {
        hero.is_possible() && is_plain(&hero.name)
    }

    fn start(adventure: &mut Adventure, party: Vec<Hero>) -> Result<Vec<Outcome>, Refusal> {
        accepted(adventure.apply(Command::Start(tell_apart(party))))
    }

    fn apply(adventure: &mut Adventure, command: Command) -> Result<Vec<Outcome>, Refusal> {
        match command {
            // No player decides these for all.
            Command::Start(_) | Command::StartShared(_) | Command::Abandon => Err(Refusal::NotNow),
            command => accepted(adventure.apply(command)),
        }
    }

    fn view(adventure: &Adventure) -> &Table {
        adventure.table()
    }

    fn observe(table: &mut Table, outcome: &Outcome) {
        table.observe(outcome);
    }

    fn whose_turn(table: &Table) -> Option<usize> {
        let is_waiting = matches!(table.stage, Stage::Acting | Stage::Hazard(_));
        table.heroes().position(|hero| is_waiting && hero.id == table.turn.hero)
    }

    fn is_over(table: &Table) -> bool {
        table.is_over()
    }

    /// Any square of a tile, or of the dark where the next tile could lie.
    fn can_point_at(table: &Table, cell: Cell) -> bool {
        table.board.tiles().any(|(slot, _)| slot.steps_to(Board::slot_of(cell)) <= 1)
    }

    /// Nobody else can move the hero of one who has left, so a slip must not hold the game up.
    fn choose(table: &Table) -> Option<Command> {
        let chosen = Player::new("good", 0).choose(table);
        let mut commands = chosen.into_iter().chain([Command::EndTurn, Command::AcceptHazard]);
        commands.find(|command| table.check(command).is_ok())
    }

    fn time_to_watch(outcomes: &[Outcome]) -> Duration {
        let millis = outcomes.iter().map(|outcome| match outcome {
            Outcome::Started => 3000,
            Outcome::HazardDrawn(_) | Outcome::TreasureGained { .. } => 1800,
            Outcome::Rolled(_) => 1200,
            Outcome::TileLaid { .. } | Outcome::TurnBegan { .. } => 700,
            Outcome::Moved { .. } | Outcome::Attacked { .. } | Outcome::Appeared(_) => 500,
            _ => 0,
        });
        Duration::from_millis(400 + millis.sum::<u64>())
    }
}

/// Players know each other only by their heroes' names, so a second Brann becomes Brann 2.
fn tell_apart(mut party: Vec<Hero>) -> Vec<Hero> {
    for place in 1..party.len() {
        let stem: String = party[place].name.chars().take(LONGEST_NAME - 2).collect();
        let mut number = 2;
        while party[..place].iter().any(|earlier| earlier.name == party[place].name) {
            party[place].name = format!("{} {number}", stem.trim_end());
            number += 1;
        }
    }
    party
}

/// It shows something, and leaves the text around it alone.
fn is_plain(name: &str) -> bool {
    let is_blank = |sign: char| {
        sign.is_whitespace()
            || matches!(sign, '\u{ad}' | '\u{200b}'..='\u{200f}' | '\u{2060}'..='\u{2064}' | '\u{feff}')
    };
    !name.contains(steers_text) && !name.chars().all(is_blank)
}

fn accepted(outcomes: Vec<Outcome>) -> Result<Vec<Outcome>, Refusal> {
    match outcomes[..] {
        [Outcome::Refused(refusal)] => Err(refusal),
        _ => Ok(outcomes),
    }
}
