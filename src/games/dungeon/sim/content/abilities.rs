//! What a figure can do, and the conditions that it leaves.

use serde::{Deserialize, Serialize};

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Ability {
    pub id: String,
    /// The name of a Phosphor icon.
    pub icon: String,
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
    /// Strikes every enemy in range on the line through the target instead.
    #[serde(default)]
    pub pierces: bool,
    pub bonus: i32,
    pub damage: i32,
    /// The damage of a miss.
    #[serde(default)]
    pub grazes: i32,
    /// More damage to a victim at half health or less.
    #[serde(default)]
    pub finishes: i32,
    /// The health that a hit gives the attacker.
    #[serde(default)]
    pub drains: i32,
    /// The squares that a hit drives its victim back.
    #[serde(default)]
    pub pushes: u32,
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
    Venom,
    Thunder,
    Drain,
    Arcane,
}

#[derive(Clone, Copy, Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Utility {
    /// It works only on a roll of at least this.
    pub roll: Option<i32>,
    pub heals: i32,
    pub grants: Option<Condition>,
    /// Ends every harmful condition.
    pub cleanses: bool,
    /// Makes the hero's attacks ready.
    pub recharges: bool,
}

/// What is always on, from an ability or a treasure.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
pub enum Passive {
    /// The first kill of a turn gives back its action and its attack.
    Frenzy,
    ThirdAction,
    FreeUtilities,
    Always(Aspect, i32),
    /// The damage to a neighbour whose attack misses.
    Riposte(i32),
    /// This many more faces of the die are critical.
    Keen(i32),
    /// Abilities are ready a turn sooner.
    Quickened,
    /// Health for each kill.
    Leech(i32),
    /// More experience for each kill.
    Scholar(i32),
    /// More damage while at half health or less.
    Desperate(i32),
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
    pub fn helps(self) -> bool {
        self.amount > 0
    }
}

/// What a condition changes, for better or worse.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Aspect {
    Armour,
    Speed,
    Aim,
    /// The damage of a hit.
    Might,
    /// Gained or lost whenever the bearer's turn ends.
    Health,
    /// A stunned monster loses its turn.
    Stun,
}
