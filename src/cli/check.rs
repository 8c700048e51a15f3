//! `fivefold check`: validates levels and saves, and changes nothing.

use std::{
    path::{Path, PathBuf},
    process::ExitCode,
};

use clap::Args;

use super::print;
use crate::{
    ar::boards,
    base::{
        fault::Fault,
        levels,
        progress::Progress,
        saves::{self, Envelope, Format},
        settings::Settings,
        source::{Source, read_at_most},
        worlds::{self, Arrival},
    },
    games::{self, dungeon::online::Coop},
    net::{journal, room::Room, tabletop::Tabletop},
    t,
};

#[derive(Args)]
pub struct Check {
    /// Levels, pictures for the duel, saves ending in .save, co-op rooms ending in .room, and exported worlds ending in .world
    #[arg(required = true, value_name = "FILE")]
    files: Vec<PathBuf>,
}

impl Check {
    pub fn run(self) -> Result<ExitCode, Fault> {
        let mut status = ExitCode::SUCCESS;
        for path in &self.files {
            let ending = path.extension().unwrap_or_default().to_ascii_lowercase();
            let described = match ending.to_str() {
                Some("save" | journal::ENDING) => describe_save(path),
                Some(worlds::ENDING) => describe_world(path),
                _ => describe_level(path),
            };
            match described {
                Ok(description) => print(format_args!("{}: {description}", path.display()))?,
                Err(fault) => {
                    eprintln!("{fault}");
                    status = ExitCode::FAILURE;
                }
            }
        }
        Ok(status)
    }
}

fn describe_level(path: &Path) -> Result<String, Fault> {
    let source = Source::read(path)?;
    let game = if source.is_picture() {
        games::all().find(|game| levels::takes_pictures(game.id()))
    } else {
        let declared = source.declared_name()?;
        games::all().find(|game| Some(game.level_name()) == declared.as_deref())
    };
    let Some(game) = game else {
        let names: Vec<&str> = games::all().map(|game| game.level_name()).collect();
        return Err(source.fault("", t!("fault-not-a-level", names = names.join(", "))));
    };
    Ok(t!("check-level", game = game.id(), summary = game.describe_level(&source)?))
}

fn describe_world(path: &Path) -> Result<String, Fault> {
    let Arrival { game, state, .. } = Arrival::read(path, games::all())?;
    Ok(t!(
        "check-world",
        game = game.id(),
        name = state.title(game),
        kind = state.kind(game),
        seed = state.origin.setup.seed.to_string(),
        summary = &state.summary,
    ))
}

fn describe_save(path: &Path) -> Result<String, Fault> {
    let fault = |cause: String| Fault::new(path.display(), cause);
    let damaged = || fault(t!("fault-save-damaged"));
    let bytes = read_at_most(path, saves::MAX_BYTES).map_err(|error| fault(error.to_string()))?;
    let as_room = || journal::envelope_of(&bytes).filter(|it| it.kind == Coop::FORMAT.kind);
    let envelope = Envelope::open(&bytes).or_else(as_room).ok_or_else(damaged)?;
    let body_as = |format: Format| match envelope.version {
        version if version > format.version => {
            Err(fault(t!("fault-save-newer", version = version, known = format.version)))
        }
        _ => Ok(envelope.body),
    };
    if envelope.kind == Settings::FORMAT.kind {
        ron::from_str::<Settings>(body_as(Settings::FORMAT)?).map_err(|_| damaged())?;
        return Ok(t!("check-settings"));
    }
    if envelope.kind == Progress::FORMAT.kind {
        let progress: Progress =
            ron::from_str(body_as(Progress::FORMAT)?).map_err(|_| damaged())?;
        return Ok(t!("check-progress", won = progress.won, finished = progress.finished));
    }
    if envelope.kind == boards::FORMAT.kind {
        return boards::describe(body_as(boards::FORMAT)?).ok_or_else(damaged);
    }
    if envelope.kind == Coop::FORMAT.kind {
        let room = ron::from_str(body_as(Coop::FORMAT)?).map_err(|_| damaged())?;
        return Ok(describe_room(&room));
    }
    let mut keepsakes = games::all().flat_map(|game| game.keepsakes());
    if let Some(keepsake) = keepsakes.find(|keepsake| keepsake.format.kind == envelope.kind) {
        return (keepsake.describe)(body_as(keepsake.format)?).map_err(|_| damaged());
    }
    let game = games::with_editors()
        .find(|game| game.id() == envelope.kind)
        .ok_or_else(|| fault(t!("fault-save-kind", kind = envelope.kind)))?;
    let body = body_as(game.save_format())?;
    let state = game.decode_version(envelope.version, body).map_err(|_| damaged())?;
    Ok(t!(
        "check-game",
        game = game.id(),
        level = state.origin.level,
        seed = state.origin.setup.seed.to_string(),
        summary = state.summary,
    ))
}

fn describe_room(room: &Room<Coop>) -> String {
    let stage = match room.view() {
        None => t!("check-room-lobby"),
        Some(table) if table.is_over() => t!("check-room-over"),
        Some(table) => t!("check-room-turn", turn = table.turn.number),
    };
    t!(
        "check-room",
        code = room.code().to_string(),
        level = &room.setup().level,
        seats = room.seats().len(),
        stage = stage,
    )
}
