//! The panels of Improvised magic.

mod ledger;
mod limits;
mod study;
mod weave;

use super::{Panels, common::*, hero::*};
use crate::{
    app::{
        desk::{Desk, Foreseen, Tool},
        icons,
        picture::{Drawing, LabelKind, Picture, Style},
        theme::*,
        widgets::*,
    },
    board::Hex,
    engine::prelude::*,
    games::hero::{self, Aim, Power, Stat, stat},
    magic::improvised::{formula::*, *},
};
use egui::{Color32, Ui};

pub struct Improvising;

const FUMBLE_POINTS: &str = "Fumble Points";

fn noun_look(world: &World, noun: Option<Noun>) -> (&'static str, Color32) {
    let look = noun.and_then(|noun| world.resource::<Tables>().looks.get(&noun));
    look.map_or((icons::SPARKLE, TEAL), |it| (icons::named(&it.icon), look_colour(it)))
}

impl Panels for Improvising {
    fn tools(&self, world: &World, actor: Id) -> Vec<Tool> {
        let tool = |name, ready, panel| {
            vec![Tool { name, glyph: icons::MAGIC_WAND, rank: 12, ready, panel }]
        };
        match Weaving::of(world, actor) {
            Some((_, it)) => {
                tool(if it.is_held() { "Loose" } else { "Go on" }, Ok(()), weave::in_mind)
            }
            None if world.has::<Mage>(actor) => {
                tool("Weave", Mage::check_powers(world, actor).map(drop), weave::panel)
            }
            None => vec![],
        }
    }

    fn decide(&self, ui: &mut Ui, desk: &mut Desk) -> Option<()> {
        study::panel(ui, desk)
    }

    fn sheet(&self, ui: &mut Ui, world: &World, figure: Id, foreseen: &[Foreseen]) -> Option<()> {
        let mage = world.part::<Mage>(figure)?;
        section(ui, "Improvised magic");
        fumble_points(ui, figure, mage.fumble_points, foreseen);
        let limit = ego_limit(stat(world, figure, Stat::Ego));
        gauge(
            ui,
            figure,
            "Real Points going",
            (Recipe::real_points_going(world, figure), limit),
            VIOLET,
            &[],
        );
        let waits = |it: &(Id, _)| !world.resource::<Agenda>().0.contains(&it.0);
        if let Some((_, weaving)) = Weaving::of(world, figure).filter(waits) {
            let power = &weaving.recipe.power;
            let title = capitalised(power.in_public(&power.title(world.resource())));
            let next = if weaving.is_held() { "loosed" } else { "worked on" };
            let warning =
                format!("{title} is in mind. It fumbles unless it is {next} in the next Phase.");
            ui.label(strong(warning, GOLD).size(13.0));
        }
        let verbs = mage.verbs.iter().map(|(verb, roll)| format!("{} {roll}", verb.name()));
        let nouns = mage.nouns.iter().map(|(noun, roll)| format!("{} {roll}", noun.name()));
        let spells = mage.spells.iter().map(|it| {
            let term = if it.short_term { " (for now)" } else { "" };
            let bonus =
                if it.bonus > 0 { format!(" (+{} to cast)", it.bonus) } else { String::new() };
            format!("{} {}{term}{bonus}", it.power.title(world.resource()), it.skill)
        });
        let materials = mage.materials.iter().map(|it| format!("{} × {}", it.name, it.count));
        for (name, entries) in [
            ("Verbs", verbs.collect::<Vec<_>>()),
            ("Nouns", nouns.collect()),
            ("Magical Theory", mage.theory.iter().map(i32::to_string).collect()),
            ("Learned", spells.collect()),
            ("Materials", materials.collect()),
            ("Weakness", mage.loses_powers.iter().map(|it| it.describe()).collect()),
        ] {
            if !entries.is_empty() {
                ui.label(muted(format!("{name}: {}", entries.join(", "))));
            }
        }
        Some(())
    }

    fn draw(&self, world: &World, picture: &mut Picture) {
        for (_, place) in world.all::<Place>() {
            let (colour, source) = (noun_look(world, place.toward).1, place.source());
            let near = source.iter().flat_map(|hex| hex.within(place.strength - 1));
            let near: std::collections::BTreeSet<Hex> =
                near.filter(|&hex| world.map().is_open(hex)).collect();
            for level in 1..=place.strength.min(4) {
                let hexes =
                    near.iter().copied().filter(|&hex| place.strength_at(hex) >= level).collect();
                picture.ground.push(Drawing::Patch {
                    hexes,
                    colour: colour.gamma_multiply(0.22),
                    style: Style::Glow,
                });
            }
            let left = place.charge.map_or(String::new(), |it| {
                if it > 0 { format!(" · {it} left") } else { " · spent".into() }
            });
            picture.label(place.at, format!("{}{left}", place.name), colour, LabelKind::Below);
            picture.ground.push(Drawing::Patch {
                hexes: source,
                colour: colour.gamma_multiply(0.6),
                style: Style::Outline,
            });
        }
    }

    fn cost_of_moving(&self, world: &World, actor: Id) -> Option<(String, &'static str)> {
        let is_fresh = world.part::<crate::games::hero::Stance>(actor)?.spent == 0;
        let name = world.name(actor);
        (world.has::<Mage>(actor) && is_fresh && !world.resource::<Tables>().half_phase_rolls).then(
            || {
                (
                    format!("If {name} moves, there is no time to weave"),
                    "A casting takes a whole Phase",
                )
            },
        )
    }

    fn magic(&self, world: &World, figure: Id) -> Option<&'static str> {
        world.has::<Mage>(figure).then_some("Improvised")
    }

    fn describe(&self, world: &World, hex: Hex) -> Vec<String> {
        let tell = |(_, place): (Id, &Place)| {
            let strength = Some(place.strength_at(hex)).filter(|&it| it > 0)?;
            let aspects = place.toward.into_iter().chain(place.against);
            let aspects = aspects
                .map(|noun| format!(", {} for {}", signed(place.bonus(hex, noun)), noun.name()));
            let feeds = if place.feeds { format!(", and {strength} END") } else { String::new() };
            Some(format!(
                "{}: +{strength} to cast{}{feeds}",
                place.name,
                aspects.collect::<String>()
            ))
        };
        world.all::<Place>().filter_map(tell).collect()
    }
}

/// A spark for each point, and hollow ones for those about to be risked.
fn fumble_points(ui: &mut Ui, figure: Id, held: i32, foreseen: &[Foreseen]) {
    let next = foreseen
        .iter()
        .find(|it| it.figure == figure && it.gauge == FUMBLE_POINTS)
        .map_or(held, |it| it.value);
    let reading = if next == held { held.to_string() } else { format!("{held} → {next}") };
    row(ui, FUMBLE_POINTS, |ui| ui.label(strong(reading, if next > 0 { RED } else { MUTED })));
    if next > 0 {
        ui.horizontal_wrapped(|ui| {
            ui.spacing_mut().item_spacing.x = 0.0;
            for (count, colour) in [(held, RED), (next - held, FAINT)] {
                ui.label(
                    egui::RichText::new(icons::LIGHTNING.repeat(count.clamp(0, 30) as usize))
                        .color(colour),
                );
            }
        });
    }
}
