//! Where the goals of the scenario send a figure.

use super::{survey::Survey, systems::ALL};
use crate::{board::Hex, dice::Stream, engine::prelude::*};
use rand::RngExt;

/// How far guards go from the place that they guard, at no cost.
const LEASH: u16 = 3;

/// A search keeps to one heading for so many rounds.
const PATIENCE: u32 = 3;

pub struct Errand {
    /// It makes for the nearest of these. With none, it keeps out of harm's way.
    pub marks: Vec<Hex>,
    /// Within so many hexes of a mark, it is near enough.
    pub leash: u16,
    /// The worth of each hex nearer.
    pub pull: i32,
    /// The worth of standing on a mark.
    pub prize: i32,
    /// The marks are enemies: any hex from which it can strike well is near enough.
    pub is_hunt: bool,
    /// Getting there comes before fighting.
    pub is_urgent: bool,
}

impl Errand {
    pub fn of(world: &World, survey: &Survey) -> Self {
        let own = Objective::of(world, survey.side).map(|it| it.1);
        let is_prey = world.has::<Vital>(survey.me) && own.is_some_and(|it| it.goal.waits());
        let is_innocent = world.has::<Bystander>(survey.me) && !world.has::<Vital>(survey.me);
        let errand = own.filter(|_| !is_innocent).and_then(|own| Self::serve(world, survey, own));
        errand
            .or_else(|| (is_prey || is_innocent).then(|| Self::hunt(vec![])))
            .or_else(|| ALL.iter().find_map(|it| it.detour(world, survey)).map(Self::make_for))
            .or_else(|| Self::storm(world, survey))
            .unwrap_or_else(|| Self::hunt(trail(world, survey)))
    }

    /// To stand on one of these hexes, fighting on the way if there is cause.
    pub fn make_for(marks: Vec<Hex>) -> Self {
        Self { marks, leash: 0, pull: 20, prize: 0, is_hunt: false, is_urgent: false }
    }

    fn hunt(marks: Vec<Hex>) -> Self {
        Self { marks, leash: 1, pull: 10, prize: 0, is_hunt: true, is_urgent: false }
    }

    /// To stand on one of a goal's hexes.
    fn take(world: &World, goal: Goal, prize: i32) -> Self {
        let marks = goal.hexes().filter(|&hex| world.map().is_open(hex)).collect();
        Self { marks, leash: 0, pull: 30, prize, is_hunt: false, is_urgent: true }
    }

    /// For a goal of its own side that has a place.
    fn serve(world: &World, survey: &Survey, own: Objective) -> Option<Self> {
        let (at, agents) = (own.goal.hex()?, own.agents(world));
        if let Goal::Reach(_) = own.goal {
            return agents.contains(&survey.me).then(|| Self::take(world, own.goal, 1000));
        }
        let may_keep = |id| matches!(own.goal, Goal::Hold(_)) || agents.contains(&id);
        let keepers = survey.friends().filter(|it| may_keep(it.id) && it.health > 0);
        let keeper = keepers.min_by_key(|it| (it.hex.distance(at), it.id)).map(|it| it.id);
        let post = Self::take(world, own.goal, 300);
        match own.intruder(world).and_then(|it| world.hex(it)) {
            _ if keeper == Some(survey.me) && own.intruder(world).is_none() => Some(post),
            Some(intruder) => Some(Self { pull: 20, ..Self::hunt(vec![intruder]) }),
            None => Some(Self { leash: LEASH, pull: 15, prize: 0, is_urgent: false, ..post }),
        }
    }

    /// For the place of another side's goal, while no friend stands there and there is room.
    fn storm(world: &World, survey: &Survey) -> Option<Self> {
        let theirs = rivals(world, survey.side).filter(|it| !matches!(it.goal, Goal::Reach(_)));
        let goal = theirs.map(|it| it.goal).find(|goal| goal.hex().is_some())?;
        let mut errand = Self::take(world, goal, 300);
        let is_other = |id: Id| id != survey.me;
        let others = |hex: &Hex| world.occupant(*hex).filter(|&id| is_other(id));
        let is_taken = errand.marks.iter().filter_map(others).any(|id| world.allied(id, survey.me));
        errand.marks.retain(|hex| others(hex).is_none());
        (!is_taken && !errand.marks.is_empty())
            .then(|| Self { prize: errand.prize, ..Self::make_for(errand.marks) })
    }
}

fn rivals(world: &World, side: Side) -> impl Iterator<Item = Objective> {
    world.all_but::<Objective, Out>().map(|it| *it.1).filter(move |it| it.side != side)
}

/// The figures on whom some side's goal turns just now.
pub fn wanted(world: &World, side: Side) -> Vec<Id> {
    // Of several rituals, the one nearest its end is the one to stop.
    let left = |side| world.part::<Remaining>(Objective::of(world, side)?.0).map(|it| it.0);
    let rituals = rivals(world, side).filter(|it| matches!(it.goal, Goal::Ritual { .. }));
    let least = rituals.filter_map(|it| left(it.side)).min();
    let theirs = rivals(world, side).flat_map(|rival| match rival.goal {
        Goal::Ritual { .. } if left(rival.side) > least => None,
        Goal::Reach(at) | Goal::Ritual { at, .. } => {
            let agents =
                rival.agents(world).into_iter().filter_map(|id| Some((world.hex(id)?, id)));
            agents.min_by_key(|it| it.0.distance(at)).map(|it| it.1)
        }
        Goal::Hold(at) => world.occupant(at).filter(|&id| world.side(id) == Some(rival.side)),
        _ => None,
    });
    let own = Objective::of(world, side).map(|it| it.1);
    let guarded = own.filter(|it| !matches!(it.goal, Goal::Reach(_)));
    theirs.chain(guarded.and_then(|it| it.intruder(world))).collect()
}

/// Where the enemy is: those on whom a goal turns, or any fighters, or those who may be hiding one.
/// With nobody in view, a place to look.
fn trail(world: &World, survey: &Survey) -> Vec<Hex> {
    let wanted = wanted(world, survey.side);
    let runners = rivals(world, survey.side).any(|it| it.goal.hex().is_some());
    let choices: [Vec<Hex>; 4] = [
        survey.quarry().filter(|it| runners && wanted.contains(&it.id)).map(|it| it.hex).collect(),
        survey.quarry().filter(|it| it.health > 0).map(|it| it.hex).collect(),
        survey.quarry().map(|it| it.hex).collect(),
        survey.foes().map(|it| it.hex).collect(),
    ];
    choices.into_iter().find(|marks| !marks.is_empty()).unwrap_or_else(|| search(world, survey.me))
}

fn search(world: &World, seeker: Id) -> Vec<Hex> {
    let leg = world.resource::<Clock>().now.round() / PATIENCE;
    let (mut lot, (columns, rows)) =
        (Stream::Choices.at(seeker.0.into(), leg.into()), world.map().0.size());
    let places = (0..20).map(|_| Hex::at(lot.random_range(0..columns), lot.random_range(0..rows)));
    places.filter(|&hex| world.map().is_open(hex)).take(1).collect()
}
