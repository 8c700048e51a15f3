//! The busiest scene: flight at full speed over an endless world, while its columns stream in.

use super::{
    ID, Voxel,
    sim::{Lineup, Mode},
};
use crate::{
    base::{
        clock::TICKS_PER_SECOND,
        fault::Fault,
        game::{Game, State},
        levels,
        rules::Setup,
    },
    client::card::Busiest,
    games::Headless,
};

pub(super) const SCENE: Busiest = Busiest { prepare, direct: |_| Voxel.pilot("good", SEED) };

const SEED: u64 = 3;
const TICKS_TO_TAKE_OFF: u32 = 4 * TICKS_PER_SECOND;

fn prepare() -> Result<State, Fault> {
    let lineup = Lineup { name: String::new(), mode: Some(Mode::Creative) };
    let setup = Setup { lineup: Some(lineup.text()), ..Setup::seeded(SEED) };
    let mut game = Headless::begin(&Voxel, &levels::named(ID, "04-endless")?, &setup)?;
    let mut pilot = Voxel.pilot("good", SEED);
    for _ in 0..TICKS_TO_TAKE_OFF {
        game.consult(&mut pilot);
        game.tick();
    }
    game.state()
}
