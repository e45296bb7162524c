//! Many runs of a scenario, and what is reported of them.

use crate::support::assert_mentions;
use hexcast::{
    content,
    record::{Player, Seating},
    simulation::{Class, Share, Simulation, Summary},
};
use std::sync::atomic::{AtomicU32, Ordering};

fn simulation(id: &str, player: Player, runs: u32) -> Simulation {
    let scenario = content::built_in(id).unwrap();
    Simulation {
        seating: Seating::all(&scenario, player),
        scenario,
        runs,
        seed: 9,
        threads: Some(1),
    }
}

#[test]
fn intervals_are_wilsons() {
    // The second is z² / (n + z²), where no run was won.
    for (count, runs, low, high) in
        [(8, 10, 0.4902, 0.9433), (0, 100, 0.0, 0.0370), (50, 100, 0.4038, 0.5962)]
    {
        let share = Share::of(count, runs);
        assert!((share.low - low).abs() < 1e-4 && (share.high - high).abs() < 1e-4, "{share:?}");
    }
}

#[test]
fn lengths_give_their_mean_and_median() {
    let summary =
        Summary { runs: 4, lengths: [(2, 1), (3, 2), (12, 1)].into(), ..Summary::default() };
    assert_eq!(summary.mean_rounds(), 5.0);
    assert_eq!([0, 50, 100].map(|percent| summary.over_by(percent)), [2, 3, 12]);
}

#[test]
fn computers_play_the_same_on_any_number_of_threads() {
    let alone = simulation("duel", Player::Computer, 4);
    let together = Simulation { threads: Some(4), ..simulation("duel", Player::Computer, 4) };
    assert_eq!(alone.run(|| true), together.run(|| true));
}

#[test]
fn it_stops_when_told_and_sums_up_what_was_played() {
    let played = AtomicU32::new(0);
    let goes_on = || played.fetch_add(1, Ordering::Relaxed) + 1 < 3;
    let summary = simulation("duel", Player::Random, 1000).run(goes_on).unwrap();
    assert_eq!((summary.runs, summary.wins.iter().sum::<u32>() + summary.draws), (3, 3));
}

#[test]
fn a_question_with_no_answer_is_an_error_and_no_draw() {
    let stuck = simulation("duel", Player::Person, 1).run(|| true).unwrap_err();
    assert_mentions(stuck, "Run 0 of seed 9 stopped at “how does Ysolde prepare?”");
}

#[test]
fn casts_and_mishaps_are_counted_as_the_log_tells_them() {
    let cases: [(_, _, &[&str], &[&str]); 4] = [
        ("duel", "evocation", &[" evokes ", " casts the rote "], &["loses control"]),
        (
            "observatory",
            "invocation",
            &[" calls on ", " again, with no roll"],
            &["The spell fizzles", " blunders."],
        ),
        (
            "leystones",
            "improvised",
            &[" weaves "],
            &["The spell fails.", "A fumble!", "mind breaks loose"],
        ),
        ("glassworks", "ether", &[" evokes "], &["The ether slips away"]),
    ];
    for (id, system, casts, mishaps) in cases {
        let simulation = simulation(id, Player::Random, 2);
        let (summary, referee) = (simulation.run(|| true).unwrap(), hexcast::engine::Seat::Referee);
        let logs = [0, 1].map(|run| simulation.narrate(run).unwrap().log().to_vec()).concat();
        let told = |words: &[&str]| {
            let seen = logs
                .iter()
                .filter(|it| it.audience.includes(hexcast::engine::Viewer::Seat(referee)));
            seen.filter(|it| words.iter().any(|word| it.text.contains(word))).count() as u64
        };
        assert!(told(mishaps) > 0, "{id}");
        let counted = [Class::Cast, Class::Mishap].map(|class| summary.total(system, class));
        assert_eq!(counted, [told(casts), told(mishaps)], "{id}");
    }
}
