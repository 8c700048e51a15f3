//! What the menu offers as a new world, and the names that it suggests.

use super::sim::{Lineup, Mode};
use crate::{
    client::{
        card::{WorldKind, Worlds},
        ui::icons,
    },
    t,
};

const ENDLESS: &str = "04-endless";

pub(super) const WORLDS: Worlds = Worlds {
    kinds: &[
        WorldKind {
            id: "gathering",
            icon: icons::TREE,
            level: ENDLESS,
            lineup: || lineup(Some(Mode::Gathering), ""),
        },
        WorldKind {
            id: "creative",
            icon: icons::CUBE,
            level: ENDLESS,
            lineup: || lineup(Some(Mode::Creative), ""),
        },
    ],
    suggest_name,
    name_lineup: |earlier, name| {
        let earlier = earlier.and_then(|text| ron::from_str::<Lineup>(text).ok());
        lineup(earlier.unwrap_or_default().mode, name)
    },
};

fn lineup(mode: Option<Mode>, name: &str) -> String {
    Lineup { name: name.to_owned(), mode }.text()
}

fn suggest_name() -> String {
    let any = |key: &str| {
        let words = t!(key);
        let words: Vec<&str> = words.split_whitespace().collect();
        fastrand::choice(words).unwrap_or_default().to_owned()
    };
    t!("voxel-name", quality = any("voxel-name-qualities"), place = any("voxel-name-places"))
}
