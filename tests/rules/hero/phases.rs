use super::kit::*;

#[test]
fn play_opens_on_segment_twelve_and_follows_the_speed_chart_by_dex() {
    let mut table = duel();
    for expected in [("Ana", 12), ("Bo", 12), ("Ana", 4), ("Bo", 6), ("Ana", 8), ("Ana", 12)] {
        assert_eq!((table.actor(), table.segment()), expected);
        table.pass();
    }
}

#[test]
fn a_half_move_leaves_half_a_phase_and_a_longer_one_none() {
    let mut table = duel();
    table.step_to(1, 0);
    table.refuses(Action::Move(Hex::at(5, 0)), "cannot get that far");
    table.refuses(Action::Recover, "full Phase");
    assert_eq!(table.step_to(4, 0).actor(), "Bo");
    assert_eq!(table.step_to(7, 3).actor(), "Ana");
}

#[test]
fn a_recovery_gives_rec_back_at_half_dcv() {
    let mut table = duel();
    table.land(Power::new(Blast, 2), "Bo", &[6, 6]).say(Action::Recover);
    assert_eq!((table.vitals("Bo").stun, table.cv("Bo").1), (10 + 4 + 4, 2));
}

#[test]
fn a_dodge_adds_three_until_the_next_phase() {
    let mut table = duel();
    assert_eq!(table.say(Action::Dodge).cv("Ana").1, 9);
    assert_eq!(table.pass().cv("Ana").1, 6);
}

#[test]
fn aborting_to_dodge_costs_the_next_phase_and_is_not_open_to_one_who_has_just_acted() {
    let allow = |game: &Game| game.asked::<Review>().map(|_| Verdict::Allow.into());
    let mut table = pair("", "").setting_aside(allow).start();
    table.wield_on(Power::new(Blast, 1), "Bo");
    assert_eq!(table.asked::<Threat>().needed, (14, 11));
    table.say(Dodge(true)).test_roll(12).told("Ana misses Bo");
    assert_eq!((table.actor(), table.segment()), ("Ana", 4));
    table.wait_until(12).pass().wield_on(Power::new(Blast, 1), "Ana");
    assert!(table.asks::<Roll>());
}

#[test]
fn a_held_action_comes_before_an_enemy_who_then_still_acts() {
    let mut table = duel();
    table.say(Action::Hold).say(Seize(true));
    table.refuses(Action::Hold, "already held");
    table.step_to(1, 2).pass();
    assert_eq!((table.actor(), table.segment(), table.place("Ana")), ("Bo", 12, (1, 2)));
}

#[test]
fn a_held_action_lapses_when_the_next_phase_comes() {
    let mut table = duel();
    table.say(Action::Hold).say(Seize(false)).pass().pass();
    assert_eq!((table.actor(), table.segment()), ("Bo", 6));
}
