//! What the player is told: banners, short messages and rivals' names.

use bevy::prelude::*;

use super::map::MapMode;
use crate::{
    client::{
        camera::Eye,
        effects::ViewTime,
        ui::{Hud, Style, Toast, theme, vec2},
    },
    games::truck::sim::{
        Career, Level, Outcome, Player, Purchase, Rival, Route, Truck, money_text,
    },
    t,
};

const CURTAIN_SECONDS: f32 = 0.6;
const BANNER_SECONDS: f32 = 1.1;
/// A rival's name fades between these distances from the camera.
const NAME_METRES: (f32, f32) = (60.0, 68.0);

#[derive(Resource, Default)]
pub(super) struct News {
    /// Hides the cut when the truck is moved. Falls from 1 to 0.
    curtain: f32,
    banner: Banner,
    /// The town that the route had yet to pass through in the last frame.
    via: Option<usize>,
}

#[derive(Default)]
struct Banner {
    words: String,
    size: f32,
    /// Falls from 1 to 0.
    left: f32,
}

pub(super) fn hear(
    (time, career): (ViewTime, Res<Career>),
    mut outcomes: MessageReader<Outcome>,
    mut news: ResMut<News>,
    mut toasts: MessageWriter<Toast>,
) {
    news.curtain -= time.delta() / CURTAIN_SECONDS;
    news.banner.left -= time.delta() / BANNER_SECONDS;
    for outcome in outcomes.read() {
        toasts.write_batch(message(outcome, &career));
        match *outcome {
            Outcome::Arrived => {
                news.banner = Banner { words: t!("truck-arrived"), size: 60.0, left: 1.0 };
            }
            Outcome::Overtook { place } => {
                let words = t!("truck-overtook", place = place);
                news.banner = Banner { words, size: 28.0, left: 1.0 };
            }
            Outcome::Loaded
            | Outcome::Rescued { .. }
            | Outcome::Bought { purchase: Purchase::Truck(_), .. } => news.curtain = 1.0,
            _ => {}
        }
    }
}

/// Names a town that the load must pass through, and says when that is done.
pub(super) fn follow_stops(
    (career, level): (Res<Career>, Res<Level>),
    route: Single<&Route, With<Player>>,
    mut news: ResMut<News>,
    mut toasts: MessageWriter<Toast>,
) {
    let before = std::mem::replace(&mut news.via, route.via);
    let name = |town: usize| level.towns[town].name.as_str();
    let words = match (before, route.via) {
        _ if career.job.is_none() => return,
        (None, Some(via)) => t!("truck-news-via", via = name(via), town = name(route.town)),
        (Some(_), None) => t!("truck-news-onward", town = name(route.town)),
        _ => return,
    };
    toasts.write(Toast::news(words));
}

/// For the line under the top bar.
fn message(outcome: &Outcome, career: &Career) -> Option<Toast> {
    Some(match *outcome {
        Outcome::Bought { price: 0, .. } => Toast::news(t!("truck-traded-in")),
        Outcome::Bought { price, .. } => {
            Toast::news(t!("truck-charged", coins = money_text(price)))
        }
        Outcome::Rescued { fee } if career.debt > 0 => {
            Toast::news(t!("truck-rescued-on-credit", fee = fee, debt = career.debt))
        }
        Outcome::Rescued { fee } => Toast::news(t!("truck-rescued", fee = fee)),
        Outcome::LowFuel => Toast::warning(t!("truck-news-low-fuel")),
        Outcome::BadlyDamaged => Toast::warning(t!("truck-news-damaged")),
        Outcome::Stalled(why) => Toast::warning(why.text()),
        Outcome::Refused(why) => Toast::refusal(why.text()),
        _ => return None,
    })
}

pub(super) fn paint(
    hud: Hud,
    (news, eye, map): (Res<News>, Res<Eye>, Res<MapMode>),
    player: Single<&Transform, With<Player>>,
    rivals: Query<(&Rival, &Transform), With<Truck>>,
) {
    let distance = |place: &Transform| place.translation.distance(eye.transform.translation);
    // Only the next one to catch is named, or the names of a pack would run into each other.
    let ahead = rivals.iter().filter(|(rival, place)| {
        rival.is_racing
            && (place.translation - player.translation).dot(player.rotation * Vec3::Z) > 4.0
    });
    if let Some((rival, place)) = ahead.min_by(|a, b| distance(a.1).total_cmp(&distance(b.1)))
        && let Some(at) = eye.project(place.translation + Vec3::Y * 4.7)
        && at.y > hud.layout.pause_button().bottom()
        // Further out it would peep from under the map or the directions.
        && (at.x - hud.layout.screen.center().x).abs() < 0.22 * hud.layout.safe.width()
        && *map != MapMode::Whole
        && news.banner.left <= 0.0
    {
        let presence =
            ((NAME_METRES.1 - distance(place)) / (NAME_METRES.1 - NAME_METRES.0)).clamp(0.0, 1.0);
        let style = Style::LABEL
            .size(theme::SMALLEST_TEXT)
            .color(theme::PAPER.gamma_multiply(presence))
            .outlined();
        hud.text_at(at, &t!(&format!("truck-firm-{}", rival.firm)), style);
    }
    if news.curtain > 0.0 {
        hud.painter().rect_filled(hud.layout.screen, 0.0, theme::INK.gamma_multiply(news.curtain));
    }
    let Banner { words, size, left } = &news.banner;
    if *left > 0.0 {
        let rise = 16.0 * EaseFunction::BackOut.sample_clamped(5.0 * (1.0 - left));
        let style = Style::HEADING
            .size(*size)
            .color(theme::AMBER.gamma_multiply((4.0 * left).min(1.0)))
            .outlined();
        hud.text_at(hud.layout.screen.center() - vec2(0.0, rise - 8.0), words, style);
    }
}
