//! What happens of itself as rounds and turns go by.

use super::*;
use bevy_ecs::prelude::*;

pub(super) fn install(rules: &mut Rules) {
    rules.on(Moment::SegmentBegins, open_round);
    rules.on(Moment::TurnBegins, (reset_stance, ordeal::face_the_turn).chain());
    rules.on(Moment::Stepping, ordeal::step_into_hazards);
    rules.on(Moment::Struck, ordeal::spread_taint);
    rules.on(Moment::Aftermath, recover);
}

fn open_round(world: &mut World) {
    let now = world.resource::<Clock>().now;
    if !now.tick.is_multiple_of(ROUND) || world.all::<Sheet>().len() == 0 {
        return;
    }
    if !crate::games::exchange::is_mixed(world) {
        tell!(world, Cue::Heading, "Round {}", now.round());
    }
    let lost = world
        .all::<Fallen>()
        .filter(|it| matches!(it.1, &Fallen::Dying(last) if last < now.round()));
    for who in lost.map(|it| it.0).collect::<Vec<_>>() {
        world.attach(who, Fallen::Dead);
        tell!(world, Cue::Note, "{} dies.", world.name(who));
    }
}

fn reset_stance(world: &mut World) {
    if let Some(stance) = world.part_mut::<Stance>(world.resource::<Clock>().now.figure) {
        *stance = Stance { prone: stance.prone, ..Stance::default() };
    }
}

/// Passing conditions end with the fight, and there is time to save the dying.
fn recover(world: &mut World) {
    let passing = world.all::<Condition>().map(|it| it.0).filter(|&id| world.has::<Expires>(id));
    passing.collect::<Vec<_>>().into_iter().for_each(|id| world.destroy(id));
    let dying = world.all::<Fallen>().filter(|it| matches!(it.1, Fallen::Dying(_)));
    for who in dying.map(|it| it.0).collect::<Vec<_>>() {
        world.attach(who, Fallen::Unconscious);
        tell!(world, Cue::Note, "{} will live.", world.name(who));
    }
}
