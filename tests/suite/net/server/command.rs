//! `fivefold serve` as a process.

use std::{
    fs,
    io::{BufRead, BufReader},
    process::{Child, Command, Stdio},
};

use super::*;
use crate::support::fivefold;

struct Process(Child);

impl Process {
    /// With the options of `ulimit`. A write past them fails, as on a full disk.
    fn start(folder: &Path, limit: &str) -> (Self, Door) {
        let script =
            r#"trap "" XFSZ; ulimit $1 && exec "$0" serve --listen localhost:0 --data-dir "$2""#;
        let mut command = Command::new("sh");
        command.args(["-c", script]).arg(fivefold().get_program());
        command.arg(limit).arg(folder).env_remove("DISPLAY");
        let mut process =
            Self(command.stdout(Stdio::piped()).stderr(Stdio::null()).spawn().unwrap());
        let line =
            BufReader::new(process.0.stdout.take().unwrap()).lines().next().unwrap().unwrap();
        let server = line.strip_prefix("listening on ").unwrap().parse().unwrap();
        (process, Door { server, forwarded: None })
    }
}

impl Drop for Process {
    fn drop(&mut self) {
        _ = self.0.kill();
        _ = self.0.wait();
    }
}

#[test]
fn a_signal_stops_it_cleanly_and_rooms_resume() {
    let folder = scratch();
    for (signal, wish) in [("TERM", create()), ("INT", Wish::Return)] {
        let (mut process, door) = Process::start(&folder, "-n 256");
        let mut client = door.sit(ROOM, 1, wish);
        client.is_served();
        let kill = format!("kill -{signal} {}", process.0.id());
        assert!(Command::new("sh").args(["-c", &kill]).status().unwrap().success());
        while !client.socket.read().unwrap().is_close() {}
        drop(client);
        assert_eq!(process.0.wait().unwrap().code(), Some(0));
    }
}

#[test]
fn it_says_why_it_cannot_start() {
    let folder = scratch();
    let served = Served::in_folder(&folder.join("used"), Limits::default());
    fs::write(folder.join("file"), "").unwrap();
    let taken = served.host.address().to_string();
    for (listen, name, status, words) in [
        (&taken[..], "free", 1, "another program is listening"),
        ("127.0.0.1:0", "used", 1, "another server is using this folder"),
        ("127.0.0.1:0", "file", 1, "cannot store rooms here"),
        ("127.0.0.1:99999", "free", 2, "write it like 127.0.0.1:8081"),
    ] {
        let mut command = fivefold();
        command.args(["serve", "--listen", listen, "--data-dir"]).arg(folder.join(name));
        let output = command.output().unwrap();
        let message = String::from_utf8_lossy(&output.stderr);
        assert!(output.status.code() == Some(status) && message.contains(words), "{message}");
    }
}

#[test]
#[cfg(target_os = "linux")]
fn with_no_file_to_spare_it_still_stores_admits_and_says_when_it_is_full() {
    let (_process, door) = Process::start(&scratch(), "-n 64");
    let mut first = door.sit(ROOM, 1, create());
    let _idle: Vec<TcpStream> = (0..100).map(|_| connect(door.server)).collect();
    assert_eq!(http(door.server, "GET /health"), "200");
    first.is_served();
    let code = |index: u8| format!("ZZZZ{}{}", 2 + index / 8, 2 + index % 8);
    let entered: Vec<_> = (0..32).map(|index| door.enter(&code(index), 2, create())).collect();
    assert_eq!(entered.iter().flatten().count(), 31);
    assert_eq!(entered[31].as_ref().err(), Some(&Denial::ServerFull));
}

#[test]
fn a_room_that_does_not_fit_on_the_disk_is_denied_and_leaves_no_file() {
    let folder = scratch();
    let (_process, door) = Process::start(&folder, "-f 1");
    assert_eq!(door.denial(ROOM, 1, create()), Some(Denial::Storage));
    let files = fs::read_dir(folder.join("rooms")).unwrap().map(|file| file.unwrap().file_name());
    assert_eq!(files.collect::<Vec<_>>(), ["lock"]);
}
