//! Fate's zones, with their borders and aspects.

use crate::{
    app::{
        editor::{Editor, Tool, board::Touch, inspector::entry},
        form::Form,
        icons,
        picture::{Picture, Style},
        theme::*,
        widgets::*,
    },
    board::{Grid, Map, Terrain},
    engine::Text,
    games::fate::{Zones, Zoning},
};
use egui::{Color32, Ui};

fn colour(place: usize) -> Color32 {
    [BLUE, EMBER, GREEN, VIOLET, GOLD, TEAL, RED][place % 7]
}

impl Editor {
    pub(super) fn zones_panel(&mut self, ui: &mut Ui) {
        let file = &mut self.document.file;
        ui.label(muted("Fate figures move and aim by zones. With none, the whole map is one."));
        if file.zones.names.is_empty()
            && button(ui, icons::MAGIC_WAND, "Draw zones for me", &Ok(())).clicked()
        {
            file.draw_zones(self.sketch.map());
        }
        self.tools.brush.nibs(ui);
        section(ui, "Zones");
        let chosen = &mut self.tools.zone;
        chosen.take_if(|sign| !file.zones.names.contains_key(sign));
        if entry(ui, icons::PLUS_CIRCLE, MUTED, "A new zone", "paint it", chosen.is_none())
            .clicked()
        {
            *chosen = None;
        }
        for (place, (&sign, name)) in file.zones.names.iter().enumerate() {
            if entry(ui, icons::HEXAGON, colour(place), name, "", *chosen == Some(sign)).clicked() {
                *chosen = Some(sign);
            }
        }
    }

    /// The right panel, while a zone is being painted.
    pub fn inspect_zone(&mut self, ui: &mut Ui) -> Option<()> {
        let file = &mut self.document.file;
        let sign = self.tools.zone.filter(|_| self.tools.chosen == Tool::Zones)?;
        let name = file.zones.names.get_mut(&sign)?;
        heading(ui, "Zone", "Strokes add to it. Esc begins another.");
        words(ui, "Its name", name, &[]);
        borders(ui, &mut file.zones, self.sketch.map(), sign);
        section(ui, "Its aspects");
        let own = file.zones.aspects.iter().filter(|it| it.0 == sign);
        let mut aspects: Vec<Text> = own.map(|it| it.1.clone()).collect();
        if Form::default().show(ui, "Zone aspects", &mut aspects) {
            file.zones.aspects.retain(|it| it.0 != sign);
            file.zones.aspects.extend(aspects.into_iter().map(|name| (sign, name)));
        }
        ui.add_space(8.0);
        if button(ui, icons::TRASH, "Remove the zone", &Ok(())).clicked() {
            file.remove_zone(sign);
        }
        Some(())
    }

    pub(super) fn paint_zones(&mut self, touch: &Touch, picture: &mut Picture) {
        let file = &mut self.document.file;
        let signs = Grid::read(&file.zones.rows).ok();
        for (place, sign) in file.zones.names.keys().enumerate() {
            let own = signs.iter().flat_map(Grid::cells).filter(|it| it.1 == *sign).map(|it| it.0);
            let own: Vec<_> =
                own.filter(|&it| picture.map.terrain(it) != Some(Terrain::Wall)).collect();
            picture.patch(own, colour(place).gamma_multiply(0.2), Style::Glow);
        }
        let sign = |hex| signs.as_ref()?.get(hex);
        // A fill takes a room, as far as its walls and doors.
        let is_floor = |it: Terrain| it != Terrain::Wall && it.swung().is_none();
        let hexes = self.tools.brush.hexes(touch, picture, |map, a, b| {
            sign(a) == sign(b) && map.terrain(b).is_some_and(is_floor)
        });
        if !hexes.is_empty() {
            self.tools.zone = self.tools.zone.or(file.unused_zone());
            self.tools.zone.inspect(|&sign| file.paint_zone(&hexes, sign));
        }
    }
}

fn borders(ui: &mut Ui, zoning: &mut Zoning, map: &Map, sign: char) {
    let zones = Zones::new(zoning, map);
    let touches = |other: char| zones.border(zoning.id(sign)?, zoning.id(other)?);
    let others = zoning.names.iter();
    let others: Vec<_> =
        others.filter_map(|(&it, name)| Some((it, name.clone(), touches(it)?))).collect();
    if !others.is_empty() {
        section(ui, "Extra shifts to cross into");
    }
    for (other, name, before) in others {
        let mut value = before.into();
        stepper(ui, &name, &mut value, 0..=u8::MAX.into());
        if value != i32::from(before) {
            zoning.borders.retain(|&(a, b, _)| (a, b) != (sign, other) && (b, a) != (sign, other));
            zoning.borders.extend((value > 0).then_some((sign, other, value as u8)));
        }
    }
}
