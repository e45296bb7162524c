//! What Bo's side may learn of Ana's Invisible spells.

use super::{improvised::*, kit::*};
use hexcast::magic::invocation::Boon;

fn aegis() -> Power {
    power("name: \"Aegis\", kind: ForceField, size: 7, advantages: [Invisible]")
}

#[track_caller]
fn assert_untold(table: &Table, secrets: &[&str]) {
    let (own, other) = (table.story(viewer(0)), format!("{:?}", table.log(viewer(1))));
    for secret in secrets {
        assert!(own.contains(secret) && !other.contains(secret), "{secret}:\n{own}\n{other}");
    }
    assert_mentions(other, "an Invisible spell");
}

#[test]
fn enemies_are_not_told_the_name_or_price_of_an_invisible_invocation() {
    let mut table = duel();
    table.wield_on(aegis(), "Ana");
    table.say(Action::Drop(table.working(ForceField)));
    table.say(Plea::Reuse { boon: table.only::<Boon>(), aim: table.aim_at("Ana") });
    assert_untold(&table, &["Aegis", "28 Active", "3 END", "92 Turns"]);
    assert_eq!(table.view(viewer(1)).world().all::<Boon>().len(), 0);
}

#[test]
fn enemies_are_not_told_the_ledger_or_words_of_an_invisible_casting() {
    let mut table = mage("").start();
    table.weave_on(fire(aegis()), "Ana", 3);
    assert_untold(&table, &["Aegis", "14 base points", "3 END", "Shape", "Fire"]);
}

#[test]
fn an_invisible_attack_is_felt_but_not_named() {
    let mut table = duel();
    let dart = power("name: \"Dart\", kind: Blast, size: 1, advantages: [Invisible]");
    assert_untold(table.land(dart, "Bo", &[5]), &["Dart"]);
    assert_mentions(table.story(viewer(1)), "Bo takes 3 STUN");
}

#[test]
fn an_invisible_spell_is_nameless_and_out_of_the_odds_until_it_is_detected() {
    let mut table = duel();
    table.wield_on(aegis(), "Ana").pass();
    let seen = |table: &Table| {
        let (view, blast) = (table.view(viewer(1)), Power::new(Blast, 1));
        let forecast = Forecast::of(view.world(), table.id("Bo"), &blast, table.aim_at("Ana"));
        let Mark { harm, unsure, .. } = forecast.unwrap().marks[0];
        (spell_name(view.world(), table.working(ForceField)), harm.unwrap().0 > 0.0, unsure)
    };
    assert_eq!(seen(&table), ("Ana’s Invisible spell".into(), true, true));
    table.wield_on(Power::new(Detect, 1), "Bo").test_roll(5);
    assert_eq!(seen(&table), ("Ana’s Aegis".into(), false, false));
}
