//! Enemies as walking figures.

use bevy::prelude::*;

use super::{Diorama, detail::Wardrobe, facing, gait::Gait};
use crate::{
    base::clock::Clock,
    client::{
        camera::Eye,
        effects::ViewTime,
        models::Models,
        paint::{Tint, shown_if},
    },
    games::defense::sim::{Enemy, EnemyKind, Outcome},
};

pub(super) const FLYING_HEIGHT: f32 = 0.75;
/// How far from the middle of the route a figure may walk, so that a crowd is not one file.
const LANE: f32 = 0.17;
const FLASH_SECONDS: f32 = 0.14;
const GESTURE_SECONDS: f32 = 0.9;
const CHILLED: LinearRgba = LinearRgba::rgb(0.05, 0.45, 1.0);
const POISONED: LinearRgba = LinearRgba::rgb(0.4, 0.08, 0.9);
/// From this roughness on a figure is one piece, and only a flyer has a shadow.
pub(super) const LIMBLESS: usize = 2;
/// What a figure adds to its model: its shadow or its shield.
const TRIMMINGS: usize = 20;

#[derive(Component, Default)]
pub struct Figure {
    /// That of its models, once it has any.
    roughness: Option<usize>,
    parts: Vec<(Entity, Part)>,
    /// Radians through its gait.
    stride: f32,
    /// These fall from 1 to 0: after a wound, a blow on its shield, and a spell or a roar.
    flash: f32,
    parry: f32,
    gesture: f32,
}

/// A limb's side is 1 or -1.
#[derive(Clone, Copy)]
enum Part {
    Body,
    Foot(f32),
    Arm(f32),
    Wing(f32),
    Shield { is_cracked: bool },
}

const PARTS: [(&str, Part); 8] = [
    ("foot", Part::Foot(1.0)),
    ("foot", Part::Foot(-1.0)),
    ("arm", Part::Arm(1.0)),
    ("arm", Part::Arm(-1.0)),
    ("wing", Part::Wing(1.0)),
    ("wing", Part::Wing(-1.0)),
    ("shield", Part::Shield { is_cracked: false }),
    ("shield-cracked", Part::Shield { is_cracked: true }),
];

/// How high above the ground the middle of such an enemy is.
pub(super) fn middle_of(flies: bool) -> Vec3 {
    Vec3::Y * if flies { FLYING_HEIGHT + 0.2 } else { 0.3 }
}

pub fn top_of(kind: EnemyKind) -> Vec3 {
    Vec3::Y * (kind.size as f32 / 100.0 + if kind.flies { FLYING_HEIGHT } else { 0.0 })
}

fn place_of(enemy: &Enemy) -> Vec3 {
    let turn = enemy.id as f32 * 2.4;
    enemy.position().in_world() + Vec3::new(turn.sin(), 0.0, turn.cos()) * LANE
}

fn heading(enemy: &Enemy, eye: &Eye) -> Quat {
    let ahead = (enemy.leg.to.centre() - enemy.leg.from.centre()).normalize_or_zero();
    // Turned a little to the camera, as actors are, so that the face shows.
    facing(ahead - eye.ahead() * 0.45)
}

/// The models that a kind is put together from.
fn parts_of(kind: EnemyKind, models: &Models, has_limbs: bool) -> Vec<(String, Part)> {
    let named = |part: &str| Some(format!("{}-{part}", kind.id)).filter(|it| models.contains(it));
    // The whole model has a shield that could not be taken away.
    let body = named("body").filter(|_| has_limbs || kind.shield.is_some());
    let limbs = PARTS.iter().filter(|(_, part)| has_limbs || matches!(part, Part::Shield { .. }));
    (limbs.filter_map(|&(name, part)| Some((named(name)?, part))))
        .chain([(body.unwrap_or_else(|| kind.id.clone()), Part::Body)])
        .collect()
}

pub(super) fn enter(
    mut commands: Commands,
    (wardrobe, eye): (Wardrobe, Res<Eye>),
    enemies: Query<(Entity, &Enemy), Without<Figure>>,
) {
    for (entity, enemy) in &enemies {
        let figure = Figure { stride: enemy.id as f32, ..default() };
        let place = Transform {
            translation: place_of(enemy),
            rotation: heading(enemy, &eye),
            scale: Vec3::splat(0.1),
        };
        let weight = wardrobe.weigh(&enemy.kind.id, TRIMMINGS);
        commands.entity(entity).insert((figure, place, weight, Visibility::default()));
    }
}

pub(super) fn dress(
    mut commands: Commands,
    wardrobe: Wardrobe,
    mut enemies: Query<(Entity, &Enemy, &mut Figure)>,
) {
    let (models, roughness) = (wardrobe.models(), wardrobe.roughness());
    for (entity, enemy, mut figure) in &mut enemies {
        if figure.roughness.replace(roughness) == Some(roughness) {
            continue;
        }
        commands.entity(entity).despawn_related::<Children>();
        let spawn = |(name, part): (String, Part)| {
            let model = (models.solid(&name), Tint::NONE, Visibility::default());
            (commands.spawn((model, ChildOf(entity))).id(), part)
        };
        let has_limbs = roughness < LIMBLESS;
        figure.parts = parts_of(enemy.kind, models, has_limbs).into_iter().map(spawn).collect();
        if has_limbs || enemy.kind.flies {
            let shadow = wardrobe.full.shadow(0.16 + enemy.kind.size as f32 / 330.0);
            commands.entity(entity).with_child(shadow);
        }
    }
}

pub(super) fn react(mut outcomes: MessageReader<Outcome>, mut figures: Query<&mut Figure>) {
    let mut stir = |enemy: Entity, change: fn(&mut Figure)| {
        if let Ok(mut figure) = figures.get_mut(enemy) {
            change(&mut figure);
        }
    };
    for outcome in outcomes.read() {
        match *outcome {
            Outcome::Landed { ref hits, .. } => {
                for hit in hits.iter().filter(|hit| hit.damage > 0) {
                    stir(hit.enemy, |figure| figure.flash = 1.0);
                }
            }
            Outcome::ShieldHit { enemy, .. } | Outcome::ShieldBack { enemy, .. } => {
                stir(enemy, |figure| figure.parry = 1.0);
            }
            Outcome::Healed { healer: enemy, .. } | Outcome::Roared { enemy, .. } => {
                stir(enemy, |figure| figure.gesture = 1.0);
            }
            _ => {}
        }
    }
}

pub(super) fn animate(
    time: ViewTime,
    (clock, diorama, eye): (Res<Clock>, Res<Diorama>, Res<Eye>),
    mut enemies: Query<(&Enemy, &mut Figure, &mut Transform)>,
    mut parts: Query<(&mut Transform, &mut Tint, &mut Visibility), Without<Figure>>,
) {
    let played = time.delta() * clock.speed.max(1) as f32;
    let grown = Vec3::splat(diorama.emphasis().powf(0.7));
    let fade = |share: f32, seconds: f32| (share - time.delta() / seconds).max(0.0);
    for (enemy, mut figure, mut place) in &mut enemies {
        // Trailing a little behind the rules smooths the steps of ticks and rounds the corners.
        let before = place.translation;
        place.translation.smooth_nudge(&place_of(enemy), 14.0, played);
        place.rotation.smooth_nudge(&heading(enemy, &eye), 10.0, played);
        // A game that was continued opens under a menu, where no time passes.
        place.scale.smooth_nudge(&grown, 7.0, if clock.held { 1.0 } else { played });
        let size = enemy.kind.size as f32 / 100.0;
        figure.stride += (before.distance(place.translation) * 7.5 / size).min(0.9);
        figure.flash = fade(figure.flash, FLASH_SECONDS);
        figure.parry = fade(figure.parry, 2.0 * FLASH_SECONDS);
        figure.gesture = fade(figure.gesture, GESTURE_SECONDS);

        let gait = Gait {
            size,
            flies: enemy.kind.flies,
            hops: !figure.parts.iter().any(|(_, part)| matches!(part, Part::Foot(_))),
            stride: figure.stride,
            seconds: time.elapsed() + enemy.id as f32,
            flinch: figure.flash,
            gesture: figure.gesture,
        };
        for &(entity, part) in &figure.parts {
            let Ok((mut place, mut tint, mut visibility)) = parts.get_mut(entity) else { continue };
            let mut wash = tint_of(enemy, &figure);
            *place = match part {
                Part::Body => gait.body(),
                Part::Foot(side) => gait.foot(side),
                Part::Arm(side) => gait.arm(side),
                Part::Wing(side) => gait.wing(side),
                Part::Shield { is_cracked } => {
                    let is_worn = enemy.kind.shield.is_some_and(|it| 2 * enemy.shield <= it.hits);
                    visibility.set_if_neq(shown_if(enemy.shield > 0 && is_worn == is_cracked));
                    wash = Tint { amount: figure.parry, ..Tint::NONE };
                    gait.body() * Transform::from_scale(Vec3::splat(1.0 + 0.3 * figure.parry))
                }
            };
            tint.set_if_neq(wash);
        }
    }
}

fn tint_of(enemy: &Enemy, figure: &Figure) -> Tint {
    let (color, amount) = match (enemy.slow, enemy.poison) {
        // A boss is hit so often that it would never show its own colours.
        _ if figure.flash > 0.3 && !enemy.kind.boss => (LinearRgba::WHITE, 0.35 * figure.flash),
        (Some(_), _) => (CHILLED, 0.22),
        (None, Some(_)) => (POISONED, 0.3),
        (None, None) => return Tint::NONE,
    };
    Tint { color, amount, ..Tint::NONE }
}
