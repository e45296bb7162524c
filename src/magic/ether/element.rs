//! What each element does, as data.

use super::*;
use crate::games::percentile::{characteristics, has_trait};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Element {
    pub name: Text,
    pub look: Look,
    pub matter: Matter,
    /// Whether its dice are damage, and how much armour they pass by.
    #[serde(default)]
    pub wounds: Option<Armour>,
    #[serde(default)]
    pub rider: Option<Rider>,
    /// It blocks sight.
    #[serde(default)]
    pub obscures: bool,
    #[serde(default)]
    pub sympathy: Sympathy,
    /// The other elements that its sympathy is proof against.
    #[serde(default)]
    pub wards: Vec<Text>,
    /// The specific substances that are known to be made of it.
    #[serde(default)]
    pub substances: Vec<Text>,
}

/// How much armour counts against an element.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub enum Armour {
    Counts,
    Halved,
    Ignored,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Matter {
    Solid,
    Liquid,
    Thin,
}

/// What an object gains from sympathy, beyond being proof against the element.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum Sympathy {
    #[default]
    Proof,
    Incorporeal,
    Hard,
}

/// What an element does to a figure apart from damage.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Rider {
    pub does: Affliction,
    /// The dice are matched against this on the resistance table. With `None`, nothing resists.
    #[serde(default)]
    pub against: Option<Stat>,
    /// The dice count this many times.
    pub times: i32,
    /// They count double again on a creature with this trait.
    #[serde(default)]
    pub doubled_by: Option<Trait>,
    #[serde(default)]
    pub rounds: u32,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Affliction {
    Blinds,
    Silences,
    KnocksBack,
    Floors,
    Holds,
    Chokes,
    Burns,
}

impl Affliction {
    /// Names the roll that brings it about.
    fn purpose(self) -> &'static str {
        ["Blinding", "Winding", "Knockback", "Flooring", "Holding", "Choking", "Igniting"]
            [self as usize]
    }

    /// Follows "is".
    pub fn state(self) -> &'static str {
        ["blinded", "voiceless", "knocked back", "floored", "held fast", "choking", "burning"]
            [self as usize]
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Stat {
    Str,
    Con,
    Siz,
    Dex,
}

impl Stat {
    pub fn of(self, characteristics: &Characteristics) -> Term {
        let (name, value) = characteristics.named()[self as usize];
        Term(name.into(), value)
    }
}

impl Rider {
    pub fn strength(&self, world: &World, victim: Id, force: i32) -> i32 {
        force
            * self.times
            * if self.doubled_by.is_some_and(|it| has_trait(world, victim, it)) { 2 } else { 1 }
    }

    /// The roll to overcome the victim, if it takes one.
    pub fn test(&self, world: &World, by: Id, victim: Id, force: i32) -> Option<Test> {
        let active = Term("force".into(), self.strength(world, victim, force));
        let Term(stat, value) = self.against?.of(&characteristics(world, victim)?);
        let passive = Term(format!("{}’s {stat}", world.name(victim)).into(), value);
        let test = Test::new(world, by, self.does.purpose(), Basis::Resistance { active, passive });
        Some(sheltered(world, test, victim))
    }

    /// Follows the element's name: "blinds for 3 rounds, against CON".
    fn summary(&self) -> String {
        let does =
            ["blinds", "takes the voice", "knocks back", "floors", "holds fast", "chokes", "burns"]
                [self.does as usize];
        let lasts =
            (self.rounds > 0).then(|| format!(" for {}", plural(self.rounds as i32, "round")));
        let against = self.against.map(|it| format!(", against {}", it.of(&Default::default()).0));
        format!("{does}{}{}", lasts.unwrap_or_default(), against.unwrap_or_default())
    }
}

/// A roll to overcome a figure, less whatever helps that figure to resist magic.
pub(super) fn sheltered(world: &World, mut test: Test, victim: Id) -> Test {
    test.terms.extend(shelter(world, victim).map(|Term(name, bonus)| Term(name.clone(), -bonus)));
    test
}

impl Element {
    /// What it does when it strikes, in a line.
    pub fn summary(&self) -> String {
        let wounds = self.wounds.map(|armour| match armour {
            Armour::Counts => "wounds".into(),
            Armour::Halved => "wounds past half of armour".into(),
            Armour::Ignored => "wounds past armour".to_owned(),
        });
        let rider = self.rider.map(|rider| rider.summary());
        let all: Vec<_> = wounds
            .into_iter()
            .chain(self.obscures.then(|| "blocks sight".into()))
            .chain(rider)
            .collect();
        format!("{} {}", self.name, if all.is_empty() { "is harmless".into() } else { listed(all) })
    }
}

/// The elements of one evocation. A compound does all that its parts do, and wounds once.
pub struct Mix<'a>(pub Vec<&'a Element>);

impl<'a> Mix<'a> {
    pub fn of(world: &'a World, names: &[Text]) -> Self {
        Self(names.iter().filter_map(|name| world.resource::<Tables>().element(name)).collect())
    }

    /// Without the elements that a figure is attuned to.
    pub fn against(world: &'a World, names: &[Text], victim: Id) -> Self {
        let mut mix = Self::of(world, names);
        mix.0.retain(|element| !Tinge::protects(world, Object::Thing(victim), &element.name));
        mix
    }

    /// An explosion wounds whatever its elements.
    pub fn harm(&self, victim: Id, by: Id, explosive: bool) -> Option<Harm> {
        let wounds = self.0.iter().filter_map(|it| it.wounds).max();
        let piercing = match wounds.or(explosive.then_some(Armour::Counts))? {
            Armour::Counts => Piercing::None,
            Armour::Halved => Piercing::Half,
            Armour::Ignored => Piercing::All,
        };
        let made_of = self.0.iter().map(|it| it.name.clone()).collect();
        Some(Harm { piercing, magical: true, made_of, ..Harm::new(victim, Some(by)) })
    }

    /// Of two that do the same, the first counts.
    pub fn riders(&self) -> Vec<Rider> {
        let all: Vec<Rider> = self.0.iter().filter_map(|it| it.rider).collect();
        let is_first =
            |&(place, rider): &(usize, &Rider)| all[..place].iter().all(|it| it.does != rider.does);
        all.iter().enumerate().filter(is_first).map(|it| *it.1).collect()
    }

    /// Whether anything comes of its dice. Nothing does of Mist's, which only hides.
    pub fn has_force(&self) -> bool {
        self.0.iter().any(|it| it.wounds.is_some() || it.rider.is_some())
    }

    /// The elements that a sympathy to these is proof against.
    pub fn proofs(&self) -> Vec<&'a Text> {
        let mut all: Vec<_> = self.0.iter().map(|it| &it.name).collect();
        for ward in self.0.iter().flat_map(|it| &it.wards) {
            if !all.contains(&ward) {
                all.push(ward);
            }
        }
        all
    }

    pub fn obscurer(&self) -> Option<Obscures> {
        self.0.iter().find(|it| it.obscures).map(|it| Obscures(it.name.to_lowercase().into()))
    }

    pub fn is(&self, matter: Matter) -> bool {
        self.0.iter().any(|it| it.matter == matter)
    }

    pub fn grants(&self, sympathy: Sympathy) -> bool {
        self.0.iter().any(|it| it.sympathy == sympathy)
    }

    /// Unformed ether is grey.
    pub fn look(&self) -> Look {
        let grey = || Look { icon: "flask".into(), colour: (176, 184, 204) };
        self.0.first().map_or_else(grey, |it| it.look.clone())
    }
}
