//! What the computer supposes where its view is blank, and what it leaves out to bound its work.

use super::survey::Survey;
use crate::{dice::Generator, engine::prelude::*, games::percentile::Item};
use rand::seq::IndexedRandom;

/// The strength supposed of a spell that has not been assessed.
const STRENGTH: i32 = 4;

/// Gives unknown spells a usual strength, and puts those under a veil somewhere beneath it.
pub fn fill_in(world: &mut World, generator: &mut Generator) {
    let is_secret =
        |&id: &Id| world.has::<Secret>(world.spell_of(id)) && world.strength(id).is_none();
    let unknown: Vec<Id> = world.all::<PartOf>().map(|it| it.0).filter(is_secret).collect();
    unknown.into_iter().for_each(|id| world.attach(id, Strength(STRENGTH)));

    let veils =
        world.all::<Veil>().filter_map(|(id, veil)| Some((veil.0, world.part::<Area>(id)?)));
    let veils: Vec<(Side, Area)> = veils.map(|(side, area)| (side, area.clone())).collect();
    for (side, area) in veils {
        let is_lost = |&id: &Id| world.side(id) == Some(side) && world.hex(id).is_none();
        for figure in world.active().filter(is_lost).collect::<Vec<_>>() {
            let free = area.0.choose(generator).filter(|&&hex| world.occupant(hex).is_none());
            free.into_iter().for_each(|&hex| world.attach(figure, Position(hex)));
        }
    }
}

/// Strips the figures that are too far off to be surveyed of all that they wear and carry, and
/// returns them. They still stand in the way.
pub fn strip_the_distant(world: &mut World, me: Id) -> Vec<Id> {
    let near = Survey::nearest(world, me);
    let is_distant = |&id: &Id| world.hex(id).is_some() && near.iter().all(|it| it.0 != id);
    let distant: Vec<Id> = world.active().filter(is_distant).collect();
    if !distant.is_empty() {
        let worn = world.all::<Attached>().map(|(id, on)| (id, on.0));
        let carried = world.all::<Item>().filter_map(|(id, item)| Some((id, item.bearer()?)));
        let theirs = worn.chain(carried).filter(|it| distant.binary_search(&it.1).is_ok());
        let theirs: Vec<Id> = theirs.map(|it| it.0).collect();
        theirs.into_iter().rev().for_each(|id| world.destroy(id));
    }
    distant
}
