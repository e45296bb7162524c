//! Files as the first release wrote them. They never change: a new format gets files of its own.

use crate::support::*;
use hexcast::{
    content::{self, Character, Scenario},
    engine::{Index, Sides},
    record::Record,
};

fn fixture(name: &str) -> String {
    let folder = std::path::Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/rules/fixtures");
    content::read_text(&folder.join(format!("format-1-{name}.ron"))).unwrap()
}

/// How many entries a list at the top of a save has.
fn entries(text: &str, from: &str, to: &str, each: &str) -> usize {
    text.split_once(from).unwrap().1.split_once(to).unwrap().0.matches(each).count()
}

#[test]
fn a_save_from_the_middle_of_each_systems_cast_opens_whole_and_plays_to_the_end() {
    for (system, question) in [
        ("evocation", "how does Corvin take 3 mental stress?"),
        ("invocation", "is it time for Canon Vesper’s Unluck?"),
        ("improvised", "may Wren Tallow use this power?"),
        ("ether", "Maudlin rolls: Intensity"),
        ("faith", "does Mother Aldith abjure Old Mabbe’s spell?"),
    ] {
        let text = fixture(system);
        let mut record =
            Record::from_text(system, &text).unwrap_or_else(|faults| panic!("{faults}"));
        assert_eq!(record.game().prompt().unwrap(), question);
        let things = record.game().world().resource::<Index>().entities().len();
        assert_eq!(
            things,
            entries(&text, "\n  things: [", "\n answers: [", "\n   (id: "),
            "{system}"
        );
        assert_eq!(
            record.log().len(),
            entries(&text, "\n log: [", "// seal", "text: "),
            "{system}"
        );
        assert_eq!(record.replay().unwrap().checksum(), record.checksum(), "{system}");
        while record.advance() {}
        assert!(record.game().clock().outcome().is_some(), "{system}");
    }
}

#[test]
fn an_exported_scenario_keeps_opening() {
    let scenario =
        Scenario::read("chapel", &fixture("scenario")).unwrap_or_else(|faults| panic!("{faults}"));
    assert_eq!((scenario.placements().count(), scenario.sites.places.len()), (9, 2));
    let mut game = scenario.rules().finish();
    scenario.populate(&mut game, Sides::ALL);
    game.open();
    assert_mentions(game.prompt().unwrap(), "Mother Aldith prepare");
}

#[test]
fn a_kept_character_keeps_opening() {
    let wren: Character = content::parse("wren", &fixture("character")).unwrap();
    assert!(content::built_in("leystones").unwrap().recast(0, &wren).is_ok());
    assert_eq!((&*wren.name, wren.improvised.is_some()), ("Wren Tallow", true));
}
