//! How good a board the cut-out picture makes, and why.

use std::sync::Arc;

use image::{RgbImage, imageops};

use super::{
    Screen, Step, Subject,
    collection::Collection,
    parts::{Picture, Sheet, Textures, onward},
    questions,
    work::{Done, Job},
};
use crate::{
    ar::vision::{self, Rating, Target, Weakness},
    client::ui::{Align2, Button, Cut, Hud, Rect, Style, egui::Stroke, icons, theme, vec2},
    t,
};

/// In pixels.
const SHOWN_SIDE: u32 = 900;
const STAR: f32 = 26.0;

#[derive(Clone)]
pub struct Cutout {
    pub pixels: Arc<RgbImage>,
    picture: Picture,
    rating: Rating,
    /// Whether the tracker takes it at all.
    is_usable: bool,
    suggested_name: String,
}

impl Cutout {
    /// It is slow.
    pub fn rate(pixels: RgbImage, suggested_name: String, textures: &Textures) -> Self {
        let grey = vision::grey(&pixels);
        Self {
            picture: textures.load(&pixels, SHOWN_SIDE),
            rating: vision::rate(&grey),
            is_usable: Target::new(&grey).is_ok(),
            pixels: Arc::new(pixels),
            suggested_name,
        }
    }

    fn turn(&self, hud: &Hud) -> Step {
        let (mut turned, textures) = (self.clone(), Textures::of(hud));
        Job::read(t!("studio-turning"), move || {
            let last_row = turned.pixels.height() as f32 - 1.0;
            for feature in &mut turned.rating.features {
                *feature = [last_row - feature[1], feature[0]];
            }
            turned.pixels = Arc::new(imageops::rotate90(&*turned.pixels));
            turned.picture = textures.load(&turned.pixels, SHOWN_SIDE);
            Ok(Done::Replace(Screen::Rating(turned)))
        })
    }
}

pub fn paint(hud: &mut Hud, cutout: &Cutout, collection: &Collection) -> Option<Step> {
    let Rating { stars, features, weakness } = &cutout.rating;
    let verdict = match cutout.is_usable {
        true => t!(&format!("studio-stars-{stars}")),
        false => t!("studio-unusable"),
    };
    let (mut sheet, room) = Sheet::beside_picture(hud, "studio.rating", &verdict);
    let shown = cutout.picture.paint_within(hud, room.shrink(theme::GAP));
    let scale = shown.width() / cutout.pixels.width() as f32;
    for &[x, y] in features {
        let at = shown.min + vec2(x + 0.5, y + 0.5) * scale;
        hud.painter().circle(at, 1.7, theme::AMBER, Stroke::new(0.8, theme::INK));
    }

    let mut footer = sheet.footer();
    let turn = Button::icon(icons::ARROW_CLOCKWISE);
    let is_turned =
        hud.button("studio.turn", footer.cut_left(theme::TARGET, theme::GAP), turn).tapped;
    let label = t!(if *stars <= 2 { "studio-use-anyway" } else { "studio-use" });
    let keep = hud.button(
        "studio.use",
        footer,
        onward(icons::CHECK_CIRCLE, &label).enabled(cutout.is_usable),
    );
    let mut words = sheet.room.shrink2(vec2(4.0, 0.0));
    paint_stars(hud, words.cut_top(STAR + 2.0, 2.0), *stars);
    let found = t!("studio-features", count = features.len());
    hud.text(words.cut_top(18.0, 6.0), &found, Style::NOTE.color(theme::AMBER).left());
    let reason = weakness.map_or(if cutout.is_usable { "none" } else { "little-detail" }, name);
    hud.announce(&format!("studio.weakness.{reason}"));
    hud.text(words, &t!(&format!("studio-weakness-{reason}")), Style::BODY.align(Align2::LEFT_TOP));

    if is_turned {
        Some(cutout.turn(hud))
    } else if keep.refused {
        Some(Step::Refuse(t!("studio-unusable-note")))
    } else if keep.tapped {
        let name = collection.free_name(&cutout.suggested_name);
        Some(Step::Open(questions::naming(Subject::New { name, cutout: cutout.clone() })))
    } else {
        sheet.back
    }
}

fn paint_stars(hud: &mut Hud, mut row: Rect, stars: u8) {
    hud.announce(&format!("studio.stars.{stars}"));
    for star in 0..5 {
        let style = match star < stars {
            true => Style::LABEL.size(STAR).color(theme::AMBER).outlined(),
            false => Style::LABEL.size(STAR * 0.75).color(theme::SLATE),
        };
        hud.text_at(row.cut_left(STAR, 2.0).center(), icons::STAR, style);
    }
    hud.text(row, &t!("studio-out-of-five", stars = stars), Style::LABEL.right());
}

fn name(weakness: Weakness) -> &'static str {
    match weakness {
        Weakness::LittleDetail => "little-detail",
        Weakness::Blurred => "blurred",
        Weakness::LowContrast => "low-contrast",
        Weakness::Repetitive => "repetitive",
        Weakness::DetailInOnePart => "one-part",
        Weakness::Small => "small",
    }
}
