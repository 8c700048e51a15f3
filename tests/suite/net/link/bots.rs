//! `fivefold bot`.

use std::process::Output;

use super::host;
use crate::support::{fivefold, json_lines, scratch};

fn bot(arguments: &str) -> Output {
    fivefold().arg("bot").args(arguments.split(' ')).output().unwrap()
}

#[test]
fn two_bots_finish_a_game_with_one_table() {
    let host = host(&scratch());
    let url = format!("HTTP://{}/rooms/abc234", host.address());
    let lines = json_lines(&bot(&format!("{url} --create --bots 2 --players 2")));
    assert_eq!(lines.len(), 2);
    assert_eq!(lines[0]["code"], "ABC234");
    assert!(lines[0]["stage"].get("Over").is_some());
    assert_eq!(lines[0]["hash"].as_str().unwrap(), lines[1]["hash"]);

    for (arguments, status, cause) in [
        (url.clone(), 1, "already begun"),
        (format!("{} --code ABC235", host.address()), 1, "No such room"),
        (format!("{url} --code ABC235"), 2, "different rooms"),
        ("localhost:0".to_owned(), 2, "port"),
    ] {
        let output = bot(&arguments);
        assert_eq!(output.status.code(), Some(status));
        assert!(String::from_utf8_lossy(&output.stderr).contains(cause), "{output:?}");
    }
}
