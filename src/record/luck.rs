//! How each seat's dice have fallen, against how fair dice fall.

use crate::{
    dice::{self, Die, Face, Spread},
    engine::prelude::*,
    magic::invocation,
};
use std::collections::BTreeMap;

#[derive(Clone, Debug, PartialEq)]
pub struct Luck {
    pub seat: Seat,
    pub rolls: u32,
    /// How many of those were typed in.
    pub by_hand: u32,
    /// The rolls that had a known number to make.
    pub tests: u32,
    pub made: u32,
    /// How many of them fair dice make on average.
    pub expected: f64,
    pub dice: Vec<Faces>,
}

/// Every die of one kind that a seat has thrown.
#[derive(Clone, Debug, PartialEq)]
pub struct Faces {
    pub die: Die,
    pub counts: BTreeMap<Face, u32>,
}

impl Faces {
    pub fn thrown(&self) -> u32 {
        self.counts.values().sum()
    }

    pub fn mean(&self) -> f64 {
        let sum: f64 = self.counts.iter().map(|it| f64::from(*it.0) * f64::from(*it.1)).sum();
        sum / f64::from(self.thrown().max(1))
    }

    pub fn expected_mean(&self) -> f64 {
        let faces = self.die.faces();
        (f64::from(*faces.start()) + f64::from(*faces.end())) / 2.0
    }
}

impl Luck {
    /// For each seat that rolled among these events, in the order of the seats.
    pub fn of<'a>(events: impl Iterator<Item = &'a Event>, world: &World) -> Vec<Self> {
        let seats = Sides::ALL.iter().map(Seat::Side).chain([Seat::Referee]);
        let fresh = |seat| Self {
            seat,
            rolls: 0,
            by_hand: 0,
            tests: 0,
            made: 0,
            expected: 0.0,
            dice: vec![],
        };
        let mut all: Vec<Self> = seats.map(fresh).collect();
        let mut last: Option<&Tally> = None;
        for event in events {
            let Cue::Rolled(tally) = &event.cue else { continue };
            // A roll that is improved is told again, with one more term.
            let is_retold = last.replace(tally).is_some_and(|old| {
                (old.who, &old.purpose, &old.faces) == (tally.who, &tally.purpose, &tally.faces)
                    && tally.terms.len() > old.terms.len()
            });
            let is_chance = !is_retold && !super::real_dice::is_set(event);
            let seat = world.seat_of(tally.who);
            if let Some(luck) = all.iter_mut().find(|it| it.seat == seat && is_chance) {
                luck.count(tally, super::is_by_hand(event));
            }
        }
        all.retain(|luck| luck.rolls > 0);
        all
    }

    fn count(&mut self, tally: &Tally, by_hand: bool) {
        self.rolls += 1;
        self.by_hand += u32::from(by_hand);
        let die = tally.dice.die;
        if !self.dice.iter().any(|it| it.die == die) {
            self.dice.push(Faces { die, counts: BTreeMap::new() });
        }
        for kind in self.dice.iter_mut().filter(|it| it.die == die) {
            tally.faces.iter().for_each(|&face| *kind.counts.entry(face).or_default() += 1);
        }
        // An invocation's dice are read from a chart, and not added up.
        if let Some(needed) = tally.needed.filter(|_| tally.purpose != invocation::PURPOSE) {
            let bonus = Term::sum(&tally.terms);
            let makes = |sum| if tally.under { sum <= needed } else { sum + bonus >= needed };
            self.tests += 1;
            self.made += u32::from(makes(dice::sum(&tally.faces)));
            self.expected += Spread::of(tally.dice).chance(makes);
        }
    }
}
