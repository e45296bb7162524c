//! Taking stress: boxes, consequences, and being taken out.

use super::*;
use crate::dice::Generator;
use crate::games::exchange::{self, Amount, Parent};
use rand::{RngExt, seq::IndexedRandom};

/// Stress that has got past all armour. As a question, it asks which consequences take it.
#[derive(Component, Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Hit {
    pub victim: Id,
    pub stress: i32,
    pub track: Track,
    pub catch: bool,
    pub cause: Cause,
    /// Who gets the free tag on its consequences.
    pub tag: Sides,
}

/// On a practice board: hits are told, and leave no mark.
#[derive(Component, Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Unbreakable;

impl Hit {
    /// A hit that a figure brings on itself. It meets no armour.
    pub fn own(world: &World, victim: Id, stress: i32, track: Track, cause: Cause) -> Self {
        Self { victim, stress, track, catch: false, cause, tag: world.foes(victim) }
    }

    /// Deals the hit, and asks its victim only if there is something to weigh.
    pub fn inflict(self, world: &mut World) -> Option<()> {
        let Self { victim, stress, track, cause, .. } = self;
        if stress <= 0 || !world.is_active(victim) {
            return Some(());
        }
        if Parent::Fate.is_foreign(world, victim) {
            let plain = exchange::Harm::unstoppable(Parent::Fate, victim);
            let harm = exchange::Harm { cause, mind: track == Track::Mental, ..plain };
            exchange::intercept(world, &harm, Amount::Shifts(stress));
            return Some(());
        }
        let cue = Cue::Harmed { who: victim, amount: stress, cause };
        let source = match cause {
            Cause::Attack => "",
            Cause::Cost => " for drawing the power",
            Cause::Mishap => " from the loose power",
        };
        tell!(world, cue, "{} takes {stress} {track} stress{source}.", world.name(victim));
        if world.has::<Unbreakable>(victim) {
            return Some(());
        }
        if self.is_worth_asking(world.part(victim)?) {
            world.begin(self);
            Some(())
        } else {
            Absorb::default().apply(self, world)
        }
    }

    /// Whether its victim has a choice of consequences that could matter.
    pub fn is_worth_asking(&self, wounds: &Wounds) -> bool {
        // Any consequence absorbs at least 2, so none is worth spending to keep box 1 or 2 from a 1.
        let trifle = self.stress == 1 && matches!(wounds.landing(self, &[]), Landing::Box(..=2));
        !trifle
            && wounds.lightest_way_to_stay(self).is_some()
            && wounds.free_slots(self.track).count() > 0
    }

    /// What the hit would do, as a phrase that follows the victim's name.
    pub fn outlook(&self, wounds: &Wounds) -> String {
        match (wounds.landing(self, &[]), wounds.lightest_way_to_stay(self)) {
            (Landing::Absorbed, _) => "is unharmed".into(),
            (Landing::Box(number), _) => format!("marks {} box {number}", self.track),
            (Landing::Out, None) => "is taken out".into(),
            (Landing::Out, Some(slots)) => {
                let names = listed(slots.iter().map(|&place| wounds.slots[place].severity));
                format!("needs a consequence to stay in ({names})")
            }
        }
    }
}

impl Question for Hit {
    fn seat(&self, world: &World) -> Seat {
        world.seat_of(self.victim)
    }

    fn prompt(&self, world: &World) -> String {
        format!("how does {} take {} {} stress?", world.name(self.victim), self.stress, self.track)
    }
}

/// The consequences taken for a hit. What is left marks a box, or takes the figure out.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Absorb {
    /// Places in [`Wounds::slots`], each with the consequence's name.
    pub consequences: Vec<(usize, Text)>,
    /// The personal aspect that an extreme consequence replaces.
    pub replaces: Option<Id>,
}

impl Absorb {
    /// These slots, named from the tables.
    pub fn suggested(world: &World, hit: &Hit, slots: &[usize]) -> Option<Self> {
        let wounds = world.part::<Wounds>(hit.victim)?;
        let tables = world.resource::<Tables>();
        let name = |place: usize| {
            let names = tables.consequences(hit.track, wounds.slots.get(place)?.severity);
            let variety = hit.victim.0 as usize + place;
            Some((place, names.get(variety % names.len().max(1))?.clone()))
        };
        let consequences = slots.iter().map(|&place| name(place)).collect::<Option<_>>()?;
        let mut absorb = Self { consequences, replaces: None };
        if absorb.is_extreme(wounds) {
            absorb.replaces = Aspect::personal(world, hit.victim).last().map(|(id, _)| id);
        }
        Some(absorb)
    }

    pub fn slots(&self) -> Vec<usize> {
        self.consequences.iter().map(|(place, _)| *place).collect()
    }

    fn is_extreme(&self, wounds: &Wounds) -> bool {
        let slots = self.consequences.iter().filter_map(|(place, _)| wounds.slots.get(*place));
        slots.into_iter().any(|slot| slot.severity == Severity::Extreme)
    }
}

impl Reply for Absorb {
    type To = Hit;

    fn check(&self, hit: &Hit, world: &World) -> Result<(), Refusal> {
        let wounds = world.need::<Wounds>(hit.victim)?;
        let mut free: Vec<usize> = wounds.free_slots(hit.track).collect();
        for (place, name) in &self.consequences {
            ensure!(free.contains(place), "That consequence is not free for a {} hit.", hit.track);
            free.retain(|other| other != place);
            check_text("A consequence", name)?;
        }
        let mut personal = Aspect::personal(world, hit.victim).map(|(id, _)| id).peekable();
        if self.is_extreme(wounds) && personal.peek().is_some() {
            let chosen = personal.any(|id| Some(id) == self.replaces);
            ensure!(chosen, "An extreme consequence replaces one of the figure’s own aspects.");
        } else {
            ensure!(self.replaces.is_none(), "Only an extreme consequence replaces an aspect.");
        }
        Ok(())
    }

    fn apply(self, hit: Hit, world: &mut World) -> Option<()> {
        let Hit { victim, track, tag, .. } = hit;
        let landing = world.part::<Wounds>(victim)?.landing(&hit, &self.slots());
        for (place, name) in self.consequences {
            let slot = world.part_mut::<Wounds>(victim)?.slots.get_mut(place)?;
            slot.taken = Some(name.clone());
            let severity = slot.severity;
            let who = victim;
            tell!(
                world,
                Cue::Note,
                "{} takes the {severity} consequence “{name}”.",
                world.name(who)
            );
            let holder = Holder::Figure(victim);
            Aspect { name, holder, kind: AspectKind::Consequence, tag }.create(world);
        }
        if let Some(lost) = self.replaces.and_then(|id| world.collect::<Aspect>(id)) {
            tell!(world, Cue::Note, "It replaces “{}” for good.", lost.name);
        }
        match landing {
            Landing::Absorbed => {}
            Landing::Box(number) => {
                world.part_mut::<Wounds>(victim)?.mark(track, number);
                tell!(world, Cue::Note, "{} marks {track} box {number}.", world.name(victim));
            }
            Landing::Out => {
                world.attach(victim, Out::TakenOut);
                let cue = Cue::Left { who: victim };
                tell!(world, cue, "No box can hold it: {} is taken out.", world.name(victim));
            }
        }
        Some(())
    }

    fn random(hit: &Hit, world: &World, generator: &mut Generator) -> Option<Self> {
        let wounds = world.part::<Wounds>(hit.victim)?;
        let mut slots = wounds.lightest_way_to_stay(hit)?;
        if slots.is_empty() && generator.random_ratio(1, 4) {
            slots.extend(wounds.free_slots(hit.track).collect::<Vec<_>>().choose(generator));
        }
        Self::suggested(world, hit, &slots)
    }

    fn routine(hit: &Hit, world: &World, _: &mut Generator) -> Option<Self> {
        let slots = world.part::<Wounds>(hit.victim)?.lightest_way_to_stay(hit);
        Self::suggested(world, hit, &slots.unwrap_or_default())
    }
}
