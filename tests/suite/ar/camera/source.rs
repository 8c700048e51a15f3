//! Choosing the camera on the command line and in a script.

use std::fs;

use fivefold::{
    ar::camera::CameraChoice,
    base::text,
    client::{Options, script::Script},
    games,
};

use crate::support::{client::Client, fivefold, scratch, source};

#[test]
fn a_bad_source_is_refused_before_a_window_opens() {
    let folder = scratch();
    for name in ["empty", "damaged", "7"] {
        fs::create_dir(folder.join(name)).unwrap();
    }
    fs::write(folder.join("damaged/1.png"), "no picture").unwrap();
    let mut cases = vec![
        ("play defense --camera nowhere", 1, "nowhere: neither a webcam's number"),
        ("play defense --camera damaged/1.png", 1, "nor a folder of frames"),
        ("--camera empty", 1, "empty: this folder holds no PNG or JPEG"),
        ("play defense --camera damaged", 1, "1.png: "),
        ("play defense --camera 7", 1, "write ./7 for the folder"),
    ];
    let others = games::all().map(|game| game.id()).filter(|&game| game != "defense");
    let others: Vec<_> = others.map(|game| format!("play {game} --camera empty")).collect();
    cases.extend(others.iter().map(|it| (it.as_str(), 2, "only defense is played in AR")));
    for (arguments, status, message) in cases {
        let mut command = fivefold();
        command.args(arguments.split(' ')).current_dir(&folder).env_remove("DISPLAY");
        let output = command.output().unwrap();
        let said = String::from_utf8_lossy(&output.stderr);
        assert!(output.status.code() == Some(status) && said.contains(message), "{said}");
    }
}

#[test]
fn a_script_swaps_the_folder_and_pretends_every_fault_that_it_names() {
    let folder = scratch();
    let mut client = Client::start(&folder);
    let mut after = |step: String| client.play(&step).world().resource::<Options>().camera.clone();
    assert_eq!(after(format!("camera {}", folder.display())), CameraChoice::Folder(folder));
    let usage = Script::parse(&source("camera-fault wet")).unwrap_err().cause;
    let names = usage.trim_end_matches('`').split_once("camera-fault asking|").unwrap().1;
    for name in names.split('|') {
        let CameraChoice::Failing(fault) = after(format!("camera-fault {name}")) else { panic!() };
        assert_eq!(fault.name(), name);
        assert!(["", "-advice"].iter().all(|end| text::exists(&format!("camera-{name}{end}"))));
    }
    assert_eq!(after("camera-fault asking".to_owned()), CameraChoice::Asking);
}
