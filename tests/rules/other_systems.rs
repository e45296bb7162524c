//! A toy magic system, written outside the library, fits the engine with no change to it.

use crate::evocation::kit::*;
use bevy_ecs::prelude::{Component, World};

/// May foil an enemy's spell once it is rolled.
#[derive(Component)]
struct Priest;

#[derive(Component, Clone)]
struct MayAbjure {
    priest: Id,
    cast: Id,
}

impl Question for MayAbjure {
    fn seat(&self, world: &World) -> Seat {
        world.seat_of(self.priest)
    }

    fn prompt(&self, _: &World) -> String {
        "abjure the spell?".into()
    }
}

struct Abjure(bool);

impl Reply for Abjure {
    type To = MayAbjure;

    fn check(&self, _: &MayAbjure, _: &World) -> Result<(), Refusal> {
        Ok(())
    }

    fn apply(self, question: MayAbjure, world: &mut World) -> Option<()> {
        world.part_mut::<Casting>(question.cast)?.foiled = self.0;
        Some(())
    }
}

fn offer_abjuring(world: &mut World) {
    let rolled = world.all::<Casting>().find(|(_, casting)| casting.stage == Stage::Rolled);
    let priest = world.all::<Priest>().next().map(|(id, _)| id);
    if let Some((priest, cast)) = priest.zip(rolled.map(|(id, _)| id)) {
        world.begin(MayAbjure { priest, cast });
    }
}

/// A cast that takes effect on a set segment, by a roll against its victim.
#[derive(Component, Clone)]
struct Chant {
    victim: Id,
    due: u32,
    rolling: bool,
}

impl Task for Chant {
    fn step(&mut self, id: Id, world: &mut World) -> Option<Flow> {
        let who = world.part::<Casting>(id)?.caster;
        if world.resource::<Clock>().now.tick < self.due {
            return Some(Flow::Leave);
        }
        if !std::mem::replace(&mut self.rolling, true) {
            let dice = hexcast::dice::Dice { count: 1, die: hexcast::dice::Die::Sided(6) };
            world.begin(Roll { who, dice, purpose: "Doom".into() });
            return Some(Flow::Continue);
        }
        let stress = hexcast::dice::sum(&Thrown::take(world)?);
        Hit::own(world, self.victim, stress, Physical, Cause::Attack).inflict(world);
        Some(Flow::Done)
    }
}

struct BeginChant {
    victim: Id,
    segments: u32,
}

impl Reply for BeginChant {
    type To = Turn;

    fn check(&self, _: &Turn, _: &World) -> Result<(), Refusal> {
        Ok(())
    }

    fn apply(self, turn: Turn, world: &mut World) -> Option<()> {
        let due = world.resource::<Clock>().now.tick + self.segments;
        let casting = Casting { caster: turn.actor, stage: Stage::Declared, foiled: false };
        world.end_turn();
        world.begin((Chant { victim: self.victim, due, rolling: false }, casting));
        Some(())
    }
}

fn resume_chants(world: &mut World) {
    let chants: Vec<Id> = world.all::<Chant>().map(|(id, _)| id).collect();
    world.resource_mut::<Agenda>().0.extend(chants);
}

/// Ann the wizard and Bo, and on Bo's side a priest with no Fate sheet. Returns Bo's id too.
fn game_with_priest(pace: Pace) -> (Game, Id) {
    let scenario = duel(wizard(4, 4), who("Athletics: 4")).scenario();
    let mut rules = scenario.rules();
    rules.question::<MayAbjure>().on(Moment::SpellRolled, offer_abjuring);
    rules.task::<Chant>().on(Moment::SegmentBegins, resume_chants);
    let mut game = rules.finish();
    scenario.populate(&mut game, Sides::ALL);
    let bo = game.world().active().last().unwrap();
    let figure =
        Figure { name: "Pia".into(), role: "".into(), icon: "prayer".into(), side: Side(1) };
    game.world_mut().create((figure, Position(Hex::at(7, 1)), pace, Priest));
    game.open();
    (game, bo)
}

fn turn(game: &Game) -> (u32, String) {
    let actor = game.asked::<Turn>().unwrap().actor;
    (game.clock().now.segment(), game.world().name(actor).into())
}

fn is_marked(game: &Game, figure: Id, track: Track) -> bool {
    game.world().part::<Wounds>(figure).unwrap().track(track).is_marked(1)
}

#[test]
fn another_seat_can_foil_a_rolled_evocation_which_is_still_paid_for() {
    for foiled in [true, false] {
        let (mut game, bo) = game_with_priest(Pace::new(&[12], 0));
        let ann = game.asked::<Turn>().unwrap().actor;
        game.answer(Evoke::Spell(spell(BOLT, Target::Figure(bo), 1))).unwrap();
        game.answer(Thrown(faces(0))).unwrap();
        assert_eq!((game.seat(), game.prompt()), (Some(seat(1)), Some("abjure the spell?".into())));
        game.answer(Abjure(foiled)).unwrap();
        if !foiled {
            game.answer(Thrown(faces(0))).unwrap();
        }
        assert_eq!(
            (is_marked(&game, ann, Mental), is_marked(&game, bo, Physical)),
            (true, !foiled)
        );
        assert_eq!((turn(&game), game.world().all::<Casting>().len()), ((12, "Bo".into()), 0));
    }
}

#[test]
fn a_cast_can_wait_out_other_turns_and_land_in_a_later_round() {
    let (mut game, _) = game_with_priest(Pace::new(&[12], 99));
    let victim = game.world().active().next().unwrap();
    game.answer(BeginChant { victim, segments: 6 }).unwrap();
    for (segment, name) in [(12, "Ann"), (12, "Bo"), (4, "Ann"), (4, "Bo")] {
        assert_eq!((turn(&game), game.world().all::<Casting>().len()), ((segment, name.into()), 1));
        game.answer(Pass).unwrap();
    }
    assert_eq!((game.clock().now.segment(), game.clock().now.round()), (6, 2));
    game.answer(Thrown(vec![1])).unwrap();
    assert!(is_marked(&game, victim, Physical));
    assert_eq!((turn(&game), game.world().all::<Casting>().len()), ((8, "Ann".into()), 0));
}

#[test]
fn another_systems_mist_hides_figures_and_zones_from_an_evoker() {
    let (mut game, bo) = game_with_priest(Pace::new(&[12], 0));
    let bolts =
        [Target::Figure(bo), Target::Zone(MIDDLE)].map(|it| Evoke::Spell(spell(BOLT, it, 1)));
    assert!(bolts.iter().all(|bolt| game.check(bolt).is_ok()));
    let bank = Area((0..3).map(|row| Hex::at(2, row)).collect());
    game.world_mut().create((Obscures("mist".into()), bank));
    for bolt in bolts {
        assert_mentions(game.check(&bolt).unwrap_err(), "Ann cannot see");
    }
}

#[test]
fn figures_of_any_pace_share_the_twelve_segment_clock() {
    // Speed 5 on the HERO chart, and a DEX above the 10 that Mediocre Alertness counts as.
    let (mut game, _) = game_with_priest(Pace::new(&[3, 5, 8, 10, 12], 11));
    let mut order = Vec::new();
    for _ in 0..15 {
        let (segment, name) = turn(&game);
        order.push(format!("{segment} {name}"));
        game.answer(Pass).unwrap();
    }
    let expected = "12 Pia, 12 Ann, 12 Bo, 3 Pia, 4 Ann, 4 Bo, 5 Pia, 8 Pia, 8 Ann, 8 Bo, 10 Pia, \
                    12 Pia, 12 Ann, 12 Bo, 3 Pia";
    assert_eq!(order.join(", "), expected);
}
