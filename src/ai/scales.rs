//! The worth of a position. An ordinary figure, unhurt, counts 1,000.

use super::{
    survey::{Seen, Survey},
    systems::ALL,
};
use crate::engine::prelude::*;

/// The part of a figure's worth that it keeps for as long as it is in the fight at all.
const PRESENCE: i32 = 400;

/// About what one action is worth.
pub const ACTION: i32 = 110;

/// Its own losses count for this much in a hundred, so that an even trade is taken.
const COURAGE: i32 = 85;

/// How far ahead a lasting effect is counted, in rounds.
const HORIZON: u32 = 3;

/// The weight of a figure that has come since the survey.
const NEWCOMER: i32 = 60;

/// Hurting a bystander costs this much in a hundred of what hurting a fighter would gain.
const CONSCIENCE: i32 = 40;

pub struct Scales<'a> {
    pub world: &'a World,
    pub survey: &'a Survey,
    sides: [i32; MAX_SIDES],
    innocents: i32,
}

impl<'a> Scales<'a> {
    pub fn of(world: &'a World, survey: &'a Survey) -> Self {
        let mut scales = Self { world, survey, sides: [0; MAX_SIDES], innocents: 0 };
        ALL.iter().for_each(|system| system.weigh(&mut scales));
        for (effect, _) in world.all::<Blinds>() {
            scales.each_round(effect, |_| -ACTION * 2 / 3);
        }
        for (effect, _) in world.all::<Silences>() {
            scales
                .each_round(effect, |id| if world.has::<Magician>(id) { -ACTION / 3 } else { -5 });
        }
        let cover = |id| survey.figure(id).map_or(0, Seen::need_of_cover);
        for (effect, _) in world.all::<Veil>() {
            scales.each_round(effect, |id| survey.pressure(id) / 5 + cover(id));
        }
        for (effect, _) in world.all::<Obscures>() {
            // Anyone else must first walk out of it.
            scales.effect(effect, |id| if cover(id) > 0 { cover(id) } else { -ACTION / 5 });
        }
        scales
    }

    /// How far a side is ahead of all the others together.
    pub fn lead(&self, side: Side) -> i32 {
        let own = self.sides.get(usize::from(side.0)).copied().unwrap_or(0);
        own * COURAGE / 100 - (self.sides.iter().sum::<i32>() - own) + self.innocents
    }

    /// How far the strongest side is ahead of the next.
    pub fn gap(&self) -> i32 {
        let mut sides = self.sides;
        sides.sort_unstable();
        sides[MAX_SIDES - 1] - sides[MAX_SIDES - 2]
    }

    /// Counts a figure that has so many thousandths of its health. The last of it counts for most,
    /// so a side finishes one enemy before it begins on the next.
    pub fn living(&mut self, figure: Id, health: i32) {
        let health = health + health * (1000 - health) / 3000;
        self.body(figure, PRESENCE + (1000 - PRESENCE) * health / 1000);
    }

    /// Counts something that matters the more, the more the figure does.
    pub fn body(&mut self, figure: Id, worth: i32) {
        let weight = self.survey.figure(figure).map_or(NEWCOMER, |it| it.weight);
        if !self.world.has::<Bystander>(figure) {
            self.purse(figure, worth * weight / 100);
        } else if self.world.is_active(figure) {
            self.innocents += worth * CONSCIENCE / 100;
        }
    }

    /// Counts something that a figure has to spend.
    pub fn purse(&mut self, figure: Id, worth: i32) {
        if let Some(side) = self.world.side(figure).filter(|_| self.world.is_active(figure)) {
            self.side(side, worth);
        }
    }

    pub fn side(&mut self, side: Side, worth: i32) {
        if let Some(sum) = self.sides.get_mut(usize::from(side.0)) {
            *sum += worth;
        }
    }

    /// Counts an effect on each figure that it covers.
    pub fn effect(&mut self, effect: Id, worth: impl Fn(Id) -> i32) {
        let (world, survey) = (self.world, self.survey);
        let inside = survey.figures.iter().map(|it| it.id).filter(|&id| world.covers(effect, id));
        match world.part::<Attached>(effect) {
            Some(&Attached(figure)) => self.body(figure, worth(figure)),
            None => inside.for_each(|figure| self.body(figure, worth(figure))),
        }
    }

    /// The same, for each round that it has left.
    pub fn each_round(&mut self, effect: Id, worth: impl Fn(Id) -> i32) {
        let (world, now) = (self.world, self.world.resource::<Clock>().now.tick);
        let expires = world.part::<Expires>(effect).or(world.part(world.spell_of(effect)));
        let segments = expires.map_or(u32::MAX, |it| it.0.tick.saturating_sub(now));
        let segments = segments.clamp(1, HORIZON * ROUND) as i32;
        self.effect(effect, |figure| worth(figure) * segments / ROUND as i32);
    }
}
