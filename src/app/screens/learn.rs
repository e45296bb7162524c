//! The list of lessons, and the way into the tour.

use super::column;
use crate::{
    app::{
        camera::Camera,
        icons,
        lesson::Teaching,
        picture::Picture,
        shell::{Request, Screen},
        theme::*,
        widgets::*,
    },
    lesson::Lesson,
    record::{Record, Shelf},
};
use egui::{Key, RichText, Ui, WidgetInfo, WidgetType, vec2};

pub struct Learn {
    shelf: Shelf,
    lessons: Vec<Lesson>,
    /// The lesson last pointed at, and its board.
    shown: (usize, Record),
}

impl Learn {
    pub fn open(shelf: &Shelf) -> Request {
        Lesson::all().map_or_else(Request::Report, |lessons| {
            let shown = (0, lessons[0].begin());
            Request::Show(Box::new(Self { shelf: shelf.clone(), lessons, shown }))
        })
    }

    fn teach(&self, first: usize, touring: bool) -> Request {
        Request::Show(Box::new(Teaching::new(
            self.lessons.clone(),
            first,
            touring,
            self.shelf.clone(),
        )))
    }

    /// Returns the one that was chosen.
    fn list(&mut self, ui: &mut Ui) -> Option<usize> {
        let mut chosen = None;
        for (place, lesson) in self.lessons.iter().enumerate() {
            let (name, number) = (&lesson.scenario.title, (place + 1).to_string());
            let is_shown = self.shown.0 == place;
            let frame =
                egui::Frame::new().fill(CARD).corner_radius(9).inner_margin(vec2(14.0, 6.0));
            let shown = frame.stroke((1.5, if is_shown { EMBER } else { CARD })).show(ui, |ui| {
                ui.spacing_mut().item_spacing.y = 0.0;
                row(ui, title(&**name, 21.0), |ui| ui.label(muted(&number).color(FAINT)));
                ui.label(muted(&*lesson.summary));
            });
            let response =
                ui.interact(shown.response.rect, ui.id().with(place), egui::Sense::click());
            response.widget_info(|| WidgetInfo::labeled(WidgetType::Button, true, name));
            if (response.hovered() || response.has_focus()) && !is_shown {
                self.shown = (place, lesson.begin());
            }
            if response.clicked()
                || Key::from_name(&number)
                    .is_some_and(|key| pressed(ui, egui::Modifiers::NONE, key) > 0)
            {
                chosen = Some(place);
            }
        }
        chosen
    }
}

impl Screen for Learn {
    fn show(&mut self, ui: &mut Ui) -> (Option<Picture>, Option<Request>) {
        let request = column(ui, |ui| {
            let about = "Each lesson takes about three minutes, on the real board with set dice.";
            heading(ui, "Learn the magic", about);
            ui.add_space(8.0);
            let first = primary(ui, "Begin with the first lesson", &Ok(())).then_some(0);
            ui.add_space(6.0);
            let chosen = first.or(scrolling(ui, "lessons", 38.0, |ui| self.list(ui)));
            let foot = ui.horizontal(|ui| {
                let leaves = button(ui, icons::HOUSE, "Start screen", &Ok(())).clicked();
                let tour = button(ui, icons::PRESENTATION, "Watch the tour", &Ok(()));
                if tour
                    .on_hover_text(
                        "Every lesson plays itself, round and round, for showing to a room.",
                    )
                    .clicked()
                {
                    return Some(self.teach(0, true));
                }
                (leaves || shortcut(ui, Key::Escape)).then_some(Request::Start)
            });
            foot.inner.or(chosen.map(|place| self.teach(place, false)))
        });
        let (record, right) =
            (&self.shown.1, ui.max_rect().with_min_x(ui.max_rect().left() + super::COLUMN));
        let (board, foot) = right.split_top_bottom_at_y(right.bottom() - 190.0);
        filled_pane(ui, foot, NIGHT, vec2(48.0, 12.0), |ui| {
            ui.label(title(&*record.scenario().title, 28.0));
            let text = RichText::new(&record.scenario().briefing).size(15.0).color(MUTED);
            ui.label(text.line_height(Some(22.0)));
        });
        let camera = Camera::fitting(record.scenario().terrain(), board.shrink(20.0));
        (Some(Picture::of(record.game().world(), camera, board)), request)
    }
}
