//! The panels of each game and magic system. As in the rules, no magic system names another.

mod common;
mod ether;
mod evocation;
mod exchange;
mod faith;
mod fate;
mod hedge;
mod hero;
mod improvised;
mod invocation;
mod percentile;

use super::{
    desk::{Desk, Foreseen, Tool},
    picture::Picture,
};
use crate::engine::prelude::*;
use egui::Ui;

/// Games, then the magic that stands on them. Questions go down the list from the end, so that a
/// magic system can dress up its game's questions.
pub const ALL: &[&dyn Panels] = &[
    &fate::Fate,
    &evocation::Evoking,
    &hero::Hero,
    &invocation::Invoking,
    &improvised::Improvising,
    &percentile::Percentile,
    &ether::Ether,
    &hedge::Hedging,
    &faith::Faith,
    &exchange::Exchange,
];

/// Every method does nothing for a figure or question of another system.
pub trait Panels {
    /// The buttons of this figure's turn.
    fn tools(&self, world: &World, actor: Id) -> Vec<Tool>;

    /// The panel for the open question. `None` if the question is not this system's.
    fn decide(&self, ui: &mut Ui, desk: &mut Desk) -> Option<()>;

    /// This system's part of a figure's sheet.
    fn sheet(&self, ui: &mut Ui, world: &World, figure: Id, foreseen: &[Foreseen]) -> Option<()>;

    /// Adds what lasts on the board.
    fn draw(&self, world: &World, picture: &mut Picture);

    /// For a magic system, its name if the figure uses it.
    fn magic(&self, _: &World, _figure: Id) -> Option<&'static str> {
        None
    }

    /// How much fight is left in a figure, from 0 to 1.
    fn vigour(&self, _: &World, _figure: Id) -> Option<f32> {
        None
    }

    /// Whether something has been aimed or thrown, and has yet to hit or miss.
    fn is_blow_undecided(&self, _: &World) -> bool {
        false
    }

    /// The time by this game's own clock, if every figure belongs to it.
    fn clock(&self, _: &World) -> Option<String> {
        None
    }

    /// Adds what this system has to say on a figure's turn, and of the answer that is about to be sent.
    fn remark(
        &self,
        _: &mut Ui,
        _: &World,
        _actor: Id,
        _offered: Option<&crate::rulebook::Answer>,
    ) {
    }

    /// The magic that a figure gives up by moving now, and why.
    fn cost_of_moving(&self, _: &World, _actor: Id) -> Option<(String, &'static str)> {
        None
    }

    /// How long the fight has run, if every figure belongs to this game and it does not count rounds.
    fn elapsed(&self, _: &World) -> Option<String> {
        None
    }

    /// What there is to say of a hex, beside its terrain.
    fn describe(&self, _: &World, _: crate::board::Hex) -> Vec<String> {
        Vec::new()
    }

    /// How long a spell of this system has left, by its own game's clock.
    fn time_left(&self, _: &World, _spell: Id) -> Option<String> {
        None
    }

    /// For a roll that is read from a chart, what each die is worth.
    fn worths(&self, _: &World, _: &Tally) -> Option<Vec<i32>> {
        None
    }

    /// What a lasting effect of this system does.
    fn effect(&self, _: &World, _effect: Id) -> Option<String> {
        None
    }
}

/// How far the game has come.
pub fn time(world: &World) -> String {
    let Clock { phase, now, round_limit, .. } = *world.resource::<Clock>();
    let own = || ALL.iter().find_map(|system| system.clock(world));
    match phase {
        Phase::Preparation => "Preparation".into(),
        Phase::Encounter => own().unwrap_or(format!(
            "Round {} of {round_limit} · Segment {}",
            now.round(),
            now.segment()
        )),
        Phase::Aftermath(_) => "Aftermath".into(),
    }
}

/// What the figures' game calls a round.
pub fn round_word(world: &World) -> &'static str {
    if fate::Fate.clock(world).is_some() { "exchange" } else { "round" }
}
