//! When each prompt has had its time.

use bevy::prelude::*;

use crate::{
    base::clock::Clock,
    client::card::Learnt,
    games::truck::sim::{Career, Player, Truck},
};

pub const LESSONS: &[&str] =
    &["truck-lesson-drive", "truck-lesson-route", "truck-lesson-brake", "truck-lesson-rescue"];
const SECONDS_EACH: f32 = 6.0;

/// Seconds of driving since a menu was last open. Prompts are replayed from a menu.
#[derive(Resource, Default)]
pub(super) struct Tuition(f32);

/// A driver has no hand free to put a prompt away, so each goes by itself.
pub(super) fn teach(
    (time, clock, career): (Res<Time>, Res<Clock>, Res<Career>),
    truck: Single<&Truck, With<Player>>,
    mut tuition: ResMut<Tuition>,
    mut learnt: MessageWriter<Learnt>,
) {
    let given = |seconds: f32| (seconds / SECONDS_EACH) as usize;
    if clock.held {
        tuition.0 = 0.0;
    } else if career.depot.is_none() && truck.speed.abs() > 1.0 {
        let lesson = given(tuition.0);
        tuition.0 += time.delta_secs();
        if let Some(key) = LESSONS.get(lesson).filter(|_| given(tuition.0) > lesson) {
            learnt.write(Learnt(key));
        }
    }
}
