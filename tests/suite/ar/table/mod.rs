//! Play on the table, with the undrawn client and generated frames.

mod choosing;
mod playing;

use std::path::Path;

use bevy::prelude::*;
use fivefold::{
    ar::boards,
    base::{rules::Setup, session::Session},
    client::{Records, Request},
    games::defense::Defense,
};

use crate::support::{
    client::Client,
    film::{Film, Shot},
    scratch,
};

/// Of another shape than the screen, which therefore crops it.
const FRAME: UVec2 = UVec2::new(640, 480);
const SHOT: Shot = Shot { width: 0.45, tilt: 35.0, ..Shot::PLAIN };

fn film(board: usize) -> Film {
    Film::new(&boards::printed()[board].drawn(640).unwrap(), FRAME.x, FRAME.y)
}

/// Writes the shots into a folder, and returns the step that shows it.
fn camera(data: &Path, name: &str, film: &Film, shots: &[Shot]) -> String {
    film.write(&data.join(name), shots.iter().copied()).unwrap();
    format!("camera {}", data.join(name).display())
}

fn play_in_ar(client: &mut Client) -> &mut Client {
    client.request(Request::PlayInAr { game: &Defense, setup: Setup::seeded(1) })
}

fn level(client: &mut Client) -> String {
    client.world().resource::<Session>().origin.level.clone()
}

fn saves(client: &mut Client) -> usize {
    client.world().resource::<Records>().games_in_play(&Defense).len()
}
