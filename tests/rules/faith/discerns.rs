//! The four Discerns, and Seek Portents.

use super::kit::*;

#[track_caller]
fn assert_confided(table: &Table, words: &str) {
    assert_mentions(table.story(viewer(0)), words);
    assert!(!table.story(viewer(1)).contains(words), "the other side was told");
}

const HIDDEN: &str = r#"(
    domains: [(deity: "Moon", strength: 2, at: (2, 4), rings: 2, hidden: [1])],
    places: [(kind: Ground, at: (9, 0), deity: "Moon", hidden: [1])],
    things: [(name: "charm", at: (5, 4), hidden: [])],
    portents: [(question: "Why?", truth: ["One.", "Two."], false_sign: "Three.")],
)"#;

fn seeking() -> Table {
    preparing(body(10, "")).with("sites", HIDDEN).start()
}

#[test]
fn discern_domain_finds_a_hidden_one_and_whether_it_is_hostile() {
    let mut table = seeking();
    let known = |table: &Table| {
        domain_at(table.view(viewer(0)).world(), Hex::at(2, 4)).map(|it| it.strength)
    };
    assert_eq!(known(&table), None);
    assert_confided(table.perform(Rite::DiscernDomain, PASS), "a hostile Domain, of Strength 2");
    assert_eq!(known(&table), Some(2));
}

#[test]
fn a_failed_discern_cannot_be_tried_again_for_an_hour() {
    let mut table = seeking();
    table.perform(Rite::DiscernMagic, FAIL).refuses(Perform(Rite::DiscernMagic), "for 60 minutes");
    for _ in 0..5 {
        table.perform(Rite::SanctifyWater, FAIL);
    }
    table.refuses(Perform(Rite::DiscernMagic), "for 10 minutes");
    table.perform(Rite::SanctifyWater, FAIL).say(Perform(Rite::DiscernMagic));
}

#[test]
fn discern_sanctity_tells_a_hostile_power_and_has_no_wait() {
    let mut table = seeking();
    let there = Rite::DiscernSanctity(Hex::at(9, 0));
    assert_eq!(table.view(viewer(0)).world().all::<Sanctity>().len(), 0);
    assert_confided(
        table.perform(there.clone(), FAIL).perform(there, PASS),
        "consecrated ground of a hostile power",
    );
    assert_eq!(table.view(viewer(0)).world().all::<Sanctity>().len(), 1);
}

#[test]
fn discern_faith_gives_the_degree_and_a_rival_deity() {
    for (faith, deity, words) in [
        (0, "Sun", "no Faith."),
        (40, "Sun", "a weaker Faith."),
        (41, "Sun", "a Faith about as strong."),
        (80, "Moon", "a greater Faith, in a rival deity."),
    ] {
        let bo =
            format!(r#"{}, faith: (deity: "{deity}", faith: {faith}, secret: true)"#, body(10, ""));
        let mut table = preparing(bo).start();
        assert_confided(table.perform(Rite::DiscernFaith(table.id("Bo")), PASS), words);
    }
}

#[test]
fn discern_magic_names_what_is_in_sight_and_brings_it_out() {
    let mut table = preparing(ghoul())
        .with("sites", HIDDEN)
        .figure(1, "Cy", (2, 0), ghoul())
        .playing("hidden: true")
        .start();
    assert_confided(table.perform(Rite::DiscernMagic, PASS), "senses magic: the charm; Cy; Bo.");
    assert_eq!(table.place("Cy"), (2, 0));
}

#[test]
fn out_of_sight_it_gives_a_direction_and_a_wall_stops_it() {
    for (row, words) in
        [("....T.......", "something some way off to the east"), ("....#.......", "no magic")]
    {
        assert_confided(
            preparing(ghoul()).map(&[row; 9]).start().perform(Rite::DiscernMagic, PASS),
            words,
        );
    }
}

#[test]
fn its_30_metres_grow_with_the_invokers_domain_at_the_source() {
    let far = || {
        field().with("preparation", 5).figure(0, "Ann", (2, 4), priest("")).figure(
            1,
            "Bo",
            (18, 4),
            ghoul(),
        )
    };
    assert_confided(far().start().perform(Rite::DiscernMagic, PASS), "no magic");
    let home =
        far().with("sites", r#"(domains: [(deity: "Sun", strength: 1, at: (10, 4), rings: 9)])"#);
    assert_confided(home.start().perform(Rite::DiscernMagic, PASS), "senses magic: Bo");
}

fn sign_for(table: &mut Table, query: Query, face: i8) -> Option<String> {
    table.perform(Rite::SeekPortents(query), face);
    assert_eq!(table.game().seat(), Some(Seat::Referee));
    let sign =
        Sign::routine(&table.asked(), table.world(), &mut hexcast::dice::Stream::Choices.at(0, 0))
            .unwrap();
    table.say(sign.clone());
    sign.0.map(String::from)
}

#[test]
fn a_portent_is_the_whole_truth_a_part_nothing_or_false() {
    let mut table = seeking();
    let why = Query::all(table.world()).next().unwrap();
    assert_eq!(sign_for(&mut table, why.clone(), CRITICAL).unwrap(), "One. Two.");
    assert!(["One.", "Two."].contains(&&*sign_for(&mut table, why.clone(), PASS).unwrap()));
    assert_eq!(sign_for(&mut table, why.clone(), FAIL), None);
    assert_eq!(sign_for(&mut table, why, FUMBLE).unwrap(), "Three.");
    assert_confided(&table, "A sign comes: “Three.”");
    assert!(
        table.log(viewer(0)).iter().all(|event| !matches!(event.cue, Cue::Rolled(_))),
        "the test is secret"
    );
}

#[test]
fn a_portent_can_name_the_host_or_an_innocent() {
    let mut table = village_of(field().with("preparation", 20), "Cy");
    assert_eq!(sign_for(&mut table, Query::WhoIsPossessed, CRITICAL).unwrap(), "It is Cy.");
    assert_eq!(sign_for(&mut table, Query::WhoIsPossessed, FUMBLE).unwrap(), "It is Bo.");
}
