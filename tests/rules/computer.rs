//! The computer player: what it may know, and what it is expected to do.

use crate::support::{Setup, seat};
use hexcast::{
    ai::Computer,
    board::{Hex, Terrain},
    content::{self, Scenario},
    dice::Stream,
    engine::*,
    games::{fate, percentile},
    magic::{ether, evocation},
    record::{Player, Record, Seating},
    rulebook::{Answer, Bookmark, Snapshot},
    simulation::Simulation,
};

const FIELD: [&str; 5] = ["................"; 5];
const SOLDIER: &str = r#"percentile: (
    characteristics: (str: 12, con: 12, siz: 12, dex: 12, int: 10, pow: 10, cha: 10),
    skills: {Melee: 80}, weapons: [(name: "a sword", skill: Melee, damage: "1d8")])"#;
const WIZARD: &str = r#"fate: (skills: {Conviction: 4, Discipline: 4, Alertness: 4, Endurance: 3}),
    evocation: (elements: ["Fire"])"#;
const THUG: &str = "fate: (worst_consequence: None)";

fn think(scenario: &Scenario, game: &Game, whim: u64) -> Answer {
    let generator = &mut Stream::Choices.at(whim, 0);
    Computer::new(scenario).answer(&Snapshot::of(game), generator).unwrap()
}

/// Side 0 is the computer's. The others decline everything.
fn against_idlers(setup: &Setup, seed: u64) -> Record {
    let scenario = setup.scenario();
    let mut seating = Seating::all(&scenario, Player::Tables);
    seating.sides[0] = Some(Player::Computer);
    let mut record = Record::new(scenario, seating, seed);
    while record.advance() {}
    record
}

#[track_caller]
fn assert_wins(record: &Record) {
    let story: Vec<&str> = record.log().iter().map(|event| &*event.text).collect();
    assert_eq!(record.game().clock().outcome(), Some(Outcome::Won(Side(0))), "{story:#?}");
}

#[test]
fn it_answers_the_same_whether_or_not_the_secrets_are_there() {
    let mut tried = 0;
    for (id, _) in content::SCENARIOS {
        let scenario = content::built_in(id).unwrap();
        let (mut view, mut computer) = (scenario.rules().finish(), Computer::new(&scenario));
        let mut record = Record::new(scenario.clone(), Seating::all(&scenario, Player::Random), 2);
        let mut left = 4;
        while let Some(seat) = record.game().seat().filter(|_| left > 0) {
            if record.game().asked::<Turn>().is_some() && record.show(Viewer::Seat(seat), &mut view)
            {
                let [knowing, blind] = [record.game(), &view].map(|game| {
                    computer.answer(&Snapshot::of(game), &mut Stream::Choices.at(1, 1)).unwrap()
                });
                assert_eq!(knowing, blind, "{id}");
                assert_eq!(knowing.check(record.game()), Ok(()), "{id}");
                (left, tried) = (left - 1, tried + 1);
            }
            record.advance();
        }
    }
    assert!(tried >= 12, "only {tried} turns had secrets");
}

#[test]
fn where_an_enemy_lies_in_wait_makes_no_difference_to_it() {
    let answers = [(3, 2), (15, 4)].map(|lair| {
        let setup = Setup::new(&FIELD).figure(0, "Ash", (0, 2), SOLDIER).figure(
            1,
            "Bait",
            (12, 0),
            SOLDIER,
        );
        let setup = setup.figure(1, "Lurker", lair, SOLDIER).playing("hidden: true");
        think(&setup.scenario(), setup.start().game(), 0)
    });
    assert_eq!(answers[0], answers[1]);
}

#[test]
fn the_dice_to_come_make_no_difference_to_it_and_its_thinking_none_to_them() {
    let duel = content::built_in("duel").unwrap();
    let open = |seed| Record::new(duel.clone(), Seating::all(&duel, Player::Computer), seed);
    assert_eq!(think(&duel, open(1).game(), 0), think(&duel, open(2).game(), 0));

    let mut record = open(1);
    let mut rolls = 0;
    while record.game().seat().is_some() {
        let dice = record.game().asked::<Roll>().map(|roll| roll.dice);
        assert!(record.advance());
        if let Some(dice) = dice {
            let due = Thrown(dice.throw(&mut Stream::Dice.at(1, rolls)));
            assert_eq!(record.answers().last(), Some(&due.into()));
            rolls += 1;
        }
    }
}

#[test]
fn a_game_goes_on_the_same_after_a_save_since_it_keeps_nothing_in_mind() {
    let village = content::built_in("village").unwrap();
    let seating = Seating { referee: Player::Computer, ..Seating::all(&village, Player::Computer) };
    let mut whole = Record::new(village, seating, 5);
    while whole.game().clock().now.round() < 2 {
        assert!(whole.advance());
    }
    let mut loaded = Record::from_text("save", &whole.to_text().unwrap()).unwrap();
    while whole.advance() && loaded.advance() {}
    assert!(whole.game().clock().outcome().is_some());
    assert_eq!(loaded.answers(), whole.answers());
}

#[test]
fn a_bookmark_puts_back_all_that_play_has_changed() {
    for (id, _) in content::SCENARIOS {
        let scenario = content::built_in(id).unwrap();
        let mut record = Record::new(scenario.clone(), Seating::all(&scenario, Player::Random), 3);
        let mut copy = scenario.rules().finish();
        for _ in 0..4 {
            let (start, from) = (Snapshot::of(record.game()), record.answers().len());
            start.restore(&mut copy);
            let mut bookmark = Bookmark::of(&mut copy);
            (0..40).for_each(|_| _ = record.advance());
            for answers in [1, 40] {
                record.answers()[from..]
                    .iter()
                    .take(answers)
                    .for_each(|it| it.clone().give(&mut copy).unwrap());
                bookmark.restore(&mut copy);
                assert_eq!(Snapshot::of(&copy), start, "{id}");
            }
        }
    }
}

#[test]
fn it_beats_random_play_from_either_seat() {
    let duel = content::built_in("duel").unwrap();
    let wins = [0, 1].map(|side| {
        let mut seating = Seating::all(&duel, Player::Random);
        seating.sides[side] = Some(Player::Computer);
        let simulation =
            Simulation { scenario: duel.clone(), seating, runs: 7, seed: 0, threads: Some(1) };
        simulation.run(|| true).unwrap().wins[side]
    });
    assert!(wins[0] + wins[1] >= 12, "{wins:?} of 14 is below 85%");
}

#[test]
fn it_opens_doors_and_goes_round_walls_to_finish_a_fight() {
    let map = ["....#....", "....#....", "....+....", "....#....", "....#...."];
    for sheets in [SOLDIER, WIZARD, "hero: (str: 30)"] {
        let setup =
            Setup::new(&map).figure(0, "Ash", (0, 0), sheets).figure(1, "Birch", (8, 4), THUG);
        let record = against_idlers(&setup, 1);
        assert_wins(&record);
        assert_eq!(record.game().world().map().terrain(Hex::at(4, 2)), Some(Terrain::OpenDoor));
    }
}

#[test]
fn it_runs_for_the_place_to_be_reached() {
    let setup =
        Setup::new(&FIELD).figure(0, "Ash", (0, 2), SOLDIER).figure(1, "Birch", (1, 0), SOLDIER);
    let record = against_idlers(&setup.with_goal(0, "Reach((15, 2))"), 1);
    assert_wins(&record);
    // A run is three walks of five hexes.
    assert_eq!(record.game().clock().now.round(), 1);
}

#[test]
fn a_slow_runner_does_not_stop_to_fight() {
    let lame = SOLDIER.replace("skills:", "walk: 2, skills:");
    let setup =
        Setup::new(&FIELD).figure(0, "Ash", (0, 2), lame).figure(1, "Birch", (1, 1), SOLDIER);
    let record = against_idlers(&setup.with_goal(0, "Reach((10, 2))"), 1);
    assert_wins(&record);
    // Nine hexes, at three to a run.
    assert_eq!(record.game().clock().now.round(), 3);
}

#[test]
fn it_takes_the_place_that_an_enemy_must_hold_and_works_its_own_ritual() {
    let walled = ["..........W.", "..........WW", "..........WW"];
    let setup = Setup::new(&walled).figure(
        1,
        "Birch",
        (11, 0),
        "fate: (armour: 20, skills: {Discipline: 20})",
    );
    let storm = setup.clone().figure(0, "Ash", (0, 1), SOLDIER).with_goal(1, "Hold((5, 2))");
    assert_wins(&against_idlers(&storm, 1));
    let ritual =
        setup.figure(0, "Ash", (0, 1), WIZARD).with_goal(0, "Ritual(at: (6, 1), rounds: 2)");
    let record = against_idlers(&ritual, 1);
    assert_wins(&record);
    assert!(record.log().iter().any(|event| event.text == "The ritual is complete."));
}

#[test]
fn a_zone_spell_is_for_a_crowd_of_enemies_and_never_for_one_with_friends_in_it() {
    let zones =
        format!("(rows: {:?}, names: {{'a': \"Here\", 'b': \"There\"}})", ["aaaaaaaabbbbbbbb"; 5]);
    let mut setup = Setup::new(&FIELD).with("zones", zones).figure(0, "Ash", (0, 0), WIZARD);
    for row in 0..4 {
        setup = setup.figure(1, &format!("Thug {row}"), (12, row), THUG);
    }
    let covers_a_zone = |setup: &Setup| {
        let record = against_idlers(&setup.clone().with("rounds", 1), 1);
        let is_wave = |it: &Answer| matches!(it, Answer::Evoke(evocation::Evoke::Spell(it)) if it.zones() > 0);
        record.answers().iter().any(is_wave)
    };
    assert!(covers_a_zone(&setup));
    for row in 0..5 {
        setup = setup.figure(0, &format!("Friend {row}"), (14, row), THUG);
    }
    assert!(!covers_a_zone(&setup));
}

#[test]
fn loose_power_is_let_go_when_backlash_would_take_the_caster_out() {
    let frail = r#"fate: (skills: {Conviction: 9, Alertness: 4}, worst_consequence: None), evocation: (elements: ["Fire"])"#;
    let setup = Setup::new(&FIELD).figure(0, "Ash", (0, 0), frail).figure(
        1,
        "Birch",
        (9, 0),
        "fate: (armour: 20)",
    );
    let mut table = setup.start();
    let (effect, targets) = (
        evocation::Effect::Attack(fate::Track::Physical),
        vec![evocation::Target::Figure(table.id("Birch"))],
    );
    let spell = evocation::Evocation {
        name: None,
        element: "Fire".into(),
        effect,
        targets,
        ratings: vec![9],
        exchanges: 0,
    };
    table.say(evocation::Evoke::Spell(spell)).throw(&[0; 4]);
    assert_eq!(table.asked::<evocation::Loose>().shifts, 9);
    // The body has two boxes, and the mind four.
    let Answer::Split(split) = think(&setup.scenario(), table.game(), 0) else {
        panic!("no split")
    };
    assert!(split.backlash <= 2, "{split:?}");
}

#[test]
fn no_ether_is_spent_on_one_whom_it_cannot_harm() {
    let evoker = format!(
        r#"{SOLDIER}, ether: (elements: {{"Mineral": 90}}, forms: {{Bolt: 90}}, gloves: Primed,
        gear: [(name: "flask", kind: Vessel(capacity: 12, measures: 12))])"#
    );
    let bolts = |armour: i32| {
        let target =
            format!("percentile: (characteristics: (con: 12, siz: 12, dex: 1), armour: {armour})");
        let archer = evoker.replace("Melee: 80", "Melee: 1, Throw: 90");
        let setup = Setup::new(&["...WW..."]).figure(0, "Ash", (0, 0), archer).figure(
            1,
            "Birch",
            (7, 0),
            target,
        );
        let record = against_idlers(&setup.with("rounds", 3), 1);
        record
            .answers()
            .iter()
            .filter(|it| matches!(it, Answer::Ether(ether::Evoke::Spell(_))))
            .count()
    };
    assert!(bolts(0) > 0);
    assert_eq!(bolts(50), 0);
}

#[test]
fn it_meets_a_blow_with_its_better_defence() {
    let setup =
        Setup::new(&FIELD).figure(0, "Ash", (0, 0), SOLDIER).figure(1, "Birch", (1, 0), SOLDIER);
    let mut table = setup.start();
    table.say(percentile::Action::Attack { weapon: 0, target: table.id("Birch") }).throw(&[50]);
    assert_eq!(table.game().seat(), Some(seat(1)));
    assert_eq!(think(&setup.scenario(), table.game(), 0), percentile::Defence::Parry.into());
}

#[test]
fn as_referee_it_makes_more_trouble_for_the_side_that_is_ahead() {
    let figure = |skill| format!(r#"fate: (skills: {{Endurance: {skill}}}, aspects: ["Rash"])"#);
    let mut setup = Setup::new(&FIELD)
        .with("fate_rules", "(compels: (percent: 100, complications: [Exposed]))");
    setup = setup.figure(0, "Ash", (0, 0), figure(3)).figure(0, "Elm", (0, 2), figure(3)).figure(
        1,
        "Birch",
        (9, 0),
        figure(3),
    );
    let (scenario, table) = (setup.scenario(), setup.start());
    let compelled = (0..40).map(|whim| match think(&scenario, table.game(), whim) {
        Answer::Offer(fate::Offer(Some(compel))) => compel.figure,
        other => panic!("{other:?}"),
    });
    // The tables alone would pick Birch one time in three.
    assert!(compelled.filter(|&it| it == table.id("Birch")).count() <= 5);
}

#[test]
fn every_answer_that_it_gives_in_any_scenario_is_legal() {
    for (seed, (id, _)) in (0..).zip(content::SCENARIOS) {
        let scenario = content::built_in(id).unwrap();
        let mut seating =
            Seating { referee: Player::Computer, ..Seating::all(&scenario, Player::Random) };
        seating.sides[seed as usize % 2] = Some(Player::Computer);
        let simulation = Simulation { scenario, seating, runs: 1, seed, threads: Some(1) };
        assert_eq!(simulation.run(|| true).map(|summary| summary.runs), Ok(1), "{id}");
    }
}
