//! Bringing in a picture or a Universal VTT file, and setting its scale.

use crate::{
    app::{
        browser::{Wanted, ends_in},
        camera::WIDTH,
        editor::{Editor, board::Touch},
        form::{Form, Path},
        icons,
        picture::{Drawing, Picture, Style},
        theme::*,
        widgets::*,
    },
    board::{Grid, Hex, Map, Terrain},
    content::{
        Faults,
        battlemap::{Backdrop, DENSITIES, Image, Laid, Plan, Point, VTT_ENDINGS},
    },
    engine::plural,
};
use egui::Ui;
use std::{path::PathBuf, thread};

/// The hexes along the longer side of a picture whose scale has not been set.
const FIRST_GUESS: f64 = 24.0;

/// A picture that would be fewer hexes across was not clicked on neighbouring squares.
const LEAST_LIKELY: f64 = 6.0;
const MOST_APART: i32 = 50;

#[derive(Default)]
pub struct Choices {
    pub importing: Option<Import>,
    /// The last Universal VTT file, which can be laid again on other hexes.
    plan: Option<(Plan, Laid)>,
    /// While the scale is being set, the first click if it has been made.
    measuring: Option<Option<Point>>,
    /// One less than the hexes between the two clicks.
    further: i32,
    measured: Option<Measured>,
}

/// The last two clicks, so that their distance can be given after them.
struct Measured {
    clicked: Backdrop,
    points: [Point; 2],
    /// The picture as they left it.
    scaled: Backdrop,
}

/// A map that is being read on another thread.
pub struct Import(PathBuf, thread::JoinHandle<Result<Imported, Faults>>);

enum Imported {
    Picture(Image),
    Plan(Box<(Plan, Laid)>),
}

impl Import {
    pub fn begin(path: PathBuf) -> Self {
        let read = |path: PathBuf| {
            if !ends_in(&path, &VTT_ENDINGS) {
                return Image::open(&path).map(Imported::Picture);
            }
            let plan = Plan::open(&path)?;
            let laid = plan.lay_best().ok_or(Faults::one(path.display(), None, "is too large"))?;
            Ok(Imported::Plan((plan, laid).into()))
        };
        Self(path.clone(), thread::spawn(move || read(path)))
    }
}

impl Editor {
    pub fn await_import(&mut self, ui: &Ui) {
        let importing = &mut self.tools.picture.importing;
        let Some(Import(path, work)) = importing.take_if(|it| it.1.is_finished()) else {
            if importing.is_some() {
                ui.ctx().request_repaint();
            }
            return;
        };
        let choices = &mut self.tools.picture;
        (choices.plan, choices.measuring, self.camera) = (None, None, None);
        match work.join().unwrap_or(Err(Faults::one(path.display(), None, "cannot be read"))) {
            Ok(Imported::Picture(image)) => self.lay_picture(image),
            Ok(Imported::Plan(both)) => self.lay_plan(both.0, both.1),
            Err(faults) => self.report(Some(faults)),
        }
    }

    fn lay_picture(&mut self, image: Image) {
        let (wide, high) = (image.pixels().width(), image.pixels().height());
        let width = (FIRST_GUESS * f64::from(wide) / f64::from(wide.max(high))).max(2.0);
        let backdrop = Backdrop::new(Some(image), width, Point::new(-0.25, -0.4));
        // A field that is all grass has nothing to keep, and would tint the picture.
        if self.sketch.map().0.cells().all(|it| it.1 == Terrain::Grass) {
            self.document.file.set_map(&Map(Grid::filled(backdrop.hexes(), Terrain::Flagstones)));
        }
        self.fit(backdrop);
        self.tools.picture.measuring = Some(None);
    }

    fn fit(&mut self, backdrop: Backdrop) {
        let (size, file) = (backdrop.hexes(), &mut self.document.file);
        file.picture = Some(backdrop);
        file.resize(size);
        self.camera = None;
    }

    fn lay_plan(&mut self, plan: Plan, laid: Laid) {
        self.document.file.import(&laid);
        let doors = plan.doors();
        let doors = plural(doors as i32, "door");
        self.tools.news = Some(format!("The map is on the hexes, with its walls and {doors}."));
        (self.tools.picture.plan, self.camera) = (Some((plan, laid)), None);
    }

    pub(super) fn picture_hint(&self) -> &'static str {
        match &self.tools.picture {
            Choices { importing: Some(_), .. } => "Reading the map…",
            Choices { measuring: Some(None), .. } => {
                "To set the scale, click the middle of a square."
            }
            Choices { measuring: Some(_), .. } => "Now click the second point.",
            _ if self.document.file.picture.is_some() => {
                "Paint walls and doors over it with Terrain."
            }
            _ => "Drop a map on the window, or open one.",
        }
    }

    pub(super) fn picture_panel(&mut self, ui: &mut Ui) {
        section(ui, "Your own map");
        ui.label(muted(
            "A PNG, JPEG or WebP picture, or a Universal VTT file, which brings its walls and doors too.",
        ));
        if button(ui, icons::FOLDER_OPEN, "Open a map", &Ok(())).clicked() {
            self.ask_what_to_open("Open a picture or a Universal VTT file", Wanted::Maps);
        }
        self.density(ui);
        let choices = &mut self.tools.picture;
        let Some(backdrop) = &mut self.document.file.picture else {
            return choices.measuring = None;
        };
        section(ui, "Scale");
        ui.label(muted(
            "Click the middles of two squares, and say how far apart they are. Do it before you paint: only the picture is scaled.",
        ));
        let mut apart = choices.further + 1;
        stepper(ui, "Hexes between them", &mut apart, 1..=MOST_APART);
        let is_changed = std::mem::replace(&mut choices.further, apart - 1) != apart - 1;
        let again = choices.measured.as_ref().filter(|it| is_changed && it.scaled == *backdrop);
        let again = again.filter(|_| choices.measuring.is_none());
        let again = again.map(|it| (it.clicked.clone(), it.points));
        let is_measuring = choices.measuring.is_some();
        if chip(ui, "Set the scale with two clicks", is_measuring, EMBER, &Ok(())).clicked() {
            (choices.measuring, self.toast) = ((!is_measuring).then_some(None), None);
        }
        section(ui, "Fine adjustment, in hexes");
        let (hides, mut adjusted) = (|path: Path| path == ["file"], backdrop.clone());
        if (Form { hides: Some(&hides), ..Form::default() }).show(ui, "picture", &mut adjusted) {
            (backdrop.width, backdrop.corner) = (adjusted.width, adjusted.corner);
        }
        ui.add_space(8.0);
        if button(ui, icons::TRASH, "Remove the picture", &Ok(())).clicked() {
            self.document.file.picture = None;
        }
        if let Some((clicked, points)) = again {
            self.scale(clicked, points);
        }
    }

    /// Offered while the map is as it was imported, so that nothing painted is lost.
    fn density(&mut self, ui: &mut Ui) {
        let Some((plan, laid)) = &self.tools.picture.plan else { return };
        if laid.map != *self.sketch.map() {
            return;
        }
        section(ui, "Hexes to a square");
        let mut density = laid.density;
        let changed = chips(ui, &mut density, DENSITIES.map(|it| (it, it.to_string())));
        match laid.pinched.len() as i32 {
            0 => fact(ui, icons::CHECK_CIRCLE, GREEN, "Every way through is open", ""),
            count => {
                let what = format!("Too narrow in {}", plural(count, "place"));
                fact(
                    ui,
                    icons::WARNING,
                    GOLD,
                    &what,
                    "They are hatched. Use more hexes, or paint them.",
                );
            }
        }
        match changed.then(|| plan.lay(density)) {
            Some(Some(laid)) => {
                self.tools.picture.plan.take().map_or((), |it| self.lay_plan(it.0, laid))
            }
            Some(None) => {
                self.tools.news = Some("That would be past the limit of 250 hexes.".into())
            }
            None => {}
        }
    }

    pub(super) fn measure(&mut self, touch: &Touch, picture: &mut Picture) {
        let choices = &mut self.tools.picture;
        let laid = choices.plan.iter().map(|it| &it.1).filter(|it| it.map == picture.map);
        let pinched: Vec<Hex> = laid.flat_map(|it| it.pinched.clone()).collect();
        picture.patch(pinched, GOLD, Style::Threat);
        let (Some(first), Some(backdrop)) = (choices.measuring, &self.document.file.picture) else {
            return self.select(touch, picture);
        };
        if let Some(Point { x, y }) = first {
            let at = egui::pos2(x as f32, y as f32) * WIDTH;
            picture.marks.extend([2.0, 9.0].map(|radius| Drawing::Ring {
                at,
                radius,
                colour: EMBER,
            }));
        }
        let Some(spot) = touch.spot else { return };
        let Some(first) = first else { return choices.measuring = Some(Some(spot)) };
        let apart = (spot - first).length();
        if choices.further == 0 && backdrop.width < LEAST_LIKELY * apart {
            choices.further = (apart.round() as i32 - 1).clamp(0, MOST_APART - 1);
        }
        choices.measuring = Some(None);
        self.scale(backdrop.clone(), [first, spot]);
    }

    fn scale(&mut self, clicked: Backdrop, points: [Point; 2]) {
        let choices = &mut self.tools.picture;
        let apart = choices.further + 1;
        match clicked.scaled(points[0], points[1], apart.into()) {
            Ok(scaled) => {
                choices.measured = Some(Measured { clicked, points, scaled: scaled.clone() });
                choices.measuring = None;
                let hexes = if apart == 1 { "hex" } else { "hexes" };
                self.tools.news = Some(format!(
                    "The points are {apart} {hexes} apart. If not, change that on the left."
                ));
                self.fit(scaled);
            }
            Err(refusal) => self.tools.news = Some(refusal.0),
        }
    }
}
