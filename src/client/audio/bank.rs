//! The sounds of the menu or of the open game, synthesised in the background.

use std::collections::BTreeMap;

use bevy::{
    prelude::*,
    tasks::{AsyncComputeTaskPool, Task, futures::check_ready},
};

use super::{
    Sound,
    playback::{Samples, Speaker},
    synth::{self, Voice},
    tune,
};
use crate::{
    base::{content, fault::Fault, session::Session},
    client::{Phase, display::Loading},
};

/// The folder of the menu's music, and of the sounds that every game has.
const SHELL: &str = "shell";
/// The name of the music among the sounds.
pub(super) const MUSIC: &str = "music";

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Bank>()
        .add_systems(Update, (switch, collect).chain().in_set(Phase::View))
        .add_systems(PostUpdate, check_names);
}

/// For each name, its voices and its length in seconds.
#[derive(Clone, Debug, Default)]
pub struct Recipes(BTreeMap<String, (Vec<Voice>, f32)>);

impl Recipes {
    /// The shell's sounds, and those and the music in this folder of `assets/`.
    pub fn load(folder: &str) -> Result<Self, Fault> {
        let mut recipes = BTreeMap::new();
        for folder in [SHELL, folder] {
            let sounds: BTreeMap<String, Vec<Voice>> =
                content::load(&format!("{folder}/sounds.ron"))?;
            recipes.extend(sounds.into_iter().map(|(name, voices)| {
                let seconds =
                    voices.iter().map(|voice| voice.delay + voice.seconds).fold(0.0, f32::max);
                (name, (voices, seconds))
            }));
        }
        recipes
            .insert(MUSIC.to_owned(), tune::read(&content::file(&format!("{folder}/music.ron"))?)?);
        Ok(Self(recipes))
    }

    pub fn contains(&self, name: &str) -> bool {
        self.0.contains_key(name)
    }

    /// Each sound's samples, at [`super::SAMPLE_RATE`].
    pub fn render(&self) -> Vec<(String, Vec<f32>)> {
        self.0
            .iter()
            .map(|(name, (voices, seconds))| (name.clone(), synth::render(voices, *seconds)))
            .collect()
    }
}

#[derive(Resource, Default)]
struct Bank {
    folder: &'static str,
    recipes: Recipes,
    rendering: Option<Task<Vec<(String, Vec<f32>)>>>,
}

fn switch(session: Option<Res<Session>>, speaker: Option<Res<Speaker>>, mut bank: ResMut<Bank>) {
    let folder = session.map_or(SHELL, |session| session.game.folder());
    if bank.folder == folder {
        return;
    }
    let recipes = Recipes::load(folder).inspect_err(|fault| error!("{fault}")).unwrap_or_default();
    let copy = recipes.clone();
    let rendering =
        speaker.map(|_| AsyncComputeTaskPool::get().spawn(async move { copy.render() }));
    *bank = Bank { folder, recipes, rendering };
}

fn collect(mut commands: Commands, mut bank: ResMut<Bank>, loading: Option<ResMut<Loading>>) {
    if let Some(rendered) = bank.rendering.as_mut().and_then(check_ready) {
        bank.rendering = None;
        commands.queue(|world: &mut World| Samples::replace(world, rendered));
    }
    if let Some(mut loading) = loading {
        loading.report("sounds", u32::from(bank.rendering.is_none()), 1);
    }
}

/// Runs with or without a speaker, so that tests notice a misspelt name.
fn check_names(mut sounds: MessageReader<Sound>, bank: Res<Bank>) {
    for sound in sounds.read().filter(|sound| !bank.recipes.contains(&sound.name)) {
        error!("no sound `{}` in assets/{}/sounds.ron", sound.name, bank.folder);
    }
}
