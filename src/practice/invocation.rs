use super::hero::{Board, faces, free_form, side_effect, story};
use crate::{
    engine::prelude::*,
    games::hero::{self, Aim, Mode, Power, formula::TURN},
    magic::invocation::{formula::*, *},
};

/// A free-form power on one target.
#[derive(Clone, Debug, clap::Args)]
pub struct Trial {
    /// The dice of Invocation to roll
    #[arg(long, value_parser = clap::value_parser!(i32).range(1..=Invoker::MAX_DICE as i64))]
    pub pool: i32,
    /// The power's Active Points
    #[arg(long)]
    pub points: i32,
    /// The power is not instant
    #[arg(long)]
    pub lasting: bool,
    /// What an effect below zero costs
    #[arg(long, value_enum, default_value_t = Penalty::Unluck)]
    pub blunder: Penalty,
    /// Long Term END for each 5 below zero
    #[arg(long, default_value_t = 1, value_parser = clap::value_parser!(i32).range(1..=5))]
    pub lte_ratio: i32,
}

#[derive(Clone, Copy, Debug, clap::ValueEnum)]
pub enum Penalty {
    Unluck,
    SideEffect,
    Lte,
}

/// What came of one cast.
#[derive(Clone, Debug, Default, PartialEq, Serialize)]
pub struct Working {
    pub effect: i32,
    pub outcome: &'static str,
    pub extra_segments: u32,
    pub turns: u32,
    pub unluck_dice: i32,
    pub side_effect_points: i32,
    pub long_term_end: i32,
    pub story: Vec<String>,
}

impl Trial {
    fn board(&self) -> Result<(Board, Invocation), Refusal> {
        let board = Board::new(|file| {
            let points = self.pool.saturating_mul(Invoker::POINTS_A_DIE);
            file.characters[0].invocation = Some(Invoker { points, entities: vec![] });
            file.invocation_rules.blunder = match self.blunder {
                Penalty::Unluck => Blunder::Unluck,
                Penalty::SideEffect => Blunder::SideEffect,
                Penalty::Lte => Blunder::LongTermEnd(self.lte_ratio),
            };
        })?;
        let mode = if self.lasting { Mode::Lasting } else { Mode::Usual };
        let (power, aim) = (Power { mode, ..free_form(self.points) }, Aim::Figure(board.target));
        let invocation = Invocation { power, aim, dice: self.pool, entity: None };
        board.game.check(&Plea::Invoke(invocation.clone()))?;
        Ok((board, invocation))
    }

    pub fn odds(&self) -> Result<Odds, Refusal> {
        self.board().map(|(board, invocation)| invocation.odds(board.game.world()))
    }

    /// `typed` holds the faces of the pool, as far as it goes.
    pub fn cast(&self, typed: &[String], seed: u64) -> Result<Working, Refusal> {
        let (Board { mut game, caster, .. }, invocation) = self.board()?;
        let (faces, mut working) = (faces(typed, self.pool as usize)?, Working::default());
        let events =
            super::play_out(&mut game, Plea::Invoke(invocation).into(), faces, seed, |game| {
                working.side_effect_points += side_effect(game).unwrap_or(0);
                None
            })?;
        let rolled = events.iter().find_map(|event| match &event.cue {
            Cue::Rolled(tally) => Some(tally.total()),
            _ => None,
        });
        working.effect = rolled.unwrap_or(0);
        working.outcome = match upshot(working.effect, self.points) {
            Upshot::Success(_) => "success",
            Upshot::Fizzle => "fizzle",
            Upshot::Blunder(_) => "blunder",
        };
        let granted = game.world().all::<Boon>().next().map_or(0, |(_, boon)| boon.until);
        (working.turns, working.extra_segments) =
            if self.lasting { (granted / TURN, 0) } else { (0, granted) };
        let sheet = game.world().need::<hero::Sheet>(caster)?;
        (working.unluck_dice, working.long_term_end) = (sheet.owed_unluck, sheet.long_term_end);
        Ok(Working { story: story(events), ..working })
    }
}
