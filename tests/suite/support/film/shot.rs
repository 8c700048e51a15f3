//! How one frame is taken.

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Shot {
    /// The picture's width as a share of the frame's, were it seen squarely.
    pub width: f64,
    /// Degrees between the camera's axis and straight down. The frame's top is further away.
    pub tilt: f64,
    /// Degrees that the picture is turned clockwise on the table.
    pub turn: f64,
    /// The picture's centre from the frame's, right and down, in widths of the frame.
    pub shift: [f64; 2],
    /// The standard deviation of the lens's blur, in pixels.
    pub blur: f64,
    /// The length of a sideways smear, in pixels.
    pub streak: f64,
    /// The standard deviation of the sensor's noise, in grey levels.
    pub noise: f64,
    /// 1 is a well lit room.
    pub light: f64,
    /// The share of the picture under a hand.
    pub hand: f64,
    pub has_board: bool,
}

impl Shot {
    /// A good camera, held as a player holds it.
    pub const PLAIN: Self = Self {
        width: 0.55,
        tilt: 25.0,
        turn: 0.0,
        shift: [0.0, 0.0],
        blur: 0.6,
        streak: 0.0,
        noise: 2.0,
        light: 1.0,
        hand: 0.0,
        has_board: true,
    };

    /// The table alone.
    pub const AWAY: Self = Self { has_board: false, ..Self::PLAIN };

    /// This shot as a hand sways and trembles around it, at some time. It never tilts further.
    pub fn swayed(self, seconds: f64) -> Self {
        let wave = |hertz: f64| (seconds * hertz * std::f64::consts::TAU).sin();
        Self {
            tilt: self.tilt - 8.0 * wave(0.3).powi(2),
            turn: self.turn + 12.0 * wave(0.37) + 0.3 * wave(5.3),
            shift: [
                self.shift[0] + 0.07 * wave(0.6) + 0.002 * wave(7.1),
                self.shift[1] + 0.03 * wave(0.83) + 0.002 * wave(6.2),
            ],
            ..self
        }
    }
}

impl Default for Shot {
    fn default() -> Self {
        Self::PLAIN
    }
}
