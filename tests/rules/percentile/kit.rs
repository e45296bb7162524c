//! Percentile figures on a small field.

pub use crate::support::*;
pub use hexcast::{board::Hex, engine::*, games::percentile::*};

pub const FIELD: [&str; 9] = ["................"; 9];

/// Every characteristic is 10 unless `changes` says otherwise: 10 HP, 10 MP, no damage modifier.
pub fn person(changes: &[(&str, i32)], rest: &str) -> String {
    let value = |name| changes.iter().find(|it| it.0 == name).map_or(10, |it| it.1);
    let all =
        ["str", "con", "siz", "dex", "int", "pow", "cha"].map(|it| format!("{it}: {}", value(it)));
    format!("percentile: (characteristics: ({}), {rest})", all.join(", "))
}

/// Acts first, with a sword and a bow at 60%.
pub fn fighter() -> String {
    let arms = r#"skills: {Melee: 60, Ranged: 60, Healing: 60}, weapons: [
        (name: "a sword", skill: Melee, damage: "1d8"),
        (name: "a bow", skill: Ranged, damage: "1d8", range: 10, ammunition: 1)]"#;
    person(&[("dex", 15)], arms)
}

/// Cannot defend, so is never asked.
pub fn dummy(rest: &str) -> String {
    person(&[], &format!("skills: {{Dodge: 0}}, {rest}"))
}

/// Al stands at (2, 4), and Bo so many hexes to the east.
pub fn facing(al: impl std::fmt::Display, bo: impl std::fmt::Display, apart: i32) -> Setup {
    Setup::new(&FIELD).figure(0, "Al", (2, 4), al).figure(1, "Bo", (2 + apart, 4), bo)
}

/// The field with one hex changed.
pub fn field_with(column: usize, row: usize, sign: &str) -> Vec<String> {
    let mut rows = FIELD.map(String::from).to_vec();
    rows[row].replace_range(column..=column, sign);
    rows
}

pub trait Percentile {
    /// Answers one roll of one die with each face in turn.
    fn rolls(&mut self, faces: &[i8]) -> &mut Self;
    fn swing(&mut self, weapon: usize, target: &str) -> &mut Self;
    fn hp(&self, name: &str) -> i32;
    fn mp(&self, name: &str) -> i32;
    fn item(&self, name: &str) -> Id;
    /// What the latest d100 was rolled against, before the limits of 5 and 95.
    fn rating(&self) -> i32;
    fn pass_until(&mut self, round: u32, name: &str) -> &mut Self;
}

impl Percentile for Table {
    #[track_caller]
    fn rolls(&mut self, faces: &[i8]) -> &mut Self {
        for &face in faces {
            self.throw(&[face]);
        }
        self
    }

    #[track_caller]
    fn swing(&mut self, weapon: usize, target: &str) -> &mut Self {
        self.say(Action::Attack { weapon, target: self.id(target) })
    }

    fn hp(&self, name: &str) -> i32 {
        self.part::<Vitals>(name).hp.unwrap()
    }

    fn mp(&self, name: &str) -> i32 {
        self.part::<Vitals>(name).mp
    }

    fn item(&self, name: &str) -> Id {
        self.world().all::<Item>().find(|it| it.1.name == name).expect(name).0
    }

    fn rating(&self) -> i32 {
        Term::sum(&self.tally().terms)
    }

    #[track_caller]
    fn pass_until(&mut self, round: u32, name: &str) -> &mut Self {
        while (self.game().clock().now.round(), self.actor()) != (round, name) {
            self.pass();
        }
        self
    }
}
