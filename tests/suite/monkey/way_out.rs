//! From wherever the app is, Back and the controls on screen lead to the main menu.

use super::stage::Stage;

const MOST_STEPS: usize = 16;
const EXITS: [&str; 3] = ["pause.leave", "results.leave", "notice.ok"];
/// For a question that Back only raises and withdraws.
const CONSENTS: [&str; 3] = ["confirm.yes", "dungeon.question.yes", "coop.question.yes"];

pub fn take(stage: &mut Stage) {
    stage.settle();
    let mut screens: Vec<Vec<String>> = Vec::new();
    while stage.game().is_some() || !stage.shows("menu.settings") {
        let screen = stage.targets().iter().map(|control| control.name.clone()).collect();
        assert!(screens.len() < MOST_STEPS, "no way out, only {screens:?}");
        let consent = stage.tap_any(&CONSENTS).filter(|_| screens.contains(&screen));
        let tap = stage.tap_any(&EXITS).or(consent);
        stage.act(tap.unwrap_or_else(|| "back".to_owned()));
        screens.push(screen);
    }
    stage.tally.ways_out += 1;
    stage.tally.longest_way_out = stage.tally.longest_way_out.max(screens.len());
}
