//! Seats that throw dice of their own, and type in the faces.

use super::{Player, Record};
use crate::{
    engine::prelude::*,
    rulebook::{Answer, Overrule},
};

/// Ends each line of the log that tells of such dice.
const MARK: &str = " (real dice)";
const SET: &str = " (set by the referee)";

impl Record {
    pub fn uses_real_dice(&self, seat: Seat) -> bool {
        self.real_dice.contains(&seat)
    }

    pub fn set_real_dice(&mut self, seat: Seat, on: bool) {
        self.real_dice.retain(|&other| other != seat);
        self.real_dice.extend(on.then_some(seat));
    }

    /// The seat whose real dice the open roll waits for.
    ///
    /// A roll that is kept from its own side is the referee's. A secret roll that no person may know
    /// of is thrown by the program.
    pub fn awaits_real_dice(&self) -> Option<Seat> {
        if self.real_dice.is_empty() {
            return None;
        }
        self.game.asked::<Roll>()?;
        let (world, own) = (self.game.world(), self.game.seat()?);
        let knowing = Roll::knowers(world);
        let seat = if Viewer::Seat(own).is_among(knowing) { own } else { Seat::Referee };
        let can_be_typed = knowing == Sides::ALL || self.seating.of(seat) == Some(Player::Person);
        (self.uses_real_dice(seat) && can_be_typed).then_some(seat)
    }
}

/// Says in the events that an answer led to where its dice came from, unless the program threw them.
pub(super) fn mark(events: &mut [Event], answer: &Answer) {
    let (faces, mark) = match answer {
        Answer::RealDice(RealDice(Thrown(faces))) => (faces, MARK),
        Answer::Overrule(it) if let Overrule::SetDice(_, faces) = &**it => (faces, SET),
        _ => return,
    };
    for event in events {
        if matches!(&event.cue, Cue::Rolled(tally) if tally.faces == *faces) {
            event.text += mark;
        }
    }
}

pub(super) fn is_set(event: &Event) -> bool {
    event.text.ends_with(SET)
}

/// Whether a line of the log tells of dice that were typed in.
pub fn is_by_hand(event: &Event) -> bool {
    matches!(event.cue, Cue::Rolled(_)) && event.text.ends_with(MARK)
}
