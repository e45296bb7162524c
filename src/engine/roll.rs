use super::prelude::*;
use crate::dice::{Dice, Face};

/// Asks for dice. The rules never throw them.
#[derive(Component, Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Roll {
    pub who: Id,
    pub dice: Dice,
    /// Such as "Control" or "Defence".
    pub purpose: Text,
}

impl Roll {
    /// The sides that may know of the open roll.
    pub fn knowers(world: &World) -> Sides {
        let top = world.resource::<Agenda>().0.last();
        top.and_then(|&id| world.part::<Private>(id)).map_or(Sides::ALL, |it| it.0)
    }
}

impl Question for Roll {
    fn seat(&self, world: &World) -> Seat {
        world.seat_of(self.who)
    }

    fn prompt(&self, world: &World) -> String {
        format!("{} rolls: {}", world.name(self.who), self.purpose)
    }
}

/// The faces that came up. The task that asked finds them in its next step, with [`Thrown::take`].
#[derive(Resource, Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(transparent)]
pub struct Thrown(pub Vec<Face>);

impl Thrown {
    pub fn take(world: &mut World) -> Option<Vec<Face>> {
        world.get_resource_mut::<Self>().map(|mut thrown| std::mem::take(&mut thrown.0))
    }
}

impl Reply for Thrown {
    type To = Roll;

    fn check(&self, roll: &Roll, _: &World) -> Result<(), Refusal> {
        let Dice { count, die } = roll.dice;
        ensure!(
            self.0.len() == usize::from(count),
            "This roll takes {count} dice, not {}.",
            self.0.len()
        );
        match self.0.iter().find(|face| !die.faces().contains(face)) {
            Some(face) => Err(refuse!("There is no face {face} on {die}.")),
            None => Ok(()),
        }
    }

    fn apply(self, _: Roll, world: &mut World) -> Option<()> {
        world.insert_resource(self);
        world.resource_mut::<Chronicle>().irrevocable = true;
        Some(())
    }
}

/// The faces of dice that a person threw at the table.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(transparent)]
pub struct RealDice(pub Thrown);

impl Reply for RealDice {
    type To = Roll;

    fn check(&self, roll: &Roll, world: &World) -> Result<(), Refusal> {
        self.0.check(roll, world)
    }

    fn apply(self, roll: Roll, world: &mut World) -> Option<()> {
        self.0.apply(roll, world)
    }
}
