//! The roads as a graph: towns and junctions, joined by curves.

use bevy::prelude::*;
use pathfinding::prelude::{bfs_reach, dijkstra_all};

use super::{
    Lane, Level, Road, Service, YARD_RADIUS, forecourt,
    road::{Node, curve_through},
};
use crate::{
    base::{fault::Fault, source::Source},
    t,
};

/// Nodes are numbered as [`Level::nodes`] gives them, so the towns come first.
#[derive(Resource, Debug)]
pub struct Network {
    pub nodes: Vec<Node>,
    pub roads: Vec<Road>,
    pub services: Vec<Service>,
    /// For each town, the metres to it from each node by open roads.
    metres_to: Vec<Vec<u32>>,
    /// Counts the times that roads have closed or opened.
    revision: u32,
}

impl Network {
    /// Refuses a road that leads nowhere and a place that cannot be reached, blaming `source`.
    pub fn new(level: &Level, source: &Source) -> Result<Self, Fault> {
        let nodes: Vec<Node> = level
            .nodes()
            .enumerate()
            .map(|(node, (_, at))| Node { at, is_town: node < level.towns.len() })
            .collect();
        let mut network = Self {
            nodes,
            roads: Vec::new(),
            services: Vec::new(),
            metres_to: Vec::new(),
            revision: 0,
        };
        for (index, plan) in level.roads.iter().enumerate() {
            let end = |field: &str, id: &str| {
                let dangling = || {
                    source.fault(
                        &format!("roads.{index}.{field}"),
                        t!("truck-fault-dangling", name = id),
                    )
                };
                level.nodes().position(|node| node.0 == id).ok_or_else(dangling)
            };
            let ends = [end("from", &plan.from)?, end("to", &plan.to)?];
            if ends[0] == ends[1] {
                return Err(source
                    .fault(&format!("roads.{index}"), t!("truck-fault-loop", name = &plan.from)));
            }
            let [from, to] = ends.map(|node| [network.nodes[node].at]);
            let points = curve_through(&[&from[..], &plan.via, &to].concat());
            let metres =
                points.windows(2).map(|pair| pair[0].distance(pair[1])).sum::<f32>().ceil() as u32;
            network.roads.push(Road {
                id: index,
                is_closed: false,
                ends,
                kind: plan.kind,
                points,
                metres,
            });
        }
        network.metres_to = (0..level.towns.len()).map(|town| network.measure_from(town)).collect();
        let start = level.town_index(&level.start).unwrap_or(0);
        match level.nodes().enumerate().find(|&(node, _)| network.metres(node, start) == u32::MAX) {
            Some((node, (id, _))) => Err(source.fault(
                &level.node_path(node),
                t!("truck-fault-unreachable", name = id, start = &level.start),
            )),
            None => {
                network.services = forecourt::lay_out(level, &network, source)?;
                Ok(network)
            }
        }
    }

    /// The roads that are closed for repair.
    pub fn closed(&self) -> Vec<usize> {
        self.roads.iter().filter(|road| road.is_closed).map(|road| road.id).collect()
    }

    /// Whether a road is open, and every place and service could be reached without it.
    pub fn can_close(&self, id: usize) -> bool {
        let neighbours = |&node: &usize| {
            self.lanes_from(node).filter(move |lane| lane.road != id).map(|lane| lane.to)
        };
        self.roads.get(id).is_some_and(|road| !road.is_closed)
            && self.services.iter().all(|service| service.road != id)
            && bfs_reach(0, neighbours).count() == self.nodes.len()
    }

    /// Closes these roads in turn, as far as each can be closed, and opens all others.
    pub fn set_closed(&mut self, ids: &[usize]) {
        let before = self.closed();
        self.roads.iter_mut().for_each(|road| road.is_closed = false);
        for &id in ids {
            if self.can_close(id) {
                self.roads[id].is_closed = true;
            }
        }
        if self.closed() != before {
            self.metres_to =
                (0..self.metres_to.len()).map(|town| self.measure_from(town)).collect();
            self.revision += 1;
        }
    }

    /// Changes whenever a road closes or opens.
    pub fn revision(&self) -> u32 {
        self.revision
    }

    /// The open lanes that leave a node.
    pub fn lanes_from(&self, node: usize) -> impl Iterator<Item = Lane> {
        self.open_roads_at(node).map(move |road| Lane {
            road: road.id,
            from: node,
            to: road.other_end(node),
        })
    }

    fn open_roads_at(&self, node: usize) -> impl Iterator<Item = &Road> {
        self.roads_at(node).filter(|road| !road.is_closed)
    }

    /// The length of the shortest open way.
    pub fn metres(&self, node: usize, town: usize) -> u32 {
        self.metres_to[town][node]
    }

    pub fn roads_at(&self, node: usize) -> impl Iterator<Item = &Road> {
        self.roads.iter().filter(move |road| road.ends.contains(&node))
    }

    /// The first road of the shortest way; `None` in the town itself.
    pub fn road_toward(&self, node: usize, town: usize) -> Option<&Road> {
        let total = |road: &&Road| road.metres + self.metres(road.other_end(node), town);
        self.open_roads_at(node).min_by_key(total).filter(|_| node != town)
    }

    /// The roads of the shortest way to a town, through another if one is given.
    pub fn roads_through(&self, mut node: usize, via: Option<usize>, town: usize) -> Vec<&Road> {
        let mut roads = Vec::new();
        for goal in via.into_iter().chain([town]) {
            while let Some(road) = self.road_toward(node, goal) {
                roads.push(road);
                node = road.other_end(node);
            }
        }
        roads
    }

    /// The nearest point of any road, by its index in that road.
    pub fn nearest(&self, to: Vec2) -> (&Road, usize) {
        let mut best = (&self.roads[0], 0, f32::MAX);
        for road in &self.roads {
            for (index, point) in road.points.iter().enumerate() {
                if point.distance_squared(to) < best.2 {
                    best = (road, index, point.distance_squared(to));
                }
            }
        }
        (best.0, best.1)
    }

    /// As the crow flies.
    pub fn nearest_town(&self, to: Vec2) -> usize {
        (0..self.metres_to.len())
            .min_by_key(|&town| self.nodes[town].at.distance(to) as u32)
            .unwrap_or(0)
    }

    /// The town in whose yard a place lies.
    pub fn yard_at(&self, at: Vec2) -> Option<usize> {
        Some(self.nearest_town(at)).filter(|&town| self.nodes[town].at.distance(at) < YARD_RADIUS)
    }

    fn measure_from(&self, town: usize) -> Vec<u32> {
        let reached = dijkstra_all(&town, |&node| {
            self.open_roads_at(node).map(move |road| (road.other_end(node), road.metres))
        });
        let metres = |node: usize| {
            if node == town {
                0
            } else {
                reached.get(&node).map_or(u32::MAX, |&(_, metres)| metres)
            }
        };
        (0..self.nodes.len()).map(metres).collect()
    }
}
