//! Curves and polygons as lists of points. Closed ones run clockwise on the map.

use std::f32::consts::TAU;

use bevy::math::{Vec2, vec2};
use tiny_skia::{Path, PathBuilder};

use super::{SIZE, pen::Pen};

pub fn heading(angle: f32) -> Vec2 {
    vec2(libm::cosf(angle), libm::sinf(angle))
}

pub fn angle_of(way: Vec2) -> f32 {
    libm::atan2f(way.y, way.x)
}

pub fn points(list: &[(i16, i16)]) -> Vec<Vec2> {
    list.iter().map(|&(x, y)| vec2(x.into(), y.into())).collect()
}

/// The map's edge, drawn in by `inset`.
pub fn frame(inset: f32) -> Vec<Vec2> {
    let far = SIZE - inset;
    vec![Vec2::splat(inset), vec2(far.x, inset), far, vec2(inset, far.y)]
}

pub fn edges(shape: &[Vec2]) -> impl Iterator<Item = (Vec2, Vec2)> + '_ {
    shape.iter().copied().zip(shape.iter().copied().cycle().skip(1))
}

pub fn middle(shape: &[Vec2]) -> Vec2 {
    shape.iter().sum::<Vec2>() / shape.len() as f32
}

pub fn moved(shape: &[Vec2], by: Vec2) -> Vec<Vec2> {
    shape.iter().map(|point| *point + by).collect()
}

/// A closed shape with its corners cut until it is round.
pub fn rounded(shape: &[Vec2]) -> Vec<Vec2> {
    let cut = |shape: &[Vec2]| -> Vec<Vec2> {
        edges(shape).flat_map(|(a, b)| [a + (b - a) * 0.25, a + (b - a) * 0.75]).collect()
    };
    cut(&cut(&cut(shape)))
}

/// An open curve from the first point to the last, drawn toward the others.
pub fn curve(list: &[(i16, i16)]) -> Vec<Vec2> {
    let line = points(list);
    let mut curve = rounded(&[&line[..1], &line, &line[line.len() - 1..]].concat());
    curve.truncate(curve.len() - 14);
    curve
}

/// A closed shape with its edges broken until none is longer than `step`.
pub fn ragged(pen: &mut Pen, shape: &[Vec2], step: f32, roughness: f32) -> Vec<Vec2> {
    let mut broken = Vec::new();
    for (from, to) in edges(shape) {
        broken.push(from);
        if from.distance(to) > step {
            let aside = (to - from).perp() * pen.roll(-roughness, roughness);
            broken.push(from + (to - from) * pen.roll(0.4, 0.6) + aside);
        }
    }
    if broken.len() == shape.len() { broken } else { ragged(pen, &broken, step, roughness) }
}

/// An uneven polygon about `at`.
pub fn blob(pen: &mut Pen, at: Vec2, radii: Vec2, corners: u8) -> Vec<Vec2> {
    let start = pen.roll(0.0, TAU);
    let corner = |index: u8| {
        let angle = start + (f32::from(index) + pen.roll(-0.25, 0.25)) * TAU / f32::from(corners);
        at + heading(angle) * radii * pen.roll(0.78, 1.12)
    };
    (0..corners).map(corner).collect()
}

/// A blob with bulging edges, as of a crown of leaves or a cloud.
pub fn puff(pen: &mut Pen, at: Vec2, radii: Vec2, lobes: u8) -> Option<Path> {
    let (corners, mut path) = (blob(pen, at, radii, lobes), PathBuilder::new());
    path.move_to(corners[0].x, corners[0].y);
    for (from, to) in edges(&corners) {
        let handle = (from + to) / 2.0 - (to - from).perp() * 0.55;
        path.quad_to(handle.x, handle.y, to.x, to.y);
    }
    path.finish()
}

/// Points along an open line, at uneven steps, each with the way that the line runs there.
pub fn along(pen: &mut Pen, line: &[Vec2], least: f32, most: f32) -> Vec<(Vec2, Vec2)> {
    let (mut found, mut ahead) = (Vec::new(), least / 2.0);
    for pair in line.windows(2) {
        let (way, length) = ((pair[1] - pair[0]).normalize_or_zero(), pair[0].distance(pair[1]));
        while ahead < length {
            found.push((pair[0] + way * ahead, way));
            ahead += pen.roll(least, most);
        }
        ahead -= length;
    }
    found
}

pub fn around(pen: &mut Pen, shape: &[Vec2], least: f32, most: f32) -> Vec<(Vec2, Vec2)> {
    along(pen, &[shape, &shape[..1]].concat(), least, most)
}

/// The two banks of a line as one shape, widening from one half-width to another.
pub fn banks(pen: &mut Pen, line: &[Vec2], first: f32, last: f32) -> Vec<Vec2> {
    let steps = along(pen, line, 12.0, 20.0);
    let mut bank = |side: f32| -> Vec<Vec2> {
        let point = |(index, (at, way)): (usize, &(Vec2, Vec2))| {
            let half = first + (last - first) * index as f32 / steps.len() as f32;
            *at + way.perp() * side * half * pen.roll(0.75, 1.25)
        };
        steps.iter().enumerate().map(point).collect()
    };
    bank(-1.0).into_iter().chain(bank(1.0).into_iter().rev()).collect()
}

/// What lies of a convex shape on the side of `at` that `normal` points to.
pub fn cut(shape: &[Vec2], at: Vec2, normal: Vec2) -> Vec<Vec2> {
    let mut kept = Vec::new();
    for (from, to) in edges(shape) {
        let (start, end) = ((from - at).dot(normal), (to - at).dot(normal));
        if start >= 0.0 {
            kept.push(from);
        }
        if (start >= 0.0) != (end >= 0.0) {
            kept.push(from + (to - from) * (start / (start - end)));
        }
    }
    kept
}

/// A convex shape cut into pieces, `gap` apart, whose areas lie about `area`. `slant` is how far a
/// cut may stray from square, in radians.
pub fn shatter(pen: &mut Pen, shape: Vec<Vec2>, area: f32, slant: f32, gap: f32) -> Vec<Vec<Vec2>> {
    let own: f32 = edges(&shape).map(|(from, to)| from.perp_dot(to) / 2.0).sum();
    if own < area * pen.roll(0.6, 2.4) {
        return if shape.len() < 3 { Vec::new() } else { vec![shape] };
    }
    let sides = edges(&shape).map(|(from, to)| (from, to - from));
    let longest = sides.max_by(|a, b| a.1.length().total_cmp(&b.1.length()));
    let (from, side) = longest.unwrap_or_default();
    let at = from + side * pen.roll(0.35, 0.65);
    let normal = heading(angle_of(side) + pen.roll(-slant, slant));
    let halves = [normal, -normal].map(|normal| cut(&shape, at + normal * gap / 2.0, normal));
    halves.into_iter().flat_map(|half| shatter(pen, half, area, slant, gap)).collect()
}
