//! The last benchmark's results, and their text file.

use std::{io, path::PathBuf};

use bevy::{
    prelude::*,
    tasks::{IoTaskPool, Task},
};

use super::{
    Plan,
    figures::{Figures, MEASURES},
};
use crate::{
    client::{Options, display::Stopwatch, tasks},
    platform, t,
};

const FILE_NAME: &str = "Fivefold benchmark.txt";

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Report>().add_systems(Last, await_file);
}

#[derive(Resource, Default)]
pub struct Report {
    pub rows: Vec<Figures>,
    /// Where the file went, or why it did not.
    pub(super) filing: Option<String>,
    writing: Option<Task<io::Result<PathBuf>>>,
}

impl Report {
    pub(super) fn new(rows: Vec<Figures>, plan: &Plan, world: &World) -> Self {
        let mut report = Self { rows, ..default() };
        let (text, folder) = (report.text(), world.resource::<Options>().data_dir.clone());
        report.writing = plan.writes_file.then(|| {
            IoTaskPool::get().spawn(async move {
                match platform::IS_PHONE {
                    true => platform::save_download(FILE_NAME, "text/plain", text.as_bytes()),
                    false => platform::write_new(&folder, FILE_NAME, text.as_bytes()),
                }
            })
        });
        report
    }

    /// The version and the GPU, then the settings.
    pub(super) fn conditions(&self) -> Option<[String; 2]> {
        let conditions = &self.rows.last()?.conditions;
        let gpu = conditions.gpu.clone().unwrap_or_else(|| t!("benchmark-no-gpu"));
        let size = |size: UVec2| format!("{}×{}", size.x, size.y);
        let quality = format!("settings-quality-{:?}", conditions.quality).to_lowercase();
        Some([
            t!("benchmark-device", version = conditions.version, gpu = gpu),
            t!(
                "benchmark-settings",
                screen = size(conditions.screen),
                picture = size(conditions.picture),
                quality = t!(&quality),
                view = conditions.view_distance,
                cap = Stopwatch::RATE
            ),
        ])
    }

    fn text(&self) -> String {
        let line = |first: String, cells: [String; MEASURES.len()]| {
            let cells = cells.map(|cell| format!("{cell:>14}")).concat();
            format!("{first:<16}{cells}")
        };
        let mut lines = Vec::from_iter(self.conditions().into_iter().flatten());
        lines.push(String::new());
        lines.push(line(String::new(), MEASURES.map(|measure| measure.title())));
        lines.push(line(String::new(), MEASURES.map(|measure| measure.unit())));
        lines.push(line(t!("benchmark-budget"), MEASURES.map(|measure| measure.budget())));
        for row in &self.rows {
            let cells = MEASURES.map(|measure| match measure.judge(row) {
                Some((figure, true)) => figure,
                Some((figure, false)) => t!("benchmark-missed", figure = figure),
                None => t!("benchmark-unmeasured"),
            });
            lines.push(line(t!(&format!("{}-title", row.game)), cells));
        }
        lines.join("\n") + "\n"
    }
}

fn await_file(mut report: ResMut<Report>, options: Res<Options>) {
    let Some(task) = &mut report.writing else { return };
    let Some(written) = tasks::poll(task, !options.is_live()) else { return };
    report.writing = None;
    report.filing = Some(match written {
        Ok(path) => {
            let name = path.file_name().unwrap_or_default().display().to_string();
            let device = if platform::IS_PHONE { "phone" } else { "desktop" };
            t!("benchmark-filed", name = name, device = device)
        }
        Err(error) => t!("benchmark-not-filed", cause = error.to_string()),
    });
}
