//! What fuel, repairs, upgrades, trucks and a rescue cost. A quote is exactly what is charged.

use super::{Career, Catalog, Part, Refusal, Upgrades};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Purchase {
    Fuel,
    Repair,
    Upgrade(Part),
    /// By its index in [`Catalog::for_sale`].
    Truck(usize),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Quote {
    pub price: u32,
    /// Litres, percent of repair, the upgrade's new level, or the old truck's trade-in.
    pub amount: u32,
    /// The money reaches for only a part of the fuel or repair.
    pub is_partial: bool,
}

impl Career {
    /// What a purchase gives for the money in hand, wherever the truck stands.
    pub fn quote(&self, purchase: Purchase, catalog: &Catalog) -> Result<Quote, Refusal> {
        let whole = self.whole_quote(purchase, catalog).ok_or(Refusal::NotNeeded)?;
        match purchase {
            Purchase::Truck(_) if self.job.is_some() => Err(Refusal::Loaded),
            _ if whole.price <= self.money => Ok(whole),
            Purchase::Fuel | Purchase::Repair => {
                let each = whole.price / whole.amount;
                let amount = self.money / each;
                let part = Quote { price: amount * each, amount, is_partial: true };
                (amount > 0).then_some(part).ok_or(Refusal::NoMoney)
            }
            _ => Err(Refusal::NoMoney),
        }
    }

    /// The price of all of it, whatever the money; `None` when there is nothing to buy.
    pub fn list_price(&self, purchase: Purchase, catalog: &Catalog) -> Option<u32> {
        self.whole_quote(purchase, catalog).map(|quote| quote.price)
    }

    /// What a shop gives for the truck and its upgrades, less the cost of mending it.
    pub fn trade_in(&self, catalog: &Catalog) -> u32 {
        let upgrades = Part::ALL.into_iter().flat_map(|part| 1..=self.upgrades.level(part));
        let paid = self.kind(catalog).price
            + upgrades.map(|level| self.upgrade_price(level, catalog)).sum::<u32>();
        ((paid as f32 * catalog.terms.trade_in).round() as u32)
            .saturating_sub(self.list_price(Purchase::Repair, catalog).unwrap_or(0))
    }

    /// The call-out, and the fuel and repair that it brings at more than their usual price.
    pub fn rescue_price(&self, catalog: &Catalog) -> u32 {
        let terms = &catalog.terms;
        let (fuel, health) = self.after_rescue(catalog);
        let goods = (fuel - self.fuel) * terms.fuel_price as f32
            + (health - self.health) * 100.0 * self.repair_rate(catalog) as f32;
        terms.rescue_fee + (goods * terms.rescue_markup).round() as u32
    }

    /// What a rescue takes at once. The rest is owed, so that nobody is ever stranded.
    pub fn rescue_fee(&self, catalog: &Catalog) -> u32 {
        self.rescue_price(catalog).min(self.money)
    }

    /// Pays for a rescue and takes its fuel and repair. Returns the fee.
    pub(super) fn accept_rescue(&mut self, catalog: &Catalog) -> u32 {
        let (price, fee) = (self.rescue_price(catalog), self.rescue_fee(catalog));
        (self.fuel, self.health) = self.after_rescue(catalog);
        self.money -= fee;
        self.debt = self.debt.saturating_add(price - fee);
        self.rescues = self.rescues.saturating_add(1);
        fee
    }

    fn after_rescue(&self, catalog: &Catalog) -> (f32, f32) {
        let terms = &catalog.terms;
        let fuel = self.kind(catalog).tank * terms.rescue_fuel;
        (self.fuel.max(fuel), self.health.max(terms.rescue_health))
    }

    fn whole_quote(&self, purchase: Purchase, catalog: &Catalog) -> Option<Quote> {
        let by_measure = |amount: u32, each: u32| (amount > 0).then_some((amount * each, amount));
        let (price, amount) = match purchase {
            Purchase::Fuel => {
                let litres = (self.tank(catalog) - self.fuel).round() as u32;
                by_measure(litres, catalog.terms.fuel_price)?
            }
            Purchase::Repair => by_measure(100 - self.health_percent(), self.repair_rate(catalog))?,
            Purchase::Upgrade(part) => {
                let level = self.upgrades.level(part) + 1;
                (level <= Upgrades::MOST)
                    .then(|| (self.upgrade_price(level, catalog), level.into()))?
            }
            Purchase::Truck(index) => {
                let kind = *catalog.for_sale().get(index).filter(|kind| kind.id != self.truck)?;
                let trade_in = self.trade_in(catalog);
                (kind.price.saturating_sub(trade_in), trade_in)
            }
        };
        Some(Quote { price, amount, is_partial: false })
    }

    /// For each percent.
    fn repair_rate(&self, catalog: &Catalog) -> u32 {
        catalog.terms.repair_price.of(self.kind(catalog)).ceil() as u32
    }

    fn upgrade_price(&self, level: u8, catalog: &Catalog) -> u32 {
        let first = catalog.terms.upgrade_price.of(self.kind(catalog));
        (first / 10.0).round() as u32 * 10 * u32::from(level)
    }
}
