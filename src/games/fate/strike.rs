//! An attack or maneuver that has been aimed, against its target's defence.

use super::{block::Beaten, *};
use crate::dice::{Dice, Spread};
use crate::games::exchange::{self, Amount, Cover, Parent, Passage, Scale};

const FULL_DEFENCE: i32 = 2;

/// How an attack arrives, which decides the skills that can meet it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Delivery {
    Melee,
    Ranged,
    Mental,
}

impl Delivery {
    pub fn of(track: Track, in_melee: bool) -> Self {
        match track {
            Track::Mental => Self::Mental,
            Track::Physical if in_melee => Self::Melee,
            Track::Physical => Self::Ranged,
        }
    }

    pub fn track(self) -> Track {
        if self == Self::Mental { Track::Mental } else { Track::Physical }
    }
}

/// What a strike does when it lands.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Harm {
    pub weapon: i32,
    /// What it is made of, for the Catch.
    pub material: Option<Text>,
    pub cause: Cause,
    /// Who gets the free tag on its consequences.
    pub tag: Sides,
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub magical: bool,
}

impl Harm {
    /// The hit that gets through `guard`. A mishap is not aimed, so it has no margin.
    pub fn hit(&self, guard: &Guard, victim: Id, delivery: Delivery, margin: i32) -> Hit {
        let Self { weapon, cause, tag, .. } = *self;
        let stress = guard.stress(if cause == Cause::Mishap { 0 } else { margin }, weapon);
        Hit { victim, stress, track: delivery.track(), catch: guard.catch, cause, tag }
    }

    /// What the other games see of it.
    pub fn abroad(&self, by: Option<Id>, victim: Id, delivery: Delivery) -> exchange::Harm {
        exchange::Harm {
            cause: self.cause,
            mind: delivery == Delivery::Mental,
            magical: self.magical,
            made_of: Vec::from_iter(self.material.clone()),
            ..exchange::Harm::new(Parent::Fate, by, victim)
        }
    }

    /// Deals the harm through the victim's armour.
    pub fn deal(
        &self,
        world: &mut World,
        by: Option<Id>,
        victim: Id,
        delivery: Delivery,
        margin: i32,
    ) -> Option<()> {
        let margin = if self.cause == Cause::Mishap { 0 } else { margin };
        let (shifts, weapon) = (margin + self.weapon, self.weapon);
        if self.cause == Cause::Attack && Parent::Fate.is_foreign(world, victim) {
            let name = world.name(victim).to_owned();
            let shifts = plural(shifts, "shift");
            tell!(
                world,
                Cue::Note,
                "It hits {name}: margin {margin} + Weapon {weapon} = {shifts}."
            );
        }
        match exchange::intercept(world, &self.abroad(by, victim, delivery), Amount::Shifts(shifts))
        {
            Passage::Dealt(_) => Some(()),
            Passage::Own(left) => {
                let margin = margin.min(left.points());
                Self { weapon: left.points() - margin, ..self.clone() }
                    .wound(world, victim, delivery, margin)
            }
        }
    }

    fn wound(&self, world: &mut World, victim: Id, delivery: Delivery, margin: i32) -> Option<()> {
        let guard = Guard::of(world, victim, delivery, self.material.as_ref())?;
        let hit = self.hit(&guard, victim, delivery, margin);
        let (stress, weapon) = (hit.stress, self.weapon);
        let aimed =
            if self.cause == Cause::Attack { format!("margin {margin} + ") } else { String::new() };
        if guard.catch {
            tell!(
                world,
                Cue::Note,
                "That is {}’s Catch: Toughness is no help.",
                world.name(victim)
            );
        }
        if self.cause == Cause::Attack || guard.armour > 0 {
            let armour = guard.armour;
            tell!(
                world,
                if stress > 0 { Cue::Note } else { Cue::Spared { who: victim } },
                "It hits {}: {aimed}Weapon {weapon}{} = {stress} stress.",
                world.name(victim),
                if armour > 0 { format!(" − Armour {armour}") } else { String::new() }
            );
        }
        hit.inflict(world)
    }
}

/// All that protects a figure from one strike. Both the roll and its odds are read from this.
#[derive(Clone, Debug, PartialEq)]
pub struct Guard {
    /// The defending skill, then its modifiers.
    pub terms: Vec<Term>,
    pub shield: Option<i32>,
    pub armour: i32,
    pub catch: bool,
    /// A shield or armour whose strength this view does not hold is left out of the figures.
    pub has_unknown_block: bool,
    /// What another game adds, once the attack is known: see [`Guard::meeting`].
    pub cover: Option<Cover>,
}

/// The exact chances of a strike.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Odds {
    pub hit: f64,
    /// The average stress, or what the target's own game counts, with misses as none.
    pub stress: f64,
}

/// The defending skill and its modifiers, or the converted rating of another game's figure.
pub fn defence_terms(world: &World, target: Id, delivery: Delivery) -> Option<Vec<Term>> {
    let Some((sheet, stance)) = world.part::<Sheet>(target).zip(world.part::<Stance>(target))
    else {
        let rating = exchange::rating(world, target, delivery.into())?;
        return Some(vec![rating.term(Scale::Ladder, world.resource())]);
    };
    let skills = world.resource::<Tables>().defences(delivery).iter().rev();
    let mut terms = vec![sheet.term(*skills.max_by_key(|&&skill| sheet.skill(skill))?)];
    terms.extend(stance.guarding.then(|| Term("full defence".into(), FULL_DEFENCE)));
    terms.extend(stance.complication.and_then(Complication::on_defence));
    terms.extend(exchange::steps(world, target, delivery.into()));
    Some(terms)
}

impl Guard {
    /// A figure of another game has no armour here: its own game applies that.
    pub fn of(
        world: &World,
        target: Id,
        delivery: Delivery,
        material: Option<&Text>,
    ) -> Option<Self> {
        let (terms, sheet) = (defence_terms(world, target, delivery)?, world.part::<Sheet>(target));
        let track = delivery.track();
        let strengths = |ward| blocks_on(world, target, ward).map(|block| world.strength(block));
        let shields: Vec<_> = strengths(Ward::Shield(track)).collect();
        let armours: Vec<_> = strengths(Ward::Armour(track)).collect();
        let mut armour = armours.iter().flatten().max().map_or(0, |&best| armour_of_block(best));
        let mut catch = false;
        if let Some(sheet) = sheet.filter(|_| track == Track::Physical) {
            catch = sheet.toughness.as_ref().is_some_and(|tough| tough.yields_to(material));
            let tough = sheet.toughness.as_ref().filter(|_| !catch).map_or(0, |tough| tough.level);
            armour = armour.max(sheet.armour).max(tough.into());
        }
        let armour = sheet.map_or(0, |_| armour.max(exchange::ward(world, target, track)));
        let has_unknown_block = shields.contains(&None) || armours.contains(&None);
        let shield = shields.into_iter().flatten().max();
        Some(Self { terms, shield, armour, catch, has_unknown_block, cover: None })
    }

    /// With what other games put in the way of this harm, for its odds.
    pub fn meeting(self, world: &World, harm: &exchange::Harm) -> Self {
        Self { cover: Cover::against(world, harm), ..self }
    }

    /// In the points of the target's own game.
    pub fn loss(&self, margin: i32, weapon: i32) -> i32 {
        let abroad = |cover: &Cover| cover.loss(Amount::Shifts(margin + weapon));
        self.cover.as_ref().map_or(self.stress(margin, weapon), abroad)
    }

    /// The rating of the defending skill alone.
    pub fn resistance(&self) -> i32 {
        self.terms.first().map_or(0, |term| term.1)
    }

    /// By how much `aim` hits, if it does. A tie hits.
    pub fn margin(&self, aim: i32, defence: i32) -> Option<i32> {
        let margin = aim - self.shield.map_or(defence, |shield| shield.max(defence));
        (margin >= 0).then_some(margin)
    }

    pub fn stress(&self, margin: i32, weapon: i32) -> i32 {
        (margin + weapon - self.armour).max(0)
    }

    /// The odds for an aim that `aim_of` works out from the attacker's dice.
    pub fn odds(&self, weapon: i32, aim_of: impl Fn(i32) -> i32) -> Odds {
        let (dice, defence) = (Spread::of(Dice::FATE), Term::sum(&self.terms));
        let mean = |value: &dyn Fn(i32) -> f64| {
            dice.mean(|attack| {
                dice.mean(|dodge| self.margin(aim_of(attack), defence + dodge).map_or(0.0, value))
            })
        };
        Odds { hit: mean(&|_| 1.0), stress: mean(&|margin| self.loss(margin, weapon).into()) }
    }
}

/// Without `harm` it is a maneuver, and whoever began it collects [`Strike::margin`].
#[derive(Component, Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Strike {
    pub attacker: Option<Id>,
    pub target: Id,
    pub aim: i32,
    pub delivery: Delivery,
    pub harm: Option<Harm>,
    defence: Option<Id>,
    margin: Option<i32>,
}

impl Strike {
    pub fn new(attacker: Option<Id>, target: Id, aim: i32, delivery: Delivery) -> Self {
        Self { attacker, target, aim, delivery, harm: None, defence: None, margin: None }
    }

    pub fn harming(self, harm: Harm) -> Self {
        Self { harm: Some(harm), ..self }
    }

    /// Whether `check` is the defence roll against this strike.
    pub fn is_met_by(&self, check: Id) -> bool {
        self.defence == Some(check)
    }

    /// Whether it has yet to hit or miss.
    pub fn is_undecided(&self) -> bool {
        self.defence.is_some() && self.margin.is_none()
    }

    /// By how much a finished maneuver landed, if it did.
    pub fn margin(world: &mut World, strike: Id) -> Option<i32> {
        world.collect::<Self>(strike)?.margin
    }
}

impl Task for Strike {
    fn step(&mut self, _: Id, world: &mut World) -> Option<Flow> {
        let Self { target, aim, delivery, .. } = *self;
        let finished = Some(if self.harm.is_some() { Flow::Done } else { Flow::Leave });
        let missed = Cue::Missed { who: target };
        let guard = Guard::of(world, target, delivery, None).filter(|_| world.is_active(target))?;
        let shields: Vec<Id> = blocks_on(world, target, Ward::Shield(delivery.track())).collect();

        let Some(defence) = self.defence else {
            // No roll could matter behind a shield that is stronger than the aim.
            if guard.margin(aim, aim).is_none() {
                let best = shields.into_iter().max_by_key(|&shield| world.strength(shield))?;
                let aim = ladder(aim);
                world.resource_mut::<Chronicle>().irrevocable = true;
                tell!(world, missed, "{} turns aside an aim of {aim}.", spell_name(world, best));
                return finished;
            }
            if Parent::Fate.is_foreign(world, target) {
                exchange::announce(world, target, delivery.into(), Scale::Ladder);
            }
            let check = Check::new(target, "Defence", guard.terms).needing(Some(aim + 1));
            self.defence = Some(world.begin(check.against(self.attacker)));
            return Some(Flow::Continue);
        };
        let rolled = Check::total(world, defence)?;
        self.margin = guard.margin(aim, rolled);
        if guard.shield > Some(rolled) {
            tell!(
                world,
                Cue::Note,
                "{}’s shield counts in place of the lower roll.",
                world.name(target)
            );
        }
        let Some(margin) = self.margin else {
            tell!(world, missed, "{} beats the aim of {}.", world.name(target), ladder(aim));
            return finished;
        };
        shields.into_iter().for_each(|shield| world.attach(shield, Beaten));
        if let Some(harm) = &self.harm {
            harm.deal(world, self.attacker, target, delivery, margin);
        }
        finished
    }
}
