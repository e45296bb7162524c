//! Keeps the game going, whatever the referee has taken from under it.

use crate::{dice::Stream, engine::prelude::*, games::hero::Interlude, rulebook::Answer};

/// The proposals of each kind that are tried before a question is held to have no answer.
const TRIES: usize = 30;

/// The entries of the agenda that belong to the action in hand, rather than to the order of play.
pub(super) fn in_hand(world: &World) -> Vec<Id> {
    let is_order = |id: Id| {
        world.has::<Proceedings>(id)
            || world.has::<Interlude>(id)
            || world.has::<Exit>(id)
            || world.has::<Turn>(id)
            || world.has::<Prepare>(id)
    };
    world.resource::<Agenda>().0.iter().copied().filter(|&id| !is_order(id)).collect()
}

/// Withdraws the question of what a figure does. It is asked anew afterwards, if it still applies.
pub(super) fn make_way(world: &mut World) {
    let Clock { now, phase, .. } = *world.resource::<Clock>();
    let top = world.resource::<Agenda>().0.last().copied().unwrap_or_default();
    if world.has::<Turn>(top) || (phase == Phase::Preparation && world.has::<Prepare>(top)) {
        world.resource_mut::<Agenda>().0.pop();
        world.destroy(top);
        let mut clock = world.resource_mut::<Clock>();
        clock.asked = clock.asked.saturating_sub(1);
    }
    if !world.any::<Overruled>() {
        world.create((Overruled, Expires(now)));
    }
}

/// Drops each question that can no longer be answered. If it is asked again, what asks it goes too.
pub(in crate::rulebook) fn unstick(game: &mut Game) {
    let mut dropped = Vec::new();
    while game.world().any::<Overruled>()
        && game.seat().is_some()
        && game.asked::<Roll>().is_none()
        && last_resort(game).is_none()
    {
        let (kind, world) = (game.question_type(), game.world_mut());
        let depth = if dropped.contains(&kind) { 2 } else { 1 };
        let doomed: Vec<Id> = in_hand(world).into_iter().rev().take(depth).collect();
        if doomed.is_empty() {
            return;
        }
        doomed.into_iter().for_each(|entry| world.destroy(entry));
        tell!(world, Cue::Note, "Nothing is left to decide there.");
        dropped.push(kind);
        game.run();
    }
}

/// Some legal choice, always the same one. It serves a seat whose own way of choosing an override has upset.
pub fn last_resort(game: &Game) -> Option<Answer> {
    let (kinds, generator) = (Answer::kinds(game), &mut Stream::Choices.at(0, 0));
    let proposers = kinds.iter().flat_map(|kind| [kind.routine, kind.random]).cycle();
    let mut proposals =
        proposers.take(2 * TRIES * kinds.len()).filter_map(|it| it(game, generator));
    proposals.find(|answer| answer.check(game).is_ok())
}
