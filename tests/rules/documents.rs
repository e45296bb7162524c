//! The editor's documents: history, drafts, saving, and positions taken from play.

use crate::battlemaps::picture;
use hexcast::{
    board::Hex,
    content::{
        self, Placement, Scenario, ScenarioFile, Sketch, Spent,
        battlemap::{Backdrop, Image, Point},
    },
    engine::{Figure, Figures, Objective, Out, Remaining, Store},
    games::{fate, hero, percentile},
    record::{self, Document, Opened, Player, Record, Seating, Shelf},
    rulebook::{Affliction, Field, Imposition, Overrule, effects},
};
use std::fs;
use tempfile::TempDir;

fn blank() -> (Document, Shelf, TempDir) {
    let folder = tempfile::tempdir().unwrap();
    let shelf = Shelf { folder: folder.path().into() };
    (Document::new(ScenarioFile::blank().unwrap(), shelf.clone()), shelf, folder)
}

fn furnish(file: &mut ScenarioFile) {
    let image = Image::read(picture(16, 16, image::ImageFormat::WebP)).ok();
    file.picture = Some(Backdrop::new(image, 19.25, Point::new(-0.375, -0.5)));
    file.sides[0].figures.push(Placement::new("marisol".into(), Hex::at(1, 1)));
    file.sides[1].figures.push(Placement::new("wren".into(), Hex::at(5, 5)));
}

#[test]
fn a_gesture_is_one_step_and_every_step_can_be_undone_and_redone() {
    let (mut document, ..) = blank();
    for (rounds, gesture) in [(1, Some(7)), (2, Some(7)), (3, None), (4, None), (5, Some(7))] {
        document.file.rounds = rounds;
        assert!(document.note(gesture));
    }
    for rounds in [4, 3, 2, 30, 30] {
        document.undo();
        assert_eq!(document.file.rounds, rounds);
    }
    assert!(document.is_saved());
    for rounds in [2, 3, 4, 5, 5] {
        document.redo();
        assert_eq!(document.file.rounds, rounds);
    }
}

#[test]
fn unsaved_work_and_its_picture_outlive_a_crash_until_they_are_saved() {
    let (mut document, shelf, _folder) = blank();
    furnish(&mut document.file);
    document.keep_draft().unwrap();
    document.file.title = "".into();
    document.keep_draft().unwrap();
    let file = document.file.clone();
    drop(document);
    let (mut again, trouble) = Document::recover(&shelf.drafts()[0].path, shelf.clone()).unwrap();
    assert_eq!((trouble, again.is_saved(), &again.file.sides), (None, false, &file.sides));
    assert_eq!(again.file.picture.as_ref().unwrap().image, file.picture.unwrap().image);
    again.save().unwrap();
    assert!(shelf.drafts().is_empty());
}

#[test]
fn a_saved_scenario_opens_as_it_was_with_its_picture_aligned() {
    let (mut document, shelf, folder) = blank();
    furnish(&mut document.file);
    let path = folder.path().join("für später.ron");
    document.save_as(&path).unwrap();
    assert_eq!(Document::open(&path, shelf).unwrap().0.file, document.file);
    let Ok(Opened::Scenario(scenario)) = record::open(&path) else { panic!("it has faults") };
    assert_eq!(scenario.picture, document.file.picture);
    assert!(!fs::read_to_string(path).unwrap().contains("_rules"));
}

#[test]
fn saving_over_a_typed_file_keeps_it_and_its_comments() {
    let (_, shelf, folder) = blank();
    let (path, typed) = (folder.path().join("duel.ron"), content::export("duel").unwrap());
    fs::write(&path, &typed).unwrap();
    let (mut document, _) = Document::open(&path, shelf).unwrap();
    for rounds in [7, 8] {
        document.file.rounds = rounds;
        document.save().unwrap();
    }
    assert_eq!(fs::read_to_string(folder.path().join("duel.ron.bak")).unwrap(), typed);
    assert_eq!(fs::read_dir(folder.path()).unwrap().count(), 2);
}

#[test]
fn a_sketch_names_its_flaws_and_shows_what_is_sound() {
    let mut file = ScenarioFile::clone(&content::built_in("chapel").unwrap());
    file.sites.places[0].at = Hex::at(99, 99);
    file.characters.iter_mut().for_each(|it| it.percentile.as_mut().unwrap().armour = -5);
    let sketch = Sketch::of(&file);
    assert!(sketch.flaws.iter().any(|it| it.message.contains("(99, 99) is not open ground")));
    assert_eq!(sketch.stage().world().all::<hexcast::magic::faith::Fixture>().len(), 1);
    assert!(sketch.audition(&file.characters[0], 0, None).is_none());
}

#[test]
fn a_position_keeps_ground_and_objects_as_they_are_and_names_what_it_leaves_out() {
    let text = r#"(title: "Shrine", map: [". . . . . . . .", " . . . . . . . .", ". . . . . . . ."],
        sites: (
            domains: [(deity: "the Lamp", strength: 2, at: (7, 0), rings: 1)],
            places: [(kind: Ground, at: (3, 2), deity: "the Moth")],
            things: [(name: "bone", at: (0, 0), relic: 10), (name: "ring", at: (2, 2), hidden: [1])],
        ),
        sides: [
            (name: "West", figures: [(character: "dorrin", at: (0, 0))]),
            (name: "East", figures: [(character: "ysolde", at: (6, 2))]),
        ])"#;
    let scenario = Scenario::read("shrine", text).unwrap();
    let mut record = Record::new(scenario.clone(), Seating::all(&scenario, Player::Person), 1);
    assert_eq!(record.position().sites, scenario.sites);
    assert!(record.left_out_of_position().is_empty());

    let world = record.game().world();
    let (figure, at) = (world.occupant(Hex::at(0, 0)).unwrap(), Hex::at(4, 1));
    let moth = effects(world).into_iter().find(|it| it.name.contains("Sanctity")).unwrap().id;
    let (name, holder, tag) = ("Smoke".into(), fate::Holder::Scene, hexcast::engine::Sides::NONE);
    let impositions = [
        Imposition::OnGround { at, rings: 1, what: Field::Sanctity("the Lamp".into()), rounds: 1 },
        Imposition::OnFigure { figure, what: Affliction::Blinded, rounds: 2 },
        Imposition::Aspect { name, holder, tag },
    ];
    let others = [Overrule::End(moth), Overrule::Move(figure, Hex::at(1, 1))];
    for overrule in others.into_iter().chain(impositions.map(Overrule::Impose)) {
        record.decide(overrule.into()).unwrap();
    }
    let again = Scenario::read("again", &content::tidy(&record.position()).unwrap()).unwrap();
    let [ground] = &again.sites.places[..] else { panic!("{:?}", again.sites.places) };
    assert_eq!((ground.deity.as_deref(), ground.hexes.len()), (Some("the Lamp"), 6));
    assert!(ground.hexes.iter().chain([&ground.at]).all(|it| it.distance(at) <= 1));
    assert_eq!((again.sites.things[0].at, &*again.scene_aspects[0]), (Hex::at(1, 1), "Smoke"));
    assert_eq!(again.sites.domains, scenario.sites.domains);
    let [lost] = &record.left_out_of_position()[..] else { panic!("one effect is lost") };
    assert!(lost.contains("Blindness") && lost.contains("Dorrin"), "{lost}");
}

#[test]
fn a_position_begins_with_everyone_where_they_stood_and_as_hurt_as_they_were() {
    let mut hurt = 0;
    for (id, _) in content::SCENARIOS {
        let scenario = content::built_in(id).unwrap();
        let mut record = Record::new(scenario.clone(), Seating::all(&scenario, Player::Random), 2);
        while record.game().clock().now.round() < 3 && record.advance() {}
        let file = record.position();
        if file.sides.iter().any(|side| side.figures.is_empty()) {
            continue;
        }
        let again = Scenario::read(id, &content::tidy(&file).unwrap()).unwrap();
        let mut game = again.rules().finish();
        again.populate(&mut game, hexcast::engine::Sides::ALL);
        let (before, after) = (record.game().world(), game.world());
        assert_eq!(before.map(), after.map());
        for side in (0..6).map(hexcast::engine::Side) {
            let left = |world| {
                let (id, it) = Objective::of(world, side)?;
                world
                    .part::<Remaining>(id)
                    .filter(|_| it.goal.hex().is_some())
                    .map(|it| it.0.max(1))
            };
            assert_eq!(left(before), left(after), "the rounds that a ritual needs");
        }
        for (was, figure) in before.all_but::<Figure, Out>() {
            let Some(hex) = before.hex(was).filter(|&it| before.map().is_open(it)) else {
                continue;
            };
            let now = after.occupant(hex).unwrap();
            assert_eq!((after.name(now), after.side(now)), (&*figure.name, Some(figure.side)));
            let state = |world: &bevy_ecs::world::World, id| {
                let tracks = world
                    .part::<fate::Wounds>(id)
                    .map(|it| fate::Track::ALL.map(|on| it.track(on)));
                let taken = world.part::<fate::Wounds>(id).map(fate::Wounds::consequences_taken);
                let hp =
                    world.part::<percentile::Vitals>(id).and_then(|it| it.hp).map(|it| it.max(1));
                let most = world.part::<hero::Sheet>(id).map_or(1, |it| it.stun);
                let stun = world.part::<hero::Vitals>(id).map(|it| it.stun.clamp(1, most));
                (tracks, taken, hp, stun)
            };
            assert_eq!(state(before, was), state(after, now), "{} in {id}", figure.name);
            hurt += usize::from(Spent::of(after, now).is_some());
        }
    }
    assert!(hurt > 3);
}

#[test]
fn a_hidden_figure_does_not_shift_the_characters_that_are_kept() {
    let mut file = ScenarioFile::clone(&content::built_in("chapel").unwrap());
    file.sides[0].figures[0].hidden = true;
    let scenario = Scenario::checked(file, "chapel", "").unwrap();
    let record = Record::new(scenario.clone(), Seating::all(&scenario, Player::Person), 1);
    assert_eq!(record.carried()[0].1.id, scenario.sides[0].figures[1].character);
}
