use super::kit::*;
use hero::formula::*;

#[test]
fn active_points_and_end_follow_the_worked_prices() {
    for (fields, active, end) in [
        ("kind: Blast, size: 11", 55, 5),
        ("kind: Blast, size: 3", 15, 1),
        ("kind: Blast, size: 3, adders: [HalfDie]", 18, 2),
        ("kind: KillingAttack, size: 2, advantages: [ArmorPiercing]", 45, 4),
        // 45 × 2, and without its own ¼ it is 79 Active: 8 END, halved.
        ("kind: KillingAttack, size: 3, advantages: [HalfEnd, Indirect]", 90, 4),
        ("kind: Blast, size: 4, advantages: [ZeroEnd]", 30, 0),
        ("kind: Blast, size: 4, shape: Radius, doublings: 1, trigger: Word", 50, 5),
        ("kind: Telekinesis, size: 4", 30, 3),
        ("kind: Transform, size: 2, mode: Minor", 20, 2),
        ("kind: Aid, size: 3", 30, 0),
    ] {
        let (power, tables) = (power(fields), hero::Tables::default());
        assert_eq!((power.cost(&tables).active, power.end(&tables)), (active, end), "{fields}");
    }
}

#[test]
fn halves_favour_the_character() {
    assert_eq!([15, 25, 58, 75].map(end_cost), [1, 2, 6, 7]);
    assert_eq!((real_points(55, 2), real_points(206, 2), real_points(8, 3)), (37, 137, 4));
    assert_eq!((half(5), combat_value(14), combat_value(13)), (3, 5, 4));
}

#[test]
fn the_speed_chart_is_as_printed() {
    assert_eq!(speed_chart(1), [7]);
    assert_eq!(speed_chart(5), [3, 5, 8, 10, 12]);
    assert_eq!(speed_chart(7), [2, 4, 6, 7, 9, 11, 12]);
    assert_eq!(speed_chart(8), [2, 3, 5, 6, 8, 9, 11, 12]);
    assert_eq!(speed_chart(9), [2, 3, 4, 6, 7, 8, 10, 11, 12]);
    assert_eq!(speed_chart(10), [2, 3, 4, 5, 6, 8, 9, 10, 11, 12]);
}

#[test]
fn range_costs_two_for_each_doubling_past_four_hexes() {
    assert_eq!([2, 4, 5, 8, 9, 16, 17, 33].map(range_modifier), [0, 0, -2, -2, -4, -4, -6, -8]);
}

#[test]
fn a_half_die_is_half_its_face_in_stun_with_body_from_four() {
    assert_eq!(normal_damage(&[], Some(3)), Damage { stun: 2, body: 0 });
    assert_eq!(normal_damage(&[], Some(4)), Damage { stun: 2, body: 1 });
}

#[test]
fn a_power_that_the_builder_could_not_make_is_refused() {
    let mut table = duel();
    let ana = table.aim_at("Ana");
    table.refuses_aim(Power::new(Blast, i32::MAX), ana, "from 1 to 60");
    table.refuses_aim(
        power("kind: Flight, size: 5, advantages: [ArmorPiercing]"),
        ana,
        "cannot take Armor Piercing",
    );
    table.refuses_aim(power("kind: Flight, size: 5, shape: Cone"), ana, "cannot take that");
    table.refuses_aim(Power::new(FreeForm, 10), ana, "needs some words");
    table.refuses_aim(Power::new(Blast, 1), ana, "aimed at an enemy");
}

#[test]
fn a_favourite_is_kept_and_dropped_at_no_cost_in_time() {
    let (mut table, blast) = (duel(), Power::new(Blast, 6));
    table.say(Action::Favour(blast.clone()));
    assert_eq!(table.part::<Sheet>("Ana").favourites, std::slice::from_ref(&blast));
    table.say(Action::Favour(blast));
    assert_eq!((table.part::<Sheet>("Ana").favourites.len(), table.actor()), (0, "Ana"));
}

#[test]
fn the_forecast_gives_the_exact_chances_of_the_attack() {
    let table = duel();
    let forecast =
        Forecast::of(table.world(), table.id("Ana"), &Power::new(Blast, 3), table.aim_at("Bo"));
    let forecast = forecast.unwrap();
    // 14 or less on 3d6, and then 13 or more to pass ED 2 and CON 10.
    assert_close(forecast.hit, 196.0 / 216.0);
    let (stun, stuns) = forecast.marks[0].harm.unwrap();
    assert_close(stun, 8.5);
    assert_close(stuns, 56.0 / 216.0);
}
