//! Movement hex by hex, for the games that count hexes. Any system may stop a walker between two.

use super::prelude::*;
use crate::board::{Floor, Hex, Routes, Ties};

/// Says of a hex whether an enemy that the walker can see stands there.
pub fn foes_in_the_way(world: &World, walker: Id) -> impl Fn(Hex) -> bool {
    let occupancy = world.resource::<super::reverse::Reverse<Position>>();
    let bars = move |id| world.is_active(id) && !world.allied(walker, id) && !is_unseen(world, id);
    move |hex| occupancy.with(hex).any(bars)
}

/// Where a figure could get in so many hexes, going round the enemies that it can see.
pub fn strides(world: &World, walker: Id, floor: &impl Floor, hexes: u16) -> Option<Routes> {
    Some(Routes::find(floor, world.hex(walker)?, hexes, toll(world, walker)))
}

/// The one of those paths that ends on `goal`.
pub fn stride_to(
    world: &World,
    walker: Id,
    floor: &impl Floor,
    hexes: u16,
    goal: (Hex, Ties),
) -> Option<Vec<Hex>> {
    let least = |hex| goal.0.distance(hex) as u16;
    Routes::between(floor, world.hex(walker)?, goal, hexes, toll(world, walker), least)
}

fn toll(world: &World, walker: Id) -> impl Fn(Hex, Hex) -> Option<u16> {
    let is_barred = foes_in_the_way(world, walker);
    move |_, to| (!is_barred(to)).then_some(1)
}

/// Refuses a hex where the figure could not stand, as far as its side knows.
pub fn check_standing(world: &World, figure: Id, hex: Hex) -> Result<(), Refusal> {
    let terrain = footing(world).terrain(hex).ok_or_else(|| refuse!("That is off the map."))?;
    ensure!(!terrain.blocks_way(), "Nobody can stand there: it is {}.", terrain.name());
    let seen = |&other: &Id| world.allied(figure, other) || !is_unseen(world, other);
    match world.occupant(hex).filter(seen) {
        Some(other) => Err(refuse!("{} is standing there.", world.name(other))),
        None => Ok(()),
    }
}

/// Tells of a move that has been made, to those who may know of it. `how` follows the name.
pub fn tell_move(
    world: &mut World,
    who: Id,
    path: &[Hex],
    was_unseen: bool,
    how: impl Fn(&World) -> String,
) {
    let (hidden, friends) = (is_unseen(world, who), world.friends(who));
    if hidden && !was_unseen {
        let open = path.iter().copied().take_while(|&hex| !is_unseen_at(world, who, hex));
        let path: Vec<Hex> = open.collect();
        let cue = if path.is_empty() { Cue::Note } else { Cue::Moved { who, path } };
        tell!(world, to Audience::Except(friends), cue, "{} steps into a veil.", world.name(who));
    }
    let audience = if hidden { Audience::Only(friends) } else { Audience::All };
    // One who steps out of a veil shows where they are, not where they were.
    let shown = if was_unseen && !hidden { &path[path.len().saturating_sub(1)..] } else { path };
    let cue = || Cue::Moved { who, path: shown.to_vec() };
    tell!(world, to audience, cue(), "{} {}.", world.name(who), how(world));
}

/// A figure on its way. [`Moment::Stepping`] runs before each hex, and [`Moment::Arrived`] at the end.
#[derive(Component, Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Walk {
    pub walker: Id,
    path: Vec<Hex>,
    /// Places in `path`: how far it has come, and the last hex where it could stop.
    reached: usize,
    stood: usize,
    announced: bool,
    was_unseen: bool,
}

/// Put on a [`Walk`] to end it before its next hex.
#[derive(Component, Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Halted;

impl Walk {
    /// `path` starts where the walker stands.
    pub fn begin(world: &mut World, walker: Id, path: Vec<Hex>) -> Id {
        let was_unseen = is_unseen(world, walker);
        let private = Private(if was_unseen { world.friends(walker) } else { Sides::ALL });
        world.begin((
            Self { walker, path, reached: 0, stood: 0, announced: false, was_unseen },
            private,
        ))
    }

    /// The hex that it is on, and the one that it is about to enter.
    pub fn step_ahead(&self) -> Option<(Hex, Hex)> {
        Some((*self.path.get(self.reached)?, *self.path.get(self.reached + 1)?))
    }

    /// Enters the next hex, unless something stops it.
    fn advance(&mut self, id: Id, world: &mut World, next: Hex) -> bool {
        let occupant = world.occupant(next);
        if occupant.is_some_and(|other| !world.allied(self.walker, other)) {
            world.resource_mut::<Chronicle>().irrevocable = true;
            return false;
        }
        if world.has::<Halted>(id) || !world.is_active(self.walker) {
            return false;
        }
        self.reached += 1;
        if occupant.is_none() {
            self.stood = self.reached;
            world.attach(self.walker, Position(next));
        }
        true
    }
}

impl Task for Walk {
    fn step(&mut self, id: Id, world: &mut World) -> Option<Flow> {
        if let Some((_, next)) = self.step_ahead() {
            self.announced = !self.announced;
            if self.announced {
                Moment::Stepping.run(world);
                return Some(Flow::Continue);
            }
            if self.advance(id, world, next) {
                return Some(Flow::Continue);
            }
        }
        let (hexes, short) = (self.stood, self.stood + 1 < self.path.len());
        tell_move(world, self.walker, &self.path[..=hexes], self.was_unseen, |_| {
            let hexes = format!("{hexes} {}", if hexes == 1 { "hex" } else { "hexes" });
            match (self.stood, short) {
                (0, _) => "gets no further".into(),
                (_, true) => format!("is stopped after {hexes}"),
                (_, false) => format!("moves {hexes}"),
            }
        });
        Moment::Arrived.run(world);
        Some(Flow::Done)
    }
}
