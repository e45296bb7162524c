//! Characters kept from one encounter for another.

use crate::support::*;
use hexcast::{
    content::{self, Character},
    engine::Store,
    games::{fate, hero},
    record::{Player, Record, Seating, Shelf},
};

fn played(id: &str, seed: u64) -> Record {
    let scenario = content::built_in(id).unwrap();
    let mut record = Record::new(scenario.clone(), Seating::all(&scenario, Player::Random), seed);
    while record.advance() {}
    record
}

#[test]
fn every_figure_of_every_scenario_can_be_kept_and_seated_again() {
    for (id, _) in content::SCENARIOS {
        let (record, folder) = (played(id, 1), tempfile::TempDir::new().unwrap());
        let shelf = Shelf { folder: folder.path().into() };
        let carried = record.carried();
        assert_eq!(carried.len(), record.scenario().placements().count());
        for (place, (_, character)) in carried.iter().enumerate() {
            shelf.keep_character(character).unwrap();
            let kept = shelf.kept_characters().into_iter().map(Result::unwrap);
            let read: Vec<Character> = kept.map(|it| it.character).collect();
            assert!(
                read.len() == place + 1 && read.contains(character),
                "{id}: {}",
                character.name
            );
            record.scenario().recast(place, character).unwrap();
        }
        assert!(shelf.all().is_empty(), "a kept character is no save");
    }
}

#[test]
fn a_hero_carries_wounds_unluck_and_experience() {
    let ana = "hero: (dex: 11, wounds: 4, owed_unluck: 2, long_term_end: 7)";
    let setup =
        Setup::new(&["...."]).figure(0, "Ana", (0, 0), ana).figure(1, "Bo", (2, 0), "hero: ()");
    let mut table = setup.start();
    let (_, ana) = table.pass().say(hero::Action::Surrender).record.carried().swap_remove(0);
    let next = Table::new(setup.scenario().recast(0, &ana).unwrap(), |_| None);
    let (sheet, vitals) = (next.part::<hero::Sheet>("Ana"), next.part::<hero::Vitals>("Ana"));
    // Five hours of rest give back REC 4 in Long Term END.
    assert_eq!((vitals.body, vitals.end, sheet.owed_unluck, sheet.experience), (6, 17, 2, 3));
}

#[test]
fn a_fate_character_carries_aspects_and_all_but_mild_consequences() {
    let ana =
        "fate: (aspects: [\"Proud\"], consequences: [(Mild, \"Bruised\"), (Severe, \"Lame\")])";
    let table = Setup::new(&["...."])
        .figure(0, "Ana", (0, 0), ana)
        .figure(1, "Bo", (2, 0), "fate: ()")
        .start();
    assert_eq!(table.part::<fate::Wounds>("Ana").consequences_taken(), 2);
    assert_eq!(table.world().all::<fate::Aspect>().len(), 3);
    let sheet = table.record.carried().swap_remove(0).1.fate.unwrap();
    assert_eq!(sheet.aspects, ["Proud"]);
    assert_eq!(sheet.consequences, [(fate::Severity::Severe, "Lame".into())]);
}

#[test]
fn a_character_can_take_the_place_of_one_of_another_game() {
    let hero = content::built_in("observatory").unwrap().character("marisol").unwrap().clone();
    let mixed = content::built_in("duel").unwrap().recast(0, &hero).unwrap();
    assert_eq!(Vec::from_iter(mixed.systems()), ["evocation", "invocation"]);
}
