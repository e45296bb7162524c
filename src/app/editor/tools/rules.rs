//! Optional rules, and every table of every game and magic system.

use crate::{
    app::{
        editor::{Editor, bar::unless, inspector::entry, vocabulary::Vocabulary},
        form::{Form, Path, label},
        icons,
        theme::*,
        widgets::*,
    },
    content::ScenarioFile,
};
use egui::Ui;
use serde::{Serialize, de::DeserializeOwned};

/// The fields of the tables that are choices of how to play.
const OPTIONS: [(&str, &str); 7] = [
    ("evocation_rules", "mental_attacks"),
    ("improvised_rules", "half_phase_rolls"),
    ("improvised_rules", "poor_study_conditions"),
    ("invocation_rules", "blunder"),
    ("percentile_rules", "grading"),
    ("faith_rules", "domains"),
    ("faith_rules", "simple"),
];

/// The tables of one game or magic system.
trait Tables {
    fn is_changed(&self) -> bool;
    fn reset(&mut self);
    fn edit(&mut self, ui: &mut Ui, form: Form);
}

impl<T: Default + PartialEq + Serialize + DeserializeOwned + 'static> Tables for T {
    fn is_changed(&self) -> bool {
        *self != T::default()
    }

    fn reset(&mut self) {
        *self = T::default();
    }

    fn edit(&mut self, ui: &mut Ui, mut form: Form) {
        form.show(ui, &form.path.concat(), self);
    }
}

fn all(file: &mut ScenarioFile) -> Vec<(&'static str, &mut dyn Tables)> {
    macro_rules! listed {
        ($($field:ident)*) => { vec![$((stringify!($field), &mut file.$field),)*] };
    }
    listed!(
        fate_rules evocation_rules hero_rules invocation_rules improvised_rules percentile_rules
        ether_rules faith_rules hedge_rules exchange_rules
    )
}

fn name(field: &str) -> String {
    label(field.trim_end_matches("_rules")).replace("Hero", "HERO")
}

impl Editor {
    pub(super) fn rules_panel(&mut self, ui: &mut Ui) {
        let shown = &mut self.tools.table;
        ui.add_space(4.0);
        if entry(ui, icons::TOGGLE_RIGHT, GOLD, "Optional rules", "", shown.is_empty()).clicked() {
            shown.clear();
        }
        section(ui, "Tables");
        for (field, tables) in all(&mut self.document.file) {
            let state = if tables.is_changed() { "changed" } else { "" };
            if entry(ui, icons::TABLE, MUTED, &name(field), state, shown == field).clicked() {
                *shown = field.into();
            }
        }
    }

    /// In the board's place.
    pub fn tables(&mut self, ui: &mut Ui) {
        let words = Vocabulary::of(&self.document.file);
        let (shown, all) = (&self.tools.table, all(&mut self.document.file));
        let choices = |path: Path| words.choices(path);
        let is_no_option = |path: Path| matches!(*path, [a, b] if !OPTIONS.contains(&(a, b)));
        scrolling(ui, shown, 0.0, |ui| {
            if shown.is_empty() {
                heading(ui, "Optional rules", "Point at one to see what it does.");
            }
            for (field, tables) in all {
                let form = Form { path: vec![field], choices: Some(&choices), ..Form::default() };
                if shown.is_empty() && OPTIONS.iter().any(|it| it.0 == field) {
                    section(ui, &name(field));
                    tables.edit(ui, Form { hides: Some(&is_no_option), ..form });
                } else if shown == field {
                    let changed = unless(tables.is_changed(), "They are as they were built in.");
                    row(ui, title(name(field) + " tables", 26.0), |ui| {
                        if button(ui, icons::ARROW_COUNTER_CLOCKWISE, "Reset", &changed).clicked() {
                            tables.reset();
                        }
                    });
                    tables.edit(ui, form);
                }
            }
        });
    }
}
