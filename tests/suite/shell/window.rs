//! The window's options. Each game has a window test of its own.

use std::fs;

use crate::support::{scratch, window::run};

#[test]
fn a_screenshot_has_the_size_of_the_window() {
    let folder = scratch();
    let output = run(&folder, "play defense --bot --screenshot shot.png --after 2");
    assert!(output.status.success());
    assert_eq!(image::image_dimensions(folder.join("shot.png")).unwrap(), (960, 432));
}

#[test]
fn a_failed_step_names_its_line_and_what_is_there() {
    let folder = scratch();
    fs::write(folder.join("steps"), "wait 1\ntap menu.chess").unwrap();
    let output = run(&folder, "--script steps");
    let message = String::from_utf8_lossy(&output.stderr);
    assert_eq!(output.status.code(), Some(1));
    assert!(message.contains("steps:2: ") && message.contains("menu.duel.play"), "{message}");
}
