//! What is chosen from all that a phone's cameras offer.

use fivefold::ar::{
    camera::{
        CameraFault,
        traits::{Facing, Traits, YUV_FORMAT, check, choose, device_fault},
    },
    vision::Intrinsics,
};

fn camera(facing: Facing, sizes: &[[i32; 2]]) -> Traits {
    let unusable = [0x21, 1280, 720, 0, YUV_FORMAT, 1280, 720, 1];
    let usable = sizes.iter().flat_map(|&[width, height]| [YUV_FORMAT, width, height, 0]);
    Traits { facing, streams: unusable.into_iter().chain(usable).collect(), ..Traits::default() }
}

#[test]
fn the_first_back_camera_is_chosen_and_any_other_will_do() {
    let front = camera(Facing::Front, &[[4000, 3000], [1280, 960], [640, 480]]);
    let back = camera(Facing::Back, &[[1920, 1080], [1280, 720], [176, 144]]);
    let depth = camera(Facing::Back, &[]);
    let all = [depth.clone(), front.clone(), back.clone(), back];
    assert_eq!(choose(&all), Some((2, [1280, 720])));
    assert_eq!(choose(&[front]), Some((0, [1280, 960])));
    assert_eq!(choose(&[depth]), None);
}

#[test]
fn frames_are_upright_in_both_landscape_directions() {
    assert_eq!([0, 1, 3].map(|display| Facing::Back.turns(90, display)), [1, 0, 2]);
    assert_eq!([1, 3].map(|display| Facing::Back.turns(270, display)), [2, 0]);
    assert_eq!([0, 1, 3].map(|display| Facing::Front.turns(270, display)), [3, 0, 2]);
    assert_eq!([1, 3].map(|display| Facing::External.turns(0, display)), [0, 0]);
}

#[test]
fn only_offered_rates_and_focus_modes_are_asked_for() {
    let rates = vec![15, 15, 7, 30, 24, 30, 60, 60];
    let offered = Traits { rates, focus_modes: vec![0, 1, 4], ..Traits::default() };
    assert_eq!((offered.rate(), offered.focus_mode()), (Some([24, 30]), Some(4)));
    let fixed = Traits { focus_modes: vec![0], ..Traits::default() };
    assert_eq!((fixed.rate(), fixed.focus_mode()), (None, None));
}

#[test]
fn intrinsics_come_from_the_best_figures_that_can_be_believed() {
    let assert_lens = |traits: &Traits, expected: [f32; 4]| {
        let Intrinsics { fx, fy, cx, cy } = traits.intrinsics([1280, 720]);
        let is_near = |(a, b): (f32, f32)| (a - b).abs() < 0.01;
        assert!([fx, fy, cx, cy].into_iter().zip(expected).all(is_near), "{fx} {fy} {cx} {cy}");
    };
    let mut traits = Traits {
        calibration: vec![3000.0, 3025.0, 2050.0, 1475.0, 0.0],
        focal_millimetres: vec![4.0],
        sensor_millimetres: vec![5.1, 3.9],
        sensor_pixels: vec![4080, 3120],
        active_array: vec![40, 60, 4000, 3000],
        ..Traits::default()
    };
    assert_lens(&traits, [960.0, 968.0, 655.5, 351.5]);
    for useless in [vec![], vec![0.0; 5], vec![f32::NAN; 5], vec![0.75, 0.75, 0.5, 0.5, 0.0]] {
        traits.calibration = useless;
        assert_lens(&traits, [1024.0, 1024.0, 639.5, 359.5]);
    }
    traits.sensor_millimetres = vec![0.0, 0.0];
    assert_eq!(traits.intrinsics([1280, 720]), Intrinsics::guess(1280, 720));
}

#[test]
fn the_ndks_codes_become_faults_that_a_player_can_act_on() {
    assert_eq!(check("open", 0), Ok(()));
    assert_eq!(check("open", -10010), Err(CameraFault::InUse));
    assert_eq!(check("open", -10013), Err(CameraFault::Refused));
    assert_eq!(check("open", -10005), Err(CameraFault::Broken("open gave -10005".to_owned())));
    assert_eq!([1, 3].map(device_fault), [CameraFault::InUse, CameraFault::Blocked]);
}
