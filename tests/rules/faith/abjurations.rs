//! Abjure Monster and Abjure Magician.

use super::kit::*;

fn east() -> Rite {
    Rite::AbjureMonster(Hex::at(8, 4))
}

/// Ann's 41 against Bo's Persistence 45.
fn rebuked_with(face: i8) -> Table {
    let mut table = against(ghoul()).start();
    table.invoke_with(east(), 41).d(face).say(Devotion::Sustain);
    table
}

#[test]
fn a_monster_that_loses_retreats_on_its_turn() {
    let table = rebuked_with(40);
    assert_eq!(table.part::<Position>("Bo").0.distance(Hex::at(2, 4)), 6 + 5);
    assert_eq!(table.actor(), "Ann");
}

#[test]
fn on_a_tie_it_stays_but_comes_no_nearer() {
    let mut table = rebuked_with(41);
    assert_eq!((table.actor(), table.place("Bo")), ("Bo", (8, 4)));
    assert_eq!(table.go(6, 4).place("Bo"), (8, 4));
    assert_eq!(table.go(9, 4).place("Bo"), (9, 4));
}

#[test]
fn a_monster_that_wins_is_free() {
    assert_eq!(rebuked_with(42).go(5, 4).place("Bo"), (5, 4));
}

#[test]
fn only_the_unholy_in_that_direction_are_tested() {
    let setup =
        against(ghoul()).figure(1, "Cy", (2, 0), ghoul()).figure(1, "Di", (7, 4), body(9, ""));
    let mut table = setup.start();
    table.invoke_with(east(), PASS);
    assert_eq!(table.asked::<Roll>().who, table.id("Bo"));
    assert_eq!(table.d(10).actor(), "Ann");
}

#[test]
fn any_other_action_ends_abjure_monster() {
    let mut table = against(ghoul()).start();
    table.invoke_with(east(), 41).d(40).say(Action::Guard);
    assert_eq!((table.count::<Chant>(), table.actor(), table.place("Bo")), (0, "Bo", (8, 4)));
}

fn casting(table: &Table, spell: &str) -> Option<i32> {
    cast(table, spell, "Ann").test(table.world(), table.id("Bo")).map(|test| test.rating())
}

fn abjured(setup: Setup, face: i8) -> Table {
    let mut table = setup.start();
    table.invoke_with(Rite::AbjureMagician(table.id("Bo")), face);
    table
}

#[test]
fn abjure_magician_takes_20_or_50_and_makes_divine_magic_roll() {
    let plain = || against(witch()).with("faith_rules", "(domains: false)");
    for (face, personal, divine) in
        [(PASS, 50, Some(80)), (CRITICAL, 20, Some(50)), (FAIL, 70, None)]
    {
        let table = abjured(plain(), face);
        assert_eq!(
            (casting(&table, "Muddle"), casting(&table, "Sky Spear")),
            (Some(personal), divine)
        );
    }
}

#[test]
fn with_domains_it_is_strength_3_or_a_step_above_the_ground() {
    let on = |strength: u8| {
        against(witch()).with(
            "sites",
            format!(r#"(domains: [(deity: "Sun", strength: {strength}, at: (8, 4), rings: 1)])"#),
        )
    };
    // Strength 3 is −20, 4 is −50, and 5 is the end of all magic.
    for (ground, face, rating) in
        [(0, PASS, 50), (3, PASS, 20), (0, CRITICAL, 20), (3, CRITICAL, -30)]
    {
        assert_eq!(casting(&abjured(on(ground), face), "Muddle"), Some(rating), "{ground}, {face}");
    }
}

#[test]
fn other_activity_calls_for_persistence_to_keep_abjure_magician() {
    for (face, rating) in [(PASS, 50), (FAIL, 70)] {
        let mut table = abjured(against(witch()), PASS);
        table.say(Action::Guard).d(face);
        assert_eq!(casting(&table, "Muddle"), Some(rating));
    }
    let mut table = abjured(against(witch()), PASS);
    assert_eq!(table.say(Devotion::Sustain).actor(), "Bo");
}
