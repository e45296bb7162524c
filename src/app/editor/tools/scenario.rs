//! The title and briefing, the time allowed, and the sides with their goals.

use super::side_colour;
use crate::{
    app::{
        editor::{Editor, bar::unless},
        form::{Form, Path},
        icons,
        theme::*,
        widgets::*,
    },
    content::SideFile,
    engine::{Goal, MAX_SIDES},
};
use egui::Ui;

impl Editor {
    pub(super) fn scenario_panel(&mut self, ui: &mut Ui) {
        let file = &mut self.document.file;
        section(ui, "Title and briefing");
        words(ui, "Title", &mut file.title, &[]);
        let briefing =
            egui::TextEdit::multiline(&mut file.briefing).hint_text("What the players are told");
        ui.add(briefing.desired_rows(3).desired_width(f32::INFINITY).margin(egui::vec2(8.0, 6.0)));
        let mut time = (file.preparation, file.rounds);
        Form { path: vec!["time"], ..Form::default() }.show(ui, "time", &mut time);
        (file.preparation, file.rounds) = time;

        section(ui, "Sides and goals");
        let (mut removed, count) = (None, file.sides.len());
        let hides = |path: Path| path == ["figures"];
        for (place, side) in file.sides.iter_mut().enumerate() {
            ui.push_id(place, |ui| {
                card(ui, Some(side_colour(place)), |ui| {
                    self.pointer.is_eager = self.tools.aiming.take_if(|it| *it == place).is_some();
                    let (before, pointer) = (side.goal.name(), Some(&mut self.pointer));
                    Form { hides: Some(&hides), pointer, ..Form::default() }.show(ui, "side", side);
                    self.pointer.is_eager = false;
                    ui.label(muted(aim(side.goal)));
                    if before != side.goal.name() && side.goal.hex().is_some() {
                        self.tools.aiming = Some(place);
                    }
                    if count > 2
                        && button(ui, icons::TRASH, "Remove with its figures", &Ok(())).clicked()
                    {
                        removed = Some(place);
                    }
                });
            });
        }
        if let Some(place) = removed {
            file.remove_side(place);
            self.selected = None;
        }
        let room = unless(count < MAX_SIDES, &format!("There can be {MAX_SIDES} sides at most."));
        if button(ui, icons::PLUS_CIRCLE, "Add a side", &room).clicked() {
            let names = (count + 1..).map(|number| format!("Side {number}"));
            let name = names.into_iter().find(|name| file.sides.iter().all(|it| it.name != name));
            let name = name.unwrap_or_default().into();
            file.sides.push(SideFile { name, goal: Goal::Defeat, figures: vec![] });
        }

        section(ui, "Aspects of the scene, for Fate");
        Form::default().show(ui, "Scene aspects", &mut file.scene_aspects);
        section(ui, "Portents, for Faith");
        Form::default().show(ui, "Portents", &mut file.sites.portents);
    }
}

fn aim(goal: Goal) -> &'static str {
    match goal {
        Goal::Defeat => "It wins by being the last side left.",
        Goal::Survive => "It wins when time runs out.",
        Goal::Hold(_) => "It wins on time, unless an enemy ends two rounds running on the hex.",
        Goal::Reach(_) => "It wins on reaching the hex, with a vital figure if it has one.",
        Goal::Ritual { .. } => "It wins once its magician has held the circle for so many rounds.",
        Goal::StopRitual => "It wins on time, or once nobody is left to work the ritual.",
        Goal::Exorcise => "It wins once every spirit of the other sides is out.",
    }
}
