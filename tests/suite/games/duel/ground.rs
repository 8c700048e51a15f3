//! The mask, its outlines, and carving.

use fivefold::games::duel::sim::{Contour, Footing, Girder, Mask};
use proptest::prelude::*;

use super::*;
use crate::support::{begin, seeded};

#[test]
fn a_blast_carves_the_mask_and_the_colliders_alike() {
    let mut table = plain("");
    fire(&mut table, "rocket", 60.0, 45);
    let (at, _) = next_burst(&mut table);
    let mask = table.world().resource::<Ground>().mask();
    assert!(!mask.is_ground(at - Vec2::Y * 1.5) && mask.is_ground(at - Vec2::Y * 1.8));
    // Only the colliders can stop a falling body.
    change(&mut table, ME, |me| (me.position.x, me.footing) = (at.x, Footing::Falling));
    wait(&mut table, 50);
    let me = fighter(&mut table, ME);
    assert!(
        me.footing == Footing::Standing
            && (me.position.y - RADIUS - (at.y - 52.0 / 32.0)).abs() < 0.12,
        "{me:?}"
    );
}

#[test]
fn a_crater_rebuilds_only_the_chunks_that_it_touches() {
    let mut table = plain("");
    let mut rebuilt = |x, y| {
        let revisions = |table: &mut Headless| -> u32 {
            table.world().resource::<Ground>().chunks().iter().map(|chunk| chunk.revision).sum()
        };
        let before = revisions(&mut table);
        carve(&mut table, x, y, 52);
        revisions(&mut table) - before
    };
    assert_eq!(
        [rebuilt(384, 128), rebuilt(512, 128), rebuilt(768, 256), rebuilt(-900, 5000)],
        [1, 2, 4, 0]
    );
}

#[test]
fn carved_ground_comes_back_from_a_small_save() {
    let mut table = begin(&Duel, 1);
    for crater in 0..40 {
        carve(&mut table, 40 * crater, 150 + 17 * (crater % 9), 20 + crater);
    }
    assert!(table.save().unwrap().len() < 16_000);
    let mut reloaded = table.reloaded().unwrap();
    let ground = reloaded.world().resource::<Ground>();
    assert!(
        ground.mask() == table.world().resource::<Ground>().mask()
            && ground.mask() != ground.untouched()
    );
}

fn build(table: &mut Headless, girder: Girder) {
    table.world().resource_scope(|world, mut ground: Mut<Ground>| {
        ground.build(girder, &mut world.resource_mut::<Physics>());
    });
}

#[test]
fn a_girder_stops_a_falling_fighter() {
    let mut table = plain("");
    build(&mut table, Girder::at(Vec2::new(24.0, 16.0), 0.0));
    change(&mut table, ME, |me| {
        (me.position, me.footing) = (Vec2::new(24.0, 18.0), Footing::Falling)
    });
    wait(&mut table, 50);
    let me = fighter(&mut table, ME);
    assert!(
        me.footing == Footing::Standing && (me.position.y - RADIUS - 16.22).abs() < 0.1,
        "{me:?}"
    );
}

#[test]
fn girders_and_craters_come_back_in_their_order() {
    let mut table = plain("");
    carve(&mut table, 740, 512, 30);
    build(&mut table, Girder::at(Vec2::new(24.0, 16.0), 0.1));
    carve(&mut table, 800, 512, 20);
    let mut reloaded = table.reloaded().unwrap();
    let ground = reloaded.world().resource::<Ground>();
    assert!(ground.mask().get(740, 510) && !ground.mask().get(800, 514));
    assert!(ground.mask() == table.world().resource::<Ground>().mask());
    for chunk in table.world().resource::<Ground>().chunks() {
        assert_eq!(chunk.contour.edges, Contour::trace(ground.mask(), chunk.area).edges);
    }
}

#[test]
fn runs_that_do_not_fill_the_map_are_refused() {
    let size = Mask::SMALLEST;
    assert!(Mask::from_runs(size, &[7, 9]).is_none());
    assert!(Mask::from_runs(size, &[u32::MAX, u32::MAX]).is_none());
    assert!(Mask::from_runs(IVec2::ZERO, &[]).is_none());
}

proptest! {
    #![proptest_config(seeded(6))]

    #[test]
    fn any_mask_survives_being_written_as_runs(strips in prop::collection::vec((-50..1100, 0..300, 0..512), 0..200)) {
        let mut mask = Mask::air(IVec2::new(1030, 512));
        for (x, length, y) in strips {
            mask.fill(x..x + length, y, true);
        }
        prop_assert!(Mask::from_runs(mask.size(), &mask.runs()) == Some(mask));
    }

    #[test]
    fn chunks_that_were_not_rebuilt_are_still_right(craters in prop::collection::vec((0..1664, 0..400, 1..90), 1..8)) {
        let mut table = begin(&Duel, 1);
        for (x, y, radius) in craters {
            carve(&mut table, x, y, radius);
        }
        let ground = table.world().resource::<Ground>();
        for chunk in ground.chunks() {
            prop_assert_eq!(&chunk.contour.edges, &Contour::trace(ground.mask(), chunk.area).edges);
        }
    }
}
