//! What adds to an Improvised casting, and what each thing costs.

use super::{improvised::*, kit::*};

const KIT: &str = "languages: [\"Kiln Cant\"], focus: (name: \"rod\", quarters: 4), skills: {\"Dance\": 12}, \
    materials: [(name: \"ash\", count: 1, quarters: 4, suits: Fire, turns: 1)]";

fn spark(limits: &str) -> Recipe {
    limited(Power::new(Blast, 1), limits)
}

#[test]
fn each_quarter_of_limitation_is_worth_one() {
    for (limits, bonus) in [
        ("gestures: ToCast, incantations: ToCast", 2),
        ("incantations: ToCast, tongue: \"Kiln Cant\"", 3),
        ("focus: true", 4),
        ("material: \"ash\"", 6),
        ("accessible: true", 2),
    ] {
        assert_eq!(mage(KIT).start().target_of(spark(limits)), bonus, "{limits}");
    }
    let doused = Recipe {
        noun: Noun::Water,
        ..spark("incantations: ToCast, tongue: \"Kiln Cant\", material: \"ash\"")
    };
    assert_eq!(mage(KIT).start().target_of(doused), 1 + 4);
}

#[test]
fn an_accessible_caster_is_at_half_dcv() {
    assert_eq!(mage("").start().weave_on(spark("accessible: true"), "Bo", 10).cv("Ana").1, 3);
}

#[test]
fn bonds_stop_gestures_and_a_gag_stops_incantations_and_spells_that_need_them_throughout() {
    let mut table = mage("").start();
    table.weave_on(limited(Power::new(ForceField, 2), "incantations: Throughout"), "Ana", 3);
    assert_eq!(table.target(), 2);
    table
        .land(power("kind: Entangle, size: 1, adders: [Silence]"), "Ana", &[3])
        .told("the chant is broken");
    table.refuses(table.weave_at(spark("gestures: ToCast"), "Bo"), "cannot gesture");
    table.refuses(table.weave_at(spark("incantations: ToCast"), "Bo"), "cannot speak");
}

#[test]
fn zero_end_uses_up_a_material_which_feeds_the_spell_for_a_while() {
    let (mut table, field) =
        (mage(KIT).start(), power("kind: ForceField, size: 5, advantages: [ZeroEnd]"));
    table.refuses(table.weave_at(fire(field.clone()), "Ana"), "must use up a material");
    table.weave_on(limited(field, "material: \"ash\""), "Ana", 3).wait_until(8);
    assert_eq!((table.vitals("Ana").end, table.count::<Working>()), (50, 1));
    table.refuses(table.weave_at(spark("material: \"ash\""), "Bo"), "no ash left");
    assert_eq!(table.wait_until(16).count::<Working>(), 0);
}

#[test]
fn a_required_skill_is_rolled_first_at_minus_one_in_ten_and_adds_nothing() {
    let (mut table, recipe) =
        (mage(KIT).start(), limited(Power::new(Blast, 4), "skill: \"Dance\""));
    table.say(table.weave_at(recipe.clone(), "Bo")).test_roll(11).told("comes to nothing");
    assert_eq!((table.target(), table.vitals("Ana").end, table.fumble_points()), (10, 48, 0));
    table.pass();
    table
        .say(table.weave_at(recipe, "Bo"))
        .test_roll(3)
        .test_roll(12)
        .test_roll(12)
        .test_roll(12)
        .test_roll(3);
    assert_eq!(table.target(), -2 + 2);
}

#[test]
fn extra_time_is_two_a_step_and_takes_its_phases() {
    let mut table = mage("").start();
    table.refuses(table.weave_at(spark("extra_time: 4"), "Bo"), "a minute at most");
    table.say(table.weave_at(spark("extra_time: 2"), "Bo"));
    for _ in 0..2 {
        table.wait_for("Ana").say(Weave::Continue);
    }
    table.wait_for("Ana").weave(Weave::Continue, 3);
    assert_eq!((table.game().clock().now.tick, table.target()), (12, 4));
}

#[test]
fn limitations_that_always_apply_are_worth_half_as_much_again() {
    let mut table = mage("always: (gestures: ToCast, accessible: true)").start();
    assert_eq!(table.target_of(spark("gestures: ToCast, incantations: ToCast")), 5 + 1);
}

#[test]
fn a_place_of_power_fades_with_distance_and_favours_its_aspect() {
    let kiln = "[(name: \"Kiln\", at: (1, 1), strength: 5, toward: Fire, against: Water)]";
    for (noun, bonus) in [(Noun::Fire, 6), (Noun::Death, 3), (Noun::Water, -3)] {
        let mut table = mage("").with("places_of_power", kiln).start();
        assert_eq!(table.target_of(Recipe { noun, ..spark("") }), bonus);
    }
}

#[test]
fn a_ley_line_pays_end_and_runs_dry() {
    let line = "[(name: \"Line\", at: (0, 3), to: (9, 3), strength: 3, feeds: true, charge: 4)]";
    let mut table = mage("").with("places_of_power", line).start();
    table.weave_on(fire(Power::new(Blast, 8)), "Bo", 10);
    assert_eq!((table.target(), table.vitals("Ana").end), (-4 + 3, 49));
    assert_eq!(table.pass().target_of(spark("")), 1);
    table.told("Line is exhausted");
}

#[test]
fn ambient_mana_adds_to_the_roll_and_eases_end() {
    let mut table =
        mage("").with("improvised_rules", "(ambient: (bonus: 2, end: 1, recovery: 1))").start();
    table.weave_on(fire(Power::new(Blast, 12)), "Bo", 10);
    assert_eq!((table.target(), table.vitals("Ana").end), (-6 + 2, 45));
    assert_eq!(table.pass().vitals("Ana").end, 45 + 4 + 1);
}

#[test]
fn a_vulnerable_target_is_easier_to_cast_on() {
    let mut table = mage("").figure(1, "Cy", (4, 3), "hero: (vulnerability: 5)").start();
    assert_eq!(table.weave_on(spark(""), "Cy", 3).target(), 5);
}

#[test]
fn only_an_overall_level_adds_to_the_casting_and_the_others_to_one_skill() {
    let levels = "levels: [(Overall, 1), (Verbs([Conjure]), 2), (Nouns([Fire]), 4), (Pair(Shape, Fire), 6), (AllMagic, 2)]";
    assert_eq!(mage(levels).start().target_of(spark("")), 1 + (2 + 4 + 2) / 2);
}

#[test]
fn a_learned_spell_adds_its_own_skill_and_its_limitations_always_apply() {
    let spell = "spells: [(power: (kind: Blast, size: 1), noun: Fire, limits: (gestures: ToCast, incantations: ToCast), skill: 16, bonus: 1)]";
    let mut table = mage(spell).start();
    table.weave_on(spark(""), "Bo", 12).test_roll(3);
    assert_eq!(table.target(), 3 + 1 + 2);
}

#[test]
fn powers_are_lost_under_a_condition_for_as_long_as_it_says() {
    for (lasts, back) in [("WhileExposed", true), ("UntilPenance", false)] {
        let mut table = mage(&format!("loses_powers: (when: InWater, lasts: {lasts})"))
            .map(&["~..........."; 7])
            .start();
        let weave = table.weave_at(spark(""), "Bo");
        table.step_to(0, 3).refuses(weave.clone(), "loses all magic in water");
        table.step_to(1, 3).pass();
        assert_eq!(table.game().check(&weave).is_ok(), back);
    }
}

#[test]
fn a_material_feeds_a_triggered_spell_from_when_it_is_set_off() {
    let mut table = mage("materials: [(name: \"ash\", count: 1, quarters: 4, turns: 1)]").start();
    let field = power("kind: ForceField, size: 2, advantages: [ZeroEnd], trigger: Word");
    table.weave_on(limited(field, "material: \"ash\""), "Ana", 3).wait_until(24).wait_for("Ana");
    table.say(Action::SetOff { spell: table.working(ForceField), aim: table.aim_at("Ana") });
    assert_eq!(table.wait_until(36).count::<Working>(), 1);
    assert_eq!(table.wait_until(37).count::<Working>(), 0);
}

#[test]
fn a_mage_who_has_lost_all_magic_cannot_loose_a_held_spell() {
    let mut rows = FIELD;
    rows[3] = "~...........";
    let mut table = mage("loses_powers: (when: InWater, lasts: WhileExposed)").map(&rows).start();
    table.weave(Weave::Cast { recipe: fire(Power::new(Blast, 1)), aim: None }, 3).wait_for("Ana");
    let loose = Weave::Loose(table.aim_at("Bo"));
    table.step_to(0, 3).refuses(loose, "loses all magic in water");
}

#[test]
fn levels_with_a_learned_spell_do_not_follow_its_name_to_another_power() {
    let fields = "levels: [(Spell(\"Dart\"), 4)], \
        spells: [(power: (name: \"Dart\", kind: Blast, size: 6), noun: Fire)]";
    let namesake = fire(power("name: \"Dart\", kind: Blast, size: 1"));
    assert_eq!(mage(fields).start().target_of(namesake), 0);
}
