//! The save of the first release, which knew only the classic world.

use std::collections::BTreeMap;

use bevy::prelude::*;
use serde::Deserialize;

use super::{Blocks, Choices, Edits, HEIGHT, Mode, Pack, Player, Recipe, Tally, save::damaged};
use crate::{base::fault::Fault, t};

#[derive(Deserialize)]
pub struct Save {
    recipe: Recipe,
    edits: BTreeMap<String, Vec<IVec3>>,
    player: Player,
    carried: BTreeMap<String, u32>,
    selected: String,
    tally: Tally,
}

impl Save {
    pub fn upgraded(self) -> Result<super::Save, Fault> {
        let blocks = Blocks::load()?.into();
        let mut pack = Pack::empty(&blocks, Mode::Classic);
        let named = |id: &str| blocks.named(id).map_err(damaged);
        pack.take_in_hand(named(&self.selected)?);
        let mut edits = Edits::none(&blocks);
        for (id, cells) in &self.edits {
            let block = named(id)?;
            for &cell in cells {
                if !(0..HEIGHT).contains(&cell.y) {
                    let cause = t!("voxel-fault-outside", cell = cell.to_string());
                    return Err(damaged(Fault::new("", cause)));
                }
                edits.insert(cell, block);
            }
        }
        let choices = Choices { name: String::new(), mode: Mode::Classic };
        let fresh = super::Save::fresh(self.recipe, choices, self.player, &blocks);
        Ok(super::Save {
            edits,
            home: None,
            carried: self.carried,
            slot: pack.slot(),
            tally: self.tally,
            ..fresh
        })
    }
}
