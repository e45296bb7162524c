//! Fumble Points: how they gather, and how they all come due.

use super::*;

/// What the casting roll does to the mage's Fumble Points.
pub(super) fn follow(world: &mut World, who: Id, upshot: Upshot, power: &Power) -> Option<()> {
    let (Upshot::Failure(gained) | Upshot::Fumble(gained)) = upshot else { return None };
    let mage = world.part_mut::<Mage>(who)?;
    mage.fumble_points += gained;
    let (held, name) = (mage.fumble_points, world.name(who).to_owned());
    let gained = plural(gained, "Fumble Point");
    if let Upshot::Failure(_) = upshot {
        tell!(
            world,
            Cue::Mishap { who },
            "The spell fails. {name} gains {gained}, and has {held}."
        );
        return Some(());
    }
    tell!(
        world,
        Cue::Upset { who, upset: Upset::Fumble },
        "A fumble! {name} gains {gained}, and {} due.",
        if held == 1 { "it comes".into() } else { format!("all {held} come") }
    );
    world.part_mut::<Mage>(who)?.fumble_points = 0;
    hero::roll_fortune(world, who, unluck_levels(held));
    hero::Ruling::side_effect(world, who, POINTS_A_FUMBLE * held, power.clone());
    Some(())
}

/// A spell in the mind of a mage who is Stunned or felled: half its points, and every Fumble Point.
pub(super) fn shatter(world: &mut World, weaving: &Weaving) -> Option<()> {
    let (who, power) = (weaving.caster, weaving.recipe.power.clone());
    let held = std::mem::take(&mut world.part_mut::<Mage>(who)?.fumble_points);
    let points =
        hero::formula::round_cost(power.cost(world.resource()).active, 2) + POINTS_A_FUMBLE * held;
    tell!(world, Cue::Mishap { who }, "The spell in {}’s mind breaks loose.", world.name(who));
    hero::Ruling::side_effect(world, who, points, power);
    Some(())
}

/// After each Phase: spells of mages who cannot act, and one that was held through a whole Phase.
pub(super) fn lose_grip(world: &mut World) {
    let now = world.resource::<Clock>().now;
    for id in hero::ids::<Weaving>(world) {
        let Some(&Weaving { caster: who, touched, .. }) = world.part(id) else { continue };
        if !world.is_active(who)
            || !world.part::<hero::Vitals>(who).is_some_and(hero::Vitals::can_act)
        {
            if let Some(weaving) = world.collect::<Weaving>(id) {
                shatter(world, &weaving);
            }
        } else if who == now.figure
            && touched != now.tick
            && let Some(weaving) = world.collect::<Weaving>(id)
        {
            let power = &weaving.recipe.power;
            tell!(world, Cue::Note, "{} has held the spell too long.", world.name(who));
            let points = power.cost(world.resource()).active / POINTS_A_FUMBLE;
            follow(world, who, Upshot::Fumble(points), power);
        }
    }
}
