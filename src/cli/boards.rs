//! `fivefold boards`: writes the printed boards in every form.

use std::path::PathBuf;

use clap::Args;

use super::print;
use crate::{
    ar::boards::{self, Paper, Print},
    base::fault::Fault,
};

#[derive(Args)]
pub struct Boards {
    /// Made if missing. No file in it is replaced: a taken name gets a number
    folder: PathBuf,
}

impl Boards {
    pub fn run(self) -> Result<(), Fault> {
        for board in boards::printed() {
            let mut files = Print::of(&board)?;
            for paper in Paper::ALL {
                print(files.save(paper, Some(&self.folder))?.display())?;
            }
        }
        Ok(())
    }
}
