//! Weighs what could be bought: towers, upgrades, replacements and walls.

use super::{
    Table,
    judge::{Estimate, Judge, Post},
    lanes::Lane,
    walls,
};
use crate::{
    base::chance::Chance,
    games::defense::sim::{Command, Style, Tower, TowerKind},
    grid::Cell,
};

/// How many sites it looks at, and how many walls, on a board of [`USUAL_CELLS`]. On a larger one
/// each look costs more, so it takes fewer.
const SITES: usize = 48;
const WALLS: usize = 200;
const USUAL_CELLS: usize = 96;
/// Added to a wall's price while searching, so that it is let grow until it pays.
const AMBITION: f64 = 120.0;
/// How much more a coin counts when it has yet to be earned.
const IMPATIENCE: f64 = 0.15;

/// A command, and the gold to have in hand for it.
pub(super) type Step = (Command, u32);

/// The steps that buy most safety for their price; none if nothing helps.
pub(super) fn best_buy(table: &Table, chance: &mut Chance, kinds: &[TowerKind]) -> Vec<Step> {
    let lanes = Lane::all(table.board, &table.trails);
    let judge = Judge::new(table, &lanes);
    let posts: Vec<Post> = table.towers.iter().map(|tower| Post::of(tower)).collect();
    let standing = judge.estimate(lanes, posts.clone());
    let safety = standing.safety();
    let mut market = Market { table, kinds, judge: &judge, posts, safety, best: (0.0, Vec::new()) };

    let cells = (table.ground.width() * table.ground.height()).unsigned_abs() as usize;
    let effort =
        |usual: usize| usual * 4 * USUAL_CELLS / (cells.max(USUAL_CELLS) + 3 * USUAL_CELLS) + 1;
    let mut towers = table.towers.clone();
    chance.shuffle(&mut towers);
    for (index, tower) in towers.into_iter().enumerate() {
        let is_in_focus = index < effort(SITES / 4);
        if is_in_focus || !Post::of(tower).supports() || cells <= USUAL_CELLS {
            market.weigh_upgrades(&standing, tower);
        }
        if is_in_focus && table.battle.has_started() {
            market.weigh_replacements(&standing, tower);
        }
    }
    let mut sites = table.roadside(2);
    chance.shuffle(&mut sites);
    sites.into_iter().take(effort(SITES)).for_each(|cell| market.weigh_site(&standing, cell));
    if table.board.level.style == Style::Maze {
        let opening = if table.towers.is_empty() { 6 } else { 1 };
        market.weigh_wall(chance, opening * effort(WALLS));
    }
    market.best.1
}

struct Market<'a> {
    table: &'a Table<'a>,
    kinds: &'a [TowerKind],
    judge: &'a Judge,
    posts: Vec<Post>,
    /// As things stand.
    safety: f64,
    /// The safety for each coin, and the steps.
    best: (f64, Vec<Step>),
}

impl<'a> Market<'a> {
    fn offer(&mut self, safety: f64, price: u32, steps: &[Step]) {
        let missing = price.saturating_sub(self.table.battle.gold);
        // Before the start no gold comes in, so there is nothing to save up for.
        let can_begin = self.table.battle.has_started()
            || steps.first().is_some_and(|step| step.1 <= self.table.battle.gold);
        let value =
            (safety - self.safety) / (f64::from(price.max(1)) + IMPATIENCE * f64::from(missing));
        if can_begin && value > self.best.0 {
            self.best = (value, steps.to_vec());
        }
    }

    /// Offers the tower as `steps` leave it for `price`, and each level above that.
    fn weigh_levels(
        &mut self,
        estimate: &Estimate,
        mut post: Post,
        mut price: u32,
        mut steps: Vec<Step>,
    ) {
        loop {
            self.offer(estimate.safety_with(post), price, &steps);
            let Some(tier) = post.kind.get().upgrades.get(post.upgrades) else { return };
            post.upgrades += 1;
            price += tier.price;
            steps.push((Command::Upgrade { cell: post.cell }, tier.price));
        }
    }

    fn weigh_upgrades(&mut self, standing: &Estimate, tower: &Tower) {
        let Some(tier) = tower.next_tier() else { return };
        let post = Post { upgrades: tower.upgrades + 1, ..Post::of(tower) };
        let steps = vec![(Command::Upgrade { cell: tower.cell }, tier.price)];
        self.weigh_levels(standing, post, tier.price, steps);
    }

    fn weigh_replacements(&mut self, standing: &Estimate, tower: &Tower) {
        let (cell, refund) = (tower.cell, tower.refund(self.table.board));
        for &kind in self.kinds.iter().filter(|&&kind| kind != tower.kind) {
            // An estimate is too rough to be worth selling for a small gain.
            let (price, loss) = (kind.first.price, tower.worth - refund);
            let steps = vec![
                (Command::Sell { cell }, price.saturating_sub(refund)),
                (Command::Build { kind, cell }, price),
            ];
            let reckoned = price.saturating_sub(refund) + 2 * loss;
            self.weigh_levels(standing, Post { kind, upgrades: 0, cell }, reckoned, steps);
        }
    }

    fn weigh_site(&mut self, standing: &Estimate, cell: Cell) {
        let bent = if self.table.is_in_the_way(cell) {
            let Some(trails) = self.table.trails_without(&[cell]) else { return };
            Some(self.estimate(&trails, &[]))
        } else {
            None
        };
        for &kind in self.kinds {
            let (post, price) = (Post { kind, upgrades: 0, cell }, kind.first.price);
            let steps = vec![(Command::Build { kind, cell }, price)];
            self.weigh_levels(bent.as_ref().unwrap_or(standing), post, price, steps);
        }
    }

    fn weigh_wall(&mut self, chance: &mut Chance, tries: usize) {
        let Some(&kind) = self.kinds.iter().min_by_key(|kind| kind.first.price) else { return };
        let (battle, brick) = (self.table.battle, kind.first.price.max(1));
        let credit =
            if battle.has_started() { self.table.ground.height().unsigned_abs() } else { 0 };
        let most_cells = (battle.gold / brick + credit) as usize;
        let safety = |wall: &[Cell], trails: &[Vec<Cell>]| {
            let bricks: Vec<Post> =
                wall.iter().map(|&cell| Post { kind, upgrades: 0, cell }).collect();
            self.estimate(trails, &bricks).safety()
        };
        let price = |wall: &[Cell]| wall.len() as u32 * brick;
        let worth = |wall: &[Cell], trails: &[Vec<Cell>]| {
            (safety(wall, trails) - self.safety) / (f64::from(price(wall)) + AMBITION)
        };
        let wall = walls::search(self.table, chance, (tries, most_cells), worth);
        let Some(trails) = self.table.trails_without(&wall) else { return };
        let steps: Vec<Step> =
            wall.iter().map(|&cell| (Command::Build { kind, cell }, brick)).collect();
        self.offer(safety(&wall, &trails), price(&wall), &steps);
    }

    fn estimate(&self, trails: &[Vec<Cell>], more: &[Post]) -> Estimate<'a> {
        self.judge.estimate(Lane::all(self.table.board, trails), [&self.posts, more].concat())
    }
}
