//! The part of the scenery that serves the driver: stations, shops and the signs out of town.

use bevy::prelude::*;

use super::{FORECOURT, Road, Service, ServiceKind, Sign, Turn, level::Area, scenery::Planner};
use crate::t;

/// The point of a road out of town at which its sign stands: at the edge of the yard, before the gate.
const EXIT_POINT: usize = 5;

impl Planner<'_> {
    pub(super) fn serve(&mut self) {
        let network = self.network;
        let exits: Vec<Sign> = (0..self.level.towns.len())
            .flat_map(|town| network.roads_at(town).map(move |road| (town, road)))
            .filter_map(|(town, road)| self.exit_sign(town, road))
            .collect();
        for service in &network.services {
            let paved = service.paving(network).into_iter().map(|[near, far]| Area {
                at: near.midpoint(far),
                radius: 0.5 * near.distance(far) + 2.0,
            });
            self.clear(&paved.chain(service.plot(network)).collect::<Vec<_>>());
            if service.town.is_none() {
                // No tree hides its sign from a driver who comes up to it.
                self.clear(
                    &[-7, -10, -13, -16].map(|ahead| Area {
                        at: service.place(network, ahead, 14.0),
                        radius: 11.0,
                    }),
                );
            }
        }
        for sign in exits {
            self.clear(&[Area { at: sign.place.translation.xz(), radius: 2.0 }]);
            self.put("road-sign", sign.place);
            self.scenery.signs.push(sign);
        }
        network.services.iter().for_each(|service| self.build_service(service));
    }

    /// The towns to which a road is the shortest way, nearest first, each with its kilometres.
    pub(super) fn destinations(&self, node: usize, road: &Road) -> Vec<String> {
        let metres = |town: usize| road.metres + self.network.metres(road.other_end(node), town);
        let mut towns: Vec<usize> =
            (0..self.level.towns.len()).filter(|&town| town != node).collect();
        let is_shortest = |town: usize| metres(town) == self.network.metres(node, town);
        towns.sort_by_key(|&town| (!is_shortest(town), metres(town)));
        // A road that is the shortest way to nowhere still names where it comes to first.
        towns.truncate(towns.iter().filter(|&&town| is_shortest(town)).count().max(1));
        let line = |town: usize| {
            format!("{}  {:.1}", self.level.towns[town].name, metres(town) as f32 / 1000.0)
        };
        towns.into_iter().map(line).collect()
    }

    fn exit_sign(&self, town: usize, road: &Road) -> Option<Sign> {
        let points = road.points_from(town);
        let &[at, further] = points.get(EXIT_POINT..EXIT_POINT + 2)? else { return None };
        let heading = (further - at).normalize_or(Vec2::Y);
        let at = at + heading.perp() * (road.half_width() + 8.0);
        let lines = self.destinations(town, road).into_iter().take(3);
        (self.land.to_road.at(at) > 4.0).then(|| Sign {
            place: self.standing(at, -heading).with_scale(Vec3::splat(0.8)),
            lines: lines.map(|line| (Some(Turn::Straight), line)).collect(),
        })
    }

    fn clear(&mut self, areas: &[Area]) {
        let Some(first) = areas.first() else { return };
        let bounds = areas
            .iter()
            .fold(Rect::from_center_size(first.at, Vec2::ZERO), |bounds, area| {
                bounds.union_point(area.at)
            })
            .inflate(30.0);
        let is_clear = |at: Vec2, radius: f32| areas.iter().all(|area| area.distance(at) > radius);
        let solids = &self.catalog.solids;
        self.scenery.props.retain(|prop| {
            let at = prop.place.translation.xz();
            !bounds.contains(at)
                || ["depot", "gate", "parapet", "pier"].contains(&prop.model.as_str())
                || is_clear(
                    at,
                    solids.get(&prop.model).map_or(0.0, |size| 0.5 * size.xz().max_element()),
                )
        });
        self.scenery.signs.retain(|sign| is_clear(sign.place.translation.xz(), 0.0));
    }

    fn build_service(&mut self, service: &Service) {
        let (parts, totem, words): (&[(&str, isize, f32)], _, _) = match service.kind {
            ServiceKind::Fuel => (
                &[("pumps", 0, 2.5), ("fuel-shop", 0, 11.0), ("barrels", 3, 5.0)],
                "fuel-totem",
                t!("truck-sign-fuel"),
            ),
            ServiceKind::Repair => (
                &[("workshop", 0, 7.5), ("tyres", -3, 3.5), ("tyres", 3, 3.5)],
                "repair-totem",
                t!("truck-sign-repair"),
            ),
        };
        let to_road = -service.heading.perp();
        for &(model, ahead, behind) in parts {
            let at = service.place(self.network, ahead, FORECOURT.y + behind);
            if self.land.to_road.at(at) > FORECOURT.y {
                self.put(model, self.standing(at, to_road));
            }
        }
        let at = service.place(self.network, -5, FORECOURT.y + 1.5);
        self.put(totem, self.standing(at, -service.heading));
        for heading in [service.heading, -service.heading] {
            let place = self.standing(at, heading)
                * Transform::from_xyz(0.0, 4.2, 0.25).with_scale(Vec3::splat(0.7));
            self.scenery.signs.push(Sign { place, lines: vec![(None, words.clone())] });
        }
    }
}
