use super::*;

tables! {
    "percentile.ron",
    grading: Grading,
    /// A run is so many walks.
    run: u16,
    modifiers: Modifiers,
    unarmed: Vec<Weapon>,
    first_aid: Pool,
    collision: Pool,
    shock: i32,
    venture_modifiers: Vec<i32>,
    venture_edge: i32,
}

/// In percentage points.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Modifiers {
    pub prone: i32,
    pub target_prone: i32,
    pub unseeing: i32,
    pub long_range: i32,
    pub cover: i32,
    pub carried_item: i32,
    pub further_defence: i32,
    pub guarding: i32,
    pub burden: i32,
}

impl Tables {
    pub fn check(&self, flaws: &mut Flaws) {
        flaws.range("run", self.run, 1..=10);
        flaws.range("shock", self.shock, 1..=100);
        flaws.range("venture_edge", self.venture_edge, 0..=50);
        flaws.count("venture_modifiers", self.venture_modifiers.len(), 1..=100);
        for &modifier in &self.venture_modifiers {
            flaws.range("venture_modifiers", modifier, Terms::MODIFIERS);
        }
        let it = self.modifiers;
        let all = [it.prone, it.target_prone, it.unseeing, it.long_range, it.cover];
        for modifier in
            all.into_iter().chain([it.carried_item, it.further_defence, it.guarding, it.burden])
        {
            flaws.range("modifiers", modifier, -100..=100);
        }
        flaws.within("unarmed", |flaws| self.unarmed.iter().for_each(|it| it.check(flaws)));
    }
}
