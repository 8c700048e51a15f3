//! A save is either whole or noticed, and is never lost to a later write.

use std::{fs, sync::mpsc, thread, time::Duration};

use fivefold::base::saves::{Envelope, Folder, Format, Slot, Trouble, Writer, encoder};

use crate::support::scratch;

const FORMAT: Format = Format { kind: "count", version: 3 };

fn slot_after(bodies: &[&str]) -> Slot {
    let slot = Slot::new(scratch().join("game/count.save"), FORMAT);
    for body in bodies {
        slot.store(body).unwrap();
    }
    slot
}

fn load(slot: &Slot) -> (Option<u32>, Option<Trouble>) {
    let loaded = slot.load(str::parse);
    (loaded.value, loaded.trouble)
}

fn set_aside(slot: &Slot, number: u32) -> String {
    fs::read_to_string(slot.path().with_added_extension(format!("damaged-{number}"))).unwrap()
}

#[test]
fn the_last_thing_stored_is_loaded() {
    assert_eq!(load(&slot_after(&[])), (None, None));
    assert_eq!(load(&slot_after(&["1", "2", "3"])), (Some(3), None));
}

#[test]
fn every_cut_and_every_flipped_bit_is_noticed() {
    let sealed = FORMAT.seal("(gold: 40)");
    let whole = Envelope::open(&sealed).unwrap();
    assert_eq!((whole.kind, whole.version, whole.body), ("count", 3, "(gold: 40)"));
    for place in 0..sealed.len() {
        assert!(Envelope::open(&sealed[..place]).is_none(), "cut at {place}");
        for bit in 0..8 {
            let mut flipped = sealed.clone();
            flipped[place] ^= 1 << bit;
            assert!(Envelope::open(&flipped).is_none(), "bit {bit} of byte {place}");
        }
    }
}

#[test]
fn a_damaged_save_falls_back_and_is_kept() {
    let slot = slot_after(&["1", "2", "2"]);
    fs::write(slot.path(), "first damage").unwrap();
    assert_eq!(load(&slot), (Some(1), Some(Trouble::FellBack)));
    assert_eq!(load(&slot), (Some(1), None));

    fs::write(slot.path(), "second damage").unwrap();
    slot.store("4").unwrap();
    assert_eq!(load(&slot), (Some(4), None));
    slot.delete().unwrap();
    assert_eq!(load(&slot), (None, None));
    assert_eq!([set_aside(&slot, 1), set_aside(&slot, 2)], ["first damage", "second damage"]);
}

#[test]
fn a_body_that_cannot_be_read_counts_as_damage() {
    assert_eq!(load(&slot_after(&["1", "many"])), (Some(1), Some(Trouble::FellBack)));
    assert_eq!(load(&slot_after(&["many"])), (None, Some(Trouble::Damaged)));
}

#[test]
fn a_newer_save_is_left_untouched() {
    let slot = slot_after(&["1", "2"]);
    let newer = Format { version: 4, ..FORMAT }.seal("3");
    fs::write(slot.path(), &newer).unwrap();
    assert_eq!(load(&slot), (None, Some(Trouble::Newer)));
    assert_eq!(slot.store("5"), Err(Trouble::Newer));
    assert_eq!(slot.delete(), Err(Trouble::Newer));
    assert_eq!(fs::read(slot.path()).unwrap(), newer);
}

#[test]
fn a_failed_write_is_reported_and_keeps_the_old_save() {
    let slot = slot_after(&["1"]);
    fs::create_dir(slot.previous_path()).unwrap();
    let writer = Writer::default();
    writer.store(slot.clone(), encoder(2));
    writer.flush();
    assert_eq!(writer.troubles().len(), 1);
    assert_eq!(load(&slot), (Some(1), None));
}

#[test]
fn a_write_that_failed_is_made_up_before_anything_is_retired() {
    let folder = scratch();
    let [game, result] =
        ["game.save", "late/result.save"].map(|name| Slot::new(folder.join(name), FORMAT));
    game.store("1").unwrap();
    fs::write(folder.join("late"), "in the way").unwrap();
    let writer = Writer::default();
    writer.store(result.clone(), encoder(2));
    writer.store(result.clone(), encoder(3));
    writer.retire(game.clone());
    assert!(!writer.flush());
    assert_eq!([load(&game).0, load(&result).0], [Some(1), None]);

    fs::remove_file(folder.join("late")).unwrap();
    assert!(writer.flush());
    assert_eq!([load(&game).0, load(&result).0], [None, Some(3)]);
}

#[test]
fn a_write_that_failed_is_made_up_unasked() {
    let blocker = scratch().join("late");
    let slot = Slot::new(blocker.join("count.save"), FORMAT);
    fs::write(&blocker, "in the way").unwrap();
    let writer = Writer::default();
    writer.store(slot.clone(), encoder(1));
    assert!(!writer.flush());
    fs::remove_file(blocker).unwrap();
    // The limit only keeps a broken build from hanging.
    let is_written = |_| {
        thread::sleep(Duration::from_millis(20));
        load(&slot).0 == Some(1)
    };
    assert!((0..3000).any(is_written));
}

#[test]
fn a_writer_that_is_behind_skips_to_the_newest_state() {
    let (slot, writer) = (slot_after(&[]), Writer::default());
    let other = Slot::new(slot.path().with_file_name("other.save"), FORMAT);
    let (release, held) = mpsc::channel::<u32>();
    writer.store(other.clone(), Box::new(move || ron::to_string(&held.recv().unwrap())));
    (1..=5).for_each(|count| writer.store(slot.clone(), encoder(count)));
    release.send(9).unwrap();
    assert!(writer.flush());
    assert_eq!([load(&other).0, load(&slot).0], [Some(9), Some(5)]);
    assert!(!slot.previous_path().exists(), "an earlier state was written");
}

#[test]
fn saving_goes_on_after_an_encoder_has_panicked() {
    let (slot, writer) = (slot_after(&["1"]), Writer::default());
    writer.store(slot.clone(), Box::new(|| panic!("a bug")));
    writer.flush();
    assert_eq!((writer.troubles().len(), load(&slot).0), (1, Some(1)));
    writer.store(slot.clone(), encoder(2));
    assert!(writer.flush() && load(&slot).0 == Some(2));
}

#[test]
fn the_stumps_of_killed_writes_are_swept_and_nothing_else() {
    let slot = slot_after(&["1", "2"]);
    let (game, root) = (slot.path().parent().unwrap(), slot.path().ancestors().nth(2).unwrap());
    for path in [slot.path(), &slot.previous_path(), &root.join("settings.save")] {
        std::mem::forget(atomic_write_file::AtomicWriteFile::open(path).unwrap());
    }
    for name in [".notes", "count.save.backup", "count.save.damaged-1"] {
        fs::write(game.join(name), "").unwrap();
    }
    let counts = || [root, game].map(|folder| fs::read_dir(folder).unwrap().count());
    assert_eq!(counts(), [2, 7]);
    let _held = Folder::new(root).lock().unwrap();
    assert!(root.join("lock").exists());
    assert_eq!((counts(), load(&slot)), ([2, 5], (Some(2), None)));
}

#[test]
fn a_folder_has_one_user_at_a_time() {
    let folder = Folder::new(scratch());
    let _held = folder.lock().unwrap().unwrap();
    assert!(folder.lock().unwrap_err().cause.contains("already running"));
}

#[test]
fn the_writer_encodes_elsewhere_and_in_order() {
    let slot = slot_after(&[]);
    let (writer, here) = (Writer::default(), thread::current().id());
    for count in 1..=5 {
        let encode =
            move || ron::to_string(&if thread::current().id() == here { 0 } else { count });
        writer.store(slot.clone(), Box::new(encode));
    }
    drop(writer);
    assert_eq!(load(&slot), (Some(5), None));
}
