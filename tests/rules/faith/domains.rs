use super::kit::*;

fn land(strength: u8, more: &str) -> String {
    format!(r#"(domains: [(deity: "Sun", strength: {strength}, at: (5, 4), rings: 30)], {more})"#)
}

#[test]
fn each_strength_weighs_on_magic_as_its_table_says() {
    // Personal casting, divine casting, and a believer's resistance.
    let rows = [
        (70, None, 60),
        (70, Some(100), 60),
        (70, Some(100), 80),
        (50, Some(80), 80),
        (20, Some(50), 80),
    ];
    for (strength, row) in (0..).zip(rows) {
        let table = against(witch()).with("sites", land(strength, "")).start();
        let (world, bo) = (table.world(), table.id("Bo"));
        let rating = |spell| cast(&table, spell, "Ann").test(world, bo).map(|test| test.rating());
        let resists = cast(&table, "Muddle", "Ann").resistance(world, bo).unwrap().rating();
        assert_eq!(
            (rating("Muddle").unwrap(), rating("Sky Spear"), resists),
            row,
            "Strength {strength}"
        );
    }
}

#[test]
fn at_strength_5_even_a_roll_that_always_succeeds_fails() {
    let mut table = against(witch())
        .with("sites", land(5, ""))
        .with("percentile_rules", "(grading: Basic)")
        .start();
    table.pass();
    table.say(cast(&table, "Muddle", "Ann")).d(1);
    assert_eq!((table.count::<Spell>(), table.actor()), (0, "Ann"));
}

#[test]
fn an_altar_raises_it_within_10_metres_and_steps_do_not_add_up() {
    let places = r#"places: [(kind: Altar, at: (2, 4), deity: "Sun"), (kind: Icon, at: (3, 4), deity: "Sun"),
        (kind: Ground, at: (2, 4), rings: 1, deity: "Sun")]"#;
    let table = against(body(10, "")).with("sites", land(1, places)).start();
    assert_eq!([2, 8, 9].map(|column| table.domain(column, 4)), [2, 2, 1]);
    assert_eq!(against(body(10, "")).with("sites", land(5, places)).start().domain(2, 4), 5);
}

#[test]
fn domains_can_be_turned_off() {
    let mut table =
        against(witch()).with("sites", land(4, "")).with("faith_rules", "(domains: false)").start();
    assert_eq!(table.domain(8, 4), 0);
    table.refuses(Devotion::Recite(Rite::DiscernDomain), "no Domains");
}
