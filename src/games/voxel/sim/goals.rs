//! The ladder of goals in gathering mode, from `assets/voxel/goals.ron`.

use bevy::prelude::*;
use serde::Deserialize;

use super::{Blocks, Need, Outcome, Pack};
use crate::{
    base::{content, fault::Fault, rules::Checkpoint},
    t,
};

/// Empty outside gathering mode.
#[derive(Resource, Debug, Default)]
pub struct Goals(Vec<Goal>);

#[derive(Clone, Debug)]
pub struct Goal {
    pub id: String,
    pub need: Need,
    pub is_reached: bool,
}

impl Goals {
    pub(super) fn load(blocks: &Blocks, reached: &[String]) -> Result<Self, Fault> {
        #[derive(Deserialize)]
        #[serde(deny_unknown_fields)]
        struct Line {
            id: String,
            need: (String, u32),
        }
        let goal = |line: Line| {
            let mut need = Need::named(&line.need, blocks)?;
            let tier = blocks[need.any_of[0]].pickaxe;
            need.any_of.extend(blocks.all().filter(|&b| tier > 0 && blocks[b].pickaxe > tier));
            Ok(Goal { is_reached: reached.contains(&line.id), id: line.id, need })
        };
        let lines: Vec<Line> = content::load("voxel/goals.ron")?;
        lines.into_iter().map(goal).collect::<Result<_, _>>().map(Self)
    }

    pub fn all(&self) -> &[Goal] {
        &self.0
    }

    /// The first that is not reached.
    pub fn current(&self) -> Option<&Goal> {
        self.0.iter().find(|goal| !goal.is_reached)
    }

    pub fn reached(&self) -> Vec<String> {
        self.0.iter().filter(|goal| goal.is_reached).map(|goal| goal.id.clone()).collect()
    }
}

impl Goal {
    pub fn title(&self) -> String {
        t!(&format!("voxel-goal-{}", self.id))
    }
}

/// Marks the goals that the pack now meets.
pub(super) fn review(world: &mut World) {
    let (goals, pack) = (&world.resource::<Goals>().0, world.resource::<Pack>());
    let mut met: Vec<_> = goals.iter().map(|goal| goal.need.is_met(pack)).collect();
    // Whoever turns each block of wood into planks at once never holds three, but is past that step.
    if let Some(pickaxe) = pack.pickaxe()
        && let Some(rung) = goals.iter().position(|goal| goal.need.any_of.contains(&pickaxe))
    {
        met[..rung].fill(true);
    }
    let fresh: Vec<_> = (0..goals.len()).filter(|&i| met[i] && !goals[i].is_reached).collect();
    for index in fresh {
        world.resource_mut::<Goals>().0[index].is_reached = true;
        world.write_message(Outcome::Reached(index));
        world.write_message(Checkpoint);
    }
}
