//! What a game's or a magic system's panels are handed in each frame.

use super::{picture::Picture, widgets};
use crate::{board::Hex, engine::prelude::*, rulebook::Answer};
use egui::{Color32, RichText, Ui};
use std::any::Any;

/// One of the buttons of a figure's turn, and the panel that it opens.
#[derive(Clone)]
pub struct Tool {
    pub name: &'static str,
    pub glyph: &'static str,
    /// Lower comes first, across all systems.
    pub rank: u8,
    pub ready: Result<(), Refusal>,
    pub panel: fn(&mut Ui, &mut Desk, Id) -> Option<()>,
}

/// The main button, and what it sends.
pub struct Commit {
    pub label: String,
    pub answers: Vec<Answer>,
    pub ready: Result<(), Refusal>,
}

/// Choices that a panel has not sent yet: at most one value of each type.
#[derive(Default)]
pub struct Drafts(Vec<Box<dyn Any>>);

/// A box or level on a sheet that would change if the player confirmed.
#[derive(Clone, Debug, PartialEq)]
pub struct Foreseen {
    pub figure: Id,
    pub gauge: String,
    pub value: i32,
}

pub struct Desk<'a> {
    /// What the deciding seat knows.
    pub view: &'a Game,
    pub world: &'a World,
    /// The last roll that this seat saw.
    pub last_roll: Option<&'a Tally>,
    /// The line in which this seat was told of the latest cast.
    pub last_cast: Option<&'a Event>,
    pub hover: Option<Hex>,
    pub click: Option<Hex>,
    /// Where a drag began and where it has come to, if the panel takes drags.
    pub drag: Option<(Hex, Hex)>,
    /// Set by a panel that wants drags with the first button. The others still pan the map.
    pub takes_drags: bool,
    pub picture: &'a mut Picture,
    pub drafts: &'a mut Drafts,
    /// Whose sheet to show.
    pub subject: Option<Id>,
    /// In place of the question's own, where a panel asks more than the question does.
    pub prompt: Option<String>,
    pub foreseen: Vec<Foreseen>,
    /// Odds that have scrolled out of view, to be shown above the main button.
    pub pinned_odds: Vec<RichText>,
    pub commit: Option<Commit>,
    /// Given to the rules once the frame is drawn.
    pub sent: Vec<Answer>,
}

impl Desk<'_> {
    /// Makes the main button send this answer, or say why it cannot.
    pub fn offer(&mut self, label: impl Into<String>, answer: impl Into<Answer>) {
        let answer = answer.into();
        self.commit = Some(Commit {
            label: label.into(),
            ready: answer.check(self.view),
            answers: vec![answer],
        });
    }

    pub fn withhold(&mut self, label: impl Into<String>, why: impl Into<String>) {
        self.commit =
            Some(Commit { label: label.into(), answers: vec![], ready: Err(Refusal(why.into())) });
    }

    /// A lesser button that sends its answer at once.
    pub fn button(
        &mut self,
        ui: &mut Ui,
        glyph: &str,
        name: &str,
        answer: impl Into<Answer>,
    ) -> egui::Response {
        let answer = answer.into();
        let response = widgets::button(ui, glyph, name, &answer.check(self.view));
        if response.clicked() {
            self.sent.push(answer);
        }
        response
    }

    /// A line of chances, each with its name and colour, that stays in view however the panel scrolls.
    pub fn chances(&mut self, ui: &mut Ui, all: [(f64, &str, Color32); 3]) {
        let words = all.map(|(chance, name, colour)| {
            super::theme::strong(format!("{} {name}", widgets::percent(chance)), colour).size(13.0)
        });
        let line = ui.horizontal_wrapped(|ui| words.iter().for_each(|it| _ = ui.label(it.clone())));
        if line.response.rect.bottom() > ui.clip_rect().bottom() {
            self.pinned_odds = words.into();
        }
    }

    pub fn clicked_figure(&self) -> Option<Id> {
        self.world.occupant(self.click?)
    }

    /// Runs `panel` on the draft of its type, which `fresh` makes the first time.
    pub fn with_draft<T: Any>(
        &mut self,
        fresh: impl FnOnce(&Self) -> Option<T>,
        panel: impl FnOnce(&mut Self, &mut T) -> Option<()>,
    ) -> Option<()> {
        let kept = self.drafts.0.iter().position(|draft| draft.is::<T>());
        let mut draft = match kept {
            Some(place) => self.drafts.0.swap_remove(place).downcast().ok()?,
            None => Box::new(fresh(self)?),
        };
        let shown = panel(self, &mut draft);
        self.drafts.0.push(draft);
        shown
    }
}
