//! Fuel, damage, and what stations, shops and a rescue charge to put them right.

use bevy::prelude::*;
use fivefold::games::truck::sim::{
    Career, Catalog, Command, Controls, Network, Outcome, Part, Purchase, Quote, Refusal,
    ServiceKind, Truck,
};

use super::{
    FULL_THROTTLE, Haul,
    jobs::{assert_refused, ram},
};

impl Haul {
    pub fn edit(&mut self, change: impl FnOnce(&mut Career)) {
        change(&mut self.world().resource_mut::<Career>());
    }

    fn pass(&mut self, kind: ServiceKind, speed: f32) {
        let at = self.world().resource::<Network>().nearest_service(kind, Vec2::ZERO).unwrap().at;
        self.put(at, speed);
    }

    /// Buys at the right place, for exactly the quote.
    #[track_caller]
    pub fn buy(&mut self, purchase: Purchase) -> Quote {
        let is_fuel = purchase == Purchase::Fuel;
        self.pass(if is_fuel { ServiceKind::Fuel } else { ServiceKind::Repair }, 0.0);
        let before = self.career();
        let quote = before.quote(purchase, self.world().resource()).unwrap();
        self.command(Command::Buy(purchase));
        assert!(
            self.outcomes::<Outcome>().contains(&Outcome::Bought { purchase, price: quote.price })
        );
        assert_eq!(self.career().money, before.money - quote.price);
        quote
    }

    fn speed_after(&mut self, seconds: f32) -> f32 {
        self.put(Vec2::new(-200.0, 3.0), 0.0);
        self.drive(FULL_THROTTLE, seconds);
        self.speed()
    }
}

#[test]
fn the_throttle_burns_fuel_and_a_dry_truck_stops_and_says_why() {
    let mut haul = Haul::carrying("hay");
    let full = haul.career().fuel;
    haul.drive(default(), 0.5);
    assert_eq!(haul.career().fuel, full);
    haul.edit(|career| career.fuel = full * 0.2 + 0.001);
    assert!(haul.drive(FULL_THROTTLE, 1.0).contains(&Outcome::LowFuel));
    haul.edit(|career| career.fuel = 0.001);
    assert!(haul.drive(FULL_THROTTLE, 0.5).contains(&Outcome::Stalled(Refusal::Dry)));
    haul.drive(default(), 0.1);
    haul.put(Vec2::new(0.0, 3.0), 0.0);
    assert!(haul.drive(FULL_THROTTLE, 1.0).contains(&Outcome::Refused(Refusal::Dry)));
    assert!(haul.speed().abs() < 0.2);
}

#[test]
fn crashes_slow_a_truck_and_then_wreck_it() {
    let mut haul = Haul::carrying("hay");
    let whole = haul.speed_after(3.0);
    ram(&mut haul, "depot");
    assert!((75..95).contains(&haul.career().health_percent()));
    haul.edit(|career| career.health = 0.1);
    let limping = haul.speed_after(3.0);
    assert!(2.0 < limping && limping < 0.8 * whole, "{limping} against {whole}");
    ram(&mut haul, "depot");
    haul.put(Vec2::new(0.0, 3.0), 0.0);
    assert!(haul.drive(FULL_THROTTLE, 1.0).contains(&Outcome::Refused(Refusal::Wrecked)));
    assert!(haul.speed().abs() < 0.2);
}

#[test]
fn fuel_and_repairs_are_sold_as_far_as_the_money_reaches() {
    let mut haul = Haul::empty();
    haul.edit(|career| (career.fuel, career.health, career.money) = (10.0, 0.5, 32));
    assert_eq!(haul.buy(Purchase::Fuel), Quote { price: 30, amount: 10, is_partial: true });
    assert_refused(&mut haul, Command::Buy(Purchase::Fuel), Refusal::NoMoney);
    haul.edit(|career| career.money = 32);
    assert_eq!(haul.buy(Purchase::Repair), Quote { price: 30, amount: 10, is_partial: true });
    assert_eq!((haul.career().fuel, haul.career().health_percent()), (20.0, 60));

    haul.edit(|career| career.money = 1000);
    for purchase in [Purchase::Fuel, Purchase::Repair] {
        assert!(!haul.buy(purchase).is_partial);
        assert_refused(&mut haul, Command::Buy(purchase), Refusal::NotNeeded);
    }
    let career = haul.career();
    assert_eq!((career.fuel_share(haul.world().resource()), career.health), (1.0, 1.0));
}

#[test]
fn only_a_truck_that_stops_at_the_right_place_is_served() {
    let mut haul = Haul::empty();
    haul.edit(|career| (career.fuel, career.health) = (10.0, 0.5));
    for (kind, speed, purchase, refusal) in [
        (ServiceKind::Fuel, 12.0, Purchase::Fuel, Refusal::NoStation),
        (ServiceKind::Repair, 0.0, Purchase::Fuel, Refusal::NoStation),
        (ServiceKind::Fuel, 0.0, Purchase::Repair, Refusal::NoShop),
        (ServiceKind::Fuel, 0.0, Purchase::Truck(1), Refusal::NoShop),
        (ServiceKind::Repair, 0.0, Purchase::Truck(1), Refusal::NoMoney),
        (ServiceKind::Repair, 0.0, Purchase::Truck(0), Refusal::NotNeeded),
        (ServiceKind::Repair, 0.0, Purchase::Truck(99), Refusal::NotNeeded),
    ] {
        haul.pass(kind, speed);
        assert_refused(&mut haul, Command::Buy(purchase), refusal);
    }
}

#[test]
fn each_upgrade_has_three_dearer_levels_and_does_its_work() {
    let [mut plain, mut best] = [(); 2].map(|()| Haul::carrying("glass"));
    best.edit(|career| career.money = 100_000);
    for part in Part::ALL {
        let prices = [(); 3].map(|()| best.buy(Purchase::Upgrade(part)).price);
        assert!(0 < prices[0] && prices[0] < prices[1] && prices[1] < prices[2]);
        assert_refused(&mut best, Command::Buy(Purchase::Upgrade(part)), Refusal::NotNeeded);
    }
    let [plain, best] = [&mut plain, &mut best].map(|haul| {
        let tank = haul.career().tank(haul.world().resource());
        let (speed, braking) = (haul.speed_after(3.0), haul.own::<Truck>().braking());
        ram(haul, "depot");
        [speed, braking, tank, haul.career().health, haul.career().job.unwrap().condition]
    });
    assert!(plain.iter().zip(best).all(|(plain, best)| best > plain * 1.03), "{plain:?} {best:?}");
}

#[test]
fn every_truck_can_be_bought_for_its_price_less_the_trade_in_and_driven_off() {
    let mut haul = Haul::empty();
    haul.edit(|career| career.money = 200_000);
    let catalog = Catalog::load().unwrap();
    assert_eq!(catalog.for_sale().len(), 5);
    for (index, kind) in catalog.for_sale().into_iter().enumerate().skip(1) {
        let plain = haul.career().trade_in(&catalog);
        haul.buy(Purchase::Upgrade(Part::Tank));
        let upgraded = haul.career().trade_in(&catalog);
        haul.edit(|career| career.health = 0.5);
        let quote = haul.buy(Purchase::Truck(index));
        assert!(plain < upgraded && quote.amount < upgraded);
        assert_eq!(quote.price + quote.amount, kind.price);
        haul.drive(default(), 0.3);
        let career = haul.career();
        assert!(career.at_shop && career.health == 1.0 && career.upgrades == default());
        assert!(career.stock["west"][0].smallest_truck(&catalog) == Some(&kind.id));
        haul.drive(FULL_THROTTLE, 1.0);
        assert!(haul.own::<Truck>().kind.id == kind.id && haul.speed() > 1.0);
        haul.drive(Controls { brake: 1.0, ..default() }, 0.7);
    }
    let before = haul.career();
    haul.command(Command::Buy(Purchase::Truck(0)));
    let change = before.trade_in(&catalog) - catalog.for_sale()[0].price;
    assert_eq!(haul.career().money, before.money + change, "a smaller truck leaves change");
}

#[test]
fn a_loaded_truck_is_not_traded_in() {
    let mut haul = Haul::carrying("hay");
    haul.edit(|career| career.money = 200_000);
    haul.pass(ServiceKind::Repair, 0.0);
    assert_refused(&mut haul, Command::Buy(Purchase::Truck(1)), Refusal::Loaded);
}

#[test]
fn a_penniless_wreck_is_rescued_on_credit_and_pays_more_than_a_station_and_shop_would_ask() {
    let mut haul = Haul::carrying("hay");
    haul.edit(|career| (career.fuel, career.health, career.money) = (0.0, 0.0, 0));
    let catalog = Catalog::load().unwrap();
    let bill = |career: &Career| -> u32 {
        let needs = [Purchase::Fuel, Purchase::Repair];
        needs.iter().filter_map(|&need| career.list_price(need, &catalog)).sum()
    };
    let before = haul.career();
    haul.command(Command::Rescue);
    let after = haul.career();
    assert!(after.power_share() == 1.0 && !after.is_low_on_fuel(&catalog));
    assert_eq!(after.debt, before.rescue_price(&catalog));
    assert!(after.debt > 2 * (bill(&before) - bill(&after)));
    haul.drive(FULL_THROTTLE, 1.5);
    assert!(haul.speed() > 2.0);

    let receipt = haul.deliver();
    assert_eq!(receipt.repaid, receipt.pay / 2);
    let career = haul.career();
    assert_eq!(
        (career.money, career.debt),
        (receipt.pay - receipt.repaid, after.debt - receipt.repaid)
    );
}
