//! What a side may not know, and how its view of the World is made.

use super::prelude::*;
use crate::board::Hex;

/// The power of a spell, or the rating of one of its parts. Absent from a view that may not know it.
#[derive(Component, Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(transparent)]
pub struct Strength(pub i32);

/// On a spell: the sides that know its strength and that of its parts.
#[derive(Component, Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(transparent)]
pub struct Secret(pub Sides);

/// The whole entity is absent from the views of all other sides.
#[derive(Component, Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(transparent)]
pub struct Private(pub Sides);

/// Hides the figures of this side that it covers from all other sides.
#[derive(Component, Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(transparent)]
pub struct Veil(pub Side);

/// Whether a veil hides the figure from other sides. It holds in their views too.
pub fn is_unseen(world: &World, figure: Id) -> bool {
    world.hex(figure).is_none_or(|hex| is_unseen_at(world, figure, hex)) && world.is_active(figure)
}

/// Whether a veil would hide the figure if it stood on `hex`.
pub fn is_unseen_at(world: &World, figure: Id, hex: Hex) -> bool {
    Lying::<Veil>::of(world).is_some_and(|veils| {
        veils.over(figure, Some(hex)).iter().any(|(_, veil)| world.side(figure) == Some(veil.0))
    })
}

/// Refuses unless `looker` can see `target`, and names what is in the way.
pub fn sees(world: &World, looker: Id, target: Id) -> Result<(), Refusal> {
    let hidden = !world.allied(looker, target) && is_unseen(world, target);
    let hex = world.hex(target).filter(|_| !hidden);
    sees_hex(
        world,
        looker,
        hex.ok_or_else(|| refuse!("{} is veiled.", world.name(target)))?,
        world.name(target),
    )
}

pub fn knows_strength(world: &World, viewer: Viewer, effect: Id) -> bool {
    world.part::<Secret>(world.spell_of(effect)).is_none_or(|secret| viewer.is_among(secret.0))
}

/// Turns a copy of the World into what `viewer` knows of it. Returns whether anything was hidden.
///
/// Panels and previews read only such a view, so they cannot give a secret away.
pub fn conceal(world: &mut World, viewer: Viewer) -> bool {
    let outsider = |sides| !viewer.is_among(sides);
    let unseen: Vec<Id> =
        world.active().filter(|&id| outsider(world.friends(id)) && is_unseen(world, id)).collect();
    let unknown = world.all::<Strength>().map(|(id, _)| id);
    let unknown: Vec<Id> = unknown.filter(|&id| !knows_strength(world, viewer, id)).collect();
    let private = world.all::<Private>().filter(|(_, private)| outsider(private.0));
    let offstage = world.offstage::<Offstage>().filter(|(_, offstage)| outsider(offstage.0));
    let mut private: Vec<Id> = private.map(|it| it.0).chain(offstage.map(|it| it.0)).collect();
    let theirs = world.all::<Attached>().filter(|(_, attached)| private.contains(&attached.0));
    private.extend(theirs.map(|it| it.0).collect::<Vec<_>>());

    unseen.iter().for_each(|&id| world.detach::<Position>(id));
    unknown.iter().for_each(|&id| world.detach::<Strength>(id));
    private.iter().for_each(|&id| world.destroy(id));
    !(unseen.is_empty() && unknown.is_empty() && private.is_empty())
}
