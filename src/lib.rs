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
    let mut app = bevy::app::App::new();
    app.insert_resource(options).add_plugins((
        client::engine::plugin,
        base::plugin,
        grid::plugin,
        pathing::plugin,
        client::plugin,
        ar::table::plugin,
        shell::plugin,
        games::plugin,
    ));
    app
}

#[cfg(target_os = "android")]
#[bevy::prelude::bevy_main]
fn main() {
    let status = match client::Options::in_default_folder() {
        Ok(options) => i32::from(app(options).run().is_error()),
        Err(_) => 1,
    };
    // Android would start the next activity in this process, where winit cannot run twice.
    std::process::exit(status);
}
