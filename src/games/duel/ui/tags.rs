//! What floats over the world: names, health, remarks, fuses, and pointers to what is out of sight.

use bevy::prelude::*;

use super::{TEAM_COLORS, turn::Turn};
use crate::{
    base::clock::TICKS_PER_SECOND,
    client::{
        camera::Eye,
        ui::{Color32, Hud, Pos2, Rect, Style, egui, icons, theme, vec2},
    },
    games::duel::{
        sim::{Content, Fighter, Shot, Stage},
        view::Puppet,
    },
    t,
};

/// From a fighter's middle to just above its hat.
const HEAD: Vec3 = Vec3::new(0.0, 1.15, 0.0);
const FEET: Vec3 = Vec3::new(0.0, -0.55, 0.0);
const PILL: egui::Vec2 = vec2(34.0, 17.0);
const POINTER_RADIUS: f32 = 13.0;
const NAME_WIDTH: f32 = 64.0;
const SMALL: Style = Style::LABEL.size(theme::SMALLEST_TEXT);

pub(super) fn paint(
    mut hud: Hud,
    turn: Turn,
    eye: Res<Eye>,
    puppets: Query<(&Puppet, &Transform)>,
) {
    let game = &turn.game;
    let (mut pointers, mut pills) = (Vec::new(), Vec::new());
    for (puppet, transform) in puppets.iter().sort_by_key::<&Puppet, _>(|puppet| puppet.fighter) {
        let Some(fighter) = turn.fighter(puppet.fighter).filter(|fighter| fighter.is_present())
        else {
            continue;
        };
        let Some(at) = eye.project(transform.translation + HEAD) else { continue };
        let color = TEAM_COLORS[fighter.team];
        let health = hud
            .ease(&format!("duel.tag.{}", fighter.id), fighter.health as f32)
            .round()
            .to_string();
        if !hud.layout.screen.expand2(vec2(10.0, 0.0)).translate(vec2(0.0, -20.0)).contains(at) {
            if game.stage == Stage::Acting && fighter.team != game.team {
                let portrait = format!("{}-portrait", game.teams[fighter.team].kind);
                pointers.push(paint_pointer(&mut hud, at, &pointers, &portrait));
            }
            continue;
        }
        let is_active = fighter.id == game.active;
        let mut top = at;
        // The sight and the arc need the room above whoever is aiming.
        let is_aiming = is_active && game.stage == Stage::Acting;
        if is_aiming {
            let below = eye.project(transform.translation + FEET).unwrap_or(at) + vec2(0.0, 12.0);
            paint_pill(&hud, below, &format!("{}  {health}", name(fighter)), color);
        } else {
            let lift = stack(at, &mut pills);
            top.y -= hud.ease(&format!("duel.lift.{}", fighter.id), lift);
            paint_pill(&hud, top - vec2(0.0, 9.0), &health, color);
            top.y -= 19.0;
        }
        if let Some((remark, _)) = &puppet.remark {
            let rise = hud.appear(&format!("duel.remark.{}", fighter.id));
            let lean = if is_aiming { -fighter.facing().sign() } else { 0.0 };
            let lean = hud.ease(&format!("duel.lean.{}", fighter.id), lean);
            paint_bubble(&hud, top - vec2(0.0, 6.0 * rise), lean, remark);
        } else if is_active && game.stage == Stage::Greeting {
            hud.text_at(
                top - vec2(0.0, 14.0 + 8.0 * hud.pulse()),
                icons::ARROW_FAT_DOWN,
                Style::HEADING.color(color).outlined(),
            );
        } else if game.stage == Stage::Acting
            && !is_active
            && has_room_for_name(fighter, &turn, &eye)
        {
            hud.text_at(top - vec2(0.0, 9.0), &name(fighter), SMALL.outlined());
        }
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

fn name(fighter: &Fighter) -> String {
    t!(&format!("duel-name-{}", fighter.name))
}

fn has_room_for_name(fighter: &Fighter, turn: &Turn, eye: &Eye) -> bool {
    let on_screen =
        |fighter: &Fighter| eye.project(fighter.position.extend(0.0)).unwrap_or_default();
    let mut others = turn.fighters().filter(|other| other.id != fighter.id && other.is_present());
    others.all(|other| on_screen(other).distance(on_screen(fighter)) > NAME_WIDTH)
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

/// Marks the edge of the screen toward someone beyond it, clear of the other marks. Returns where.
fn paint_pointer(hud: &mut Hud, target: Pos2, taken: &[Pos2], portrait: &str) -> Pos2 {
    let safe = hud.layout.safe;
    let band = Rect::from_min_max(safe.min + vec2(20.0, 100.0), safe.max - vec2(20.0, 118.0));
    let mut at = band.clamp(target);
    let inward = if at.y < band.center().y { 4.0 } else { -4.0 };
    while taken.iter().any(|other| other.distance(at) < 2.0 * POINTER_RADIUS + 2.0) {
        at.y += inward;
    }
    let way = (target - at).normalized();
    let base = at + way * (POINTER_RADIUS - 2.0);
    let corners = vec![base + way.rot90() * 8.0, base + way * 11.0, base - way.rot90() * 8.0];
    hud.painter().add(egui::Shape::convex_polygon(corners, theme::PAPER, egui::Stroke::NONE));
    hud.painter().circle(at, POINTER_RADIUS, theme::SLATE, egui::Stroke::new(1.5, theme::PAPER));
    let face = Rect::from_center_size(at, egui::Vec2::splat(1.6 * POINTER_RADIUS));
    hud.portrait(face, portrait, Color32::WHITE);
    at
}

/// `lean` moves it to one side of its tip, from -1 to 1.
fn paint_bubble(hud: &Hud, tip: Pos2, lean: f32, text: &str) {
    let size = hud.measure(text, SMALL, f32::INFINITY) + vec2(16.0, 8.0);
    let rect =
        Rect::from_center_size(tip + vec2(lean * (size.x / 2.0 - 16.0), -6.0 - size.y / 2.0), size);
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

pub(super) fn paint_fuses(
    hud: Hud,
    eye: Res<Eye>,
    content: Res<Content>,
    shots: Query<(&Shot, &Transform)>,
) {
    for (shot, transform) in &shots {
        let weapon = content.weapon(&shot.weapon).filter(|weapon| weapon.fuse().is_some());
        if let Some((weapon, at)) = weapon.zip(eye.project(transform.translation)) {
            let seconds = shot.ticks_left(weapon).div_ceil(TICKS_PER_SECOND);
            let color = if seconds <= 1 { theme::CORAL } else { theme::PAPER };
            hud.text_at(
                at + vec2(14.0, -22.0),
                &seconds.to_string(),
                Style::HEADING.color(color).outlined(),
            );
        }
    }
}
