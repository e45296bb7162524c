//! What holds for every game, tried on seeded random play of every built-in scenario.

use crate::evocation::kit::*;
use bevy_ecs::world::World;
use hexcast::{
    ai, content,
    dice::Stream,
    record::{Player, Record, Seating},
    rulebook::{Answer, Snapshot},
};
use proptest::{
    prelude::*,
    test_runner::{Config, RngSeed, TestRunner},
};
use std::collections::BTreeSet;

/// Far past the longest game that the round limits allow random play.
const MOST_ANSWERS: usize = 20_000;

/// Each built-in scenario with all its sides, and with every pair of them where it has more.
fn seatings() -> Vec<(content::Scenario, Seating)> {
    let mut all = Vec::new();
    for (id, _) in content::SCENARIOS {
        let scenario = content::built_in(id).unwrap();
        let (full, count) = (Seating::all(&scenario, Player::Random), scenario.sides.len());
        let pairs = (0..count).flat_map(|a| (0..a).map(move |b| [a, b])).filter(|_| count > 2);
        for pair in pairs {
            let sides = (0..count).map(|it| pair.contains(&it).then_some(Player::Random)).collect();
            all.push((scenario.clone(), Seating { sides, ..full.clone() }));
        }
        all.push((scenario, full));
    }
    all
}

/// Holds `property` for `cases` new games of every seating, each with some numbers to spend.
fn for_random_games(cases: u32, property: impl Fn(Record, [usize; 2])) {
    for (seed, (scenario, seating)) in (0..).zip(seatings()) {
        let rng_seed = RngSeed::Fixed(seed);
        let config = Config { cases, rng_seed, failure_persistence: None, ..Config::default() };
        // A smaller seed is no simpler a game.
        let inputs = (any::<u64>(), any::<[usize; 2]>()).no_shrink();
        let outcome = TestRunner::new(config).run(&inputs, |(seed, numbers)| {
            property(Record::new(scenario.clone(), seating.clone(), seed), numbers);
            Ok(())
        });
        outcome.unwrap_or_else(|failure| panic!("{}, {seating:?}: {failure}", scenario.title));
    }
}

#[track_caller]
fn play_to_the_end(record: &mut Record) {
    while record.advance() {
        assert!(record.answers().len() < MOST_ANSWERS, "the game does not end");
    }
    assert!(record.game().clock().outcome().is_some(), "stuck at {:?}", record.game().prompt());
}

#[test]
fn a_game_saved_and_reloaded_at_random_pauses_goes_on_the_same() {
    for_random_games(3, |mut whole, pauses| {
        let mut broken = whole.replay().unwrap();
        play_to_the_end(&mut whole);
        let pauses = pauses.map(|pause| pause % whole.answers().len());
        while broken.game().seat().is_some() {
            if pauses.contains(&broken.answers().len()) {
                broken = Record::from_text("save", &broken.to_text().unwrap()).unwrap();
            }
            assert!(broken.advance());
        }
        assert_eq!(broken.answers(), whole.answers());
        assert_eq!(broken.log(), whole.log());
        assert_eq!(Snapshot::of(broken.game()), Snapshot::of(whole.game()));
    });
}

#[test]
fn a_snapshot_holds_all_that_play_depends_on_at_every_pause() {
    for_random_games(2, |mut record, _| {
        let mut copy = record.scenario().rules().finish();
        Snapshot::of(record.game()).restore(&mut copy);
        while record.advance() {
            record.answers().last().unwrap().clone().give(&mut copy).unwrap();
            let snapshot = Snapshot::of(&copy);
            assert_eq!(snapshot, Snapshot::of(record.game()));
            snapshot.restore(&mut copy);
        }
    });
}

#[test]
fn an_answer_checks_the_same_on_the_seats_view_and_a_refused_one_changes_nothing() {
    for_random_games(2, |mut record, [seed, _]| {
        let mut view = record.scenario().rules().finish();
        let generator = &mut Stream::Choices.at(seed as u64, 0);
        while let Some(seat) = record.game().seat() {
            record.show(Viewer::Seat(seat), &mut view);
            let before = (Snapshot::of(record.game()), record.log().len(), record.answers().len());
            // Dice that are thrown in secret are no question for the seat.
            let is_secret =
                record.game().asked::<Roll>().is_some() && view.asked::<Roll>().is_none();
            // Proposals before their check, and stale answers that name things now gone.
            let kinds = Answer::kinds(record.game());
            let fresh =
                kinds.iter().cycle().take(8).filter_map(|it| (it.random)(record.game(), generator));
            let stale = record.answers().iter().rev().step_by(7).take(8).cloned();
            for answer in fresh.chain(stale).collect::<Vec<_>>() {
                let verdict = answer.check(record.game());
                assert!(is_secret || answer.check(&view) == verdict, "{answer:?}: {verdict:?}");
                if verdict.is_err() {
                    assert_eq!(record.decide(answer), verdict);
                }
            }
            let after = (Snapshot::of(record.game()), record.log().len(), record.answers().len());
            assert_eq!(after, before);
            assert!(record.advance());
        }
    });
}

#[track_caller]
fn assert_keys_agree<T: Keyed>(world: &World) {
    let keys =
        |(id, part): (Id, &T)| part.keys().into_iter().map(|key| (key, id)).collect::<Vec<_>>();
    let scanned: BTreeSet<_> = world.all::<T>().flat_map(keys).collect();
    if let Some((first, last)) = scanned.first().zip(scanned.last()) {
        let found = world.by_range::<T>(first.0, last.0).map(|it| it.0);
        assert!(found.eq(scanned.iter().map(|it| it.1)), "{}", std::any::type_name::<T>());
    }
}

#[test]
fn a_look_up_by_key_or_by_hex_finds_what_a_scan_does_at_every_pause() {
    use hexcast::{games::*, magic::*};
    for_random_games(1, |mut record, _| {
        while record.advance() {
            let world = record.game().world();
            for agree in [
                assert_keys_agree::<Figure>,
                assert_keys_agree::<Position>,
                assert_keys_agree::<Pace>,
                assert_keys_agree::<Expires>,
                assert_keys_agree::<Spell>,
                assert_keys_agree::<Attached>,
                assert_keys_agree::<Area>,
                assert_keys_agree::<PartOf>,
                assert_keys_agree::<fate::Aspect>,
                assert_keys_agree::<hero::Effect>,
                assert_keys_agree::<hero::Stance>,
                assert_keys_agree::<percentile::Item>,
                assert_keys_agree::<percentile::Sheet>,
                assert_keys_agree::<improvised::Mage>,
                assert_keys_agree::<invocation::Boon>,
            ] {
                agree(world);
            }
            let figure = record.game().clock().now.figure;
            let scanned = world.all::<PartOf>().filter(|it| world.covers(it.0, figure));
            assert!(world.covering::<PartOf>(figure).eq(scanned));
        }
    });
}

/// The variants that an answer is made of, such as `Act`, `Walk` or `Shield`.
fn kinds_in(answer: &Answer) -> Vec<String> {
    let text = ron::to_string(answer).unwrap();
    let unquoted = text.split('"').step_by(2);
    let words = unquoted.flat_map(|part| part.split(|letter: char| !letter.is_alphabetic()));
    let words: Vec<_> = words.filter(|word| word.starts_with(char::is_uppercase)).collect();
    words.iter().map(|word| format!("{}.{word}", words[0])).collect()
}

/// `Act.Act` for `Act.Walk`: the kind that every answer of its type has.
fn family(kind: &str) -> String {
    let of = kind.split('.').next().unwrap();
    format!("{of}.{of}")
}

/// Plays to the end, holding that nobody passes but a figure that has lost its action.
#[track_caller]
fn play_without_idling(record: &mut Record) {
    use hexcast::games::percentile::{Hinders, effects_on};
    while record.answers().len() < MOST_ANSWERS {
        let (world, turn) = (record.game().world(), record.game().asked::<Turn>());
        let may_pass = turn
            .is_some_and(|it| effects_on::<Hinders>(world, it.actor).any(|it| it.1.action))
            || record.game().clock().asked > 12;
        if !record.advance() {
            break;
        }
        assert!(may_pass || record.answers().last() != Some(&Pass.into()), "passed by choice");
    }
    play_to_the_end(record);
}

#[test]
fn every_game_ends_and_between_them_they_reach_every_kind_of_answer_and_effect() {
    let expected = [
        ("Dice", "Dice"),
        ("Prepare", "Prepare"),
        ("Door", "Door"),
        ("Act", "Walk Sprint Attack Maneuver Remove FullDefence SomethingElse"),
        ("Invoke", "Keep Bonus Reroll Effort"),
        ("Absorb", "Absorb"),
        ("Offer", "None Distracted Exposed Rooted"),
        ("Bargain", "Accept Refuse"),
        ("Terms", "Terms"),
        ("Ruling", "Nothing Aspect"),
        ("Evoke", "Spell Rote Assess Dismiss Physical Mental Figure Zone Scene Border Aspect"),
        ("Evoke", "Attack Shield Armour Veil Seal Bind Maneuver Remove Counterspell Prolong"),
        ("Split", "Physical Mental"),
        ("Aims", "Aims"),
        ("Spend", "Aspect Stress Zone Scenery"),
        ("Phase", "Move Attack Dodge Recover Hold Escape Drop SetOff Favour SomethingElse"),
        ("Plea", "Invoke Reuse Blast Entangle ForceField Summon FreeForm Explosion"),
        ("Weave", "Cast Continue Loose"),
        ("Lesson", "Study Cram"),
        ("Charm", "Charm"),
        ("Dodge", "Dodge"),
        ("Seize", "Seize"),
        ("Decree", "Decree"),
        ("CallUnluck", "CallUnluck"),
        ("Unluck", "Slip Falter Stunned NewEnemy"),
        ("PercentileAct", "Walk Run Stand Attack Shove Guard FirstAid SomethingElse"),
        ("PercentileHandle", "Drop Take"),
        ("PercentileDefence", "Dodge Parry None"),
        ("PercentileTerms", "PercentileTerms"),
        ("PercentileRuling", "Edge Nothing"),
        ("Ether", "Bolt Beam Ball Emanation Wall Cover Weapon Object Sympathy Antipathy Imbue"),
        ("Ether", "Charge Maintained Permanent Claim Dismiss"),
        ("EtherCraft", "Prime Vessel Decant Open"),
        ("Calamity", "Calamity"),
        ("Verve", "Mind Body Being"),
        (
            "Devotion",
            "AbjureMagic AbjureMagician AbjureMonster AbjureSpirit Bless Proselytize Sustain Pray",
        ),
        ("Devotion", "DiscernDomain DiscernMagic DiscernFaith DiscernSanctity"),
        ("Perform", "Anoint ConsecrateGround Initiate SeekPortents"),
        ("Perform", "SanctifyAltar SanctifyBuilding SanctifyIcon SanctifyWater SanctifyWeapon"),
        ("Retort", "Abjure Pass AlwaysPass"),
        ("Water", "Line Patch Throw"),
        ("Haunt", "Enter Drain Seize"),
        ("Desecrate", "Desecrate"),
        ("Ambush", "Ambush"),
        ("Conjure", "Conjure"),
        ("Ritual", "Ritual"),
        ("Judgement", "Judgement"),
        ("Penance", "Prayer Gesture Scourging Quest"),
    ];
    let named =
        expected.iter().flat_map(|(of, all)| all.split(' ').map(move |it| format!("{of}.{it}")));
    let (mut missing, mut reached): (Vec<_>, _) = (named.collect(), BTreeSet::new());
    let mut tables: Vec<_> =
        seatings().into_iter().map(|it| (Record::new(it.0, it.1, 0), BTreeSet::new())).collect();
    for seed in 0..200 {
        for (record, seen) in &mut tables {
            // After a few games, only the tables that may still turn up a rare answer play on.
            let may_help = |family: String| seen.contains(&family) || !reached.contains(&family);
            if seed >= 5 && !missing.iter().map(|kind| family(kind)).any(may_help) {
                continue;
            }
            record.restart(seed, false);
            play_without_idling(record);
            seen.extend(record.answers().iter().flat_map(kinds_in));
            reached.extend(seen.iter().cloned());
            missing.retain(|kind| !reached.contains(kind));
            let world = record.game().world();
            assert_eq!(world.all::<Casting>().len() + world.all::<Check>().len(), 0, "left over");
        }
    }
    assert_eq!(missing, [""; 0]);
    assert!(!reached.contains("Act.Concede") && !reached.contains("PercentileAct.Concede"));
}

#[test]
fn seats_left_to_the_tables_decline_everything_until_time_runs_out() {
    let duel = content::built_in("duel").unwrap();
    let mut record = Record::new(duel.clone(), Seating::all(&duel, Player::Tables), 0);
    assert_eq!(ai::routine(record.game(), &mut Stream::Choices.at(0, 0)), Some(Ready.into()));
    play_to_the_end(&mut record);
    assert_eq!(record.game().clock().outcome(), Some(Outcome::OutOfTime));
}
