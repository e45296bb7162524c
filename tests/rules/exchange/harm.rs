//! Each system against each kind of sheet.

use super::kit::*;

fn unholy(parent: Parent) -> String {
    format!("{}, unholy: true", sheet(parent))
}

#[test]
fn each_system_harms_each_kind_of_sheet_through_its_own_armour() {
    // An aim of 5 on +2 with Weapon 3 is 6 shifts. 6d6 of fours is 24 STUN and 6 BODY, or 3½ shifts.
    // Ether and holy water roll 4 HP, and the water passes armour.
    for (system, [stress, stun, hp]) in [
        (Evocation, [6 - 1, 36 - 3, 12 - 1]),
        (Invocation, [4 - 1, 24 - 3, 7 - 1]),
        (Improvised, [4 - 1, 24 - 3, 7 - 1]),
        (Ether, [2 - 1, 12 - 3, 4 - 1]),
        (Faith, [2, 12, 4]),
    ] {
        for (parent, lost) in Parent::ALL.into_iter().zip([stress, stun, hp]) {
            let mut table = facing(system, unholy(parent), 3).start();
            table.plays(table.assault(system, "Bo"));
            assert_eq!(table.harm("Bo", Cause::Attack), [lost], "{system:?} on {parent:?}");
            let is_told = table.story(viewer(1)).contains(" to Bo");
            assert_eq!(is_told, parent != system.parent(), "{}", table.story(viewer(1)));
        }
    }
}

#[test]
fn converted_harm_is_taken_as_the_defenders_own_game_takes_it() {
    let struck = |parent| {
        let mut table = facing(Evocation, sheet(parent), 3).start();
        table.plays(table.assault(Evocation, "Bo"));
        table
    };
    let hero::Vitals { stun, body, .. } = struck(Parent::Hero).vitals("Bo");
    assert_eq!((stun, body), (60 - 33, 30 - 9));
    assert_eq!(struck(Parent::Percentile).part::<percentile::Vitals>("Bo").hp, Some(20 - 11));
    let mut table = facing(Invocation, sheet(Parent::Fate), 3).start();
    table.plays(table.assault(Invocation, "Bo"));
    assert_eq!(table.boxes("Bo", Track::Physical), [3]);
}

#[test]
fn the_attackers_game_runs_the_contest_against_the_converted_rating() {
    for parent in [Parent::Hero, Parent::Percentile] {
        let mut table = facing(Evocation, sheet(parent), 3).start();
        table.say(table.assault(Evocation, "Bo")).roll(0).roll(4);
        assert_eq!((table.tally().total(), table.harm("Bo", Cause::Attack)), (6, vec![]));
        table.told("counts as +2");
    }
    for parent in [Parent::Fate, Parent::Percentile] {
        let mut table = facing(Invocation, sheet(parent), 3).start();
        table.plays(table.assault(Invocation, "Bo")).told("counts as CV 5");
        assert_eq!(Term::sum(&table.terms_of("the attack")), 11 + 10 - 5);
    }
    for parent in [Parent::Fate, Parent::Hero] {
        let mut table = facing(Ether, sheet(parent), 3).start();
        table.say(table.assault(Ether, "Bo")).throws(&[("Dodge", &[50])]).told("counts as 50%");
        assert_eq!(table.harm("Bo", Cause::Attack), [0; 0]);
    }
}

#[test]
fn a_weapon_meets_pd_and_a_spell_meets_ed() {
    let mut table = facing(Faith, sheet(Parent::Hero), 1).start();
    table.plays(percentile::Action::Attack { weapon: 0, target: table.id("Bo") });
    assert_eq!(table.harm("Bo", Cause::Attack), [12 - 2]);
}

#[test]
fn harm_to_the_mind_meets_the_will_and_passes_armour() {
    // An aim of 5 on +1 with Weapon 1 is 5 shifts, and 3d6 of fours is 2.
    for (parent, lost) in [(Parent::Hero, 30), (Parent::Percentile, 10)] {
        let mut table = facing(Evocation, sheet(parent), 3).start();
        table.plays(evocation(evocation::Effect::Attack(Track::Mental), table.at("Bo"), 1, 0));
        assert_eq!(table.harm("Bo", Cause::Attack), [lost]);
    }
    let blasted = |bo| {
        let mut table = facing(Invocation, bo, 3).start();
        table.plays(plea(Power::new(Kind::MentalBlast, 3), table.aim_at("Bo")));
        assert_eq!(Term::sum(&table.terms_of("the attack")), 11 + 10 - 4);
        table
    };
    assert_eq!(blasted(sheet(Parent::Fate).to_owned()).boxes("Bo", Track::Mental), [2]);
    let vitals = *blasted(sheet(Parent::Percentile).into()).part::<percentile::Vitals>("Bo");
    assert_eq!((vitals.hp, vitals.mp), (Some(20), 20 - 4));
    let mindless = sheet(Parent::Percentile).replace("armour: 1", "traits: [Mindless]");
    assert_eq!(blasted(mindless).harm("Bo", Cause::Attack), [0; 0]);
}

#[test]
fn a_spirit_drains_the_mind_of_any_sheet() {
    let spirit =
        r#"percentile: (characteristics: (int: 30, pow: 8)), spirit: (combat: 50, drain: "1d6")"#;
    for (parent, lost) in Parent::ALL.into_iter().zip([2, 12, 4]) {
        let setup = field().figure(0, "Al", (2, 4), spirit).figure(1, "Bo", (3, 4), sheet(parent));
        let mut table = setup.start();
        table.plays(faith::Haunt::Drain(table.id("Bo")));
        assert_eq!(table.harm("Bo", Cause::Attack), [lost]);
    }
}

#[test]
fn only_another_games_magic_harms_the_insubstantial() {
    let ghost = sheet(Parent::Percentile).replace("armour: 1", "traits: [Insubstantial]");
    let mut table = facing(Evocation, &ghost, 1).start();
    table.say(table.blow("Bo")).roll(4).roll(0).told("whom only magic touches");
    table.on_to("Al");
    table.plays(table.assault(Evocation, "Bo"));
    assert_eq!(table.harm("Bo", Cause::Attack), [12]);
    let mut table = facing(Invocation, &ghost, 1).start();
    table.plays(hero::Action::Attack { weapon: 0, aim: table.aim_at("Bo") });
    table.on_to("Al");
    table.plays(table.assault(Invocation, "Bo"));
    assert_eq!(table.harm("Bo", Cause::Attack), [7]);
}

#[test]
fn sanctified_harm_and_an_element_satisfy_a_catch_of_their_name() {
    let troll = |catch| {
        format!("fate: (skills: {{Endurance: 3}}, toughness: (level: 3, catch: [{catch:?}]))")
    };
    for (catch, stress) in [("mineral", vec![2]), ("iron", vec![])] {
        let mut table = facing(Ether, troll(catch), 3).start();
        table.plays(table.assault(Ether, "Bo"));
        assert_eq!(table.harm("Bo", Cause::Attack), stress);
    }
    let mut table = facing(Improvised, troll("fire"), 3).start();
    table.plays(table.assault(Improvised, "Bo"));
    assert_eq!(table.harm("Bo", Cause::Attack), [4]);

    let mut table = facing(Faith, troll("holy"), 1).with("preparation", 600).start();
    table.say(faith::Perform(faith::Rite::SanctifyWeapon(table.id("Al"), 0))).throw(&[30]);
    table.say(Ready).say(Ready);
    table.plays(percentile::Action::Attack { weapon: 0, target: table.id("Bo") });
    assert_eq!(table.harm("Bo", Cause::Attack), [2, 2], "the sword, and then its Sanctity");
}

#[test]
fn holy_water_only_wets_one_who_is_not_unholy() {
    let mut table = facing(Faith, sheet(Parent::Hero), 3).start();
    table.plays(table.assault(Faith, "Bo")).told("only wet");
}

#[test]
fn an_area_reaches_figures_of_every_game() {
    let setup = facing(Invocation, sheet(Parent::Fate), 6).figure(
        1,
        "Cy",
        (9, 4),
        sheet(Parent::Percentile),
    );
    let mut table = setup.start();
    table.plays(plea(power("kind: Blast, size: 6, shape: Radius"), Aim::Hex(Hex::at(8, 4))));
    assert_eq!(["Bo", "Cy"].map(|it| table.harm(it, Cause::Attack)), [[3], [6]]);
}

#[test]
fn healing_converts_like_harm() {
    // Bo is Al's friend, and Cy hurts him first.
    let hurt = |healer, parent| {
        let setup = field().figure(0, "Al", (2, 4), caster(healer, 28)).figure(
            0,
            "Bo",
            (3, 4),
            sheet(parent),
        );
        let mut table = setup.figure(1, "Cy", (6, 4), caster(Invocation, 30)).start();
        table.plays(table.assault(Invocation, "Bo"));
        if healer == Faith {
            table.plays(faith::Retort::Pass);
        }
        table
    };
    let mut table = hurt(Invocation, Parent::Percentile);
    table.plays(plea(Power::new(Kind::Healing, 3), table.aim_at("Bo")));
    assert_eq!(table.part::<percentile::Vitals>("Bo").hp, Some(20 - 6 + 4));

    for (dice, boxes) in [(3, vec![3]), (6, vec![])] {
        let mut table = hurt(Invocation, Parent::Fate);
        table.plays(plea(Power::new(Kind::Healing, dice), table.aim_at("Bo")));
        assert_eq!(table.boxes("Bo", Track::Physical), boxes);
    }

    let mut table = hurt(Faith, Parent::Hero);
    let aid = percentile::Action::FirstAid(table.id("Bo"));
    table.say(aid.clone()).throw(&[30]).throw(&[1]);
    assert_eq!((table.vitals("Bo").stun, table.vitals("Bo").body), (60 - 21 + 3, 30 - 3 + 1));
    table.on_to("Al").refuses(aid, "tended already");
}

#[test]
fn a_scenario_can_set_its_own_rates_within_bounds() {
    let rates = |hp| format!("(harm: (shifts: 2, hp: {hp}, body: 2, stun: 6))");
    let mut table =
        facing(Evocation, sheet(Parent::Percentile), 3).with("exchange_rules", rates(3)).start();
    table.plays(table.assault(Evocation, "Bo"));
    assert_eq!(table.harm("Bo", Cause::Attack), [9 - 1]);
    let faults = facing(Evocation, sheet(Parent::Hero), 3).with("exchange_rules", rates(0)).read();
    assert_mentions(faults.unwrap_err(), "hp");
}

#[test]
fn an_encounter_within_one_game_does_not_read_the_table() {
    use hexcast::{
        content,
        record::{Player, Record, Seating},
    };
    let odd = "(percent: (base: 1, step: 99), combat_value: (base: 50, step: 7), harm: (shifts: 9, hp: 1, body: 70, stun: 1),
        armour: (shifts: 1, hp: 99, defence: 99), strength: (shifts: 50, measures: 1, active_points: 1), stride: 1)";
    for id in ["duel", "observatory", "glassworks", "chapel"] {
        let usual = content::built_in(id).unwrap();
        let file = content::ScenarioFile {
            exchange_rules: content::parse("odd", odd).unwrap(),
            ..(*usual).clone()
        };
        let [usual, odd] =
            [usual, content::Scenario::checked(file, id, "").unwrap()].map(|scenario| {
                let mut record =
                    Record::new(scenario.clone(), Seating::all(&scenario, Player::Random), 5);
                while record.advance() {}
                record
            });
        assert_eq!(usual.log(), odd.log(), "{id}");
    }
}
