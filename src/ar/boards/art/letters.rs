//! Capitals as strokes, written in a different hand on each map.

use bevy::math::Vec2;
use tiny_skia::{LineCap, LineJoin, Path, PathBuilder, Stroke, Transform};

use super::pen::{Colour, Outline, Pen};

const HEIGHT: f32 = 10.0;

#[derive(Clone, Copy, PartialEq)]
pub enum Hand {
    /// Slanted, with a broad nib.
    Quill,
    /// Narrow and heavy, with slabs.
    Slab,
    /// Straight cuts only.
    Carved,
}

/// The width and the strokes; a space for any other sign.
fn glyph(sign: char) -> (f32, &'static str) {
    match sign {
        'A' => (7.4, "0,0 3.7,10 7.4,0 M1.4,3.2 6,3.2"),
        'B' => {
            (5.8, "0,0 0,10 2,10 Q5.2,10 5.2,7.7 Q5.2,5.4 1.6,5.4 Q5.8,5.4 5.8,2.7 Q5.8,0 2,0 0,0")
        }
        'C' => (6.6, "6.6,8.4 Q5.8,10 4,10 Q0,10 0,5 Q0,0 4,0 Q5.8,0 6.6,1.6"),
        'D' => (6.6, "0,0 0,10 2,10 Q6.6,10 6.6,5 Q6.6,0 2,0 0,0"),
        'E' => (5.2, "5.2,10 0,10 0,0 5.2,0 M0,5.2 3.8,5.2"),
        'F' => (5.0, "5.2,10 0,10 0,0 M0,5.2 3.8,5.2"),
        'G' => (7.0, "6.6,8.4 Q5.8,10 4,10 Q0,10 0,5 Q0,0 4,0 Q7,0 7,4.4 4,4.4"),
        'H' => (6.2, "0,0 0,10 M6.2,0 6.2,10 M0,5.2 6.2,5.2"),
        'I' => (0.4, "0.2,0 0.2,10"),
        'K' => (6.0, "0,0 0,10 M5.6,10 0.4,5 6,0"),
        'L' => (4.8, "0,10 0,0 5,0"),
        'M' => (8.6, "0,0 0.6,10 4.3,2 8,10 8.6,0"),
        'N' => (6.4, "0,0 0,10 6.4,0 6.4,10"),
        'O' => (7.6, "3.8,10 Q0,10 0,5 Q0,0 3.8,0 Q7.6,0 7.6,5 Q7.6,10 3.8,10"),
        'P' => (5.6, "0,0 0,10 2,10 Q5.6,10 5.6,7.2 Q5.6,4.2 0,4.2"),
        'R' => (6.0, "0,0 0,10 2,10 Q5.4,10 5.4,7.4 Q5.4,4.8 1.6,4.8 6,0"),
        'S' => (
            5.6,
            "5.2,8.8 Q4.4,10 2.8,10 Q0.2,10 0.2,7.7 Q0.2,6 2.8,5.1 Q5.6,4.2 5.6,2.5 Q5.6,0 2.8,0 Q1,0 0,1.4",
        ),
        'T' => (6.4, "0,10 6.4,10 M3.2,10 3.2,0"),
        'U' => (6.4, "0,10 0,3.6 Q0,0 3.2,0 Q6.4,0 6.4,3.6 6.4,10"),
        'V' => (7.0, "0,10 3.5,0 7,10"),
        'W' => (10.4, "0,10 2.6,0 5.2,8.6 7.8,0 10.4,10"),
        'X' => (6.4, "0,0 6.4,10 M0,10 6.4,0"),
        'Y' => (6.8, "0,10 3.4,4.6 6.8,10 M3.4,4.6 3.4,0"),
        'Z' => (6.0, "0.2,10 6,10 0,0 6,0"),
        _ => (2.0, ""),
    }
}

impl Hand {
    fn strokes(self, sign: char) -> Option<Path> {
        let strokes = glyph(sign).1;
        if self == Self::Carved {
            let corners = strokes.split(' ').filter(|word| !word.starts_with('Q'));
            return corners.collect::<Vec<_>>().join(" ").as_str().path();
        }
        let mut path = PathBuilder::new();
        path.push_path(&strokes.path()?);
        // A serif crosses each stroke that ends steeply on the top or bottom line.
        for stroke in strokes.split('M') {
            let stroke = stroke.path()?;
            let points = stroke.points();
            for (end, next) in [(0, 1), (points.len() - 1, points.len() - 2)] {
                let (end, next) = (points[end], points[next]);
                if end.y % HEIGHT == 0.0 && (end.y - next.y).abs() > 1.0 {
                    let half = if self == Self::Slab { 1.7 } else { 0.9 };
                    path.move_to(end.x - half, end.y);
                    path.line_to(end.x + half, end.y);
                }
            }
        }
        path.finish()
    }

    /// The filled outline of a line of text, about its middle, with y upward.
    fn outline(self, text: &str) -> Option<Path> {
        let (mut line, mut x) = (PathBuilder::new(), 0.0);
        let spacing = if self == Self::Carved { 3.0 } else { 3.8 };
        for (sign, next) in text.chars().zip(text.chars().skip(1).chain([' '])) {
            if let Some(strokes) = self.strokes(sign) {
                line.push_path(&strokes.transform(Transform::from_translate(x, 0.0))?);
            }
            let is_tucked = matches!((sign, next), ('V', 'A') | ('A', 'V'));
            x += glyph(sign).0 + spacing - if is_tucked { 1.8 } else { 0.0 };
        }
        let (nib, shape, line_cap, line_join) = match self {
            Self::Quill => (
                Transform::from_row(1.9, 0.7, -0.25, 0.65, 0.0, 0.0),
                Transform::from_skew(0.18, 0.0),
                LineCap::Round,
                LineJoin::Round,
            ),
            Self::Slab => (
                Transform::from_scale(2.0, 1.3),
                Transform::from_scale(0.8, 1.0),
                LineCap::Butt,
                LineJoin::Bevel,
            ),
            Self::Carved => (
                Transform::from_scale(1.6, 1.6),
                Transform::identity(),
                LineCap::Square,
                LineJoin::Bevel,
            ),
        };
        let centred = Transform::from_translate((spacing - x) / 2.0, -HEIGHT / 2.0);
        let stroke = Stroke { width: 1.0, line_cap, line_join, ..Stroke::default() };
        let swept =
            line.finish()?.transform(centred.post_concat(nib.invert()?))?.stroke(&stroke, 20.0)?;
        swept.transform(nib.post_concat(shape))
    }

    /// Writes about `at` in the first colour, with a halo of the second.
    pub fn write(
        self,
        pen: &mut Pen,
        text: &str,
        at: impl Into<Vec2>,
        height: f32,
        colours: [Colour; 2],
    ) {
        let outline = self.outline(text);
        pen.at(at, height / HEIGHT, |pen| {
            pen.line(colours[1], (50.0 / height).min(4.0), outline.clone());
            pen.fill(colours[0], outline);
        });
    }
}
