//! Setting dice, rolling again, and rewinding.

use super::give;
use crate::evocation::kit::*;
use hexcast::{
    record::{Luck, Record, Timeline},
    rulebook::{Overrule, Past, Snapshot},
};

/// Ann's bolt of 3 was aimed at +4 with blank dice, and Bo's defence of +2 let 5 stress through.
fn after_a_hit() -> Table {
    let mut table = duel(wizard(4, 4), who("Athletics: 2")).start();
    table.cast_on("Bo", BOLT, 3).roll(0).roll(0);
    table
}

/// Counted back from the last.
fn past_roll(table: &Table, back: usize) -> Past {
    let timeline = Timeline::to_present(&table.record);
    (0..timeline.last()).rev().filter_map(|point| timeline.roll(point)).nth(back).unwrap()
}

fn standing(table: &Table) -> String {
    table.record.events(REFEREE).map(|event| format!("{}\n", event.text)).collect()
}

#[test]
fn setting_the_dice_of_a_past_roll_plays_on_from_there() {
    let mut table = after_a_hit();
    table.overrule(Overrule::SetDice(Some(past_roll(&table, 0)), faces(3)));
    // A defence of +5 beats an aim of +4.
    assert_eq!((table.actor(), table.boxes("Bo", Physical)), ("Bo", vec![]));
    assert_mentions(standing(&table), "that is Superb +5. (set by the referee)");
    assert!(!standing(&table).contains("Fair +2"));
    let luck = Luck::of(table.record.events(REFEREE), table.world());
    assert_eq!(luck.iter().map(|it| (it.seat, it.rolls)).collect::<Vec<_>>(), [(seat(0), 1)]);

    // Dice that were set can be set again.
    table.overrule(Overrule::SetDice(Some(past_roll(&table, 0)), faces(-1)));
    assert_eq!(table.asked::<Hit>().stress, 4 - 1 + 3);
}

#[test]
fn the_dice_of_the_open_roll_can_be_set_but_only_to_faces_that_they_have() {
    let mut table = duel(wizard(4, 4), who("")).start();
    table.refuses(Overrule::SetDice(None, faces(0)), "No dice");
    table.cast_on("Bo", BOLT, 3).refuses(Overrule::SetDice(None, vec![1, 1, 1, 6]), "no face 6");
    assert_eq!(table.overrule(Overrule::SetDice(None, faces(2))).tally().total(), 6);
}

#[test]
fn rolling_again_goes_back_to_the_roll_with_new_dice_and_can_be_undone_after_they_fall() {
    let mut table = after_a_hit();
    let before = table.snapshot();
    table.overrule(Overrule::RollAgain(past_roll(&table, 1)));
    assert_eq!(&*table.asked::<Roll>().purpose, "Control");
    let thrown = table.record.throw();
    while table.record.advance() {}
    table.record.undo();
    assert_eq!(table.snapshot(), before);
    assert!(!table.record.can_undo(), "the player’s own cast stays behind its dice");

    // Undoing it is no way to fish for other dice.
    table.overrule(Overrule::RollAgain(past_roll(&table, 1)));
    assert_eq!(table.record.throw(), thrown);
}

#[test]
fn an_override_is_past_undoing_once_a_players_own_decision_has_led_to_dice() {
    let mut table = duel(wizard(4, 4), who("")).start();
    table.amend("Ann", "Discipline", 5).cast_on("Bo", BOLT, 3);
    assert!(table.record.advance() && !table.record.can_undo());
}

#[test]
fn a_rewind_reaches_any_point_even_from_the_end_and_even_one_that_was_rewound_past() {
    let mut record = finished_game("observatory", 2);
    let (end, last) = (Snapshot::of(record.game()), record.answers().len());
    let whole: Vec<Event> = record.events(REFEREE).cloned().collect();
    let mut game = record.scenario().rules().finish();
    for point in [last / 2, 0, last] {
        let timeline = Timeline::to_present(&record);
        timeline.seek(point, &mut game);
        give(&mut record, Overrule::Rewind(timeline.past(point)));
        assert_eq!(Snapshot::of(record.game()), Snapshot::of(&game));
        let mut standing: Vec<Event> = record.events(REFEREE).cloned().collect();
        assert_mentions(standing.pop().unwrap().text, "The referee rewinds to");
        assert_eq!(standing, whole[..standing.len()]);
        assert_eq!(
            standing.len(),
            timeline.log(point).iter().filter(|it| it.audience.includes(REFEREE)).count()
        );
    }
    assert_eq!(Snapshot::of(record.game()), end);
}

#[test]
fn a_save_that_no_longer_replays_is_rewound_as_far_as_where_it_was_loaded() {
    // A save with an answer that today's rules would refuse.
    let text = after_a_hit().record.to_text().unwrap();
    let body = text.rsplit_once("\n// seal").unwrap().0.replacen("Dice([", "Dice([5,", 1);
    let solid: Vec<u8> = body.bytes().filter(|it| !it.is_ascii_whitespace()).collect();
    let sealed = format!("{body}\n// seal {:016x}\n", xxhash_rust::xxh3::xxh3_64(&solid));
    let mut record = Record::from_text("old", &sealed).unwrap();
    let (loaded, point) = (Snapshot::of(record.game()), record.answers().len());
    assert!(!Timeline::of(&record).is_whole());

    let answer = hexcast::ai::routine(record.game(), &mut hexcast::dice::Stream::Choices.at(0, 0));
    record.decide(answer.unwrap()).unwrap();
    let timeline = Timeline::to_present(&record);
    assert_eq!((timeline.first(), timeline.last()), (point, point + 1));
    record.decide(Overrule::Rewind(timeline.past(point)).into()).unwrap();
    assert_eq!(Snapshot::of(record.game()), loaded);
}
