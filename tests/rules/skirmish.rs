//! Encounters that are put together from a map and any characters.

use crate::{built_in, support::*};
use hexcast::{
    board::Hex,
    content::{
        self, Character, Scenario,
        skirmish::{MAX_BAND, Skirmish, roster},
    },
    games::fate::Zones,
    record::{Player, Record, Seating},
};
use std::collections::BTreeSet;

fn stock(id: &str) -> Character {
    roster().unwrap().into_iter().find(|it| it.character.id == id).unwrap().character
}

fn on(ground: &Scenario, sides: Vec<Vec<Character>>) -> Skirmish {
    Skirmish { ground: ground.clone(), sides, preparation: 0 }
}

fn ground(map: &[&str]) -> Scenario {
    Setup::new(map).figure(0, "A", (0, 0), "fate: ()").figure(1, "B", (1, 0), "fate: ()").scenario()
}

#[test]
fn any_number_of_full_sides_start_apart_and_on_safe_ground_on_every_map() {
    let band = vec![stock("ysolde"); MAX_BAND];
    for (ground, count) in built_in::all().iter().flat_map(|it| (2..=6).map(move |n| (it, n))) {
        let scenario = on(ground, vec![band.clone(); count]).scenario().unwrap();
        let context = format!("{} with {count} sides", ground.title);
        let leaders: Vec<Hex> = scenario.sides.iter().map(|it| it.figures[0].at).collect();
        let ways = walks(scenario.terrain(), leaders[0]);
        for (place, side) in scenario.sides.iter().enumerate() {
            let least = if count == 2 { 9 } else { 4 };
            let is_apart = |other: &Hex| other.distance(leaders[place]) >= least;
            assert!(leaders[..place].iter().all(is_apart), "{context}: {leaders:?}");
            for at in side.figures.iter().map(|it| it.at) {
                assert!(ways.cost(at).is_some() && at.distance(leaders[place]) <= 2, "{context}");
                assert!(ground.hazards.iter().all(|it| !it.hexes.contains(&at)), "{context}");
            }
        }
    }
}

#[test]
fn nobody_starts_on_an_island_and_a_map_that_is_too_small_is_refused() {
    let isles = ground(&["..W......", "..W......", "..W......"]);
    let scenario = on(&isles, vec![vec![stock("petra"); 2]; 3]).scenario().unwrap();
    assert!(scenario.placements().all(|it| it.at.column() > 2));
    let crowd = on(&ground(&["..."]), vec![vec![stock("petra"); 2]; 2]);
    assert_mentions(crowd.scenario().unwrap_err(), "has no room for so many figures");
}

#[test]
fn a_side_needs_a_figure_and_a_skirmish_two_sides() {
    let (field, petra) = (ground(&["......"]), || vec![stock("petra")]);
    assert_mentions(on(&field, vec![petra()]).scenario().unwrap_err(), "2 to 6 sides");
    assert_mentions(
        on(&field, vec![petra(), vec![]]).scenario().unwrap_err(),
        "Red Company has nobody",
    );
}

#[test]
fn zones_are_drawn_only_for_fate_and_a_maps_own_are_kept() {
    let zones = |map: &str, who: &str| {
        let skirmish = on(&content::built_in(map).unwrap(), vec![vec![stock(who)]; 2]);
        skirmish.scenario().unwrap().zones.clone()
    };
    assert_eq!(zones("duel", "petra"), content::built_in("duel").unwrap().zones);
    assert!(zones("duel", "garrod").names.is_empty());
    for ground in built_in::all().into_iter().filter(|it| !it.has_fate()) {
        let skirmish = on(&ground, vec![vec![stock("petra")]; 2]).scenario().unwrap();
        let recast = ground.recast(0, &stock("petra")).unwrap();
        assert_eq!(skirmish.zones, recast.zones);
        let zones = Zones::new(&skirmish.zones, skirmish.terrain());
        let names = BTreeSet::from_iter(zones.all().map(|it| &it.1.name));
        assert!(names.len() == zones.all().len() && (6..=12).contains(&names.len()), "{names:?}");
    }
}

#[test]
fn a_skirmish_takes_the_ground_and_leaves_the_story_and_its_secrets() {
    let village = content::built_in("village").unwrap();
    let scenario = on(&village, vec![vec![stock("ansel")]; 2]).scenario().unwrap();
    let text = Record::new(scenario.clone(), Seating::all(&scenario, Player::Person), 1)
        .to_text()
        .unwrap();
    assert_mentions(&text, "the wayside icon");
    assert!(!text.contains("Drowned King") && !text.contains("Exorcise"));
}

#[test]
fn a_kept_character_plays_beside_the_stock_one_that_it_came_from() {
    let mut veteran = stock("petra");
    veteran.role = "Veteran".into();
    let sides = vec![vec![stock("petra"), veteran], vec![stock("petra")]];
    let scenario = on(&ground(&["........"; 3]), sides).scenario().unwrap();
    let cast = scenario
        .placements()
        .map(|it| (it.name.as_deref(), &*scenario.character(&it.character).unwrap().role));
    let guard = "Crossbow guard";
    assert_eq!(
        Vec::from_iter(cast),
        [(None, guard), (Some("Petra 2"), "Veteran"), (Some("Petra 3"), guard)]
    );
}

#[test]
fn the_whole_roster_plays_a_skirmish_to_its_end_and_the_save_opens() {
    let roster = roster().unwrap();
    assert!(roster.len() >= 20 && roster.iter().all(|it| !it.note.is_empty()));
    for ((seed, group), ground) in (0..).zip(roster.chunks(8)).zip(built_in::all()) {
        let mut sides: Vec<Vec<_>> = group
            .chunks(2)
            .map(|band| band.iter().map(|it| it.character.clone()).collect())
            .collect();
        sides.push(vec![stock("ysolde")]);
        let scenario = Skirmish { ground, sides, preparation: 20 }.scenario().unwrap();
        let mut record =
            Record::new(scenario.clone(), Seating::all(&scenario, Player::Random), seed);
        while record.advance() {}
        assert!(record.game().clock().outcome().is_some(), "{:?}", record.game().prompt());
        let opened = Record::from_text("save", &record.to_text().unwrap()).unwrap();
        assert_eq!(opened.checksum(), record.checksum());
    }
}
