//! A semi-trailer: a second body, on a joint.

use bevy::prelude::*;
use rapier3d::prelude::{
    Collider, JointAxis, PhysicsWorld, QueryFilter, Ray, SphericalJointBuilder,
};

use super::{
    TruckKind,
    chassis::{Chassis, Motion},
    kind::TrailerKind,
};
use crate::games::truck::sim::ground::Surface;

/// How far the joint folds, in radians, and how far it nods and twists.
const MOST_FOLD: f32 = 1.45;
const MOST_TILT: f32 = 0.45;
/// The fold that full lock holds in reverse, and how keenly the wheels correct it.
const REVERSING_FOLD: f32 = 0.6;
const REVERSING_GAIN: f32 = 0.4;

pub(super) struct Trailer {
    pub chassis: Chassis,
    kind: TrailerKind,
}

impl Trailer {
    pub fn hitch(physics: &mut PhysicsWorld, kind: &TruckKind, tractor: &Chassis) -> Option<Self> {
        let own = kind.trailer.clone()?;
        let chassis = Chassis::new(physics, kind, own.size, own.clearance, &own.axles);
        let [hitch, kingpin] = own.anchors();
        let joint = SphericalJointBuilder::new()
            .local_anchor1(hitch)
            .local_anchor2(kingpin)
            .limits(JointAxis::AngY, [-MOST_FOLD, MOST_FOLD])
            .limits(JointAxis::AngX, [-MOST_TILT, MOST_TILT])
            .limits(JointAxis::AngZ, [-MOST_TILT, MOST_TILT])
            .contacts_enabled(false);
        physics.insert_impulse_joint(tractor.handle(), chassis.handle(), joint);
        Some(Self { chassis, kind: own })
    }

    /// In line behind a tractor, and tipped so that its wheels stand on the ground there.
    pub fn behind(&self, physics: &PhysicsWorld, tractor: Motion) -> Motion {
        const REACH: f32 = 2.0;
        let [hitch, kingpin] = self.kind.anchors();
        let (joint, wheelbase) =
            (tractor.position + tractor.rotation * hitch, self.kind.wheelbase());
        let above = joint + tractor.rotation * Vec3::new(0.0, REACH - hitch.y, -wheelbase);
        let carries = |_, collider: &Collider| Surface::of(collider).is_some();
        let ray = Ray::new(above, tractor.rotation * Vec3::NEG_Y);
        let rise = physics
            .cast_ray(&ray, 2.0 * REACH, true, QueryFilter::default().predicate(&carries))
            .map_or(0.0, |(_, depth)| REACH - depth);
        let rotation = tractor.rotation * Quat::from_rotation_x((rise / wheelbase).atan());
        Motion { position: joint - rotation * kingpin, rotation, spin: Vec3::ZERO, ..tractor }
    }

    /// Takes the load, and stiffens the tractor's rear wheels for the part that rests on them.
    pub fn weigh(
        &mut self,
        physics: &mut PhysicsWorld,
        kind: &TruckKind,
        load: f32,
        tractor: &mut Chassis,
    ) {
        let (height, springs) = super::stance(kind, load);
        let mass = self.kind.mass + load;
        self.chassis.weigh(physics, mass, Vec3::Y * 1.25 * height, 0.6 * springs, kind.dampers);
        let on_hitch = mass * (1.0 - self.kind.kingpin.y / self.kind.wheelbase());
        let burden = 1.0 + 2.0 * on_hitch / kind.mass;
        let (front, rear) = tractor.wheels_mut().split_at_mut(2);
        // Tyres grip by the axle's share of the weight, or the trailer would push the tail out.
        for wheel in front {
            wheel.side_friction_stiffness = burden.sqrt().recip();
        }
        for wheel in rear {
            wheel.side_friction_stiffness = burden.sqrt();
            wheel.suspension_stiffness = springs * burden;
            wheel.damping_compression = kind.dampers * burden.sqrt();
            wheel.damping_relaxation = wheel.damping_compression;
        }
    }

    /// Reversing, a trailer folds unless it is steered against, which is too much to ask of a
    /// thumb. So the wheel chooses a fold, and this leftward curvature holds it.
    pub fn reversing_curvature(&self, tractor: &Chassis, steering: f32) -> f32 {
        let ahead = self.chassis.motion.rotation.inverse() * tractor.motion.rotation * Vec3::Z;
        let fold = ahead.x.atan2(ahead.z);
        fold.sin() / self.kind.wheelbase() + REVERSING_GAIN * (fold + steering * REVERSING_FOLD)
    }
}
