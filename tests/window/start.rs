//! From the start screen to a game: objectives, and the skirmish set-up.

use crate::screen::{Screen, at_first_turn};
use egui::Key;
use hexcast::{content, record::Shelf};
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
