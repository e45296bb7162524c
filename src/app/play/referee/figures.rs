//! Moving, removing and adding figures, and what the referee can call on one to do.

use super::Bench;
use crate::{
    app::{icons, theme::*, widgets::*},
    board::Hex,
    content::{Character, stock_characters},
    engine::prelude::*,
    record::{Record, Shelf},
    rulebook::Overrule,
};
use egui::Ui;

/// The character, the side and the hex, after so many answers.
type Choice = (usize, Side, Hex, usize);

pub struct Draft {
    /// The scenario's own, then the kept ones, then the built-in ones.
    characters: Vec<Character>,
    names: Vec<(usize, String)>,
    chosen: usize,
    side: Side,
    /// Making a newcomer takes a whole copy of the game, so it is done once for each choice.
    made: Option<(Choice, Result<Overrule, Refusal>)>,
}

impl Draft {
    pub fn new(record: &Record, shelf: &Shelf) -> Self {
        let (own, kept) = (&record.scenario().characters, shelf.kept_characters());
        let stock = stock_characters().iter().filter(|it| own.iter().all(|own| own.id != it.id));
        let kept = kept.into_iter().flatten().map(|it| it.character);
        let characters: Vec<_> = own.iter().cloned().chain(kept).chain(stock.cloned()).collect();
        let name = |it: &Character| {
            [&*it.name, &it.role]
                .into_iter()
                .filter(|it| !it.is_empty())
                .collect::<Vec<_>>()
                .join(", ")
        };
        let names = characters.iter().map(name).enumerate().collect();
        let side = record.seating().playing().iter().next().unwrap_or(Side(0));
        Self { characters, names, chosen: 0, side, made: None }
    }

    pub fn show(&mut self, ui: &mut Ui, bench: &mut Bench) {
        ui.label(muted("Click a figure to choose it, and a free hex to say where."));
        let (figure, placed) =
            (bench.figure(), bench.figure().and_then(|it| Ok((it, bench.spot()?))));
        let name = bench.figure.map_or("them", |it| {
            bench.world.part::<Lurker>(it).map_or(bench.world.name(it), |it| &it.figure.name)
        });
        if bench.figure.is_some_and(|it| bench.world.has::<Out>(it)) {
            bench.offer(
                format!("Bring {name} back"),
                placed.map(|(figure, at)| Overrule::BringBack(figure, at)),
            );
        } else {
            bench.offer(
                format!("Move {name} there"),
                placed.map(|(figure, to)| Overrule::Move(figure, to)),
            );
        }
        ui.horizontal_wrapped(|ui| {
            bench.button(ui, icons::X_CIRCLE, "Remove", figure.clone().map(Overrule::Remove));
            bench.button(
                ui,
                icons::CLOVER,
                "Roll Unluck now",
                figure.clone().map(Overrule::Unluck),
            );
            let hint =
                "For this turn, sight, speech, range, costs and limits do not stop this figure.";
            bench
                .button(
                    ui,
                    icons::LOCK_OPEN,
                    "Allow what the rules refuse",
                    figure.map(Overrule::Allow),
                )
                .on_hover_text(hint);
            let hint = "Drops the open question, and the rest of the cast or attack behind it.";
            bench
                .button(ui, icons::SCISSORS, "Break off the action", Ok(Overrule::BreakOff))
                .on_hover_text(hint);
        });

        section(ui, "Add someone");
        list(ui, "Character", &mut self.chosen, &self.names);
        let (names, sides) =
            (bench.world.resource::<SideNames>(), bench.record.seating().playing());
        chips(ui, &mut self.side, sides.iter().map(|side| (side, names.of(Seat::Side(side)))));
        let newcomer = bench.spot().and_then(|at| {
            let choice = (self.chosen, self.side, at, bench.record.answers().len());
            self.made.take_if(|it| it.0 != choice);
            let character =
                self.characters.get(self.chosen).ok_or_else(|| refuse!("Choose a character."))?;
            self.made
                .get_or_insert_with(|| (choice, bench.record.newcomer(character, self.side, at)))
                .1
                .clone()
        });
        bench.button(ui, icons::USER_PLUS, "Add them there", newcomer);
    }
}
