//! Anoint, Bless, Initiate, Proselytize and Restore.

use super::kit::*;

fn with_cy(setup: Setup, cy: impl std::fmt::Display) -> Table {
    setup.figure(0, "Cy", (3, 4), cy).start()
}

#[test]
fn the_anointed_test_with_the_invokers_faith_for_one_conflict() {
    let mut table = with_cy(preparing(ghoul()), body(16, ""));
    table.perform(Rite::Anoint(table.id("Cy")), PASS);
    assert_eq!(
        (table.rated("Cy", Skill::Persistence), table.rated("Cy", Skill::Resilience)),
        (60, 60)
    );
    table.refuses(Perform(Rite::Anoint(table.id("Ann"))), "no oil");
    table.say(Ready).pass().pass().say(Action::Concede);
    assert_eq!(table.rated("Cy", Skill::Persistence), 45);
}

#[test]
fn anointing_takes_a_touch() {
    let mut table = preparing(ghoul()).figure(0, "Cy", (4, 4), body(16, "")).start();
    table.refuses(Perform(Rite::Anoint(table.id("Cy"))), "must stand beside Cy");
}

#[test]
fn a_blessing_is_20_on_one_test_of_the_subjects_choosing_and_only_one_is_carried() {
    let mut table = with_cy(preparing(ghoul()), body(16, SWORD));
    let bless = Rite::Bless(table.id("Cy"), Some(Skill::Healing));
    table.perform(bless.clone(), PASS).refuses(Perform(bless), "carries a blessing already");
    table.say(Ready).pass();
    assert_eq!((table.rated("Cy", Skill::Healing), table.rated("Cy", Skill::Melee)), (50, 50));
    table.say(Devotion::KeepBlessingFor(Some(Skill::Melee))).go(7, 4);
    assert_eq!(table.say(strike(&table, "Bo")).d(71).tally().needed, Some(70));
    assert_eq!(table.rated("Cy", Skill::Melee), 50);
}

#[test]
fn in_a_fight_a_blessing_costs_its_subject_an_action() {
    let mut table = with_cy(against(ghoul()), body(16, ""));
    table
        .invoke_with(Rite::Bless(table.id("Cy"), None), PASS)
        .pass()
        .refuses(Action::Guard, "cannot act");
    table.let_the_round_go().pass().say(Action::Guard);
}

#[test]
fn an_initiate_gains_twice_pow_and_needs_religion_40() {
    let mut table = with_cy(preparing(ghoul()), layman());
    let initiate = Rite::Initiate(table.id("Cy"));
    assert_eq!(table.perform(initiate.clone(), PASS).creed("Cy").faith, 24);
    for (cy, why) in [
        (layman().replace("Religion: 40", "Religion: 39"), "Religion 40%"),
        (layman().replace("Sun", "Moon"), "no lay member"),
    ] {
        with_cy(preparing(ghoul()), cy).refuses(Perform(initiate.clone()), why);
    }
}

#[test]
fn proselytize_adjusts_influence_by_the_faith_tests_grade() {
    for (face, influence) in [(CRITICAL, 80), (PASS, 50), (FAIL, 30), (FUMBLE, 10)] {
        let mut table = village("Cy");
        table.invoke_with(Rite::Proselytize(table.id("Bo")), face).d(98);
        assert_eq!(table.tally().needed, Some(influence));
    }
}

#[test]
fn a_bystander_who_is_won_over_joins_the_side_and_can_act() {
    let mut table = village("Cy");
    table.invoke_with(Rite::Proselytize(table.id("Bo")), PASS).d(50).pass();
    assert_eq!(
        (table.game().seat(), table.actor(), &*table.creed("Bo").deity),
        (Some(seat(0)), "Bo", "Sun")
    );
    table.say(Action::Guard);
}

#[test]
fn restore_adjusts_a_healing_test() {
    let mut table = with_cy(against(ghoul()), body(16, ""));
    table.pass().pass().go(4, 4);
    table.say(strike(&table, "Cy")).d(10).d(6);
    table.invoke_with(Rite::Restore(table.id("Cy")), CRITICAL).d(80);
    assert_eq!(table.tally().needed, Some(30 + 50));
    assert_eq!((table.d(4).vitals_of("Cy").hp, table.rated("Ann", Skill::Healing)), (Some(10), 30));
}
