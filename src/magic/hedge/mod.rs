//! Hedge magic: a few personal and divine spells, a magic item and a ritual, in the percentile game.

mod cast;
mod ritual;

pub use cast::{Conjure, Conjuring};
pub use ritual::{Chanting, Ritual};

use crate::{dice::Generator, engine::prelude::*, games::percentile::*};

parts! {
    hedge: Hedge,
    matrix: Matrix,
    conjuring: Conjuring,
    chanting: Chanting,
}

pub fn install(rules: &mut Rules, tables: Tables) {
    rules.table(tables).task::<Conjuring>();
    rules.on(Moment::TurnEnds, ritual::lapse).on(Moment::Wounded, ritual::interrupt);
}

pub fn look() -> Look {
    Look { icon: "moon".into(), colour: (177, 145, 250) }
}

tables! {
    "hedge.ron",
    spells: Vec<Formula>,
    ritual_turns: u8,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Formula {
    pub name: Text,
    pub magnitude: i32,
    #[serde(default)]
    pub divine: bool,
    #[serde(default)]
    pub resisted: Option<Skill>,
    pub effect: Effect,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Effect {
    /// Past armour.
    Harm(Pool),
    Heal(u8),
    /// The target cannot act.
    Daze {
        rounds: u8,
    },
    /// Adds to the target's attacks and defences.
    Sway {
        by: i8,
        rounds: u8,
    },
}

impl Formula {
    pub fn is_hostile(&self) -> bool {
        matches!(self.effect, Effect::Harm(_) | Effect::Daze { .. } | Effect::Sway { by: ..0, .. })
    }
}

impl Effect {
    pub fn words(&self) -> String {
        match self {
            Self::Harm(dice) => format!("{dice} damage, past armour"),
            Self::Heal(points) => format!("Restores {points} HP"),
            Self::Daze { rounds } => format!("No action for {}", plural((*rounds).into(), "round")),
            Self::Sway { by, rounds } => format!(
                "{}% in combat for {}",
                signed((*by).into()),
                plural((*rounds).into(), "round")
            ),
        }
    }
}

impl Tables {
    pub fn spell(&self, name: &str) -> Option<&Formula> {
        self.spells.iter().find(|spell| spell.name == name)
    }

    pub fn check(&self, flaws: &mut Flaws) {
        flaws.names("spells", self.spells.iter().map(|spell| &spell.name));
        flaws.distinct("spells", self.spells.iter().map(|spell| &*spell.name));
        self.spells.iter().for_each(|spell| flaws.range("magnitude", spell.magnitude, 1..=20));
        flaws.range("ritual_turns", self.ritual_turns, 1..=100);
    }
}

#[derive(Component, Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Hedge {
    /// The skill with which personal spells are cast.
    pub casting: i32,
    /// A divine spell leaves this list as it is cast.
    pub spells: Vec<Text>,
    /// An item, and the spell that it casts with no test.
    pub matrix: Option<(Text, Text)>,
    /// Whether it can raise its side's fallen undead.
    pub ritual: bool,
}

/// On an item: the spell that it holds.
#[derive(Component, Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(transparent)]
pub struct Matrix(pub Text);

impl Hedge {
    pub fn enter(&self, world: &mut World, figure: Id) {
        world.attach(figure, self.clone());
        if let Some((name, spell)) = self.matrix.clone() {
            let item = Item { name, place: Place::Carried(figure), weight: 1, armour: Some(3) };
            world.create((item, Matrix(spell), Enchanted));
        }
    }

    pub fn check(&self, tables: &Tables, flaws: &mut Flaws) {
        flaws.range("casting", self.casting, 0..=200);
        flaws.count("spells", self.spells.len(), 0..=50);
        self.matrix.iter().for_each(|matrix| flaws.text("matrix", &matrix.0));
        for spell in self.spells.iter().chain(self.matrix.as_ref().map(|matrix| &matrix.1)) {
            flaws.known("spell", spell, tables.spells.iter().map(|spell| &*spell.name));
        }
    }
}
