//! Marks at the edge of the screen for what matters and is out of sight, or under a thumb.

use bevy::prelude::*;

use super::{
    pad,
    spot::Spot,
    tags,
    turn::{Turn, face_of},
};
use crate::{
    client::{
        camera::Eye,
        ui::{Color32, Hud, Pos2, Rect, egui, theme, vec2},
    },
    games::duel::sim::{ObjectKind, Stage},
};

const RADIUS: f32 = 13.0;
/// For each side of the screen. More would hide the game.
const MOST: usize = 4;

/// The fighter whose turn it is and its spot come first, and then what is nearest to it.
pub(super) fn paint(mut hud: Hud, turn: Turn, eye: Res<Eye>, spot: Res<Spot>) {
    let Some(me) = turn.active().filter(|_| turn.game.stage == Stage::Acting) else { return };
    let fighters = (turn.fighters())
        .filter(|it| it.is_alive() && (it.team != me.team || it.id == me.id))
        .map(|it| (it.position, face_of(&turn.game.teams[it.team]), turn.color(it.team)));
    let objects = (turn.objects.iter())
        .filter(|object| !matches!(object.kind, ObjectKind::Mine | ObjectKind::Barrel))
        .map(|object| (object.position, object.kind.name().to_owned(), theme::AMBER));
    let mut things: Vec<_> = fighters.chain(objects).collect();
    things.sort_by(|a, b| a.0.distance(me.position).total_cmp(&b.0.distance(me.position)));
    let picked = spot.shown(&turn).map(|at| (at, turn.team().weapon.clone(), theme::GREEN));

    let (screen, mut sides) = (hud.layout.screen, [Vec::new(), Vec::new()]);
    for (position, model, color) in picked.into_iter().chain(things) {
        let Some(target) = eye.project(position.extend(0.0)) else { continue };
        let taken = &mut sides[usize::from(target.x > screen.center().x)];
        // While a tag shows above the button, a mark would only lie on it.
        let tag = eye.project(position.extend(0.0) + tags::HEAD).unwrap_or(target);
        let is_hidden = !screen.expand(8.0).contains(target) || pad::covers(&hud, tag);
        if is_hidden && taken.len() < MOST {
            let Some(at) = free_place(hud.layout.safe, target, taken) else { continue };
            taken.push(at);
            hud.announce("duel.pointer");
            paint_pointer(&mut hud, at, target, &model, color);
        }
    }
}

/// The nearest to the target that is clear of the HUD and of the other marks.
fn free_place(safe: Rect, target: Pos2, taken: &[Pos2]) -> Option<Pos2> {
    let band = Rect::from_min_max(safe.min + vec2(20.0, 100.0), safe.max - vec2(20.0, 118.0));
    // Above the screen, it may rise to just under the clock's row, but not into the corners.
    let is_overhead = target.y < band.top() && band.x_range().contains(target.x);
    let band = if is_overhead {
        band.shrink2(vec2(116.0, 0.0)).with_min_y(safe.top() + 72.0)
    } else {
        band
    };
    let nearest = band.clamp(target);
    let along = if is_overhead || nearest.x == target.x { egui::Vec2::X } else { egui::Vec2::Y };
    (0..30)
        .flat_map(|step| [4.0, -4.0].map(|way| nearest + along * way * step as f32))
        .filter(|&at| band.contains(at))
        .find(|at| taken.iter().all(|other| other.distance(*at) >= 2.0 * RADIUS + 2.0))
}

fn paint_pointer(hud: &mut Hud, at: Pos2, target: Pos2, model: &str, color: Color32) {
    let way = (target - at).normalized();
    let base = at + way * (RADIUS - 2.0);
    let corners = vec![base + way.rot90() * 8.0, base + way * 11.0, base - way.rot90() * 8.0];
    hud.painter().add(egui::Shape::convex_polygon(corners, theme::PAPER, egui::Stroke::NONE));
    hud.painter().circle(
        at,
        RADIUS,
        theme::shade(color, 0.5),
        egui::Stroke::new(1.5, theme::PAPER),
    );
    hud.portrait(
        Rect::from_center_size(at, egui::Vec2::splat(1.6 * RADIUS)),
        model,
        Color32::WHITE,
    );
}
