//! A spell as its caster shapes it, and what makes one legal.

use super::{formula::*, *};

/// The most shifts that one spell may draw.
pub const MAX_POWER: i32 = 50;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Effect {
    Attack(Track),
    Block(Ward),
    /// Adds this aspect. The track is the defence that meets it.
    Maneuver(Text, Track),
    /// The maneuver that removes an aspect.
    Remove(Track),
    Counterspell,
    Prolong,
}

impl Effect {
    pub fn takes(&self, target: Target) -> bool {
        match (self, target) {
            (Self::Block(Ward::Seal), _) => matches!(target, Target::Border(..) | Target::Zone(_)),
            (Self::Attack(_) | Self::Block(_), Target::Figure(_) | Target::Zone(_))
            | (Self::Maneuver(..), Target::Figure(_) | Target::Zone(_) | Target::Scene)
            | (Self::Remove(_), Target::Aspect(_))
            | (Self::Counterspell | Self::Prolong, Target::Spell(_)) => true,
            _ => false,
        }
    }

    /// Whether it leaves a spell on the board.
    pub fn lasts(&self) -> bool {
        matches!(self, Self::Block(_) | Self::Maneuver(..))
    }

    /// The least rating that does anything, before any target resists.
    pub fn minimum(&self) -> i32 {
        match self {
            Self::Maneuver(..) | Self::Remove(_) => MANEUVER,
            Self::Block(Ward::Armour(_)) => 2,
            _ => 1,
        }
    }

    /// How it meets a defence roll, if it does.
    pub fn delivery(&self) -> Option<Delivery> {
        match *self {
            Self::Attack(track) | Self::Maneuver(_, track) | Self::Remove(track) => {
                Some(Delivery::of(track, false))
            }
            _ => None,
        }
    }

    /// A rating of this effect as players say it.
    pub fn rated(&self, rating: i32) -> String {
        match self {
            Self::Attack(_) => format!("Weapon {rating}"),
            Self::Block(Ward::Armour(_)) => {
                format!("strength {rating} (Armour {})", armour_of_block(rating))
            }
            Self::Prolong => plural(rating, "more exchange"),
            _ => format!("strength {rating}"),
        }
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Evocation {
    /// The player's own name for it.
    pub name: Option<Text>,
    pub element: Text,
    pub effect: Effect,
    /// All of one kind.
    pub targets: Vec<Target>,
    /// The shifts for each target. Zones all share one rating, and pay for themselves instead.
    pub ratings: Vec<i32>,
    /// Beyond the end of the caster's next turn. Any at all make an aspect sticky.
    pub exchanges: i32,
}

impl Evocation {
    pub fn zones(&self) -> i32 {
        self.targets.iter().filter(|target| matches!(target, Target::Zone(_))).count() as i32
    }

    pub fn power(&self) -> i32 {
        self.ratings.iter().sum::<i32>() + ZONE * self.zones() + self.exchanges
    }

    /// The place in `ratings` that serves the target at `place`.
    pub fn share(&self, place: usize) -> usize {
        place.min(self.ratings.len().saturating_sub(1))
    }

    /// A spray shares its targeting total out as well as its power.
    pub fn is_spray(&self) -> bool {
        matches!(self.effect, Effect::Attack(_)) && self.ratings.len() > 1
    }

    pub fn title(&self) -> Text {
        let noun = match self.effect {
            Effect::Attack(_) if self.zones() > 0 => "Wave",
            Effect::Attack(_) if self.is_spray() => "Spray",
            Effect::Attack(Track::Physical) => "Bolt",
            Effect::Attack(Track::Mental) => "Lash",
            Effect::Block(Ward::Shield(_)) => "Shield",
            Effect::Block(Ward::Armour(_)) => "Armour",
            Effect::Block(Ward::Veil) => "Veil",
            Effect::Block(Ward::Seal) => "Seal",
            Effect::Block(Ward::Bind) => "Bonds",
            Effect::Maneuver(ref aspect, _) => return self.name.as_ref().unwrap_or(aspect).clone(),
            Effect::Remove(_) => "Cleansing",
            Effect::Counterspell => "Counterspell",
            Effect::Prolong => "Renewal",
        };
        self.name.clone().unwrap_or_else(|| smol_str::format_smolstr!("{noun} of {}", self.element))
    }

    /// Such as "6 shifts = Weapon 4 + whole zone 2".
    pub fn budget(&self) -> String {
        let mut parts: Vec<String> = self.ratings.iter().map(|&it| self.effect.rated(it)).collect();
        match self.zones() {
            0 => {}
            1 => parts.push(format!("whole zone {ZONE}")),
            zones => parts.push(format!("{zones} zones {}", zones * ZONE)),
        }
        parts.extend((self.exchanges > 0).then(|| format!("duration {}", self.exchanges)));
        format!("{} = {}", plural(self.power(), "shift"), parts.join(" + "))
    }

    pub fn serves(&self, world: &World) -> Use {
        let is_block = |spell| world.parts_of(spell).into_iter().any(|it| world.has::<Block>(it));
        match (&self.effect, self.targets.first()) {
            (Effect::Block(_), _) => Use::Defence,
            (Effect::Prolong, Some(&Target::Spell(spell))) if is_block(spell) => Use::Defence,
            _ => Use::Offence,
        }
    }

    /// The figures who roll to defend against the target at `place`. A zone attack spares nobody.
    pub fn defenders(&self, world: &World, caster: Id, place: usize) -> Vec<Id> {
        match (&self.effect, self.targets.get(place)) {
            (Effect::Attack(_), Some(&Target::Zone(zone))) => figures_in(world, zone),
            (effect, Some(target)) if effect.delivery().is_some() => {
                Vec::from_iter(target.holder(world).and_then(|it| it.resister(world, caster)))
            }
            _ => vec![],
        }
    }

    /// What an attack of this rating does to one defender.
    pub fn harm(
        &self,
        world: &World,
        caster: Id,
        defender: Id,
        rating: i32,
    ) -> crate::games::fate::Harm {
        let tag = if world.allied(caster, defender) {
            world.foes(defender)
        } else {
            world.friends(caster)
        };
        let material = Some(self.element.clone());
        crate::games::fate::Harm {
            weapon: rating,
            material,
            cause: Cause::Attack,
            tag,
            magical: true,
        }
    }

    pub fn all_defenders(&self, world: &World, caster: Id) -> Vec<Id> {
        (0..self.targets.len()).flat_map(|place| self.defenders(world, caster, place)).collect()
    }

    /// The defenders whom the caster knows of: a zone may hold veiled ones besides.
    pub(super) fn seen_defenders(&self, world: &World, caster: Id) -> Vec<Id> {
        let mut defenders = self.all_defenders(world, caster);
        defenders.retain(|&figure| world.allied(caster, figure) || !is_unseen(world, figure));
        defenders
    }

    /// The least that each rating may be. A maneuver must also match the skill that resists it.
    pub fn minimums(&self, world: &World, caster: Id) -> Vec<i32> {
        let resistance = |place| {
            let delivery =
                self.effect.delivery().filter(|_| !matches!(self.effect, Effect::Attack(_)))?;
            let defender = *self.defenders(world, caster, place).first()?;
            Some(Guard::of(world, defender, delivery, None)?.resistance())
        };
        let least = |place| self.effect.minimum().max(resistance(place).unwrap_or(0));
        (0..self.ratings.len()).map(least).collect()
    }

    /// The checks that need no board.
    pub(super) fn check_form(&self) -> Result<(), Refusal> {
        self.name.iter().try_for_each(|name| check_text("The spell’s name", name))?;
        if let Effect::Maneuver(aspect, _) = &self.effect {
            check_text("The aspect", aspect)?;
        }
        let sane = |shifts: &i32| (0..=MAX_POWER).contains(shifts);
        let within = self.ratings.iter().all(sane) && sane(&self.exchanges) && sane(&self.power());
        ensure!(within, "A spell draws from 1 to {MAX_POWER} shifts.");
        ensure!(
            self.exchanges == 0 || self.effect.lasts(),
            "Only blocks and maneuvers have a duration."
        );
        Ok(())
    }

    pub(super) fn check(&self, world: &World, caster: Id) -> Result<(), Refusal> {
        let tables = world.resource::<Tables>();
        let knows = world.need::<Evoker>(caster)?.elements.contains(&self.element);
        ensure!(knows, "{} cannot evoke {}.", world.name(caster), self.element);
        let forbidden = self.effect == Effect::Attack(Track::Mental) && !tables.mental_attacks;
        ensure!(!forbidden, "In this scenario, spells cannot attack the mind.");
        self.check_form()?;

        let first = self.targets.first().ok_or_else(|| refuse!("Choose a target."))?;
        for (place, target) in self.targets.iter().enumerate() {
            let alike = std::mem::discriminant(target) == std::mem::discriminant(first);
            ensure!(alike, "A spell’s targets must be of one kind.");
            ensure!(!self.targets[..place].contains(target), "Each target is chosen once.");
            target.check(world, caster, &self.effect)?;
        }
        ensure!(self.targets.len() == 1 || !matches!(first, Target::Spell(_)), "Choose one spell.");
        let shares = if self.zones() > 0 { 1 } else { self.targets.len() };
        ensure!(self.ratings.len() == shares, "Each target needs its share of the power.");
        for (place, least) in self.minimums(world, caster).into_iter().enumerate() {
            let target = self.targets[place];
            ensure!(
                self.ratings[place] >= least,
                "It needs at least {} for {}.",
                plural(least, "shift"),
                target.name(world)
            );
        }
        Ok(())
    }
}
