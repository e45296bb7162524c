//! Scenario files as people write them.

use crate::evocation::kit::*;
use hexcast::{
    content::{self, Scenario},
    record::{self, Opened, Player, Record, Seating},
};

const SMALL: &str = r#"(
    title: "Small",
    rounds: 5,
    map: [
        ". . #",
        " . . .",
    ],
    sides: [
        (name: "Red", figures: [(character: "ysolde", at: (0, 0))]),
        (name: "Blue", figures: [(character: "own", at: (2, 1))]),
    ],
    characters: [(
        id: "own", name: "Own",
        fate: (skills: {Lore: 2}),
        evocation: (elements: ["Fire"]),
    )],
)"#;

/// The checksum at the end of one random game.
fn played(scenario: Scenario) -> u64 {
    let mut record = Record::new(scenario.clone(), Seating::all(&scenario, Player::Random), 1);
    while record.advance() {}
    record.checksum()
}

#[test]
fn a_fault_gives_the_file_the_line_and_the_remedy() {
    for (from, to, line, remedy) in [
        ("rounds:", "ronds:", 3, "did you mean \"rounds\"?"),
        ("rounds: 5", "rounds: 0", 3, "make it 1 to 1000"),
        (" . . .", " . ? .", 6, "unknown sign '?': use one of"),
        (" . . .", " . .", 6, "make the rows equally long"),
        ("ysolde", "ysold", 9, "did you mean \"ysolde\"?"),
        ("(2, 1)", "(2, 0)", 10, "in a wall: choose a free"),
        ("(2, 1)", "(7, 7)", 10, "off the map: choose a free"),
        ("(2, 1)", "(0, 0)", 10, "on another figure"),
        ("Blue", "Red", 10, "rename one"),
        ("Lore: 2", "Lor: 2", 14, "did you mean \"Lore\"?"),
        ("Lore: 2", "Lore: 99", 14, "make it -2 to 20"),
        ("\"Fire\"", "\"Fyre\"", 15, "did you mean \"Fire\"?"),
    ] {
        let faults = Scenario::read("small.ron", &SMALL.replacen(from, to, 1)).expect_err(to);
        assert_mentions(&faults, &format!("small.ron:{line}: "));
        assert_mentions(&faults, remedy);
    }
}

#[test]
fn one_reading_reports_every_fault() {
    let text = SMALL.replace("rounds: 5", "rounds: 0").replace("ysolde", "nobody");
    let faults = Scenario::read("small.ron", &text).unwrap_err().0;
    assert_eq!(faults.iter().map(|fault| fault.line).collect::<Vec<_>>(), [Some(3), Some(9)]);
}

#[test]
fn zones_must_cover_the_map_and_border_only_where_they_touch() {
    for (zoning, remedy) in [
        (r#"(rows: ["a"], names: {'a': "All"})"#.to_owned(), "make them match"),
        (zones("").replace("'d': \"Beyond\"", ""), "is in no zone: add 'd' to names"),
        (zones("borders: [('a', 'c', 1)]"), "do not touch"),
    ] {
        assert_mentions(duel(who(""), who("")).with("zones", zoning).read().unwrap_err(), remedy);
    }
}

#[test]
fn a_newer_scenario_is_named_as_newer_whatever_it_holds() {
    for fields in ["format: 2,", "format: 2, weather: Storm(wind: 3),"] {
        let faults = Scenario::read("small.ron", &SMALL.replace("rounds: 5,", fields)).unwrap_err();
        assert_mentions(faults, "small.ron:3: this is format 2, from a newer hexcast");
    }
}

#[test]
fn a_byte_order_mark_utf_16_and_windows_line_ends_give_the_same_scenario() {
    let folder = tempfile::tempdir().unwrap();
    let (path, text) = (folder.path().join("small.ron"), SMALL.replace("Small", "Café ’88"));
    let expected = Scenario::read("small.ron", &text).unwrap();
    let marked = format!("\u{feff}{}", text.replace('\n', "\r\n"));
    for bytes in [
        text.replace('\n', "\r\n").into_bytes(),
        marked.clone().into_bytes(),
        marked.encode_utf16().flat_map(u16::to_le_bytes).collect(),
        marked.encode_utf16().flat_map(u16::to_be_bytes).collect(),
    ] {
        std::fs::write(&path, bytes).unwrap();
        let Ok(Opened::Scenario(found)) = record::open(&path) else { panic!("it was not read") };
        assert_eq!(*found, *expected);
    }
}

#[test]
fn text_in_a_legacy_encoding_is_refused_rather_than_misread() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("small.ron");
    std::fs::write(&path, b"(title: \"Caf\xe9\")").unwrap();
    assert_mentions(record::open(&path).err().unwrap(), "save it as UTF-8");
}

#[test]
fn an_exported_scenario_holds_its_characters_and_gives_the_same_game() {
    for (id, _) in content::SCENARIOS {
        let text = content::export(id).unwrap();
        let file: content::ScenarioFile = content::parse(id, &text).unwrap();
        assert!(file.placements().all(|it| file.character(&it.character).is_some()));
        let exported = Scenario::read(id, &text).unwrap();
        assert_eq!(played(exported), played(content::built_in(id).unwrap()));
    }
}

#[test]
fn the_five_elements_can_be_replaced_in_data() {
    let metal = r#"(elements: [(name: "Metal", look: (icon: "sword", colour: (9, 9, 9)),
        physical: "blades", mental: "resolve", maneuvers: ["Keen"], fallout: ["Filings"])],
        fallout_weights: (aspect: 1, stress: 0, zone: 0, scenery: 0))"#;
    let faults = duel(master(), who("")).with("evocation_rules", metal).read().unwrap_err();
    assert_mentions(faults, "no element \"Fire\": use one of Metal");

    let smith =
        who("Conviction: 4, Discipline: 1").magic(r#"evocation: (elements: ["Metal"])"#.into());
    let mut table = duel(smith, who("")).with("evocation_rules", metal).start();
    table.cast(Evocation { element: "Metal".into(), ..spell(BOLT, table.at("Bo"), 4) }).finish();
    assert_eq!(table.hits("Bo"), [1 + 1]);
    assert_eq!(table.aspect("Filings").unwrap().holder, Holder::Scene);
}

#[test]
fn a_scenario_overrides_the_tables_that_it_names_and_keeps_the_rest() {
    let mut table = brawl(who(""), who("")).with("fate_rules", "(maneuver_difficulty: 0)").start();
    assert!(
        table.say(maneuver(Skill::Might, "Dust", Holder::Scene)).roll(0).aspect("Dust").is_some()
    );
    assert_mentions(table.attack("Ann").story(REFEREE), "with bare hands");
}
