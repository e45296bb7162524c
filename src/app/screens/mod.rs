//! The screens before play. Each is a column of choices beside a look at the board.

mod casting;
mod learn;
mod lobby;
mod roster;
mod saves;
mod skirmish;
mod start;

pub use learn::Learn;
pub use lobby::Lobby;
pub use start::Start;

use super::{camera::Camera, objectives, picture::Picture, theme, widgets};
use crate::{
    content::Scenario,
    engine::{Game, Sides, Viewer, conceal, listed},
    record::Record,
};
use egui::{RichText, Ui, vec2};

const COLUMN: f32 = 460.0;

/// A board as it stands before play, or in a save.
struct Preview {
    scenario: Scenario,
    game: Game,
}

impl Preview {
    fn new(scenario: Scenario, playing: Sides) -> Self {
        let mut game = scenario.rules().finish();
        scenario.populate(&mut game, playing);
        conceal(game.world_mut(), Viewer::Onlooker);
        Self { scenario, game }
    }

    fn of_game(record: &Record) -> Self {
        let mut game = record.scenario().rules().finish();
        record.show(Viewer::Onlooker, &mut game);
        Self { scenario: record.scenario().clone(), game }
    }

    /// Fills the screen beside the column with the board, the briefing and the objectives.
    fn show(&self, ui: &mut Ui) -> Picture {
        let right = ui.max_rect().with_min_x(ui.max_rect().left() + COLUMN);
        let (board, foot) = right.split_top_bottom_at_y(right.bottom() - 244.0);
        ui.painter().rect_filled(foot, 0.0, theme::NIGHT);
        let ui = &mut ui.new_child(widgets::over(theme::NIGHT));
        let (briefing, goals) = foot.split_left_right_at_x(foot.right() - 340.0);
        let world = self.game.world();
        widgets::pane(ui, briefing, vec2(28.0, 10.0), |ui| {
            widgets::scrolling(ui, "briefing", 0.0, |ui| {
                ui.label(theme::title(&*self.scenario.title, 28.0));
                let systems = listed(self.scenario.systems().into_iter().map(widgets::capitalised));
                ui.add_space(-6.0);
                ui.label(theme::muted(systems).color(theme::TEAL));
                let text = RichText::new(&self.scenario.briefing).size(14.0).color(theme::MUTED);
                ui.label(text.line_height(Some(20.0)));
            });
        });
        let goals = goals.with_max_x(goals.right() - 20.0);
        widgets::pane(ui, goals, vec2(0.0, 10.0), |ui| {
            widgets::section(ui, "Objectives");
            widgets::scrolling(ui, "objectives", 0.0, |ui| objectives::list(ui, world));
        });
        Picture::of(world, Camera::fitting(self.scenario.terrain(), board), board)
    }
}

fn column<R>(ui: &mut Ui, contents: impl FnOnce(&mut Ui) -> R) -> R {
    let rect = ui.max_rect().with_max_x(ui.max_rect().left() + COLUMN);
    widgets::pane(ui, rect, vec2(36.0, 28.0), contents)
}
