//! Save files and the shelf that holds them.

use crate::evocation::kit::*;
use hexcast::record::{self, Autosaver, Opened, Record, Shelf};
use std::{fs, path::Path};

/// Bo has a shield of 3. Ann's bolt of 4, rolled at Average, has three loose shifts to place.
fn mid_backlash() -> Table {
    let mut table = duel(wizard(4, 3), wizard(4, 4)).start();
    table.pass().cast_on("Bo", SHIELD, 3).roll(0).cast_on("Bo", BOLT, 4).roll(-2);
    table
}

/// Holds that `record` stands at [`mid_backlash`], and plays on from there as the rules say.
#[track_caller]
fn assert_mid_backlash(record: Record) {
    let mut table = mid_backlash();
    table.record = record;
    assert_eq!((table.asked::<Loose>().shifts, table.game().seat()), (3, Some(seat(0))));
    assert_eq!(table.view(viewer(0)).world().strength(table.only::<Block>()), None);
    table.say(backlash(2, Mental)).absorb(&[]);
    assert_eq!((table.boxes("Ann", Mental), table.asked::<Fallout>().shifts), (vec![1, 2], 1));
    assert_mentions(table.story(REFEREE), "turns aside an aim of Average +1");
}

fn load(path: &Path) -> Record {
    match record::open(path).unwrap_or_else(|faults| panic!("{faults}")) {
        Opened::Save(record) => *record,
        Opened::Scenario(_) => panic!("{path:?} was read as a scenario"),
    }
}

#[test]
fn a_save_made_in_the_middle_of_a_backlash_question_plays_on() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("game.ron");
    mid_backlash().record.save(&path).unwrap();
    assert_mid_backlash(load(&path));
}

/// The file never changes: a new format gets a file of its own.
#[test]
fn a_format_1_save_keeps_opening() {
    let path = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/rules/fixtures/format-1.ron");
    assert_mid_backlash(load(&path));
}

#[test]
fn a_save_survives_windows_line_ends_and_a_byte_order_mark() {
    let folder = tempfile::tempdir().unwrap();
    let (path, text) = (folder.path().join("game.ron"), mid_backlash().record.to_text().unwrap());
    fs::write(&path, format!("\u{feff}{}", text.replace('\n', "\r\n"))).unwrap();
    assert_mid_backlash(load(&path));
}

#[test]
fn a_damaged_truncated_or_newer_save_is_named_and_left_untouched() {
    let folder = tempfile::tempdir().unwrap();
    let (path, text) = (folder.path().join("game.ron"), mid_backlash().record.to_text().unwrap());
    let changed = |from, to| text.replacen(from, to, 1).into_bytes();
    let bytes = text.as_bytes();
    for (content, cause) in [
        (changed("shifts: 3", "shifts: 1"), "damaged: it has been changed"),
        (changed("hexcast_save: 1", "hexcast_save: one"), "damaged: its version"),
        (changed("hexcast_save: 1,", "hexcast_save: 2, novelty: 1,"), "format 2, from a newer"),
        (bytes[..text.find("snapshot").unwrap()].to_vec(), "damaged: its end is missing"),
        (bytes[..bytes.len() - 5].to_vec(), "damaged"),
        (bytes[100..].to_vec(), "damaged"),
        ([&bytes[..100], &[0xff; 9], &bytes[100..]].concat(), "damaged"),
        (vec![], "is empty"),
    ] {
        fs::write(&path, &content).unwrap();
        let faults = record::open(&path).err().expect(cause);
        assert_mentions(&faults, "game.ron");
        assert_mentions(&faults, cause);
        assert_eq!(fs::read(&path).unwrap(), content);
    }
}

fn shelf() -> (tempfile::TempDir, Shelf) {
    let home = tempfile::tempdir().unwrap();
    let folder = home.path().join("saves");
    (home, Shelf { folder })
}

fn files(shelf: &Shelf) -> Vec<String> {
    let name = |entry: std::io::Result<fs::DirEntry>| entry.unwrap().file_name().into_string();
    let mut names: Vec<_> = fs::read_dir(&shelf.folder).unwrap().flat_map(name).collect();
    names.sort();
    names
}

#[test]
fn autosaves_keep_the_last_five_so_a_mistake_can_be_gone_back_on() {
    let ((_home, shelf), mut table) = (shelf(), duel(who(""), who("")).start());
    let mut autosaver = Autosaver::new(shelf.clone(), &table.record, None);
    for _ in 0..8 {
        autosaver.save(&table.pass().record).unwrap();
    }
    assert_eq!(files(&shelf), [4, 5, 6, 7, 8].map(|number| format!("Test.auto-{number}.ron")));
    let passes: Vec<_> = shelf.all().iter().map(|it| load(&it.path).answers().len()).collect();
    assert_eq!(passes, [8, 7, 6, 5, 4], "newest first");
}

#[test]
fn only_going_on_from_the_latest_autosave_continues_its_series() {
    let ((_home, shelf), table) = (shelf(), duel(who(""), who("")).start());
    let autosave = |from: Option<&str>| {
        let from = from.map(|name| shelf.folder.join(name));
        Autosaver::new(shelf.clone(), &table.record, from.as_deref()).save(&table.record).unwrap();
    };
    autosave(None);
    autosave(Some("Test.auto-1.ron"));
    autosave(Some("Test.auto-1.ron"));
    autosave(None);
    let expected =
        ["Test 2.auto-1.ron", "Test, continued.auto-1.ron", "Test.auto-1.ron", "Test.auto-2.ron"];
    assert_eq!(files(&shelf), expected);
}

#[test]
fn keeping_a_game_never_writes_over_an_earlier_save() {
    let ((_home, shelf), mut table) = (shelf(), duel(who(""), who("")).start());
    let first = shelf.keep(&table.record).unwrap();
    let second = shelf.keep(&table.pass().record).unwrap();
    assert_eq!([first, second].map(|path| load(&path).answers().len()), [0, 1]);
}

#[test]
fn a_save_replaces_its_file_whole_and_never_writes_into_the_old_one() {
    let ((home, _), mut table) = (shelf(), duel(who(""), who("")).start());
    let (path, old) = (home.path().join("game.ron"), home.path().join("old.ron"));
    table.record.save(&path).unwrap();
    fs::hard_link(&path, &old).unwrap();
    table.pass().record.save(&path).unwrap();
    assert_eq!([old, path].map(|path| load(&path).answers().len()), [0, 1]);
}

#[test]
fn an_autosave_that_fails_says_so_and_costs_no_earlier_one() {
    let ((_home, shelf), table) = (shelf(), duel(who(""), who("")).start());
    let mut autosaver = Autosaver::new(shelf.clone(), &table.record, None);
    (0..5).for_each(|_| autosaver.save(&table.record).unwrap());
    fs::create_dir(shelf.folder.join("Test.auto-6.ron")).unwrap();
    assert_mentions(autosaver.save(&table.record).unwrap_err(), "cannot be written");
    for number in 1..=5 {
        let earlier = load(&shelf.folder.join(format!("Test.auto-{number}.ron")));
        assert_eq!(earlier.checksum(), table.record.checksum());
    }
}
