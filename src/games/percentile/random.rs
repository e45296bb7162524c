//! Choices by chance, for random play.

use super::*;
use crate::board::Routes;
use rand::{
    RngExt,
    seq::{IndexedRandom, IteratorRandom},
};

pub(super) fn action(world: &World, actor: Id, generator: &mut Generator) -> Option<Action> {
    let sheet = world.part::<Sheet>(actor)?;
    let foes = world.active().filter(|&id| !world.allied(actor, id));
    let foe = if generator.random_ratio(1, 4) {
        foes.choose(generator)?
    } else {
        foes.min_by_key(|&id| world.hex(id).zip(world.hex(actor)).map(|(a, b)| a.distance(b)))?
    };
    let weapon = sheet.arms(world.resource()).enumerate().choose(generator)?.0;
    // Mostly towards an enemy, or a random fight would seldom come to blows.
    let goal = |gait: Gait, generator: &mut Generator| {
        gait.left(world, actor).ok().filter(|&left| left > 0)?;
        let (routes, there) = (gait.routes(world, actor)?, world.hex(foe)?);
        let free = routes.reached().iter().copied().filter(|&hex| world.occupant(hex).is_none());
        if generator.random_ratio(1, 4) {
            return free.choose(generator);
        }
        let ways = Routes::find(&footing(world), there, u16::MAX - 1, |_, _| Some(1));
        let (cost, hex) = free.filter_map(|hex| Some((ways.cost(hex)?, hex))).min()?;
        (cost < ways.cost(world.hex(actor)?)?).then_some(hex)
    };
    Some(match generator.random_range(0..60) {
        0..12 => Action::Walk(goal(Gait::Walk, generator)?),
        12..14 => Action::Run(goal(Gait::Run, generator)?),
        14..20 => Action::Stand,
        20..22 => Action::Shove(foe),
        22..25 => Action::Guard,
        25..30 => Action::FirstAid(world.all::<Vitals>().choose(generator)?.0),
        30 => Action::SomethingElse(Venture {
            description: "Look for an opening".into(),
            skill: *Skill::ALL.choose(generator)?,
        }),
        31..35 => {
            let target = world.all::<Item>().filter(|it| it.1.guardian(world, actor).is_some());
            Action::Attack { weapon, target: target.choose(generator)?.0 }
        }
        _ => Action::Attack { weapon, target: foe },
    })
}
