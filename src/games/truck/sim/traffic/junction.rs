//! Giving way: those whose paths cross take a town's yard or a junction in the order in which
//! they came to the head of their queues, so that no road waits for the whole of another's.

use serde::{Deserialize, Serialize};

use super::{Motorist, course::Join, sight::Sighting};
use crate::games::truck::sim::Turn;

/// A driver takes its turn this many metres from the edge.
const APPROACH: f32 = 60.0;

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub(super) struct Claim {
    node: usize,
    /// In and out.
    roads: [usize; 2],
    /// The tick at which it came.
    ticket: u64,
    is_inside: bool,
}

impl Claim {
    /// Those from one road follow each other, and those who swap roads keep to their own lanes,
    /// unless they have to drive round something.
    fn crosses(&self, other: &Self, is_obstructed: bool) -> bool {
        self.node == other.node
            && self.roads[0] != other.roads[0]
            && (is_obstructed || self.roads != [other.roads[1], other.roads[0]])
    }
}

/// Renews the driver's claim, and returns the metres to the line if it has to wait there.
pub(super) fn give_way(
    motorist: &mut Motorist,
    own: &Sighting,
    all: &[Sighting],
    is_queueing: bool,
    tick: u64,
) -> Option<f32> {
    let before = motorist.mind.claim.take();
    let join = *motorist.course.next_join()?;
    let to_line = join.edge() - motorist.course.along - own.half.y - 2.0;
    let is_leaving = join.is_behind(motorist.course.along) && own.speed > 2.0;
    if to_line > APPROACH
        || is_leaving
        || motorist.metres_to_stop().is_some_and(|metres| metres < APPROACH)
    {
        return None;
    }
    let ticket =
        before.filter(|claim| claim.node == join.node && !is_queueing).map_or(tick, |it| it.ticket);
    let claim = Claim { node: join.node, roads: join.roads, ticket, is_inside: to_line < -2.0 };
    motorist.mind.claim = Some(claim);
    let is_obstructed = all.iter().any(|it| !it.is_patient && join.holds(it.at));
    let goes_first = |other: &Sighting| {
        let crossing = other.claim.filter(|theirs| theirs.crosses(&claim, is_obstructed));
        let is_clearing = other.is_patient && crossing.is_some_and(|theirs| theirs.is_inside);
        let is_earlier = |theirs: Claim| (theirs.ticket, other.id) < (ticket, own.id);
        other.id != own.id
            && (is_clearing || other.is_ready || other.speed > 1.0)
            && (crossing.is_some_and(|theirs| theirs.is_inside)
                || !own.has_priority
                    && (crossing.is_some_and(is_earlier) || bears_down(other, own, &join)))
    };
    (!claim.is_inside && all.iter().any(goes_first)).then_some(to_line)
}

/// Nobody knows which way the player will turn, so it is judged by where it is heading.
fn bears_down(other: &Sighting, own: &Sighting, join: &Join) -> bool {
    let (toward, alike) = (join.at - other.at, other.heading.dot(own.heading));
    other.has_priority
        && other.speed > 2.0
        && toward.length() < join.radius + 3.5 * other.speed
        && toward.dot(other.heading) > -0.3 * join.radius
        && alike < 0.8
        && (alike > -0.8 || join.turn == Turn::Left)
}
