//! The start screen, seats, and the curtain between them.

use crate::screen::{Screen, duel};
use egui::Key;
use hexcast::engine::{Figures, Seat, Side};
use std::fs;
use tempfile::TempDir;

#[test]
fn an_empty_seat_stays_off_the_board_and_two_sides_are_needed() {
    let mut screen = Screen::start(TempDir::new().unwrap());
    assert!(!screen.can_press("Continue"));
    screen.press("Trouble at the Tollhouse");
    let empty = |screen: &mut Screen, side: usize| {
        use egui_kittest::kittest::Queryable;
        screen.harness.get_all_by_label("Empty").nth(side).unwrap().click_accesskit();
        screen.settle();
    };
    (1..6).for_each(|side| empty(&mut screen, side));
    assert!(!screen.can_press("Begin"));

    screen.press("Back");
    screen.press("Trouble at the Tollhouse");
    [1, 2, 4, 5].into_iter().for_each(|side| empty(&mut screen, side));
    screen.press("Begin");
    let world = screen.record().game().world();
    assert_eq!(
        world.active().map(|id| world.name(id)).collect::<Vec<_>>(),
        ["Brannoch", "Petra", "Sergeant Hatch", "Old Grout", "Gallows Cur"]
    );
}

#[test]
fn a_damaged_save_is_named_and_left_alone() {
    let saves = TempDir::new().unwrap();
    let (path, text) = (saves.path().join("Cut.auto-1.ron"), duel().to_text().unwrap());
    let half: String = text.chars().take(2000).collect();
    fs::write(&path, &half).unwrap();
    let mut screen = Screen::start(saves);
    screen.press("Continue");
    screen.expect("this save is damaged: its end is missing");
    assert_eq!(fs::read_to_string(path).unwrap(), half);
}

#[test]
fn the_seat_changes_with_no_curtain_while_nothing_is_secret() {
    let mut screen = Screen::playing(duel());
    screen.press("Defend");
    screen.key(Key::Enter);
    screen.expect("House Ashlock to decide: what does Corvin do?");
}

#[test]
fn a_curtain_falls_for_a_secret_and_the_next_seat_does_not_learn_it() {
    let mut screen = Screen::playing(duel());
    screen.press("Rote");
    screen.press("Baked Earth");
    screen.press("Cast the rote");
    assert_eq!(screen.record().game().seat(), Some(Seat::Side(Side(1))));
    screen.expect("Pass the screen to House Ashlock");
    screen.expect("Ysolde releases Baked Earth.");
    assert!(!screen.says("5 shifts") && screen.button("Evoke").is_none());

    screen.press("Lift the curtain");
    screen.expect("Power unknown");
    assert!(!screen.says("5 shifts") && !screen.says("Armour 2"));
}

#[test]
fn a_secret_leaves_the_screen_before_the_next_person_rolls() {
    let mut screen = Screen::playing(duel());
    screen.press("Defend");
    screen.key(Key::Enter);
    screen.press("Rote");
    screen.press("Marsh Haze");
    screen.press("Cast the rote");
    screen.press("Take the hit");
    screen.press("Lift the curtain");
    screen.expect("5 shifts");
    screen.button("Play on").unwrap().click_accesskit();
    screen.harness.run_steps(2);
    let mut saw_the_roll = false;
    for _ in 0..40 {
        let rolling = screen.says("Ysolde rolls: Perception");
        assert!(!(rolling && screen.says("5 shifts")), "{:#?}", screen.words());
        saw_the_roll |= rolling;
        screen.harness.step();
    }
    assert!(saw_the_roll);
}

#[test]
fn the_rules_open_at_the_scenarios_magic() {
    let mut screen = Screen::playing(duel());
    screen.press("Rules");
    screen.expect("Loose shifts");
    screen.press("Fate");
    assert!(!screen.says("Loose shifts"));
    screen.key(Key::Escape);
    assert!(screen.button("Back to the game").is_none());
}
