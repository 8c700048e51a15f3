//! What a figure can do, and the conditions that it leaves.

use serde::{Deserialize, Serialize};

use crate::t;

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Ability {
    pub id: String,
    /// It can be used once in this many turns.
    #[serde(default)]
    pub every: u32,
    pub power: Power,
}

impl Ability {
    pub fn attack(&self) -> Option<Attack> {
        if let Power::Attack(attack) = self.power { Some(attack) } else { None }
    }
}

#[derive(Clone, Copy, Deserialize)]
pub enum Power {
    Attack(Attack),
    Utility(Utility),
    Passive(Passive),
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Attack {
    pub range: u32,
    /// Also strikes every enemy this near to the target.
    #[serde(default)]
    pub radius: u32,
    /// Strikes every enemy in range instead.
    #[serde(default)]
    pub sweeps: bool,
    pub bonus: i32,
    pub damage: i32,
    #[serde(default)]
    pub inflicts: Option<Condition>,
    pub look: Look,
}

/// How an attack is shown; no rule reads it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Look {
    Blade,
    Smash,
    Bite,
    Arrow,
    Spark,
    Fire,
    Frost,
    Web,
    Hex,
}

#[derive(Clone, Copy, Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Utility {
    /// It works only on a roll of at least this.
    pub roll: Option<i32>,
    pub heals: i32,
    pub grants: Option<Condition>,
}

#[derive(Clone, Copy, PartialEq, Eq, Deserialize)]
pub enum Passive {
    /// The first kill of a turn gives back its action and its attack.
    Frenzy,
    ThirdAction,
    FreeUtilities,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Condition {
    pub on: Aspect,
    #[serde(default)]
    pub amount: i32,
    /// Counts down whenever its bearer's turn ends.
    pub turns: u32,
}

impl Condition {
    /// Such as "Armour -2".
    pub fn title(self) -> String {
        let amount = format!("{:+}", self.amount);
        match self.on {
            Aspect::Armour => t!("dungeon-condition-armour", amount = amount),
            Aspect::Speed => t!("dungeon-condition-speed", amount = amount),
            Aspect::Aim => t!("dungeon-condition-aim", amount = amount),
            Aspect::Stun => t!("dungeon-stunned"),
        }
    }
}

/// What a condition changes, for better or worse.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Aspect {
    Armour,
    Speed,
    Aim,
    /// A stunned monster loses its turn.
    Stun,
}
