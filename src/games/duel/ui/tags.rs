//! What floats over the world: names, health, remarks, fuel and fuses.

use bevy::prelude::*;

use super::{
    SMALL,
    turn::{Turn, fighter_name},
};
use crate::{
    base::clock::TICKS_PER_SECOND,
    client::{
        camera::Eye,
        ui::{Color32, Hud, Pos2, Rect, Style, egui, icons, theme, vec2},
    },
    games::duel::{
        sim::{Delivery, Fighter, Gait, ObjectKind, Shot, Stage},
        view::Puppet,
    },
};

/// From a fighter's middle to just above its hat.
pub(super) const HEAD: Vec3 = Vec3::new(0.0, 1.15, 0.0);
const FEET: Vec3 = Vec3::new(0.0, -0.55, 0.0);
const PILL: egui::Vec2 = vec2(34.0, 17.0);
const FUEL: egui::Vec2 = vec2(52.0, 9.0);
const NAME_WIDTH: f32 = 64.0;

pub(super) fn paint(
    mut hud: Hud,
    turn: Turn,
    eye: Res<Eye>,
    puppets: Query<(&Puppet, &Transform)>,
) {
    let game = &turn.game;
    let (mut pills, mut bubbles) = (Vec::new(), Vec::new());
    for (puppet, transform) in puppets.iter().sort_by_key::<&Puppet, _>(|puppet| puppet.fighter) {
        let Some(fighter) = turn.fighter(puppet.fighter).filter(|fighter| fighter.is_present())
        else {
            continue;
        };
        let Some(at) = eye.project(transform.translation + HEAD) else { continue };
        let color = turn.color(fighter.team);
        let health = hud
            .ease(&format!("duel.tag.{}", fighter.id), fighter.health as f32)
            .round()
            .to_string();
        if !hud.layout.screen.expand2(vec2(10.0, 0.0)).translate(vec2(0.0, -20.0)).contains(at) {
            continue;
        }
        let is_active = fighter.id == game.active;
        let mut top = at;
        // The sight and the arc need the room above whoever is aiming.
        let is_aiming = is_active && game.stage == Stage::Acting;
        if is_aiming {
            let below = eye.project(transform.translation + FEET).unwrap_or(at) + vec2(0.0, 12.0);
            paint_pill(&hud, below, &format!("{}  {health}", fighter_name(fighter)), color);
        } else {
            let lift = stack(at, &mut pills);
            top.y -= hud.ease(&format!("duel.lift.{}", fighter.id), lift);
            paint_pill(&hud, top - vec2(0.0, 9.0), &health, color);
            top.y -= 19.0;
        }
        if let Some(fuel) = fuel_left(&turn).filter(|_| is_active) {
            paint_fuel(&mut hud, top - vec2(0.0, 10.0), fuel);
        } else if let Some((remark, _)) = &puppet.remark {
            let rise = hud.appear(&format!("duel.remark.{}", fighter.id));
            let lean = if is_aiming { -fighter.facing().sign() } else { 0.0 };
            let lean = hud.ease(&format!("duel.lean.{}", fighter.id), lean);
            bubbles.push((top - vec2(0.0, 6.0 * rise), lean, remark));
        } else if is_active && game.stage == Stage::Greeting {
            hud.text_at(
                top - vec2(0.0, 14.0 + 8.0 * hud.pulse()),
                icons::ARROW_FAT_DOWN,
                Style::HEADING.color(color).outlined(),
            );
        } else if game.stage == Stage::Acting
            && !is_active
            // Any higher, it would peep from under the clock or a prompt.
            && top.y - PILL.y > hud.layout.pause_button().bottom()
            && has_room_for_name(fighter, &turn, &eye)
        {
            hud.text_at(top - vec2(0.0, 9.0), &fighter_name(fighter), SMALL.outlined());
        }
    }
    // Last, so that no neighbour's tag cuts into the words.
    for (tip, lean, remark) in bubbles {
        paint_bubble(&hud, tip, lean, remark);
    }
}

/// Takes a place for a pill above any that are in its way, and returns how far up that is.
fn stack(at: Pos2, taken: &mut Vec<Pos2>) -> f32 {
    let mut place = at;
    let overlaps =
        |a: Pos2, b: Pos2| (a.x - b.x).abs() < PILL.x && (a.y - b.y).abs() < PILL.y + 2.0;
    while let Some(other) = taken.iter().find(|&&other| overlaps(other, place)) {
        place.y = other.y - PILL.y - 3.0;
    }
    taken.push(place);
    at.y - place.y
}

fn has_room_for_name(fighter: &Fighter, turn: &Turn, eye: &Eye) -> bool {
    let on_screen =
        |fighter: &Fighter| eye.project(fighter.position.extend(0.0)).unwrap_or_default();
    let mut others = turn.fighters().filter(|other| other.id != fighter.id && other.is_present());
    others.all(|other| on_screen(other).distance(on_screen(fighter)) > NAME_WIDTH)
}

/// The share of a full tank, while the jet pack is on.
fn fuel_left(turn: &Turn) -> Option<f32> {
    let jet = turn.game.jet.as_ref()?;
    turn.content.weapons.iter().find_map(|weapon| match weapon.delivery {
        Delivery::Jetpack { fuel_ticks, .. } => Some(jet.fuel as f32 / fuel_ticks as f32),
        _ => None,
    })
}

fn paint_fuel(hud: &mut Hud, at: Pos2, share: f32) {
    let bar = Rect::from_center_size(at + vec2(8.0, 0.0), FUEL);
    let color = if share < 0.25 { theme::CORAL } else { theme::AMBER };
    hud.bar(bar, share, color);
    hud.text_at(
        bar.left_center() - vec2(11.0, 0.0),
        icons::GAS_CAN,
        Style::LABEL.color(color).outlined(),
    );
    hud.announce("duel.fuel");
}

/// Words about a point of the screen, which stay on it.
pub fn paint_label(hud: &mut Hud, name: &str, at: Pos2, text: &str, color: Color32) {
    let room = hud.measure(text, SMALL, f32::INFINITY) / 2.0 + vec2(6.0, 2.0);
    paint_pill(hud, hud.layout.safe.shrink2(room).clamp(at), text, color);
    hud.announce(name);
}

fn paint_pill(hud: &Hud, at: Pos2, text: &str, color: Color32) {
    let width = (hud.measure(text, SMALL, f32::INFINITY).x + 10.0).max(PILL.x);
    let rect = Rect::from_center_size(at, vec2(width, PILL.y));
    hud.painter().rect(
        rect,
        8.0,
        theme::shade(color, 0.22),
        egui::Stroke::new(1.5, theme::PAPER),
        egui::StrokeKind::Outside,
    );
    hud.text_at(at, text, SMALL);
}

/// `lean` moves it to one side of its tip, from -1 to 1.
fn paint_bubble(hud: &Hud, tip: Pos2, lean: f32, text: &str) {
    let size = hud.measure(text, SMALL, f32::INFINITY) + vec2(16.0, 8.0);
    let centre = tip + vec2(lean * (size.x / 2.0 - 16.0), -6.0 - size.y / 2.0);
    let across = hud.layout.screen.shrink2(size / 2.0).x_range();
    let rect = Rect::from_center_size(egui::pos2(across.clamp(centre.x), centre.y), size);
    hud.painter().rect(
        rect,
        10.0,
        theme::PAPER,
        egui::Stroke::new(1.5, theme::INK),
        egui::StrokeKind::Outside,
    );
    hud.painter().add(egui::Shape::convex_polygon(
        vec![tip + vec2(-6.0, -8.0), tip + vec2(6.0, -8.0), tip],
        theme::PAPER,
        egui::Stroke::NONE,
    ));
    hud.text_at(rect.center(), text, SMALL.color(theme::INK));
}

/// The seconds until each grenade, walking bomb and tripped mine bursts.
pub(super) fn paint_fuses(hud: Hud, turn: Turn, eye: Res<Eye>, shots: Query<(&Shot, &Transform)>) {
    let shots = shots.iter().filter_map(|(shot, transform)| {
        let weapon = turn.content.weapon(&shot.weapon)?;
        let is_timed = weapon.fuse().is_some() || matches!(shot.gait, Gait::Walking(_));
        is_timed.then(|| (transform.translation, shot.ticks_left(weapon)))
    });
    let mines = (turn.objects.iter().filter(|object| object.kind == ObjectKind::Mine))
        .filter_map(|mine| Some((mine.position.extend(0.0), mine.fuse?)));
    for (position, ticks) in shots.chain(mines) {
        let Some(at) = eye.project(position) else { continue };
        let seconds = ticks.div_ceil(TICKS_PER_SECOND);
        let color = if seconds <= 1 { theme::CORAL } else { theme::PAPER };
        let style = Style::HEADING.color(color).outlined();
        hud.text_at(at + vec2(14.0, -22.0), &seconds.to_string(), style);
    }
}
