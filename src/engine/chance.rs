//! Figures, things and places by chance, for random play. No draw costs more on a larger map.

use super::prelude::*;
use crate::{board::Hex, dice::Generator};
use rand::{RngExt, seq::IteratorRandom};

/// What is farther off than so many hexes seldom matters.
const NEAR: i32 = 24;

/// The figures near enough to `actor` to matter, those that are out among them.
pub fn neighbourhood(world: &World, actor: Id) -> Vec<Id> {
    let mut near = Vec::with_capacity(32);
    if let Some(here) = world.hex(actor) {
        near.extend(world.placed(here, NEAR).map(|it| it.1));
    }
    near
}

/// One of those that `fits`, and is still in the encounter.
pub fn any_near(
    world: &World,
    actor: Id,
    fits: impl Fn(Id) -> bool,
    generator: &mut Generator,
) -> Option<Id> {
    let mut left = neighbourhood(world, actor);
    while !left.is_empty() {
        let id = left.swap_remove(generator.random_range(0..left.len()));
        if fits(id) && world.is_active(id) {
            return Some(id);
        }
    }
    None
}

/// The nearest figure that `fits` and is still in the encounter, however far off.
pub fn nearest_figure(world: &World, actor: Id, fits: impl Fn(Id) -> bool) -> Option<Id> {
    let here = world.hex(actor)?;
    [1, NEAR / 3, NEAR, i16::MAX.into()].into_iter().find_map(|rings| {
        let mut near: Vec<_> =
            world.placed(here, rings).map(|it| (it.0.distance(here), it.1)).collect();
        near.sort_unstable();
        near.into_iter().map(|it| it.1).find(|&id| fits(id) && world.is_active(id))
    })
}

/// Something with this component that `fits`, if a few draws find one.
pub fn any_with<T: Component>(
    world: &World,
    fits: impl Fn(&T) -> bool,
    generator: &mut Generator,
) -> Option<Id> {
    let all = world.all::<T>();
    (0..8).map_while(|_| all.clone().choose(generator)).find(|it| fits(it.1)).map(|it| it.0)
}

/// A lasting spell of someone near.
pub fn any_spell_near(world: &World, actor: Id, generator: &mut Generator) -> Option<Id> {
    let has_one = |id| world.by::<Spell>(id).next().is_some();
    let caster = world.any::<Spell>().then(|| any_near(world, actor, has_one, generator))??;
    world.by::<Spell>(caster).choose(generator).map(|it| it.0)
}

pub fn any_hex_within(centre: Hex, rings: i32, generator: &mut Generator) -> Hex {
    loop {
        let [q, r] = [(); 2].map(|()| generator.random_range(-rings.max(0)..=rings.max(0)));
        if (q + r).abs() <= rings.max(0) {
            return centre + Hex { q, r };
        }
    }
}
