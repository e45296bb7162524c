//! Spirits that hide in bystanders. A spirit in a host is offstage, and acts on the host's turn.

use super::*;
use rand::seq::IteratorRandom;

#[derive(Component, Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Spirit {
    /// Its skill in spirit combat, and the MP that a win drains.
    pub combat: i32,
    pub drain: Pool,
    /// Those who fumbled against it, and cannot abjure it for a day.
    #[serde(default)]
    hardened: Vec<Id>,
    /// The last round in which it changed hosts.
    #[serde(default)]
    pub(super) slipped: u32,
}

impl Spirit {
    pub fn check(&self, flaws: &mut Flaws) {
        flaws.range("combat", self.combat, 0..=200);
    }
}

/// On a spirit: its host.
#[derive(Component, Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(transparent)]
pub struct Possesses(pub Id);

pub fn spirit_in(world: &World, figure: Id) -> Option<Id> {
    world.offstage::<Possesses>().find(|it| it.1.0 == figure).map(|it| it.0)
}

pub(super) fn harden(world: &mut World, host: Id, invoker: Id) -> Option<()> {
    world.part_mut::<Spirit>(spirit_in(world, host)?)?.hardened.push(invoker);
    Some(())
}

pub(super) fn is_hardened(world: &World, spirit: Id, invoker: Id) -> bool {
    world.part::<Spirit>(spirit).is_some_and(|it| it.hardened.contains(&invoker))
}

/// The sides that know what is in a figure: all, unless it is a hidden spirit.
pub(super) fn knowers(world: &World, figure: Id) -> Sides {
    let hidden = spirit_in(world, figure).and_then(|spirit| world.part::<Offstage>(spirit));
    hidden.map_or(Sides::ALL, |it| it.0)
}

/// Lets everyone know of the spirit in a figure, if there is one.
pub(super) fn expose(world: &mut World, host: Id) -> Option<()> {
    let known = world.part_mut::<Offstage>(spirit_in(world, host)?)?;
    if std::mem::replace(&mut known.0, Sides::ALL) != Sides::ALL {
        world.resource_mut::<Chronicle>().irrevocable = true;
        tell!(
            world,
            Cue::Mishap { who: host },
            "Something stirs behind the eyes: {} is possessed.",
            world.name(host)
        );
    }
    Some(())
}

pub(crate) fn leave_host(world: &mut World, spirit: Id) -> Option<()> {
    let host = world.part::<Possesses>(spirit)?.0;
    world.detach::<Possesses>(spirit);
    if world.has::<Bystander>(host) {
        stand_by(world, host);
    }
    Lurker::emerge(world, spirit, world.hex(host)?)
}

pub(super) fn banish(world: &mut World, spirit: Id) -> Option<()> {
    leave_host(world, spirit)?;
    world.attach(spirit, (Out::TakenOut, Fallen::Unmade));
    world.detach::<Position>(spirit);
    let cue = Cue::Left { who: spirit };
    tell!(world, cue, "{} is driven out, and back to where it came from.", world.name(spirit));
    Some(())
}

pub(crate) fn quit_lost_hosts(world: &mut World) {
    let homeless =
        world.offstage::<Possesses>().filter(|it| !world.is_active(it.1.0)).map(|it| it.0);
    for spirit in homeless.collect::<Vec<_>>() {
        leave_host(world, spirit);
        tell!(
            world,
            Cue::Mishap { who: spirit },
            "{} rises out of its fallen host.",
            world.name(spirit)
        );
    }
}

/// With the encounter over, the secret is told.
pub(super) fn come_out(world: &mut World) {
    for (spirit, Possesses(host)) in
        world.offstage::<Possesses>().map(|it| (it.0, *it.1)).collect::<Vec<_>>()
    {
        leave_host(world, spirit);
        tell!(world, Cue::Note, "{} was hiding in {}.", world.name(spirit), world.name(host));
    }
}

pub(super) fn hosts(world: &World, side: Side) -> impl Iterator<Item = Id> {
    let is_host = move |&id: &Id| world.has::<Bystander>(id) && world.side(id) == Some(side);
    world.active().filter(is_host).filter(|&id| spirit_in(world, id).is_none())
}

/// Each spirit that a scenario hides begins in a bystander of its side, if there is one to be had.
pub(super) fn seek_hosts(world: &mut World) {
    let lurking = world
        .offstage::<Spirit>()
        .filter_map(|it| Some((it.0, world.part::<Lurker>(it.0)?.figure.side)));
    let mut seekers: Vec<(Id, Side)> = lurking.collect();
    while let Some((spirit, side)) = seekers.pop() {
        if hosts(world, side).count() > seekers.iter().filter(|it| it.1 == side).count() {
            world.begin((Choosing { spirit, side }, Private(Sides::only(side))));
        }
    }
}

/// Asks a side in whom its spirit hides.
#[derive(Component, Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Choosing {
    pub spirit: Id,
    pub side: Side,
}

impl Question for Choosing {
    fn seat(&self, _: &World) -> Seat {
        Seat::Side(self.side)
    }

    fn prompt(&self, _: &World) -> String {
        "in whom does the spirit hide?".into()
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(transparent)]
pub struct Host(pub Id);

pub(super) fn enter_host(world: &mut World, spirit: Id, host: Id) -> Option<()> {
    let lurker = world.part_mut::<Lurker>(spirit)?;
    lurker.at = None;
    let (name, known) = (lurker.figure.name.clone(), world.friends(host));
    world.attach(spirit, (Possesses(host), Offstage(known)));
    tell!(world, to Audience::Only(known), Cue::Note, "{name} hides in {}.", world.name(host));
    Some(())
}

impl Reply for Host {
    type To = Choosing;

    fn check(&self, choosing: &Choosing, world: &World) -> Result<(), Refusal> {
        ensure!(
            hosts(world, choosing.side).any(|it| it == self.0),
            "Choose a bystander of this side."
        );
        Ok(())
    }

    fn apply(self, choosing: Choosing, world: &mut World) -> Option<()> {
        // Or the next seat could undo it and look.
        world.resource_mut::<Chronicle>().irrevocable = true;
        enter_host(world, choosing.spirit, self.0)
    }

    fn routine(choosing: &Choosing, world: &World, generator: &mut Generator) -> Option<Self> {
        hosts(world, choosing.side).choose(generator).map(Self)
    }
}
