use super::*;

tables! {
    "fate.ron",
    /// What anyone can attack with.
    unarmed: Vec<Weapon>,
    defences: Defences,
    /// A maneuver with one of these is met in the mind.
    mental_skills: Vec<Skill>,
    /// For a mundane maneuver that nobody resists.
    maneuver_difficulty: i32,
    maneuvers: Vec<Preparation>,
    preparation: PreparationTable,
    physical_consequences: Consequences,
    mental_consequences: Consequences,
    compels: Compels,
    venture_difficulties: Vec<i32>,
    setbacks: Vec<Text>,
}

/// A defender uses the best of the skills listed.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Defences {
    melee: Vec<Skill>,
    ranged: Vec<Skill>,
    mental: Vec<Skill>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct PreparationTable {
    pub minutes: u32,
    pub difficulty: i32,
    pub ideas: Vec<Preparation>,
}

/// Names to suggest.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Consequences {
    mild: Vec<Text>,
    moderate: Vec<Text>,
    severe: Vec<Text>,
    extreme: Vec<Text>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Compels {
    pub percent: u8,
    pub complications: Vec<Complication>,
}

impl Tables {
    pub fn defences(&self, delivery: Delivery) -> &[Skill] {
        match delivery {
            Delivery::Melee => &self.defences.melee,
            Delivery::Ranged => &self.defences.ranged,
            Delivery::Mental => &self.defences.mental,
        }
    }

    pub fn consequences(&self, track: Track, severity: Severity) -> &[Text] {
        let names = [&self.physical_consequences, &self.mental_consequences][track as usize];
        [&names.mild, &names.moderate, &names.severe, &names.extreme][severity as usize]
    }

    pub fn check(&self, flaws: &mut Flaws) {
        flaws.within("unarmed", |flaws| self.unarmed.iter().for_each(|it| it.check(flaws)));
        let Defences { melee, ranged, mental } = &self.defences;
        for (field, skills) in [("melee", melee), ("ranged", ranged), ("mental", mental)] {
            flaws
                .within("defences", |flaws| flaws.count(field, skills.len(), 1..=Skill::ALL.len()));
        }
        flaws.range("maneuver_difficulty", self.maneuver_difficulty, Terms::DIFFICULTIES);
        flaws.range("minutes", self.preparation.minutes, 1..=1440);
        flaws.range("difficulty", self.preparation.difficulty, Terms::DIFFICULTIES);
        for (field, ideas) in [("maneuvers", &self.maneuvers), ("ideas", &self.preparation.ideas)] {
            flaws.names(field, ideas.iter().map(|idea| &idea.aspect));
        }
        for (track, severity) in Track::ALL.into_iter().flat_map(|a| Severity::ALL.map(|b| (a, b)))
        {
            flaws.within(format_args!("{track}_consequences"), |flaws| {
                flaws.names(&severity.to_string(), self.consequences(track, severity).iter());
            });
        }
        flaws.range("percent", self.compels.percent, 0..=100);
        flaws.count("venture_difficulties", self.venture_difficulties.len(), 1..=100);
        for &difficulty in &self.venture_difficulties {
            flaws.range("venture_difficulties", difficulty, Terms::DIFFICULTIES);
        }
        flaws.names("setbacks", self.setbacks.iter());
    }
}
