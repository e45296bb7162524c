//! Dice that are thrown at the table and typed in, and each seat's luck.

use crate::support::*;
use hexcast::{
    content,
    dice::{Dice, Die, Stream},
    engine::*,
    record::{Luck, Record, Timeline, is_by_hand},
    rulebook::Answer,
};

fn dice(count: u8, sides: i8) -> Dice {
    Dice { count, die: Die::Sided(sides) }
}

#[test]
fn faces_are_read_as_they_are_printed() {
    let d100 = dice(1, 100);
    for (dice, typed, faces) in [
        (Dice::FATE, "+-0+", vec![1, -1, 0, 1]),
        (Dice::FATE, "+1, −1 0 -1", vec![1, -1, 0, -1]),
        (dice(3, 6), "415", vec![4, 1, 5]),
        (dice(3, 6), " 4, 1  5 ", vec![4, 1, 5]),
        (dice(3, 10), "0 10 7", vec![10, 10, 7]),
        (dice(3, 10), "000", vec![10, 10, 10]),
        (dice(2, 12), "12 1", vec![12, 1]),
        (dice(60, 6), &"123456".repeat(10), [1, 2, 3, 4, 5, 6].repeat(10)),
        (d100, "00", vec![100]),
        (d100, "100", vec![100]),
        (d100, "07", vec![7]),
        (d100, "00 0", vec![100]),
        (d100, "10 0", vec![10]),
        (d100, "40 3", vec![43]),
        (d100, "4 3", vec![43]),
    ] {
        assert_eq!(dice.read(typed), Ok(faces), "{typed}");
    }
    for (dice, typed) in
        [(dice(3, 6), "470"), (Dice::FATE, "++2"), (d100, "101"), (d100, "0"), (d100, "é 1")]
    {
        assert_mentions(dice.read(typed).unwrap_err(), "has no face");
    }
}

/// Plays to the end with real dice for one side, and returns how many rolls were typed.
fn play_typing(record: &mut Record, typist: Seat) -> usize {
    record.set_real_dice(typist, true);
    let mut typed = 0;
    while let Some(seat) = record.game().seat() {
        let roll = record.game().asked::<Roll>().cloned();
        let world = record.game().world();
        let is_secret = world
            .all::<Roll>()
            .any(|it| world.part::<Private>(it.0).is_some_and(|it| it.0 != Sides::ALL));
        let waits = !record.advance();
        assert_eq!(waits, roll.is_some() && seat == typist && !is_secret, "{roll:?}");
        if waits {
            let faces = roll.unwrap().dice.throw(&mut Stream::Runs.at(9, typed as u64));
            record.decide(RealDice(Thrown(faces)).into()).unwrap();
            typed += 1;
        }
    }
    typed
}

#[test]
fn a_seat_with_real_dice_types_every_roll_of_its_own_and_the_log_marks_just_those() {
    for (id, _) in content::SCENARIOS {
        let mut record = random_game(id, 2);
        let typed = play_typing(&mut record, seat(0));
        let luck = Luck::of(record.events(REFEREE), record.game().world());
        let count = |of: fn(&Luck) -> u32| luck.iter().map(of).sum::<u32>() as usize;
        assert!(typed > 0, "{id}");
        assert_eq!(record.events(REFEREE).filter(|it| is_by_hand(it)).count(), typed, "{id}");
        assert_eq!(count(|it| it.by_hand), typed, "{id}");
        assert_eq!(
            count(|it| it.rolls),
            record.answers().iter().filter(|it| it.is_dice()).count(),
            "{id}"
        );
    }
}

#[test]
fn real_dice_stay_marked_and_switched_on_in_a_save_and_a_replay() {
    let mut record = random_game("duel", 4);
    play_typing(&mut record, seat(1));
    let loaded = Record::from_text("save", &record.to_text().unwrap()).unwrap();
    assert!(loaded.uses_real_dice(seat(1)) && !loaded.uses_real_dice(seat(0)));
    assert!(loaded.answers().iter().any(|it| matches!(it, Answer::RealDice(_))));
    assert_eq!(Timeline::of(&loaded).record().log(), record.log());
    assert_mentions(loaded.to_markdown(REFEREE), "(real dice)");
}

#[test]
fn a_face_that_the_die_lacks_or_a_wrong_count_is_refused() {
    let mut record = random_game("duel", 4);
    while record.game().asked::<Roll>().is_none() {
        record.advance();
    }
    let mut refusal =
        |faces: &[i8]| record.decide(RealDice(Thrown(faces.into())).into()).unwrap_err();
    assert_mentions(refusal(&[1, 1, 1]), "takes 4 dice, not 3");
    assert_mentions(refusal(&[1, 1, 1, 2]), "no face 2");
}

#[test]
fn luck_sets_what_fell_against_what_fair_dice_give() {
    let record = random_game("duel", 0);
    let world = record.game().world();
    let who = world.active().next().unwrap();
    let told = |dice, faces: &[i8], terms: &[i32], needed, under| {
        let terms = terms.iter().map(|&it| Term("term".into(), it)).collect();
        let tally =
            Tally { needed, under, ..Tally::plain(who, "Test".into(), dice, faces.into(), terms) };
        Event { text: String::new(), cue: Cue::Rolled(tally), audience: Audience::All }
    };
    let log = [
        // +2 or better on four Fate dice is 15 in 81. The invoke after it is no second roll.
        told(Dice::FATE, &[1, 0, 0, 0], &[3], Some(5), false),
        told(Dice::FATE, &[1, 0, 0, 0], &[3, 2], Some(5), false),
        // 10 or less on 3d6 is one in two.
        told(dice(3, 6), &[1, 2, 2], &[10], Some(10), true),
        told(dice(1, 6), &[3], &[], None, false),
    ];
    let [luck] = &Luck::of(log.iter(), world)[..] else { panic!("one seat rolled") };
    assert_eq!((luck.seat, luck.rolls, luck.tests, luck.made), (seat(0), 3, 2, 1));
    assert_close(luck.expected, 15.0 / 81.0 + 0.5);
    let means: Vec<_> =
        luck.dice.iter().map(|it| (it.thrown(), it.mean(), it.expected_mean())).collect();
    assert_eq!(means, [(4, 0.25, 0.0), (4, 2.0, 3.5)]);
}

#[test]
fn a_half_die_is_asked_for_last_and_typed_as_it_fell() {
    use crate::hero::kit::*;
    let mut table = pair("", "pd: 0, ed: 0").start();
    table.wield_on(power("kind: Blast, size: 1, adders: [HalfDie]"), "Bo").test_roll(3);
    assert_mentions(table.game().prompt().unwrap(), "the half die last");
    // A 2 is 2 STUN and 1 BODY, and a half die of 4 is as much again.
    table.say(RealDice(Thrown(vec![2, 4]))).told("Bo takes 4 STUN and 2 BODY");
}

#[test]
fn a_roll_that_is_kept_from_its_own_side_waits_for_the_referees_dice() {
    use crate::faith::kit::*;
    let portents = r#"(portents: [(question: "Why?", truth: ["So."], false_sign: "Not so.")])"#;
    let mut table = preparing(ghoul()).with("sites", portents).start();
    let why = Query::all(table.world()).next().unwrap();
    table.say(Perform(Rite::SeekPortents(why))).record.set_real_dice(seat(0), true);
    assert_eq!(table.record.awaits_real_dice(), None);
    table.record.set_real_dice(Seat::Referee, true);
    assert_eq!(table.record.awaits_real_dice(), Some(Seat::Referee));
}
