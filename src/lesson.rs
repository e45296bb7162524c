//! Lessons: a scenario, and steps that each say a little and name the control to use.

use crate::{
    board::Hex,
    content::{self, Faults, Scenario, ScenarioFile},
    engine::Text,
    record::{Player, Record, Seating},
    rulebook::Answer,
};
use serde::Deserialize;

macro_rules! embed {
    ($($id:literal)*) => {
        [$(($id, include_str!(concat!("../assets/lessons/", $id, ".ron"))),)*]
    };
}

/// Each built-in lesson's id and text, in the order in which they are taught.
const LESSONS: [(&str, &str); 6] =
    embed!("invocation" "improvised" "ether" "faith" "evocation" "meeting");

#[derive(Clone, Debug)]
pub struct Lesson {
    /// The magic system that it teaches, if it keeps to one.
    pub system: Option<Text>,
    /// What it leads up to, in a few words.
    pub summary: Text,
    pub scenario: Scenario,
    /// There is at least one.
    pub steps: Vec<Step>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct LessonFile {
    #[serde(default)]
    system: Option<Text>,
    summary: Text,
    scenario: ScenarioFile,
    steps: Vec<Step>,
}

#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Step {
    pub say: String,
    #[serde(default)]
    pub light: Light,
    /// The dice that fall once the step is done, and the answers of the other seats, in order.
    #[serde(default)]
    pub then: Vec<Answer>,
}

/// What is lit, and what finishes the step. Controls go by the names that assistive tools read out.
#[derive(Clone, Debug, Default, PartialEq, Deserialize)]
pub enum Light {
    #[default]
    Nothing,
    /// Words to read, anywhere on the screen.
    Words(Text),
    Button(Text),
    /// A button to press so many times.
    Repeat(Text, u8),
    /// A slider to move to this value.
    Slider(Text, i32),
    Hex(Hex),
}

impl Light {
    /// Whether the player only reads, and goes on with the lesson's own button.
    pub fn is_for_reading(&self) -> bool {
        matches!(self, Self::Nothing | Self::Words(_))
    }
}

impl Lesson {
    pub fn all() -> Result<Vec<Self>, Faults> {
        LESSONS.iter().map(|(id, text)| Self::read(id, text)).collect()
    }

    fn read(name: &str, text: &str) -> Result<Self, Faults> {
        let LessonFile { system, summary, scenario, steps } = content::parse(name, text)?;
        if steps.is_empty() {
            return Err(Faults::one(name, None, "has no steps"));
        }
        Ok(Self { system, summary, scenario: Scenario::checked(scenario, name, text)?, steps })
    }

    /// The player has the first side. The others do what the steps say, and else nothing.
    pub fn begin(&self) -> Record {
        let mut seating =
            Seating { curtain: false, ..Seating::all(&self.scenario, Player::Tables) };
        seating.sides[0] = Some(Player::Person);
        Record::new(self.scenario.clone(), seating, 0)
    }
}
