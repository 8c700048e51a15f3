//! Content, layout and pacing, which need no running app.

use std::time::Duration;

use fivefold::{
    base::{content, settings::Settings},
    client::{
        audio::Recipes,
        display::{Insets, Layout, Pace},
        models::{Model, Palette, build_all},
        script::Script,
        ui::vec2,
    },
    games,
};
use proptest::prelude::*;

use crate::support::{seeded, source};

#[test]
fn every_model_builds_and_every_card_has_a_picture() {
    for game in games::all().map(|game| game.id()) {
        let files = content::folder(&format!("{game}/models"));
        assert!(!build_all(&files, &Palette::load().unwrap()).unwrap().is_empty(), "{game}");
        let card = content::file(&format!("{game}/card.jpg")).unwrap();
        let card = image::load_from_memory(card.bytes()).unwrap().into_luma8();
        let (darkest, lightest) = (card.iter().min().unwrap(), card.iter().max().unwrap());
        assert!(lightest - darkest > 150, "the card of {game} is blank");
    }
}

#[test]
fn a_bad_model_is_blamed_by_line() {
    for (part, cause) in [
        ("(shape: Model(\"hat\"))", "there is no model `hat`"),
        ("(shape: Model(\"hero\"))", "the model `hero` contains itself"),
    ] {
        let file = source(&format!("{{\n\"hero\": [\n{part},\n],\n}}"));
        let fault = build_all(&[file], &Palette::load().unwrap()).err().unwrap();
        assert_eq!(fault.to_string(), format!("test.ron:3: {cause}"));
    }
}

#[test]
fn a_mesh_brings_the_bounds_that_bevy_would_find() {
    use bevy::{camera::primitives::MeshAabb, prelude::*};

    let mut model = Model::default();
    model.triangle([Vec3::X, Vec3::Y * 4.0, Vec3::NEG_Z * 2.0], LinearRgba::RED);
    let mut mesh = model.mesh();
    let brought = mesh.final_aabb.take().map(Into::into);
    assert_eq!(brought, mesh.compute_aabb());
}

#[test]
fn every_sound_is_audible_and_does_not_clip() {
    for folder in games::all().map(|game| game.id()).chain(["shell"]) {
        for (name, samples) in Recipes::load(folder).unwrap().render() {
            let peak = samples.iter().map(|sample| sample.abs()).max_by(f32::total_cmp).unwrap();
            assert!((0.01..0.99).contains(&peak), "{folder}: {name} peaks at {peak}");
        }
    }
}

#[test]
fn a_bad_script_is_blamed_by_line() {
    for step in [
        "wait",
        "wait -1",
        "wait NaN",
        "key Banana",
        "resize 3x3",
        "down x 1 1",
        "tap",
        "frame",
        "frame 1 | wait 1",
        "seed x",
        "bot",
    ] {
        let fault = Script::parse(&source(&format!("# A comment\n\n{step}"))).unwrap_err();
        assert_eq!(fault.line, Some(3), "{step}");
    }
}

#[test]
fn the_picture_shrinks_while_frames_are_late_and_grows_back() {
    let mut pace = Pace::default();
    let mut run = |seconds: u32, rate: u32| {
        (0..seconds * rate).for_each(|_| pace.record(Duration::from_secs(1) / rate, 60));
        pace.resolution()
    };
    assert_eq!([run(5, 60), run(20, 25), run(90, 60)], [1.0, 0.6, 1.0]);
}

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn the_safe_area_is_roomy_and_clear_of_cutouts(
        size in (640.0..3200.0_f32, 360.0..1600.0_f32),
        density in 1.0..4.0_f32,
        insets in prop::array::uniform4(0.0..120.0_f32),
        interface_scale in Settings::INTERFACE_SCALES,
        safe_margin in Settings::SAFE_MARGINS,
    ) {
        let settings = Settings { interface_scale, safe_margin, ..Settings::default() };
        let layout = Layout::new(vec2(size.0, size.1), density, &Insets(insets), &settings);
        prop_assert!(layout.safe.width() > 599.9 && layout.safe.height() > 319.9);
        let pixels = layout.safe * layout.pixels_per_dp;
        prop_assert!(pixels.left() > insets[0] && pixels.top() > insets[1]);
        prop_assert!(pixels.right() < size.0 - insets[2] && pixels.bottom() < size.1 - insets[3]);
    }

    #[test]
    fn a_window_of_any_size_has_room_to_lay_a_screen_out(
        size in (1.0..300.0_f32, 1.0..300.0_f32),
        insets in prop::array::uniform4(0.0..120.0_f32),
    ) {
        let layout = Layout::new(vec2(size.0, size.1), 1.6, &Insets(insets), &Settings::default());
        prop_assert!(layout.safe.width() > 599.9 && layout.safe.height() > 319.9);
        prop_assert!(layout.screen.contains_rect(layout.safe));
    }
}
