//! Goals other than defeat, and the worked figures of the command line.

use super::kit::*;
use hexcast::practice::faith::Trial;

#[test]
fn a_side_that_must_hold_a_hex_wins_on_time_and_loses_if_two_rounds_end_with_an_enemy_on_it() {
    let game = || against(ghoul()).with("rounds", 2).with_goal(0, "Hold((6, 4))").start();
    let outcome = |table: &Table| table.game().clock().outcome();
    assert_eq!(outcome(game().let_the_round_go().let_the_round_go()), Some(Outcome::Won(Side(0))));
    let mut table = game();
    assert_eq!(outcome(table.pass().go(6, 4).pass()), None);
    assert_eq!(outcome(table.let_the_round_go()), Some(Outcome::Won(Side(1))));
}

#[test]
fn doubles_are_critical_and_the_higher_success_wins() {
    let cast = |against, faces: &[&str]| {
        let faces: Vec<String> = faces.iter().map(|face| face.to_string()).collect();
        let working = Trial { faith: 60, against, spell: None }.cast(&faces, 0).unwrap();
        (working.grade, working.outcome)
    };
    assert_eq!(cast(None, &["44"]), ("critical", None));
    assert_eq!(cast(None, &["00"]), ("fumble", None));
    assert_eq!(cast(Some(45), &["58", "31"]), ("success", Some("win")));
    assert_eq!(cast(Some(45), &["58", "22"]), ("success", Some("lose")));
    assert_eq!(cast(Some(45), &["31", "31"]), ("success", Some("tie")));
    assert_eq!(cast(Some(45), &["61", "62"]), ("failure", Some("win")));
}

#[test]
fn the_odds_are_those_of_all_ten_thousand_pairs_of_rolls() {
    let odds = Trial { faith: 60, against: Some(45), spell: None }.odds().unwrap();
    assert_eq!(
        [odds.success, odds.critical, odds.fumble, odds.intervention],
        [0.6, 0.05, 0.05, 0.05]
    );
    // 45 equal successes, 35 equal plain failures, and 5 × 6 pairs of fumbles tie.
    assert_close(odds.opposed.unwrap().tie, 0.011);
}
