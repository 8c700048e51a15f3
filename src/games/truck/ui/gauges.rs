//! The figures along the top: place, cargo, speed, money, fuel and the truck's state.

use bevy::prelude::*;

use super::top_bar::{BUTTONS_WIDTH, GAP, HEIGHT};
use crate::{
    client::{
        display::Layout,
        ui::{Align2, Color32, Cut, Hud, Rect, Style, icons, theme, vec2},
    },
    games::truck::sim::{Career, Catalog, Player, Truck, money_text},
    t,
};

const WIDEST: f32 = 540.0;
/// The shares of the bar that place, cargo, speed, money, fuel and truck have.
const SHARES: [f32; 6] = [0.165, 0.155, 0.18, 0.19, 0.155, 0.155];

pub(super) fn gauge_color(share: f32) -> Color32 {
    match share {
        0.5.. => theme::GREEN,
        0.25.. => theme::AMBER,
        _ => theme::CORAL,
    }
}

fn bar(layout: &Layout) -> Rect {
    let width = (layout.safe.width() - BUTTONS_WIDTH - GAP).min(WIDEST);
    layout.anchor(Align2::RIGHT_TOP, vec2(0.0, 0.0), vec2(width, HEIGHT))
}

pub(super) fn paint(
    mut hud: Hud,
    (career, catalog): (Res<Career>, Res<Catalog>),
    truck: Single<&Truck, With<Player>>,
) {
    let coins = money_text(hud.ease("truck.money", career.money as f32).round() as u32);
    let whole = bar(&hud.layout);
    hud.plate(whole);
    let mut room = whole.shrink2(vec2(3.0, 0.0));
    let width = room.width();
    let [place, cargo, speed, money, fuel, health] =
        SHARES.map(|share| room.cut_left(share * width, 0.0));
    let size = if width < 480.0 { theme::SMALLEST_TEXT } else { 16.0 };
    let cell = Cell { hud: &hud, style: Style::LABEL.size(size) };
    match &career.job {
        Some(job) => {
            let color = if job.place == 1 { theme::AMBER } else { theme::MUTED };
            let words = t!("truck-place", place = job.place, racers = job.racers);
            cell.figure(place, icons::TROPHY, color, &words);
            cell.gauge(cargo, icons::PACKAGE, job.percent(), job.percent() < 25);
        }
        None => {
            for (rect, icon) in [(place, icons::TROPHY), (cargo, icons::PACKAGE)] {
                cell.figure(rect, icon, theme::SLATE, &t!("truck-no-figure"));
            }
        }
    }
    let words = t!("truck-speed", speed = (truck.speed.abs() * 3.6).round());
    hud.text_at(speed.center(), &words, cell.style.color(theme::lighten(theme::SKY, 0.55)));
    cell.figure(money, icons::COINS, theme::AMBER, &coins);
    cell.gauge(
        fuel,
        icons::GAS_PUMP,
        (100.0 * career.fuel_share(&catalog)).ceil() as u32,
        career.is_low_on_fuel(&catalog),
    );
    cell.gauge(health, icons::TRUCK, career.health_percent(), career.is_badly_damaged());
}

struct Cell<'a, 'w> {
    hud: &'a Hud<'w>,
    style: Style,
}

impl Cell<'_, '_> {
    fn figure(&self, rect: Rect, icon: &str, color: Color32, words: &str) {
        let side = self.style.size + 2.0;
        let width = side + 2.0 + self.hud.measure(words, self.style, f32::INFINITY).x;
        let mut room = rect.centred(vec2(width, rect.height()));
        let middle = room.cut_left(side, 2.0).center();
        self.hud.text_at(middle, icon, self.style.size(side).color(color));
        self.hud.text_at(room.left_center(), words, self.style.left());
    }

    fn gauge(&self, mut rect: Rect, icon: &str, percent: u32, is_urgent: bool) {
        let share = percent as f32 / 100.0;
        let color = match is_urgent {
            true => theme::lighten(theme::CORAL, 0.6 * self.hud.pulse()),
            false => gauge_color(share),
        };
        let bar = rect.cut_bottom(9.0, -2.0);
        self.hud.bar(bar.with_max_y(bar.top() + 4.0).shrink2(vec2(5.0, 0.0)), share, color);
        self.figure(rect, icon, color, &t!("number-percent", percent = percent));
    }
}
