use crate::engine::prelude::*;

tables! {
    "evocation.ron",
    elements: Vec<Element>,
    mental_attacks: bool,
    fallout_weights: FalloutWeights,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Element {
    pub name: Text,
    pub look: Look,
    pub physical: Text,
    pub mental: Text,
    pub maneuvers: Vec<Text>,
    pub fallout: Vec<Text>,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct FalloutWeights {
    pub aspect: u8,
    pub stress: u8,
    pub zone: u8,
    pub scenery: u8,
}

impl Tables {
    pub fn element(&self, name: &str) -> Option<&Element> {
        self.elements.iter().find(|element| element.name == name)
    }

    pub fn element_names(&self) -> impl ExactSizeIterator<Item = &str> {
        self.elements.iter().map(|element| element.name.as_str())
    }

    pub fn check(&self, flaws: &mut Flaws) {
        flaws.names("elements", self.elements.iter().map(|element| &element.name));
        flaws.distinct("elements", self.element_names());
        for element in &self.elements {
            flaws.within(format_args!("\"{}\"", element.name), |flaws| {
                check_icon(&element.look.icon, flaws);
                flaws.names("maneuvers", element.maneuvers.iter());
                flaws.names("fallout", element.fallout.iter());
            });
        }
    }
}
