use super::ScenarioFile;
use crate::{engine::prelude::*, games::fate, magic::evocation};

/// A character as a file describes it: the sheet of its game, and any magic.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Character {
    /// How a scenario's figures name it.
    pub id: Text,
    pub name: Text,
    #[serde(default)]
    pub role: Text,
    #[serde(default = "plain_icon")]
    pub icon: Text,
    pub fate: fate::Sheet,
    #[serde(default)]
    pub evocation: Option<evocation::Evoker>,
}

fn plain_icon() -> Text {
    "person".into()
}

impl Character {
    /// The magic systems that it uses, by their names on the command line.
    pub fn systems(&self) -> impl Iterator<Item = &'static str> {
        self.evocation.iter().map(|_| "evocation")
    }

    pub(super) fn enter(&self, world: &mut World, figure: Id) {
        self.fate.enter(world, figure);
        if let Some(evoker) = &self.evocation {
            world.attach(figure, evoker.clone());
        }
    }

    pub(super) fn check(&self, scenario: &ScenarioFile, flaws: &mut Flaws) {
        flaws.text("name", &self.name);
        if !self.role.is_empty() {
            flaws.text("role", &self.role);
        }
        check_icon(&self.icon, flaws);
        flaws.within("fate", |flaws| self.fate.check(flaws));
        if let Some(evoker) = &self.evocation {
            flaws.within("evocation", |flaws| {
                evoker.check(&self.fate, &scenario.evocation_rules, flaws)
            });
        }
    }
}
