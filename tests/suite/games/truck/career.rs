//! The dispatcher, closed roads, the time of day and the market.

use std::collections::BTreeSet;

use bevy::prelude::*;
use fivefold::{
    base::rules::Milestone,
    games::truck::sim::{Catalog, Command, Level, Network, Outcome, Receipt, Refusal, Route, Save},
};

use super::{Haul, TruckHaul, jobs::assert_refused};
use crate::support::begin;

impl Haul {
    /// Puts the loaded truck in its destination's yard, and waits for the pay.
    pub fn deliver(&mut self) -> Receipt {
        self.edit(|career| career.job.as_mut().unwrap().countdown = 0);
        let Route { via, town, .. } = *self.own::<Route>();
        for town in via.into_iter().chain([town]) {
            let yard = self.world().resource::<Network>().nodes[town].at;
            self.put(yard, 0.0);
        }
        self.command(Command::Drive(default()));
        (0..300).find(|_| {
            self.tick();
            self.verdict().is_some()
        });
        self.command(Command::CarryOn);
        assert!(self.career().job.is_none());
        self.career().receipt.unwrap()
    }
}

#[test]
fn depots_offer_their_towns_goods_over_a_good_distance_and_one_load_for_a_larger_truck() {
    let catalog = Catalog::load().unwrap();
    let level = Haul(begin(&TruckHaul, 1)).world().resource::<Level>().clone();
    let (mut cargoes, mut destinations) = (BTreeSet::new(), BTreeSet::new());
    for seed in 0..12 {
        let career = Save::begin(level.clone(), seed).unwrap().career;
        for town in &level.towns {
            let loads = &career.stock[&town.id];
            let fits: Vec<bool> =
                loads.iter().map(|load| career.can_carry(load, &catalog)).collect();
            assert_eq!(fits, [true, true, true, false], "{loads:?}");
            assert_eq!(loads[3].smallest_truck(&catalog), Some("pickup"));
            for load in loads {
                let seconds = load.metres as f32 / catalog.trucks["van"].top_speed;
                assert!(
                    town.goods.contains(&load.cargo) && (180.0..240.0).contains(&seconds),
                    "{} {load:?}",
                    town.id
                );
                cargoes.insert(load.cargo.clone());
                destinations.insert(load.destination.clone());
            }
        }
    }
    assert_eq!((catalog.cargoes.len(), destinations.len()), (20, level.towns.len()));
    assert!(cargoes.len() >= 18, "{cargoes:?}");
}

#[test]
fn a_load_for_a_larger_truck_pays_more_and_is_refused() {
    let mut haul = Haul::empty();
    let offers = haul.career().offers().to_vec();
    assert!(offers[..3].iter().all(|load| load.reward < offers[3].reward));
    assert_refused(&mut haul, Command::Take(3), Refusal::TooLarge);
}

#[test]
fn roads_close_and_reopen_between_jobs_and_a_save_keeps_them() {
    let mut haul = Haul(begin(&TruckHaul, 2));
    let (mut closed, mut reopened) = (BTreeSet::new(), 0);
    for _ in 0..6 {
        haul.command(Command::Take(0));
        haul.deliver();
        for outcome in haul.outcomes() {
            match outcome {
                Outcome::RoadClosed { road } => assert!(closed.insert(road)),
                Outcome::RoadOpened { road } => reopened += u32::from(closed.remove(&road)),
                _ => {}
            }
        }
        let career = haul.career();
        let world = haul.world();
        let (level, network) = (world.resource::<Level>(), world.resource::<Network>());
        assert!(closed.len() == 1 && closed.iter().eq(&network.closed()));
        for (from, loads) in &career.stock {
            let [from, to] = [from, &loads[0].destination].map(|id| level.town_index(id).unwrap());
            let via = loads[0].via.as_ref().map_or(from, |id| level.town_index(id).unwrap());
            let metres = network.metres(from, via) + network.metres(via, to);
            assert!(loads[0].metres == metres && metres < 20_000);
        }
    }
    assert!(reopened > 0);
    assert!(closed.iter().eq(&haul.reloaded().unwrap().world().resource::<Network>().closed()));
}

#[test]
fn the_only_road_to_a_town_stays_open() {
    let mut haul = Haul::carrying("hay");
    haul.deliver();
    assert!(haul.career().closed.is_empty());
}

#[test]
fn a_day_takes_24_minutes() {
    let mut haul = Haul::empty();
    haul.drive(default(), 1.0);
    let mut career = haul.career();
    assert_eq!(career.ticks, 60);
    for (minutes, hour) in [(0, 8.0), (16, 0.0), (24 + 4, 12.0)] {
        career.ticks = minutes * 3600;
        assert_eq!(career.hour(), hour);
    }
}

#[test]
fn the_largest_share_of_the_market_is_celebrated_once_and_the_career_goes_on() {
    let mut haul = Haul::empty();
    assert_eq!(haul.career().market.shares()[3].0, None);
    for (reward, is_celebrated) in [(1000, false), (60_000, true), (60_000, false)] {
        let before = haul.career().market.share();
        haul.command(Command::Take(0));
        haul.edit(|career| career.job.as_mut().unwrap().load.reward = reward);
        let receipt = haul.deliver();
        assert!(haul.career().market.share() > before);
        assert_eq!(haul.outcomes::<Outcome>().contains(&Outcome::MarketWon), is_celebrated);
        let headline = receipt.report(&haul.career().market).headline;
        assert_eq!(headline.contains("market"), is_celebrated);
    }
    let mut market = haul.career().market;
    assert_eq!(market.shares()[0].0, None);
    (0..2000).for_each(|_| market.credit("plum", 500));
    let shares = market.shares();
    assert!(market.is_won && shares[0].0 == Some("plum"), "a lead fades without work");
    assert!((shares.iter().map(|share| share.1).sum::<f32>() - 1.0).abs() < 1e-4);
}

#[test]
fn only_a_delivery_becomes_the_save_that_load_restores() {
    let mut haul = Haul::carrying("hay");
    haul.edit(|career| career.job.as_mut().unwrap().deadline = 5);
    haul.drive(default(), 0.5);
    assert!(haul.verdict().is_some() && haul.outcomes::<Milestone>().is_empty());
    let mut haul = Haul::carrying("hay");
    haul.deliver();
    assert_eq!(haul.outcomes::<Milestone>().len(), 1);
}
