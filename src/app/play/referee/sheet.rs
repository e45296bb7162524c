//! Changing any figure on a sheet.

use super::Bench;
use crate::{
    app::{theme::*, widgets::*},
    engine::prelude::*,
    rulebook::{Entry, Overrule, Score, entries},
};
use egui::{Button, RichText, Ui, WidgetInfo, WidgetType, vec2};

#[derive(Default)]
pub struct Draft {
    figure: Option<Id>,
    /// Each with what it is to become.
    entries: Vec<(Entry, Score)>,
    filter: Text,
}

impl Draft {
    /// With its search kept.
    pub fn cleared(&self) -> Self {
        Self { filter: self.filter.clone(), ..Self::default() }
    }

    pub fn show(&mut self, ui: &mut Ui, bench: &mut Bench) {
        if std::mem::replace(&mut self.figure, bench.figure) != bench.figure {
            let all = bench.figure.into_iter().flat_map(|figure| entries(bench.world, figure));
            self.entries = all.map(|entry| (entry.clone(), entry.score)).collect();
        }
        words(ui, "Search the sheet", &mut self.filter, &[]);
        let (sought, mut group) = (self.filter.trim().to_lowercase(), "");
        ui.spacing_mut().item_spacing.y = 3.0;
        for (entry, score) in
            self.entries.iter_mut().filter(|it| it.0.label.to_lowercase().contains(&sought))
        {
            if std::mem::replace(&mut group, entry.group) != entry.group {
                section(ui, group);
            }
            ui.push_id(&entry.path, |ui| edit(ui, entry, score));
        }
        if group.is_empty() {
            ui.label(muted("Nothing on the sheet is called that."));
        }
        let changed = self.entries.iter().filter(|it| it.0.score != it.1);
        let changes: Vec<_> =
            changed.map(|(entry, score)| (entry.path.clone(), score.clone())).collect();
        let label = if changes.len() > 1 {
            format!("Make {} changes", changes.len())
        } else {
            "Make the change".into()
        };
        let overrule = match changes.is_empty() {
            true => Err(refuse!("Step, drag or type over any figure above.")),
            false => bench.figure().map(|figure| Overrule::Amend(figure, changes)),
        };
        bench.offer(label, overrule);
    }
}

fn edit(ui: &mut Ui, entry: &Entry, score: &mut Score) {
    let (name, is_changed) = (capitalised(&entry.label), *score != entry.score);
    ui.spacing_mut().interact_size = vec2(46.0, 26.0);
    row(ui, RichText::new(&name).color(if is_changed { EMBER } else { INK }), |ui| {
        ui.spacing_mut().item_spacing.x = 3.0;
        let field = match score {
            Score::Mark(is_marked) => checkbox(ui, is_marked, ""),
            Score::Dice(dice) => {
                let mut typed = dice.to_string();
                let field = ui.add(
                    egui::TextEdit::singleline(&mut typed).char_limit(40).desired_width(100.0),
                );
                *dice = typed.into();
                field
            }
            Score::Number(number) => {
                let step = |ui: &mut Ui, sign: &str, word: &str| {
                    let response =
                        ui.add(Button::new(strong(sign, INK)).min_size(vec2(30.0, 26.0)));
                    response.widget_info(|| {
                        WidgetInfo::labeled(WidgetType::Button, true, format!("{word} {name}"))
                    });
                    i32::from(response.clicked())
                };
                *number = number.saturating_add(step(ui, "+", "More"));
                let field = ui.add(egui::DragValue::new(number).speed(0.1));
                *number = number.saturating_sub(step(ui, "−", "Less"));
                field
            }
        };
        ui.ctx().accesskit_node_builder(field.id, |node| node.set_label(name.clone()));
        if is_changed {
            ui.label(muted(format!("was {} ", entry.score)));
        }
    });
}
