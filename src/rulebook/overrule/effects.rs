//! The lasting effects of every system, listed and ended.

use super::figures;
use crate::{
    engine::prelude::*,
    games::{
        exchange,
        fate::{self, Aspect, AspectKind, Holder},
        percentile::{self, Condition, Hinders, Modifier, StandIn},
    },
    magic::{evocation, faith, improvised, invocation},
};

/// An effect that can be ended.
#[derive(Clone, Debug, PartialEq)]
pub struct Lasting {
    pub id: Id,
    pub name: String,
}

/// Every effect that this World knows of, the newest first.
pub fn effects(world: &World) -> Vec<Lasting> {
    let ids = world.resource::<Index>().entities().iter().rev().map(|entry| entry.0);
    let whole = ids.filter(|&id| !world.has::<PartOf>(id) && !world.has::<Offstage>(id));
    whole.filter_map(|id| Some(Lasting { id, name: describe(world, id)? })).collect()
}

fn describe(world: &World, id: Id) -> Option<String> {
    let wearer = |part: Id| world.part::<Attached>(part).map(|it| world.name(it.0));
    let on = |what: &dyn std::fmt::Display| {
        let wearers = listed(world.parts_of(id).into_iter().chain([id]).filter_map(wearer));
        if wearers.is_empty() { what.to_string() } else { format!("{what}, on {wearers}") }
    };
    macro_rules! first_of {
        ($($part:ty: |$it:pat_param| $name:expr,)*) => {
            $(if let Some($it) = world.part::<$part>(id) {
                return Some($name);
            })*
        };
    }
    // A believer is an effect on its figure only in how it is kept.
    if world.has::<faith::Believer>(id) {
        return None;
    }
    first_of! {
        Spell: |_| on(&spell_name(world, id)),
        Aspect: |it| format!("“{}”, on {}", it.name, it.holder.name(world)),
        Condition: |it| on(&it.0),
        Waiver: |_| on(&"leave to break the rules"),
        Modifier: |it| match world.part::<faith::Domain>(id) {
            Some(domain) => domain_name(domain),
            None => on(&format_args!("{} {}%", it.term.0, signed(it.term.1))),
        },
        StandIn: |it| on(&format_args!("{} {}%", it.term.0, it.term.1)),
        Hinders: |it| format!("{} {}", wearer(id)?, it.why),
        percentile::Hazard: |it| it.name.to_string(),
        invocation::Boon: |it| format!("{}, granted to {}", it.power.title(world.resource()), world.name(it.invoker)),
        improvised::Weaving: |it| format!("the spell in {}’s mind", world.name(it.caster)),
        improvised::Place: |it| it.name.to_string(),
        evocation::Scar: |_| "scarred ground".into(),
        faith::Chant: |it| format!("{}’s {}", world.name(it.invoker), it.rite.invocation()),
        faith::Sanctity: |it| format!("Sanctity, holy to {}", it.deity),
        faith::Hallowed: |_| on(&"a sanctified weapon"),
        faith::Domain: |it| domain_name(it),
    }
    None
}

fn domain_name(domain: &faith::Domain) -> String {
    format!("Domain {}, of {}", domain.strength, domain.deity)
}

pub(super) fn end(world: &mut World, id: Id) -> Option<()> {
    let audience = world.part::<Private>(id).map_or(Audience::All, |it| Audience::Only(it.0));
    let name = describe(world, id)?;
    tell!(world, to audience, Cue::Overruled, "The referee ends this: {name}.");
    // A summoned creature may be in the middle of something.
    for creature in
        world.parts_of(id).into_iter().filter(|&it| world.has::<Figure>(it)).collect::<Vec<_>>()
    {
        world.detach::<PartOf>(creature);
        figures::remove(world, creature);
    }
    if let Some(Aspect {
        name,
        holder: Holder::Figure(figure),
        kind: AspectKind::Consequence,
        ..
    }) = world.part(id).cloned()
    {
        let mut slots = world.part_mut::<fate::Wounds>(figure)?.slots.iter_mut();
        slots.find(|it| it.taken.as_ref() == Some(&name)).map(|slot| slot.taken.take());
    }
    if let Some(figure) = world.part::<Attached>(id).map(|it| it.0)
        && percentile::stands_by(world, figure) == Some(id)
    {
        percentile::rouse(world, figure);
    }
    exchange::end_spell(world, id);
    Some(())
}
