//! Zones, borders and doors.

use super::kit::*;

fn runner() -> Setup {
    field().figure(0, "Ann", (1, 1), who("Athletics: 2, Fists: 3")).figure(1, "Bo", (5, 0), who(""))
}

#[test]
fn moving_within_a_zone_is_free() {
    let mut table = brawl(who("Fists: 3"), who("")).start();
    table.say(walk(0, 0)).say(walk(2, 2)).attack("Bo").roll(0);
    assert_eq!((table.place("Ann"), table.tally().total()), ((2, 2), 3));
}

#[test]
fn moving_one_zone_costs_one_on_that_turns_roll() {
    let mut table = runner().start();
    assert_eq!(table.say(walk(4, 1)).attack("Bo").roll(-3).tally().total(), -1);
    assert_eq!(table.finish().pass().attack("Bo").roll(-3).tally().total(), 0);
}

#[test]
fn a_walk_crosses_one_border_a_turn() {
    let mut table = runner().start();
    table.refuses(walk(7, 1), "takes a sprint");
    table.say(walk(4, 1)).refuses(walk(7, 1), "takes a sprint");
    assert_eq!(table.pass().pass().say(walk(7, 1)).place("Ann"), (7, 1));
}

#[test]
fn a_sprint_covers_a_zone_for_each_shift_of_athletics_and_takes_the_turn() {
    for (dice, zone) in [(-3, 0), (-2, 0), (-1, 1), (0, 2), (1, 3), (4, 3)] {
        let mut table = runner().start();
        table.say(sprint(10, 1)).roll(dice);
        assert_eq!(zone_of(table.world(), table.id("Ann")), Some(ZoneId(zone)), "dice {dice}");
        assert_eq!(table.actor(), "Bo");
    }
}

#[test]
fn a_border_takes_its_value_off_a_sprint_and_stops_a_walk() {
    for (dice, zone) in [(0, WEST), (1, MIDDLE), (2, EAST)] {
        let mut table = runner().with("zones", zones("borders: [('a', 'b', 2)]")).start();
        table.refuses(walk(4, 1), "takes a sprint");
        table.say(sprint(7, 1)).roll(dice);
        assert_eq!(zone_of(table.world(), table.id("Ann")), Some(zone));
    }
}

#[test]
fn nobody_stands_in_a_wall_off_the_map_or_on_another() {
    let mut table = brawl(who(""), who("")).map(&["#..........."; 3]).start();
    table.refuses(walk(0, 0), "a wall");
    table.refuses(walk(-1, 0), "off the map");
    table.refuses(walk(2, 1), "Bo is standing there");
}

#[test]
fn a_gap_is_held_by_an_enemy_but_not_by_an_ally() {
    for (side, passes) in [(0, true), (1, false)] {
        let gap = runner().map(&["...#........", "............", "...#........"]);
        let table = gap.figure(side, "Cy", (3, 1), who("")).start();
        assert_eq!(table.game().check(&walk(4, 1)).is_ok(), passes);
    }
}

#[test]
fn a_shut_door_stops_the_way_until_someone_beside_it_opens_it() {
    let mut table = runner().map(&["...#........", "...+........", "...#........"]).start();
    let door = Door(Hex::at(3, 1));
    table.refuses(sprint(4, 1), "no way there");
    table.refuses(door, "beside the door");
    table.say(walk(2, 1)).say(door).say(walk(4, 1));
    assert_eq!((table.place("Ann"), table.actor()), ((4, 1), "Ann"));
}
