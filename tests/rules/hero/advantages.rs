use super::kit::*;

fn covered(fields: &str, aim: Aim) -> usize {
    let table = duel();
    Forecast::of(table.world(), table.id("Ana"), &power(fields), aim).unwrap().hexes.len()
}

#[test]
fn areas_grow_with_the_points_of_the_power() {
    assert_eq!(covered("kind: Blast, size: 4, shape: Hex", hex(6, 3)), 1);
    assert_eq!(covered("kind: Blast, size: 4, shape: Radius", hex(6, 3)), 7);
    assert_eq!(covered("kind: Blast, size: 4, shape: Radius, doublings: 1", hex(6, 3)), 37);
    assert_eq!(covered("kind: Blast, size: 4, shape: Line", hex(2, 3)), 8);
    assert_eq!(covered("kind: Blast, size: 3, shape: Cone", hex(2, 3)), 12);
}

#[test]
fn an_area_aims_at_dcv_three_and_spares_nobody() {
    let mut table = duel();
    table.wield(power("kind: Blast, size: 6, shape: Radius"), hex(3, 3)).test_roll(14);
    assert_eq!(table.tally().needed, Some(14));
    table.throw(&[1; 6]);
    assert_eq!([table.harm("Ana", Cause::Attack), table.harm("Bo", Cause::Attack)], [[4], [4]]);
}

#[test]
fn a_missed_area_drifts_a_hex_a_point_and_at_most_half_the_range() {
    for (roll, column) in [(15, 6), (18, 7)] {
        let mut table = trio((column, 3));
        table
            .wield(power("kind: Blast, size: 1, shape: Hex"), hex(5, 3))
            .test_roll(roll)
            .throw(&[1])
            .throw(&[5]);
        assert_eq!(table.harm("Cy", Cause::Attack), [3]);
    }
}

#[test]
fn an_explosion_loses_its_highest_die_for_each_hex() {
    let mut table = trio((4, 3));
    table
        .wield(power("kind: Blast, size: 3, shape: Explosion"), hex(4, 3))
        .test_roll(3)
        .throw(&[2, 6, 3]);
    assert_eq!(
        [table.harm("Cy", Cause::Attack), table.harm("Bo", Cause::Attack)],
        [[11 - 2], [5 - 2]]
    );
}

#[test]
fn armor_piercing_halves_defence_rounding_up() {
    let mut table = pair("", "ed: 7").start();
    table.land(power("kind: Blast, size: 2, advantages: [ArmorPiercing]"), "Bo", &[5, 5]);
    assert_eq!(table.harm("Bo", Cause::Attack), [6]);
}

#[test]
fn a_continuous_attack_strikes_each_phase_without_another_attack_roll() {
    let mut table = duel();
    table
        .land(power("kind: Blast, size: 2, advantages: [Continuous]"), "Bo", &[2, 2])
        .pass()
        .throw(&[3, 3]);
    assert_eq!((table.harm("Bo", Cause::Attack), table.actor()), (vec![2, 4], "Ana"));
    assert_eq!(table.vitals("Ana").end, 48);
}

#[test]
fn a_trigger_on_a_word_takes_no_time_and_works_once() {
    let mut table = duel();
    table.wield_on(power("kind: Blast, size: 1, trigger: Word"), "Ana");
    let word = Action::SetOff { spell: table.working(Blast), aim: table.aim_at("Bo") };
    table.say(word.clone()).test_roll(3).throw(&[6]);
    assert_eq!((table.harm("Bo", Cause::Attack), table.actor()), (vec![4], "Ana"));
    table.refuses(word, "no such spell");
}

#[test]
fn a_trigger_answers_a_blow_or_an_approach() {
    let mut table = duel();
    table.wield_on(power("kind: Blast, size: 1, trigger: Struck"), "Ana").pass();
    table.land(Power::new(Blast, 1), "Ana", &[3]).test_roll(3).throw(&[6]);
    assert_eq!(table.harm("Bo", Cause::Attack), [4]);
    table.wield_on(power("kind: Blast, size: 1, trigger: Approached"), "Ana").pass();
    table.step_to(2, 3).test_roll(3).throw(&[5]);
    assert_eq!(table.harm("Bo", Cause::Attack), [4, 3]);
}

#[test]
fn only_usable_by_others_puts_a_personal_power_on_a_friend() {
    let mut table = trio((4, 3));
    let cy = table.aim_at("Cy");
    table.pass().refuses_aim(Power::new(Flight, 5), cy, "aimed at its user");
    table.wield(power("kind: Flight, size: 5, advantages: [UsableByOthers]"), cy);
    assert_eq!(flight(table.world(), table.id("Cy")), 5);
}

#[test]
fn an_indirect_attack_passes_a_force_wall() {
    let mut table = duel();
    table.wield(Power::new(ForceWall, 5), hex(2, 3));
    table.land(power("kind: Blast, size: 1, advantages: [Indirect]"), "Bo", &[5]);
    assert_eq!(table.harm("Bo", Cause::Attack), [3]);
}

#[test]
fn an_invisible_power_surprises_and_cannot_be_dispelled_until_detected() {
    let mut table = duel();
    table.wield_on(power("kind: ForceField, size: 2, advantages: [Invisible]"), "Ana");
    table.wield_on(power("kind: Blast, size: 1, advantages: [Invisible]"), "Bo").test_roll(18);
    assert_eq!(table.tally().needed, Some(11 + 6 - 2));
    let field = Aim::Spell(table.working(ForceField));
    table.refuses_aim(Power::new(Dispel, 2), field, "Detect must find it");
    table
        .wield_on(Power::new(Detect, 1), "Bo")
        .test_roll(5)
        .wield(Power::new(Dispel, 2), field)
        .throw(&[4, 4]);
    assert_eq!(table.count::<Working>(), 0);
}

#[test]
fn the_forecast_off_the_centre_of_an_explosion_counts_the_lowest_dice() {
    let table = pair("", "ed: 0, con: 5").start();
    let blast = power("kind: Blast, size: 2, shape: Explosion");
    let forecast = Forecast::of(table.world(), table.id("Ana"), &blast, hex(4, 3)).unwrap();
    // The lower of two dice is at least 1 to 6 in 36, 25, 16, 9, 4 and 1 of 36 throws.
    let (stun, stuns) = forecast.marks[0].harm.unwrap();
    assert_close(stun, 91.0 / 36.0);
    assert_close(stuns, 1.0 / 36.0);
}

#[test]
fn the_chances_of_the_lowest_dice_agree_with_every_throw() {
    let mut counts = [0; 19];
    for throw in 0..6_i32.pow(4) {
        let faces = [1, 6, 36, 216].map(|place| (throw / place % 6 + 1) as i8);
        counts[formula::falloff(&faces, 1, 5).iter().sum::<i8>() as usize] += 1;
    }
    let sums = formula::lowest_sums(4, 3);
    for sum in 3..=18 {
        assert_close(sums[&sum], f64::from(counts[sum as usize]) / 1296.0);
    }
}

#[test]
fn reduced_end_makes_flying_cheaper() {
    for (advantages, end) in [("", 2), ("HalfEnd", 1), ("ZeroEnd", 0)] {
        let mut table = duel();
        table
            .wield_on(power(&format!("kind: Flight, size: 20, advantages: [{advantages}]")), "Ana");
        assert_eq!(table.step_to(9, 3).vitals("Ana").end, 50 - end, "{advantages}");
    }
}
