//! The aftermath, in which mages study, spend experience and do penance.

use super::*;

/// Asks each mage who has something to gain, until all are ready.
#[derive(Component, Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Downtime;

pub(super) fn open(world: &mut World) {
    hero::ids::<Weaving>(world).into_iter().for_each(|id| world.destroy(id));
    let days = world.resource::<Tables>().downtime_days;
    for figure in hero::ids::<Mage>(world) {
        if let Some(mage) = world.part_mut::<Mage>(figure) {
            mage.powerless &=
                mage.loses_powers.is_some_and(|loss| loss.lasts != Lapse::ForTheEncounter);
        }
        let alive = world
            .part::<hero::Vitals>(figure)
            .is_some_and(|it| it.body > -stat(world, figure, Stat::Body));
        if alive {
            world.attach(
                figure,
                (Preparing(days * 24 * 60), Studied { hours: 0, days: days as i32 }),
            );
        }
    }
    if world.all::<Mage>().len() > 0 {
        world.begin(Downtime);
    }
}

fn has_a_choice(world: &World, actor: Id) -> bool {
    let Some(mage) = world.part::<Mage>(actor) else { return false };
    let books = (0..mage.books.len())
        .flat_map(|book| [Lesson::Study { book, hours: 1, teacher: None }, Lesson::Learn(book)]);
    let mut lessons =
        books.chain((0..mage.spells.len()).map(Lesson::Improve)).chain([Lesson::Penance]);
    lessons.any(|lesson| lesson.check(&Prepare { actor }, world).is_ok())
}

impl Task for Downtime {
    fn step(&mut self, _: Id, world: &mut World) -> Option<Flow> {
        let (actor, _) = world.all::<Preparing>().find(|&(id, _)| has_a_choice(world, id))?;
        world.begin(Prepare { actor });
        Some(Flow::Continue)
    }
}
