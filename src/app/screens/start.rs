use super::{Preview, column};
use crate::{
    app::{
        icons,
        picture::Picture,
        shell::{Request, Screen},
        theme::*,
        widgets::*,
    },
    content,
    engine::{Sides, listed, plural},
    record::{Shelf, Shelved},
};
use egui::{Align2, Key, RichText, Sense, Stroke, StrokeKind, Ui, WidgetInfo, WidgetType, vec2};
use egui_file_dialog::FileDialog;

pub struct Start {
    previews: Vec<Preview>,
    shown: usize,
    /// Newest first.
    saves: Vec<Shelved>,
    showing_saves: bool,
    every_autosave: bool,
    files: FileDialog,
}

impl Screen for Start {
    fn show(&mut self, ui: &mut Ui) -> (Option<Picture>, Option<Request>) {
        self.files.update(ui.ctx());
        let mut request = self.files.take_picked().map(Request::Open);
        column(ui, |ui| {
            ui.label(title("hexcast", 64.0));
            ui.add_space(-10.0);
            ui.label(
                RichText::new("Exact rules, exact odds, and magic that bites back.").color(EMBER),
            );
            ui.add_space(18.0);
            request = request.take().or(self.resume(ui));
            ui.add_space(8.0);
            let tabs = [(false, "New game"), (true, "Saved games")];
            chips(ui, &mut self.showing_saves, tabs.into_iter().take(1 + self.saves.len()));
            let chosen = scrolling(ui, self.showing_saves, 44.0, |ui| {
                if self.showing_saves { self.saved_games(ui) } else { self.scenarios(ui) }
            });
            request = request.take().or(chosen);
            ui.horizontal(|ui| {
                if button(ui, icons::FOLDER_OPEN, "Open a file", &Ok(())).clicked() {
                    self.files.pick_file();
                }
                if button(ui, icons::POWER, "Quit", &Ok(())).clicked() {
                    request = Some(Request::Quit);
                }
            });
        });
        (self.previews.get(self.shown).map(|preview| preview.show(ui)), request)
    }
}

impl Start {
    pub fn new(shelf: &Shelf) -> Self {
        let scenarios = content::SCENARIOS.iter().filter_map(|(id, _)| content::built_in(id).ok());
        Self {
            previews: scenarios.map(|scenario| Preview::new(scenario, Sides::ALL)).collect(),
            shown: 0,
            saves: shelf.all(),
            showing_saves: false,
            every_autosave: false,
            files: FileDialog::new().title("Open a scenario or a save"),
        }
    }

    fn resume(&self, ui: &mut Ui) -> Option<Request> {
        let latest = self.saves.first();
        let ready =
            latest.map(drop).ok_or_else(|| crate::engine::refuse!("No game has been played yet."));
        let pressed = primary(ui, "Continue", &ready);
        ui.label(muted(
            latest.map_or("Games are saved as you play, and wait for you here.".into(), |save| {
                format!("{}, {}", save.game, age(save))
            }),
        ));
        latest.filter(|_| pressed).map(|save| Request::Open(save.path.clone()))
    }

    fn scenarios(&mut self, ui: &mut Ui) -> Option<Request> {
        let mut request = None;
        for (place, Preview { scenario, .. }) in self.previews.iter().enumerate() {
            let (rect, response) =
                ui.allocate_exact_size(vec2(ui.available_width(), 66.0), Sense::click());
            response.widget_info(|| WidgetInfo::labeled(WidgetType::Button, true, &scenario.title));
            if response.hovered() || response.has_focus() {
                self.shown = place;
            }
            let edge = if self.shown == place { EMBER } else { CARD };
            let sides = match scenario.sides.len() {
                2 => "2 sides".into(),
                most => format!("2 to {most} sides"),
            };
            let systems = listed(scenario.systems().into_iter().map(capitalised));
            let facts = format!(
                "{sides} · {} · {systems}",
                plural(scenario.placements().filter(|it| !it.hidden).count() as i32, "figure")
            );
            let (painter, number) = (ui.painter(), (place + 1).to_string());
            painter.rect(rect, 9.0, CARD, Stroke::new(1.5, edge), StrokeKind::Inside);
            painter.text(
                rect.min + vec2(16.0, 9.0),
                Align2::LEFT_TOP,
                &scenario.title,
                serif(23.0),
                INK,
            );
            painter.text(rect.min + vec2(16.0, 40.0), Align2::LEFT_TOP, facts, plain(12.5), MUTED);
            painter.text(
                rect.right_center() - vec2(16.0, 0.0),
                Align2::RIGHT_CENTER,
                &number,
                plain(12.0),
                FAINT,
            );
            if response.clicked() || Key::from_name(&number).is_some_and(|key| shortcut(ui, key)) {
                request = Some(Request::Seat(scenario.clone(), None));
            }
        }
        request
    }

    fn saved_games(&mut self, ui: &mut Ui) -> Option<Request> {
        ui.checkbox(&mut self.every_autosave, muted("Show each game’s earlier autosaves"));
        let mut seen = std::collections::BTreeSet::new();
        let mut request = None;
        for save in self.saves.iter().filter(|save| seen.insert(&save.game) || self.every_autosave)
        {
            let kind = save.autosave.map_or(String::new(), |number| format!("autosave {number}, "));
            let entry =
                egui::Button::new(&save.game).right_text(muted(kind + &age(save))).truncate();
            if ui.add(entry.min_size(vec2(ui.available_width(), 32.0))).clicked() {
                request = Some(Request::Open(save.path.clone()));
            }
        }
        request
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
