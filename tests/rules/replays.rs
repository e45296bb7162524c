//! Seeking in a recorded game, taking it over, and telling it.

use crate::support::*;
use hexcast::{
    content,
    engine::*,
    record::{Deeds, Player, Record, Seating, Shelf, Timeline},
    rulebook::Snapshot,
};

#[test]
fn seeking_in_any_order_gives_the_position_and_log_that_play_had() {
    for (id, _) in content::SCENARIOS {
        let mut record = random_game(id, 5);
        let mut points = vec![(Snapshot::of(record.game()), record.log().len())];
        while points.len() < 150 && record.advance() {
            points.push((Snapshot::of(record.game()), record.log().len()));
        }
        let (timeline, mut game) = (Timeline::of(&record), record.scenario().rules().finish());
        assert!(timeline.is_whole());
        for point in (0..points.len()).rev().step_by(11).chain([0, 31, 32, 33, 0]) {
            let Some((snapshot, told)) = points.get(point) else { continue };
            timeline.seek(point, &mut game);
            assert_eq!(Snapshot::of(&game), *snapshot, "{id} at {point}");
            assert_eq!(timeline.log(point), &record.log()[..*told]);
        }
    }
}

#[test]
fn a_game_taken_over_goes_on_as_before_with_the_same_dice_and_otherwise_with_new_ones() {
    let record = finished_game("observatory", 1);
    let (timeline, point) = (Timeline::of(&record), record.answers().len() / 3);
    let play_on = |seed| {
        let mut taken = timeline.take_over(point, record.seating().clone(), seed);
        assert_eq!(taken.answers(), &record.answers()[..point]);
        while taken.advance() {}
        assert_eq!(taken.replay().unwrap().checksum(), taken.checksum());
        taken
    };
    assert_eq!(play_on(None).log(), record.log());
    assert_ne!(play_on(Some(77)).log(), record.log());
}

#[test]
fn an_unfinished_game_keeps_its_secrets_unless_they_are_asked_for() {
    let setup = Setup::new(&["........"])
        .figure(0, "Ada", (0, 0), "hero: ()")
        .figure(1, "Bo", (4, 0), "hero: ()")
        .figure(1, "Lurk", (7, 0), "hero: ()")
        .playing("hidden: true");
    let with = |sides| {
        let seating = Seating { sides, ..Seating::all(&setup.scenario(), Player::Person) };
        Record::new(setup.scenario(), seating, 0)
    };
    let (person, chance) = (Some(Player::Person), Some(Player::Random));
    assert_eq!(with(vec![person, person]).safe_viewer(), Viewer::Onlooker);
    assert_eq!(with(vec![person, chance]).safe_viewer(), viewer(0));
    assert_eq!(finished_game("duel", 0).safe_viewer(), REFEREE);

    let mut records = (0..).map(|seed| finished_game("duel", seed));
    let is_secret = |event: &&Event| !event.audience.includes(Viewer::Onlooker);
    let record = records.find(|it| it.log().iter().any(|it| is_secret(&it))).unwrap();
    let secret = hexcast::markdown::plain(&record.log().iter().find(is_secret).unwrap().text);
    assert!(record.to_markdown(REFEREE).contains(&secret));
    assert!(!record.to_markdown(Viewer::Onlooker).contains(&secret));
}

#[test]
fn the_summary_adds_up_each_figures_casts_steps_and_harm() {
    let record = random_game("duel", 0);
    let (world, look) = (record.game().world(), Look { icon: "fire".into(), colour: (0, 0, 0) });
    let who = world.active().last().unwrap();
    let hex = world.hex(who).unwrap();
    let harm = |amount, cause| Cue::Harmed { who, amount, cause };
    let log = [
        Cue::Declared { who, look },
        Cue::Moved { who, path: vec![hex; 4] },
        harm(1, Cause::Cost),
        harm(3, Cause::Mishap),
        harm(5, Cause::Attack),
        harm(2, Cause::Attack),
    ];
    let log = log.map(|cue| Event { text: String::new(), cue, audience: Audience::All });
    let all = Deeds::of(log.iter(), world);
    let expected = Deeds { figure: who, spells: 1, hexes: 3, harm: 7, magic_harm: 4, worst_hit: 5 };
    assert_eq!(all.last(), Some(&expected));
    assert_eq!(all[0], Deeds { figure: all[0].figure, ..Deeds::default() });
}

#[test]
fn an_export_never_replaces_another_and_stays_in_its_folder() {
    let folder = tempfile::TempDir::new().unwrap();
    let shelf = Shelf { folder: folder.path().into() };
    let table = Setup::new(&["...."])
        .figure(0, "Ada", (0, 0), "hero: ()")
        .figure(1, "Bo", (3, 0), "hero: ()")
        .start();
    let mut file = content::ScenarioFile::clone(table.record.scenario());
    file.title = "../v1.2/up".into();
    let scenario = content::Scenario::checked(file, "", "").unwrap();
    let record = Record::new(scenario, table.record.seating().clone(), 0);
    let paths = [(); 2].map(|()| shelf.export(&record, REFEREE).unwrap());
    assert_eq!(paths, ["v1 2 up.md", "v1 2 up 2.md"].map(|it| folder.path().join("logs").join(it)));
}
