//! From the start screen to a game: objectives, and the skirmish set-up.

#![allow(clippy::unwrap_used, reason = "a helper fails its test by panicking")]

use crate::screen::{Screen, at_first_turn};
use egui::Key;
use hexcast::{
    ai, content,
    dice::Stream,
    engine::{Figures, Pass, Turn},
    record::{Player, Record, Seating, Shelf},
};
use tempfile::TempDir;

#[test]
fn enter_leads_a_newcomer_to_the_crossroads_with_its_objective() {
    let mut screen = Screen::start(TempDir::new().unwrap());
    screen.key(Key::Enter);
    screen.expect("Take your seats");
    screen.expect("The Crossroads");
    screen.expect("with a magician in the circle, and no enemy in it");
}

#[test]
fn a_saved_game_is_listed_with_how_far_it_has_come() {
    let shelf = TempDir::new().unwrap();
    let ferry = content::built_in("ferry").unwrap();
    let mut record = Record::new(ferry.clone(), Seating::all(&ferry, Player::Random), 1);
    record.save(&shelf.path().join("begun.ron")).unwrap();
    while record.advance() {}
    record.save(&shelf.path().join("over.ron")).unwrap();
    std::fs::write(shelf.path().join("torn.ron"), "(hexcast_save: 1,").unwrap();
    let mut screen = Screen::start(shelf);
    screen.press("Saved games");
    for words in ["Round 1 of 12", "Victory for The", "Cannot be opened"] {
        screen.expect(words);
    }
}

#[test]
fn each_sides_aim_and_progress_are_told_during_play() {
    let screen = Screen::playing(at_first_turn(content::built_in("ferry").unwrap()));
    for words in ["Bring Pell to the marked hexes", "hexes to go", "Let nobody get through"] {
        screen.expect(words);
    }
}

#[test]
fn a_skirmish_is_set_up_with_stock_and_kept_characters_and_remembered() {
    let saves = TempDir::new().unwrap();
    let mut kept = content::built_in("duel").unwrap().character("corvin").unwrap().clone();
    kept.name = "Old Corvin".into();
    Shelf { folder: saves.path().into() }.keep_character(&kept).unwrap();
    let mut screen = Screen::start(saves);
    screen.press("Skirmish");
    screen.press("Ysolde");
    screen.press("Sir Garrod");
    assert!(!screen.can_press("Take your seats"));
    screen.expect("Teal Company has nobody in it.");
    for name in ["Old Corvin", "Mother Aldith"] {
        screen.press("Add");
        screen.press(name);
    }
    screen.press("More Sides");
    screen.choose("Map", "The Glassworks");
    screen.press("Take your seats");
    screen.press("Back");
    screen.press("Skirmish");
    screen.press("Take your seats");
    screen.press("Begin");

    let scenario = screen.record().scenario();
    assert_eq!(scenario.map, content::built_in("glassworks").unwrap().map);
    let names = scenario.placements().map(|it| &*scenario.character(&it.character).unwrap().name);
    let bands = ["Old Corvin", "Mother Aldith", "Sefa", "Dunstan Roe", "Marisol Quill", "Petra"];
    assert_eq!((scenario.sides.len(), Vec::from_iter(names)), (3, bands.into()));
}

pub fn crossroads_at(name: &str) -> Screen {
    at_turn_of("crossroads", name)
}

/// With everyone passing until it is this figure's turn.
pub fn at_turn_of(id: &str, name: &str) -> Screen {
    passing_until(at_first_turn(content::built_in(id).unwrap()), name, 1)
}

/// The same, for its first turn from this round on.
pub fn passing_until(mut record: Record, name: &str, round: u32) -> Screen {
    while record.game().clock().now.round() < round
        || record
            .game()
            .asked::<Turn>()
            .is_none_or(|it| record.game().world().name(it.actor) != name)
    {
        if !record.advance() {
            let passing = ai::routine(record.game(), &mut Stream::Choices.at(0, 0));
            record.decide(passing.unwrap()).unwrap();
        }
    }
    Screen::playing(record)
}

#[test]
fn a_number_chooses_its_action_even_after_tab_and_enter_then_takes_it() {
    let mut screen = crossroads_at("Saffi");
    let before = screen.record().answers().len();
    [Key::Tab, Key::Num9].into_iter().for_each(|key| screen.key(key));
    screen.expect("Saffi does nothing more.");
    screen.key(Key::Enter);
    assert_eq!(screen.record().answers().get(before), Some(&Pass.into()));
}

#[test]
fn a_mage_who_turns_back_from_dispelling_has_the_best_noun_again() {
    let mut screen = crossroads_at("Tibbet Gale");
    screen.press("Weave");
    let first = screen.words();
    screen.press("Blow Out");
    assert_ne!(screen.words(), first);
    screen.press("Bottled Thunder");
    assert_eq!(screen.words(), first);
}

#[test]
fn a_caster_is_told_before_moving_that_it_leaves_no_time_to_cast() {
    for (name, warning) in [
        ("Tibbet Gale", Some("If Tibbet Gale moves, there is no time to weave")),
        ("Father Oswin", Some("If Father Oswin moves, there is no time to invoke")),
        ("Joram Tell", None),
        ("Wenna", None),
    ] {
        let mut screen = crossroads_at(name);
        screen.press("Move");
        let told = screen.words().into_iter().find(|it| it.contains("there is no time"));
        assert_eq!(told.as_deref(), warning);
    }
}

#[test]
fn e_chooses_end_turn_whatever_its_number() {
    for name in ["Petra", "Tibbet Gale"] {
        let mut screen = crossroads_at(name);
        screen.key(Key::E);
        screen.expect(&format!("{name} does nothing more."));
    }
}

#[test]
fn one_press_leaves_a_single_person_among_computers() {
    let mut screen = Screen::start(TempDir::new().unwrap());
    screen.key(Key::Tab);
    screen.key(Key::Num2);
    screen.press("One person");
    screen.press("Begin");
    assert_eq!(screen.record().seating().sides[..], [Player::Person, Player::Computer].map(Some));
}

#[test]
fn a_ritual_names_who_can_work_it_until_nobody_can() {
    let mut record = at_first_turn(content::built_in("crossroads").unwrap());
    let screen = Screen::playing(record.replay().unwrap());
    screen.expect("Tibbet Gale can work it");
    screen.expect("Ilvane Roake or Brannoch can work it");
    let world = record.game().world();
    let tibbet = world.active().find(|&id| world.name(id) == "Tibbet Gale").unwrap();
    record.decide(hexcast::rulebook::Overrule::Remove(tibbet).into()).unwrap();
    Screen::playing(record).expect("No magician is left");
}

#[test]
fn move_says_who_can_see_the_hex_pointed_at() {
    let mut screen = crossroads_at("Tibbet Gale");
    screen.press("Move");
    // The shrine is shut, and the Caravan stands in the open by its wagons.
    for (hex, words) in
        [((2, 1), "No known enemy sees that hex"), ((3, 11), "3 enemies see that hex")]
    {
        screen.harness.hover_at(screen.place(hexcast::board::Hex::at(hex.0, hex.1)));
        screen.settle();
        screen.expect(words);
    }
}
