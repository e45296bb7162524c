//! A game with its history: who sits where, the answers so far, undo, saves and replays.

mod document;
mod kept;
mod luck;
mod overruling;
mod position;
mod real_dice;
mod save;
mod seating;
mod shelf;
mod story;
mod timeline;
mod undo;

pub use document::Document;
pub use kept::Kept;
pub use luck::{Faces, Luck};
pub use overruling::{Struck, standing};
pub use real_dice::is_by_hand;
pub use save::{Opened, is_save, open};
pub use seating::{Player, Seating};
pub use shelf::{Autosaver, Shelf, Shelved};
pub use story::{Deeds, plight};
pub use timeline::Timeline;

use crate::{
    ai,
    content::Scenario,
    dice::{Generator, Stream},
    engine::{Event, Game, Overruled, Refusal, Roll, Seat, Store, Thrown, Viewer, conceal},
    rulebook::{Answer, Past, Snapshot, last_resort},
};
use std::collections::VecDeque;

pub struct Record {
    scenario: Scenario,
    seating: Seating,
    seed: u64,
    game: Game,
    /// The board before the first question.
    opening: Snapshot,
    answers: Vec<Answer>,
    /// How many of the answers are dice.
    rolls: u64,
    log: Vec<Event>,
    history: undo::History,
    /// Made when it is first needed.
    computer: Option<Box<ai::Computer>>,
    /// The seats that type in their dice.
    real_dice: Vec<Seat>,
    /// Set dice and answers, next first.
    foretold: VecDeque<Answer>,
    /// Where it was loaded: after how many answers, and the position.
    resumed: Option<(usize, Past)>,
}

impl Record {
    pub fn new(scenario: Scenario, seating: Seating, seed: u64) -> Self {
        let mut game = scenario.rules().finish();
        scenario.populate(&mut game, seating.playing());
        let (opening, history) = (Snapshot::of(&game), undo::History::default());
        let (answers, log, real_dice) = Default::default();
        let mut record = Self {
            scenario,
            seating,
            seed,
            game,
            opening,
            answers,
            rolls: 0,
            log,
            history,
            computer: None,
            real_dice,
            foretold: VecDeque::new(),
            resumed: None,
        };
        record.restart(seed, true);
        record
    }

    /// Begins again in the same World. Without `narrated`, the log stays empty and play is faster.
    pub fn restart(&mut self, seed: u64, narrated: bool) {
        (self.seed, self.rolls, self.history) = (seed, 0, undo::History::default());
        self.resumed = None;
        self.answers.clear();
        self.log.clear();
        self.opening.restore(&mut self.game);
        self.game.chronicle().listening = narrated;
        self.game.open();
        self.log.append(&mut self.game.chronicle().events);
    }

    pub fn scenario(&self) -> &Scenario {
        &self.scenario
    }

    pub fn seating(&self) -> &Seating {
        &self.seating
    }

    /// The whole truth. What is shown to a player comes from [`show`](Self::show).
    pub fn game(&self) -> &Game {
        &self.game
    }

    pub fn answers(&self) -> &[Answer] {
        &self.answers
    }

    /// The answers that were choices and not dice. The rules ask only where there is a real choice.
    pub fn decisions(&self) -> u64 {
        self.answers.len() as u64 - self.rolls
    }

    /// Every event, secret or not: filter by [`Event::audience`].
    pub fn log(&self) -> &[Event] {
        &self.log
    }

    pub fn checksum(&self) -> u64 {
        Snapshot::of(&self.game).checksum()
    }

    /// Makes `view`, a game of the same scenario, hold what `viewer` knows. Returns whether there is
    /// anything that they do not.
    pub fn show(&self, viewer: Viewer, view: &mut Game) -> bool {
        Snapshot::of(&self.game).restore(view);
        conceal(view.world_mut(), viewer)
    }

    /// Whether nothing happens until a person answers.
    pub fn awaits_person(&self) -> bool {
        self.game.asked::<Roll>().is_none()
            && self.game.seat().is_some_and(|seat| self.seating.of(seat) == Some(Player::Person))
    }

    /// Takes a person's answer, which they may later undo.
    pub fn decide(&mut self, answer: Answer) -> Result<(), Refusal> {
        answer.check(&self.game)?;
        self.remember(&answer);
        self.history.undone.clear();
        self.take(answer)
    }

    /// Throws the dice, or answers for a seat that no person fills. Returns whether it did either.
    pub fn advance(&mut self) -> bool {
        if self.automatic().is_some_and(|answer| self.take(answer).is_ok()) {
            return true;
        }
        let may_be_upset = self.game.world().any::<Overruled>() && !self.awaits_person();
        may_be_upset && last_resort(&self.game).is_some_and(|answer| self.take(answer).is_ok())
    }

    /// Sets dice, and answers for seats that no person fills. Each waits until the rules will take it.
    pub fn foretell(&mut self, answers: Vec<Answer>) {
        self.foretold.extend(answers);
    }

    /// What the program’s dice show for the open roll.
    pub fn throw(&self) -> Option<Thrown> {
        let dice = self.game.asked::<Roll>()?.dice;
        Some(Thrown(dice.throw(&mut Stream::Dice.at(self.seed, self.rolls))))
    }

    /// The answer that [`advance`](Self::advance) would take.
    pub(crate) fn automatic(&mut self) -> Option<Answer> {
        if self.awaits_real_dice().is_some() {
            return None;
        }
        let fits = self.foretold.front().is_some_and(|answer| answer.check(&self.game).is_ok());
        if fits && !self.awaits_person() {
            return self.foretold.pop_front();
        }
        if let Some(thrown) = self.throw() {
            return Some(thrown.into());
        }
        let generator = &mut self.whim();
        match self.seating.of(self.game.seat()?)? {
            Player::Person => None,
            Player::Random => ai::random(&self.game, generator),
            Player::Tables => ai::routine(&self.game, generator),
            Player::Computer => {
                let hire = || Box::new(ai::Computer::new(&self.scenario));
                self.computer.get_or_insert_with(hire).answer(&Snapshot::of(&self.game), generator)
            }
        }
    }

    /// The generator for the choice that is open. It has no bearing on the dice.
    pub(crate) fn whim(&self) -> Generator {
        Stream::Choices.at(self.seed, self.answers.len() as u64)
    }

    pub(crate) fn take(&mut self, answer: Answer) -> Result<(), Refusal> {
        answer.clone().give(&mut self.game)?;
        self.rolls += u64::from(answer.is_dice());
        let chronicle = self.game.chronicle();
        real_dice::mark(&mut chronicle.events, &answer);
        self.answers.push(answer);
        self.log.append(&mut chronicle.events);
        if std::mem::take(&mut chronicle.irrevocable) {
            self.history.close();
        }
        Ok(())
    }

    /// The same game before its first answer.
    fn beginning(&self) -> Self {
        let fresh = Self::new(self.scenario.clone(), self.seating.clone(), self.seed);
        Self { real_dice: self.real_dice.clone(), ..fresh }
    }

    /// Takes on the past of a position that has been restored.
    fn resume(&mut self, answers: Vec<Answer>, log: Vec<Event>) {
        self.rolls = answers.iter().filter(|answer| answer.is_dice()).count() as u64;
        self.resumed = Some((answers.len(), Past::of(&self.game, log.len())));
        (self.answers, self.log) = (answers, log);
    }

    /// Plays the same answers again from the start. Fails at the first that the rules now refuse.
    pub fn replay(&self) -> Result<Self, Refusal> {
        let mut again = self.beginning();
        self.answers.iter().try_for_each(|answer| again.take(answer.clone()))?;
        Ok(again)
    }
}
