//! Where the games meet: what a sheet counts as, and what an attack converts to.

use super::Panels;
use crate::{
    app::{
        desk::{Desk, Foreseen, Tool},
        icons,
        picture::Picture,
        theme::*,
        widgets::*,
    },
    engine::prelude::*,
    games::exchange::{self, Aptitude, Cover, Parent, Scale},
};
use egui::{RichText, Ui};

pub struct Exchange;

/// What stands in an attack's way, and the rate at which its harm converts.
pub fn show_cover(ui: &mut Ui, world: &World, from: Parent, victim: Id, cover: Option<&Cover>) {
    let Some(cover) = cover else { return };
    for barrier in &cover.barriers {
        let detail =
            barrier.strength.map_or("Its strength is unknown, and is not counted".into(), |it| {
                format!("It stops up to {it}, and more breaks it")
            });
        let statement = format!("{} is in the way", spell_name(world, barrier.effect));
        fact(ui, icons::SHIELD, GOLD, &statement, &detail);
    }
    if let Some(rate) = cover.rate(from) {
        ui.label(muted(format!("For {}, every {rate}", world.name(victim))));
    }
}

/// What the most that a healing can give comes to, on another game's sheet.
pub fn show_healing(ui: &mut Ui, world: &World, patient: Id, most: exchange::Amount) {
    if let Some(own) = Parent::of(world, patient).filter(|&own| own != most.parent()) {
        let converted = world.resource::<exchange::Tables>().harm.convert(most, own, false);
        let detail = if own == Parent::Fate { "It clears one box that so many reach" } else { "" };
        let statement = format!("At best {most}: {converted} to {}", world.name(patient));
        fact(ui, icons::FIRST_AID, GREEN, &statement, detail);
    }
}

/// What the victim loses, where that may be another game's figure.
pub fn unit(cover: Option<&Cover>, own: Parent) -> &'static str {
    cover.map_or(own.unit(false), Cover::unit)
}

impl Panels for Exchange {
    fn tools(&self, _: &World, _: Id) -> Vec<Tool> {
        vec![]
    }

    fn decide(&self, _: &mut Ui, _: &mut Desk) -> Option<()> {
        None
    }

    fn sheet(&self, ui: &mut Ui, world: &World, figure: Id, _: &[Foreseen]) -> Option<()> {
        let own = Parent::of(world, figure).filter(|_| exchange::is_mixed(world))?;
        section(ui, "To the other games");
        let others: Vec<Parent> = Parent::ALL.into_iter().filter(|&it| it != own).collect();
        for (name, aptitude) in [("Dodging", Aptitude::Dodge), ("Will", Aptitude::Will)] {
            let rating = exchange::rating(world, figure, aptitude)?;
            let shown = |it: &Parent| {
                let scale = [Scale::Ladder, Scale::CombatValue, Scale::Percent][*it as usize];
                scale.show(rating.on(scale, world.resource()))
            };
            let all: Vec<String> = others.iter().map(shown).collect();
            ui.label(RichText::new(format!("{name}: {}", all.join(" or "))).size(12.5));
        }
        let mut notes = Vec::new();
        for (what, aptitude) in [
            ("attacks", Aptitude::Attack),
            ("defence", Aptitude::Dodge),
            ("magic", Aptitude::Magic),
        ] {
            let steps = exchange::steps(world, figure, aptitude);
            notes.extend(
                (!steps.is_empty()).then(|| format!("To {what}: {}", Term::working(&steps))),
            );
        }
        notes.extend(world.has::<exchange::Unholy>(figure).then(|| "Unholy".into()));
        notes
            .into_iter()
            .for_each(|note| drop(ui.label(RichText::new(note).size(12.5).color(GOLD))));
        Some(())
    }

    fn draw(&self, _: &World, _: &mut Picture) {}

    fn time_left(&self, world: &World, spell: Id) -> Option<String> {
        exchange::is_suppressed(world, spell).then(|| "suppressed".into())
    }
}
