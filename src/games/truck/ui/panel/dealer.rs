//! The trucks for sale. A tap on one shows the whole deal, and only a second yes buys it.

use bevy::prelude::*;

use super::{
    Counter,
    row::{self, Picture, Row},
};
use crate::{
    client::ui::{Button, Color32, Cut, Hud, Rect, Style, icons, theme, vec2},
    games::truck::{
        sim::{Command, Purchase, TruckKind, money_text},
        ui::tonnes_text,
    },
    t,
};

pub(super) const QUESTION_HEIGHT: f32 = 156.0;

pub(super) fn paint(hud: &mut Hud, room: Rect, counter: &mut Counter, asked: &mut Option<usize>) {
    let kinds = counter.catalog.for_sale();
    if let Some(index) = *asked {
        if paint_question(hud, room, counter, index, kinds[index]) {
            *asked = None;
        }
        return;
    }
    let rows: Vec<Row> =
        kinds.iter().enumerate().map(|(index, kind)| describe(counter, index, kind)).collect();
    *asked = row::paint_list(hud, "truck.dealer.list", room, &rows);
}

fn name(kind: &TruckKind) -> String {
    t!(&format!("truck-kind-{}", kind.id))
}

fn bulk(kind: &TruckKind) -> String {
    t!("truck-bulk", tonnes = tonnes_text(kind.payload), volume = kind.cubic_metres)
}

fn speed(kind: &TruckKind) -> String {
    t!("truck-speed", speed = (kind.top_speed * 3.6).round())
}

/// What is paid out when the trade-in is worth more than the truck for sale.
fn change(&Counter { career, catalog, .. }: &Counter, kind: &TruckKind) -> Option<String> {
    let coins = career.trade_in(catalog).saturating_sub(kind.price);
    (coins > 0).then(|| money_text(coins))
}

fn describe(counter: &Counter, index: usize, kind: &TruckKind) -> Row {
    let (career, catalog, purchase) = (counter.career, counter.catalog, Purchase::Truck(index));
    let badge = match kind.id == career.truck {
        true => Some(t!("truck-dealer-yours")),
        false => change(counter, kind).map(|coins| t!("truck-dealer-change", coins = coins)),
    };
    Row {
        control: format!("truck.buy.{}", kind.id),
        picture: Picture::Model(kind.id.clone()),
        title: name(kind),
        coins: career.list_price(purchase, catalog).filter(|_| badge.is_none()),
        badge: badge.map(|words| (words, theme::GREEN)),
        notes: [bulk(kind), speed(kind)],
        is_open: career.quote(purchase, catalog).is_ok(),
    }
}

/// Returns whether it was answered.
fn paint_question(
    hud: &mut Hud,
    mut room: Rect,
    counter: &mut Counter,
    index: usize,
    kind: &TruckKind,
) -> bool {
    let purchase = Purchase::Truck(index);
    let quote = counter.career.quote(purchase, counter.catalog);
    let mut answers = room.cut_bottom(theme::TARGET, 2.0);
    let side = room.height().min(88.0);
    hud.portrait(room.cut_left(side, 6.0).centred(vec2(side, side)), &kind.id, Color32::WHITE);
    hud.text(room.cut_top(22.0, 0.0), &name(kind), Style::LABEL.size(18.0).left());
    let figures = format!("{} · {}", bulk(kind), speed(kind));
    hud.text(room.cut_top(18.0, 0.0), &figures, Style::NOTE.color(theme::PAPER).left());
    let (terms, color) = match &quote {
        _ if kind.id == counter.career.truck => (t!("truck-dealer-owned"), theme::MUTED),
        Ok(quote) => (t!("truck-dealer-trade-in", coins = money_text(quote.amount)), theme::MUTED),
        Err(refusal) => (refusal.text(), theme::AMBER),
    };
    hud.text(room, &terms, Style::NOTE.color(color).left());

    let back = t!("truck-dealer-back");
    let button = Button::new("", &back).key(KeyCode::Backspace);
    let is_declined =
        hud.button("truck.deal.no", answers.cut_left(90.0, theme::GAP), button).tapped;
    let price = quote.as_ref().ok().map(|quote| quote.price);
    let Some(coins) = price.or(counter.career.list_price(purchase, counter.catalog)) else {
        return is_declined;
    };
    // A double tap on the row is no answer.
    let is_read = hud.appear("truck.deal") >= 1.0;
    let words = match change(counter, kind) {
        Some(change) => t!("truck-dealer-swap", coins = change),
        None => t!("truck-dealer-buy", coins = money_text(coins)),
    };
    let button = Button::new(icons::COINS, &words).color(theme::GREEN).key(KeyCode::Enter);
    if hud.button("truck.deal.yes", answers, button.enabled(price.is_some())).tapped && is_read {
        counter.order = Some(Command::Buy(purchase));
    }
    is_declined || counter.order.is_some()
}
