//! The saved games on the start screen, each with how far it has come.

use super::Preview;
use crate::{
    app::{icons, shell::Request, systems, theme::*, widgets::*},
    engine::plural,
    record::{Record, Shelf, Shelved},
};
use egui::{TextFormat, Ui, vec2};
use std::{
    collections::{BTreeMap, BTreeSet},
    path::PathBuf,
};

pub struct Saves {
    /// Newest first.
    pub all: Vec<Shelved>,
    every_autosave: bool,
    /// How far each has come. A file is read when its row is first seen.
    states: BTreeMap<PathBuf, String>,
}

impl Saves {
    pub fn on(shelf: &Shelf) -> Self {
        Self { all: shelf.all(), every_autosave: false, states: BTreeMap::new() }
    }

    /// The board of the save at this place, as everyone at the table knows it.
    pub fn preview(&mut self, place: usize) -> Option<Preview> {
        let path = &self.all.get(place)?.path;
        let preview = Record::load(path).ok().map(|record| Preview::of_game(&record));
        let state = preview.as_ref().map_or("Cannot be opened".into(), |it| {
            let world = it.game.world();
            let outcome = it.game.clock().outcome().map(|it| it.sentence(world.resource()));
            outcome.map_or(systems::time(world), |it| it.trim_end_matches('.').into())
        });
        self.states.insert(path.clone(), state);
        preview
    }

    /// Such as "Round 3 of 24 · 5 minutes ago".
    pub fn describe(&self, save: &Shelved) -> String {
        let kind = match save.autosave {
            Some(number) if self.every_autosave => format!("autosave {number}, "),
            Some(_) => "last played ".into(),
            None => "saved ".into(),
        };
        let state = self.states.get(&save.path).map_or(String::new(), |it| format!("{it} · "));
        capitalised(state + &kind + &age(save))
    }

    /// Returns the place of the save that is pointed at, and what was pressed.
    pub fn show(&mut self, ui: &mut Ui) -> (Option<usize>, Option<Request>) {
        checkbox(ui, &mut self.every_autosave, muted("Show each game’s earlier autosaves"));
        let (mut seen, mut pointed, mut unread, mut request) = (BTreeSet::new(), None, None, None);
        let listed = self.all.iter().enumerate();
        for (place, save) in listed.filter(|it| seen.insert(&it.1.game) || self.every_autosave) {
            ui.horizontal(|ui| {
                let replay = button(ui, icons::FILM_STRIP, "Replay", &Ok(()));
                let mut words = egui::text::LayoutJob::default();
                words.append(&save.game, 0.0, TextFormat::simple(plain(13.5), INK));
                let state = format!("\n{}", self.describe(save));
                words.append(&state, 0.0, TextFormat::simple(plain(12.0), MUTED));
                let entry = egui::Button::new((words, egui::Atom::grow())).wrap();
                let entry = ui.add(entry.min_size(vec2(ui.available_width(), 44.0)));
                if replay.clicked() {
                    request = Some(Request::Watch(save.path.clone()));
                } else if entry.clicked() {
                    request = Some(Request::Open(save.path.clone()));
                }
                if [&replay, &entry].iter().any(|it| it.hovered() || it.has_focus()) {
                    pointed = Some(place);
                }
                if ui.is_rect_visible(entry.rect) && !self.states.contains_key(&save.path) {
                    unread.get_or_insert(place);
                }
            });
        }
        // One in a frame, so that a shelf of large games opens at once.
        if let Some(place) = unread {
            self.preview(place);
            ui.ctx().request_repaint();
        }
        (pointed, request)
    }
}

fn age(save: &Shelved) -> String {
    let minutes = save.written.elapsed().map_or(0, |age| age.as_secs() / 60) as i32;
    match minutes {
        0 => "just now".into(),
        1..120 => plural(minutes, "minute") + " ago",
        120..2880 => plural(minutes / 60, "hour") + " ago",
        _ => plural(minutes / 1440, "day") + " ago",
    }
}
