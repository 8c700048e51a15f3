//! Missions: each is won through the commands, the way that its hints say.

use std::collections::BTreeSet;

use fivefold::{
    base::{game::Game, levels, rules::Verdict, text},
    games::duel::sim::{Content, Mission, PIXEL, Side},
};

use super::*;

/// A mission in play. Places are in pixels, as in its file.
struct Try(Headless);

impl Try {
    fn begin(number: usize) -> Self {
        let level = &levels::missions("duel")[number - 1];
        let mut play = Self(Headless::begin(&Duel, level, &Setup::seeded(1)).unwrap());
        until(&mut play.0, |game| game.stage == Stage::Acting);
        play
    }

    fn me(&mut self) -> Fighter {
        fighter(&mut self.0, 0)
    }

    #[track_caller]
    fn send(&mut self, command: Command) {
        assert_eq!(Scene::of(self.0.world()).check(0, &command), Ok(()), "{command:?}");
        self.0.command(command);
    }

    #[track_caller]
    fn take(&mut self, weapon: &str, degrees: f32) {
        self.send(Command::Select(weapon.to_owned()));
        self.send(Command::Aim(degrees.to_radians()));
    }

    #[track_caller]
    fn hold(&mut self, command: Command, is_done: impl Fn(&Fighter) -> bool) {
        self.send(command);
        for _ in 0..1500 {
            if is_done(&self.me()) {
                return;
            }
            self.0.tick();
        }
        panic!("stuck at {}", self.me().position / PIXEL);
    }

    #[track_caller]
    fn walk(&mut self, x: f32) {
        let side = Side::of(x * PIXEL - self.me().position.x);
        self.hold(Command::Walk(Some(side)), |me| (me.position.x - x * PIXEL) * side.sign() >= 0.0);
        self.hold(Command::Walk(None), |me| !me.is_airborne());
    }

    /// Uses a weapon that takes no power.
    #[track_caller]
    fn shoot(&mut self, weapon: &str, x: f32, y: f32) {
        let aim = (Vec2::new(x, y) * PIXEL - self.me().position).to_angle();
        self.take(weapon, aim.to_degrees());
        self.send(Command::Charge);
    }

    #[track_caller]
    fn mark(&mut self, weapon: &str, degrees: f32, x: f32, y: f32) {
        self.take(weapon, degrees);
        self.send(Command::Mark(Vec2::new(x, y) * PIXEL));
        self.send(Command::Charge);
    }

    /// Fires at this angle, with the power that brings the arc down on a place.
    #[track_caller]
    fn lob(&mut self, weapon: &str, degrees: f32, x: f32, y: f32) {
        self.take(weapon, degrees);
        let Scene { game, content, fighters, .. } = Scene::of(self.0.world());
        let weapon = content.weapon(weapon).unwrap();
        let pull = Vec2::new(game.wind_on(weapon, content), -content.tuning.gravity);
        let miss = |&charge: &u32| {
            let (from, power) = (fighters[0].position, content.power(charge));
            let shot = Shot::leaving(weapon, 0, from, degrees.to_radians(), power);
            let at = |time: f32| shot.position + (shot.velocity + pull * time / 2.0) * time;
            let gap = |step: u16| at(f32::from(step) / 100.0).distance(Vec2::new(x, y) * PIXEL);
            (0..400).map(|step| (gap(step) * 1000.0) as u32).min()
        };
        let charge = (1..content.tuning.full_charge_ticks).min_by_key(miss).unwrap();
        self.send(Command::Charge);
        wait(&mut self.0, charge);
        self.send(Command::Fire);
    }

    /// Waits for the next turn, and comes to it through a save.
    fn next_turn(&mut self) {
        let turn = game(&mut self.0).turn;
        until(&mut self.0, |game| {
            matches!(game.stage, Stage::Over { .. })
                || game.turn > turn && game.stage == Stage::Acting
        });
        self.0 = self.0.reloaded().unwrap();
    }

    /// The verdict, the headline and the stars.
    fn result(&mut self) -> (Option<Verdict>, String, Option<u8>) {
        let report = Duel.report(self.0.world());
        (self.0.verdict(), report.headline, report.stars)
    }

    #[track_caller]
    fn wins_three_stars(mut self) {
        self.next_turn();
        let scene = Scene::of(self.0.world());
        let objects = scene.objects.iter().map(|it| (it.kind.name(), it.position / PIXEL));
        let fighters = scene.fighters.iter().map(|it| (it.health, it.position / PIXEL));
        let left = format!("{:?}", (objects.collect::<Vec<_>>(), fighters.collect::<Vec<_>>()));
        assert_eq!(self.result(), (Some(Verdict::Won), "Mission done!".into(), Some(3)), "{left}");
    }
}

#[test]
fn first_shots() {
    let mut play = Try::begin(1);
    for (degrees, x, y) in [(40.0, 490.0, 185.0), (50.0, 730.0, 348.0)] {
        play.lob("rocket", degrees, x, y);
        play.next_turn();
    }
    play.lob("rocket", 55.0, 1025.0, 175.0);
    play.wins_three_stars();
}

#[test]
fn down_the_well() {
    let mut play = Try::begin(2);
    play.lob("grenade", 45.0, 450.0, 300.0);
    play.next_turn();
    play.lob("cluster", 65.0, 910.0, 195.0);
    play.wins_three_stars();
}

#[test]
fn home_run() {
    let mut play = Try::begin(3);
    play.walk(925.0);
    play.shoot("bat", 955.0, 285.0);
    play.next_turn();
    play.walk(610.0);
    play.shoot("dynamite", 610.0, 0.0);
    play.walk(420.0);
    play.wins_three_stars();
}

#[test]
fn needles_eye() {
    let mut play = Try::begin(4);
    play.shoot("shotgun", 110.0, 300.0);
    play.shoot("shotgun", 340.0, 350.0);
    play.next_turn();
    play.walk(500.0);
    play.shoot("sniper", 1010.0, 274.0);
    play.wins_three_stars();
}

#[test]
fn mind_the_gap() {
    let mut play = Try::begin(5);
    play.mark("girder", 0.0, 445.0, 193.0);
    play.walk(495.0);
    play.send(Command::Jump);
    play.walk(780.0);
    play.shoot("jetpack", 900.0, 300.0);
    play.hold(Command::Thrust(true), |me| me.position.y > 480.0 * PIXEL);
    play.hold(Command::Walk(Some(Side::Right)), |me| me.position.x > 850.0 * PIXEL);
    play.send(Command::Thrust(false));
    play.walk(1000.0);
    play.shoot("bat", 1030.0, 490.0);
    play.wins_three_stars();
}

#[test]
fn above_and_below() {
    let mut play = Try::begin(6);
    play.lob("drill", 75.0, 565.0, 178.0);
    play.next_turn();
    play.mark("airstrike", 0.0, 1120.0, 195.0);
    play.wins_three_stars();
}

#[test]
fn round_the_corner() {
    let mut play = Try::begin(7);
    play.shoot("walker", 400.0, 214.0);
    while shot(&mut play.0).unwrap().position.x < 600.0 * PIXEL {
        play.0.tick();
    }
    play.send(Command::Charge);
    play.next_turn();
    play.mark("homing", 65.0, 1170.0, 310.0);
    wait(&mut play.0, 90);
    play.send(Command::Fire);
    play.wins_three_stars();
}

#[test]
fn special_delivery() {
    let mut play = Try::begin(8);
    play.mark("teleport", 0.0, 620.0, 230.0);
    play.next_turn();
    play.walk(740.0);
    play.shoot("dynamite", 740.0, 0.0);
    play.walk(570.0);
    play.wins_three_stars();
}

#[test]
fn no_mission_is_won_by_passing() {
    for number in 1..=8 {
        let mut play = Try::begin(number);
        let Mission { turns, wind, .. } = game(&mut play.0).mission.unwrap();
        for turn in 1..=turns.most {
            let game = game(&mut play.0);
            assert_eq!((game.turn, game.wind), (turn, wind));
            play.send(Command::Pass);
            until(&mut play.0, |game| game.stage == Stage::Settling);
            until(&mut play.0, |game| matches!(game.stage, Stage::Acting | Stage::Over { .. }));
        }
        assert_eq!(play.result(), (Some(Verdict::Lost), "Out of turns".into(), Some(0)));
    }
}

#[test]
fn the_missions_have_a_hint_for_every_weapon() {
    let mut taught = BTreeSet::new();
    for (index, level) in levels::missions("duel").iter().enumerate() {
        assert!(text::exists(&format!("duel-level-{}", levels::id("duel", level))));
        let mut play = Try::begin(index + 1);
        for weapon in game(&mut play.0).teams[0].arsenal.keys() {
            play.0.world().resource_mut::<Match>().teams[0].weapon.clone_from(weapon);
            let scene = Scene::of(play.0.world());
            assert!(scene.game.mission.as_ref().unwrap().hint(&scene).unwrap().ends_with('.'));
            taught.insert(weapon.clone());
        }
    }
    assert_eq!(taught, Content::load().unwrap().weapons.into_iter().map(|it| it.id).collect());
}

const OWN: &str = "DuelLevel(
    size: (1024, 512), water: 64,
    ground: (outlines: [Land([(100, -99), (100, 200), (100, 200), (600, 200), (600, 200), (600, -99)])]),
    mission: (
        turns: (three_stars: 1, two_stars: 2, most: 3),
        weapons: [(id: \"sniper\", count: 2, hint: \"Shoot { it }!\")],
        player: (400, 300),
        targets: [(200, 300)],
    ),
)";

fn own() -> Try {
    let level = source(OWN);
    let mut play = Try(Headless::begin(&Duel, &level, &Setup::seeded(1)).unwrap());
    until(&mut play.0, |game| game.stage == Stage::Acting);
    play
}

#[test]
fn a_slower_win_earns_fewer_stars_even_on_the_last_turn() {
    for (passes, stars) in [(0, 3), (1, 2), (2, 1)] {
        let mut play = own();
        for _ in 0..passes {
            play.send(Command::Pass);
            play.next_turn();
        }
        wait(&mut play.0, 5);
        play.shoot("sniper", 200.0, 300.0);
        play.next_turn();
        assert_eq!(play.result(), (Some(Verdict::Won), "Mission done!".into(), Some(stars)));
    }
}

#[test]
fn a_broken_target_is_a_hit() {
    for (x, hits) in [(200.0, 1), (600.0, 0)] {
        let mut play = own();
        play.shoot("sniper", x, 300.0);
        let mut is_missed = false;
        for _ in 0..400 {
            play.0.tick();
            is_missed |= play.0.outcomes().contains(&Outcome::Missed { fighter: 0 });
        }
        assert_eq!((game(&mut play.0).teams[0].tally.hits, is_missed), (hits, hits == 0));
    }
}

#[test]
fn a_hint_that_happens_to_be_the_key_of_a_text_stays_as_written() {
    assert!(text::exists("duel-won"));
    let level = source(&OWN.replace("Shoot { it }!", "duel-won"));
    let mut table = Headless::begin(&Duel, &level, &Setup::seeded(1)).unwrap();
    let scene = Scene::of(table.world());
    assert_eq!(scene.game.mission.as_ref().unwrap().hint(&scene).unwrap(), "duel-won");
}

#[test]
fn a_mission_is_lost_with_the_last_weapon_or_with_the_fighter() {
    let mut play = own();
    let scene = Scene::of(play.0.world());
    assert_eq!(scene.game.mission.as_ref().unwrap().hint(&scene).unwrap(), "Shoot { it }!");
    for _ in 0..2 {
        play.shoot("sniper", 400.0, 500.0);
        play.next_turn();
    }
    assert_eq!(play.result(), (Some(Verdict::Lost), "Out of weapons".into(), Some(0)));

    let mut play = own();
    play.walk(570.0);
    play.shoot("sniper", 200.0, 300.0);
    play.send(Command::Walk(Some(Side::Right)));
    play.next_turn();
    assert_eq!(play.result(), (Some(Verdict::Lost), "Crab down!".into(), Some(0)));
}

#[test]
fn bad_missions_are_refused_with_line_and_cause() {
    for (good, bad, line, cause) in [
        ("two_stars: 2", "two_stars: 9", 5, "two_stars` is 9"),
        ("sniper", "laser", 6, "no weapon `laser`"),
        ("[(id:", "[(id: \"sniper\"), (id:", 6, "listed twice"),
        ("(400, 300)", "(400, 100)", 7, "in the ground"),
        ("(400, 300)", "(800, 300)", 7, "no dry, level ground beneath (800, 300)"),
        ("(200, 300)]", "(2000000000, 300)]", 8, "off the map"),
        ("[(200, 300)]", "[]", 8, "has 0 targets"),
    ] {
        let fault = Duel.describe_level(&source(&OWN.replace(good, bad))).unwrap_err();
        assert!(fault.line == Some(line) && fault.cause.contains(cause), "{cause}: {fault}");
    }
}
