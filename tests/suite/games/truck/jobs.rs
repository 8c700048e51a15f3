//! Taking a load, racing, knocks, rescue and pay.

use bevy::prelude::*;
use fivefold::{
    base::{
        pose::Pose,
        rules::{Checkpoint, Verdict},
    },
    games::truck::sim::{
        Career, Command, Controls, Ending, Motorist, Outcome, Purchase, Refusal, Rival, Scenery,
        Traffic, Truck, money_text,
    },
};

use super::{FULL_THROTTLE, Haul};

const BEFORE_THE_YARD: Vec2 = Vec2::new(265.0, 0.0);

fn checkpoints(haul: &mut Haul) -> usize {
    haul.outcomes::<Checkpoint>().len()
}

pub fn rivals(haul: &mut Haul) -> Vec<Vec3> {
    let world = haul.world();
    world.query_filtered::<&Pose, With<Rival>>().iter(world).map(|pose| pose.position).collect()
}

#[track_caller]
pub fn assert_refused(haul: &mut Haul, command: Command, refusal: Refusal) {
    haul.outcomes::<Outcome>();
    let before = haul.hash().unwrap();
    haul.command(command);
    assert_eq!(haul.outcomes::<Outcome>(), [Outcome::Refused(refusal)]);
    assert_eq!(haul.hash().unwrap(), before);
}

pub fn ram(haul: &mut Haul, model: &str) -> u32 {
    let props = &haul.world().resource::<Scenery>().props;
    let target = props.iter().find(|prop| prop.model == model).unwrap().place;
    let front = target.rotation * Vec3::Z;
    haul.throw(
        target.translation + front * 12.0 + Vec3::Y * 0.1,
        target.rotation * Quat::from_rotation_y(std::f32::consts::PI),
        front * -15.0,
    );
    let lost = |outcome: &Outcome| {
        if let Outcome::Knocked { percent_lost, .. } = outcome { *percent_lost } else { 0 }
    };
    haul.drive(default(), 1.0).iter().map(lost).sum()
}

#[test]
fn taking_a_load_starts_a_race_after_a_countdown() {
    let mut haul = Haul::on(super::STRAIGHT);
    let offer = haul.career().offers()[1].clone();
    haul.command(Command::Take(1));
    assert_eq!(checkpoints(&mut haul), 1);
    let start = haul.pose().position;
    haul.drive(FULL_THROTTLE, 2.9);
    assert!(haul.pose().position.xz().distance(start.xz()) < 0.2);
    assert!(haul.drive(FULL_THROTTLE, 2.0).contains(&Outcome::Counted { seconds_left: 0 }));
    let job = haul.career().job.unwrap();
    assert_eq!((job.load, job.place, job.racers), (offer, 4, 4));
    assert!(haul.speed() > 2.0);
}

#[test]
fn refused_commands_change_nothing() {
    let mut haul = Haul::empty();
    assert_refused(&mut haul, Command::Take(4), Refusal::NoSuchLoad);
    for steer in [f32::NAN, 1.5] {
        assert_refused(
            &mut haul,
            Command::Drive(Controls { steer, ..default() }),
            Refusal::BadControls,
        );
    }
    haul.put(Vec2::ZERO, 0.0);
    assert_refused(&mut haul, Command::Take(0), Refusal::NotAtDepot);
    haul.put(Vec2::new(300.0, 0.0), 0.0);
    haul.command(Command::Take(0));
    assert_refused(&mut haul, Command::Take(0), Refusal::AlreadyLoaded);
    assert_refused(&mut haul, Command::Rescue, Refusal::Held);
}

#[test]
fn arriving_first_pays_the_reward_and_the_career_goes_on() {
    let mut haul = Haul::racing("logs");
    let before = haul.career();
    let reward = before.job.unwrap().load.reward;
    checkpoints(&mut haul);
    haul.put(BEFORE_THE_YARD, 25.0);
    assert!(haul.drive(FULL_THROTTLE, 6.0).contains(&Outcome::Ended { pay: reward }));
    assert_eq!((haul.verdict(), checkpoints(&mut haul)), (Some(Verdict::Won), 1));

    haul.command(Command::CarryOn);
    let mut haul = Haul(haul.reloaded().unwrap());
    let career = haul.career();
    assert_eq!((haul.verdict(), career.money, career.deliveries), (None, before.money + reward, 1));
    assert_eq!(career.offers()[0].cargo, "glass");
    haul.command(Command::Take(0));
    assert_eq!(haul.career().job.unwrap().load.destination, "west");
    assert!((haul.pose().rotation * Vec3::Z).x < -0.99, "it is lined up toward the west");
}

#[test]
fn the_last_is_paid_by_place_and_cargo() {
    let mut haul = Haul::racing("logs");
    haul.world().resource_mut::<Traffic>().reach = -100.0;
    haul.drive(default(), 55.0);
    let mut haul = Haul(haul.reloaded().unwrap());
    haul.world().resource_mut::<Career>().job.as_mut().unwrap().condition = 0.5;
    haul.put(BEFORE_THE_YARD, 10.0);
    haul.drive(default(), 6.0);
    let receipt = haul.career().receipt.unwrap();
    assert_eq!((receipt.job.place, receipt.pay), (4, receipt.job.load.reward.div_ceil(4)));
}

#[test]
fn the_same_crash_harms_a_cargo_by_its_fragility() {
    let [hay, milk, glass] =
        ["hay", "milk", "glass"].map(|cargo| ram(&mut Haul::carrying(cargo), "depot"));
    assert!(
        0 < hay && hay < milk && milk < glass && glass < 50,
        "{hay}, {milk} and {glass} percent"
    );
}

#[test]
fn a_ruined_cargo_or_a_missed_deadline_loses_the_job() {
    let mut ruined = Haul::carrying("glass");
    (0..5).for_each(|_| _ = ram(&mut ruined, "depot"));
    let mut late = Haul::carrying("hay");
    late.world().resource_mut::<Career>().job.as_mut().unwrap().deadline = 30;
    late.drive(default(), 1.0);
    for (mut haul, ending) in [(ruined, Ending::Ruined), (late, Ending::Late)] {
        let career = haul.career();
        assert_eq!(
            (haul.verdict(), career.receipt.unwrap().ending, career.money),
            (Some(Verdict::Lost), ending, 200)
        );
    }
}

#[test]
fn a_sunk_or_overturned_truck_says_so_and_is_rescued_as_far_as_the_money_reaches() {
    let mut haul = Haul::carrying("hay");
    haul.world().resource_mut::<Career>().money = 70;
    let mishaps = [
        (Vec3::new(0.0, -4.0, 220.0), Quat::IDENTITY, Refusal::Sunk, 50),
        (Vec3::new(0.0, 7.5, 3.0), Quat::from_rotation_z(3.1), Refusal::Overturned, 20),
        (Vec3::new(0.0, -4.0, 220.0), Quat::IDENTITY, Refusal::Sunk, 0),
    ];
    for (position, rotation, refusal, fee) in mishaps {
        haul.throw(position, rotation, Vec3::ZERO);
        haul.drive(default(), 1.0);
        assert!(haul.drive(FULL_THROTTLE, 0.5).contains(&Outcome::Refused(refusal)));
        assert!(haul.speed().abs() < 0.5);
        haul.command(Command::Rescue);
        assert!(haul.drive(FULL_THROTTLE, 1.0).contains(&Outcome::Rescued { fee }));
        let pose = haul.pose();
        assert!(
            pose.position.z.abs() < 4.0 && (pose.rotation * Vec3::Z).x > 0.99 && haul.speed() > 2.0
        );
    }
    assert_eq!((haul.career().money, haul.career().rescues), (0, 3));
}

#[test]
fn a_place_changes_hands_only_by_a_clear_lead() {
    let mut haul = Haul::racing("hay");
    haul.put(Vec2::new(-150.0, -14.0), 0.0);
    haul.drive(default(), 22.0);
    let mut racers = haul.world().query::<&Motorist>();
    for (lead, place) in [(-1.0, 4), (0.7, 4), (2.5, 3), (-0.7, 3), (-2.5, 4)] {
        let left = racers.iter(haul.world()).map(Motorist::metres_left).fold(0.0, f32::max);
        haul.put(Vec2::new(300.0 - left + lead + 0.3, -12.0), 0.0);
        // A truck that is set down far along its route takes some ticks to be found on it.
        if lead == -1.0 {
            haul.drive(default(), 0.1);
        }
        assert_eq!(haul.career().job.unwrap().place, place, "at a lead of {lead} m");
    }
    assert_eq!(haul.outcomes::<Outcome>(), [Outcome::Overtook { place: 3 }]);
}

#[test]
fn a_rescue_neither_overtakes_nor_delivers() {
    let mut haul = Haul::racing("hay");
    haul.put(Vec2::new(-200.0, -14.0), 0.0);
    haul.drive(default(), 14.0);
    let last = rivals(&mut haul).into_iter().map(|at| at.x).fold(f32::MAX, f32::min);
    haul.put(Vec2::new(last - 1.0, -12.0), 0.0);
    haul.command(Command::Rescue);
    let rescued = haul.pose().position;
    assert!(rescued.z.abs() < 3.0 && (last - 25.0..last).contains(&rescued.x), "{rescued}");

    haul.put(Vec2::new(300.0, -120.0), 0.0);
    haul.command(Command::Rescue);
    assert!(!haul.drive(default(), 1.0).contains(&Outcome::Arrived));
    assert!(haul.drive(FULL_THROTTLE, 4.0).contains(&Outcome::Arrived));
}

#[test]
fn no_part_of_a_long_truck_is_set_down_on_another_vehicle() {
    // Each bus stands where the trailer would come down, 10 m behind the tractor.
    for (command, truck, bus) in
        [(Command::Rescue, 100.0, 90.0), (Command::Take(0), -290.0, -296.0)]
    {
        let mut haul = Haul::empty();
        haul.edit(|career| career.money = 100_000);
        haul.buy(Purchase::Truck(4));
        haul.put(Vec2::new(truck, -16.0), 0.0);
        Traffic::add_car(haul.world(), "bus", Vec2::X * bus, Vec2::X, 0.8);
        haul.command(command);
        let at = haul.pose().position;
        assert!(at.z.abs() < 3.0, "{command:?} left it at {at}");
        let kind = &haul.own::<Truck>().kind;
        let is_clear = at.x - kind.tail() > bus + 5.0 || at.x + kind.nose() < bus - 5.0;
        assert!(is_clear, "{command:?} set it down at {at}");
    }
}

#[test]
fn large_sums_are_shown_in_thousands() {
    assert_eq!([money_text(99_999), money_text(5_402_300)], ["99999", "5402k"]);
}
