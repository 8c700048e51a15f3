//! Makes up a coast from a seed: islands that are each a row of landforms.

use std::f32::consts::TAU;

use bevy::prelude::*;
use serde::Deserialize;

use super::landscape::Outline;
use crate::base::chance::Chance;

/// About how wide a landform is, in pixels.
const STRETCH: i32 = 360;
/// Far enough below the map that rounding leaves an island's foot wide.
const SEABED: i32 = -200;

/// What to make up.
#[derive(Clone, Copy, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Recipe {
    pub islands: i32,
    pub caves: i32,
    /// Pieces of land that float above the rest.
    pub ledges: i32,
}

/// Corners in percent: across its stretch, and above its base in the height that the sea leaves.
struct Landform {
    skyline: &'static [(i32, i32)],
    hollow: &'static [(i32, i32)],
}

/// Open ground: a meadow, dunes, a basin and a bridge over the sea.
#[rustfmt::skip]
const GENTLE: [Landform; 4] = [
    Landform { skyline: &[(6, 3), (30, 0), (55, 2), (75, 6), (94, 5)], hollow: &[] },
    Landform { skyline: &[(6, 0), (28, 10), (48, 10), (68, 1), (94, 2)], hollow: &[] },
    Landform { skyline: &[(5, 8), (18, 8), (32, -3), (70, -3), (84, 6), (95, 6)], hollow: &[] },
    Landform { skyline: &[(6, 6), (30, 9), (70, 9), (94, 6)], hollow: &[(30, -90), (22, -8), (34, 3), (66, 3), (78, -8), (70, -90)] },
];

/// Cover: terraces, a peak, a mesa, a mushroom of rock, a breaking wave and an arch.
#[rustfmt::skip]
const BOLD: [Landform; 6] = [
    Landform { skyline: &[(5, 0), (24, 1), (32, 12), (54, 13), (62, 24), (86, 25), (96, 8)], hollow: &[] },
    Landform { skyline: &[(5, 1), (22, 7), (38, 26), (50, 38), (60, 22), (78, 19), (94, 3)], hollow: &[] },
    Landform { skyline: &[(5, 0), (24, 1), (20, 24), (34, 27), (68, 27), (82, 24), (76, 1), (95, 0)], hollow: &[] },
    Landform { skyline: &[(5, 0), (38, 0), (43, 20), (14, 24), (18, 34), (50, 36), (84, 34), (88, 24), (59, 20), (64, 0), (95, 0)], hollow: &[] },
    Landform { skyline: &[(4, 0), (16, 20), (36, 34), (64, 36), (88, 27), (70, 23), (48, 22), (44, 2), (70, -1), (96, 0)], hollow: &[] },
    Landform { skyline: &[(4, 2), (14, 18), (34, 27), (66, 27), (86, 18), (96, 2)], hollow: &[(32, -90), (26, -2), (36, 16), (64, 16), (74, -2), (68, -90)] },
];

impl Recipe {
    pub fn outlines(self, size: IVec2, water: i32, chance: &mut Chance) -> Vec<Outline> {
        let height = |percent: i32| water + (size.y - water) * percent / 100;
        let span = size.x / self.islands;
        let straits: Vec<i32> =
            (1..self.islands).map(|index| span * index + chance.between(-span, span) / 4).collect();
        let shores = [&[0], &straits[..], &[size.x]].concat();
        // Dealt by turns from two packs, so that every coast has open ground and cover.
        let [gentle, bold] = [&GENTLE[..], &BOLD].map(|forms| {
            let mut pack: Vec<&Landform> = forms.iter().collect();
            chance.shuffle(&mut pack);
            pack.into_iter().cycle()
        });
        let mut deck = gentle.zip(bold).flat_map(<[_; 2]>::from).skip(chance.percent(50).into());

        let (mut outlines, mut hollows, mut lowlands) = (Vec::new(), Vec::new(), Vec::new());
        for shores in shores.windows(2) {
            let (left, right) =
                (shores[0] + chance.between(24, 56), shores[1] - chance.between(24, 56));
            let count = ((right - left + STRETCH / 2) / STRETCH).max(1);
            let width = (right - left) / count;
            let mut corners = vec![(right, SEABED), (left, SEABED), (left - 16, water)];
            for (index, form) in (0..count).zip(&mut deck) {
                let (base, is_mirrored) = (chance.between(17, 25), chance.percent(50));
                let (start, stature) = (left + index * width, chance.between(85, 115));
                let mut place = |shape: &[(i32, i32)]| {
                    let corner = |&(x, y): &(i32, i32)| {
                        let x = if is_mirrored { 100 - x } else { x } + chance.between(-2, 2);
                        let y = height(base + y * stature / 100) + chance.between(-5, 5);
                        (start + width * x / 100, y)
                    };
                    let mut corners: Vec<_> = shape.iter().map(corner).collect();
                    if is_mirrored {
                        corners.reverse();
                    }
                    corners
                };
                corners.extend(place(form.skyline));
                if form.hollow.is_empty() {
                    lowlands.push(IVec2::new(start + width / 2, height(base) - 72));
                } else {
                    hollows.push(Outline::Air(place(form.hollow)));
                }
            }
            corners.push((right + 16, water));
            outlines.push(Outline::Land(corners));
        }
        chance.shuffle(&mut lowlands);
        for &centre in lowlands.iter().cycle().take(self.caves as usize) {
            let centre = centre + IVec2::X * chance.between(-50, 50);
            let radii = IVec2::new(chance.between(60, 100), 32);
            hollows.push(Outline::Air(blob(centre, radii, chance)));
        }
        for ledge in 0..self.ledges {
            let share = size.x / self.ledges;
            let x = share * ledge + share * chance.between(25, 75) / 100;
            let half = chance.between(80, 140);
            let beneath = outlines[..self.islands as usize].iter().flat_map(Outline::corners);
            let summit = beneath.filter(|at| (at.0 - x).abs() < half + 40).map(|at| at.1).max();
            let y = (summit.unwrap_or(water) + chance.between(150, 210)).min(height(88));
            outlines.push(Outline::Land(floe(IVec2::new(x, y), half, chance)));
        }
        outlines.extend(hollows);
        outlines
    }
}

fn blob(centre: IVec2, radii: IVec2, chance: &mut Chance) -> Vec<(i32, i32)> {
    let corner = |step: u8| {
        let (sin, cos) = libm::sincosf(f32::from(step) * TAU / 8.0);
        (centre + (Vec2::new(cos, sin) * radii.as_vec2() * chance.real(0.8..1.2)).as_ivec2()).into()
    };
    (0..8).map(corner).collect()
}

/// Level on top, with a keel.
fn floe(top: IVec2, half: i32, chance: &mut Chance) -> Vec<(i32, i32)> {
    let keel = chance.between(-30, 30);
    let shape = [(-110, -14), (-80, 2), (80, 2), (110, -14), (55, -40), (keel, -76), (-55, -40)];
    shape.map(|(x, y)| (top.x + half * x / 100, top.y + y + chance.between(-4, 4))).to_vec()
}
