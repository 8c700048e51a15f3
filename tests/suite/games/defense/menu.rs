//! The game's panel: the campaign's locks, difficulties, best scores and the player's own levels.

use std::{fs, path::Path};

use bevy::prelude::*;
use fivefold::{
    base::{
        game::Game,
        levels,
        progress::Progress,
        rules::{Report, Setup, Verdict},
        saves::Folder,
        session::{Origin, Session},
    },
    games::defense::{Defense, sim::Battle},
};

use crate::support::{
    client::{Client, PHONE, SMALL_PHONE},
    scratch,
};

fn origin(client: &mut Client) -> Origin {
    client.world().resource::<Session>().origin.clone()
}

fn store_wins(data: &Path, count: usize) {
    let mut progress = Progress::default();
    for level in &levels::shipped("defense")[..count] {
        let origin = Origin { level: level.stem().to_owned(), setup: Setup::default() };
        progress.record(&origin, Verdict::Won, &Report { stars: Some(2), ..default() });
    }
    Folder::new(data).progress(&Defense).store(&ron::to_string(&progress).unwrap()).unwrap();
}

#[test]
fn every_page_fits() {
    for size in [SMALL_PHONE, PHONE, UVec2::new(1280, 800)] {
        let mut client = Client::with(&scratch(), size, true);
        client.play("tap menu.defense; wait 0.5");
        for tab in ["endless", "own", "in-play", "campaign"] {
            client.play(&format!("tap game.tab.{tab}; wait 0.1")).assert_controls_fit();
        }
    }
}

#[test]
fn a_level_opens_when_the_one_before_it_is_won() {
    let data = scratch();
    store_wins(&data, 9);
    let mut client = Client::start(&data);
    client.play("tap menu.defense; wait 0.5; tap game.level.11; expect toast 0.1; absent pause");
    client.play("tap game.level.10; wait 0.2");
    assert_eq!(origin(&mut client).level, levels::shipped("defense")[9].stem());
}

#[test]
fn the_difficulty_is_remembered() {
    let data = scratch();
    Client::start(&data).play("tap menu.defense; wait 0.5; tap game.difficulty.hard; wait 0.1");
    let mut client = Client::start(&data);
    assert_eq!(origin(client.play("tap menu.defense.play; wait 0.2")).setup.difficulty(), "hard");
}

#[test]
fn only_a_better_score_replaces_the_best_of_its_difficulty() {
    let on = |difficulty: &str| Origin {
        level: "1-coarse".to_owned(),
        setup: Setup { difficulty: Some(difficulty.to_owned()), ..default() },
    };
    let mut progress = Progress::default();
    for (difficulty, score) in [("easy", 7), ("easy", 9), ("easy", 3), ("hard", 2)] {
        progress.record(
            &on(difficulty),
            Verdict::Lost,
            &Report { score: Some(score), ..default() },
        );
    }
    let bests = ["easy", "normal", "hard"].map(|difficulty| progress.best_score(&on(difficulty)));
    assert_eq!((bests, progress.finished), ([Some(9), None, Some(2)], 0));
}

#[test]
fn an_endless_game_is_continued_scored_and_played_again_on_a_new_map() {
    let data = scratch();
    Client::start(&data)
        .play("tap menu.defense; wait 0.5; tap game.tab.endless; tap game.endless.2; wait 0.2");
    let mut client = Client::start(&data);
    let first = origin(client.play("tap menu.defense.continue; wait 0.5; tap pause.resume"));
    let mut battle = client.world().resource_mut::<Battle>();
    (battle.wave, battle.survived, battle.lives) = (6, 5, 0);
    client.play("expect results.again 9; wait 0.5").assert_controls_fit();
    let second = origin(client.play("tap results.again; wait 0.2; suspend"));
    assert!(second.level == first.level && second.setup.seed != first.setup.seed);
    let slot = Folder::new(&data).progress(&Defense);
    let best = || slot.load(|body| ron::from_str::<Progress>(body)).value?.best_score(&first);
    assert_eq!(best(), Some(5));

    client.world().resource_mut::<Battle>().survived = 8;
    client.play("resume; wait 0.5; tap pause.again; wait 0.5; tap confirm.yes; wait 0.2; suspend");
    assert_eq!(best(), Some(8), "giving up lost the score");
}

#[test]
fn only_an_endless_game_is_listed_as_one() {
    for (levels, is_endless) in
        [(levels::endless("defense"), true), (levels::shipped("defense"), false)]
    {
        let summary = Defense.begin(&levels[0], &Setup::seeded(1)).unwrap().summary;
        assert_eq!(summary.starts_with("Endless"), is_endless, "{summary}");
    }
}

#[test]
fn an_own_endless_level_keeps_its_score_when_it_is_left() {
    let data = scratch();
    let text = levels::endless("defense")[0].text().unwrap();
    levels::keep(&data, "defense", "Mine", &text).unwrap();
    let mut client = Client::start(&data);
    client.play("tap menu.defense; wait 0.5; tap game.tab.own; tap game.level.1; wait 0.2");
    let level = origin(&mut client);
    client.world().resource_mut::<Battle>().survived = 4;
    client.play("tap pause; wait 0.5; tap pause.leave; wait 0.2; suspend");
    let progress =
        Folder::new(&data).progress(&Defense).load(|body| ron::from_str::<Progress>(body));
    assert_eq!(progress.value.unwrap().best_score(&level), Some(4));
}

#[test]
fn a_level_without_a_route_can_be_opened_to_mend_it() {
    let data = scratch();
    let text = r#"DefenseLevel(style: Maze, directions: 4, gold: 0, lives: 1, rows: ["S#G"],
        waves: [(groups: [(enemy: "fox", count: 1, gap: 0)])])"#;
    levels::keep(&data, "defense", "Walled", text).unwrap();
    let mut client = Client::start(&data);
    client.play(
        "tap menu.defense; wait 0.5; tap game.tab.own; tap game.level.1; wait 0.5; tap notice.ok
         wait 0.5; expect game.level.1.delete; tap game.level.1.edit; wait 0.2",
    );
    assert!(client.world().resource::<Session>().game.is_editor());
}

#[test]
fn an_own_level_is_played_and_deleted_only_when_confirmed() {
    let data = scratch();
    let text = levels::first("defense").unwrap().text().unwrap();
    levels::keep(&data, "defense", "Mine 1.5", &text).unwrap();
    let files = || fs::read_dir(levels::own_folder(&data, "defense")).unwrap().count();
    let mut client = Client::start(&data);
    client.play("tap menu.defense; wait 0.5; tap game.tab.own; tap game.level.1; wait 0.2");
    assert_eq!(origin(&mut client).level, "own/Mine 1.5");
    client.play(
        "tap pause; wait 0.5; tap pause.leave; wait 0.5; tap menu.defense; wait 0.5
         tap game.level.1.delete; wait 0.5; tap confirm.no; wait 0.5",
    );
    assert_eq!(files(), 1);
    client.play("tap game.level.1.delete; wait 0.5; tap confirm.yes; absent game.level.1 0.5");
    assert_eq!(files(), 0);
}
