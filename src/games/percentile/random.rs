//! Choices by chance, for random play.

use super::*;
use crate::board::{Routes, Ties};
use rand::{
    RngExt,
    seq::{IndexedRandom, IteratorRandom},
};

/// Ways round obstacles are sought only so far. A farther enemy is approached as the crow flies.
const FORESIGHT: u16 = 60;

/// Mostly the nearest.
fn foe(world: &World, actor: Id, generator: &mut Generator) -> Option<Id> {
    let is_foe = |id| !world.allied(actor, id);
    let any = generator.random_ratio(1, 4).then(|| any_near(world, actor, is_foe, generator));
    any.flatten().or_else(|| nearest_figure(world, actor, is_foe))
}

/// Mostly towards an enemy, or a random fight would seldom come to blows.
fn goal(world: &World, actor: Id, gait: Gait, generator: &mut Generator) -> Option<Hex> {
    let (left, here) = (gait.left(world, actor).ok().filter(|&left| left > 0)?, world.hex(actor)?);
    if generator.random_ratio(1, 4) {
        return Some(any_hex_within(here, left.into(), generator));
    }
    let there = world.hex(foe(world, actor, generator)?).filter(|it| it.distance(here) > 1)?;
    let ground = footing(world);
    // Any fair way will do, and a guess that is too high finds one sooner.
    let guess = |hex| 2 * there.distance(hex) as u16;
    let way = Routes::between(&ground, here, (there, Ties::Any), FORESIGHT, |_, _| Some(1), guess);
    let way = way.unwrap_or_else(|| {
        [here].into_iter().chain(here.between(there, 1).take(left.into())).collect()
    });
    let is_free = |&hex: &Hex| ground.is_open(hex) && world.occupant(hex).is_none();
    way.into_iter().skip(1).take(left.into()).rfind(is_free)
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
        25..30 => Action::FirstAid(*neighbourhood(world, actor).choose(generator)?),
        30 => Action::SomethingElse(Venture {
            description: "Look for an opening".into(),
            skill: *Skill::ALL.choose(generator)?,
        }),
        31..35 => {
            let is_theirs = |item: &Item| item.guardian(world, actor).is_some();
            Action::Attack {
                weapon: weapon(generator)?,
                target: any_with(world, is_theirs, generator)?,
            }
        }
        _ => Action::Attack { weapon: weapon(generator)?, target: foe(world, actor, generator)? },
    })
}
