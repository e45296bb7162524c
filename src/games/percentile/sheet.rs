use super::*;
use crate::games::exchange::{self, Aptitude};
use std::collections::BTreeMap;

/// One that a creature lacks is 0.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Characteristics {
    pub str: i32,
    pub con: i32,
    pub siz: i32,
    pub dex: i32,
    pub int: i32,
    pub pow: i32,
    pub cha: i32,
}

impl Characteristics {
    pub fn named(&self) -> [(&'static str, i32); 7] {
        let Self { str, con, siz, dex, int, pow, cha } = *self;
        [
            ("STR", str),
            ("CON", con),
            ("SIZ", siz),
            ("DEX", dex),
            ("INT", int),
            ("POW", pow),
            ("CHA", cha),
        ]
    }

    /// `None` for a creature without a body.
    pub fn hit_points(&self) -> Option<i32> {
        Some((self.con + self.siz + 1) / 2).filter(|&points| points > 0)
    }

    pub fn damage_modifier(&self) -> Pool {
        match self.str + self.siz {
            // What has no body has no weight to put behind a blow, or to lack.
            0 | 16..=25 => Pool::default(),
            ..=10 => Pool::dice(-1, 6),
            11..=15 => Pool::dice(-1, 4),
            26..=30 => Pool::dice(1, 4),
            sum => Pool::dice((sum - 16) / 15, 6),
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Trait {
    Unholy,
    /// Only magic harms it, and nothing pushes it.
    Insubstantial,
    /// It never falls prone, and is above hazards.
    Flying,
    /// It has no SAN to lose.
    Mindless,
    /// It is a thing, or dead already: first aid does nothing for it.
    Unliving,
    /// Light dazzles it twice as hard.
    Photosensitive,
}

impl Trait {
    pub fn name(self) -> String {
        format!("{self:?}")
    }
}

/// A percentile character. Only POW and ammunition change in play; the rest is in [`Vitals`].
#[derive(Component, Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Sheet {
    pub characteristics: Characteristics,
    /// A skill that is not listed has its base rating.
    #[serde(with = "serde_with::rust::maps_duplicate_key_is_error")]
    pub skills: BTreeMap<Skill, i32>,
    pub weapons: Vec<Weapon>,
    pub armour: i32,
    /// In metres a round.
    pub walk: i32,
    pub traits: Vec<Trait>,
    /// The SAN that its enemies lose on first seeing it.
    pub horror: Option<Loss>,
    /// The Integrity that those it wounds lose.
    pub taint: Option<Loss>,
}

/// The horrors. Play makes none and unmakes none.
impl Keyed for Sheet {
    type Key = ();

    fn keys(&self) -> impl IntoIterator<Item = ()> {
        self.horror.is_some().then_some(())
    }
}

impl Default for Sheet {
    fn default() -> Self {
        Self {
            characteristics: Characteristics::default(),
            skills: BTreeMap::new(),
            weapons: Vec::new(),
            armour: 0,
            walk: 10,
            traits: Vec::new(),
            horror: None,
            taint: None,
        }
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Weapon {
    pub name: Text,
    /// `Melee`, `Ranged` or `Throw`.
    pub skill: Skill,
    pub damage: Pool,
    /// In metres, for a missile. It carries twice as far at a penalty.
    #[serde(default)]
    pub range: i32,
    /// Attacks left. With `None` it never runs out.
    #[serde(default)]
    pub ammunition: Option<u32>,
    /// It harms the insubstantial.
    #[serde(default)]
    pub magical: bool,
    /// Part of the body, so it cannot parry.
    #[serde(default)]
    pub natural: bool,
}

impl Weapon {
    pub fn is_spent(&self) -> bool {
        self.ammunition == Some(0)
    }

    pub fn is_missile(&self) -> bool {
        self.skill != Skill::Melee
    }

    pub fn check(&self, flaws: &mut Flaws) {
        flaws.text("name", &self.name);
        flaws.within(&self.name, |flaws| {
            if !matches!(self.skill, Skill::Melee | Skill::Ranged | Skill::Throw) {
                flaws.add("skill", "a weapon's skill is Melee, Ranged or Throw".into());
            }
            flaws.range("range", self.range, if self.is_missile() { 2..=1000 } else { 0..=0 });
        });
    }
}

impl Sheet {
    pub fn skill(&self, skill: Skill) -> i32 {
        self.skills.get(&skill).copied().unwrap_or_else(|| skill.base(&self.characteristics))
    }

    pub fn can_parry(&self) -> bool {
        self.weapons.iter().any(|it| !it.is_missile() && !it.natural && !it.is_spent())
    }

    pub fn is(&self, quality: Trait) -> bool {
        self.traits.contains(&quality)
    }

    /// The figure's own weapons, then those that everyone has.
    pub fn arms<'a>(&'a self, tables: &'a Tables) -> impl Iterator<Item = &'a Weapon> {
        self.weapons.iter().chain(&tables.unarmed)
    }

    pub fn pace(&self) -> Pace {
        let Characteristics { dex, int, .. } = self.characteristics;
        Pace::new(&[4, 8, 12], if dex > 0 { dex } else { int })
    }

    /// Makes `figure` a percentile character.
    pub fn enter(&self, world: &mut World, figure: Id) {
        world.attach(figure, (self.clone(), Vitals::fresh(self), Stance::default(), self.pace()));
    }

    /// The sheet with which a figure leaves the encounter. Rest restores HP and MP, but not POW,
    /// SAN, Integrity or ammunition.
    pub fn carried(world: &World, figure: Id) -> Option<Self> {
        let (mut sheet, vitals) =
            (world.part::<Self>(figure)?.clone(), world.part::<Vitals>(figure)?);
        // A score of 0 would read as a creature that has none to lose.
        for (skill, left) in [(Skill::Sanity, vitals.sanity), (Skill::Integrity, vitals.integrity)]
        {
            if left != sheet.skill(skill) {
                sheet.skills.insert(skill, left.max(1));
            }
        }
        Some(sheet)
    }

    pub fn check(&self, flaws: &mut Flaws) {
        flaws.within("characteristics", |flaws| {
            for (name, value) in self.characteristics.named() {
                flaws.range(&name.to_lowercase(), value, 0..=100);
            }
        });
        let Characteristics { con, siz, .. } = self.characteristics;
        if con <= 0 && siz <= 0 && self.characteristics.pow <= 0 {
            flaws
                .add("characteristics", "it has neither HP nor MP: give it con, siz or pow".into());
        }
        for (skill, &rating) in &self.skills {
            flaws.range(&skill.to_string(), rating, 0..=200);
        }
        flaws.range("armour", self.armour, 0..=50);
        flaws.range("walk", self.walk, 0..=100);
        flaws.count("weapons", self.weapons.len(), 0..=20);
        flaws.within("weapons", |flaws| self.weapons.iter().for_each(|it| it.check(flaws)));
    }
}

/// A figure's own, or those that another game's figure counts as having.
pub fn characteristics(world: &World, figure: Id) -> Option<Characteristics> {
    if let Some(sheet) = world.part::<Sheet>(figure) {
        return Some(sheet.characteristics);
    }
    let of = |aptitude| exchange::characteristic(world, figure, aptitude);
    let (str, con, pow) = (of(Aptitude::Might)?, of(Aptitude::Endurance)?, of(Aptitude::Will)?);
    let (dex, int) = (of(Aptitude::Dodge)?, of(Aptitude::Notice)?);
    Some(Characteristics { str, con, siz: (str + con) / 2, dex, int, pow, cha: pow })
}

/// A figure of another game has none.
pub fn has_trait(world: &World, figure: Id, quality: Trait) -> bool {
    world.part::<Sheet>(figure).is_some_and(|sheet| sheet.is(quality))
}
