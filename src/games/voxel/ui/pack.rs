//! The pack: every block in creative, and in gathering what is carried, beside the recipes.

use bevy::{ecs::system::SystemParam, prelude::*};

use super::{
    goal,
    hotbar::{Accents, Bar, FIGURE, paint_count},
    icons::BlockIcons,
    lessons, recipes,
};
use crate::{
    base::{game::Pilot, owned::Own},
    client::{
        display::Layout,
        lifecycle::Back,
        play::{Busy, Learnt},
        touch::CaptureMouse,
        ui::{Align2, Button, Color32, Cut, Hud, Rect, Style, Toast, icons, theme, vec2},
    },
    games::voxel::sim::{Block, Command, Crafts, Goals, Mode, Pack, Terrain},
    t,
};

const BUTTON: &str = "voxel.pack";
const CLOSE: &str = "voxel.pack.close";
/// From one block of the grid to the next.
const PITCH: f32 = theme::TARGET + 3.0;
/// Four blocks and the mark of scrolling.
const GRID_BESIDE_RECIPES: f32 = 4.0 * PITCH + 8.0;

/// Exists while the pack is open. The world goes on meanwhile.
#[derive(Resource)]
pub(super) struct OpenPack {
    /// Fixed on opening, so that no row moves under a finger that taps it again.
    recipe_order: Vec<usize>,
}

/// All that the pack shows.
#[derive(SystemParam)]
pub(super) struct Belongings<'w> {
    pub(super) pack: Res<'w, Pack>,
    pub(super) terrain: Res<'w, Terrain>,
    pub(super) crafts: Res<'w, Crafts>,
    pub(super) goals: Res<'w, Goals>,
    pub(super) icons: Res<'w, BlockIcons>,
    pub(super) accents: Res<'w, Accents>,
    mode: Res<'w, Mode>,
}

pub(super) struct Places {
    panel: Rect,
    title: Rect,
    pub(super) goal: Rect,
    close: Rect,
    room: Rect,
}

impl Places {
    /// Above the hotbar, and clear of the pause button.
    pub(super) fn new(layout: &Layout) -> Self {
        let mut free = layout.safe;
        free.cut_bottom(theme::TARGET, 6.0);
        let panel = free.centred(vec2(660.0, 400.0).min(free.size()));
        let panel = panel.with_min_x(panel.left().max(layout.pause_button().right() + 6.0));
        let mut room = panel.shrink(theme::GAP);
        let mut strip = room.cut_top(theme::TARGET, 6.0);
        let close = strip.cut_right(theme::TARGET, theme::GAP);
        let title = strip.cut_left(GRID_BESIDE_RECIPES, theme::GAP);
        Self { panel, title, goal: strip, close, room }
    }
}

pub(super) fn set_up(mut commands: Commands) {
    commands.own(CaptureMouse);
}

pub(super) fn open_and_close(
    mut commands: Commands,
    mut hud: Hud,
    mine: Belongings,
    (open, pilot): (Option<Res<OpenPack>>, Option<Res<Pilot>>),
    (mut back, mut busy): (ResMut<Back>, ResMut<Busy>),
) {
    if pilot.is_some() {
        return;
    }
    let rect = Bar::new(&hud.layout, &mine.pack, *mine.mode).key(mine.pack.hotbar().len());
    let button = Button::icon(icons::BACKPACK).color(theme::PURPLE).key(KeyCode::KeyE);
    let is_toggled = hud.button(BUTTON, rect, button).tapped;
    if !hud.is_touch() {
        hud.text_at(rect.min + vec2(5.0, 2.0), "E", FIGURE.align(Align2::LEFT_TOP));
    }
    if open.is_some() {
        let close = Places::new(&hud.layout).close;
        if hud.button(CLOSE, close, Button::icon(icons::X_CIRCLE)).tapped
            || is_toggled
            || back.take()
        {
            commands.remove_resource::<OpenPack>();
            commands.own(CaptureMouse);
            busy.0 = false;
        }
    } else if is_toggled {
        commands.own(OpenPack { recipe_order: recipes::order(&mine) });
        commands.remove_resource::<CaptureMouse>();
        busy.0 = true;
    } else if mine.crafts.all().iter().any(|craft| recipes::is_next_step(craft, &mine)) {
        hud.beckon(rect, theme::ROUNDING);
    }
}

pub(super) fn paint(
    mut hud: Hud,
    mine: Belongings,
    open: Res<OpenPack>,
    mut commands: MessageWriter<Command>,
    (mut toasts, mut learnt): (MessageWriter<Toast>, MessageWriter<Learnt>),
) {
    let Places { panel, mut title, goal, mut room, .. } = Places::new(&hud.layout);
    let dimming = hud.appear("voxel.pack.veil");
    hud.veil("veil", 0.6 * dimming);
    hud.panel("voxel.pack.panel", panel);

    let is_gathering = *mine.mode == Mode::Gathering;
    let (grid, blocks): (Rect, Vec<Block>) = if is_gathering {
        let carried = mine.pack.contents().map(|(block, _)| block);
        (room.cut_left(GRID_BESIDE_RECIPES, theme::GAP), carried.collect())
    } else {
        (room, mine.pack.placeable().collect())
    };
    let Choice { tapped, pointed } = paint_grid(&mut hud, grid, &blocks, &mine);
    let name = |block| mine.terrain.blocks().title(block);
    let device = if hud.is_touch() { "touch" } else { "desktop" };
    let hint = t!("voxel-pack-hint", device = device, slot = mine.pack.slot() + 1);
    title.cut_left(2.0, 0.0);
    let heading = pointed.or(mine.accents.named()).map_or_else(|| t!("voxel-pack-title"), name);
    hud.text(title.cut_top(27.0, 0.0), &heading, Style::HEADING.size(20.0).left());
    if !blocks.is_empty() {
        hud.text(title.with_max_x(title.right() + theme::GAP), &hint, Style::NOTE.left());
    }

    match tapped {
        Some(block) if mine.pack.placeable().any(|other| other == block) => {
            commands.write(Command::Assign { slot: mine.pack.slot(), block });
            learnt.write_batch((!is_gathering).then_some(Learnt(lessons::PACK)));
        }
        Some(block) => {
            toasts.write(Toast::refusal(t!("voxel-refused-not-placeable", block = name(block))));
        }
        None => {}
    }
    if is_gathering {
        goal::paint_in(&mut hud, goal, &mine);
        let chosen = recipes::paint(&mut hud, room, &open.recipe_order, &mine);
        commands.write_batch(chosen.map(Command::Craft));
    }
}

#[derive(Default)]
struct Choice {
    tapped: Option<Block>,
    /// Under a finger or the mouse.
    pointed: Option<Block>,
}

fn paint_grid(hud: &mut Hud, rect: Rect, blocks: &[Block], mine: &Belongings) -> Choice {
    let mut choice = Choice::default();
    if blocks.is_empty() {
        hud.plate(rect);
        hud.text(rect.shrink(16.0), &t!("voxel-pack-empty"), Style::NOTE);
        return choice;
    }
    let across = ((rect.width() - 7.0) / PITCH) as usize;
    let height = blocks.len().div_ceil(across) as f32 * PITCH + 2.0;
    hud.list("voxel.pack.blocks", rect, height, |hud, content| {
        let key = |index: usize| {
            let pitch = vec2((content.width() / across as f32).max(PITCH), PITCH);
            let at = vec2((index % across) as f32, (index / across) as f32) * pitch;
            Rect::from_min_size(
                content.min + at + vec2(0.0, 2.0),
                vec2(theme::TARGET, theme::TARGET),
            )
        };
        let keys = || blocks.iter().enumerate().map(|(index, &block)| (key(index), block));
        for empty in blocks.len()..across * (rect.height() / PITCH) as usize {
            hud.plate(key(empty));
        }
        let mouse = hud.touches.mouse().filter(|&point| rect.contains(point));
        for (key, block) in keys() {
            let is_at_hand = mine.pack.hotbar().contains(&block);
            let color = theme::shade(theme::SLATE, if is_at_hand { 0.0 } else { 0.4 });
            let button = Button::icon("").color(color).selected(block == mine.pack.selected());
            let name = format!("voxel.block.{}", mine.terrain.blocks()[block].id);
            let press = hud.button(&name, key, button);
            if press.tapped {
                choice.tapped = Some(block);
            }
            if press.held || mouse.is_some_and(|point| key.contains(point)) {
                choice.pointed = Some(block);
            }
        }
        for (key, block) in keys() {
            let side = mine.accents.icon_side(block, 34.0);
            let picture = key.translate(vec2(0.0, -2.0)).centred(vec2(side, side));
            mine.icons.paint(hud, picture, block, Color32::WHITE);
        }
        for (key, block) in keys() {
            paint_count(hud, key, &mine.pack, block);
        }
    });
    choice
}
