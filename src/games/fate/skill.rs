use crate::engine::prelude::*;
use std::fmt;

macro_rules! skills {
    ($($skill:ident)*) => {
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
        pub enum Skill {
            $($skill,)*
        }

        impl Skill {
            pub const ALL: &[Self] = &[$(Self::$skill,)*];

            pub fn name(self) -> &'static str {
                match self {
                    $(Self::$skill => stringify!($skill),)*
                }
            }
        }
    };
}

skills! {
    Alertness Athletics Burglary Contacts Conviction Craftsmanship Deceit Discipline Driving Empathy
    Endurance Fists Guns Intimidation Investigation Lore Might Performance Presence Rapport
    Resources Scholarship Stealth Survival Weapons
}

impl fmt::Display for Skill {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.name())
    }
}

/// A rating as players say it.
///
/// ```
/// assert_eq!(hexcast::games::fate::ladder(4), "Great +4");
/// ```
pub fn ladder(rating: i32) -> String {
    const RUNGS: [&str; 11] = [
        "Terrible",
        "Poor",
        "Mediocre",
        "Average",
        "Fair",
        "Good",
        "Great",
        "Superb",
        "Fantastic",
        "Epic",
        "Legendary",
    ];
    format!("{} {}", RUNGS[(rating + 2).clamp(0, 10) as usize], signed(rating))
}
