//! The choice between backlash and fallout.

#![allow(clippy::unwrap_used, reason = "test support fails by panicking")]

use crate::screen::{Screen, duel};
use egui::Key;
use hexcast::{
    engine::{Figures, Store, Thrown},
    games::fate::{Absorb, Invoking, Track, Wounds},
    magic::evocation::{Cast, Effect, Evocation, Evoke, Target},
};

/// Ysolde has drawn 7 shifts of Fire and rolled −1 on her +5, so 3 are loose.
fn three_loose() -> Screen {
    let mut record = duel();
    let corvin = record.game().world().active().last().unwrap();
    let (effect, targets) = (Effect::Attack(Track::Physical), vec![Target::Figure(corvin)]);
    let spell = Evocation {
        name: None,
        element: "Fire".into(),
        effect,
        targets,
        ratings: vec![7],
        exchanges: 0,
    };
    record.decide(Evoke::Spell(spell).into()).unwrap();
    record.decide(Absorb::default().into()).unwrap();
    record.decide(Thrown(vec![-1, 1, -1, 0]).into()).unwrap();
    Screen::playing(record)
}

#[test]
fn each_split_shows_its_result_before_it_is_confirmed() {
    let mut screen = three_loose();
    screen.expect("3 shifts are loose");
    screen.expect("Ysolde marks physical box 3");
    screen.expect("The spell keeps Weapon 7");

    screen.key(Key::ArrowLeft);
    screen.expect("Backlash 2");
    screen.expect("Ysolde marks physical box 2");
    screen.expect("The spell drops to Weapon 6");
    screen.expect("The referee spends 1 shift of fallout");
    // An aim of 4 against Athletics 3 hits unless the dice show +2 or more: 66 ways of 81.
    screen.expect("Corvin: 81.5% to hit");

    // Drawing 7 shifts marked mental box 2, so 2 more roll up.
    screen.press("Mental");
    screen.expect("Ysolde marks mental box 3");
    assert!(screen.asked::<Invoking>().is_some());
}

#[test]
fn the_split_that_is_shown_is_the_one_that_happens() {
    let mut screen = three_loose();
    screen.key(Key::ArrowLeft);
    screen.press("Release the spell");
    let world = screen.record().game().world();
    let ysolde = world.active().next().unwrap();
    assert!(world.part::<Wounds>(ysolde).unwrap().track(Track::Physical).is_marked(2));
    assert_eq!(world.all::<Cast>().next().unwrap().1.fallout, 1);
}

#[test]
fn a_caster_who_wants_a_consequence_for_the_backlash_is_asked_which() {
    let mut screen = three_loose();
    screen.tick("Take a consequence for it instead");
    screen.press("Release the spell");
    screen.expect("Mild: absorbs 2");
}

#[test]
fn an_invoke_takes_two_off_the_loose_shifts() {
    let mut screen = three_loose();
    screen.press("Invoke for +2");
    screen.expect("1 shift is loose");
}

#[test]
fn continue_comes_back_to_the_open_question() {
    let mut before = three_loose();
    before.control(Key::S);
    before.expect("Saved as");
    let checksum = before.record().checksum();

    let mut after = Screen::start(before.saves);
    after.press("Continue");
    after.expect("3 shifts are loose");
    assert_eq!(after.record().checksum(), checksum);
}
