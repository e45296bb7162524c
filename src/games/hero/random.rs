//! Choices by chance, for random play.

use super::*;
use crate::board::Floor;
use rand::{
    RngExt,
    seq::{IndexedRandom, IteratorRandom},
};

/// A power of at most so many Active Points. Plain attacks are the likeliest.
pub fn any_power(world: &World, user: Id, points: i32, generator: &mut Generator) -> Option<Power> {
    let tables = world.resource::<Tables>();
    if generator.random_ratio(1, 3) {
        return world.part::<Sheet>(user)?.favourites.choose(generator).cloned();
    }
    let kinds = if generator.random_ratio(1, 3) { &Kind::ALL[..3] } else { &Kind::ALL[..] };
    let mut power = Power::new(*kinds.choose(generator)?, 1);
    power.mode = power.kind.modes().choose(generator)?.0;
    (power.stat, power.into) = (*Stat::ALL.choose(generator)?, *Stat::ALL.choose(generator)?);
    if power.kind == Kind::FreeForm {
        power.name = "A sudden marvel".into();
    }
    match generator.random_range(0..10) {
        0..=1 => power.shape = *Shape::ALL.choose(generator)?,
        2..=3 => power.advantages.extend(Advantage::ALL.choose(generator)),
        4 => power.trigger = Trigger::ALL.choose(generator).copied(),
        5 => power.adders.extend(tables.price(power.kind).adders.choose(generator).map(|it| it.0)),
        _ => {}
    }
    power.tidy(tables);
    power.scaled_to(generator.random_range(points / 2..=points), tables)
}

pub fn any_aim(world: &World, user: Id, power: &Power, generator: &mut Generator) -> Option<Aim> {
    let seen = |&id: &Id| world.allied(user, id) || !is_unseen(world, id);
    Some(match power.aiming() {
        Aiming::Spell => Aim::Spell(any_spell_near(world, user, generator)?),
        Aiming::Hex if power.is_attack() => Aim::Hex(world.hex(any_near(
            world,
            user,
            |id| !world.allied(user, id) && seen(&id),
            generator,
        )?)?),
        Aiming::Hex => {
            let reach = power.range(world.resource()).min(4);
            Aim::Hex(any_hex_within(world.hex(user)?, reach, generator))
        }
        Aiming::User => Aim::Figure(user),
        aiming => Aim::Figure(any_near(
            world,
            user,
            |id| aiming.admits(world, user, id) && seen(&id),
            generator,
        )?),
    })
}

/// Any action but surrender.
pub(super) fn action(world: &World, actor: Id, generator: &mut Generator) -> Option<Action> {
    let sheet = world.part::<Sheet>(actor)?;
    Some(match generator.random_range(0..40) {
        0..=7 => {
            let is_foe = |id| !world.allied(actor, id) && !is_unseen(world, id);
            let goal = nearest_figure(world, actor, is_foe).and_then(|id| world.hex(id));
            let (here, leeway) = (world.hex(actor)?, movement::Leeway::of(world, actor).ok()?);
            let some = (0..12).map(|_| any_hex_within(here, leeway.left.into(), generator));
            let open = some.filter(|&hex| leeway.medium.is_open(hex));
            Action::Move(open.min_by_key(|&hex| goal.map(|goal| goal.distance(hex)))?)
        }
        8 => Action::Dodge,
        9 => Action::Recover,
        10 => Action::Hold,
        11..=14 => Action::Escape,
        15 => Action::Drop(Working::of(world, actor).choose(generator)?.0),
        16..=18 => {
            let (spell, power) =
                armed(world, actor, Trigger::Word).into_iter().choose(generator)?;
            Action::SetOff { spell, aim: any_aim(world, actor, &power, generator)? }
        }
        19 => Action::Favour(any_power(world, actor, 30, generator)?),
        20 => Action::SomethingElse(Venture {
            description: "Makes use of the surroundings".into(),
            stat: *Terms::STATS.choose(generator)?,
            on: any_near(world, actor, |_| true, generator)?,
        }),
        _ => {
            let (weapon, power) = sheet.arms().into_iter().enumerate().choose(generator)?;
            Action::Attack { weapon, aim: any_aim(world, actor, &power, generator)? }
        }
    })
}
