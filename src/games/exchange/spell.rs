//! One game's counters against another game's magic.

use super::{Parent, Rating, Scale, Tables, is_mixed};
use crate::{
    engine::prelude::*,
    games::{fate, hero},
};

/// The game that counts this lasting spell's strength.
fn parent(world: &World, spell: Id) -> Parent {
    let of_fate = |part: Id| world.has::<fate::Block>(part) || world.has::<fate::Aspect>(part);
    if world.has::<hero::Working>(spell) {
        Parent::Hero
    } else if parts(world, spell).any(of_fate) {
        Parent::Fate
    } else {
        Parent::Percentile
    }
}

/// The suppressed ones too.
fn parts(world: &World, spell: Id) -> impl Iterator<Item = Id> {
    let suppressed = world.offstage::<PartOf>().filter(|it| world.has::<Suppressed>(it.0));
    world.by::<PartOf>(spell).chain(suppressed.filter(move |it| it.1.0 == spell)).map(|it| it.0)
}

/// A lasting spell's strength in shifts, Active Points or measures, rounded up. `None` where this
/// view does not know it.
pub fn strength_in(world: &World, spell: Id, counted_by: Parent) -> Option<i32> {
    let (strength, own) = (world.strength(spell)?, parent(world, spell));
    if own == counted_by {
        return Some(strength);
    }
    let strength = if own == Parent::Hero { hero::potency(world, spell) } else { strength };
    let rates = world.resource::<Tables>().strength;
    let rate = |it: Parent| [rates.shifts, rates.active_points, rates.measures][it as usize];
    Some((strength * rate(counted_by) + rate(own) - 1) / rate(own))
}

/// Tells those who know a spell's strength what it comes to against another game's counter.
pub fn announce_strength(world: &mut World, spell: Id, counted_by: Parent) -> Option<()> {
    let own = Some(parent(world, spell)).filter(|&own| own != counted_by)?;
    let counted = |world: &World, by: Parent| {
        let unit = ["shift", "Active Point", "measure"][by as usize];
        Some(plural(strength_in(world, spell, by)?, unit))
    };
    let (own, converted) = (counted(world, own)?, counted(world, counted_by)?);
    let audience = world.part::<Secret>(spell).map_or(Audience::All, |it| Audience::Only(it.0));
    tell!(world, to audience, Cue::Note, "{}, of {own}, counts as {converted}.", spell_name(world, spell));
    Some(())
}

/// What another game meets in a spell that is cast with this rating. `None` within one game.
pub fn magic(world: &World, skill: &Rating, targets: Vec<Id>) -> Option<Magic> {
    is_mixed(world).then(|| Magic { skill: skill.term(Scale::Percent, world.resource()), targets })
}

/// Lets other games oppose a cast or a lasting spell.
pub fn opposable(world: &mut World, spell: Id, skill: &Rating, targets: Vec<Id>) {
    if let Some(magic) = magic(world, skill, targets) {
        world.attach(spell, magic);
    }
}

/// Ends a lasting spell of any game, as that game would.
pub fn end_spell(world: &mut World, spell: Id) {
    if world.has::<hero::Working>(spell) {
        hero::undo(world, spell);
    } else {
        parts(world, spell).collect::<Vec<_>>().into_iter().for_each(|it| world.end_effect(it));
        world.destroy(spell);
    }
}

/// On the parts of another game's spell, which are [`Offstage`] while Suppress matches its strength.
#[derive(Component, Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Suppressed;

pub fn is_suppressed(world: &World, spell: Id) -> bool {
    parts(world, spell).any(|part| world.has::<Suppressed>(part))
}

/// Brings other games' spells into line with the Suppress that there now is.
pub fn suppress(world: &mut World) {
    if !is_mixed(world) {
        return;
    }
    let is_out = |world: &World, spell| hero::potency(world, spell) == 0;
    for part in world.offstage::<Suppressed>().map(|it| it.0).collect::<Vec<_>>() {
        let spell = world.spell_of(part);
        if !world.has::<Spell>(spell) {
            world.destroy(part);
        } else if !is_out(world, spell) {
            world.detach::<(Suppressed, Offstage)>(part);
        }
    }
    let swayed = |(_, effect): (Id, &hero::Effect)| match *effect {
        hero::Effect::Swayed { spell, .. } => Some(spell),
        _ => None,
    };
    let sways = world.by_range(hero::Sort::Sway(Id(0)), hero::Sort::Sway(Id(u32::MAX)));
    for spell in sways.filter_map(swayed).collect::<Vec<_>>() {
        if world.strength(spell).is_some()
            && parent(world, spell) != Parent::Hero
            && is_out(world, spell)
        {
            for part in world.parts_of(spell) {
                world.attach(part, (Suppressed, Offstage(Sides::ALL)));
                world.resource_mut::<Chronicle>().irrevocable = true;
            }
        }
    }
}
