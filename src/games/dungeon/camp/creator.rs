//! The screen that makes a hero.

use bevy::prelude::KeyCode;

use super::{DIGITS, Places, draft::Draft, sheet};
use crate::{
    client::ui::{Align2, Button, Cut, Hud, Rect, Style, icons, theme, vec2},
    games::dungeon::{
        sim::{ABILITIES_OF_A_HERO, Ability, Class, Hero, Known, Listed, People, Power},
        ui::wording,
    },
    t,
};

pub(super) enum Wish {
    Rename,
    Save,
    Cancel,
}

pub(super) fn paint(
    hud: &mut Hud,
    Places { top, mut room }: Places,
    draft: &mut Draft,
    others: &[Hero],
) -> Option<Wish> {
    let wish = paint_top(hud, top, draft, others);
    let mut choices = room.cut_top(theme::TARGET, theme::GAP);
    let peoples = choices.cut_left(choices.width() / 2.0 - 10.0, 20.0);
    choose(hud, peoples, ("people", KeyCode::KeyP), &mut draft.people, People::title);
    choose(hud, choices, ("class", KeyCode::KeyC), &mut draft.class, Class::title);

    let stand = cut_stand(&mut room);
    hud.plate(stand);
    let mut stand = stand.shrink(7.0);
    sheet::paint_attributes(hud, stand.cut_bottom(44.0, 2.0), &draft.hero());
    sheet::paint_model(hud, stand, &draft.hero());
    let details =
        room.cut_bottom((room.height() * 0.42).min(room.height() - 130.0).min(110.0), 6.0);
    let hovered = paint_abilities(hud, room, draft);
    let shown = draft.shown.filter(|shown| draft.class.abilities.contains(shown));
    paint_details(hud, details, &draft.hero(), hovered.or(shown));
    wish
}

/// Where the hero is shown.
pub(super) fn cut_stand(room: &mut Rect) -> Rect {
    room.cut_left((room.width() * 0.3).max(204.0), theme::GAP)
}

fn paint_top(hud: &mut Hud, mut strip: Rect, draft: &mut Draft, others: &[Hero]) -> Option<Wish> {
    let (save, cancel) = (t!("camp-save"), t!("dialog-cancel"));
    let save = Button::new(icons::CHECK_CIRCLE, &save).color(theme::GREEN).key(KeyCode::Enter);
    let save = save.enabled(draft.finish(others).is_ok());
    let save = hud.button("dungeon.creator.save", strip.cut_right(110.0, theme::GAP), save);
    let cancel = Button::new(icons::X_CIRCLE, &cancel);
    let cancel = hud.button("dungeon.creator.cancel", strip.cut_right(110.0, 20.0), cancel);
    let dice = Button::icon(icons::DICE_FIVE).key(KeyCode::KeyR);
    if hud.button("dungeon.creator.suggest", strip.cut_right(theme::TARGET, 4.0), dice).tapped {
        draft.suggest_name(others);
    }
    let name = Some(draft.hero().name).filter(|name| !name.is_empty());
    let color = if name.is_some() { theme::PANEL } else { theme::AMBER };
    let name = name.unwrap_or_else(|| t!("camp-needs-name"));
    let name = Button::new(icons::PENCIL_SIMPLE, &name).color(color).key(KeyCode::KeyN);
    let name = hud.button("dungeon.creator.name", strip, name);
    let wishes = [
        (save.tapped || save.refused, Wish::Save),
        (cancel.tapped, Wish::Cancel),
        (name.tapped, Wish::Rename),
    ];
    wishes.into_iter().find_map(|(is_tapped, wish)| is_tapped.then_some(wish))
}

/// One button for each of a kind. The key steps through them.
fn choose<T: Listed>(
    hud: &mut Hud,
    strip: Rect,
    (kind, key): (&str, KeyCode),
    chosen: &mut Known<T>,
    title: fn(&T) -> String,
) {
    let all = Known::<T>::all().unwrap_or_default();
    let next = all.iter().cycle().skip_while(|one| *one != chosen).nth(1).copied();
    for (&one, place) in all.iter().zip(strip.columns(all.len())) {
        let label = title(&one);
        let button = Button::new("", &label).chosen(one == *chosen);
        let button = if Some(one) == next { button.key(key) } else { button };
        if hud
            .button(
                &format!("dungeon.creator.{kind}.{}", one.id()),
                place.expand2(vec2(2.0, 0.0)).intersect(strip),
                button,
            )
            .tapped
        {
            *chosen = one;
        }
    }
}

/// Returns the one under the mouse.
fn paint_abilities(hud: &mut Hud, room: Rect, draft: &mut Draft) -> Option<Known<Ability>> {
    let abilities = &draft.class.get().abilities;
    let grid = room
        .shrink(2.0)
        .rows(2)
        .into_iter()
        .flat_map(|row| row.columns(abilities.len().div_ceil(2)));
    let mut hovered = None;
    for (index, ((&ability, place), key)) in abilities.iter().zip(grid).zip(DIGITS).enumerate() {
        let (name, place) = (format!("dungeon.creator.ability.{}", index + 1), place.expand(2.0));
        let is_picked = draft.hero().abilities.contains(&ability);
        let (title, (icon, color)) = (ability.title(), wording::ability_emblem(&ability));
        let color = match (is_picked, ability.power) {
            (true, Power::Passive(_)) => theme::SLATE,
            (true, _) => color,
            (false, _) => theme::shade(color, 0.65),
        };
        let button = Button::new(icon, &title).color(color).selected(is_picked).key(key);
        if hud.button(&name, place, button).tapped {
            draft.toggle(ability);
        }
        if is_picked {
            sheet::paint_badge(hud, place, icons::CHECK_FAT);
        }
        let top = hud.touches.mouse().and_then(|point| hud.touches.control_at(point));
        if top.is_some_and(|top| top.name == name) {
            hovered = Some(ability);
        }
    }
    hovered
}

fn paint_details(hud: &Hud, rect: Rect, hero: &Hero, shown: Option<Known<Ability>>) {
    hud.plate(rect);
    let mut room = rect.shrink2(vec2(10.0, 5.0));
    let mut heading = room.cut_top(20.0, 1.0);
    let is_full = hero.abilities.len() == ABILITIES_OF_A_HERO;
    let (count, color) = match shown {
        Some(shown) if is_full && !hero.abilities.contains(&shown) => {
            (t!("camp-put-one-back"), theme::AMBER)
        }
        _ => (
            t!("camp-picked", count = hero.abilities.len(), most = ABILITIES_OF_A_HERO),
            if is_full { theme::lighten(theme::GREEN, 0.3) } else { theme::AMBER },
        ),
    };
    let style = Style::LABEL.size(theme::SMALLEST_TEXT).color(color).right();
    hud.text(heading.cut_right(hud.measure(&count, style, f32::INFINITY).x, 6.0), &count, style);
    let (title, text) = match shown {
        Some(ability) => {
            let name = ability.title();
            let title = match ability.power {
                Power::Attack(_) => t!("camp-attack", name = name),
                Power::Utility(_) => t!("camp-utility", name = name),
                Power::Passive(_) => t!("camp-passive", name = name),
            };
            (title, ability.details())
        }
        None => (sheet::lineage(hero), t!("camp-pick-abilities", most = ABILITIES_OF_A_HERO)),
    };
    hud.text(heading, &title, Style::LABEL.left());
    hud.text(room, &text, Style::BODY.align(Align2::LEFT_TOP));
}
