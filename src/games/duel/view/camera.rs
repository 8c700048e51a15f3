//! Keeps the action in view, until the player takes the camera.

use bevy::prelude::*;

use crate::{
    base::owned::Own,
    client::{
        camera::{Freedom, Rig},
        display::Layout,
        effects::ViewTime,
    },
    games::duel::sim::{Fighter, Ground, Match, Outcome, Roster, Shot, Stage},
};

const DISTANCE: f32 = 23.0;
const PITCH: f32 = 0.15;
/// The focus stays this share of half the view above the water, so that the sea never fills the screen.
const FREEBOARD: f32 = 0.4;
/// How far the camera draws back from a shot in flight.
const FLIGHT_ZOOM: f32 = 1.3;
/// A match opens on the lie of the land, and closes in from there.
const OPENING_ZOOM: f32 = 2.1;

#[derive(Resource)]
pub struct Director {
    /// While set, the camera stays put, so that the sight does not slide from under a finger.
    pub is_held: bool,
    /// The share of the rig's distance that is ours; the rest is the player's pinch.
    zoom: f32,
    /// Where something last happened in this turn.
    event: Option<Vec2>,
}

pub(super) fn set_up(
    mut commands: Commands,
    ground: Res<Ground>,
    game: Res<Match>,
    roster: Res<Roster>,
    fighters: Query<&Fighter>,
) {
    let start = fighters.get(roster[game.active]).map_or(ground.size() / 2.0, over_the_shoulder);
    let mut rig = Rig::new(start.extend(0.0), DISTANCE * OPENING_ZOOM, PITCH);
    rig.field_of_view = 0.5;
    rig.freedom = Some(Freedom {
        plane: Dir3::Z,
        least: Vec3::ZERO,
        most: Vec3::new(ground.size().x, ground.size().y + 12.0, 0.0),
        distances: 11.0..=52.0,
    });
    commands.own(rig);
    commands.own(Director { is_held: false, zoom: OPENING_ZOOM, event: None });
}

/// A little ahead of a fighter, where its shot will go.
fn over_the_shoulder(fighter: &Fighter) -> Vec2 {
    fighter.position + Vec2::new(3.5 * fighter.facing().sign(), 0.7)
}

pub(super) fn direct(
    (time, game, roster): (ViewTime, Res<Match>, Res<Roster>),
    mut outcomes: MessageReader<Outcome>,
    fighters: Query<&Fighter>,
    shots: Query<&Shot>,
    (ground, layout): (Res<Ground>, Res<Layout>),
    mut director: ResMut<Director>,
    mut rig: ResMut<Rig>,
) {
    let mut takes_over = game.walk.is_some();
    for outcome in outcomes.read() {
        match *outcome {
            Outcome::TurnBegan { .. } | Outcome::Fired { .. } | Outcome::SaidFarewell { .. } => {
                (takes_over, director.event) = (true, None)
            }
            Outcome::Burst { at, .. } | Outcome::Splashed { at } | Outcome::Drowned { at, .. } => {
                director.event = Some(at)
            }
            Outcome::Struck { to, hit: true, .. } => director.event = Some(to),
            _ => {}
        }
    }
    let fighter = |id: usize| fighters.get(roster[id]).ok();
    let Some(active) = fighter(game.active) else { return };
    let shot = shots.iter().next();
    let flung = fighters
        .iter()
        .filter(|fighter| fighter.is_airborne())
        .max_by(|a, b| a.velocity.length().total_cmp(&b.velocity.length()));
    if let Some(flung) = flung.filter(|_| director.event.is_some()) {
        director.event = Some(flung.position);
    }
    let focus = match (game.stage, shot) {
        (Stage::Farewell { fighter: id }, _) => fighter(id).unwrap_or(active).position,
        (Stage::Over { .. }, _) => {
            fighters.iter().find(|fighter| fighter.is_alive()).unwrap_or(active).position
        }
        // It trails below a high shot, to keep in view the ground that it will come down on.
        (_, Some(shot)) => {
            shot.position
                + Vec2::new(
                    0.25 * shot.velocity.x,
                    -(0.4 * (shot.position.y - active.position.y)).clamp(0.0, 4.0),
                )
        }
        _ => director.event.map_or(over_the_shoulder(active), |event| event + Vec2::Y * 0.7),
    };
    if takes_over {
        rig.look_at(focus.extend(0.0));
    } else if !director.is_held {
        rig.follow(focus.extend(0.0));
    }
    rig.agility = if shot.is_some() { 6.0 } else { 3.5 };
    // The wider the view, the sooner it stops at the map's ends; and the higher it stays.
    let half_height = rig.distance * (0.5 * rig.field_of_view).tan();
    let (width, inset) = (ground.size().x, 0.55 * half_height * layout.screen.aspect_ratio());
    if let Some(freedom) = &mut rig.freedom {
        freedom.least.x = inset.min(width / 2.0);
        freedom.most.x = width - freedom.least.x;
        freedom.least.y = (game.water + FREEBOARD * half_height).min(freedom.most.y);
    }

    let (before, target) = (director.zoom, if shot.is_some() { FLIGHT_ZOOM } else { 1.0 });
    director.zoom.smooth_nudge(&target, 2.0, time.delta());
    rig.distance *= director.zoom / before;
}
