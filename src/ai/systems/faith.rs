//! An invocation takes effect a round after it is begun, so most are judged by hunch.

use super::*;
use crate::{
    games::percentile::{self as game, Sheet, Skill, Vitals},
    magic::faith::{
        self, Believer, Desecrate, Devotion, Fixture, Haunt, Invocation, Perform, Rebuked, Retort,
        Rite, Sanctity, Spirit, Stroll, Water, believer, is_unholy, spirit_in,
    },
};

pub struct Faith;

const VIAL: i32 = 20;

/// The worth of a spirit in a host, for being there at all and for each of its MP.
const SPIRIT: (i32, i32) = (800, 70);

/// How far a vial is thrown, and so how near a believer comes to those it suspects.
const THROW: i32 = 10;

/// The bystanders in whom a spirit is known to be. If none is, all those in whom one may be.
fn suspects(world: &World, survey: &Survey) -> Vec<Id> {
    let bystanders = || survey.foes().map(|it| it.id).filter(|&id| world.has::<Bystander>(id));
    let hosts: Vec<Id> = bystanders().filter(|&id| spirit_in(world, id).is_some()).collect();
    // A side that stands with no fighter in view must have one in hiding.
    let is_exorcist =
        Objective::of(world, survey.side).is_some_and(|it| it.1.goal == Goal::Exorcise);
    let is_haunted = is_exorcist || survey.quarry().next().is_none();
    if hosts.is_empty() && is_haunted { bystanders().collect() } else { hosts }
}

/// The chance in a hundred that Faith overcomes a creature's Persistence, roughly.
fn sway(world: &World, faith: i32, creature: Id) -> i32 {
    (50 + (faith - faith::persistence(world, creature, "").rating()) * 3 / 4).clamp(0, 95)
}

fn rebukes(world: &World, survey: &Survey, faith: i32, ideas: &mut Ideas) {
    let (me, recite) = (survey.me, Devotion::Recite);
    let chant = faith::chant_of(world, me).map(|it| it.1);
    let is_chanting = |invocation| chant.is_some_and(|it| it.rite.invocation() == invocation);
    let monsters = survey.quarry().filter(|it| !world.has::<Bystander>(it.id));
    let monsters: Vec<&Seen> = monsters.filter(|it| is_unholy(world, it.id)).collect();
    let threat =
        |it: &Seen| it.weight * (130 - 6 * it.hex.distance(survey.here)).clamp(30, 100) / 100;
    if is_chanting(Invocation::AbjureMonster) {
        let is_held = |id| {
            game::effects_on::<Rebuked>(world, id).any(|it| it.1.verdict != game::Verdict::Lose)
        };
        ideas.guess(
            Devotion::Sustain,
            monsters.iter().filter(|it| is_held(it.id)).map(|it| threat(it)).sum(),
        );
    } else {
        for towards in monsters.iter().take(3).map(|it| it.hex) {
            let cone = faith::rebuked_hexes(world, me, towards);
            let caught = monsters.iter().filter(|it| cone.contains(&it.hex));
            let worth = caught.map(|it| threat(it) * sway(world, faith, it.id) / 100).sum();
            ideas.guess(recite(Rite::AbjureMonster(towards)), worth);
        }
    }
    if is_chanting(Invocation::AbjureMagician) {
        ideas.guess(Devotion::Sustain, ACTION / 3);
    } else {
        for foe in survey.quarry().filter(|it| world.has::<Magician>(it.id)) {
            ideas.guess(recite(Rite::AbjureMagician(foe.id)), foe.weight * faith / 250);
        }
    }
    for spell in hostile_spells(world, survey).take(2) {
        ideas.test(recite(Rite::AbjureMagic(spell)));
    }
}

/// A line of holy water across the way of the unholy, while they are still some way off.
fn moat(world: &World, survey: &Survey, ideas: &mut Ideas) -> Option<()> {
    let here = survey.here;
    let coming =
        survey.quarry().filter(|it| is_unholy(world, it.id) && !world.has::<Bystander>(it.id));
    let nearest = coming.map(|it| it.hex).min_by_key(|it| it.distance(here));
    let nearest = nearest.filter(|it| (3..=THROW).contains(&it.distance(here)))?;
    let way = (0..6).min_by_key(|&way| (here + Hex::STEPS[way]).distance(nearest))?;
    let middle =
        Some(here + Hex::STEPS[way]).filter(|&it| Sanctity::at(world, it).next().is_none())?;
    ideas.guess(Water::Line { middle, towards: middle + Hex::STEPS[(way + 2) % 6] }, ACTION / 3);
    Some(())
}

fn exorcisms(world: &World, survey: &Survey, faith: i32, ideas: &mut Ideas) {
    let suspects = suspects(world, survey);
    // Each round it begins with another, so that in time all are tried.
    let first = (world.resource::<Clock>().now.round() + survey.me.0) as usize;
    let count = suspects.len() as i32;
    for &host in suspects.iter().cycle().skip(first).take(suspects.len()) {
        ideas.guess(Devotion::Recite(Rite::AbjureSpirit(host)), 10 * faith / count);
        if spirit_in(world, host).is_some() {
            ideas.test(Water::Throw(host));
        } else {
            ideas.guess(Water::Throw(host), 2 * ACTION / count);
        }
    }
    // A rebuke shows a spirit up, and reaches many at once.
    for towards in suspects.iter().filter_map(|&id| world.hex(id)).filter(|_| count > 1) {
        let cone = faith::rebuked_hexes(world, survey.me, towards);
        let caught =
            suspects.iter().filter(|&&id| world.hex(id).is_some_and(|it| cone.contains(&it)));
        ideas.guess(
            Devotion::Recite(Rite::AbjureMonster(towards)),
            3 * faith * caught.count() as i32 / count,
        );
    }
}

fn unholy_friends(world: &World, survey: &Survey) -> i32 {
    survey.friends().filter(|it| is_unholy(world, it.id)).count() as i32
}

/// The chance in a hundred that a figure can bear to touch Sanctity.
fn daring(world: &World, figure: Id) -> i32 {
    if is_unholy(world, figure) {
        faith::persistence(world, figure, "").rating().min(100)
    } else {
        100
    }
}

fn haunts(world: &World, survey: &Survey, ideas: &mut Ideas) {
    let Some(spirit) = Haunt::spirit(world, survey.me) else { return };
    let is_known = world.part::<Offstage>(spirit).is_none_or(|it| it.0 == Sides::ALL);
    let must_last = Objective::of(world, survey.side).is_some_and(|it| it.1.goal.waits());
    for host in survey.friends().filter(|_| is_known && must_last) {
        let is_hallowed = Sanctity::at(world, host.hex).next().is_some();
        ideas.guess(
            Haunt::Enter(host.id),
            3 * ACTION - host.pressure - ACTION * i32::from(is_hallowed),
        );
    }
    if is_known || !must_last {
        ideas.attack(survey, 2, |foe| Some(Haunt::Drain(foe.id)));
    }
}

/// The ceremonies that would serve against this enemy, the best first.
fn ceremonies(world: &World, survey: &Survey, own: &Believer) -> Vec<Answer> {
    let (me, left) = (survey.me, world.part::<Preparing>(survey.me).map_or(0, |it| it.0));
    // The last minute is kept for going back to its post.
    let perform = |rite| (faith::minutes(world, &rite) < left).then(|| Answer::from(Perform(rite)));
    let all = |invocation: Invocation| invocation.rites(world, me).into_iter().filter_map(perform);
    let has_monsters = survey.quarry().any(|it| is_unholy(world, it.id));
    let needs_sanctity = has_monsters || !suspects(world, survey).is_empty();
    let mut wishes = Vec::new();
    if needs_sanctity && own.water > 0 {
        wishes.extend(all(Invocation::SanctifyIcon).chain(all(Invocation::SanctifyAltar)));
        let is_plain =
            |it: &&Fixture| Sanctity::at(world, it.at).all(|other| other.1.source != Some(it.at));
        let overlooks = |it: &&Fixture| {
            has_monsters || survey.foes().any(|foe| survey.sees(world, it.at, foe.hex))
        };
        let fixtures = world.all::<Fixture>().map(|it| it.1).filter(is_plain).filter(overlooks);
        let has_time = perform(Rite::SanctifyBuilding).is_some()
            && left > faith::minutes(world, &Rite::SanctifyBuilding) + 1;
        let places = fixtures
            .filter(|it| has_time && it.at.distance(survey.here) > 1)
            .flat_map(|it| it.at.neighbours());
        wishes.extend(places.map(|hex| Answer::from(Stroll(hex))));
    }
    let post = Stroll::routes(world, me).and_then(|it| it.reached().first().copied());
    let is_holding = Objective::of(world, survey.side).is_some_and(|it| it.1.goal.hex().is_some());
    wishes.extend(post.filter(|_| is_holding || has_monsters).map(|hex| Answer::from(Stroll(hex))));
    wishes.extend(all(Invocation::SanctifyWeapon).filter(|_| has_monsters));
    wishes.extend(all(Invocation::SanctifyWater).filter(|_| needs_sanctity && own.water == 0));
    wishes.extend(
        all(Invocation::Anoint).filter(|_| survey.quarry().any(|it| world.has::<Magician>(it.id))),
    );
    wishes.extend(all(Invocation::Initiate).chain(all(Invocation::Bless)));
    wishes
}

impl Tactics for Faith {
    fn arms(&self, world: &World, figure: Id) -> Vec<Arm> {
        if !world.has::<Sheet>(figure) {
            return vec![];
        }
        let spirit = Haunt::spirit(world, figure).and_then(|it| world.part::<Spirit>(it));
        let drain = spirit.map(|it| Arm::new(1, percentile::punch(it.drain.most() + 2, it.combat)));
        // Against an enemy who only hides, words and water are all the arms that count.
        let is_foe = |id| !world.allied(figure, id);
        let hunts = || world.active().filter(|&id| is_foe(id)).all(|id| world.has::<Bystander>(id));
        let words = believer(world, figure).filter(|it| it.faith > 0).map(|it| {
            let is_priest =
                it.faith > world.part::<Sheet>(figure).map_or(0, |it| it.skill(Skill::Melee));
            Arm::new(THROW, if hunts() { it.faith } else { it.faith * i32::from(is_priest) / 4 })
        });
        drain.into_iter().chain(words).collect()
    }

    fn weigh(&self, scales: &mut Scales) {
        let world = scales.world;
        for (id, own) in world.all::<Believer>() {
            let bearer = world.part::<Attached>(id).map(|it| it.0);
            bearer.into_iter().for_each(|it| scales.purse(it, VIAL * own.water as i32));
        }
        for (id, _) in world.offstage::<Spirit>() {
            if let Some((lurker, vitals)) = world.part::<Lurker>(id).zip(world.part::<Vitals>(id)) {
                scales.side(lurker.figure.side, SPIRIT.0 + SPIRIT.1 * vitals.mp);
            }
        }
    }

    /// Every bystander of a haunted side shuns Sanctity, or the host would stand out.
    fn perils(&self, world: &World, survey: &Survey) -> Vec<(Hex, u16)> {
        let is_own = |id| world.part::<Lurker>(id).is_some_and(|it| it.figure.side == survey.side);
        let hides =
            world.has::<Bystander>(survey.me) && world.offstage::<Spirit>().any(|it| is_own(it.0));
        if !hides && !is_unholy(world, survey.me) {
            return vec![];
        }
        let is_kin = |deity: &Text| {
            survey.friends().any(|it| believer(world, it.id).is_some_and(|it| it.deity == *deity))
        };
        let areas = world
            .all::<Sanctity>()
            .filter(|it| !is_kin(&it.1.deity))
            .filter_map(|it| world.part::<Area>(it.0));
        areas.flat_map(|area| area.0.iter()).map(|&hex| (hex, if hides { 8 } else { 1 })).collect()
    }

    /// Magic is weak under a strong Domain.
    fn vantages(&self, world: &World, survey: &Survey) -> Vec<(Hex, i32)> {
        let domains = world.all::<faith::Domain>().filter(|_| world.has::<Magician>(survey.me));
        let weight = |(id, domain): (Id, &faith::Domain)| {
            let worth = -5 * i32::from(domain.strength).pow(2);
            Some(world.part::<Area>(id)?.0.iter().map(move |&hex| (hex, worth)))
        };
        domains.filter(|it| it.1.strength > 1).filter_map(weight).flatten().collect()
    }

    /// One of an unholy side goes to defile the altar or icon that shelters the enemy.
    fn detour(&self, world: &World, survey: &Survey) -> Option<Vec<Hex>> {
        let shelters =
            |&(id, _): &(Id, &Sanctity)| survey.quarry().any(|foe| world.covers(id, foe.id));
        let sources =
            world.all::<Sanctity>().filter(|_| unholy_friends(world, survey) > 1).filter(shelters);
        let source =
            sources.filter_map(|it| it.1.source).min_by_key(|it| it.distance(survey.here))?;
        let able = survey
            .friends()
            .filter(|it| world.has::<Sheet>(it.id) && !world.has::<Magician>(it.id));
        let fittest =
            able.max_by_key(|it| (daring(world, it.id) - 5 * it.hex.distance(source), it.id))?;
        let places = source.within(1).filter(|&hex| world.map().is_open(hex));
        (fittest.id == survey.me).then(|| places.collect())
    }

    fn harbours(&self, world: &World, figure: Id) -> bool {
        spirit_in(world, figure).is_some()
    }

    fn acts_unmoved(&self, world: &World, actor: Id) -> bool {
        believer(world, actor).is_some_and(|it| it.faith > 0)
            || Haunt::spirit(world, actor).is_some()
    }

    fn deeds(&self, world: &World, survey: &Survey, ideas: &mut Ideas) {
        let me = survey.me;
        if !world.has::<Sheet>(me) {
            return;
        }
        haunts(world, survey, ideas);
        let worth = unholy_friends(world, survey) * 4 * ACTION / 5 * daring(world, me) / 100;
        for (id, _) in world.all::<Sanctity>().filter(|_| worth > 0) {
            ideas.guess(Desecrate(id), worth);
        }
        let Some(own) = believer(world, me).filter(|_| !world.has::<Bystander>(me)) else { return };
        ideas.attack(survey, 2, |foe| {
            (own.water > 0 && is_unholy(world, foe.id)).then_some(Water::Throw(foe.id))
        });
        ideas.guess(Devotion::Pray, own.faith.min(60) / 5);
        moat(world, survey, ideas);
        exorcisms(world, survey, own.faith, ideas);
        if own.faith > 0 {
            rebukes(world, survey, own.faith, ideas);
        }
    }

    fn preparations(&self, world: &World, survey: &Survey) -> Vec<Answer> {
        let own = believer(world, survey.me).filter(|it| it.faith > 0);
        own.map_or(vec![], |own| ceremonies(world, survey, own))
    }

    fn habit(&self, game: &Game) -> Option<Answer> {
        game.asked::<faith::Witness>().map(|_| Retort::Abjure.into())
    }
}
