//! How each vehicle drives.

use bevy::prelude::*;
use fivefold::{
    base::{physics::Physics, pose::Pose},
    games::truck::sim::{
        Catalog, Controls, Gear, Land, Truck, TruckKind, TruckState, WATER_LEVEL, facing,
    },
};

use super::{FULL_THROTTLE, Haul, STRAIGHT};

const ON_THE_ROAD: Vec2 = Vec2::new(-150.0, 0.0);

/// A proving ground, with one vehicle on trial at a time.
struct Trial {
    haul: Haul,
    vehicle: Entity,
}

fn every_kind() -> Vec<TruckKind> {
    Catalog::load().unwrap().trucks.into_values().collect()
}

fn trucks() -> Vec<TruckKind> {
    every_kind().into_iter().filter(TruckKind::is_for_sale).collect()
}

fn kind(id: &str) -> TruckKind {
    Catalog::load().unwrap().trucks[id].clone()
}

impl Trial {
    fn on(map: &str) -> Self {
        let mut haul = Haul::deserted(map);
        let vehicle = haul.world().spawn_empty().id();
        Self { haul, vehicle }
    }

    /// Heading east, with this share of its payload.
    fn start(&mut self, kind: &TruckKind, fullness: f32, at: Vec2, speed: f32) {
        let position = self.haul.world().resource::<Land>().on_ground(at) + Vec3::Y * 0.14;
        let (rotation, velocity) = (facing(Vec2::X), Vec3::X * speed);
        self.restore(kind, fullness, &TruckState { position, rotation, velocity, ..default() });
    }

    fn restore(&mut self, kind: &TruckKind, fullness: f32, state: &TruckState) {
        let (world, load) = (self.haul.world(), (fullness * kind.payload) as u32);
        world.despawn(self.vehicle);
        let parts = Truck::assemble(&mut world.resource_mut::<Physics>(), kind, state, load);
        self.vehicle = world.spawn(parts).id();
    }

    /// Returns the hardest knock.
    fn drive(&mut self, controls: Controls, seconds: f32) -> f32 {
        self.truck().controls = controls;
        let knocks = (0..(seconds * 60.0) as u32).map(|_| {
            self.haul.tick();
            self.truck().knock.length()
        });
        knocks.fold(0.0, f32::max)
    }

    fn truck(&mut self) -> Mut<'_, Truck> {
        self.haul.world().get_mut(self.vehicle).unwrap()
    }

    fn pose(&mut self) -> Pose {
        *self.haul.world().get(self.vehicle).unwrap()
    }

    /// Of the part that carries the load.
    fn bed(&mut self) -> (Vec3, Quat) {
        let pose = self.pose();
        self.truck().trailer_pose().unwrap_or((pose.position, pose.rotation))
    }

    fn fold(&mut self) -> f32 {
        let ahead = self.truck().trailer_place().unwrap().rotation * Vec3::Z;
        ahead.x.atan2(ahead.z)
    }
}

/// Asks `holds` of what `measure` gives for each truck, empty and full.
fn compare_loads(speed: f32, measure: impl Fn(&mut Trial) -> f32, holds: fn(f32, f32) -> bool) {
    let mut trial = Trial::on(STRAIGHT);
    let figures = trucks().into_iter().map(|kind| {
        let [empty, full] = [0.0, 1.0].map(|fullness| {
            trial.start(&kind, fullness, ON_THE_ROAD, speed);
            measure(&mut trial)
        });
        (kind.id, empty, full)
    });
    let figures: Vec<_> = figures.collect();
    assert!(figures.len() == 5 && figures.iter().all(|row| holds(row.1, row.2)), "{figures:?}");
}

#[test]
fn a_load_slows_the_pull() {
    let speed = |trial: &mut Trial| {
        trial.drive(FULL_THROTTLE, 2.0);
        trial.truck().speed
    };
    compare_loads(0.0, speed, |empty, full| full > 3.5 && empty > 1.5 * full);
}

#[test]
fn empty_the_articulated_lorry_is_the_slowest_off_the_line() {
    let mut trial = Trial::on(STRAIGHT);
    let speeds = trucks().into_iter().map(|kind| {
        trial.start(&kind, 0.0, ON_THE_ROAD, 0.0);
        trial.drive(FULL_THROTTLE, 2.0);
        (trial.truck().speed, kind.id)
    });
    let mut speeds: Vec<_> = speeds.collect();
    speeds.sort_by(|a, b| a.0.total_cmp(&b.0));
    assert_eq!(speeds[0].1, "artic", "{speeds:?}");
}

#[test]
fn a_load_lengthens_the_braking() {
    let metres = |trial: &mut Trial| {
        trial.drive(Controls { brake: 1.0, ..default() }, 3.6);
        assert!(trial.truck().speed.abs() < 0.1);
        trial.pose().position.x - ON_THE_ROAD.x
    };
    compare_loads(15.0, metres, |empty, full| empty < 14.0 && full > 1.25 * empty);
}

#[test]
fn a_load_leans_it_further_out_of_a_bend() {
    let degrees = |trial: &mut Trial| {
        trial.drive(Controls { steer: 1.0, throttle: 0.1, brake: 0.0 }, 1.1);
        -(trial.bed().1 * Vec3::X).y.asin().to_degrees()
    };
    compare_loads(15.0, degrees, |empty, full| empty > 0.3 && full > 1.25 * empty && full < 12.0);
}

#[test]
fn every_truck_is_slow_off_the_road() {
    let mut trial = Trial::on(STRAIGHT);
    for kind in trucks() {
        let [road, grass] = [0.0, -40.0].map(|south| {
            trial.start(&kind, 0.0, Vec2::new(-100.0, south), 13.0);
            trial.drive(FULL_THROTTLE, 2.5);
            trial.truck().speed
        });
        assert!(road > 19.0 && (5.0..13.5).contains(&grass), "{}: {road}, {grass} m/s", kind.id);
    }
}

#[test]
fn a_slalom_at_top_speed_neither_spins_nor_rolls_any_vehicle_and_the_wheel_centres_itself() {
    let mut trial = Trial::on(STRAIGHT);
    for kind in every_kind() {
        trial.start(&kind, 1.0, ON_THE_ROAD, kind.top_speed);
        for (steer, seconds) in [(1.0, 0.4), (-1.0, 0.9), (1.0, 0.9), (-1.0, 0.5)] {
            let knock = trial.drive(Controls { steer, ..FULL_THROTTLE }, seconds);
            for rotation in [trial.pose().rotation, trial.bed().1] {
                let (up, ahead) = ((rotation * Vec3::Y).y, (rotation * Vec3::Z).x);
                assert!(
                    up > 0.97 && ahead > 0.9 && knock < 0.5,
                    "{}: {up} {ahead} {knock}",
                    kind.id
                );
            }
        }
        trial.drive(FULL_THROTTLE, 0.6);
        assert_eq!(trial.truck().steering, 0.0);
        let heading = trial.pose().rotation * Vec3::Z;
        trial.drive(FULL_THROTTLE, 0.5);
        let drift = heading.xz().angle_to((trial.pose().rotation * Vec3::Z).xz());
        assert!(drift.abs() < 0.02, "{}: {drift}", kind.id);
    }
}

#[test]
fn a_laden_van_that_is_tipped_on_two_wheels_comes_back_down() {
    let (mut trial, van) = (Trial::on(STRAIGHT), kind("van"));
    // Its centre of mass is beyond the wheels from 0.77.
    for roll in [-0.85f32, 0.85] {
        let ground = trial.haul.world().resource::<Land>().on_road(ON_THE_ROAD);
        let position = ground + Vec3::Y * van.track / 2.0 * roll.abs().sin();
        let rotation = facing(Vec2::X) * Quat::from_rotation_z(roll);
        trial.restore(&van, 1.0, &TruckState { position, rotation, ..default() });
        trial.drive(default(), 1.5);
        assert!(!trial.truck().is_overturned, "{roll}");
    }
}

#[test]
fn every_vehicle_turns_as_tightly_as_it_promises_and_to_the_side_that_is_asked() {
    let mut trial = Trial::on(STRAIGHT);
    let mut shares = Vec::new();
    for kind in every_kind() {
        for speed in [6.0, kind.top_speed] {
            trial.start(&kind, 1.0, ON_THE_ROAD, speed);
            let controls = Controls { steer: 1.0, throttle: 0.05, brake: 0.0 };
            trial.drive(controls, 0.7);
            let before = trial.pose();
            trial.drive(controls, 0.2);
            let after = trial.pose();
            let turned = (before.rotation * Vec3::Z).xz().angle_to((after.rotation * Vec3::Z).xz());
            let curvature = turned / before.position.distance(after.position);
            shares.push((kind.id.clone(), curvature / trial.truck().tightest_turn()));
        }
    }
    assert!(shares.iter().all(|(_, share)| (0.75..1.2).contains(share)), "{shares:?}");
}

#[test]
fn every_truck_stands_still_when_left_alone_and_reverses() {
    let mut trial = Trial::on(STRAIGHT);
    for kind in trucks() {
        trial.start(&kind, 0.0, ON_THE_ROAD, 0.0);
        trial.drive(default(), 1.0);
        assert!(trial.pose().position.xz().distance(ON_THE_ROAD) < 0.08, "{}", kind.id);
        trial.truck().gear = Gear::Reverse;
        trial.drive(FULL_THROTTLE, 2.5);
        let share = -trial.truck().speed / kind.reverse_speed;
        assert!((0.8..1.01).contains(&share), "{}: {share}", kind.id);
    }
}

#[test]
fn upgrades_strengthen_it_and_damage_slows_it() {
    let (mut trial, van) = (Trial::on(STRAIGHT), kind("van"));
    let mut speed_after = |pedals: Controls, seconds: f32, change: fn(&mut Truck)| {
        trial.start(&van, 1.0, ON_THE_ROAD, 24.0);
        change(&mut trial.truck());
        trial.drive(pedals, seconds);
        (trial.truck().speed, trial.truck().burnt)
    };
    let (plain, burnt) = speed_after(FULL_THROTTLE, 3.0, |_| ());
    assert!(speed_after(FULL_THROTTLE, 3.0, |truck| truck.engine_level = 3).0 > plain + 2.0);
    assert!(speed_after(FULL_THROTTLE, 3.0, |truck| truck.power_share = 0.5).0 < plain - 2.0);
    assert!(
        burnt > 0.0 && speed_after(FULL_THROTTLE, 0.1, |truck| truck.power_share = 0.0).1 == 0.0
    );
    let brake = Controls { brake: 1.0, ..default() };
    let plain = speed_after(brake, 1.0, |_| ()).0;
    assert!(speed_after(brake, 1.0, |truck| truck.brakes_level = 3).0 < plain - 2.0);
}

#[test]
fn the_revs_climb_and_drop_at_each_change_of_gear() {
    let (mut trial, van) = (Trial::on(STRAIGHT), kind("van"));
    trial.start(&van, 0.0, ON_THE_ROAD, 0.0);
    for ratio in 1..van.gears {
        let change = (0..200).find(|_| {
            trial.drive(FULL_THROTTLE, 0.02);
            trial.truck().ratio > ratio
        });
        let peak = trial.truck().revs;
        trial.drive(FULL_THROTTLE, 0.2);
        assert!(change.is_some() && peak > 0.7 && trial.truck().revs < peak - 0.1, "gear {ratio}");
    }
}

#[test]
fn the_trailer_follows_round_a_bend_is_saved_folded_and_goes_with_its_tractor() {
    let (mut trial, artic) = (Trial::on(STRAIGHT), kind("artic"));
    trial.start(&artic, 1.0, Vec2::new(-100.0, -30.0), 6.0);
    trial.drive(Controls { steer: -1.0, throttle: 0.6, brake: 0.0 }, 2.0);
    let fold = trial.fold();
    assert!((-1.2..-0.4).contains(&fold), "{fold}");

    let vehicle = trial.vehicle;
    let world = trial.haul.world();
    let saved = ron::to_string(&world.get::<Truck>(vehicle).unwrap().state(world.resource()));
    let bodies = world.resource::<Physics>().bodies.len();
    trial.restore(&artic, 1.0, &ron::from_str(&saved.unwrap()).unwrap());
    assert!((trial.fold() - fold).abs() < 0.001);
    assert_eq!(trial.haul.world().resource::<Physics>().bodies.len(), bodies);

    assert!(trial.drive(FULL_THROTTLE, 3.0) < 0.5 && trial.fold().abs() < 0.1);
}

#[test]
fn in_reverse_the_wheel_steers_the_trailer_and_it_straightens_by_itself() {
    let (mut trial, artic) = (Trial::on(STRAIGHT), kind("artic"));
    trial.start(&artic, 0.0, Vec2::new(-60.0, -12.0), 0.0);
    trial.truck().gear = Gear::Reverse;
    trial.drive(Controls { steer: 1.0, ..FULL_THROTTLE }, 4.0);
    let (fold, (trailer, _)) = (trial.fold(), trial.bed());
    assert!((0.4..0.8).contains(&fold) && trailer.z > -11.5, "{fold} at {trailer}");
    trial.drive(FULL_THROTTLE, 4.0);
    assert!(trial.fold().abs() < 0.1, "{}", trial.fold());
}

#[test]
fn no_truck_falls_through_a_bridge_or_the_ground_at_top_speed() {
    let river = "rivers: [(width: 60, via: [(0, -450), (0, 0), (0, 450)])], lakes";
    let mut trial = Trial::on(&STRAIGHT.replace("hills: 0", "hills: 30").replace("lakes", river));
    for kind in trucks() {
        // Over the bridge, then dropped on it and on a hillside faster than any hill could.
        for (at, fall) in [((-70.0, 0.0), 0.0), ((-20.0, 0.0), 30.0), ((100.0, -90.0), 30.0)] {
            let (at, is_road) = (Vec2::from(at), at.1 == 0.0);
            let surface = |trial: &mut Trial, at: Vec2| {
                let land = trial.haul.world().resource::<Land>();
                if is_road { land.on_road(at) } else { land.on_ground(at) }
            };
            let position = surface(&mut trial, at) + Vec3::Y * (0.5 + 0.1 * fall);
            let (rotation, velocity) =
                (facing(Vec2::X), Vec3::new(1.12 * kind.top_speed, -fall, 0.0));
            trial.restore(&kind, 1.0, &TruckState { position, rotation, velocity, ..default() });
            trial.truck().engine_level = 3;
            trial.drive(FULL_THROTTLE, if fall == 0.0 { 2.7 } else { 1.0 });
            for part in [trial.pose().position, trial.bed().0] {
                let floor = surface(&mut trial, part.xz()).y;
                assert!(part.y > floor - 0.6 && part.y > WATER_LEVEL, "{} at {part}", kind.id);
            }
        }
    }
}

#[test]
fn the_edge_of_the_map_stops_it() {
    let mut trial = Trial::on(STRAIGHT);
    trial.start(&kind("artic"), 1.0, Vec2::new(415.0, 0.0), 25.0);
    let knock = trial.drive(FULL_THROTTLE, 2.0);
    let position = trial.pose().position;
    assert!(knock > 5.0 && position.x < 440.0 && position.y > 0.0, "{knock} at {position}");
}
