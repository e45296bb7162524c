//! Domains: ground where a deity's hold weighs on magic.

use super::*;
use std::sync::Arc;

pub(super) const FULL: u8 = 5;
const SHELTER: i32 = 20;

/// Beside an [`Area`], or on an abjured magician. Where several lie, the strongest counts.
#[derive(Component, Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Domain {
    pub deity: Text,
    pub strength: u8,
}

/// The strongest Domain on a hex that this World knows of.
pub fn domain_at(world: &World, hex: Hex) -> Option<&Domain> {
    let lies_here = |id: Id| world.part::<Area>(id).is_some_and(|area| area.contains(hex));
    world.all::<Domain>().filter(|it| lies_here(it.0)).map(|it| it.1).max_by_key(|it| it.strength)
}

pub(super) fn strength_on(world: &World, figure: Id) -> u8 {
    effects_on::<Domain>(world, figure).map(|it| it.1.strength).max().unwrap_or(0)
}

impl Domain {
    /// What it does to magic, in words.
    pub fn effect(&self) -> &'static str {
        match self.strength {
            0 => "magic is unhindered",
            1 => "all magic takes a test",
            2 => "all magic takes a test, and the faithful resist it at +20%",
            3 => "magic is cast at −20%, and the faithful resist it at +20%",
            4 => "magic is cast at −50%, and the faithful resist it at +20%",
            _ => "all magic fails",
        }
    }

    /// Gives an effect this Domain's weight. Its modifiers share one name, so they never add up.
    pub(super) fn weigh_on(self, world: &mut World, id: Id) {
        let penalty = [0, 0, 0, -20, -50, -100][usize::from(self.strength.min(FULL))];
        if penalty < 0 {
            world.attach(
                id,
                Modifier { term: Term("Domain".into(), penalty), scope: Scope::Magic, once: false },
            );
        }
        if self.strength >= 2 {
            world.attach(
                id,
                Shelters { creed: self.deity.clone(), term: Term("Domain".into(), SHELTER) },
            );
        }
        world.attach(id, (self, Stresses));
    }

    /// `hexes` are sorted. It is known to `known` alone.
    pub(crate) fn lay(self, world: &mut World, hexes: Arc<[Hex]>, known: Sides) -> Option<Id> {
        (world.resource::<Tables>().domains && self.strength > 0 && !hexes.is_empty()).then(|| {
            let id = world.create((Area(hexes), Private(known)));
            self.weigh_on(world, id);
            id
        })
    }
}

/// Raises the deity's Domain by one step on these hexes. The step is taken from the land's own
/// Strength and never from another step, so steps do not add up.
pub(super) fn raise(world: &mut World, sanctity: Id, deity: &Text, hexes: &[Hex], known: Sides) {
    let of_the_land = |&(id, it): &(Id, &Domain)| it.deity == *deity && !world.has::<PartOf>(id);
    let step = |(id, domain): (Id, &Domain)| {
        let (area, secret) = (world.part::<Area>(id)?, world.part::<Private>(id)?);
        let shared: Arc<[Hex]> = hexes.iter().copied().filter(|&hex| area.contains(hex)).collect();
        Some((domain.strength, shared, known.and(secret.0)))
    };
    let mut steps: Vec<_> = world.all::<Domain>().filter(of_the_land).filter_map(step).collect();
    steps.push((0, hexes.into(), known));
    for (below, hexes, known) in steps {
        if let Some(id) = (Domain { deity: deity.clone(), strength: (below + 1).min(FULL) })
            .lay(world, hexes, known)
        {
            world.attach(id, PartOf(sanctity));
        }
    }
}
