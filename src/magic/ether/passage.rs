//! Going through terrain that sympathy has made incorporeal.

use super::*;
use crate::games::percentile::characteristics;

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

/// What stands between a figure and the far side of a hole that is smaller than it is.
pub enum Fit {
    Squeeze(Test),
    /// With the SIZ of the hole.
    TooBig(i32),
}

impl Fit {
    /// `None` if there is no hole in this hex, or if the figure passes freely.
    pub fn of(world: &World, who: Id, hex: Hex) -> Option<Self> {
        let is_hole =
            |&(id, it): &(Id, &Tinge)| it.on == Object::Terrain(hex) && world.has::<Way>(id);
        let hole = world.all::<Tinge>().filter(is_hole).map(|it| it.1.size()).max()?;
        let size = characteristics(world, who)?.siz;
        if size > 2 * hole {
            return Some(Self::TooBig(hole));
        }
        (size > hole)
            .then(|| Self::Squeeze(Test::new(world, who, "Squeezing through", Skill::Agility)))
    }
}

pub(super) fn squeeze(world: &mut World) {
    let ahead = |(_, walk): (Id, &Walk)| {
        Some((walk.walker, Fit::of(world, walk.walker, walk.step_ahead()?.1)?))
    };
    match world.all::<Walk>().next_back().and_then(ahead) {
        Some((who, Fit::TooBig(hole))) => {
            tell!(world, Cue::Note, "{} is too big for a hole of SIZ {hole}.", world.name(who));
            halt(world, who);
        }
        Some((who, Fit::Squeeze(test))) => world.chain(test, |test| Squeezing { who, test }),
        None => {}
    }
}

/// Throws a figure out of terrain that has turned solid round it.
pub(super) fn eject(world: &mut World, who: Id) -> Option<()> {
    let ground = footing(world);
    let here = world.hex(who).filter(|&hex| !ground.is_open(hex))?;
    let free = world
        .map()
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
