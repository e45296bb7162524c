use super::{
    Board,
    hero::{self as shared, Blast, EndMeter, Impact, faces, side_effect, story},
};
use crate::{
    dice::Face,
    engine::prelude::*,
    games::hero::{self, Aim, Mode, Power, formula::TURN},
    magic::invocation::{formula::*, *},
};

/// A free-form power on one target.
#[derive(Clone, Debug, PartialEq, clap::Args)]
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
    #[arg(skip = Tables::default().chart)]
    pub chart: Chart,
    #[arg(skip)]
    pub blast: Option<Blast>,
    /// The Strength of a Domain that lies on the caster.
    #[arg(skip)]
    pub domain: i32,
}

#[derive(Clone, Copy, Debug, PartialEq, clap::ValueEnum)]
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
    #[serde(skip)]
    pub impact: Impact,
    pub story: Vec<String>,
}

impl Trial {
    pub(crate) fn board(&self) -> Result<(Board, Invocation), Refusal> {
        let board = shared::board(self.blast, self.domain, |file| {
            let points = self.pool.saturating_mul(Invoker::POINTS_A_DIE);
            file.characters[0].invocation = Some(Invoker { points, entities: vec![] });
            let blunder = match self.blunder {
                Penalty::Unluck => Blunder::Unluck,
                Penalty::SideEffect => Blunder::SideEffect,
                Penalty::Lte => Blunder::LongTermEnd(self.lte_ratio),
            };
            (file.invocation_rules.chart, file.invocation_rules.blunder) = (self.chart, blunder);
        })?;
        let mode = if self.lasting { Mode::Lasting } else { Mode::Usual };
        let power = Power { mode, ..shared::power(&board, self.blast, self.points)? };
        let invocation =
            Invocation { power, aim: Aim::Figure(board.target), dice: self.pool, entity: None };
        Ok((board.casting(Plea::Invoke(invocation.clone()))?, invocation))
    }

    pub fn odds(&self) -> Result<Odds, Refusal> {
        self.board().map(|(board, invocation)| invocation.odds(board.game.world()))
    }

    /// `typed` holds the faces of the pool, as far as it goes.
    pub fn cast(&self, typed: &[String], seed: u64) -> Result<Working, Refusal> {
        self.play(&mut self.board()?.0, faces(typed, self.pool as usize)?, seed)
    }

    pub(crate) fn play(
        &self,
        board: &mut Board,
        faces: Vec<Face>,
        seed: u64,
    ) -> Result<Working, Refusal> {
        let (caster, mut working) = (board.caster, Working::default());
        let mut end = EndMeter::new(board);
        let events = board.play_out(faces, seed, |game| {
            working.side_effect_points += side_effect(game).unwrap_or(0);
            if working.side_effect_points == 0
                && game.asked::<Roll>().is_some_and(|it| it.purpose != PURPOSE)
            {
                end.read(game);
            }
            None
        })?;
        let rolled = events.iter().find_map(|event| match &event.cue {
            Cue::Rolled(tally) => Some((tally.total(), tally.needed?)),
            _ => None,
        });
        let (effect, needed) = rolled.ok_or_else(|| refuse!("The spell was never rolled."))?;
        working.outcome = match upshot(effect, needed) {
            Upshot::Success(_) => "success",
            Upshot::Fizzle => "fizzle",
            Upshot::Blunder(_) => "blunder",
        };
        working.impact =
            end.spent.map(|end| Impact::of(&events, board.target, end)).unwrap_or_default();
        let granted = board.game.world().all::<Boon>().next().map_or(0, |(_, boon)| boon.until);
        (working.turns, working.extra_segments) =
            if self.lasting { (granted / TURN, 0) } else { (0, granted) };
        let sheet = board.game.world().need::<hero::Sheet>(caster)?;
        (working.unluck_dice, working.long_term_end) = (sheet.owed_unluck, sheet.long_term_end);
        Ok(Working { effect, story: story(events), ..working })
    }
}
