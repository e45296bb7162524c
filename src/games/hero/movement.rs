//! How far a figure gets in a Phase, on foot or in the air.

use super::*;
use crate::board::{Floor, Hex, Map, Routes, Terrain, Ties};

pub(super) enum Medium<'w> {
    Ground(Footing<'w>),
    Air(&'w Map),
}

impl Floor for Medium<'_> {
    fn size(&self) -> (i32, i32) {
        match self {
            Self::Ground(footing) => footing.size(),
            Self::Air(map) => map.size(),
        }
    }

    fn is_open(&self, hex: Hex) -> bool {
        match self {
            Self::Ground(footing) => footing.is_open(hex),
            Self::Air(map) => {
                map.terrain(hex).is_some_and(|it| !matches!(it, Terrain::Wall | Terrain::ShutDoor))
            }
        }
    }
}

/// The move that a figure can still make.
pub(super) struct Leeway<'w> {
    pub medium: Medium<'w>,
    /// The hexes that what is left of its Phase allows.
    pub left: u16,
    pub half_move: u16,
}

impl<'w> Leeway<'w> {
    pub fn of(world: &'w World, actor: Id) -> Result<Self, Refusal> {
        exchange::check_mobile(world, actor)?;
        world.need::<Position>(actor)?;
        let (medium, full) = match flight(world, actor) {
            0 => (Medium::Ground(footing(world)), world.need::<Sheet>(actor)?.running),
            flying => (Medium::Air(world.map()), flying),
        };
        let left = if world.need::<Stance>(actor)?.spent == 0 { full } else { half(full) } as u16;
        Ok(Self { medium, left, half_move: half(full) as u16 })
    }

    pub fn path(&self, world: &World, actor: Id, to: Hex, ties: Ties) -> Option<Vec<Hex>> {
        stride_to(world, actor, &self.medium, self.left, (to, ties))
    }
}

/// Where the figure can get to with what is left of its Phase, and the hexes of a half move.
pub fn routes(world: &World, actor: Id) -> Result<(Routes, u16), Refusal> {
    let Leeway { medium, left, half_move } = Leeway::of(world, actor)?;
    let routes = strides(world, actor, &medium, left);
    Ok((routes.ok_or_else(|| refuse!("There is no way to go."))?, half_move))
}
