//! Tower Defense with crowds: `cargo bench --no-default-features`.

mod timing;

use std::{collections::HashSet, hint::black_box, time::Duration};

use bevy::prelude::*;
use fivefold::{
    base::{
        chance::Chance,
        clock::{BeforeTick, TICKS_PER_SECOND},
        rules::Setup,
        source::Source,
    },
    games::{
        Headless,
        defense::{
            Defense,
            sim::{
                Battle, Board, Catalog, Command, Enemy, EnemyKind, Group, Level, Look, MOST_GOLD,
                MOST_HEALTH, Outcome, Style, Tile, Tower, TowerKind, Wave,
            },
        },
    },
    grid::{Cell, Grid, Ground},
    pathing::{FlowField, Moves, Walker},
};

use crate::timing::{median, timed};

/// Each figure is the median of this many measurements.
const ROUNDS: usize = 9;
const TOWERS: usize = 200;
const WARM_UP_SECONDS: u32 = 3;
const TIMED_SECONDS: u32 = 10;
const REROUTED: u32 = 1000;

fn main() {
    println!("{TOWERS} towers firing, and 10 banners, beside eight roads on 100x15 cells:");
    let [few, many] = [500, 5000].map(|enemies| {
        let fights: Vec<Fight> = (0..ROUNDS).map(|_| fight(enemies)).collect();
        let tick = median(fights.iter().map(|fight| fight.tick).collect());
        let Fight { shots, hits, .. } = fights[0];
        println!(
            "  {enemies:>4} enemies: {tick:.1?} a tick; {shots} shots and {hits} hits a second"
        );
        tick.as_secs_f64()
    });
    let pace = 1.0 / (many * f64::from(TICKS_PER_SECOND));
    judge("5,000 enemies against real time", pace, "at least 10", pace >= 10.0);
    let cost = (many / 5000.0) / (few / 500.0);
    judge("cost of each of 5,000 against each of 500", cost, "at most 1", cost <= 1.0);

    println!("Re-routing {REROUTED} enemies spread over a maze, an eighth of it rock:");
    for (width, height) in [(12, 8), (36, 24), (96, 64)] {
        let (build, searches) = reroute(width, height);
        println!("  {width}x{height}: the build {build:.1?}; an A* each {searches:.1?}");
        let gain = searches.div_duration_f64(build);
        judge("faster than an A* each", gain, "at least 50", gain >= 50.0);
    }
}

fn judge(what: &str, ratio: f64, target: &str, is_met: bool) {
    println!(
        "    {what}: {ratio:.2}x (target {target}: {})",
        if is_met { "met" } else { "MISSED" }
    );
}

fn catalog() -> &'static Catalog {
    Catalog::get().unwrap()
}

/// A game with all its enemies on the board, in equal numbers of each kind.
fn started(style: Style, tiles: &Grid<Tile>, kinds: &[EnemyKind], enemies: u32) -> Headless {
    let group = |(index, &enemy): (u32, &EnemyKind)| {
        let count = (enemies + index) / kinds.len() as u32;
        Group { enemy, count, gap: 0, wait: 0, spawn: None }
    };
    let level = Level {
        look: Look::Meadow,
        style,
        directions: 8,
        gold: MOST_GOLD,
        lives: 20,
        towers: None,
        endless: None,
        rows: Tile::rows(tiles),
        waves: vec![Wave { health: MOST_HEALTH, groups: (0..).zip(kinds).map(group).collect() }],
    };
    let source = Source::new("bench", level.to_ron().into_bytes());
    let mut game = Headless::begin(&Defense, &source, &Setup::default()).unwrap();
    game.command(Command::CallWave);
    game.tick();
    game
}

/// Sets each enemy down on one of the cells, too tough to die.
fn scatter(game: &mut Headless, cells: &[Cell]) {
    let (world, mut chance) = (game.world(), Chance::new(1, "places"));
    let flow = world.resource::<FlowField>().clone();
    for mut enemy in world.query::<&mut Enemy>().iter_mut(world) {
        let from = *chance.pick(cells).unwrap();
        enemy.head(from, flow.next(from).unwrap());
        enemy.toughness *= 100;
        enemy.health = enemy.full_health();
    }
}

/// Returns whether the command was carried out.
fn ask(game: &mut Headless, command: Command) -> bool {
    game.command(command);
    !game.outcomes().iter().any(|outcome| matches!(outcome, Outcome::Refused(_)))
}

struct Fight {
    tick: Duration,
    /// In a second.
    shots: usize,
    hits: usize,
}

/// Towers of every kind and level, among a stream of every kind of enemy but the bosses.
fn fight(enemies: u32) -> Fight {
    let tiles = Grid::from_fn(100, 15, |cell| match (cell.x, cell.y) {
        (99, 7) => Tile::Goal,
        (0, y) if y % 2 == 0 => Tile::Spawn,
        (x, y) if x == 99 || y % 2 == 0 => Tile::Road,
        _ => Tile::Grass,
    });
    let cells = |tile: Tile, columns: std::ops::Range<i32>| -> Vec<Cell> {
        let chosen = tiles.iter().filter(|(cell, it)| **it == tile && columns.contains(&cell.x));
        chosen.map(|(cell, _)| cell).collect()
    };
    let kinds: Vec<EnemyKind> = catalog().enemies().filter(|kind| !kind.boss).collect();
    let mut game = started(Style::Fixed, &tiles, &kinds, enemies);
    scatter(&mut game, &cells(Tile::Road, 10..60));
    let (guns, banners): (Vec<TowerKind>, Vec<_>) =
        catalog().towers().partition(|kind| kind.fires());
    let mut sites = cells(Tile::Grass, 30..60);
    Chance::new(1, "sites").shuffle(&mut sites);
    let towers = guns.iter().cycle().take(TOWERS).chain(banners.iter().cycle());
    for (index, (cell, &kind)) in sites.into_iter().zip(towers).enumerate() {
        assert!(ask(&mut game, Command::Build { kind, cell }));
        (0..index % 3).for_each(|_| assert!(ask(&mut game, Command::Upgrade { cell })));
    }
    (0..WARM_UP_SECONDS * TICKS_PER_SECOND).for_each(|_| game.tick());
    game.outcomes::<Outcome>();

    let (mut firing, mut shots, mut hit_count) = (HashSet::new(), 0, 0);
    let ticks = TIMED_SECONDS * TICKS_PER_SECOND;
    let time = timed(|| {
        for _ in 0..ticks {
            game.tick();
            for outcome in game.outcomes() {
                match outcome {
                    Outcome::Fired { tower, .. } => {
                        firing.insert(tower);
                        shots += 1;
                    }
                    Outcome::Landed { hits, .. } => hit_count += hits.len(),
                    _ => {}
                }
            }
        }
    });
    assert_eq!(firing.len(), TOWERS, "every tower fires");
    assert_eq!(game.world().resource::<Battle>().enemies, enemies as usize, "every enemy stays");
    let seconds = TIMED_SECONDS as usize;
    Fight { tick: time / ticks, shots: shots / seconds, hits: hit_count / seconds }
}

/// The time for a build on the route, with its checks and its new field, and for an A* from each
/// enemy. The field is all that re-routing takes: an enemy reads it at every cell in any case.
fn reroute(width: i32, height: i32) -> (Duration, Duration) {
    let mut chance = Chance::new(1, "rocks");
    let tiles = Grid::from_fn(width, height, |cell| match (cell.x, cell.y) {
        (0, 0) => Tile::Spawn,
        corner if corner == (width - 1, height - 1) => Tile::Goal,
        (x, y) if x > 1 && y < height - 2 && chance.between(1, 8) == 1 => Tile::Rock,
        _ => Tile::Grass,
    });
    let (goblin, archer) = (EnemyKind::find("goblin").unwrap(), TowerKind::find("archer").unwrap());
    let round = || {
        let mut game = started(Style::Maze, &tiles, &[goblin], REROUTED);
        let world = game.world();
        let flow = world.resource::<FlowField>();
        let trail = world.resource::<Board>().trails(flow).concat();
        let site = trail[trail.len() / 2];
        let is_fit = |cell: &Cell| flow.next(*cell).is_some() && cell.steps_to(site) > 1;
        let cells: Vec<Cell> = tiles.iter().map(|(cell, _)| cell).filter(is_fit).collect();
        scatter(&mut game, &cells);
        game.tick();
        let build = timed(|| {
            game.command(Command::Build { kind: archer, cell: site });
            game.world().run_schedule(BeforeTick);
        });
        let world = game.world();
        assert_eq!(world.query::<&Tower>().iter(world).count(), 1, "the tower stands");
        let starts: Vec<Cell> = world.query::<&Enemy>().iter(world).map(|it| it.leg.to).collect();
        assert_eq!(starts.len(), REROUTED as usize);
        let (board, ground) = (world.resource::<Board>(), world.resource::<Ground>());
        // All is grass here, and a cost of 1 gives A* the sharpest estimate that it can have.
        let walker = Walker { moves: Moves::Eight, cost: |cell| ground.cost(cell).map(|_| 1) };
        let searches = timed(|| {
            for &start in &starts {
                black_box(walker.route(start, board.goal).unwrap());
            }
        });
        (build, searches)
    };
    let (builds, searches) = (0..ROUNDS).map(|_| round()).unzip();
    (median(builds), median(searches))
}
