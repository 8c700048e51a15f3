//! What stands on a road while it is closed for repair.

use bevy::prelude::*;

use super::{Land, Prop, Road, Scenery, Sign, facing};
use crate::t;

/// Points of the road between two heaps of spoil.
const HEAP_SPACING: usize = 16;

impl Scenery {
    /// Only the lanes that lead in are barred, so that whoever is on the road can leave it.
    pub fn roadworks(road: &Road, land: &Land) -> Self {
        let mut works = Self::default();
        let [first, last] = road.barriers();
        for (barrier, way) in [(first, 1), (last, -1)] {
            let place = |ahead: isize, right: f32| {
                let index = barrier.saturating_add_signed(ahead * way);
                Transform::from_translation(land.on_road(road.beside(index, right * way as f32)))
                    .with_rotation(facing(road.heading(index) * -way as f32))
            };
            let half = road.half_width();
            let board = place(1, road.lane_offset() + 1.0);
            works.signs.push(Sign { place: board, lines: vec![(None, t!("truck-sign-closed"))] });
            let cones = (-4..=4).map(|step| ("cone", place(-1, step as f32 * half / 4.5)));
            let funnel =
                (2..=3).flat_map(|back| [-half, half].map(|right| ("cone", place(-back, right))));
            let fixed = [
                ("barrier", place(0, road.lane_offset() + 0.6)),
                ("works-sign", board),
                ("digger", place(4, half - 0.5)),
            ];
            works.props.extend(
                cones
                    .chain(funnel)
                    .chain(fixed)
                    .map(|(model, place)| Prop { model: model.to_owned(), place }),
            );
        }
        for index in (first + HEAP_SPACING / 2..last).step_by(HEAP_SPACING) {
            for (model, side) in [("spoil", 1.0), ("cone", -1.0)] {
                let at = land.on_road(road.beside(index, side * (road.half_width() + 0.3)));
                works
                    .props
                    .push(Prop { model: model.to_owned(), place: Transform::from_translation(at) });
            }
        }
        works
    }
}
