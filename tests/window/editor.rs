//! The editor, used as a referee would use it.

#![allow(clippy::unwrap_used, reason = "test support fails by panicking")]

use crate::screen::*;
use egui::{Event, Key, Modifiers, PointerButton, accesskit::Role};
use egui_kittest::kittest::{Queryable, by};
use hexcast::{
    board::{Hex, Map, Terrain},
    content::{self, ScenarioFile},
    engine::{Figures, Goal},
    games::fate::Skill,
    record::Shelf,
    rulebook::{Affliction, Imposition, Overrule},
};
use std::path::{Path, PathBuf};
use tempfile::TempDir;

#[derive(Debug)]
struct Dropped(PathBuf);

impl egui::DroppedFile for Dropped {
    fn path(&self) -> &Path {
        &self.0
    }

    fn bytes(&self) -> Result<Vec<u8>, String> {
        std::fs::read(&self.0).map_err(|error| error.to_string())
    }
}

fn editor() -> Screen {
    let mut screen = Screen::start(TempDir::new().unwrap());
    screen.press("Editor");
    screen
}

impl Screen {
    fn shelf(&self) -> Shelf {
        Shelf { folder: self.saves.path().into() }
    }

    /// Saves, and reads the file.
    fn saved(&mut self) -> ScenarioFile {
        self.press("Save");
        let path = &self.shelf().scenarios().all()[0].path;
        content::parse("saved", &content::read_text(path).unwrap()).unwrap()
    }

    fn ground(&mut self) -> Map {
        Map::try_from(self.saved().map).unwrap()
    }

    fn stroke(&mut self, from: (i32, i32), to: (i32, i32)) {
        let (button, modifiers) = (PointerButton::Primary, Modifiers::NONE);
        for ((column, row), pressed) in [(from, true), (to, false)] {
            let pos = self.place(Hex::at(column, row));
            self.harness.hover_at(pos);
            self.harness.step();
            self.harness.event(Event::PointerButton { pos, button, pressed, modifiers });
            self.harness.step();
        }
        self.harness.run();
    }

    pub fn fill_in(&mut self, field: &str, text: &str) {
        let is_field = |role| [Role::TextInput, Role::SpinButton].contains(&role);
        let found = by().label(field).predicate(move |node| is_field(node.role()));
        self.harness.query_all(found).next().unwrap().focus();
        self.harness.run();
        self.control(Key::A);
        self.harness.event(Event::Text(text.into()));
        self.harness.run();
        self.key(Key::Enter);
    }

    fn put(&mut self, side: &str, character: &str, (column, row): (i32, i32)) {
        self.press("Figures");
        self.press(side);
        self.press(character);
        self.click(Hex::at(column, row));
    }

    /// Steps through whatever another thread is doing.
    fn wait_for(&mut self, words: &str) {
        for _ in 0..6000 {
            self.harness.step();
            if self.says(words) {
                self.harness.run();
                return;
            }
            std::thread::sleep(std::time::Duration::from_millis(10));
        }
        self.expect(words);
    }

    fn drop_file(&mut self, name: &str, bytes: &[u8]) {
        let path = self.saves.path().join(name);
        std::fs::write(&path, bytes).unwrap();
        self.harness.input_mut().dropped_files.push(std::sync::Arc::new(Dropped(path)));
    }
}

fn with_a_picture() -> Screen {
    let (mut screen, mut png) = (editor(), std::io::Cursor::new(vec![]));
    image::RgbImage::new(60, 40).write_to(&mut png, image::ImageFormat::Png).unwrap();
    screen.drop_file("my cave.PNG", png.get_ref());
    screen.wait_for("To set the scale");
    screen
}

#[test]
fn the_distance_between_two_clicks_can_be_given_after_them() {
    let mut screen = with_a_picture();
    screen.click(Hex::at(4, 4));
    screen.click(Hex::at(16, 4));
    screen.expect("The points are 12 hexes apart");
    // They are half the picture apart.
    (0..2).for_each(|_| screen.press("More Hexes between them"));
    assert_eq!(screen.saved().picture.unwrap().width, 28.0);
}

#[test]
fn an_encounter_of_two_systems_is_built_on_a_picture_saved_reopened_and_played() {
    let mut screen = with_a_picture();
    // Two hexes of the first guess become one, so 24 across become 12.
    screen.click(Hex::at(4, 4));
    screen.click(Hex::at(6, 4));
    screen.press("Terrain");
    screen.press("Room");
    screen.stroke((1, 1), (5, 6));
    screen.press("Shut door");
    screen.click(Hex::at(5, 3));
    screen.expect("It has nobody yet");
    assert!(!screen.can_press("Play it"));
    screen.put("The Company", "Marisol Quill", (3, 3));
    screen.put("The Foes", "Dorrin", (8, 3));
    let file = screen.saved();
    assert_eq!(file.picture.unwrap().width, 12.0);

    screen.press("Close");
    screen.press("Edit");
    screen.press("Play it");
    let scenario = screen.record().scenario().clone();
    assert_eq!(Vec::from_iter(scenario.systems()), ["ether", "invocation"]);
    assert!(scenario.picture.as_ref().unwrap().image.is_some());
    let terrain = |column, row| scenario.terrain().terrain(Hex::at(column, row)).unwrap();
    let expected = [Terrain::Wall, Terrain::ShutDoor, Terrain::Flagstones];
    assert_eq!([terrain(1, 4), terrain(5, 3), terrain(3, 3)], expected);
    screen.press("Back to the editor");
    screen.expect("Ready to play");
}

#[test]
fn a_dropped_vtt_file_opens_the_editor_with_its_door_and_a_bad_one_is_named() {
    let mut screen = Screen::start(TempDir::new().unwrap());
    let vtt = r#"{"resolution": {"map_size": {"x": 8, "y": 6}},
        "portals": [{"bounds": [{"x": 4, "y": 2}, {"x": 4, "y": 3}], "closed": true}]}"#;
    screen.drop_file("inn.df2vtt", vtt.as_bytes());
    screen.wait_for("with its walls and 1 door");
    screen.press("3");
    assert_eq!(screen.ground().0.size().0, 24);
    screen.drop_file("notes.png", b"no picture");
    screen.wait_for("notes.png: is not a PNG, JPEG or WebP picture");
}

#[test]
fn a_stroke_is_one_undo_and_unsaved_work_survives_a_crash() {
    let mut screen = editor();
    screen.stroke((2, 2), (6, 2));
    screen.stroke((2, 4), (6, 4));
    screen.control(Key::Z);
    let mut screen = Screen::start(screen.saves);
    screen.press("Editor");
    screen.expect("the work that you had not saved");
    let map = screen.ground();
    let walls = map.0.cells().filter(|it| it.1 == Terrain::Wall).map(|it| it.0);
    assert!(walls.eq((2..=6).map(|column| Hex::at(column, 2))));
}

#[test]
fn zones_domains_holy_ground_and_ley_lines_are_painted() {
    let mut screen = editor();
    screen.press("Zones");
    screen.press("Box");
    screen.stroke((0, 0), (5, 12));
    screen.press("More The field");
    screen.press("Places");
    for (kind, row) in [("Consecrated ground", 2), ("Domain", 4), ("Ley line", 6), ("Hazard", 8)] {
        screen.press(kind);
        screen.stroke((8, row), (11, row));
    }
    screen.put("The Company", "Mother Aldith", (0, 0));
    screen.put("The Foes", "Dorrin", (18, 12));
    let file = screen.saved();
    assert_eq!((file.zones.names.len(), &file.zones.borders[..]), (2, &[('b', 'a', 1)][..]));
    assert_eq!(file.places_of_power[0].to, Some(Hex::at(11, 6)));
    assert_eq!(file.hazards[0].hexes.len(), 4);
    screen.press("Play it");
    let world = screen.record().game().world();
    let strength = |column, row| {
        hexcast::magic::faith::domain_at(world, Hex::at(column, row)).map(|it| it.strength)
    };
    assert_eq!([strength(11, 4), strength(12, 4), strength(10, 2)], [Some(2), None, Some(1)]);
}

#[test]
fn figures_are_duplicated_hidden_moved_and_removed_and_a_goal_is_pointed_at() {
    let mut screen = editor();
    screen.put("The Foes", "Dorrin", (8, 3));
    screen.press("Duplicate");
    screen.tick("Hidden");
    screen.press("Select");
    screen.stroke((8, 3), (12, 9));
    screen.press("Duplicate");
    screen.key(Key::Delete);
    screen.press("Scenario");
    screen.fill_in("Minutes of preparation", "45");
    screen
        .harness
        .get_all_by_role_and_label(Role::ComboBox, "Goal")
        .next()
        .unwrap()
        .click_accesskit();
    screen.settle();
    screen.press("Hold");
    screen.click(Hex::at(2, 7));
    let file = screen.saved();
    let foes = &file.sides[1].figures;
    assert_eq!((foes.len(), foes[0].at, foes[0].hidden), (2, Hex::at(12, 9), false));
    assert_eq!((foes[1].name.as_deref(), foes[1].hidden), (Some("Dorrin 2"), true));
    assert_eq!((file.preparation, file.sides[0].goal), (45, Goal::Hold(Hex::at(2, 7))));
}

#[test]
fn a_wall_is_painted_with_no_mouse() {
    let mut screen = editor();
    screen.key(Key::N);
    screen.key(Key::X);
    // With nobody on it, the cursor starts in the middle of the 19 × 13 map.
    let map = Map::try_from(screen.saved().map).unwrap();
    assert_eq!(map.terrain(Hex::at(9, 6)), Some(Terrain::Wall));
}

#[test]
fn the_board_is_asked_for_a_place_only_while_something_wants_one() {
    let mut screen = editor();
    screen.press("Scenario");
    let choose = |screen: &mut Screen, goal| {
        let list = screen.harness.get_all_by_role_and_label(Role::ComboBox, "Goal").next();
        list.unwrap().click_accesskit();
        screen.settle();
        screen.press(goal);
        screen.says("Click the board to say where")
    };
    assert_eq!([choose(&mut screen, "Hold"), choose(&mut screen, "Survive")], [true, false]);
    assert!(choose(&mut screen, "Reach"));
    screen.harness.get_all_by_role_and_label(Role::ComboBox, "Goal").next().unwrap().focus();
    screen.settle();
    screen.control(Key::Z);
    assert!(!screen.says("Click the board to say where"));
    assert_eq!(screen.saved().sides[0].goal, Goal::Survive);
}

#[test]
fn a_character_is_checked_and_derived_as_it_is_edited_and_kept_in_the_roster() {
    let mut screen = editor();
    screen.press("Figures");
    screen.press("Fate");
    screen.fill_in("Name", "Zoë");
    screen.press("Skills");
    screen.press("Add to Skills");
    screen.press("Lore");
    screen.fill_in("Lore", "99");
    screen.expect("Lore is 99: make it -2 to 20");
    assert!(!screen.can_press("Keep in the roster"));
    screen.fill_in("Lore", "4");
    screen.expect("Great +4");
    screen.press("Keep in the roster");
    screen.press("Done");
    screen.press("Open");
    screen.press("A new encounter");
    screen.put("The Company", "Zoë", (3, 3));
    assert_eq!(screen.saved().characters[0].fate.as_ref().unwrap().skills[&Skill::Lore], 4);
}

#[test]
fn looking_at_every_character_and_table_changes_nothing() {
    let mut screen = editor();
    screen.press("Figures");
    for name in ["Wren Tallow", "Dorrin", "Mother Aldith", "Old Mabbe", "Marisol Quill"] {
        screen.press(name);
        screen.press("Edit the character");
        screen.expect("It is within the rules");
        screen.press("Done");
    }
    screen.press("Rules");
    for name in
        ["Fate", "Evocation", "HERO", "Invocation", "Improvised", "Ether", "Faith", "Exchange"]
    {
        screen.press(name);
        assert!(!screen.words().iter().any(|it| it.contains('_')), "{name}");
    }
    assert!(!screen.can_press("Undo"));
}

#[test]
fn an_optional_rule_is_the_only_part_of_its_tables_that_is_written() {
    let mut screen = editor();
    screen.press("Rules");
    screen.tick("Simple Faith");
    screen.press("Save");
    let text = content::read_text(&screen.shelf().scenarios().all()[0].path).unwrap();
    assert!(text.ends_with("    faith_rules: (simple: true),\n)\n"), "{text}");
}

#[test]
fn simulating_shows_each_sides_share() {
    let mut screen = editor();
    screen.put("The Company", "Mother Aldith", (3, 3));
    screen.put("The Foes", "Sootwing", (4, 3));
    screen.press("Scenario");
    screen.fill_in("Rounds allowed", "1");
    screen.button("Simulate").unwrap().click_accesskit();
    screen.wait_for("of 1.0 rounds on average");
    screen.expect("Draws");
}

#[test]
fn a_position_in_play_is_saved_as_a_scenario() {
    let mut screen = Screen::playing(duel());
    let world = screen.record().game().world();
    let hexes: Vec<Hex> = world.active().filter_map(|it| world.hex(it)).collect();
    screen.press("Menu");
    screen.press("Save this position as a scenario");
    screen.expect("Ready to play");
    assert_eq!(screen.saved().placements().map(|it| it.at).collect::<Vec<_>>(), hexes);
}

#[test]
fn a_position_says_what_it_leaves_out() {
    let mut record = duel();
    let figure = record.game().world().active().next().unwrap();
    let blindness = Imposition::OnFigure { figure, what: Affliction::Blinded, rounds: 2 };
    record.decide(Overrule::Impose(blindness).into()).unwrap();
    let mut screen = Screen::playing(record);
    screen.press("Menu");
    screen.press("Save this position as a scenario");
    screen.expect("Left out of the scenario");
    screen.expect("Blindness");
    screen.key(Key::Enter);
    assert!(!screen.says("Left out") && screen.says("Ready to play"));
}

#[test]
fn keys_in_the_file_browser_do_not_reach_the_editor() {
    let mut screen = editor();
    screen.put("The Company", "Mother Aldith", (3, 3));
    screen.put("The Foes", "Dorrin", (8, 3));
    screen.press("Picture");
    screen.button("Open a map").unwrap().click_accesskit();
    screen.harness.run_steps(3);
    screen.harness.key_press(Key::Enter);
    screen.harness.run_steps(3);
    assert!(screen.harness.state().record().is_none());
}
