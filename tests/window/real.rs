//! The real binary, with a screen and without.

use crate::desktop::{Desktop, hexcast, is_orange};
use hexcast::{
    content::Scenario,
    dice::Stream,
    engine::{Prepare, Turn},
    magic::evocation::Evoke,
    record::{Autosaver, Record},
    rulebook::Answer,
};
use rand::RngExt;
use std::time::Duration;

#[test]
fn with_no_display_it_says_so_and_names_what_works() {
    let output = hexcast().output().unwrap();
    let said = String::from_utf8(output.stderr).unwrap();
    assert_eq!(output.status.code(), Some(1));
    assert!(
        said.contains("no display") && said.contains("simulate") && !said.contains("panicked"),
        "{said}"
    );
}

#[test]
#[ignore = "needs Xvfb, xdotool, ImageMagick and a Vulkan driver"]
fn the_real_window_casts_a_spell_by_mouse_and_keyboard() {
    let desktop = Desktop::new();
    let _game = desktop.launch(&["play", "duel", "--seed", "1"]);
    let (begin, main_button, evoke, brook) = ((100, 850), (1120, 860), (145, 738), (672, 255));
    desktop.shows("the Begin button", begin, is_orange);
    // A click by hand takes some frames, and may follow a long rest of the pointer.
    desktop.run(
        "xdotool",
        &format!("mousemove {} {} sleep 4 mousedown 1 sleep 0.2 mouseup 1", begin.0, begin.1),
    );
    let mut record =
        desktop.saved("preparation", |record| record.game().asked::<Prepare>().is_some());
    desktop.shows("the brook, which Bevy draws", brook, |pixel| {
        pixel[2] > 70 && pixel[2] / 2 > pixel[0]
    });

    let press_on = |record: &Record| {
        desktop.shows("the main button", main_button, is_orange);
        desktop.run("xdotool", "key Return");
        desktop.saved("an answer", |next| next.answers().len() > record.answers().len())
    };
    while record.game().asked::<Turn>().is_none() {
        record = press_on(&record);
    }
    desktop.click(evoke);
    record = press_on(&record);
    while record.game().asked::<Turn>().is_none() {
        record = press_on(&record);
    }

    assert!(record.answers().iter().any(|answer| matches!(answer, Answer::Evoke(Evoke::Spell(_)))));
    let told = |sentence: &str| record.log().iter().any(|event| event.text == sentence);
    assert!(told("Ysolde marks mental box 1.") && told("Ysolde releases Bolt of Fire."));
    assert_eq!(record.game().prompt().unwrap(), "what does Corvin do?");
}

/// `HEXCAST_KILLS` asks for more than these few. The rules' own test kills a process with no window 200 times.
#[test]
#[ignore = "needs Xvfb, xdotool, ImageMagick and a Vulkan driver"]
fn after_the_window_is_killed_continue_opens_at_most_one_decision_behind() {
    let vigil = r#"(title: "Vigil", rounds: 1000, map: ["......"], sides: [
        (name: "Teal", figures: [(character: "wenna", at: (0, 0))]),
        (name: "Red", figures: [(character: "wenna", at: (5, 0))])])"#;
    let record = crate::screen::at_first_turn(Scenario::read("vigil", vigil).unwrap());
    let (desktop, generator) = (Desktop::new(), &mut Stream::Choices.at(0, 0));
    Autosaver::new(desktop.shelf.clone(), &record, None).save(&record).unwrap();

    // The sides pass in turn, so the banner's colour counts the decisions that have been taken.
    let shows = |turns: u64| {
        desktop.shows("the banner", (300, 74), |it| {
            it[2] > 40 && (it[0] < it[1]) == turns.is_multiple_of(2)
        });
    };
    let pass = || {
        desktop.shows("the last action", (110, 880), |it| it[2] > 45);
        desktop.run("xdotool", "key 8");
        desktop.shows("the main button", (1120, 860), is_orange);
        desktop.run("xdotool", "key Return");
    };
    let mut turns = 0;
    for _ in 0..std::env::var("HEXCAST_KILLS").map_or(4, |it| it.parse().unwrap()) {
        let game = desktop.launch(&[]);
        desktop.shows("Continue", (60, 130), is_orange);
        desktop.run("xdotool", "key Return");
        desktop.shows("the board", (1000, 300), |it| it[2] < 30);
        shows(turns);
        if generator.random_bool(0.5) {
            pass();
            turns += 1;
            shows(turns);
        }
        pass();
        std::thread::sleep(Duration::from_millis(generator.random_range(0..200)));
        drop(game);
        let latest = Record::load(&desktop.shelf.all()[0].path).unwrap();
        let saved = latest.decisions() - record.decisions();
        assert!(saved == turns + 1 || saved == turns, "{saved} of {} were saved", turns + 1);
        turns = saved;
    }
}
