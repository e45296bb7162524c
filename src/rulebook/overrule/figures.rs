//! Moving, adding, removing and bringing back.

use crate::{
    board::Hex,
    engine::prelude::*,
    games::{hero, percentile},
    magic::faith,
    rulebook::snapshot::Additions,
};

/// Every figure that this World knows of, the hidden ones last.
pub fn everyone(world: &World) -> impl Iterator<Item = (Id, &Figure)> {
    world.all::<Figure>().chain(world.offstage::<Lurker>().map(|(id, it)| (id, &it.figure)))
}

pub(super) fn name_of(world: &World, figure: Id) -> String {
    world.part::<Lurker>(figure).map_or(world.name(figure), |it| &it.figure.name).into()
}

/// Those who know that the figure is there at all.
pub(super) fn witnesses(world: &World, figure: Id) -> Audience {
    world.part::<Offstage>(figure).map_or(Audience::All, |it| Audience::Only(it.0))
}

pub(super) fn check_known(world: &World, figure: Id) -> Result<(), Refusal> {
    ensure!(world.has::<Figure>(figure) || world.has::<Lurker>(figure), "Choose a figure.");
    Ok(())
}

pub(super) fn check_active(world: &World, figure: Id) -> Result<(), Refusal> {
    check_known(world, figure)?;
    ensure!(world.is_active(figure), "{} is not in the fight.", name_of(world, figure));
    Ok(())
}

fn check_room(world: &World, hex: Hex) -> Result<(), Refusal> {
    check_standing(world, Id::default(), hex)?;
    ensure!(world.occupant(hex).is_none(), "Someone unseen is standing there.");
    Ok(())
}

pub(super) fn check_move(world: &World, figure: Id, to: Hex) -> Result<(), Refusal> {
    check_known(world, figure)?;
    let is_placed = world.part::<Lurker>(figure).map_or(world.hex(figure), |it| it.at).is_some();
    ensure!(is_placed, "{} is not on the board.", name_of(world, figure));
    check_room(world, to)
}

pub(super) fn relocate(world: &mut World, figure: Id, to: Hex) {
    let (name, was_unseen) = (name_of(world, figure), is_unseen(world, figure));
    match world.part_mut::<Lurker>(figure) {
        Some(lurker) => lurker.at = Some(to),
        None => world.attach(figure, Position(to)),
    }
    let walks = world.all::<Walk>().filter(|it| it.1.walker == figure).map(|it| it.0);
    walks.collect::<Vec<_>>().into_iter().for_each(|walk| world.attach(walk, Halted));
    let audience = match was_unseen && is_unseen(world, figure) {
        true => Audience::Only(world.friends(figure)),
        false => witnesses(world, figure),
    };
    tell!(world, to audience, Cue::Overruled, "The referee moves {name}.");
}

pub(super) fn check_removal(world: &World, figure: Id) -> Result<(), Refusal> {
    check_known(world, figure)?;
    let is_gone = world.has::<Out>(figure) && !world.has::<Position>(figure);
    let is_going = world.all::<Exit>().any(|it| it.1.0 == figure);
    ensure!(!is_gone && !is_going, "{} has been removed already.", world.name(figure));
    Ok(())
}

/// To the rules it is one more way to be taken out, which they are ready for at any point.
pub(super) fn remove(world: &mut World, figure: Id) {
    tell!(world, Cue::Overruled, "The referee removes {}.", name_of(world, figure));
    faith::leave_host(world, figure);
    if let Some(lurker) = world.part::<Lurker>(figure) {
        Lurker::emerge(world, figure, lurker.at.unwrap_or(Hex::at(0, 0)));
    }
    world.attach(figure, Out::TakenOut);
    world.detach::<(Preparing, percentile::Fallen)>(figure);
    faith::quit_lost_hosts(world);
    let exit = world.create(Exit(figure));
    let agenda = &world.resource::<Agenda>().0;
    let floor = agenda.iter().take_while(|&&entry| world.has::<Proceedings>(entry)).count();
    world.resource_mut::<Agenda>().0.insert(floor, exit);
}

pub(super) fn check_return(world: &World, figure: Id, at: Hex) -> Result<(), Refusal> {
    check_known(world, figure)?;
    ensure!(world.has::<Out>(figure), "{} is still in the fight.", name_of(world, figure));
    check_room(world, at)
}

/// With the least that lets it stand.
pub(super) fn bring_back(world: &mut World, figure: Id, at: Hex) {
    tell!(world, Cue::Overruled, "The referee brings {} back.", world.name(figure));
    world.detach::<(Out, percentile::Fallen)>(figure);
    world.attach(figure, Position(at));
    if let Some(vitals) = world.part_mut::<hero::Vitals>(figure) {
        (vitals.stun, vitals.body, vitals.warped) = (vitals.stun.max(1), vitals.body.max(1), 0);
    }
    let full = world.part(figure).map(percentile::Vitals::fresh);
    if let Some((vitals, full)) = world.part_mut::<percentile::Vitals>(figure).zip(full) {
        let least = |now: i32, full: i32| now.max(full.min(1));
        vitals.hp = vitals.hp.map(|hp| hp.max(1));
        vitals.mp = least(vitals.mp, full.mp);
        vitals.sanity = least(vitals.sanity, full.sanity);
        vitals.integrity = least(vitals.integrity, full.integrity);
    }
}

/// A figure with all that it brings, made for one position of the game.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Newcomer {
    pub(crate) figure: Id,
    pub(crate) side: Side,
    pub(crate) at: Hex,
    pub(crate) things: Additions,
}

impl Newcomer {
    pub(super) fn check(&self, world: &World) -> Result<(), Refusal> {
        ensure!(self.figure == Self::next_id(world), "That figure was made for another position.");
        ensure!(everyone(world).any(|it| it.1.side == self.side), "That side is not in this game.");
        check_room(world, self.at)
    }

    /// An override may make one entity of its own before the figure.
    pub(crate) fn next_id(world: &World) -> Id {
        Id(world.resource::<Index>().last.0 + 2)
    }

    pub(super) fn arrive(self, world: &mut World) {
        self.things.put(world);
        let team = world.resource::<SideNames>().of(Seat::Side(self.side)).to_owned();
        tell!(world, Cue::Overruled, "The referee adds {}, for {team}.", world.name(self.figure));
    }
}
