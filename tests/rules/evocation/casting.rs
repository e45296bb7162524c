//! Drawing power and controlling it; elements, specialisations and foci.

use super::kit::*;

#[test]
fn casting_is_one_mental_hit_of_one_plus_the_power_above_conviction() {
    for (power, stress) in [(1, 1), (4, 1), (5, 2), (7, 4)] {
        let mut table = duel(wizard(4, 8), who("Athletics: 9")).start();
        table.cast_on("Bo", BOLT, power).finish();
        assert_eq!(table.harm("Ann", Cause::Cost), [stress]);
        assert_eq!(table.boxes("Ann", Mental), [stress]);
    }
}

#[test]
fn great_conviction_casts_four_times_before_consequences() {
    let mut table = duel(wizard(4, 4), who("Athletics: 9")).start();
    for _ in 0..4 {
        table.cast_on("Bo", BOLT, 4).finish().pass();
    }
    assert_eq!(table.boxes("Ann", Mental), [1, 2, 3, 4]);
    assert_eq!(table.part::<Wounds>("Ann").consequences_taken(), 0);
    table.cast_on("Bo", BOLT, 4).finish();
    assert_eq!(table.part::<Wounds>("Ann").consequences_taken(), 1);
}

#[test]
fn a_caster_taken_out_by_the_casting_still_gets_the_spell_off() {
    let frail = |who: Who| who.has("worst_consequence: None");
    let mut table = duel(frail(wizard(0, 5)), frail(who(""))).start();
    assert_eq!(table.cast_on("Bo", BOLT, 5).out("Ann"), Some(Out::TakenOut));
    assert_eq!(table.finish().hits("Bo"), [10]);
    assert_eq!(table.game().clock().outcome(), Some(Outcome::NobodyLeft));
}

#[test]
fn a_roll_that_meets_the_power_controls_it() {
    for (dice, loose) in [(1, false), (0, false), (-1, true)] {
        let mut table = duel(wizard(4, 4), who("")).start();
        assert_eq!(table.cast_on("Bo", BOLT, 4).roll(dice).asks::<Loose>(), loose);
    }
}

#[test]
fn an_invoke_counts_for_control_and_for_targeting() {
    let ann = wizard(5, 3).has(r#"aspects: ["Steady"], fate_points: 1"#);
    let mut table = duel(ann, who("")).start();
    table.cast_on("Bo", BOLT, 5).roll(0).invoke("Steady").roll(0);
    assert_eq!(table.hits("Bo"), [5 + 5]);
}

#[test]
fn moving_a_zone_first_takes_one_off_control() {
    let mut table = duel(wizard(4, 4), who("")).start();
    table.say(walk(3, 0)).cast_on("Bo", BOLT, 4).roll(0);
    assert_eq!(table.asked::<Loose>().shifts, 1);
}

#[test]
fn a_specialisation_serves_its_element_and_a_focus_only_its_use_of_it() {
    let ann = wizard(3, 6).evoking(
        r#"specialisations: [(element: "Fire", power: 1, control: 1)],
           foci: [(name: "rod", element: "Fire", serves: Offence, power: 1, control: 2)]"#,
    );
    let cases =
        [("Fire", BOLT, "Bo", 2, 9), ("Fire", SHIELD, "Ann", 3, 7), ("Air", BOLT, "Bo", 4, 6)];
    for (element, effect, target, stress, control) in cases {
        let mut table = duel(ann.clone(), who("")).start();
        table.cast(Evocation { element: element.into(), ..spell(effect, table.at(target), 6) });
        table.absorb(&[]).roll(0);
        assert_eq!(
            (table.harm("Ann", Cause::Cost), table.tally().total()),
            (vec![stress], control)
        );
    }
}

#[test]
fn bonuses_stay_within_lore_and_specialisations_form_a_pyramid() {
    for (fields, fault) in [
        (r#"specialisations: [(element: "Fire", power: 2)]"#, "at +2 needs one at +1"),
        (r#"specialisations: [(element: "Fire", power: 4)]"#, "from 0 to Lore, which is 3"),
        (r#"foci: [(name: "rod", element: "Air", serves: Offence, power: 2, control: 2)]"#, "Lore"),
    ] {
        assert_mentions(duel(wizard(3, 3).evoking(fields), who("")).read().unwrap_err(), fault);
    }
}

#[test]
fn only_an_evoker_casts_and_only_in_an_element_they_know() {
    let mut table = duel(master(), who("")).start();
    let flood = Evocation { element: "Water".into(), ..spell(BOLT, table.at("Bo"), 3) };
    table.refuses(Evoke::Spell(flood), "cannot evoke Water");
    table.pass();
    table.refuses(Evoke::Spell(spell(BOLT, table.at("Ann"), 3)), "no evoker");
}

#[test]
fn a_spell_needs_line_of_sight() {
    let mut table = duel(master(), who("")).map(&["...#........"; 3]).start();
    table.refuses(Evoke::Spell(spell(BOLT, table.at("Bo"), 3)), "a wall is in the way");
    table.refuses(Evoke::Spell(spell(BOLT, Target::Zone(MIDDLE), 3)), "cannot see into Middle");
}

#[test]
fn a_misshapen_spell_is_refused_with_the_reason() {
    let mut table = duel(master(), who("")).start();
    let (bo, zone) = (table.at("Bo"), Target::Zone(MIDDLE));
    for (misshapen, reason) in [
        (shared(BOLT, &[]), "Choose a target"),
        (spell(BOLT, bo, 0), "at least 1 shift"),
        (spell(BOLT, bo, -1), "from 1 to 50"),
        (spell(BOLT, bo, i32::MAX), "from 1 to 50"),
        (spell(BOLT, Target::Scene, 3), "cannot be aimed at the scene"),
        (spell(BOLT, Target::Zone(ZoneId(9)), 3), "no such zone"),
        (lasting(1, spell(BOLT, bo, 3)), "duration"),
        (shared(BOLT, &[(bo, 1), (bo, 1)]), "chosen once"),
        (shared(BOLT, &[(bo, 1), (zone, 1)]), "of one kind"),
        (Evocation { ratings: vec![], ..spell(BOLT, bo, 3) }, "its share"),
    ] {
        table.refuses(Evoke::Spell(misshapen), reason);
    }
}
