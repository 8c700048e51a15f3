//! Calling a rescue, from the pause menu or with the SOS button. The price is shown first.

use bevy::prelude::*;

use super::{panel::SidePanel, top_bar};
use crate::{
    client::{
        card::{Plight, Rescue},
        effects::ViewTime,
        ui::{Button, Hud, Toast, icons, theme, vec2},
    },
    games::truck::sim::{Career, Catalog, Command, Gear, OwnTruck, Player, Refusal, Truck},
    t,
};

const SECONDS_TO_ACCEPT: f32 = 4.0;
const SECONDS_TO_BE_STUCK: f32 = 2.5;

pub const RESCUE: Rescue = Rescue {
    plight,
    call: |world| {
        world.write_message(Command::Rescue);
    },
};

/// The seconds for which the price of a rescue stays on offer.
#[derive(Resource, Default)]
pub(super) struct RescueOffer(f32);

impl RescueOffer {
    pub fn is_open(&self) -> bool {
        self.0 > 0.0
    }
}

/// A price beyond the money in hand must not look out of reach.
fn offer_text(career: &Career, catalog: &Catalog) -> String {
    let fee = career.rescue_price(catalog);
    match fee - career.rescue_fee(catalog) {
        0 => t!("truck-rescue-for", fee = fee),
        owed => t!("truck-rescue-on-credit", fee = fee, owed = owed),
    }
}

fn plight(world: &World) -> Plight {
    let (career, truck) = (world.resource::<Career>(), world.resource::<OwnTruck>().0);
    let trouble = world.get::<Truck>(truck).and_then(|truck| career.trouble(truck));
    Plight {
        bad_news: trouble.map(|trouble| {
            t!(match trouble {
                Refusal::Sunk => "truck-news-sunk",
                Refusal::Overturned => "truck-news-overturned",
                Refusal::Dry => "truck-news-dry",
                _ => "truck-news-wrecked",
            })
        }),
        offer: offer_text(career, world.resource()),
        can_be_rescued: !career.is_held(),
    }
}

pub(super) fn paint(
    mut hud: Hud,
    (career, catalog, time): (Res<Career>, Res<Catalog>, Res<Time>),
    truck: Single<&Truck, With<Player>>,
    (side, mut offer): (Res<SidePanel>, ResMut<RescueOffer>),
    mut commands: MessageWriter<Command>,
) {
    let is_stranded = career.trouble(&truck).is_some();
    let urgency = if is_stranded { hud.pulse() } else { 0.0 };
    offer.0 -= time.delta_secs();
    let is_offered = offer.is_open() || is_stranded;
    let sos = t!("truck-rescue");
    let button = Button::new("", &sos).color(theme::SLATE.lerp_to_gamma(theme::CORAL, urgency));
    let button = if is_offered { button.selected(true) } else { button.key(KeyCode::KeyR) };
    if hud.button("truck.rescue", top_bar::slot(&hud, 3), button).tapped {
        offer.0 = if is_offered { 0.0 } else { SECONDS_TO_ACCEPT };
    }
    if !is_offered {
        return;
    }
    // Under the directions, and so clear of the prompts.
    let drop = 2.0 * theme::TARGET + 20.0 * hud.appear("truck.rescue.accept");
    let size = vec2(top_bar::BUTTONS_WIDTH, theme::TARGET);
    let rect = hud.layout.anchor(side.free_corner(&hud), vec2(0.0, drop), size);
    let label = offer_text(&career, &catalog);
    let button = Button::new(icons::CRANE, &label).color(theme::AMBER).key(KeyCode::KeyR);
    if hud.button("truck.rescue.accept", rect, button).tapped {
        commands.write(Command::Rescue);
        offer.0 = 0.0;
    }
}

/// The prompts go on only while the truck moves, so none of them helps a driver who is stuck.
pub(super) fn advise_the_stuck(
    hud: Hud,
    (time, career): (ViewTime, Res<Career>),
    truck: Single<&Truck, With<Player>>,
    mut seconds: Local<f32>,
    mut toasts: MessageWriter<Toast>,
) {
    let is_pushing = truck.controls.throttle > 0.5 && truck.gear != Gear::Reverse;
    let is_free = !career.is_held() && career.trouble(&truck).is_none();
    let is_stuck = is_pushing && is_free && truck.speed.abs() < 0.5;
    *seconds = if is_stuck { *seconds + time.delta() } else { 0.0 };
    if *seconds > SECONDS_TO_BE_STUCK {
        *seconds = 0.0;
        let device = if hud.is_touch() { "touch" } else { "desktop" };
        toasts.write(Toast::warning(t!("truck-stuck", device = device)));
    }
}
