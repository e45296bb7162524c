//! A power as a player builds it, and what it costs.

use super::*;
use std::collections::BTreeSet;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Power {
    /// For a free-form power, this is its description.
    #[serde(skip_serializing_if = "str::is_empty")]
    pub name: Text,
    pub kind: Kind,
    /// Dice, hexes or points: the unit is in the tables.
    pub size: i32,
    pub mode: Mode,
    /// What Drain, Aid and Transfer work on, and what Transfer feeds.
    pub stat: Stat,
    pub into: Stat,
    #[serde(skip_serializing_if = "BTreeSet::is_empty")]
    pub adders: BTreeSet<Adder>,
    pub shape: Shape,
    pub doublings: i32,
    #[serde(skip_serializing_if = "BTreeSet::is_empty")]
    pub advantages: BTreeSet<Advantage>,
    pub trigger: Option<Trigger>,
    /// Quarters of advantages that a free-form power describes in words.
    pub other_advantages: i32,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub enum Adder {
    HalfDie,
    NoFringe,
    Pair,
    Silence,
    Longer,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum Shape {
    #[default]
    Single,
    Hex,
    Radius,
    Cone,
    Line,
    Explosion,
}

impl Shape {
    pub const ALL: [Self; 6] =
        [Self::Single, Self::Hex, Self::Radius, Self::Cone, Self::Line, Self::Explosion];

    pub fn name(self) -> &'static str {
        ["One target", "One hex", "Radius", "Cone", "Line", "Explosion"][self as usize]
    }

    pub fn quarters(self) -> i32 {
        [0, 2, 4, 4, 4, 2][self as usize]
    }

    pub fn doubles(self) -> bool {
        matches!(self, Self::Radius | Self::Cone | Self::Line)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub enum Advantage {
    ArmorPiercing,
    HalfEnd,
    ZeroEnd,
    Continuous,
    UsableByOthers,
    Indirect,
    Invisible,
}

impl Advantage {
    pub const ALL: [Self; 7] = {
        use Advantage::*;
        [ArmorPiercing, HalfEnd, ZeroEnd, Continuous, UsableByOthers, Indirect, Invisible]
    };

    pub fn name(self) -> &'static str {
        [
            "Armor Piercing",
            "Half END",
            "0 END",
            "Continuous",
            "Usable By Others",
            "Indirect",
            "Invisible",
        ][self as usize]
    }

    pub fn quarters(self) -> i32 {
        [2, 1, 2, 4, 1, 3, 4][self as usize]
    }
}

/// What sets off a stored power.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Trigger {
    Word,
    Struck,
    Approached,
}

impl Trigger {
    pub const ALL: [Self; 3] = [Self::Word, Self::Struck, Self::Approached];

    pub fn name(self) -> &'static str {
        ["On a word", "When struck", "When a foe comes near"][self as usize]
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Cost {
    /// With adders.
    pub base: i32,
    /// In quarters.
    pub advantages: i32,
    pub active: i32,
    /// What it would cost if it cost END at all: see [`Power::end`].
    pub end: i32,
}

impl Power {
    pub const MAX_DOUBLINGS: i32 = 3;
    pub const MAX_OTHER: i32 = 40;

    pub fn new(kind: Kind, size: i32) -> Self {
        Self { kind, size, ..Self::default() }
    }

    pub fn has(&self, advantage: Advantage) -> bool {
        self.advantages.contains(&advantage)
    }

    /// Base points for each unit of size.
    pub fn unit_price(&self, tables: &Tables) -> i32 {
        let price = tables.price(self.kind);
        if self.mode == Mode::Minor { price.each * 2 / 3 } else { price.each }
    }

    pub fn cost(&self, tables: &Tables) -> Cost {
        let price = tables.price(self.kind);
        let adders = price.adders.iter().filter(|adder| self.adders.contains(&adder.0));
        let base = round_cost(self.size * self.unit_price(tables), price.per)
            + adders.map(|adder| adder.2).sum::<i32>();
        let advantages = self.advantages.iter().map(|it| it.quarters()).sum::<i32>()
            + self.shape.quarters()
            + self.doublings
            + i32::from(self.trigger.is_some())
            + self.other_advantages;
        let active = active_points(base, advantages);
        let end = if self.has(Advantage::ZeroEnd) {
            0
        } else if self.has(Advantage::HalfEnd) {
            round_cost(end_cost(active_points(base, advantages - 1)), 2).max(1)
        } else {
            end_cost(active)
        };
        Cost { base, advantages, active, end }
    }

    /// The END for one use, or for each Phase that it is kept up.
    pub fn end(&self, tables: &Tables) -> i32 {
        if tables.price(self.kind).costs_end { self.cost(tables).end } else { 0 }
    }

    /// Rings round the centre, or the length of a cone or line.
    pub fn extent(&self, tables: &Tables) -> i32 {
        let Cost { base, advantages, .. } = self.cost(tables);
        let points = active_points(base, advantages - self.shape.quarters() - self.doublings);
        let times = 1 << self.doublings.clamp(0, Self::MAX_DOUBLINGS);
        match self.shape {
            _ if self.kind == Kind::Darkness => self.size - 1,
            Shape::Single | Shape::Hex => 0,
            Shape::Radius => round_gain(points, 10).max(1) * times - 1,
            Shape::Cone => (1 + round_gain(points, 5)) * times,
            Shape::Line => round_gain(2 * points, 5).max(1) * times,
            Shape::Explosion => (self.size * self.unit_price(tables) - 1) / 5,
        }
    }

    /// The dice that `user` rolls for its effect, not counting a half die.
    pub fn dice(&self, world: &World, user: Id) -> i32 {
        let strength = stat(world, user, Stat::Str);
        match (self.kind, self.mode) {
            (Kind::Blast, Mode::Melee) => self.size + strength / 5,
            (Kind::KillingAttack, Mode::Melee) => self.size + (strength / 15).min(self.size),
            _ => self.size,
        }
    }

    /// Such as "Blast 8d6".
    pub fn formal_name(&self, tables: &Tables) -> String {
        let Price { name, unit, .. } = tables.price(self.kind);
        let half_die = if self.adders.contains(&Adder::HalfDie) { "½" } else { "" };
        match self.kind {
            Kind::Drain | Kind::Aid | Kind::Transfer if !self.is_on_spell() => {
                format!("{name} {} {}d6", self.stat.name(), self.size)
            }
            kind if kind.rolls() => format!("{name} {}{half_die}d6", self.size),
            _ if unit.is_empty() => name.to_string(),
            _ => format!("{name} {}", self.size),
        }
    }

    pub fn title(&self, tables: &Tables) -> String {
        if self.name.is_empty() { self.formal_name(tables) } else { self.name.to_string() }
    }

    /// The largest size of this power that so many Active Points pay for.
    pub fn scaled_to(&self, points: i32, tables: &Tables) -> Option<Self> {
        let sized = (1..=tables.price(self.kind).most).map(|size| Self { size, ..self.clone() });
        sized.take_while(|power| power.cost(tables).active <= points).last()
    }

    /// Drops whatever this kind of power cannot take.
    pub fn tidy(&mut self, tables: &Tables) {
        let price = tables.price(self.kind);
        if !self.kind.modes().iter().any(|mode| mode.0 == self.mode) {
            self.mode = Mode::Usual;
        }
        self.size = self.size.clamp(1, price.most);
        self.adders.retain(|adder| price.adders.iter().any(|it| it.0 == *adder));
        self.advantages = self.advantages.iter().copied().filter(|&it| self.takes(it)).collect();
        if self.has(Advantage::ZeroEnd) {
            self.advantages.remove(&Advantage::HalfEnd);
        }
        if !self.takes_shapes() {
            self.shape = Shape::Single;
        }
        let most = if self.shape.doubles() { Self::MAX_DOUBLINGS } else { 0 };
        self.doublings = self.doublings.clamp(0, most);
        let most = if self.kind == Kind::FreeForm { Self::MAX_OTHER } else { 0 };
        self.other_advantages = self.other_advantages.clamp(0, most);
    }

    /// Refuses a power that the builder could not have made.
    pub fn check(&self, tables: &Tables) -> Result<(), Refusal> {
        let Price { name, most, .. } = tables.price(self.kind);
        ensure!(
            (1..=*most).contains(&self.size),
            "{name} is sized from 1 to {most}, not {}.",
            self.size
        );
        if self.kind == Kind::FreeForm {
            check_text("The description", &self.name)?;
        } else if !self.name.is_empty() {
            check_text("The name", &self.name)?;
        }
        if let Some(advantage) = self.advantages.iter().find(|&&it| !self.takes(it)) {
            return Err(refuse!("{name} cannot take {}.", advantage.name()));
        }
        let mut tidied = self.clone();
        tidied.tidy(tables);
        ensure!(tidied == *self, "{name} cannot take that mode, adder, area or mix of advantages.");
        let fits = self.kind != Kind::Summon || tables.creature(self.size).is_some();
        ensure!(fits, "No creature answers a Summon of only {}.", plural(self.size, "point"));
        Ok(())
    }

    pub fn check_file(&self, field: &str, tables: &Tables, flaws: &mut Flaws) {
        if let Err(refusal) = self.check(tables) {
            flaws.add(field, format!("a power among the {field} cannot be built. {refusal}"));
        }
    }
}
