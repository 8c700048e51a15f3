//! Answers each outcome with a burst, a number and a sound.

use bevy::prelude::*;

use super::{Diorama, enemies::middle_of, show::Show, top_of, towers::muzzle};
use crate::{
    base::clock::Clock,
    client::{
        audio::Sound,
        effects::Caption,
        ui::{Toast, theme, vec2},
    },
    games::defense::{
        sim::{Battle, Board, Hit, Outcome, Shot, Tower},
        ui::places,
    },
    t,
};

/// Above this speed, or below this reload, the numbers of hits would bury the board.
const FASTEST_WITH_NUMBERS: u32 = 2;
const QUICKEST_WITH_NUMBERS: u32 = 500;
/// So would any number or coin among more enemies than this, or on a board of a finer scale.
const MOST_WITH_CAPTIONS: usize = 60;
const FINEST_WITH_CAPTIONS: f32 = 1.5;

pub(super) fn answer_building(
    mut outcomes: MessageReader<Outcome>,
    mut show: Show,
    mut toasts: MessageWriter<Toast>,
) {
    for outcome in outcomes.read() {
        let sound = match *outcome {
            Outcome::Refused(refusal) => {
                toasts.write(Toast::refusal(refusal.reason()));
                continue;
            }
            Outcome::Built { cell } => {
                show.ring(cell.centre(), "cream", 0.9);
                show.debris(cell.centre(), "dirt", 10, 0.8);
                show.smoke(cell.centre(), "cream", 6, 0.5);
                Sound::new("build").felt(15)
            }
            Outcome::Upgraded { cell } => {
                show.ring(cell.centre(), "gold", 1.1);
                show.sparks(cell.centre() + Vec3::Y * 0.7, "gold", 18, 1.0);
                Sound::new("upgrade").felt(15)
            }
            Outcome::Aimed { cell } => {
                show.ring(cell.centre(), "white", 0.8);
                continue;
            }
            Outcome::Sold { cell, refund } => {
                show.debris(cell.centre() + Vec3::Y * 0.3, "stone", 14, 0.9);
                show.smoke(cell.centre(), "cream", 8, 0.6);
                show.gold(cell.centre(), refund);
                Sound::new("sell")
            }
            Outcome::Cleared { cell } => {
                show.smoke(cell.centre(), "cream", 6, 0.5);
                continue;
            }
            _ => continue,
        };
        show.sounds.write(sound);
    }
}

pub(super) fn answer_fighting(
    mut outcomes: MessageReader<Outcome>,
    mut show: Show,
    (clock, battle, diorama): (Res<Clock>, Res<Battle>, Res<Diorama>),
    towers: Query<&Tower>,
) {
    let has_room = battle.enemies <= MOST_WITH_CAPTIONS && diorama.scale() <= FINEST_WITH_CAPTIONS;
    for outcome in outcomes.read() {
        match outcome {
            Outcome::Fired { tower, .. } => {
                let Ok(tower) = towers.get(*tower) else { continue };
                show.sounds
                    .write(Sound::new(&tower.kind.id).pitch(1.0 - 0.08 * tower.upgrades as f32));
                if tower.kind.lob >= 50 {
                    show.smoke(
                        tower.cell.centre() + muzzle(tower.upgrades) + Vec3::Y * 0.15,
                        "cream",
                        2,
                        0.28,
                    );
                }
            }
            Outcome::Landed { shot, hits } => {
                show_landing(&mut show, shot, hits);
                // One number a shot is enough to show what armour does.
                let is_readable = has_room
                    && clock.speed <= FASTEST_WITH_NUMBERS
                    && shot.kind.tier(shot.upgrades).reload >= QUICKEST_WITH_NUMBERS;
                if let Some(hit) = hits.first().filter(|hit| is_readable && hit.damage > 0) {
                    let at = hit.at.in_world()
                        + top_of(hit.kind)
                        + Vec3::X * (fastrand::f32() - 0.5) * 0.5;
                    let color = if hit.kind.armour > 0 { theme::MUTED } else { theme::PAPER };
                    show.captions.write(
                        Caption::rising(at, hit.damage.to_string(), color)
                            .size(theme::SMALLEST_TEXT)
                            .lasting(0.5),
                    );
                }
            }
            Outcome::Killed { kind, at } => {
                let (at, size) = (at.in_world() + middle_of(kind.flies), kind.size as f32 / 100.0);
                show.debris(at, &kind.color, kind.size as usize / 6, 0.4 + 0.6 * size);
                show.smoke(at, "cream", 3, 0.55 * size);
                if has_room {
                    show.coin(at);
                }
                show.sounds.write(Sound::new("pop").pitch(1.7 - size.min(1.25)));
                if kind.boss {
                    show.gold(at, kind.bounty);
                    show.ring(at, "gold", 1.8);
                    show.eye.shake(0.7);
                }
            }
            _ => {}
        }
    }
}

fn show_landing(show: &mut Show, shot: &Shot, hits: &[Hit]) {
    let (tier, color) = (shot.kind.tier(shot.upgrades), &shot.kind.get().color);
    let at = shot.to.in_world() + middle_of(shot.is_skyward);
    match tier.splash.map(|reach| reach as f32 / 100.0) {
        Some(reach) if tier.slow.is_some() => {
            show.ring(at, color, reach);
            show.sparks(at, color, 7, reach);
        }
        Some(reach) if shot.is_skyward => {
            show.fire(at, "flame", 3, 0.45 * reach);
            show.sparks(at, color, 10, 1.2 * reach);
            show.sparks(at, "coral", 6, reach);
            show.smoke(at, "slate", 2, 0.4 * reach);
            show.sounds.write(Sound::new("burst"));
        }
        Some(reach) => {
            show.ring(at, "flame", reach);
            show.fire(at, color, 6, 0.55 * reach);
            show.debris(at, "dark-dirt", 5, 0.6);
            show.sounds.write(Sound::new("blast"));
        }
        None => {
            for hit in hits {
                show.sparks(hit.at.in_world() + middle_of(hit.kind.flies), color, 3, 0.5);
            }
            if let Some(hit) = hits.first().filter(|hit| hit.damage > 0) {
                let is_blunted = hit.kind.armour * 2 >= shot.damage;
                show.sounds.write(Sound::new(if is_blunted { "clink" } else { "hit" }));
            }
        }
    }
}

pub(super) fn answer_waves(
    mut outcomes: MessageReader<Outcome>,
    mut show: Show,
    board: Res<Board>,
) {
    for outcome in outcomes.read() {
        match *outcome {
            Outcome::WaveBegan { wave, bonus } => {
                let words = if Some(wave) == board.wave_count() {
                    t!("defense-last-wave")
                } else {
                    t!("defense-wave", wave = wave)
                };
                // It rises to the board's top edge, clear of the fight.
                let start = places::strip(&show.layout).center_bottom() + vec2(0.0, 48.0);
                let at = show.eye.on_plane(start, Vec3::ZERO, Dir3::Y).unwrap_or_default();
                show.captions
                    .write(Caption::rising(at, words, theme::PAPER).size(28.0).lasting(1.6));
                show.sounds.write(Sound::new("horn"));
                for spawn in &board.spawns {
                    show.ring(spawn.centre(), "purple", 1.4);
                }
                if bonus > 0 {
                    show.gold(at + Vec3::Z, bonus);
                }
            }
            Outcome::Leaked { .. } => {
                let at = board.goal.centre() + Vec3::Y * 0.6;
                show.debris(at, "silver", 8, 0.9);
                show.ring(at, "red", 1.3);
                show.eye.shake(0.65);
                show.sounds.write(Sound::new("leak").felt(60));
            }
            _ => {}
        }
    }
}
