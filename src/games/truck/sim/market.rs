//! The firms' shares of the market, which follow what each has delivered.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::catalog::Terms;

/// The turnover that the market remembers. Beyond it old business fades, so no lead is for ever.
pub(super) const VOLUME: f32 = 100_000.0;
/// A rival's delivery counts for no more, or the firms would grow with the player's truck.
const MOST_RIVAL_CREDIT: u32 = 100;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Market {
    /// The player's turnover.
    pub(super) own: f32,
    pub(super) firms: BTreeMap<String, f32>,
    /// The player has had the largest share, and that was celebrated.
    pub is_won: bool,
}

impl Market {
    pub(super) fn new(terms: &Terms) -> Self {
        let firms = terms.firms.iter().map(|firm| (firm.id.clone(), firm.turnover));
        Self { own: terms.first_turnover, firms: firms.collect(), is_won: false }
    }

    /// The player's, from 0 to 1.
    pub fn share(&self) -> f32 {
        self.own / self.total()
    }

    /// By the firm's id, with `None` for the player; the largest first.
    pub fn shares(&self) -> Vec<(Option<&str>, f32)> {
        let firms = self.firms.iter().map(|(id, turnover)| (Some(id.as_str()), *turnover));
        let mut shares: Vec<_> = (firms.chain([(None, self.own)]))
            .map(|(firm, turnover)| (firm, turnover / self.total()))
            .collect();
        shares.sort_by(|a, b| b.1.total_cmp(&a.1));
        shares
    }

    /// For a load that one of a rival firm's trucks has delivered.
    pub fn credit(&mut self, firm: &str, coins: u32) {
        if let Some(turnover) = self.firms.get_mut(firm) {
            *turnover += coins.min(MOST_RIVAL_CREDIT) as f32;
        }
        self.fade();
    }

    /// True the first time that this gives the player the largest share.
    pub(super) fn credit_player(&mut self, coins: u32) -> bool {
        self.own += coins as f32;
        self.fade();
        self.firms.values().all(|&turnover| turnover < self.own)
            && !std::mem::replace(&mut self.is_won, true)
    }

    fn total(&self) -> f32 {
        (self.own + self.firms.values().sum::<f32>()).max(1.0)
    }

    fn fade(&mut self) {
        let kept = (VOLUME / self.total()).min(1.0);
        self.firms.values_mut().chain([&mut self.own]).for_each(|turnover| *turnover *= kept);
    }
}
