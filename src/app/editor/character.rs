//! A character's form, with its checks and its sheet beside it.

use super::{Editor, Item, bar::unless, problems::told, vocabulary::Vocabulary};
use crate::{
    app::{
        form::{Form, Path},
        icons,
        play::figure_sheet,
        theme::*,
        widgets::*,
    },
    content::{Character, Placement, Sketch},
    engine::{Figure, Game, Refusal, Store, Text, plural},
};
use egui::{Key, Rect, Ui, vec2};

/// A game of one figure, from which the play screen's own sheet is drawn.
#[derive(Default)]
pub struct Audition {
    /// False once the scenario has changed.
    pub is_current: bool,
    of: Option<(Character, usize, Option<Placement>)>,
    /// The last that was sound.
    game: Option<Game>,
}

impl Audition {
    pub fn show(
        &mut self,
        ui: &mut Ui,
        sketch: &Sketch,
        character: &Character,
        side: usize,
        part: Option<&Placement>,
    ) {
        let wanted = Some((character.clone(), side, part.cloned()));
        if !std::mem::replace(&mut self.is_current, true) || self.of != wanted {
            let is_same = self.of.as_ref().is_some_and(|it| it.0.id == character.id);
            let last = self.game.take().filter(|_| is_same);
            (self.of, self.game) = (wanted, sketch.audition(character, side, part).or(last));
        }
        let world = self.game.as_ref().map(Game::world);
        match world.and_then(|world| Some((world, world.all::<Figure>().next()?.0))) {
            Some((world, figure)) => drop(figure_sheet(ui, world, figure, &[])),
            None => drop(ui.label(muted("Its sheet is shown once its problems are mended."))),
        }
    }
}

/// Leaves out other games' magic, and what only play fills in.
fn is_hidden(character: &Character, path: Path) -> bool {
    let lacks = |game| !character.games().any(|it| it == game);
    match *path {
        ["id"]
        | ["spirit", "hardened" | "slipped"]
        | [.., "released" | "proven" | "short_term"] => true,
        [game @ ("fate" | "hero" | "percentile")] => lacks(game) && character.games().count() > 0,
        [gift] if character.gifts().any(|it| it == gift) => false,
        [gift] => Character::game_of(gift).is_some_and(lacks),
        _ => false,
    }
}

impl Editor {
    pub(super) fn character_page(&mut self, ui: &mut Ui, area: Rect, id: &Text) {
        let Some(before) = self.document.file.anyone(id).cloned() else {
            self.editing = None;
            return ui.ctx().request_repaint();
        };
        let (left, rest) = area.split_left_right_at_x(area.left() + 310.0);
        let (middle, right) = rest.split_left_right_at_x(rest.right() - 330.0);
        let (mut character, words) = (before.clone(), Vocabulary::of(&self.document.file));
        let (hides, choices) =
            (|path: Path| is_hidden(&before, path), |path: Path| words.choices(path));
        let mut form = Form { hides: Some(&hides), choices: Some(&choices), ..Form::default() };
        let margin = vec2(((middle.width() - 680.0) / 2.0).max(24.0), 14.0);
        if filled_pane(ui, middle, NIGHT, margin, |ui| {
            scrolling(ui, id, 0.0, |ui| form.show(ui, id, &mut character))
        }) {
            let own = &mut self.document.file.characters;
            match own.iter_mut().find(|it| it.id == *id) {
                Some(old) => *old = character,
                None => own.push(character),
            }
        }
        let figure = self.selected.and_then(|it| it.figure(&self.document.file));
        let side = figure.map_or(self.tools.side, |it| it.0);
        pane(ui, left, vec2(20.0, 14.0), |ui| {
            scrolling(ui, "sheet", 0.0, |ui| {
                self.audition.show(ui, &self.sketch, &before, side, None)
            });
        });
        pane(ui, right, vec2(18.0, 14.0), |ui| {
            scrolling(ui, "checks", 52.0, |ui| self.checks(ui, &before));
            if primary(ui, "Done", &Ok(())) || shortcut(ui, Key::Escape) {
                self.editing = None;
                ui.ctx().request_repaint();
            }
        });
    }

    fn checks(&mut self, ui: &mut Ui, character: &Character) {
        let file = &mut self.document.file;
        let users = file.placements().filter(|it| it.character == character.id).count();
        let used = match users {
            0 => "It is not on the board yet.".into(),
            _ => format!("{} on the board will follow it.", plural(users as i32, "figure")),
        };
        heading(ui, "Character", &used);
        if let Some(Item::Figure(side, place)) = self.selected.filter(|_| users > 1)
            && file.sides[side].figures[place].character == character.id
            && button(ui, icons::COPY, "Change only the selected one", &Ok(())).clicked()
        {
            let id = file.unused_id(&character.name);
            file.characters.push(Character { id: id.clone(), ..character.clone() });
            file.sides[side].figures[place].character = id.clone();
            self.editing = Some(id);
        }
        section(ui, "Rule checks");
        let own = format!("\"{}\"", character.id);
        let flaws = self.sketch.flaws.iter().filter(|it| it.trail[0] == "characters");
        let flaws: Vec<_> = flaws.filter(|it| it.trail.get(1) == Some(&own)).collect();
        for flaw in &flaws {
            fact(ui, icons::WARNING, GOLD, &told(file, flaw).1, "");
        }
        if flaws.is_empty() {
            fact(ui, icons::CHECK_CIRCLE, GREEN, "It is within the rules", "");
        } else {
            ui.label(muted("The sheet shows it as it last was within the rules."));
        }
        let ready = unless(flaws.is_empty(), "First bring it within the rules.");
        section(ui, "Your roster");
        self.roster_entry(ui, character, &ready);
    }

    fn roster_entry(&mut self, ui: &mut Ui, character: &Character, ready: &Result<(), Refusal>) {
        let namesake = self.tools.roster.iter().find(|it| it.character.name == character.name);
        let is_same =
            |it: &Character| Character { id: character.id.clone(), ..it.clone() } == *character;
        if self.tools.roster.iter().any(|it| is_same(&it.character)) {
            return fact(ui, icons::CHECK_CIRCLE, GREEN, "It is in your roster", "");
        }
        ui.label(muted("The roster keeps characters for all your scenarios."));
        let kept = if namesake.is_some()
            && button(ui, icons::SWAP, "Replace the one there", ready).clicked()
        {
            namesake.map(|old| self.shelf.replace_character(old, character))
        } else {
            let pressed = button(ui, icons::BOOKMARK_SIMPLE, "Keep in the roster", ready).clicked();
            pressed.then(|| self.shelf.keep_character(character))
        };
        if let Some(kept) = kept {
            self.tools.read_roster(&self.shelf);
            self.report(kept.err());
        }
    }
}
