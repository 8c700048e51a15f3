//! The loads that a depot offers.

use super::{
    Counter,
    row::{self, Picture, Row},
};
use crate::{
    client::ui::{Hud, Rect, theme},
    games::truck::{
        sim::{Command, Fragility, Level, Load},
        ui::{distance_text, tonnes_text},
    },
    t,
};

pub(super) fn paint(hud: &mut Hud, room: Rect, counter: &mut Counter, level: &Level) {
    let offers = counter.career.offers().iter().enumerate();
    let rows: Vec<Row> =
        offers.map(|(index, load)| describe(index, load, counter, level)).collect();
    counter.order = row::paint_list(hud, "truck.offers.list", room, &rows).map(Command::Take);
}

fn describe(index: usize, load: &Load, counter: &Counter, level: &Level) -> Row {
    let (word, color) = match counter.catalog.fragility(&load.cargo) {
        Fragility::Sturdy => ("truck-sturdy", theme::GREEN),
        Fragility::Delicate => ("truck-delicate", theme::AMBER),
        Fragility::Fragile => ("truck-fragile", theme::CORAL),
    };
    let fits = counter.career.can_carry(load, counter.catalog);
    let way = match load.smallest_truck(counter.catalog) {
        _ if fits => {
            let town = level.town_name(&load.destination);
            match &load.via {
                Some(via) => t!("truck-way-via", town = town, via = level.town_name(via)),
                None => t!("truck-way", town = town, distance = distance_text(load.metres as f32)),
            }
        }
        Some(kind) => t!("truck-needs", truck = t!(&format!("truck-kind-{kind}"))),
        None => t!("truck-fits-none"),
    };
    let tonnes = tonnes_text(load.kilograms as f32);
    Row {
        control: format!("truck.offer.{}", index + 1),
        picture: Picture::Model(format!("cargo-{}", load.cargo)),
        title: t!(&format!("truck-cargo-{}", load.cargo)),
        badge: Some((t!(word), color)),
        coins: Some(load.reward),
        notes: [way, t!("truck-bulk", tonnes = tonnes, volume = load.cubic_metres)],
        is_open: fits,
    }
}
