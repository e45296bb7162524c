//! The card above the board, and the light.

use crate::{
    app::{icons, theme::*, widgets::*},
    engine::Refusal,
    lesson::{Lesson, Light},
};
use egui::{Align, Layout, Rect, RichText, Stroke, StrokeKind, Ui, UiBuilder, pos2, vec2};

/// With its margins.
pub const HEIGHT: f32 = 172.0;
const WIDEST: f32 = 760.0;

#[derive(Clone, Copy, PartialEq)]
pub enum Command {
    Leave,
    Back,
    /// Starts or stops the tour.
    Tour,
    /// Does the step.
    Act,
    /// From the last step: to the laboratory, or to what comes next.
    Study,
    Onward,
}

pub struct Card<'a> {
    pub lesson: &'a Lesson,
    /// The lesson's place, and how many there are.
    pub place: (usize, usize),
    pub step: usize,
    /// The step waits for the player, and not for the dice.
    pub is_open: bool,
    pub has_strayed: bool,
    /// On a tour, how much of the step's time has gone.
    pub tour: Option<f32>,
}

impl Card<'_> {
    pub fn show(&self, ui: &Ui, room: Rect) -> Option<Command> {
        let room = room.shrink2(vec2(12.0, 6.0)).translate(vec2(0.0, 3.0));
        let rect =
            Rect::from_center_size(room.center(), vec2(room.width().min(WIDEST), room.height()));
        let area = egui::Area::new("lesson".into()).fixed_pos(rect.min).fade_in(false);
        let shown = area.show(ui.ctx(), |ui| {
            ui.set_min_size(rect.size());
            ui.painter().rect(rect, 12.0, CARD, Stroke::new(1.5, GOLD), StrokeKind::Inside);
            let inner = rect.shrink2(vec2(16.0, 11.0));
            let (text, foot) = inner.split_top_bottom_at_y(inner.bottom() - 32.0);
            self.words(&mut ui.new_child(UiBuilder::new().max_rect(text)));
            let row = UiBuilder::new().max_rect(foot).layout(Layout::left_to_right(Align::Center));
            self.buttons(&mut ui.new_child(row))
        });
        shown.inner
    }

    fn words(&self, ui: &mut Ui) {
        let Lesson { steps, .. } = self.lesson;
        let step = &steps[self.step];
        let heading = match (self.has_strayed && self.is_open, step.light.is_for_reading()) {
            (true, true) => "Nothing to press there yet. Read this, and go on below.".into(),
            (true, false) => "Not that one, for now. Use the one with the gold ring.".into(),
            _ => format!(
                "Lesson {} of {} · Step {} of {}",
                self.place.0 + 1,
                self.place.1,
                self.step + 1,
                steps.len()
            ),
        };
        let colour = if self.has_strayed && self.is_open { EMBER } else { GOLD };
        row(ui, strong(heading, colour).size(12.5), |ui| {
            let (bar, _) = ui.allocate_exact_size(vec2(110.0, 5.0), egui::Sense::hover());
            let done = self.step as f32 + self.tour.map_or(1.0, |part| part.min(1.0));
            ui.painter().rect_filled(bar, 2.5, RAISED);
            ui.painter().rect_filled(
                bar.with_max_x(bar.left() + bar.width() * done / steps.len() as f32),
                2.5,
                GOLD,
            );
        });
        let size = if ui.available_width() < 520.0 { 14.5 } else { 17.0 };
        let text = RichText::new(&step.say).size(size).line_height(Some(size * 1.3));
        ui.label(text.color(if self.is_open { INK } else { MUTED }));
    }

    fn buttons(&self, ui: &mut Ui) -> Option<Command> {
        let mut command = None;
        let mut offer = |ui: &mut Ui, this, glyph, name, ready: Result<(), &str>| {
            let response = button(ui, glyph, name, &ready.map_err(|why| Refusal(why.into())));
            command = command.or(response.clicked().then_some(this));
        };
        let is_last = self.step + 1 == self.lesson.steps.len();
        offer(ui, Command::Leave, icons::X, "Leave", Ok(()));
        offer(
            ui,
            Command::Back,
            icons::ARROW_LEFT,
            "Back",
            if self.step > 0 { Ok(()) } else { Err("This is the first step.") },
        );
        match self.tour {
            Some(_) => offer(ui, Command::Tour, icons::PAUSE, "Pause", Ok(())),
            None if is_last => offer(ui, Command::Study, icons::FLASK, "Laboratory", Ok(())),
            None => offer(ui, Command::Tour, icons::PLAY, "Play itself", Ok(())),
        }
        let (this, name) = match is_last {
            true if self.place.0 + 1 == self.place.1 => (Command::Onward, "Finish"),
            true => (Command::Onward, "Next lesson"),
            false => (Command::Act, "Next"),
        };
        let goes_on = ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
            if !self.is_open {
                ui.label(muted("Space hurries the dice"));
                return false;
            }
            if !self.lesson.steps[self.step].light.is_for_reading() {
                offer(ui, Command::Act, icons::HAND_POINTING, "Do it for me", Ok(()));
                return false;
            }
            let label = RichText::new(format!("{name}  ⏎")).font(bold(14.0)).color(NIGHT);
            let response = ui.add(egui::Button::new(label).fill(GOLD).min_size(vec2(110.0, 32.0)));
            response
                .widget_info(|| egui::WidgetInfo::labeled(egui::WidgetType::Button, true, name));
            response.clicked()
        });
        command.or(goes_on.inner.then_some(this))
    }
}

/// A ring round what is to be used, with an arrow at a hex; a plainer one round what is to be read.
pub fn light(ui: &Ui, rect: Rect, light: &Light) {
    let painter =
        ui.ctx().layer_painter(egui::LayerId::new(egui::Order::Foreground, "light".into()));
    let (ring, round) = match light {
        Light::Hex(_) => (rect.expand(rect.width() * 0.12), rect.width()),
        _ => (rect.expand(3.0), 9.0),
    };
    if light.is_for_reading() {
        painter.rect(
            rect.expand2(vec2(3.0, 0.5)),
            6.0,
            GOLD.gamma_multiply(0.12),
            (1.5, GOLD),
            StrokeKind::Outside,
        );
        return;
    }
    for (width, strength) in [(11.0, 0.12), (7.0, 0.2), (3.0, 1.0)] {
        painter.rect_stroke(
            ring,
            round,
            (width, GOLD.gamma_multiply(strength)),
            StrokeKind::Outside,
        );
    }
    // In a panel, an arrow would cover what is above.
    let Light::Hex(_) = light else { return };
    let tip = pos2(ring.center().x, ring.top() - 5.0);
    let arrow = vec![tip, tip + vec2(-10.0, -14.0), tip + vec2(10.0, -14.0)];
    painter.add(egui::Shape::convex_polygon(arrow, GOLD, (1.5, NIGHT)));
}
