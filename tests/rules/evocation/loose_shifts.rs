//! Backlash and fallout.

use super::kit::*;
use hexcast::{ai, dice::Stream};

/// Great power and an Average roll. Ann's ally Cy stands in her zone.
fn slipped() -> Table {
    let ann = wizard(4, 3).has("armour: 2");
    let mut table = duel(ann, who("")).figure(0, "Cy", (0, 0), who("")).start();
    table.cast_on("Bo", BOLT, 4).roll(-2);
    table
}

/// The referee has all three loose shifts to spend.
fn spilt() -> Table {
    let mut table = slipped();
    table.say(backlash(0, Physical)).roll(4);
    table
}

fn stress(on: Holder, amount: i32) -> Spend {
    Spend::Stress { on, track: Physical, amount, dodge: false }
}

fn flames(on: Holder) -> Spend {
    Spend::Aspect { name: "Flames".into(), on }
}

#[test]
fn great_power_and_an_average_roll_leave_three_shifts_for_the_caster_to_place() {
    let mut table = slipped();
    assert_eq!((table.asked::<Loose>().shifts, table.game().seat()), (3, Some(seat(0))));
    table.refuses(backlash(4, Physical), "from 0 to 3");
    table.refuses(backlash(-1, Physical), "from 0 to 3");
}

#[test]
fn no_more_shifts_break_loose_than_were_drawn() {
    let mut table = duel(wizard(4, 0), who("")).start();
    assert_eq!(table.cast_on("Bo", BOLT, 2).roll(-4).asked::<Loose>().shifts, 2);
}

#[test]
fn backlash_is_a_further_hit_on_the_chosen_track_and_keeps_the_power() {
    let mut table = slipped();
    table.say(backlash(3, Mental)).finish();
    assert_eq!(Track::ALL.map(|track| table.boxes("Ann", track)), [vec![], vec![1, 3]]);
    assert_eq!(table.hits("Bo"), [1 + 4]);
}

#[test]
fn backlash_ignores_armour_and_consequences_can_take_it() {
    let mut table = slipped();
    table.say(backlash(3, Physical)).absorb(&[Severity::Mild]);
    assert_eq!(table.harm("Ann", Cause::Mishap), [3]);
    assert_eq!(Track::ALL.map(|track| table.boxes("Ann", track)), [[1], [1]]);
}

#[test]
fn fallout_comes_off_the_weapon_and_never_off_the_targeting() {
    for kept in 0..3 {
        let mut table = slipped();
        table.say(backlash(kept, Physical));
        if table.asks::<Hit>() {
            table.absorb(&[]);
        }
        assert_eq!(table.roll(0).hits("Bo"), [1 + 1 + kept]);
        assert_eq!(table.absorb(&[Severity::Mild]).asked::<Fallout>().shifts, 3 - kept);
    }
}

#[test]
fn a_spell_left_without_its_minimum_fails_unless_backlash_makes_it_up() {
    for (kept, placed) in [(0, false), (1, true)] {
        let mut table = duel(wizard(4, 2), who("")).start();
        table.cast(spell(dazzle(), Target::Scene, 4)).roll(0).say(backlash(kept, Physical));
        assert_eq!(table.aspect("Dazzled").is_some(), placed);
        assert_eq!(table.asked::<Fallout>().shifts, 2 - kept);
    }
}

#[test]
fn fallout_takes_the_rating_before_the_duration() {
    let mut table = duel(wizard(6, 4), who("")).start();
    table.cast(lasting(2, spell(SHIELD, table.at("Ann"), 4))).roll(0).say(backlash(0, Physical));
    assert_eq!(table.world().strength(table.only::<Block>()), Some(2));
    let expires = table.world().part::<Expires>(table.only::<Spell>()).unwrap();
    assert_eq!(expires.rounds_left(table.game().clock().now), 3);
}

#[test]
fn three_shifts_of_fallout_buy_an_aspect_that_the_casters_foes_may_tag() {
    let mut table = spilt();
    assert_eq!(table.game().seat(), Some(Seat::Referee));
    table.refuses(flames(Holder::Zone(WEST)), "costs 5 shifts");
    table.say(flames(table.on("Cy")));
    let tag = table.aspect("Flames").unwrap().tag;
    assert_eq!((tag.has(Side(0)), tag.has(Side(1)), table.actor()), (false, true, "Cy"));
}

#[test]
fn three_shifts_of_fallout_buy_a_three_stress_hit() {
    let mut table = spilt();
    table.refuses(stress(table.on("Cy"), 4), "costs 4 shifts");
    assert_eq!(table.say(stress(table.on("Cy"), 3)).harm("Cy", Cause::Mishap), [3]);
}

#[test]
fn three_shifts_of_fallout_buy_one_stress_for_all_in_the_zone_but_the_caster() {
    let mut table = spilt();
    table.refuses(stress(Holder::Zone(WEST), 2), "costs 4 shifts");
    table.say(stress(Holder::Zone(WEST), 1));
    let harm = ["Ann", "Cy", "Bo"].map(|name| table.harm(name, Cause::Mishap));
    assert_eq!((harm, table.actor()), ([vec![], vec![1], vec![]], "Cy"));
}

#[test]
fn fallout_never_lands_on_the_caster() {
    let mut table = spilt();
    table.refuses(stress(table.on("Ann"), 1), "never lands on the caster");
    table.refuses(flames(table.on("Ann")), "never lands on the caster");
}

#[test]
fn the_referee_may_allow_a_defence_against_fallout() {
    for (dice, harm) in [(-4, &[3][..]), (3, &[3]), (4, &[])] {
        let mut table = spilt();
        table.say(Spend::Stress { on: table.on("Cy"), track: Physical, amount: 3, dodge: true });
        assert_eq!(table.roll(dice).harm("Cy", Cause::Mishap), harm);
    }
}

#[test]
fn the_referee_is_asked_until_all_the_fallout_is_spent() {
    let mut table = spilt();
    assert_eq!(table.say(stress(table.on("Cy"), 1)).asked::<Fallout>().shifts, 2);
    table.say(Spend::Scenery);
    assert_eq!((table.count::<Scar>(), table.actor()), (1, "Cy"));
}

#[test]
fn the_tables_spend_fallout_in_every_way_but_never_on_the_intended_target() {
    let table = spilt();
    let mut seen = [false; 4];
    for seed in 0..200 {
        let answer = ai::routine(table.game(), &mut Stream::Choices.at(seed, 0)).unwrap();
        let (cy, zone) = (table.on("Cy"), Holder::Zone(WEST));
        let hexcast::rulebook::Answer::Spend(spend) = answer else { panic!("{answer:?}") };
        seen[match spend {
            Spend::Scenery => 0,
            Spend::Aspect { on, .. } if on == cy => 1,
            spend if spend == stress(cy, 3) => 2,
            spend if spend == stress(zone, 1) => 3,
            other => panic!("{other:?}"),
        }] = true;
    }
    assert_eq!(seen, [true; 4]);
}
