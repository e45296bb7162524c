//! A lesson: the real play screen, with a card that says what to do and a light on the control for it.

mod card;
mod controls;
mod sitting;

use super::{
    lab::Laboratory,
    picture::Picture,
    play::Play,
    screens::Learn,
    shell::{Request, Screen},
};
use crate::{
    lesson::Lesson,
    record::{Record, Shelf},
};
use card::{Card, Command};
use controls::Attempt;
use egui::Ui;
use sitting::{Sitting, reading_time};

pub struct Teaching {
    lessons: Vec<Lesson>,
    shelf: Shelf,
    /// The lessons play themselves, one after another.
    touring: bool,
    sitting: Sitting,
}

impl Teaching {
    pub fn new(lessons: Vec<Lesson>, first: usize, touring: bool, shelf: Shelf) -> Self {
        let sitting = Sitting::new(first, lessons[first].begin(), &shelf);
        Self { lessons, shelf, touring, sitting }
    }

    fn begin(&mut self, lesson: usize) {
        self.sitting = Sitting::new(lesson, self.lessons[lesson].begin(), &self.shelf);
    }

    fn obey(&mut self, command: Command) -> Option<Request> {
        let (place, shelf) = (self.sitting.lesson, &self.shelf);
        match command {
            Command::Leave => return Some(Learn::open(shelf)),
            Command::Study => {
                let system = self.lessons[place].system.as_deref();
                return Some(Request::Show(Box::new(Laboratory::new(shelf, system))));
            }
            Command::Onward if place + 1 == self.lessons.len() && !self.touring => {
                return Some(Request::Start);
            }
            Command::Onward => self.begin((place + 1) % self.lessons.len()),
            Command::Back => {
                self.touring = false;
                if let Some(earlier) = self.sitting.a_step_back(&self.lessons[place], shelf) {
                    self.sitting = earlier;
                }
            }
            Command::Tour => self.touring = !self.touring,
            Command::Act => self.sitting.state.is_delegated = true,
        }
        None
    }
}

impl Screen for Teaching {
    fn record(&self) -> Option<&Record> {
        self.sitting.play.record()
    }

    fn show(&mut self, ui: &mut Ui) -> (Option<Picture>, Option<Request>) {
        let (sitting, board) = (&mut self.sitting, Play::board(ui.max_rect()));
        let (head, map) = board.split_top_bottom_at_y(board.top() + card::HEIGHT);
        sitting.play.fit_map(map, &mut sitting.fitted);
        let (picture, request) = sitting.play.show(ui);

        let lesson = &self.lessons[sitting.lesson];
        let step = &lesson.steps[sitting.step];
        let target = sitting.find(ui, step, picture.as_ref());
        let attempt = sitting.guard(ui, step, &target, board);
        let card = Card {
            lesson,
            place: (sitting.lesson, self.lessons.len()),
            step: sitting.step,
            is_open: sitting.play.is_still(crate::app::settings::now(ui)),
            has_strayed: sitting.state.has_strayed,
            tour: self.touring.then_some(sitting.state.shown_for / reading_time(step)),
        };
        let mut command = card.show(ui, head);
        // While the rules are being read, the lesson waits.
        if ui.memory(|memory| memory.top_modal_layer().is_none()) {
            target.rect.into_iter().for_each(|rect| card::light(ui, rect, &step.light));
            let is_over = sitting.run(ui, lesson, &target, self.touring);
            command = command.or(is_over.then_some(Command::Onward));
        }
        command = command.or((attempt == Some(Attempt::Escape)).then_some(Command::Leave));
        if command.is_some() {
            ui.ctx().request_repaint();
        }
        (picture, request.or(command.and_then(|it| self.obey(it))))
    }
}
