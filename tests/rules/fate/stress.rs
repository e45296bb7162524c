//! Stress tracks, consequences, being taken out, Toughness and the Catch.

use super::kit::*;
use Severity::*;
use Track::{Mental, Physical};

/// Ann is about to hit Bo with iron for `stress`, before armour, if the dice are blank.
fn threatened(bo: Who, stress: i32) -> Table {
    let weapon = format!(
        "weapons: [(name: \"a bar\", skill: Weapons, rating: {stress}, material: \"iron\")]"
    );
    brawl(who("").has(&weapon), bo).figure(1, "Cy", (10, 1), who("")).start()
}

fn strike(table: &mut Table) -> &mut Table {
    while table.actor() != "Ann" {
        table.pass();
    }
    table.attack("Bo").roll(0).roll(0)
}

#[test]
fn endurance_and_conviction_set_the_length_of_their_tracks() {
    for (skill, boxes) in [(0, 2), (1, 3), (2, 3), (3, 4), (6, 4)] {
        let (hardy, devout) = (format!("Endurance: {skill}"), format!("Conviction: {skill}"));
        let table = duel(who(&hardy), who(&devout)).start();
        let lengths = |name| Track::ALL.map(|it| table.part::<Wounds>(name).track(it).length());
        assert_eq!([lengths("Ann"), lengths("Bo")], [[boxes, 2], [2, boxes]]);
    }
}

#[test]
fn a_skill_of_five_and_of_seven_each_add_a_mild_consequence_for_that_track() {
    for (skill, extra) in [(4, 0), (5, 1), (6, 1), (7, 2)] {
        let table = duel(who(&format!("Conviction: {skill}")), who("")).start();
        let slots = |track| table.part::<Wounds>("Ann").free_slots(track).count();
        assert_eq!((slots(Mental), slots(Physical)), (4 + extra, 4));
    }
}

#[test]
fn a_hit_marks_only_its_own_box_or_the_next_free_one_above() {
    let mut table = threatened(who("Endurance: 3"), 2);
    for marked in [&[2][..], &[2, 3], &[2, 3, 4]] {
        strike(&mut table).absorb(&[]);
        assert_eq!(table.boxes("Bo", Physical), marked);
    }
}

#[test]
fn a_hit_never_rolls_down_to_a_lower_box() {
    let mut table = threatened(who("").has("worst_consequence: None"), 2);
    strike(strike(&mut table));
    assert_eq!((table.boxes("Bo", Physical), table.out("Bo")), (vec![2], Some(Out::TakenOut)));
}

#[test]
fn a_full_track_takes_nobody_out_until_the_next_hit() {
    let mut table = threatened(who("").has("worst_consequence: None"), 1);
    strike(strike(&mut table));
    assert_eq!((table.boxes("Bo", Physical), table.out("Bo")), (vec![1, 2], None));
    assert_eq!(strike(&mut table).out("Bo"), Some(Out::TakenOut));
}

#[test]
fn a_consequence_can_keep_a_high_box_from_a_hit_of_one() {
    let mut table = threatened(who("Endurance: 3"), 1);
    strike(strike(strike(&mut table))).absorb(&[Mild]);
    assert_eq!(table.boxes("Bo", Physical), [1, 2]);
}

#[test]
fn consequences_absorb_two_four_six_and_eight() {
    for (severity, absorbs) in [(Mild, 2), (Moderate, 4), (Severe, 6), (Extreme, 8)] {
        let mut table = threatened(who(""), absorbs + 1);
        strike(&mut table).absorb(&[severity]);
        assert_eq!(table.boxes("Bo", Physical), [1]);
    }
}

#[test]
fn consequences_stack_on_one_hit_and_each_gives_the_attacker_a_tag() {
    let mut table = threatened(who(""), 6);
    let consequences = vec![(0, "Winded".into()), (1, "Lame".into())];
    strike(&mut table).say(Absorb { consequences, replaces: None });
    assert_eq!((table.boxes("Bo", Physical), table.out("Bo")), (vec![], None));
    for name in ["Winded", "Lame"] {
        assert_eq!(table.aspect(name).unwrap().tag, Sides::only(Side(0)));
    }
}

#[test]
fn a_consequence_slot_serves_once_for_all_tracks() {
    let mut table = brawl(who("Fists: 2, Intimidation: 2"), who("")).start();
    let mild = |count| Absorb { consequences: vec![(0, "Sore".into()); count], replaces: None };
    table.attack("Bo").roll(0).roll(0);
    table.refuses(mild(2), "not free");
    table.say(mild(1)).pass();
    table.say(Action::Attack { weapon: 1, target: table.id("Bo") }).roll(0);
    table.say(Invoke::Keep).roll(0);
    table.refuses(mild(1), "not free for a mental hit");
}

#[test]
fn an_extreme_consequence_replaces_a_personal_aspect() {
    let mut table = threatened(who("").has(r#"aspects: ["Proud", "Fleet"]"#), 8);
    let extreme = |replaces| Absorb { consequences: vec![(3, "One leg".into())], replaces };
    strike(&mut table).refuses(extreme(None), "replaces one of");
    table.say(extreme(Some(table.aspect_id("Fleet"))));
    let kept = ["Proud", "Fleet", "One leg"].map(|name| table.aspect(name).is_some());
    assert_eq!(kept, [true, false, true]);
}

#[test]
fn a_player_may_be_taken_out_rather_than_take_a_consequence() {
    let mut table = threatened(who(""), 3);
    assert_eq!(strike(&mut table).absorb(&[]).out("Bo"), Some(Out::TakenOut));
}

#[test]
fn a_hit_past_every_box_and_consequence_takes_out_unasked() {
    // Box 2 and consequences of 2 + 4 + 6 + 8 hold 22.
    let mut table = threatened(who(""), 20);
    assert!(table.attack("Bo").roll(2).roll(0).asks::<Hit>());
    let mut table = threatened(who(""), 20);
    assert_eq!(table.attack("Bo").roll(3).roll(0).out("Bo"), Some(Out::TakenOut));
}

#[test]
fn toughness_gives_two_boxes_and_a_point_of_armour_a_level() {
    for level in 1..=3 {
        let mut table = threatened(who("").has(&format!("toughness: (level: {level})")), 4);
        assert_eq!(strike(&mut table).hits("Bo"), [4 - level]);
        let length = |track| table.part::<Wounds>("Bo").track(track).length();
        assert_eq!((length(Physical), length(Mental)), (2 + 2 * level, 2));
    }
}

#[test]
fn five_stress_on_four_boxes_and_two_of_toughness_marks_box_five() {
    let tough = who("Endurance: 3").has(r#"toughness: (level: 1, catch: ["silver"])"#);
    let mut table = threatened(tough, 6);
    strike(&mut table).absorb(&[]);
    assert_eq!((table.hits("Bo"), table.boxes("Bo", Physical)), (vec![5], vec![5]));
}

#[test]
fn the_catch_passes_the_boxes_and_the_armour_of_toughness() {
    let tough = who("Endurance: 3").has(r#"toughness: (level: 1, catch: ["Iron"])"#);
    let mut table = threatened(tough.clone(), 5);
    assert_eq!(strike(&mut table).absorb(&[]).out("Bo"), Some(Out::TakenOut));
    let mut table = threatened(tough, 5);
    strike(&mut table).absorb(&[Mild]);
    assert_eq!((table.hits("Bo"), table.boxes("Bo", Physical)), (vec![5], vec![3]));
}

#[test]
fn only_the_best_armour_counts_and_worn_armour_outlasts_the_catch() {
    for (catch, stress) in [("silver", 2), ("iron", 3)] {
        let sheet = format!("armour: 1, toughness: (level: 2, catch: [{catch:?}])");
        assert_eq!(strike(&mut threatened(who("").has(&sheet), 4)).hits("Bo"), [stress]);
    }
}
