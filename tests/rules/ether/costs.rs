use super::kit::*;

#[test]
fn a_d10_bolt_takes_four_measures_four_mp_and_a_throw() {
    let mut table = range(4);
    table.declare(table.bolt("Mineral", 4)).rolls(&[80, 70]);
    assert_eq!(table.asked::<Roll>().dice.die, hexcast::dice::Die::Sided(10));
    table.rolls(&[7]);
    assert_eq!((table.level("vessel"), table.mp("Al"), table.hp("Bo")), (26, 36, 3));
}

#[test]
fn a_bolt_that_is_thrown_wide_or_dodged_is_still_paid_for() {
    let mut table = facing(evoker(), person(&[], ""), 4).start();
    table.declare(table.bolt("Fire", 4)).rolls(&[50, 71]).pass();
    table
        .declare(table.bolt("Fire", 4))
        .rolls(&[50, 70])
        .refuses(Defence::Parry, "cannot be parried");
    table.say(Defence::Dodge).rolls(&[20]);
    assert_eq!((table.level("vessel"), table.mp("Al"), table.hp("Bo")), (22, 32, 10));
}

#[test]
fn the_bolt_table_adds_rows_past_nine() {
    let rows = [1, 2, 3, 4, 5, 6, 7, 8, 9, 13, 18].map(|it| Tables::default().dice(it).to_string());
    assert_eq!(
        rows,
        ["1d3", "1d6", "1d8", "1d10", "1d12", "2d8", "2d10", "2d12", "3d8", "3d8+1d10", "6d8"]
    );
}

#[test]
fn failure_loses_one_mp_and_all_the_ether() {
    let mut table = range(4);
    table.declare(table.bolt("Fire Ice", 5)).rolls(&[81]);
    assert_eq!((table.level("vessel"), table.mp("Al"), table.actor()), (25, 39, "Bo"));
}

#[test]
fn the_lowest_skill_of_the_elements_and_the_form_decides() {
    let ball = Shape::Ball { at: Hex::at(9, 4), radius: 0 };
    assert_eq!(range(4).evoke("Fire", ball.clone(), 1).rolls(&[90]).rating(), 70);
    assert_eq!(range(4).evoke("Smoke Water", ball, 1).rolls(&[90]).rating(), 40);
}

#[test]
fn a_measure_costs_an_mp_an_element_up_to_four_and_one_more_if_specific() {
    for (elements, substance, each) in [
        ("Radiance Ice", None, 2),
        ("Air Earth Fire Ice Mist", None, 4),
        ("Mineral", Some("Iron"), 2),
        ("Mineral Earth Fire Ice Mist", Some("iron"), 5),
    ] {
        let mut table = range(4);
        let spell = Evocation { substance: substance.map(Text::from), ..table.bolt(elements, 2) };
        table.declare(spell).rolls(&[50, 90]);
        assert_eq!((table.level("vessel"), table.mp("Al")), (28, 40 - 2 * each), "{elements}");
    }
}

#[test]
fn a_substance_of_unknown_composition_falls_under_the_rule_of_four() {
    let mut table = range(4);
    let spell = Evocation { substance: Some("orichalcum".into()), ..table.bolt("Mineral", 2) };
    assert_eq!(table.declare(spell).rolls(&[50, 90]).mp("Al"), 40 - 2 * (4 + 1));
}

#[test]
fn a_cast_that_cannot_be_paid_for_is_refused_with_the_shortfall() {
    let mut table = facing(evoker_with(&[VESSEL, AMULET]), dummy(""), 4).start();
    // The amulet is no help: ether comes from one source at a time.
    table.refuses(
        Evoke::Spell(table.bolt("Fire", 33)),
        "33 measures and the vessel holds 30: 3 short",
    );
    table.refuses(Evoke::Spell(table.bolt("Fire Ice", 25)), "50 MP and Al has 40: 10 short");
}

#[test]
fn the_last_mp_still_casts_and_leaves_the_evoker_unconscious() {
    let mut table = range(4);
    table.declare(table.bolt("Mineral Shadow", 20)).rolls(&[50, 50]).throw(&[1; 6]).rolls(&[1]);
    assert_eq!((*table.part::<Fallen>("Al"), table.hp("Bo")), (Fallen::Unconscious, 3));
}

#[test]
fn durations_multiply_the_mp_from_two_to_seven_for_at_most_pow_units() {
    for (unit, times) in Unit::ALL.into_iter().zip(2..) {
        let mut table = range(4);
        let spell = table.spell("Mist", Shape::Emanation { radius: 1 }, 3);
        let spell =
            |count| Evocation { duration: Duration::Maintained(count, unit), ..spell.clone() };
        table.refuses(Evoke::Spell(spell(41)), "at most 40");
        table.declare(spell(40)).rolls(&[50]);
        assert_eq!((table.level("vessel"), table.mp("Al")), (27, 40 - 3 * times));
    }
    let mut table = range(4);
    table.refuses(Evoke::Spell(lasting(table.bolt("Fire", 1), 2)), "cannot be maintained");
}

#[test]
fn what_is_beyond_evocation_or_out_of_sight_is_refused() {
    let mut table = walled(facing(evoker(), dummy(""), 4));
    let object = |name: &str| Shape::Form(Work::Object(name.into()));
    for (spell, words) in [
        (table.spell("Earth", object("Birds"), 1), "a living thing"),
        (table.spell("Earth", object("ham sandwich"), 1), "the product of a living thing"),
        (table.spell("Mineral", object("clock"), 1), "moving parts"),
        (table.spell("Negative", object("orb"), 1), "Positive or Negative Energy"),
        (table.bolt("Fire", 1), "a wall is in the way"),
    ] {
        table.refuses(Evoke::Spell(spell), words);
    }
}

#[test]
fn a_fumble_asks_the_referee_for_a_catastrophe() {
    let fumbled = || {
        let mut table = range(1);
        table.declare(table.bolt("Mineral", 4)).rolls(&[100]);
        assert_eq!((table.game().seat(), table.mp("Al")), (Some(Seat::Referee), 39));
        table
    };
    assert_eq!(fumbled().say(Calamity::Backfire).rolls(&[6]).harm("Al", Cause::Mishap), [6]);
    let mut table = fumbled();
    table.say(Calamity::Eruption("Lightning".into())).rolls(&[6]);
    assert_eq!((table.hp("Al"), table.hp("Bo")), (4, 7));
    assert_eq!(fumbled().say(Calamity::Rupture).count::<Gear>(), 0);
    let mut table = fumbled();
    table.refuses(Calamity::Fog("Fire".into()), "makes no cloud");
    assert_eq!(table.say(Calamity::Fog("Smoke".into())).count::<Obscures>(), 1);
}

#[test]
fn a_foiled_cast_is_paid_for_and_does_nothing() {
    let table = range(4);
    let mut rules = table.record.scenario().rules();
    rules.on(Moment::SpellRolled, |mut casts: bevy_ecs::prelude::Query<&mut Casting>| {
        casts.iter_mut().for_each(|mut it| it.foiled = true)
    });
    let mut game = rules.finish();
    table.snapshot().restore(&mut game);
    game.answer(Evoke::Spell(table.bolt("Fire", 4))).unwrap();
    game.answer(Thrown(vec![50])).unwrap();
    assert_eq!(game.asked(), Some(&Turn { actor: table.id("Bo") }));
    assert_eq!(game.world().part::<Vitals>(table.id("Al")).unwrap().mp, 36);
}
