//! A roll of four Fate dice, and the invokes that follow it.

use super::*;
use crate::dice::{Dice, Generator};
use crate::games::exchange::{self};
use rand::{RngExt, seq::IndexedRandom};

pub const INVOKE_BONUS: i32 = 2;

/// A skill roll in progress. When it is finished, [`Check::total`] collects it.
#[derive(Component, Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Check {
    pub tally: Tally,
    /// Their aspects may be invoked too.
    against: Vec<Id>,
    /// Shifts past the needed total still count, so invoking is worth offering after a success.
    open_ended: bool,
    /// Each aspect serves once a roll.
    invoked: Vec<Id>,
    stage: CheckStage,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
enum CheckStage {
    Throw,
    Read,
    Offer,
    Kept,
}

/// What invoking an aspect costs.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Price {
    Tag,
    FatePoint,
}

impl Check {
    pub fn new(who: Id, purpose: &'static str, terms: Vec<Term>) -> Self {
        let purpose = Text::new_static(purpose);
        let tally = Tally {
            who,
            purpose,
            dice: Dice::FATE,
            faces: vec![],
            terms,
            needed: None,
            under: false,
            grade: None,
        };
        Self { tally, against: vec![], open_ended: true, invoked: vec![], stage: CheckStage::Throw }
    }

    /// Reaching this total is all that matters.
    pub fn needing(mut self, needed: Option<i32>) -> Self {
        self.tally.needed = needed;
        self.open_ended(needed.is_none())
    }

    pub fn open_ended(self, open_ended: bool) -> Self {
        Self { open_ended, ..self }
    }

    pub fn against(self, figures: impl IntoIterator<Item = Id>) -> Self {
        Self { against: figures.into_iter().collect(), ..self }
    }

    pub fn total(world: &mut World, check: Id) -> Option<i32> {
        let total = world.part::<Self>(check)?.tally.total();
        world.destroy(check);
        Some(total)
    }

    /// The aspects that the roller can afford to invoke now, the free ones first.
    pub fn invocable(&self, world: &World) -> Vec<(Id, Price)> {
        let who = self.tally.who;
        let seen =
            self.against.iter().filter(|&&id| world.allied(who, id) || !is_unseen(world, id));
        let figures: Vec<Id> = seen.copied().chain([who]).collect();
        let (side, can_pay) = (world.side(who), fate_points(world, who) > 0);
        let price = |aspect: &Aspect| match side {
            Some(side) if aspect.tag.has(side) => Some(Price::Tag),
            _ => can_pay.then_some(Price::FatePoint),
        };
        let mut found: Vec<_> = bearing_on(world, &figures)
            .filter(|(id, _)| !self.invoked.contains(id))
            .filter_map(|(id, aspect)| Some((id, price(aspect)?)))
            .collect();
        found.sort_by_key(|entry| entry.1);
        found
    }

    fn is_worth_offering(&self, world: &World) -> bool {
        let short = self.tally.needed.is_some_and(|needed| self.tally.total() < needed);
        (self.open_ended || short)
            && (fate_points(world, self.tally.who) > 0 || !self.invocable(world).is_empty())
    }

    /// Tells of the roll. Where the check is private, others do not learn what it needed.
    fn tell(&self, id: Id, world: &mut World, sentence: impl Fn(&World) -> String) {
        let tally = &self.tally;
        let Some(&Private(sides)) = world.part(id).filter(|&&it| it != Private(Sides::ALL)) else {
            return tell!(world, Cue::Rolled(tally.clone()), "{}", sentence(world));
        };
        tell!(world, to Audience::Only(sides), Cue::Rolled(tally.clone()), "{}", sentence(world));
        let blind = Cue::Rolled(Tally { needed: None, ..tally.clone() });
        tell!(world, to Audience::Except(sides), blind, "{}", sentence(world));
    }
}

fn fate_points(world: &World, figure: Id) -> u32 {
    world.part::<Sheet>(figure).map_or(0, |sheet| sheet.fate_points)
}

impl Task for Check {
    fn step(&mut self, id: Id, world: &mut World) -> Option<Flow> {
        let who = self.tally.who;
        match self.stage {
            CheckStage::Throw => {
                world.begin(Roll { who, dice: Dice::FATE, purpose: self.tally.purpose.clone() });
                self.stage = CheckStage::Read;
            }
            CheckStage::Read => {
                self.tally.faces = Thrown::take(world)?;
                exchange::use_up(world, who, &self.tally.terms);
                let Tally { purpose, dice, faces, terms, .. } = &self.tally;
                self.tell(id, world, |world| {
                    let (name, purpose) = (world.name(who), purpose.to_lowercase());
                    let (terms, faces) = (Term::working(terms), dice.show(faces));
                    let total = ladder(self.tally.total());
                    format!("{name} rolls {faces} for {purpose}. With {terms}, that is {total}.")
                });
                self.stage = CheckStage::Offer;
            }
            CheckStage::Offer if self.is_worth_offering(world) => {
                world.begin(Invoking { who, check: id });
            }
            CheckStage::Offer | CheckStage::Kept => return Some(Flow::Leave),
        }
        Some(Flow::Continue)
    }
}

/// Asks whether to improve a roll.
#[derive(Component, Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Invoking {
    pub who: Id,
    pub check: Id,
}

impl Question for Invoking {
    fn seat(&self, world: &World) -> Seat {
        world.seat_of(self.who)
    }

    fn prompt(&self, world: &World) -> String {
        format!("does {} keep this roll, or invoke an aspect?", world.name(self.who))
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum Invoke {
    Keep,
    Bonus(Id),
    Reroll(Id),
    /// A fate point with no aspect: +1.
    Effort,
}

impl Invoke {
    /// Pays for the aspect and returns its name.
    fn pay(world: &mut World, check: &mut Check, id: Id) -> Option<(Text, Price)> {
        let (_, price) = check.invocable(world).into_iter().find(|entry| entry.0 == id)?;
        check.invoked.push(id);
        match price {
            Price::Tag => world.amend(id, |it: &mut Aspect| it.tag = Sides::NONE)?,
            Price::FatePoint => world.part_mut::<Sheet>(check.tally.who)?.fate_points -= 1,
        }
        let Aspect { name, kind, .. } = world.part::<Aspect>(id)?.clone();
        if kind == AspectKind::Fragile {
            world.end_effect(id);
        }
        Some((name, price))
    }
}

impl Reply for Invoke {
    type To = Invoking;

    fn check(&self, question: &Invoking, world: &World) -> Result<(), Refusal> {
        let who = world.name(question.who);
        match *self {
            Self::Keep => {}
            Self::Effort => {
                ensure!(fate_points(world, question.who) > 0, "{who} has no fate point.")
            }
            Self::Bonus(id) | Self::Reroll(id) => {
                let check = world.need::<Check>(question.check)?;
                let name = &world.need::<Aspect>(id)?.name;
                ensure!(!check.invoked.contains(&id), "“{name}” has already served this roll.");
                let usable = check.invocable(world).iter().any(|entry| entry.0 == id);
                ensure!(
                    usable,
                    "“{name}” must bear on this roll, and costs a tag or a fate point."
                );
            }
        }
        Ok(())
    }

    fn apply(self, question: Invoking, world: &mut World) -> Option<()> {
        let Invoking { who, check: id } = question;
        let mut check = world.part::<Check>(id)?.clone();
        let how = |price| if price == Price::Tag { "tags" } else { "spends a fate point on" };
        match self {
            Self::Keep => {
                // The total may now be tried against a secret strength, and must not be bettered after.
                let secrets = world.all::<Secret>().len() > 0;
                world.resource_mut::<Chronicle>().irrevocable |= secrets;
                check.stage = CheckStage::Kept;
            }
            Self::Effort => {
                world.part_mut::<Sheet>(who)?.fate_points -= 1;
                check.tally.terms.push(Term("effort".into(), 1));
                check.tell(id, world, |world| {
                    let total = ladder(check.tally.total());
                    format!("{} spends a fate point for +1: {total}.", world.name(who))
                });
            }
            Self::Bonus(aspect) => {
                let (name, price) = Self::pay(world, &mut check, aspect)?;
                check.tally.terms.push(Term(name.clone(), INVOKE_BONUS));
                check.tell(id, world, |world| {
                    let total = ladder(check.tally.total());
                    format!("{} {} “{name}” for +2: {total}.", world.name(who), how(price))
                });
            }
            Self::Reroll(aspect) => {
                let (name, price) = Self::pay(world, &mut check, aspect)?;
                check.stage = CheckStage::Throw;
                tell!(world, Cue::Note, "{} {} “{name}” to reroll.", world.name(who), how(price));
            }
        }
        *world.part_mut::<Check>(id)? = check;
        Some(())
    }

    fn random(question: &Invoking, world: &World, generator: &mut Generator) -> Option<Self> {
        let invoke = match generator.random_range(0..12) {
            0 => return Some(Self::Effort),
            1 => Self::Reroll,
            2..=4 => Self::Bonus,
            _ => return Some(Self::Keep),
        };
        let invocable = world.part::<Check>(question.check)?.invocable(world);
        invocable.choose(generator).map(|&(aspect, _)| invoke(aspect))
    }

    fn routine(_: &Invoking, _: &World, _: &mut Generator) -> Option<Self> {
        Some(Self::Keep)
    }
}
