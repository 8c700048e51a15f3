//! Bad levels are refused with their line and cause, and all content has its words.

use fivefold::{
    base::{game::Game, text},
    games::dungeon::{
        Dungeon,
        sim::{Ability, Deed, Hazard, Hero, Kind, Known, Listed, Treasure},
    },
};

use super::HALLS;
use crate::support::source;

#[test]
fn a_bad_level_is_refused_with_line_and_cause() {
    let tile = r#"["....", ".s..", "....", "...."]"#;
    let cases = [
        ("turns: 40", "turns: 0", 2, "from 10 to 200"),
        ("turns: 40", "turns: 40, traps: 1", 2, "traps"),
        (tile, "", 3, "0 entries"),
        (tile, r#"["...", ".s.", "..."]"#, 3, "four rows"),
        (".s..", ".s.", 3, "row 2 has 3"),
        (".s..", ".s?.", 3, "`?`"),
        (".s..", "....", 3, "exactly one spawn"),
        (".s..", ".ss.", 3, "exactly one spawn"),
        (tile, r##"[".#..", "#s..", "....", "...."]"##, 3, "cannot be reached"),
        (tile, r#####"["####", "#s.#", "#..#", "####"]"#####, 3, "no floor on any edge"),
        ("slime", "dragon", 4, "`dragon` is not one of: rat"),
        (r#""slime""#, "", 4, "0 entries"),
        ("distance: 3", "distance: 1", 5, "from 2 to 20"),
        ("distance: 3", "distance: 2000000000", 5, "from 2 to 20"),
        (r#""rat""#, "", 5, "0 entries"),
        ("Slay", "Dance", 5, "Dance"),
        ("distance: 3", "distance: 3, turns: 0", 5, "from 10 to 200"),
        ("distance: 3", "distance: 9, turns: 10", 5, "from 2 to 5"),
    ];
    assert_eq!(Dungeon.describe_level(&source(HALLS)).unwrap(), "1 objective, 1 kind of tile");
    for (good, bad, line, cause) in cases {
        let fault = Dungeon.describe_level(&source(&HALLS.replace(good, bad))).unwrap_err();
        assert!(fault.line == Some(line) && fault.cause.contains(cause), "{bad}: {fault}");
    }
}

#[test]
fn all_content_is_sound_and_has_its_words() {
    let mut keys = Vec::new();
    for hero in Hero::list().unwrap() {
        assert!(hero.is_possible());
        keys.extend([
            format!("kind-{}", hero.class.id),
            format!("about-{}", hero.class.id),
            format!("people-{}", hero.people.id),
        ]);
    }
    for kind in Kind::list().unwrap() {
        keys.extend([format!("kind-{}", kind.id), format!("about-{}", kind.id)]);
        for tactic in &kind.tactics {
            keys.push(format!("tactic-{}", tactic.id));
            assert!(
                !matches!(&tactic.deed, Deed::Summon { kind, .. } if Known::<Kind>::find(kind).is_none())
            );
        }
    }
    keys.extend(Ability::list().unwrap().iter().map(|ability| format!("ability-{}", ability.id)));
    keys.extend(Hazard::list().unwrap().iter().map(|hazard| format!("hazard-{}", hazard.id)));
    keys.extend(Treasure::list().unwrap().iter().map(|it| format!("treasure-{}", it.id)));
    let tactics = Kind::list().unwrap().iter().flat_map(|kind| &kind.tactics);
    let details = (tactics.map(|tactic| tactic.details()))
        .chain(Ability::list().unwrap().iter().map(Ability::details))
        .chain(Hazard::list().unwrap().iter().map(Hazard::details))
        .chain(Treasure::list().unwrap().iter().map(Treasure::details));
    for details in details {
        assert!(
            details.ends_with('.') && !details.contains("dungeon-") && !details.contains('{'),
            "{details}"
        );
    }
    for key in keys {
        assert!(text::exists(&format!("dungeon-{key}")), "no text for {key}");
    }
}

#[cfg(feature = "client")]
#[test]
fn all_content_names_an_icon_that_exists() {
    let names = (Ability::list().unwrap().iter().map(|ability| &ability.icon))
        .chain(Hazard::list().unwrap().iter().map(|hazard| &hazard.icon))
        .chain(Treasure::list().unwrap().iter().map(|treasure| &treasure.icon));
    for name in names {
        assert!(fivefold::client::ui::icons::ICONS.iter().any(|(it, _)| it == name), "{name}");
    }
}
