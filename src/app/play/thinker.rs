//! The computer player, on a thread of its own so that the window never waits for it.

use crate::{
    ai::Computer,
    content::Scenario,
    dice::Generator,
    record::Record,
    rulebook::{Answer, Snapshot},
};
use std::{
    sync::mpsc::{Receiver, RecvTimeoutError, Sender, channel},
    task::Poll,
    time::Duration,
};

/// Most answers come within this, and so need not wait for the next frame.
const GLANCE: Duration = Duration::from_millis(4);

/// Each question and answer carries the revision of the game that it belongs to.
pub struct Thinker {
    questions: Sender<(u64, Snapshot, Generator)>,
    answers: Receiver<(u64, Option<Answer>)>,
    asked: Option<u64>,
}

impl Thinker {
    /// The thread ends when this is dropped.
    pub fn new(scenario: Scenario) -> Self {
        let (questions, inbox) = channel::<(u64, Snapshot, Generator)>();
        let (outbox, answers) = channel();
        std::thread::spawn(move || {
            let mut computer = Computer::new(&scenario);
            inbox.into_iter().try_for_each(|(revision, position, mut generator)| {
                outbox.send((revision, computer.answer(&position, &mut generator))).ok()
            })
        });
        Self { questions, answers, asked: None }
    }

    /// Sets it thinking about the open question, unless it is already.
    pub fn ask(&mut self, record: &Record, revision: u64) {
        if self.asked.replace(revision) != Some(revision) {
            self.questions.send((revision, Snapshot::of(record.game()), record.whim())).ok();
        }
    }

    /// The answer for this revision. Any for a game that has changed since are dropped.
    pub fn answer(&self, revision: u64) -> Poll<Option<Answer>> {
        loop {
            match self.answers.recv_timeout(GLANCE) {
                Ok((thought_of, answer)) if thought_of == revision => return Poll::Ready(answer),
                Ok(_) => {}
                Err(RecvTimeoutError::Timeout) => return Poll::Pending,
                Err(RecvTimeoutError::Disconnected) => return Poll::Ready(None),
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{
        content,
        record::{Player, Seating},
    };

    #[test]
    fn an_answer_to_a_game_that_has_changed_is_dropped() {
        let duel = content::built_in("duel").unwrap();
        let mut record = Record::new(duel.clone(), Seating::all(&duel, Player::Computer), 1);
        let mut thinker = Thinker::new(duel);
        thinker.ask(&record, 0);
        while record.game().asked::<crate::engine::Turn>().is_none() {
            record.advance();
        }
        thinker.ask(&record, 1);
        let answer = std::iter::repeat_with(|| thinker.answer(1)).find(Poll::is_ready);
        record.advance();
        assert_eq!(answer, Some(Poll::Ready(record.answers().last().cloned())));
    }
}
