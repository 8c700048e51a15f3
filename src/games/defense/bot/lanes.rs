//! The enemies' ways, as the time that they spend at each place.

use crate::{
    games::defense::sim::{Board, Point, Tier},
    grid::Cell,
};

/// Bounds the work on a very large board.
const MOST_STOPS: usize = 96;
/// The share of a passing crowd that one frost tower keeps slowed.
const CHILLED: f64 = 0.6;
/// A slow lasts a little beyond the tower's range, in hundredths of a cell.
const LINGERS: u32 = 40;

/// In seconds, at a speed of one cell a second.
#[derive(Clone, Copy, Default)]
pub(super) struct Stay {
    pub plain: f64,
    pub slowed: f64,
}

/// One way from a spawn to the goal.
#[derive(Clone)]
pub(super) struct Lane(Vec<(Point, Stay)>);

impl Lane {
    /// The walkers' lane from each spawn, and then the flyers' from each.
    pub fn all(board: &Board, trails: &[Vec<Cell>]) -> Vec<Self> {
        let road_cost = f64::from(board.catalog.rules.road_cost);
        let step = |step: &[Cell]| {
            let is_diagonal = step[0].x != step[1].x && step[0].y != step[1].y;
            let length = if is_diagonal { std::f64::consts::SQRT_2 } else { 1.0 };
            (
                Point::centre(step[1]),
                length * board.cost(step[1]).map_or(0.0, f64::from) / road_cost,
            )
        };
        let on_foot = trails.iter().map(|trail| trail.windows(2).map(step).collect());
        let flight = |line: Vec<Point>| line.into_iter().skip(1).map(|at| (at, 1.0)).collect();
        on_foot.chain(board.air_trails().into_iter().map(flight)).map(Self::new).collect()
    }

    fn new(steps: Vec<(Point, f64)>) -> Self {
        let stop = |steps: &[(Point, f64)]| {
            let plain = steps.iter().map(|step| step.1).sum();
            (steps[steps.len() / 2].0, Stay { plain, slowed: plain })
        };
        Self(steps.chunks(steps.len().div_ceil(MOST_STOPS).max(1)).map(stop).collect())
    }

    /// Slows do not add up, but more towers leave fewer enemies out.
    pub fn chill(&mut self, frosts: &[(Point, &Tier)]) {
        for (at, stay) in &mut self.0 {
            let (mut strongest, mut spared) = (0, 1.0);
            for (centre, tier) in frosts {
                if let Some(slow) =
                    tier.slow.filter(|_| at.is_within(tier.range + LINGERS, *centre))
                {
                    strongest = slow.strength.clamp(strongest, 99);
                    spared *= 1.0 - CHILLED;
                }
            }
            stay.slowed = stay.plain / (1.0 - (1.0 - spared) * f64::from(strongest) / 100.0);
        }
    }

    pub fn stay_near(&self, centre: Point, range: u32) -> Stay {
        let mut total = Stay::default();
        for (_, stay) in self.0.iter().filter(|(at, _)| at.is_within(range, centre)) {
            total.plain += stay.plain;
            total.slowed += stay.slowed;
        }
        total
    }

    pub fn seconds(&self) -> f64 {
        self.0.iter().map(|(_, stay)| stay.plain).sum()
    }
}
