//! Spells by chance, for random play.

use super::*;
use crate::dice::Generator;
use rand::{
    RngExt,
    seq::{IndexedRandom, IteratorRandom},
};

pub(super) fn evoke(world: &World, caster: Id, generator: &mut Generator) -> Option<Evoke> {
    let evoker = world.part::<Evoker>(caster)?;

    Some(match generator.random_range(0..20) {
        0 => Evoke::Dismiss(world.all::<Spell>().choose(generator)?.0),
        1..=2 => Evoke::Assess(any_spell_near(world, caster, generator)?),
        3..=7 => {
            let (place, rote) = evoker.rotes.iter().enumerate().choose(generator)?;
            Evoke::Rote {
                rote: place,
                target: target(world, caster, &rote.effect, rote.zone, generator)?,
            }
        }
        _ => Evoke::Spell(spell(world, caster, evoker.elements.choose(generator)?, generator)?),
    })
}

fn spell(
    world: &World,
    caster: Id,
    element: &Text,
    generator: &mut Generator,
) -> Option<Evocation> {
    let track = any_track(generator);
    let wards = [Ward::Shield(track), Ward::Armour(track), Ward::Veil, Ward::Seal, Ward::Bind];
    let aspects = &world.resource::<Tables>().element(element)?.maneuvers;
    let effect = match generator.random_range(0..14) {
        0..=2 => Effect::Block(*wards.choose(generator)?),
        3..=4 => Effect::Maneuver(aspects.choose(generator)?.clone(), track),
        5 => Effect::Remove(track),
        6 => Effect::Counterspell,
        7 => Effect::Prolong,
        _ => Effect::Attack(track),
    };
    let zone = generator.random_ratio(1, 4);
    let mut targets = vec![target(world, caster, &effect, zone, generator)?];
    if generator.random_ratio(1, 4) {
        targets
            .extend(target(world, caster, &effect, zone, generator).filter(|it| *it != targets[0]));
    }
    let exchanges = if effect.lasts() { generator.random_range(0..3) } else { 0 };
    let mut spell = Evocation {
        name: None,
        element: element.clone(),
        effect,
        targets,
        ratings: vec![],
        exchanges,
    };
    spell.ratings = vec![0; if spell.zones() > 0 { 1 } else { spell.targets.len() }];
    spell.ratings = spell.minimums(world, caster);
    for _ in 0..generator.random_range(0..6) {
        let place = generator.random_range(0..spell.ratings.len());
        spell.ratings[place] += 1;
    }
    Some(spell)
}

fn target(
    world: &World,
    caster: Id,
    effect: &Effect,
    zone: bool,
    generator: &mut Generator,
) -> Option<Target> {
    let zones = world.resource::<Zones>();
    let mut figure = |ally: bool| {
        any_near(world, caster, |id| world.allied(caster, id) == ally, generator)
            .map(Target::Figure)
    };
    match effect {
        Effect::Counterspell | Effect::Prolong => {
            any_spell_near(world, caster, generator).map(Target::Spell)
        }
        Effect::Remove(_) => any_passing_aspect(world, caster, generator).map(Target::Aspect),
        _ if zone => any_zone(world, caster, generator).map(Target::Zone),
        Effect::Attack(_) | Effect::Block(Ward::Bind) => figure(false),
        Effect::Block(Ward::Seal) => {
            let from = any_zone(world, caster, generator)?;
            Some(Target::Border(from, *zones.get(from)?.neighbours.keys().choose(generator)?))
        }
        Effect::Block(_) => figure(true),
        Effect::Maneuver(..) => Some(match any_holder(world, caster, generator)? {
            Holder::Figure(figure) => Target::Figure(figure),
            _ => Target::Scene,
        }),
    }
}
