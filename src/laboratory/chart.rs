//! A chart as plain data, which the window draws and which can be written as CSV.

use super::Class;

#[derive(Clone, Debug, PartialEq)]
pub struct Chart {
    pub title: &'static str,
    pub x: String,
    pub y: String,
    /// The values are chances, from 0 to 1.
    pub is_chance: bool,
    /// Where x counts off kinds from 0, their names.
    pub kinds: Vec<String>,
    pub series: Vec<Series>,
    /// The x of the cast in hand.
    pub current: Option<f64>,
    /// Why there are no series, if there are none.
    pub absence: &'static str,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Series {
    pub caster: String,
    pub name: String,
    pub mark: Mark,
    pub ink: Ink,
    pub points: Vec<[f64; 2]>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mark {
    Bars,
    Line,
    /// What the practice board gave.
    Observed,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ink {
    Of(Class),
    /// For series that need only be told apart.
    Nth(usize),
}

impl Chart {
    pub(super) fn new(title: &'static str, x: impl Into<String>, y: impl Into<String>) -> Self {
        let (x, y, kinds, series) = (x.into(), y.into(), vec![], vec![]);
        Self { title, x, y, is_chance: false, kinds, series, current: None, absence: "" }
    }

    pub(super) fn of_chances(title: &'static str, x: impl Into<String>) -> Self {
        Self { is_chance: true, ..Self::new(title, x, "Chance") }
    }

    /// What the axis says at this place.
    pub fn tick(&self, x: f64) -> String {
        self.kinds.get(x.round() as usize).cloned().unwrap_or_else(|| x.to_string())
    }

    /// A row for each point.
    pub fn csv(&self) -> Result<String, csv::Error> {
        let mut bytes = Vec::new();
        let mut writer = csv::Writer::from_writer(&mut bytes);
        writer.write_record(["Caster", "Series", &self.x, &self.y])?;
        for Series { caster, name, points, .. } in &self.series {
            for &[x, y] in points {
                let x = self.tick(x).replace('−', "-").replace('+', "");
                // Twelve places, which drops the noise of adding floats.
                let y = (y * 1e12).round() / 1e12;
                writer.write_record([&inert(caster), &inert(name), &x, &y.to_string()])?;
            }
        }
        writer.flush()?;
        drop(writer);
        Ok(String::from_utf8_lossy(&bytes).into_owned())
    }
}

/// Text that a spreadsheet will not read as a formula.
fn inert(text: &str) -> String {
    let is_formula = text.trim_start().starts_with(['=', '+', '-', '@']);
    format!("{}{text}", if is_formula { "'" } else { "" })
}
