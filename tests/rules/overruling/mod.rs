//! The referee's overrides. Every one that a test gives is also undone, redone, saved and replayed.

mod chance;
mod effects;
mod figures;
mod history;
mod leave;
mod random;
mod sheets;

use crate::support::*;
use hexcast::{
    engine::Cue,
    record::Record,
    rulebook::{Overrule, Score, Snapshot, entries},
};

fn state(record: &Record) -> (Snapshot, Vec<hexcast::engine::Event>, usize) {
    (Snapshot::of(record.game()), record.log().to_vec(), record.answers().len())
}

/// Gives an override, and holds that it is an ordinary recorded input.
#[track_caller]
fn give(record: &mut Record, overrule: Overrule) {
    let before = state(record);
    record.decide(overrule.clone().into()).unwrap_or_else(|refusal| panic!("{refusal}"));
    let after = state(record);
    assert!(
        matches!(after.1[before.1.len()].cue, Cue::Overruled | Cue::Rewound { .. }),
        "it is in the log"
    );
    assert_eq!(record.answers().last(), Some(&overrule.into()));
    record.undo();
    assert!(state(record) == before, "undo");
    record.redo();
    assert!(state(record) == after, "redo");
    let loaded = Record::from_text("save", &record.to_text().unwrap()).unwrap();
    assert!(state(&loaded) == after, "save");
    assert!(state(&loaded.replay().unwrap()) == after, "replay");
}

impl Table {
    #[track_caller]
    fn overrule(&mut self, overrule: Overrule) -> &mut Self {
        give(&mut self.record, overrule);
        self
    }

    /// Changes to a sheet, by the labels that the referee sees.
    #[track_caller]
    fn changes(&self, name: &str, changes: &[(&str, Score)]) -> Overrule {
        let all = entries(self.world(), self.id(name));
        let change = |(label, score): &(&str, Score)| {
            let entry = all.iter().find(|it| it.label == *label);
            (entry.unwrap_or_else(|| panic!("no {label} in {all:#?}")).path.clone(), score.clone())
        };
        Overrule::Amend(self.id(name), changes.iter().map(change).collect())
    }

    #[track_caller]
    fn amend(&mut self, name: &str, label: &str, number: i32) -> &mut Self {
        self.overrule(self.changes(name, &[(label, Score::Number(number))]))
    }
}
