//! Casts in progress and lasting spells, of whichever magic system.

use super::prelude::*;
use super::reverse::Reverse;
use crate::board::Hex;

/// A cast in progress. The magic system keeps its own details beside this.
#[derive(Component, Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Casting {
    pub caster: Id,
    pub stage: Stage,
    /// Set by a reaction: the spell is paid for and does nothing.
    pub foiled: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Stage {
    Declared,
    Paid,
    Rolled,
    /// The caster's choices are made and others have had their reactions.
    Answered,
    /// It is taking effect.
    Resolved,
}

/// On a cast or a lasting spell that can be opposed: the skill behind it, and whom it is cast at.
#[derive(Component, Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Magic {
    pub skill: Term,
    pub targets: Vec<Id>,
}

/// On magic that no caster holds, and so none can be overcome to end: an item, or a ritual.
#[derive(Component, Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Enchanted;

/// The figure uses magic of some kind.
#[derive(Component, Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Magician;

/// The figures that this effect covers must roll for magic that is otherwise automatic.
#[derive(Component, Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Stresses;

/// A lasting spell. What it does is in the entities that are [`PartOf`] it.
#[derive(Component, Clone, Debug, PartialEq, Serialize, Deserialize)]
#[component(immutable)]
pub struct Spell {
    pub caster: Id,
    pub name: Text,
    pub look: Look,
}

/// By its caster.
impl Keyed for Spell {
    type Key = Id;

    fn keys(&self) -> impl IntoIterator<Item = Id> {
        [self.caster]
    }
}

#[derive(Component, Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(transparent)]
#[component(immutable)]
pub struct PartOf(pub Id);

impl Keyed for PartOf {
    type Key = Id;

    fn keys(&self) -> impl IntoIterator<Item = Id> {
        [self.0]
    }
}

/// The effect goes wherever this figure goes.
#[derive(Component, Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(transparent)]
#[component(immutable)]
pub struct Attached(pub Id);

impl Keyed for Attached {
    type Key = Id;

    fn keys(&self) -> impl IntoIterator<Item = Id> {
        [self.0]
    }
}

/// The spell ends once this turn is past, whether or not its figure is still there to take it.
#[derive(Component, Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(transparent)]
#[component(immutable)]
pub struct Expires(pub Slot);

impl Keyed for Expires {
    type Key = Slot;

    fn keys(&self) -> impl IntoIterator<Item = Slot> {
        [self.0]
    }
}

impl Expires {
    /// The rounds that it still reaches into, after this one.
    pub fn rounds_left(self, now: Slot) -> u32 {
        self.0.round().saturating_sub(now.round())
    }

    /// The same for a label: "ending", "3 rounds" or "the whole fight".
    pub fn time_left(self, clock: &Clock, round_word: &str) -> String {
        match self.rounds_left(clock.now) {
            0 => "ending".into(),
            _ if self.0.round() > clock.round_limit => "the whole fight".into(),
            left => plural(left as i32, round_word),
        }
    }
}

/// Common look-ups and changes for lasting effects.
pub trait Spells {
    /// The spell that an effect is part of, or else the effect itself.
    fn spell_of(&self, effect: Id) -> Id;
    fn parts_of(&self, spell: Id) -> Vec<Id>;
    fn strength(&self, effect: Id) -> Option<i32>;
    fn covers(&self, effect: Id, figure: Id) -> bool;
    /// The effects with this component that cover a figure, oldest first.
    fn covering<T: Component>(&self, figure: Id) -> std::vec::IntoIter<(Id, &T)>;
    /// Of those, the ones that go with it.
    fn attached<T: Component>(&self, figure: Id) -> impl Iterator<Item = (Id, &T)>;
    /// Where an effect or a whole spell is, as far as this World knows.
    fn hexes_of(&self, effect: Id) -> Vec<Hex>;
    /// The hexes to look at for a spell. One that hides its own is seen by those round its edge.
    fn outline(&self, spell: Id) -> Vec<Hex>;
    /// Whether an effect is a spell's, or ends of itself.
    fn is_passing(&self, effect: Id) -> bool;
    /// Ends one effect, and its spell if nothing else is left of it.
    fn end_effect(&mut self, effect: Id);
    fn end_spell(&mut self, spell: Id);
}

impl Spells for World {
    fn spell_of(&self, effect: Id) -> Id {
        self.part::<PartOf>(effect).map_or(effect, |part| part.0)
    }

    fn parts_of(&self, spell: Id) -> Vec<Id> {
        self.by::<PartOf>(spell).map(|(id, _)| id).collect()
    }

    fn strength(&self, effect: Id) -> Option<i32> {
        self.part::<Strength>(effect).map(|strength| strength.0)
    }

    fn covers(&self, effect: Id, figure: Id) -> bool {
        let inside = |area: &Area| self.hex(figure).is_some_and(|hex| area.contains(hex));
        self.find(effect).map(|it| self.entity(it)).is_some_and(|effect| {
            effect.get() == Some(&Attached(figure)) || effect.get().is_some_and(inside)
        })
    }

    fn covering<T: Component>(&self, figure: Id) -> std::vec::IntoIter<(Id, &T)> {
        Lying::of(self).map(|it| it.over(figure, self.hex(figure))).unwrap_or_default().into_iter()
    }

    fn attached<T: Component>(&self, figure: Id) -> impl Iterator<Item = (Id, &T)> {
        let attached = self.resource::<Reverse<Attached>>().with(figure);
        attached
            .filter_map(|id| Some((id, self.part(id)?)))
            .filter(|it| !self.has::<Offstage>(it.0))
    }

    fn hexes_of(&self, effect: Id) -> Vec<Hex> {
        let mut hexes = Vec::new();
        for id in self.parts_of(effect).into_iter().chain([effect]) {
            hexes.extend(self.part::<Attached>(id).and_then(|attached| self.hex(attached.0)));
            hexes.extend(self.part::<Area>(id).iter().flat_map(|area| area.0.iter()));
        }
        hexes
    }

    fn outline(&self, spell: Id) -> Vec<Hex> {
        let hexes = self.hexes_of(spell);
        if !self.parts_of(spell).into_iter().any(|part| self.has::<Obscures>(part)) {
            return hexes;
        }
        hexes.into_iter().flat_map(|hex| hex.within(1)).collect()
    }

    fn is_passing(&self, effect: Id) -> bool {
        self.has::<PartOf>(effect) || self.has::<Spell>(effect) || self.has::<Expires>(effect)
    }

    fn end_effect(&mut self, effect: Id) {
        let spell = self.spell_of(effect);
        if self.has::<Veil>(effect) {
            self.resource_mut::<Chronicle>().irrevocable = true;
        }
        self.destroy(effect);
        if self.parts_of(spell).is_empty() {
            self.destroy(spell);
        }
    }

    fn end_spell(&mut self, spell: Id) {
        self.parts_of(spell).into_iter().for_each(|part| self.end_effect(part));
        self.destroy(spell);
    }
}

/// The name of the spell behind an effect, with its caster's.
pub fn spell_name(world: &World, effect: Id) -> String {
    let Some(spell) = world.part::<Spell>(world.spell_of(effect)) else {
        return "the spell".into();
    };
    let caster =
        if spell.caster == Id::default() { "The referee" } else { world.name(spell.caster) };
    format!("{caster}’s {}", spell.name)
}

/// Ends the spells whose last turn comes before `next`.
pub(super) fn expire(world: &mut World, next: Slot) {
    let soonest = world.resource::<Reverse<Expires>>().all().iter().take_while(|it| it.0 < next);
    let mut due: Vec<Id> =
        soonest.map(|it| it.1).filter(|&id| !world.has::<Offstage>(id)).collect();
    due.sort_unstable();
    for id in due {
        if world.has::<Spell>(id) {
            tell!(world, Cue::Note, "{} fades.", spell_name(world, id));
        }
        world.end_spell(id);
    }
}
