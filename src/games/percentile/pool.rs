//! Sums of mixed dice, such as 1d8+1d4+1.

use super::*;
use crate::dice::{self, Dice, Die, Face, Spread};
use std::{collections::BTreeMap, fmt, ops::Add, str::FromStr};

/// Files write it as it is printed. It never comes to less than 0.
///
/// ```
/// let pool: hexcast::games::percentile::Pool = "1d8-1d4+1".parse().unwrap();
/// assert_eq!((pool.most(), pool.to_string()), (8, "1d8-1d4+1".into()));
/// ```
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub struct Pool {
    /// How many dice, and their sides. A count below zero is taken away.
    groups: Vec<(i32, Face)>,
    bonus: i32,
}

const MOST_DICE: i32 = 200;

impl Pool {
    pub fn dice(count: i32, sides: Face) -> Self {
        let groups = (count != 0).then_some((count.clamp(-MOST_DICE, MOST_DICE), sides));
        Self { groups: groups.into_iter().collect(), bonus: 0 }
    }

    pub fn flat(bonus: i32) -> Self {
        Self { groups: vec![], bonus }
    }

    pub fn times(&self, factor: i32) -> Self {
        let groups = self.groups.iter().map(|&(count, sides)| Self::dice(count * factor, sides));
        groups.fold(Self::flat(self.bonus * factor), Add::add)
    }

    pub fn most(&self) -> i32 {
        let best = |&(count, sides): &(i32, Face)| count * if count > 0 { sides.into() } else { 1 };
        (self.groups.iter().map(best).sum::<i32>() + self.bonus).max(0)
    }

    /// The throws that it takes, in order.
    pub fn throws(&self) -> impl Iterator<Item = Dice> + '_ {
        let dice =
            |count: i32, sides| Dice { count: count.unsigned_abs() as u8, die: Die::Sided(sides) };
        self.groups.iter().map(move |&(count, sides)| dice(count, sides))
    }

    /// The average of `value` over all throws.
    pub fn mean(&self, value: impl Fn(i32) -> f64) -> f64 {
        let mut totals = BTreeMap::from([(self.bonus, 1.0)]);
        for (dice, group) in self.throws().zip(&self.groups) {
            let mut next = BTreeMap::new();
            for (sum, chance) in Spread::of(dice).chances() {
                for (total, before) in &totals {
                    *next.entry(total + sum * group.0.signum()).or_default() += chance * before;
                }
            }
            totals = next;
        }
        totals.into_iter().map(|(total, chance)| value(total.max(0)) * chance).sum()
    }

    /// Begins the roll. Collect it with [`Rolling::total`].
    pub fn roll(&self, world: &mut World, who: Id, purpose: &str) -> Id {
        let (pool, purpose) = (self.clone(), purpose.into());
        world.begin(Rolling { who, purpose, pool, asked: 0, sum: 0 })
    }
}

impl Add for Pool {
    type Output = Self;

    fn add(mut self, other: Self) -> Self {
        for (count, sides) in other.groups {
            let joins = |it: &&mut (i32, Face)| {
                it.1 == sides
                    && it.0.signum() == count.signum()
                    && (it.0 + count).abs() <= MOST_DICE
            };
            match self.groups.iter_mut().find(joins) {
                Some(group) => group.0 += count,
                None => self.groups.push((count, sides)),
            }
        }
        Self { bonus: self.bonus + other.bonus, ..self }
    }
}

impl FromStr for Pool {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        let part = |part: &str| match part.split_once('d') {
            None => part.parse().ok().filter(|it| (-999..=999).contains(it)).map(Self::flat),
            Some((count, sides)) => Some(Self::dice(
                count.parse().ok().filter(|it| (-MOST_DICE..=MOST_DICE).contains(it))?,
                sides.parse().ok().filter(|it| (2..=100).contains(it))?,
            )),
        };
        let plain = text.to_lowercase().replace(' ', "").replace('-', "+-");
        let parts: Option<Vec<Self>> = plain.trim_start_matches('+').split('+').map(part).collect();
        let parts = parts.filter(|parts| parts.len() <= 20);
        parts.map(|parts| parts.into_iter().fold(Self::default(), Add::add)).ok_or_else(|| {
            let limits = format!("{MOST_DICE} dice of 2 to 100 sides in each of 20 parts");
            format!(
                "\"{}\" is no sum of dice: write one like \"1d8+1\", within the limit of {limits}",
                shortened(text)
            )
        })
    }
}

impl TryFrom<String> for Pool {
    type Error = String;

    fn try_from(text: String) -> Result<Self, String> {
        text.parse()
    }
}

impl From<Pool> for String {
    fn from(pool: Pool) -> Self {
        pool.to_string()
    }
}

impl fmt::Display for Pool {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let dice = self.groups.iter().map(|(count, sides)| format!("{count:+}d{sides}"));
        let bonus =
            (self.bonus != 0 || self.groups.is_empty()).then(|| format!("{:+}", self.bonus));
        f.write_str(dice.chain(bonus).collect::<String>().trim_start_matches('+'))
    }
}

/// A pool being thrown, one kind of die at a time.
#[derive(Component, Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Rolling {
    who: Id,
    purpose: Text,
    pool: Pool,
    asked: usize,
    sum: i32,
}

impl Rolling {
    pub fn total(world: &mut World, id: Id) -> Option<i32> {
        world.collect::<Self>(id).map(|it| (it.sum + it.pool.bonus).max(0))
    }
}

impl Task for Rolling {
    fn step(&mut self, _: Id, world: &mut World) -> Option<Flow> {
        let (who, purpose) = (self.who, self.purpose.clone());
        if let Some(place) = self.asked.checked_sub(1) {
            let (dice, faces) = (self.pool.throws().nth(place)?, Thrown::take(world)?);
            let sum = dice::sum(&faces) * self.pool.groups.get(place)?.0.signum();
            self.sum += sum;
            let (shown, count) = (dice.show(&faces), dice.count);
            let bonus = Some(self.pool.bonus).filter(|&bonus| bonus != 0 && place == 0);
            let terms = bonus.map(|bonus| Term("bonus".into(), bonus)).into_iter().collect();
            let tally = Tally::plain(who, purpose.clone(), dice, faces, terms);
            tell!(
                world,
                Cue::Rolled(tally),
                "{} rolls {count}d{} for {}: {shown}{}.",
                world.name(who),
                dice.die.faces().end(),
                purpose.to_lowercase(),
                if sum < 0 { ", taken off" } else { "" }
            );
        }
        let Some(dice) = self.pool.throws().nth(self.asked) else { return Some(Flow::Leave) };
        self.asked += 1;
        world.begin(Roll { who, dice, purpose });
        Some(Flow::Continue)
    }
}
