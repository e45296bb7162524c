//! What one game's lasting effects do to a figure of another.

use super::kit::*;

const NOT_PERCENTILE: [Parent; 2] = [Parent::Fate, Parent::Hero];
const NOT_HERO: [Parent; 2] = [Parent::Fate, Parent::Percentile];

/// Every resistance roll succeeds.
fn bolted(element: &str, parent: Parent) -> Table {
    let mut table = facing(Ether, sheet(parent), 3).start();
    let overcomes: Vec<(&str, &[i8])> =
        ["Choking", "Holding", "Flooring", "Blinding"].map(|it| (it, &[1][..])).into();
    table.say(table.ether_bolt(element, "Bo")).throws(&overcomes);
    table
}

fn step_west(table: &Table) -> Answer {
    let to = Hex::at(table.place("Bo").0, 3);
    match Parent::of(table.world(), table.id("Bo")).unwrap() {
        Parent::Fate => fate::Action::Walk(to).into(),
        Parent::Hero => hero::Action::Move(to).into(),
        Parent::Percentile => percentile::Action::Walk(to).into(),
    }
}

#[test]
fn twenty_percent_is_two_steps_on_attack_and_defence() {
    for element in ["Smoke", "Water"] {
        let table = bolted(element, Parent::Fate);
        let terms = fate::main_terms(table.world(), table.id("Bo"), fate::Skill::Fists).unwrap();
        assert_eq!(Term::sum(&terms), 2 - 2, "{element}");
    }
    let table = bolted("Water", Parent::Hero);
    assert_eq!((table.cv("Bo").1, table.steps("Bo", Aptitude::Attack)), (5 - 2, -2));
}

#[test]
fn a_percentile_penalty_counts_once_in_a_percentile_contest() {
    for parent in NOT_PERCENTILE {
        let table = bolted("Water", parent);
        let dodge = percentile::Test::of(table.world(), table.id("Bo"), percentile::Skill::Dodge);
        assert_eq!(dodge.rating(), 50 - 20);
    }
}

#[test]
fn what_holds_or_blinds_does_so_in_every_game() {
    for parent in NOT_PERCENTILE {
        let mut table = bolted("Ooze", parent);
        table.refuses(step_west(&table), "held fast");
        let table = bolted("Radiance", parent);
        assert_mentions(
            sees(table.world(), table.id("Bo"), table.id("Al")).unwrap_err(),
            "blinded",
        );
    }
    assert_eq!(bolted("Radiance", Parent::Fate).steps("Bo", Aptitude::Dodge), -2);
}

#[test]
fn losing_an_action_is_losing_the_turn() {
    let witch = r#"percentile: (characteristics: (con: 10, dex: 30, pow: 12)), hedge: (casting: 70, spells: ["Muddle"])"#;
    for parent in NOT_PERCENTILE {
        let setup = field().figure(0, "Al", (2, 4), witch).figure(1, "Bo", (5, 4), sheet(parent));
        let mut table = setup.start();
        table.plays(hedge::Conjure { spell: "Muddle".into(), target: table.id("Bo") });
        assert_eq!(table.actor(), "Al");
        table.told("Bo is dazed, and loses the turn");
    }
}

#[test]
fn a_blessing_serves_one_roll_in_another_game() {
    for (system, purpose) in [(Evocation, "Control"), (Invocation, "Invocation")] {
        let setup = field().figure(0, "Cy", (2, 4), caster(Faith, 20)).figure(
            0,
            "Al",
            (3, 4),
            caster(system, 30),
        );
        let mut table = setup
            .figure(1, "Bo", (6, 4), sheet(Parent::Percentile))
            .with("preparation", 60)
            .start();
        table.say(faith::Perform(faith::Rite::Bless(table.id("Al"), None))).throw(&[30]);
        while table.asks::<Prepare>() {
            table.say(Ready);
        }
        table.plays(table.assault(system, "Bo"));
        let bonus = if system == Evocation { 2 } else { 10 };
        assert!(table.terms_of(purpose).contains(&Term("blessing".into(), bonus)));
        assert_eq!(table.steps("Al", Aptitude::Magic), 0);
    }
}

#[test]
fn a_drain_is_a_step_for_each_five_points() {
    for parent in NOT_HERO {
        let mut table = facing(Invocation, sheet(parent), 1).start();
        table.plays(plea(Power::new(Kind::Drain, 3), table.aim_at("Bo")));
        let dodge = exchange::rating(table.world(), table.id("Bo"), Aptitude::Dodge).unwrap();
        assert_eq!(dodge.value, if parent == Parent::Fate { 2 - 2 } else { 50 - 20 });
    }
}

#[test]
fn an_entangle_holds_another_games_figure_who_strains_at_it_for_free() {
    for parent in NOT_HERO {
        // 1 BODY and 1 DEF, against the two dice of STR 10.
        for (faces, held) in [([1, 4], true), ([4, 4], false)] {
            let mut table = facing(Invocation, sheet(parent), 3).start();
            table
                .say(plea(Power::new(Kind::Entangle, 1), table.aim_at("Bo")))
                .throws(&[("breaking free", &faces)]);
            assert_eq!(
                (table.actor(), step_west(&table).check(table.game()).is_err()),
                ("Bo", held)
            );
        }
    }
}

#[test]
fn mind_control_meets_the_converted_will_and_takes_turns_until_it_is_thrown_off() {
    for parent in NOT_HERO {
        // A will of +1 is EGO 12, so it takes 22, and the roll to break free is 11 or less.
        for (dice, ego_roll, next) in [(5, [4; 3], "Bo"), (6, [4; 3], "Al"), (6, [4, 4, 3], "Bo")] {
            let mut table = facing(Invocation, sheet(parent), 3).start();
            table
                .say(plea(Power::new(Kind::MindControl, dice), table.aim_at("Bo")))
                .throws(&[("EGO", &ego_roll)]);
            assert_eq!(table.actor(), next);
        }
    }
}

#[test]
fn one_turned_on_an_ally_goes_for_them_bare_handed() {
    let setup = facing(Invocation, sheet(Parent::Fate), 3).figure(
        1,
        "Cy",
        (6, 4),
        sheet(Parent::Percentile),
    );
    let mut table = setup.start();
    table.plays(plea(power("kind: MindControl, size: 8, mode: Betray"), table.aim_at("Bo")));
    // STR 10 is 2d6: 8 STUN and 2 BODY, or 2 HP.
    assert_eq!(table.harm("Cy", Cause::Attack), [2 - 1]);
}

#[test]
fn telepathy_and_transform_work_on_converted_characteristics() {
    for parent in NOT_HERO {
        let mut table = facing(Invocation, sheet(parent), 3).start();
        table
            .plays(plea(Power::new(Kind::Telepathy, 3), table.aim_at("Bo")))
            .told("surface thoughts");
    }
    // Endurance +3 is BODY 16, so it takes 32 points.
    let mut table = facing(Invocation, sheet(Parent::Fate), 3).start();
    let warp = plea(Power::new(Kind::Transform, 4), table.aim_at("Bo"));
    assert_eq!(table.plays(warp.clone()).out("Bo"), None);
    assert_eq!(table.on_to("Al").plays(warp).out("Bo"), Some(Out::TakenOut));
}

#[test]
fn a_flier_is_out_of_every_games_reach() {
    for parent in NOT_HERO {
        let mut table = facing(Invocation, sheet(parent), 1).start();
        table.plays(plea(Power::new(Kind::Flight, 5), table.aim_at("Al"))).on_to("Bo");
        let blow: Answer = match parent {
            Parent::Fate => table.blow("Al").into(),
            _ => percentile::Action::Attack { weapon: 0, target: table.id("Al") }.into(),
        };
        table.refuses(blow, "flying out of reach");
    }
}

#[test]
fn a_loss_of_sanity_is_harm_to_the_mind_of_another_games_figure() {
    let horror =
        r#"percentile: (characteristics: (con: 10, dex: 30, pow: 10), horror: (fail: "1d6"))"#;
    let setup =
        field().figure(0, "Al", (2, 4), horror).figure(1, "Bo", (5, 4), sheet(Parent::Fate));
    let mut table = setup.start();
    table.pass().throw(&[90]).throw(&[4]);
    assert_eq!(table.boxes("Bo", Track::Mental), [2]);
}

#[test]
fn a_fate_figure_walks_into_another_games_zone_hex_by_hex() {
    let mut table = facing(Ether, sheet(Parent::Fate), 8).start();
    let ball = table.ether("Mineral", ether::Shape::Ball { at: Hex::at(7, 4), radius: 1 }, 2);
    table.plays(ether::Evoke::Spell(ball)).plays(fate::Action::Walk(Hex::at(4, 4)));
    table.told("Bo is in Al’s");
}

#[test]
fn a_mixed_log_counts_each_round_once() {
    let mut table =
        with_onlooker(facing(Evocation, sheet(Parent::Hero), 3), Parent::Percentile).start();
    let log = table.wait_until(4).log(REFEREE);
    let headings: Vec<_> =
        log.iter().filter(|it| it.cue == Cue::Heading).map(|it| &*it.text).collect();
    assert_eq!(headings, ["Round 1", "Round 2"]);
}
