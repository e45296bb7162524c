use super::ScenarioFile;
use crate::{
    engine::prelude::*,
    games::{fate, percentile},
    magic::{ether, evocation, faith, hedge},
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
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub percentile: Option<percentile::Sheet>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub ether: Option<ether::Evoker>,
    /// A percentile hero or villain, who can use Verve.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub verve: bool,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub faith: Option<faith::Believer>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub spirit: Option<faith::Spirit>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub hedge: Option<hedge::Hedge>,
}

fn plain_icon() -> Text {
    "person".into()
}

impl Character {
    /// The magic systems that it uses, by their names on the command line.
    pub fn systems(&self) -> impl Iterator<Item = &'static str> {
        self.evocation
            .iter()
            .map(|_| "evocation")
            .chain(self.ether.iter().map(|_| "ether"))
            .chain(self.faith.iter().map(|_| "faith"))
    }

    fn is_magician(&self) -> bool {
        self.hedge.is_some() || self.systems().any(|system| system != "faith")
    }

    /// Whether it has anything to spend time on before the encounter.
    pub(super) fn prepares(&self) -> bool {
        self.percentile.is_none() || self.systems().next().is_some()
    }

    /// The games whose sheets it has, by their fields. A sound character has one.
    pub fn games(&self) -> impl Iterator<Item = &'static str> {
        [("fate", self.fate.is_some()), ("percentile", self.percentile.is_some())]
            .into_iter()
            .filter(|game| game.1)
            .map(|game| game.0)
    }

    pub(super) fn enter(&self, world: &mut World, figure: Id) {
        if let Some(sheet) = &self.fate {
            sheet.enter(world, figure);
        }
        if let Some(sheet) = &self.percentile {
            sheet.enter(world, figure);
        }
        if let Some(evoker) = &self.ether {
            evoker.enter(world, figure);
        }
        self.faith.iter().for_each(|believer| believer.enter(world, figure));
        self.spirit.iter().for_each(|spirit| world.attach(figure, spirit.clone()));
        self.hedge.iter().for_each(|hedge| hedge.enter(world, figure));
        if self.is_magician() {
            world.attach(figure, Magician);
        }
        if self.verve {
            world.attach(figure, ether::Verve);
        }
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
        if self.games().count() != 1 {
            flaws.add("name", "give it the sheet of exactly one game, such as `fate: (…)`".into());
        }
        if let Some(sheet) = &self.fate {
            flaws.within("fate", |flaws| sheet.check(flaws));
        }
        if let Some(sheet) = &self.percentile {
            flaws.within("percentile", |flaws| sheet.check(flaws));
        }
        flaws.within("ether", |flaws| match (&self.ether, &self.percentile) {
            (Some(evoker), Some(sheet)) => evoker.check(sheet, &scenario.ether_rules, flaws),
            (Some(_), None) => flaws.add("elements", "Ether needs a `percentile` sheet".into()),
            (None, _) => {}
        });
        for (field, given) in [
            ("faith", self.faith.is_some()),
            ("spirit", self.spirit.is_some()),
            ("hedge", self.hedge.is_some()),
        ] {
            if given && self.percentile.is_none() {
                flaws.add(field, format!("{field} needs a `percentile` sheet"));
            }
        }
        if self.faith.is_some() && self.is_magician() {
            flaws.add("faith", "Faith never goes together with magic: remove one of them".into());
        }
        flaws.within("faith", |flaws| {
            self.faith.iter().for_each(|it| it.check(&scenario.faith_rules, flaws))
        });
        flaws.within("spirit", |flaws| self.spirit.iter().for_each(|it| it.check(flaws)));
        flaws.within("hedge", |flaws| {
            self.hedge.iter().for_each(|it| it.check(&scenario.hedge_rules, flaws))
        });
        if self.verve && self.percentile.as_ref().is_none_or(|it| it.characteristics.pow <= 0) {
            flaws.add("verve", "Verve needs a `percentile` sheet with some pow".into());
        }
        flaws.within("evocation", |flaws| match (&self.evocation, &self.fate) {
            (Some(evoker), Some(sheet)) => evoker.check(sheet, &scenario.evocation_rules, flaws),
            (Some(_), None) => flaws.add("elements", "an evoker needs a `fate` sheet".into()),
            (None, _) => {}
        });
    }
}
