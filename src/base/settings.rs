//! The player's settings.

use std::ops::RangeInclusive;

use bevy::prelude::*;
use serde::{Deserialize, Serialize};

use super::saves::Format;

#[derive(Resource, Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Settings {
    /// Percent.
    pub music_volume: u32,
    /// Percent.
    pub effects_volume: u32,
    pub quality: Quality,
    pub frames_per_second: u32,
    /// Percent.
    pub interface_scale: u32,
    /// In dp, kept clear at the left and right; half as much at the top and bottom.
    pub safe_margin: u32,
    pub left_handed: bool,
    pub vibration: bool,
    pub show_overlay: bool,
    /// Percent: how far a drag turns a first-person view.
    pub touch_sensitivity: u32,
    /// Percent: how far the mouse turns it.
    pub mouse_sensitivity: u32,
    /// In blocks.
    pub view_distance: u32,
    /// The stick hops up single steps.
    pub auto_jump: bool,
    pub steering: Steering,
}

impl Settings {
    pub const FORMAT: Format = Format { kind: "settings", version: 1 };
    pub const INTERFACE_SCALES: RangeInclusive<u32> = 80..=130;
    pub const SAFE_MARGINS: RangeInclusive<u32> = 0..=40;
    pub const SENSITIVITIES: RangeInclusive<u32> = 25..=250;
    pub const VIEW_DISTANCES: RangeInclusive<u32> = 64..=128;
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            music_volume: 50,
            effects_volume: 80,
            quality: Quality::Medium,
            frames_per_second: 60,
            interface_scale: 100,
            safe_margin: 0,
            left_handed: false,
            vibration: true,
            show_overlay: false,
            touch_sensitivity: 100,
            mouse_sensitivity: 100,
            view_distance: 128,
            auto_jump: true,
            steering: Steering::Wheel,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub enum Quality {
    Low,
    /// The default on phones and desktops alike.
    Medium,
    High,
}

/// How a vehicle is steered on a touch screen.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Steering {
    Buttons,
    Wheel,
    Tilt,
}
