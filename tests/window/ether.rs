//! The Ether panels. In the glassworks Sefa acts first, beside the wall, with 24 measures in her hip
//! vessel and 33 MP between herself and her matrix.

#![allow(clippy::unwrap_used, reason = "a helper fails its test by panicking")]

use crate::screen::{Screen, at_first_turn};
use egui::{Event, Key, Modifiers, PointerButton};
use hexcast::{
    board::Hex,
    content,
    engine::{Store, Thrown, Turn},
    magic::ether::*,
};

fn glassworks() -> Screen {
    Screen::playing(at_first_turn(content::built_in("glassworks").unwrap()))
}

fn drag(screen: &mut Screen, from: Hex, to: Hex) {
    let (button, modifiers) = (PointerButton::Primary, Modifiers::NONE);
    for (hex, pressed) in [(from, true), (to, false)] {
        let pos = screen.place(hex);
        screen.harness.hover_at(pos);
        screen.settle();
        screen.harness.event(Event::PointerButton { pos, button, pressed, modifiers });
        screen.settle();
    }
}

#[test]
fn dragging_out_a_ball_drains_the_vessel_and_leaves_the_map_where_it_is() {
    let (mut screen, centre) = (glassworks(), Hex::at(2, 5));
    screen.press("Evoke");
    screen.press("Ball");
    let place = screen.place(centre);
    drag(&mut screen, centre, Hex::at(0, 5));
    assert_eq!(screen.place(centre), place);
    screen.expect("15 measures = 3 + 12 for rings");
    screen.expect("Hip vessel 24 → 9");
    screen.expect("80% to evoke");
    screen.expect("Ally · Kestrel");
    screen.expect("Caster · Sefa (half)");
}

#[test]
fn a_ball_too_large_names_the_shortfall_and_cannot_be_cast() {
    let mut screen = glassworks();
    ["Evoke", "Ball"].into_iter().for_each(|name| screen.press(name));
    screen.click(Hex::at(2, 5));
    (0..3).for_each(|_| screen.press("More Radius"));
    screen.expect("It takes 27 measures and the hip vessel holds 24: 3 short.");
    assert!(!screen.can_press("Evoke it"));
}

#[test]
fn four_clicks_make_a_way_through_the_wall() {
    let mut screen = glassworks();
    ["Evoke", "Air", "Sympathy"].into_iter().for_each(|name| screen.press(name));
    screen.expect("A way through for SIZ 12");
    screen.press("Evoke it");
    screen.expect("Sefa evokes Sympathy to Air: 2 measures, 2 MP.");
}

#[test]
fn every_tool_and_form_opens_and_verve_is_two_presses() {
    let mut screen = glassworks();
    for (name, words) in [
        ("Move", "Walk: 5 hexes"),
        ("Ether", "Every matrix within reach is full"),
        ("Strike", "must stand beside"),
        ("Aid", "is unhurt"),
        ("Items", "Carrying 5.0 ENC"),
        ("Other", "Go on guard"),
        ("Evoke", "Bolt of Fire"),
        ("Beam", "Click the board to aim"),
        ("Emanation", "Emanation of Fire"),
        ("Form", "It will not keep its shape"),
        ("Antipathy", "10.0% to break a wall"),
        ("Verve", "+3 HP for 17 rounds"),
    ] {
        screen.press(name);
        screen.expect(words);
    }
    screen.key(Key::Enter);
    assert_eq!(screen.record().game().world().all::<Steeled>().len(), 1);
}

#[test]
fn an_element_whose_dice_do_nothing_is_not_charged_for_them() {
    let mut screen = glassworks();
    ["Evoke", "Mist", "Emanation"].into_iter().for_each(|name| screen.press(name));
    screen.expect("1 measure, 1 MP");
    screen.expect("It blocks sight for a round");
    ["Fire", "Sympathy"].into_iter().for_each(|name| screen.press(name));
    screen.expect("1 measure, 1 MP");
}

#[test]
fn one_press_turns_spare_measures_into_the_mp_that_are_lacking() {
    let mut screen = glassworks();
    ["Evoke", "+ Compound", "Air", "Ball", "More Radius"]
        .into_iter()
        .for_each(|it| screen.press(it));
    screen.click(Hex::at(2, 5));
    (0..2).for_each(|_| screen.press("More Intensity"));
    screen.expect("It takes 34 MP and Sefa has 33: 1 short.");
    screen.press("Turn 2 measures into MP");
    screen.expect("19 measures, 32 MP");
    screen.expect("60% to evoke");
    assert!(screen.can_press("Evoke it"));
}

/// Sefa has drawn one measure of Air for the wall beside her, and her d100 shows this.
fn after_sympathy(roll: i8) -> Screen {
    let mut record = at_first_turn(content::built_in("glassworks").unwrap());
    let sefa = record.game().asked::<Turn>().unwrap().actor;
    let spell = Evocation {
        elements: vec!["Air".into()],
        substance: None,
        shape: Shape::Sympathy(Object::Terrain(Hex::at(5, 5))),
        intensity: 1,
        duration: Duration::Instant,
        source: sources(record.game().world(), sefa).next().unwrap().0,
        convert: 0,
    };
    record.decide(Evoke::Spell(spell).into()).unwrap();
    record.decide(Thrown(vec![roll]).into()).unwrap();
    Screen::playing(record)
}

#[test]
fn the_referee_sees_whom_an_eruption_reaches_before_choosing_it() {
    let mut screen = after_sympathy(100);
    screen.press("Eruption");
    screen.expect("Kestrel and Sefa");
    ["Fog", "Shadow", "Let it happen"].into_iter().for_each(|name| screen.press(name));
    screen.expect("the ether billows out as Shadow");
}

#[test]
fn an_opened_wall_can_be_closed_again_from_the_ether_panel() {
    let mut screen = after_sympathy(50);
    // The curtain, since the duration is a secret.
    screen.key(Key::Enter);
    ["Ether", "End Sympathy to Air"].into_iter().for_each(|name| screen.press(name));
    assert_eq!(screen.record().game().world().all::<Tinge>().len(), 0);
}

#[test]
fn an_evoker_with_no_gloves_opens_on_his_staff_and_has_no_odds_against_the_unseen() {
    let mut screen = crate::start::at_turn_of("glassworks", "Dorrin");
    screen.press("Evoke");
    // 2 MP open the eye for 4 measures, and a failure costs 1 more.
    screen.expect("2 to open the eye; failure loses the ether and 3 MP");
    screen.expect("Dorrin cannot see");
    assert!(!screen.says("to evoke and hit"));
}
