//! Hazards, chests and treasures.

use std::collections::BTreeSet;

use fivefold::games::dungeon::sim::{
    Aspect, Boon, Command, Condition, Event, Hazard, Known, Listed, Outcome, Passive, Refusal,
    Table, Treasure,
};

use super::{
    ability,
    scene::{FOE, Scene, at, lasting},
};

/// Where every card makes a difference, and the monster does nothing.
fn needy(seed: u64) -> Scene {
    Scene::new(&["strike"], &[("mimic", 8, 0)], seed).with(|table| {
        table.experience = 3;
        table.figures.iter_mut().for_each(|figure| figure.health -= 7);
        table.figures[0].conditions.push(lasting(Aspect::Aim, -1));
        table.figures[0].resting.push(("whirl".into(), 3));
    })
}

fn assert_befell(event: Event, before: &Table, outcomes: &[Outcome]) {
    let (hero, by) = (0, None);
    let expected = match event {
        Event::Heal(amount) | Event::HealAll(amount) => Outcome::Healed { figure: hero, amount },
        Event::Harm(amount) | Event::HarmAll(amount) => Outcome::Hurt { figure: hero, amount, by },
        Event::Smite(amount) => Outcome::Hurt { figure: FOE, amount, by },
        Event::MendMonsters(amount) => Outcome::Healed { figure: FOE, amount },
        Event::Affect(condition) => Outcome::Affected { figure: hero, condition },
        Event::AffectMonsters(condition) => Outcome::Affected { figure: FOE, condition },
        Event::Cleanse => Outcome::Cleansed(hero),
        Event::Fortify(amount) => Outcome::Fortified { hero, amount },
        Event::Experience(amount) => Outcome::ExperienceGained(amount),
        Event::Recharge => Outcome::Recharged(hero),
        Event::Torch(turns) => Outcome::TorchChanged(turns),
        Event::Treasure => return assert!(matches!(outcomes[0], Outcome::TreasureGained { .. })),
        Event::Ambush => return assert!(matches!(outcomes[0], Outcome::Appeared(_))),
    };
    assert_eq!(outcomes[0], expected);
    let mut after = before.clone();
    after.observe(&expected);
    assert!(
        after.figures != before.figures
            || after.experience != before.experience
            || after.quest != before.quest
    );
}

#[test]
fn there_are_thirty_different_hazards_and_half_of_them_help() {
    let hazards = Hazard::list().unwrap();
    assert_eq!(hazards.iter().map(Hazard::details).collect::<BTreeSet<_>>().len(), 30);
    assert_eq!((hazards.len(), hazards.iter().filter(|hazard| hazard.helps()).count()), (30, 15));
}

#[test]
fn every_accepted_hazard_does_what_its_card_says() {
    for hazard in Known::<Hazard>::all().unwrap() {
        let mut scene = needy(1);
        let before = scene.table().clone();
        assert_befell(hazard.event, &before, &scene.suffer(hazard)[1..]);
    }
}

#[test]
fn a_spring_gives_two_health_and_acid_takes_two_armour_for_two_turns() {
    let mut scene = needy(1);
    let armour = scene.figure(0).armour();
    scene.suffer(Known::find("spring").unwrap());
    assert_eq!(scene.wounds(0), 5);
    scene.suffer(Known::find("rust").unwrap());
    for less in [2, 2, 0] {
        assert_eq!(scene.figure(0).armour(), armour - less);
        scene.pass();
    }
}

#[test]
fn no_hazard_takes_more_experience_or_torch_than_there_is() {
    let mut scene = needy(1).with(|table| (table.experience, table.quest.last_turn) = (1, 2));
    scene.suffer(Known::find("whispers").unwrap());
    scene.suffer(Known::find("draught").unwrap());
    assert_eq!((scene.table().experience, scene.table().quest.last_turn), (0, 2));
}

#[test]
fn chests_hold_twenty_different_treasures_and_cannot_be_undone() {
    let (mut scene, mut found) = (needy(1), BTreeSet::new());
    let before = scene.table().clone();
    for _ in 0..20 {
        scene.edit(|table| *table = Table { chests: vec![at(1, 0)], ..before.clone() });
        let outcomes = scene.send(Command::Move(at(1, 0)));
        let Outcome::TreasureGained { hero: 0, treasure } = outcomes[2] else {
            panic!("{outcomes:?}")
        };
        match treasure.boon {
            Boon::Now(event) => assert_befell(event, &before, &outcomes[3..]),
            Boon::Lasting(passive) => assert!(scene.figure(0).has(passive)),
        }
        assert!(scene.table().chests.is_empty());
        assert_eq!(scene.table().check(&Command::UndoMove), Err(Refusal::NothingToUndo));
        found.insert(treasure.details());
    }
    assert_eq!((found.len(), Treasure::list().unwrap().len()), (20, 20));
}

#[test]
fn lasting_treasures_keep_working() {
    let plain = needy(1).with(|table| {
        table.figures[0].health = 1;
        table.figures[0].conditions = vec![Condition { turns: 1, ..lasting(Aspect::Aim, 20) }];
        (table.figures[1].cell, table.figures[1].health) = (at(1, 0), 1);
    });
    let numbers = |scene: &Scene| {
        let (hero, foe) = (scene.figure(0), scene.figure(FOE));
        let strike = hero.abilities()[0].attack().unwrap();
        [hero.armour(), hero.speed() as i32, hero.bonus_with(strike), hero.damage_with(strike, foe)]
    };
    for treasure in Known::<Treasure>::all().unwrap() {
        let Boon::Lasting(passive) = treasure.boon else { continue };
        let mut scene = plain.clone().with(|table| table.figures[0].treasures.push(treasure));
        let mut expected = numbers(&plain);
        match passive {
            Passive::Always(Aspect::Armour, more) => expected[0] += more,
            Passive::Always(Aspect::Speed, more) => expected[1] += more,
            Passive::Always(Aspect::Aim, more) => expected[2] += more,
            Passive::Always(Aspect::Might, more) | Passive::Desperate(more) => expected[3] += more,
            _ => {}
        }
        assert_eq!(numbers(&scene), expected);
        let (worth, kill) =
            (scene.figure(FOE).experience(), scene.send(ability("strike", Some(FOE))));
        let more = if let Passive::Scholar(more) = passive { more } else { 0 };
        assert!(kill.contains(&Outcome::ExperienceGained(worth + more)));
        if let Passive::Leech(amount) = passive {
            assert!(kill.contains(&Outcome::Healed { figure: 0, amount }));
        }
        assert!(kill.iter().any(|it| matches!(it, Outcome::TreasureGained { .. })), "a mimic's");
    }
}
