//! Evocation zones: maintained beams, balls and emanations, and the clouds that others leave.

use super::{blast::Blast, *};

/// Beside an [`Area`]. It acts on each figure in it once a round.
#[derive(Component, Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Zone {
    pub elements: Vec<Text>,
    pub dice: Pool,
    pub footprint: Footprint,
    /// The caster of an emanation.
    pub spares: Option<Id>,
    /// Those it has acted on this round.
    touched: Vec<Id>,
}

/// Marks the part of a spell that is ether lying on an [`Area`], whether or not it is a [`Zone`].
#[derive(Component, Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Cloud;

/// Makes a lasting spell with one part on these hexes, which blocks sight if an element does.
pub(super) fn cloud(
    world: &mut World,
    caster: Id,
    name: &str,
    elements: &[Text],
    hexes: Vec<Hex>,
    end: Slot,
) -> Id {
    let mix = Mix::of(world, elements);
    let (look, obscurer) = (mix.look(), mix.obscurer());
    let spell =
        world.create((Spell { caster, name: name.into(), look }, Expires(end), Strength(1)));
    let part = world.create((PartOf(spell), Cloud, Area(hexes.into())));
    obscurer.into_iter().for_each(|it| world.attach(part, it));
    part
}

impl Zone {
    /// Leaves on the board whatever lasts of a burst. `touched` have just been struck by it.
    pub(super) fn leave(
        world: &mut World,
        caster: Id,
        spell: &Evocation,
        footprint: &Footprint,
        touched: &[(Id, bool)],
    ) -> Option<()> {
        let maintained = spell.duration != Duration::Instant;
        if !maintained && spell.mix(world).obscurer().is_none() {
            return Some(());
        }
        let end = spell.duration.end(world.resource::<Clock>().now)?;
        let part = cloud(world, caster, &spell.title(), &spell.elements, footprint.hexes(), end);
        world.attach(world.spell_of(part), Strength(Cost::of(world, caster, spell).ok()?.measures));
        world.attach(world.spell_of(part), spell.magic(world, caster)?);
        if maintained && spell.mix(world).has_force() {
            let zone = Self {
                elements: spell.elements.clone(),
                dice: spell.dice(world),
                footprint: footprint.clone(),
                spares: matches!(spell.shape, Shape::Emanation { .. }).then_some(caster),
                touched: touched.iter().map(|it| it.0).collect(),
            };
            world.attach(part, zone);
        }
        Some(())
    }

    fn touch(world: &mut World, id: Id, who: Id) -> Option<()> {
        let (hex, caster) = (world.hex(who)?, world.part::<Spell>(world.spell_of(id))?.caster);
        let zone = world
            .part_mut::<Self>(id)
            .filter(|it| it.spares != Some(who) && !it.touched.contains(&who))?;
        let victims = vec![(who, zone.footprint.halves(hex)?)];
        zone.touched.push(who);
        let blast =
            Blast::new(caster, &zone.elements, zone.dice.clone(), zone.footprint.origin, victims);
        tell!(world, Cue::Note, "{} is in {}.", world.name(who), spell_name(world, id));
        blast.begin(world);
        Some(())
    }
}

fn expose(world: &mut World, who: Id) {
    let Some(hex) = world.hex(who).filter(|_| world.any::<Zone>() && world.is_active(who)) else {
        return;
    };
    let zones = world.all::<Zone>().filter(|it| it.1.footprint.halves(hex).is_some());
    let zones: Vec<Id> = zones.map(|it| it.0).collect();
    for zone in zones {
        Zone::touch(world, zone, who);
    }
}

pub(super) fn on_turn(world: &mut World) {
    expose(world, world.resource::<Clock>().now.figure);
}

pub(super) fn on_walk(world: &mut World) {
    if let Some(walker) = world.all::<Walk>().next_back().map(|it| it.1.walker) {
        expose(world, walker);
    }
}

pub(super) fn renew(
    clock: bevy_ecs::prelude::Res<Clock>,
    mut zones: bevy_ecs::prelude::Query<&mut Zone>,
) {
    if clock.now.tick.is_multiple_of(ROUND) {
        zones.iter_mut().for_each(|mut zone| zone.touched.clear());
    }
}
