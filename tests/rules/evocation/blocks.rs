//! Shields, armour, veils, seals and bonds, and how long they last.

use super::kit::*;

fn gunner() -> Who {
    who("Guns: 4").has(r#"weapons: [(name: "a gun", skill: Guns, rating: 2, range: 3)]"#)
}

/// Ann has cast a block on herself, and it is the gunner's turn.
fn warded(ward: Ward, rating: i32) -> Table {
    let mut table = duel(master(), gunner()).start();
    table.cast_on("Ann", Effect::Block(ward), rating).roll(0);
    table
}

#[test]
fn a_shield_stops_a_weaker_attack_and_stays() {
    let mut table = warded(Ward::Shield(Physical), 5);
    table.attack("Ann").roll(0);
    assert_eq!((table.hits("Ann"), table.count::<Block>(), table.actor()), (vec![], 1, "Ann"));
}

#[test]
fn the_higher_of_shield_and_defence_counts_and_a_beaten_shield_ends() {
    for (dodge, hits, shields) in [(0, &[1 + 2][..], 0), (3, &[2], 0), (4, &[], 1)] {
        let mut table = warded(Ward::Shield(Physical), 2);
        table.attack("Ann").roll(-1).roll(dodge).finish();
        assert_eq!((&table.hits("Ann")[..], table.count::<Block>()), (hits, shields));
    }
}

#[test]
fn a_shield_guards_only_its_own_track() {
    let mut table = warded(Ward::Shield(Mental), 9);
    table.attack("Ann").finish();
    assert_eq!((table.hits("Ann"), table.count::<Block>()), (vec![6], 1));
}

#[test]
fn armour_is_half_the_strength_rounded_down_and_survives_the_hit() {
    let mut table = warded(Ward::Armour(Physical), 5);
    table.attack("Ann").finish();
    assert_eq!((table.hits("Ann"), table.count::<Block>()), (vec![4 + 2 - 2], 1));
}

#[test]
fn a_block_can_be_split_among_allies_but_not_given_to_an_enemy() {
    let mut table = duel(master(), gunner()).figure(0, "Cy", (0, 0), who("")).start();
    table.refuses(Evoke::Spell(spell(SHIELD, table.at("Bo"), 3)), "no ally");
    table.cast(shared(SHIELD, &[(table.at("Ann"), 5), (table.at("Cy"), 3)])).roll(0).pass();
    table.attack("Cy").finish();
    assert_eq!((table.hits("Cy"), table.count::<Block>()), (vec![1 + 2], 1));
}

#[test]
fn two_more_shifts_shield_the_allies_in_a_zone_and_no_enemy() {
    let mut table = brawl(wizard(6, 7), gunner()).figure(0, "Cy", (0, 0), gunner()).start();
    table.cast(spell(SHIELD, Target::Zone(WEST), 5)).finish();
    assert_eq!(table.harm("Ann", Cause::Cost), [2], "seven shifts are one above Conviction");
    table.attack("Bo").finish();
    table.attack("Cy").roll(0).finish();
    assert_eq!((table.hits("Bo"), table.hits("Cy")), (vec![6], vec![]));
}

#[test]
fn a_zone_shield_serves_everyone_against_the_attack_that_beats_it() {
    let mut table = duel(master(), wizard(4, 4)).figure(0, "Cy", (0, 0), who("")).start();
    table.cast(spell(SHIELD, Target::Zone(WEST), 3)).roll(0).pass();
    table.cast(spell(BOLT, Target::Zone(WEST), 1)).finish();
    assert_eq!(
        (table.hits("Ann"), table.hits("Cy"), table.count::<Block>()),
        (vec![2], vec![2], 0)
    );
}

/// Passes until no spell is left, and returns who is then to act in which exchange.
fn gone_by(table: &mut Table) -> (&str, u32) {
    while table.count::<Spell>() > 0 {
        table.pass();
    }
    (table.actor(), table.game().clock().now.round())
}

#[test]
fn a_block_lasts_through_the_casters_next_turn_and_an_exchange_more_for_each_shift() {
    for exchanges in 0..3 {
        let mut table = duel(wizard(3, 9), who("")).start();
        table.cast(lasting(exchanges, spell(SHIELD, table.at("Ann"), 3))).finish();
        assert_eq!(table.harm("Ann", Cause::Cost), [1 + exchanges]);
        assert_eq!(gone_by(&mut table), ("Bo", 2 + exchanges as u32));
    }
}

#[test]
fn prolonging_is_a_new_cast_whose_every_shift_adds_an_exchange() {
    let mut table = warded(Ward::Shield(Physical), 5);
    table.pass();
    table.cast(spell(Effect::Prolong, table.the_spell(), 3)).roll(0);
    assert_eq!(table.harm("Ann", Cause::Cost), [1, 1]);
    assert_eq!(table.world().strength(table.only::<Block>()), Some(5));
    assert_eq!(gone_by(&mut table), ("Bo", 2 + 3));
}

#[test]
fn only_its_caster_prolongs_or_dismisses_a_spell_and_dismissing_is_free() {
    let mut table = duel(master(), master()).start();
    let shield = table.cast_on("Ann", SHIELD, 3).roll(0).only::<Spell>();
    table.refuses(Evoke::Spell(spell(Effect::Prolong, Target::Spell(shield), 1)), "its caster");
    table.refuses(Evoke::Dismiss(shield), "its caster");
    table.pass().say(Evoke::Dismiss(shield));
    assert_eq!((table.count::<Block>(), table.actor()), (0, "Ann"));
}

#[test]
fn a_veiled_figure_cannot_be_targeted_until_alertness_matches_the_veil() {
    let mut table = warded(Ward::Veil, 3);
    table.roll(2);
    table.refuses(table.blow("Ann"), "Ann is veiled");
    let mut table = warded(Ward::Veil, 3);
    assert!(table.roll(3).attack("Ann").asks::<Roll>());
}

#[test]
fn attacking_ends_a_veil() {
    let mut table = warded(Ward::Veil, 3);
    table.roll(0).pass().cast_on("Bo", BOLT, 1);
    assert_eq!(table.count::<Veil>(), 0);
}

#[test]
fn a_zone_attack_finds_the_veiled() {
    let mut table = duel(master(), wizard(4, 4)).start();
    table.cast_on("Ann", VEIL, 5).finish().cast(spell(BOLT, Target::Zone(WEST), 1)).finish();
    assert_eq!(table.hits("Ann"), [5]);
}

#[test]
fn a_seal_adds_its_strength_to_a_border_and_ends_when_crossed() {
    for (dice, zone, seals) in [(3, MIDDLE, 1), (4, WEST, 0)] {
        let mut table = duel(master(), who("")).start();
        table.cast(spell(Effect::Block(Ward::Seal), Target::Border(WEST, MIDDLE), 3)).roll(0);
        table.refuses(walk(0, 0), "takes a sprint");
        assert!(table.game().check(&walk(7, 1)).is_ok(), "the other border is open");
        table.say(sprint(0, 0)).roll(dice);
        assert_eq!(zone_of(table.world(), table.id("Bo")), Some(zone));
        assert_eq!(table.count::<Block>(), seals);
    }
}

#[test]
fn a_sealed_zone_is_shut_all_round() {
    let mut table = duel(master(), who("")).start();
    table.cast(spell(Effect::Block(Ward::Seal), Target::Zone(MIDDLE), 3)).roll(0);
    table.refuses(walk(0, 0), "takes a sprint");
    table.refuses(walk(7, 1), "takes a sprint");
}

#[test]
fn a_bound_creature_acts_only_with_a_roll_that_matches_the_bonds() {
    for (dice, hits, bonds) in [(0, &[][..], 1), (1, &[7], 0)] {
        let mut table = duel(master(), gunner()).start();
        table.cast_on("Bo", BIND, 5).roll(0).refuses(walk(5, 1), "is bound");
        table.attack("Ann").roll(dice).finish();
        assert_eq!((&table.hits("Ann")[..], table.count::<Block>()), (hits, bonds));
    }
}

#[test]
fn bonds_hold_a_casters_spell_too() {
    let mut table = duel(master(), wizard(4, 4)).start();
    table.cast_on("Bo", BIND, 5).roll(0).cast_on("Ann", BOLT, 3).finish();
    assert_eq!((table.harm("Bo", Cause::Cost), table.hits("Ann")), (vec![1], vec![]));
}

#[test]
fn lasting_spells_end_with_the_encounter() {
    let mut table = warded(Ward::Shield(Physical), 5);
    table.say(Action::Concede(None));
    assert_eq!((table.count::<Spell>(), table.count::<Block>()), (0, 0));
}
