//! Choosing kept characters for a scenario's figures.

use crate::{
    app::{theme::*, widgets::*},
    content::{Faults, Scenario},
    record::{Kept, Shelf},
};
use egui::Ui;

pub struct Casting {
    original: Scenario,
    kept: Vec<Kept>,
    unreadable: Vec<Faults>,
    /// For each figure, a place in `kept`.
    chosen: Vec<Option<usize>>,
}

impl Casting {
    pub fn new(original: Scenario, shelf: &Shelf) -> Self {
        let (mut kept, mut unreadable) = (Vec::new(), Vec::new());
        for file in shelf.kept_characters() {
            match file {
                Ok(character) => kept.push(character),
                Err(faults) => unreadable.push(faults),
            }
        }
        Self { chosen: vec![None; original.placements().count()], original, kept, unreadable }
    }

    /// Returns the scenario as it is now cast, if that has changed. A choice at fault is taken back.
    pub fn show(&mut self, ui: &mut Ui) -> Option<Result<Scenario, Faults>> {
        let before = self.chosen.clone();
        if !self.kept.is_empty() {
            section(ui, "Kept characters");
            let figures = self.original.placements().zip(&mut self.chosen).enumerate();
            for (place, (figure, chosen)) in figures.filter(|(_, it)| !it.0.hidden).take(40) {
                let name = figure
                    .name
                    .as_ref()
                    .unwrap_or(&self.original.character(&figure.character)?.name);
                let kept = (0..).zip(&self.kept).map(|(place, it)| {
                    (Some(place), format!("{}, kept, in place of {name}", it.label))
                });
                let options: Vec<_> = [(None, name.to_string())].into_iter().chain(kept).collect();
                ui.push_id(place, |ui| list(ui, &format!("Who plays {name}"), chosen, &options));
            }
        }
        for faults in &self.unreadable {
            ui.label(muted(format!("A kept character cannot be read. {faults}")).color(GOLD));
        }
        if self.chosen == before {
            return None;
        }
        let mut picks = self
            .chosen
            .iter()
            .enumerate()
            .filter_map(|(figure, it)| Some((figure, self.kept.get((*it)?)?)));
        let cast = picks.try_fold(self.original.clone(), |so_far, (figure, it)| {
            so_far.recast(figure, &it.character)
        });
        if cast.is_err() {
            self.chosen = before;
        }
        Some(cast)
    }
}
