//! Stepping, playing and scrubbing through a recorded game, and taking it over.

use super::{Regions, decision, figure_at, log, motion::Motion, stage::Stage, top_bar};
use crate::{
    app::{
        icons,
        picture::Picture,
        reference::explained,
        shell::{Request, Screen},
        theme::*,
        widgets::*,
    },
    engine::prelude::*,
    record::{Player, Record, Seating, Shelf, Timeline},
};
use egui::{Key, Ui, vec2};

pub struct Replay {
    timeline: Timeline,
    shelf: Shelf,
    stage: Stage,
    viewer: Viewer,
    /// The points at which the viewer learns something, and which of them is shown.
    stops: Vec<usize>,
    step: usize,
    is_playing: bool,
    is_fast: bool,
    motion: Motion,
    /// For taking over.
    seating: Seating,
    same_dice: bool,
    message: Option<String>,
    /// It was opened from a game that is still on the table, and [`Request::Start`] goes back there.
    pub has_game_behind: bool,
}

impl Screen for Replay {
    fn record(&self) -> Option<&Record> {
        Some(self.timeline.record())
    }

    fn show(&mut self, ui: &mut Ui) -> (Option<Picture>, Option<Request>) {
        let (now, regions) = (crate::app::settings::now(ui), Regions::of(ui.max_rect()));
        let pace = if self.is_fast { now * 4.0 } else { now };
        if self.is_playing && !self.motion.holds(pace) {
            self.go(self.step + 1, Some(pace));
            self.is_playing = self.step < self.last();
        }
        if self.motion.is_moving(pace) || self.is_playing {
            ui.ctx().request_repaint();
        }
        let title = &self.timeline.record().scenario().title;
        let back = if self.has_game_behind { "Back to the game" } else { "Start screen" };
        let (pointed, leave) = pane(ui, regions.top, vec2(20.0, 6.0), |ui| {
            top_bar::frame(ui, title, self.stage.view.world(), |ui| {
                top_bar::rules(ui, self.stage.view.world());
                let leave = button(ui, icons::CARET_LEFT, back, &Ok(())).clicked();
                leave || shortcut(ui, Key::Escape)
            })
        });
        let (mut picture, click) = self.stage.show(ui, &regions, pointed);
        if let Some(hex) = click {
            self.stage.pinned = figure_at(self.stage.view.world(), hex);
        }
        self.motion.draw(pace, crate::app::settings::Settings::of(ui).reduced_motion, &mut picture);
        let request = pane(ui, regions.right, vec2(18.0, 16.0), |ui| self.panel(ui, pace));

        let point = self.point();
        let news = self.timeline.log(point).len() - self.timeline.news(point).len();
        pane(ui, regions.log, vec2(20.0, 6.0), |ui| {
            log::panel(ui, self.stage.view.world(), self.timeline.log(point), self.viewer, news)
        });
        let place = format!("Replay: step {} of {}", self.step, self.last());
        strip(ui, regions.banner, self.message.clone().unwrap_or(place), VIOLET);
        (Some(picture), request.or(leave.then_some(Request::Start)))
    }
}

impl Replay {
    pub fn new(record: &Record, shelf: Shelf) -> Self {
        let (timeline, viewer) = (Timeline::of(record), record.safe_viewer());
        let mut seating = record.seating().clone();
        if seating.people().next().is_none() {
            seating.sides.iter_mut().flatten().take(1).for_each(|it| *it = Player::Person);
        }
        let mut replay = Self {
            stops: timeline.stops(viewer),
            stage: Stage::new(record.scenario().rules().finish()),
            timeline,
            shelf,
            viewer,
            step: 0,
            is_playing: false,
            is_fast: false,
            motion: Motion::default(),
            seating,
            same_dice: false,
            message: None,
            has_game_behind: false,
        };
        replay.go(0, None);
        replay
    }

    fn last(&self) -> usize {
        self.stops.len() - 1
    }

    fn point(&self) -> usize {
        self.stops[self.step]
    }

    /// With a time, what led to the step is acted out from then on.
    fn go(&mut self, step: usize, time: Option<f64>) {
        (self.step, self.message) = (step.min(self.last()), None);
        let point = self.point();
        self.timeline.seek(point, &mut self.stage.view);
        conceal(self.stage.view.world_mut(), self.viewer);
        match time {
            Some(time) => {
                let news = self.timeline.news(point).iter();
                let news = news.filter(|event| event.audience.includes(self.viewer));
                self.motion.follow(news, self.stage.view.world(), time);
            }
            None => self.motion = Motion::default(),
        }
    }

    fn panel(&mut self, ui: &mut Ui, time: f64) -> Option<Request> {
        heading(ui, "Replay", "← and → step, and Space plays. The save is never changed.");
        self.transport(ui, time);
        let mut request = scrolling(ui, "replay", 52.0, |ui| {
            if !self.timeline.is_whole() {
                let why = "This game was played under other rules. The replay shows it as far as today’s rules go along with it.";
                ui.label(muted(why).color(GOLD));
            }
            self.choose_viewer(ui);
            let request = self.export(ui);
            self.choose_seats(ui);
            let (world, log) = (self.stage.view.world(), self.timeline.log(self.point()));
            explained(ui, world, None, |ui| {
                decision::last_rolls(ui, world, log::rolls(log, self.viewer), 1);
                decision::state_of_play(ui, world);
            });
            request
        });
        let is_over = self.step == self.last() && self.timeline.record().game().seat().is_none();
        let ready =
            if is_over { Err(refuse!("The game is over here. Step back first.")) } else { Ok(()) };
        if primary(ui, "Take over from here", &ready) {
            let seed = (!self.same_dice).then(rand::random);
            request = Some(Request::Resume(
                self.timeline.take_over(self.point(), self.seating.clone(), seed).into(),
            ));
        }
        request
    }

    fn transport(&mut self, ui: &mut Ui, time: f64) {
        let (mut step, last) = (self.step, self.last());
        ui.spacing_mut().slider_width = ui.available_width();
        let slider =
            ui.add(egui::Slider::new(&mut step, 0..=last).show_value(false).trailing_fill(true));
        // A tap that begins and ends within one frame is no drag, and the slider misses it.
        let tap = ui.input(|it| it.pointer.interact_pos().filter(|_| it.pointer.primary_pressed()));
        if let Some(tap) = tap.filter(|_| slider.contains_pointer()) {
            step = egui::remap_clamp(tap.x, slider.rect.shrink(8.0).x_range(), 0.0..=last as f32)
                .round() as usize;
        }
        slider.widget_info(|| egui::WidgetInfo::slider(true, step as f64, "Step"));
        let unless = |end: usize, why: &str| {
            if self.step == end { Err(Refusal(why.into())) } else { Ok(()) }
        };
        let (back, on) = (unless(0, "This is the beginning."), unless(last, "This is the end."));
        let mut toggled = shortcut(ui, Key::Space);
        side_by_side(ui, |ui| {
            let press = |ui: &mut Ui, glyph, name, ready, key: Option<Key>| {
                icon_button(ui, glyph, name, ready).clicked()
                    || key.is_some_and(|key| shortcut(ui, key))
            };
            if press(ui, icons::SKIP_BACK, "To the beginning", &back, Some(Key::Home)) {
                step = 0;
            }
            let before = press(ui, icons::CARET_LEFT, "Step back", &back, None);
            let (glyph, name) =
                if self.is_playing { (icons::PAUSE, "Pause") } else { (icons::PLAY, "Play") };
            toggled |= button(ui, glyph, name, &on).clicked();
            let after = press(ui, icons::CARET_RIGHT, "Step on", &on, None);
            step = step
                .saturating_add_signed((nudge(ui) + i32::from(after) - i32::from(before)) as isize);
            if press(ui, icons::SKIP_FORWARD, "To the end", &on, Some(Key::End)) {
                step = last;
            }
            if chip(ui, "× 4", self.is_fast, INK, &Ok(())).on_hover_text("Faster").clicked() {
                (self.is_fast, self.motion) = (!self.is_fast, Motion::default());
            }
        });
        self.is_playing = (self.is_playing ^ toggled) && step == self.step && step < last;
        if step.min(last) != self.step {
            self.go(step, (step == self.step + 1 && !slider.changed()).then_some(time));
        }
        if toggled || slider.changed() || tap.is_some() {
            ui.ctx().request_repaint();
        }
    }

    fn choose_viewer(&mut self, ui: &mut Ui) {
        section(ui, "Seen as");
        let names = self.stage.view.world().resource::<SideNames>();
        let sides = self.seating.playing().iter().map(Seat::Side);
        let sides = sides.map(|seat| (Viewer::Seat(seat), names.of(seat)));
        let all = [(Viewer::Onlooker, "Everyone")].into_iter().chain(sides);
        if chips(ui, &mut self.viewer, all.chain([(Viewer::Seat(Seat::Referee), "The referee")])) {
            let point = self.point();
            self.stops = self.timeline.stops(self.viewer);
            self.go(self.stops.partition_point(|&stop| stop <= point) - 1, None);
        }
        if self.timeline.record().game().seat().is_some() {
            ui.label(muted("The game is unfinished: another’s view shows their secrets."));
        }
    }

    fn export(&mut self, ui: &mut Ui) -> Option<Request> {
        button(ui, icons::EXPORT, "Export the log", &Ok(()))
            .on_hover_text("As Markdown, in this view")
            .clicked()
            .then_some(())?;
        let written = self.shelf.export(self.timeline.record(), self.viewer);
        self.message = written.as_ref().ok().map(|path| format!("Wrote {}", path.display()));
        written.err().map(Request::Report)
    }

    fn choose_seats(&mut self, ui: &mut Ui) {
        section(ui, "If you take over");
        let (names, saved) =
            (self.stage.view.world().resource::<SideNames>(), self.timeline.record().seating());
        for ((side, player), was) in (0..).map(Side).zip(&mut self.seating.sides).zip(&saved.sides)
        {
            let Some(player) = player.as_mut().filter(|_| *was != Some(Player::Person)) else {
                continue;
            };
            let mut is_person = *player == Player::Person;
            checkbox(ui, &mut is_person, format!("A person plays {}", names.of(Seat::Side(side))));
            *player = was.filter(|_| !is_person).unwrap_or(Player::Person);
        }
        checkbox(ui, &mut self.same_dice, "Keep the dice that were to come");
    }
}
