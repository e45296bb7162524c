//! Choices by chance, for random play.

use super::*;
use rand::{
    RngExt,
    seq::{IndexedRandom, IteratorRandom},
};

pub(super) fn action(world: &World, actor: Id, generator: &mut Generator) -> Option<Action> {
    let sheet = world.part::<Sheet>(actor)?;
    let foe = world.active().filter(|&id| !world.allied(actor, id)).choose(generator)?;
    let weapon = sheet.arms(world.resource()).enumerate().choose(generator)?.0;
    // Mostly towards an enemy, or a random fight would seldom come to blows.
    let goal = |gait: Gait, generator: &mut Generator| {
        let (routes, there) = (gait.routes(world, actor)?, world.hex(foe)?);
        let free = routes.reached().iter().copied().filter(|&hex| world.occupant(hex).is_none());
        if generator.random_ratio(1, 4) {
            return free.choose(generator);
        }
        let here = world.hex(actor)?;
        free.min_by_key(|hex| hex.distance(there))
            .filter(|it| it.distance(there) < here.distance(there))
    };
    Some(match generator.random_range(0..60) {
        0..12 => Action::Walk(goal(Gait::Walk, generator)?),
        12..14 => Action::Run(goal(Gait::Run, generator)?),
        14..22 => Action::Stand,
        22..24 => Action::Shove(foe),
        24 => Action::Guard,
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
