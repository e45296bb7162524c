//! The commands that list, write, check and replay files.

use super::{Failure, Report};
use crate::{
    content::{self, Faults},
    engine::{Cue, Seat, Viewer, plural},
    record::{self, Record},
};
use serde_json::json;
use std::path::{Path, PathBuf};

pub(super) fn scenarios() -> Result<Report, Failure> {
    let (mut lines, mut entries) = (Vec::new(), Vec::new());
    for (id, _) in content::SCENARIOS {
        let scenario = content::built_in(id)?;
        let (title, systems) = (&scenario.title, Vec::from_iter(scenario.systems()));
        let (sides, characters) = (scenario.sides.len(), scenario.placements().count());
        lines.push(format!(
            "{id:<12}{title}: {sides} sides, {characters} characters; {}",
            systems.join(", ")
        ));
        entries.push(json!({"id": id, "title": title, "systems": systems, "sides": sides, "characters": characters}));
    }
    Ok(Report::new(lines.join("\n"), json!({"scenarios": entries})))
}

/// Refuses to write over a file that holds anything but what `expendable` accepts.
pub(super) fn guard(path: &Path, expendable: impl Fn(&str) -> bool) -> Result<(), Faults> {
    let spare = |text: String| text.is_empty() || expendable(&text);
    if path.exists() && !content::read_text(path).is_ok_and(spare) {
        return Err(Faults::one(
            path.display(),
            None,
            "already exists: remove it or choose another name",
        ));
    }
    Ok(())
}

pub(super) fn export(id: &str, file: &Path) -> Result<Report, Failure> {
    let text = content::export(id)?;
    guard(file, |old| old == text)?;
    content::write_text(file, &text)?;
    let file = file.display().to_string();
    Ok(Report::new(format!("Wrote {id} to {file}."), json!({"id": id, "file": file})))
}

pub(super) fn check(files: &[PathBuf]) -> Report {
    let (mut lines, mut faults) = (Vec::new(), Vec::new());
    for file in files {
        match record::open(file) {
            Ok(_) => lines.push(format!("{}: no faults", file.display())),
            Err(found) => faults.extend(found.0),
        }
    }
    let report = Report::new(lines.join("\n"), json!({"ok": faults.is_empty(), "faults": faults}));
    Report { faults: (!faults.is_empty()).then_some(Faults(faults)), ..report }
}

pub(super) fn replay(file: &Path) -> Result<Report, Failure> {
    let name = file.display().to_string();
    let saved = Record::load(file)?;
    let again =
        saved.replay().ok().filter(|again| again.checksum() == saved.checksum()).ok_or_else(
            || {
                Faults::one(
                    &name,
                    None,
                    "was played under other rules, and does not replay. It can still be played on",
                )
            },
        )?;
    let told: Vec<_> = record::standing(again.log(), Viewer::Seat(Seat::Referee)).collect();
    let mut text = again.scenario().title.to_string() + "\n";
    for event in &told {
        text += &format!("{}{}\n", if event.cue == Cue::Heading { "\n" } else { "  " }, event.text);
    }
    let (checksum, decisions) = (format!("{:016x}", again.checksum()), again.decisions());
    text += &format!("\n{}; checksum {checksum}", plural(decisions as i32, "decision"));
    let story: Vec<&str> = told.iter().map(|event| &*event.text).collect();
    let finished = again.game().clock().outcome().is_some();
    Ok(Report::new(
        text,
        json!({"checksum": checksum, "decisions": decisions, "finished": finished, "story": story}),
    ))
}
