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
    /// Those from earlier encounters. Once in play they are in their slots, and this list is empty.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub consequences: Vec<(Severity, Text)>,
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
            consequences: Vec::new(),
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

    pub fn pace(&self) -> Pace {
        Pace::new(&[4, 8, 12], 10 + 2 * self.skill(Skill::Alertness))
    }

    /// Makes `figure` a Fate character.
    pub fn enter(&self, world: &mut World, figure: Id) {
        let pace = self.pace();
        let sheet = Self { aspects: Vec::new(), consequences: Vec::new(), ..self.clone() };
        let (mut wounds, holder) = (Wounds::fresh(self), Holder::Figure(figure));
        for (severity, name) in self.consequences.iter().cloned() {
            let mut slots = wounds.slots.iter_mut().rev();
            if let Some(slot) = slots.find(|it| it.severity == severity && it.taken.is_none()) {
                slot.taken = Some(name.clone());
                Aspect { name, holder, kind: AspectKind::Consequence, tag: Sides::NONE }
                    .create(world);
            }
        }
        world.attach(figure, (sheet, wounds, Stance::default(), pace));
        for name in self.aspects.iter().cloned() {
            Aspect { name, holder, kind: AspectKind::Personal, tag: Sides::NONE }.create(world);
        }
    }

    /// The sheet that a figure takes to its next encounter. Mild consequences heal on the way.
    pub fn carried(world: &World, figure: Id) -> Option<Self> {
        let aspects = Aspect::personal(world, figure).map(|it| it.1.name.clone());
        let slots = world.part::<Wounds>(figure)?.slots.iter();
        let lasting = slots.filter(|slot| slot.severity > Severity::Mild);
        let consequences = lasting.filter_map(|slot| Some((slot.severity, slot.taken.clone()?)));
        let sheet = world.part::<Self>(figure)?.clone();
        Some(Self { aspects: aspects.collect(), consequences: consequences.collect(), ..sheet })
    }

    pub fn check(&self, flaws: &mut Flaws) {
        self.consequences.iter().for_each(|it| flaws.text("consequences", &it.1));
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
