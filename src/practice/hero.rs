//! The practice board that the HERO systems share.

use super::Board;
use crate::{
    content::ScenarioFile,
    dice::Face,
    engine::prelude::*,
    games::hero::{self, Advantage, Kind, Power, Unbreakable},
};

/// An attack in place of the free-form power, so that there is harm to measure.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Blast {
    pub dex: i32,
    pub target_dex: i32,
    /// The target's ED.
    pub defence: i32,
    pub piercing: bool,
    pub half_end: bool,
}

/// What the power did, and what it cost to use.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Impact {
    pub hit: bool,
    pub stun: i32,
    pub end: i32,
}

impl Impact {
    /// From the events of a cast whose power was used.
    pub(super) fn of(events: &[Event], target: Id, end: i32) -> Self {
        let stun = events.iter().find_map(|event| match event.cue {
            Cue::Harmed { who, amount, .. } if who == target => Some(amount),
            _ => None,
        });
        // Only a hit has its damage rolled, and only that roll has nothing to beat.
        let hit = events.iter().any(|it| matches!(&it.cue, Cue::Rolled(it) if it.needed.is_none()));
        Self { hit, stun: stun.unwrap_or(0), end }
    }
}

/// `equip` gives the first character its magic. The board opens on that caster's Phase.
pub(super) fn board(
    blast: Option<Blast>,
    domain: i32,
    equip: impl FnOnce(&mut ScenarioFile),
) -> Result<Board, Refusal> {
    let mut board = Board::new(include_str!("../../assets/scenarios/practice-hero.ron"), |file| {
        let mut sheets = file.characters.iter_mut().filter_map(|it| it.hero.as_mut());
        if let (Some(blast), Some(caster), Some(target)) = (blast, sheets.next(), sheets.next()) {
            (caster.dex, target.dex, target.ed) = (blast.dex, blast.target_dex, blast.defence);
        }
        super::lay_domain(file, domain);
        equip(file);
    })?;
    for figure in [board.caster, board.target] {
        board.game.world_mut().attach(figure, Unbreakable);
    }
    board.game.open();
    board.wait_for(board.caster)?;
    Ok(board)
}

/// The power of so many base points.
pub(super) fn power(board: &Board, blast: Option<Blast>, points: i32) -> Result<Power, Refusal> {
    let Some(Blast { piercing, half_end, .. }) = blast else {
        return Ok(Power {
            name: "a free-form power".into(),
            ..Power::new(Kind::FreeForm, points)
        });
    };
    let power = Power::new(Kind::Blast, 1).scaled_to(points, board.game.world().resource());
    let power = power.ok_or_else(|| refuse!("No Blast is as small as {points} points."))?;
    let taken = [(piercing, Advantage::ArmorPiercing), (half_end, Advantage::HalfEnd)];
    Ok(Power { advantages: taken.into_iter().filter(|it| it.0).map(|it| it.1).collect(), ..power })
}

/// Measures the END that a cast takes, apart from what a mishap takes afterwards.
pub(super) struct EndMeter {
    caster: Id,
    rested: i32,
    /// `None` until it is read.
    pub spent: Option<i32>,
}

impl EndMeter {
    pub fn new(board: &Board) -> Self {
        Self { caster: board.caster, rested: end_left(&board.game, board.caster), spent: None }
    }

    /// For the first pause after the END is paid. Later readings change nothing.
    pub fn read(&mut self, game: &Game) {
        self.spent.get_or_insert_with(|| self.rested - end_left(game, self.caster));
    }
}

fn end_left(game: &Game, caster: Id) -> i32 {
    game.world().part::<hero::Vitals>(caster).map_or(0, |vitals| vitals.end)
}

/// The faces that were typed, of which the cast takes at most `most`.
pub(super) fn faces(typed: &[String], most: usize) -> Result<Vec<Face>, Refusal> {
    ensure!(typed.len() <= most, "This cast takes at most {most} dice, not {}.", typed.len());
    let faces: Result<Vec<Face>, _> = typed.iter().map(|face| hero::d6(1).die.read(face)).collect();
    faces.map_err(|fault| refuse!("Among the dice, {fault}."))
}

/// The points of the Side Effect that the referee is being asked about.
pub(super) fn side_effect(game: &Game) -> Option<i32> {
    game.asked::<hero::Ruling>().filter(|it| it.is_side_effect()).map(|it| it.points)
}

pub(super) fn story(events: Vec<Event>) -> Vec<String> {
    let told = events.into_iter().filter(|it| it.audience.includes(Viewer::Seat(Seat::Referee)));
    told.map(|event| event.text).collect()
}
