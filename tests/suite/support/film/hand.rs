//! A hand and its shadow, reaching over the picture from the lower right.

/// The arm, the palm, four fingers and the thumb: two ends and a radius, in the picture's widths.
/// The hand points along -X from its middle fingertip.
const LIMBS: [[f32; 5]; 7] = [
    [0.7, 0.02, 2.5, 0.05, 0.14],
    [0.48, 0.01, 0.58, 0.01, 0.19],
    [0.09, -0.17, 0.42, -0.12, 0.046],
    [0.045, -0.05, 0.42, -0.035, 0.047],
    [0.07, 0.07, 0.42, 0.05, 0.045],
    [0.16, 0.19, 0.44, 0.13, 0.04],
    [0.38, -0.32, 0.6, -0.12, 0.052],
];
/// The cosine and sine of the arm's direction.
const ARM: (f32, f32) = (0.94, 0.342);
const SHADOW: f32 = 0.06;

pub struct Hand {
    /// How far the fingertip is past the picture's centre.
    reach: f32,
}

impl Hand {
    /// Reaches in until `share` of the picture is hidden, or as much as a hand can hide.
    pub fn covering(share: f32, half_height: f32) -> Option<Self> {
        const GRID: usize = 48;
        if share <= 0.0 {
            return None;
        }
        let along = |i: usize| (i as f32 + 0.5) / GRID as f32 - 0.5;
        (-50..70)
            .map(|step| Self { reach: step as f32 / 100.0 })
            .find(|hand| {
                let hides = |&i: &usize| {
                    hand.depth(along(i % GRID), along(i / GRID) * 2.0 * half_height) > 0.0
                };
                (0..GRID * GRID).filter(hides).count() as f32 >= share * (GRID * GRID) as f32
            })
            .or(Some(Self { reach: 0.7 }))
    }

    /// What is seen at a point of the table where `under` lies.
    pub fn over<const N: usize>(
        &self,
        under: [f32; N],
        skin: [f32; N],
        x: f32,
        y: f32,
    ) -> [f32; N] {
        match self.depth(x, y) {
            depth if depth > 0.0 => skin.map(|skin| skin * (0.7 + 1.5 * depth.min(0.05).sqrt())),
            depth => under.map(|under| under * (1.0 - 0.4 * (1.0 + depth / SHADOW).max(0.0))),
        }
    }

    /// How far inside the hand a point is.
    fn depth(&self, x: f32, y: f32) -> f32 {
        let (x, y) = (x * ARM.0 + y * ARM.1 + self.reach, y * ARM.0 - x * ARM.1);
        if x < -SHADOW || y.abs() > 0.4 + SHADOW {
            return -SHADOW;
        }
        let inside = |&[ax, ay, bx, by, radius]: &[f32; 5]| {
            let (x, y, dx, dy) = (x - ax, y - ay, bx - ax, by - ay);
            let along = ((x * dx + y * dy) / (dx * dx + dy * dy)).clamp(0.0, 1.0);
            radius - ((x - along * dx).powi(2) + (y - along * dy).powi(2)).sqrt()
        };
        LIMBS.iter().map(inside).fold(-SHADOW, f32::max)
    }
}
