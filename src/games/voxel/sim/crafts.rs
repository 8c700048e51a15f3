//! The recipes of gathering mode, from `assets/voxel/recipes.ron`.

use bevy::prelude::*;
use serde::Deserialize;

use super::{Block, Blocks, Mode, Outcome, Pack, Refusal};
use crate::base::{content, fault::Fault};

/// Empty outside gathering mode.
#[derive(Resource, Debug, Default)]
pub struct Crafts(Vec<Craft>);

#[derive(Clone, Debug)]
pub struct Craft {
    pub makes: Block,
    pub count: u32,
    pub needs: Vec<Need>,
}

/// So many blocks, of one kind or of any mix from a family.
#[derive(Clone, Debug)]
pub struct Need {
    /// Never empty.
    pub any_of: Vec<Block>,
    pub count: u32,
}

impl Crafts {
    pub fn load(blocks: &Blocks) -> Result<Self, Fault> {
        #[derive(Deserialize)]
        #[serde(deny_unknown_fields)]
        struct Line {
            makes: String,
            count: u32,
            needs: Vec<(String, u32)>,
        }
        let craft = |line: Line| {
            let needs = line.needs.iter().map(|need| Need::named(need, blocks));
            let needs = needs.collect::<Result<_, _>>()?;
            Ok(Craft { makes: blocks.named(&line.makes)?, count: line.count, needs })
        };
        let lines: Vec<Line> = content::load("voxel/recipes.ron")?;
        lines.into_iter().map(craft).collect::<Result<_, _>>().map(Self)
    }

    pub fn all(&self) -> &[Craft] {
        &self.0
    }
}

impl Craft {
    /// Whether the pack holds all that it takes, and would gain by it.
    pub fn check(&self, pack: &Pack) -> Result<(), Refusal> {
        if let Some(pickaxe) = pack.pickaxe_as_good_as(self.makes) {
            return Err(Refusal::HasAlready(pickaxe));
        }
        let lacking = self.needs.iter().find(|need| !need.is_met(pack));
        lacking.map_or(Ok(()), |need| Err(Refusal::Lacks(need.shown(pack))))
    }
}

impl Need {
    /// A family goes by the id of its plainest block.
    pub(super) fn named((id, count): &(String, u32), blocks: &Blocks) -> Result<Self, Fault> {
        let first = blocks.named(id)?;
        let kin = blocks.all().filter(|&b| b != first && blocks[b].family.as_ref() == Some(id));
        Ok(Self { any_of: [first].into_iter().chain(kin).collect(), count: *count })
    }

    pub fn held(&self, pack: &Pack) -> u32 {
        self.any_of.iter().map(|&block| pack.count(block)).fold(0, u32::saturating_add)
    }

    pub fn is_met(&self, pack: &Pack) -> bool {
        self.held(pack) >= self.count
    }

    /// The block that would be spent first: the plainest one that is carried.
    pub fn shown(&self, pack: &Pack) -> Block {
        self.any_of.iter().copied().find(|&block| pack.count(block) > 0).unwrap_or(self.any_of[0])
    }
}

pub(super) fn craft(world: &mut World, index: usize) -> Result<(), Refusal> {
    if *world.resource::<Mode>() != Mode::Gathering {
        return Err(Refusal::NotInThisMode);
    }
    let craft = world.resource::<Crafts>().0.get(index).ok_or(Refusal::Malformed)?.clone();
    craft.check(world.resource())?;
    let mut pack = world.resource_mut::<Pack>();
    for need in &craft.needs {
        for _ in 0..need.count {
            let block = need.shown(&pack);
            pack.spend(block, 1);
        }
    }
    pack.gain(craft.makes, craft.count);
    world.write_message(Outcome::Crafted { block: craft.makes, count: craft.count });
    Ok(())
}
