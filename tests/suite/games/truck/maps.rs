//! Reading maps, and what is built from them.

use bevy::prelude::*;
use fivefold::{
    base::{levels, text},
    games::truck::sim::{Catalog, Land, Level, Network, Scenery, ServiceKind},
};
use proptest::prelude::*;

use super::STRAIGHT;
use crate::support::{seeded, source};

pub(super) fn shipped(name: &str) -> (Level, Network) {
    let mut sources = levels::shipped("truck").into_iter();
    let source = sources.find(|source| levels::id("truck", source).ends_with(name)).unwrap();
    let level = Level::read(&source).unwrap();
    let network = Network::new(&level, &source).unwrap();
    (level, network)
}

#[test]
fn a_bad_map_is_refused_with_line_and_cause() {
    let island = r#"goods: ["glass"]), (id: "isle", name: "Isle", style: "city", at: (0, -280), goods: ["hay"]),"#;
    let cases = [
        ("size: 900", "size: 90000", 2, "must be from 800 to 4000"),
        ("hills: 0", "hills: NaN", 4, "must be from 0"),
        (r#"start: "west""#, r#"start: "north""#, 5, "no town `north`"),
        (r#"["logs"]"#, r#"["gold"]"#, 7, "no cargo `gold`"),
        (r#"["logs"]"#, "[]", 7, "but has 0"),
        ("farming", "lunar", 7, "no style of town `lunar`"),
        (r#""West""#, r#""""#, 7, "name must have"),
        (r#""West""#, r#""Two\nlines""#, 7, "on one line"),
        (r#"id: "east""#, r#"id: "west""#, 8, "used twice"),
        ("(300, 0)", "(-200, 0)", 8, "within 200 m of `west`"),
        ("(300, 0)", "(440, 0)", 8, "must be from -300 to 300"),
        ("(300, 0)", "(60, 200)", 8, "of water"),
        (r#"goods: ["glass"]),"#, island, 8, "no road leads from `west` to `isle`"),
        (r#"to: "east""#, r#"to: "nowhere""#, 11, "ends at `nowhere`"),
        (r#"to: "east""#, r#"to: "west", via: [(0, 0)]"#, 11, "begins and ends"),
        ("kind: Highway", "kind: Highway, via: [(0, 0), (0, 0)]", 11, "within 30 m"),
        ("kind: Highway", "kind: Highway, via: [(inf, 0)]", 11, "must be from"),
        ("kind: Highway", "kind: Highway, via: [(200, 0), (-200, 5)]", 11, "radius of less"),
        ("kind: Highway", "kind: Highway, toll: 3", 11, "toll"),
        (r#"["logs"]"#, r#"["logs"], spread: 900"#, 7, "must be from 0 to 130"),
        ("lakes:", "services: [(kind: Fuel, near: (0, -300))], lakes:", 13, "room for a forecourt"),
        ("lakes:", "services: [(kind: Fuel, near: (NaN, 0))], lakes:", 13, "must be from"),
        ("lakes:", "highlands: [(at: (0, 0), radius: 0, height: 9)], lakes:", 13, "from 200"),
        ("radius: 80", "radius: 0", 13, "must be from 20"),
    ];
    for (good, bad, line, cause) in cases {
        let fault = Level::read(&source(&STRAIGHT.replace(good, bad))).unwrap_err();
        assert!(fault.line == Some(line) && fault.cause.contains(cause), "{bad}: {fault}");
    }
}

#[test]
fn a_large_map_is_refused_for_a_road_that_swings_off_it_or_a_job_that_could_not_be_done_in_time() {
    let cause = |map: String| {
        Level::read(&source(&map.replace("size: 900", "size: 4000"))).unwrap_err().cause
    };
    let swinging = "kind: Highway, via: [(1850, -900), (1850, -800)]";
    assert!(cause(STRAIGHT.replace("kind: Highway", swinging)).contains("edge of the map"));

    let round_about = r#"junctions: [(id: "a", at: (-1700, -1700)), (id: "b", at: (1700, 1700)), (id: "c", at: (-1700, 1700))],
    roads: [
        (from: "west", to: "a", kind: Highway), (from: "a", to: "b", kind: Highway), (from: "b", to: "c", kind: Highway),"#;
    let map = STRAIGHT.replace(r#"from: "west""#, r#"from: "c""#).replace("roads: [", round_about);
    assert!(cause(map).contains("`east` is more than 12180 m by road from `west`"));
}

proptest! {
    #![proptest_config(seeded(8))]

    #[test]
    fn on_the_highest_hills_roads_that_cross_over_water_can_be_climbed_and_are_free(
        seed in 0..1000,
        bend in 40..200,
    ) {
        let roads = format!(
            r#"kind: Highway, via: [(-120, {bend}), (120, -{bend})]),
            (from: "west", to: "east", kind: BackRoad, via: [(-120, -{bend}), (120, {bend})]"#
        );
        let map = (STRAIGHT.replace("kind: Highway", &roads).replace("hills: 0", "hills: 36"))
            .replace("seed: 1", &format!("seed: {seed}"))
            .replace("(at: (0, 220), radius: 80)", "(at: (0, 0), radius: 30), (at: (-300, -110), radius: 30)");
        let level = Level::read(&source(&map)).unwrap();
        let network = Network::new(&level, &source(&map)).unwrap();
        let (land, catalog) = (Land::new(&level, &network), Catalog::load().unwrap());
        let scenery = Scenery::new(&level, &network, &land, &catalog);
        prop_assert!(scenery.props.iter().any(|prop| prop.model == "parapet"));
        let solids: Vec<_> =
            scenery.props.iter().filter(|prop| catalog.solids.contains_key(&prop.model)).collect();
        for road in &network.roads {
            for pair in road.points.windows(2) {
                let rise = land.on_road(pair[1]).y - land.on_road(pair[0]).y;
                prop_assert!(rise.abs() < 0.16 * pair[0].distance(pair[1]), "{} at {}", rise, pair[0]);
                for prop in &solids {
                    let distance = prop.place.translation.xz().distance(pair[0]);
                    prop_assert!(distance > road.half_width(), "{} at {}", prop.model, pair[0]);
                }
            }
        }
    }
}

#[test]
fn the_shipped_maps_have_their_gates_parapets_landmarks_and_clear_forecourts() {
    let catalog = Catalog::load().unwrap();
    for name in ["highmoor", "greenvale"] {
        let (level, network) = shipped(name);
        let land = Land::new(&level, &network);
        let scenery = Scenery::new(&level, &network, &land, &catalog);
        let ways_in = (0..level.towns.len()).flat_map(|town| network.roads_at(town)).count();
        let points = network.roads.iter().flat_map(|road| &road.points);
        let spans = points.filter(|&&at| land.is_bridged(at)).count();
        let parapets = scenery.props.iter().filter(|prop| prop.model == "parapet").count();
        assert!(spans > 0);
        assert_eq!((scenery.gates.len(), parapets), (ways_in, 2 * spans), "{name}");

        let stands = |model: &str, near: Vec2| {
            let mut props = scenery.props.iter().filter(|prop| prop.model == model);
            props.any(|prop| prop.place.translation.xz().distance(near) < 50.0)
        };
        for (index, town) in level.towns.iter().enumerate() {
            for model in ["depot", &catalog.styles[&town.style].landmark] {
                assert!(stands(model, town.at), "{model} in {}", town.id);
            }
            for (kind, model) in [(ServiceKind::Fuel, "pumps"), (ServiceKind::Repair, "workshop")] {
                let service = network.nearest_service(kind, town.at).unwrap();
                assert!(service.town == Some(index) && stands(model, service.at), "{service:?}");
                assert!(service.at.distance(town.at) < 200.0, "{service:?}");
            }
        }
        for prop in &scenery.props {
            let at = prop.place.translation.xz();
            assert!(
                land.to_road.at(at) > 20.0 || network.service_at(at).is_none(),
                "{} at {at}",
                prop.model
            );
        }
        for &at in network
            .services
            .iter()
            .flat_map(|service| service.paving(&network))
            .collect::<Vec<_>>()
            .as_flattened()
        {
            assert!(
                (0.0..0.3).contains(&(land.on_road(at).y - land.on_ground(at).y)),
                "{name} {at}"
            );
        }
    }
}

#[test]
fn the_land_of_a_released_map_has_not_moved() {
    let (level, network) = shipped("greenvale");
    let land = Land::new(&level, &network);
    let sum = |values: &[f32]| values.iter().map(|&height| f64::from(height)).sum::<f64>().round();
    assert_eq!([sum(land.ground.values()), sum(land.grade.values())], [2_989_640.0, 1_575_875.0]);
}

#[test]
fn every_cargo_and_firm_has_a_name() {
    let catalog = Catalog::load().unwrap();
    for id in catalog.cargoes.keys() {
        assert!(text::exists(&format!("truck-cargo-{id}")), "{id}");
    }
    assert!(
        catalog.terms.firms.iter().all(|firm| text::exists(&format!("truck-firm-{}", firm.id)))
    );
    assert_eq!(catalog.terms.prizes.len(), catalog.terms.firms.len() + 1);
}
