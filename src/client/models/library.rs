//! The open game's models, built from the files in `assets/GAME/models/`.

use std::collections::{BTreeMap, HashMap};

use bevy::prelude::*;
use serde::Deserialize;

use super::{Model, Palette, Shape};
use crate::{
    base::{content, fault::Fault, source::Source},
    client::paint::{Paint, Paints},
    t,
};

/// The blob shadow that every game has: a soft disc of radius 1.
const SHADOW: &str = "shadow";
/// Models nest no deeper than this, unless one contains itself.
const MAX_NESTING: u32 = 8;
/// Rough models are seen from above, so they lose the faces that look further down than this.
const UNDERSIDE: f32 = -0.6;

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
struct Part {
    shape: Shape,
    #[serde(default)]
    color: String,
    #[serde(default)]
    at: (f32, f32, f32),
    /// Degrees about X, Y and Z; Z is applied first and Y last.
    #[serde(default)]
    turn: (f32, f32, f32),
    scale: Option<f32>,
    /// Adds its mirror image across X = 0.
    #[serde(default)]
    mirror: bool,
    /// Stands this many times, evenly around the Y axis.
    around: Option<u32>,
    #[serde(default)]
    glow: bool,
    /// In a nested model, colours to replace with others.
    #[serde(default)]
    swap: BTreeMap<String, String>,
}

/// Exists while a game is open.
#[derive(Resource)]
pub struct Models {
    by_name: HashMap<String, (Model, Handle<Mesh>)>,
    paints: Paints,
}

impl Models {
    pub fn load(world: &mut World, game: &str) -> Result<Self, Fault> {
        Self::load_rough(world, game, 0.0)
    }

    /// For crowds: simpler shapes, and no part that is narrower than `grain`.
    pub fn load_rough(world: &mut World, game: &str, grain: f32) -> Result<Self, Fault> {
        let sources = content::folder(&format!("{game}/models"));
        let mut models = build_to_grain(&sources, world.resource::<Palette>(), grain)?;
        models.insert(SHADOW.to_owned(), blob_shadow());
        let mut meshes = world.resource_mut::<Assets<Mesh>>();
        let with_mesh = |(name, model): (String, Model)| {
            let mesh = meshes.add(model.mesh());
            (name, (model, mesh))
        };
        Ok(Self {
            by_name: models.into_iter().map(with_mesh).collect(),
            paints: world.resource::<Paints>().clone(),
        })
    }

    pub fn contains(&self, name: &str) -> bool {
        self.by_name.contains_key(name)
    }

    /// For merging into scenery.
    pub fn model(&self, name: &str) -> &Model {
        &self.entry(name).0
    }

    pub fn mesh(&self, name: &str) -> Mesh3d {
        Mesh3d(self.entry(name).1.clone())
    }

    /// What an entity needs to show the model.
    pub fn solid(&self, name: &str) -> (Mesh3d, MeshMaterial3d<Paint>) {
        (self.mesh(name), self.paints.solid.clone())
    }

    /// A blob shadow, lying just above the origin.
    pub fn shadow(&self, radius: f32) -> (Mesh3d, MeshMaterial3d<Paint>, Transform) {
        let place =
            Transform::from_xyz(0.0, 0.03 * radius.max(0.5), 0.0).with_scale(Vec3::splat(radius));
        (self.mesh(SHADOW), self.paints.shadow.clone(), place)
    }

    fn entry(&self, name: &str) -> &(Model, Handle<Mesh>) {
        self.by_name.get(name).unwrap_or_else(|| {
            error!("{}", t!("fault-unknown-model", name = name));
            &self.by_name[SHADOW]
        })
    }
}

fn blob_shadow() -> Model {
    let shade = |alpha: f32| LinearRgba::new(0.01, 0.015, 0.05, alpha);
    let mut model = Model::ring((0.0, shade(0.55)), (0.6, shade(0.5)), 12);
    model.add(&Model::ring((0.6, shade(0.5)), (1.0, shade(0.0)), 12), Transform::IDENTITY);
    model.glowing()
}

/// Builds every model in the files, each a map from names to lists of parts.
pub fn build_all(sources: &[Source], palette: &Palette) -> Result<BTreeMap<String, Model>, Fault> {
    build_to_grain(sources, palette, 0.0)
}

fn build_to_grain(
    sources: &[Source],
    palette: &Palette,
    grain: f32,
) -> Result<BTreeMap<String, Model>, Fault> {
    let mut workshop = Workshop { plans: BTreeMap::new(), palette };
    for source in sources {
        let plans: BTreeMap<String, Vec<Part>> = source.parse()?;
        workshop.plans.extend(plans.into_iter().map(|(name, parts)| (name, (source, parts))));
    }
    let build = |name: &String| {
        let model = workshop.build(name, &[], 0, grain)?.seated();
        Ok((name.clone(), if grain > 0.0 { model.facing(Vec3::Y, UNDERSIDE) } else { model }))
    };
    workshop.plans.keys().map(build).collect()
}

struct Workshop<'a> {
    plans: BTreeMap<String, (&'a Source, Vec<Part>)>,
    palette: &'a Palette,
}

impl Workshop<'_> {
    /// `swaps` are those of the parts that this model is nested in, the innermost first.
    fn build(
        &self,
        name: &str,
        swaps: &[&BTreeMap<String, String>],
        depth: u32,
        grain: f32,
    ) -> Result<Model, Fault> {
        let (source, parts) = &self.plans[name];
        let mut model = Model::default();
        for (index, part) in parts.iter().enumerate() {
            let blame = |cause: String| source.fault(&format!("{name}.{index}"), cause);
            let grain = grain / part.scale.unwrap_or(1.0).abs();
            let piece = match &part.shape {
                Shape::Model(inner) if !self.plans.contains_key(inner) => {
                    return Err(blame(t!("fault-unknown-model", name = inner)));
                }
                Shape::Model(_) if depth == MAX_NESTING => {
                    return Err(blame(t!("fault-model-loop", name = name)));
                }
                Shape::Model(inner) => {
                    self.build(inner, &[&[&part.swap], swaps].concat(), depth + 1, grain)?
                }
                shape if grain > 0.0 && shape.breadth() < grain => continue,
                shape => {
                    let shape = if grain > 0.0 { &shape.rough() } else { shape };
                    let color = swaps
                        .iter()
                        .fold(&part.color, |color, swap| swap.get(color).unwrap_or(color));
                    let color = self
                        .palette
                        .find(color)
                        .ok_or_else(|| blame(t!("fault-unknown-color", name = color)))?;
                    let mut piece = Model::default();
                    for corners in shape.triangles().ok_or_else(|| blame(t!("fault-flat-shape")))? {
                        piece.triangle(corners, color);
                    }
                    piece
                }
            };
            place(&mut model, part, if part.glow { piece.glowing() } else { piece });
        }
        Ok(model)
    }
}

fn place(model: &mut Model, part: &Part, piece: Model) {
    let turn = Vec3::from(part.turn).map(f32::to_radians);
    let mut placed = Model::default();
    placed.add(
        &piece,
        Transform {
            translation: part.at.into(),
            rotation: Quat::from_euler(EulerRot::YXZ, turn.y, turn.x, turn.z),
            scale: Vec3::splat(part.scale.unwrap_or(1.0)),
        },
    );
    if part.mirror {
        placed.add(&placed.clone(), Transform::from_scale(Vec3::new(-1.0, 1.0, 1.0)));
    }
    let copies = part.around.unwrap_or(1);
    for copy in 0..copies {
        model.add(
            &placed,
            Transform::from_rotation(Quat::from_rotation_y(
                copy as f32 * std::f32::consts::TAU / copies as f32,
            )),
        );
    }
}
