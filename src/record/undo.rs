//! Undo and redo. Neither goes back past a roll or a revealed secret, but to take back an override.

use super::Record;
use crate::rulebook::{Answer, Snapshot};

#[derive(Default)]
pub(super) struct History {
    marks: Vec<Mark>,
    /// For each undo, the person's answer and the automatic ones that followed it.
    pub undone: Vec<Vec<Answer>>,
}

/// The game just before a person's answer.
struct Mark {
    snapshot: Snapshot,
    answers: usize,
    log: usize,
    rolls: u64,
    is_override: bool,
}

impl History {
    /// Dice were seen, or a secret came out. Only the overrides since the last decision can be undone.
    pub fn close(&mut self) {
        let decided = self.marks.iter().rposition(|mark| !mark.is_override);
        self.marks.drain(..decided.map_or(0, |last| last + 1));
        if self.marks.is_empty() {
            self.undone.clear();
        }
    }
}

impl Record {
    pub(super) fn remember(&mut self, answer: &Answer) {
        let (rolls, is_override) = (self.rolls, matches!(answer, Answer::Overrule(_)));
        let (answers, log) = (self.answers.len(), self.log.len());
        self.history.marks.push(Mark {
            snapshot: Snapshot::of(&self.game),
            answers,
            log,
            rolls,
            is_override,
        });
    }

    pub fn can_undo(&self) -> bool {
        !self.history.marks.is_empty()
    }

    pub fn can_redo(&self) -> bool {
        !self.history.undone.is_empty()
    }

    pub fn undo(&mut self) {
        if let Some(mark) = self.history.marks.pop() {
            mark.snapshot.restore(&mut self.game);
            self.rolls = mark.rolls;
            self.log.truncate(mark.log);
            self.history.undone.push(self.answers.split_off(mark.answers));
        }
    }

    pub fn redo(&mut self) {
        if let Some(answers) = self.history.undone.pop() {
            answers.iter().take(1).for_each(|first| self.remember(first));
            // They were accepted in this very position before.
            answers.into_iter().try_for_each(|answer| self.take(answer)).ok();
        }
    }
}
