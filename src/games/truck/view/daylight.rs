//! The light and the sky's colours by the hour, from `assets/truck/daylight.ron`.

use bevy::prelude::*;
use serde::Deserialize;

use super::SIGHT;
use crate::{
    base::{content, owned::Own},
    client::{models::Palette, paint::Mood},
    games::truck::sim::Career,
};

/// Each step repaints the sky, so they are no finer than the eye can tell.
const STEPS_PER_HOUR: f32 = 120.0;

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Hour {
    hour: f32,
    toward_sun: Vec3,
    sun: Vec3,
    sky: Vec3,
    ground: Vec3,
    zenith: String,
    horizon: String,
    peaks: String,
    clouds: String,
    dark: f32,
}

#[derive(Resource, Default)]
pub(super) struct Daylight {
    hours: Vec<Hour>,
    pub hour: f32,
    /// From 0 by day to 1 at night.
    pub dark: f32,
    pub peaks: LinearRgba,
    pub clouds: LinearRgba,
}

pub(super) fn open(mut commands: Commands, career: Res<Career>, palette: Res<Palette>) {
    let hours = content::load("truck/daylight.ron").inspect_err(|fault| error!("{fault}"));
    let mut daylight = Daylight { hours: hours.unwrap_or_default(), ..default() };
    let mut mood = Mood { fog: 140.0..SIGHT, ..default() };
    daylight.set(career.hour(), &palette, &mut mood);
    commands.own(daylight);
    commands.own(mood);
}

pub(super) fn pass(
    (career, palette): (Res<Career>, Res<Palette>),
    (mut daylight, mut mood): (ResMut<Daylight>, ResMut<Mood>),
) {
    let hour = (career.hour() * STEPS_PER_HOUR).floor() / STEPS_PER_HOUR;
    if hour != daylight.hour {
        daylight.set(hour, &palette, &mut mood);
    }
}

impl Daylight {
    fn set(&mut self, hour: f32, palette: &Palette, mood: &mut Mood) {
        let Some(last) = self.hours.len().checked_sub(1) else { return };
        let next = self.hours.partition_point(|key| key.hour <= hour);
        let (from, to) = (&self.hours[next.saturating_sub(1)], &self.hours[next.min(last)]);
        let share = ((hour - from.hour) / (to.hour - from.hour).max(0.01)).clamp(0.0, 1.0);
        let light = |of: fn(&Hour) -> Vec3| LinearRgba::from_vec3(of(from).lerp(of(to), share));
        let color = |of: fn(&Hour) -> &String| {
            let [from, to] = [from, to].map(|key| palette.color(of(key)).to_vec3());
            LinearRgba::from_vec3(from + (to - from) * share)
        };
        mood.toward_sun = from.toward_sun.lerp(to.toward_sun, share);
        mood.sunlight = light(|key| key.sun);
        mood.sky_light = light(|key| key.sky);
        mood.ground_light = light(|key| key.ground);
        mood.zenith = color(|key| &key.zenith);
        mood.horizon = color(|key| &key.horizon);
        mood.nadir = mood.horizon;
        (self.peaks, self.clouds) = (color(|key| &key.peaks), color(|key| &key.clouds));
        (self.hour, self.dark) = (hour, from.dark.lerp(to.dark, share));
    }

    /// For what takes no light of itself, as dust does.
    pub fn dimmed(&self, color: LinearRgba) -> LinearRgba {
        let light = Vec3::ONE.lerp(Vec3::new(0.2, 0.24, 0.4), self.dark);
        LinearRgba::from_vec3(color.to_vec3() * light)
    }
}
