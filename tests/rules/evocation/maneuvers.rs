use super::kit::*;

#[test]
fn a_maneuver_needs_three_shifts_or_the_resisting_skill_if_that_is_higher() {
    for (athletics, least) in [(0, 3), (3, 3), (4, 4), (6, 6)] {
        let mut table = duel(master(), who(&format!("Athletics: {athletics}"))).start();
        let weak = spell(dazzle(), table.at("Bo"), least - 1);
        table.refuses(Evoke::Spell(weak), &format!("at least {least} shifts"));
        table.cast_on("Bo", dazzle(), least).finish();
        assert_eq!(table.aspect("Dazzled").unwrap().holder, table.on("Bo"));
    }
}

#[test]
fn a_maneuver_on_the_mind_is_resisted_by_discipline() {
    let mut table = duel(master(), who("Discipline: 5")).start();
    let dread = spell(Effect::Maneuver("Dread".into(), Mental), table.at("Bo"), 4);
    table.refuses(Evoke::Spell(dread), "at least 5 shifts");
}

#[test]
fn the_target_of_a_maneuver_still_dodges_and_a_tie_lands() {
    for (dodge, lands) in [(0, true), (1, false)] {
        let mut table = duel(wizard(3, 3), who("Athletics: 3")).start();
        table.cast_on("Bo", dazzle(), 3).roll(0).roll(dodge);
        assert_eq!((table.aspect("Dazzled").is_some(), table.hits("Bo")), (lands, vec![]));
    }
}

#[test]
fn an_aspect_goes_on_an_ally_or_the_scene_for_three_and_on_a_zone_for_five() {
    let setup = duel(wizard(3, 5), who(""));
    let ann = setup.start().id("Ann");
    for (target, holder, stress) in [
        (Target::Figure(ann), Holder::Figure(ann), 1),
        (Target::Scene, Holder::Scene, 1),
        (Target::Zone(EAST), Holder::Zone(EAST), 3),
    ] {
        let mut table = setup.start();
        table.cast(spell(dazzle(), target, 3)).finish();
        let Aspect { holder: found, tag, .. } = *table.aspect("Dazzled").unwrap();
        assert_eq!((found, tag), (holder, Sides::only(Side(0))));
        assert_eq!(table.harm("Ann", Cause::Cost), [stress]);
    }
}

#[test]
fn a_shift_of_duration_makes_the_aspect_sticky() {
    for (exchanges, stays) in [(0, false), (1, true)] {
        let mut table = brawl(master(), who("Athletics: 3")).start();
        table.cast(lasting(exchanges, spell(dazzle(), table.at("Bo"), 3))).finish().pass();
        table.attack("Bo").roll(0).invoke("Dazzled").finish();
        assert_eq!(table.aspect("Dazzled").is_some(), stays);
        assert_eq!(table.pass().pass().aspect("Dazzled"), None, "it ends with its spell");
    }
}

#[test]
fn several_targets_each_need_their_minimum_and_each_dodge() {
    let mut table = duel(master(), who("")).figure(1, "Cy", (7, 1), who("Athletics: 7")).start();
    let (bo, cy) = (table.at("Bo"), table.at("Cy"));
    table.refuses(Evoke::Spell(shared(dazzle(), &[(bo, 3), (cy, 3)])), "7 shifts for Cy");
    table.cast(shared(dazzle(), &[(bo, 3), (cy, 7)])).roll(0).roll(0).roll(4);
    assert_eq!(
        (table.count::<Aspect>(), table.aspect("Dazzled").unwrap().holder),
        (1, table.on("Bo"))
    );
}

#[test]
fn three_shifts_remove_a_passing_aspect_but_none_a_personal_one() {
    let ann = master().has(r#"aspects: ["Proud"]"#);
    let mut table = duel(ann, who("")).with("scene_aspects", r#"["Fog"]"#).start();
    let remove = |aspect, rating| spell(Effect::Remove(Physical), Target::Aspect(aspect), rating);
    table.refuses(Evoke::Spell(remove(table.aspect_id("Proud"), 9)), "No maneuver can remove");
    table.refuses(Evoke::Spell(remove(table.aspect_id("Fog"), 2)), "at least 3");
    assert_eq!(table.cast(remove(table.aspect_id("Fog"), 3)).roll(0).aspect("Fog"), None);
}

#[test]
fn removing_a_spells_aspect_must_match_its_strength() {
    let dazzled = || {
        let mut table = duel(master(), master()).start();
        let aspect = table.cast(spell(dazzle(), Target::Scene, 4)).roll(0).aspect_id("Dazzled");
        (table, aspect)
    };
    for (total, left) in [(3, 1), (4, 0)] {
        let (mut table, aspect) = dazzled();
        table.cast(spell(Effect::Remove(Physical), Target::Aspect(aspect), total)).roll(0);
        assert_eq!(table.count::<Spell>(), left, "by magic");
        let (mut table, aspect) = dazzled();
        table.say(Action::Remove { skill: Skill::Might, aspect }).roll(total);
        assert_eq!(table.count::<Spell>(), left, "by hand");
    }
}
