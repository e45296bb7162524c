//! How an invocation runs.

use super::kit::*;

fn abjure(table: &Table) -> Devotion {
    Devotion::Recite(Rite::AbjureSpirit(table.id("Bo")))
}

#[test]
fn it_takes_the_round_is_seen_meanwhile_and_is_tested_as_the_next_begins() {
    let mut table = against(ghoul()).start();
    table.say(abjure(&table));
    assert_eq!(table.actor(), "Bo");
    assert!(chant_of(table.view(viewer(1)).world(), table.id("Ann")).is_some());
    table.pass();
    assert_eq!(
        (table.game().clock().now.round(), &*table.asked::<Roll>().purpose),
        (2, "Abjure Spirit")
    );
}

#[test]
fn the_invoker_may_do_nothing_else_in_that_round() {
    let mut table = against(ghoul()).start();
    table.go(3, 4).refuses(abjure(&against(ghoul()).start()), "has moved");
}

#[test]
fn it_needs_sight_and_carries_30_metres() {
    let at = |column| {
        field().figure(0, "Ann", (2, 4), priest("")).figure(1, "Bo", (column, 4), ghoul()).start()
    };
    let (mut near, mut far) = (at(17), at(18));
    near.say(abjure(&near));
    far.refuses(abjure(&near), "32 m away");
    let mut walled = against(ghoul()).map(&["....#......."; 9]).start();
    walled.refuses(abjure(&near), "a wall is in the way");
}

#[test]
fn it_needs_a_symbol_unless_it_is_mental() {
    let mut table = field()
        .figure(0, "Ann", (2, 4), priest("symbol: false"))
        .figure(1, "Bo", (8, 4), ghoul())
        .start();
    table.refuses(abjure(&against(ghoul()).start()), "no symbol");
    table.say(Devotion::Recite(Rite::DiscernMagic));
}

#[test]
fn it_needs_a_voice_unless_it_is_mental() {
    let table = against(ghoul()).start();
    let (ann, mut game) = (table.id("Ann"), table.view(REFEREE));
    game.world_mut().create((Silences, Attached(ann)));
    assert_mentions(game.check(&abjure(&table)).unwrap_err(), "cannot speak");
    assert_eq!(game.check(&Devotion::Recite(Rite::DiscernMagic)), Ok(()));
}

#[test]
fn a_wound_calls_for_persistence_where_faith_stands_in() {
    for (face, kept) in [(60, true), (61, false)] {
        let mut table = against(ghoul()).start();
        table.say(abjure(&table)).go(3, 4);
        table.say(strike(&table, "Ann")).d(10).say(Defence::None).d(2).d(face);
        assert_eq!(table.asks::<Roll>(), kept, "a Faith test follows only if the chant was kept");
    }
}

#[test]
fn it_comes_to_nothing_if_its_target_gets_out_of_sight() {
    let mut rows = ["............"; 9];
    rows[2..4].fill("......##....");
    let mut table = against(ghoul()).map(&rows).start();
    table.say(abjure(&table)).go(9, 2).pass();
    assert_mentions(table.story(REFEREE), "comes to nothing");
    assert_eq!(table.actor(), "Ann");
}

#[test]
fn faith_stands_in_for_persistence_and_resilience_when_it_is_higher() {
    let table = against(ghoul()).start();
    let rated =
        [Skill::Persistence, Skill::Resilience, Skill::Melee].map(|it| table.rated("Ann", it));
    assert_eq!(rated, [60, 60, 50]);
}

#[test]
fn a_sect_or_a_rank_can_limit_invocations() {
    let rules = r#"(sects: {"Seers": [DiscernMagic, DiscernFaith]}, ranks: {DiscernFaith: 2})"#;
    let setup =
        field().with("faith_rules", rules).figure(0, "Ann", (2, 4), priest(r#"sect: "Seers""#));
    let mut table = setup.figure(1, "Bo", (8, 4), ghoul()).start();
    let bo = table.id("Bo");
    table.refuses(abjure(&against(ghoul()).start()), "The Seers do not teach Abjure Spirit");
    table.refuses(Devotion::Recite(Rite::DiscernFaith(bo)), "takes rank 2");
    table.say(Devotion::Recite(Rite::DiscernMagic));
}

#[test]
fn faith_never_goes_together_with_magic() {
    let both = format!(r#"{}, faith: (deity: "Sun", faith: 10)"#, witch());
    assert_mentions(against(both).read().unwrap_err(), "never goes together with magic");
}
