use super::prelude::*;
use crate::{
    board::{Hex, Terrain},
    dice::Generator,
};

/// Opens or shuts the door on a neighbouring hex. In every game it is free.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(transparent)]
pub struct Door(pub Hex);

impl Door {
    /// The doors that a figure stands beside.
    pub fn beside(world: &World, figure: Id) -> impl Iterator<Item = Self> {
        let map = world.map();
        let is_door = |&hex: &Hex| map.terrain(hex).is_some_and(|it| it.swung().is_some());
        world.hex(figure).into_iter().flat_map(Hex::neighbours).filter(is_door).map(Self)
    }

    /// To follow the refusal of a move, if a shut door nearby may be the cause.
    pub fn hint(world: &World, figure: Id) -> &'static str {
        let mut near = world.hex(figure).into_iter().flat_map(|hex| hex.within(2));
        let is_shut = near.any(|hex| world.map().terrain(hex) == Some(Terrain::ShutDoor));
        if is_shut { " A shut door must be opened first." } else { "" }
    }
}

impl Reply for Door {
    type To = Turn;

    fn check(&self, &Turn { actor }: &Turn, world: &World) -> Result<(), Refusal> {
        let beside = Self::beside(world, actor).any(|door| door == *self);
        ensure!(beside, "{} must stand beside the door.", world.name(actor));
        let seen = |&other: &Id| world.allied(actor, other) || !is_unseen(world, other);
        ensure!(world.occupant(self.0).filter(seen).is_none(), "Someone is in the doorway.");
        Ok(())
    }

    fn apply(self, Turn { actor }: Turn, world: &mut World) -> Option<()> {
        if world.occupant(self.0).is_some() {
            world.resource_mut::<Chronicle>().irrevocable = true;
            tell!(world, Cue::Note, "Something unseen keeps the door from shutting.");
            return Some(());
        }
        let swung = world.map().terrain(self.0)?.swung()?;
        world.resource_mut::<Board>().0.0.set(self.0, swung);
        let verb = if swung.blocks_way() { "shuts" } else { "opens" };
        tell!(world, Cue::Note, "{} {verb} a door.", world.name(actor));
        Some(())
    }

    fn random(turn: &Turn, world: &World, generator: &mut Generator) -> Option<Self> {
        rand::RngExt::random_ratio(generator, 1, 8)
            .then(|| Self::beside(world, turn.actor).next())?
    }
}
