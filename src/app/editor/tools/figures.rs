//! Choosing characters, and putting them on the board.

use super::{side_chips, side_colour};
use crate::{
    app::{
        editor::{Editor, Item, bar::unless, board::Touch, inspector::entry},
        icons,
        picture::Picture,
        theme::muted,
        widgets::*,
    },
    content::{self, Character, Placement},
    engine::Text,
    record::Kept,
};
use egui::Ui;

/// What the next click places.
#[derive(Clone, PartialEq)]
pub enum Armed {
    /// The scenario's own, or a built-in one.
    Known(Text),
    Kept(Box<Kept>),
}

/// Its magic, or else its game.
fn calling(character: &Character) -> String {
    match character.gifts().find(|&it| it != "verve").or(character.games().next()) {
        Some("hero") => "HERO".into(),
        other => capitalised(other.unwrap_or_default()),
    }
}

impl Editor {
    pub(super) fn figures_panel(&mut self, ui: &mut Ui) {
        section(ui, "Side");
        side_chips(ui, &self.document.file, &mut self.tools.side);
        section(ui, "A new character");
        ui.horizontal(|ui| {
            for (game, name) in [("fate", "Fate"), ("hero", "HERO"), ("percentile", "Percentile")] {
                if button(ui, icons::USER_PLUS, name, &Ok(())).clicked() {
                    self.new_character(game);
                }
            }
        });
        ui.add_space(4.0);
        words(ui, "Find by name, role or magic", &mut self.tools.search, &[]);
        let (file, wanted) = (&self.document.file, self.tools.search.to_lowercase());
        let known = |it: &Character| Armed::Known(it.id.clone());
        let own: Vec<_> = file.characters.iter().map(|it| (it, known(it))).collect();
        let roster =
            self.tools.roster.iter().map(|it| (&it.character, Armed::Kept(it.clone().into())));
        let stock =
            content::stock_characters().iter().filter(|it| file.character(&it.id).is_none());
        let mut stock: Vec<_> = stock.map(|it| (it, known(it))).collect();
        stock.sort_by_cached_key(|it| (it.0.systems().next().is_none(), calling(it.0)));
        let mut found = 0;
        for (title, mut all) in
            [("In this scenario", own), ("Your roster", roster.collect()), ("Built in", stock)]
        {
            let about = |it: &Character| format!("{} {} {}", it.name, it.role, calling(it));
            all.retain(|it| about(it.0).to_lowercase().contains(wanted.trim()));
            found += all.len();
            if !all.is_empty() {
                section(ui, title);
            }
            for (character, armed) in all {
                let (glyph, colour) = (icons::named(&character.icon), side_colour(self.tools.side));
                let chosen = self.tools.armed.as_ref() == Some(&armed);
                if entry(ui, glyph, colour, &character.name, &calling(character), chosen).clicked()
                {
                    (self.tools.armed, self.selected, self.toast) = (Some(armed), None, None);
                }
            }
        }
        if found == 0 {
            ui.label(muted("Nobody has that name, role or magic."));
        }
    }

    fn new_character(&mut self, game: &str) {
        let file = &mut self.document.file;
        let id = file.unused_id("character");
        let text = format!("(id: \"{id}\", name: \"A New Character\", {game}: ())");
        file.characters.extend(content::parse::<Character>("", &text));
        (self.tools.armed, self.selected) = (Some(Armed::Known(id.clone())), None);
        self.editing = Some(id);
    }

    /// The id of the armed character, once the scenario has it.
    fn armed_id(&mut self) -> Option<Text> {
        let id = match self.tools.armed.take()? {
            Armed::Known(id) => self.document.file.anyone(&id)?.id.clone(),
            Armed::Kept(kept) => self.document.file.adopt(&kept.character),
        };
        self.tools.armed = Some(Armed::Known(id.clone()));
        Some(id)
    }

    /// The right panel, for a character that has been chosen and not yet placed.
    pub fn armed(&mut self, ui: &mut Ui, armed: &Armed) {
        let character = match armed {
            Armed::Known(id) => self.document.file.anyone(id).cloned(),
            Armed::Kept(kept) => Some(kept.character.clone()),
        };
        let Some(character) = character else { return self.tools.armed = None };
        ui.horizontal(|ui| {
            if button(ui, icons::PENCIL_SIMPLE, "Edit the character", &Ok(())).clicked() {
                self.editing = self.armed_id();
            }
            self.removal(ui, armed);
        });
        self.audition.show(ui, &self.sketch, &character, self.tools.side, None);
    }

    fn removal(&mut self, ui: &mut Ui, armed: &Armed) {
        let file = &mut self.document.file;
        match armed {
            Armed::Known(id) if file.character(id).is_some() => {
                let is_stock = content::stock_characters().iter().any(|it| it.id == *id);
                let is_free = is_stock || file.placements().all(|it| it.character != *id);
                let ready = unless(is_free, "It is on the board: remove its figures first.");
                if button(ui, icons::TRASH, if is_stock { "Reset" } else { "Remove" }, &ready)
                    .clicked()
                {
                    file.characters.retain(|it| it.id != *id);
                }
            }
            Armed::Known(_) => {}
            Armed::Kept(kept) => {
                let menu =
                    ui.menu_button("Forget", |ui| ui.button("Remove it from the roster for good"));
                if menu.inner.is_some_and(|it| it.clicked()) {
                    let forgotten = self.shelf.forget_character(kept);
                    self.tools.read_roster(&self.shelf);
                    self.tools.armed = None;
                    self.report(forgotten.err());
                }
            }
        }
    }

    pub(super) fn place_figures(&mut self, touch: &Touch, picture: &mut Picture) {
        let file = &self.document.file;
        let is_taken = |hex| file.placements().any(|it| it.at == hex);
        if self.tools.armed.is_none() || touch.span.is_some_and(|(from, _)| is_taken(from)) {
            return self.select(touch, picture);
        }
        let Some(hex) = touch.click else { return };
        if !picture.map.is_open(hex) {
            self.tools.news = Some("A figure needs a free hex of open ground.".into());
        } else if let Some(id) = self.armed_id() {
            let file = &mut self.document.file;
            let had_fate = file
                .placements()
                .filter_map(|it| file.anyone(&it.character))
                .any(|it| it.fate.is_some());
            if !had_fate
                && file.zones.names.is_empty()
                && file.anyone(&id).is_some_and(|it| it.fate.is_some())
            {
                self.tools.news =
                    Some("Fate figures go by zones. Until you paint some, the map is one.".into());
            }
            let place = file.enlist(self.tools.side, Placement::new(id, hex));
            self.selected = place.map(|place| Item::Figure(self.tools.side, place));
        }
    }
}
