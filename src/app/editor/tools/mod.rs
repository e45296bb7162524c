//! The left panel: the tools, and the choices of the one in hand.

mod figures;
mod picture;
mod places;
mod rules;
mod scenario;
mod terrain;
mod zones;

pub use picture::Import;

use super::{Editor, board::Touch};
use crate::{
    app::{icons, picture::Picture, theme::*, widgets::*},
    content::ScenarioFile,
    engine::{Seat, Side},
    record::{Kept, Shelf},
};
use egui::{Color32, Ui, vec2};

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum Tool {
    Select,
    Picture,
    #[default]
    Terrain,
    Zones,
    Places,
    Figures,
    Scenario,
    Rules,
}

const TOOLS: [(Tool, &str, &str); 8] = [
    (Tool::Select, icons::CURSOR, "Select"),
    (Tool::Picture, icons::IMAGE, "Picture"),
    (Tool::Terrain, icons::PAINT_BRUSH, "Terrain"),
    (Tool::Zones, icons::POLYGON, "Zones"),
    (Tool::Places, icons::CHURCH, "Places"),
    (Tool::Figures, icons::USERS_THREE, "Figures"),
    (Tool::Scenario, icons::SCROLL, "Scenario"),
    (Tool::Rules, icons::SLIDERS, "Rules"),
];

/// What has been chosen in the tools' panels.
#[derive(Default)]
pub struct Tools {
    pub chosen: Tool,
    brush: terrain::Brush,
    pub picture: picture::Choices,
    /// With none, the next stroke begins a new zone.
    pub zone: Option<char>,
    place: places::Kind,
    pub side: usize,
    /// The side whose new goal has yet to ask for its hex.
    aiming: Option<usize>,
    pub armed: Option<figures::Armed>,
    search: crate::engine::Text,
    pub roster: Vec<Kept>,
    /// The field of the tables on show. With none, the optional rules are.
    pub table: String,
    /// For the banner.
    pub news: Option<String>,
}

impl Tools {
    pub fn new(shelf: &Shelf) -> Self {
        let mut tools = Self::default();
        tools.read_roster(shelf);
        tools
    }

    pub fn read_roster(&mut self, shelf: &Shelf) {
        self.roster = shelf.kept_characters().into_iter().flatten().collect();
    }
}

pub fn side_colour(side: usize) -> Color32 {
    seat_colour(Seat::Side(Side(side as u8)))
}

pub fn side_chips(ui: &mut Ui, file: &ScenarioFile, chosen: &mut usize) {
    *chosen = (*chosen).min(file.sides.len().saturating_sub(1));
    ui.horizontal_wrapped(|ui| {
        for (place, side) in file.sides.iter().enumerate() {
            let name: String = side.name.chars().take(28).collect();
            if chip(ui, &name, *chosen == place, side_colour(place), &Ok(())).clicked() {
                *chosen = place;
            }
        }
    });
}

impl Editor {
    pub(super) fn toolbox(&mut self, ui: &mut Ui) {
        let size = vec2((ui.available_width() - 18.5) / 4.0, 52.0);
        ui.horizontal_wrapped(|ui| {
            for (number, (tool, glyph, name)) in (1..).zip(TOOLS) {
                if tile(ui, size, Some(number), glyph, name, self.tools.chosen == tool, &Ok(())) {
                    (self.tools.chosen, self.toast, self.pointer.wanted_by) = (tool, None, None);
                    self.selected.take_if(|_| tool != Tool::Select);
                    ui.ctx().request_repaint();
                }
            }
        });
        scrolling(ui, self.tools.chosen as u8, 0.0, |ui| match self.tools.chosen {
            Tool::Select => keys(ui),
            Tool::Picture => self.picture_panel(ui),
            Tool::Terrain => self.terrain_panel(ui),
            Tool::Zones => self.zones_panel(ui),
            Tool::Places => self.places_panel(ui),
            Tool::Figures => self.figures_panel(ui),
            Tool::Scenario => self.scenario_panel(ui),
            Tool::Rules => self.rules_panel(ui),
        });
    }

    pub(super) fn use_tool(&mut self, touch: &Touch, picture: &mut Picture) {
        match self.tools.chosen {
            Tool::Select | Tool::Scenario | Tool::Rules => self.select(touch, picture),
            Tool::Picture => self.measure(touch, picture),
            Tool::Terrain => self.paint_terrain(touch, picture),
            Tool::Zones => self.paint_zones(touch, picture),
            Tool::Places => self.paint_places(touch, picture),
            Tool::Figures => self.place_figures(touch, picture),
        }
    }

    /// What the board does with the tool in hand.
    pub(super) fn hint(&self) -> &'static str {
        match self.tools.chosen {
            Tool::Select | Tool::Scenario => {
                "Click a figure or a place to change it. Drag to move it."
            }
            Tool::Picture => self.picture_hint(),
            Tool::Terrain | Tool::Zones => self.tools.brush.hint(),
            Tool::Places => self.tools.place.hint(),
            Tool::Figures if self.tools.armed.is_none() => {
                "Choose a side and a character on the left."
            }
            Tool::Figures => "Click a hex to place it. Drag a figure to move it.",
            Tool::Rules => "These rules hold for this scenario alone.",
        }
    }
}

fn keys(ui: &mut Ui) {
    section(ui, "Keys");
    for (action, keys) in [
        ("Choose a tool", "1 to 8"),
        ("Pick what lies beneath", "Click again"),
        ("Duplicate; remove", "Ctrl+D; Delete"),
        ("Let go", "Esc"),
        ("Pan the board", "Right drag, or W A S D"),
        ("Zoom; fit the board", "Wheel; F"),
        ("Undo, redo, save, open", "Ctrl+Z, Y, S, O"),
        ("Play it", "Enter"),
    ] {
        row(ui, action, |ui| ui.label(muted(keys)));
    }
}
