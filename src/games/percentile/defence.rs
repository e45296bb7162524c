//! Dodging and parrying: the reactions to a hit.

use super::*;
use crate::games::exchange::Parent;
use rand::seq::IndexedRandom;

/// A hit that is about to land.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Threat {
    pub attacker: Id,
    pub defender: Id,
    /// Such as "a sword".
    pub what: Text,
    pub grade: Grade,
    pub damage: Pool,
    pub dodgeable: bool,
    pub parriable: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Defence {
    Dodge,
    Parry,
    /// Keeps later defences at their full rating.
    None,
}

impl Threat {
    /// The test for a defence, or why it is not open.
    pub fn test(&self, world: &World, defence: Defence) -> Result<Test, Refusal> {
        let (who, name) = (self.defender, world.name(self.defender));
        let (sheet, stance) = (world.part::<Sheet>(who), world.part::<Stance>(who));
        let test = match defence {
            Defence::None => return Err(refuse!("That takes no roll.")),
            Defence::Dodge => {
                ensure!(self.dodgeable, "It comes too fast to dodge.");
                Test::of(world, who, Skill::Dodge)
            }
            Defence::Parry => {
                ensure!(self.parriable, "It cannot be parried.");
                ensure!(sheet.is_none_or(Sheet::can_parry), "{name} has nothing to parry with.");
                Test::new(world, who, "Parry", Skill::Melee)
            }
        };
        let table = world.resource::<Tables>().modifiers;
        let unseeing = sees(world, who, self.attacker).is_err();
        let earlier = stance.map_or(0, |it| it.defences.into());
        let mut test = test.with("earlier defences", earlier * table.further_defence);
        test.terms.extend(footing_terms(world, who));
        // Another game's rating has counted blindness in its own way.
        let test = test.with("unseeing", i32::from(unseeing && sheet.is_some()) * table.unseeing);
        ensure!(test.rating() > 0, "{name} has no chance left: {}.", Term::working(&test.terms));
        Ok(test)
    }

    /// The defence with the highest rating, if any is open.
    pub fn best(&self, world: &World) -> Option<(Defence, Test)> {
        let open = |defence| Some((defence, self.test(world, defence).ok()?));
        [Defence::Dodge, Defence::Parry].into_iter().filter_map(open).max_by_key(|it| it.1.rating())
    }

    /// The chance of each way in which the hit lands, against this defence or none.
    pub fn landings(&self, defence: Option<&Test>) -> Vec<(Grade, f64)> {
        let grades = match defence {
            Some(test) => {
                Grade::ALL.map(|grade| (Some(grade), test.chance(|it| it == grade))).to_vec()
            }
            None => vec![(None, 1.0)],
        };
        grades
            .into_iter()
            .filter_map(|(it, chance)| Some((landing(self.grade, it)?, chance)))
            .collect()
    }
}

/// What a figure's stance adds to its defences.
pub fn footing_terms(world: &World, who: Id) -> impl Iterator<Item = Term> {
    let (stance, table) = (
        world.part::<Stance>(who).copied().unwrap_or_default(),
        world.resource::<Tables>().modifiers,
    );
    let terms =
        [(stance.guarding, "on guard", table.guarding), (stance.prone, "prone", table.prone)];
    terms
        .into_iter()
        .filter(|it| it.0 && it.2 != 0)
        .map(|(_, name, amount)| Term(name.into(), amount))
}

/// Offers a defence if there is one, and rolls it.
#[derive(Component, Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Defending {
    threat: Threat,
    asked: bool,
    test: Option<Id>,
}

impl Defending {
    pub fn new(threat: Threat) -> Self {
        Self { threat, asked: false, test: None }
    }

    /// Takes the result of a finished defence: the grade with which the hit lands, if it does.
    pub fn lands(world: &mut World, id: Id) -> Option<Grade> {
        let Self { threat, test, .. } = world.collect(id)?;
        let lands = landing(threat.grade, test.and_then(|test| Test::grade(world, test)));
        if lands.is_none() {
            let who = threat.defender;
            tell!(world, Cue::Missed { who }, "{} wards off {}.", world.name(who), threat.what);
        }
        lands
    }
}

impl Task for Defending {
    fn step(&mut self, id: Id, world: &mut World) -> Option<Flow> {
        if std::mem::replace(&mut self.asked, true) || self.threat.best(world).is_none() {
            return Some(Flow::Leave);
        }
        if Parent::Percentile.is_foreign(world, self.threat.defender) {
            // Defending costs it nothing in its own game, so there is nothing to ask.
            self.test = Some(world.begin(self.threat.best(world)?.1));
            return Some(Flow::Continue);
        }
        world.begin(Threatened { threat: self.threat.clone(), task: id });
        Some(Flow::Continue)
    }
}

/// Asks a figure that has been hit how it reacts.
#[derive(Component, Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Threatened {
    pub threat: Threat,
    task: Id,
}

impl Question for Threatened {
    fn seat(&self, world: &World) -> Seat {
        world.seat_of(self.threat.defender)
    }

    fn prompt(&self, world: &World) -> String {
        format!("how does {} meet {}?", world.name(self.threat.defender), self.threat.what)
    }
}

impl Reply for Defence {
    type To = Threatened;

    fn check(&self, asked: &Threatened, world: &World) -> Result<(), Refusal> {
        if *self == Self::None { Ok(()) } else { asked.threat.test(world, *self).map(drop) }
    }

    fn apply(self, Threatened { threat, task }: Threatened, world: &mut World) -> Option<()> {
        let test = threat.test(world, self).ok()?;
        let stance = world.part_mut::<Stance>(threat.defender)?;
        stance.defences = stance.defences.saturating_add(1);
        let test = world.begin(test);
        world.part_mut::<Defending>(task)?.test = Some(test);
        Some(())
    }

    fn random(_: &Threatened, _: &World, generator: &mut Generator) -> Option<Self> {
        [Self::Dodge, Self::Dodge, Self::Parry, Self::Parry, Self::None].choose(generator).copied()
    }

    fn routine(_: &Threatened, _: &World, _: &mut Generator) -> Option<Self> {
        Some(Self::None)
    }
}
