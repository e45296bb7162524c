//! The four Discerns. What they find is told to the invoker's side alone.

use super::*;
use crate::board::Terrain;

pub(super) fn domain(world: &mut World, invoker: Id) -> Option<()> {
    let underfoot = effects_on::<Domain>(world, invoker).map(|it| it.0).collect::<Vec<_>>();
    underfoot.into_iter().for_each(|id| sanctity::disclose(world, id, world.friends(invoker)));
    let (name, own) = (world.name(invoker), &believer(world, invoker)?.deity);
    let sentence = match domain_at(world, world.hex(invoker)?) {
        None => format!("{name} feels no Domain here."),
        Some(it) if it.deity == *own => {
            format!("{name} feels at peace: {own}’s Domain, of Strength {}.", it.strength)
        }
        Some(it) => format!("{name} feels dread: a hostile Domain, of Strength {}.", it.strength),
    };
    confide(world, invoker, &sentence);
    Some(())
}

pub(super) fn faith(world: &mut World, invoker: Id, figure: Id) -> Option<()> {
    let (own, other) =
        (believer(world, invoker)?, believer(world, figure).filter(|it| it.faith > 0));
    let degree = match other.map(|it| it.faith - own.faith) {
        None => "no Faith",
        Some(..=-20) => "a weaker Faith",
        Some(20..) => "a greater Faith",
        Some(_) => "a Faith about as strong",
    };
    let rival =
        if other.is_some_and(|it| it.deity != own.deity) { ", in a rival deity" } else { "" };
    let sentence =
        format!("{} finds in {} {degree}{rival}.", world.name(invoker), world.name(figure));
    confide(world, invoker, &sentence);
    Some(())
}

pub(super) fn sanctity(world: &mut World, invoker: Id, hex: Hex) -> Option<()> {
    let own = believer(world, invoker)?.deity.clone();
    let whose = |deity: &Text| {
        if *deity == own { format!("holy to {own}") } else { "of a hostile power".into() }
    };
    let mut found: Vec<_> = Sanctity::at(world, hex)
        .map(|(_, it)| format!("{} {}", it.kind.name(), whose(&it.deity)))
        .collect();
    let weapons = world.occupant(hex).into_iter().flat_map(|it| effects_on::<Hallowed>(world, it));
    found.extend(weapons.map(|(_, it)| format!("a weapon {}", whose(&it.deity))));
    for id in Sanctity::at(world, hex).map(|it| it.0).collect::<Vec<_>>() {
        sanctity::disclose(world, id, world.friends(invoker));
    }
    let found = if found.is_empty() { "no Sanctity".into() } else { listed(found) };
    confide(world, invoker, &format!("There, {} senses {found}.", world.name(invoker)));
    Some(())
}

/// Something magical, and whether seeing the place is enough to know it.
enum Source {
    Plain(String),
    Lurker(Id),
    HiddenItem(Id),
    /// A spirit in a host.
    Concealed,
}

fn sources(world: &World) -> Vec<(Hex, Source)> {
    let mut all = Vec::new();
    for figure in world.active().filter(|&it| is_unholy(world, it)) {
        let hidden = spirit_in(world, figure).is_some() || is_unseen(world, figure);
        let source =
            if hidden { Source::Concealed } else { Source::Plain(world.name(figure).into()) };
        all.extend(world.hex(figure).map(|hex| (hex, source)));
    }
    let spells =
        world.all::<Spell>().filter(|it| world.has::<Magic>(it.0) || world.has::<Enchanted>(it.0));
    all.extend(spells.filter_map(|(id, _)| {
        Some((*world.hexes_of(id).first()?, Source::Plain(spell_name(world, id))))
    }));
    let item = |id: Id| {
        world.part::<Item>(id).and_then(|item| Some((item.hex(world)?, item.title(world))))
    };
    all.extend(
        world
            .all::<Enchanted>()
            .filter_map(|it| item(it.0))
            .map(|(hex, title)| (hex, Source::Plain(title))),
    );
    all.extend(
        world
            .offstage::<Enchanted>()
            .filter_map(|it| Some((item(it.0)?.0, Source::HiddenItem(it.0)))),
    );
    let lurkers = Lurker::waiting(world).filter(|it| is_unholy(world, it.0));
    all.extend(lurkers.map(|(id, _, hex)| (hex, Source::Lurker(id))));
    all
}

pub(super) fn bearing(from: Hex, to: Hex) -> String {
    let way = Hex { q: to.q - from.q, r: to.r - from.r };
    let along = |step: Hex| 2 * (step.q * way.q + step.r * way.r) + step.q * way.r + step.r * way.q;
    let ways = ["east", "south-east", "south-west", "west", "north-west", "north-east"];
    let (_, way) =
        Hex::STEPS.into_iter().zip(ways).max_by_key(|it| along(it.0)).unwrap_or((way, ""));
    let how_far = match from.distance(to) {
        0..=3 => "close by",
        4..=8 => "some way off",
        _ => "far off",
    };
    format!("{how_far} to the {way}")
}

/// It reaches 30 m, and as much again for each step of the invoker's own Domain at the source. A wall
/// is 2 m thick, so it stops the sense. A door or a tree only blurs it.
pub(super) fn magic(world: &mut World, invoker: Id) -> Option<()> {
    let (here, own) = (world.hex(invoker)?, believer(world, invoker)?.deity.clone());
    let mut sensed = sources(world);
    sensed.retain(|&(hex, _)| {
        let at_home = domain_at(world, here).is_some_and(|it| it.deity == own);
        let steps = domain_at(world, hex)
            .filter(|it| at_home && it.deity == own)
            .map_or(0, |it| it.strength);
        here.distance(hex) <= RANGE * (1 + i32::from(steps)) && !is_walled_off(world, here, hex)
    });
    // By place, or the order would tell one kind of source from another.
    sensed.sort_by_key(|it| (here.distance(it.0), it.0));
    let mut found = Vec::new();
    for (hex, source) in sensed {
        found.push(match (source, sees_hex(world, invoker, hex, "").is_ok()) {
            (Source::Plain(name), true) => name,
            (Source::Lurker(id), true) => {
                Lurker::spring(world, id);
                world.name(id).into()
            }
            (Source::HiddenItem(id), true) => {
                world.detach::<Offstage>(id);
                world.part::<Item>(id)?.title(world)
            }
            _ => format!("something {}", bearing(here, hex)),
        });
    }
    let found =
        if found.is_empty() { "no magic".into() } else { format!("magic: {}", found.join("; ")) };
    confide(world, invoker, &format!("{} senses {found}.", world.name(invoker)));
    Some(())
}

fn is_walled_off(world: &World, here: Hex, hex: Hex) -> bool {
    let walled =
        |lean| here.between(hex, lean).any(|it| world.map().terrain(it) == Some(Terrain::Wall));
    walled(1) && walled(-1)
}

/// The ground that Discern Magic reaches from a hex, with no help from a Domain.
pub fn discerned_hexes(world: &World, here: Hex) -> impl Iterator<Item = Hex> {
    let is_ground = |&hex: &Hex| world.map().terrain(hex).is_some_and(|it| it != Terrain::Wall);
    here.within(RANGE).filter(is_ground).filter(move |&hex| !is_walled_off(world, here, hex))
}
