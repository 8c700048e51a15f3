//! Says why something did not happen, and what a chest held.

use bevy::prelude::*;

use crate::{
    base::game::Pilot,
    client::ui::Toast,
    games::voxel::sim::{Blocks, Outcome, Refusal, Terrain},
    t,
};

pub(super) fn explain(
    mut outcomes: MessageReader<Outcome>,
    terrain: Res<Terrain>,
    pilot: Option<Res<Pilot>>,
    mut toasts: MessageWriter<Toast>,
) {
    let reasons =
        outcomes.read().filter(|_| pilot.is_none()).filter_map(|outcome| match *outcome {
            Outcome::MetWall => Some(t!("voxel-refused-wall")),
            Outcome::Refused(refusal) => reason(refusal, terrain.blocks()),
            _ => None,
        });
    toasts.write_batch(reasons.map(Toast::warning));
}

pub(super) fn list_loot(
    mut outcomes: MessageReader<Outcome>,
    terrain: Res<Terrain>,
    mut toasts: MessageWriter<Toast>,
) {
    let loot = outcomes.read().filter_map(|outcome| match *outcome {
        Outcome::Found { block, count } => {
            Some(t!("voxel-stack", block = terrain.blocks().title(block), count = count))
        }
        _ => None,
    });
    let list = loot.reduce(|first, next| t!("voxel-list", first = first, next = next));
    toasts.write_batch(list.map(|loot| Toast::news(t!("voxel-loot", loot = loot))));
}

fn reason(refusal: Refusal, blocks: &Blocks) -> Option<String> {
    let title = |block| blocks.title(block);
    Some(match refusal {
        Refusal::NothingToDig => t!("voxel-refused-nothing-to-dig"),
        Refusal::NothingToBuildOn => t!("voxel-refused-nothing-to-build-on"),
        Refusal::Unbreakable(block) => t!("voxel-refused-unbreakable", block = title(block)),
        Refusal::NoneLeft(block) => t!("voxel-refused-none-left", block = title(block)),
        Refusal::InsidePlayer => t!("voxel-refused-inside-player"),
        Refusal::NoRoom => t!("voxel-refused-no-room"),
        Refusal::NeedsPickaxe(pickaxe) => {
            t!("voxel-refused-needs-pickaxe", pickaxe = title(pickaxe))
        }
        Refusal::Lacks(block) => t!("voxel-refused-lacks", block = title(block)),
        Refusal::HasAlready(block) => t!("voxel-refused-has-already", block = title(block)),
        Refusal::NoSupport => t!("voxel-refused-no-support"),
        Refusal::EmptyHand => t!("voxel-refused-empty-hand"),
        Refusal::NotInThisMode => t!("voxel-refused-not-in-this-mode"),
        Refusal::WorldFull => t!("voxel-refused-world-full"),
        Refusal::Malformed => return None,
    })
}
