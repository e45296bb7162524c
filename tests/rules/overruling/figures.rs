//! Moving, adding, removing and bringing back; Unluck; breaking off.

use crate::{evocation::kit::*, faith::kit as faith, hero::kit as hero};
use hexcast::{content::stock_characters, rulebook::Overrule};

fn trio() -> Table {
    duel(wizard(4, 4), who("Athletics: 2")).figure(1, "Cy", (7, 1), who("")).start()
}

#[test]
fn anyone_can_be_moved_to_any_free_hex_and_the_turn_goes_on() {
    let mut table = trio();
    table.overrule(Overrule::Move(table.id("Bo"), Hex::at(11, 2)));
    assert_eq!((table.place("Bo"), table.actor()), ((11, 2), "Ann"));
    table.refuses(Overrule::Move(table.id("Bo"), Hex::at(1, 1)), "Ann is standing there");
    table.refuses(Overrule::Move(table.id("Bo"), Hex::at(40, 1)), "off the map");
    table.refuses(Overrule::Move(Id(999), Hex::at(0, 0)), "Choose a figure");
}

#[test]
fn moving_someone_hidden_is_told_to_their_side_alone() {
    let mut table =
        duel(who(""), who("")).figure(1, "Cy", (7, 1), who("")).playing("hidden: true").start();
    let cy = Lurker::waiting(table.world()).next().unwrap().0;
    table.overrule(Overrule::Move(cy, Hex::at(9, 0)));
    assert_eq!(Lurker::waiting(table.world()).next().unwrap().2, Hex::at(9, 0));
    assert!(table.story(viewer(1)).contains("moves Cy") && !table.story(viewer(0)).contains("Cy"));
}

#[test]
fn a_figure_of_any_game_can_be_added_and_takes_its_turns() {
    for id in ["corvin", "marisol", "sefa", "aldith"] {
        let (mut table, character) =
            (trio(), stock_characters().iter().find(|it| it.id == id).unwrap());
        let add = |table: &Table, side, column| {
            table.record.newcomer(character, Side(side), Hex::at(column, 0)).unwrap()
        };
        table.refuses(add(&table, 4, 9), "not in this game");
        let first = add(&table, 0, 9);
        table.overrule(first.clone()).refuses(first, "another position");
        table.overrule(add(&table, 1, 10));
        let twin = format!("{} 2", character.name);
        assert_eq!((table.place(&character.name), table.place(&twin)), ((9, 0), (10, 0)));
        assert_eq!(table.world().side(table.id(&twin)), Some(Side(1)));
        let mut actors = vec![];
        while table.game().clock().now.round() < 4 {
            actors.push(table.finish().actor().to_owned());
            table.pass();
        }
        assert!(
            actors.contains(&twin) && actors.contains(&character.name.to_string()),
            "{actors:?}"
        );
    }
}

#[test]
fn removing_the_figure_who_is_asked_passes_the_turn_on_and_they_can_be_brought_back() {
    let mut table = trio();
    let bo = table.pass().id("Bo");
    table.refuses(Overrule::BringBack(bo, Hex::at(0, 0)), "still in the fight");
    table.overrule(Overrule::Remove(bo));
    assert_eq!((table.actor(), table.world().hex(bo)), ("Cy", None));
    table.refuses(Overrule::Remove(bo), "removed already");
    table.overrule(Overrule::BringBack(bo, Hex::at(5, 2))).pass().pass();
    assert_eq!((table.actor(), table.place("Bo")), ("Bo", (5, 2)));
}

#[test]
fn someone_removed_in_mid_cast_leaves_the_board_when_the_cast_is_over() {
    let mut table = trio();
    let bo = table.id("Bo");
    table.cast_on("Bo", BOLT, 3).overrule(Overrule::Remove(bo));
    assert!(table.asks::<Roll>() && table.world().hex(table.id("Bo")).is_some());
    table.finish();
    assert_eq!((table.actor(), table.world().hex(table.id("Bo"))), ("Cy", None));
}

#[test]
fn removing_the_last_of_a_side_ends_the_game() {
    let mut table = trio();
    table.overrule(Overrule::Remove(table.id("Ann")));
    assert_eq!(table.game().clock().outcome(), Some(Outcome::Won(Side(1))));
    table.refuses(Overrule::BringBack(table.id("Ann"), Hex::at(0, 0)), "Rewind it first");
}

#[test]
fn a_spirit_rises_out_of_a_host_who_is_removed() {
    let mut table = faith::village("Bo");
    table.overrule(Overrule::Remove(table.id("Bo")));
    assert_eq!(table.place("Imp"), (6, 4));
}

#[test]
fn unluck_is_rolled_now_with_all_that_was_owed_and_then_the_turn_goes_on() {
    let mut table = hero::pair("unluck: 1, owed_unluck: 2", "").start();
    table.refuses(Overrule::Unluck(table.id("Bo")), "no dice of Unluck");
    table.overrule(Overrule::Unluck(table.id("Ana"))).throw(&[1, 4, 6]);
    assert_eq!(table.asked::<hero::Misfortune>().levels, 1);
    table.say(hero::Mishap::Slip);
    assert_eq!((table.actor(), table.part::<hero::Sheet>("Ana").owed_unluck), ("Ana", 0));
}

#[test]
fn breaking_off_a_cast_drops_the_rest_of_it_and_gives_nothing_back() {
    let mut table = trio();
    table.refuses(Overrule::BreakOff, "No action is under way");
    table.cast_on("Bo", BOLT, 3).roll(0).overrule(Overrule::BreakOff);
    assert_eq!(
        (table.actor(), table.hits("Bo"), table.boxes("Ann", Mental)),
        ("Bo", vec![], vec![1])
    );
    assert_eq!(table.count::<Casting>(), 0);
}
