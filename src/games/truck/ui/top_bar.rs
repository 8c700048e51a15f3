//! The buttons beside the pause button, the figures along the top, and the line under them.

use bevy::prelude::*;

use super::{
    map::{self, MapMode},
    panel::{self, SidePanel},
};
use crate::{
    base::clock::Clock,
    client::{
        display::Layout,
        ui::{Align2, Button, Color32, Cut, Hud, Rect, Style, ToastLine, icons, theme, vec2},
    },
    games::truck::{
        sim::{Career, Catalog, Player, Truck, money_text},
        view::Viewpoint,
    },
    t,
};

pub(super) const HEIGHT: f32 = 34.0;
const GAP: f32 = 4.0;
/// The four buttons together.
pub(super) const BUTTONS_WIDTH: f32 = 4.0 * theme::TARGET + 3.0 * GAP;
const WIDEST: f32 = 540.0;
/// The shares of the bar that place, cargo, speed, money, fuel and truck have.
const SHARES: [f32; 6] = [0.165, 0.155, 0.18, 0.19, 0.155, 0.155];

/// The place of a button; the pause button has the first.
pub(super) fn slot(hud: &Hud, index: u8) -> Rect {
    hud.layout.pause_button().translate(vec2(f32::from(index) * (theme::TARGET + GAP), 0.0))
}

pub(super) fn gauge_color(share: f32) -> Color32 {
    match share {
        0.5.. => theme::GREEN,
        0.25.. => theme::AMBER,
        _ => theme::CORAL,
    }
}

pub(super) fn paint_buttons(
    mut hud: Hud,
    (mut viewpoint, mut map): (ResMut<Viewpoint>, ResMut<MapMode>),
) {
    let [camera, chart] = [1, 2].map(|index| slot(&hud, index));
    let button = Button::icon(icons::VIDEO_CAMERA).key(KeyCode::KeyC);
    if hud.button("truck.camera", camera, button).tapped {
        viewpoint.is_in_cab = !viewpoint.is_in_cab;
    }
    if hud.button("truck.map", chart, Button::icon(icons::MAP_TRIFOLD).key(KeyCode::KeyM)).tapped {
        *map = map.next();
    }
}

fn bar(layout: &Layout) -> Rect {
    let width = (layout.safe.width() - BUTTONS_WIDTH - GAP).min(WIDEST);
    layout.anchor(Align2::RIGHT_TOP, vec2(0.0, 0.0), vec2(width, HEIGHT))
}

/// Messages show under the bar, or across from a side panel, or below a menu or the whole map.
pub(super) fn place_messages(
    hud: Hud,
    (side, map, clock): (Res<SidePanel>, Res<MapMode>, Res<Clock>),
    mut line: ResMut<ToastLine>,
) {
    let safe = hud.layout.safe;
    let (corner, inward, width) = match side.page {
        _ if clock.held => (Align2::LEFT_BOTTOM, vec2(0.0, -10.0), safe.width()),
        _ if *map == MapMode::Whole => {
            (Align2::CENTER_BOTTOM, vec2(0.0, 10.0), safe.width() - 320.0)
        }
        Some(_) => {
            (side.free_corner(&hud), vec2(0.0, 170.0), safe.width() - panel::width(&hud) - GAP)
        }
        None => {
            let taken = BUTTONS_WIDTH + map::near_side(&hud.layout) + 2.0 * GAP;
            (Align2::LEFT_TOP, vec2(BUTTONS_WIDTH + GAP, HEIGHT + 3.0), safe.width() - taken)
        }
    };
    line.0 = hud.layout.anchor(corner, inward, vec2(width, HEIGHT));
}

pub(super) fn paint_figures(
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
