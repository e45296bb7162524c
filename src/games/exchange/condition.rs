//! What one game's lasting effects do to a figure of another.

use super::{Aptitude, HOLY, Parent, Tables, is_mixed, nearest};
use crate::{
    engine::prelude::*,
    games::{
        fate, hero,
        percentile::{self, Basis, Modifier, Scope, Trait},
    },
};

/// A creature of any game that Sanctity abhors.
#[derive(Component, Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Unholy;

/// Marked so, in whichever game's way. A holy Catch counts.
pub fn is_unholy(world: &World, figure: Id) -> bool {
    let toughness = world.part::<fate::Sheet>(figure).and_then(|it| it.toughness.as_ref());
    world.has::<Unholy>(figure)
        || world.part::<percentile::Sheet>(figure).is_some_and(|it| it.is(Trait::Unholy))
        || toughness.is_some_and(|it| it.yields_to(Some(&HOLY.into())))
}

/// The bonuses and penalties that other games lay on a figure, in steps: each is 1 on a Fate or a
/// HERO roll.
pub fn steps(world: &World, figure: Id, aptitude: Aptitude) -> Vec<Term> {
    let Some(own) = is_mixed(world).then(|| Parent::of(world, figure)).flatten() else {
        return vec![];
    };
    let &Tables { step, conditions, .. } = world.resource::<Tables>();
    let (mut terms, defends) = (Vec::new(), matches!(aptitude, Aptitude::Dodge | Aptitude::Parry));
    let mut add =
        |name: &str, steps: i32| terms.extend((steps != 0).then(|| Term(name.into(), steps)));
    if own != Parent::Percentile {
        let basis = match aptitude {
            Aptitude::Magic => Basis::Magic(Term(Text::default(), 0)),
            _ => aptitude.skill().into(),
        };
        for (_, Modifier { term: Term(name, percent), .. }) in
            percentile::modifiers(world, figure, &basis)
        {
            add(name, percent.signum() * nearest(percent.abs().into(), step.percent.into()));
        }
    }
    if own != Parent::Hero {
        let points = |(_, effect): (Id, &hero::Effect)| match *effect {
            hero::Effect::Adjusted { points, .. } => points,
            _ => 0,
        };
        let adjusted = hero::effects_on(world, figure).map(points).sum::<i32>() / step.adjustment;
        add(if adjusted < 0 { "drained" } else { "aided" }, adjusted);
        if defends || aptitude == Aptitude::Attack {
            add("held", conditions.held * i32::from(hero::is_bound(world, figure)));
            add("warped", conditions.warped * i32::from(hero::is_changed(world, figure)));
        }
    }
    if own == Parent::Fate && defends {
        add("blinded", conditions.blinded * i32::from(is_under::<Blinds>(world, figure)));
    }
    terms
}

/// Ends the effects that are good for one test, once a roll in another game has had them as terms.
pub fn use_up(world: &mut World, figure: Id, terms: &[Term]) {
    let used: Vec<Id> = used_by(world, figure, terms).map(|it| it.0).collect();
    used.into_iter().for_each(|effect| world.end_effect(effect));
}

/// Those effects, each with the name of its term.
pub fn used_by<'a>(
    world: &'a World,
    figure: Id,
    terms: &'a [Term],
) -> impl Iterator<Item = (Id, &'a Text)> {
    let once = percentile::effects_on::<Modifier>(world, figure).filter(|it| it.1.once);
    once.map(|(id, it)| (id, &it.term.0)).filter(|it| terms.iter().any(|term| term.0 == *it.1))
}

/// What falling prone is to a figure whose game has no such state.
pub fn floor(world: &mut World, figure: Id) {
    let &Tables { step, conditions, .. } = world.resource::<Tables>();
    let term = Term("floored".into(), conditions.floored * step.percent);
    percentile::afflict(
        world,
        figure,
        "Floored",
        1,
        Modifier { term, scope: Scope::Any, once: false },
    );
    let steps = signed(conditions.floored);
    tell!(world, Cue::Note, "{} is floored: {steps} to all rolls for a round.", world.name(figure));
}

/// Whether a figure that is asked about its turn may take the action, as its own game judges.
pub fn may_act(world: &World, figure: Id) -> bool {
    match Parent::of(world, figure) {
        Some(Parent::Fate) => fate::Stance::check_action(world, figure).is_ok(),
        Some(Parent::Percentile) => percentile::check_action(world, figure).is_ok(),
        // One who cannot act loses the whole Phase, and is not asked.
        Some(Parent::Hero) | None => true,
    }
}

/// Refuses a figure that any game holds where it is.
pub fn check_mobile(world: &World, figure: Id) -> Result<(), Refusal> {
    ensure!(!hero::is_bound(world, figure), "{} is held fast.", world.name(figure));
    match percentile::effects_on::<percentile::Hinders>(world, figure).find(|it| it.1.movement) {
        Some((_, it)) => Err(refuse!("{} {}, and cannot move.", world.name(figure), it.why)),
        None => Ok(()),
    }
}

/// Refuses a blow at arm's length against a figure that Flight holds out of reach.
pub fn check_reach(world: &World, attacker: Id, target: Id) -> Result<(), Refusal> {
    let flies = |figure| {
        let winged = world.part::<percentile::Sheet>(figure).is_some_and(|it| it.is(Trait::Flying));
        winged || hero::flight(world, figure) > 0
    };
    let aloft = hero::flight(world, target) > 0 && !flies(attacker);
    ensure!(!aloft, "{} is flying out of reach.", world.name(target));
    Ok(())
}

/// The hexes that a figure of another game covers when it is driven off, or made to walk.
pub fn stride(world: &World, figure: Id) -> Option<u16> {
    check_mobile(world, figure).ok()?;
    match Parent::of(world, figure)? {
        Parent::Fate => Some(world.resource::<Tables>().stride),
        Parent::Hero => Some(world.part::<hero::Sheet>(figure)?.running as u16),
        Parent::Percentile => percentile::Gait::Walk.left(world, figure).ok(),
    }
}

/// An attack ends whatever hides the attacker, of whichever game.
pub fn give_away(world: &mut World, attacker: Id) {
    fate::unveil(world, attacker);
    hero::unmask(world, attacker);
}

/// Ends the Fate veils of a figure's enemies. Returns whether there were any.
pub fn pierce_veils(world: &mut World, looker: Id) -> bool {
    let veils: Vec<Id> = fate::hostile_veils(world, looker).collect();
    veils.iter().for_each(|&veil| fate::see_through(world, looker, veil));
    !veils.is_empty()
}
