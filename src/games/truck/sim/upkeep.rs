//! The state of the player's truck: its fuel, its damage and its upgrades.

use bevy::prelude::*;
use serde::{Deserialize, Serialize};

use super::{Career, Catalog, Outcome, Player, Refusal, Truck, TruckKind};

const LOW_FUEL: f32 = 0.2;
const BADLY_DAMAGED: f32 = 0.35;
/// The engine's share of its power: when nearly wrecked, and when just badly damaged.
const LIMPING: (f32, f32) = (0.35, 0.65);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Part {
    Engine,
    Brakes,
    Tank,
    Bumper,
}

impl Part {
    pub const ALL: [Self; 4] = [Self::Engine, Self::Brakes, Self::Tank, Self::Bumper];

    /// Its name is the text `truck-part-ID`.
    pub fn id(self) -> &'static str {
        ["engine", "brakes", "tank", "bumper"][self as usize]
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Upgrades([u8; 4]);

impl Upgrades {
    pub const MOST: u8 = 3;

    pub fn level(&self, part: Part) -> u8 {
        self.0[part as usize]
    }

    pub(super) fn raise(&mut self, part: Part) {
        self.0[part as usize] += 1;
    }
}

impl Career {
    /// A save whose truck the catalog lacks is never opened.
    pub fn kind<'a>(&self, catalog: &'a Catalog) -> &'a TruckKind {
        &catalog.trucks[&self.truck]
    }

    /// In litres.
    pub fn tank(&self, catalog: &Catalog) -> f32 {
        let level = f32::from(self.upgrades.level(Part::Tank));
        self.kind(catalog).tank * (1.0 + catalog.terms.tank_gain * level)
    }

    pub fn fuel_share(&self, catalog: &Catalog) -> f32 {
        (self.fuel / self.tank(catalog)).min(1.0)
    }

    pub fn is_low_on_fuel(&self, catalog: &Catalog) -> bool {
        self.fuel_share(catalog) < LOW_FUEL
    }

    pub fn health_percent(&self) -> u32 {
        // Without the allowance a repair to 40% would read 41.
        ((self.health * 100.0 - 0.001).ceil() as u32).max(u32::from(self.health > 0.0))
    }

    pub fn is_badly_damaged(&self) -> bool {
        self.health < BADLY_DAMAGED
    }

    /// How much of its power the engine gives.
    pub fn power_share(&self) -> f32 {
        match self.breakdown() {
            Some(_) => 0.0,
            None if self.is_badly_damaged() => {
                LIMPING.0.lerp(LIMPING.1, self.health / BADLY_DAMAGED)
            }
            None => 1.0,
        }
    }

    /// Why the pedal does nothing.
    pub fn trouble(&self, truck: &Truck) -> Option<Refusal> {
        match truck {
            Truck { is_sunk: true, .. } => Some(Refusal::Sunk),
            Truck { is_overturned: true, .. } => Some(Refusal::Overturned),
            _ => self.breakdown(),
        }
    }

    fn breakdown(&self) -> Option<Refusal> {
        let dry = (self.fuel <= 0.0).then_some(Refusal::Dry);
        (self.health <= 0.0).then_some(Refusal::Wrecked).or(dry)
    }

    /// Hands the state of the engine and brakes to the truck's body.
    pub(super) fn tune(&self, truck: &mut Truck) {
        truck.power_share = self.power_share();
        truck.engine_level = self.upgrades.level(Part::Engine).into();
        truck.brakes_level = self.upgrades.level(Part::Brakes).into();
    }
}

pub(super) fn tune(career: Res<Career>, mut truck: Single<&mut Truck, With<Player>>) {
    career.tune(&mut truck);
}

pub(super) fn burn_fuel(
    catalog: Res<Catalog>,
    mut career: ResMut<Career>,
    truck: Single<&Truck, With<Player>>,
    mut outcomes: MessageWriter<Outcome>,
) {
    let (had_fuel, was_low) = (career.fuel > 0.0, career.is_low_on_fuel(&catalog));
    career.fuel = (career.fuel - truck.burnt).max(0.0);
    if had_fuel && career.fuel <= 0.0 {
        outcomes.write(Outcome::Stalled(Refusal::Dry));
    } else if !was_low && career.is_low_on_fuel(&catalog) {
        outcomes.write(Outcome::LowFuel);
    }
}

pub(super) fn suffer_knocks(
    catalog: Res<Catalog>,
    mut career: ResMut<Career>,
    truck: Single<&Truck, With<Player>>,
    mut outcomes: MessageWriter<Outcome>,
) {
    let terms = &catalog.terms;
    let excess = truck.knock.length() - terms.harmless_knock;
    // A truck that is held cannot dodge.
    if excess <= 0.0 || career.is_held() {
        return;
    }
    let force = excess * (1.0 - terms.bumper_gain * f32::from(career.upgrades.level(Part::Bumper)));
    let percent_lost = career.job.as_mut().map_or(0, |job| {
        let before = job.percent();
        let damage = terms.damage.get(&catalog.fragility(&job.load.cargo)).unwrap_or(&0.0);
        job.condition = (job.condition - force * damage).max(0.0);
        before - job.percent()
    });
    outcomes.write(Outcome::Knocked { by: truck.knock, percent_lost });

    let (could_go, was_bad) = (career.health > 0.0, career.is_badly_damaged());
    career.health = (career.health - force * terms.truck_damage).max(0.0);
    if could_go && career.health <= 0.0 {
        outcomes.write(Outcome::Stalled(Refusal::Wrecked));
    } else if !was_bad && career.is_badly_damaged() {
        outcomes.write(Outcome::BadlyDamaged);
    }
}
