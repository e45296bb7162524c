//! The game as the screen sees it: whose view is up, and the pace at which things happen.

use super::{motion::Motion, thinker::Thinker};
use crate::{
    content::Faults,
    engine::prelude::*,
    record::{Autosaver, Player, Record},
    rulebook::Answer,
};

use std::{cell::Cell, task::Poll};

const TUMBLE: f64 = 0.6;

/// How long a computer’s figure is seen to have the turn before it acts.
const POISE: f64 = 0.35;

/// The most steps that are skipped in one frame.
const LEAP: usize = 8;

pub struct Table {
    pub record: Record,
    /// What `viewer` knows. Everything on the screen is drawn from this.
    pub view: Game,
    pub viewer: Viewer,
    /// The seat that the covered screen is waiting for.
    pub curtain: Option<Seat>,
    pub motion: Motion,
    /// Counts the changes of the game.
    pub revision: u64,
    /// Why the last autosave failed, until it has been shown.
    pub trouble: Option<Faults>,
    /// How long the log was when each seat last answered.
    read: Vec<(Seat, usize)>,
    has_secrets: bool,
    last_viewer: Viewer,
    /// Who was last given the screen.
    pub holder: Option<Seat>,
    /// When the dice that are tumbling will land, or the computer may act.
    landing: Option<f64>,
    /// What led to the open question is still being shown.
    is_playing_out: bool,
    /// Started when the computer is first asked.
    thinker: Option<Thinker>,
    /// The Skip button has been pressed.
    pub skip: Cell<bool>,
    /// The round in which skipping began, while it lasts.
    skipping: Option<u32>,
    autosaver: Autosaver,
    autosaved: Option<u64>,
    autosave_works: bool,
}

impl Table {
    pub fn new(record: Record, autosaver: Autosaver) -> Self {
        let viewer = match record.seating().people().collect::<Vec<_>>()[..] {
            [] => Viewer::Seat(Seat::Referee),
            [only] => Viewer::Seat(only),
            _ => Viewer::Onlooker,
        };
        let mut table = Self {
            view: record.scenario().rules().finish(),
            record,
            viewer,
            curtain: None,
            motion: Motion::default(),
            revision: 0,
            trouble: None,
            read: Vec::new(),
            has_secrets: false,
            last_viewer: viewer,
            holder: None,
            landing: None,
            is_playing_out: false,
            thinker: None,
            skip: Cell::new(false),
            skipping: None,
            autosaver,
            autosaved: None,
            autosave_works: true,
        };
        table.refresh();
        table.pass_secret_dice();
        table
    }

    /// Whether the person at the screen is being asked something.
    pub fn is_asking(&self) -> bool {
        self.record.awaits_person()
            && !self.is_playing_out
            && self.record.game().seat().map(Viewer::Seat) == Some(self.viewer)
    }

    /// Dice that this screen may not know of are thrown at once, and with no sign.
    fn is_rolling_in_secret(&self) -> bool {
        let world = self.record.game().world();
        let is_hidden =
            |id| world.part::<Private>(id).is_some_and(|it| !self.viewer.is_among(it.0));
        world.all::<Roll>().any(|(id, _)| is_hidden(id))
    }

    pub fn is_over(&self) -> bool {
        self.record.game().seat().is_none()
    }

    /// The events that the viewer may know of, each with its place in the log.
    pub fn events(&self) -> impl DoubleEndedIterator<Item = (usize, &Event)> {
        self.record
            .log()
            .iter()
            .enumerate()
            .filter(|(_, event)| event.audience.includes(self.viewer))
    }

    /// The rolls that the viewer saw, the last first.
    pub fn rolls(&self) -> impl Iterator<Item = &Tally> {
        super::log::rolls(self.record.log(), self.viewer)
    }

    /// Where in the log the news begins for this seat.
    pub fn unread(&self, seat: Seat) -> usize {
        self.read.iter().find(|entry| entry.0 == seat).map_or(0, |entry| entry.1)
    }

    /// Lets time pass. Returns whether anything is still moving.
    pub fn tick(&mut self, now: f64, hurry: bool) -> bool {
        let hurry = self.skip.take() || hurry;
        if hurry {
            self.skipping = Some(self.record.game().clock().now.round());
        }
        for _ in 0..LEAP {
            let (before, round) = (self.revision, self.record.game().clock().now.round());
            // Where no person plays, nobody would ever be asked, so a round is skipped at a time.
            let is_watched = self.record.seating().people().next().is_none();
            self.skipping.take_if(|began| is_watched && *began != round);
            let is_moving = self.step(now, hurry || self.skipping.is_some());
            if self.skipping.is_none() || self.revision == before {
                return is_moving;
            }
        }
        true
    }

    /// Who answers the open question, or throws the open roll.
    fn player(&self) -> Option<Player> {
        self.record.seating().of(self.record.game().seat()?)
    }

    fn step(&mut self, now: f64, hurry: bool) -> bool {
        if hurry {
            self.motion.skip();
            self.landing = Some(now);
        }
        self.is_playing_out = !self.motion.has_landed(now);
        let moving = self.motion.is_moving(now);
        let is_typing = self.record.awaits_real_dice().is_some();
        if self.is_asking() || is_typing || self.is_over() || self.curtain.is_some() {
            self.skipping = None;
            self.autosave();
            return moving;
        }
        if self.record.game().asked::<Roll>().is_none() {
            self.autosave();
        }
        // It thinks while the last move is still being shown.
        let is_thinking =
            self.player() == Some(Player::Computer) && self.record.game().asked::<Roll>().is_none();
        if is_thinking {
            let start = || Thinker::new(self.record.scenario().clone());
            self.thinker.get_or_insert_with(start).ask(&self.record, self.revision);
        }
        if self.motion.holds(now) {
            return true;
        }
        match self.record.game().seat() {
            Some(seat) if self.record.awaits_person() => self.pass_to(seat),
            // The dice are thrown only as they land, so nothing on screen can give them away.
            _ if self.record.game().asked::<Roll>().is_some()
                && now < *self.landing.get_or_insert(now + TUMBLE) => {}
            _ if is_thinking => self.hear_the_computer(now),

            _ => {
                let told = self.record.log().len();
                self.record.advance();
                self.changed(told, now);
            }
        }
        true
    }

    /// Real dice that the others may not see are typed in by their own seat alone.
    fn pass_secret_dice(&mut self) {
        if let Some(seat) = self.record.awaits_real_dice().filter(|_| self.is_rolling_in_secret()) {
            self.pass_to(seat);
        }
    }

    fn hear_the_computer(&mut self, now: f64) {
        let opens_turn =
            self.record.game().asked::<Turn>().is_some() && self.record.game().clock().asked == 1;
        if opens_turn && now < *self.landing.get_or_insert(now + POISE) {
            return;
        }
        let Some(Poll::Ready(answer)) = self.thinker.as_ref().map(|it| it.answer(self.revision))
        else {
            return;
        };
        let told = self.record.log().len();
        if answer.is_none_or(|answer| self.record.take(answer).is_err()) {
            self.record.advance();
        }
        self.changed(told, now);
    }

    fn pass_to(&mut self, seat: Seat) {
        if self.has_secrets && self.record.seating().curtain && self.holder != Some(seat) {
            (self.curtain, self.viewer) = (Some(seat), Viewer::Onlooker);
        } else {
            (self.viewer, self.holder) = (Viewer::Seat(seat), Some(seat));
        }
        self.refresh();
    }

    pub fn lift_curtain(&mut self) {
        if let Some(seat) = self.curtain.take() {
            (self.viewer, self.holder) = (Viewer::Seat(seat), Some(seat));
            self.refresh();
        }
    }

    pub fn decide(&mut self, answers: Vec<Answer>, now: f64) -> Result<(), Refusal> {
        let told = self.record.log().len();
        if let Viewer::Seat(seat) = self.viewer {
            self.read.retain(|entry| entry.0 != seat);
            self.read.push((seat, told));
        }
        let taken = answers.into_iter().try_for_each(|answer| self.record.decide(answer));
        self.changed(told, now);
        taken
    }

    /// It is saved, but is no change of the game: what has been chosen in the panels stays.
    pub fn set_real_dice(&mut self, seat: Seat, on: bool) {
        self.record.set_real_dice(seat, on);
        self.autosaved = None;
    }

    /// Undoes or redoes.
    pub fn travel(&mut self, step: fn(&mut Record)) {
        step(&mut self.record);
        (self.motion, self.skipping) = (Motion::default(), None);
        self.changed(self.record.log().len(), 0.0);
    }

    /// Takes in a change that added the log's events from `told` on.
    fn changed(&mut self, told: usize, now: f64) {
        (self.revision, self.landing) = (self.revision + 1, None);
        while self.is_rolling_in_secret() && self.record.advance() {}
        // Another person looks as soon as the game turns to them, be it only for a roll.
        let next = self
            .record
            .game()
            .seat()
            .filter(|&seat| self.record.seating().people().any(|it| it == seat));
        if next.is_some_and(|seat| Viewer::Seat(seat) != self.viewer) {
            self.viewer = Viewer::Onlooker;
        }
        self.refresh();
        self.pass_secret_dice();
        let news = self
            .record
            .log()
            .iter()
            .skip(told)
            .filter(|event| event.audience.includes(self.viewer));
        self.motion.follow(news, self.view.world(), now);
        self.is_playing_out = !self.motion.has_landed(now);
    }

    fn refresh(&mut self) {
        // With no secrets, every viewer is shown the same.
        if std::mem::replace(&mut self.last_viewer, self.viewer) != self.viewer && self.has_secrets
        {
            self.motion.forget_what_was_shown();
        }
        self.has_secrets = self.record.show(Viewer::Onlooker, &mut self.view);
        if self.has_secrets {
            self.record.show(self.viewer, &mut self.view);
        }
    }

    pub fn autosave(&mut self) {
        if self.autosaved.replace(self.revision) != Some(self.revision) {
            let saved = self.autosaver.save(&self.record);
            // Say so once, and again only if it has worked in between.
            if std::mem::replace(&mut self.autosave_works, saved.is_ok()) {
                self.trouble = saved.err();
            }
        }
    }
}
