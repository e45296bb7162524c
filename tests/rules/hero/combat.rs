use super::kit::*;

fn lost(table: &Table, name: &str) -> (i32, i32) {
    let (sheet, vitals) = (table.part::<Sheet>(name), table.vitals(name));
    (sheet.stun - vitals.stun, sheet.body - vitals.body)
}

#[test]
fn an_attack_hits_on_eleven_plus_ocv_less_dcv_and_range() {
    let mut table = trio((6, 3));
    table.wield_on(Power::new(Blast, 1), "Cy").test_roll(13);
    assert_eq!(table.tally().needed, Some(11 + 6 - 3 - 2));
    table.told("Ana misses Cy");
}

#[test]
fn three_always_hits_and_eighteen_always_misses() {
    let mut table = pair("", "dex: 60").start();
    table.wield_on(Power::new(Blast, 1), "Ana").test_roll(18).told("Bo misses Ana");
    table.land(Power::new(Blast, 1), "Bo", &[5]);
    assert_eq!(table.harm("Bo", Cause::Attack), [3]);
}

#[test]
fn a_mental_attack_uses_ego_and_ignores_range_and_armour() {
    let mut table = pair("ego: 15", "")
        .figure(1, "Cy", (11, 3), "hero: (armour: 20, mental_defence: 3)")
        .start();
    table.wield_on(Power::new(MentalBlast, 2), "Cy").test_roll(13);
    assert_eq!(table.tally().needed, Some(11 + 5 - 3));
    assert_mentions(Term::working(&table.tally().terms), "ECV +5, target’s ECV −3");
    table.throw(&[6, 5]);
    assert_eq!(lost(&table, "Cy"), (8, 0));
}

#[test]
fn normal_damage_loses_the_defence_from_stun_and_body() {
    let mut table = pair("", "stun: 40, con: 40, ed: 4").start();
    table.land(Power::new(Blast, 6), "Bo", &[6, 5, 4, 4, 2, 1]);
    assert_eq!(lost(&table, "Bo"), (22 - 4, 6 - 4));
}

#[test]
fn killing_damage_yields_only_to_resistant_defence() {
    for (armour, expected) in [(0, (28, 7)), (3, (28 - 5, 4))] {
        let mut table = pair("", &format!("stun: 40, con: 40, armour: {armour}")).start();
        table.land(Power::new(KillingAttack, 2), "Bo", &[3, 4]).throw(&[5]);
        assert_eq!(lost(&table, "Bo"), expected);
    }
}

#[test]
fn strength_adds_to_a_blow_and_at_most_doubles_a_blade() {
    let mut table =
        pair("str: 30, weapons: [(kind: KillingAttack, size: 1, mode: Melee)]", "").start();
    let blade = Action::Attack { weapon: 0, aim: table.aim_at("Bo") };
    table.refuses(blade.clone(), "reaches 1");
    table.step_to(2, 3).say(blade).test_roll(10);
    assert_eq!(table.asked::<Roll>().dice.count, 2);
    assert_eq!(table.vitals("Ana").end, 20 - 1 - 3);
}

#[test]
fn stun_above_con_stuns_and_costs_the_next_phase() {
    let mut table = duel();
    table.land(Power::new(Blast, 3), "Bo", &[4, 4, 4]);
    assert_eq!(table.actor(), "Bo");
    table.pass().land(Power::new(Blast, 3), "Bo", &[4, 4, 5]);
    table.told("Bo is Stunned");
    assert_eq!((table.actor(), table.segment(), table.vitals("Bo").stunned), ("Ana", 8, false));
}

#[test]
fn the_recovery_after_segment_twelve_does_not_clear_stunned() {
    let mut table = pair("", "dex: 20").start();
    table.pass().land(Power::new(Blast, 3), "Bo", &[5, 5, 5]);
    assert_eq!(
        (table.segment(), table.vitals("Bo").stun, table.vitals("Bo").stunned),
        (4, 7 + 4, true)
    );
    assert_eq!(table.cv("Bo").1, 4);
}

#[test]
fn the_knocked_out_take_double_stun_and_wake_with_as_much_end_as_stun() {
    let mut table = trio((9, 3));
    table.land(Power::new(MentalBlast, 4), "Bo", &[6, 6, 6, 6]);
    assert_eq!((table.vitals("Bo").stun, table.cv("Bo").1, table.actor()), (-4, 0, "Cy"));
    table.pass().land(Power::new(MentalBlast, 1), "Bo", &[1]);
    // Up to 0 after segment 12, down 2, and up 4 on his own Phase.
    assert_eq!((table.vitals("Bo").stun, table.vitals("Bo").end), (2, 2));
}

#[test]
fn below_minus_ten_only_the_recovery_after_segment_twelve_counts() {
    let mut table = trio((9, 3));
    table.land(Power::new(MentalBlast, 6), "Bo", &[6; 6]).wait_until(8);
    assert_eq!(table.vitals("Bo").stun, -16 + 4);
}

#[test]
fn a_side_with_nobody_awake_has_lost() {
    let mut table = duel();
    table.land(Power::new(MentalBlast, 4), "Bo", &[5; 4]);
    assert_eq!(table.game().clock().outcome(), Some(Outcome::Won(Side(0))));
    assert_eq!(
        (table.part::<Sheet>("Ana").experience, table.part::<Sheet>("Bo").experience),
        (3, 2)
    );
}

#[test]
fn the_dying_lose_a_body_a_turn_and_die_at_minus_their_body() {
    let mut table = pair("", "body: 3, con: 50").start();
    table.land(Power::new(KillingAttack, 1), "Bo", &[4]).throw(&[1]).wait_until(4);
    assert_eq!((table.vitals("Bo").body, table.out("Bo")), (-2, None));
    table.wait_until(13).told("Bo dies");
}

#[test]
fn missing_end_costs_a_die_of_stun_for_each_two() {
    let mut table = pair("end: 1", "").start();
    table.wield_on(Power::new(Blast, 8), "Bo").throw(&[3, 4]);
    assert_eq!((table.vitals("Ana").end, table.vitals("Ana").stun), (0, 13));
}

#[test]
fn a_reserve_pays_for_magic_first_and_has_its_own_recovery() {
    let mut table = pair("reserve: (end: 3, rec: 1)", "").start();
    table.wield_on(Power::new(Blast, 8), "Bo").test_roll(18);
    assert_eq!((table.vitals("Ana").reserve, table.vitals("Ana").end), (0, 19));
    assert_eq!(table.wait_until(4).vitals("Ana").reserve, 1);
}

#[test]
fn twice_rec_spent_in_a_turn_is_a_long_term_end() {
    for (dice, tired) in [(14, 0), (16, 1)] {
        let mut table = pair("", "").start();
        table.wield_on(Power::new(Blast, dice), "Bo").test_roll(18).wait_until(4);
        assert_eq!(table.part::<Sheet>("Ana").most_end(), 20 - tired);
    }
}

#[test]
fn luck_can_turn_a_stunning_blow_into_a_glancing_one() {
    let mut table = pair("", "luck: 2").start();
    table.land(Power::new(Blast, 3), "Bo", &[5, 5, 5]).throw(&[6, 2]);
    assert_eq!((table.vitals("Bo").stun, table.actor()), (7 + 4, "Bo"));
    assert_mentions(table.story(viewer(0)), "for Luck: 1 level.");
}

#[test]
fn the_dying_are_brought_back_to_one_body_in_the_aftermath() {
    let mut table = pair("end: 50", "stun: 100, con: 50").start();
    table.land(Power::new(KillingAttack, 2), "Bo", &[6, 6]).throw(&[1]);
    assert_eq!(table.vitals("Bo").body, -2);
    assert_eq!(table.say(Action::Surrender).vitals("Bo").body, 1);
}
