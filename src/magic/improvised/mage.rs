use super::*;
use crate::board::Terrain;
use std::collections::{BTreeMap, BTreeSet};

/// What a HERO character needs to improvise. Each skill is the number to roll or under.
#[derive(Component, Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Mage {
    pub verbs: BTreeMap<Verb, i32>,
    pub nouns: BTreeMap<Noun, i32>,
    pub theory: Option<i32>,
    /// For Requires Skill Roll. Teaching, Research and Cryptography also help study.
    pub skills: BTreeMap<Text, i32>,
    pub levels: Vec<(Level, i32)>,
    /// Limitations on every spell.
    pub always: Limits,
    pub languages: Vec<Text>,
    pub focus: Option<Focus>,
    pub materials: Vec<Material>,
    pub spells: Vec<Learned>,
    pub books: Vec<Book>,
    pub talents: BTreeSet<Talent>,
    pub loses_powers: Option<Loss>,
    /// The powers are lost, and stay so once the condition has passed.
    pub powerless: bool,
    pub fumble_points: i32,
}

/// Those who can lose their powers. Play does not change who they are.
impl Keyed for Mage {
    type Key = ();

    fn keys(&self) -> impl IntoIterator<Item = ()> {
        self.loses_powers.map(drop)
    }
}

/// What a skill level applies to. It goes on one roll of each casting.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Level {
    Spell(Text),
    Pair(Verb, Noun),
    Verbs(Vec<Verb>),
    Nouns(Vec<Noun>),
    AllMagic,
    /// The only level that adds to the casting roll itself.
    Overall,
}

/// A specific spell with a skill of its own. Its limitations always apply.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Learned {
    pub power: Power,
    pub noun: Noun,
    #[serde(default)]
    pub limits: Limits,
    #[serde(default = "familiarity")]
    pub skill: i32,
    /// Bought with experience, and added to the casting roll.
    #[serde(default)]
    pub bonus: i32,
    /// Known only until the encounter is over.
    #[serde(default)]
    pub short_term: bool,
    /// Cast with success in this adventure, and not yet improved.
    #[serde(default)]
    pub proven: bool,
}

pub(super) fn familiarity() -> i32 {
    8
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Loss {
    pub when: Condition,
    pub lasts: Lapse,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum Condition {
    InDarkness,
    InWater,
    Airborne,
    Bloodied,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum Lapse {
    WhileExposed,
    ForTheEncounter,
    UntilPenance,
    Forever,
}

impl Loss {
    pub fn describe(self) -> String {
        let when = ["in darkness", "in water", "off the ground", "at half BODY or less"];
        let lasts =
            ["while it lasts", "for the rest of the encounter", "until penance", "for ever"];
        format!("loses all magic {}, {}", when[self.when as usize], lasts[self.lasts as usize])
    }

    fn applies(self, world: &World, figure: Id) -> bool {
        let flying = hero::flight(world, figure) > 0;
        match self.when {
            Condition::InDarkness => is_under::<Obscures>(world, figure),
            Condition::InWater => {
                !flying
                    && world.hex(figure).and_then(|hex| world.map().terrain(hex))
                        == Some(Terrain::Shallows)
            }
            Condition::Airborne => flying,
            Condition::Bloodied => world
                .part::<hero::Vitals>(figure)
                .is_some_and(|it| 2 * it.body <= stat(world, figure, Stat::Body)),
        }
    }
}

pub(super) fn suffer_conditions(world: &mut World) {
    for figure in world.by::<Mage>(()).map(|it| it.0).collect::<Vec<_>>() {
        let lingers =
            |loss: &Loss| loss.lasts != Lapse::WhileExposed && loss.applies(world, figure);
        let loss =
            world.part::<Mage>(figure).filter(|it| !it.powerless).and_then(|it| it.loses_powers);
        if let (Some(loss), Some(mage)) = (loss.filter(lingers), world.part_mut::<Mage>(figure)) {
            mage.powerless = true;
            tell!(
                world,
                Cue::Mishap { who: figure },
                "{} {}.",
                world.name(figure),
                loss.describe()
            );
        }
    }
}

impl Mage {
    pub fn material(&self, name: &str) -> Option<&Material> {
        self.materials.iter().find(|material| material.name == name)
    }

    pub fn teaching(&self) -> Option<i32> {
        self.skills.get("Teaching").copied()
    }

    /// Refuses a figure that cannot cast at all just now.
    pub fn check_powers(world: &World, figure: Id) -> Result<&Self, Refusal> {
        let (mage, name) = (world.need::<Self>(figure)?, world.name(figure));
        if let Some(loss) = mage
            .loses_powers
            .filter(|it| (mage.powerless || it.applies(world, figure)) && !is_waived(world, figure))
        {
            return Err(refuse!("{name} {}.", loss.describe()));
        }
        Ok(mage)
    }

    /// What a figure takes to its next encounter.
    pub fn carried(world: &World, figure: Id) -> Option<Self> {
        let mut mage = world.part::<Self>(figure)?.clone();
        mage.spells.retain(|spell| !spell.short_term);
        mage.spells.iter_mut().for_each(|spell| spell.proven = false);
        Some(mage)
    }

    pub fn check(&self, game: &hero::Tables, flaws: &mut Flaws) {
        let rolls = self.verbs.iter().map(|(verb, roll)| (verb.name(), roll));
        let rolls = rolls.chain(self.nouns.iter().map(|(noun, roll)| (noun.name(), roll)));
        let rolls = rolls.chain(self.skills.iter().map(|(skill, roll)| (&**skill, roll)));
        for (name, &roll) in rolls.chain(self.theory.iter().map(|roll| ("theory", roll))) {
            flaws.range(name, roll, 0..=40);
        }
        flaws.range("fumble_points", self.fumble_points, 0..=10_000);
        flaws.count("levels", self.levels.len(), 0..=20);
        self.levels.iter().for_each(|level| flaws.range("levels", level.1, 1..=10));
        self.focus.iter().for_each(|focus| flaws.range("quarters", focus.quarters, 1..=8));
        for material in &self.materials {
            flaws.text("name", &material.name);
            flaws.range("count", material.count, 0..=999);
            flaws.range("quarters", material.quarters, 1..=12);
            flaws.range("turns", material.turns, 1..=1000);
        }
        flaws.count("spells", self.spells.len(), 0..=60);
        flaws.count("books", self.books.len(), 0..=20);
        self.books.iter().for_each(|book| flaws.range("minutes", book.minutes, 0..=1_000_000));
        let spells = || self.spells.iter().chain(self.books.iter().map(|book| &book.spell));
        for spell in spells() {
            spell.power.check_file("spells", game, flaws);
            flaws.range("skill", spell.skill, 0..=40);
            flaws.range("bonus", spell.bonus, 0..=100);
        }
        for limits in spells().map(|spell| &spell.limits).chain([&self.always]) {
            if let Err(refusal) = limits.check_form() {
                flaws.add("extra_time", refusal.0);
            }
            if let Some(material) = &limits.material {
                flaws.known("material", material, self.materials.iter().map(|it| &*it.name));
            }
        }
    }
}
