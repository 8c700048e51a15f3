//! The synthesiser: a sound is a few voices added together.

use std::f32::consts::TAU;

use serde::Deserialize;

pub const SAMPLE_RATE: u32 = 32_000;
const RATE: f32 = SAMPLE_RATE as f32;
/// Even a voice that does not decay ends this softly, or it would click.
const RELEASE_SECONDS: f32 = 0.012;
const VIBRATO_HERTZ: f32 = 6.0;

#[derive(Clone, Copy, Debug, Deserialize)]
pub enum Wave {
    Sine,
    Triangle,
    Square,
    /// A thin square wave, as old consoles had.
    Pulse,
    Saw,
    /// A new random value on each cycle: rumble when low, hiss when high.
    Noise,
}

#[derive(Clone, Copy, Debug, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Voice {
    pub wave: Wave,
    pub hertz: f32,
    /// The pitch that it slides to by its end.
    pub to: Option<f32>,
    /// Seconds before it begins.
    pub delay: f32,
    pub seconds: f32,
    /// Seconds to reach full volume.
    pub attack: f32,
    /// How it dies away: 0 holds, 1 falls evenly, 4 is plucked.
    pub decay: f32,
    pub volume: f32,
    /// Muffles what lies above this many hertz.
    pub muffle: Option<f32>,
    /// The share by which the pitch wavers.
    pub vibrato: f32,
}

impl Default for Voice {
    fn default() -> Self {
        Self {
            wave: Wave::Sine,
            hertz: 440.0,
            to: None,
            delay: 0.0,
            seconds: 0.2,
            attack: 0.004,
            decay: 2.0,
            volume: 0.3,
            muffle: None,
            vibrato: 0.0,
        }
    }
}

impl Voice {
    /// Adds the voice to `samples`. What runs past their end comes round to the start, so that a
    /// loop has no seam.
    pub(super) fn mix_into(&self, samples: &mut [f32]) {
        let (first, count) = (sample_count(self.delay), sample_count(self.seconds));
        let slide = (self.to.unwrap_or(self.hertz) / self.hertz).powf(1.0 / count as f32);
        let smoothing = self.muffle.map_or(1.0, |hertz| 1.0 - (-TAU * hertz / RATE).exp());
        let mut noise = fastrand::Rng::with_seed(first as u64);
        let (mut hertz, mut phase, mut hiss, mut filtered) = (self.hertz, 0.0_f32, 0.0, [0.0; 2]);
        for index in 0..count {
            let seconds = index as f32 / RATE;
            hertz *= slide;
            phase += hertz * (1.0 + self.vibrato * (TAU * VIBRATO_HERTZ * seconds).sin()) / RATE;
            if phase >= 1.0 {
                (phase, hiss) = (phase.fract(), 2.0 * noise.f32() - 1.0);
            }
            filtered[0] += (self.wave.at(phase, hiss) - filtered[0]) * smoothing;
            filtered[1] += (filtered[0] - filtered[1]) * smoothing;
            samples[(first + index) % samples.len()] += filtered[1] * self.loudness(seconds);
        }
    }

    /// A voice with neither attack nor decay is meant to loop, and stays level to its very end.
    fn loudness(&self, seconds: f32) -> f32 {
        if self.attack == 0.0 && self.decay == 0.0 {
            return self.volume;
        }
        let left = (self.seconds - seconds).max(0.0);
        let edges = (seconds / self.attack.max(0.001)).min(left / RELEASE_SECONDS).min(1.0);
        self.volume * edges * (left / self.seconds).powf(self.decay)
    }
}

impl Wave {
    fn at(self, phase: f32, hiss: f32) -> f32 {
        match self {
            Self::Sine => (TAU * phase).sin(),
            Self::Triangle => 1.0 - 4.0 * (phase - 0.5).abs(),
            Self::Square => 0.6 * (0.5 - phase).signum(),
            Self::Pulse => 0.6 * (0.25 - phase).signum() + 0.3,
            Self::Saw => 1.6 * phase - 0.8,
            Self::Noise => hiss,
        }
    }
}

pub(super) fn sample_count(seconds: f32) -> usize {
    (seconds * RATE).round() as usize
}

/// Mixes voices into `seconds` of sound, rounding off peaks instead of clipping them.
pub(super) fn render(voices: &[Voice], seconds: f32) -> Vec<f32> {
    let mut samples = vec![0.0; sample_count(seconds).max(1)];
    for voice in voices {
        voice.mix_into(&mut samples);
    }
    samples.into_iter().map(f32::tanh).collect()
}
