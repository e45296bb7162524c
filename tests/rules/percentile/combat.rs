use super::kit::*;

fn guard() -> String {
    person(
        &[],
        r#"skills: {Dodge: 40, Melee: 50}, weapons: [(name: "a club", skill: Melee, damage: "1d6")]"#,
    )
}

#[test]
fn damage_is_the_weapon_and_the_modifier_less_armour() {
    let strong = fighter().replace("str: 10", "str: 16");
    let mut table = facing(strong, dummy("armour: 3"), 1).start();
    table.swing(0, "Bo").rolls(&[60, 5, 2]);
    assert_eq!(table.hp("Bo"), 10 - (5 + 2 - 3));
}

#[test]
fn a_special_halves_armour_and_a_critical_does_its_most_past_all_of_it() {
    for (faces, left) in [(&[12, 5][..], 10 - (5 - 2)), (&[3], 10 - 8)] {
        let mut table = facing(fighter(), dummy("armour: 4"), 1).start();
        assert_eq!(table.swing(0, "Bo").rolls(faces).hp("Bo"), left);
    }
}

#[test]
fn a_fumbled_attack_leaves_the_attacker_prone_and_standing_costs_the_walk() {
    let mut table = facing(fighter(), dummy(""), 1).start();
    table.swing(0, "Bo").rolls(&[99]).pass();
    table.refuses(Action::Walk(Hex::at(1, 4)), "must stand up");
    table.say(Action::Stand).refuses(Action::Walk(Hex::at(1, 4)), "in 0 hexes");
    assert_eq!(table.swing(0, "Bo").rolls(&[70]).rating(), 60);
}

#[test]
fn a_dodge_or_parry_stops_a_hit_and_each_further_one_is_harder() {
    let mut table = facing(fighter(), guard(), 1).figure(0, "Cy", (4, 4), fighter()).start();
    table.swing(0, "Bo").rolls(&[50]).say(Defence::Dodge).rolls(&[40]);
    assert_eq!(table.hp("Bo"), 10);
    table.swing(0, "Bo").rolls(&[50]).say(Defence::Parry).rolls(&[31]);
    assert_eq!(table.rating(), 50 - 20);
    assert_eq!(table.rolls(&[4]).hp("Bo"), 6);
}

#[test]
fn only_a_critical_defence_helps_against_a_critical() {
    for (faces, left) in [(&[20][..], 2), (&[1, 3], 7)] {
        let mut table = facing(fighter(), guard(), 1).start();
        assert_eq!(
            table.swing(0, "Bo").rolls(&[1]).say(Defence::Dodge).rolls(faces).hp("Bo"),
            left
        );
    }
}

#[test]
fn going_on_guard_adds_20_and_the_unarmed_cannot_parry() {
    let mut table = facing(fighter(), person(&[], ""), 1).start();
    table.pass().say(Action::Guard).swing(0, "Bo").rolls(&[50]);
    table.refuses(Defence::Parry, "nothing to parry with");
    assert_eq!(table.say(Defence::Dodge).rolls(&[40]).rating(), 20 + 20);
}

#[test]
fn a_missile_spends_ammunition_suffers_at_long_range_and_cannot_be_dodged() {
    let mut table = facing(fighter(), guard(), 6).start();
    table.refuses(Action::Attack { weapon: 0, target: table.id("Bo") }, "must stand beside");
    assert_eq!(table.swing(1, "Bo").rolls(&[40]).rating(), 60 - 20);
    assert_eq!(table.rolls(&[4]).hp("Bo"), 6);
    table.pass();
    table.refuses(Action::Attack { weapon: 1, target: table.id("Bo") }, "no ammunition");
    let mut far = facing(fighter(), guard(), 11).start();
    far.refuses(Action::Attack { weapon: 1, target: far.id("Bo") }, "22 m away");
}

#[test]
fn a_boulder_is_cover_from_missiles() {
    let mut table =
        facing(fighter(), dummy(""), 4).with("map", format!("{:?}", field_with(5, 4, "o"))).start();
    assert_eq!(table.swing(1, "Bo").rolls(&[90]).rating(), 60 - 20);
}

#[test]
fn the_odds_of_an_attack_count_every_grade_and_the_best_defence() {
    let table = facing(fighter(), guard(), 1).start();
    let odds = Attack::new(table.id("Al"), 0, table.id("Bo")).odds(table.world()).unwrap();
    // 3 criticals always land; the other 57 hits pass a 50% parry half the time.
    assert_close(odds.hit, 0.03 + 0.57 * 0.5);
    // A parry of 50% is critical on 3, which turns 8 damage into 1d8.
    assert_close(odds.harm, 0.03 * (0.97 * 8.0 + 0.03 * 4.5) + 0.57 * 0.5 * 4.5);
}

#[test]
fn damage_past_siz_knocks_back_and_the_victim_must_keep_their_balance() {
    assert_eq!([6, 7, 16, 17].map(|damage| knockback_hexes(damage, 6)), [0, 1, 1, 2]);
    let small = person(&[("siz", 6), ("con", 20)], "skills: {Dodge: 0}");
    let mut table = facing(fighter(), small, 1).start();
    table.swing(0, "Bo").rolls(&[50, 7, 51]);
    assert_eq!((table.place("Bo"), table.part::<Stance>("Bo").prone), ((4, 4), true));
}

#[test]
fn a_shove_is_on_the_resistance_table_and_a_wall_behind_hurts() {
    let strong = fighter().replace("str: 10", "str: 14");
    let mut table =
        facing(strong, dummy(""), 1).with("map", format!("{:?}", field_with(4, 4, "#"))).start();
    assert_eq!(table.say(Action::Shove(table.id("Bo"))).rolls(&[70]).rating(), 50 + 5 * (24 - 20));
    table.rolls(&[4, 10]);
    assert_eq!((table.place("Bo"), table.hp("Bo")), ((3, 4), 6));
}

#[test]
fn only_magic_harms_the_insubstantial_and_without_hp_it_takes_mp() {
    let ghost = person(
        &[("str", 0), ("con", 0), ("siz", 0)],
        "skills: {Dodge: 0}, traits: [Insubstantial]",
    );
    for (magical, left) in [(false, 10), (true, 4)] {
        let al = fighter().replacen("damage:", &format!("magical: {magical}, damage:"), 1);
        assert_eq!(facing(al, &ghost, 1).start().swing(0, "Bo").rolls(&[50, 6]).mp("Bo"), left);
    }
}

/// Bo has just been struck to 0 HP in round 1, beside his friend Cy, whose turn it is.
fn bo_dying() -> Table {
    let frail = person(&[("con", 2)], "skills: {Dodge: 0}");
    let mut table = facing(fighter(), frail, 1).figure(1, "Cy", (4, 4), fighter()).start();
    table.swing(0, "Bo").rolls(&[50, 6]);
    table
}

#[test]
fn first_aid_brings_the_dying_round_once_for_each_set_of_wounds() {
    let mut table = bo_dying();
    assert_eq!(table.out("Bo"), Some(Out::TakenOut));
    table.say(Action::FirstAid(table.id("Bo"))).rolls(&[60, 4]);
    assert_eq!((table.out("Bo"), table.hp("Bo")), (None, 4));
    table.pass_until(2, "Cy");
    table.refuses(Action::FirstAid(table.id("Bo")), "tended already");
}

#[test]
fn the_dying_die_at_the_end_of_the_next_round() {
    let mut table = bo_dying();
    assert_eq!(*table.pass_until(2, "Cy").part::<Fallen>("Bo"), Fallen::Dying(2));
    table.pass_until(3, "Cy");
    table.refuses(Action::FirstAid(table.id("Bo")), "beyond first aid");
}
