use super::kit::*;

#[test]
fn telepathy_gives_a_point_of_cv_for_each_depth_reached() {
    let mut table = duel();
    table.land(Power::new(Telepathy, 4), "Bo", &[5; 4]).told("hidden thoughts");
    table.wield_on(Power::new(Blast, 1), "Ana").test_roll(17);
    assert_eq!(table.tally().needed, Some(11 + 3 - 6 - 2));
    table.wield_on(Power::new(Blast, 1), "Bo").test_roll(17);
    assert_eq!(table.tally().needed, Some(11 + 6 - 3 + 2));
}

#[test]
fn mind_control_takes_phases_until_an_ego_roll_breaks_it() {
    let mut table = duel();
    table.land(Power::new(MindControl, 5), "Bo", &[5; 5]).test_roll(11);
    assert_eq!((table.tally().needed, table.actor()), (Some(10), "Ana"));
    table.pass().test_roll(11);
    assert_eq!((table.count::<Working>(), table.actor()), (0, "Bo"));
}

#[test]
fn mind_control_at_ego_plus_twenty_turns_a_figure_on_its_ally() {
    let betray = power("kind: MindControl, size: 5, mode: Betray");
    trio((4, 3)).land(betray.clone(), "Bo", &[6, 6, 6, 6, 5]).told("not enough to affect Bo");
    let mut table = trio((4, 3));
    table.land(betray, "Bo", &[6; 5]).test_roll(17).test_roll(3).throw(&[4, 4]);
    assert_eq!(table.harm("Cy", Cause::Attack), [6]);
}

fn shielded() -> (Table, Aim) {
    let mut table = duel();
    table.wield_on(Power::new(ForceField, 5), "Ana").pass();
    let field = Aim::Spell(table.working(ForceField));
    (table, field)
}

#[test]
fn a_force_field_is_resistant_and_costs_end_each_phase() {
    let (mut table, _) = shielded();
    table.land(Power::new(KillingAttack, 1), "Ana", &[6]).throw(&[3]);
    assert_eq!((table.harm("Ana", Cause::Attack), table.vitals("Ana").body), (vec![12 - 7], 9));
    assert_eq!(table.vitals("Ana").end, 49);
    table.refuses(Action::Recover, "keeping up a spell");
}

#[test]
fn constant_powers_drop_when_their_user_is_stunned() {
    let (mut table, _) = shielded();
    table.land(Power::new(MentalBlast, 2), "Ana", &[6, 6]);
    assert_eq!(table.count::<Working>(), 0);
}

#[test]
fn dispel_is_all_or_nothing() {
    for (faces, left) in [([4, 5], 1), ([5, 5], 0)] {
        let (mut table, field) = shielded();
        table.wield(Power::new(Dispel, 2), field).throw(&faces);
        assert_eq!(table.count::<Working>(), left);
    }
}

#[test]
fn suppress_weakens_a_spell_only_while_it_is_kept_up() {
    let (mut table, field) = shielded();
    table.wield(Power::new(Suppress, 1), field).throw(&[6]).wait_for("Bo");
    table.land(Power::new(Blast, 1), "Ana", &[6]).wait_for("Bo");
    assert_eq!(table.harm("Ana", Cause::Attack), [6 - 2 - 2]);
    table.say(Action::Drop(table.working(Suppress)));
    assert_eq!(potency(table.world(), table.working(ForceField)), 10);
}

#[test]
fn drain_works_in_character_points_and_five_return_a_turn() {
    let mut table = pair("", "power_defence: 3").start();
    table.step_to(2, 3).land(power("kind: Drain, size: 2, stat: Dex"), "Bo", &[6, 6]);
    assert_eq!(table.stat("Bo", Stat::Dex), 7);
    assert_eq!(table.wait_until(4).stat("Bo", Stat::Dex), 9);
    assert_eq!((table.wait_until(16).stat("Bo", Stat::Dex), table.count::<Working>()), (10, 0));
}

#[test]
fn aid_never_adds_more_than_its_dice_could_roll() {
    let (mut table, aid) = (pair("", "").start(), power("kind: Aid, size: 1, stat: Str"));
    table.wield_on(aid.clone(), "Ana").throw(&[4]).wield_on(aid, "Ana").throw(&[5]);
    assert_eq!((table.stat("Ana", Stat::Str), table.vitals("Ana").end), (16, 20));
}

#[test]
fn transfer_feeds_the_user_what_it_takes() {
    let mut table = duel();
    table.step_to(2, 3).land(power("kind: Transfer, size: 1, stat: Str, into: Str"), "Bo", &[5]);
    assert_eq!((table.stat("Ana", Stat::Str), table.stat("Bo", Stat::Str)), (15, 5));
}

#[test]
fn healing_restores_no_more_in_a_day_than_its_dice_could_roll() {
    let mut table = duel();
    table.land(Power::new(Blast, 2), "Bo", &[6, 6]);
    table
        .wield_on(Power::new(Healing, 1), "Bo")
        .throw(&[5])
        .wield_on(Power::new(Healing, 1), "Bo")
        .throw(&[6]);
    table.told("regains 5 STUN and 1 BODY");
    table.told("regains 1 STUN and 1 BODY");
}

#[test]
fn flash_blinds_for_its_body_count_in_segments() {
    let mut table = pair("", "flash_defence: 1").start();
    table.land(Power::new(Flash, 3), "Bo", &[6, 6, 2]);
    assert_eq!(table.cv("Bo"), (2, 2));
    table.refuses_aim(Power::new(Blast, 1), table.aim_at("Ana"), "blinded");
    assert_eq!(table.wait_until(4).cv("Bo"), (2, 2));
    assert_eq!(table.pass().cv("Bo"), (3, 3));
}

#[test]
fn an_entangle_holds_until_its_body_is_broken() {
    let mut table = duel();
    table.land(Power::new(Entangle, 2), "Bo", &[3, 3]);
    assert_eq!(table.cv("Bo"), (2, 0));
    table.refuses(Action::Move(Hex::at(4, 3)), "held fast");
    table.say(Action::Escape).throw(&[6, 3]).told("1 BODY left");
    assert_eq!(table.wait_for("Bo").say(Action::Escape).throw(&[6, 3]).cv("Bo"), (3, 3));
}

#[test]
fn a_force_wall_bars_the_way_and_falls_to_more_body_than_its_def() {
    let mut table = duel();
    table.wield(Power::new(ForceWall, 3), hex(2, 3)).pass();
    table.refuses(Action::Move(Hex::at(2, 3)), "Nobody can stand there");
    table.land(Power::new(Blast, 3), "Ana", &[5; 3]).told("stops it");
    table.wait_for("Bo").land(Power::new(Blast, 2), "Ana", &[6, 6]);
    assert_eq!((table.harm("Ana", Cause::Attack), table.count::<Working>()), (vec![12 - 3 - 2], 0));
}

#[test]
fn darkness_blocks_sight_and_can_silence() {
    let mut table = duel();
    table.wield(power("kind: Darkness, size: 2, adders: [Silence]"), hex(4, 3)).test_roll(10);
    assert_eq!(table.world().hexes_of(table.working(Darkness)).len(), 7);
    table.refuses_aim(Power::new(Aid, 1), table.aim_at("Bo"), "needs speech");
    table.pass().refuses_aim(Power::new(Blast, 1), Aim::Figure(Id(2)), "darkness is in the way");
}

#[test]
fn flight_crosses_deep_water_out_of_reach_of_hands() {
    let mut table = pair("", "").map(&["..W........."; 7]).start();
    table.refuses(Action::Move(Hex::at(4, 3)), "cannot get that far");
    table.wield_on(Power::new(Flight, 10), "Ana").step_to(4, 3);
    assert_eq!((table.place("Ana"), table.vitals("Ana").end), ((4, 3), 19));
    table.refuses(Action::Attack { weapon: 0, aim: table.aim_at("Ana") }, "flying out of reach");
}

#[test]
fn teleportation_skips_the_path_as_far_as_its_hexes() {
    let mut table = pair("", "").map(&["..W........."; 7]).start();
    table.refuses_aim(Power::new(Teleportation, 3), hex(5, 3), "reaches 3");
    table.wield(Power::new(Teleportation, 4), hex(5, 3));
    assert_eq!((table.place("Ana"), table.actor()), ((5, 3), "Ana"));
}

#[test]
fn telekinesis_strikes_against_pd_or_grabs_for_as_long_as_it_is_kept_up() {
    let mut table = pair("", "pd: 5").start();
    table.land(Power::new(Telekinesis, 2), "Bo", &[4, 4]).pass();
    assert_eq!(table.harm("Bo", Cause::Attack), [3]);
    assert_eq!(
        table.land(power("kind: Telekinesis, size: 2, mode: Grab"), "Bo", &[4, 4]).cv("Bo").1,
        0
    );
    table.wait_for("Ana");
    assert_eq!(table.say(Action::Drop(table.working(Telekinesis))).cv("Bo").1, 3);
}

#[test]
fn invisibility_hides_a_figure_until_it_attacks() {
    let mut table = duel();
    table.wield_on(Power::new(Invisibility, 1), "Ana").pass();
    assert_eq!(table.view(viewer(1)).world().hex(table.id("Ana")), None);
    table.refuses_aim(Power::new(Blast, 1), table.aim_at("Ana"), "unseen");
    table.pass().wield_on(Power::new(Blast, 1), "Bo").test_roll(18).told("Ana comes into view");
}

#[test]
fn a_neighbour_may_spot_the_fringe_unless_it_is_bought_off() {
    for (adders, rolls) in [("", true), ("NoFringe", false)] {
        let mut table = duel();
        table
            .step_to(2, 3)
            .wield_on(power(&format!("kind: Invisibility, size: 1, adders: [{adders}]")), "Ana");
        assert_eq!(table.asks::<Roll>(), rolls);
        if rolls {
            table.test_roll(11).told("Ana comes into view");
        }
    }
}

#[test]
fn detect_finds_the_invisible_on_a_roll_and_distinctive_features_whatever_it_shows() {
    for (ana, roll, found) in
        [("", 11, true), ("", 12, false), ("distinctive_features: \"A brand\"", 12, true)]
    {
        let mut table = pair(ana, "").start();
        table.wield_on(Power::new(Invisibility, 1), "Ana").pass();
        table.wield_on(Power::new(Detect, 1), "Bo").test_roll(roll);
        assert_eq!(!is_unseen(table.world(), table.id("Ana")), found);
    }
}

#[test]
fn a_summoned_creature_arrives_stunned_and_serves_whoever_wins_the_contest() {
    for (roll, side) in [(11, 0), (12, 1)] {
        let mut table = duel();
        table.wield(Power::new(Summon, 10), hex(2, 3)).test_roll(roll).test_roll(10);
        assert_eq!(table.part::<Figure>("Cinder Imp").side, Side(side));
        assert!(table.vitals("Cinder Imp").stunned);
        table.say(Action::Drop(table.working(Summon)));
        assert_eq!(table.count::<Figure>(), 2);
    }
}

#[test]
fn transform_adds_up_to_twice_body() {
    let mut table = duel();
    table.land(Power::new(Transform, 2), "Bo", &[5, 5]).pass();
    assert_eq!(table.out("Bo"), None);
    assert_eq!(table.land(Power::new(Transform, 2), "Bo", &[5, 5]).out("Bo"), Some(Out::TakenOut));
    assert_eq!(
        duel().land(power("kind: Transform, size: 4, mode: Minor"), "Bo", &[5; 4]).cv("Bo"),
        (2, 2)
    );
}

#[test]
fn clairsentience_lets_a_mental_power_reach_behind_a_wall() {
    let mut table = pair("", "").map(&["..#........."; 7]).start();
    table.refuses_aim(Power::new(MentalBlast, 1), table.aim_at("Bo"), "wall is in the way");
    table.wield(Power::new(Clairsentience, 1), hex(5, 3));
    table.refuses_aim(Power::new(Blast, 1), table.aim_at("Bo"), "wall is in the way");
    assert_eq!(table.land(Power::new(MentalBlast, 1), "Bo", &[4]).harm("Bo", Cause::Attack), [4]);
}

#[test]
fn a_second_entangle_leaves_the_better_bonds_with_one_body_more() {
    let mut table = duel();
    table.land(Power::new(Entangle, 1), "Bo", &[6]).wait_for("Ana");
    table.land(Power::new(Entangle, 2), "Bo", &[1, 3]).wait_for("Ana");
    table.land(Power::new(Entangle, 1), "Bo", &[3]);
    let bonds: Vec<_> = effects_on(table.world(), table.id("Bo")).map(|it| *it.1).collect();
    assert_eq!(bonds, [Effect::Bonds { body: 2 + 1 + 1, defence: 2, gag: false }]);
}

#[test]
fn the_forecast_of_a_flash_or_a_drain_is_what_passes_its_defence() {
    let table = pair("", "flash_defence: 1, power_defence: 3").start();
    for (kind, mean) in [(Flash, 1.0 / 6.0), (Drain, (1.0 + 2.0 + 3.0) / 6.0)] {
        let (power, aim) = (Power::new(kind, 1), table.aim_at("Bo"));
        let forecast = Forecast::of(table.world(), table.id("Ana"), &power, aim).unwrap();
        assert_close(forecast.marks[0].toll.unwrap().0, mean);
    }
}

#[test]
fn neither_drained_body_nor_a_granted_spell_outlasts_the_fight() {
    let mut table = duel();
    table.step_to(2, 3).land(power("kind: Drain, size: 2, stat: Body"), "Bo", &[4, 4]);
    assert_eq!(table.vitals("Bo").body, 6);
    table.say(Action::Surrender);
    assert_eq!(Sheet::carried(table.world(), table.id("Bo")).unwrap().wounds, 0);
    assert_eq!(table.count::<hexcast::magic::invocation::Boon>(), 0);
}
