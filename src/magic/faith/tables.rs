use super::*;
use std::collections::BTreeMap;

tables! {
    "faith.ron",
    domains: bool,
    simple: bool,
    holy_place: i32,
    sects: BTreeMap<Text, Vec<Invocation>>,
    ranks: BTreeMap<Invocation, u8>,
    consecration: Vec<(i32, i32)>,
    perimeter_pace: u32,
    vials_a_litre: u32,
    searing: Pool,
    desecration: Desecration,
    abjured: (i32, i32),
    guidance: Guidance,
    penance: Penances,
    providence: Pool,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Desecration {
    altar: u8,
    icon: u8,
    water: u8,
    ground: u8,
    building: u8,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Guidance {
    critical: i8,
    success: i8,
    failure: i8,
    fumble: i8,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Penances {
    pub prayer: i8,
    pub gesture: i8,
    pub scourging: i8,
    pub quest: i8,
}

impl Tables {
    /// The most rings that this much Faith can consecrate.
    pub fn rings(&self, faith: i32) -> i32 {
        let row = self.consecration.iter().find(|row| faith <= row.0).or(self.consecration.last());
        row.map_or(0, |row| row.1)
    }

    pub fn actions_to_desecrate(&self, kind: Kind) -> u8 {
        let Desecration { altar, icon, water, ground, building } = self.desecration;
        [altar, icon, water, ground, building][kind as usize]
    }

    pub fn guidance(&self, grade: Grade) -> i32 {
        let Guidance { critical, success, failure, fumble } = self.guidance;
        [fumble, failure, success, success, critical][grade as usize].into()
    }

    pub fn check(&self, flaws: &mut Flaws) {
        flaws.range("holy_place", self.holy_place, 0..=100);
        flaws.count("consecration", self.consecration.len(), 1..=20);
        self.consecration.iter().for_each(|row| flaws.range("consecration", row.1, 1..=RANGE));
        flaws.range("perimeter_pace", self.perimeter_pace, 1..=100);
        flaws.range("vials_a_litre", self.vials_a_litre, 1..=20);
        flaws.range("abjured", self.abjured.0, -100..=0);
        flaws.range("abjured", self.abjured.1, -100..=0);
    }
}
