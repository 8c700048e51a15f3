//! A job's result and the player's money, in words.

use super::{Ending, Market, Receipt};
use crate::{
    base::{
        rules::{Report, Verdict},
        text,
    },
    t,
};

impl Receipt {
    pub fn verdict(&self) -> Verdict {
        if self.ending == Ending::Delivered { Verdict::Won } else { Verdict::Lost }
    }

    pub fn report(&self, market: &Market) -> Report {
        let job = &self.job;
        let headline = match self.ending {
            Ending::Delivered if self.wins_market => t!("truck-result-market"),
            Ending::Delivered if job.place == 1 => t!("truck-result-first"),
            Ending::Delivered => t!("truck-result-delivered"),
            Ending::Late => t!("truck-result-late"),
            Ending::Ruined => t!("truck-result-ruined"),
        };
        let is_delivered = self.ending == Ending::Delivered;
        let place = is_delivered.then(|| {
            (t!("truck-result-place"), t!("truck-place", place = job.place, racers = job.racers))
        });
        let pay = match self.repaid {
            0 => t!("truck-result-pay"),
            repaid => t!("truck-result-pay-owed", repaid = repaid),
        };
        let figures = [
            (t!("truck-result-time"), text::minutes(job.seconds().into())),
            (t!("truck-result-cargo"), t!("number-percent", percent = job.percent())),
            (pay, t!("truck-pay-of", pay = self.pay, reward = job.load.reward)),
            (
                t!("truck-result-share"),
                t!("number-percent", percent = (100.0 * market.share()).round()),
            ),
        ];
        let stars =
            is_delivered.then(|| 1 + u8::from(job.place == 1) + u8::from(job.percent() >= 90));
        Report { score: None, headline, stars, figures: place.into_iter().chain(figures).collect() }
    }
}

/// Short enough for the top bar, however large.
pub fn money_text(money: u32) -> String {
    if money < 100_000 {
        money.to_string()
    } else {
        t!("number-thousands", thousands = money / 1000)
    }
}
