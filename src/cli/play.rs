//! `fivefold` and `fivefold play`: the commands that open a window.

use std::{
    env, fs,
    path::{Path, PathBuf},
    process::ExitCode,
};

use bevy::{
    app::{App, AppExit},
    math::UVec2,
};
use clap::Args;

use super::{Choice, refuse_usage};
use crate::{
    ar::camera::{CameraChoice, folder::Folder as Frames},
    base::{chance::fresh_seed, fault::Fault, saves::Folder, source::Source},
    client::{
        Options, Request, engine,
        script::{Script, parse_seconds, parse_size},
    },
    shell::crash,
    t,
};

const AR_GAME: &str = "defense";

#[derive(Args)]
pub struct Play {
    #[command(flatten)]
    choice: Choice,
    /// Let the bot play on screen; nothing is saved
    #[arg(long)]
    bot: bool,
}

#[derive(Args)]
#[command(next_help_heading = "Window")]
pub struct Window {
    /// The folder for saves and settings [default: the player's; for a script, a screenshot or the benchmark, an empty one]
    #[arg(long, global = true, value_name = "DIR")]
    data_dir: Option<PathBuf>,
    /// The window's size in pixels
    #[arg(long, global = true, value_name = "WxH", value_parser = |text: &str| parse_size(text).ok_or("write it like 1280x576, each side from 200 to 8192"))]
    size: Option<UVec2>,
    /// Show the phone's controls, with the mouse as a finger
    #[arg(long, global = true)]
    touch: bool,
    /// For AR: a webcam's number, or a folder of frames; `play defense` then begins in AR
    #[arg(long, global = true, value_name = "SOURCE")]
    camera: Option<PathBuf>,
    /// Write a PNG and exit
    #[arg(long, global = true, value_name = "FILE")]
    screenshot: Option<PathBuf>,
    /// The game time that passes before the screenshot [default: 1]
    #[arg(long, global = true, value_name = "SECONDS", requires = "screenshot", value_parser = |text: &str| parse_seconds(text).ok_or("must be from 0 to 86400"))]
    after: Option<f32>,
    /// Play from a file of touches, keys and waits, then exit
    #[arg(long, global = true, value_name = "FILE")]
    script: Option<PathBuf>,
    /// With --script or `benchmark`: run without a window, a GPU or sound
    #[arg(long, global = true, conflicts_with = "screenshot")]
    pub undrawn: bool,
}

impl Window {
    pub fn open(self, play: Option<Play>) -> Result<ExitCode, Fault> {
        if self.camera.is_some() && play.as_ref().is_some_and(|it| it.choice.game.id() != AR_GAME) {
            refuse_usage(format!("this game takes no '--camera': only {AR_GAME} is played in AR"));
        }
        if self.undrawn && self.script.is_none() {
            refuse_usage("'--undrawn' needs '--script': nobody could play".to_owned());
        }
        let is_in_ar = self.camera.is_some();
        let is_bot = play.as_ref().is_some_and(|play| play.bot);
        let requests = play.map(|play| play.requests(is_in_ar)).transpose()?;
        self.run(false, is_bot, |app| {
            app.world_mut().write_message_batch(requests.unwrap_or_default());
        })
    }

    /// Runs the app once `prepare` has had it. What `is_automatic`, as every script is, uses the
    /// player's data folder only when told to.
    pub fn run(
        self,
        is_automatic: bool,
        is_bot: bool,
        prepare: impl FnOnce(&mut App),
    ) -> Result<ExitCode, Fault> {
        let camera = self.camera.as_deref().map(checked_camera).transpose()?.unwrap_or_default();
        let mut script =
            self.script.map(|path| Script::parse(&Source::read(&path)?)).transpose()?;
        if let Some(path) = self.screenshot {
            script.get_or_insert_default().end_with_screenshot(path, self.after.unwrap_or(1.0));
        }
        if cfg!(target_os = "linux")
            && !self.undrawn
            && env::var_os("DISPLAY").is_none_or(|display| display.is_empty())
        {
            return Err(Fault::new("fivefold", t!("fault-no-display")));
        }
        // A script must neither touch a player's saves nor depend on them.
        let scratch = ((is_automatic || script.is_some()) && self.data_dir.is_none())
            .then(|| env::temp_dir().join(format!("fivefold-{:x}", rand::random::<u64>())));
        let defaults = (self.data_dir.or(scratch.clone()))
            .map_or_else(Options::in_default_folder, |folder| Ok(Options::in_folder(folder)))?;
        let _lock = if is_bot { None } else { Folder::new(&defaults.data_dir).lock()? };
        let Self { size, touch, undrawn, .. } = self;
        let mut app = crate::sole_app(Options { size, touch, script, camera, undrawn, ..defaults });
        if undrawn {
            app.add_plugins(engine::run_undrawn);
        }
        prepare(&mut app);
        let exit = app.run();
        // The path of a report has been printed.
        if let Some(scratch) = scratch.filter(|folder| !folder.join(crash::REPORTS).exists()) {
            fs::remove_dir_all(scratch).ok();
        }
        Ok(match exit {
            AppExit::Success => ExitCode::SUCCESS,
            AppExit::Error(_) => ExitCode::FAILURE,
        })
    }
}

/// A folder without frames is refused here. A webcam may yet be plugged in.
fn checked_camera(source: &Path) -> Result<CameraChoice, Fault> {
    let choice = CameraChoice::parse(source)?;
    if let CameraChoice::Folder(folder) = &choice {
        Frames::open(folder)?;
    }
    Ok(choice)
}

impl Play {
    /// A bad level or lineup is refused here, before any window opens.
    fn requests(self, is_in_ar: bool) -> Result<Vec<Request>, Fault> {
        let (game, mut setup) = (self.choice.game, self.choice.setup(fresh_seed())?);
        setup.rival = setup.rival.or(game.rivals().first().map(|&rival| rival.to_owned()));
        let level = self.choice.level()?;
        match setup.lineup {
            // A good map may still be too small for these teams.
            Some(_) => drop(game.begin(&level, &setup)?),
            None => drop(game.describe_level(&level)?),
        }
        if is_in_ar && self.choice.level.is_none() && !self.bot {
            return Ok(vec![Request::PlayInAr { game, setup }]);
        }
        let begin = Request::Begin { game, level, setup, by_bot: self.bot };
        Ok([begin].into_iter().chain(is_in_ar.then_some(Request::ShowInAr(true))).collect())
    }
}
