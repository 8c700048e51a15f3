//! What a player, or the computer, may ask of the fighter whose turn it is.

use bevy::prelude::*;

use super::{Content, Fighter, Footing, Match, Outcome, Refusal, Roster, Scene, Side, Stage, shot};
use crate::base::{clock::TICKS_PER_SECOND, rules::Checkpoint};

#[derive(Message, Clone, Debug, PartialEq)]
pub enum Command {
    /// Walks until told otherwise; `None` stops.
    Walk(Option<Side>),
    Jump,
    /// Radians anticlockwise from the right.
    Aim(f32),
    Select(String),
    /// Begins to gather power. A weapon that takes none goes off at once.
    Charge,
    /// Lets go, with the power gathered so far.
    Fire,
    /// Gives up a charge without firing.
    Relax,
    Pass,
}

/// Carries out a command of this team, or changes nothing and says why.
pub fn obey(world: &mut World, team: usize, command: Command) {
    if let Err(refusal) = check(&Scene::of(world), team, &command) {
        world.write_message(Outcome::Refused(refusal));
        return;
    }
    let (active, jump) =
        (world.resource::<Match>().active, world.resource::<Content>().tuning.jump);
    match command {
        Command::Walk(side) => world.resource_mut::<Match>().walk = side,
        Command::Jump => {
            change_active(world, |fighter| {
                (fighter.footing, fighter.velocity) = (Footing::Leaping, Vec2::Y * jump.y)
            });
            world.write_message(Outcome::Jumped { fighter: active });
        }
        Command::Aim(aim) => {
            change_active(world, |fighter| fighter.aim = aim.sin().atan2(aim.cos()))
        }
        Command::Select(weapon) => world.resource_mut::<Match>().teams[team].weapon = weapon,
        Command::Charge
            if world
                .resource::<Match>()
                .weapon(world.resource())
                .is_some_and(|weapon| weapon.takes_power()) =>
        {
            world.resource_mut::<Match>().charge = Some(0);
        }
        Command::Charge | Command::Fire => fire(world),
        Command::Relax => world.resource_mut::<Match>().charge = None,
        Command::Pass => world.resource_mut::<Match>().end_control(),
    }
}

fn check(scene: &Scene, team: usize, command: &Command) -> Result<(), Refusal> {
    let game = scene.game;
    let is_charging = game.charge.is_some();
    match command {
        _ if !game.is_controlled_by(team) => Err(Refusal::NotYourTurn),
        Command::Walk(_) | Command::Pass => Ok(()),
        Command::Jump | Command::Charge if scene.active().is_airborne() => Err(Refusal::InTheAir),
        Command::Jump | Command::Charge | Command::Select(_) if is_charging => {
            Err(Refusal::Charging)
        }
        Command::Jump => Ok(()),
        _ if game.stage == Stage::Retreating => Err(Refusal::AlreadyFired),
        Command::Aim(aim) if !aim.is_finite() => Err(Refusal::BadAim),
        Command::Select(weapon) if scene.content.weapon(weapon).is_none() => {
            Err(Refusal::UnknownWeapon)
        }
        Command::Fire | Command::Relax if !is_charging => Err(Refusal::NotCharging),
        _ => Ok(()),
    }
}

fn change_active(world: &mut World, change: impl FnOnce(&mut Fighter)) {
    let entity = world.resource::<Roster>()[world.resource::<Match>().active];
    if let Some(mut fighter) = world.get_mut::<Fighter>(entity) {
        change(&mut fighter);
    }
}

pub(super) fn fire(world: &mut World) {
    let scene = Scene::of(world);
    let Some(weapon) = scene.game.weapon(scene.content).cloned() else { return };
    let (fighter, power) =
        (scene.active().clone(), scene.game.charge.map(|charge| scene.content.power(charge)));
    let retreat = scene.content.tuning.retreat_seconds * TICKS_PER_SECOND;

    let mut game = world.resource_mut::<Match>();
    (game.stage, game.ticks_left, game.charge) = (Stage::Retreating, retreat, None);
    game.volley = Some(default());
    let team = &mut game.teams[fighter.team];
    team.tally.shots += 1;
    team.last_power = power.or(team.last_power);
    world.write_message(Outcome::Fired { fighter: fighter.id, weapon: weapon.id.clone() });
    shot::launch(world, &weapon, &fighter, power.unwrap_or(0.0));
    // Saved at once, so that killing the app cannot take the shot back.
    world.write_message(Checkpoint);
}
