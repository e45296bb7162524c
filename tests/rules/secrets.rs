//! A side learns nothing from its view or its log that the rules keep from it.

use crate::evocation::kit::*;
use hexcast::rulebook::Snapshot;

/// Holds that two games differ, but not in anything that Bo's side or an onlooker is shown.
#[track_caller]
fn assert_alike_to_bo([one, other]: &[Table; 2]) {
    assert_ne!(Snapshot::of(&one.view(viewer(0))), Snapshot::of(&other.view(viewer(0))));
    for outsider in [viewer(1), Viewer::Onlooker] {
        assert_eq!(one.log(outsider), other.log(outsider));
        assert_eq!(Snapshot::of(&one.view(outsider)), Snapshot::of(&other.view(outsider)));
    }
}

/// Ann is veiled, Bo has failed to notice her, and it is her turn.
fn veiled() -> Table {
    let mut table = duel(master(), master()).start();
    table.cast(lasting(3, spell(VEIL, table.at("Ann"), 5))).finish().pass();
    table
}

#[test]
fn where_a_veiled_figure_walks_is_known_only_to_its_side_and_the_referee() {
    let tables = [walk(0, 0), walk(5, 2)].map(|walk| {
        let mut table = veiled();
        table.say(walk).pass().finish();
        table
    });
    assert_alike_to_bo(&tables);
    let place = |viewer| tables[0].view(viewer).world().hex(tables[0].id("Ann"));
    let corner = Some(Hex::at(0, 0));
    assert_eq!([viewer(0), REFEREE, viewer(1)].map(place), [corner, corner, None]);
}

#[test]
fn a_veiled_sprint_does_not_tell_how_far_it_goes() {
    let mut tables = [sprint(5, 2), sprint(10, 1)].map(|sprint| {
        let mut table = veiled();
        table.say(sprint);
        table
    });
    assert_alike_to_bo(&tables);
    for table in &mut tables {
        table.roll(2);
    }
    assert_alike_to_bo(&tables);
}

#[test]
fn one_who_walks_into_a_veiled_zone_is_seen_only_to_its_edge() {
    let tables = [walk(0, 1), walk(1, 1)].map(|walk| {
        let setup = field().figure(0, "Ann", (4, 1), master()).figure(1, "Bo", (10, 1), who(""));
        let mut table = setup.start();
        table.cast(lasting(2, spell(VEIL, Target::Zone(WEST), 5))).finish().pass();
        table.say(walk).pass();
        table
    });
    assert_alike_to_bo(&tables);
    assert_mentions(tables[0].story(viewer(1)), "Ann steps into a veil");
}

#[test]
fn aiming_at_a_zone_does_not_tell_whether_a_veiled_figure_is_in_it() {
    let tables = [walk(0, 0), walk(5, 2)].map(|walk| {
        let mut table = veiled();
        table.say(walk).pass().finish().cast(spell(BOLT, Target::Zone(WEST), 3));
        table
    });
    assert_alike_to_bo(&tables);
}

#[test]
fn a_walk_onto_a_veiled_figure_is_taken_and_stops_short() {
    let mut table = veiled();
    table.pass().finish().say(walk(1, 1));
    assert_eq!((table.place("Bo"), table.record.can_undo()), ((2, 1), false));
}

#[test]
fn the_strength_of_a_block_is_kept_from_the_other_side_as_it_is_cast_and_after() {
    let mut tables = [5, 8].map(|strength| {
        let mut table = brawl(master(), who("Fists: 4")).start();
        table.cast_on("Ann", SHIELD, strength);
        table
    });
    assert_alike_to_bo(&tables);
    for table in &mut tables {
        table.roll(0).attack("Ann").roll(0);
    }
    assert_alike_to_bo(&tables);
}

#[test]
fn an_assessment_tells_only_the_assessors_side() {
    let mut table = duel(wizard(5, 5), master()).figure(2, "Cy", (7, 1), who("")).start();
    let shield = table.cast_on("Ann", SHIELD, 4).roll(0).only::<Spell>();
    table.say(Evoke::Assess(shield)).roll(4);
    let known = |side| table.view(viewer(side)).world().strength(shield);
    assert_eq!([0, 1, 2].map(known), [Some(4), Some(4), None]);
    assert!(!table.story(viewer(2)).contains("4 shifts"));
}

#[test]
fn a_view_says_whether_anything_is_hidden_from_it() {
    let hides = |table: &Table, side| table.record.show(viewer(side), &mut table.view(REFEREE));
    assert!(!hides(&duel(master(), master()).start(), 1));
    assert_eq!([0, 1].map(|side| hides(&veiled(), side)), [false, true]);
}

#[test]
fn the_aspects_of_a_figure_in_a_veiled_zone_are_refused_on_the_view_as_in_truth() {
    let ann = master().has(r#"aspects: ["Proud"]"#);
    let mut table = duel(ann, master().has("fate_points: 1")).start();
    table.cast(spell(VEIL, Target::Zone(WEST), 5)).finish();
    table.cast(spell(BOLT, Target::Zone(WEST), 3)).roll(0);
    let (view, invoke) = (table.view(viewer(1)), Invoke::Bonus(table.aspect_id("Proud")));
    assert!(table.game().check(&invoke).is_err());
    assert_eq!(view.check(&invoke), table.game().check(&invoke));
    assert!(is_unseen(view.world(), table.id("Ann")));
}
