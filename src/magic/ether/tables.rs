use super::*;

tables! {
    "ether.ron",
    bolt: Vec<Pool>,
    elements: Vec<Element>,
    forbidden: Vec<Forbidden>,
    /// In metres.
    throw_range: i32,
    scatter: Pool,
    burning: Pool,
    choking: i32,
    vessel_armour: i32,
    hardening: i32,
    /// The damage that each stands before it crumbles.
    terrain: Strengths,
    trapped: Pool,
    wall_measures: i32,
    cover_measures: i32,
    weapons: Vec<Weapon>,
    crude_damage: Pool,
    measures_an_eye_mp: i32,
    minutes: Minutes,
    catastrophe_weights: Weights,
}

/// Things that cannot be evoked.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Forbidden {
    pub what: Text,
    pub words: Vec<Text>,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Strengths {
    pub door: i32,
    pub boulder: i32,
    pub wall: i32,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Minutes {
    pub prime: u32,
    pub decant: u32,
    pub open_skill: u32,
    pub gloves: u32,
    pub vessel: u32,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Weights {
    pub backfire: u8,
    pub eruption: u8,
    pub rupture: u8,
    pub fog: u8,
}

impl Tables {
    pub fn element(&self, name: &str) -> Option<&Element> {
        self.elements.iter().find(|element| element.name == name)
    }

    pub fn element_names(&self) -> impl ExactSizeIterator<Item = &str> {
        self.elements.iter().map(|element| element.name.as_str())
    }

    pub fn dice(&self, measures: i32) -> Pool {
        formula::bolt_dice(&self.bolt, measures)
    }

    /// Refuses the name of something that is beyond evocation.
    pub fn check_allowed(&self, name: &str) -> Result<(), Refusal> {
        let name = name.to_lowercase();
        let says = |word: &Text| {
            name.split(|it: char| !it.is_alphabetic())
                .any(|it| matches!(it.strip_prefix(word.as_str()), Some("" | "s" | "es")))
        };
        match self.forbidden.iter().find(|limit| limit.words.iter().any(says)) {
            Some(limit) => Err(refuse!("Nobody can evoke {}.", limit.what)),
            None => Ok(()),
        }
    }

    pub fn check(&self, flaws: &mut Flaws) {
        flaws.count("bolt", self.bolt.len(), 1..=100);
        flaws.names("elements", self.elements.iter().map(|element| &element.name));
        flaws.distinct("elements", self.element_names());
        for element in &self.elements {
            flaws.within(format_args!("\"{}\"", element.name), |flaws| {
                check_icon(&element.look.icon, flaws);
                for ward in &element.wards {
                    flaws.known("element", ward, self.element_names());
                }
                if let Some(rider) = element.rider {
                    flaws.range("times", rider.times, 1..=10);
                    flaws.range("rounds", rider.rounds, 0..=100);
                }
            });
        }
        flaws.range("throw_range", self.throw_range, 2..=1000);
        flaws.range("choking", self.choking, -100..=0);
        flaws.range("vessel_armour", self.vessel_armour, 0..=50);
        flaws.range("hardening", self.hardening, 0..=50);
        flaws.range("wall_measures", self.wall_measures, 1..=100);
        flaws.range("cover_measures", self.cover_measures, 1..=100);
        flaws.range("measures_an_eye_mp", self.measures_an_eye_mp, 1..=100);
        flaws.within("weapons", |flaws| self.weapons.iter().for_each(|it| it.check(flaws)));
    }
}
