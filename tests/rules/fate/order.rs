//! Dice, the ladder, the order of turns, and how a conflict ends.

use super::kit::*;

#[test]
fn the_ladder_runs_from_terrible_to_legendary() {
    let rungs = [-2, 0, 1, 2, 3, 4, 5, 8].map(ladder).join(", ");
    let expected =
        "Terrible −2, Mediocre +0, Average +1, Fair +2, Good +3, Great +4, Superb +5, Legendary +8";
    assert_eq!(rungs, expected);
}

#[test]
fn a_roll_is_four_fate_dice_and_a_skill_with_every_face_shown() {
    let mut table = brawl(who("Fists: 3"), who("")).start();
    table.attack("Bo").throw(&[1, -1, 1, 0]);
    assert_eq!(table.tally().total(), 4);
    assert_mentions(table.story(viewer(1)), "+ − + 0");
}

#[test]
fn dice_that_no_throw_could_give_are_refused() {
    let mut table = brawl(who(""), who("")).start();
    table.attack("Bo");
    table.refuses(Thrown(vec![0, 0, 0]), "takes 4 dice");
    table.refuses(Thrown(vec![0, 0, 0, 2]), "no face 2");
    table.refuses(Pass, "not what is being asked");
}

#[test]
fn figures_act_once_an_exchange_by_alertness_and_then_by_listing() {
    let mut table = duel(who("Alertness: 1"), who("Alertness: 3"))
        .figure(1, "Cy", (7, 1), who("Alertness: 1"))
        .start();
    for exchange in 1..=4 {
        for name in ["Bo", "Ann", "Cy"] {
            assert_eq!((table.actor(), table.game().clock().now.round()), (name, exchange));
            table.pass();
        }
    }
}

#[test]
fn the_last_side_in_the_fight_wins() {
    let mut table = duel(who(""), who("")).figure(2, "Cy", (7, 1), who("")).start();
    table.say(Action::Concede(Some("I know when to stop".into())));
    assert_eq!((table.out("Ann"), table.game().clock().outcome()), (Some(Out::Conceded), None));
    table.pass().pass();
    assert_eq!(table.actor(), "Bo", "one who is out takes no turn");
    table.say(Action::Concede(None));
    assert_eq!(table.game().clock().outcome(), Some(Outcome::Won(Side(2))));
    assert_eq!(table.game().seat(), None);
}

#[test]
fn a_conflict_that_outlasts_its_rounds_is_a_draw() {
    let mut table = duel(who(""), who("")).with("rounds", 2).start();
    table.pass().pass().pass();
    assert_eq!(table.game().clock().outcome(), None);
    table.pass();
    assert_eq!(table.game().clock().outcome(), Some(Outcome::OutOfTime));
}

#[test]
fn conceding_pays_a_fate_point_for_each_consequence_and_none_besides() {
    for (taken, points) in [(&[][..], 0), (&[Severity::Mild, Severity::Moderate], 2)] {
        let mut table = brawl(who("Fists: 2"), who("")).start();
        table.attack("Bo").roll(0).roll(0).absorb(taken).say(Action::Concede(None));
        assert_eq!((table.fate_points("Bo"), table.fate_points("Ann")), (points, 0));
    }
}

#[test]
fn stress_clears_after_the_conflict_and_consequences_stay() {
    let mut table = brawl(who("Fists: 4"), who("")).start();
    table.attack("Bo").roll(0).roll(0).absorb(&[Severity::Mild]).pass();
    assert_eq!(table.boxes("Bo", Track::Physical), [2]);
    table.say(Action::Concede(None));
    assert_eq!(table.boxes("Bo", Track::Physical), [0; 0]);
    assert_eq!(table.part::<Wounds>("Bo").consequences_taken(), 1);
    assert_eq!(table.fate_points("Bo"), 0, "only losing pays");
}
