//! Bystanders walk about, and do nothing else until something rouses them.

use super::*;

const WHY: &str = "is only a bystander";

/// The effect that keeps a figure out of the fight.
pub fn stands_by(world: &World, figure: Id) -> Option<Id> {
    effects_on::<Hinders>(world, figure).find(|it| it.1.why == WHY).map(|it| it.0)
}

pub fn stand_by(world: &mut World, figure: Id) {
    world.attach(figure, Bystander);
    if stands_by(world, figure).is_none() {
        world
            .create((Hinders { why: WHY.into(), action: true, movement: false }, Attached(figure)));
    }
}

/// Makes a fighter of a bystander.
pub fn rouse(world: &mut World, figure: Id) {
    world.detach::<Bystander>(figure);
    stands_by(world, figure).into_iter().for_each(|effect| world.destroy(effect));
}
