//! Two games that differ only in a secret look the same to the side without it.

use super::kit::*;
use hexcast::rulebook::Snapshot;

#[track_caller]
fn assert_alike_to_ann(a: &Table, b: &Table) {
    assert_ne!(a.snapshot(), b.snapshot());
    assert_eq!(Snapshot::of(&a.view(viewer(0))), Snapshot::of(&b.view(viewer(0))));
    assert_eq!(a.log(viewer(0)), b.log(viewer(0)));
}

#[test]
fn who_is_possessed_and_whether_the_spirit_has_moved() {
    let (mut a, mut b) = (village("Bo"), village("Cy"));
    assert_alike_to_ann(&a, &b);
    a.pass().pass().pass();
    b.pass().pass();
    b.say(Haunt::Enter(b.id("Bo")));
    a.pass();
    b.pass();
    a.pass();
    b.say(Haunt::Enter(b.id("Cy")));
    assert_alike_to_ann(&a, &b);
}

#[test]
fn what_lies_in_wait_and_where() {
    let game = |at, sheet: String| {
        against(ghoul()).figure(1, "Cy", at, sheet).playing("hidden: true").start()
    };
    let (mut a, mut b) = (game((4, 0), ghoul()), game((20, 8), body(20, "")));
    assert_alike_to_ann(a.let_the_round_go(), b.let_the_round_go());
    assert_eq!(turn_order(a.view(viewer(0)).world()).len(), 2);
}

#[test]
fn a_hidden_domain_a_secret_faith_and_the_truth_behind_a_portent() {
    let game = |strength: u8, faith: i32, truth: &str| {
        let sites = format!(
            r#"(domains: [(deity: "Moon", strength: {strength}, at: (2, 4), rings: 9, hidden: [1])],
            portents: [(question: "Why?", truth: ["{truth}"], false_sign: "No.")])"#
        );
        against(format!(
            r#"{}, faith: (deity: "Moon", faith: {faith}, secret: true)"#,
            body(10, "")
        ))
        .with("sites", sites)
        .start()
    };
    let (a, b) = (game(1, 50, "Greed."), game(4, 90, "Love."));
    assert_alike_to_ann(&a, &b);
    assert_eq!(Test::of(b.view(viewer(0)).world(), b.id("Bo"), Skill::Persistence).rating(), 45);
}

#[test]
fn a_lurker_comes_out_when_it_chooses_or_an_enemy_ends_a_walk_beside_it() {
    let game = || against(ghoul()).figure(1, "Cy", (5, 4), ghoul()).playing("hidden: true").start();
    assert_eq!(game().go(4, 4).place("Cy"), (5, 4));
    let mut table = game();
    let cy = table.world().offstage::<Lurker>().next().unwrap().0;
    table.refuses(Ambush(cy), "Nobody of this side");
    assert_eq!(table.pass().say(Ambush(cy)).pass().actor(), "Cy");
}

#[test]
fn a_spirit_that_withstands_a_rebuke_stays_hidden() {
    let rebuked = |host| {
        let mut table = village(host);
        table.invoke_with(Rite::AbjureMonster(Hex::at(8, 4)), 10).d(PASS);
        table
    };
    assert_alike_to_ann(&rebuked("Bo"), &rebuked("Cy"));
}

#[test]
fn a_mental_invocation_shows_the_other_side_only_silence() {
    let mut table = against(ghoul()).start();
    table.invoke_with(Rite::DiscernDomain, PASS);
    let story = table.story(viewer(1));
    assert_mentions(&story, "Ann stands in silence.");
    assert!(!story.contains("Discern") && !story.contains("Faith"), "{story}");
}
