//! Choices by chance, for random play.

use super::*;
use crate::board::Routes;
use rand::{
    RngExt,
    seq::{IndexedRandom, IteratorRandom},
};

/// Ways round obstacles are sought only so far. A farther enemy is approached as the crow flies.
const FORESIGHT: u16 = 40;

/// Mostly the nearest.
fn foe(world: &World, actor: Id, generator: &mut Generator) -> Option<Id> {
    let (here, foes) = (world.hex(actor)?, world.active().filter(|&id| !world.allied(actor, id)));
    if generator.random_ratio(1, 4) {
        foes.choose(generator)
    } else {
        foes.min_by_key(|&id| world.hex(id).map(|hex| hex.distance(here)))
    }
}

/// Mostly towards an enemy, or a random fight would seldom come to blows.
fn goal(world: &World, actor: Id, gait: Gait, generator: &mut Generator) -> Option<Hex> {
    gait.left(world, actor).ok().filter(|&left| left > 0)?;
    let (routes, here) = (gait.routes(world, actor)?, world.hex(actor)?);
    let free = routes.reached().iter().copied().filter(|&hex| world.occupant(hex).is_none());
    if generator.random_ratio(1, 4) {
        return free.choose(generator);
    }
    let there = world.hex(foe(world, actor, generator)?)?;
    let ways = Routes::until(&footing(world), &[there], Some(here), FORESIGHT, |_, _| Some(1));
    let remoteness = |hex: Hex| (ways.cost(hex).unwrap_or(u16::MAX), hex.distance(there));
    free.min_by_key(|&hex| remoteness(hex)).filter(|&hex| remoteness(hex) < remoteness(here))
}

pub(super) fn action(world: &World, actor: Id, generator: &mut Generator) -> Option<Action> {
    let weapon = |generator: &mut Generator| {
        Some(world.part::<Sheet>(actor)?.arms(world.resource()).enumerate().choose(generator)?.0)
    };
    Some(match generator.random_range(0..60) {
        0..12 => Action::Walk(goal(world, actor, Gait::Walk, generator)?),
        12..14 => Action::Run(goal(world, actor, Gait::Run, generator)?),
        14..20 => Action::Stand,
        20..22 => Action::Shove(foe(world, actor, generator)?),
        22..25 => Action::Guard,
        25..30 => Action::FirstAid(world.all::<Figure>().choose(generator)?.0),
        30 => Action::SomethingElse(Venture {
            description: "Look for an opening".into(),
            skill: *Skill::ALL.choose(generator)?,
        }),
        31..35 => {
            let target = world.all::<Item>().filter(|it| it.1.guardian(world, actor).is_some());
            Action::Attack { weapon: weapon(generator)?, target: target.choose(generator)?.0 }
        }
        _ => Action::Attack { weapon: weapon(generator)?, target: foe(world, actor, generator)? },
    })
}
