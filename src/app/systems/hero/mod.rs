//! The panels of the HERO game, and the power builder that its magic systems share.

mod actions;
mod aim;
mod builder;
mod preview;
mod questions;
mod referee;
mod sheet;

pub use aim::choose_aim;
pub use builder::{build_power, favourites, keep_favourite, power_heading};
pub use preview::{Spellcraft, preview, preview_of_spell, show_end};

use super::{Panels, common::*};
use crate::{
    app::{
        desk::{Desk, Foreseen, Tool},
        icons,
        picture::{Drawing, LabelKind, Picture, Style},
        theme::*,
        widgets::*,
    },
    engine::prelude::*,
    games::hero::{formula::*, *},
};
use egui::Ui;

pub struct Hero;

/// So many segments, or Turns once there are two.
pub fn span(segments: u32) -> String {
    match segments {
        0 => "ending".into(),
        _ if segments < 2 * TURN => plural(segments as i32, "segment"),
        _ => plural((segments / TURN) as i32, "Turn"),
    }
}

/// The sum of a roll-under test, with its chart.
pub fn roll_chart(ui: &mut Ui, terms: &[Term], goal: &str) {
    let needed = Term::sum(terms);
    let caption = format!("{} {goal}", percent(chance(needed)));
    chart(ui, d6(3), 0, |roll| succeeds(roll, needed), None, &caption);
    ui.label(muted(format!("{needed} or less: {}", Term::working(terms))));
}

/// What most changes the odds against a figure, for its label on the board.
fn state(world: &World, figure: Id) -> Option<(&'static str, egui::Color32)> {
    let (vitals, stance) = (world.part::<Vitals>(figure)?, world.part::<Stance>(figure)?);
    let states = [
        (vitals.is_knocked_out(), "Knocked out", GOLD),
        (vitals.stunned, "Stunned", GOLD),
        (stance.exposed, "Off guard", MUTED),
        (stance.dodging, "Dodging", MUTED),
        (stance.holding, "Holding", MUTED),
    ];
    states.into_iter().find(|it| it.0).map(|(_, state, colour)| (state, colour))
}

impl Panels for Hero {
    fn tools(&self, world: &World, actor: Id) -> Vec<Tool> {
        if !world.has::<Sheet>(actor) {
            return vec![];
        }
        let tool = |name, glyph, rank, panel| Tool { name, glyph, rank, ready: Ok(()), panel };
        let idle = actions::kept_up(world, actor).is_empty()
            && armed(world, actor, Trigger::Word).is_empty();
        let spells = if idle {
            Err(refuse!("{} has no spell to switch off or set off.", world.name(actor)))
        } else {
            Ok(())
        };
        vec![
            Tool {
                ready: routes(world, actor).map(drop),
                ..tool("Move", icons::SNEAKER_MOVE, 0, actions::travel)
            },
            Tool { ready: spells, ..tool("Kept up", icons::TOGGLE_RIGHT, 30, actions::spells) },
            tool("Strike", icons::SWORD, 40, actions::strike),
            tool("Defend", icons::SHIELD, 60, actions::defend),
            tool("Other", icons::CHAT_DOTS, 70, actions::other),
        ]
    }

    fn decide(&self, ui: &mut Ui, desk: &mut Desk) -> Option<()> {
        let panels = [
            questions::threat,
            questions::opportunity,
            referee::review,
            referee::ruling,
            referee::tempting,
            referee::misfortune,
            referee::setting,
        ];
        panels.into_iter().find_map(|panel| panel(ui, desk))
    }

    fn sheet(&self, ui: &mut Ui, world: &World, figure: Id, foreseen: &[Foreseen]) -> Option<()> {
        sheet::show(ui, world, figure, foreseen)
    }

    fn draw(&self, world: &World, picture: &mut Picture) {
        for (id, effect) in world.all::<Effect>() {
            let (Some(area), Some(spell)) =
                (world.part::<Area>(id), world.part::<Spell>(world.spell_of(id)))
            else {
                continue;
            };
            let mut patch = |colour, style| {
                picture.ground.push(Drawing::Patch { hexes: area.0.to_vec(), colour, style })
            };
            let colour = look_colour(&spell.look);
            match effect {
                _ if potency(world, id) == 0 => patch(FAINT, Style::Outline),
                Effect::Wall(_) if is_known(world, id) => patch(colour, Style::Threat),
                Effect::Dark { .. } => {
                    (0..3).for_each(|_| patch(NIGHT, Style::Glow));
                    patch(colour, Style::Lasting);
                }
                _ => patch(colour, Style::Lasting),
            }
        }
        for figure in world.active() {
            if let Some((hex, (state, colour))) = world.hex(figure).zip(state(world, figure)) {
                picture.tag(hex, state, colour, LabelKind::Below);
            }
        }
    }

    fn vigour(&self, world: &World, figure: Id) -> Option<f32> {
        let (sheet, vitals) = (world.part::<Sheet>(figure)?, world.part::<Vitals>(figure)?);
        let (stun, body) =
            (vitals.stun as f32 / sheet.stun as f32, vitals.body as f32 / sheet.body as f32);
        Some(stun.min(body).clamp(0.0, 1.0))
    }

    fn clock(&self, world: &World) -> Option<String> {
        let Clock { now, round_limit, .. } = world.resource::<Clock>();
        let all_hero = world.all::<Figure>().all(|(figure, _)| world.has::<Sheet>(figure));
        let (turn, last) = (now.tick.div_ceil(TURN), (round_limit * ROUND - 1).div_ceil(TURN));
        let turn = if turn == 0 { "Opening".into() } else { format!("Turn {turn} of {last}") };
        all_hero.then(|| format!("{turn} · Segment {}", now.segment()))
    }

    fn worths(&self, world: &World, tally: &Tally) -> Option<Vec<i32>> {
        world
            .part::<Sheet>(tally.who)
            .filter(|_| tally.needed.is_none() && !tally.terms.is_empty())?;
        tally.faces.iter().map(|&face| levels_of(&tally.purpose, face)).collect()
    }

    fn elapsed(&self, world: &World) -> Option<String> {
        self.clock(world)?;
        Some(match world.resource::<Clock>().now.tick.div_ceil(TURN) {
            0 => "the opening segment".into(),
            turns => plural(turns as i32, "Turn"),
        })
    }

    fn effect(&self, world: &World, effect: Id) -> Option<String> {
        let on = world.part::<Attached>(effect).map(|on| format!("{}: ", world.name(on.0)));
        Some(on.unwrap_or_default() + &sheet::describe(world, effect)?)
    }

    fn time_left(&self, world: &World, spell: Id) -> Option<String> {
        let working = world.part::<Working>(spell)?;
        if !is_known(world, spell) {
            return Some("not made out".into());
        }
        let mut timed = world.parts_of(spell).into_iter().chain([spell]);
        let left = match timed.find_map(|id| world.part::<Expires>(id)) {
            Some(expires) => {
                span(expires.0.tick.saturating_sub(world.resource::<Clock>().now.tick))
            }
            None if working.power.trigger.is_some() => "waiting".into(),
            None if working.is_kept_up() => "kept up".into(),
            None => match working.power.kind {
                Kind::Entangle => "holds",
                Kind::Drain | Kind::Aid | Kind::Transfer => "fading",
                _ => "lasting",
            }
            .into(),
        };
        // Its public name says nothing, so those who know it are told here.
        let masked = world.part::<Spell>(spell)?.name == UNKNOWN;
        Some(if masked {
            format!("{} · {left}", working.power.title(world.resource()))
        } else {
            left
        })
    }
}
