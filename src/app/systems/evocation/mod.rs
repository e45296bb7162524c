//! The panels of Evocation.

mod aim;
mod builder;
mod control;
mod fallout;
mod preview;
mod rote;

use super::{Panels, common::*, fate::*};
use crate::{
    app::{
        desk::{Commit, Desk, Foreseen, Tool},
        icons,
        picture::{Drawing, Picture, Style},
        theme::*,
        widgets::*,
    },
    engine::prelude::*,
    games::fate::*,
    magic::evocation::{Tables, *},
};
use egui::{Color32, Ui};

pub struct Evoking;

fn element_look(world: &World, element: &str) -> (&'static str, Color32) {
    let element = world.resource::<Tables>().element(element);
    element
        .map_or((icons::SPARKLE, EMBER), |it| (icons::named(&it.look.icon), look_colour(&it.look)))
}

impl Panels for Evoking {
    fn tools(&self, world: &World, actor: Id) -> Vec<Tool> {
        // Every Fate figure has the buttons, so that the number keys mean the same for all.
        if !world.has::<Sheet>(actor) {
            return vec![];
        }
        let name = world.name(actor);
        let evoker = world.part::<Evoker>(actor).ok_or_else(|| refuse!("{name} is no evoker."));
        let ready = evoker.clone().and(Stance::check_action(world, actor));
        let has_rotes =
            evoker.and_then(|it| it.rotes.first().ok_or_else(|| refuse!("{name} knows no rotes.")));
        vec![
            Tool {
                name: "Evoke",
                glyph: icons::FIRE,
                rank: 10,
                ready: ready.clone(),
                panel: builder::panel,
            },
            Tool {
                name: "Rote",
                glyph: icons::SCROLL,
                rank: 11,
                ready: has_rotes.and(ready),
                panel: rote::panel,
            },
        ]
    }

    fn decide(&self, ui: &mut Ui, desk: &mut Desk) -> Option<()> {
        [control::rolled, control::loose, control::spray, fallout::panel]
            .into_iter()
            .find_map(|panel| panel(ui, desk))
    }

    fn sheet(&self, ui: &mut Ui, world: &World, figure: Id, _: &[Foreseen]) -> Option<()> {
        let evoker = world.part::<Evoker>(figure)?;
        let bonus = |power: i32, control: i32| {
            let parts =
                [(power, "power"), (control, "control")].into_iter().filter(|part| part.0 != 0);
            listed(parts.map(|(bonus, kind)| format!("{} {kind}", signed(bonus))))
        };
        section(ui, "Evocation");
        for element in &evoker.elements {
            let skilled = evoker.specialisations.iter().filter(|it| it.element == *element);
            let skilled =
                skilled.map(|it| format!("Specialisation: {}", bonus(it.power, it.control)));
            let foci = evoker.foci.iter().filter(|it| it.element == *element).map(|it| {
                let serves = if it.serves == Use::Offence { "offence" } else { "defence" };
                format!("{}: {} in {serves}", capitalised(&it.name), bonus(it.power, it.control))
            });
            let rotes = evoker
                .rotes
                .iter()
                .filter(|it| it.element == *element)
                .map(|it| format!("Rote: {}", it.name));
            let (glyph, colour) = element_look(world, element);
            fact(
                ui,
                glyph,
                colour,
                element,
                &skilled.chain(foci).chain(rotes).collect::<Vec<_>>().join("\n"),
            );
        }
        Some(())
    }

    fn draw(&self, world: &World, picture: &mut Picture) {
        for (id, Scar(look)) in world.all::<Scar>() {
            picture.ground.push(Drawing::Patch {
                hexes: world.hexes_of(id),
                colour: look_colour(look),
                style: Style::Scorch,
            });
        }
    }

    fn magic(&self, world: &World, figure: Id) -> Option<&'static str> {
        world.has::<Evoker>(figure).then_some("Evocation")
    }
}
