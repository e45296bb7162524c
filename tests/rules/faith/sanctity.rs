//! What Sanctity does, and how it is lost.

use super::kit::*;

/// Ground is holy from column 3 to 5 of row 4, and it is Bo's turn.
fn at_the_edge(bo: impl std::fmt::Display) -> Table {
    let mut table = against(bo)
        .with("sites", r#"(places: [(kind: Ground, at: (4, 4), rings: 1, deity: "Sun")])"#)
        .start();
    table.pass();
    table
}

#[test]
fn the_unholy_that_fails_persistence_stops_at_the_edge_and_cannot_try_again_that_turn() {
    let mut table = at_the_edge(ghoul());
    assert_eq!(table.go(5, 4).d(46).place("Bo"), (6, 4));
    assert_eq!(table.go(5, 4).place("Bo"), (6, 4));
    assert_eq!(table.actor(), "Bo");
}

#[test]
fn on_a_fumble_it_flees() {
    let mut table = at_the_edge(ghoul());
    table.go(5, 4).d(FUMBLE);
    assert!(table.part::<Position>("Bo").0.distance(Hex::at(5, 4)) > 10);
    assert_eq!(table.actor(), "Ann");
}

#[test]
fn it_tests_again_only_after_leaving() {
    let mut table = at_the_edge(ghoul());
    assert_eq!(table.go(5, 4).d(45).go(4, 4).place("Bo"), (4, 4));
    table.let_the_round_go().pass().d(1).go(6, 4).go(5, 4);
    assert_eq!(&*table.asked::<Roll>().purpose, "Facing Sanctity");
}

#[test]
fn standing_on_it_sears_past_armour_from_the_second_round() {
    let mut table = at_the_edge(ghoul());
    assert_eq!(table.go(5, 4).d(45).vitals_of("Bo").hp, Some(12));
    assert_eq!(table.let_the_round_go().pass().d(3).vitals_of("Bo").hp, Some(9));
}

#[test]
fn flying_over_counts_and_what_has_no_hp_loses_mp() {
    let mut table = at_the_edge(SPIRIT.replace("[Unholy,", "[Unholy, Flying,"));
    table.go(5, 4).d(45).let_the_round_go().pass().d(3);
    assert_eq!((table.vitals_of("Bo").hp, table.vitals_of("Bo").mp), (None, 5));
}

#[test]
fn a_magician_is_stressed_on_a_failure_stopped_by_a_fumble_and_never_seared() {
    let divine_is_rolled = |table: &Table| {
        cast(table, "Sky Spear", "Ann").test(table.world(), table.id("Bo")).is_some()
    };
    let calm = || at_the_edge(witch());
    assert_eq!(calm().go(5, 4).d(FUMBLE).place("Bo"), (6, 4));
    let without_domains = against(witch()).with("faith_rules", "(domains: false)");
    let setup = without_domains
        .with("sites", r#"(places: [(kind: Ground, at: (4, 4), rings: 1, deity: "Sun")])"#);
    assert!(!divine_is_rolled(setup.start().pass().go(5, 4).d(45)));
    let mut table = setup.start();
    assert!(divine_is_rolled(table.pass().go(5, 4).d(46)));
    assert_eq!(table.let_the_round_go().pass().actor(), "Bo");
    assert!(!divine_is_rolled(table.go(6, 4)));
}

#[test]
fn natural_creatures_and_the_deitys_own_servants_pass_freely() {
    for bo in [body(10, ""), format!(r#"{}, faith: (deity: "Sun")"#, ghoul())] {
        assert_eq!(at_the_edge(bo).go(5, 4).place("Bo"), (5, 4));
    }
    assert!(at_the_edge(format!(r#"{}, faith: (deity: "Moon")"#, ghoul())).go(5, 4).asks::<Roll>());
}

#[test]
fn it_never_stacks() {
    let twice = r#"(places: [(kind: Ground, at: (4, 4), rings: 1, deity: "Sun"), (kind: Water, at: (5, 4), deity: "Sun")])"#;
    let mut table = against(ghoul()).with("sites", twice).start();
    table.pass().go(5, 4).d(45).let_the_round_go().pass().d(3);
    assert_eq!((table.vitals_of("Bo").hp, table.actor()), (Some(9), "Bo"));
}

#[test]
fn an_altars_presence_is_30_metres_and_walls_stop_it() {
    let altar = || {
        against(body(10, ""))
            .with("sites", r#"(places: [(kind: Altar, at: (1, 4), deity: "Sun")])"#)
    };
    let (open, walled) = (altar().start(), altar().map(&["....#......."; 9]).start());
    assert_eq!(
        [open.is_holy(16, 4), open.is_holy(17, 4), walled.is_holy(3, 4), walled.is_holy(5, 4)],
        [true, false, true, false]
    );
}

#[test]
fn it_can_be_desecrated_and_takes_its_domain_with_it() {
    let mut table = at_the_edge(body(10, ""));
    let defile = Desecrate(table.only::<Sanctity>());
    table.refuses(defile, "must stand beside");
    assert!(table.go(6, 4).say(defile).is_holy(4, 4));
    table.refuses(defile, "It is holy to Ann");
    table.pass().say(defile);
    assert_eq!((table.is_holy(4, 4), table.domain(4, 4)), (false, 0));
}

#[test]
fn the_unholy_must_bear_to_touch_what_they_defile() {
    let defiled =
        |table: &Table| table.world().part::<Sanctity>(table.only::<Sanctity>()).unwrap().defiled;
    let mut table = at_the_edge(ghoul());
    let defile = Desecrate(table.only::<Sanctity>());
    assert_eq!(defiled(table.go(6, 4).say(defile).d(46)), 0);
    table.pass().say(defile).d(45).d(2);
    assert_eq!((defiled(&table), table.vitals_of("Bo").hp), (1, Some(10)));
}

#[test]
fn holy_water_is_poured_as_a_line_of_10_metres_or_a_patch() {
    let mut table = against(ghoul()).start();
    table.refuses(Water::Patch(Hex::at(5, 4)), "must stand beside");
    table.say(Water::Line { middle: Hex::at(3, 4), towards: Hex::at(4, 4) }).pass();
    assert_eq!(
        (0..8).filter(|&column| table.is_holy(column, 4)).collect::<Vec<_>>(),
        [1, 2, 3, 4, 5]
    );
    table.say(Water::Patch(Hex::at(2, 3))).pass();
    assert!(table.is_holy(2, 3) && !table.is_holy(3, 3));
    table.refuses(Water::Patch(Hex::at(2, 5)), "no holy water");
}

#[test]
fn a_thrown_vial_sears_only_the_unholy() {
    let (mut unholy, mut natural) = (against(ghoul()).start(), against(body(10, "")).start());
    let throw = Water::Throw(unholy.id("Bo"));
    assert_eq!(unholy.say(throw).d(50).d(4).vitals_of("Bo").hp, Some(8));
    assert_eq!((natural.say(throw).d(50).vitals_of("Bo").hp, natural.actor()), (Some(12), "Bo"));
}
