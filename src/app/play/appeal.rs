//! The referee's leave for a cast that the rules refuse, offered beside the refusal.

use super::table::Table;
use crate::{
    app::{icons, widgets::*},
    engine::prelude::*,
    rulebook::{Answer, Overrule},
};
use egui::Ui;

/// Whether leave would help, which takes a copy of the game to find out.
#[derive(Default)]
pub struct Appeal {
    scratch: Option<Game>,
    /// The revision and the answer last asked about, and the finding.
    known: Option<((u64, Answer), bool)>,
}

impl Appeal {
    /// The override that would lift a refusal. With no answer, the panel could not even make one, and
    /// there is no telling.
    pub fn leave(&mut self, table: &Table, refused: Option<&Answer>) -> Option<Overrule> {
        let view = &table.view;
        let actor = view
            .asked::<Turn>()
            .map(|it| it.actor)
            .or(view.asked::<Prepare>().map(|it| it.actor))?;
        let leave = Some(Overrule::Allow(actor)).filter(|it| it.check(view).is_ok())?;
        let Some(answer) = refused else { return Some(leave) };
        let case = (table.revision, answer.clone());
        self.known.take_if(|it| it.0 != case);
        let (_, helps) = self.known.get_or_insert_with(|| {
            let scratch =
                self.scratch.get_or_insert_with(|| table.record.scenario().rules().finish());
            table.record.show(table.viewer, scratch);
            scratch.world_mut().create((Waiver, Attached(actor)));
            (case, answer.check(scratch).is_ok())
        });
        helps.then_some(leave)
    }
}

pub fn offer(ui: &mut Ui) -> bool {
    let hint = "The referee overrules this refusal for the turn, and the log says so.";
    button(ui, icons::CROWN, "Referee: allow it", &Ok(())).on_hover_text(hint).clicked()
}
