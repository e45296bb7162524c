//! Going through terrain that sympathy has made incorporeal.

use super::*;

/// A walker's Agility test at a hole that is smaller than they are.
#[derive(Component, Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Squeezing {
    who: Id,
    test: Id,
}

impl Task for Squeezing {
    fn step(&mut self, _: Id, world: &mut World) -> Option<Flow> {
        if !Test::grade(world, self.test)?.succeeds() {
            halt(world, self.who);
        }
        Some(Flow::Done)
    }
}

pub(super) fn squeeze(world: &mut World) {
    let ahead = |(_, walk): (Id, &Walk)| {
        let (who, next) = (walk.walker, Object::Terrain(walk.step_ahead()?.1));
        let holes = world.all::<Tinge>().filter(|&(id, it)| it.on == next && world.has::<Way>(id));
        Some((
            who,
            world.part::<Sheet>(who)?.characteristics.siz,
            holes.map(|it| it.1.size()).max()?,
        ))
    };
    let Some((who, size, hole)) = world.all::<Walk>().next_back().and_then(ahead) else { return };
    if size > 2 * hole {
        tell!(world, Cue::Note, "{} is too big for a hole of SIZ {hole}.", world.name(who));
        halt(world, who);
    } else if size > hole {
        world.chain(Test::new(world, who, "Squeezing through", Skill::Agility), |test| Squeezing {
            who,
            test,
        });
    }
}

/// Throws a figure out of terrain that has turned solid round it.
pub(super) fn eject(world: &mut World, who: Id) -> Option<()> {
    let ground = footing(world);
    let here = world.hex(who).filter(|&hex| !ground.is_open(hex))?;
    let free = ground
        .0
        .cells()
        .map(|it| it.0)
        .filter(|&hex| ground.is_open(hex) && world.occupant(hex).is_none());
    let (to, was_unseen) = (free.min_by_key(|hex| hex.distance(here))?, is_unseen(world, who));
    world.attach(who, Position(to));
    tell_move(world, who, &[here, to], was_unseen, |_| "is forced out as the way closes".into());
    if world.resource::<Clock>().phase == Phase::Encounter {
        let harm = Harm { piercing: Piercing::All, ..Harm::new(who, None) };
        world.begin(Hurt::new(harm, world.resource::<Tables>().trapped.clone(), "Being trapped"));
    }
    Some(())
}
