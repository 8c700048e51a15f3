//! Fuel stations and repair shops: standing at one, and buying there.

use bevy::prelude::*;

use super::{
    Career, Catalog, Network, Outcome, Player, Purchase, Quote, Refusal, ServiceKind, Truck,
    dispatch, placing,
};
use crate::base::{pose::Pose, rules::Checkpoint};

/// Metres a second. A truck that is faster is only passing.
const MOST_SPEED: f32 = 4.0;

pub(super) fn find(
    network: Res<Network>,
    mut career: ResMut<Career>,
    player: Single<(&Truck, &Pose), With<Player>>,
    mut outcomes: MessageWriter<Outcome>,
) {
    let (truck, pose) = *player;
    let is_standing = truck.speed.abs() < MOST_SPEED && !truck.is_stranded() && !career.is_held();
    let service = network.service_at(pose.position.xz()).filter(|_| is_standing);
    let kind = service.map(|service| service.kind);
    let here = (kind == Some(ServiceKind::Fuel), kind == Some(ServiceKind::Repair));
    if kind.is_some() && here != (career.at_station, career.at_shop) {
        outcomes.write(Outcome::ServiceOpened);
    }
    (career.at_station, career.at_shop) = here;
}

pub(super) fn buy(world: &mut World, purchase: Purchase) -> Result<(), Refusal> {
    let price = world.resource_scope(|world, mut career: Mut<Career>| {
        let catalog = world.resource::<Catalog>();
        match purchase {
            Purchase::Fuel if !career.at_station => return Err(Refusal::NoStation),
            Purchase::Fuel => {}
            _ if !career.at_shop => return Err(Refusal::NoShop),
            _ => {}
        }
        let quote = career.quote(purchase, catalog)?;
        career.receive(purchase, quote, catalog);
        Ok(quote.price)
    })?;
    if matches!(purchase, Purchase::Truck(_)) {
        placing::change_truck(world);
        dispatch::restock(world);
    }
    world.write_message(Outcome::Bought { purchase, price });
    world.write_message(Checkpoint);
    Ok(())
}

impl Career {
    fn receive(&mut self, purchase: Purchase, quote: Quote, catalog: &Catalog) {
        self.money -= quote.price;
        match purchase {
            Purchase::Fuel if quote.is_partial => self.fuel += quote.amount as f32,
            Purchase::Fuel => self.fuel = self.tank(catalog),
            Purchase::Repair => self.health = (self.health_percent() + quote.amount) as f32 / 100.0,
            Purchase::Upgrade(part) => self.upgrades.raise(part),
            Purchase::Truck(index) => {
                let kind = catalog.for_sale()[index];
                // A trade-in that is worth more than the new truck is paid out.
                self.money = self.money.saturating_add(quote.amount.saturating_sub(kind.price));
                self.truck.clone_from(&kind.id);
                (self.fuel, self.health, self.upgrades) = (kind.tank, 1.0, default());
            }
        }
    }
}
