//! How well the bots play, and that reloading changes nothing.

use crate::support::sim;

fn wins(bot: &str) -> usize {
    let runs = sim(&format!("dungeon --bot {bot} --runs 12"));
    assert!(runs.iter().all(|run| run["outcome"] != "timeout"));
    runs.iter().filter(|run| run["outcome"] == "won").count()
}

#[test]
fn skill_wins_and_chance_does_not() {
    assert!(wins("good") >= 7);
    assert!(wins("casual") >= 3);
    assert!(wins("random") <= 2);
    assert_eq!(wins("idle"), 0);
}

#[test]
fn reloading_changes_no_hash() {
    let hashes = |more: &str| {
        sim(&format!("dungeon --runs 3{more}"))
            .iter()
            .map(|run| run["hash"].clone())
            .collect::<Vec<_>>()
    };
    assert_eq!(hashes(" --reload-every 97"), hashes(""));
}
