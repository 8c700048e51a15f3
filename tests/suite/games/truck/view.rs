//! What is drawn and heard: every vehicle, cargo and sound, and the night.

use std::fs;

use fivefold::{
    base::content,
    client::{
        audio::{Hum, Recipes},
        models::{Palette, build_all},
        paint::Mood,
    },
    games::truck::{
        TruckHaul,
        sim::{Career, Catalog},
        view::Looks,
    },
};

use crate::support::{client::Client, scratch};

#[test]
fn every_vehicle_and_cargo_has_its_models_paints_and_sounds() {
    let (catalog, palette) = (Catalog::load().unwrap(), Palette::load().unwrap());
    let models = build_all(&content::folder("truck/models"), &palette).unwrap();
    let (looks, sounds) = (Looks::load().unwrap(), Recipes::load("truck").unwrap());
    assert!(looks.0.keys().eq(catalog.trucks.keys()));
    for (id, kind) in &catalog.trucks {
        let look = &looks.0[id];
        assert!(models.contains_key(id) && sounds.contains(&look.horn), "{id}");
        assert_eq!(models.contains_key(&format!("{id}-trailer")), kind.trailer.is_some(), "{id}");
        assert_eq!(models.contains_key(&format!("{id}-cockpit")), kind.is_for_sale(), "{id}");
        assert!((look.head.z - kind.size.z / 2.0).abs() < 0.2, "{id} is drawn as long as it is");
        if kind.is_for_sale() {
            assert!(sounds.contains(&look.cab.as_ref().unwrap().engine), "{id}");
        } else {
            let is_known = |paint: &String| palette.find(paint).is_some();
            assert!(look.paints.len() >= 3 && look.paints.iter().all(is_known), "{id}");
        }
    }
    for id in catalog.cargoes.keys() {
        let name = format!("cargo-{id}");
        assert!(models.contains_key(&name), "no model `{name}`");
        let mut corners = models[&name].triangles().flat_map(|(corners, ..)| corners);
        assert!(corners.all(|at| at.x.abs() < 1.25 && at.z.abs() < 2.15), "{name} fits a bed");
    }
}

#[test]
fn every_sound_that_the_view_names_exists() {
    let sounds = Recipes::load("truck").unwrap();
    let mut names = Vec::new();
    for file in ["feedback", "hearing"] {
        let code = fs::read_to_string(format!("src/games/truck/view/{file}.rs")).unwrap();
        // A sound is the first thing in its brackets, and so are a colour and a text.
        let pieces: Vec<&str> = code.split("(\"").collect();
        let named = pieces
            .windows(2)
            .filter(|pair| !pair[0].ends_with("color") && !pair[0].ends_with("t!"));
        names.extend(named.map(|pair| pair[1].split('"').next().unwrap().to_owned()));
    }
    assert!(names.len() > 15, "{names:?}");
    names.retain(|name| !sounds.contains(name));
    assert!(names.is_empty(), "{names:?}");
}

#[test]
fn the_engine_follows_the_revs_and_headlights_come_on_at_night() {
    let mut client = Client::start(&scratch());
    client.begin(&TruckHaul, 1).play("wait 0.3");
    let (day, idle) =
        (client.world().resource::<Mood>().clone(), client.world().resource::<Hum>().clone());
    assert!(day.beams.is_empty() && idle.name == "engine-van");

    let mut career = client.world().resource_mut::<Career>();
    while career.hour() < 23.0 {
        career.ticks += 600;
    }
    client.play("tap truck.offer.1; down 1 truck.throttle; wait 0.8");
    let (night, revving) = {
        let world = client.world();
        (world.resource::<Mood>(), world.resource::<Hum>())
    };
    assert!(!night.beams.is_empty() && night.sky_light.green < 0.5 * day.sky_light.green);
    assert!(revving.pitch > idle.pitch + 0.1 && revving.volume > idle.volume);
}
