//! The Blast that both HERO systems cast.

use crate::{
    engine::prelude::*,
    games::hero::{Aim, Forecast, Power, Sheet},
    practice::{Board, hero::Blast},
};

pub const POWER: &str = "Base points of the Blast";

/// This caster's, at an ordinary person with no defence.
pub fn blast(sheet: &Sheet) -> Blast {
    let target_dex = Sheet::default().dex;
    Blast { dex: sheet.dex, target_dex, defence: 0, piercing: false, half_end: false }
}

/// Once the power is in hand: the chance that it hits, and the mean STUN counting misses.
pub fn strike(board: &Board, power: &Power) -> (f64, f64) {
    let world: &World = board.game.world();
    Forecast::of(world, board.caster, power, Aim::Figure(board.target)).map_or((0.0, 0.0), |it| {
        let stun = it.marks.first().and_then(|mark| mark.harm).map_or(0.0, |harm| harm.0);
        (it.hit, it.hit * stun)
    })
}
