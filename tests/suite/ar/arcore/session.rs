//! The order of calls, every failure, and the release of every object.

use std::time::Duration;

use bevy::math::Isometry3d;
use fivefold::ar::arcore::{ArCore, Failure, Host};
use fivefold::ar::feed::{CameraFault, Viewer};
use image::GrayImage;

use super::{SEEN, StandIn, open, pictures, view};

/// Why opening fails, once it is known to leave nothing behind.
#[track_caller]
fn refusal(stand_in: &StandIn) -> Failure {
    let failure = ArCore::open(&stand_in.host(), &pictures()).err().expect("a failure");
    stand_in.assert_clean();
    failure
}

#[test]
fn a_session_is_set_up_and_taken_down_in_the_documented_order() {
    let stand_in = StandIn::new();
    let mut arcore = open(&stand_in);
    view(&mut arcore);
    drop(arcore);
    let steps = ["ArCoreApk_", "ArSession_", "ArConfig_set", "_addImage", "_setTargetFps"];
    let mut calls = stand_in.calls();
    calls.retain(|call| steps.iter().any(|step| call.contains(step)));
    let expected = [
        "ArCoreApk_checkAvailability",
        "ArSession_create",
        "ArCameraConfigFilter_setTargetFps 1",
        "ArSession_getSupportedCameraConfigsWithFilter",
        "ArSession_setCameraConfig [1280.0, 960.0, 0.0]",
        "ArAugmentedImageDatabase_addImageWithPhysicalSize [31, 20]",
        "ArAugmentedImageDatabase_addImageWithPhysicalSize [20, 30]",
        "ArConfig_setAugmentedImageDatabase 2",
        "ArConfig_setTextureUpdateMode",
        "ArConfig_setFocusMode 1",
        "ArConfig_setPlaneFindingMode 0",
        "ArConfig_setLightEstimationMode 0",
        "ArSession_configure",
        "ArSession_setDisplayGeometry 1",
        "ArSession_resume",
        "ArSession_update",
        "ArSession_getAllTrackables",
        "ArSession_pause",
        "ArSession_destroy",
    ];
    assert_eq!(calls, expected);
    stand_in.assert_clean();
}

#[test]
fn frames_leave_no_objects_behind() {
    let stand_in = StandIn::new();
    let stopped = super::Reported { index: 1, state: 2, ..SEEN };
    stand_in.place(Isometry3d::IDENTITY, &[stopped, SEEN]);
    let mut arcore = open(&stand_in);
    for _ in 0..5 {
        assert!(view(&mut arcore).board.is_some());
        assert_eq!(stand_in.live_objects(), ["session", "frame", "list", "pose", "lens"]);
    }
    stand_in.fail("ArSession_pause", -2);
    drop(arcore);
    stand_in.assert_clean();
}

#[test]
fn a_missing_library_is_absent_and_the_desktop_has_none() {
    let host = Host { library: crate::support::scratch().join("none"), ..StandIn::new().host() };
    assert!(matches!(ArCore::open(&host, &pictures()), Err(Failure::Absent(_))));
    assert!(Host::of_this_device().is_none());
}

#[test]
fn no_session_is_made_unless_arcore_is_installed() {
    for answer in [0, 1, 2, 100, 201, 202, 999] {
        let stand_in = StandIn::new();
        stand_in.set("availability", &[answer as f32]);
        let failure = refusal(&stand_in);
        assert!(
            matches!(failure, Failure::NotInstalled { availability } if availability == answer)
        );
    }
    let stand_in = StandIn::new();
    stand_in.set("availability", &[1.0, 203.0]);
    view(&mut open(&stand_in));
    stand_in.assert_clean();
}

#[test]
fn every_error_in_opening_is_named_and_frees_everything() {
    let errors: [(&str, &[i32]); 5] = [
        ("ArSession_create", &[-2, -9, -100, -101, -103, -104]),
        ("ArSession_setCameraConfig", &[-4]),
        ("ArAugmentedImageDatabase_addImageWithPhysicalSize", &[-1]),
        ("ArSession_configure", &[-2, -8]),
        ("ArSession_resume", &[-2, -9, -13, -20]),
    ];
    for (function, codes) in errors {
        for &code in codes {
            let stand_in = StandIn::new();
            stand_in.fail(function, code);
            let failure = refusal(&stand_in);
            assert!(matches!(failure, Failure::Refused { status, .. } if status == code));
            let calls = stand_in.calls();
            let after = calls.iter().skip_while(|call| !call.starts_with(function)).skip(1);
            assert_eq!(after.filter(|call| !call.ends_with("_destroy")).count(), 0, "{calls:?}");
        }
    }
}

#[test]
fn any_object_that_is_not_made_ends_the_opening() {
    let mut makers = {
        let stand_in = StandIn::new();
        open(&stand_in);
        stand_in.calls()
    };
    makers.retain(|call| call.ends_with("_create") && call != "ArSession_create");
    assert_eq!(makers.len(), 9);
    for maker in makers {
        let stand_in = StandIn::new();
        stand_in.fail(&maker, -2);
        assert!(matches!(refusal(&stand_in), Failure::NoObject), "{maker}");
    }
}

#[test]
fn a_poor_picture_is_named() {
    let stand_in = StandIn::new();
    let [rich, _] = pictures();
    let opened = ArCore::open(&stand_in.host(), &[rich, GrayImage::new(30, 30)]);
    assert!(matches!(opened, Err(Failure::PoorPicture { board: 1 })));
    stand_in.assert_clean();
}

#[test]
fn with_no_camera_listed_the_default_stays() {
    let stand_in = StandIn::new();
    stand_in.set("cameras", &[0.0]);
    view(&mut open(&stand_in));
    assert!(!stand_in.calls().iter().any(|call| call.starts_with("ArSession_setCameraConfig")));
    stand_in.assert_clean();
}

#[test]
fn every_error_in_a_frame_is_a_fault_and_frees_everything() {
    let updates = [-2.0, -3.0, -6.0, -7.0, -13.0].map(|code| ("ArSession_update", vec![code]));
    let others = [
        ("ArFrame_acquireCameraImage", vec![-11.0]),
        ("ArFrame_acquireCamera", vec![-2.0]),
        ("ArTrackableList_acquireItem", vec![-2.0]),
        ("format", vec![0.0]),
        ("plane length", vec![0.0]),
        ("plane length", vec![100.0]),
        ("plane length", vec![-1.0]),
        ("lens", vec![0.0; 4]),
    ];
    for (name, numbers) in updates.into_iter().chain(others) {
        let stand_in = StandIn::new();
        stand_in.place(Isometry3d::IDENTITY, &[SEEN]);
        let mut arcore = open(&stand_in);
        view(&mut arcore);
        stand_in.set(name, &numbers);
        assert!(matches!(arcore.next(0.0), Err(CameraFault::Broken(_))), "{name} {numbers:?}");
        drop(arcore);
        stand_in.assert_clean();
    }
}

#[test]
fn a_frame_without_a_new_picture_is_skipped_until_patience_ends() {
    let gaps = [
        ("stamp step", 0.0, 1.0),
        ("ArFrame_acquireCameraImage", -10.0, 0.0),
        ("ArFrame_acquireCameraImage", -12.0, 0.0),
    ];
    for (name, broken, sound) in gaps {
        let stand_in = StandIn::new();
        let mut arcore = open(&stand_in);
        // Before the first picture, and after it.
        for _ in 0..2 {
            stand_in.set(name, &[broken]);
            assert!(arcore.next(0.0).unwrap().is_none(), "{name}");
            stand_in.set(name, &[sound]);
            view(&mut arcore);
        }
        drop(arcore);

        let impatient = Host { patience: Duration::ZERO, ..stand_in.host() };
        let mut arcore = ArCore::open(&impatient, &pictures()).unwrap();
        view(&mut arcore);
        stand_in.set(name, &[broken]);
        assert!(arcore.next(0.0).is_err(), "{name}");
        drop(arcore);
        stand_in.assert_clean();
    }
}
