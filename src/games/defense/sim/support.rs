//! Banners strengthen the towers around them.

use bevy::prelude::*;

use super::{Boost, Outcome, Point, Tower};

/// Gives each tower the best boost that reaches it.
pub(super) fn rally(world: &mut World) {
    let mut towers = world.query::<&mut Tower>();
    let banner =
        |tower: &Tower| Some((Point::centre(tower.cell), tower.tier().range, tower.tier().boost?));
    let banners: Vec<(Point, u32, Boost)> = towers.iter(world).filter_map(banner).collect();
    let mut boosted = Vec::new();
    for mut tower in towers.iter_mut(world).filter(|tower| tower.kind.fires()) {
        let centre = Point::centre(tower.cell);
        let near = banners.iter().filter(|(at, range, _)| centre.is_within(*range, *at));
        let boost = near.map(|(.., boost)| *boost).max();
        if boost > tower.boost {
            boosted.push(Outcome::Boosted { cell: tower.cell });
        }
        if boost != tower.boost {
            tower.boost = boost;
        }
    }
    world.write_message_batch(boosted);
}
