use super::kit::*;

/// Ann, of Discipline 5, holds a shield of five shifts: strength 4 and an exchange. Bo is to act.
fn shielded(bo: Who) -> (Table, Id) {
    let mut table = duel(wizard(5, 5), bo).start();
    table.cast(lasting(1, spell(SHIELD, table.at("Ann"), 4))).roll(0);
    let shield = table.only::<Spell>();
    (table, shield)
}

fn counter(target: Id, rating: i32) -> Evocation {
    spell(Effect::Counterspell, Target::Spell(target), rating)
}

#[test]
fn a_counterspell_matches_all_of_a_spells_power_or_does_nothing() {
    for (guess, left) in [(4, Some(5)), (5, None), (8, None)] {
        let (mut table, shield) = shielded(master());
        table.cast(counter(shield, guess)).roll(0);
        assert_eq!(table.world().strength(shield), left);
        assert_eq!(table.count::<Block>(), left.iter().len());
        assert_eq!((table.harm("Bo", Cause::Cost), table.actor()), (vec![1], "Ann"));
    }
}

#[test]
fn a_counterspell_must_be_controlled_like_any_other() {
    for (kept, left) in [(0, 1), (1, 0)] {
        let (mut table, shield) = shielded(wizard(5, 4));
        table.cast(counter(shield, 5)).roll(0).say(backlash(kept, Physical));
        assert_eq!(table.count::<Spell>(), left);
    }
}

#[test]
fn a_counterspell_is_aimed_only_at_a_spell() {
    let (mut table, _) = shielded(master());
    table.refuses(Evoke::Spell(spell(Effect::Counterspell, table.at("Ann"), 5)), "cannot be aimed");
    table.refuses(Evoke::Spell(counter(table.id("Ann"), 5)), "cannot be chosen");
}

#[test]
fn lore_against_the_casters_discipline_reads_the_power_as_a_free_action() {
    for (dice, known, again) in [(1, None, "once a turn"), (2, Some(5), "already known")] {
        let (mut table, shield) = shielded(master());
        table.say(Evoke::Assess(shield)).roll(dice);
        assert_eq!(table.view(viewer(1)).world().strength(shield), known);
        assert_eq!((table.actor(), table.harm("Bo", Cause::Cost)), ("Bo", vec![]));
        table.refuses(Evoke::Assess(shield), again);
    }
}

#[test]
fn a_failed_assessment_can_be_tried_again_next_turn() {
    let (mut table, shield) = shielded(master());
    table.say(Evoke::Assess(shield)).roll(0).pass().pass().say(Evoke::Assess(shield)).roll(2);
    assert_mentions(table.story(viewer(1)), "reads it: 5 shifts");
}

#[test]
fn bonds_do_not_hinder_a_counterspell() {
    let mut table = duel(master(), wizard(6, 5)).start();
    let bonds = table.cast_on("Bo", BIND, 6).roll(0).only::<Spell>();
    table.cast(counter(bonds, 6)).roll(0).say(backlash(1, Physical));
    assert_eq!(table.count::<Spell>(), 0);
}
