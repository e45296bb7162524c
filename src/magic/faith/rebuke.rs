//! Abjure Magician, Abjure Monster and Abjure Spirit.

use super::{believer::conduct_mut, *};

/// Lays a sustained Abjure Magician on its target afresh, since the Domain underfoot may have changed.
pub(super) fn bear_down(world: &mut World, chant: Id) -> Option<()> {
    let &Chant { invoker, rite: Rite::AbjureMagician(target), score: Some(score), .. } =
        world.part(chant)?
    else {
        return None;
    };
    let (tables, critical) = (world.resource::<Tables>(), score.grade == Grade::Critical);
    let (domains, penalty) =
        (tables.domains, if critical { tables.abjured.1 } else { tables.abjured.0 });
    let id = match world.parts_of(chant).first() {
        Some(&id) => id,
        None => {
            world.create((PartOf(chant), Attached(target), Condition("Abjured".into()), Stresses))
        }
    };
    if domains {
        let local = domain_at(world, world.hex(target)?).map_or(0, |it| it.strength);
        let steps = 1 + u8::from(critical);
        let (deity, strength) =
            (believer(world, invoker)?.deity.clone(), (2 + steps).max(local + steps));
        Domain { deity, strength: strength.min(domain::FULL) }.weigh_on(world, id);
    } else {
        world.attach(
            id,
            Modifier { term: Term("abjured".into(), penalty), scope: Scope::Magic, once: false },
        );
    }
    Some(())
}

/// The sixth of the circle that the invoker points into, as far as sight and 30 m go.
pub fn rebuked_hexes(world: &World, invoker: Id, towards: Hex) -> Vec<Hex> {
    let Some(from) = world.hex(invoker) else { return vec![] };
    let open = |&hex: &Hex| world.map().is_open(hex) && sight_blocker(world, from, hex).is_none();
    from.cone(towards, RANGE).into_iter().filter(open).collect()
}

/// How the invoker fared against one creature. It is [`PartOf`] the chant.
#[derive(Component, Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Rebuked {
    pub invoker: Id,
    pub verdict: Verdict,
}

/// Has each of these that is unholy, in the way and not yet tested roll against the chant.
pub(super) fn challenge(world: &mut World, chant: Id, figures: &[Id]) -> Option<()> {
    let &Chant { invoker, rite: Rite::AbjureMonster(towards), score: Some(_), .. } =
        world.part(chant)?
    else {
        return None;
    };
    let figures: Vec<Id> = figures.iter().copied().filter(|&it| is_unholy(world, it)).collect();
    figures.first()?;
    let hexes = rebuked_hexes(world, invoker, towards);
    for &creature in figures.iter().rev() {
        let tested = world.parts_of(chant).into_iter().any(|it| world.covers(it, creature));
        if !tested && world.hex(creature).is_some_and(|it| hexes.contains(&it)) {
            let private = Private(possession::knowers(world, creature));
            let test = (persistence(world, creature, "Withstanding the rebuke"), private);
            world.chain(test, |test| (Resisting { chant, creature, test }, private));
        }
    }
    Some(())
}

#[derive(Component, Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub(super) struct Resisting {
    chant: Id,
    creature: Id,
    test: Id,
}

impl Task for Resisting {
    fn step(&mut self, _: Id, world: &mut World) -> Option<Flow> {
        let Self { chant, creature, test } = *self;
        let resisted = Test::score(world, test)?;
        let &Chant { invoker, score, .. } = world.part(chant)?;
        let (verdict, why) = (opposed(score?, resisted), rite::why(score?, resisted));
        // A spirit that withstands it stays hidden.
        if verdict != Verdict::Lose {
            possession::expose(world, creature);
        }
        let known = possession::knowers(world, creature);
        let (state, cue) = match verdict {
            Verdict::Win => ("must retreat", Cue::Mishap { who: creature }),
            Verdict::Tie => ("is held at bay", Cue::Mishap { who: creature }),
            Verdict::Lose => ("withstands the rebuke", Cue::Spared { who: creature }),
        };
        tell!(world, to Audience::Only(known), cue, "{} {state}: {why}.", world.name(creature));
        world.create((
            Rebuked { invoker, verdict },
            PartOf(chant),
            Attached(creature),
            Private(known),
        ));
        if world.resource::<Clock>().now.figure == creature {
            retreat(world, creature);
        }
        Some(Flow::Done)
    }
}

/// At a creature's turn: it retreats if it has lost, and rolls if it is new in a chant's way.
pub(super) fn drive_back(world: &mut World) {
    let creature = world.resource::<Clock>().now.figure;
    retreat(world, creature);
    if !is_unholy(world, creature) {
        return;
    }
    for chant in world.all::<Chant>().map(|it| it.0).collect::<Vec<_>>() {
        challenge(world, chant, &[creature]);
    }
}

fn retreat(world: &mut World, creature: Id) -> Option<()> {
    let (_, rebuked) =
        effects_on::<Rebuked>(world, creature).find(|it| it.1.verdict == Verdict::Win)?;
    let (from, open) = (world.hex(rebuked.invoker)?, world.resource::<Clock>().turn_open);
    if open && from.distance(world.hex(creature)?) <= RANGE {
        tell!(world, Cue::Note, "{} backs away from the chant.", world.name(creature));
        trespass::flee(world, creature, from, Gait::Walk);
    }
    Some(())
}

/// Neither one that retreats nor one held at bay can come any nearer.
pub(super) fn hold_at_bay(world: &mut World) {
    let Some((id, walk)) = world.all::<Walk>().next_back() else { return };
    let (walker, Some((here, next))) = (walk.walker, walk.step_ahead()) else { return };
    let holders = effects_on::<Rebuked>(world, walker).filter(|it| it.1.verdict != Verdict::Lose);
    let nearer = |from: Hex| from.distance(next) < from.distance(here).min(RANGE + 1);
    if holders.filter_map(|it| world.hex(it.1.invoker)).any(nearer) {
        world.attach(id, Halted);
        tell!(world, Cue::Note, "The chant keeps {} from coming nearer.", world.name(walker));
    }
}

/// Whether a spirit with this grade keeps its host against a Faith test that succeeded.
pub fn exorcism_holds(faith: Grade, spirit: Grade) -> bool {
    if faith == Grade::Critical { spirit == Grade::Critical } else { spirit.succeeds() }
}

pub(super) fn exorcise(world: &mut World, invoker: Id, host: Id, faith: Grade) -> Option<()> {
    let spirit = spirit_in(world, host).filter(|&it| !possession::is_hardened(world, it, invoker));
    let Some(spirit) = spirit else {
        tell!(world, Cue::Spared { who: host }, "Nothing in {} answers.", world.name(host));
        return Some(());
    };
    possession::expose(world, host);
    let test = persistence(world, host, "Keeping its host");
    world.chain(test, |test| Exorcising { invoker, spirit, faith, test });
    Some(())
}

#[derive(Component, Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub(super) struct Exorcising {
    invoker: Id,
    spirit: Id,
    faith: Grade,
    test: Id,
}

impl Task for Exorcising {
    fn step(&mut self, _: Id, world: &mut World) -> Option<Flow> {
        let host = world.part::<Possesses>(self.spirit)?.0;
        if exorcism_holds(self.faith, Test::grade(world, self.test)?) {
            tell!(world, Cue::Spared { who: host }, "The spirit clings to {}.", world.name(host));
        } else {
            let work = format!("Freed {} of a spirit", world.name(host));
            conduct_mut(world, self.invoker)?.good_works.push(work.into());
            possession::banish(world, self.spirit);
        }
        Some(Flow::Done)
    }
}
