//! Photographs a picture.

use bevy::input::keyboard::KeyCode;
use image::DynamicImage;

use super::{
    Screen, Step,
    corners::Photo,
    parts::{Sheet, Textures, onward, paint_spinner},
    work::{Done, Job},
};
use crate::{
    ar::{
        feed::CameraFault,
        table::{Lens, Want},
    },
    client::ui::{Align2, Button, Cut, Hud, Rect, Style, icons, theme, vec2},
    platform, t,
};

const SHUTTER: f32 = 72.0;

pub fn paint(hud: &mut Hud, lens: &mut Lens) -> Option<Step> {
    lens.want(Want::Picture);
    let (mut sheet, room) = Sheet::beside_picture(hud, "studio.camera", &t!("studio-camera-title"));
    let fault = lens.fault();
    match &fault {
        Some(fault) => paint_fault(hud, room.shrink(16.0), lens, fault),
        None if lens.paint_within(hud, room.shrink(theme::GAP)).is_some() => {}
        None => {
            paint_spinner(hud, room.center() - vec2(0.0, 20.0));
            hud.text_at(
                room.center() + vec2(0.0, 20.0),
                &t!("studio-camera-starting"),
                Style::NOTE,
            );
        }
    }
    let view = lens.view().filter(|_| fault.is_none());
    let label = t!("studio-shutter");
    let shutter = onward(icons::APERTURE, &label).enabled(view.is_some());
    let press = hud.button("studio.shutter", sheet.room.cut_bottom(SHUTTER, theme::GAP), shutter);
    let advice = sheet.room.shrink2(vec2(4.0, 0.0));
    hud.text(advice, &t!("studio-camera-note"), Style::BODY.align(Align2::LEFT_TOP));
    if press.refused {
        return Some(Step::Refuse(t!("studio-no-picture")));
    }
    let Some(view) = view.filter(|_| press.tapped || hud.key(KeyCode::Space)) else {
        return sheet.back;
    };
    let (frame, textures) = (view.picture.clone(), Textures::of(hud));
    Some(Job::read(t!("studio-opening"), move || {
        let photo = Photo::taken(DynamicImage::from(frame).into_rgb8(), &textures);
        Ok(Done::Open(Screen::Corners(photo)))
    }))
}

fn paint_fault(hud: &mut Hud, mut room: Rect, lens: &Lens, fault: &CameraFault) {
    hud.announce("studio.camera.fault");
    room = room.centred(room.size().min(vec2(380.0, 250.0)));
    let buttons = room.cut_bottom(theme::TARGET, theme::GAP);
    let sign = Style::HEADING.size(40.0).color(theme::AMBER);
    hud.text_at(room.cut_top(44.0, 4.0).center(), icons::CAMERA_SLASH, sign);
    hud.text(room.cut_top(44.0, 0.0), &fault.title(), Style::LABEL.size(18.0));
    hud.text(room, &fault.advice(), Style::BODY.color(theme::MUTED).align(Align2::CENTER_TOP));
    let places = buttons.columns(1 + usize::from(fault.has_settings()));
    let label = t!("ar-retry");
    if hud.button("studio.retry", places[0], Button::new(icons::ARROWS_CLOCKWISE, &label)).tapped {
        lens.retry();
    }
    let label = t!("ar-open-settings");
    let settings = Button::new(icons::GEAR_SIX, &label);
    if places.get(1).is_some_and(|&rect| hud.button("studio.settings", rect, settings).tapped) {
        platform::open_app_settings();
    }
}
