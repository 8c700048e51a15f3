//! The side panel of a depot, a station or a shop. It lies between the top bar and the pedals,
//! so the truck can be driven away from it at any time.

mod dealer;
mod loads;
mod market;
mod row;
mod services;

use bevy::prelude::*;

use super::{driving, map::MapMode, top_bar};
use crate::{
    client::{
        models::Palette,
        play::Busy,
        touch::Touches,
        ui::{Align2, Button, Hud, Rect, Toast, icons, theme, vec2},
    },
    games::truck::sim::{Career, Catalog, Command, Level, Player, Truck},
    t,
};

const PADDING: f32 = 5.0;
const TAB_GAP: f32 = 2.0;
const MOST_TABS: usize = 4;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Page {
    Loads,
    Station,
    Shop,
    Dealer,
    Market,
}

impl Page {
    fn id(self) -> &'static str {
        match self {
            Self::Loads => "offers",
            Self::Station => "station",
            Self::Shop => "shop",
            Self::Dealer => "dealer",
            Self::Market => "market",
        }
    }

    pub fn icon(self) -> &'static str {
        match self {
            Self::Loads => icons::WAREHOUSE,
            Self::Station => icons::GAS_PUMP,
            Self::Shop => icons::WRENCH,
            Self::Dealer => icons::TRUCK,
            Self::Market => icons::CHART_PIE_SLICE,
        }
    }

    /// `part` is `tab`, `title` or `hint`.
    pub fn words(self, part: &str) -> String {
        t!(&format!("truck-{}-{part}", self.id()))
    }

    /// Those of the place where the truck stands.
    fn on_offer(career: &Career) -> Vec<Self> {
        let pages = [
            (Self::Loads, !career.offers().is_empty()),
            (Self::Station, career.at_station),
            (Self::Shop, career.at_shop),
            (Self::Dealer, career.at_shop),
        ];
        let mut pages: Vec<Self> = pages.iter().filter(|page| page.1).map(|page| page.0).collect();
        if (1..MOST_TABS).contains(&pages.len()) {
            pages.push(Self::Market);
        }
        pages
    }
}

#[derive(Resource, Default)]
pub(super) struct SidePanel {
    pub page: Option<Page>,
    /// The page that it opened on. Another place opens it anew.
    first: Option<Page>,
    /// The truck for sale whose purchase waits for a second yes.
    pub asked: Option<usize>,
}

impl SidePanel {
    /// The top corner that is left for plates and the map.
    pub fn free_corner(&self, hud: &Hud) -> Align2 {
        if self.page.is_some() && is_on_left(hud) { Align2::RIGHT_TOP } else { Align2::LEFT_TOP }
    }
}

/// It keeps to the side of the pedals.
fn is_on_left(hud: &Hud) -> bool {
    hud.is_touch() && hud.layout.left_handed
}

pub(super) fn width(hud: &Hud) -> f32 {
    (0.42 * hud.layout.safe.width()).clamp(344.0, 360.0)
}

/// What the pages show, and what they ask for.
struct Counter<'a> {
    career: &'a Career,
    catalog: &'a Catalog,
    order: Option<Command>,
}

pub(super) fn follow(
    (career, map, touches): (Res<Career>, Res<MapMode>, Res<Touches>),
    truck: Single<&Truck, With<Player>>,
    mut panel: ResMut<SidePanel>,
    mut busy: ResMut<Busy>,
) {
    let pages = Page::on_offer(&career);
    let first = pages.first().copied();
    if panel.first != first || panel.page.is_some_and(|page| !pages.contains(&page)) {
        *panel = SidePanel { page: first, first, asked: None };
    }
    // The prompts would lie over any of these, and tell a stranded driver to drive.
    busy.0 = panel.page.is_some()
        || *map == MapMode::Whole
        || Toast::is_shown(&touches)
        || career.trouble(&truck).is_some();
}

/// Only prompts wait for a panel. The shell looks for results between this and [`follow`].
pub(super) fn let_results_through(mut busy: ResMut<Busy>) {
    busy.0 = false;
}

pub(super) fn paint(
    mut hud: Hud,
    (career, catalog): (Res<Career>, Res<Catalog>),
    (level, palette): (Res<Level>, Res<Palette>),
    mut panel: ResMut<SidePanel>,
    mut commands: MessageWriter<Command>,
) {
    let Some(page) = panel.page else { return };
    let height = match page {
        Page::Loads => row::height(career.offers().len()),
        Page::Station => services::STATION_HEIGHT,
        Page::Shop => row::height(services::SHOP_ROWS),
        Page::Dealer if panel.asked.is_some() => dealer::QUESTION_HEIGHT,
        Page::Dealer => row::height(catalog.for_sale().len()),
        Page::Market => market::HEIGHT,
    };
    let rect = place(&mut hud, height + 2.0 * PADDING);
    hud.panel(&format!("truck.{}", page.id()), rect);
    let room = rect.shrink(PADDING);
    let mut counter = Counter { career: &career, catalog: &catalog, order: None };
    match page {
        Page::Loads => loads::paint(&mut hud, room, &mut counter, &level),
        Page::Station => services::paint_station(&mut hud, room, &mut counter),
        Page::Shop => services::paint_shop(&mut hud, room, &mut counter),
        Page::Dealer => dealer::paint(&mut hud, room, &mut counter, &mut panel.asked),
        Page::Market => market::paint(&hud, room, &counter, &palette),
    }
    commands.write_batch(counter.order);
    if let Some(page) = paint_tabs(&mut hud, rect, &Page::on_offer(&career), page) {
        (panel.page, panel.asked) = (Some(page), None);
    }
}

fn place(hud: &mut Hud, height: f32) -> Rect {
    let (corner, top) = match is_on_left(hud) {
        true => (Align2::LEFT_TOP, theme::TARGET + 3.0),
        false => (Align2::RIGHT_TOP, top_bar::HEIGHT + 3.0),
    };
    let below = if hud.is_touch() { driving::PEDALS_HEIGHT } else { theme::TARGET };
    let size = vec2(width(hud), height.min(hud.layout.safe.height() - top - below - 3.0));
    let slide = (hud.appear("truck.panel") - 1.0) * size.x;
    hud.layout.anchor(corner, vec2(slide, top), size)
}

/// They hang under the panel, beside the throttle. Returns the one that was chosen.
fn paint_tabs(hud: &mut Hud, panel: Rect, pages: &[Page], open: Page) -> Option<Page> {
    let room = hud.layout.safe.shrink2(vec2(driving::PEDAL_WIDTH + theme::GAP, 0.0));
    let is_crowded = pages.len() == MOST_TABS;
    let size = vec2(if is_crowded { 52.0 } else { 70.0 }, theme::TARGET);
    let left = match is_on_left(hud) {
        true => room.left(),
        false => room.right() - pages.len() as f32 * (size.x + TAB_GAP),
    };
    let next = pages.iter().cycle().skip_while(|&&page| page != open).nth(1).copied();
    let mut chosen = next.filter(|_| hud.key(KeyCode::Tab));
    for (index, &page) in pages.iter().enumerate() {
        let corner = [left + index as f32 * (size.x + TAB_GAP), panel.bottom() + 3.0];
        let words = page.words("tab");
        let button = if is_crowded { Button::icon(page.icon()) } else { Button::new("", &words) };
        let button = button.chosen(page == open);
        let name = format!("truck.tab.{}", page.id());
        if hud.button(&name, Rect::from_min_size(corner.into(), size), button).tapped {
            chosen = Some(page);
        }
    }
    chosen
}
