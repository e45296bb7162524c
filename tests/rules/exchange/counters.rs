//! Faith, silence and blocked sight against each kind of magic.

use super::kit::*;
use faith::{Devotion, Retort, Rite};

/// Bo is a priest. Cy makes the encounter a mixed one even for Ether.
fn before_priest(system: System) -> Setup {
    with_onlooker(facing(system, caster(Faith, 20), 3), Parent::Hero)
}

fn domain(strength: u8) -> String {
    format!(r#"(domains: [(deity: "Sun", strength: {strength}, at: (5, 4), rings: 30)])"#)
}

/// What the latest casting roll of this system had from a Domain.
fn weight(table: &Table, system: System) -> i32 {
    let purpose = ["Control", "Invocation", "the casting", "Evocation"][system as usize];
    table.terms_of(purpose).iter().filter(|it| it.0 == "Domain").map(|it| it.1).sum()
}

#[test]
fn abjure_magic_opposes_each_systems_own_rating_as_a_percentage() {
    // Discipline +5; four dice; 12 less 3 for size and 2 more for incantations; the lowest skill.
    for (system, percent) in MAGIC.into_iter().zip([80, 70, 50, 70]) {
        for (faith, harmed) in [(50, false), (70, true)] {
            let mut table = before_priest(system).start();
            table
                .plays(table.assault(system, "Bo"))
                .say(Retort::Abjure)
                .throw(&[faith])
                .throw(&[10]);
            assert_eq!(table.tally().needed, Some(percent), "{system:?}");
            assert_eq!(
                table.throws(&[]).harm("Bo", Cause::Attack).is_empty(),
                !harmed,
                "{system:?}"
            );
        }
    }
}

#[test]
fn the_abjurer_sees_the_odds_against_a_cast_whose_power_is_secret() {
    let mut table = before_priest(Evocation).start();
    table.plays(table.lasting(Evocation, "Al"));
    let view = table.view(viewer(1));
    assert_eq!(view.world().all::<evocation::Cast>().len(), 0);
    let (_, holding) = view.asked::<faith::Witness>().unwrap().tests(view.world()).unwrap();
    assert_eq!(holding.rating(), 80);
}

#[test]
fn an_invocation_that_fizzles_is_not_offered_for_abjuring() {
    let mut table = before_priest(Invocation).start();
    assert!(!table.say(table.assault(Invocation, "Bo")).throw(&[3; 4]).asks::<faith::Witness>());
}

#[test]
fn each_kind_of_lasting_spell_can_be_discerned_and_abjured() {
    for system in MAGIC {
        let mut table = before_priest(system).start();
        table.plays(table.lasting(system, "Al")).plays(Retort::Pass).on_to("Bo");
        let spell = table.only::<Spell>();
        table.say(Devotion::Recite(Rite::DiscernMagic));
        while table.asks::<Turn>() {
            table.pass();
        }
        table.throw(&[40]).told("senses magic");
        table.on_to("Bo").say(Devotion::Recite(Rite::AbjureMagic(spell))).throw(&[50]).throw(&[10]);
        assert_eq!(table.count::<Spell>(), 0, "{system:?}");
    }
}

#[test]
fn a_domain_weighs_on_each_system_in_its_own_steps() {
    for (strength, weights) in [(2, [0; 4]), (3, [-2, -10, -2, -20]), (4, [-5, -25, -5, -50])] {
        for (system, expected) in MAGIC.into_iter().zip(weights) {
            let mut table = before_priest(system).with("sites", domain(strength)).start();
            table.plays(table.assault(system, "Bo"));
            assert_eq!(weight(&table, system), expected, "{system:?} in Strength {strength}");
        }
    }
}

#[test]
fn no_magic_works_in_a_domain_of_five() {
    for system in MAGIC {
        let mut table = before_priest(system).with("sites", domain(5)).start();
        table.say(table.assault(system, "Bo")).throws(&[("Control", &[1; 4]), ("Evocation", &[1])]);
        assert_eq!(table.harm("Bo", Cause::Attack), [0; 0], "{system:?}");
        assert!(!table.asks::<faith::Witness>());
    }
}

#[test]
fn the_faithful_resist_another_games_mental_magic_better_in_their_domain() {
    // Persistence 70% is +4, and 20% more is +6.
    for (strength, will) in [(1, 4), (2, 6)] {
        let mut table = before_priest(Evocation).with("sites", domain(strength)).start();
        let lash = evocation(evocation::Effect::Attack(Track::Mental), table.at("Bo"), 1, 0);
        table.plays(lash).plays(Retort::Pass);
        assert_eq!(Term::sum(&table.terms_of("Defence")), will);
    }
}

#[test]
fn abjure_magician_makes_each_caster_work_as_in_strength_three() {
    for (system, expected) in MAGIC.into_iter().zip([-2, -10, -2, -20]) {
        let mut table = before_priest(system).start();
        table.on_to("Bo");
        table.say(Devotion::Recite(Rite::AbjureMagician(table.id("Al"))));
        while table.asks::<Turn>() {
            table.pass();
        }
        table.throw(&[40]).on_to("Al");
        table.plays(table.assault(system, "Bo"));
        assert_eq!(weight(&table, system), expected, "{system:?}");
    }
}

#[test]
fn a_stressed_evoker_rolls_to_control_a_rote() {
    for (sites, loose) in [("()".to_owned(), false), (domain(1), true)] {
        let mut table = before_priest(Evocation).with("sites", sites).start();
        table.say(evocation::Evoke::Rote { rote: 0, target: table.at("Bo") }).roll(-1);
        assert_eq!(table.story(REFEREE).contains("1 shift breaks loose"), loose);
    }
}

#[test]
fn a_stressed_invoker_rolls_for_a_spell_that_is_still_granted() {
    for (sites, purpose) in [("()".to_owned(), "the attack"), (domain(1), "Invocation")] {
        let mut table =
            facing(Invocation, sheet(Parent::Percentile), 3).with("sites", sites).start();
        table.plays(table.assault(Invocation, "Bo")).on_to("Al");
        let again = invocation::Plea::Reuse {
            boon: table.only::<invocation::Boon>(),
            aim: table.aim_at("Bo"),
        };
        assert_eq!(table.say(again).asked::<Roll>().purpose, purpose);
    }
}

/// Sanctified ground begins one hex east of Al.
fn at_the_edge(al: String, other: Parent) -> Table {
    let sites = r#"(places: [(kind: Ground, at: (4, 4), rings: 1, deity: "Sun")])"#;
    let setup = field().figure(0, "Al", (2, 4), al).figure(1, "Bo", (12, 4), sheet(other));
    let mut table = setup.with("sites", sites).with("faith_rules", "(domains: false)").start();
    let to = Hex::at(4, 4);
    match Parent::of(table.world(), table.id("Al")).unwrap() {
        Parent::Fate => table.say(fate::Action::Walk(to)),
        Parent::Hero => table.say(hero::Action::Move(to)),
        Parent::Percentile => table.say(percentile::Action::Walk(to)),
    };
    table
}

#[test]
fn sanctity_stresses_each_caster_who_fails_and_stops_one_who_fumbles() {
    for system in MAGIC {
        // A will of 70%, or 80% for Discipline +5.
        let al = || caster(system, 30).replace("ego: 30", "ego: 21");
        for (roll, stressed, place) in
            [(40, false, (4, 4)), (90, true, (4, 4)), (99, false, (2, 4))]
        {
            let mut table = at_the_edge(al(), system.abroad());
            table.throw(&[roll]);
            let found = (is_under::<Stresses>(table.world(), table.id("Al")), table.place("Al"));
            assert_eq!(found, (stressed, place), "{system:?} rolling {roll}");
        }
    }
}

#[test]
fn sanctity_keeps_out_and_sears_the_unholy_of_any_game() {
    for (system, lost) in [(Evocation, 2), (Invocation, 12)] {
        let al = || caster(system, 30).replace("ego: 30", "ego: 21") + ", unholy: true";
        assert_eq!(at_the_edge(al(), system.abroad()).throw(&[90]).place("Al"), (2, 4));
        let mut table = at_the_edge(al(), system.abroad());
        table.throw(&[40]).pass().on_to("Al");
        assert_eq!(table.harm("Al", Cause::Attack), [lost]);
    }
}

#[test]
fn abjure_monster_drives_off_the_unholy_of_any_game() {
    for (parent, hexes) in [(Parent::Fate, 5), (Parent::Hero, 6)] {
        let bo = format!("{}, unholy: true", sheet(parent).replace("dex: 15", "dex: 15, spd: 3"));
        let mut table = facing(Faith, bo, 3).start();
        table
            .say(Devotion::Recite(Rite::AbjureMonster(Hex::at(5, 4))))
            .pass()
            .throw(&[40])
            .throw(&[90]);
        table.say(Devotion::Sustain);
        let (column, row) = table.place("Bo");
        assert_eq!(Hex::at(column, row).distance(Hex::at(2, 4)), 3 + hexes);
    }
}

/// Cy, an enemy of Al's who acts before him, has cast this.
fn hindered(system: System, by: System, spell: impl Fn(&Table) -> Answer) -> Table {
    let setup = field().figure(0, "Al", (2, 4), caster(system, 28));
    let setup = setup.figure(1, "Bo", (8, 4), format!("{}, unholy: true", sheet(system.abroad())));
    let mut table = setup.figure(1, "Cy", (5, 6), caster(by, 30)).start();
    table.plays(spell(&table));
    if table.asks::<faith::Witness>() {
        table.plays(Retort::Pass);
    }
    table.on_to("Al");
    table
}

#[test]
fn silence_stops_invocation_incantations_and_prayers_but_not_evocation_or_ether() {
    let gag = power("kind: Entangle, size: 3, adders: [Silence]");
    for (system, stopped) in
        [(Evocation, false), (Invocation, true), (Improvised, true), (Ether, false), (Faith, true)]
    {
        let table = hindered(system, Invocation, |it| plea(gag.clone(), it.aim_at("Al")));
        assert!(can_speak(table.world(), table.id("Al")).is_err());
        let cast = match system {
            Faith => Devotion::Recite(Rite::AbjureMonster(Hex::at(8, 4))).into(),
            _ => table.assault(system, "Bo"),
        };
        let refusal = cast.check(table.game()).err();
        assert_eq!(
            refusal.as_ref().map(|it| it.0.contains("cannot speak")),
            stopped.then_some(true),
            "{system:?}"
        );
    }
    let mut table = facing(Ether, caster(Invocation, 20), 3).start();
    table.say(table.ether_bolt("Vacuum", "Bo")).throws(&[("Winding", &[1])]);
    table.refuses(table.assault(Invocation, "Al"), "cannot speak");
}

#[test]
fn mist_and_darkness_hide_a_target_from_every_system() {
    let mist = |it: &Table| {
        ether::Evoke::Spell(it.ether(
            "Mist",
            ether::Shape::Ball { at: Hex::at(5, 4), radius: 1 },
            2,
        ))
        .into()
    };
    let dark = |_: &Table| plea(Power::new(Kind::Darkness, 1), Aim::Hex(Hex::at(5, 4)));
    for system in [Evocation, Invocation, Improvised, Faith] {
        let mut table = hindered(system, Ether, mist);
        table.refuses(table.assault(system, "Bo"), "mist is in the way");
    }
    for system in [Evocation, Invocation, Improvised, Ether, Faith] {
        let mut table = hindered(system, Invocation, dark);
        table.refuses(table.assault(system, "Bo"), "darkness is in the way");
    }
}

#[test]
fn another_use_of_a_granted_spell_can_be_abjured() {
    // The invoker's four dice are 70%. Of two successes the higher roll wins.
    for (faith, attacks) in [(50, false), (70, true)] {
        let mut table = before_priest(Invocation).start();
        table.plays(table.assault(Invocation, "Bo")).say(Retort::Pass).throws(&[]).on_to("Al");
        let boon = table.only::<invocation::Boon>();
        table.say(invocation::Plea::Reuse { boon, aim: table.aim_at("Bo") });
        table.say(Retort::Abjure).throw(&[faith]).throw(&[10]);
        assert_eq!(table.asks::<Roll>(), attacks);
        assert_eq!(table.only::<invocation::Boon>(), boon);
    }
}

#[test]
fn a_spell_whose_cost_takes_its_caster_out_can_still_be_abjured() {
    // Five shifts on no Conviction are more stress than a box holds.
    let frail = r#"fate: (skills: {Discipline: 5, Alertness: 10}, worst_consequence: None),
        evocation: (elements: ["Fire"])"#;
    let setup = field().figure(0, "Al", (2, 4), frail).figure(1, "Bo", (5, 4), caster(Faith, 20));
    let mut table = setup.start();
    table.plays(evocation(evocation::Effect::Attack(Track::Physical), table.at("Bo"), 5, 0));
    assert!(!table.world().is_active(table.id("Al")));
    assert!(table.asks::<faith::Witness>());
    table.say(Retort::Abjure).throw(&[50]).throw(&[10]).throws(&[]);
    assert_eq!(table.harm("Bo", Cause::Attack), [0; 0]);
}

#[test]
fn the_log_says_why_one_who_is_knocked_out_takes_double() {
    let mut table = facing(Ether, "hero: (stun: 8, body: 30, con: 50, pd: 0, ed: 0)", 3)
        .figure(1, "Cy", (15, 8), sheet(Parent::Hero))
        .start();
    let told = |table: &Table, words| {
        table.log(REFEREE).iter().filter(|it| it.text.contains(words)).count()
    };
    table.plays(table.assault(Ether, "Bo"));
    assert_eq!(told(&table, "double STUN"), 0);
    let again = table.assault(Ether, "Bo");
    table.on_to("Al").plays(again);
    assert_eq!((told(&table, "double STUN"), told(&table, "defences of 0")), (1, 0));
}

#[test]
fn one_who_is_knocked_out_is_not_counted_as_standing() {
    let mut table = facing(Ether, "hero: (stun: 8, body: 30, con: 50, pd: 0, ed: 0)", 3)
        .figure(1, "Cy", (15, 8), sheet(Parent::Hero))
        .start();
    let standing = |table: &Table| {
        hexcast::engine::Prospect::all(table.view(REFEREE).world(), "round").remove(1).progress
    };
    assert_eq!(standing(&table), "2 standing");
    table.plays(table.assault(Ether, "Bo"));
    assert_eq!(standing(&table), "1 standing");
    let bo = table.id("Bo");
    assert_eq!(hexcast::record::plight(table.view(REFEREE).world(), bo), Some("knocked out"));
}
