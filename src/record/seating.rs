use crate::{content::Scenario, engine::prelude::*};

/// Who answers for a seat.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Player {
    Person,
    /// Any legal answer, by chance.
    Random,
    /// The referee's tables.
    Tables,
    /// Plays to win, from what its seat knows.
    Computer,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Seating {
    /// One for each side of the scenario. A side with nobody stays off the board.
    pub sides: Vec<Option<Player>>,
    pub referee: Player,
    /// Whether the screen is covered as it passes between people while there are secrets.
    pub curtain: bool,
}

impl Seating {
    /// The same player for every side, with the referee left to the tables.
    pub fn all(scenario: &Scenario, player: Player) -> Self {
        Self {
            sides: vec![Some(player); scenario.sides.len()],
            referee: Player::Tables,
            curtain: true,
        }
    }

    pub fn of(&self, seat: Seat) -> Option<Player> {
        match seat {
            Seat::Side(side) => *self.sides.get(usize::from(side.0))?,
            Seat::Referee => Some(self.referee),
        }
    }

    pub fn playing(&self) -> Sides {
        Sides::ALL
            .iter()
            .filter(|&side| self.of(Seat::Side(side)).is_some())
            .fold(Sides::NONE, Sides::with)
    }

    /// The seats that people fill.
    pub fn people(&self) -> impl Iterator<Item = Seat> {
        let seats = Sides::ALL.iter().map(Seat::Side).chain([Seat::Referee]);
        seats.filter(|&seat| self.of(seat) == Some(Player::Person))
    }

    pub fn check(&self) -> Result<(), Refusal> {
        ensure!(self.playing().iter().count() >= 2, "An encounter needs at least two sides.");
        Ok(())
    }
}
