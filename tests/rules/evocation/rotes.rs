use super::kit::*;

fn practised(discipline: i32, fields: &str) -> Table {
    duel(wizard(6, discipline).evoking(fields), who("Athletics: 2")).start()
}

#[test]
fn a_rote_attack_is_controlled_whatever_the_dice_but_still_costs_stress_and_can_miss() {
    for (dice, hits) in [(-3, &[][..]), (1, &[3 + 4])] {
        let mut table = practised(4, &rote("Attack(Physical)", 4));
        table.cast_rote(table.at("Bo")).roll(dice).roll(0);
        assert_eq!((&table.hits("Bo")[..], table.harm("Ann", Cause::Cost)), (hits, vec![1]));
    }
}

#[test]
fn a_rote_that_nobody_dodges_throws_no_dice() {
    let mut table = practised(4, &rote("Block(Shield(Physical))", 4));
    table.cast_rote(table.at("Ann"));
    assert_eq!((table.count::<Block>(), table.actor()), (1, "Bo"));
}

#[test]
fn a_rote_controls_discipline_and_control_bonuses_and_no_more() {
    let bonus = r#"specialisations: [(element: "Fire", control: 1)]"#;
    let mut table = practised(3, &format!("{bonus}, {}", rote("Attack(Physical)", 6)));
    assert_eq!(table.cast_rote(table.at("Bo")).roll(4).asked::<Loose>().shifts, 2);
}

#[test]
fn a_rote_is_fixed_in_all_but_its_target() {
    let mut table = practised(4, &rote("Attack(Physical)", 4));
    table.refuses(Evoke::Rote { rote: 0, target: Target::Zone(MIDDLE) }, "cannot cover a zone");
    table.refuses(Evoke::Rote { rote: 1, target: table.at("Bo") }, "no such rote");
}

#[test]
fn an_evoker_has_at_most_as_many_rotes_as_lore() {
    let knowing = |lore| {
        duel(who(&format!("Lore: {lore}")).evoking(&rote("Attack(Physical)", 1)), who("")).read()
    };
    assert!(knowing(1).is_ok());
    assert_mentions(knowing(0).unwrap_err(), "more than Lore 0 allows");
}
