//! The panels of the percentile game.

mod actions;
mod defence;
mod movement;
mod odds;
mod sheet;
mod venture;

pub use actions::choose_target;
pub use odds::{show_test, whole_percent};

use super::{Panels, common::*};
use crate::{
    app::{
        desk::{Desk, Foreseen, Tool},
        icons,
        picture::{Drawing, LabelKind, Picture, Style, middle},
        theme::*,
        widgets::*,
    },
    board::Hex,
    engine::prelude::*,
    games::percentile::*,
};
use egui::Ui;

pub struct Percentile;

impl Panels for Percentile {
    fn tools(&self, world: &World, actor: Id) -> Vec<Tool> {
        if !world.has::<Sheet>(actor) {
            return vec![];
        }
        let ready = check_action(world, actor);
        let tool = |name, glyph, rank, ready, panel| Tool { name, glyph, rank, ready, panel };
        vec![
            tool("Move", icons::SNEAKER_MOVE, 0, Ok(()), movement::panel),
            tool("Strike", icons::SWORD, 40, ready.clone(), actions::strike),
            tool("Aid", icons::FIRST_AID, 50, ready, actions::first_aid),
            tool("Items", icons::BACKPACK, 60, actions::has_items(world, actor), actions::items),
            tool("Other", icons::CHAT_DOTS, 70, Ok(()), venture::other),
        ]
    }

    fn decide(&self, ui: &mut Ui, desk: &mut Desk) -> Option<()> {
        [defence::panel, venture::set_test, venture::judge].into_iter().find_map(|it| it(ui, desk))
    }

    fn sheet(&self, ui: &mut Ui, world: &World, figure: Id, foreseen: &[Foreseen]) -> Option<()> {
        sheet::show(ui, world, figure, foreseen)
    }

    fn draw(&self, world: &World, picture: &mut Picture) {
        for (_, Hazard { name, hexes, tests, .. }) in world.all::<Hazard>() {
            let colour = if *tests == Faculty::Sanity { VIOLET } else { GREEN };
            picture.ground.push(Drawing::Patch {
                hexes: hexes.clone(),
                colour,
                style: Style::Threat,
            });
            if let Some(hex) = middle(hexes) {
                picture.label(
                    hex,
                    capitalised(name),
                    colour.lerp_to_gamma(INK, 0.6),
                    LabelKind::Place,
                );
            }
        }
        for (_, item) in world.all::<Item>() {
            if let Place::Lying(hex) = item.place {
                picture.ground.push(Drawing::Patch {
                    hexes: vec![hex],
                    colour: GOLD,
                    style: Style::Outline,
                });
                picture.label(hex, capitalised(&item.name), GOLD, LabelKind::Below);
            }
        }
        for (figure, Position(hex)) in world.all::<Position>() {
            let states = sheet::states(world, figure);
            if !states.is_empty() {
                picture.tag(*hex, states.join(", "), GOLD, LabelKind::Below);
            }
        }
    }

    fn vigour(&self, world: &World, figure: Id) -> Option<f32> {
        let (vitals, of) =
            (world.part::<Vitals>(figure)?, world.part::<Sheet>(figure)?.characteristics);
        let (left, most) = vitals.hp.zip(of.hit_points()).unwrap_or((vitals.mp, of.pow));
        Some(left as f32 / most.max(1) as f32)
    }

    fn clock(&self, world: &World) -> Option<String> {
        let clock = world.resource::<Clock>();
        (world.all::<Sheet>().len() == world.all::<Figure>().len())
            .then(|| format!("Round {} of {}", clock.now.round(), clock.round_limit))
    }

    fn describe(&self, world: &World, hex: Hex) -> Vec<String> {
        let hazards = world.all::<Hazard>().filter(|(_, it)| it.hexes.contains(&hex));
        hazards
            .map(|(_, it)| format!("{}: tests {}, {}", it.name, it.tests.skill(), it.loss))
            .collect()
    }

    fn effect(&self, world: &World, effect: Id) -> Option<String> {
        if let Some(Hinders { why, action, movement }) = world.part(effect) {
            let lost = [(*action, "act"), (*movement, "move")].into_iter().filter(|it| it.0);
            let who = world.name(world.part::<Attached>(effect)?.0);
            return Some(format!(
                "{who} {why}, and cannot {}",
                Vec::from_iter(lost.map(|it| it.1)).join(" or ")
            ));
        }
        let Modifier { term, scope, once } = world.part(effect)?;
        let tests = match scope {
            Scope::Any => "tests".into(),
            Scope::Magic => "magic".into(),
            Scope::Skills(skills) => listed(skills),
        };
        Some(format!("{}% to {tests}{}", signed(term.1), if *once { ", once" } else { "" }))
    }
}
