//! The size of a dp, and where controls may go.

use std::time::Duration;

use bevy::{prelude::*, time::common_conditions::on_real_timer, window::PrimaryWindow};
use bevy_egui::egui::{self, Align2, Pos2, Rect, pos2, vec2};

use crate::{base::settings::Settings, client::ui::theme::TARGET, platform};

/// The screen that an interface scale of 100% never goes below, in dp.
const SMALL_PHONE: egui::Vec2 = vec2(640.0, 360.0);
/// Whatever the settings, the safe area is at least this large, in dp.
const LEAST_SAFE_AREA: egui::Vec2 = vec2(600.0, 320.0);
/// A desktop window is taken for a phone of this density until it is taller than a tablet.
const DESKTOP_DENSITY: f32 = 1.6;
const TABLET_HEIGHT: f32 = 540.0;
const LEAST_PIXELS_PER_DP: f32 = 0.1;
/// Kept clear along every edge, in dp.
const EDGE: f32 = 8.0;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Insets>().init_resource::<Layout>().add_systems(PreUpdate, measure);
    if platform::IS_PHONE {
        let poll = |mut insets: ResMut<Insets>| insets.0 = platform::insets();
        app.add_systems(First, poll.run_if(on_real_timer(Duration::from_millis(500))));
    }
}

/// What cutouts and system bars cover: left, top, right and bottom, in pixels.
#[derive(Resource, Default, Debug)]
pub struct Insets(pub [f32; 4]);

/// `Main` is the right thumb, and the left one for a left-handed player.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Hand {
    Main,
    Off,
}

/// All rectangles are in dp.
#[derive(Resource, Clone, Debug)]
pub struct Layout {
    pub pixels_per_dp: f32,
    pub screen: Rect,
    /// Every control lies inside this. It is at least 600 by 320.
    pub safe: Rect,
    pub left_handed: bool,
    /// In percent. Beyond this interface scale the least safe area would not fit.
    pub largest_scale: f32,
}

impl Default for Layout {
    fn default() -> Self {
        Self::new(SMALL_PHONE, 1.0, &Insets::default(), &Settings::default())
    }
}

impl Layout {
    pub fn new(pixels: egui::Vec2, density: f32, insets: &Insets, settings: &Settings) -> Self {
        let [left, top, right, bottom] = insets.0;
        let margin = vec2(1.0, 0.5) * settings.safe_margin as f32 + egui::Vec2::splat(EDGE);
        // A window too small to play in shows a part of the least screen that can be laid out.
        let least = (LEAST_SAFE_AREA + 2.0 * margin) * LEAST_PIXELS_PER_DP;
        let pixels = pixels.max(least + vec2(left + right, top + bottom));
        let uncovered =
            Rect::from_min_max(pos2(left, top), pos2(pixels.x - right, pixels.y - bottom));
        let plain = density.min((pixels / SMALL_PHONE).min_elem());
        let wanted = plain * settings.interface_scale as f32 / 100.0;
        let largest = (uncovered.size() / (LEAST_SAFE_AREA + 2.0 * margin)).min_elem();
        let pixels_per_dp = wanted.min(largest).max(LEAST_PIXELS_PER_DP);
        Self {
            pixels_per_dp,
            screen: Rect::from_min_size(Pos2::ZERO, pixels / pixels_per_dp),
            safe: (uncovered / pixels_per_dp).shrink2(margin),
            left_handed: settings.left_handed,
            largest_scale: 100.0 * largest / plain,
        }
    }

    /// A rectangle at an edge or corner of the safe area. `inward` moves it away from the edges
    /// that it touches; along a centred axis it moves it right or down.
    pub fn anchor(&self, align: Align2, inward: egui::Vec2, size: egui::Vec2) -> Rect {
        let away = |align: egui::Align| if align == egui::Align::Max { -1.0 } else { 1.0 };
        align
            .align_size_within_rect(size, self.safe)
            .translate(inward * vec2(away(align.x()), away(align.y())))
    }

    /// A rectangle in the bottom corner under one thumb.
    pub fn thumb(&self, hand: Hand, inward: egui::Vec2, size: egui::Vec2) -> Rect {
        let is_right = (hand == Hand::Main) != self.left_handed;
        self.anchor(if is_right { Align2::RIGHT_BOTTOM } else { Align2::LEFT_BOTTOM }, inward, size)
    }

    /// Where the shell puts its pause button in every game.
    pub fn pause_button(&self) -> Rect {
        self.anchor(Align2::LEFT_TOP, egui::Vec2::ZERO, egui::Vec2::splat(TARGET))
    }
}

pub fn measure(
    window: Single<&Window, With<PrimaryWindow>>,
    insets: Res<Insets>,
    settings: Res<Settings>,
    mut layout: ResMut<Layout>,
) {
    let pixels = vec2(window.physical_width() as f32, window.physical_height() as f32);
    if pixels.min_elem() < 1.0 {
        return;
    }
    let density = match platform::IS_PHONE {
        true => window.scale_factor(),
        false => (DESKTOP_DENSITY * window.scale_factor()).max(pixels.y / TABLET_HEIGHT),
    };
    *layout = Layout::new(pixels, density, &insets, &settings);
}
