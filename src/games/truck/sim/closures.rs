//! Closes a road for repair between two jobs, so that no race has its way cut.

use bevy::prelude::*;

use super::{Career, Network, Outcome, OwnTruck};
use crate::base::pose::Pose;

/// Of the jobs that end while a road is closed, about this many percent see the work done.
const DONE_PERCENT: i32 = 50;

/// Reopens the road that is mended, and closes another that cuts off no town.
pub(super) fn move_on(world: &mut World) {
    let Some(at) = world.get::<Pose>(world.resource::<OwnTruck>().0).map(|pose| pose.position.xz())
    else {
        return;
    };
    let news = world.resource_scope(|world, mut career: Mut<Career>| {
        if !career.closed.is_empty() && !career.chance.percent(DONE_PERCENT) {
            return Vec::new();
        }
        let mut network = world.resource_mut::<Network>();
        let mended = std::mem::take(&mut career.closed);
        network.set_closed(&[]);
        let underfoot = network.nearest(at).0.id;
        let choices: Vec<usize> = (0..network.roads.len())
            .filter(|&road| road != underfoot && !mended.contains(&road) && network.can_close(road))
            .collect();
        career.closed = career.chance.pick(&choices).copied().into_iter().collect();
        network.set_closed(&career.closed);
        let opened = mended.into_iter().map(|road| Outcome::RoadOpened { road });
        opened.chain(career.closed.iter().map(|&road| Outcome::RoadClosed { road })).collect()
    });
    world.write_message_batch(news);
}
