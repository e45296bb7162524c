//! A walk is free, and may be taken in pieces. A run takes the action.

use super::*;
use crate::board::{Routes, Ties};
use crate::games::exchange::{self};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Gait {
    Walk,
    Run,
}

impl Gait {
    /// The hexes that the figure can still cover this turn, or why it cannot set out.
    pub fn left(self, world: &World, actor: Id) -> Result<u16, Refusal> {
        let (name, stance) = (world.name(actor), world.need::<Stance>(actor)?);
        exchange::check_mobile(world, actor)?;
        ensure!(!stance.prone, "{name} is prone, and must stand up first.");
        if self == Self::Run {
            check_action(world, actor)?;
        }
        Ok(self.whole(world, actor)?.saturating_sub(stance.moved))
    }

    /// The hexes of a whole turn.
    pub fn whole(self, world: &World, actor: Id) -> Result<u16, Refusal> {
        let walk = world.need::<Sheet>(actor)?.walk / METRES_A_HEX;
        let walk = (walk - burden(world, actor)).max(walk.min(1)) as u16;
        Ok(if self == Self::Run { walk * world.resource::<Tables>().run } else { walk })
    }

    pub fn routes(self, world: &World, actor: Id) -> Option<Routes> {
        strides(world, actor, &footing(world), self.left(world, actor).ok()?)
    }

    /// The path to `to`, or why there is none.
    pub fn path(self, world: &World, actor: Id, to: Hex) -> Result<Vec<Hex>, Refusal> {
        self.seek(world, actor, to, Ties::Settled)
    }

    pub(super) fn check(self, world: &World, actor: Id, to: Hex) -> Result<(), Refusal> {
        self.seek(world, actor, to, Ties::Any).map(drop)
    }

    fn seek(self, world: &World, actor: Id, to: Hex, ties: Ties) -> Result<Vec<Hex>, Refusal> {
        let left = self.left(world, actor)?;
        check_standing(world, actor, to)?;
        let path = stride_to(world, actor, &footing(world), left, (to, ties));
        let hexes = if left == 1 { "hex" } else { "hexes" };
        path.ok_or_else(|| {
            refuse!("There is no way there in {left} {hexes}.{}", Door::hint(world, actor))
        })
    }

    pub(super) fn set_out(self, world: &mut World, actor: Id, to: Hex) -> Option<()> {
        let path = self.path(world, actor, to).ok()?;
        world.part_mut::<Stance>(actor)?.moved += path.len() as u16 - 1;
        Walk::begin(world, actor, path);
        Some(())
    }
}
