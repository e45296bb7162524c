//! Powers that were paid for earlier and wait to be set off.

use super::*;

/// A foe that ends a move this close has come near.
const NEAR: i32 = 2;

/// The spells that a figure carries, each with the power that it would set off.
pub fn armed(world: &World, holder: Id, when: Trigger) -> Vec<(Id, Power)> {
    let waiting = effects_on(world, holder).filter(|(_, effect)| **effect == Effect::Armed);
    let stored = |(id, _)| {
        let spell = world.spell_of(id);
        let power = &world.part::<Working>(spell)?.power;
        (power.trigger == Some(when)).then(|| (spell, Power { trigger: None, ..power.clone() }))
    };
    waiting.filter_map(stored).collect()
}

pub(super) fn fire(world: &mut World, holder: Id, spell: Id, aim: Aim) -> Option<()> {
    let Working { power, source, .. } = world.part::<Working>(spell)?.clone();
    tell!(world, Cue::Note, "{} is set off.", spell_name(world, spell));
    world.end_spell(spell);
    let spent = source.fuel.map(|segments| world.resource::<Clock>().now.later(segments));
    let source = Source { until: spent.or(source.until), ..source };
    Unleash::begin(world, holder, Power { trigger: None, ..power }, aim, source);
    Some(())
}

/// Sets off each of the holder's spells that waits for this, and that has something to aim at.
pub(super) fn spring(world: &mut World, holder: Id, when: Trigger, foe: Id) -> Option<()> {
    let (here, there) = (world.hex(holder).filter(|_| world.is_active(holder))?, world.hex(foe)?);
    for (spell, power) in armed(world, holder, when) {
        let mut hexes: Vec<Hex> = here.within(power.range(world.resource()).min(8)).collect();
        let flees = if power.kind == Kind::Teleportation { -1 } else { 1 };
        hexes.sort_by_key(|hex| flees * hex.distance(there));
        let theirs = world.all::<Spell>().filter(|(_, it)| it.caster == foe);
        let aims = [Aim::Figure(foe), Aim::Figure(holder)].into_iter();
        let aims = aims.chain(theirs.map(|(id, _)| Aim::Spell(id)));
        let aim = aims
            .chain(hexes.into_iter().map(Aim::Hex))
            .find(|&aim| power.check_aim(world, holder, aim).is_ok());
        if let Some(aim) = aim {
            fire(world, holder, spell, aim);
        }
    }
    Some(())
}

/// After a figure has moved.
pub(super) fn approach(world: &mut World, mover: Id) {
    let near = world.hex(mover).into_iter().flat_map(|hex| world.near(hex, NEAR));
    let mut holders: Vec<Id> = near.filter(|&other| !world.allied(mover, other)).collect();
    holders.sort_unstable();
    for holder in holders {
        spring(world, holder, Trigger::Approached, mover);
    }
}
