//! Nothing is lost when the process is killed, or the disk fills.

use crate::support::*;
use hexcast::{
    content,
    dice::Stream,
    record::{self, Autosaver, Opened, Player, Record, Seating, Shelf},
};
use rand::RngExt;
use std::{
    io::{BufRead, BufReader},
    path::Path,
    process::{Command, Stdio},
    time::Duration,
};

const FOLDER: &str = "HEXCAST_TEST_SHELF";
const DECIDED: &str = "decided ";

/// What Continue opens.
fn latest(shelf: &Shelf) -> Option<(Record, std::path::PathBuf)> {
    let path = shelf.all().into_iter().next()?.path;
    match record::open(&path).unwrap_or_else(|faults| panic!("{faults}")) {
        Opened::Save(record) => Some((*record, path)),
        Opened::Scenario(_) => panic!("{path:?} is no save"),
    }
}

/// The process to kill: it continues, and then decides and saves as fast as it can.
fn play_until_killed(shelf: Shelf) {
    let duel = content::built_in("duel").unwrap();
    let fresh = || Record::new(duel.clone(), Seating::all(&duel, Player::Random), 3);
    let (mut record, path) =
        latest(&shelf).map_or_else(|| (fresh(), None), |it| (it.0, Some(it.1)));
    let mut autosaver = Autosaver::new(shelf, &record, path.as_deref());
    autosaver.save(&record).unwrap();
    loop {
        if !record.advance() {
            record = fresh();
        }
        println!("{DECIDED}{}", record.answers().len());
        autosaver.save(&record).unwrap();
    }
}

#[test]
fn after_a_kill_at_any_moment_continue_opens_at_most_one_decision_behind() {
    if let Some(folder) = std::env::var_os(FOLDER) {
        return play_until_killed(Shelf { folder: folder.into() });
    }
    let home = tempfile::tempdir().unwrap();
    let (shelf, generator) = (Shelf { folder: home.path().into() }, &mut Stream::Choices.at(0, 0));
    for _ in 0..200 {
        let mut game = Command::new(std::env::current_exe().unwrap())
            .args(["after_a_kill_at_any_moment", "--nocapture"])
            .env(FOLDER, home.path())
            .stdout(Stdio::piped())
            .spawn()
            .unwrap();
        let lines = BufReader::new(game.stdout.take().unwrap()).lines().map_while(Result::ok);
        let mut decided =
            lines.filter_map(|line| line.split_once(DECIDED)?.1.parse::<usize>().ok());
        let mut made = vec![decided.next().unwrap()];
        std::thread::sleep(Duration::from_micros(generator.random_range(0..12_000)));
        game.kill().unwrap();
        game.wait().unwrap();
        made.extend(decided);
        let (last, saved) = (made[made.len() - 1], latest(&shelf).unwrap().0);
        let is_new_game = last == 0 && saved.game().seat().is_none();
        let saved = saved.answers().len();
        assert!(saved == last || saved + 1 == last || is_new_game, "saved {saved} of {last}");
    }
}

#[cfg(unix)]
#[test]
fn a_disk_that_fills_in_mid_save_gives_a_message_and_the_last_good_save_stands() {
    let home = tempfile::tempdir().unwrap();
    let path = home.path().join("game.ron");
    // A limit on the size of files fails a write part of the way through, as a full disk does.
    let save = |limit: &str, seed: &str| {
        let script = format!(r#"trap "" XFSZ; ulimit -f {limit}; exec "$@""#);
        let simulate =
            ["simulate", "duel", "--runs", "1", "--policy", "random", "--seed", seed, "--save"];
        let mut shell = Command::new("sh");
        shell.args(["-c", &script, "sh", env!("CARGO_BIN_EXE_hexcast")]).args(simulate).arg(&path);
        shell.output().unwrap()
    };
    assert!(save("unlimited", "1").status.success());
    let (good, full) = (std::fs::read(&path).unwrap(), save("8", "2"));
    assert_eq!(full.status.code(), Some(1));
    assert_mentions(String::from_utf8_lossy(&full.stderr), "game.ron: cannot be written");
    assert_eq!(std::fs::read(&path).unwrap(), good);
    assert_eq!(Path::read_dir(home.path()).unwrap().count(), 1, "the broken file is cleared away");
}
