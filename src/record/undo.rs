//! Undo and redo. Neither goes back past a roll or a revealed secret.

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
}

impl Record {
    pub(super) fn remember(&mut self) {
        let (answers, log) = (self.answers.len(), self.log.len());
        self.history.marks.push(Mark { snapshot: Snapshot::of(&self.game), answers, log });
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
            self.log.truncate(mark.log);
            self.history.undone.push(self.answers.split_off(mark.answers));
        }
    }

    pub fn redo(&mut self) {
        if let Some(answers) = self.history.undone.pop() {
            self.remember();
            // They were accepted in this very position before.
            answers.into_iter().try_for_each(|answer| self.take(answer)).ok();
        }
    }
}
