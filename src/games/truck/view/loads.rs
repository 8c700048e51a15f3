//! The cargo on each truck's bed.

use bevy::prelude::*;

use super::{looks::Cab, trucks::PartOf};
use crate::{
    client::{effects::PopIn, models::Models, paint::Tint},
    games::truck::sim::{Career, Rival},
};

/// The width and length that a cargo is modelled for.
const MODEL_BED: Vec2 = Vec2::new(2.2, 4.0);

#[derive(Component)]
pub(super) struct Bed {
    size: Vec2,
    cargo: Option<String>,
}

impl Bed {
    pub fn of(cab: &Cab) -> impl Bundle + use<> {
        let bed = Self { size: cab.bed_size, cargo: None };
        (bed, Transform::from_translation(cab.bed), Visibility::default())
    }

    /// A long bed takes several lots in a row, so that barrels stay round.
    fn lots(&self) -> impl Iterator<Item = Transform> {
        let scale = self.size / MODEL_BED;
        let count = (scale.y / scale.x).round().max(1.0);
        (0..count as u32).map(move |lot| {
            Transform::from_xyz(0.0, 0.0, self.size.y * ((lot as f32 + 0.5) / count - 0.5))
                .with_scale(Vec3::new(scale.x, scale.x, scale.y / count))
        })
    }
}

pub(super) fn show(
    mut commands: Commands,
    (career, models): (Res<Career>, Res<Models>),
    rivals: Query<&Rival>,
    mut beds: Query<(Entity, &PartOf, &mut Bed)>,
) {
    for (entity, owner, mut bed) in &mut beds {
        let rival = rivals.get(owner.0).ok();
        let load = rival.map(|rival| &rival.load).or(career.job.as_ref().map(|job| &job.load));
        let cargo = load.map(|load| &load.cargo);
        if bed.cargo.as_ref() == cargo {
            continue;
        }
        bed.cargo = cargo.cloned();
        let is_fresh = !bed.is_added();
        commands
            .entity(entity)
            .despawn_related::<Children>()
            .insert_if(PopIn::default(), || is_fresh);
        if let Some(cargo) = cargo {
            let model = models.solid(&format!("cargo-{cargo}"));
            for place in bed.lots() {
                commands.spawn((ChildOf(entity), model.clone(), place, Tint::NONE));
            }
        }
    }
}
