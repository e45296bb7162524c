use super::kit::*;

/// Bo, in armour 4, is hit by a bolt that rolls 6 and overcomes whatever resists.
fn struck(element: &str) -> Table {
    let mut table = facing(evoker(), dummy("armour: 4"), 4).start();
    table.declare(table.bolt(element, 2)).rolls(&[30, 30]);
    while let Some(roll) = table.game().asked::<Roll>() {
        let face = if roll.dice == D100 {
            1
        } else if roll.purpose == "Burning" {
            2
        } else {
            6
        };
        table.rolls(&[face]);
    }
    table
}

#[test]
fn each_element_does_what_its_table_says() {
    for (element, lost, condition, hides) in [
        ("Air", 0, "", false),
        ("Earth", 2, "", false),
        ("Fire", 2 + 2, "Burning", false),
        ("Water", 0, "", false),
        ("Ice", 2, "Held fast", false),
        ("Smoke", 0, "Choking", true),
        ("Steam", 4, "", true),
        ("Mist", 0, "", true),
        ("Magma", 4 + 2, "Burning", false),
        ("Ooze", 0, "Held fast", false),
        ("Lightning", 6, "", false),
        ("Mineral", 2, "", false),
        ("Radiance", 0, "Blinded", false),
        ("Shadow", 0, "", true),
        ("Vacuum", 0, "Voiceless", false),
        ("Dust", 0, "Blinded", false),
    ] {
        let table = struck(element);
        let (world, bo) = (table.world(), table.id("Bo"));
        let found = effects_on::<Condition>(world, bo).next().map_or("", |it| &it.1.0);
        let hidden = sees(world, table.id("Al"), bo).is_err();
        assert_eq!((10 - table.hp("Bo"), found, hidden), (lost, condition, hides), "{element}");
        assert_eq!(
            table.part::<Stance>("Bo").prone,
            ["Earth", "Water"].contains(&element),
            "{element}"
        );
        assert_eq!(table.place("Bo") != (6, 4), element == "Air", "{element}");
    }
}

#[test]
fn the_blinded_cannot_see_for_three_rounds() {
    let mut table = struck("Radiance");
    let can_see = |table: &Table| sees(table.world(), table.id("Bo"), table.id("Al")).is_ok();
    assert!(!can_see(table.pass_until(3, "Bo")));
    assert!(can_see(table.pass_until(4, "Bo")));
}

#[test]
fn vacuum_takes_the_voice_ooze_the_feet_and_smoke_a_fifth_of_every_skill() {
    let table = struck("Vacuum");
    assert!(can_speak(table.world(), table.id("Bo")).is_err());
    struck("Ooze").refuses(Action::Walk(Hex::at(7, 4)), "held fast");
    let table = struck("Smoke");
    assert_eq!(Test::of(table.world(), table.id("Bo"), Skill::Luck).rating(), 50 - 20);
}

#[test]
fn a_compound_wounds_once_and_brings_every_effect() {
    let table = struck("Radiance Ice");
    assert_eq!((table.harm("Bo", Cause::Attack), table.count::<Condition>()), (vec![2], 2));
}

#[test]
fn a_cloud_that_is_not_maintained_clears_after_the_casters_next_turn() {
    let mut table = struck("Shadow");
    assert_eq!(table.pass().count::<Obscures>(), 1);
    assert_eq!(table.pass().count::<Obscures>(), 0);
}

#[test]
fn blinding_the_blind_renews_the_one_affliction() {
    let mut table = range(4);
    table.declare(table.bolt("Radiance", 4)).rolls(&[50, 50, 10, 50]).pass();
    table.declare(table.bolt("Radiance", 4)).rolls(&[50, 50, 10, 50]);
    assert_eq!(table.count::<Blinds>(), 1);
    assert_eq!(table.pass_until(5, "Al").count::<Blinds>(), 1);
    assert_eq!(table.pass().count::<Blinds>(), 0);
}

#[test]
fn maintained_mist_only_hides_and_strikes_nobody() {
    let mut table = range(4);
    let ball = table.spell("Mist", Shape::Ball { at: Hex::at(6, 4), radius: 1 }, 1);
    table.declare(lasting(ball, 3)).rolls(&[50, 50]).pass_until(3, "Al");
    assert_eq!((table.count::<Obscures>(), table.count::<Zone>()), (1, 0));
}

#[test]
fn the_limits_on_evocation_hold_in_the_plural() {
    let mut table = range(4);
    for (name, why) in
        [("sandwiches", "product of a living thing"), ("two birds", "a living thing")]
    {
        let spell = table.spell("Earth", Shape::Form(Work::Object(name.into())), 1);
        table.refuses(Evoke::Spell(spell), why);
    }
}
