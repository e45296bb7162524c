//! The command line, through the real binary.

use crate::support::{assert_close, assert_mentions};
use serde_json::{Value, json};
use std::{fs, path::PathBuf, process::Command};

/// An empty folder to run in, with no display and a shelf of its own.
struct Desk(tempfile::TempDir);

impl Desk {
    fn new() -> Self {
        Self(tempfile::tempdir().unwrap())
    }

    fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    /// The exit code, standard output and standard error.
    fn run(&self, line: &str) -> (i32, String, String) {
        let output = Command::new(env!("CARGO_BIN_EXE_hexcast"))
            .args(line.split_whitespace())
            .current_dir(self.0.path())
            .env("HEXCAST_SAVES", self.path("saves"))
            .env_remove("DISPLAY")
            .env_remove("WAYLAND_DISPLAY")
            .env_remove("WAYLAND_SOCKET")
            .output()
            .unwrap();
        let text = |bytes| String::from_utf8(bytes).unwrap();
        (output.status.code().unwrap(), text(output.stdout), text(output.stderr))
    }

    #[track_caller]
    fn text(&self, line: &str) -> String {
        let (code, output, errors) = self.run(line);
        assert_eq!((code, &*errors), (0, ""), "{line}");
        output
    }

    #[track_caller]
    fn json(&self, line: &str) -> Value {
        serde_json::from_str(&self.text(&format!("{line} --json"))).unwrap()
    }

    #[track_caller]
    fn fails(&self, line: &str, expected: i32, cause: &str) {
        let (code, output, errors) = self.run(line);
        assert_eq!((code, &*output), (expected, ""), "{line}");
        assert_mentions(errors, cause);
    }
}

#[test]
fn scenarios_lists_what_is_built_in() {
    let listed = Desk::new().json("scenarios");
    let duel =
        listed["scenarios"].as_array().unwrap().iter().find(|it| it["id"] == "duel").unwrap();
    let facts = ["systems", "sides", "characters"].map(|key| duel[key].clone());
    assert_eq!(facts, [json!(["evocation"]), json!(2), json!(2)]);
    assert_mentions(Desk::new().text("scenarios"), duel["title"].as_str().unwrap());
}

#[test]
fn cast_gives_the_worked_figures() {
    let keys =
        ["casting_stress", "targeting", "uncontrolled", "backlash", "fallout", "weapon", "stress"];
    for (conviction, discipline, flags, figures) in [
        (4, 4, "--power 3 --defence 2 --dice=0,0,0,0,0,0,0,0", [1, 4, 0, 0, 0, 3, 5]),
        (4, 3, "--power 4 --backlash 3 --dice=-,-,0,0,0,0,0,0", [1, 1, 3, 3, 0, 4, 5]),
        (4, 3, "--power 4 --backlash 9 --dice=-,-,0,0,0,0,0,0", [1, 1, 3, 3, 0, 4, 5]),
        (4, 3, "--power 4 --dice=-,-,0,0,0,0,0,0", [1, 1, 3, 0, 3, 1, 2]),
        (4, 1, "--power 2 --dice=-,-,-,0,-,-,-,-", [1, -2, 2, 0, 2, 0, 0]),
        (
            5,
            4,
            "--power 6 --defence 1 --backlash 2 --zone --dice=-,+,-,0,+,0,0,0",
            [2, 3, 3, 2, 1, 3, 4],
        ),
        (4, 4, "--power 4 --defence 2 --rote --dice=-,-,-,0,0,0,0,0", [1, 1, 0, 0, 0, 4, 0]),
        (
            4,
            3,
            "--power 7 --power-bonus 1 --control-bonus 1 --invokes 2 --dice=0,0,0,0,0,0,0,0",
            [3, 8, 0, 0, 0, 7, 15],
        ),
        (1, 20, "--power 30 --backlash 30 --dice=0,0,0,0,0,0,0,0", [30, 20, 10, 10, 0, 30, 50]),
    ] {
        let line =
            format!("cast evocation --conviction {conviction} --discipline {discipline} {flags}");
        let working = Desk::new().json(&line);
        assert_eq!(keys.map(|key| working[key].as_i64().unwrap()), figures, "{line}");
        assert_eq!(working["hit"], figures[6] > 0, "{line}");
    }
}

const CAST: &str = "cast evocation --conviction 4 --discipline 4 --power 3 --defence 2";

#[test]
fn cast_shows_people_the_working() {
    let story = Desk::new().text(&format!("{CAST} --dice=0,0,0,0,0,0,0,0"));
    assert_mentions(story, "margin 2 + Weapon 3 = 5 stress");
}

#[test]
fn an_improvised_target_is_the_whole_sum_however_far_past_the_dice() {
    // 60 points are −6, and skills of 12 that roll 12 add nothing.
    let cast =
        "cast improvised --ego 20 --base 60 --skills 12,12,12 --dice=4,4,4,4,4,4,4,4,4,4,4,4";
    assert_eq!(Desk::new().json(cast)["target"], -6);
    assert_eq!(Desk::new().json(&format!("{cast} --risk 26"))["target"], 20);
}

#[test]
fn the_seed_gives_the_dice_that_are_not_typed() {
    let cast = || Desk::new().json(&format!("{CAST} --dice=+,+,+,+ --seed 5"));
    assert_eq!(cast()["targeting"], 8);
    assert_eq!(cast(), cast());
}

#[test]
fn odds_are_exact() {
    let line = "odds evocation --conviction 5 --discipline 4 --power 6 --defence 2";
    let odds = Desk::new().json(line);
    assert_close(odds["controlled"].as_f64().unwrap(), 15.0 / 81.0);
    // Eight Fate dice come to −2 or more in 5634 of their 6561 throws.
    assert_close(odds["hit"].as_f64().unwrap(), 5634.0 / 6561.0);
    for (flags, ways) in
        [("--rote", 0.0), ("--rote --control-bonus 2", 81.0), ("--invokes 1", 50.0)]
    {
        let odds = Desk::new().json(&format!("{line} {flags}"));
        assert_close(odds["controlled"].as_f64().unwrap(), ways / 81.0);
    }
}

#[test]
fn a_refusal_exits_1_and_wrong_usage_2_each_with_the_cause() {
    let desk = Desk::new();
    desk.fails(&format!("{CAST} --dice=+,+,7,0"), 1, "no face \"7\"");
    desk.fails("odds evocation --conviction 4 --discipline 4 --power 2 --zone", 1, "from 3 to 50");
    desk.fails("simulate dual", 1, "did you mean \"duel\"?");
    desk.fails("play missing.ron", 1, "missing.ron: cannot be read");
    desk.fails("odds evocation --conviction 4 --discipline 4", 2, "--power");
    desk.fails("simulate duel --runs 0", 2, "--runs");
    desk.fails("simulate duel --policy random,random,random", 2, "each of the 2 sides");
    desk.fails("conjure", 2, "conjure");
}

#[test]
fn an_exported_file_checks_and_simulates_as_the_built_in_one() {
    let desk = Desk::new();
    desk.text("export duel mine.ron");
    assert_eq!(desk.json("check mine.ron")["ok"], true);
    let checksum = |source| desk.json(&format!("simulate {source} --runs 2"))["checksum"].clone();
    assert_eq!(checksum("mine.ron"), checksum("duel"));
}

#[test]
fn check_reports_the_faults_of_every_file() {
    let desk = Desk::new();
    fs::write(desk.path("a.ron"), "(\n  titel: \"A\",\n)").unwrap();
    desk.fails(
        "check a.ron",
        1,
        "a.ron:2: there is no field \"titel\" here: did you mean \"title\"?",
    );
    let (code, output, _) = desk.run("check a.ron b.ron --json");
    let faults = &serde_json::from_str::<Value>(&output).unwrap()["faults"];
    assert_eq!((code, &faults[0]["line"], &faults[1]["file"]), (1, &json!(2), &json!("b.ron")));
}

#[test]
fn no_command_writes_over_someones_work() {
    let desk = Desk::new();
    fs::write(desk.path("mine.ron"), "// my edits").unwrap();
    desk.fails("export duel mine.ron", 1, "already exists");
    desk.fails("simulate duel --runs 1 --save mine.ron", 1, "already exists");
    assert_eq!(fs::read_to_string(desk.path("mine.ron")).unwrap(), "// my edits");
}

#[test]
fn simulate_accounts_for_every_run_and_depends_on_the_seed_but_not_the_threads() {
    let simulate = |flags: &str| {
        let mut report =
            Desk::new().json(&format!("simulate duel --runs 12 --policy random {flags}"));
        assert!(report["seconds"].take().is_number());
        report
    };
    let report = simulate("--seed 1 --threads 1");
    let count = |value: &Value| value.as_u64().unwrap();
    let wins: Vec<u64> = report["wins"].as_array().unwrap().iter().map(count).collect();
    assert_eq!((wins.len(), wins.iter().sum::<u64>() + count(&report["draws"])), (2, 12));
    assert!(report["runs"] == 12 && count(&report["decisions"]) >= 12);
    assert_eq!(simulate("--seed 1 --threads 3"), report);
    assert_ne!(simulate("--seed 2")["checksum"], report["checksum"]);
}

#[test]
fn replay_gives_the_checksum_of_the_run_that_was_saved() {
    let desk = Desk::new();
    let run = desk.json("simulate duel --runs 1 --seed 4 --save run.ron");
    let replay = desk.json("replay run.ron");
    assert!(run["checksum"].is_string());
    assert_eq!((&replay["checksum"], &replay["decisions"]), (&run["checksum"], &run["decisions"]));
    assert_mentions(desk.text("replay run.ron"), "Exchange 1");

    let text = fs::read_to_string(desk.path("run.ron")).unwrap();
    fs::write(desk.path("run.ron"), &text[..text.find("snapshot").unwrap()]).unwrap();
    desk.fails("replay run.ron", 1, "run.ron: this save is damaged");
}

// Elsewhere a window opens whatever the environment holds.
#[cfg(any(target_os = "linux", not(feature = "gui")))]
#[test]
fn with_no_display_it_says_so_and_names_the_commands_that_need_none() {
    for line in ["", "play duel"] {
        Desk::new().fails(line, 1, "scenarios, export, check, simulate, replay, cast, odds");
    }
}

#[test]
fn a_replay_leaves_out_what_a_rewind_has_undone() {
    use hexcast::{
        engine::Figures,
        record::{Player, Record, Seating, Timeline},
        rulebook::Overrule,
    };
    let (desk, duel) = (Desk::new(), hexcast::content::built_in("duel").unwrap());
    let mut record = Record::new(duel.clone(), Seating::all(&duel, Player::Person), 1);
    let figure = record.game().world().active().next().unwrap();
    let past = Timeline::to_present(&record).past(record.answers().len());
    record.decide(Overrule::Move(figure, hexcast::board::Hex::at(1, 7)).into()).unwrap();
    record.decide(Overrule::Rewind(past).into()).unwrap();
    fs::write(desk.path("game.ron"), record.to_text().unwrap()).unwrap();
    let story = desk.text("replay game.ron");
    assert!(story.contains("The referee rewinds") && !story.contains("referee moves"), "{story}");
}
