//! One go at one lesson: which step is in hand, and what finishes it.

use super::controls::{Attempt, Control, Controls, Gate};
use crate::{
    app::{
        camera::{Camera, RADIUS, centre},
        picture::Picture,
        play::Play,
    },
    lesson::{Lesson, Light, Step},
    record::{Record, Shelf},
};
use egui::{Key, Rect, Ui, Vec2, accesskit::Action};

/// Passes for a press to reach its panel, and for the panel to be drawn again and be found.
const LAG: u64 = 3;

pub struct Sitting {
    pub lesson: usize,
    pub play: Play,
    pub fitted: Option<Camera>,
    pub step: usize,
    pub state: State,
    /// For each step reached, how many answers the game had taken as it began.
    marks: Vec<usize>,
    /// Steps before this one are done at once, to set the panels as they were.
    catching_up: usize,
    /// Nothing is done before this pass.
    busy_until: u64,
}

/// Of the step in hand.
#[derive(Default)]
pub struct State {
    /// The player has asked for the rest of it to be done.
    pub is_delegated: bool,
    pub has_strayed: bool,
    /// Seconds for which the tour has shown it.
    pub shown_for: f32,
    presses: u8,
    /// Presses by the player that have yet to be passed on.
    owed: u8,
    /// Its control has been brought into sight, and may now be scrolled away.
    is_revealed: bool,
    is_done: bool,
}

/// What a step lights, while it waits for the player.
#[derive(Default)]
pub struct Target {
    control: Option<Control>,
    /// As much of it as can be seen.
    pub rect: Option<Rect>,
}

/// The seconds that a room needs to read this.
pub fn reading_time(step: &Step) -> f32 {
    1.5 + 0.28 * step.say.split_whitespace().count() as f32
}

impl Sitting {
    pub fn new(lesson: usize, record: Record, shelf: &Shelf) -> Self {
        let (marks, play) = (vec![record.answers().len()], Play::unsaved(record, shelf.clone()));
        let state = State::default();
        Self { lesson, play, fitted: None, step: 0, state, marks, catching_up: 0, busy_until: 0 }
    }

    /// The game played again as far as the last step's question, with the presses since to be made.
    pub fn a_step_back(&mut self, lesson: &Lesson, shelf: &Shelf) -> Option<Self> {
        let wanted = self.step.checked_sub(1)?;
        let first = self.marks.iter().position(|&mark| mark == self.marks[wanted])?;
        let mut record = lesson.begin();
        for answer in &self.play.record_mut().answers()[..self.marks[wanted]] {
            record.decide(answer.clone()).ok()?;
        }
        let (marks, fresh) = (self.marks[..=first].to_vec(), Self::new(self.lesson, record, shelf));
        Some(Self { step: first, marks, catching_up: wanted, ..fresh })
    }

    fn is_open(&self, ui: &Ui) -> bool {
        !self.state.is_done && self.play.is_still(crate::app::settings::now(ui))
    }

    pub fn find(&self, ui: &Ui, step: &Step, picture: Option<&Picture>) -> Target {
        match (&step.light, picture) {
            _ if !self.is_open(ui) => Target::default(),
            (&Light::Hex(hex), Some(Picture { camera, frame, .. })) => {
                let size = Vec2::splat(RADIUS * 1.5 * camera.zoom);
                let rect = Rect::from_center_size(camera.on_screen(centre(hex)), size);
                let in_sight = frame.with_min_y(frame.top() + super::card::HEIGHT);
                Target { control: None, rect: in_sight.contains(rect.center()).then_some(rect) }
            }
            (light, _) => {
                let control = Controls::with(ui.ctx(), |controls| controls.find(light));
                Target {
                    rect: control.as_ref().map(|it| it.visible).filter(Rect::is_positive),
                    control,
                }
            }
        }
    }

    /// Says what may be used in the next pass, and takes in what was tried in this one.
    pub fn guard(&mut self, ui: &Ui, step: &Step, target: &Target, board: Rect) -> Option<Attempt> {
        let is_usable = !step.light.is_for_reading();
        let gate = Gate {
            lit: target.rect.filter(|_| is_usable).unwrap_or(Rect::NOTHING),
            control: target.control.clone().filter(|_| is_usable),
            key: if let Light::Button(name) = &step.light { self.play.key_of(name) } else { None },
            board,
        };
        let attempt = Controls::with(ui.ctx(), |controls| {
            controls.gate = Some(gate);
            controls.attempt.take()
        });
        match attempt.filter(|_| self.is_open(ui)) {
            Some(Attempt::Lit) => self.state.owed = self.state.owed.saturating_add(1),
            Some(Attempt::Other) => {
                (self.state.has_strayed, self.state.is_revealed) = (true, false)
            }
            _ => {}
        }
        attempt
    }

    /// Does whatever is due. Returns whether that was the end of the lesson.
    pub fn run(&mut self, ui: &Ui, lesson: &Lesson, target: &Target, touring: bool) -> bool {
        let (step, pass) = (&lesson.steps[self.step], ui.ctx().cumulative_pass_nr());
        let (frame, is_held) = ui.input(|it| (it.stable_dt, it.pointer.any_down()));
        let now = crate::app::settings::now(ui);
        self.state.shown_for += if touring && self.is_open(ui) { frame } else { 0.0 };
        let State { is_delegated, shown_for, owed, is_revealed, is_done, .. } = self.state;
        let is_due = touring && shown_for >= reading_time(step);
        let is_wanted = is_due || is_delegated || owed > 0 || self.step < self.catching_up;
        let value = target.control.as_ref().and_then(|it| it.value);
        match step.light {
            _ if pass < self.busy_until || !self.play.is_still(now) => {}
            _ if is_done => self.next_step(ui),
            _ if !is_revealed => self.reveal(ui, step, target),
            _ if is_wanted && self.step + 1 == lesson.steps.len() => return true,
            Light::Slider(_, wanted) if value == Some(wanted.into()) => {
                self.finish_if(!is_held, step)
            }
            _ if is_wanted => self.act(ui, step, target),
            _ => {}
        }
        if touring || pass <= self.busy_until || self.state.is_done {
            ui.ctx().request_repaint();
        }
        false
    }

    fn wait(&mut self, ui: &Ui) {
        self.busy_until = ui.ctx().cumulative_pass_nr() + LAG;
    }

    /// Scrolls a control into sight, or brings back a hex that the map was dragged away from.
    fn reveal(&mut self, ui: &Ui, step: &Step, target: &Target) {
        self.state.is_revealed = true;
        match &target.control {
            Some(control) if !control.is_in_sight() => {
                Controls::with(ui.ctx(), |controls| controls.ask(Action::ScrollIntoView, control));
                self.wait(ui);
            }
            None if matches!(step.light, Light::Hex(_)) && target.rect.is_none() => {
                self.play.forget_camera();
                self.wait(ui);
            }
            _ => self.busy_until = ui.ctx().cumulative_pass_nr(),
        }
    }

    /// Uses the lit control once.
    fn act(&mut self, ui: &Ui, step: &Step, target: &Target) {
        if matches!(step.light, Light::Hex(_)) && target.rect.is_none() {
            return self.reveal(ui, step, target);
        }
        let state = &mut self.state;
        state.owed = state.owed.saturating_sub(1);
        let is_done = Controls::with(ui.ctx(), |controls| {
            match (&step.light, &target.control, target.rect) {
                (Light::Nothing | Light::Words(_), ..) => true,
                (Light::Button(_) | Light::Repeat(..), Some(control), _) => {
                    controls.ask(Action::Click, control);
                    state.presses += 1;
                    !matches!(step.light, Light::Repeat(_, times) if state.presses < times)
                }
                (&Light::Slider(_, wanted), Some(control), _) => {
                    let is_past = control.value > Some(wanted.into());
                    controls.strike(if is_past { Key::ArrowLeft } else { Key::ArrowRight });
                    state.is_delegated = true;
                    false
                }
                (Light::Hex(_), _, Some(hex)) => {
                    controls.click(hex.center());
                    true
                }
                _ => {
                    state.is_delegated = false;
                    false
                }
            }
        });
        self.finish_if(is_done, step);
        self.wait(ui);
    }

    fn finish_if(&mut self, is_done: bool, step: &Step) {
        if is_done {
            self.state.is_done = true;
            self.play.record_mut().foretell(step.then.clone());
        }
    }

    fn next_step(&mut self, ui: &Ui) {
        let record = self.play.record_mut();
        let (answers, latest) = (record.answers().len(), record.log().last());
        // The log may have been scrolled up to a line, and follows new ones only from its foot.
        let latest =
            Light::Words(latest.map(|event| event.text.as_str().into()).unwrap_or_default());
        Controls::with(ui.ctx(), |controls| {
            if let Some(line) = controls.find(&latest).filter(|it| !it.is_in_sight()) {
                controls.ask(Action::ScrollIntoView, &line);
            }
        });
        if self.marks.last() != Some(&answers) {
            self.play.put_tool_down();
        }
        self.marks.push(answers);
        (self.step, self.state) = (self.step + 1, State::default());
        self.wait(ui);
    }
}
