//! Estimates how safe a set of towers is against the coming waves.

use super::{
    Table,
    lanes::Lane,
    threat::{Harm, Threat},
};
use crate::{
    games::defense::sim::{Point, Tier, Tower, TowerKind},
    grid::Cell,
};

/// How much of the towers' time a group takes from another of its wave.
const RIVALRY: f64 = 0.25;
/// A longer route also helps every tower that is still to come. This is what it is worth for
/// each wave left, up to [`HORIZON`].
const PROMISE: f64 = 0.05;
const HORIZON: usize = 10;

/// A tower that stands, or might.
#[derive(Clone, Copy)]
pub(super) struct Post {
    pub kind: TowerKind,
    pub upgrades: usize,
    pub cell: Cell,
}

impl Post {
    pub fn of(tower: &Tower) -> Self {
        Self { kind: tower.kind, upgrades: tower.upgrades, cell: tower.cell }
    }

    pub fn tier(self) -> &'static Tier {
        self.kind.get().tier(self.upgrades)
    }

    /// Whether it changes what other towers do.
    pub fn supports(self) -> bool {
        self.tier().slow.is_some() || self.tier().boost.is_some()
    }
}

pub(super) struct Judge {
    waves: Vec<Vec<Threat>>,
    promise: f64,
    /// The walkers' seconds on the way as things stand.
    march: f64,
}

impl Judge {
    pub fn new(table: &Table, lanes: &[Lane]) -> Self {
        let left = table
            .board
            .wave_count()
            .map_or(HORIZON, |count| count.saturating_sub(table.battle.wave));
        let promise = PROMISE * left.min(HORIZON) as f64;
        Self { waves: Threat::coming(table), promise, march: march(lanes) }
    }

    pub fn estimate(&self, mut lanes: Vec<Lane>, posts: Vec<Post>) -> Estimate<'_> {
        let placed = posts.iter().map(|post| (Point::centre(post.cell), post.tier()));
        let frosts: Vec<_> = placed.clone().filter(|(_, tier)| tier.slow.is_some()).collect();
        let banners = placed.filter(|(_, tier)| tier.boost.is_some()).collect();
        lanes.iter_mut().for_each(|lane| lane.chill(&frosts));
        let seconds = lanes.iter().map(Lane::seconds).collect();
        let promise = 1.0 + self.promise * (march(&lanes) / self.march - 1.0);
        let mut harms = vec![Harm::default(); self.waves.iter().map(Vec::len).sum()];
        let mut estimate =
            Estimate { judge: self, lanes, seconds, promise, posts, banners, harms: Vec::new() };
        estimate.posts.iter().for_each(|&post| estimate.count(&mut harms, post, 1.0));
        estimate.harms = harms;
        estimate
    }
}

fn march(lanes: &[Lane]) -> f64 {
    lanes[..lanes.len() / 2].iter().map(Lane::seconds).sum()
}

/// What some towers do along some lanes.
pub(super) struct Estimate<'a> {
    judge: &'a Judge,
    lanes: Vec<Lane>,
    seconds: Vec<f64>,
    promise: f64,
    posts: Vec<Post>,
    banners: Vec<(Point, &'static Tier)>,
    /// One for each threat.
    harms: Vec<Harm>,
}

impl Estimate<'_> {
    /// Grows about in step with the towers' strength.
    pub fn safety(&self) -> f64 {
        self.safety_of(&self.harms)
    }

    /// The safety with one more tower, which takes the place of any on its cell.
    pub fn safety_with(&self, new: Post) -> f64 {
        let old = self.posts.iter().copied().find(|post| post.cell == new.cell);
        if new.supports() || old.is_some_and(Post::supports) {
            let others = self.posts.iter().copied().filter(|post| post.cell != new.cell);
            return self.judge.estimate(self.lanes.clone(), others.chain([new]).collect()).safety();
        }
        let mut harms = self.harms.clone();
        old.into_iter().for_each(|old| self.count(&mut harms, old, -1.0));
        self.count(&mut harms, new, 1.0);
        self.safety_of(&harms)
    }

    fn count(&self, harms: &mut [Harm], post: Post, times: f64) {
        let (centre, tier) = (Point::centre(post.cell), post.tier());
        let banners =
            self.banners.iter().filter(|(at, banner)| centre.is_within(banner.range, *at));
        let boost = banners.filter_map(|(_, banner)| banner.boost).max().unwrap_or_default();
        let stays: Vec<_> =
            self.lanes.iter().map(|lane| lane.stay_near(centre, tier.range)).collect();
        for (harm, threat) in harms.iter_mut().zip(self.judge.waves.iter().flatten()) {
            if post.kind.can_hit(threat.kind.flies) && stays[threat.lane].plain > 0.0 {
                harm.add(threat.harm_from(tier, boost, stays[threat.lane]), times);
            }
        }
    }

    /// The group that is answered worst counts most, which makes for a mix of towers.
    fn safety_of(&self, harms: &[Harm]) -> f64 {
        let (mut harms, mut danger) = (harms.iter(), f64::EPSILON);
        for wave in &self.judge.waves {
            let load =
                |(threat, harm): (&Threat, &Harm)| threat.load(*harm, self.seconds[threat.lane]);
            let loads: Vec<f64> = wave.iter().zip(harms.by_ref()).map(load).collect();
            // Walkers' and flyers'.
            let mut totals = [0.0; 2];
            for (threat, load) in wave.iter().zip(&loads) {
                totals[usize::from(threat.kind.flies)] += load;
            }
            for (threat, load) in wave.iter().zip(loads) {
                let own = usize::from(threat.kind.flies);
                let strain = load + RIVALRY * (totals[own] - load + totals[1 - own] / 2.0);
                // No maze helps against flyers.
                let strain = if threat.kind.flies { strain } else { strain / self.promise };
                danger += threat.weight * (strain * strain) * (strain * strain);
            }
        }
        1.0 / danger.sqrt().sqrt()
    }
}
