//! What happens of itself as exchanges and turns go by.

use super::{block::end_beaten_shields, *};
use crate::games::exchange::{self, Aptitude, Parent, Scale};
use bevy_ecs::prelude::*;

pub(super) fn install(rules: &mut Rules) {
    rules.on(Moment::SegmentBegins, (end_complications, open_exchange).chain());
    rules.on(Moment::TurnBegins, (drop_guard, look_for_veils).chain());
    rules.on(Moment::TurnEnds, (end_beaten_shields, reset_stance).chain());
    rules.on(Moment::Aftermath, (pay_the_losers, catch_breath).chain());
}

fn end_complications(clock: Res<Clock>, mut stances: Query<&mut Stance>) {
    if clock.now.tick.is_multiple_of(ROUND) {
        stances.iter_mut().for_each(|mut stance| stance.complication = None);
    }
}

fn open_exchange(world: &mut World) {
    let now = world.resource::<Clock>().now;
    if now.tick.is_multiple_of(ROUND) && world.all::<Sheet>().len() > 0 {
        if !exchange::is_mixed(world) {
            tell!(world, Cue::Heading, "Exchange {}", now.round());
        }
        if world.all::<Aspect>().len() > 0 {
            world.begin(Scheming);
        }
    }
}

fn drop_guard(world: &mut World) {
    if let Some(stance) = world.part_mut::<Stance>(world.resource::<Clock>().now.figure) {
        stance.guarding = false;
    }
}

fn reset_stance(world: &mut World) {
    if let Some(stance) = world.part_mut::<Stance>(world.resource::<Clock>().now.figure) {
        stance.crossed = false;
    }
}

/// The roll is made wherever the veil is, or the asking alone would give its place away.
fn look_for_veils(world: &mut World) {
    let looker = world.resource::<Clock>().now.figure;
    if hostile_veils(world, looker).next().is_none() {
        return;
    }
    if Parent::Fate.is_foreign(world, looker) {
        exchange::announce(world, looker, Aptitude::Notice, Scale::Ladder);
    }
    let own = world.part::<Sheet>(looker).map(|sheet| sheet.term(Skill::Alertness));
    let converted = || {
        Some(
            exchange::rating(world, looker, Aptitude::Notice)?
                .term(Scale::Ladder, world.resource()),
        )
    };
    if let Some(term) = own.or_else(converted) {
        world.chain(Check::new(looker, "Perception", vec![term]), |roll| Noticing { looker, roll });
    }
}

/// Other games' ways of hiding are seen through by their own rules.
pub fn hostile_veils(world: &World, looker: Id) -> impl Iterator<Item = Id> {
    let hostile = world.all::<Veil>().filter(move |(_, veil)| world.side(looker) != Some(veil.0));
    hostile.map(|(id, _)| id).filter(|&id| world.has::<super::Block>(id))
}

#[derive(Component, Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Noticing {
    looker: Id,
    roll: Id,
}

impl Task for Noticing {
    fn step(&mut self, _: Id, world: &mut World) -> Option<Flow> {
        let (looker, total) = (self.looker, Check::total(world, self.roll)?);
        let pierced = hostile_veils(world, looker).filter(|&id| {
            world.strength(id) <= Some(total) && sees_any(world, looker, world.hexes_of(id))
        });
        let pierced: Vec<Id> = pierced.collect();
        if pierced.is_empty() {
            tell!(world, Cue::Note, "{} notices nothing.", world.name(looker));
        }
        pierced.into_iter().for_each(|veil| see_through(world, looker, veil));
        Some(Flow::Done)
    }
}

pub fn see_through(world: &mut World, looker: Id, veil: Id) {
    tell!(world, Cue::Note, "{} sees through {}.", world.name(looker), spell_name(world, veil));
    world.end_effect(veil);
}

/// Losing pays a fate point for each consequence taken in the conflict.
fn pay_the_losers(
    mut losers: Query<(&Id, &Figure, &Wounds, &mut Sheet), With<Out>>,
    mut chronicle: ResMut<Chronicle>,
) {
    for (_, figure, wounds, mut sheet) in losers.iter_mut().sort::<&Id>() {
        let points = wounds.consequences_taken();
        sheet.fate_points += points;
        if points > 0 {
            let points = plural(points as i32, "fate point");
            chronicle
                .note(format!("{} gains {points} for the consequences of losing.", figure.name));
        }
    }
}

fn catch_breath(mut wounded: Query<&mut Wounds>, mut chronicle: ResMut<Chronicle>) {
    wounded.iter_mut().for_each(|mut wounds| wounds.clear_stress());
    if !wounded.is_empty() {
        chronicle.note("Everyone catches their breath. Stress clears; consequences stay.".into());
    }
}
