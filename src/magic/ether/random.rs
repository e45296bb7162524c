//! Evocations by chance, for random play.

use super::*;
use rand::{
    RngExt,
    seq::{IndexedRandom, IteratorRandom},
};

pub(super) fn evoke(world: &World, caster: Id, generator: &mut Generator) -> Option<Evoke> {
    let evoker = world.part::<Evoker>(caster)?;
    let source = sources(world, caster).choose(generator)?.0;
    match generator.random_range(0..40) {
        0 => return Some(Evoke::Dismiss(world.all::<Spell>().choose(generator)?.0)),
        1..6 => return Some(Evoke::Claim(source)),
        _ => {}
    }
    let shape = shape(world, caster, generator)?;
    let count = match shape {
        Shape::Charge(_) => 0,
        _ => 1 + usize::from(generator.random_ratio(1, 8)),
    };
    let elements: Vec<Text> = evoker.elements.keys().cloned().sample(generator, count);
    let known = Mix::of(world, &elements).0.first().and_then(|it| it.substances.first()).cloned();
    let duration = match generator.random_range(0..20) {
        0..4 => Duration::Maintained(generator.random_range(1..=4), Unit::Rounds),
        4 => Duration::Maintained(1, *Unit::ALL.choose(generator)?),
        5..10 if shape.can_be_permanent() => Duration::Permanent,
        _ => Duration::Instant,
    };
    Some(Evoke::Spell(Evocation {
        elements,
        substance: known.filter(|_| generator.random_ratio(1, 10)),
        shape,
        intensity: generator.random_range(1..=6),
        duration,
        source,
        convert: if generator.random_ratio(1, 8) { generator.random_range(1..=3) } else { 0 },
    }))
}

fn shape(world: &World, caster: Id, generator: &mut Generator) -> Option<Shape> {
    let foe = any_near(world, caster, |id| !world.allied(caster, id), generator).unwrap_or(caster);
    let (item, beside) = (
        world.all::<Item>().choose(generator)?.0,
        *world.hex(caster)?.neighbours().choose(generator)?,
    );
    let object =
        if generator.random_ratio(1, 8) { Object::Thing(item) } else { Object::Terrain(beside) };
    // What can be evoked anywhere is drawn seldom, or the ether would be gone before the enemy came.
    Some(match generator.random_range(0..100) {
        0..25 => Shape::Bolt(foe),
        25..30 => Shape::Bolt(item),
        30..45 => Shape::Beam(world.hex(foe)?),
        45..62 => Shape::Ball { at: world.hex(foe)?, radius: generator.random_range(0..=2) },
        62..65 => Shape::Emanation { radius: generator.random_range(1..=2) },
        65 => Shape::Form(Work::Wall(beside)),
        66 => Shape::Form(Work::Cover(beside)),
        67 => Shape::Form(Work::Weapon(generator.random_range(0..2))),
        68 => Shape::Form(Work::Object("wedge".into())),
        69..79 => Shape::Sympathy(object),
        79..85 => Shape::Antipathy(object),
        85..93 => Shape::Imbue(if generator.random_ratio(1, 4) {
            any_near(world, caster, |_| true, generator)?
        } else {
            foe
        }),
        _ => Shape::Charge(item),
    })
}
