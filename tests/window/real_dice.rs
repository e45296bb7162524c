//! Typing in real dice.

#![allow(clippy::unwrap_used, reason = "a helper fails its test by panicking")]

use crate::screen::{Screen, duel};
use egui::Key;
use hexcast::{
    engine::{RealDice, Roll, Seat, SideNames, Thrown},
    record::{Player, Record, Seating},
    rulebook::Answer,
};

/// The duel, with the first caster's control roll waiting for real dice.
fn at_control_roll() -> Screen {
    let mut screen = Screen::playing(duel());
    let game = screen.record().game();
    let seat: Seat = game.seat().unwrap();
    let switch = format!("Real dice for {}", game.world().resource::<SideNames>().of(seat));
    screen.press("Dice");
    screen.expect("Nobody has rolled yet.");
    screen.tick(&switch);
    screen.press("Back to the game");
    screen.press("Evoke");
    screen.key(Key::Enter);
    screen.expect("Throw 4 Fate dice");
    screen
}

fn typed(screen: &Screen, faces: [i8; 4]) -> bool {
    screen.record().answers().contains(&Answer::from(RealDice(Thrown(faces.into()))))
}

#[test]
fn faces_are_typed_and_sent_with_enter_and_then_show_in_the_log_and_the_luck() {
    let mut screen = at_control_roll();
    screen.write("+-");
    screen.expect("2 of 4 typed.");
    screen.write("07");
    screen.expect("A Fate die has no face \"7\"");
    assert!(!screen.can_press("Use these dice"));
    // A refused Enter leaves the keyboard in the field.
    screen.key(Key::Enter);
    screen.key(Key::Backspace);
    screen.write("+");
    screen.key(Key::Enter);
    assert!(typed(&screen, [1, -1, 0, 1]));
    screen.expect("(real dice)");
    screen.control(Key::L);
    screen.expect("1 roll, 1 with real dice");
    screen.expect("4 thrown, averaging 0.25 against 0.00");
}

#[test]
fn faces_can_be_clicked_and_one_roll_can_be_left_to_the_program() {
    let mut screen = at_control_roll();
    ["+", "+", "Take one back", "−", "0", "0", "Use these dice"]
        .iter()
        .for_each(|it| screen.press(it));
    assert!(typed(&screen, [1, -1, 0, 0]));

    let mut screen = at_control_roll();
    screen.press("Throw this one for me");
    assert!(screen.asked::<Roll>().is_none() && !screen.says("(real dice)"));
}

#[test]
fn the_referees_secret_dice_are_asked_for_behind_the_curtain() {
    use hexcast::magic::faith::{Perform, Query, Rite};
    let scenario = hexcast::content::built_in("village").unwrap();
    let seating = Seating { referee: Player::Person, ..Seating::all(&scenario, Player::Person) };
    let mut record = Record::new(scenario, seating, 1);
    record.set_real_dice(Seat::Referee, true);
    let why = Query::all(record.game().world()).next().unwrap();
    while record.decide(Perform(Rite::SeekPortents(why.clone())).into()).is_err() {
        let generator = &mut hexcast::dice::Stream::Choices.at(0, 0);
        record.decide(hexcast::ai::routine(record.game(), generator).unwrap()).unwrap();
    }
    let mut screen = Screen::playing(record);
    screen.expect("Pass the screen to the referee");
    assert!(!screen.says("Throw 1d100"));
    screen.press("Lift the curtain");
    screen.write("00");
    screen.key(Key::Enter);
    assert!(screen.record().answers().contains(&RealDice(Thrown(vec![100])).into()));
}

#[test]
fn the_dice_dialog_opens_from_the_keyboard_while_faces_are_being_typed() {
    let mut screen = at_control_roll();
    screen.write("+");
    screen.control(Key::L);
    screen.expect("A seat with real dice throws its own");
    screen.key(Key::Escape);
    screen.write("-");
    screen.expect("2 of 4 typed.");
}

#[test]
fn switching_to_real_dice_keeps_what_has_been_chosen_in_the_panel() {
    let leystones = hexcast::content::built_in("leystones").unwrap();
    let seating = Seating { curtain: false, ..Seating::all(&leystones, Player::Person) };
    let mut screen = Screen::playing(Record::new(leystones, seating, 1));
    screen.press("Set a spell on a Trigger");
    screen.press("Dice");
    screen.tick("Real dice for the Survey");
    screen.press("Back to the game");
    screen.expect("Set the spell, in");
}
