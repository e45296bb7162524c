//! The brush, and painting terrain with it.

use crate::{
    app::{
        editor::{
            Editor,
            bar::unless,
            board::{Touch, line},
        },
        form::Form,
        icons,
        picture::{Picture, Style},
        theme::*,
        widgets::*,
    },
    board::{Hex, MAX_SIDE, Map, Terrain},
};
use egui::Ui;
use serde::{Deserialize, Serialize};
use std::collections::BTreeSet;

#[derive(Clone, Copy, PartialEq)]
enum Nib {
    /// So many rings round the pointer.
    Round(i32),
    Line,
    Outline,
    Box,
    Fill,
}

pub struct Brush {
    nib: Nib,
    terrain: Terrain,
    /// A size that has been typed and not yet applied.
    size: Option<Size>,
}

#[derive(Clone, Copy, PartialEq, Serialize, Deserialize)]
struct Size {
    columns: i32,
    rows: i32,
}

impl Default for Brush {
    fn default() -> Self {
        Self { nib: Nib::Round(0), terrain: Terrain::Wall, size: None }
    }
}

impl Brush {
    pub fn hint(&self) -> &'static str {
        match self.nib {
            Nib::Round(_) => "Click or drag to paint. Drag with the right button to pan.",
            Nib::Line => "Drag from one end of the line to the other.",
            Nib::Outline | Nib::Box => "Drag from one corner to the other.",
            Nib::Fill => "Click to fill a whole area.",
        }
    }

    pub fn nibs(&mut self, ui: &mut Ui) {
        section(ui, "Brush");
        let round = [(Nib::Round(0), "One hex"), (Nib::Round(1), "Wide"), (Nib::Line, "Line")];
        let shapes = [(Nib::Outline, "Room"), (Nib::Box, "Box"), (Nib::Fill, "Fill")];
        chips(ui, &mut self.nib, round.into_iter().chain(shapes));
    }

    /// The hexes to paint now. Those that would be painted are shown. A fill spreads from its first
    /// hex to those that are `alike`.
    pub fn hexes(
        &self,
        touch: &Touch,
        picture: &mut Picture,
        alike: impl Fn(&Map, Hex, Hex) -> bool,
    ) -> Vec<Hex> {
        let (from, to) = match (self.nib, touch.span) {
            (Nib::Round(rings), _) => {
                picture.patch(
                    touch.hover.into_iter().flat_map(|it| it.within(rings)),
                    INK,
                    Style::Reach,
                );
                return touch.swept.iter().flat_map(|hex| hex.within(rings)).collect();
            }
            (Nib::Fill, _) => {
                let spread =
                    |start| flood(&picture.map, start, |hex| alike(&picture.map, start, hex));
                return touch.click.map(spread).unwrap_or_default();
            }
            (_, Some(span)) => span,
            (_, None) => return vec![],
        };
        let hexes = if self.nib == Nib::Line { line(from, to) } else { self.rectangle(from, to) };
        picture.patch(hexes.clone(), INK, Style::Reach);
        if touch.released { hexes } else { vec![] }
    }

    fn rectangle(&self, a: Hex, b: Hex) -> Vec<Hex> {
        let span = |a: i32, b: i32| a.min(b)..=a.max(b);
        let is_edge = |hex: &Hex| {
            [a, b].iter().any(|it| it.row() == hex.row() || it.column() == hex.column())
        };
        span(a.row(), b.row())
            .flat_map(|row| span(a.column(), b.column()).map(move |column| Hex::at(column, row)))
            .filter(|hex| self.nib == Nib::Box || is_edge(hex))
            .collect()
    }
}

fn flood(map: &Map, start: Hex, takes: impl Fn(Hex) -> bool) -> Vec<Hex> {
    let (mut found, mut frontier) = (BTreeSet::from([start]), vec![start]);
    while let Some(hex) = frontier.pop() {
        let next =
            hex.neighbours().into_iter().filter(|&it| map.terrain(it).is_some() && takes(it));
        frontier.extend(next.filter(|&it| found.insert(it)));
    }
    found.into_iter().collect()
}

impl Editor {
    pub(super) fn terrain_panel(&mut self, ui: &mut Ui) {
        let (brush, over_picture) = (&mut self.tools.brush, self.document.file.picture.is_some());
        for (title, is_door, blocks) in [
            ("Walls and obstacles", false, true),
            ("Doors", true, true),
            ("Open ground", false, false),
        ] {
            section(ui, title);
            let kinds = Terrain::LEGEND.iter().map(|it| it.0);
            let kinds = kinds.filter(|it| it.swung().is_some() == is_door);
            let name = |it: Terrain| match it {
                Terrain::Flagstones if over_picture => "Bare picture".into(),
                _ => capitalised(it.name().trim_start_matches("an ").trim_start_matches("a ")),
            };
            let kinds = kinds.filter(|it| is_door || it.blocks_way() == blocks);
            chips(ui, &mut brush.terrain, kinds.map(|it| (it, name(it))));
        }
        let blocks = match brush.terrain {
            Terrain::OpenDoor => "nothing until it is shut",
            it if it.blocks_sight() => "sight and movement",
            it if it.blocks_way() => "movement, but not sight",
            _ => "nothing",
        };
        ui.label(muted(format!(
            "The brush paints {}, which blocks {blocks}.",
            brush.terrain.name()
        )));
        brush.nibs(ui);

        section(ui, "Size of the map");
        let (columns, rows) = self.sketch.map().0.size();
        let mut size = brush.size.unwrap_or(Size { columns, rows });
        Form::default().show(ui, "size", &mut size);
        brush.size = Some(size).filter(|it| *it != Size { columns, rows });
        let fits = [size.columns, size.rows].iter().all(|it| (2..=MAX_SIDE as i32).contains(it));
        let ready = unless(brush.size.is_some(), "That is its size now.")
            .and(unless(fits, &format!("Each side may have 2 to {MAX_SIDE} hexes.")));
        if button(ui, icons::ARROWS_OUT, "Resize", &ready).clicked() {
            self.document.file.resize((size.columns, size.rows));
            (brush.size, self.camera) = (None, None);
        }
    }

    pub(super) fn paint_terrain(&mut self, touch: &Touch, picture: &mut Picture) {
        let hexes =
            self.tools.brush.hexes(touch, picture, |map, a, b| map.terrain(a) == map.terrain(b));
        if !hexes.is_empty() {
            self.document.file.paint(&hexes, self.tools.brush.terrain);
        }
    }
}
