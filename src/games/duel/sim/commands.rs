//! What a player, or the computer, may ask of the fighter whose turn it is.

use bevy::prelude::*;

use super::{Content, Fighter, Footing, Match, Outcome, Refusal, Scene, Side, Stage, firing};

#[derive(Message, Clone, Debug, PartialEq)]
pub enum Command {
    /// Walks, or steers a jet pack, until told otherwise; `None` stops.
    Walk(Option<Side>),
    Jump,
    /// Radians anticlockwise from the right.
    Aim(f32),
    Select(String),
    /// Picks the spot for a weapon that needs one.
    Mark(Vec2),
    /// Begins to gather power. A weapon that takes none goes off at once, and so does a walker
    /// that is out.
    Charge,
    /// Lets go, with the power gathered so far.
    Fire,
    /// Gives up a charge without firing.
    Relax,
    /// Opens or shuts the throttle of the jet pack.
    Thrust(bool),
    Pass,
}

/// Carries out a command of this team, or changes nothing and says why.
pub fn obey(world: &mut World, team: usize, command: Command) {
    let scene = Scene::of(world);
    if let Err(refusal) = scene.check(team, &command) {
        world.write_message(Outcome::Refused(refusal));
        return;
    }
    let (active, stage) = (scene.game.active, scene.game.stage);
    let takes_power = scene.game.weapon(scene.content).is_some_and(|weapon| weapon.takes_power());
    match command {
        Command::Walk(side) => world.resource_mut::<Match>().walk = side,
        Command::Jump => {
            let jump = world.resource::<Content>().tuning.jump;
            change_active(world, |fighter| {
                (fighter.footing, fighter.velocity) = (Footing::Leaping, Vec2::Y * jump.y)
            });
            world.write_message(Outcome::Jumped { fighter: active });
        }
        Command::Aim(aim) => {
            change_active(world, |fighter| fighter.aim = aim.sin().atan2(aim.cos()))
        }
        Command::Select(weapon) => {
            let mut game = world.resource_mut::<Match>();
            (game.teams[team].weapon, game.mark) = (weapon, None);
        }
        Command::Mark(spot) => world.resource_mut::<Match>().mark = Some(spot),
        Command::Charge if stage == Stage::Guiding => firing::set_off(world),
        Command::Charge if takes_power => world.resource_mut::<Match>().charge = Some(0),
        Command::Charge | Command::Fire => firing::fire(world),
        Command::Relax => world.resource_mut::<Match>().charge = None,
        Command::Thrust(is_on) => {
            if let Some(jet) = &mut world.resource_mut::<Match>().jet {
                jet.is_thrusting = is_on;
            }
        }
        Command::Pass => world.resource_mut::<Match>().end_control(),
    }
}

impl Scene<'_> {
    /// Whether this team's command would be obeyed now.
    pub fn check(&self, team: usize, command: &Command) -> Result<(), Refusal> {
        use self::Command::*;
        let game = self.game;
        let is_charging = game.charge.is_some();
        match command {
            _ if !game.is_controlled_by(team) => Err(Refusal::NotYourTurn),
            Walk(None) | Thrust(false) | Pass => Ok(()),
            Charge if game.stage == Stage::Guiding => Ok(()),
            _ if game.stage == Stage::Guiding => Err(Refusal::Guiding),
            Walk(_) => Ok(()),
            Jump | Charge if self.active().is_airborne() => Err(Refusal::InTheAir),
            Jump | Charge | Select(_) | Mark(_) | Thrust(_) if is_charging => {
                Err(Refusal::Charging)
            }
            Jump => Ok(()),
            _ if game.stage == Stage::Retreating => Err(Refusal::AlreadyFired),
            Thrust(_) => game.jet.map(drop).ok_or(Refusal::NoJetpack),
            Aim(aim) => aim.is_finite().then_some(()).ok_or(Refusal::BadAim),
            Select(id) if !self.content.is_in_menu(id) => Err(Refusal::UnknownWeapon),
            Select(id) if game.rounds_left > 0 && *id == game.teams[team].weapon => Ok(()),
            Select(_) if game.rounds_left > 0 => Err(Refusal::MidVolley),
            Select(id) => game.teams[team].has(id).then_some(()).ok_or(Refusal::NoSupply),
            Fire | Relax => is_charging.then_some(()).ok_or(Refusal::NotCharging),
            Mark(spot) => {
                let weapon = game.weapon(self.content).ok_or(Refusal::UnknownWeapon)?;
                self.check_spot(weapon, *spot, self.active().aim)
            }
            Charge => self.check_weapon(),
        }
    }

    fn check_weapon(&self) -> Result<(), Refusal> {
        let game = self.game;
        let weapon = game.weapon(self.content).ok_or(Refusal::UnknownWeapon)?;
        if game.rounds_left == 0 && !game.teams[game.team].has(&weapon.id) {
            return Err(Refusal::NoSupply);
        }
        if !weapon.needs_mark() {
            return Ok(());
        }
        // The fighter may have walked or turned since the spot was picked.
        self.check_spot(weapon, game.mark.ok_or(Refusal::NoMark)?, self.active().aim)
    }
}

pub(super) fn change_active(world: &mut World, change: impl FnOnce(&mut Fighter)) {
    super::crowd::change(world, world.resource::<Match>().active, change);
}
