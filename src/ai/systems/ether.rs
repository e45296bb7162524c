use super::{percentile::MP, *};
use crate::{
    games::percentile::{Item, Sheet, Skill},
    magic::ether::{
        self, Art, Burning, Craft, Duration, Evocation, Evoke, Evoker, Gear, Shape, Steel, Steeled,
        Steeling, Tables, Verve, Zone,
    },
};
use std::cmp::Reverse;

pub struct Ether;

const MEASURE: i32 = 5;

/// The rows of the Bolt Table that it chooses among: a thrifty one, a full one, and a last throw.
const ROWS: [i32; 3] = [3, 6, 9];

/// The source to draw on, with what it holds. A staff costs nothing that would run out.
fn source(world: &World, caster: Id, measures: i32) -> Option<(Id, i32)> {
    let is_own = |id| world.part::<ether::Controller>(id).is_some_and(|it| it.0 == caster);
    let sources = ether::sources(world, caster).filter(|it| is_own(it.0));
    let held = sources
        .filter_map(|(id, gear)| Some((id, gear.level()?.0, matches!(gear, Gear::Staff { .. }))));
    held.max_by_key(|&(_, held, is_staff)| (held.min(measures), is_staff, held))
        .map(|it| (it.0, it.1))
}

/// The enemy vessel that is most worth breaking.
pub fn fullest_vessel(world: &World, survey: &Survey) -> Option<Id> {
    let is_theirs =
        |id| world.part::<Item>(id).is_some_and(|it| it.guardian(world, survey.me).is_some());
    let vessels = world.all::<Gear>().filter_map(|(id, gear)| match *gear {
        Gear::Vessel { measures, .. } if measures > ROWS[1] && is_theirs(id) => {
            Some((measures, id))
        }
        _ => None,
    });
    vessels.max().map(|it| it.1)
}

/// The caster's elements that wound, and those that only hinder. The surest come first.
fn elements<'a>(world: &World, evoker: &'a Evoker) -> [Vec<&'a Text>; 2] {
    let mut known: Vec<(&Text, &i32)> = evoker.elements.iter().collect();
    known.sort_by_key(|it| Reverse(it.1));
    [true, false].map(|wounds| {
        let fits =
            |it: &ether::Element| it.wounds.is_some() == wounds && (wounds || it.rider.is_some());
        let fits = |name: &&Text| world.resource::<Tables>().element(name).is_some_and(fits);
        known.iter().map(|it| it.0).filter(fits).collect()
    })
}

/// An instant evocation, no stronger than the ether and MP at hand allow.
fn evoke(world: &World, caster: Id, element: &Text, shape: Shape, row: i32) -> Option<Evoke> {
    let (source, held) = source(world, caster, row)?;
    let intensity = row.min(held).min(ether::reserve(world, caster) - 2);
    let (elements, duration) = (vec![element.clone()], Duration::Instant);
    Some(Evoke::Spell(Evocation {
        elements,
        substance: None,
        shape,
        intensity,
        duration,
        source,
        convert: 0,
    }))
}

/// A harmless cloud round a friend who must be kept from the enemy’s sight.
fn shroud(world: &World, survey: &Survey, evoker: &Evoker) -> Option<Evoke> {
    let only_hides = |name: &Text| {
        let mix = ether::Mix::of(world, std::slice::from_ref(name));
        mix.obscurer().is_some() && !mix.has_force()
    };
    let element = evoker.elements.iter().filter(|it| only_hides(it.0)).max_by_key(|it| it.1)?.0;
    let friend = survey.friends().filter(|it| it.need_of_cover() > 0).max_by_key(|it| it.weight)?;
    evoke(world, survey.me, element, Shape::Ball { at: friend.hex, radius: 0 }, 1)
}

impl Tactics for Ether {
    fn arms(&self, world: &World, figure: Id) -> Vec<Arm> {
        let arms = || {
            let (evoker, tables) = (world.part::<Evoker>(figure)?, world.resource::<Tables>());
            let row = source(world, figure, ROWS[1])?
                .1
                .min(ether::reserve(world, figure) - 2)
                .min(ROWS[1]);
            let throw = world.part::<Sheet>(figure).filter(|_| row > 1)?.skill(Skill::Throw);
            let punch = percentile::punch(
                tables.dice(row).most(),
                evoker.forms.get(&Art::Bolt)? * throw / 100,
            );
            Some(percentile::missile(tables.throw_range, punch).into())
        };
        arms().unwrap_or_default()
    }

    fn weigh(&self, scales: &mut Scales) {
        let world = scales.world;
        for (id, gear) in world.all::<Gear>() {
            let worth = match *gear {
                // The last few measures are all that makes an evoker more than a poor fighter.
                Gear::Vessel { measures, .. } => MEASURE * (measures + measures.min(ROWS[1])),
                Gear::Matrix { mp, .. } => (MP - 1) * mp,
                Gear::Staff { .. } | Gear::Goggles => 0,
            };
            let bearer = world.part::<Item>(id).and_then(Item::bearer);
            bearer.into_iter().for_each(|bearer| scales.purse(bearer, worth));
        }
        for (effect, _) in world.all::<Burning>() {
            scales.each_round(effect, |_| -ACTION / 2);
        }
        for (effect, zone) in world.all::<Zone>() {
            scales.effect(effect, |figure| {
                if zone.spares == Some(figure) { 0 } else { -10 * zone.dice.most() }
            });
        }
    }

    fn perils(&self, world: &World, survey: &Survey) -> Vec<(Hex, u16)> {
        let zones = world.all::<Zone>().filter(|it| it.1.spares != Some(survey.me));
        zones.flat_map(|it| it.1.footprint.hexes()).map(|hex| (hex, 8)).collect()
    }

    fn deeds(&self, world: &World, survey: &Survey, ideas: &mut Ideas) {
        let me = survey.me;
        if world.has::<Verve>(me) && !is_under::<Steeled>(world, me) {
            ideas.test(Steeling { steel: Steel::Body, mp: *Steeling::MP.end() });
        }
        let Some(evoker) = world.part::<Evoker>(me) else { return };
        let [wounding, hindering] = elements(world, evoker);
        let mut bolts = |element, row, foes| {
            ideas.attack(survey, foes, |foe| evoke(world, me, element, Shape::Bolt(foe.id), row));
        };
        for (place, element) in wounding.iter().take(3).enumerate() {
            bolts(element, ROWS[1], if place == 0 { 2 } else { 1 });
        }
        wounding.iter().take(1).for_each(|element| {
            [ROWS[0], ROWS[2]].into_iter().for_each(|row| bolts(element, row, 1))
        });
        hindering.iter().take(3).for_each(|element| bolts(element, ROWS[1], 1));
        ideas.test_each(shroud(world, survey, evoker));
        let Some(element) = wounding.first() else { return };
        let cast = |shape, row| evoke(world, me, element, shape, row);
        let is_crowd = |foe: &Seen| survey.quarry().any(|it| it.hex.distance(foe.hex) == 1);
        let ball = |foe: &Seen| Shape::Ball { at: foe.hex, radius: 1 };
        ideas.attack(survey, 1, |foe| cast(ball(foe), ROWS[0] + 1).filter(|_| is_crowd(foe)));
        // A beam needs no throw, and grows dear with its length.
        ideas.attack(survey, 1, |foe| {
            cast(Shape::Beam(foe.hex), ROWS[1]).filter(|_| foe.hex.distance(survey.here) <= 6)
        });
        let is_beset = survey.quarry().filter(|it| it.hex.distance(survey.here) == 1).count() > 1;
        let vessel = fullest_vessel(world, survey).map(Shape::Bolt);
        for shape in vessel.into_iter().chain(is_beset.then_some(Shape::Emanation { radius: 1 })) {
            ideas.test_each(cast(shape, ROWS[0] + 1));
        }
        for (vessel, _) in ether::sources(world, me).filter(|it| it.1.level() > Some((ROWS[0], 0)))
        {
            ideas.guess(Evoke::Claim(vessel), ACTION / 3);
        }
    }

    fn preparations(&self, _: &World, _: &Survey) -> Vec<Answer> {
        vec![Craft::Gloves.into(), Craft::Prime.into()]
    }
}
