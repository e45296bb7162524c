use super::ScenarioFile;
use crate::{
    engine::prelude::*,
    games::{fate, hero},
    magic::{evocation, improvised, invocation},
};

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
    #[serde(default)]
    pub fate: Option<fate::Sheet>,
    #[serde(default)]
    pub evocation: Option<evocation::Evoker>,
    #[serde(default)]
    pub hero: Option<hero::Sheet>,
    #[serde(default)]
    pub invocation: Option<invocation::Invoker>,
    #[serde(default)]
    pub improvised: Option<improvised::Mage>,
}

fn plain_icon() -> Text {
    "person".into()
}

impl Character {
    /// The magic systems that it uses, by their names on the command line.
    pub fn systems(&self) -> impl Iterator<Item = &'static str> {
        let systems = [
            ("evocation", self.evocation.is_some()),
            ("invocation", self.invocation.is_some()),
            ("improvised", self.improvised.is_some()),
        ];
        systems.into_iter().filter(|system| system.1).map(|system| system.0)
    }

    /// The games whose sheets it has, by their fields. A sound character has one.
    pub fn games(&self) -> impl Iterator<Item = &'static str> {
        [("fate", self.fate.is_some()), ("hero", self.hero.is_some())]
            .into_iter()
            .filter(|game| game.1)
            .map(|game| game.0)
    }

    pub(super) fn enter(&self, world: &mut World, figure: Id) {
        if let Some(sheet) = &self.fate {
            sheet.enter(world, figure);
        }
        if let Some(evoker) = &self.evocation {
            world.attach(figure, evoker.clone());
        }
        if let Some(sheet) = &self.hero {
            sheet.enter(world, figure);
        }
        if let Some(invoker) = &self.invocation {
            world.attach(figure, invoker.clone());
        }
        if let Some(mage) = &self.improvised {
            world.attach(figure, mage.clone());
        }
    }

    /// Whether there is anything that it could do before the encounter.
    pub(super) fn prepares(&self) -> bool {
        self.hero.is_none() || self.improvised.is_some()
    }

    /// This character as `figure` leaves the encounter. Each game says what it carries over.
    pub fn carried(&self, world: &World, figure: Id) -> Self {
        Self {
            name: world.name(figure).into(),
            fate: fate::Sheet::carried(world, figure),
            hero: hero::Sheet::carried(world, figure),
            improvised: improvised::Mage::carried(world, figure),
            ..self.clone()
        }
    }

    pub(super) fn check(&self, scenario: &ScenarioFile, flaws: &mut Flaws) {
        flaws.text("name", &self.name);
        if !self.role.is_empty() {
            flaws.text("role", &self.role);
        }
        check_icon(&self.icon, flaws);
        if self.games().count() != 1 {
            flaws.add("name", "give it the sheet of exactly one game, such as `fate: (…)`".into());
        }
        if let Some(sheet) = &self.fate {
            flaws.within("fate", |flaws| sheet.check(flaws));
        }
        flaws.within("evocation", |flaws| match (&self.evocation, &self.fate) {
            (Some(evoker), Some(sheet)) => evoker.check(sheet, &scenario.evocation_rules, flaws),
            (Some(_), None) => flaws.add("elements", "an evoker needs a `fate` sheet".into()),
            (None, _) => {}
        });
        self.check_hero(scenario, flaws);
    }

    fn check_hero(&self, scenario: &ScenarioFile, flaws: &mut Flaws) {
        let Some(sheet) = &self.hero else {
            if self.invocation.is_some() || self.improvised.is_some() {
                flaws.add("name", "Invocation and Improvised need a `hero` sheet".into());
            }
            return;
        };
        // Powers cannot be priced from tables that are at fault, and those faults are told already.
        let mut in_tables = Flaws::default();
        scenario.hero_rules.check(&mut in_tables);
        if !in_tables.found.is_empty() {
            return;
        }
        flaws.within("hero", |flaws| sheet.check(&scenario.hero_rules, flaws));
        if let Some(invoker) = &self.invocation {
            flaws.within("invocation", |flaws| invoker.check(flaws));
        }
        if let Some(mage) = &self.improvised {
            flaws.within("improvised", |flaws| mage.check(&scenario.hero_rules, flaws));
        }
    }
}
