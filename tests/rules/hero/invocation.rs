use super::{kit::*, referee::decree};
use hexcast::magic::invocation::{Boon, formula};

fn plea(table: &Table, power: Power, on: &str, dice: i32) -> Plea {
    Plea::Invoke(Invocation { power, aim: table.aim_at(on), dice, entity: None })
}

fn blundered(option: &str) -> Table {
    let setup = pair("armour: 20", "").with("invocation_rules", format!("(blunder: {option})"));
    let mut table = setup.figure(0, "Al", (1, 0), "hero: ()").start();
    table.say(plea(&table, Power::new(Blast, 6), "Bo", 3)).throw(&[1, 2, 3]);
    table
}

#[test]
fn there_is_a_die_for_each_twenty_points_and_fewer_may_be_rolled() {
    let setup = field().figure(0, "Ana", (1, 3), "hero: (dex: 11), invocation: (points: 99)");
    let mut table = setup.figure(1, "Bo", (3, 3), "hero: ()").start();
    table.refuses(plea(&table, Power::new(Blast, 1), "Bo", 5), "from 1 to 4 dice");
    table.say(plea(&table, Power::new(Blast, 1), "Bo", 2));
    assert_eq!(table.asked::<Roll>().dice.count, 2);
}

#[test]
fn a_fizzle_takes_half_a_phase_and_no_end_and_zero_is_a_fizzle() {
    let mut table = duel();
    table.say(plea(&table, Power::new(Blast, 4), "Bo", 2)).throw(&[1, 4]).told("fizzles");
    assert_eq!((table.tally().total(), table.actor(), table.vitals("Ana").end), (0, "Ana", 50));
    table.say(plea(&table, Power::new(Blast, 4), "Bo", 4)).throw(&[1, 1, 4, 5]);
    assert_eq!((table.actor(), table.part::<Sheet>("Ana").owed_unluck), ("Bo", 0));
}

#[test]
fn an_instant_spell_is_reusable_for_the_surplus_in_segments_at_its_end_each_time() {
    let mut table = pair("rec: 1, end: 50", "").start();
    table.say(plea(&table, Power::new(Blast, 6), "Bo", 2)).throw(&[6, 3]).test_roll(18).pass();
    let again = Plea::Reuse { boon: table.only::<Boon>(), aim: table.aim_at("Bo") };
    table.say(again.clone()).test_roll(18);
    assert_eq!(table.vitals("Ana").end, 50 - 3 + 1 - 3);
    table.wait_until(8).refuses(again, "granted no such power");
}

#[test]
fn a_lasting_spell_runs_for_the_surplus_in_turns_and_can_be_switched_off_and_on() {
    let mut table = duel();
    table.say(plea(&table, Power::new(Flight, 9), "Ana", 1)).throw(&[5]);
    let (ana, on) =
        (table.id("Ana"), Plea::Reuse { boon: table.only::<Boon>(), aim: table.aim_at("Ana") });
    table.refuses(on.clone(), "already on");
    assert_eq!(flight(table.say(Action::Drop(table.working(Flight))).world(), ana), 0);
    assert_eq!(table.say(on).part::<Stance>("Ana").spent, 1);
    assert_eq!(flight(table.wait_until(24).world(), ana), 9);
    assert_eq!((flight(table.wait_until(25).world(), ana), table.count::<Boon>()), (0, 0));
}

#[test]
fn a_lasting_spell_with_nothing_to_spare_still_has_a_turn() {
    let mut table = duel();
    table.say(plea(&table, Power::new(Flight, 10), "Ana", 1)).throw(&[5]).told("for 1 Turn");
}

#[test]
fn blunders_pile_up_unluck_until_it_is_rolled() {
    let mut table = blundered("Unluck");
    table.say(plea(&table, Power::new(Blast, 6), "Bo", 1)).throw(&[2]).wait_for("Ana");
    table.wield_on(Power::new(Aid, 1), "Ana").throw(&[1]).say(Call(false));
    assert_eq!(table.part::<Sheet>("Ana").owed_unluck, 3);
    table.wield_on(Power::new(Aid, 1), "Ana").throw(&[1]).say(Call(true)).throw(&[2, 3, 4]);
    assert_eq!(table.part::<Sheet>("Ana").owed_unluck, 0);
}

#[test]
fn a_side_effect_passes_all_defences() {
    let mut table = blundered("SideEffect");
    assert_eq!(table.asked::<Ruling>().points, 10);
    table.say(decree(&table, Blast, "Ana")).throw(&[3, 4]);
    assert_eq!((table.harm("Ana", Cause::Mishap), table.vitals("Ana").body), (vec![7], 8));
}

#[test]
fn a_side_effect_may_fall_on_an_ally_or_the_surroundings_but_not_on_an_enemy() {
    let mut table = blundered("SideEffect");
    table.refuses(decree(&table, Blast, "Bo"), "an ally within 4 hexes");
    table.say(decree(&table, Darkness, "Al"));
    assert_eq!(table.world().hexes_of(table.working(Darkness)), [Hex::at(1, 0)]);
}

#[test]
fn long_term_end_follows_the_ratio() {
    for ratio in 1..=5 {
        assert_eq!(blundered(&format!("LongTermEnd({ratio})")).vitals("Ana").end, 20 - 2 * ratio);
    }
}

#[test]
fn a_named_entity_is_called_on_and_punishes_in_its_own_way() {
    let entity =
        "(name: \"Old Salt\", look: (icon: \"waves\", colour: (1, 2, 3)), blunder: LongTermEnd(2))";
    let ana = format!("hero: (dex: 11), invocation: (points: 20, entities: [{entity}])");
    let mut table =
        field().figure(0, "Ana", (1, 3), ana).figure(1, "Bo", (3, 3), "hero: ()").start();
    let invocation = Invocation {
        power: Power::new(Blast, 1),
        aim: table.aim_at("Bo"),
        dice: 1,
        entity: Some(0),
    };
    table.say(Plea::Invoke(invocation)).throw(&[1]).told("calls on Old Salt");
    assert_eq!(table.part::<Sheet>("Ana").long_term_end, 4);
}

#[test]
fn the_odds_count_every_throw_of_the_pool() {
    let odds = formula::odds(&[-10, -5, 5, 10, 20, 30], 4, 40);
    assert_close(odds.success, 565.0 / 1296.0);
    assert_close(odds.blunder, 126.0 / 1296.0);
}

#[test]
fn a_power_granted_again_keeps_the_longer_time_and_runs_only_once() {
    let mut table = duel();
    let (power, aim) = (Power::new(ForceField, 5), table.aim_at("Ana"));
    table.wield(power.clone(), aim);
    table.say(Plea::Invoke(Invocation { power, aim, dice: 1, entity: None })).throw(&[4]);
    let boon = table.only::<Boon>();
    let until = table.world().part::<Boon>(boon).unwrap().until;
    assert_eq!((until, table.count::<Working>()), ((120 - 10) * 12, 1));
}
