use crate::evocation::kit::*;
use hexcast::{
    content,
    record::{Player, Record, Seating},
};

fn state(record: &Record) -> (u64, Vec<Event>, usize) {
    (record.checksum(), record.log().to_vec(), record.answers().len())
}

#[test]
fn undo_undo_redo_gives_the_state_after_the_first_answer() {
    let mut table = duel(master(), who("")).start();
    let start = state(&table.record);
    let walked = state(&table.say(walk(3, 0)).record);
    let declared = state(&table.cast_on("Bo", BOLT, 3).record);
    let record = &mut table.record;
    record.undo();
    record.undo();
    assert_eq!((state(record), record.can_undo()), (start, false));
    record.redo();
    assert_eq!(state(record), walked);
    record.redo();
    assert_eq!((state(record), record.can_redo()), (declared, false));
    assert_eq!(state(&record.replay().unwrap()), state(record));
}

#[test]
fn a_new_answer_drops_what_could_be_redone_and_a_refused_one_does_not() {
    let mut table = duel(who(""), who("")).start();
    table.say(walk(0, 0)).record.undo();
    table.refuses(walk(11, 0), "sprint");
    assert!(table.record.can_redo());
    assert!(!table.say(walk(2, 0)).record.can_redo());
}

#[test]
fn undo_stops_at_a_roll_but_takes_back_what_follows_it() {
    let mut table = duel(wizard(4, 3), who("")).start();
    table.say(walk(0, 0)).cast_on("Bo", BOLT, 4).roll(0);
    let rolled = state(&table.record);
    assert!(!table.record.can_undo());
    table.say(backlash(1, Mental));
    table.record.undo();
    table.record.undo();
    assert_eq!(state(&table.record), rolled);
}

#[test]
fn undo_stops_where_a_veil_has_dropped() {
    let mut table = duel(master(), who("")).start();
    table.cast_on("Ann", VEIL, 5).finish().pass();
    assert!(table.record.can_undo());
    assert!(!table.pass().record.can_undo());
}

#[test]
fn undo_stops_where_a_rote_has_tested_a_secret_strength_without_dice() {
    for strength in [3, 5] {
        let against = |effect: &str, first: Effect, on: &str| {
            let bo = wizard(4, 4).evoking(&rote(effect, 4));
            // Cy acts next, so that no new exchange opens with an answer of its own.
            let mut table = duel(master(), bo).figure(1, "Cy", (7, 1), who("")).start();
            table.cast_on(on, first, strength).finish();
            table
        };
        let mut table = against("Counterspell", SHIELD, "Ann");
        assert!(!table.cast_rote(table.the_spell()).record.can_undo());
        let mut table = against("Remove(Physical)", dazzle(), "Bo");
        assert!(!table.cast_rote(Target::Aspect(table.aspect_id("Dazzled"))).record.can_undo());
        let mut table = against("Block(Shield(Physical))", BIND, "Bo");
        assert!(!table.cast_rote(table.at("Bo")).record.can_undo());
    }
}

#[test]
fn undoing_and_choosing_again_does_not_change_the_dice() {
    let dice = |fidgets: usize| {
        let duel = content::built_in("duel").unwrap();
        let mut record = Record::new(duel.clone(), Seating::all(&duel, Player::Person), 3);
        for _ in 0..fidgets {
            record.decide(Ready.into()).unwrap();
            record.undo();
        }
        record.decide(Preparation { skill: Skill::Lore, aspect: "Sigils".into() }.into()).unwrap();
        assert!(record.advance());
        record.answers().last().cloned()
    };
    assert_eq!(dice(0), dice(3));
}

#[test]
fn undo_stops_where_an_aim_has_been_tried_against_a_shield() {
    let mut table = duel(master(), wizard(4, 1)).start();
    table.cast_on("Ann", Effect::Block(Ward::Shield(Physical)), 4).roll(0).finish();
    // An aim of 1 with 2 shifts loose: the split is the last answer before the shield is met.
    table.cast_on("Ann", BOLT, 3).roll(0).say(backlash(0, Physical));
    crate::support::assert_mentions(table.story(crate::support::REFEREE), "turns aside");
    assert!(!table.record.can_undo());
}
