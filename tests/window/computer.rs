//! A person against the computer.

#![allow(clippy::unwrap_used, reason = "a helper fails its test by panicking")]

use crate::screen::Screen;
use egui::Key;
use hexcast::{
    content,
    engine::{Seat, Side},
    record::{Player, Record, Seating},
};
use tempfile::TempDir;

/// The duel, as the person ends Corvin’s preparation and the computer’s Ysolde is about to act.
fn handed_over() -> Screen {
    let mut file = content::ScenarioFile::clone(&content::built_in("duel").unwrap());
    file.fate_rules.compels.percent = 0;
    let duel = content::Scenario::checked(file, "duel", "").unwrap();
    let sides = vec![Some(Player::Computer), Some(Player::Person)];
    let seating = Seating { sides, ..Seating::all(&duel, Player::Person) };
    let mut record = Record::new(duel, seating, 1);
    while record.advance() {}
    let screen = Screen::playing(record);
    screen.button("Go in as they are").unwrap().click_accesskit();
    screen
}

/// The frames that show dice in the air until the person is asked again, and the answers by then.
fn wait(mut screen: Screen, act: impl Fn(&Screen)) -> (usize, Vec<hexcast::rulebook::Answer>) {
    screen.harness.run_steps(2);
    assert!(!screen.record().awaits_person(), "{:?}", screen.record().game().prompt());
    act(&screen);
    let mut tumbles = 0;
    while !screen.record().awaits_person() {
        screen.harness.step();
        tumbles += usize::from(screen.asked::<hexcast::engine::Roll>().is_some());
    }
    assert_eq!(screen.record().game().seat(), Some(Seat::Side(Side(1))));
    (tumbles, screen.record().answers().to_vec())
}

#[test]
fn the_computers_moves_are_shown_unless_they_are_skipped_and_are_the_same_either_way() {
    let (watched, answers) = wait(handed_over(), |_| {});
    let by_button = wait(handed_over(), |it| it.button("Skip").unwrap().click_accesskit());
    let by_key = wait(handed_over(), |it| it.harness.key_press(Key::Space));
    assert!(watched >= 4 && by_button.0 <= 1 && by_key.0 <= 1, "{watched}, {by_button:?}");
    assert!(by_button.1 == answers && by_key.1 == answers);
}

#[test]
fn the_lobby_seats_the_computer_at_a_side_and_as_referee() {
    use egui_kittest::kittest::Queryable;
    let mut screen = Screen::start(TempDir::new().unwrap());
    screen.press("The Duel at Withy Ford");
    for seat in [1, 2] {
        screen.harness.get_all_by_label("Computer").nth(seat).unwrap().click_accesskit();
        screen.settle();
    }
    screen.press("Begin");
    let seating = screen.record().seating();
    assert_eq!(seating.sides, [Some(Player::Person), Some(Player::Computer)]);
    assert_eq!(seating.referee, Player::Computer);
}
