//! The computer player: what it does with each kind of question.

use super::{
    ground::Ground,
    guess,
    ideas::{Idea, Ideas},
    survey::Survey,
    systems::{self, ALL},
    trial::{self, Aim},
};
use crate::{
    content::Scenario,
    dice::Generator,
    engine::prelude::*,
    rulebook::{Answer, Snapshot},
};

/// Past so many questions in one turn, it ends the turn. Free actions could go on for ever.
const MOST_IN_A_TURN: u32 = 10;

/// Past so many figures, it meets attacks by habit and does not try its choices out.
const CROWD: usize = 40;

/// The most that a step is worth to one who would give up a whole turn's casting for it.
const STILLNESS: i32 = 120;

/// The rulings that the referee draws from the tables, to choose among.
const RULINGS: usize = 3;

/// Plays any seat of one scenario. It keeps nothing from one answer to the next but its workspace.
pub struct Computer {
    scratch: Game,
}

impl Computer {
    pub fn new(scenario: &Scenario) -> Self {
        Self { scratch: scenario.rules().finish() }
    }

    /// The answer of the seat that is asked. All that the seat may not know is dropped first, and
    /// the dice that it imagines come from `generator`.
    pub fn answer(&mut self, position: &Snapshot, generator: &mut Generator) -> Option<Answer> {
        let game = &mut self.scratch;
        position.restore(game);
        let seat = game.seat()?;
        conceal(game.world_mut(), Viewer::Seat(seat));
        let Seat::Side(side) = seat else { return rule(game, generator) };
        guess::fill_in(game.world_mut(), generator);
        if let Some(&Turn { actor }) = game.asked() {
            return Some(take_turn(game, actor, generator).unwrap_or(Pass.into()));
        }
        if let Some(&Prepare { actor }) = game.asked() {
            return Some(prepare(game, actor).unwrap_or(Ready.into()));
        }
        let usual = systems::habit(game, generator)?;
        let others = ALL.iter().flat_map(|system| system.reactions(game)).collect();
        Some(choose(game, Aim::Win(side), usual, others, generator))
    }
}

/// The referee takes, of a few rulings from the tables, the one that leaves the closest contest.
fn rule(game: &mut Game, generator: &mut Generator) -> Option<Answer> {
    let usual = super::routine(game, generator)?;
    let others = (1..RULINGS).filter_map(|_| super::routine(game, generator)).collect();
    Some(choose(game, Aim::Suspense, usual, others, generator))
}

/// `usual`, unless one of the others turns out better.
fn choose(
    game: &mut Game,
    aim: Aim,
    usual: Answer,
    others: Vec<Answer>,
    generator: &mut Generator,
) -> Answer {
    let mut ideas = Ideas::new(game);
    ideas.test_each([usual.clone()].into_iter().chain(others));
    let (ideas, world) = (ideas.finish(generator), game.world());
    if ideas.len() < 2 || world.active().count() > CROWD || game.clock().outcome().is_some() {
        return usual;
    }
    let is_own = |&id: &Id| world.side(id).map(Aim::Win) == Some(aim) || aim == Aim::Suspense;
    let survey = world.active().find(is_own).and_then(|figure| Survey::of(world, figure));
    let best = survey.and_then(|survey| trial::best(game, &survey, aim, ideas, generator));
    best.unwrap_or(usual)
}

fn first_legal(game: &Game, mut answers: impl Iterator<Item = Answer>) -> Option<Answer> {
    answers.find(|answer| answer.check(game).is_ok())
}

fn prepare(game: &mut Game, actor: Id) -> Option<Answer> {
    guess::strip_the_distant(game.world_mut(), actor);

    let (world, survey) = (game.world(), Survey::of(game.world(), actor));
    let wishes = ALL.iter().flat_map(|system| match &survey {
        Some(survey) if game.clock().outcome().is_none() => system.preparations(world, survey),
        _ => system.lessons(world, actor),
    });
    first_legal(game, wishes)
}

/// Sees to what is free, then finds the best place to act from, and then the best deed.
fn take_turn(game: &mut Game, actor: Id, generator: &mut Generator) -> Option<Answer> {
    let distant = guess::strip_the_distant(game.world_mut(), actor);
    let world = game.world();
    let survey = Survey::of(world, actor).filter(|_| game.clock().asked <= MOST_IN_A_TURN)?;
    let ground = Ground::of(world, &survey);
    let chores = ALL.iter().flat_map(|system| system.chores(world, &survey));
    let chores = chores.chain(ambush(world, &survey)).chain(ground.door().map(Answer::from));
    if let Some(chore) = first_legal(game, chores) {
        return Some(chore);
    }
    let step = ground.step(game);
    if step.is_some() && !ALL.iter().any(|system| system.acts_unmoved(world, actor)) {
        return step.map(|step| step.answer);
    }
    let step = step.map(|step| Idea { hunch: step.hunch.min(STILLNESS), ..step });
    let otherwise = step.or_else(|| ground.dash(game));

    distant.into_iter().rev().for_each(|id| game.world_mut().destroy(id));
    let mut ideas = Ideas::new(game);
    ideas.guess(Pass, 0);
    ALL.iter().for_each(|system| system.deeds(game.world(), &survey, &mut ideas));
    let mut ideas = ideas.finish(generator);
    ideas.extend(otherwise);
    trial::best(game, &survey, Aim::Win(survey.side), ideas, generator)
}

/// One who lies in wait comes out when an enemy is near, or once the fight has been joined.
fn ambush(world: &World, survey: &Survey) -> Option<Answer> {
    const NEAR: i32 = 6;
    let mut own = Lurker::waiting(world).filter(|it| it.1.side == survey.side);
    let is_time = |at| survey.foes().any(|it| it.hex.distance(at) <= NEAR || it.pressure >= 100);
    own.find(|it| is_time(it.2)).map(|it| Ambush(it.0).into())
}
