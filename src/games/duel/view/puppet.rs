//! The parts that a character is made of.

use bevy::prelude::*;

use super::{
    feelings::{Face, Feeling},
    remarks::Occasion,
};
use crate::{
    base::owned::Owned,
    client::{models::Models, paint::Tint},
    games::duel::sim::{Fighter, Match},
};

/// Follows the fighter with this id. Its origin is the fighter's middle.
#[derive(Component)]
#[require(Owned, Transform, Visibility)]
pub struct Puppet {
    pub fighter: usize,
    /// What it is saying, and for how many more seconds.
    pub remark: Option<(String, f32)>,
    pub feeling: Feeling,
    /// What it is about to remark on.
    pub(super) cue: Option<Occasion>,
    /// Damage that is yet to be shown, and the seconds until it is.
    pub(super) wounds: Option<(u32, f32)>,
    /// The turn in which it last cried out in fear.
    pub(super) scared_in: u32,
    /// A feeling that overrides the others, and for how many more seconds.
    pub(super) outburst: Option<(Feeling, f32)>,
    pub(super) face: Face,
    /// Where it looks, at most 1 long.
    pub(super) gaze: Vec2,
    /// From -1, facing left, to 1.
    pub(super) facing: f32,
    /// The phase of its walk, and how much of a walk it is.
    pub(super) gait: (f32, f32),
    /// Kicked to 1 by a landing or a shot, and dying away.
    pub(super) squash: f32,
    pub(super) recoil: f32,
    /// How far its weapon is out, from 0 to 1.
    pub(super) armed: f32,
    /// What it holds: a weapon stays in hand through its recoil, even when it was the last.
    pub(super) weapon: String,
    pub(super) spin: f32,
    /// Kicked by a teleport and dying away. It is unseen at 1 and whole at 0.
    pub(super) absence: f32,
    /// Seconds until it next snores or its jet pack roars.
    pub(super) until_beat: f32,
}

impl Puppet {
    pub(super) fn prompt(&mut self, occasion: Occasion) {
        self.cue = self.cue.max(Some(occasion));
    }

    pub(super) fn react(&mut self, feeling: Feeling, occasion: Occasion) {
        self.outburst = Some((feeling, 2.6));
        self.prompt(occasion);
    }
}

/// Paired parts hold -1 or 1 for their side.
#[derive(Component, Clone, Copy)]
pub(super) enum Limb {
    Body,
    Eye(f32),
    Pupil(f32),
    Brow(f32),
    Mouth,
    Gape,
    Hand(f32),
    Foot(f32),
    Weapon,
    Jetpack,
    Flame,
    Blush,
    Sweat,
    Plaster,
    Shadow,
}

pub(super) fn set_up(
    mut commands: Commands,
    game: Res<Match>,
    models: Res<Models>,
    fighters: Query<&Fighter>,
) {
    for fighter in &fighters {
        let team = &game.teams[fighter.team];
        let own = |part: &str| format!("{}-{part}", team.kind);
        let mut limbs = vec![
            (Limb::Body, fighter.name.clone()),
            (Limb::Mouth, own("mouth")),
            (Limb::Gape, own("gape")),
            (Limb::Weapon, team.weapon.clone()),
            (Limb::Jetpack, "jetpack-worn".into()),
            (Limb::Flame, "jet-flame".into()),
            (Limb::Blush, "blush".into()),
            (Limb::Sweat, "sweat".into()),
            (Limb::Plaster, "plaster".into()),
        ];
        for side in [-1.0, 1.0] {
            limbs.extend(
                [
                    (Limb::Eye(side), "eye"),
                    (Limb::Pupil(side), "pupil"),
                    (Limb::Brow(side), "brow"),
                ]
                .map(|(limb, model)| (limb, model.to_owned())),
            );
            limbs.extend([(Limb::Hand(side), own("hand")), (Limb::Foot(side), own("foot"))]);
        }
        let puppet = Puppet {
            fighter: fighter.id,
            remark: None,
            feeling: Feeling::Calm,
            cue: None,
            wounds: None,
            scared_in: 0,
            outburst: None,
            face: Feeling::Calm.face(),
            gaze: Vec2::ZERO,
            facing: fighter.facing().sign(),
            gait: (0.0, 0.0),
            squash: 0.0,
            recoil: 0.0,
            armed: 0.0,
            weapon: team.weapon.clone(),
            spin: 0.0,
            absence: 0.0,
            until_beat: 0.0,
        };
        commands.spawn(puppet).with_children(|parent| {
            for (limb, model) in limbs {
                parent.spawn((limb, models.solid(&model), Tint::NONE));
            }
            parent.spawn((Limb::Shadow, models.shadow(0.5)));
        });
    }
}
