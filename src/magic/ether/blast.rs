//! What an element does to those it reaches: one roll of its dice, and then each victim in turn.

use super::*;
use crate::games::percentile::characteristics;

#[derive(Component, Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Blast {
    by: Id,
    elements: Vec<Text>,
    dice: Pool,
    origin: Hex,
    /// Figures and items yet to be reached, and whether each takes half.
    victims: Vec<(Id, bool)>,
    /// It wounds whatever its elements.
    explosive: bool,
    cause: Cause,
    roll: Option<Id>,
    total: Option<i32>,
    /// What the present victim has yet to resist, with the force behind it.
    riders: Vec<(Id, i32, Rider)>,
    test: Option<Id>,
}

/// The figure that this effect covers takes damage as its turn begins.
#[derive(Component, Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Burning;

impl Blast {
    pub fn new(
        by: Id,
        elements: &[Text],
        dice: Pool,
        origin: Hex,
        victims: Vec<(Id, bool)>,
    ) -> Self {
        Self {
            by,
            elements: elements.to_vec(),
            dice,
            origin,
            victims,
            explosive: false,
            cause: Cause::Attack,
            roll: None,
            total: None,
            riders: vec![],
            test: None,
        }
    }

    pub fn explosive(self) -> Self {
        Self { explosive: true, ..self }
    }

    pub fn mishap(self) -> Self {
        Self { cause: Cause::Mishap, ..self }
    }

    /// No dice are asked for when nothing could come of them.
    pub fn begin(self, world: &mut World) {
        let acts = self.explosive || Mix::of(world, &self.elements).has_force();
        if acts && !self.victims.is_empty() {
            world.begin(self);
        }
    }

    fn reach(&mut self, world: &mut World, victim: Id, force: i32) {
        let mix = Mix::against(world, &self.elements, victim);
        let (harm, riders) = (mix.harm(victim, self.by, self.explosive), mix.riders());
        if mix.0.is_empty() && harm.is_none() {
            let cue = Cue::Spared { who: victim };
            tell!(world, cue, "Sympathy keeps {} from harm.", Object::Thing(victim).name(world));
        }
        if world.has::<Item>(victim) {
            harm.and_then(|_| batter(world, victim, self.by, force));
            return;
        }
        self.riders = riders.into_iter().rev().map(|rider| (victim, force, rider)).collect();
        if let Some(harm) = harm {
            wound(world, Harm { cause: self.cause, ..harm }, force);
        }
    }

    fn afflict(&self, world: &mut World, victim: Id, force: i32, rider: Rider) -> Option<()> {
        let (size, state) = (characteristics(world, victim)?.siz, rider.does.state());
        let name = state[..1].to_uppercase() + &state[1..];
        // The same affliction twice is the one affliction, until the later of its two ends.
        let end = world.resource::<Clock>().now.later(rider.rounds * ROUND);
        let is_outlasted = |&(id, it): &(Id, &Condition)| {
            it.0 == name && world.part::<Expires>(id).is_some_and(|it| it.0 <= end)
        };
        let earlier = effects_on::<Condition>(world, victim).find(is_outlasted).map(|it| it.0);
        if matches!(rider.does, Affliction::KnocksBack | Affliction::Floors | Affliction::Holds) {
            let hexes = formula::gust_hexes(rider.strength(world, victim, force), size);
            halt(world, victim);
            if rider.does == Affliction::KnocksBack {
                let at_centre = world.hex(victim) == Some(self.origin);
                Knockback::begin(
                    world,
                    victim,
                    if at_centre { world.hex(self.by)? } else { self.origin },
                    hexes,
                );
            }
        }
        earlier.into_iter().for_each(|id| world.destroy(id));
        match rider.does {
            Affliction::KnocksBack => return Some(()),
            Affliction::Floors => return floor(world, victim),
            Affliction::Blinds => afflict(world, victim, name, rider.rounds, Blinds),
            Affliction::Silences => afflict(world, victim, name, rider.rounds, Silences),
            Affliction::Burns => afflict(world, victim, name, rider.rounds, Burning),
            Affliction::Holds => {
                let held = Hinders { why: "is held fast".into(), action: false, movement: true };
                afflict(world, victim, name, rider.rounds, held)
            }
            Affliction::Chokes => {
                let term = Term(state.into(), world.resource::<Tables>().choking);
                afflict(
                    world,
                    victim,
                    name,
                    rider.rounds,
                    Modifier { term, scope: Scope::Any, once: false },
                )
            }
        };
        tell!(
            world,
            Cue::Note,
            "{} is {state} for {}.",
            world.name(victim),
            plural(rider.rounds as i32, "round")
        );
        Some(())
    }
}

impl Task for Blast {
    fn step(&mut self, _: Id, world: &mut World) -> Option<Flow> {
        let Some(total) = self.total else {
            match self.roll.take() {
                None => self.roll = Some(self.dice.roll(world, self.by, "Intensity")),
                Some(roll) => self.total = Some(Rolling::total(world, roll)?),
            }
            return Some(Flow::Continue);
        };
        if let Some(&(victim, force, rider)) = self.riders.last() {
            let overcome = match (self.test.take(), rider.test(world, self.by, victim, force)) {
                (Some(test), _) => Test::grade(world, test)?.succeeds(),
                _ if !world.is_active(victim) => false,
                (None, None) => true,
                (None, Some(test)) => {
                    self.test = Some(world.begin(test));
                    return Some(Flow::Continue);
                }
            };
            self.riders.pop();
            if overcome {
                self.afflict(world, victim, force, rider);
            } else if world.is_active(victim) {
                tell!(world, Cue::Note, "{} is not {}.", world.name(victim), rider.does.state());
            }
        } else if self.victims.is_empty() {
            return Some(Flow::Done);
        } else {
            let (victim, halved) = self.victims.remove(0);
            self.reach(world, victim, formula::force(total, halved));
        }
        Some(Flow::Continue)
    }
}

pub(super) fn burn(world: &mut World) {
    let who = world.resource::<Clock>().now.figure;
    if is_under::<Burning>(world, who) {
        let harm = Harm { piercing: Piercing::All, ..Harm::new(who, None) };
        world.begin(Hurt::new(harm, world.resource::<Tables>().burning.clone(), "Burning"));
    }
}
