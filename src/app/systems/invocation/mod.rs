//! The panels of Invocation.

mod granted;
mod invoke;

use super::{Panels, hero::*};
use crate::{
    app::{
        desk::{Desk, Foreseen, Tool},
        icons,
        picture::Picture,
        theme::*,
        widgets::*,
    },
    engine::prelude::*,
    games::hero::{self, Aim, Power},
    magic::invocation::{formula::*, *},
};
use egui::Ui;

pub struct Invoking;

fn boons(world: &World, invoker: Id) -> Vec<(Id, &Boon)> {
    world.all::<Boon>().filter(|(_, boon)| boon.invoker == invoker).collect()
}

fn time_left(world: &World, boon: &Boon) -> String {
    span(boon.until.saturating_sub(world.resource::<Clock>().now.tick))
}

impl Panels for Invoking {
    fn tools(&self, world: &World, actor: Id) -> Vec<Tool> {
        if !world.has::<Invoker>(actor) {
            return vec![];
        }
        let granted = boons(world, actor).first().map(drop);
        let granted = granted.ok_or_else(|| {
            refuse!("No spell is still granted. Effect to spare keeps one for later.")
        });
        vec![
            Tool {
                name: "Invoke",
                glyph: icons::HANDS_PRAYING,
                rank: 10,
                ready: can_speak(world, actor),
                panel: invoke::panel,
            },
            Tool {
                name: "Granted",
                glyph: icons::ARROWS_CLOCKWISE,
                rank: 11,
                ready: granted,
                panel: granted::panel,
            },
        ]
    }

    fn decide(&self, _: &mut Ui, _: &mut Desk) -> Option<()> {
        None
    }

    fn sheet(&self, ui: &mut Ui, world: &World, figure: Id, _: &[Foreseen]) -> Option<()> {
        let invoker = world.part::<Invoker>(figure)?;
        section(ui, &format!("Invocation · {} dice", invoker.dice()));
        for (_, boon) in boons(world, figure) {
            row(ui, boon.power.title(world.resource()), |ui| {
                ui.label(strong(time_left(world, boon), GREEN))
            });
        }
        for Patron { name, look, blunder } in &invoker.entities {
            let price = match blunder.unwrap_or(world.resource::<Tables>().blunder) {
                Blunder::Unluck => "Blunders bring Unluck",
                Blunder::SideEffect => "Blunders bring a Side Effect",
                Blunder::LongTermEnd(_) => "Blunders cost Long Term END",
            };
            fact(ui, icons::named(&look.icon), look_colour(look), &capitalised(name), price);
        }
        Some(())
    }

    fn draw(&self, _: &World, _: &mut Picture) {}

    fn magic(&self, world: &World, figure: Id) -> Option<&'static str> {
        world.has::<Invoker>(figure).then_some("Invocation")
    }

    fn worths(&self, world: &World, tally: &Tally) -> Option<Vec<i32>> {
        let chart = &world.resource::<Tables>().chart;
        (tally.purpose == PURPOSE && !tally.terms.is_empty())
            .then(|| tally.faces.iter().map(|&face| worth(chart, face)).collect())
    }
}
