use super::*;
use std::{collections::BTreeMap, sync::LazyLock};

tables! {
    "hero.ron",
    powers: BTreeMap<Kind, Price>,
    creatures: Vec<Creature>,
    upshots: Vec<Upshot>,
    unluck_percent: u32,
    venture_modifiers: Vec<i32>,
    rest_hours: i32,
    experience: (i32, i32),
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Price {
    pub name: Text,
    /// `each` base points buy `per` of size.
    pub each: i32,
    #[serde(default = "one")]
    pub per: i32,
    pub unit: Text,
    pub most: i32,
    pub costs_end: bool,
    /// Each with its name and its points.
    #[serde(default)]
    pub adders: Vec<(Adder, Text, i32)>,
    pub look: Look,
    pub does: Text,
}

fn one() -> i32 {
    1
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Creature {
    pub name: Text,
    pub icon: Text,
    pub points: i32,
    pub sheet: Sheet,
}

/// Something that the referee can spend points on. Its power grows to fit them.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Upshot {
    pub weight: u8,
    pub power: Power,
}

impl Tables {
    /// A scenario that lists only some powers leaves the rest as they are built in.
    pub fn price(&self, kind: Kind) -> &Price {
        static BUILT_IN: LazyLock<Tables> = LazyLock::new(Tables::default);
        self.powers.get(&kind).unwrap_or_else(|| &BUILT_IN.powers[&kind])
    }

    /// The greatest creature that a Summon of this size brings: 5 of its points for each.
    pub fn creature(&self, size: i32) -> Option<&Creature> {
        self.creatures.iter().filter(|it| it.points <= 5 * size).max_by_key(|it| it.points)
    }

    pub fn check(&self, flaws: &mut Flaws) {
        let before = flaws.found.len();
        for price in self.powers.values() {
            flaws.within(format_args!("\"{}\"", price.name), |flaws| {
                flaws.text("name", &price.name);
                flaws.range("each", price.each, 1..=100);
                flaws.range("per", price.per, 1..=100);
                flaws.range("most", price.most, 1..=1000);
                price.adders.iter().for_each(|adder| flaws.range("adders", adder.2, 0..=100));
                check_icon(&price.look.icon, flaws);
            });
        }
        flaws.range("unluck_percent", self.unluck_percent, 0..=100);
        flaws.range("rest_hours", self.rest_hours, 0..=1000);
        flaws.range("experience", self.experience.0, 0..=100);
        flaws.range("experience", self.experience.1, 0..=100);
        flaws.count("venture_modifiers", self.venture_modifiers.len(), 1..=100);
        for &modifier in &self.venture_modifiers {
            flaws.range("venture_modifiers", modifier, Terms::MODIFIERS);
        }
        flaws.names("creatures", self.creatures.iter().map(|creature| &creature.name));
        if flaws.found.len() > before {
            return;
        }
        for creature in &self.creatures {
            flaws.within(format_args!("\"{}\"", creature.name), |flaws| {
                flaws.range("points", creature.points, 1..=5000);
                check_icon(&creature.icon, flaws);
                creature.sheet.check(self, flaws);
            });
        }
        self.upshots.iter().for_each(|upshot| upshot.power.check_file("upshots", self, flaws));
        if self.upshots.iter().any(|it| it.power.kind == Kind::FreeForm || it.power.is_on_spell()) {
            flaws.add("upshots", "an upshot cannot be free-form or work on a spell".into());
        }
    }
}
