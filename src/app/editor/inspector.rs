//! The right panel: what is selected, what is wrong, and the ways to try the scenario.

use super::{Editor, Item, Tool, balance::Balance, bar::command, tools::side_chips};
use crate::{
    app::{
        form::{Form, Path},
        icons,
        shell::Request,
        theme::*,
        widgets::*,
    },
    content::Scenario,
    engine::{Refusal, Text, plural},
    record::{Player, Seating},
};
use egui::{Key, Ui};

impl Editor {
    pub(super) fn inspector(&mut self, ui: &mut Ui) {
        if shortcut(ui, Key::Escape) && self.pointer.wanted_by.take().is_none() {
            (self.selected, self.tools.armed, self.tools.zone) = (None, None, None);
        }
        let problems = [24.0, 80.0, 128.0, 168.0][self.sketch.flaws.len().min(3)];
        scrolling(ui, "inspector", problems + 96.0, |ui| {
            match (self.selected, self.tools.armed.clone()) {
                (Some(item), _) => drop(self.inspect(ui, item)),
                (None, Some(armed)) if self.tools.chosen == Tool::Figures => self.armed(ui, &armed),
                (None, _) => self.inspect_zone(ui).unwrap_or_else(|| self.contents(ui)),
            };
        });
        let list = egui::ScrollArea::vertical().id_salt("problems").auto_shrink(false);
        list.min_scrolled_height(0.0).max_height(problems).show(ui, |ui| self.problems(ui));
        self.trials(ui);
    }

    fn inspect(&mut self, ui: &mut Ui, item: Item) -> Option<()> {
        let file = &mut self.document.file;
        ui.add(egui::Label::new(title(item.get(file)?.name(file), 26.0)).truncate());
        let figure = item.figure(file).map(|(side, it)| (side, it.clone()));
        let (copied, removed) = side_by_side(ui, |ui| {
            let copied = command(ui, icons::COPY, "Duplicate", Key::D, Ok(()));
            let removed = button(ui, icons::TRASH, "Remove", &Ok(())).on_hover_text("Delete");
            (copied, removed.clicked() || shortcut(ui, Key::Delete))
        });
        let character = figure.as_ref().and_then(|it| file.anyone(&it.1.character)).cloned();
        let mut side = figure.as_ref().map(|it| it.0);
        if let (Some(side), Some(character)) = (&mut side, &character) {
            if button(ui, icons::PENCIL_SIMPLE, "Edit the character", &Ok(())).clicked() {
                self.editing = Some(character.id.clone());
            }
            side_chips(ui, file, side);
        }
        let game = character.as_ref().and_then(|it| it.games().next());
        // Nothing could find a hidden relic.
        let is_plain_relic = matches!(item, Item::Thing(place)
            if file.sites.things.get(place).is_some_and(|it| it.relic.is_some() && it.hidden.is_none()));
        let hides = |path: Path| match *path {
            ["place", "hidden"] => is_plain_relic,
            ["figure", "character" | "at"] | ["place", "hexes"] => true,
            ["figure", "bystander"] | [.., "spent", "hp" | "mp"] => game != Some("percentile"),
            [.., "spent", "stun" | "end" | "reserve"] => game != Some("hero"),
            [.., "spent", _] => game != Some("fate"),
            _ => false,
        };
        let sides: Vec<Text> = file.sides.iter().map(|it| it.name.clone()).collect();
        let pointer = Some(&mut self.pointer);
        item.form(
            ui,
            file,
            &mut Form { hides: Some(&hides), pointer, sides: &sides, ..Form::default() },
        );
        if copied {
            self.selected = item.duplicate(file).or(self.selected);
        } else if removed {
            self.selected = item.remove(file).and(None);
        } else if let Some((to, (_, figure))) = side.zip(figure.clone()).filter(|it| it.0 != it.1.0)
        {
            item.remove(file);
            self.selected = Some(Item::Figure(to, file.enlist(to, figure)?));
        }
        let ((side, figure), character) = figure.zip(character)?;
        ui.separator();
        self.audition.show(ui, &self.sketch, &character, side, Some(&figure));
        Some(())
    }

    /// Everything on the board, as a way to select what is hard to click.
    fn contents(&mut self, ui: &mut Ui) {
        let file = &self.document.file;
        let (columns, rows) = self.sketch.map().0.size();
        let figures = plural(file.placements().count() as i32, "figure");
        heading(ui, "On the board", &format!("{columns} × {rows} hexes · {figures}"));
        let (figures, places): (Vec<_>, Vec<_>) =
            Item::all(file).partition(|it| it.figure(file).is_some());
        for item in figures.into_iter().take(60).chain(places) {
            let Some(placed) = item.get(file) else { continue };
            let side = item.figure(file).map(|it| super::tools::side_colour(it.0));
            let glyph = if side.is_some() { icons::USER } else { icons::MAP_PIN };
            if entry(ui, glyph, side.unwrap_or(GOLD), &placed.name(file), "", false).clicked() {
                self.selected = Some(item);
            }
        }
    }

    fn trials(&mut self, ui: &mut Ui) {
        let ready = match self.sketch.flaws.len() {
            0 => Ok(()),
            count => Err(Refusal(format!("First mend {}.", plural(count as i32, "problem")))),
        };
        let (simulate, seats) = side_by_side(ui, |ui| {
            let simulate = button(ui, icons::SCALES, "Simulate", &ready);
            let simulate = simulate.on_hover_text("The computer plays it many times over.");
            (simulate.clicked(), button(ui, icons::USERS, "Choose seats", &ready).clicked())
        });
        let play = primary(ui, "Play it", &ready);
        if !(simulate || seats || play) {
            return;
        }
        let file = &self.document.file;
        let scenario = match Scenario::checked(file.clone(), &file.title, "") {
            Ok(scenario) => scenario,
            Err(faults) => return self.report(Some(faults)),
        };
        // The author plays the first side and referees, and so sees every secret anyway.
        let mut seating = Seating::all(&scenario, Player::Computer);
        (seating.sides[0], seating.referee) = (Some(Player::Person), Player::Person);
        seating.curtain = false;
        if simulate {
            self.balance = Some(Balance::begin(scenario));
        } else if seats {
            self.request = Some(Request::Try(Request::Seat(scenario, None).into()));
        } else {
            self.request = Some(Request::Try(Request::Begin(scenario, seating).into()));
        }
    }
}

/// A line of a list: a glyph, a name, and quieter words at the right.
pub fn entry(
    ui: &mut Ui,
    glyph: &str,
    colour: egui::Color32,
    name: &str,
    detail: &str,
    chosen: bool,
) -> egui::Response {
    use egui::AtomExt;
    let glyph = egui::RichText::new(glyph).color(colour).size(15.0);
    let button = egui::Button::new((glyph, name.atom_shrink(true))).right_text(muted(detail));
    let button = button.selected(chosen).truncate();
    let response = ui.add(button.min_size(egui::vec2(ui.available_width(), 28.0)));
    response
        .widget_info(|| egui::WidgetInfo::selected(egui::WidgetType::Button, true, chosen, name));
    response
}
