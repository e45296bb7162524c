use super::kit::*;

#[test]
fn great_targeting_against_fair_defence_with_weapon_three_is_five_stress() {
    let mut table = duel(wizard(4, 4), who("Athletics: 2")).start();
    assert_eq!(table.cast_on("Bo", BOLT, 3).roll(0).roll(0).hits("Bo"), [5]);
}

#[test]
fn a_tie_hits_and_a_higher_defence_escapes() {
    for (dodge, hits) in [(0, &[3][..]), (1, &[])] {
        let mut table = duel(wizard(4, 4), who("Athletics: 4")).start();
        assert_eq!(table.cast_on("Bo", BOLT, 3).roll(0).roll(dodge).hits("Bo"), hits);
    }
}

#[test]
fn a_zone_costs_two_shifts_and_each_figure_in_it_defends_alone() {
    let mut table = duel(wizard(4, 5), who("Athletics: 1"))
        .figure(1, "Cy", (5, 0), who("Athletics: 6"))
        .figure(1, "Di", (7, 1), who(""))
        .start();
    table.cast(spell(BOLT, Target::Zone(MIDDLE), 3)).finish();
    assert_eq!(table.harm("Ann", Cause::Cost), [2], "five shifts are one above Conviction");
    assert_eq!(["Bo", "Cy", "Di"].map(|name| table.hits(name)), [vec![7], vec![], vec![]]);
}

#[test]
fn a_zone_attack_spares_neither_allies_nor_the_caster() {
    let mut table = brawl(wizard(4, 3), who("")).figure(0, "Cy", (0, 0), who("")).start();
    table.cast(spell(BOLT, Target::Zone(WEST), 1)).finish();
    assert_eq!(["Ann", "Bo", "Cy"].map(|name| table.hits(name)), [[4]; 3]);
}

#[test]
fn each_further_zone_costs_two_more() {
    let mut table = duel(wizard(6, 5), who("")).figure(1, "Cy", (7, 1), who("")).start();
    let targets = vec![Target::Zone(MIDDLE), Target::Zone(EAST)];
    table.cast(Evocation { targets, ..spell(BOLT, Target::Scene, 2) }).roll(0);
    assert_eq!(table.asked::<Loose>().shifts, 2 + 2 + 2 - 5);
    table.say(backlash(1, Physical)).finish();
    assert_eq!(["Bo", "Cy"].map(|name| table.hits(name)), [[7]; 2]);
}

#[test]
fn a_spray_splits_both_its_power_and_its_targeting_and_spares_the_rest() {
    let mut table = duel(wizard(5, 5), who(""))
        .figure(1, "Cy", (7, 1), who(""))
        .figure(0, "Di", (4, 0), who(""))
        .start();
    table.cast(shared(BOLT, &[(table.at("Bo"), 3), (table.at("Cy"), 2)])).roll(0);
    assert_eq!(table.asked::<Spray>().total, 5);
    table.refuses(Aims(vec![5, 5]), "must come to 5");
    table.refuses(Aims(vec![6, -1]), "from 0 to 5");
    table.say(Aims(vec![1, 4])).finish();
    assert_eq!(["Bo", "Cy", "Di"].map(|name| table.hits(name)), [vec![4], vec![6], vec![]]);
}

#[test]
fn a_mental_attack_meets_discipline_and_passes_toughness() {
    let bo = who("Discipline: 3, Athletics: 8").has("armour: 3, toughness: (level: 3)");
    let mut table = duel(wizard(4, 4), bo).start();
    table.cast_on("Bo", Effect::Attack(Mental), 1).finish();
    assert_eq!(Track::ALL.map(|track| table.boxes("Bo", track)), [vec![], vec![2]]);
}

#[test]
fn a_scenario_can_turn_mental_attacks_off() {
    let mut table =
        duel(master(), who("")).with("evocation_rules", "(mental_attacks: false)").start();
    let lash = spell(Effect::Attack(Mental), table.at("Bo"), 3);
    table.refuses(Evoke::Spell(lash), "cannot attack the mind");
}

#[test]
fn an_element_can_be_the_catch() {
    for (element, stress) in [("Fire", 5), ("Air", 3)] {
        let bo = who("").has(r#"toughness: (level: 2, catch: ["fire"])"#);
        let mut table = duel(wizard(4, 4), bo).start();
        table.cast(Evocation { element: element.into(), ..spell(BOLT, table.at("Bo"), 1) });
        assert_eq!(table.finish().hits("Bo"), [stress]);
    }
}
