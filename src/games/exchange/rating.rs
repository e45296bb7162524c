//! What a figure brings to another game's contest.

use super::{Parent, Tables, steps, tables::Line};
use crate::{
    engine::prelude::*,
    games::{
        fate::{self, Delivery},
        hero::{self, Stat, formula},
        percentile::{self, Basis, Skill},
    },
};

/// What every sheet can be asked for, whatever its game calls it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Aptitude {
    Attack,
    Magic,
    Dodge,
    /// Against a blow at arm's length.
    Parry,
    Will,
    Endurance,
    Might,
    Notice,
}

impl Aptitude {
    /// The percentile skill that is nearest to it.
    pub(super) fn skill(self) -> Skill {
        match self {
            Self::Attack | Self::Parry => Skill::Melee,
            Self::Dodge => Skill::Dodge,
            Self::Will | Self::Magic => Skill::Persistence,
            Self::Endurance => Skill::Resilience,
            Self::Might => Skill::Athletics,
            Self::Notice => Skill::Perception,
        }
    }

    fn stat(self) -> Stat {
        match self {
            Self::Attack | Self::Dodge | Self::Parry => Stat::Dex,
            Self::Will | Self::Magic => Stat::Ego,
            Self::Endurance => Stat::Con,
            Self::Might => Stat::Str,
            Self::Notice => Stat::Int,
        }
    }
}

impl From<Skill> for Aptitude {
    fn from(skill: Skill) -> Self {
        use Skill::*;
        match skill {
            Melee => Self::Parry,
            Ranged | Throw => Self::Attack,
            Dodge | Agility => Self::Dodge,
            Athletics => Self::Might,
            Perception | Healing | Religion | Craft => Self::Notice,
            Persistence | Influence | Luck | Sanity => Self::Will,
            Resilience | Integrity => Self::Endurance,
        }
    }
}

impl From<Delivery> for Aptitude {
    fn from(delivery: Delivery) -> Self {
        match delivery {
            Delivery::Melee => Self::Parry,
            Delivery::Ranged => Self::Dodge,
            Delivery::Mental => Self::Will,
        }
    }
}

impl From<Stat> for Aptitude {
    fn from(stat: Stat) -> Self {
        match stat {
            Stat::Str => Self::Might,
            Stat::Dex | Stat::Spd => Self::Dodge,
            Stat::Int => Self::Notice,
            Stat::Ego => Self::Will,
            _ => Self::Endurance,
        }
    }
}

/// The ways in which the games write how good someone is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Scale {
    Ladder,
    Percent,
    CombatValue,
    /// 3d6, so much or less.
    Roll,
}

impl Scale {
    fn line(self, tables: &Tables) -> Line {
        match self {
            Self::Ladder => Line::LADDER,
            Self::Percent => tables.percent,
            Self::CombatValue => tables.combat_value,
            Self::Roll => tables.roll,
        }
    }

    pub fn show(self, value: i32) -> String {
        match self {
            Self::Ladder => signed(value),
            Self::Percent => format!("{value}%"),
            Self::CombatValue => format!("CV {value}"),
            Self::Roll => format!("{value} or less"),
        }
        .replace('-', "−")
    }
}

/// A figure as its own game writes it.
#[derive(Clone, Debug, PartialEq)]
pub struct Rating {
    pub name: Text,
    pub value: i32,
    pub scale: Scale,
}

impl Rating {
    pub fn new(name: &str, value: i32, scale: Scale) -> Self {
        Self { name: name.into(), value, scale }
    }

    /// The name of the first term, and the sum of them all.
    fn of(terms: &[Term], scale: Scale) -> Option<Self> {
        Some(Self { name: terms.first()?.0.clone(), value: Term::sum(terms), scale })
    }

    /// ```
    /// use hexcast::games::exchange::{Rating, Scale, Tables};
    /// let dodge = Rating::new("Dodge", 55, Scale::Percent);
    /// assert_eq!(dodge.on(Scale::Ladder, &Tables::default()), 3);
    /// assert_eq!(dodge.on(Scale::CombatValue, &Tables::default()), 6);
    /// ```
    pub fn on(&self, scale: Scale, tables: &Tables) -> i32 {
        if scale == self.scale {
            return self.value;
        }
        scale.line(tables).at(self.scale.line(tables).rating(self.value))
    }

    /// As a term of another game's roll.
    pub fn term(&self, scale: Scale, tables: &Tables) -> Term {
        Term(smol_str::format_smolstr!("converted {}", self.name), self.on(scale, tables))
    }

    /// Such as "Dodge 55% counts as +3".
    pub fn conversion(&self, scale: Scale, tables: &Tables) -> String {
        let own = self.scale.show(self.value);
        let own = own.strip_prefix("CV ").unwrap_or(&own);
        format!("{} {own} counts as {}", self.name, scale.show(self.on(scale, tables)))
    }
}

/// The figure's rating as things stand, with every bonus and penalty that lies on it.
pub fn rating(world: &World, figure: Id, aptitude: Aptitude) -> Option<Rating> {
    let steps = || Term::sum(&steps(world, figure, aptitude));
    match Parent::of(world, figure)? {
        Parent::Fate => {
            let defence = |it| Rating::of(&fate::defence_terms(world, figure, it)?, Scale::Ladder);
            let skill = match aptitude {
                Aptitude::Dodge => return defence(Delivery::Ranged),
                Aptitude::Parry => return defence(Delivery::Melee),
                Aptitude::Will | Aptitude::Magic => return defence(Delivery::Mental),
                Aptitude::Attack => fate::Skill::Fists,
                Aptitude::Endurance => fate::Skill::Endurance,
                Aptitude::Might => fate::Skill::Might,
                Aptitude::Notice => fate::Skill::Alertness,
            };
            let own = world.part::<fate::Sheet>(figure)?.skill(skill);
            Some(Rating::new(skill.name(), own + steps(), Scale::Ladder))
        }
        Parent::Hero => {
            let stat = hero::stat(world, figure, aptitude.stat());
            let combat = |name, value| Rating::new(name, value, Scale::CombatValue);
            Some(match aptitude {
                Aptitude::Attack => combat("OCV", hero::ocv(world, figure) + steps()),
                Aptitude::Dodge | Aptitude::Parry => combat("DCV", hero::dcv(world, figure)),
                Aptitude::Will | Aptitude::Magic => combat("ECV", hero::mental_dcv(world, figure)),
                _ => {
                    let name = format!("{} roll", aptitude.stat().name());
                    Rating::new(&name, formula::characteristic_roll(stat) + steps(), Scale::Roll)
                }
            })
        }
        Parent::Percentile => {
            let skill = |it| percentile::rating(world, figure, &Basis::Skill(it));
            let mut terms = skill(aptitude.skill());
            match aptitude {
                Aptitude::Will => terms.extend(percentile::shelter(world, figure).cloned()),
                Aptitude::Dodge | Aptitude::Parry => {
                    let can_parry = aptitude == Aptitude::Parry
                        && world.part::<percentile::Sheet>(figure)?.can_parry();
                    let dodge = skill(Skill::Dodge);
                    if !can_parry || Term::sum(&dodge) > Term::sum(&terms) {
                        terms = dodge;
                    }
                    terms.extend(percentile::footing_terms(world, figure));
                }
                _ => {}
            }
            Rating::of(&terms, Scale::Percent)
        }
    }
}

/// On the scale of 3 to 18 that HERO and the percentile game share.
pub fn characteristic(world: &World, figure: Id, aptitude: Aptitude) -> Option<i32> {
    if world.has::<hero::Sheet>(figure) {
        return Some(hero::stat(world, figure, aptitude.stat()));
    }
    let own = world.part::<percentile::Sheet>(figure).map(|sheet| sheet.characteristics);
    Some(match (own, aptitude.stat()) {
        (Some(own), Stat::Str) => own.str,
        (Some(own), Stat::Dex) => own.dex,
        (Some(own), Stat::Con) => own.hit_points().unwrap_or(own.pow),
        (Some(own), Stat::Int) => own.int,
        _ => {
            let tables = world.resource::<Tables>();
            let rating = rating(world, figure, aptitude)?.on(Scale::Ladder, tables);
            tables.characteristic.at(rating).max(1)
        }
    })
}

/// Tells what a figure's rating comes to in another game's contest.
pub fn announce(world: &mut World, figure: Id, aptitude: Aptitude, scale: Scale) -> Option<()> {
    let audience = if is_unseen(world, figure) {
        Audience::Only(world.friends(figure))
    } else {
        Audience::All
    };
    tell!(
        world,
        to audience,
        Cue::Note,
        "{}’s {}.",
        world.name(figure),
        rating(world, figure, aptitude)?.conversion(scale, world.resource())
    );
    Some(())
}
