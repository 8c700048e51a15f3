//! One run: spells of play and of roaming the game's menus, each ending with the way out.

use std::{fs, path::PathBuf, thread};

use fivefold::{
    ar::table::Lens,
    base::{chance::Chance, game::Game},
    client::display::Loading,
};

use super::{hands::Hands, stage::Stage, tally::Tally, way_out};
use crate::support::{client::board_in_view, scratch};

/// Preparing the tracker takes longer than a shorter run does.
const EVENTS_FOR_A_CAMERA: u64 = 2000;
/// Random play seldom gets far, so this often the bot plays on for a while.
const EVENTS_BETWEEN_BOTS: u64 = 2500;
const BOT_FRAMES: u32 = 500;
/// Controls that lead out of what is being tried.
const DETOURS: [&str; 7] =
    ["pause", "close", "studio.back", "lessons.skip", "menu.exit", "keypad.cancel", "editor.close"];

pub struct Run {
    game: &'static dyn Game,
    seed: u64,
    events: u64,
    script: PathBuf,
    stage: Stage,
    hands: Hands,
    next_bot: u64,
}

impl Run {
    pub fn new(game: &'static dyn Game, seed: u64, events: u64) -> Self {
        let folder = scratch();
        let (data, script) = (folder.join("data"), folder.join("random.script"));
        fs::create_dir(&data).unwrap();
        let camera = (events >= EVENTS_FOR_A_CAMERA).then(|| board_in_view(&folder));
        let mut stage = Stage::new(&data, &script, seed);
        stage.frame(0.0, camera.as_slice());
        let hands = Hands::new(Chance::new(seed, game.id()), camera);
        Self { game, seed, events, script, stage, hands, next_bot: EVENTS_BETWEEN_BOTS }
    }

    pub fn finish(&mut self) -> &Tally {
        while self.stage.tally.events < self.events {
            let Tally { events, events_in_game, .. } = self.stage.tally;
            self.hands.desk_share = self.hands.one_of(&[0, 0, 0, 30, 100]);
            if 3 * events_in_game > 2 * events {
                self.roam();
            } else {
                self.play();
            }
            self.let_go();
            way_out::take(&mut self.stage);
            if self.hands.chance.percent(15) {
                self.restyle();
            }
        }
        &self.stage.tally
    }

    fn end_of_spell(&mut self, longest: i32) -> u64 {
        let length = self.hands.chance.between(longest / 4, longest) as u64;
        self.events.min(self.stage.tally.events + length.min(self.events / 2))
    }

    /// Goes through the game's panel and whatever lies behind it, and into the games begun there.
    fn roam(&mut self) {
        let (mut end, card) = (self.end_of_spell(400), format!("menu.{}", self.game.id()));
        let mut has_begun = false;
        while self.stage.tally.events < end && !self.has_strayed() {
            if let Some(tap) =
                self.stage.tap_any(&[&card]).filter(|_| self.hands.chance.percent(70))
            {
                self.stage.act(tap);
            }
            self.burst(false);
            if !has_begun && self.stage.game().is_some() {
                has_begun = true;
                let is_editor = self.stage.game().is_some_and(|game| game.is_editor());
                end = self.end_of_spell(if is_editor { 1200 } else { 60 });
            }
        }
    }

    /// Goes on with the game played last, and keeps returning to it.
    fn play(&mut self) {
        let end = self.end_of_spell(1200);
        let [play, resume] = ["play", "continue"].map(|it| format!("menu.{}.{it}", self.game.id()));
        let onward = [&*play, &*resume, "pause.resume", "confirm.no", "close", "results.again"];
        while self.stage.tally.events < end && !self.has_strayed() {
            let is_stopped = self.stage.game().is_none() || self.stage.is_held();
            let is_back_to_play = is_stopped && self.hands.chance.percent(60);
            if let Some(tap) = self.stage.tap_any(&onward).filter(|_| is_back_to_play) {
                self.stage.act(tap);
                continue;
            }
            if !is_stopped && self.stage.tally.events >= self.next_bot {
                self.let_bot_play();
            }
            self.burst(true);
        }
    }

    fn has_strayed(&self) -> bool {
        self.stage.game().is_some_and(|open| open.folder() != self.game.id())
    }

    /// One frame with a few events.
    fn burst(&mut self, is_playing: bool) {
        if self.stage.is_on_network_screens() {
            // Random text must never become an address, so these get nothing but Back.
            self.let_go();
            self.stage.settle();
            self.stage.measure();
            return way_out::take(&mut self.stage);
        }
        let is_in_game = self.stage.game().is_some() && !self.has_strayed();
        let is_in_play = is_in_game && !self.stage.is_held();
        let own_card = format!("menu.{}", self.game.id());
        let appeal = |name: &str| match name {
            _ if DETOURS.contains(&name) => 0.1,
            "menu.settings" | "menu.about" => 0.3,
            _ if name.starts_with("menu.") && !name.starts_with(&own_card) => 0.0,
            _ => 1.0,
        };
        let count = self.hands.chance.between(1, if is_playing || is_in_play { 6 } else { 3 });
        let mut inputs: Vec<String> = Vec::new();
        let is_suspended = |inputs: &[String]| inputs.last().is_some_and(|last| last == "suspend");
        while inputs.len() < count as usize && !is_suspended(&inputs) {
            inputs.push(self.hands.event(&mut self.stage, appeal));
        }
        let (tally, count) = (&mut self.stage.tally, inputs.len() as u64);
        tally.events += count;
        tally.events_in_game += count * u64::from(is_in_game);
        tally.events_in_play += count * u64::from(is_in_play);
        let seconds =
            self.hands.one_of(&[0.0, 0.004, 0.017, 0.017, 0.033, 0.05, 0.1, 0.1, 0.1, 3.0]);
        self.stage.frame(seconds, &inputs);
        if is_suspended(&inputs) {
            self.stay_away();
        }
        // Input during loading is tried, but most of it would be wasted.
        if self.stage.has::<Loading>() && self.hands.chance.percent(30) {
            self.stage.settle();
        }
        if self.hands.chance.percent(30) {
            self.stage.measure();
        }
    }

    fn stay_away(&mut self) {
        for _ in 0..self.hands.chance.between(0, 2) {
            self.stage.frame(0.1, &[]);
        }
        assert!(self.stage.is_held() || self.stage.game().is_none(), "plays while suspended");
        let lens = self.stage.client.view().resource::<Lens>();
        assert!(lens.status().is_none(), "films while suspended");
        self.stage.frame(60.0, &["resume".to_owned()]);
    }

    fn let_go(&mut self) {
        let inputs = self.hands.let_go();
        self.stage.frame(0.02, &inputs);
    }

    fn let_bot_play(&mut self) {
        self.let_go();
        let is_free =
            |stage: &Stage| !stage.is_held() && stage.game().is_some_and(|it| !it.is_editor());
        if !is_free(&self.stage) {
            return;
        }
        self.next_bot = self.stage.tally.events + EVENTS_BETWEEN_BOTS;
        self.stage.frame(0.1, &["bot on".to_owned()]);
        // Now and then to the end of the game.
        for _ in 0..BOT_FRAMES * self.hands.one_of(&[1, 1, 1, 6]) {
            if is_free(&self.stage) {
                self.stage.frame(0.1, &[]);
            }
        }
        self.stage.frame(0.1, &["bot off".to_owned()]);
        self.stage.measure();
    }

    /// From the main menu: the other hand, and either end of the interface's scale and margin.
    fn restyle(&mut self) {
        for name in ["menu.settings", "settings.page.general", "settings.left-handed"] {
            self.stage.act(format!("tap {name}"));
        }
        for slider in ["settings.scale", "settings.margin"] {
            let end = self.hands.one_of(&[-300, 300]);
            self.stage.act(format!("down 9 {slider} | move 9 {slider} {end} 0 | up 9"));
        }
        self.stage.act("back".to_owned());
    }
}

impl Drop for Run {
    fn drop(&mut self) {
        if thread::panicking() {
            let (game, script) = (self.game.id(), self.script.display());
            let (seed, events) = (self.seed, self.events);
            eprintln!(
                "Its frames are in {script}. This plays them again:\n\
                 FIVEFOLD_SEED={seed} FIVEFOLD_EVENTS={events} scripts/test monkey::{game}"
            );
        }
    }
}
