//! Five games in one Bevy app. `docs/architecture.md` is the map.

pub mod ar;
pub mod base;
pub mod cli;
#[cfg(feature = "client")]
pub mod client;
pub mod games;
pub mod grid;
pub mod net;
pub mod pathing;
pub mod platform;
#[cfg(feature = "client")]
pub mod shell;

/// The whole app, ready to run.
#[cfg(feature = "client")]
pub fn app(options: client::Options) -> bevy::app::App {
    assemble(bevy::app::App::new(), options)
}

/// The app of a process that runs nothing else: any panic in the process is its crash.
#[cfg(feature = "client")]
pub fn sole_app(options: client::Options) -> bevy::app::App {
    let mut app = bevy::app::App::new();
    app.insert_resource(shell::crash::Recorder::install(&options.data_dir));
    assemble(app, options)
}

#[cfg(feature = "client")]
fn assemble(mut app: bevy::app::App, options: client::Options) -> bevy::app::App {
    app.insert_resource(options).add_plugins((
        client::engine::plugin,
        base::plugin,
        grid::plugin,
        pathing::plugin,
        client::plugin,
        ar::table::plugin,
        shell::plugin,
        games::plugin,
        client::engine::update_on_one_thread,
    ));
    app
}

#[cfg(target_os = "android")]
#[bevy::prelude::bevy_main]
fn main() {
    let status = match client::Options::in_default_folder() {
        Ok(options) => {
            base::saves::Folder::new(&options.data_dir).sweep();
            i32::from(sole_app(options).run().is_error())
        }
        Err(_) => 1,
    };
    // Android would start the next activity in this process, where winit cannot run twice.
    std::process::exit(status);
}
