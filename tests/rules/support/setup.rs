use super::{Table, table::Aside};
use hexcast::content::{Faults, Scenario};
use std::{collections::BTreeMap, fmt::Display};

/// A scenario, put together from pieces of RON.
#[derive(Clone)]
pub struct Setup {
    fields: BTreeMap<&'static str, String>,
    sides: BTreeMap<u8, Vec<String>>,
    characters: Vec<String>,
    goals: BTreeMap<u8, String>,
    /// The side of the figure added last.
    last: u8,
    aside: Aside,
}

impl Setup {
    pub fn new(map: &[&str]) -> Self {
        let (fields, sides, goals) = Default::default();
        Self { fields, sides, goals, last: 0, characters: vec![], aside: |_| None }.map(map)
    }

    pub fn map(self, rows: &[&str]) -> Self {
        self.with("map", format!("{rows:?}"))
    }

    /// Sets one field of the scenario file.
    pub fn with(mut self, field: &'static str, ron: impl Display) -> Self {
        self.fields.insert(field, ron.to_string());
        self
    }

    /// `sheets` holds the character's fields after its id and name.
    pub fn figure(mut self, side: u8, name: &str, at: (i32, i32), sheets: impl Display) -> Self {
        self.sides.entry(side).or_default().push(format!("(character: {name:?}, at: {at:?})"));
        self.last = side;
        self.characters.push(format!("(id: {name:?}, name: {name:?}, {sheets})"));
        self
    }

    /// Adds fields to the placement of the figure added last.
    pub fn playing(mut self, fields: &str) -> Self {
        let placement = self.sides.get_mut(&self.last).unwrap().last_mut().unwrap();
        placement.insert_str(1, &format!("{fields}, "));
        self
    }

    pub fn with_goal(mut self, side: u8, goal: &str) -> Self {
        self.goals.insert(side, goal.into());
        self
    }

    /// Has `aside` answer the questions that a test is not about.
    pub fn setting_aside(self, aside: Aside) -> Self {
        Self { aside, ..self }
    }

    pub fn read(&self) -> Result<Scenario, Faults> {
        let side = |(side, figures): (&u8, &Vec<String>)| {
            let goal = self.goals.get(side).map_or("Defeat", |goal| goal);
            format!("(name: \"Side {side}\", goal: {goal}, figures: [{}]),", figures.join(", "))
        };
        let sides: String = self.sides.iter().map(side).collect();
        let fields: String =
            self.fields.iter().map(|(key, it)| format!("{key}: {it},\n")).collect();
        let characters = self.characters.join(",\n");
        let text =
            format!("(title: \"Test\",\n{fields}sides: [{sides}],\ncharacters: [{characters}])");
        Scenario::read("test.ron", &text)
    }

    #[track_caller]
    pub fn scenario(&self) -> Scenario {
        self.read().unwrap_or_else(|faults| panic!("{faults}"))
    }

    #[track_caller]
    pub fn start(&self) -> Table {
        Table::new(self.scenario(), self.aside)
    }
}
