use super::kit::*;

fn equipped(gear: &[&str]) -> Table {
    facing(evoker_with(gear), dummy(""), 4).start()
}

#[test]
fn six_measures_weigh_one_enc_and_too_many_slow_the_bearer() {
    let mut table = equipped(&[VESSEL, AMULET]);
    let al = table.id("Al");
    assert_eq!((load(table.world(), al), Gait::Walk.left(table.world(), al)), (6 * ENC, Ok(4)));
    table.declare(table.bolt("Fire", 6)).rolls(&[90]).pass();
    assert_eq!((load(table.world(), al), Gait::Walk.left(table.world(), al)), (5 * ENC, Ok(5)));
}

#[test]
fn a_vessel_needs_gloves_which_are_primed_once_for_one_mp() {
    let mut table = facing(evoker().replace("Primed", "Lacking"), dummy(""), 4).start();
    table.refuses(Evoke::Spell(table.bolt("Fire", 2)), "no gloves");
    let mut table = facing(evoker().replace("Primed", "Unprimed"), dummy(""), 4).start();
    assert_eq!(table.declare(table.bolt("Fire", 2)).rolls(&[50, 90]).mp("Al"), 40 - 1 - 2);
    table.pass();
    assert_eq!(table.declare(table.bolt("Fire", 2)).rolls(&[50, 90]).mp("Al"), 37 - 2);
}

#[test]
fn a_staff_gives_its_limit_each_round_for_mp() {
    let mut table = equipped(&[STAFF]);
    table.refuses(Evoke::Spell(table.bolt("Fire", 7)), "gives 6 this round: 1 short");
    table.declare(table.bolt("Fire", 6)).rolls(&[50, 90]);
    assert_eq!((table.level("staff"), table.mp("Al")), (0, 40 - 2 - 6));
    assert_eq!(table.pass().level("staff"), 6);
}

#[test]
fn a_matrix_pays_before_its_bearer() {
    let mut table = equipped(&[VESSEL, MATRIX]);
    table.declare(table.bolt("Fire", 6)).rolls(&[50, 90]);
    assert_eq!((table.level("matrix"), table.mp("Al")), (0, 38));
}

#[test]
fn measures_become_mp_in_a_matrix_on_the_lowest_of_the_four_elements() {
    let mut table = equipped(&[VESSEL, MATRIX]);
    let charge = Shape::Charge(table.item("matrix"));
    table.refuses(Evoke::Spell(table.spell("", charge.clone(), 7)), "room for 6");
    assert_eq!(table.evoke("", charge.clone(), 5).rolls(&[41]).rating(), 40);
    table.pass().evoke("", charge, 5).rolls(&[40]);
    assert_eq!((table.level("vessel"), table.level("matrix"), table.mp("Al")), (20, 9, 40));
}

#[test]
fn measures_pay_for_a_cast_on_the_lowest_of_all_and_are_all_lost_on_failure() {
    for (faces, mp) in [(&[40, 90][..], 40 - 1), (&[41], 40 - 1)] {
        let mut table = equipped(&[VESSEL]);
        table.declare(Evocation { convert: 4, ..table.bolt("Fire", 5) }).rolls(faces);
        assert_eq!((table.level("vessel"), table.mp("Al"), table.actor()), (21, mp, "Bo"));
    }
}

#[test]
fn a_dropped_vessel_can_be_taken_but_its_ether_obeys_whoever_touched_it_last() {
    let mut table = facing(evoker(), evoker_with(&[]), 1).start();
    let vessel = table.item("vessel");
    table.say(Handle::Drop(vessel)).pass().say(Handle::Take(vessel)).pass();
    let spell = table.spell("Fire", Shape::Bolt(table.id("Al")), 2);
    table.refuses(Evoke::Spell(spell.clone()), "obeys Al");
    table.say(Evoke::Claim(vessel));
    table.refuses(Evoke::Spell(table.bolt("Fire", 2)), "An enemy has the vessel");
    assert_eq!(table.pass().declare(spell).level("vessel"), 28);
}

#[test]
fn snatching_a_vessel_is_dex_against_dex() {
    let mut table = range(1);
    let vessel = table.item("vessel");
    assert_eq!(table.pass().say(Handle::Take(vessel)).rolls(&[25]).rating(), 50 + 5 * (10 - 15));
    assert_eq!(table.world().part::<Item>(vessel).unwrap().bearer(), Some(table.id("Bo")));
}

#[test]
fn a_vessel_stands_three_damage_and_past_that_spills_random_elements() {
    let mut table = facing(fighter(), evoker(), 1).start();
    let blow = Action::Attack { weapon: 0, target: table.item("vessel") };
    assert_eq!(table.say(blow.clone()).rolls(&[40]).rating(), 60 - 20);
    assert_eq!(table.rolls(&[3]).count::<Gear>(), 1);
    // The third element and the eighth; 12 measures of the first; then Luck.
    table.pass().say(blow).rolls(&[40, 4, 3, 8, 12, 99]);
    assert_mentions(table.story(REFEREE), "12 measures of Fire and 18 measures of Mist");
    assert_eq!(
        (table.count::<Gear>(), table.count::<Obscures>(), table.hp("Bo"), table.actor()),
        (0, 1, 10, "Bo")
    );
}

#[test]
fn fumbled_luck_makes_a_spill_a_catastrophe() {
    let mut table = facing(evoker(), evoker_with(&[AMULET]), 4).start();
    table.evoke("Mineral", Shape::Bolt(table.item("amulet")), 2).rolls(&[50, 50, 4, 1, 2, 3, 100]);
    assert_eq!(table.asked::<Catastrophe>().victim, table.id("Bo"));
}

fn preparing(al: String) -> Table {
    facing(al, dummy(""), 4).with("preparation", 80).start()
}

#[test]
fn gloves_and_vessels_each_cost_a_point_of_pow_and_time() {
    let mut table = preparing(evoker().replace("Primed", "Lacking"));
    table.say(Craft::Gloves).say(Craft::Prime).say(Craft::Vessel(3));
    assert_eq!((table.part::<Sheet>("Al").characteristics.pow, table.mp("Al")), (38, 38));
    table.refuses(Craft::Vessel(1), "30 minutes’ work, and Al has 19");
    table.say(Craft::Decant { from: table.item("vessel"), to: table.item("new vessel") });
    assert_eq!((table.level("vessel"), table.level("new vessel")), (12, 18));
    // Bo has nothing to prepare, and is not asked.
    assert_eq!(table.say(Ready).actor(), "Al");
}

#[test]
fn an_element_opens_at_the_magic_modifier_and_a_d6_but_forms_must_be_taught() {
    let sheet = person(&[("int", 16), ("pow", 14), ("dex", 14)], "");
    let mut table = preparing(format!("{sheet}, ether: (forms: {{Bolt: 50}}, gear: [{VESSEL}])"));
    table.say(Craft::Open("Ice".into())).rolls(&[4]).say(Ready);
    table.refuses(Evoke::Spell(table.bolt("Fire", 1)), "has not opened the skill of Fire");
    table.refuses(
        Evoke::Spell(table.spell("Ice", Shape::Emanation { radius: 1 }, 1)),
        "never taught",
    );
    assert_eq!(table.declare(table.bolt("Ice", 1)).rolls(&[50]).rating(), 6 + 4 + 2 + 4);
}

#[test]
fn an_evoker_carries_away_lost_pow_new_gear_and_what_is_left_in_the_vessel() {
    let mut table = preparing(evoker());
    table.say(Craft::Vessel(1)).say(Ready);
    table.declare(table.bolt("Fire", 4)).rolls(&[90]);
    let (_, al) = table.record.carried().remove(0);
    let gear: Vec<_> = al.ether.iter().flat_map(|it| &it.gear).map(|it| it.kind.level()).collect();
    assert_eq!(gear, [Some((26, 30)), Some((0, 6))]);
    assert_eq!(al.percentile.as_ref().unwrap().characteristics.pow, 39);
    assert!(table.record.scenario().recast(0, &al).is_ok());
}

#[test]
fn minutes_of_work_fill_a_vessel_from_a_staff_past_its_limit_for_a_round() {
    let mut table = preparing(evoker_with(&[STAFF]));
    table.say(Craft::Vessel(4));
    table.say(Craft::Decant { from: table.item("staff"), to: table.item("new vessel") });
    assert_eq!((table.level("new vessel"), table.level("staff")), (24, 6));
    assert_eq!(table.mp("Al"), 39 - 24 / 3);
}

#[test]
fn nothing_is_formed_on_top_of_a_dropped_vessel() {
    let mut table = equipped(&[VESSEL, AMULET]);
    table.say(Handle::Drop(table.item("amulet"))).say(Action::Walk(Hex::at(1, 4)));
    let wall = table.spell("Earth", Shape::Form(Work::Wall(Hex::at(2, 4))), 1);
    table.refuses(Evoke::Spell(wall), "The amulet is lying there");
}
