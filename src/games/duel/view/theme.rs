//! The colours and props that dress a map, from `assets/duel/themes.ron`.

use std::collections::BTreeMap;

use bevy::prelude::*;
use serde::Deserialize;

use crate::{
    base::{content, owned::Own},
    client::{models::Hue, paint::Mood},
    games::duel::sim::Match,
};

/// `themes.ron` explains each field.
#[derive(Resource, Clone, Debug, Default, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Theme {
    pub sky: [Hue; 3],
    #[serde(default)]
    pub aurora: Option<[Hue; 2]>,
    pub sun: Hue,
    pub sun_height: f32,
    pub cloud: Hue,
    pub light: [Hue; 2],
    pub sea: [Hue; 3],
    pub turf: Hue,
    pub rock: Hue,
    pub scorch: Hue,
    pub strata: [Hue; 5],
    pub layer: f32,
    pub fold: f32,
    pub landmarks: Vec<String>,
    pub tufts: Vec<String>,
    pub hanging: Vec<String>,
    pub buried: Vec<String>,
    pub distant: Vec<Row>,
    pub weather: Vec<Weather>,
}

#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Row {
    pub models: Vec<String>,
    pub depth: f32,
    pub spacing: f32,
    pub size: f32,
    pub haze: f32,
}

#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Weather {
    pub model: String,
    pub count: usize,
    pub fall: f32,
    pub lightness: f32,
    pub tumbles: bool,
}

pub(super) fn set_up(mut commands: Commands, game: Res<Match>) {
    let themes = content::load::<BTreeMap<String, Theme>>("duel/themes.ron")
        .inspect_err(|fault| error!("{fault}"));
    let theme = themes.ok().and_then(|mut themes| themes.remove(&game.theme)).unwrap_or_default();
    commands.own(Mood {
        toward_sun: Vec3::new(-0.4, 0.66, 0.64),
        sunlight: *theme.light[0],
        sky_light: *theme.light[1],
        ground_light: LinearRgba::rgb(0.42, 0.42, 0.52),
        zenith: *theme.sky[2],
        horizon: *theme.sky[0],
        nadir: *theme.sea[0],
        fog: 62.0..190.0,
        ..default()
    });
    commands.own(theme);
}
