use super::*;
use std::fmt;

/// Anything on a sheet that a d100 is rolled against.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub enum Skill {
    Melee,
    Ranged,
    Throw,
    Dodge,
    Athletics,
    Perception,
    Persistence,
    Resilience,
    Healing,
    Influence,
    Religion,
    Craft,
    Luck,
    Agility,
    Sanity,
    Integrity,
}

impl Skill {
    pub const ALL: [Self; 16] = [
        Self::Melee,
        Self::Ranged,
        Self::Throw,
        Self::Dodge,
        Self::Athletics,
        Self::Perception,
        Self::Persistence,
        Self::Resilience,
        Self::Healing,
        Self::Influence,
        Self::Religion,
        Self::Craft,
        Self::Luck,
        Self::Agility,
        Self::Sanity,
        Self::Integrity,
    ];

    /// The rating of someone who has never trained it.
    pub fn base(self, of: &Characteristics) -> i32 {
        match self {
            Self::Melee | Self::Athletics | Self::Throw => of.str + of.dex,
            Self::Ranged => of.dex + of.int,
            Self::Dodge => of.dex + 10,
            Self::Perception => of.int + of.pow,
            Self::Persistence => of.pow + 10,
            Self::Resilience => of.con + of.pow,
            Self::Healing | Self::Religion | Self::Craft => of.int + 10,
            Self::Influence => of.cha + 10,
            Self::Luck => 5 * of.pow,
            Self::Agility => 5 * of.dex,
            Self::Sanity => (5 * of.pow).min(99),
            Self::Integrity => (5 * of.con).min(99),
        }
    }
}

impl fmt::Display for Skill {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Debug::fmt(self, f)
    }
}
