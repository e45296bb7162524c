//! What Sanctity does to the unholy, and to users of magic.

use super::{believer::conduct_mut, *};
use crate::board::Routes;
use crate::games::exchange::{self, Parent};

/// Unholy itself, or the host of a spirit.
pub fn is_unholy(world: &World, figure: Id) -> bool {
    exchange::is_unholy(world, figure) || spirit_in(world, figure).is_some()
}

/// A deity's own servants are spared its Sanctity.
pub(super) fn abhors(world: &World, figure: Id, deity: &Text) -> bool {
    let creature = spirit_in(world, figure).unwrap_or(figure);
    is_unholy(world, figure) && believer(world, creature).is_none_or(|it| it.deity != *deity)
}

/// The Persistence of a figure, or of the spirit in it.
pub fn persistence(world: &World, figure: Id, purpose: &str) -> Test {
    let spirit = spirit_in(world, figure).and_then(|it| world.part::<Sheet>(it));
    let basis = spirit.map_or(Skill::Persistence.into(), |sheet| {
        Basis::Other(Term("the spirit’s Persistence".into(), sheet.skill(Skill::Persistence)))
    });
    Test::new(world, figure, purpose, basis).graded(Grading::OpenQuest)
}

/// The Sanctity on a hex that troubles this figure, and whether it does so as unholy.
fn troubles(world: &World, figure: Id, hex: Hex) -> Option<(Id, bool)> {
    let abhorred = Sanctity::at(world, hex).find(|it| abhors(world, figure, &it.1.deity));
    let uneasy = || Sanctity::at(world, hex).next().filter(|_| world.has::<Magician>(figure));
    abhorred.map(|it| (it.0, true)).or_else(|| uneasy().map(|it| (it.0, false)))
}

/// How a figure has fared with Sanctity. It is an effect [`Attached`] to the figure.
#[derive(Component, Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub(super) enum Trespass {
    /// It is inside, and need not test again until it has left.
    Braved { since: u32 },
    /// It cannot try again in this turn.
    Balked,
    /// It runs from this hex as soon as its walk has stopped.
    Panicked(Hex),
}

fn state(world: &World, figure: Id) -> Option<(Id, Trespass)> {
    effects_on::<Trespass>(world, figure).next().map(|(id, it)| (id, *it))
}

fn set_state(world: &mut World, figure: Id, new: Option<Trespass>) -> Option<Id> {
    state(world, figure).into_iter().for_each(|old| world.destroy(old.0));
    Some(world.create((new?, Attached(figure))))
}

fn dare(world: &mut World, figure: Id, (sanctity, unholy): (Id, bool), at: Hex, walk: Option<Id>) {
    sanctity::disclose(world, sanctity, Sides::ALL);
    if unholy {
        possession::expose(world, figure);
    }
    let test = persistence(world, figure, "Facing Sanctity");
    world.chain(test, |test| Daring { figure, unholy, at, walk, test });
}

/// Tests a walker, or a flier, at the edge of Sanctity.
pub(super) fn step(world: &mut World) {
    let Some((id, walk)) = world.all::<Walk>().next_back().filter(|it| !world.has::<Halted>(it.0))
    else {
        return;
    };
    let (walker, Some((here, next))) = (walk.walker, walk.step_ahead()) else { return };
    match (troubles(world, walker, here), troubles(world, walker, next), state(world, walker)) {
        (None, Some(_), Some((_, Trespass::Balked))) => world.attach(id, Halted),
        (None, Some(trouble), _) => dare(world, walker, trouble, next, Some(id)),
        _ => {}
    }
}

pub(super) fn arrive(world: &mut World) {
    let Some(walker) = world.all::<Walk>().next_back().map(|it| it.1.walker) else { return };
    let outside = world.hex(walker).is_some_and(|hex| troubles(world, walker, hex).is_none());
    match state(world, walker) {
        Some((id, Trespass::Panicked(from))) => {
            world.destroy(id);
            flee(world, walker, from, Gait::Run);
        }
        Some((id, Trespass::Braved { .. })) if outside => world.destroy(id),
        _ => {}
    }
}

/// At a figure's turn: it is seared if it has stayed on Sanctity, and tested if it finds itself there.
pub(super) fn stand(world: &mut World) {
    let now = world.resource::<Clock>().now;
    let (figure, Some(hex)) = (now.figure, world.hex(now.figure)) else { return };
    match (troubles(world, figure, hex), state(world, figure)) {
        (None, _) => drop(set_state(world, figure, None)),
        (Some((_, unholy)), Some((_, Trespass::Braved { since }))) => {
            if unholy && now.round() > since {
                sear(world, figure, None);
            }
        }
        (Some(trouble), _) => dare(world, figure, trouble, hex, None),
    }
}

#[derive(Component, Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub(super) struct Daring {
    figure: Id,
    unholy: bool,
    at: Hex,
    walk: Option<Id>,
    test: Id,
}

impl Task for Daring {
    fn step(&mut self, _: Id, world: &mut World) -> Option<Flow> {
        let Self { figure, unholy, at, walk, test } = *self;
        let grade = Test::grade(world, test)?;
        if grade.succeeds() || (!unholy && grade == Grade::Failure) {
            let since = world.resource::<Clock>().now.round();
            let state = set_state(world, figure, Some(Trespass::Braved { since }))?;
            if !grade.succeeds() {
                world.attach(state, (Stresses, Condition("Stressed by Sanctity".into())));
                tell!(
                    world,
                    Cue::Note,
                    "{} is Stressed: all magic here takes a test.",
                    world.name(figure)
                );
            }
            return Some(Flow::Done);
        }
        let panics = unholy && grade == Grade::Fumble;
        let how = if panics { "flees from the Sanctity" } else { "cannot bear the Sanctity" };
        tell!(world, Cue::Mishap { who: figure }, "{} {how}.", world.name(figure));
        match walk {
            Some(walk) => {
                world.attach(walk, Halted);
                set_state(
                    world,
                    figure,
                    Some(if panics { Trespass::Panicked(at) } else { Trespass::Balked }),
                );
            }
            None => drop(flee(world, figure, at, if panics { Gait::Run } else { Gait::Walk })),
        }
        Some(Flow::Done)
    }
}

/// Spends the figure's turn on getting off Sanctity and as far from a hex as it can.
pub(super) fn flee(world: &mut World, figure: Id, from: Hex, gait: Gait) -> Option<()> {
    take_action(world, figure);
    let is_clear = |hex| troubles(world, figure, hex).is_none();
    let way = |here: Hex, to: Hex| {
        let away = to.distance(from) >= here.distance(from) && world.occupant(to).is_none();
        (away && (is_clear(to) || !is_clear(here))).then_some(1)
    };
    let foreign = Parent::Percentile.is_foreign(world, figure);
    let hexes =
        if foreign { exchange::stride(world, figure) } else { gait.left(world, figure).ok() };
    let routes = Routes::find(&footing(world), world.hex(figure)?, hexes?, way);
    let goal =
        routes.reached().iter().copied().max_by_key(|&hex| (is_clear(hex), hex.distance(from)))?;
    Walk::begin(world, figure, routes.path(goal).filter(|path| path.len() > 1)?);
    Some(())
}

/// Rolls what Sanctity does to an unholy figure, or to the spirit in it.
pub(super) fn sear(world: &mut World, victim: Id, by: Option<Id>) {
    if world.is_active(victim) {
        possession::expose(world, victim);
        world.begin(Searing { victim, by, roll: None });
    }
}

#[derive(Component, Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub(super) struct Searing {
    victim: Id,
    by: Option<Id>,
    roll: Option<Id>,
}

impl Task for Searing {
    fn step(&mut self, _: Id, world: &mut World) -> Option<Flow> {
        let Self { victim, by, roll } = *self;
        let Some(roll) = roll else {
            let dice = world.resource::<Tables>().searing.clone();
            self.roll = Some(dice.roll(world, by.unwrap_or(victim), "Sanctity"));
            return Some(Flow::Continue);
        };
        let amount = Rolling::total(world, roll)?;
        let Some(spirit) = spirit_in(world, victim) else {
            wound(
                world,
                Harm {
                    piercing: Piercing::All,
                    magical: true,
                    made_of: vec![exchange::HOLY.into()],
                    ..Harm::new(victim, by)
                },
                amount,
            );
            return Some(Flow::Done);
        };
        let cue = Cue::Harmed { who: victim, amount, cause: Cause::Attack };
        tell!(world, cue, "The spirit in {} loses {amount} MP.", world.name(victim));
        spend_mp(world, spirit, amount);
        if world.part::<Vitals>(spirit)?.mp == 0 {
            possession::banish(world, spirit);
            conduct_mut(world, by?)?.good_works.push("Burned out a spirit".into());
        }
        Some(Flow::Done)
    }
}
