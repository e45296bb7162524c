//! Mundane attacks and defences.

use super::kit::*;

fn archer(range: u8) -> Who {
    who("Guns: 3")
        .has(&format!("weapons: [(name: \"a bow\", skill: Guns, rating: 2, range: {range})]"))
}

#[test]
fn stress_is_margin_plus_weapon_less_armour() {
    let mut table = duel(archer(1), who("Athletics: 2").has("armour: 1")).start();
    table.attack("Bo").roll(1).roll(-1);
    assert_eq!(table.hits("Bo"), [(4 - 1) + 2 - 1]);
}

#[test]
fn a_tie_hits_and_a_higher_defence_does_not() {
    for (dodge, hits) in [(0, &[2][..]), (1, &[])] {
        let mut table = duel(archer(1), who("Athletics: 3")).start();
        assert_eq!(table.attack("Bo").roll(0).roll(dodge).hits("Bo"), hits);
    }
}

#[test]
fn a_blow_can_be_parried_but_a_shot_only_dodged() {
    for (ann, defence) in [(who(""), 4), (archer(1), 1)] {
        let mut table = brawl(ann, who("Weapons: 4, Athletics: 1")).start();
        assert_eq!(table.attack("Bo").roll(0).roll(0).tally().total(), defence);
    }
}

#[test]
fn threats_meet_discipline_pass_armour_and_mark_the_mental_track() {
    let bo = who("Discipline: 1, Athletics: 4").has("armour: 2");
    let mut table = duel(who("Intimidation: 3"), bo).start();
    table.say(Action::Attack { weapon: 1, target: table.id("Bo") }).finish();
    assert_eq!(Track::ALL.map(|track| table.boxes("Bo", track)), [vec![], vec![2]]);
}

#[test]
fn full_defence_adds_two_until_the_next_turn() {
    let mut table = brawl(who("Athletics: 1"), who("")).start();
    table.say(Action::FullDefence).attack("Ann").roll(0).roll(0);
    assert_eq!(table.tally().total(), 3);
    table.pass().attack("Ann").roll(0).roll(0);
    assert_eq!(table.tally().total(), 1);
}

#[test]
fn a_weapon_carries_as_many_zones_as_its_range() {
    let mut table = duel(archer(2), who(""))
        .figure(1, "Cy", (7, 1), who(""))
        .figure(1, "Di", (10, 1), who(""))
        .start();
    table.refuses(table.blow("Di"), "out of reach");
    assert!(table.attack("Cy").asks::<Roll>());
}

#[test]
fn melee_reaches_the_own_zone_and_a_neighbouring_hex() {
    let mut table = duel(who(""), who("")).figure(1, "Cy", (3, 1), who("")).start();
    table.refuses(table.blow("Cy"), "out of reach");
    table.say(walk(2, 1));
    table.refuses(table.blow("Bo"), "out of reach");
    assert!(table.attack("Cy").asks::<Roll>());
}

#[test]
fn an_attack_needs_an_enemy_in_sight_and_the_blocker_is_named() {
    let mut table = duel(archer(3), who(""))
        .map(&["............", "...T........", "............"])
        .figure(0, "Cy", (0, 0), who(""))
        .start();
    table.refuses(table.blow("Bo"), "a tree is in the way");
    table.refuses(table.blow("Cy"), "no enemy");
}
