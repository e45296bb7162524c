use super::*;
use crate::{
    games::hero::{Kind, Power, Working},
    magic::invocation::{self, Blunder, Boon, Invoker, Plea, Tables},
};

pub struct Invocation;

/// The mean effect of an invoker's dice.
fn expected(world: &World, invoker: &Invoker) -> i32 {
    invoker.dice() * world.resource::<Tables>().chart.iter().sum::<i32>() / 6
}

/// The patron whose blunders hurt least within one fight.
fn patron(world: &World, invoker: &Invoker) -> Option<usize> {
    let dread = |place: &usize| match invoker.entities[*place]
        .blunder
        .unwrap_or(world.resource::<Tables>().blunder)
    {
        Blunder::LongTermEnd(ratio) => ratio,
        Blunder::Unluck => 3,
        Blunder::SideEffect => 6,
    };
    (0..invoker.entities.len()).min_by_key(dread)
}

impl Tactics for Invocation {
    fn arms(&self, world: &World, figure: Id) -> Vec<Arm> {
        let invoker = world.part::<Invoker>(figure);
        invoker.map_or(vec![], |it| powers::arms_of(world, figure, expected(world, it) * 3 / 4))
    }

    /// An attack that stays granted spares the next rolls.
    fn weigh(&self, scales: &mut Scales) {
        let (world, now) = (scales.world, scales.world.resource::<Clock>().now.tick);
        for (_, boon) in world.all::<Boon>().filter(|it| it.1.power.is_attack()) {
            let uses = (boon.until.saturating_sub(now) / ROUND).min(2) as i32;
            scales.purse(boon.invoker, uses * boon.power.cost(world.resource()).active / 2);
        }
    }

    fn deeds(&self, world: &World, survey: &Survey, ideas: &mut Ideas) {
        let Some(invoker) = world.part::<Invoker>(survey.me) else { return };
        for (boon, Boon { power, .. }) in world.all::<Boon>().filter(|it| it.1.invoker == survey.me)
        {
            if powers::serves(world, survey, power) {
                powers::offer(world, survey, power, 2, ideas, |aim| {
                    Some(Plea::Reuse { boon, aim })
                });
            }
        }
        let (dice, entity, mean) =
            (invoker.dice(), patron(world, invoker), expected(world, invoker));
        let mut plead = |power: &Power, points, foes| {
            let Some(power) = powers::sized(world, power, points) else { return };
            let plea = |aim| {
                Some(Plea::Invoke(invocation::Invocation {
                    power: power.clone(),
                    aim,
                    dice,
                    entity,
                }))
            };
            powers::offer(world, survey, &power, foes, ideas, plea);
        };
        // Asking for little is likely to be granted, and to last. Asking for much may settle it.
        let wanted = powers::wanted(world, survey);
        for (place, power) in wanted.iter().enumerate() {
            let dispelled = hostile_spells(world, survey).find_map(|it| world.part::<Working>(it));
            let needed = dispelled.filter(|_| power.kind == Kind::Dispel).map(|it| it.active);
            plead(power, needed.unwrap_or(mean * 3 / 4).min(mean), if place == 0 { 2 } else { 1 });
        }
        for power in wanted.iter().filter(|it| it.is_harmful()).take(3) {
            plead(power, mean * 21 / 20, 1);
        }
    }
}
