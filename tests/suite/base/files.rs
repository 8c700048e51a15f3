//! Reading levels and content as people save them.

use std::fs;

use fivefold::{
    base::{
        levels,
        source::{MAX_BYTES, Source},
    },
    grid::Grid,
};
use serde::Deserialize;

use crate::support::{scratch, source};

#[derive(Debug, Deserialize, PartialEq)]
#[serde(deny_unknown_fields)]
struct Plan {
    name: String,
    waves: Vec<Wave>,
}

#[derive(Debug, Deserialize, PartialEq)]
struct Wave {
    count: u32,
}

const PLAN: &str = "// A plan.
Plan(
    name: \"Éloïse\",
    waves: [
        (count: 1),
        (
            count: 2,
        ),
    ],
)
";

fn utf16(text: &str, to_bytes: fn(u16) -> [u8; 2]) -> Vec<u8> {
    format!("\u{feff}{text}").encode_utf16().flat_map(to_bytes).collect()
}

#[test]
fn a_file_as_people_save_it_reads_like_a_clean_one() {
    let clean: Plan = source(PLAN).parse().unwrap();
    let windows = PLAN.replace('\n', "\r\n");
    for bytes in [
        format!("\u{feff}{PLAN}").into_bytes(),
        windows.clone().into_bytes(),
        PLAN.replace('\n', "\r").into_bytes(),
        PLAN.trim_end().into(),
        format!("{PLAN}// The end").into_bytes(),
        utf16(&windows, u16::to_le_bytes),
        utf16(PLAN, u16::to_be_bytes),
    ] {
        let file = Source::new("plan.ron", bytes);
        assert_eq!(file.parse::<Plan>().unwrap(), clean);
        assert_eq!(file.declared_name().unwrap().as_deref(), Some("Plan"));
        assert_eq!(file.fault("waves.1.count", "").line, Some(7));
    }
}

#[test]
fn another_encoding_is_named_with_its_line() {
    let latin: Vec<u8> = PLAN.chars().map(|letter| letter as u8).collect();
    let fault = Source::new("plan.ron", latin).parse::<Plan>().unwrap_err().to_string();
    assert!(fault.starts_with("plan.ron:3: ") && fault.contains("UTF-8"), "{fault}");
}

#[test]
fn a_bad_file_gives_its_name_line_and_cause() {
    for (good, bad, line, cause) in
        [("count: 2", "count: two", 7, "integer"), ("name:", "nome:", 3, "nome")]
    {
        let fault = source(&PLAN.replace(good, bad)).parse::<Plan>().unwrap_err();
        assert_eq!((fault.file.as_str(), fault.line), ("test.ron", Some(line)));
        assert!(fault.cause.contains(cause), "{fault}");
    }
}

#[test]
fn endless_nesting_is_refused() {
    assert!(source(&"[".repeat(200_000)).parse::<ron::Value>().is_err());
}

#[test]
fn a_value_out_of_range_is_blamed_where_it_stands() {
    let file = source(PLAN);
    assert_eq!(file.within("waves.0.count", 1, 1..=9), Ok(()));
    assert_eq!(
        file.within("waves.0.count", 1, 2..=9).unwrap_err().to_string(),
        "test.ron:5: `waves.0.count` is 1, but must be from 2 to 9"
    );
    assert!(file.within("name", f32::NAN, 0.0..=1.0).is_err());
}

#[test]
fn rows_must_be_even_known_and_within_the_limit() {
    let read = |rows: Vec<String>| {
        let file = source(&format!("(rows: {rows:#?})"));
        Grid::from_rows(&file, "rows", &rows, |sign| (sign == '.').then_some(()))
    };
    let fault = |rows: [&str; 2]| read(rows.map(String::from).into()).unwrap_err().to_string();
    assert_eq!(fault(["...", ".."]), "test.ron:3: row 2 has 2 cells, but the first row has 3");
    assert!(fault(["..é", "..."]).starts_with("test.ron:2: `é` in row 1, column 3"));
    assert_eq!(read(vec![".".repeat(256); 256]).unwrap().iter().count(), 256 * 256);
    for rows in [vec![".".repeat(257)], vec![".".to_owned(); 257], vec![]] {
        assert!(read(rows).unwrap_err().cause.contains("from 1 to 256"));
    }
}

#[test]
fn an_edited_copy_does_not_pass_for_the_shipped_level() {
    let shipped = levels::first("defense").unwrap();
    let copy =
        Source::new(shipped.name(), format!("// Mine\n{}", shipped.text().unwrap()).into_bytes());
    let [original, edited] = [&shipped, &copy].map(|level| levels::id("defense", level));
    assert!(original == shipped.stem() && edited != original);
    assert_ne!(levels::title("defense", &original), shipped.stem());
    assert_eq!(levels::title("defense", &edited), shipped.stem());
}

#[test]
fn an_oversized_level_hides_no_other() {
    let data = scratch();
    let folder = levels::own_folder(&data, "defense");
    fs::create_dir_all(&folder).unwrap();
    fs::File::create(folder.join("a.ron")).unwrap().set_len(MAX_BYTES << 12).unwrap();
    for name in ["b.RON", "._b.ron", "notes.txt"] {
        fs::write(folder.join(name), PLAN).unwrap();
    }
    let [huge, good] = &levels::own(&data, "defense")[..] else { panic!("not two levels") };
    assert_eq!(huge.as_ref().unwrap_err().cause, "larger than the limit of 1 MB");
    assert_eq!(good.as_ref().unwrap().stem(), "b");
}
