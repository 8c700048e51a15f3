//! The bot that plays for the absent. It thinks on another thread, so no room waits for it.

use std::{rc::Rc, time::Duration};

use tokio::{task, time::sleep};

use super::Server;
use crate::net::{
    protocol::{Code, Tabletop},
    room::Room,
};

/// Keeps a bot that finds no move from spinning.
const SHORTEST_PAUSE: Duration = Duration::from_millis(10);

impl<G: Tabletop> Server<G> {
    /// To be called after whatever may have made it the bot's turn.
    pub(super) fn wake_bot(self: &Rc<Self>, code: Code) {
        if self.bot_pause(code).is_some() && self.bots.borrow_mut().insert(code) {
            task::spawn_local(self.clone().play_bot(code));
        }
    }

    fn bot_pause(&self, code: Code) -> Option<Duration> {
        let pause = self.rooms.borrow().get(code)?.bot_pause()?;
        Some(pause.mul_f32(self.limits.bot_pace).max(SHORTEST_PAUSE))
    }

    async fn play_bot(self: Rc<Self>, code: Code) {
        while let Some(pause) = self.bot_pause(code) {
            sleep(pause).await;
            let Some(turn) = self.rooms.borrow().get(code).and_then(Room::bot_turn) else { break };
            let Ok(chosen) = task::spawn_blocking(|| turn.think()).await else { break };
            self.rooms.borrow_mut().change(code, |room| room.play_bot(chosen));
        }
        self.bots.borrow_mut().remove(&code);
    }
}
