//! Keeps the action in view, until the player takes the camera.

use bevy::prelude::*;

use super::plane::Plane;
use crate::{
    base::owned::Own,
    client::{
        camera::{Freedom, Rig},
        display::Layout,
        effects::ViewTime,
    },
    games::duel::sim::{
        Content, Fighter, Gait, Ground, Match, Object, ObjectKind, Outcome, Roster, Shot, Stage,
    },
};

const DISTANCE: f32 = 23.0;
const NEAREST: f32 = 11.0;
const FARTHEST: f32 = 52.0;
const PITCH: f32 = 0.15;
/// The focus stays this share of half the view above the water, so that the sea never fills the screen.
const FREEBOARD: f32 = 0.4;
/// How far the camera draws back: from a shot in flight, at most to show a target, and to show
/// the lie of the land as a match opens.
const FLIGHT_ZOOM: f32 = 1.3;
const TARGET_ZOOM: f32 = 1.6;
const OPENING_ZOOM: f32 = 2.1;
/// Seconds that it rests on an event before it goes back to a fighter who may still act.
const LINGER: f32 = 0.9;
/// The share of the view in which a fighter and its tag are clear of the HUD.
const CLEARING: Vec2 = Vec2::new(0.72, 0.36);
/// From a fighter's middle up to the point that is framed, which leaves room for its tag.
const EYE_LEVEL: Vec2 = Vec2::new(0.0, 0.7);

#[derive(Resource)]
pub struct Director {
    /// While set, the camera stays put, so that the sight does not slide from under a finger.
    pub is_held: bool,
    /// Our factor of the rig's distance, and the player's.
    zoom: f32,
    pinch: f32,
    /// Where something last happened in this turn.
    event: Option<Vec2>,
    /// For how many seconds nothing has.
    calm: f32,
}

impl Director {
    fn distance(&self) -> f32 {
        (DISTANCE * self.zoom * self.pinch).clamp(NEAREST, FARTHEST)
    }
}

pub(super) fn set_up(
    mut commands: Commands,
    ground: Res<Ground>,
    game: Res<Match>,
    roster: Res<Roster>,
    fighters: Query<&Fighter>,
) {
    let start =
        fighters.get(roster[game.active]).map_or(ground.size() / 2.0, |active| active.position);
    let director =
        Director { is_held: false, zoom: OPENING_ZOOM, pinch: 1.0, event: None, calm: 0.0 };
    let mut rig = Rig::new(start.extend(0.0), director.distance(), PITCH);
    rig.field_of_view = 0.5;
    rig.freedom = Some(Freedom {
        plane: Dir3::Z,
        least: Vec3::ZERO,
        most: Vec3::new(ground.size().x, ground.size().y + 12.0, 0.0),
        distances: NEAREST..=FARTHEST,
    });
    commands.own(rig);
    commands.own(director);
}

/// From a fighter to the nearest target that it faces or, with none, to a little way ahead.
fn to_target(me: &Fighter, targets: impl Iterator<Item = Vec2>) -> Vec2 {
    let ahead = me.facing().sign();
    (targets.map(|target| target - me.position))
        .filter(|offset| offset.x * ahead > -1.0)
        .min_by(|a, b| a.length().total_cmp(&b.length()))
        .unwrap_or(Vec2::X * 7.0 * ahead)
}

/// The point and the zoom that show all the shots there are.
fn chase(shots: &[&Shot], shooter: &Fighter, clearing: Vec2) -> Option<(Vec2, f32)> {
    match shots {
        [] => None,
        [shot] if !matches!(shot.gait, Gait::Flying) => Some((shot.position + EYE_LEVEL, 1.0)),
        // It trails below a high shot, to keep in view the ground that it will come down on.
        [shot] => {
            let sag = (0.4 * (shot.position.y - shooter.position.y)).clamp(0.0, 4.0);
            Some((shot.position + Vec2::new(0.25 * shot.velocity.x, -sag), FLIGHT_ZOOM))
        }
        _ => {
            let all = shots.iter().fold(Rect::EMPTY, |all, shot| all.union_point(shot.position));
            let zoom = (all.half_size() / clearing).max_element();
            Some((all.center() - Vec2::Y, zoom.clamp(FLIGHT_ZOOM, TARGET_ZOOM)))
        }
    }
}

pub(super) fn direct(
    (time, game, roster, content): (ViewTime, Res<Match>, Res<Roster>, Res<Content>),
    mut outcomes: MessageReader<Outcome>,
    (fighters, objects): (Query<&Fighter>, Query<&Object>),
    (shots, planes): (Query<&Shot>, Query<&Plane>),
    (ground, layout): (Res<Ground>, Res<Layout>),
    mut director: ResMut<Director>,
    mut rig: ResMut<Rig>,
) {
    let is_moving = game.walk.is_some() || game.jet.as_ref().is_some_and(|jet| jet.is_thrusting);
    let mut takes_over = is_moving;
    director.calm += time.delta();
    for outcome in outcomes.read() {
        match *outcome {
            Outcome::TurnBegan { .. }
            | Outcome::Fired { .. }
            | Outcome::Teleported { .. }
            | Outcome::SaidFarewell { .. } => (takes_over, director.event) = (true, None),
            Outcome::CrateDropped { at } => (takes_over, director.event) = (true, Some(at)),
            Outcome::Burst { at, .. }
            | Outcome::Splashed { at }
            | Outcome::Drowned { at, .. }
            | Outcome::Broke { at, .. }
            | Outcome::Struck { to: at, hit: true, .. } => {
                (director.event, director.calm) = (Some(at), 0.0)
            }
            _ => {}
        }
    }
    let flung = fighters
        .iter()
        .filter(|fighter| fighter.is_airborne())
        .max_by(|a, b| a.velocity.length().total_cmp(&b.velocity.length()))
        .map(|fighter| fighter.position + 0.2 * fighter.velocity);
    let stirring = objects.iter().find(|object| object.has_parachute || object.fuse.is_some());
    if let Some(at) =
        flung.or(stirring.map(|object| object.position)).filter(|_| director.event.is_some())
    {
        (director.event, director.calm) = (Some(at), 0.0);
    }
    if game.stage == Stage::Acting && (is_moving || director.calm > LINGER) {
        director.event = None;
    }
    if rig.distance != director.distance() {
        director.pinch = rig.distance / (DISTANCE * director.zoom);
    }

    // Half of what is seen, for each unit of distance.
    let spread = Vec2::new(layout.screen.aspect_ratio(), 1.0) * (0.5 * rig.field_of_view).tan();
    let half_view = spread * rig.distance;
    let fighter = |id: usize| fighters.get(roster[id]).ok();
    let Some(active) = fighter(game.active) else { return };
    let clearing = CLEARING * spread * DISTANCE;
    let raid = planes.iter().find_map(Plane::spectacle).map(|at| (at, TARGET_ZOOM));
    let flight = raid.or_else(|| chase(&shots.iter().collect::<Vec<_>>(), active, clearing));
    let (focus, zoom) = match (game.stage, flight, director.event) {
        (Stage::Farewell { fighter: id }, ..) => (fighter(id).unwrap_or(active).position, 0.85),
        (Stage::Over { winner }, ..) => {
            let mut all = std::iter::once(active).chain(fighters);
            let star = all.find(|fighter| fighter.is_alive() && Some(fighter.team) == winner);
            (star.unwrap_or(active).position + EYE_LEVEL, 0.7)
        }
        (_, Some(flight), _) => flight,
        (Stage::Delivering, _, Some(event)) => (event + EYE_LEVEL, FLIGHT_ZOOM),
        (.., Some(event)) => (event + EYE_LEVEL, 1.0),
        _ if game.jet.is_some() && active.is_airborne() => {
            (active.position + 0.25 * active.velocity, FLIGHT_ZOOM)
        }
        // A puzzle can only be read whole.
        (Stage::Greeting | Stage::Acting, ..) if game.mission.is_some() => {
            let living = fighters.iter().filter(|it| it.is_alive()).map(|it| it.position);
            let places = living.chain(objects.iter().map(|object| object.position));
            let all = places.fold(Rect::EMPTY, |all, place| all.union_point(place));
            let zoom = (all.half_size() / clearing).max_element().clamp(1.0, OPENING_ZOOM);
            let room = CLEARING * half_view;
            (
                active.position + EYE_LEVEL + (all.center() - active.position).clamp(-room, room),
                zoom,
            )
        }
        _ => {
            let foes =
                fighters.iter().filter(|other| other.team != active.team && other.is_alive());
            let targets = objects.iter().filter(|object| object.kind == ObjectKind::Target);
            let targets = foes.map(|foe| foe.position).chain(targets.map(|target| target.position));
            let (halfway, room) = (to_target(active, targets) / 2.0, CLEARING * half_view);
            // Picking a spot anywhere on the map needs the wide view.
            let is_surveying = game.stage == Stage::Acting
                && game
                    .weapon(&content)
                    .is_some_and(|weapon| weapon.needs_mark() && !weapon.is_tool());
            let zoom =
                if is_surveying { TARGET_ZOOM } else { (halfway.abs() / clearing).max_element() };
            // It looks down less readily than up, since the sight needs room above the fighter.
            let lead = halfway.clamp(-room * Vec2::new(1.0, 0.75), room);
            (active.position + EYE_LEVEL + lead, zoom.clamp(1.0, TARGET_ZOOM))
        }
    };
    if takes_over {
        rig.look_at(focus.extend(0.0));
    } else if !director.is_held {
        rig.follow(focus.extend(0.0));
    }
    if !director.is_held {
        director.zoom.smooth_nudge(&zoom, 2.0, time.delta());
    }
    rig.distance = director.distance();
    rig.agility = if flight.is_some() { 6.0 } else { 3.5 };

    // The wider the view, the sooner it stops at the map's ends; and the higher it stays.
    if let Some(freedom) = &mut rig.freedom {
        freedom.least.x = (0.55 * half_view.x).min(ground.size().x / 2.0);
        freedom.most.x = ground.size().x - freedom.least.x;
        freedom.least.y = (game.water + FREEBOARD * half_view.y).min(freedom.most.y);
    }
}
