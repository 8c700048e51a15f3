//! The ARCore bridge against a stand-in, which knows the documented rules and nothing of a phone.

mod fallback;
mod poses;
mod session;
mod stand_in;

use bevy::math::Isometry3d;
use fivefold::ar::arcore::ArCore;
use fivefold::ar::feed::{View, Viewer};
use image::{GrayImage, Luma};

use self::stand_in::{Reported, StandIn};

const SEEN: Reported =
    Reported { index: 0, state: 0, method: 1, width: 1.0, centre: Isometry3d::IDENTITY };

fn pictures() -> [GrayImage; 2] {
    [(31, 20), (20, 30)].map(|(w, h)| GrayImage::from_fn(w, h, |x, y| Luma([(x ^ y) as u8])))
}

fn open(stand_in: &StandIn) -> ArCore {
    ArCore::open(&stand_in.host(), &pictures()).unwrap()
}

fn view(arcore: &mut ArCore) -> View {
    arcore.next(0.0).unwrap().expect("a new picture")
}
