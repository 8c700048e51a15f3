//! The camera's picture, and the messages and buttons of AR over it.

use bevy::prelude::*;

use super::{Choosing, Lens, Table, choice::Offer, guide, standing::lay_picture};
use crate::{
    ar::feed::{CameraFault, Engine, Status},
    base::session::Session,
    client::{
        Request,
        display::{Hand, Loading},
        ui::{Align2, Button, Cut, Hud, Rect, Style, egui, icons, theme, vec2},
    },
    platform, t,
};

const FAULT_WIDTH: f32 = 500.0;
const OFFER_WIDTH: f32 = 164.0;

pub(super) fn paint_picture(hud: Hud, lens: Res<Lens>) {
    match lens.view() {
        Some(view) => lens.paint(&hud, lay_picture(view, hud.layout.screen).0),
        None => drop(hud.painter().rect_filled(hud.layout.screen, 0.0, theme::INK)),
    }
}

/// The icon and the words of a button that leaves AR, or enters it.
pub fn switch_look(is_on: bool) -> (&'static str, String) {
    match is_on {
        true => (icons::CAMERA_SLASH, t!("ar-plain-view")),
        false => (icons::CAMERA, t!("ar-on-the-table")),
    }
}

/// The shell calls this while none of its panels is open.
pub fn paint(
    mut hud: Hud,
    (table, session): (If<Res<Table>>, If<Res<Session>>),
    (choosing, loading): (Option<Res<Choosing>>, Option<Res<Loading>>),
    lens: Res<Lens>,
    mut requests: MessageWriter<Request>,
) {
    let is_choosing = choosing.is_some();
    let mut wants_other_view = false;
    if !table.is_waiting() {
        if table.is_on && loading.is_none() {
            hud.announce("ar.standing");
        }
        match &table.offer {
            _ if loading.is_some() => {}
            Some(offer) if is_choosing => {
                requests.write_batch(paint_offer(&mut hud, offer, &session));
            }
            _ => wants_other_view = paint_switch(&mut hud, table.is_on),
        }
    } else if let Some(fault) = lens.fault() {
        wants_other_view = paint_fault(&mut hud, &lens, &fault);
    } else {
        let name = if is_choosing { "ar.searching" } else { "ar.lost" };
        let key = match lens.status() {
            Some(Status::AskingPermission) => "ar-asking",
            _ if lens.view().is_none() => "ar-starting",
            _ if lens.is_preparing() => "ar-preparing",
            _ if is_choosing => "ar-searching",
            _ if table.stance.is_some() => "ar-lost",
            _ => "ar-placing",
        };
        let (title, advice) = (t!(key), t!(&format!("{key}-advice")));
        let lost = table.stance.as_ref().filter(|_| !is_choosing).map(|stance| &*stance.board);
        guide::paint(&mut hud, &lens, name, (&title, &advice), lost);
        let rect = hud.layout.anchor(Align2::RIGHT_TOP, vec2(0.0, 0.0), vec2(150.0, theme::TARGET));
        wants_other_view = paint_way_out(&mut hud, rect);
    }
    if wants_other_view {
        requests.write(Request::ShowInAr(!table.is_on));
        requests.write_batch(is_choosing.then_some(Request::Start));
    }
    if is_choosing {
        let back = Button::icon(icons::ARROW_FAT_LEFT);
        if hud.button("ar.back", hud.layout.pause_button(), back).tapped {
            requests.write(Request::Leave);
        }
        if matches!(lens.status(), Some(Status::Running(Engine::ArCore))) {
            paint_arcore_notice(&hud);
        }
    }
}

fn paint_switch(hud: &mut Hud, is_on: bool) -> bool {
    let rect = hud.layout.thumb(Hand::Off, vec2(0.0, 0.0), egui::Vec2::splat(theme::TARGET));
    hud.button("ar.switch", rect, Button::icon(switch_look(is_on).0).key(KeyCode::KeyV)).tapped
}

fn paint_way_out(hud: &mut Hud, rect: Rect) -> bool {
    let (icon, label) = switch_look(true);
    hud.button("ar.plain", rect, Button::new(icon, &label).key(KeyCode::KeyV)).tapped
}

fn paint_arcore_notice(hud: &Hud) {
    let mut strip = hud.layout.safe.with_max_y(hud.layout.safe.top() + 56.0);
    strip.cut_left(theme::TARGET, theme::GAP);
    strip.cut_right(150.0, theme::GAP);
    hud.plate(strip);
    hud.text(strip.shrink2(vec2(8.0, 2.0)), &t!("arcore-notice"), Style::NOTE);
}

/// Stands where the game's side panel will, clear of the board.
fn paint_offer(hud: &mut Hud, offer: &Offer, session: &Session) -> Option<Request> {
    let color = if offer.is_stand_in { theme::AMBER } else { theme::MUTED };
    let (title_style, note_style) = (Style::HEADING.size(20.0), Style::NOTE.color(color));
    let height_of = |text, style| hud.measure(text, style, OFFER_WIDTH).y;
    let title_height = height_of(&offer.title, title_style).min(50.0);
    let note_height = height_of(&offer.note, note_style).min(90.0);
    let buttons = if offer.saved.is_some() { 2.0 } else { 1.0 };
    let height = title_height + note_height + buttons * (theme::TARGET + theme::GAP);
    let slide = vec2(0.0, -16.0 * (1.0 - hud.appear("ar.offer")));
    let panel = hud.layout.thumb(Hand::Main, slide, vec2(OFFER_WIDTH, height) + vec2(20.0, 20.0));
    hud.panel("ar.offer", panel);
    if offer.is_stand_in {
        hud.announce("ar.stand-in");
    }
    let mut room = panel.shrink(10.0);
    hud.text(room.cut_top(title_height, 0.0), &offer.title, title_style);
    hud.text(room.cut_top(note_height, 0.0), &offer.note, note_style);

    let mut is_tapped = |name: &str, button: Button| {
        hud.button(name, room.cut_bottom(theme::TARGET, theme::GAP), button).tapped
    };
    let label = t!(if offer.saved.is_some() { "ar-continue" } else { "ar-start" });
    let main = Button::new(icons::PLAY, &label).color(theme::GREEN).key(KeyCode::Enter);
    let Some(slot) = &offer.saved else {
        return is_tapped("ar.start", main).then_some(Request::Start);
    };
    if is_tapped("ar.continue", main) {
        return Some(Request::Continue { game: session.game, slot: slot.clone() });
    }
    let anew = t!("ar-start-anew");
    is_tapped("ar.start", Button::new(icons::PLUS_CIRCLE, &anew)).then_some(Request::Start)
}

/// Returns whether the player goes on without AR.
fn paint_fault(hud: &mut Hud, lens: &Lens, fault: &CameraFault) -> bool {
    let advice = fault.advice();
    let height = hud.measure(&advice, Style::BODY, FAULT_WIDTH - 32.0).y.min(100.0);
    let panel = hud.layout.safe.centred(vec2(FAULT_WIDTH, height + 170.0));
    hud.panel("ar.fault", panel);
    let mut room = panel.shrink(14.0);
    let emblem = Style::HEADING.size(36.0).color(theme::AMBER);
    hud.text_at(room.cut_top(40.0, 0.0).center(), icons::CAMERA_SLASH, emblem);
    hud.text(room.cut_top(32.0, 0.0), &fault.title(), Style::HEADING);
    let places = room.cut_bottom(theme::TARGET, theme::GAP);
    let places = places.columns(if fault.has_settings() { 3 } else { 2 });
    hud.text(room, &advice, Style::BODY.color(theme::MUTED));
    let (settings, retry) = (t!("ar-open-settings"), t!("ar-retry"));
    if fault.has_settings()
        && hud.button("ar.settings", places[1], Button::new(icons::GEAR_SIX, &settings)).tapped
    {
        platform::open_app_settings();
    }
    let retry = Button::new(icons::ARROW_CLOCKWISE, &retry).color(theme::GREEN).key(KeyCode::Enter);
    if hud.button("ar.retry", places[places.len() - 1], retry).tapped {
        lens.retry();
    }
    paint_way_out(hud, places[0])
}
