//! Music as written notes, turned into voices.

use serde::Deserialize;

use super::synth::Voice;
use crate::{
    base::{fault::Fault, source::Source},
    t,
};

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
struct Tune {
    steps_per_minute: f32,
    tracks: Vec<Track>,
}

/// A track shorter than the longest is repeated.
#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
struct Track {
    /// A note sets its pitch and length; `seconds` is how long it rings on after that.
    voice: Voice,
    /// One word a step: a note such as `C4` or `F#3`, a chord such as `C4+E4+G4`, `-` to hold,
    /// `.` to rest, or `x` for the voice just as it is, such as a drum. `|` is only for the eye.
    notes: String,
}

/// Returns the voices, and the length of the loop in seconds.
pub(super) fn read(source: &Source) -> Result<(Vec<Voice>, f32), Fault> {
    let tune: Tune = source.parse()?;
    source.within("steps_per_minute", tune.steps_per_minute, 30.0..=1200.0)?;
    let step_seconds = 60.0 / tune.steps_per_minute;
    let words = |track: &Track| {
        track
            .notes
            .split_whitespace()
            .filter(|word| *word != "|")
            .map(str::to_owned)
            .collect::<Vec<_>>()
    };
    let length = tune.tracks.iter().map(|track| words(track).len()).max().unwrap_or(0);
    let mut voices = Vec::new();
    for (index, track) in tune.tracks.iter().enumerate() {
        let steps: Vec<String> = words(track).into_iter().cycle().take(length).collect();
        for (step, word) in
            steps.iter().enumerate().filter(|(_, word)| !matches!(word.as_str(), "-" | "."))
        {
            let voice =
                Voice { delay: track.voice.delay + step as f32 * step_seconds, ..track.voice };
            if word == "x" {
                voices.push(voice);
                continue;
            }
            let held = 1 + steps[step + 1..].iter().take_while(|word| *word == "-").count();
            for note in word.split('+') {
                let unknown = || {
                    source.fault(&format!("tracks.{index}.notes"), t!("fault-note", note = note))
                };
                let seconds = voice.seconds + held as f32 * step_seconds;
                voices.push(Voice { hertz: pitch(note).ok_or_else(unknown)?, seconds, ..voice });
            }
        }
    }
    Ok((voices, length as f32 * step_seconds))
}

fn pitch(note: &str) -> Option<f32> {
    let (letter, rest) = note.split_at_checked(1)?;
    let semitone = "C D EF G A B".find(letter)? as i32;
    let (shift, octave) = match rest.split_at_checked(1)? {
        ("#", octave) => (1, octave),
        ("b", octave) => (-1, octave),
        _ => (0, rest),
    };
    let above_a4 = semitone + shift - 9 + 12 * (i32::from(octave.parse::<u8>().ok()?) - 4);
    Some(440.0 * (above_a4 as f32 / 12.0).exp2())
}
