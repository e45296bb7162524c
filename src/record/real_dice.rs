//! Seats that throw dice of their own, and type in the faces.

use super::{Player, Record};
use crate::{
    dice::Face,
    engine::{Cue, Event, Private, Roll, Seat, Sides, Store, Viewer},
};

/// Ends each line of the log that tells of such dice.
const MARK: &str = " (real dice)";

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
        let private = world.all::<Roll>().next_back().and_then(|(id, _)| world.part::<Private>(id));
        let knowing = private.map_or(Sides::ALL, |it| it.0);
        let seat = if Viewer::Seat(own).is_among(knowing) { own } else { Seat::Referee };
        let can_be_typed = knowing == Sides::ALL || self.seating.of(seat) == Some(Player::Person);
        (self.uses_real_dice(seat) && can_be_typed).then_some(seat)
    }
}

pub(super) fn mark(events: &mut [Event], faces: &[Face]) {
    for event in events {
        if matches!(&event.cue, Cue::Rolled(tally) if tally.faces == faces) {
            event.text += MARK;
        }
    }
}

/// Whether a line of the log tells of dice that were typed in.
pub fn is_by_hand(event: &Event) -> bool {
    matches!(event.cue, Cue::Rolled(_)) && event.text.ends_with(MARK)
}
