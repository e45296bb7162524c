//! The spell builder. In the duel Ysolde acts first: Conviction 5 and Discipline 4, with +1 power
//! and +1 offensive control in Fire, against Corvin's Athletics 3.

use crate::screen::{Screen, duel};
use egui::Key;
use hexcast::{
    board::Hex,
    engine::{Figures, Store, Turn},
    games::fate::Action,
    magic::evocation::Cast,
};

fn builder() -> Screen {
    let mut screen = Screen::playing(duel());
    screen.press("Evoke");
    screen
}

#[test]
fn it_opens_on_the_most_power_that_costs_one_stress() {
    let screen = builder();
    screen.expect("6 shifts = Weapon 6");
    screen.expect("1 mental stress: Ysolde marks mental box 1");
    // +1 or better on four Fate dice: 31 ways of 81.
    screen.expect("38.3% to control");
    // Eight Fate dice at −2 or better: 5634 ways of 6561.
    screen.expect("Corvin: 85.9% to hit");
}

#[test]
fn more_power_costs_more_stress_and_commits_nothing() {
    let mut screen = builder();
    let answers = screen.record().answers().len();
    screen.press("More Weapon");
    screen.key(Key::ArrowRight);
    screen.expect("3 mental stress: Ysolde marks mental box 3");
    // +3 or better: 5 ways of 81.
    screen.expect("6.2% to control");
    screen.key(Key::Escape);
    screen.expect("Ysolde’s turn");
    assert_eq!(screen.record().answers().len(), answers);
}

#[test]
fn a_zone_costs_two_shifts_and_warns_of_friends_in_it() {
    let mut screen = builder();
    screen.press("Zone");
    screen.expect("6 shifts = Weapon 4 + whole zone 2");
    assert!(!screen.says("at risk"));
    screen.click(Hex::at(1, 3));
    screen.expect("Ysolde is at risk");
}

#[test]
fn a_maneuver_cannot_go_below_the_skill_that_resists_it() {
    let mut screen = builder();
    screen.press("Maneuver");
    screen.press("Mental");
    // Corvin resists with Discipline 5.
    screen.press("Less Strength");
    screen.expect("5 shifts = strength 5");
    assert!(!screen.can_press("Less Strength"));
}

#[test]
fn a_spell_that_cannot_be_cast_says_why() {
    let mut screen = builder();
    screen.press("Counter");
    assert!(!screen.can_press("Cast the spell"));
    screen.expect("No lasting spell is in play to counter.");

    let mut record = duel();
    record.decide(Action::Walk(Hex::at(1, 1)).into()).unwrap();
    let mut screen = Screen::playing(record);
    screen.press("Evoke");
    assert!(!screen.can_press("Cast the spell"));
    screen.expect("Ysolde cannot see Corvin: a tree is in the way.");
}

#[test]
fn what_is_built_is_what_is_cast() {
    let mut screen = builder();
    screen.press("Earth");
    screen.press("Block");
    screen.press("Armour");
    screen.press("More Extra exchanges");
    screen.expect("6 shifts = strength 5 (Armour 2) + duration 1");
    screen.press("Cast the spell");
    let (_, cast) = screen.record().game().world().all::<Cast>().next().unwrap();
    assert_eq!(
        (&*cast.spell.element, &cast.spell.ratings[..], cast.spell.exchanges),
        ("Earth", &[5][..], 1)
    );
}

#[test]
fn a_click_walks_and_can_be_undone_and_redone() {
    let mut screen = Screen::playing(duel());
    let actor = screen.asked::<Turn>().unwrap().actor;
    let place = |screen: &Screen| screen.record().game().world().hex(actor).unwrap();
    screen.key(Key::Num1);
    screen.click(Hex::at(6, 3));
    assert_eq!(place(&screen), Hex::at(6, 3));
    screen.expect("Has crossed a border: acts at −1");
    screen.control(Key::Z);
    assert_eq!(place(&screen), Hex::at(3, 4));
    screen.press("Redo");
    assert_eq!(place(&screen), Hex::at(6, 3));
}

#[test]
fn the_wheel_zooms_over_the_board_and_not_over_a_panel() {
    let mut screen = builder();
    let corner = Hex::at(0, 0);
    let before = screen.place(corner);
    let mut scroll_at = |pos| {
        let (unit, delta, phase) =
            (egui::MouseWheelUnit::Point, egui::vec2(0.0, 120.0), egui::TouchPhase::Move);
        screen.harness.hover_at(pos);
        screen.harness.event(egui::Event::MouseWheel {
            unit,
            delta,
            phase,
            modifiers: Default::default(),
        });
        screen.settle();
        screen.place(corner)
    };
    assert_eq!(scroll_at(egui::pos2(150.0, 400.0)), before);
    assert_ne!(scroll_at(egui::pos2(700.0, 400.0)), before);
}
