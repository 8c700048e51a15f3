//! Each way in which Android's permission dialog can end.

use fivefold::{
    ar::camera::{
        CameraFault::{Refused, RefusedForGood},
        permission::{Permission, Verdict, Verdict::*},
    },
    platform::CameraGrant,
};

const UNGRANTED: CameraGrant =
    CameraGrant { is_granted: false, may_ask_again: false, has_focus: true };
const REFUSED_ONCE: CameraGrant = CameraGrant { may_ask_again: true, ..UNGRANTED };
const GRANTED: CameraGrant = CameraGrant { is_granted: true, ..UNGRANTED };

/// The verdict after a dialog that stood for so long.
fn dialog(it: &mut Permission, before: CameraGrant, seconds: f64, after: CameraGrant) -> Verdict {
    assert_eq!(it.observe(before, 100.0), Ask);
    assert_eq!(it.observe(before, 100.1), Waiting);
    assert_eq!(it.observe(CameraGrant { has_focus: false, ..before }, 100.0 + seconds), Waiting);
    it.observe(after, 100.1 + seconds)
}

#[test]
fn a_grant_that_expires_is_asked_for_again() {
    let mut permission = Permission::UNASKED;
    assert_eq!(dialog(&mut permission, UNGRANTED, 60.0, GRANTED), Granted);
    assert_eq!(permission.observe(UNGRANTED, 900.0), Ask);
}

#[test]
fn only_the_player_asks_again_and_a_second_refusal_leaves_the_settings() {
    let mut permission = Permission::UNASKED;
    assert_eq!(dialog(&mut permission, UNGRANTED, 3.0, REFUSED_ONCE), Denied(Refused));
    assert_eq!(permission.observe(REFUSED_ONCE, 900.0), Denied(Refused));
    permission.ask_again();
    assert_eq!(dialog(&mut permission, REFUSED_ONCE, 3.0, UNGRANTED), Denied(RefusedForGood));
    assert_eq!(permission.observe(GRANTED, 900.0), Granted);
    assert!(RefusedForGood.has_settings() && !Refused.has_settings());
}

#[test]
fn a_dialog_that_never_shows_or_only_flashes_is_a_refusal_for_good() {
    let mut permission = Permission::UNASKED;
    let verdicts = [0.0, 1.5, 2.5].map(|seconds| permission.observe(UNGRANTED, seconds));
    assert_eq!(verdicts, [Ask, Waiting, Denied(RefusedForGood)]);
    let mut permission = Permission::UNASKED;
    assert_eq!(dialog(&mut permission, UNGRANTED, 0.2, UNGRANTED), Denied(RefusedForGood));
}

#[test]
fn a_dialog_closed_unanswered_may_be_shown_again_but_is_no_dead_end() {
    let mut permission = Permission::UNASKED;
    assert_eq!(dialog(&mut permission, UNGRANTED, 3.0, UNGRANTED), Denied(Refused));
    permission.ask_again();
    assert_eq!(dialog(&mut permission, UNGRANTED, 3.0, UNGRANTED), Denied(RefusedForGood));
}
