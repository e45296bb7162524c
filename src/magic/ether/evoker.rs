use super::*;
use std::{collections::BTreeMap, fmt};

/// The forms, each of which is a skill.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub enum Art {
    Bolt,
    Beam,
    Ball,
    Emanation,
    Form,
    /// Antipathy too.
    Sympathy,
}

impl Art {
    pub const ALL: [Self; 6] =
        [Self::Bolt, Self::Beam, Self::Ball, Self::Emanation, Self::Form, Self::Sympathy];
}

impl fmt::Display for Art {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Debug::fmt(self, f)
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum Gloves {
    Lacking,
    #[default]
    Unprimed,
    Primed,
}

#[derive(Component, Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Evoker {
    /// An element that is not listed has yet to be opened.
    #[serde(with = "serde_with::rust::maps_duplicate_key_is_error")]
    pub elements: BTreeMap<Text, i32>,
    /// A form that is not listed was never taught.
    #[serde(with = "serde_with::rust::maps_duplicate_key_is_error")]
    pub forms: BTreeMap<Art, i32>,
    pub gloves: Gloves,
    /// Once in play these are entities, and this list is empty.
    pub gear: Vec<Kit>,
}

impl Evoker {
    pub fn enter(&self, world: &mut World, figure: Id) {
        world.attach(figure, Self { gear: Vec::new(), ..self.clone() });
        for kit in &self.gear {
            kit.issue(world, figure);
        }
    }

    /// The evoker as a figure leaves the encounter: the skills opened, and the gear then in hand.
    pub fn carried(world: &World, figure: Id) -> Option<Self> {
        let kit =
            |(id, item): (Id, &Item)| Some(Kit { name: item.name.clone(), kind: *world.part(id)? });
        let gear = carried(world, figure).filter_map(kit).take(20).collect();
        Some(Self { gear, ..world.part::<Self>(figure)?.clone() })
    }

    pub fn check(&self, sheet: &Sheet, tables: &Tables, flaws: &mut Flaws) {
        let has_matrix = self.gear.iter().any(|kit| matches!(kit.kind, Gear::Matrix { .. }));
        let Characteristics { int, pow, .. } = sheet.characteristics;
        if int <= 0 || (pow <= 0 && !has_matrix) {
            flaws.add("elements", "an evoker needs int, and pow or a matrix: give it them".into());
        }
        for (name, &rating) in &self.elements {
            flaws.known("element", name, tables.element_names());
            flaws.range(name, rating, 0..=200);
        }
        for (art, &rating) in &self.forms {
            flaws.range(&art.to_string(), rating, 0..=200);
        }
        flaws.count("gear", self.gear.len(), 0..=20);
        flaws.within("gear", |flaws| self.gear.iter().for_each(|kit| kit.check(flaws)));
    }
}
