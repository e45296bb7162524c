//! Setting up a skirmish: a map, and who is on each side.

use super::{
    Preview, column,
    roster::{Roster, calling},
    start::SCENARIOS,
};
use crate::{
    app::{
        browser::{Browser, Wanted},
        icons,
        picture::{Face, Picture},
        shell::{Request, Screen},
        theme::*,
        widgets::*,
    },
    content::{
        Character, Scenario,
        skirmish::{BANDS, MAX_BAND, Skirmish},
    },
    engine::prelude::*,
    record::{self, Opened, Shelf},
};
use egui::{Key, Ui};

/// Who is on the board as the screen first opens, and on each side that is added.
const FIRST_BANDS: [[&str; 2]; MAX_SIDES] = [
    ["ysolde", "garrod"],
    ["sefa", "dunstan"],
    ["marisol", "petra"],
    ["wren", "kestrel"],
    ["aldith", "tamsin"],
    ["mabbe", "grout"],
];

pub struct Setup {
    /// The built-in scenarios, and any that has been opened for its map.
    grounds: Vec<Scenario>,
    roster: Roster,
    plan: Plan,
    /// Made when it is first shown, and again when the plan changes.
    built: Option<Result<Preview, Refusal>>,
    /// The side that the roster is open for.
    recruiting: Option<usize>,
    files: Browser,
}

/// It is remembered while the window is open, for a return from the seats or a rematch.
#[derive(Clone, PartialEq)]
struct Plan {
    ground: usize,
    sides: Vec<Vec<Character>>,
    preparation: u32,
}

impl Screen for Setup {
    fn show(&mut self, ui: &mut Ui) -> (Option<Picture>, Option<Request>) {
        let memory = egui::Id::new("skirmish");
        if self.built.is_none()
            && let Some(last) = ui.data(|data| data.get_temp(memory))
        {
            (self.grounds, self.plan) = last;
        }
        let before = self.plan.clone();
        let trouble = self.open_map(ui);
        let request = column(ui, |ui| self.choices(ui));
        if let Some(side) = self.recruiting {
            let (chosen, closed) = self.roster.show(ui, BANDS[side]);
            self.recruiting = self.recruiting.filter(|_| !closed && chosen.is_none());
            self.plan.sides[side].extend(chosen);
        }
        if self.built.is_none() || self.plan != before {
            ui.data_mut(|data| data.insert_temp(memory, (self.grounds.clone(), self.plan.clone())));
            self.built = Some(self.build());
            ui.ctx().request_repaint();
        }
        let picture = match &self.built {
            Some(Ok(preview)) => Some(preview.show(ui)),
            _ => None,
        };
        (picture, trouble.or(request))
    }
}

impl Setup {
    pub fn open(shelf: &Shelf) -> Request {
        let roster = match Roster::new(shelf) {
            Ok(roster) => roster,
            Err(faults) => return Request::Report(faults),
        };
        let sides = FIRST_BANDS[..2].iter().map(|ids| roster.band(ids)).collect();
        Request::Show(Box::new(Self {
            grounds: SCENARIOS.clone(),
            roster,
            plan: Plan { ground: 0, sides, preparation: 0 },
            built: None,
            recruiting: None,
            files: Browser::default(),
        }))
    }

    /// Takes up a file that has been picked. Returns what is wrong with it.
    fn open_map(&mut self, ui: &Ui) -> Option<Request> {
        self.grounds.push(match record::open(&self.files.show(ui)?) {
            Ok(Opened::Scenario(scenario)) => scenario,
            Ok(Opened::Save(record)) => record.scenario().clone(),
            Err(faults) => return Some(Request::Report(faults)),
        });
        self.plan.ground = self.grounds.len() - 1;
        None
    }

    fn skirmish(&self) -> Option<Skirmish> {
        let Plan { ground, sides, preparation } = self.plan.clone();
        Some(Skirmish { ground: self.grounds.get(ground)?.clone(), sides, preparation })
    }

    /// A side with nobody in it yet is left off the board, so that the map stays in view.
    fn build(&self) -> Result<Preview, Refusal> {
        let mut skirmish = self.skirmish().ok_or_else(|| refuse!("Choose a map."))?;
        let mut manned = Sides::NONE;
        for ((side, band), ids) in (0..).map(Side).zip(&mut skirmish.sides).zip(FIRST_BANDS) {
            if band.is_empty() {
                *band = self.roster.band(&ids[..1]);
            } else {
                manned = manned.with(side);
            }
        }
        let scenario = skirmish.scenario().map_err(|faults| refuse!("{faults}"))?;
        Ok(Preview::new(scenario, manned))
    }

    fn choices(&mut self, ui: &mut Ui) -> Option<Request> {
        let ready = match (self.skirmish().map(|it| it.check()), &self.built) {
            (Some(Err(refusal)), _) => Err(refusal),
            (_, Some(Err(refusal))) => Err(refusal.clone()),
            _ => Ok(()),
        };
        heading(ui, "Skirmish", "Any map, and any characters of any game.");
        scrolling(ui, "skirmish", if ready.is_ok() { 90.0 } else { 130.0 }, |ui| {
            section(ui, "The map");
            let titles: Vec<_> =
                self.grounds.iter().map(|it| it.title.to_string()).enumerate().collect();
            list(ui, "Map", &mut self.plan.ground, &titles);
            section(ui, "Time to prepare");
            let times = [(0, "None"), (20, "20 minutes"), (60, "An hour"), (480, "A day")];
            chips(ui, &mut self.plan.preparation, times);
            ui.add_space(4.0);
            self.sides(ui);
        });
        let back = ui.horizontal(|ui| {
            let back = button(ui, icons::CARET_LEFT, "Back", &Ok(())).clicked();
            let deal = button(ui, icons::SHUFFLE, "Deal at random", &Ok(()));
            if deal.on_hover_text("A caster and companions for each side").clicked() {
                for band in &mut self.plan.sides {
                    *band = self.roster.deal(band.len().max(1));
                }
            }
            if button(ui, icons::FOLDER_OPEN, "Map from a file", &Ok(())).clicked() {
                self.files.pick("Take the map of a scenario or a save", Wanted::Games);
            }
            back
        });
        let go = primary(ui, "Take your seats", &ready);
        if let Err(refusal) = &ready {
            ui.label(muted(&refusal.0).color(GOLD));
        }
        match &self.built {
            Some(Ok(preview)) if go => Some(Request::Seat(preview.scenario.clone(), None)),
            _ => (back.inner || shortcut(ui, Key::Escape)).then_some(Request::Start),
        }
    }

    fn sides(&mut self, ui: &mut Ui) {
        let (sides, roster) = (&mut self.plan.sides, &self.roster);
        let mut count = sides.len() as i32;
        stepper(ui, "Sides", &mut count, 2..=MAX_SIDES as i32);
        sides.truncate(count as usize);
        let added = FIRST_BANDS.iter().take(count as usize).skip(sides.len());
        sides.extend(added.map(|ids| roster.band(ids)));
        for (place, band) in sides.iter_mut().enumerate() {
            if ui.push_id(place, |ui| band_card(ui, Side(place as u8), band)).inner {
                self.recruiting = Some(place);
            }
        }
    }
}

/// Returns whether another figure is asked for.
fn band_card(ui: &mut Ui, side: Side, band: &mut Vec<Character>) -> bool {
    let name = BANDS[usize::from(side.0)];
    let glyph = band.first().map_or(icons::USER, |it| icons::named(&it.icon));
    let face = Face { side, glyph, vigour: None, acting: false, faded: band.is_empty() };
    let room =
        if band.len() < MAX_BAND { Ok(()) } else { Err(refuse!("A side has at most {MAX_BAND}.")) };
    let contents = |ui: &mut Ui| {
        ui.label(strong(name, seat_colour(Seat::Side(side))));
        let shown = ui.horizontal_wrapped(|ui| {
            band.retain(|it| {
                let chip =
                    chip(ui, &format!("{}  {}", icons::X_CIRCLE, it.name), false, INK, &Ok(()));
                !chip.on_hover_text(format!("{}. Click to remove", calling(it))).clicked()
            });
            chip(ui, &format!("{}  Add", icons::PLUS_CIRCLE), room.is_ok(), MUTED, &room).clicked()
        });
        shown.inner
    };
    card(ui, None, |ui| {
        let shown = ui.horizontal_top(|ui| {
            portrait(ui, &face, 17.0);
            ui.vertical(contents).inner
        });
        shown.inner
    })
}
