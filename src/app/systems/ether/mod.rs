//! The panels of Ether and Verve.

mod aim;
mod builder;
mod catastrophe;
mod craft;
mod gear;
mod outcome;
mod preview;
mod verve;

use super::{Panels, common::*, percentile::*};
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
    games::percentile::*,
    magic::ether::{Tables, *},
};
use egui::{Color32, Ui};

pub struct Ether;

/// Unformed ether.
const GREY: Color32 = Color32::from_rgb(176, 184, 204);

/// A chip in the element's own colour, which says what it does when pointed at.
fn element_chip(ui: &mut Ui, element: &Element, name: &str, chosen: bool) -> bool {
    let label = format!("{} {name}", icons::named(&element.look.icon));
    let chip = chip(ui, &label, chosen, look_colour(&element.look), &Ok(()));
    chip.on_hover_text(element.summary()).clicked()
}

/// Chips set closer than usual, for there are many.
fn tight_row(ui: &mut Ui, chips: impl FnOnce(&mut Ui)) {
    ui.horizontal_wrapped(|ui| {
        ui.spacing_mut().button_padding.x = 6.0;
        ui.spacing_mut().item_spacing = egui::vec2(4.0, 4.0);
        chips(ui);
    });
}

/// Whether the window is too low for the whole builder, so that it must leave out its hints. The panel's
/// own height would not do: it shrinks under a refusal, and the controls would jump.
fn is_low(ui: &Ui) -> bool {
    ui.ctx().viewport_rect().height() < 860.0
}

/// The name of a piece of gear's gauge.
fn gauge_name(world: &World, id: Id) -> String {
    let name = world.part::<Item>(id).map(|it| capitalised(&it.name)).unwrap_or_default();
    if matches!(world.part(id), Some(Gear::Staff { .. })) { name + ", this round" } else { name }
}

/// How long an imbuement has left, as far as this view knows.
fn lapse(world: &World, part: Id) -> String {
    let (spell, clock) = (world.spell_of(part), world.resource::<Clock>());
    match world.all::<Lapses>().find(|it| it.1.spell == spell).map(|it| it.1.after) {
        None => "duration unknown".into(),
        Some(None) => "permanent".into(),
        Some(Some(after)) => Expires(after).time_left(clock, "round"),
    }
}

/// What a hole asks of the figure whose turn it is, if that figure could walk to it.
fn tight_fit(world: &World, hex: Hex) -> Option<String> {
    let who = world.resource::<Clock>().now.figure;
    let (name, fit) = (world.name(who), Fit::of(world, who, hex)?);
    Gait::Walk.routes(world, who)?.cost(hex)?;
    Some(match fit {
        Fit::Squeeze(test) => {
            format!("{name} squeezes through on {}", whole_percent(test.success()))
        }
        Fit::TooBig(_) => format!("{name} is too big"),
    })
}

impl Panels for Ether {
    fn tools(&self, world: &World, actor: Id) -> Vec<Tool> {
        let ready = check_action(world, actor);
        let tool = |name, glyph, rank, ready, panel| Tool { name, glyph, rank, ready, panel };
        let mut tools = Vec::new();
        if world.has::<Evoker>(actor) {
            let supplied = sources(world, actor).next().map(drop);
            let supplied =
                supplied.ok_or_else(|| refuse!("There is no vessel or staff within reach."));
            tools.push(tool("Evoke", icons::FIRE, 10, ready.clone().and(supplied), builder::panel));
            tools.push(tool("Ether", icons::FLASK, 11, Ok(()), gear::panel));
        }
        if world.has::<Verve>(actor) {
            tools.push(tool("Verve", icons::HEARTBEAT, 30, ready, verve::panel));
        }
        tools
    }

    fn decide(&self, ui: &mut Ui, desk: &mut Desk) -> Option<()> {
        catastrophe::panel(ui, desk).or_else(|| craft::panel(ui, desk))
    }

    fn sheet(&self, ui: &mut Ui, world: &World, figure: Id, foreseen: &[Foreseen]) -> Option<()> {
        gear::sheet(ui, world, figure, foreseen)
    }

    fn draw(&self, world: &World, picture: &mut Picture) {
        let mut patch = |hexes: Vec<Hex>, look: &Look, style| {
            picture.ground.push(Drawing::Patch { hexes, colour: look_colour(look), style })
        };
        for (_, formed) in world.all::<Formed>() {
            patch(vec![formed.at], &formed.look, Style::Reach);
        }
        for id in world.all::<Cloud>().map(|it| it.0).chain(world.all::<Tinge>().map(|it| it.0)) {
            let (Some(spell), Some(area)) =
                (world.part::<Spell>(world.spell_of(id)), world.part::<Area>(id))
            else {
                continue;
            };
            patch(area.0.to_vec(), &spell.look, Style::Lasting);
            if let Some(zone) = world.part::<Zone>(id) {
                patch(zone.footprint.full.clone(), &spell.look, Style::Threat);
            }
            if world.has::<Way>(id) {
                patch(area.0.to_vec(), &spell.look, Style::Glow);
            }
        }
        for (id, tinge) in world.all::<Tinge>() {
            if let Some((hex, spell)) =
                tinge.on.hex(world).zip(world.part::<Spell>(world.spell_of(id)))
            {
                let text = format!("{} · {}", listed(&tinge.elements), lapse(world, id));
                let is_worn = matches!(tinge.on, Object::Thing(id) if world.has::<Figure>(id));
                let add = if is_worn { Picture::tag } else { Picture::label };
                add(picture, hex, text, look_colour(&spell.look), LabelKind::Above);
                if let Some(warning) = tight_fit(world, hex).filter(|_| world.has::<Way>(id)) {
                    picture.label(hex, warning, GOLD, LabelKind::Below);
                }
            }
        }
    }

    fn magic(&self, world: &World, figure: Id) -> Option<&'static str> {
        world.has::<Evoker>(figure).then_some("Ether")
    }

    fn describe(&self, world: &World, hex: Hex) -> Vec<String> {
        let formed =
            world.all::<Formed>().filter(|it| it.1.at == hex).map(|it| it.1.name.to_string());
        let lasting = world.all::<Area>().filter(|it| it.1.contains(hex));
        formed.chain(lasting.filter_map(|it| self.effect(world, it.0))).collect()
    }

    fn effect(&self, world: &World, effect: Id) -> Option<String> {
        if let Some(tinge) = world.part::<Tinge>(effect) {
            let does = match (world.has::<Way>(effect), tinge.sympathetic) {
                (true, _) => format!("A way of SIZ {} through", tinge.size()),
                (_, true) => "Protects".into(),
                (_, false) => "Eats at".into(),
            };
            return Some(format!("{does} {} · {}", tinge.on.name(world), lapse(world, effect)));
        }
        world.part::<Cloud>(effect)?;
        let Some(zone) = world.part::<Zone>(effect) else {
            return world.has::<Obscures>(effect).then(|| "Blocks sight".into());
        };
        let does: Vec<_> = Mix::of(world, &zone.elements).0.iter().map(|it| it.summary()).collect();
        Some(format!("{} each round on those in it. {}", zone.dice, does.join("; ")))
    }
}
