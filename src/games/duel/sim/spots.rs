//! Which spots a weapon may be pointed at.

use bevy::prelude::*;

use super::{Delivery, Girder, PIXEL, RADIUS, Refusal, Scene, Weapon};

/// How far above the map's top edge a fighter may go and a spot may lie.
pub const HEADROOM: f32 = 3.0;

impl Scene<'_> {
    /// Whether the fighter whose turn it is may use this weapon on a spot, and why not.
    pub fn check_spot(&self, weapon: &Weapon, spot: Vec2, aim: f32) -> Result<(), Refusal> {
        self.check_spot_from(self.active().position, weapon, spot, aim)
    }

    /// The same, if that fighter stood at `from`.
    pub fn check_spot_from(
        &self,
        from: Vec2,
        weapon: &Weapon,
        spot: Vec2,
        aim: f32,
    ) -> Result<(), Refusal> {
        let (map, mask) = (Rect::from_corners(Vec2::ZERO, self.ground.size()), self.ground.mask());
        refuse_if(!weapon.needs_mark(), Refusal::TakesNoMark)?;
        let sky = Rect { max: map.max + Vec2::Y * HEADROOM, ..map };
        refuse_if(!sky.contains(spot), Refusal::OffTheMap)?;
        match weapon.delivery {
            Delivery::Teleport => {
                refuse_if(spot.y < self.game.water + RADIUS, Refusal::InWater)?;
                refuse_if(!mask.is_clear(spot, RADIUS), Refusal::InGround)?;
                let is_in_the_way = |(at, radius): (Vec2, f32)| at.distance(spot) < radius + RADIUS;
                refuse_if(self.bystanders().any(is_in_the_way), Refusal::Occupied)
            }
            Delivery::Girder { reach } => {
                let girder = Girder::at(spot, aim);
                refuse_if(from.distance(spot) > reach * PIXEL, Refusal::TooFar)?;
                refuse_if(girder.ends().iter().any(|&end| !map.contains(end)), Refusal::OffTheMap)?;
                refuse_if(spot.y < self.game.water, Refusal::InWater)?;
                refuse_if(!girder.is_free(mask), Refusal::InGround)?;
                let is_in_the_way = |(at, radius)| girder.distance(at) < radius;
                let mut bodies = self.bystanders().chain([(from, RADIUS)]);
                refuse_if(bodies.any(is_in_the_way), Refusal::Occupied)
            }
            _ => Ok(()),
        }
    }

    /// The middle and radius of every object, and of every fighter but the one whose turn it is.
    fn bystanders(&self) -> impl Iterator<Item = (Vec2, f32)> {
        (self.fighters.iter())
            .filter(|fighter| fighter.is_present() && fighter.id != self.game.active)
            .map(|fighter| (fighter.position, RADIUS))
            .chain(self.objects.iter().map(|object| (object.position, object.kind.radius())))
    }
}

fn refuse_if(is_wrong: bool, why: Refusal) -> Result<(), Refusal> {
    if is_wrong { Err(why) } else { Ok(()) }
}
