use super::kit::*;

fn exorcism(faith: i8) -> Table {
    let mut table = village("Bo");
    table.invoke_with(Rite::AbjureSpirit(table.id("Bo")), faith);
    table
}

fn is_possessed(table: &Table, name: &str) -> bool {
    spirit_in(table.world(), table.id(name)).is_some()
}

#[test]
fn a_spirit_that_fails_persistence_is_cast_out_and_its_side_is_beaten() {
    let mut table = exorcism(PASS);
    table.d(46);
    assert_eq!(table.game().clock().outcome(), Some(Outcome::Won(Side(0))));
}

#[test]
fn any_success_keeps_it_in_however_high_the_faith_roll() {
    assert!(is_possessed(exorcism(59).d(1), "Bo"));
}

#[test]
fn against_a_critical_it_needs_a_critical() {
    assert!(!is_possessed(exorcism(CRITICAL).d(45), "Bo"));
    assert!(is_possessed(exorcism(CRITICAL).d(11), "Bo"));
}

#[test]
fn a_failure_asks_nothing_of_it_and_a_fumble_bars_a_retry_for_a_day() {
    let (mut failed, mut fumbled) = (exorcism(FAIL), exorcism(FUMBLE));
    let again = Devotion::Recite(Rite::AbjureSpirit(failed.id("Bo")));
    failed.say(again.clone());
    fumbled.refuses(again, "for a day");
}

#[test]
fn a_spirit_slips_to_a_neighbour_once_a_round_and_the_rite_then_finds_nothing() {
    let mut table = village("Bo");
    let (bo, cy) = (table.id("Bo"), table.id("Cy"));
    table.pass().say(Haunt::Enter(cy)).refuses(Haunt::Enter(bo), "once a round");
    table.pass().invoke_with(Rite::AbjureSpirit(bo), PASS);
    assert_mentions(table.story(viewer(0)), "Nothing in Bo answers.");
    assert!(is_possessed(&table, "Cy"));
}

#[test]
fn a_rite_that_is_begun_holds_the_spirit_in_its_host() {
    let mut table = village("Bo");
    table.say(Devotion::Recite(Rite::AbjureSpirit(table.id("Bo"))));
    table.refuses(Haunt::Enter(table.id("Cy")), "holds it");
}

#[test]
fn a_bystander_fights_only_once_the_spirit_has_openly_taken_it_over() {
    let mut table = village("Bo");
    table.pass().refuses(Action::Guard, "only a bystander");
    table.say(Haunt::Seize).say(Action::Guard);
    assert_mentions(table.story(viewer(0)), "Bo is possessed");
}

#[test]
fn spirit_combat_drains_mp() {
    let mut table = village("Bo");
    table.pass().go(3, 4);
    assert_eq!(table.say(Haunt::Drain(table.id("Ann"))).d(50).d(FAIL).d(5).vitals_of("Ann").mp, 7);
}

#[test]
fn holy_water_burns_the_spirit_and_not_its_host() {
    let mut table = village("Bo");
    let throw = Water::Throw(table.id("Bo"));
    table.say(throw).d(10).d(6).let_the_round_go().say(throw).d(10).d(2);
    assert_eq!((table.vitals_of("Bo").hp, table.out("Imp")), (Some(12), Some(Out::TakenOut)));
}

#[test]
fn abjure_monster_drives_back_the_possessed() {
    let mut table = village("Bo");
    table.invoke_with(Rite::AbjureMonster(Hex::at(8, 4)), PASS).d(FAIL).say(Devotion::Sustain);
    assert_eq!(
        (table.part::<Position>("Bo").0.distance(Hex::at(2, 4)), table.place("Cy")),
        (9, (7, 4))
    );
}
