//! The ritual of raising. It takes no test, so nothing can abjure it: it must be stopped by force.

use super::*;
use crate::games::exchange::{self};

/// Gives the turn to the ritual.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Ritual;

/// In measures, against another game's counters.
const STRENGTH: i32 = 8;

/// Beside the [`Spell`] of a ritual in progress.
#[derive(Component, Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Chanting {
    pub turns: u8,
    /// The last turn given to it.
    last: Slot,
}

impl Ritual {
    pub fn of(world: &World, caster: Id) -> Option<(Id, Chanting)> {
        world.by::<Spell>(caster).find_map(|(id, _)| Some((id, *world.part(id)?)))
    }

    /// The caster's fallen undead that have room to rise.
    pub fn fallen(world: &World, caster: Id) -> Vec<Id> {
        let is_corpse = |&id: &Id| {
            let undead = world
                .part::<Sheet>(id)
                .is_some_and(|it| it.is(Trait::Unliving) && !it.is(Trait::Insubstantial));
            let has_room = world.hex(id).is_some_and(|hex| world.occupant(hex).is_none());
            undead && has_room && world.allied(caster, id)
        };
        world.all::<Fallen>().map(|it| it.0).filter(is_corpse).collect()
    }

    fn raise(world: &mut World, caster: Id) {
        // One at a time, since two may have fallen on one hex.
        while let Some(&id) = Self::fallen(world, caster).first() {
            let vitals = world.part::<Sheet>(id).map(Vitals::fresh);
            vitals.into_iter().for_each(|vitals| world.attach(id, vitals));
            world.detach::<(Out, Fallen)>(id);
            let cue =
                Cue::Released { who: caster, look: look(), hexes: Vec::from_iter(world.hex(id)) };
            tell!(world, cue, "{} rises again.", world.name(id));
        }
    }
}

impl Reply for Ritual {
    type To = Turn;

    fn check(&self, &Turn { actor }: &Turn, world: &World) -> Result<(), Refusal> {
        ensure!(
            world.part::<Hedge>(actor).is_some_and(|it| it.ritual),
            "{} knows no ritual.",
            world.name(actor)
        );
        check_action(world, actor)?;
        ensure!(!Self::fallen(world, actor).is_empty(), "None of this side’s dead lie fallen.");
        let is_held_down =
            Self::of(world, actor).is_some_and(|it| exchange::is_suppressed(world, it.0));
        ensure!(!is_held_down, "The ritual is suppressed.");
        can_speak(world, actor)
    }

    fn apply(self, Turn { actor }: Turn, world: &mut World) -> Option<()> {
        take_action(world, actor);
        let (last, needed) =
            (world.resource::<Clock>().now, world.resource::<Tables>().ritual_turns);
        let (id, turns) =
            Self::of(world, actor).map(|it| (it.0, it.1.turns + 1)).unwrap_or_else(|| {
                let id = world.create((
                    Spell { caster: actor, name: "Ritual of Raising".into(), look: look() },
                    Enchanted,
                ));
                world.create((PartOf(id), Attached(actor)));
                // Nothing in its own game asks how strong it is.
                if exchange::is_mixed(world) {
                    world.attach(id, Strength(STRENGTH));
                }
                (id, 1)
            });
        world.attach(id, Chanting { turns, last });
        let cue = Cue::Declared { who: actor, look: look() };
        tell!(world, cue, "{} works at the ritual: {turns} of {needed} turns.", world.name(actor));
        if turns >= needed {
            world.end_spell(id);
            Self::raise(world, actor);
        }
        Some(())
    }

    fn random(&Turn { actor }: &Turn, world: &World, _: &mut Generator) -> Option<Self> {
        world.has::<Hedge>(actor).then_some(Self)
    }
}

fn stop(world: &mut World, id: Id) {
    tell!(world, Cue::Note, "{} is broken off.", spell_name(world, id));
    world.end_spell(id);
}

pub(super) fn lapse(world: &mut World) {
    let now = world.resource::<Clock>().now;
    if let Some((id, _)) = Ritual::of(world, now.figure).filter(|it| it.1.last != now) {
        stop(world, id);
    }
}

pub(super) fn interrupt(world: &mut World) {
    let victim = world.all::<Wound>().next_back().map(|it| it.1.harm.victim);
    if let Some((id, _)) = victim.and_then(|victim| Ritual::of(world, victim)) {
        stop(world, id);
    }
}
