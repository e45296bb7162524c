//! Invokes, tags, mundane maneuvers and preparation.

use super::kit::*;

/// Ann has rolled Fists 2 with these dice, and may invoke.
fn rolled(dice: i32) -> Table {
    let ann = who("Fists: 2").has(r#"aspects: ["Bold", "Quick"], fate_points: 2"#);
    let mut table = brawl(ann, who("").has(r#"aspects: ["Slow"]"#))
        .figure(1, "Cy", (7, 1), who("").has(r#"aspects: ["Aloof"]"#))
        .with("zones", zones(r#"aspects: [('a', "Muddy"), ('c', "Steep")]"#))
        .with("scene_aspects", r#"["Dusk"]"#)
        .start();
    table.attack("Bo").roll(dice);
    table
}

#[test]
fn a_fate_point_on_an_aspect_adds_two() {
    let mut table = rolled(0);
    table.invoke("Bold").say(Invoke::Keep).roll(0);
    assert_eq!((table.hits("Bo"), table.fate_points("Ann")), (vec![4], 1));
}

#[test]
fn a_fate_point_on_an_aspect_rerolls_all_four_dice_for_better_or_worse() {
    let mut table = rolled(1);
    table.invoke("Quick");
    table.say(Invoke::Reroll(table.aspect_id("Bold"))).roll(-3).roll(0);
    assert_eq!((table.hits("Bo"), table.fate_points("Ann")), (vec![2 + 2 - 3], 0));
}

#[test]
fn a_fate_point_with_no_aspect_adds_one() {
    let mut table = rolled(0);
    table.say(Invoke::Effort);
    assert_eq!((table.tally().total(), table.fate_points("Ann")), (3, 1));
}

#[test]
fn an_aspect_serves_once_a_roll() {
    let mut table = rolled(0);
    table.invoke("Bold");
    table.refuses(Invoke::Reroll(table.aspect_id("Bold")), "already served");
}

#[test]
fn a_roll_may_use_aspects_of_the_roller_the_opponent_their_zones_and_the_scene() {
    let table = rolled(0);
    let usable = |name| table.game().check(&Invoke::Bonus(table.aspect_id(name))).is_ok();
    assert_eq!(["Bold", "Slow", "Muddy", "Dusk"].map(usable), [true; 4]);
    assert_eq!(["Aloof", "Steep"].map(usable), [false; 2]);
}

#[test]
fn a_defender_may_invoke_to_turn_a_hit_into_a_miss() {
    let bo = who("").has(r#"aspects: ["Slippery"], fate_points: 1"#);
    let mut table = brawl(who("Fists: 1"), bo).start();
    table.attack("Bo").roll(0).roll(0);
    assert_eq!(table.game().seat(), Some(seat(1)));
    assert_eq!(table.invoke("Slippery").hits("Bo"), [0; 0]);
}

#[test]
fn a_maneuver_is_sticky_on_a_win_fragile_on_a_tie_and_nothing_on_a_loss() {
    for (dice, kind) in [(1, Some(AspectKind::Sticky)), (0, Some(AspectKind::Fragile)), (-1, None)]
    {
        let mut table = brawl(who("Fists: 3"), who("Athletics: 3")).start();
        table.say(maneuver(Skill::Fists, "Tripped", table.on("Bo"))).roll(dice).roll(0);
        assert_eq!(table.aspect("Tripped").map(|aspect| aspect.kind), kind);
        assert_eq!((table.hits("Bo"), table.actor()), (vec![], "Bo"));
    }
}

#[test]
fn a_maneuver_that_nobody_resists_needs_fair() {
    for (dice, placed) in [(1, false), (2, true)] {
        let mut table = duel(who(""), who("")).start();
        table.say(maneuver(Skill::Might, "Rubble", Holder::Zone(WEST))).roll(dice);
        assert_eq!(table.aspect("Rubble").is_some(), placed);
    }
}

#[test]
fn a_tag_is_one_free_invoke_after_which_only_a_sticky_aspect_stays() {
    for (dice, stays) in [(1, true), (0, false)] {
        let mut table = brawl(who(""), who("")).start();
        table.say(maneuver(Skill::Fists, "Tripped", table.on("Bo"))).roll(dice).roll(0).pass();
        table.attack("Bo").roll(0).invoke("Tripped").finish().pass();
        assert_eq!((table.hits("Bo"), table.aspect("Tripped").is_some()), (vec![2], stays));
        assert!(!table.attack("Bo").roll(0).asks::<Invoking>(), "the tag is spent");
    }
}

#[test]
fn a_tag_belongs_to_the_side_that_made_the_aspect() {
    let mut table = brawl(who(""), who("")).figure(0, "Cy", (0, 0), who("")).start();
    table.say(maneuver(Skill::Might, "Dust", Holder::Scene)).roll(3);
    assert!(table.attack("Bo").roll(-4).asks::<Invoking>(), "her ally may use it");
    table.finish();
    assert!(!table.attack("Cy").roll(0).asks::<Invoking>(), "her enemy may not");
}

#[test]
fn a_maneuver_removes_a_passing_aspect_but_not_a_personal_one() {
    let mut table = brawl(who(""), who("").has(r#"aspects: ["Slow"]"#)).start();
    table.say(maneuver(Skill::Fists, "Tripped", table.on("Bo"))).roll(1).roll(0);
    let remove = |aspect| Action::Remove { skill: Skill::Athletics, aspect };
    table.refuses(remove(table.aspect_id("Slow")), "No maneuver can remove");
    table.say(remove(table.aspect_id("Tripped"))).roll(2);
    assert_eq!(table.aspect("Tripped"), None);
}

fn prepare(aspect: &str) -> Preparation {
    Preparation { skill: Skill::Lore, aspect: aspect.into() }
}

#[test]
fn an_aspect_prepared_before_the_fight_is_a_free_invoke_in_it() {
    let mut table = brawl(who("Lore: 3"), who("")).with("preparation", 10).start();
    assert_eq!(table.game().clock().phase, Phase::Preparation);
    table.say(prepare("Sigils")).roll(0).say(Ready);
    assert_eq!(table.game().clock().phase, Phase::Encounter);
    assert_eq!(table.attack("Bo").roll(0).invoke("Sigils").tally().total(), 2);
}

#[test]
fn each_try_at_preparing_spends_ten_minutes_whether_or_not_it_works() {
    let mut table = duel(who("Lore: 3"), who("")).with("preparation", 25).start();
    table.say(prepare("Sigils")).roll(0).refuses(prepare("Sigils"), "already has");
    table.say(prepare("Charms")).roll(-2).say(Invoke::Keep);
    assert_eq!(table.aspect("Charms"), None);
    table.refuses(prepare("Charms"), "Ann has 5");
}
