use super::*;
use std::collections::BTreeMap;

tables! {
    "improvised.ron",
    base_roll: i32,
    ambient: Ambient,
    half_phase_rolls: bool,
    verbs: BTreeMap<Kind, Vec<Verb>>,
    looks: BTreeMap<Noun, Look>,
    tongues: Vec<Tongue>,
    poor_study_conditions: bool,
    downtime_days: u32,
}

/// The mana of the whole map.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Ambient {
    pub bonus: i32,
    /// END taken off each spell.
    pub end: i32,
    /// END that each mage regains each Turn.
    pub recovery: i32,
}

/// A mystic language.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Tongue {
    pub name: Text,
    pub bonus: i32,
    #[serde(default)]
    pub only: Option<Noun>,
}

impl Tables {
    /// Any one of these will do. A power that is not listed takes any verb.
    pub fn verbs_for(&self, kind: Kind) -> &[Verb] {
        self.verbs.get(&kind).map_or(Verb::ALL, Vec::as_slice)
    }

    pub fn check(&self, flaws: &mut Flaws) {
        flaws.range("base_roll", self.base_roll, -20..=20);
        flaws.range("downtime_days", self.downtime_days, 0..=365);
        flaws.within("ambient", |flaws| {
            flaws.range("bonus", self.ambient.bonus, -20..=20);
            flaws.range("end", self.ambient.end, -100..=100);
            flaws.range("recovery", self.ambient.recovery, 0..=100);
        });
        self.verbs
            .values()
            .for_each(|verbs| flaws.count("verbs", verbs.len(), 1..=Verb::ALL.len()));
        self.looks.values().for_each(|look| check_icon(&look.icon, flaws));
        for tongue in &self.tongues {
            flaws.text("name", &tongue.name);
            flaws.range("bonus", tongue.bonus, 0..=20);
        }
    }
}
