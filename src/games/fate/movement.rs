//! Walking within a zone is free. Each border costs a shift, and its value and seals besides.

use super::{block::shatter, *};
use crate::board::{Hex, Routes, Ties};
use crate::games::exchange::{self};

/// What route-finding charges for a seal. Its true strength may be a secret.
const SEAL_GUESS: u16 = 3;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Gait {
    /// Free, or one open border as a supplemental action.
    Walk,
    /// The turn's action: Athletics shifts pay for the borders.
    Sprint,
}

/// Where the figure could set out for. Costs are in shifts, with seals guessed at.
pub fn routes(world: &World, actor: Id, gait: Gait) -> Option<Routes> {
    let budget = gait.budget(world, actor)?;
    Some(Routes::find(&footing(world), world.hex(actor)?, budget, guessed_toll(world, actor)))
}

/// The one of those routes that ends on `goal`.
fn route_to(world: &World, actor: Id, gait: Gait, goal: (Hex, Ties)) -> Option<Vec<Hex>> {
    let (zones, budget) = (world.resource::<Zones>(), gait.budget(world, actor)?);
    let last = zones.at(goal.0)?;
    let borders = |hex| zones.at(hex).and_then(|zone| zones.apart(last, zone));
    let least = |hex| borders(hex).map_or(u16::MAX, u16::from);
    Routes::between(
        &footing(world),
        world.hex(actor)?,
        goal,
        budget,
        guessed_toll(world, actor),
        least,
    )
}

fn guessed_toll(world: &World, actor: Id) -> impl Fn(Hex, Hex) -> Option<u16> {
    let (zones, is_barred) = (world.resource::<Zones>(), foes_in_the_way(world, actor));
    let seals: Vec<Border> = world.all::<Border>().map(|(_, border)| *border).collect();
    move |from, to| {
        let (a, b) = (zones.at(from)?, zones.at(to).filter(|_| !is_barred(to))?);
        if a == b {
            return Some(0);
        }
        let seal = if seals.iter().any(|seal| seal.parts(a, b)) { SEAL_GUESS } else { 0 };
        Some(1 + u16::from(zones.border(a, b)?) + seal)
    }
}

impl Gait {
    fn budget(self, world: &World, actor: Id) -> Option<u16> {
        Some(match self {
            Self::Walk => u16::from(!world.part::<Stance>(actor)?.crossed),
            Self::Sprint => u16::MAX - 1,
        })
    }

    /// Refuses when the figure cannot set out at all.
    pub fn check_start(self, world: &World, actor: Id) -> Result<(), Refusal> {
        let name = world.name(actor);
        let stance = world.need::<Stance>(actor)?;
        ensure!(
            stance.complication != Some(Complication::Rooted),
            "{name} is compelled to stay put."
        );
        exchange::check_mobile(world, actor)?;
        let bound = blocks_on(world, actor, Ward::Bind).next().is_some();
        ensure!(self == Self::Sprint || !bound, "{name} is bound, and must sprint to break free.");
        Ok(())
    }

    /// The path to `to`, or why there is none.
    pub fn path(self, world: &World, actor: Id, to: Hex) -> Result<Vec<Hex>, Refusal> {
        self.seek(world, actor, to, Ties::Settled)
    }

    pub(super) fn check(self, world: &World, actor: Id, to: Hex) -> Result<(), Refusal> {
        self.seek(world, actor, to, Ties::Any).map(drop)
    }

    fn seek(self, world: &World, actor: Id, to: Hex, ties: Ties) -> Result<Vec<Hex>, Refusal> {
        self.check_start(world, actor)?;
        check_standing(world, actor, to)?;
        route_to(world, actor, self, (to, ties)).ok_or_else(|| match self {
            Self::Walk => refuse!("That takes a sprint: a walk crosses one open border a turn."),
            Self::Sprint => refuse!("There is no way there."),
        })
    }

    /// The shifts that a path costs, if the strength of every seal on it is known.
    pub fn price(world: &World, path: &[Hex]) -> Option<i32> {
        path.windows(2).map(|step| toll(world, step[0], step[1])).sum()
    }
}

pub fn seals_between(world: &World, from: Hex, to: Hex) -> impl Iterator<Item = Id> {
    let zones = world.resource::<Zones>();
    let crossing = zones.at(from).zip(zones.at(to));
    let parts = move |border: &Border| crossing.is_some_and(|(a, b)| border.parts(a, b));
    world.all::<Border>().filter(move |(_, border)| parts(border)).map(|(id, _)| id)
}

fn toll(world: &World, from: Hex, to: Hex) -> Option<i32> {
    let zones = world.resource::<Zones>();
    let (a, b) = (zones.at(from)?, zones.at(to)?);
    if a == b {
        return Some(0);
    }
    let mut seals = seals_between(world, from, to);
    let seal = seals.try_fold(0, |best, seal| Some(world.strength(seal)?.max(best)))?;
    Some(1 + i32::from(zones.border(a, b)?) + seal)
}

/// Moves along `path` as far as `shifts` pay for. Returns the shifts spent.
pub(super) fn travel(world: &mut World, actor: Id, path: &[Hex], shifts: i32) -> Option<i32> {
    let (mut spent, mut stop, mut bumped) = (0, (0, 0), false);
    for (place, step) in (1..).zip(path.windows(2)) {
        let toll = toll(world, step[0], step[1])?;
        spent += toll;
        if toll > 0 && spent > shifts {
            break;
        }
        match world.occupant(step[1]).filter(|&it| it != actor) {
            None => stop = (place, spent),
            Some(other) if world.allied(actor, other) => {}
            Some(_) => {
                bumped = true;
                break;
            }
        }
    }
    let (walked, spent) = (&path[..=stop.0], stop.1);
    if exchange::is_mixed(world) {
        // Hex by hex, for the other games' ground may stop or harm a walker.
        Walk::begin(world, actor, walked.to_vec());
    } else {
        let how = match (walked.len() < path.len(), spent > 0) {
            (false, false) => "moves within",
            (false, true) => "moves to",
            (true, _) => "is stopped short, in",
        };
        arrive(world, actor, walked, how)?;
    }
    if bumped {
        world.resource_mut::<Chronicle>().irrevocable = true;
        let audience = Audience::Only(world.friends(actor));
        tell!(world, to audience, Cue::Note, "Something unseen is in {}’s way.", world.name(actor));
    }
    for step in walked.windows(2).filter(|_| spent > 0) {
        for seal in seals_between(world, step[0], step[1]).collect::<Vec<_>>() {
            shatter(world, seal);
        }
    }
    Some(spent)
}

fn arrive(world: &mut World, actor: Id, walked: &[Hex], how: &str) -> Option<()> {
    let was_unseen = is_unseen(world, actor);
    world.attach(actor, Position(*walked.last()?));
    let zone = zone_of(world, actor)?;
    tell_move(world, actor, walked, was_unseen, |world| {
        format!("{how} {}", world.resource::<Zones>().name(zone))
    });
    Some(())
}
