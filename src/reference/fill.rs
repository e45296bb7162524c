//! Puts a game's figures into a page.
//!
//! In `10<!--preparation.minutes-->`, the comment gives the path of the figure before it, in the tables
//! of the page's system. All between `<!-- table: NAME -->` and `<!-- end -->` is written from them too.

use super::tables;
use crate::{
    content::{self, ScenarioFile},
    markdown,
};
use serde_json::Value;

const TABLE: &str = " table: ";
const END: &str = "<!-- end -->";

pub(super) struct Data {
    scenario: Option<ScenarioFile>,
    fields: Value,
}

impl Data {
    pub fn of(scenario: &ScenarioFile) -> Self {
        let fields = serde_json::to_value(scenario).unwrap_or_default();
        Self { scenario: Some(scenario.clone()), fields }
    }

    pub fn built_in() -> Self {
        // A scenario that overrides nothing.
        let bare = content::parse("", "(title: \"\", map: [], sides: [])");
        bare.map_or(Self { scenario: None, fields: Value::Null }, |it| Self::of(&it))
    }

    fn tables(&self, system: &str) -> &Value {
        &self.fields[format!("{system}_rules")]
    }

    /// A marker that names nothing is filled with a question mark.
    pub fn fill(&self, file: &str, page: &str) -> String {
        let (mut filled, mut rest) = (String::new(), page);
        while let Some((before, after)) = rest.split_once("<!--")
            && let Some((marker, after)) = after.split_once("-->")
        {
            if let Some(name) = marker.strip_prefix(TABLE) {
                let table = self.scenario.as_ref().and_then(|it| tables::write(name.trim(), it));
                let table = table.unwrap_or("?\n".into());
                filled += &format!("{before}<!--{marker}-->\n\n{table}\n{END}");
                rest = after.split_once(END).map_or(after, |it| it.1);
            } else {
                let stem = before.trim_end_matches(|it: char| !" \n(".contains(it));
                let figure = self.figure(file, marker, &before[stem.len()..]);
                filled += &format!("{stem}{}<!--{marker}-->", figure.unwrap_or("?".into()));
                rest = after;
            }
        }
        filled + rest
    }

    /// The figure at a path, written as `old` was. `hedge:path` reads another system's tables.
    fn figure(&self, file: &str, marker: &str, old: &str) -> Option<String> {
        let (system, path) = marker.split_once(':').unwrap_or((system_of(file), marker));
        let value = self.tables(system).pointer(&format!("/{}", path.replace('.', "/")))?;
        let is_bonus = old.starts_with(['+', '−']) && value.as_i64().is_some_and(|it| it > 0);
        Some(match value {
            Value::Number(_) => format!("{}{}", if is_bonus { "+" } else { "" }, in_words(value)),
            _ => markdown::plain(&in_words(value)),
        })
    }

    /// A section that lists what differs from `usual` in the page's tables, if anything does.
    pub fn changes(&self, file: &str, usual: &Self) -> Option<String> {
        let (system, mut rows) = (system_of(file), Vec::new());
        differences("", self.tables(system), usual.tables(system), &mut rows);
        (!rows.is_empty()).then(|| {
            let table = markdown::table(&["What", "Here", "As a rule"], rows);
            format!(
                "## In this scenario\n\nThe rest of this page has these changes in it.\n\n{table}\n"
            )
        })
    }
}

/// "hero" for `rules/hero-powers.md`.
fn system_of(file: &str) -> &str {
    file.rsplit('/').next().and_then(|name| name.split(['-', '.']).next()).unwrap_or(file)
}

fn differences(path: &str, own: &Value, usual: &Value, rows: &mut Vec<Vec<String>>) {
    match (own, usual) {
        _ if own == usual => {}
        (Value::Object(fields), Value::Object(others))
            if fields.keys().all(|it| others.contains_key(it)) =>
        {
            for (name, value) in fields {
                let path = format!("{path} {}", name.replace('_', " "));
                differences(&path, value, &others[name], rows);
            }
        }
        _ => rows.push(vec![path.into(), in_words(own), in_words(usual)]),
    }
}

/// An entry that has a name goes by it.
fn in_words(value: &Value) -> String {
    let joined =
        |parts: Vec<String>| if parts.is_empty() { "none".into() } else { parts.join(", ") };
    match value {
        Value::Null => "none".into(),
        Value::Bool(on) => if *on { "on" } else { "off" }.into(),
        Value::Number(number) => number.to_string().replace('-', "−"),
        Value::String(text) => text.clone(),
        Value::Array(items) => joined(items.iter().map(in_words).collect()),
        Value::Object(fields) => match fields.get("name") {
            Some(name) => in_words(name),
            None => {
                joined(fields.iter().map(|it| format!("{} {}", it.0, in_words(it.1))).collect())
            }
        },
    }
}
