//! The panels of the Fate game.

mod absorb;
mod actions;
mod choose;
mod compel;
mod movement;
mod prepare;
mod roll;
mod sheet;
mod venture;

pub use actions::hindrance;
pub use choose::{choose_holder, choose_track, show_odds};
pub use roll::roll_panel;
pub use sheet::foresee;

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
    games::fate::*,
};
use egui::Ui;

pub struct Fate;

impl Panels for Fate {
    fn tools(&self, world: &World, actor: Id) -> Vec<Tool> {
        if !world.has::<Sheet>(actor) {
            return vec![];
        }
        let free = |name, glyph, rank, panel| Tool { name, glyph, rank, ready: Ok(()), panel };
        let main = |name, glyph, rank, panel| Tool {
            ready: Stance::check_action(world, actor),
            ..free(name, glyph, rank, panel)
        };
        vec![
            free("Move", icons::SNEAKER_MOVE, 0, movement::panel),
            main("Strike", icons::SWORD, 40, actions::strike),
            main("Maneuver", icons::STRATEGY, 50, actions::maneuver),
            main("Defend", icons::SHIELD, 60, actions::defend),
            main("Other", icons::CHAT_DOTS, 70, venture::describe),
            free("Concede", icons::FLAG, 80, actions::concede),
        ]
    }

    fn decide(&self, ui: &mut Ui, desk: &mut Desk) -> Option<()> {
        let panels = [
            roll::invoking,
            absorb::panel,
            prepare::panel,
            compel::offer,
            compel::bargain,
            venture::set_roll,
            venture::judge,
        ];
        panels.into_iter().find_map(|panel| panel(ui, desk))
    }

    fn sheet(&self, ui: &mut Ui, world: &World, figure: Id, foreseen: &[Foreseen]) -> Option<()> {
        sheet::show(ui, world, figure, foreseen)
    }

    fn draw(&self, world: &World, picture: &mut Picture) {
        let zones = world.resource::<Zones>();
        for (id, zone) in zones.all().filter(|_| zones.all().len() > 1) {
            for (&other, &value) in zone.neighbours.range(id..) {
                let (colour, width) = if value > 0 {
                    (GOLD.gamma_multiply(0.5), 3.0)
                } else {
                    (INK.gamma_multiply(0.16), 1.6)
                };
                picture.ground.push(Drawing::Fence {
                    pairs: zones.edge(Border(id, Some(other))),
                    colour,
                    width,
                });
            }
            let open: Vec<Hex> =
                zone.area.0.iter().copied().filter(|&hex| world.map().is_open(hex)).collect();
            if let Some(hex) = middle(&open) {
                picture.label(hex, &*zone.name, INK.gamma_multiply(0.8), LabelKind::Place);
            }
        }
        for (id, area) in
            world.all::<Area>().filter(|&(id, _)| world.has::<Block>(id) || world.has::<Aspect>(id))
        {
            let Some(spell) = world.part::<Spell>(world.spell_of(id)) else { continue };
            let colour = look_colour(&spell.look);
            match world.part::<Border>(id) {
                // A double line, unlike the single one of an ordinary border.
                Some(&border) => {
                    picture.ground.extend([(colour, 10.0), (NIGHT, 3.5)].map(|(colour, width)| {
                        Drawing::Fence { pairs: zones.edge(border), colour, width }
                    }))
                }
                None => picture.ground.push(Drawing::Patch {
                    hexes: area.0.to_vec(),
                    colour,
                    style: Style::Lasting,
                }),
            }
        }
    }

    /// By the free boxes and consequences of whichever track is worse off.
    fn vigour(&self, world: &World, figure: Id) -> Option<f32> {
        let wounds = world.part::<Wounds>(figure)?;
        let left = |track: Track| {
            let boxes = wounds.track(track);
            let free = (1..=boxes.length()).filter(|&number| !boxes.is_marked(number)).count();
            let slots = wounds
                .slots
                .iter()
                .filter(|slot| slot.only.is_none_or(|only| only == track))
                .count();
            (free + wounds.free_slots(track).count()) as f32
                / (boxes.length() as usize + slots) as f32
        };
        Some(left(Track::Physical).min(left(Track::Mental)))
    }

    fn is_blow_undecided(&self, world: &World) -> bool {
        world.all::<Strike>().any(|(_, strike)| strike.is_undecided())
    }

    fn clock(&self, world: &World) -> Option<String> {
        let Clock { now, round_limit, .. } = world.resource::<Clock>();
        let all_fate = world.all::<Figure>().all(|(figure, _)| world.has::<Sheet>(figure));
        all_fate.then(|| format!("Exchange {} of {round_limit}", now.round()))
    }

    fn describe(&self, world: &World, hex: Hex) -> Vec<String> {
        let zones = world.resource::<Zones>();
        let Some((id, zone)) = zones.at(hex).and_then(|id| Some((id, zones.get(id)?))) else {
            return vec![];
        };
        let aspects = world.all::<Aspect>().filter(|(_, aspect)| aspect.holder == Holder::Zone(id));
        let borders = zone.neighbours.iter().filter(|(_, value)| **value > 0);
        let name = Some(zone.name.to_string()).filter(|_| zones.all().len() > 1);
        name.into_iter()
            .chain(aspects.map(|(_, aspect)| format!("“{}”", aspect.name)))
            .chain(
                borders.map(|(&other, value)| format!("border {value} to {}", zones.name(other))),
            )
            .collect()
    }

    fn effect(&self, world: &World, effect: Id) -> Option<String> {
        if let Some(aspect) = world.part::<Aspect>(effect) {
            return Some(format!("“{}” on {}", aspect.name, aspect.holder.name(world)));
        }
        let (zones, strength) = (world.resource::<Zones>(), world.strength(effect));
        let rated = |name: &str, rating: Option<i32>| {
            rating.map_or(name.into(), |rating| format!("{name} {rating}"))
        };
        let what = match world.part::<Block>(effect)?.ward {
            Ward::Shield(track) => format!("{} ({track})", rated("Shield", strength)),
            Ward::Armour(track) => {
                format!("{} ({track})", rated("Armour", strength.map(armour_of_block)))
            }
            Ward::Veil => rated("Veil", strength),
            Ward::Seal => rated("Seal", strength),
            Ward::Bind => rated("Bonds", strength),
        };
        Some(match (world.part::<Attached>(effect), world.part::<Border>(effect)) {
            (Some(attached), _) => format!("{what} on {}", world.name(attached.0)),
            (_, Some(&Border(a, Some(b)))) => {
                format!("{what} between {} and {}", zones.name(a), zones.name(b))
            }
            (_, Some(&Border(zone, None))) => format!("{what} round {}", zones.name(zone)),
            _ => format!("{what} over {}", zones.name(zones.at(*world.hexes_of(effect).first()?)?)),
        })
    }
}
