//! What keeps the scenario from being played, each with the way to it.

use super::{Editor, Item, Tool};
use crate::{
    app::{
        form::{label, plain_words},
        icons,
        theme::*,
        widgets::*,
    },
    content::ScenarioFile,
    engine::{Flaw, plural},
};
use egui::{Sense, Ui};

/// The word of a trail at this place, without the quotes that it has in a file.
fn step(flaw: &Flaw, place: usize) -> &str {
    flaw.trail.get(place).map_or("", |word| word.trim_matches('"'))
}

/// The figure or place on the hex that a flaw names.
fn culprit(file: &ScenarioFile, flaw: &Flaw) -> Option<Item> {
    let is_named = |item: &Item| {
        let is_figure = item.figure(file).is_some();
        let mut hexes = item.get(file).into_iter().flat_map(|it| it.area());
        is_figure == (step(flaw, 0) == "sides")
            && hexes.any(|it| flaw.trail.contains(&it.to_string()))
    };
    Item::all(file).find(is_named)
}

/// Whose fault it is, and the fault as a sentence.
pub fn told(file: &ScenarioFile, flaw: &Flaw) -> (String, String) {
    let message = &flaw.message;
    match (step(flaw, 0), step(flaw, 1), step(flaw, 2)) {
        ("sides", side, "figures") if message.contains(" has nobody yet") => {
            (side.into(), "It has nobody yet: place a figure.".into())
        }
        ("sides", side, id) => {
            let figure = culprit(file, flaw).and_then(|it| it.figure(file));
            let named = figure.map(|it| message.replacen(id, file.name_of(it.1), 1));
            (side.into(), plain_words(named.as_ref().unwrap_or(message)) + ".")
        }
        ("characters", id, _) => {
            let message = message.strip_prefix(&format!("for {id}, ")).unwrap_or(message);
            (file.anyone(id).map_or(id, |it| &it.name).into(), plain_words(message) + ".")
        }
        ("sites", ..) => ("Holy places and things".into(), plain_words(message) + "."),
        (field, ..) => (label(field), plain_words(message) + "."),
    }
}

impl Editor {
    pub(super) fn problems(&mut self, ui: &mut Ui) {
        let (file, flaws) = (&self.document.file, &self.sketch.flaws);
        if flaws.is_empty() {
            return fact(ui, icons::CHECK_CIRCLE, GREEN, "Ready to play", "");
        }
        section(ui, &plural(flaws.len() as i32, "problem"));
        for (place, flaw) in flaws.iter().enumerate().take(20) {
            let (whose, fault) = told(file, flaw);
            let shown = ui.scope(|ui| fact(ui, icons::WARNING, GOLD, &whose, &fault)).response;
            let link = ui.interact(shown.rect, ui.id().with(place), Sense::click());
            if !link.on_hover_cursor(egui::CursorIcon::PointingHand).clicked() {
                continue;
            }
            match (step(flaw, 0), culprit(file, flaw)) {
                (_, Some(item)) => (self.selected, self.tools.chosen) = (Some(item), Tool::Select),
                ("characters", _) => self.editing = Some(step(flaw, 1).into()),
                ("sides", _) if step(flaw, 2) == "figures" => {
                    let side = file.sides.iter().position(|it| it.name == step(flaw, 1));
                    (self.tools.chosen, self.tools.side) = (Tool::Figures, side.unwrap_or(0));
                }
                ("zones", _) => self.tools.chosen = Tool::Zones,
                ("picture", _) => self.tools.chosen = Tool::Picture,
                (field, _) if field.ends_with("_rules") => {
                    (self.tools.chosen, self.tools.table) = (Tool::Rules, field.into());
                }
                ("sites" | "hazards" | "places_of_power", _) => {
                    (self.selected, self.tools.chosen) = (None, Tool::Select)
                }
                _ => self.tools.chosen = Tool::Scenario,
            }
        }
    }
}
