//! HERO powers that fit the moment, for the magic systems that build them.

use super::*;
use crate::games::hero::{self, Aim, Aiming, Effect, Kind, Power, Shape, Sheet, Working};

/// The arms of one attack. Far off, its roll suffers.
pub fn arms(is_touch: bool, punch: i32) -> Vec<Arm> {
    match is_touch {
        true => vec![Arm::new(1, punch)],
        false => vec![
            Arm::new(super::hero::CLOSE, punch),
            Arm::new(4 * super::hero::CLOSE, punch * 3 / 5),
        ],
    }
}

/// The arms of a caster who can usually bring off so many Active Points.
pub fn arms_of(world: &World, caster: Id, points: i32) -> Vec<Arm> {
    arms(false, super::hero::punch(world, caster, &Power::new(Kind::Blast, points / 5)) * 2 / 3)
}

/// Powers of any size that might serve now: the caster's favourites, and then plain ones.
pub fn wanted(world: &World, survey: &Survey) -> Vec<Power> {
    let is_crowd =
        |foe: &Seen| survey.quarry().any(|it| it.id != foe.id && it.hex.distance(foe.hex) <= 2);
    let burst = Power { shape: Shape::Explosion, ..Power::new(Kind::Blast, 1) };
    let kinds =
        [Kind::Blast, Kind::MentalBlast, Kind::KillingAttack, Kind::Entangle, Kind::Telekinesis];
    let more = [Kind::Healing, Kind::ForceField, Kind::Dispel, Kind::Flash];
    let plain = kinds.into_iter().chain(more).map(|kind| Power::new(kind, 1));
    let plain = plain.chain(survey.quarry().any(is_crowd).then_some(burst));
    let mut all = world.part::<Sheet>(survey.me).map_or(vec![], |it| it.favourites.clone());
    for power in plain {
        if all.iter().all(|it| (it.kind, it.shape) != (power.kind, power.shape)) {
            all.push(power);
        }
    }
    all.retain(|power| serves(world, survey, power));
    all
}

/// Whether a power can do anything that the scales would show, and is not already at work.
pub fn serves(world: &World, survey: &Survey, power: &Power) -> bool {
    let is_own = |id| world.part::<Spell>(id).is_some_and(|it| it.caster == survey.me);
    let is_running =
        || world.all::<Working>().any(|it| it.1.power.kind == power.kind && is_own(it.0));
    match power.kind {
        _ if power.trigger.is_some() => false,
        Kind::ForceField => {
            let mut worn = hero::effects_on(world, survey.me);
            survey.pressure(survey.me) > 50 && !worn.any(|it| matches!(it.1, Effect::Field(_)))
        }
        Kind::Summon | Kind::Invisibility | Kind::Darkness => !is_running(),
        Kind::Healing => survey.patient(1).is_some(),
        Kind::Dispel | Kind::Suppress => hostile_spells(world, survey).next().is_some(),
        _ => power.is_harmful(),
    }
}

/// Puts a power forward with its likeliest aims. An attack is aimed at so many enemies.
pub fn offer<A: Into<Answer>>(
    world: &World,
    survey: &Survey,
    power: &Power,
    foes: usize,
    ideas: &mut Ideas,
    cast: impl Fn(Aim) -> Option<A>,
) {
    let aim = match power.aiming() {
        Aiming::Foe | Aiming::Anyone => {
            // Holding one who is held, or down, gains nothing.
            let hurts = matches!(power.kind, Kind::Blast | Kind::KillingAttack | Kind::MentalBlast);
            let is_spent =
                |foe: &Seen| !hurts && (foe.health == 0 || hero::is_bound(world, foe.id));
            return ideas.attack(survey, foes, |foe| {
                (!is_spent(foe)).then(|| cast(Aim::Figure(foe.id)))?
            });
        }
        Aiming::Hex if power.is_attack() => {
            return ideas.attack(survey, foes, |foe| cast(Aim::Hex(foe.hex)));
        }
        Aiming::Hex => {
            let free = survey.here.neighbours().into_iter();
            let free = free.filter(|&hex| check_standing(world, survey.me, hex).is_ok());
            free.min_by_key(|hex| survey.quarry().map(|it| it.hex.distance(*hex)).min())
                .map(Aim::Hex)
        }
        Aiming::Friend if power.kind == Kind::Healing => survey.patient(1).map(Aim::Figure),
        Aiming::User | Aiming::Friend => Some(Aim::Figure(survey.me)),
        Aiming::Spell => hostile_spells(world, survey).next().map(Aim::Spell),
    };
    ideas.test_each(aim.and_then(cast));
}

/// A power at so many Active Points. What is no attack is never made larger than it is of use.
pub fn sized(world: &World, power: &Power, points: i32) -> Option<Power> {
    let tables = world.resource();
    let most = match power.kind {
        Kind::Summon => power.cost(tables).active,
        Kind::ForceField => 24,
        _ => points,
    };
    power.scaled_to(points.min(most), tables)
}
