//! Random input in a hosted room on loopback: in its lobby, and at the table beside an absent guest.

use std::path::Path;

use fivefold::{base::chance::Chance, client::touch::Touches};

use super::{hands::Hands, stage::Stage, tally::Tally, way_out};
use crate::support::{
    client::{Client, TO_CO_OP},
    scratch,
};

const LONGEST_SPELL: u64 = 5000;
/// Controls that end the spell.
const DETOURS: [&str; 5] =
    ["close", "pause.leave", "pause.give-up", "coop.question.yes", "dungeon.leave"];

pub fn run(seed: u64, events: u64) -> Tally {
    let (root, mut tally) = (scratch(), Tally::default());
    let mut chance = Chance::new(seed, "together");
    for room in 0.. {
        if tally.events >= events {
            break;
        }
        let folder = root.join(room.to_string());
        std::fs::create_dir(&folder).unwrap();
        let mut stage = Stage::new(&folder.join("host"), &folder.join("random.script"), seed);
        let end = events.min(tally.events + LONGEST_SPELL);
        let mut hands = Hands::new(chance, None);
        hands.desk_share = hands.one_of(&[0, 0, 30]);
        stage.tally = tally;
        spell(&mut stage, &mut hands, &folder.join("guest"), end);
        stage.frame(0.02, &hands.let_go());
        way_out::take(&mut stage);
        (tally, chance) = (stage.tally, hands.chance);
    }
    tally
}

fn spell(stage: &mut Stage, hands: &mut Hands, guest_data: &Path, end: u64) {
    stage.client.play(TO_CO_OP).play("key H; expect coop.seat.1 20");
    let mut guest = Client::start(guest_data);
    guest.play(TO_CO_OP).play("expect coop.nearby.1 20; key 1; expect coop.seat.2 20; key Enter");
    stage.client.play("expect coop.start 20");
    let mut guest = Some(guest);
    while stage.tally.events < end && is_in_the_room(stage) {
        guest.take_if(|_| stage.game().is_some());
        let appeal = |name: &str| if DETOURS.contains(&name) { 0.02 } else { 1.0 };
        let mut inputs = Vec::new();
        for _ in 0..hands.chance.between(1, 6) {
            inputs.push(hands.event(stage, appeal));
        }
        stage.tally.events += inputs.len() as u64;
        let in_game = inputs.len() as u64 * u64::from(stage.game().is_some());
        stage.tally.events_in_game += in_game;
        stage.tally.events_in_play += in_game * u64::from(!stage.is_held());
        // These frames take their time on the wall clock.
        stage.frame(hands.one_of(&[0.0, 0.004, 0.017]), &inputs);
        if inputs.iter().any(|input| input == "suspend") {
            stage.frame(0.02, &["resume".to_owned()]);
        }
        if let Some(tap) = stage.tap_any(&["pause.resume"]).filter(|_| hands.chance.percent(20)) {
            stage.frame(0.02, &[tap]);
        }
        if hands.chance.percent(2) {
            stage.measure();
        }
    }
}

/// Anywhere else, random text could become an address.
fn is_in_the_room(stage: &Stage) -> bool {
    let is_of_lobby = |name: &str| name == "coop.seat.1" || name.starts_with("dungeon.creator.");
    let controls = stage.client.view().resource::<Touches>().controls();
    stage.game().is_some() || controls.iter().any(|control| is_of_lobby(&control.name))
}
