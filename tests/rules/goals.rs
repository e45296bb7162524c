//! Reach, the ritual and its stopping, and exorcism. Hold is with the tests of Faith.

use crate::faith::kit::*;
use hexcast::games::{hero, percentile};

fn winner(table: &Table) -> Option<u8> {
    match table.game().clock().outcome()? {
        Outcome::Won(side) => Some(side.0),
        other => panic!("{other:?}"),
    }
}

fn progress(table: &Table, viewer: Viewer) -> Vec<String> {
    Prospect::all(table.view(viewer).world(), "round").into_iter().map(|it| it.progress).collect()
}

/// The witch Bo stands in the middle of her circle, six hexes from Ann.
fn ritual() -> Setup {
    against(witch()).with_goal(0, "StopRitual").with_goal(1, "Ritual(at: (8, 4), rounds: 2)")
}

#[test]
fn a_side_that_must_reach_a_place_wins_on_coming_beside_it() {
    let mut table = against(ghoul()).with_goal(0, "Reach((2, 0))").start();
    assert_eq!(progress(&table, viewer(1))[0], "3 hexes to go");
    assert_eq!(winner(table.go(2, 2)), None);
    assert_eq!(winner(table.go(2, 1)), Some(0));
    assert_mentions(table.story(viewer(1)), "Ann has got through.");
}

#[test]
fn where_a_side_has_a_vital_figure_only_that_one_can_reach() {
    let setup = against(ghoul()).with_goal(0, "Reach((2, 0))");
    let mut table = setup.figure(0, "Cy", (3, 4), layman()).playing("vital: true").start();
    assert_eq!(winner(table.go(2, 0).pass()), None);
    assert_eq!(winner(table.go(3, 0)), Some(0));
}

#[test]
fn time_is_on_the_side_of_the_one_who_bars_the_way() {
    let setup = against(ghoul()).with("rounds", 1).with_goal(0, "Reach((2, 0))");
    assert_eq!(setup.start().let_the_round_go().game().clock().outcome(), Some(Outcome::OutOfTime));
    assert_eq!(winner(setup.with_goal(1, "Survive").start().let_the_round_go()), Some(1));
}

#[test]
fn a_ritual_wins_after_its_rounds_even_in_the_last_one() {
    let mut table = ritual().with("rounds", 2).start();
    assert_eq!(winner(table.let_the_round_go()), None);
    assert_eq!(progress(&table, viewer(0)), ["1 round to go", "1 of 2 worked, under way"]);
    assert_eq!(winner(table.let_the_round_go()), Some(1));
}

#[test]
fn an_enemy_in_the_circle_stalls_the_ritual_until_time_runs_out() {
    let mut table = ritual().with("rounds", 3).start();
    table.let_the_round_go().go(7, 4).let_the_round_go();
    assert_eq!(progress(&table, viewer(0))[1], "1 of 2 worked, stalled");
    assert_mentions(table.story(viewer(0)), "Ann in the circle stalls the ritual.");
    assert_eq!(winner(table.let_the_round_go()), Some(0));
}

#[test]
fn only_a_magician_in_the_circle_works_the_ritual() {
    let mut table = ritual().figure(1, "Cy", (9, 4), layman()).start();
    table.pass().pass().go(10, 4).let_the_round_go();
    assert_eq!(progress(&table, viewer(0))[1], "0 of 2 worked");
}

/// Plays on in a copy of the game that `change` has altered.
fn after(table: &Table, rounds: u32, change: impl Fn(&mut bevy_ecs::world::World)) -> Game {
    let mut game = table.view(REFEREE);
    change(game.world_mut());
    while game.clock().now.round() <= rounds && game.answer(Pass).is_ok() {}
    game
}

#[test]
fn a_magician_who_cannot_speak_works_no_ritual() {
    let table = ritual().with("rounds", 2).start();
    let game = after(&table, 2, |world| _ = world.create((Silences, Attached(table.id("Bo")))));
    assert_eq!(game.clock().outcome(), Some(Outcome::Won(Side(0))));
}

#[test]
fn the_ritual_is_stopped_with_its_last_magician_though_their_guards_stand() {
    let table = ritual().figure(1, "Cy", (9, 4), ghoul()).start();
    let fall = |world: &mut _| percentile::fell(world, table.id("Bo"), percentile::Fallen::Dead);
    assert_eq!(after(&table, 1, fall).clock().outcome(), Some(Outcome::Won(Side(0))));
}

#[test]
fn one_who_is_knocked_out_stalls_nothing() {
    let setup = field().figure(0, "Ana", (1, 1), "hero: (), invocation: (points: 60)");
    let setup = setup.with_goal(0, "Ritual(at: (1, 1), rounds: 1)");
    let table =
        setup.figure(1, "Bo", (2, 1), "hero: ()").figure(1, "Cy", (9, 1), "hero: ()").start();
    assert_eq!(after(&table, 1, |_| {}).clock().outcome(), None);
    let game = after(&table, 1, |world| {
        world.part_mut::<hero::Vitals>(table.id("Bo")).unwrap().stun = -25;
    });
    assert_eq!(game.clock().outcome(), Some(Outcome::Won(Side(0))));
}

#[test]
fn of_rival_rituals_the_one_nearest_its_end_wins_on_time() {
    let goal = "Ritual(at: (8, 4), rounds: 2)";
    let setup = field().figure(0, "Ann", (2, 4), witch()).figure(1, "Bo", (10, 4), witch());
    let setup = setup.with("rounds", 2).with_goal(0, goal).with_goal(1, goal);
    let mut idle = setup.start();
    idle.let_the_round_go().let_the_round_go();
    assert_eq!(idle.game().clock().outcome(), Some(Outcome::OutOfTime));
    assert_eq!(winner(setup.start().let_the_round_go().pass().go(9, 4).pass()), Some(1));
}

#[test]
fn a_hex_lost_by_a_third_side_counts_the_round_once_for_the_rest() {
    let setup = against(witch()).with_goal(1, "Ritual(at: (8, 4), rounds: 3)");
    let mut table = setup.figure(2, "Cy", (20, 4), ghoul()).with_goal(2, "Hold((2, 4))").start();
    table.let_the_round_go().let_the_round_go();
    assert_eq!(progress(&table, viewer(0))[1..], ["2 of 3 worked, under way", "Beaten"]);
}

#[test]
fn an_exorcism_needs_every_spirit_out_and_spares_the_rest_of_their_side() {
    let setup = field().figure(0, "Ann", (2, 4), priest("")).with_goal(0, "Exorcise");
    let setup = setup.figure(1, "Imp", (20, 0), SPIRIT).playing("hidden: true");
    let setup = setup.figure(1, "Bo", (6, 4), body(10, "")).playing("bystander: true");
    let setup = setup.figure(1, "Cy", (20, 8), layman());
    let cast_out = |setup: &Setup| {
        let mut table = setup.start();
        let host = table.id("Bo");
        table.say(Host(host)).invoke_with(Rite::AbjureSpirit(host), PASS).d(46);
        table
    };
    assert_eq!(winner(&cast_out(&setup)), Some(0));
    let table = cast_out(&setup.figure(1, "Wisp", (22, 0), SPIRIT));
    assert_eq!(winner(&table), None);
    assert_eq!(progress(&table, viewer(0))[0], "1 spirit at large");
}

#[test]
fn a_side_whose_only_fighter_is_hidden_is_not_shown_as_beaten() {
    assert_eq!(progress(&village("Bo"), viewer(0)), ["1 standing", "2 standing"]);
}

#[test]
fn a_goal_that_cannot_be_played_for_is_a_fault() {
    for (side, goal, remedy) in [
        (0, "Reach((99, 4))", "nobody can stand at (99, 4)"),
        (0, "Reach((3, 4))", "Ann starts at the place to reach"),
        (0, "Ritual(at: (5, 4), rounds: 2)", "a ritual needs a magician"),
        (1, "Ritual(at: (5, 4), rounds: 0)", "make it 1 to 30"),
        (1, "Ritual(at: (5, 4), rounds: 31)", "make it 1 to 30"),
        (0, "StopRitual", "there is no ritual to stop"),
        (0, "Exorcise", "there is nothing to exorcise"),
    ] {
        assert_mentions(against(witch()).with_goal(side, goal).read().unwrap_err(), remedy);
    }
}

#[test]
fn a_held_hex_is_said_to_be_lost_only_while_an_enemy_is_on_it() {
    let mut table = against(ghoul()).with_goal(0, "Hold((8, 4))").start();
    assert_eq!(progress(&table, viewer(0))[0], "An enemy is on it");
    table.pass().pass();
    assert_eq!(progress(&table, viewer(0))[0], "Overrun: lost as this round ends");
    table.pass().go(9, 4);
    assert_eq!(progress(&table, viewer(0))[0], "Keep it clear this round");
}
