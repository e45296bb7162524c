use super::*;
use std::{collections::BTreeMap, ops::RangeInclusive};

pub const SKILL_RANGE: RangeInclusive<i32> = -2..=20;

/// A Fate character. Only the fate points change in play.
#[derive(Component, Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Sheet {
    /// A skill that is not listed is Mediocre.
    #[serde(with = "serde_with::rust::maps_duplicate_key_is_error")]
    pub skills: BTreeMap<Skill, i32>,
    /// Once in play these are entities, and this list is empty.
    pub aspects: Vec<Text>,
    pub fate_points: u32,
    pub weapons: Vec<Weapon>,
    pub armour: i32,
    pub toughness: Option<Toughness>,
    /// Lesser figures give up sooner. With `None`, they take no consequences at all.
    pub worst_consequence: Option<Severity>,
}

impl Default for Sheet {
    fn default() -> Self {
        Self {
            skills: BTreeMap::new(),
            aspects: Vec::new(),
            fate_points: 0,
            weapons: Vec::new(),
            armour: 0,
            toughness: None,
            worst_consequence: Some(Severity::Extreme),
        }
    }
}

/// A mundane way to attack.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Weapon {
    pub name: Text,
    pub skill: Skill,
    #[serde(default)]
    pub rating: i32,
    /// In zones. At 0 it reaches the wielder's own zone and the neighbouring hexes.
    #[serde(default)]
    pub range: u8,
    #[serde(default)]
    pub track: Track,
    /// What it is made of, for the Catch.
    #[serde(default)]
    pub material: Option<Text>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Toughness {
    /// From 1 to 3. Each level is two physical boxes and a point of armour.
    pub level: u8,
    /// The materials and elements that pass it by.
    #[serde(default)]
    pub catch: Vec<Text>,
}

impl Toughness {
    pub fn yields_to(&self, material: Option<&Text>) -> bool {
        material.is_some_and(|material| {
            self.catch.iter().any(|catch| catch.to_lowercase() == material.to_lowercase())
        })
    }
}

impl Sheet {
    pub fn skill(&self, skill: Skill) -> i32 {
        self.skills.get(&skill).copied().unwrap_or(0)
    }

    pub fn term(&self, skill: Skill) -> Term {
        Term(Text::new_static(skill.name()), self.skill(skill))
    }

    /// The figure's own weapons, then those that everyone has.
    pub fn arms<'a>(&'a self, tables: &'a Tables) -> impl Iterator<Item = &'a Weapon> {
        self.weapons.iter().chain(&tables.unarmed)
    }

    /// Makes `figure` a Fate character.
    pub fn enter(&self, world: &mut World, figure: Id) {
        let pace = Pace::new(&[4, 8, 12], 10 + 2 * self.skill(Skill::Alertness));
        let sheet = Self { aspects: Vec::new(), ..self.clone() };
        world.attach(figure, (sheet, Wounds::fresh(self), Stance::default(), pace));
        for name in self.aspects.iter().cloned() {
            let holder = Holder::Figure(figure);
            Aspect { name, holder, kind: AspectKind::Personal, tag: Sides::NONE }.create(world);
        }
    }

    pub fn check(&self, flaws: &mut Flaws) {
        for (skill, &rating) in &self.skills {
            flaws.range(skill.name(), rating, SKILL_RANGE);
        }
        flaws.count("aspects", self.aspects.len(), 0..=20);
        self.aspects.iter().for_each(|aspect| flaws.text("aspects", aspect));
        flaws.range("fate_points", self.fate_points, 0..=99);
        flaws.range("armour", self.armour, 0..=20);
        flaws.count("weapons", self.weapons.len(), 0..=20);
        flaws.within("weapons", |flaws| self.weapons.iter().for_each(|it| it.check(flaws)));
        if let Some(toughness) = &self.toughness {
            flaws.within("toughness", |flaws| flaws.range("level", toughness.level, 1..=3));
        }
    }
}

impl Weapon {
    pub(super) fn check(&self, flaws: &mut Flaws) {
        flaws.text("name", &self.name);
        flaws.within(&self.name, |flaws| flaws.range("rating", self.rating, 0..=20));
    }
}
