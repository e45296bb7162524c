//! The Ether panels. In the glassworks Sefa acts first, beside the wall, with 24 measures in her hip
//! vessel and 33 MP between herself and her matrix.

#![allow(clippy::unwrap_used, reason = "a helper fails its test by panicking")]

use crate::screen::{Screen, at_first_turn};
use egui::{Event, Key, Modifiers, PointerButton};
use hexcast::{board::Hex, content, engine::Store, magic::ether::Steeled};

fn glassworks() -> Screen {
    Screen::playing(at_first_turn(content::built_in("glassworks").unwrap()))
}

fn drag(screen: &mut Screen, from: Hex, to: Hex) {
    let (button, modifiers) = (PointerButton::Primary, Modifiers::NONE);
    for (hex, pressed) in [(from, true), (to, false)] {
        let pos = screen.place(hex);
        screen.harness.hover_at(pos);
        screen.harness.run();
        screen.harness.event(Event::PointerButton { pos, button, pressed, modifiers });
        screen.harness.run();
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
        ("Ether", "The matrix has room for 0 MP"),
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
