//! Answers shields, healing, roars, banners and a boss's entrance with a burst and a sound.

use bevy::prelude::*;

use super::{Figure, enemies::middle_of, show::Show, top_of};
use crate::{
    base::{clock::Clock, owned::Owned},
    client::{audio::Sound, effects::ViewTime, models::Models},
    games::defense::sim::{Enemy, Outcome},
};

const REMEDY_SECONDS: f32 = 0.8;
const MOST_REMEDIES: usize = 60;
const SHIELD: &str = "#6fd0ff";
const HEALING: &str = "#4dff9a";

/// A cross that rises from someone healed, with the share of its life that is left.
#[derive(Component)]
#[require(Owned)]
pub(super) struct Remedy(f32);

pub(super) fn answer(mut outcomes: MessageReader<Outcome>, mut show: Show) {
    for outcome in outcomes.read() {
        let sound = match *outcome {
            Outcome::ShieldHit { at, .. } => {
                show.sparks(at.in_world() + middle_of(false), SHIELD, 5, 0.7);
                Sound::new("shield-hit")
            }
            Outcome::ShieldBroken { at, .. } => {
                let at = at.in_world() + middle_of(false);
                show.ring(at, SHIELD, 0.8);
                show.debris(at, SHIELD, 9, 1.0);
                show.debris(at, "gold", 4, 0.9);
                Sound::new("shield-break")
            }
            Outcome::ShieldBack { at, .. } => {
                show.ring(at.in_world(), SHIELD, 0.6);
                Sound::new("shield-back")
            }
            Outcome::Healed { at, reach, .. } => {
                show.ring(at.in_world(), HEALING, reach as f32 / 100.0);
                show.sparks(at.in_world() + Vec3::Y * 0.8, HEALING, 6, 0.6);
                Sound::new("heal")
            }
            Outcome::Roared { at, reach, ref stunned, .. } => {
                let (at, reach) = (at.in_world(), reach as f32 / 100.0);
                show.ring(at, "blue", reach);
                show.ring(at, "white", 0.7 * reach);
                show.sparks(at + Vec3::Y, "ice", 24, 0.7 * reach);
                for cell in stunned {
                    show.debris(cell.centre() + Vec3::Y * 0.6, "ice", 4, 0.7);
                }
                show.eye.shake(0.6);
                Sound::new("roar").felt(50)
            }
            Outcome::Boosted { cell } => {
                show.ring(cell.centre(), "gold", 0.8);
                show.sparks(cell.centre() + Vec3::Y * 0.6, "gold", 6, 0.7);
                Sound::new("banner")
            }
            _ => continue,
        };
        show.sounds.write(sound);
    }
}

pub(super) fn announce_bosses(
    mut show: Show,
    clock: Res<Clock>,
    entering: Query<&Enemy, Added<Figure>>,
) {
    // Those of a continued game come on under the menu, and were announced before.
    for boss in entering.iter().filter(|enemy| enemy.kind.boss && !clock.held) {
        let at = boss.position().in_world();
        show.ring(at, "red", 2.6);
        show.ring(at, &boss.kind.color, 1.6);
        show.smoke(at + Vec3::Y * 0.3, "plum", 10, 0.9);
        show.debris(at + Vec3::Y * 0.5, "dark-stone", 16, 1.3);
        show.eye.shake(0.85);
        show.sounds.write(Sound::new("boss").felt(90));
    }
}

pub(super) fn raise_remedies(
    mut commands: Commands,
    mut outcomes: MessageReader<Outcome>,
    (time, models): (ViewTime, Res<Models>),
    mut remedies: Query<(Entity, &mut Remedy, &mut Transform)>,
) {
    let mut room = MOST_REMEDIES.saturating_sub(remedies.count());
    for outcome in outcomes.read() {
        let Outcome::Healed { healed, .. } = outcome else { continue };
        for hit in healed.iter().take(room) {
            let place = Transform::from_translation(hit.at.in_world() + top_of(hit.kind))
                .with_rotation(Quat::from_rotation_x(-0.9));
            commands.spawn((Remedy(1.0), models.solid("remedy"), place));
        }
        room = room.saturating_sub(healed.len());
    }
    for (entity, mut remedy, mut place) in &mut remedies {
        remedy.0 -= time.delta() / REMEDY_SECONDS;
        place.translation.y += time.delta();
        place.scale = Vec3::splat((3.0 * remedy.0).clamp(0.01, 1.4));
        if remedy.0 <= 0.0 {
            commands.entity(entity).despawn();
        }
    }
}
