use super::ScenarioFile;
use crate::{
    engine::prelude::*,
    games::{exchange, fate, hero, percentile},
    magic::{ether, evocation, faith, hedge, improvised, invocation},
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
    #[serde(default)]
    pub percentile: Option<percentile::Sheet>,
    #[serde(default)]
    pub ether: Option<ether::Evoker>,
    /// A percentile hero or villain, who can use Verve.
    #[serde(default)]
    pub verve: bool,
    #[serde(default)]
    pub faith: Option<faith::Believer>,
    #[serde(default)]
    pub spirit: Option<faith::Spirit>,
    #[serde(default)]
    pub hedge: Option<hedge::Hedge>,
    /// Sanctity and Faith abhor it, whatever its game.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub unholy: bool,
}

fn plain_icon() -> Text {
    "person".into()
}

/// The names of those that are given.
fn given<const N: usize>(all: [(&'static str, bool); N]) -> impl Iterator<Item = &'static str> {
    all.into_iter().filter(|entry| entry.1).map(|entry| entry.0)
}

impl Character {
    /// The games whose sheets it has, by their fields. A sound character has one.
    pub fn games(&self) -> impl Iterator<Item = &'static str> {
        given([
            ("fate", self.fate.is_some()),
            ("hero", self.hero.is_some()),
            ("percentile", self.percentile.is_some()),
        ])
    }

    /// The magic systems that it uses, by their names on the command line.
    pub fn systems(&self) -> impl Iterator<Item = &'static str> {
        given([
            ("evocation", self.evocation.is_some()),
            ("invocation", self.invocation.is_some()),
            ("improvised", self.improvised.is_some()),
            ("ether", self.ether.is_some()),
            ("faith", self.faith.is_some()),
        ])
    }

    /// Every field that it has beside its game's sheet.
    pub fn gifts(&self) -> impl Iterator<Item = &'static str> {
        let lesser = [
            ("verve", self.verve),
            ("spirit", self.spirit.is_some()),
            ("hedge", self.hedge.is_some()),
        ];
        self.systems().chain(given(lesser))
    }

    /// The game whose sheet one of these fields needs.
    pub fn game_of(gift: &str) -> Option<&'static str> {
        match gift {
            "evocation" => Some("fate"),
            "invocation" | "improvised" => Some("hero"),
            "ether" | "faith" | "verve" | "spirit" | "hedge" => Some("percentile"),
            _ => None,
        }
    }

    pub fn is_magician(&self) -> bool {
        self.gifts().any(|gift| !["faith", "verve", "spirit"].contains(&gift))
    }

    /// Whether there is anything that it could do before the encounter.
    pub(crate) fn prepares(&self) -> bool {
        self.fate.is_some()
            || self.improvised.is_some()
            || self.ether.is_some()
            || self.faith.as_ref().is_some_and(|it| !it.secret)
    }

    pub(crate) fn enter(&self, world: &mut World, figure: Id) {
        self.fate.iter().for_each(|it| it.enter(world, figure));
        self.evocation.iter().for_each(|it| world.attach(figure, it.clone()));
        self.hero.iter().for_each(|it| it.enter(world, figure));
        self.invocation.iter().for_each(|it| world.attach(figure, it.clone()));
        self.improvised.iter().for_each(|it| world.attach(figure, it.clone()));
        self.percentile.iter().for_each(|it| it.enter(world, figure));
        self.ether.iter().for_each(|it| it.enter(world, figure));
        self.faith.iter().for_each(|it| it.enter(world, figure));
        self.spirit.iter().for_each(|it| world.attach(figure, it.clone()));
        self.hedge.iter().for_each(|it| it.enter(world, figure));
        if self.verve {
            world.attach(figure, ether::Verve);
        }
        if self.unholy {
            world.attach(figure, exchange::Unholy);
        }
        if self.is_magician() {
            world.attach(figure, Magician);
        }
    }

    /// This character as `figure` leaves the encounter. Each game says what it carries over.
    pub fn carried(&self, world: &World, figure: Id) -> Self {
        Self {
            name: world.name(figure).into(),
            fate: fate::Sheet::carried(world, figure),
            hero: hero::Sheet::carried(world, figure),
            improvised: improvised::Mage::carried(world, figure),
            percentile: percentile::Sheet::carried(world, figure),
            ether: ether::Evoker::carried(world, figure),
            faith: faith::believer(world, figure).cloned(),
            ..self.clone()
        }
    }

    pub(crate) fn check(&self, scenario: &ScenarioFile, flaws: &mut Flaws) {
        flaws.text("name", &self.name);
        if !self.role.is_empty() {
            flaws.text("role", &self.role);
        }
        check_icon(&self.icon, flaws);
        if self.games().count() != 1 {
            flaws.add(
                "name",
                "give it the sheet of exactly one game: `fate`, `hero` or `percentile`".into(),
            );
        }
        for gift in self.gifts() {
            let game = Self::game_of(gift).unwrap_or_default();
            if !self.games().any(|it| it == game) {
                flaws.add(gift, format!("{gift} needs a `{game}` sheet"));
            }
        }
        self.fate.iter().for_each(|sheet| self.check_fate(sheet, scenario, flaws));
        self.hero.iter().for_each(|sheet| self.check_hero(sheet, &scenario.hero_rules, flaws));
        self.percentile.iter().for_each(|sheet| self.check_percentile(sheet, scenario, flaws));
    }

    fn check_fate(&self, sheet: &fate::Sheet, scenario: &ScenarioFile, flaws: &mut Flaws) {
        flaws.within("fate", |flaws| sheet.check(flaws));
        flaws.if_given("evocation", &self.evocation, |it, flaws| {
            it.check(sheet, &scenario.evocation_rules, flaws)
        });
    }

    fn check_hero(&self, sheet: &hero::Sheet, tables: &hero::Tables, flaws: &mut Flaws) {
        // Powers cannot be priced from tables that are at fault, and those faults are told already.
        let mut in_tables = Flaws::default();
        tables.check(&mut in_tables);
        if in_tables.found.is_empty() {
            flaws.within("hero", |flaws| sheet.check(tables, flaws));
            flaws.if_given("invocation", &self.invocation, |it, flaws| it.check(flaws));
            flaws.if_given("improvised", &self.improvised, |it, flaws| it.check(tables, flaws));
        }
    }

    fn check_percentile(
        &self,
        sheet: &percentile::Sheet,
        scenario: &ScenarioFile,
        flaws: &mut Flaws,
    ) {
        flaws.within("percentile", |flaws| sheet.check(flaws));
        flaws.if_given("ether", &self.ether, |it, flaws| {
            it.check(sheet, &scenario.ether_rules, flaws)
        });
        flaws.if_given("faith", &self.faith, |it, flaws| it.check(&scenario.faith_rules, flaws));
        flaws.if_given("spirit", &self.spirit, |it, flaws| it.check(flaws));
        flaws.if_given("hedge", &self.hedge, |it, flaws| it.check(&scenario.hedge_rules, flaws));
        if self.verve && sheet.characteristics.pow <= 0 {
            flaws.add("verve", "Verve needs some pow".into());
        }
        if self.faith.is_some() && self.is_magician() {
            flaws.add("faith", "Faith never goes together with magic: remove one of them".into());
        }
    }
}
