//! The buttons beside the pause button, and the figures along the top.

use bevy::prelude::*;

use super::map::MapMode;
use crate::{
    client::ui::{Button, Cut, Hud, Rect, icons, theme, vec2},
    games::truck::{
        sim::{Career, Catalog, Command, Player, Truck, money_text},
        view::Viewpoint,
    },
    t,
};

pub(super) const HEIGHT: f32 = 36.0;
const GAP: f32 = 4.0;
const SECONDS_TO_ACCEPT: f32 = 4.0;

/// The seconds for which the price of a rescue stays on offer.
#[derive(Resource, Default)]
pub(super) struct RescueOffer(f32);

fn slot(hud: &Hud, index: u8) -> Rect {
    hud.layout.pause_button().translate(vec2(f32::from(index) * (theme::TARGET + GAP), 0.0))
}

pub(super) fn paint_buttons(
    mut hud: Hud,
    (career, catalog, time): (Res<Career>, Res<Catalog>, Res<Time>),
    truck: Single<&Truck, With<Player>>,
    (mut viewpoint, mut map, mut offer): (ResMut<Viewpoint>, ResMut<MapMode>, ResMut<RescueOffer>),
    mut commands: MessageWriter<Command>,
) {
    let [camera, chart, rescue] = [1, 2, 3].map(|index| slot(&hud, index));
    if hud
        .button("truck.camera", camera, Button::icon(icons::VIDEO_CAMERA).key(KeyCode::KeyC))
        .tapped
    {
        viewpoint.is_in_cab = !viewpoint.is_in_cab;
    }
    if hud.button("truck.map", chart, Button::icon(icons::MAP_TRIFOLD).key(KeyCode::KeyM)).tapped {
        *map = map.next();
    }
    let urgency = if truck.is_stranded() { hud.pulse() } else { 0.0 };
    let sos = t!("truck-rescue");
    let button = Button::new("", &sos).color(theme::SLATE.lerp_to_gamma(theme::CORAL, urgency));
    offer.0 -= time.delta_secs();
    let is_offered = offer.0 > 0.0 || truck.is_stranded();
    if hud
        .button(
            "truck.rescue",
            rescue,
            if is_offered { button.selected(true) } else { button.key(KeyCode::KeyR) },
        )
        .tapped
    {
        offer.0 = if is_offered { 0.0 } else { SECONDS_TO_ACCEPT };
    }
    if is_offered {
        // Under the directions, and so clear of the prompts.
        let drop = 2.0 * theme::TARGET + 22.0 * hud.appear("truck.rescue.accept");
        let rect = Rect::from_min_size(
            hud.layout.safe.min + vec2(0.0, drop),
            vec2(4.0 * theme::TARGET + 3.0 * GAP, theme::TARGET),
        );
        let label = t!("truck-rescue-for", fee = career.rescue_fee(&catalog));
        if hud
            .button(
                "truck.rescue.accept",
                rect,
                Button::new(icons::CRANE, &label).color(theme::AMBER).key(KeyCode::KeyR),
            )
            .tapped
        {
            commands.write(Command::Rescue);
            offer.0 = 0.0;
        }
    }
}

pub(super) fn paint_figures(
    mut hud: Hud,
    career: Res<Career>,
    truck: Single<&Truck, With<Player>>,
) {
    let money = money_text(hud.ease("truck.money", career.money as f32).round() as u32);
    let mut bar = hud.layout.safe.with_max_y(hud.layout.safe.top() + HEIGHT);
    if career.depot.is_some() {
        bar.max.x -= super::offers::WIDTH + GAP;
    }
    hud.chip(bar.cut_right(90.0, GAP), icons::COINS, theme::AMBER, &money);
    if career.depot.is_none() {
        hud.chip(
            bar.cut_right(108.0, GAP),
            icons::SPEEDOMETER,
            theme::SKY,
            &t!("truck-speed", speed = (truck.speed.abs() * 3.6).round()),
        );
    }
    if let Some(job) = &career.job {
        let color = match job.percent() {
            90.. => theme::GREEN,
            50.. => theme::AMBER,
            _ => theme::CORAL,
        };
        hud.chip(
            bar.cut_right(86.0, GAP),
            icons::PACKAGE,
            color,
            &t!("truck-percent", percent = job.percent()),
        );
        let color = if job.place == 1 { theme::AMBER } else { theme::MUTED };
        hud.chip(
            bar.cut_right(90.0, GAP),
            icons::TROPHY,
            color,
            &t!("truck-place", place = job.place, racers = job.racers),
        );
    }
}
