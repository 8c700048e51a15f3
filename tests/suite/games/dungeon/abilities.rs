//! What each mechanic of the thirty abilities does.

use std::collections::BTreeSet;

use fivefold::games::dungeon::sim::{
    ABILITIES_OF_A_HERO, Ability, Aspect, Attack, Class, Command, Known, Listed, Outcome, Passive,
    Power, Refusal, Roll,
};

use super::{
    ability,
    scene::{FOE, PLENTY, Scene, at, is_miss, is_plain_hit, lasting, rolling},
};

fn known(id: &str) -> Known<Ability> {
    Known::find(id).unwrap()
}

fn attack(id: &str) -> Attack {
    known(id).attack().unwrap()
}

/// After a wounded hero's attack on the first of these rats.
fn struck(id: &str, rats: &[(i32, i32)], wanted: fn(Roll) -> bool) -> Scene {
    let rats: Vec<_> = rats.iter().map(|&(x, y)| ("rat", x, y)).collect();
    let set_up = |seed| Scene::new(&[id], &rats, seed).with(|table| table.figures[0].health -= 5);
    rolling(wanted, set_up, |scene| scene.send(ability(id, Some(FOE)))).0
}

#[test]
fn each_class_has_ten_abilities_of_all_sorts_and_any_five_hold_an_attack() {
    let mut all = BTreeSet::new();
    for class in Class::list().unwrap() {
        let attacks: Vec<Attack> = class.abilities.iter().filter_map(|it| it.attack()).collect();
        assert_eq!(class.abilities.len(), 10);
        assert!(10 - attacks.len() < ABILITIES_OF_A_HERO);
        assert!(attacks.iter().all(|attack| (attack.range == 1) == (class.id == "warrior")));
        assert!(attacks.iter().any(|attack| attack.sweeps || attack.radius > 0));
        assert!(class.abilities.iter().any(|it| matches!(it.power, Power::Passive(_))));
        assert!(class.abilities.iter().any(|it| matches!(it.power, Power::Utility(_))));
        all.extend(class.abilities.iter().map(|ability| ability.details()));
    }
    assert_eq!((all.len(), Ability::list().unwrap().len()), (30, 30), "no two do the same");
}

#[test]
fn every_attack_does_its_damage_and_leaves_its_condition_only_on_a_hit() {
    for ability in Ability::list().unwrap() {
        let Some(attack) = ability.attack() else { continue };
        let hit = struck(&ability.id, &[(1, 0)], is_plain_hit);
        assert_eq!(hit.wounds(FOE), attack.damage, "{}", ability.id);
        assert_eq!(hit.wounds(0), 5 - attack.drains);
        assert_eq!(hit.figure(FOE).conditions, Vec::from_iter(attack.inflicts));
        assert_eq!(hit.figure(FOE).cell, at(1 + attack.pushes as i32, 0));

        let set_up = |seed| Scene::new(&[&ability.id], &[("wraith", 1, 0)], seed);
        let (miss, _) =
            rolling(is_miss, set_up, |it| it.send(super::ability(&ability.id, Some(FOE))));
        assert_eq!((miss.wounds(FOE), miss.figure(FOE).cell), (attack.grazes, at(1, 0)));
        assert!(miss.figure(FOE).conditions.is_empty());
    }
}

#[test]
fn each_shape_of_attack_strikes_its_own_squares() {
    let rats = [(1, 0), (-1, 0), (2, 1), (4, 0)];
    for (id, victims) in [
        ("shot", [true, false, false, false]),
        ("whirl", [true, true, false, false]),
        ("volley", [true, false, true, false]),
        ("skewer", [true, false, false, true]),
    ] {
        let scene = struck(id, &rats, is_plain_hit);
        assert_eq!([0, 1, 2, 3].map(|rat| scene.wounds(FOE + rat) > 0), victims, "{id}");
    }
}

#[test]
fn a_push_stops_at_a_figure_or_a_wall() {
    assert_eq!(struck("shove", &[(1, 0), (3, 0)], is_plain_hit).figure(FOE).cell, at(2, 0));
    let set_up = |seed| {
        Scene::new(&["shove"], &[("rat", -5, 0)], seed).with(|it| it.figures[0].cell = at(-4, 0))
    };
    let (scene, _) = rolling(is_plain_hit, set_up, |it| it.send(ability("shove", Some(FOE))));
    assert_eq!(scene.figure(FOE).cell, at(-6, 0));
}

#[test]
fn an_execution_is_worse_for_a_foe_at_half_health() {
    let execute = attack("execute");
    for (health, more) in [(PLENTY / 2 + 1, 0), (PLENTY / 2, execute.finishes)] {
        let set_up = |seed| {
            Scene::new(&["execute"], &[("rat", 1, 0)], seed)
                .with(|it| it.figures[1].health = health)
        };
        let (scene, _) = rolling(is_plain_hit, set_up, |it| it.send(ability("execute", Some(FOE))));
        assert_eq!(scene.figure(FOE).health, health - execute.damage - more);
    }
}

#[test]
fn poison_bites_for_its_turns_and_a_stun_costs_one() {
    let (mut scene, venom) = (struck("venom", &[(5, 0)], is_plain_hit), attack("venom"));
    let poison = venom.inflicts.unwrap();
    for _ in 0..=poison.turns {
        scene.pass();
    }
    assert_eq!(scene.wounds(FOE), venom.damage - poison.amount * poison.turns as i32);

    let mut scene = struck("bash", &[(1, 0)], is_plain_hit);
    assert!(scene.pass().contains(&Outcome::LostTurn(FOE)));
    assert!(!scene.pass().contains(&Outcome::LostTurn(FOE)));
}

#[test]
fn a_snared_monster_falls_short() {
    let mut scene = struck("snare", &[(4, 0)], is_plain_hit);
    scene.edit(|table| table.figures[1].cell = at(6, 0));
    let attacks =
        |scene: &mut Scene| scene.pass().iter().any(|it| matches!(it, Outcome::Attacked { .. }));
    assert!(attacks(&mut scene.clone().with(|table| table.figures[1].conditions.clear())));
    assert!(!attacks(&mut scene));
}

#[test]
fn every_utility_works_on_its_user_unless_its_roll_fails() {
    for known in Ability::list().unwrap() {
        let Power::Utility(utility) = known.power else { continue };
        let curse = lasting(Aspect::Aim, -1);
        let set_up = |seed| {
            Scene::new(&[&known.id], &[], seed).with(|table| {
                let hero = &mut table.figures[0];
                (hero.health, hero.conditions) = (1, vec![curse]);
                hero.resting.push(("fireball".into(), 2));
            })
        };
        let play = |scene: &mut Scene| scene.send(ability(&known.id, None));
        let mut scene = set_up(1);
        play(&mut scene);
        if utility.roll.is_some() {
            let (failed, _) = rolling(is_miss, set_up, play);
            assert_eq!((failed.figure(0).health, &failed.figure(0).conditions), (1, &vec![curse]));
            scene = rolling(Roll::succeeds, set_up, play).0;
        }
        let hero = scene.figure(0);
        assert_eq!(hero.health, 1 + utility.heals);
        assert_eq!(hero.conditions.contains(&curse), !utility.cleanses);
        assert_eq!(hero.wait_for("fireball") == 0, utility.recharges);
        assert_eq!(hero.wait_for(&known.id), known.every);
        let gained = hero.conditions.iter().find(|condition| condition.helps());
        assert_eq!(
            gained.map(|it| (it.on, it.amount)),
            utility.grants.map(|it| (it.on, it.amount))
        );
    }
}

#[test]
fn might_changes_the_damage_but_a_hit_always_hurts() {
    for (might, damage) in [(2, attack("strike").damage + 2), (-9, 1)] {
        let set_up = |seed| {
            Scene::new(&["strike"], &[("rat", 1, 0)], seed)
                .with(|table| table.figures[0].conditions.push(lasting(Aspect::Might, might)))
        };
        let (scene, _) = rolling(is_plain_hit, set_up, |it| it.send(ability("strike", Some(FOE))));
        assert_eq!(scene.wounds(FOE), damage);
    }
}

#[test]
fn a_frenzy_allows_one_more_attack_after_a_kill() {
    let set_up = |seed| {
        Scene::new(&["frenzy", "strike"], &[("rat", 1, 0), ("rat", 0, 1), ("rat", 1, 1)], seed)
            .with(|table| table.figures[1..].iter_mut().for_each(|rat| rat.health = 1))
            .with(|table| table.figures[0].conditions.push(lasting(Aspect::Aim, 20)))
    };
    let mut scene = set_up(1);
    assert!(scene.send(ability("strike", Some(FOE))).contains(&Outcome::Frenzied));
    assert_eq!(scene.table().turn.actions_left, 2);
    assert!(scene.send(ability("strike", Some(FOE + 1))).contains(&Outcome::Slain(FOE + 1)));
    assert_eq!(
        scene.table().check(&ability("strike", Some(FOE + 2))),
        Err(Refusal::OneAbilityATurn)
    );
}

#[test]
fn a_riposte_answers_only_a_neighbour_who_misses() {
    let Power::Passive(Passive::Riposte(harm)) = known("riposte").power else { panic!() };
    let wounds = |kind: &str, wanted: fn(Roll) -> bool| {
        let set_up = |seed| Scene::new(&["riposte"], &[(kind, 1, 0)], seed);
        rolling(wanted, set_up, Scene::pass).0.wounds(FOE)
    };
    assert_eq!(
        [wounds("rat", is_miss), wounds("rat", is_plain_hit), wounds("goblin", is_miss)],
        [harm, 0, 0]
    );
}

#[test]
fn a_keen_eye_makes_more_rolls_critical() {
    for (abilities, more) in [(&["shot"][..], 0), (&["shot", "keen"], 2)] {
        let set_up = |seed| Scene::new(abilities, &[("rat", 1, 0)], seed);
        let (scene, _) =
            rolling(|roll| roll.die == 19, set_up, |it| it.send(ability("shot", Some(FOE))));
        assert_eq!(scene.wounds(FOE), attack("shot").damage + more);
    }
}

#[test]
fn an_attuned_wizard_waits_a_turn_less() {
    let mut scene = Scene::new(&["attune", "fireball"], &[("rat", 3, 0)], 1);
    scene.send(ability("fireball", Some(FOE)));
    assert_eq!(scene.figure(0).wait_for("fireball"), known("fireball").every - 1);
}

#[test]
fn an_attack_goes_with_one_move_before_or_after_it() {
    let (strike, step) = (ability("strike", Some(FOE)), Command::Move(at(1, 1)));
    for order in [[strike.clone(), step.clone()], [step, strike]] {
        let mut scene = Scene::new(&["strike"], &[("rat", 1, 0)], 1);
        for command in order {
            scene.send(command);
        }
        assert!(scene.table().moves().is_empty() && scene.table().uses().is_empty());
    }
}
