use super::kit::*;

#[test]
fn a_d8_beam_of_radiance_over_three_hexes_takes_nine_and_blinds_a_thing_of_eyes() {
    let eyes = person(&[("con", 13)], "traits: [Photosensitive]");
    let mut table = facing(evoker(), eyes, 3).start();
    table.evoke("Radiance", Shape::Beam(Hex::at(5, 4)), 3).rolls(&[50, 8, 65]);
    // The 8 is doubled: 16 against CON 13.
    assert_eq!((table.level("vessel"), table.rating(), table.hp("Bo")), (21, 65, 12));
    assert!(is_under::<Blinds>(table.world(), table.id("Bo")));
}

#[test]
fn a_beam_strikes_all_along_it_and_needs_a_roll_only_past_cover() {
    let mut table = facing(evoker(), dummy(""), 3).figure(0, "Cy", (3, 4), dummy("")).start();
    table.evoke("Mineral", Shape::Beam(Hex::at(5, 4)), 2).rolls(&[50, 4]);
    assert_eq!((table.hp("Cy"), table.hp("Bo")), (6, 6));
    let mut table =
        facing(evoker(), dummy(""), 3).with("map", format!("{:?}", field_with(4, 4, "o"))).start();
    table.evoke("Mineral", Shape::Beam(Hex::at(5, 4)), 2).rolls(&[50, 51]);
    assert_eq!((table.rating(), table.actor(), table.hp("Bo")), (50, "Bo", 10));
}

#[test]
fn a_d8_ball_of_two_rings_takes_fifteen_with_half_damage_in_the_outer() {
    let setup = facing(evoker(), dummy(""), 6).figure(0, "Cy", (9, 4), dummy(""));
    let mut table =
        setup.figure(1, "Di", (10, 4), dummy("")).figure(1, "Ed", (11, 4), dummy("")).start();
    let spell = table.spell("Mineral", Shape::Ball { at: Hex::at(8, 4), radius: 2 }, 3);
    let Forecast { footprint, marks, arrives, .. } = table.forecast(&spell);
    assert_eq!((footprint.full.len(), footprint.half.len()), (7, 12));
    assert_eq!(marks.iter().map(|it| it.harm.unwrap()).collect::<Vec<_>>(), [2.5, 4.5, 4.5]);
    assert_close(arrives, 0.7 * 0.7);
    table.declare(spell).rolls(&[50, 50, 7]);
    assert_eq!(["Bo", "Cy", "Di", "Ed"].map(|it| table.hp(it)), [3, 3, 6, 10]);
    assert_eq!((table.level("vessel"), table.mp("Al")), (15, 25));
}

#[test]
fn a_missed_ball_scatters() {
    let mut table = facing(evoker(), dummy(""), 6).figure(1, "Di", (10, 4), dummy("")).start();
    // A 1 is east, and then two hexes.
    table
        .evoke("Mineral", Shape::Ball { at: Hex::at(8, 4), radius: 0 }, 3)
        .rolls(&[50, 71, 1, 2, 5]);
    assert_eq!((table.hp("Bo"), table.hp("Di")), (10, 5));
}

#[test]
fn walls_stop_a_blast() {
    let mut table = walled(facing(evoker(), dummy(""), 2));
    assert_eq!(table.evoke("Fire", Shape::Emanation { radius: 3 }, 1).rolls(&[50]).actor(), "Bo");
    assert_eq!(table.hp("Bo"), 10);
}

#[test]
fn a_d12_emanation_of_air_over_two_hexes_takes_eleven_and_knocks_back_all_but_the_caster() {
    let mut table = facing(evoker(), dummy(""), 1).figure(1, "Di", (2, 2), dummy("")).start();
    let spell = table.spell("Air", Shape::Emanation { radius: 2 }, 5);
    assert_eq!(table.forecast(&spell).footprint.hexes().len(), 18);
    table.declare(spell).rolls(&[50, 6, 10, 10]);
    // 6 against SIZ 10 is two hexes, and the outer ring's 3 is one.
    assert_eq!((table.place("Al"), table.place("Bo"), table.place("Di").1), ((2, 4), (5, 4), 1));
    assert_eq!((table.level("vessel"), table.hp("Bo")), (19, 10));
}

#[test]
fn a_maintained_zone_strikes_once_a_round_those_who_stay_or_cross_and_then_fades() {
    let mut table = range(6);
    let ball = table.spell("Mineral", Shape::Ball { at: Hex::at(9, 4), radius: 0 }, 2);
    table.declare(lasting(ball, 2)).rolls(&[50, 50]);
    let expires = *table.world().part::<Expires>(table.only::<Spell>()).unwrap();
    assert_eq!(
        (table.count::<Zone>(), expires.time_left(table.game().clock(), "round")),
        (1, "2 rounds".into())
    );
    table.say(Action::Walk(Hex::at(10, 4))).rolls(&[2]).say(Action::Walk(Hex::at(9, 4)));
    assert_eq!(table.hp("Bo"), 8);
    assert_eq!(table.pass().pass().rolls(&[3]).hp("Bo"), 5);
    assert_eq!(table.pass_until(3, "Bo").count::<Zone>(), 0);
}

#[test]
fn a_maintained_emanation_spares_its_caster_and_can_be_let_go() {
    let mut table = range(6);
    table
        .declare(lasting(table.spell("Mineral", Shape::Emanation { radius: 1 }, 2), 5))
        .rolls(&[50])
        .pass();
    table.say(Action::Walk(Hex::at(3, 4)));
    table.say(Evoke::Dismiss(table.only::<Spell>()));
    assert_eq!((table.hp("Al"), table.count::<Zone>(), table.actor()), (10, 0, "Al"));
}
