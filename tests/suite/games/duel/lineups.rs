//! Lineups as files, and on the command line.

use std::fs;

use fivefold::{
    base::{rules::Setup, saves::Keepsake, source::Source},
    games::duel::{
        Choices,
        sim::{Control, Lineup, Options},
    },
};

use crate::support::{fivefold, json_lines, scratch, source};

const THREE: &str = r#"DuelLineup(
    teams: [
        (name: "Pincers", kind: "crab", control: Person),
        (kind: "frog", control: Computer("easy")),
        (kind: "seal", control: Computer("hard")),
    ],
    options: (fighters: 2, health: 50),
)"#;

#[test]
fn what_a_file_leaves_out_is_the_default() {
    let lineup = Lineup::read(&source(THREE)).unwrap();
    let titles: Vec<String> = lineup.teams.iter().map(|team| team.title()).collect();
    assert_eq!(titles, ["Pincers", "Frogs", "Seals"]);
    assert_eq!(lineup.options, Options { fighters: 2, health: 50, ..Options::default() });
    assert_eq!(Lineup::read(&source("DuelLineup()")).unwrap(), Lineup::against("adaptive"));
}

#[test]
fn a_file_from_another_editor_reads_the_same() {
    let untidy = THREE.replace('\n', "\r\n").replace("Pincers", " Pincers ");
    let untidy = Source::new("test.ron", format!("\u{feff}{untidy}").into_bytes());
    assert_eq!(Lineup::read(&untidy), Lineup::read(&source(THREE)));
}

#[test]
fn any_name_comes_through_a_setup_whole() {
    let mut lineup = Lineup::default();
    lineup.teams[0].name = r#"Zoë's "{ $x }" \"#.to_owned();
    let setup = Setup { lineup: Some(lineup.text()), ..Setup::seeded(1) };
    assert_eq!(Lineup::of(&setup).unwrap(), lineup);
}

#[test]
fn a_setup_from_before_lineups_is_the_match_against_its_rival() {
    let setup: Setup =
        ron::from_str(r#"(seed: 3, rival: Some("hard"), difficulty: None)"#).unwrap();
    assert_eq!(Lineup::of(&setup).unwrap(), Lineup::against("hard"));
    let unnamed = Lineup::of(&Setup::seeded(1)).unwrap();
    assert_eq!(unnamed.teams[1].control, Control::Computer("normal".to_owned()));
}

#[test]
fn a_bad_lineup_names_its_line_and_cause() {
    let frog = "(kind: \"frog\", control: Computer(\"easy\")),";
    for (good, bad, line, cause) in [
        ("\"frog\"", "\"toad\"", 4, "no kind `toad`"),
        ("\"seal\"", "\"frog\"", 5, "two teams are of the kind `frog`"),
        ("\"hard\"", "\"good\"", 5, "no level `good`"),
        ("Person", "Computer(\"easy\")", 2, "`Person`"),
        ("Pincers", "seals", 5, "another team is called Seals"),
        ("Pincers", "Seventeen letters", 3, "at most 16"),
        ("Pincers", "Two\\nlines", 3, "one line"),
        ("health: 50", "health: 0", 7, "options.health"),
        ("fighters: 2", "fighters: 5", 7, "options.fighters"),
        ("health: 50", "helth: 50", 7, "helth"),
        (frog, &frog.repeat(3), 2, "this one has 5"),
    ] {
        let fault = Lineup::read(&source(&THREE.replace(good, bad))).unwrap_err();
        assert!(fault.line == Some(line) && fault.cause.contains(cause), "{bad}: {fault}");
    }
}

#[test]
fn kept_choices_that_no_match_can_have_are_damage() {
    let mut lineup = Lineup::default();
    let decode = |lineup: &Lineup| {
        Choices::decode(&ron::to_string(&Choices { lineup: Some(lineup.clone()) }).unwrap())
    };
    assert!(decode(&lineup).is_ok());
    lineup.teams.pop();
    assert!(decode(&lineup).is_err());
}

#[test]
fn sim_plays_a_lineup_file_and_refuses_a_bad_one() {
    let folder = scratch();
    let short = r#"DuelLineup(options: (fighters: 1, health: 25, turn_seconds: 15, crates: 0))"#;
    fs::write(folder.join("short.ron"), short).unwrap();
    fs::write(folder.join("bad.ron"), THREE.replace("frog", "toad")).unwrap();
    let run = |arguments: &str| {
        fivefold().args(arguments.split(' ')).current_dir(&folder).output().unwrap()
    };
    let stats = &json_lines(&run("sim duel --bot idle --lineup short.ron"))[0]["stats"];
    let health = |side: &str| stats[side].as_u64().unwrap();
    assert!(health("health") + health("rival_health") <= 25, "{stats}");
    for (arguments, status, start) in [
        ("sim duel --lineup bad.ron", 1, "bad.ron:4: there is no kind"),
        ("sim duel --lineup gone.ron", 1, "gone.ron: "),
        ("sim duel --lineup short.ron --rival easy", 2, "error: "),
    ] {
        let output = run(arguments);
        let message = String::from_utf8_lossy(&output.stderr);
        assert!(output.status.code() == Some(status) && message.starts_with(start), "{message}");
    }
}
