use super::*;

tables! {
    "invocation.ron",
    chart: formula::Chart,
    blunder: Blunder,
}

impl Tables {
    pub fn check(&self, flaws: &mut Flaws) {
        self.chart.iter().for_each(|&worth| flaws.range("chart", worth, -100..=100));
        self.blunder.check(flaws);
    }
}

/// What an effect below zero costs.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Blunder {
    Unluck,
    SideEffect,
    /// So much for each 5 below zero.
    LongTermEnd(i32),
}

impl Blunder {
    /// The dice, points or END that it comes to, for an effect this far below zero.
    pub fn price(self, depth: i32) -> i32 {
        match self {
            Self::Unluck => formula::fives(depth),
            Self::SideEffect => depth,
            Self::LongTermEnd(ratio) => formula::fives(depth) * ratio,
        }
    }

    pub fn describe(self) -> String {
        match self {
            Self::Unluck => "1d6 of Unluck for each 5 below zero".into(),
            Self::SideEffect => "a Side Effect as large as the shortfall, past all defences".into(),
            Self::LongTermEnd(ratio) => format!("{ratio} Long Term END for each 5 below zero"),
        }
    }

    fn check(self, flaws: &mut Flaws) {
        if let Self::LongTermEnd(ratio) = self {
            flaws.range("LongTermEnd", ratio, 1..=5);
        }
    }
}

/// What a HERO character needs to invoke.
#[derive(Component, Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Invoker {
    /// Character points spent on Invocation.
    pub points: i32,
    #[serde(default)]
    pub entities: Vec<Patron>,
}

/// An entity to call on.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Patron {
    pub name: Text,
    pub look: Look,
    /// How it punishes a blunder, if not as the scenario does.
    #[serde(default)]
    pub blunder: Option<Blunder>,
}

impl Invoker {
    pub const POINTS_A_DIE: i32 = 20;
    pub const MAX_DICE: i32 = 50;

    pub fn dice(&self) -> i32 {
        self.points / Self::POINTS_A_DIE
    }

    pub fn check(&self, flaws: &mut Flaws) {
        flaws.range(
            "points",
            self.points,
            Self::POINTS_A_DIE..=Self::POINTS_A_DIE * Self::MAX_DICE,
        );
        flaws.count("entities", self.entities.len(), 0..=12);
        flaws.within("entities", |flaws| {
            for entity in &self.entities {
                flaws.text("name", &entity.name);
                check_icon(&entity.look.icon, flaws);
                entity.blunder.iter().for_each(|blunder| blunder.check(flaws));
            }
        });
    }
}
