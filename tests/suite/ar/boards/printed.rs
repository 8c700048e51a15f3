//! The three printed boards and their files.

use std::{fs, path::Path};

use fivefold::{
    ar::{boards, vision::grey},
    base::levels,
};
use image::{GrayImage, RgbImage, imageops};

use crate::support::{fivefold, scratch};

fn pinned(id: &str) -> GrayImage {
    image::open(format!("tests/boards/{id}.png")).unwrap().into_luma8()
}

fn small(board: &RgbImage) -> GrayImage {
    imageops::thumbnail(&grey(board), 320, 224)
}

fn differences<'a>(one: &'a GrayImage, other: &'a GrayImage) -> impl Iterator<Item = u32> + 'a {
    one.iter().zip(other.iter()).map(|(one, other)| one.abs_diff(*other).into())
}

/// People have these on paper, so the files under `tests/boards/` never change.
#[test]
fn the_boards_are_as_they_were_printed() {
    let shipped = levels::shipped("defense");
    for board in boards::printed() {
        assert!(shipped.iter().any(|level| level.stem() == board.level), "{}", board.level);
        let drawn = small(&board.picture(Path::new("")).unwrap());
        let worst = differences(&drawn, &pinned(&board.id)).max().unwrap();
        assert!(worst <= 12, "{} is off by {worst}", board.id);
    }
}

#[test]
fn every_part_of_a_board_has_contrast_from_afar() {
    for board in boards::printed() {
        let far = imageops::thumbnail(&pinned(&board.id), 190, 133);
        for (x, y) in (0..10).flat_map(|x| (0..7).map(move |y| (x * 19, y * 19))) {
            let part = imageops::crop_imm(&far, x, y, 19, 19).to_image();
            let range = part.iter().max().unwrap() - part.iter().min().unwrap();
            assert!(range >= 80, "{} at {x}, {y}: {range}", board.id);
        }
    }
}

#[test]
fn the_command_writes_nine_files_and_replaces_none() {
    let folder = scratch();
    let taken = folder.join("Fivefold Mill Valley A4.pdf");
    fs::write(&taken, "mine").unwrap();
    let output = fivefold().arg("boards").arg(&folder).output().unwrap();
    let said = String::from_utf8(output.stdout).unwrap();
    let paths: Vec<&str> = said.lines().collect();
    assert!(
        output.status.success() && paths.len() == 9 && paths[0].ends_with("A4 2.pdf"),
        "{said}"
    );
    assert_eq!(fs::read(&taken).unwrap(), b"mine");
    for (board, files) in boards::printed().iter().zip(paths.chunks(3)) {
        for (path, page) in files.iter().zip(["[0 0 841.89 595.28]", "[0 0 792 612]"]) {
            let head = String::from_utf8_lossy(&fs::read(path).unwrap()[..1000]).into_owned();
            assert!(head.starts_with("%PDF") && head.contains(page), "{head}");
        }
        let print = image::open(files[2]).unwrap();
        assert_eq!((print.width(), print.height()), (3000, 2100));
        let print = small(&print.thumbnail_exact(1280, 896).into_rgb8());
        let mean = differences(&print, &pinned(&board.id)).sum::<u32>() / (320 * 224);
        assert!(mean < 8, "{} prints otherwise than it is tracked: {mean}", board.id);
    }

    let refused = fivefold().arg("boards").arg(&taken).output().unwrap();
    assert_eq!(refused.status.code(), Some(1));
    assert!(String::from_utf8_lossy(&refused.stderr).contains("A4.pdf: not a directory"));
}
