//! The laboratory: any cast's exact odds as charts, a board to try it on, and the five side by side.

mod compare;
mod dials;
mod export;
mod plot;
mod practice;

use super::{
    icons,
    picture::Picture,
    reference::{self, Query},
    shell::{Request, Screen},
    theme::*,
    widgets::*,
};
use crate::{
    engine::{Refusal, Text},
    laboratory::{Experiment, Study, stock_casters},
    record::Shelf,
    reference::Scope,
};
use compare::Comparison;
use egui::{Align, Layout, Rect, RichText, Ui, vec2};
use export::Export;
use practice::Practice;

/// In the order of the lessons.
const SYSTEMS: [&str; 5] = ["Invocation", "Improvised", "Ether", "Faith", "Evocation"];

pub struct Laboratory {
    /// One for each system that has a caster.
    stations: Vec<Station>,
    chosen: usize,
    /// While it is there, it is shown in place of the chosen system.
    comparison: Option<Comparison>,
    /// What the charts were worked out for.
    studied: Option<(Experiment, Findings)>,
    export: Export,
}

type Findings = Result<(Study, Practice), Refusal>;

/// One system's casters, and the cast that is set up in it.
struct Station {
    casters: Vec<(Text, Experiment)>,
    caster: usize,
    experiment: Experiment,
}

impl Station {
    fn system(&self) -> &'static str {
        self.experiment.words().system
    }

    fn name(&self) -> &str {
        &self.casters[self.caster].0
    }

    fn is_changed(&self) -> bool {
        self.experiment != self.casters[self.caster].1
    }

    fn restore(&mut self) {
        self.experiment = self.casters[self.caster].1.clone();
    }

    fn choose_caster(&mut self, ui: &mut Ui) {
        let names: Vec<_> = (0..).zip(&self.casters).map(|(n, it)| (n, it.0.to_string())).collect();
        if list(ui, &format!("{} caster", self.system()), &mut self.caster, &names) {
            self.restore();
        }
    }
}

impl Laboratory {
    /// The casters are the built-in ones, and those kept on the shelf.
    pub fn new(shelf: &Shelf, system: Option<&str>) -> Self {
        let mut all = stock_casters();
        for kept in shelf.kept_characters().into_iter().flatten() {
            let name = Text::from(format!("{}, kept", kept.label));
            all.extend(Experiment::all_of(&kept.character).map(|it| (name.clone(), it)));
        }
        let station = |system| {
            let casters: Vec<_> =
                all.iter().filter(|it| it.1.words().system == system).cloned().collect();
            Some(Station { experiment: casters.first()?.1.clone(), casters, caster: 0 })
        };
        let stations: Vec<_> = SYSTEMS.into_iter().filter_map(station).collect();
        let chosen = stations.iter().position(|it| Some(it.system()) == system).unwrap_or(0);
        Self { stations, chosen, comparison: None, studied: None, export: Export::default() }
    }

    pub fn open(shelf: &Shelf) -> Request {
        Request::Show(Box::new(Self::new(shelf, None)))
    }

    /// Returns whether the way back was taken.
    fn top_bar(&mut self, ui: &mut Ui) -> bool {
        let (leaves, mut rest) = bar(ui, |ui| self.commands(ui));
        self.tabs(&mut rest);
        leaves
    }

    fn commands(&mut self, ui: &mut Ui) -> bool {
        if button(ui, icons::BOOK_OPEN, "Rules", &Ok(())).clicked() {
            let station = self.stations.get(self.chosen).filter(|_| self.comparison.is_none());
            let scope = Scope::of_page(station.map_or("Exchange", Station::system));
            reference::open(ui, Query { scope, ..Query::default() });
        }
        if button(ui, icons::CAMERA, "Save as PNG", &Ok(())).clicked() {
            self.export.picture();
        }
        button(ui, icons::HOUSE, "Start screen", &Ok(())).clicked()
            || shortcut(ui, egui::Key::Escape)
    }

    fn tabs(&mut self, ui: &mut Ui) {
        ui.label(title("The laboratory", 25.0));
        ui.add_space(18.0);
        for (place, station) in self.stations.iter().enumerate() {
            let shown = self.comparison.is_none() && self.chosen == place;
            if chip(ui, station.system(), shown, EMBER, &Ok(())).clicked() {
                (self.chosen, self.comparison) = (place, None);
            }
        }
        ui.add_space(12.0);
        if chip(ui, "Compare all five", self.comparison.is_some(), EMBER, &Ok(())).clicked() {
            self.comparison.get_or_insert_with(|| Comparison::of(&self.stations));
        }
    }

    fn one_system(&mut self, ui: &mut Ui, left: Rect, rest: Rect) -> Option<Picture> {
        let station = self.stations.get_mut(self.chosen)?;
        pane(ui, left, vec2(20.0, 8.0), |ui| {
            section(ui, "Caster");
            station.choose_caster(ui);
            scrolling(ui, station.system(), 40.0, |ui| dials::show(ui, &mut station.experiment));
            let changed = station.is_changed().then_some(());
            let ready = changed.ok_or_else(|| Refusal("Nothing has been changed.".into()));
            if button(ui, icons::ARROW_COUNTER_CLOCKWISE, "Put the figures back", &ready).clicked()
            {
                station.restore();
            }
        });
        let experiment = &station.experiment;
        if self.studied.take_if(|it| it.0 != *experiment).is_some() {
            ui.ctx().request_repaint();
        }
        let study = || Ok((Study::of(experiment)?, Practice::new(experiment)?));
        let (study, practice) =
            match &mut self.studied.get_or_insert_with(|| (experiment.clone(), study())).1 {
                Ok(studied) => studied,
                Err(refusal) => return refused(ui, rest, refusal),
            };
        let (middle, right) = rest.split_left_right_at_x(rest.right() - 310.0);
        let picture = practice.show(ui, right, study);
        let charts = study.charts(station.name(), practice.observed(study).as_ref());
        ui.painter().rect_filled(middle, 0.0, NIGHT);
        let (upper, lower) = middle.shrink(5.0).split_top_bottom_at_fraction(0.5);
        let quarters =
            [upper, lower].map(|it| <[Rect; 2]>::from(it.split_left_right_at_fraction(0.5)));
        for (chart, rect) in charts.iter().zip(quarters.as_flattened()) {
            if plot::show(ui, rect.shrink(5.0), chart) {
                self.export.table(station.system(), chart);
            }
        }
        Some(picture)
    }
}

/// In place of the charts.
fn refused(ui: &mut Ui, rect: Rect, refusal: &Refusal) -> Option<Picture> {
    filled_pane(ui, rect, NIGHT, vec2(60.0, rect.height() * 0.35), |ui| {
        ui.vertical_centered(|ui| {
            ui.label(title("The rules refuse this cast", 28.0));
            ui.label(RichText::new(&refusal.0).size(15.0).color(GOLD));
        });
    });
    None
}

impl Screen for Laboratory {
    fn show(&mut self, ui: &mut Ui) -> (Option<Picture>, Option<Request>) {
        let trouble = self.export.update(ui).err().map(Request::Report);
        let (top, below) = ui.max_rect().split_top_bottom_at_y(ui.max_rect().top() + 56.0);
        let (left, rest) = below.split_left_right_at_x(below.left() + 330.0);
        let leaves = pane(ui, top, vec2(20.0, 6.0), |ui| self.top_bar(ui));
        let picture = match &mut self.comparison {
            Some(comparison) => {
                comparison.show(ui, left, rest, &mut self.stations, &mut self.export);
                None
            }
            None => self.one_system(ui, left, rest),
        };
        ui.painter().hline(top.x_range(), top.bottom(), (1.0, CARD));
        self.export.show_message(ui, rest);
        (picture, trouble.or(leaves.then_some(Request::Start)))
    }
}
