//! The panels of Faith.

#![allow(clippy::unwrap_used, reason = "test support fails by panicking")]

use crate::screen::{Screen, at_first_turn};
use hexcast::{
    content,
    engine::{Figure, Id, Store},
    magic::faith::{Host, chant_of},
    record::{Player, Record, Seating},
};

fn id(record: &Record, name: &str) -> Id {
    record.game().world().all::<Figure>().find(|it| it.1.name == name).unwrap().0
}

/// The exorcists' screen, in a village where this villager is possessed.
fn exorcists_see(host: &str) -> Vec<String> {
    let village = content::built_in("village").unwrap();
    let mut record = Record::new(village.clone(), Seating::all(&village, Player::Person), 1);
    record.decide(Host(id(&record, host)).into()).unwrap();
    let mut screen = Screen::playing(record);
    let curtain = screen.words();
    screen.press("Lift the curtain");
    [curtain, screen.words()].concat()
}

#[test]
fn the_screen_is_the_same_whoever_is_possessed() {
    let words = exorcists_see("Hob");
    assert!(words.iter().any(|it| it.contains("how does Brother Ansel prepare")));
    assert_eq!(words, exorcists_see("Sib"));
}

#[test]
fn an_invocation_shows_its_odds_and_is_then_recited() {
    let mut record = at_first_turn(content::built_in("chapel").unwrap());
    while record.game().prompt().unwrap() != "what does Mother Aldith do?" {
        record.decide(hexcast::engine::Pass.into()).unwrap();
    }
    let mut screen = Screen::playing(record);
    screen.press("Lift the curtain");
    screen.press("Invoke");
    screen.expect("75% to pass the Faith test");
    screen.key(egui::Key::Enter);
    let record = screen.record();
    assert!(chant_of(record.game().world(), id(record, "Mother Aldith")).is_some());
}

#[test]
fn abjure_monster_is_not_the_first_offer_where_nothing_is_unholy_and_says_so() {
    let mut screen = crate::start::crossroads_at("Father Oswin");
    screen.press("Invoke");
    assert!(!screen.says("The unholy in one direction"));
    screen.press("Abjure Monster");
    screen.expect("Nothing unholy is to be seen there");
}

#[test]
fn preparation_does_not_open_on_an_anointing_that_adds_nothing() {
    let pass = content::built_in("pass").unwrap();
    let mut record = Record::new(pass.clone(), Seating::all(&pass, Player::Person), 1);
    while record.game().asked::<hexcast::engine::Prepare>().unwrap().actor
        != id(&record, "Brother Ansel")
    {
        record.decide(hexcast::engine::Ready.into()).unwrap();
    }
    let mut screen = Screen::playing(record);
    if screen.can_press("Lift the curtain") {
        screen.press("Lift the curtain");
    }
    assert!(!screen.says("Anoint: ") && !screen.says("It adds nothing"));
    screen.press("Anoint");
    screen.expect("It adds nothing for Brother Ansel");
}

#[test]
fn a_side_that_is_about_to_lose_its_altar_is_told_so_in_every_panel() {
    let mut record = at_first_turn(content::built_in("chapel").unwrap());
    let altar = hexcast::board::Hex::at(3, 4);
    record.decide(hexcast::rulebook::Overrule::Move(id(&record, "Rattle"), altar).into()).unwrap();
    let mut screen = crate::start::passing_until(record, "Mother Aldith", 2);
    if screen.can_press("Lift the curtain") {
        screen.press("Lift the curtain");
    }
    screen.press("Invoke");
    screen.expect("Get Rattle off the marked hex first");
}

#[test]
fn a_friends_spell_is_not_what_invoke_opens_on() {
    let mut screen = crate::start::crossroads_at("Tibbet Gale");
    ["Weave", "Still Air"].into_iter().for_each(|name| screen.press(name));
    let mut record = screen.record().replay().unwrap();
    screen.press("Cast the spell");
    record.decide(screen.record().answers()[record.answers().len()].clone()).unwrap();
    // The referee allows it, and every roll is a 3.
    while record.game().asked::<hexcast::engine::Turn>().is_none() {
        let routine =
            hexcast::ai::routine(record.game(), &mut hexcast::dice::Stream::Choices.at(0, 0));
        let threes = record.decide(hexcast::engine::Thrown(vec![1; 3]).into());
        threes.or_else(|_| record.decide(routine.unwrap())).unwrap();
    }
    let mut screen = crate::start::passing_until(record, "Father Oswin", 1);
    screen.press("Invoke");
    assert!(!screen.says("to lose the spell"));
    screen.press("Abjure Magic");
    screen.expect("This spell is your own side’s");
}

#[test]
fn a_casting_uses_up_a_blessing_and_no_lasting_modifier() {
    use hexcast::games::percentile::{Modifier, Scope};
    let record = at_first_turn(content::built_in("leystones").unwrap());
    let (wren, mut game) = (id(&record, "Wren Tallow"), record.scenario().rules().finish());
    record.show(hexcast::engine::Viewer::Onlooker, &mut game);
    let term = |name: &str| hexcast::engine::Term(name.into(), 20);
    for (name, once) in [("blessing", true), ("Domain", false)] {
        let modifier = Modifier { term: term(name), scope: Scope::Any, once };
        game.world_mut().create((modifier, hexcast::engine::Attached(wren)));
    }
    let casting = [term("blessing"), term("Domain")];
    let used = hexcast::games::exchange::used_by(game.world(), wren, &casting);
    assert_eq!(Vec::from_iter(used.map(|it| &**it.1)), ["blessing"]);
}
