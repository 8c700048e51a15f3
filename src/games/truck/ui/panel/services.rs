//! Fuel at a station, and repairs and upgrades at a shop. Each row shows what a tap will cost.

use super::{
    Counter,
    row::{self, Picture, Row},
};
use crate::{
    client::ui::{Cut, Hud, Rect, Style, icons, theme, vec2},
    games::truck::{
        sim::{Command, Part, Purchase, Quote, Refusal, Upgrades},
        ui::gauges::gauge_color,
    },
    t,
};

pub(super) const STATION_HEIGHT: f32 = row::HEIGHT + 34.0;
pub(super) const SHOP_ROWS: usize = 1 + Part::ALL.len();

pub(super) fn paint_station(hud: &mut Hud, mut room: Rect, counter: &mut Counter) {
    let (career, catalog) = (counter.career, counter.catalog);
    let mut gauge = room.cut_top(30.0, 4.0).shrink2(vec2(8.0, 0.0));
    let litres =
        t!("truck-tank", litres = career.fuel.round(), tank = career.tank(catalog).round());
    hud.text(gauge.cut_right(110.0, 0.0), &litres, Style::LABEL.right());
    let share = career.fuel_share(catalog);
    hud.bar(gauge.shrink2(vec2(0.0, 9.0)), share, gauge_color(share));
    let row = describe(counter, Purchase::Fuel, "fuel", icons::GAS_PUMP, |quote| {
        let key = if quote.is_partial { "truck-buy-fuel-some" } else { "truck-buy-fuel-all" };
        t!(key, litres = quote.amount)
    });
    if row.paint(hud, room, 0) {
        counter.order = Some(Command::Buy(Purchase::Fuel));
    }
}

pub(super) fn paint_shop(hud: &mut Hud, room: Rect, counter: &mut Counter) {
    let repair = describe(counter, Purchase::Repair, "repair", icons::WRENCH, |quote| {
        let key = if quote.is_partial { "truck-buy-repair-some" } else { "truck-buy-repair-all" };
        t!(key, percent = quote.amount)
    });
    let rows: Vec<Row> =
        [repair].into_iter().chain(Part::ALL.map(|part| upgrade(counter, part))).collect();
    counter.order = row::paint_list(hud, "truck.shop.list", room, &rows).map(|index| {
        let part = index.checked_sub(1).map(|index| Part::ALL[index]);
        Command::Buy(part.map_or(Purchase::Repair, Purchase::Upgrade))
    });
}

fn upgrade(counter: &Counter, part: Part) -> Row {
    let icon = match part {
        Part::Engine => icons::ENGINE,
        Part::Brakes => icons::TIRE,
        Part::Tank => icons::GAS_CAN,
        Part::Bumper => icons::SHIELD,
    };
    let gain = |_: &Quote| t!(&format!("truck-buy-{}-gain", part.id()));
    let level = counter.career.upgrades.level(part);
    let level = t!("truck-upgrade-level", level = level, most = Upgrades::MOST);
    Row {
        badge: Some((level, theme::SKY)),
        ..describe(counter, Purchase::Upgrade(part), part.id(), icon, gain)
    }
}

fn describe(
    &Counter { career, catalog, .. }: &Counter,
    purchase: Purchase,
    id: &str,
    icon: &'static str,
    gain: impl Fn(&Quote) -> String,
) -> Row {
    let quote = career.quote(purchase, catalog);
    let note = match &quote {
        Ok(quote) => gain(quote),
        Err(Refusal::NotNeeded) => t!(match purchase {
            Purchase::Fuel => "truck-buy-fuel-done",
            Purchase::Repair => "truck-buy-repair-done",
            _ => "truck-buy-upgrade-done",
        }),
        Err(refusal) => refusal.text(),
    };
    Row {
        control: format!("truck.buy.{id}"),
        picture: Picture::Icon(icon),
        title: t!(&format!("truck-buy-{id}")),
        badge: None,
        is_open: quote.is_ok(),
        coins: quote.ok().map(|quote| quote.price).or(career.list_price(purchase, catalog)),
        notes: [note, String::new()],
    }
}
