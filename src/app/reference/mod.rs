//! The rules reference, over whichever screen is up.

mod figures;
mod markdown;

pub use figures::{Reading, explained, note_roll, note_working, readings};

use super::{icons, play::log, theme::*, widgets::*};
use crate::{
    content::ScenarioFile,
    engine::{Cue, Event, Text, signed},
    reference::{Book, Place, Scope, labels_of_term},
};
use egui::{Button, Label, Ui, vec2};

/// What the reference is opened for. With nothing in it, it opens at its first page.
#[derive(Clone, Default)]
pub struct Query {
    pub scope: Scope,
    /// What to find the rule for: the first of these that has one.
    pub labels: Vec<String>,
    /// The figure that was clicked, and then how it comes about.
    pub working: Vec<String>,
    /// A line of the log, after those that led to it.
    pub events: Vec<Event>,
}

/// Opens the reference once this frame is drawn.
pub fn open(ui: &Ui, query: Query) {
    ui.data_mut(|data| data.insert_temp(egui::Id::NULL, query));
    ui.ctx().request_repaint();
}

pub fn is_open(ui: &Ui) -> bool {
    ui.memory(|memory| memory.top_modal_layer()).is_some_and(|it| it.id == egui::Id::new(DIALOG))
}

const DIALOG: &str = "rules";

pub struct Reader {
    book: Book,
    query: Query,
    /// The sections that bear on the query.
    related: Vec<Place>,
    place: Place,
    /// Counts the turns to a section, so that each scrolls afresh.
    turns: u32,
    search: Text,
    is_new: bool,
}

impl Reader {
    /// A reader for the query that was opened in this frame, if one was.
    pub fn asked(ui: &Ui, scenario: Option<&ScenarioFile>) -> Option<Self> {
        Some(Self::new(ui.data_mut(|data| data.remove_temp(egui::Id::NULL))?, scenario))
    }

    pub fn new(query: Query, scenario: Option<&ScenarioFile>) -> Self {
        let book = Book::new(scenario);
        let related = book.related(&query.scope, &query.labels);
        let page = query.scope.pages().find_map(|title| book.page(title)).unwrap_or(0);
        let place = related.first().copied().unwrap_or(Place { page, section: 0 });
        Self { book, query, related, place, turns: 0, search: Text::default(), is_new: true }
    }

    /// Returns whether it is to be closed.
    pub fn show(&mut self, ui: &Ui) -> bool {
        let screen = ui.ctx().content_rect().size();
        let (width, height) = ((screen.x - 120.0).min(1080.0), screen.y - 124.0);
        let mut done = false;
        if self.is_new {
            ui.ctx().request_repaint();
        }
        let closed = dialog(ui, DIALOG, width, |ui| {
            let (whole, _) = ui.allocate_exact_size(vec2(width, height), egui::Sense::hover());
            let (side, main) = whole.split_left_right_at_x(whole.left() + 280.0);
            pane(ui, side, vec2(2.0, 2.0), |ui| {
                ui.set_max_width(256.0);
                let field = words(ui, "Search the rules", &mut self.search, &[]);
                // A new dialog is measured unseen first, and cannot hold the keyboard then.
                if !ui.is_sizing_pass()
                    && std::mem::take(&mut self.is_new)
                    && self.query.labels.is_empty()
                {
                    field.request_focus();
                }
                self.contents(ui, field.changed());
                done = primary(ui, "Close", &Ok(()));
            });
            pane(ui, main, vec2(2.0, 2.0), |ui| {
                self.working(ui, height * 0.42);
                self.page(ui);
            });
        });
        closed || done
    }

    fn turn_to(&mut self, place: Place) {
        (self.place, self.turns) = (place, self.turns + 1);
    }

    /// The results of the search, or else the pages and the sections of the open one.
    fn contents(&mut self, ui: &mut Ui, is_retyped: bool) {
        let found = self.book.search(&self.search);
        let mut chosen = found.first().map(|it| it.place).filter(|_| is_retyped);
        let is_searching = !self.search.trim().is_empty();
        let area =
            egui::ScrollArea::vertical().id_salt(("contents", is_searching)).auto_shrink(false);
        follow_focus(ui, area.max_height(ui.available_height() - 54.0), |ui| {
            ui.spacing_mut().item_spacing.y = 2.0;
            let mut entry = |ui: &mut Ui, text: egui::RichText, place: Place, is_lit: bool| {
                let button = Button::selectable(is_lit, (text, egui::Atom::grow())).truncate();
                if ui.add(button.min_size(vec2(ui.available_width(), 24.0))).clicked() {
                    chosen = Some(place);
                }
            };
            if is_searching && found.is_empty() {
                ui.label(muted("No section has all of those words."));
            }
            for it in &found {
                entry(ui, strong(self.book.name(it.place), INK), it.place, it.place == self.place);
                let mut excerpt: String = it.excerpt.chars().take(110).collect();
                excerpt.extend((excerpt.len() < it.excerpt.len()).then_some('…'));
                ui.indent(it.place, |ui| ui.add(Label::new(muted(excerpt)).wrap()));
                ui.add_space(4.0);
            }
            for (page, it) in self.book.pages.iter().enumerate().filter(|_| !is_searching) {
                let is_open = page == self.place.page;
                entry(ui, strong(it.title, INK), Place { page, section: 0 }, is_open);
                for (section, it) in it.sections.iter().enumerate().skip(1).filter(|_| is_open) {
                    let place = Place { page, section };
                    let colour = if place == self.place { EMBER } else { MUTED };
                    entry(ui, muted(format!("    {}", it.heading)).color(colour), place, false);
                }
            }
        });
        chosen.into_iter().for_each(|place| self.turn_to(place));
    }

    /// What was clicked, how it came about, and the way to each rule in it.
    fn working(&mut self, ui: &mut Ui, most: f32) {
        let Query { working, events, scope, .. } = &self.query;
        if working.is_empty() && events.is_empty() {
            return;
        }
        let mut chosen = None;
        card(ui, Some(EMBER), |ui| {
            scroll(ui, egui::ScrollArea::vertical().id_salt("working").max_height(most), |ui| {
                ui.spacing_mut().item_spacing.y = 3.0;
                for (place, line) in working.iter().enumerate() {
                    ui.label(if place == 0 { strong(line, INK) } else { line.into() });
                }
                for (left, event) in (0..events.len()).rev().zip(events) {
                    if !event.text.is_empty() {
                        log::line(ui, event, if left == 0 { INK } else { MUTED });
                    }
                }
                let mut ways: Vec<_> =
                    self.related.iter().take(4).map(|&it| (self.book.name(it), it)).collect();
                if let Some(Cue::Rolled(tally)) = events.last().map(|it| &it.cue) {
                    ui.allocate_ui(vec2(420.0, 0.0), |ui| landed(ui, &tally.purpose, tally));
                    ways.extend(tally.terms.iter().filter_map(|term| {
                        let labels = labels_of_term(tally, term);
                        let place = *self.book.explain(scope, &labels).first()?;
                        Some((format!("{} {}", capitalised(&term.0), signed(term.1)), place))
                    }));
                }
                ui.add_space(3.0);
                ui.horizontal_wrapped(|ui| {
                    for (number, (name, place)) in ways.into_iter().enumerate() {
                        let is_lit = place == self.place && number < self.related.len().min(4);
                        if chip(ui, &name, is_lit, INK, &Ok(())).clicked() {
                            chosen = Some(place);
                        }
                    }
                });
            });
        });
        chosen.into_iter().for_each(|place| self.turn_to(place));
    }

    /// The open page, from the chosen section on.
    fn page(&mut self, ui: &mut Ui) {
        let Some(page) = self.book.pages.get(self.place.page) else { return };
        let sought: Vec<String> = self.search.split_whitespace().map(str::to_lowercase).collect();
        let (Place { page: number, section: first }, mut chosen) = (self.place, None);
        scrolling(ui, ("page", self.place, self.turns), 0.0, |ui| {
            if first > 0
                && button(ui, icons::CARET_UP, &format!("{}, from the top", page.title), &Ok(()))
                    .clicked()
            {
                chosen = Some(Place { page: number, section: 0 });
            }
            for section in page.sections.iter().skip(first) {
                let links = markdown::show(ui, &section.text, &sought);
                let mut places: Vec<_> =
                    links.iter().filter_map(|it| self.book.follow(number, it)).collect();
                places.sort();
                places.dedup();
                if places.is_empty() {
                    continue;
                }
                ui.horizontal_wrapped(|ui| {
                    for place in places {
                        if button(ui, icons::ARROW_RIGHT, &self.book.name(place), &Ok(())).clicked()
                        {
                            chosen = Some(place);
                        }
                    }
                });
            }
        });
        chosen.into_iter().for_each(|place| self.turn_to(place));
    }
}
