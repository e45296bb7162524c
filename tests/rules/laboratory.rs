//! The odds that the laboratory shows, held against the rules by hand and against the game's systems.

use hexcast::{
    games::{exchange, percentile::Grading},
    laboratory::{Bench, Class, Contender, Exact, Experiment, Study, stock_casters},
    practice::{ether::Form, faith::Hostile, invocation::Penalty},
};
use rayon::prelude::*;

/// A stock caster's usual cast, with these figures changed.
macro_rules! cast_by {
    ($name:literal as $system:ident $(, $($field:ident).+ = $value:expr)*) => {{
        let stock = stock_casters().into_iter().find(|it| it.0.contains($name));
        #[allow(unused_mut, reason = "some casts are left as they are")]
        let Some((_, Experiment::$system(mut trial))) = stock else { panic!("no {}", $name) };
        $(trial.$($field).+ = $value;)*
        Experiment::$system(trial)
    }};
}

/// Each chance, and then each mean, with its name.
fn figures(odds: &Exact) -> [Vec<(&str, f64)>; 2] {
    let chances = odds.outcomes.iter().map(|it| (&*it.name, it.chance));
    let costs = odds.costs.iter().map(|&it| ("a cost", it));
    [
        chances.chain([("lands", odds.lands)]).collect(),
        [("harm", odds.harm)].into_iter().chain(costs).collect(),
    ]
}

/// Casts in batches, each from its own seed. Each exact figure must lie within five standard errors of
/// what was seen or, since that says little of rare events, within what eight casts could add.
fn hold(experiment: &Experiment, casts: u64) {
    const BATCHES: u64 = 20;
    let exact = experiment.exact().unwrap();
    let batch = |seed| {
        let (mut bench, mut amounts) = (Bench::new(experiment).unwrap(), Vec::new());
        for _ in 0..casts / BATCHES {
            bench.cast(seed).unwrap();
            let seen = bench.last.as_ref().unwrap();
            assert!(exact.outcomes.iter().any(|it| it.key == seen.key), "{:#?}", seen.story);
            amounts.push([&[seen.harm], &seen.costs[..]].concat());
        }
        (bench.observed.beside(&exact).unwrap(), amounts)
    };
    let (batches, amounts): (Vec<_>, Vec<_>) = (0..BATCHES).into_par_iter().map(batch).unzip();
    let (casts, amounts) = (casts as f64, amounts.concat());
    let check = |kind: usize, place: usize, variance: f64, largest: f64| {
        let (name, expected) = figures(&exact)[kind][place];
        let seen =
            batches.iter().map(|it| figures(it)[kind][place].1).sum::<f64>() / BATCHES as f64;
        let allowed = (5.0 * (variance / casts).sqrt()).max(8.0 * largest / casts);
        assert!(
            (seen - expected).abs() <= allowed,
            "{name}: {seen} for {expected} in {experiment:?}"
        );
    };
    let [chances, means] = figures(&exact);
    for (place, (_, chance)) in chances.into_iter().enumerate() {
        check(0, place, chance * (1.0 - chance), 1.0);
    }
    for place in 0..means.len() {
        let each = amounts.iter().map(|it| f64::from(it[place]));
        let mean = each.clone().sum::<f64>() / casts;
        let variance = each.clone().map(|it| (it - mean).powi(2)).sum::<f64>() / casts;
        check(1, place, variance, each.fold(1.0, f64::max));
    }
}

/// One cast of each system that can end in every way that the system has.
fn one_of_each() -> [Experiment; 5] {
    let spell = Some(Hostile { casting: 65, simple: false, holy_place: None });
    [
        cast_by!("Marisol" as Invocation, pool = 3),
        cast_by!("Wren" as Improvised, risk = 1, fumble_points = 4),
        cast_by!("Sefa" as Ether, skill = 55, setting.dodge = 40, setting.armour = 4),
        cast_by!("Aldith" as Faith, spell = spell),
        cast_by!("Ysolde" as Evocation, power = 7, backlash = 2),
    ]
}

#[test]
#[ignore = "half a million casts take minutes without optimisation; CI runs them"]
fn each_system_keeps_to_its_odds_over_100_000_casts() {
    one_of_each().iter().for_each(|experiment| hold(experiment, 100_000));
}

#[test]
fn each_system_keeps_to_its_odds_over_1_000_casts() {
    one_of_each().iter().for_each(|experiment| hold(experiment, 1_000));
}

#[test]
fn each_optional_rule_changes_the_odds_and_the_casts_alike() {
    let spell = |simple, holy_place| Some(Hostile { casting: 60, simple, holy_place });
    let blast = hexcast::practice::hero::Blast {
        dex: 8,
        target_dex: 14,
        defence: 20,
        piercing: true,
        half_end: true,
    };
    for experiment in [
        cast_by!("Marisol" as Invocation, blunder = Penalty::SideEffect, pool = 2, points = 10),
        cast_by!(
            "Marisol" as Invocation,
            blunder = Penalty::Lte,
            lte_ratio = 3,
            chart = [-20, -5, 0, 5, 15, 40]
        ),
        cast_by!("Marisol" as Invocation, blast = Some(blast)),
        cast_by!(
            "Wren" as Improvised,
            rules.base_roll = 4,
            rules.ambient.end = 2,
            blast = Some(blast)
        ),
        cast_by!("Sefa" as Ether, form = Form::Ball, throw = 40, elements = 3, specific = true),
        cast_by!(
            "Sefa" as Ether,
            form = Form::Beam,
            setting.grading = Grading::OpenQuest,
            setting.armour = 9
        ),
        cast_by!(
            "Sefa" as Ether,
            form = Form::Emanation,
            setting.bolt = vec!["1d4+1".parse().unwrap()]
        ),
        cast_by!("Marisol" as Invocation, domain = 4),
        cast_by!("Wren" as Improvised, domain = 3),
        cast_by!("Sefa" as Ether, setting.domain = 4),
        cast_by!("Sefa" as Ether),
        cast_by!("Ysolde" as Evocation, domain = 3, rote = true),
        cast_by!("Aldith" as Faith, against = None),
        cast_by!("Aldith" as Faith),
        cast_by!("Aldith" as Faith, faith = 40, spell = spell(true, Some(30))),
        cast_by!("Ysolde" as Evocation, zone = true, backlash = 0, armour = 4, discipline = 1),
        cast_by!("Ysolde" as Evocation, rote = true, invokes = 1, mental = true, defence = 5),
    ] {
        hold(&experiment, 400);
    }
}

#[track_caller]
fn close(found: f64, expected: f64) {
    assert!((found - expected).abs() < 1e-9, "{found} is not {expected}");
}

#[test]
fn one_die_of_invocation_is_worked_out_as_by_hand() {
    let odds = cast_by!("Marisol" as Invocation, pool = 1, points = 20).exact().unwrap();
    // A 5 or a 6 grants it, for 2 END. A 1 is two dice of Unluck, and a 2 is one.
    close(odds.chance(Class::Success), 2.0 / 6.0);
    close(odds.costs[0], 2.0 * 2.0 / 6.0);
    close(odds.costs[1], 3.0 / 6.0);
    // OCV 6 against DCV 3 hits on 14 or less, 196 ways of 216, for 4d6.
    close(odds.harm, 2.0 / 6.0 * 196.0 / 216.0 * 14.0);
}

#[test]
fn a_bolt_of_ether_is_worked_out_as_by_hand() {
    // Skill 85 and Throw 75, for 2d8. Success costs 6 MP and failure 1.
    let odds = cast_by!("Sefa" as Ether).exact().unwrap();
    close(odds.harm, 0.85 * 0.75 * 9.0);
    close(odds.costs[0], 6.0);
    close(odds.costs[1], 0.85 * 6.0 + 0.15);
    close(odds.chance(Class::Mishap), 0.01);
}

#[test]
fn a_domain_of_four_takes_fifty_from_an_evoker() {
    close(
        cast_by!("Sefa" as Ether, setting.domain = 4).exact().unwrap().chance(Class::Success),
        0.35,
    );
}

#[test]
fn the_comparison_converts_strength_and_harm_by_the_exchange() {
    let mut rates = exchange::Tables::default();
    (rates.strength.shifts, rates.strength.measures, rates.strength.active_points) = (1, 2, 10);
    (rates.harm.shifts, rates.harm.hp, rates.harm.stun) = (1, 2, 6);
    let at = |shifts: usize, cast| Contender::new("", &cast, &rates).odds[shifts - 1].1.harm;
    // 3 shifts are a bolt of 6 measures, or 2d8, whatever form was set.
    close(at(3, cast_by!("Sefa" as Ether, form = Form::Ball)), 0.85 * 0.75 * 9.0 / 2.0);
    // 2 shifts are a Blast of 20 points, or 4d6, which one die grants on a 5 or a 6.
    close(
        at(2, cast_by!("Marisol" as Invocation, pool = 1)),
        2.0 / 6.0 * 196.0 / 216.0 * 14.0 / 6.0,
    );
}

#[test]
fn simple_faith_gains_by_holy_ground() {
    let spell = Some(Hostile { casting: 60, simple: true, holy_place: Some(30) });
    close(cast_by!("Aldith" as Faith, faith = 40, spell = spell).exact().unwrap().lands, 0.7);
}

#[test]
fn the_powers_charted_stop_where_the_rules_refuse() {
    // Armor Piercing makes 35 base points 52 Active, and 40 is past 3 × EGO 18.
    let Experiment::Improvised(mut trial) = cast_by!("Wren" as Improvised) else { unreachable!() };
    trial.blast.as_mut().unwrap().piercing = true;
    let powers = Experiment::Improvised(trial).across_powers();
    assert_eq!(powers.iter().map(|it| it.0).collect::<Vec<_>>(), [5, 10, 15, 20, 25, 30, 35]);
}

#[test]
fn every_stock_caster_opens_on_a_cast_that_the_rules_allow() {
    for (name, experiment) in stock_casters() {
        let odds = experiment.exact().unwrap_or_else(|why| panic!("{name}: {why}"));
        close(odds.outcomes.iter().map(|it| it.chance).sum(), 1.0);
    }
}

#[test]
fn a_chart_is_written_as_csv_in_which_a_typed_name_is_no_formula() {
    let study = Study::of(&cast_by!("Aldith" as Faith, faith = 60)).unwrap();
    let csv = study.charts("=HYPERLINK(\"x\"), the Bold", None)[0].csv().unwrap();
    let lines: Vec<&str> = csv.lines().collect();
    assert_eq!(lines[0], "Caster,Series,Grade of the Faith test,Chance");
    // 11, 22, 33, 44 and 55.
    assert_eq!(lines[1], r#""'=HYPERLINK(""x""), the Bold",Passed,critical,0.05"#);
    assert_eq!(lines.len(), 5);
}
