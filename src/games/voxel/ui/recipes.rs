//! The list of recipes. Each says what it needs and what is missing, and one tap makes it.

use bevy::prelude::*;

use super::pack::Belongings;
use crate::{
    client::ui::{Button, Color32, Cut, Hud, Rect, Style, theme, vec2},
    games::voxel::sim::Craft,
    t,
};

const ROW: f32 = 54.0;
const PITCH: f32 = ROW + 4.0;
const NEED_ICON: f32 = 18.0;

/// Whether it makes what the goal asks for, or an ingredient of that which is still missing.
fn is_for_goal(craft: &Craft, mine: &Belongings) -> bool {
    let Some(goal) = mine.goals.current() else { return false };
    let meets_goal = |craft: &Craft| goal.need.any_of.contains(&craft.makes);
    let mut needs =
        mine.crafts.all().iter().filter(|last| meets_goal(last)).flat_map(|last| &last.needs);
    meets_goal(craft)
        || needs
            .any(|need| need.any_of.contains(&craft.makes) && need.held(&mine.pack) < need.count)
}

/// Whether it can be made now, and brings the current goal nearer.
pub(super) fn is_next_step(craft: &Craft, mine: &Belongings) -> bool {
    is_for_goal(craft, mine) && craft.check(&mine.pack).is_ok()
}

/// What can be made comes first. Among equals the goal's recipes lead, and then the file's order.
pub(super) fn order(mine: &Belongings) -> Vec<usize> {
    let crafts = mine.crafts.all();
    let mut order: Vec<usize> = (0..crafts.len()).collect();
    order.sort_by_key(|&index| {
        (crafts[index].check(&mine.pack).is_err(), !is_for_goal(&crafts[index], mine))
    });
    order
}

/// The parts of a row.
struct Row<'a> {
    index: usize,
    craft: &'a Craft,
    whole: Rect,
    picture: Rect,
    title: Rect,
    needs: Vec<(Rect, String)>,
}

impl<'a> Row<'a> {
    fn new(hud: &Hud, index: usize, whole: Rect, mine: &'a Belongings) -> Self {
        let craft = &mine.crafts.all()[index];
        let mut inside = whole.with_max_y(whole.bottom() - 4.0).shrink2(vec2(6.0, 3.0));
        let picture = inside.cut_left(36.0, 6.0);
        let title = inside.cut_top(22.0, 0.0);
        let needs = craft.needs.iter().map(|need| {
            let block = mine.terrain.blocks().title(need.shown(&mine.pack));
            let held = need.held(&mine.pack).min(need.count);
            let words = t!("voxel-recipe-need", held = held, count = need.count, block = block);
            let width = NEED_ICON + 4.0 + hud.measure(&words, Style::NOTE, f32::INFINITY).x;
            (inside.cut_left(width.min(inside.width()), theme::GAP), words)
        });
        Self { index, craft, whole, picture, title, needs: needs.collect() }
    }
}

/// Returns the recipe that was tapped, even if it cannot be made: the rules say why.
pub(super) fn paint(
    hud: &mut Hud,
    rect: Rect,
    order: &[usize],
    mine: &Belongings,
) -> Option<usize> {
    let mut tapped = None;
    hud.list("voxel.recipes", rect, order.len() as f32 * PITCH, |hud, mut content| {
        let rows: Vec<Row> = (order.iter())
            .map(|&index| (index, content.cut_top(ROW, PITCH - ROW)))
            .filter(|(_, whole)| whole.intersects(rect))
            .map(|(index, whole)| Row::new(hud, index, whole, mine))
            .collect();
        // All pictures come last: each change of texture costs a draw call.
        for row in &rows {
            if paint_key(hud, row, mine) {
                tapped = Some(row.index);
            }
        }
        for row in &rows {
            let side = mine.accents.icon_side(row.craft.makes, row.picture.width());
            mine.icons.paint(
                hud,
                row.picture.centred(vec2(side, side)),
                row.craft.makes,
                Color32::WHITE,
            );
            for (need, &(mut place, _)) in row.craft.needs.iter().zip(&row.needs) {
                let picture = place.cut_left(NEED_ICON, 0.0).centred(vec2(NEED_ICON, NEED_ICON));
                mine.icons.paint(hud, picture, need.shown(&mine.pack), Color32::WHITE);
            }
        }
    });
    tapped
}

fn paint_key(hud: &mut Hud, row: &Row, mine: &Belongings) -> bool {
    let (craft, blocks) = (row.craft, mine.terrain.blocks());
    let can_be_made = craft.check(&mine.pack).is_ok();
    let color = theme::shade(if can_be_made { theme::GREEN } else { theme::SLATE }, 0.42);
    let name = format!("voxel.craft.{}", blocks[craft.makes].id);
    let press = hud.button(&name, row.whole, Button::icon("").color(color));
    if is_next_step(craft, mine) {
        hud.beckon(row.whole, theme::ROUNDING);
    }
    let title = t!("voxel-stack", block = blocks.title(craft.makes), count = craft.count);
    let ink = if can_be_made { theme::PAPER } else { theme::MUTED };
    hud.text(row.title, &title, Style::LABEL.color(ink).left());
    for (need, (place, words)) in craft.needs.iter().zip(&row.needs) {
        let is_missing = need.held(&mine.pack) < need.count;
        let ink = if is_missing { theme::lighten(theme::CORAL, 0.35) } else { theme::PAPER };
        hud.text(
            place.with_min_x(place.left() + NEED_ICON + 3.0),
            words,
            Style::NOTE.color(ink).left(),
        );
    }
    press.tapped
}
