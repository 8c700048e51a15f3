//! The bots that run a business: `good`, and `casual`, a newcomer on a touch screen.

use bevy::prelude::*;

use super::{
    TICKS_TO_CHOOSE,
    chauffeur::{Chauffeur, Skill},
    errands::{Errand, next_purchase, seller},
    way::Way,
};
use crate::{
    base::{chance::Chance, clock::Clock, pose::Pose, rules::Bot},
    games::truck::sim::{
        Career, Catalog, Command, Controls, Load, Network, OwnTruck, Player, Route, ServiceKind,
        Truck,
    },
};

const GOOD: Skill = Skill {
    pace: 1.1,
    cornering: 0.8,
    braking: 0.7,
    sight: 260.0,
    passes_below: f32::MAX,
    swerve: f32::INFINITY,
    ticks_between_looks: 6,
};
const CASUAL: Skill = Skill {
    pace: 0.92,
    cornering: 0.6,
    braking: 0.6,
    sight: 100.0,
    passes_below: 17.0,
    swerve: 2.5,
    ticks_between_looks: 24,
};
/// A newcomer's thumbs move five times a second.
const THUMB_TICKS: u64 = 12;
/// It calls for a rescue when it has stayed within this many metres for this many ticks.
const LOST: (f32, u32) = (25.0, 2400);

pub struct Haulier {
    chauffeur: Chauffeur,
    /// Only a newcomer has any.
    clumsiness: Option<Chance>,
    errand: Option<Errand>,
    ticks_at_depot: u32,
    /// Where it last made headway, and the ticks since.
    headway: (Vec2, u32),
}

impl Haulier {
    pub fn good() -> Self {
        Self {
            chauffeur: Chauffeur::new(GOOD),
            clumsiness: None,
            errand: None,
            ticks_at_depot: 0,
            headway: default(),
        }
    }

    pub fn casual(chance: Chance) -> Self {
        Self { chauffeur: Chauffeur::new(CASUAL), clumsiness: Some(chance), ..Self::good() }
    }

    fn is_lost(&mut self, at: Vec2) -> bool {
        let (from, ticks) = self.headway;
        let starts_anew = from.distance(at) > LOST.0 || ticks > LOST.1;
        self.headway = if starts_anew { (at, 0) } else { (from, ticks + 1) };
        ticks > LOST.1
    }

    /// A newcomer takes the first load that fits, and `good` the best pay for its time.
    fn choose(&self, career: &Career, catalog: &Catalog) -> Command {
        let offers = career.offers().iter().enumerate();
        let mut fitting = offers.filter(|(_, load)| career.can_carry(load, catalog));
        let rate = |load: &Load| 1000 * load.reward / (load.metres + 800);
        let choice = match self.clumsiness {
            Some(_) => fitting.next(),
            None => fitting.max_by_key(|(_, load)| rate(load)),
        };
        Command::Take(choice.map_or(0, |(index, _)| index))
    }

    /// What it does standing at a forecourt or a depot; `None` while it has somewhere to go.
    fn trade(&mut self, world: &World, at: Vec2) -> Option<Vec<Command>> {
        let (career, catalog) = (world.resource::<Career>(), world.resource::<Catalog>());
        let purchase =
            career.job.is_none().then(|| next_purchase(career, catalog, self.clumsiness.is_none()));
        let purchase = purchase.flatten();
        let kind = purchase.map(seller);
        if self.errand.as_ref().map(|errand| errand.service.kind) != kind {
            self.errand = kind.and_then(|kind| Errand::new(world.resource(), kind, at));
        }
        let mut commands = vec![Command::Drive(Controls { brake: 1.0, ..default() })];
        let is_served =
            if kind == Some(ServiceKind::Fuel) { career.at_station } else { career.at_shop };
        match &self.errand {
            _ if purchase.is_some() && is_served => commands.extend(purchase.map(Command::Buy)),
            Some(errand) if errand.has_arrived(at) => {}
            None if career.depot.is_some() => {
                self.ticks_at_depot += 1;
                let is_due = self.ticks_at_depot.is_multiple_of(TICKS_TO_CHOOSE);
                commands.extend(is_due.then(|| self.choose(career, catalog)));
            }
            _ => return None,
        }
        Some(commands)
    }

    fn look(&mut self, world: &mut World) -> Option<()> {
        let mut others = world.query_filtered::<(&Truck, &Pose), Without<Player>>();
        let mut traffic: Vec<_> = others.iter(world).collect();
        // The order of entities changes with a reload, and the bot's choices must not.
        traffic.sort_by(|a, b| a.1.position.x.total_cmp(&b.1.position.x));
        let ((truck, pose, route), network) = (own(world)?, world.resource::<Network>());
        let at = pose.position.xz();
        let end_speed = if world.resource::<Career>().job.is_some() { 20.0 } else { 8.0 };
        let way = self.errand.as_mut().and_then(|errand| errand.way(network, at));
        let way = way.unwrap_or_else(|| Way::of_route(route, network.nearest(at).0, end_speed));
        self.chauffeur.look(way, truck, pose, &traffic);
        Some(())
    }
}

fn own(world: &World) -> Option<(&Truck, &Pose, &Route)> {
    let own = world.resource::<OwnTruck>().0;
    Some((world.get(own)?, world.get(own)?, world.get(own)?))
}

/// Coarse, unsteady steering, and pedals that are either up or down.
fn with_thumbs(controls: Controls, chance: &mut Chance) -> Controls {
    Controls {
        steer: (((controls.steer + chance.real(-0.2..0.2)) * 4.0).round() / 4.0).clamp(-1.0, 1.0),
        throttle: controls.throttle.round(),
        brake: controls.brake.round(),
    }
}

impl Bot<Command> for Haulier {
    fn act(&mut self, world: &mut World) -> Vec<Command> {
        let tick = world.resource::<Clock>().tick;
        if tick.is_multiple_of(self.chauffeur.skill.ticks_between_looks) {
            self.look(world);
        }
        let Some((truck, pose, _)) = own(world) else { return Vec::new() };
        let at = pose.position.xz();
        let is_in_trouble = world.resource::<Career>().trouble(truck).is_some();
        if self.is_lost(at) || (is_in_trouble && truck.speed.abs() < 2.0) {
            return vec![Command::Rescue];
        }
        if let Some(commands) = self.trade(world, at) {
            return commands;
        }
        let (controls, gear) = self.chauffeur.drive(truck, pose, tick);
        let controls = match &mut self.clumsiness {
            None => controls,
            // Now and then a thumb is late.
            Some(chance) => match tick.is_multiple_of(THUMB_TICKS) && !chance.percent(15) {
                true => with_thumbs(controls, chance),
                false => return Vec::new(),
            },
        };
        vec![Command::Shift(gear), Command::Drive(controls)]
    }
}
