//! Short ways to ask for bursts, captions and sounds.

use bevy::{ecs::system::SystemParam, prelude::*};

use crate::{
    client::{
        audio::Sound,
        camera::Eye,
        display::Layout,
        effects::{Caption, Effect},
        models::Palette,
        ui::{icons, theme, vec2},
    },
    games::defense::ui::places::TopBar,
    t,
};

#[derive(SystemParam)]
pub(super) struct Show<'w> {
    effects: MessageWriter<'w, Effect>,
    pub captions: MessageWriter<'w, Caption>,
    pub sounds: MessageWriter<'w, Sound>,
    palette: Res<'w, Palette>,
    pub layout: Res<'w, Layout>,
    pub eye: ResMut<'w, Eye>,
}

impl Show<'_> {
    pub fn ring(&mut self, at: Vec3, color: &str, reach: f32) {
        self.effects.write(Effect::Ring {
            at: at.with_y(0.06),
            color: self.palette.color(color),
            normal: Dir3::Y,
            reach,
        });
    }

    pub fn debris(&mut self, at: Vec3, color: &str, count: usize, reach: f32) {
        self.effects.write(Effect::Debris { at, color: self.palette.color(color), count, reach });
    }

    pub fn smoke(&mut self, at: Vec3, color: &str, count: usize, reach: f32) {
        self.effects.write(Effect::Smoke { at, color: self.palette.color(color), count, reach });
    }

    pub fn sparks(&mut self, at: Vec3, color: &str, count: usize, reach: f32) {
        self.effects.write(Effect::Sparks { at, color: self.palette.color(color), count, reach });
    }

    pub fn fire(&mut self, at: Vec3, color: &str, count: usize, reach: f32) {
        self.effects.write(Effect::Fire { at, color: self.palette.color(color), count, reach });
    }

    pub fn coin(&mut self, at: Vec3) {
        let purse = TopBar::new(&self.layout).gold.left_center();
        self.captions.write(Caption::flying(
            at,
            icons::COIN_VERTICAL,
            theme::AMBER,
            purse + vec2(18.0, 0.0),
        ));
    }

    pub fn gold(&mut self, at: Vec3, gold: u32) {
        self.captions.write(Caption::rising(at, t!("defense-gain", gold = gold), theme::AMBER));
        self.coin(at);
    }
}
