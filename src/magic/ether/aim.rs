//! Where an evocation can be put, and the hexes that it then covers.

use super::{formula::*, *};
use crate::games::percentile::characteristics;

/// One set of hexes for the rules and the picture alike.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Footprint {
    /// What is driven back is driven from here.
    pub origin: Hex,
    pub full: Vec<Hex>,
    pub half: Vec<Hex>,
}

impl Footprint {
    /// Rings round a centre, as far as walls let them spread.
    pub fn rings(world: &World, centre: Hex, radius: i32, emanation: bool) -> Self {
        let map = world.map();
        let reached = |&hex: &Hex| match map.terrain(hex) {
            Some(_) if hex == centre => !emanation,
            Some(terrain) => !terrain.blocks_sight() && map.sees(centre, hex),
            None => false,
        };
        let is_full = |hex: &Hex| hex.distance(centre) <= full_rings(radius, emanation);
        let (full, half) = centre.within(radius).filter(reached).partition(is_full);
        Self { origin: centre, full, half }
    }

    pub fn hexes(&self) -> Vec<Hex> {
        let mut hexes = [&self.full[..], &self.half].concat();
        hexes.sort_unstable();
        hexes
    }

    /// Whether a hex takes only half. `None` if it is outside.
    pub fn halves(&self, hex: Hex) -> Option<bool> {
        let halved = self.half.contains(&hex);
        (halved || self.full.contains(&hex)).then_some(halved)
    }

    /// The figures and loose items in it, and whether each takes half. The farthest come first, so
    /// that those driven back do not land on one another.
    pub fn victims(&self, world: &World) -> Vec<(Id, bool)> {
        let mut hexes: Vec<Hex> = self.full.iter().chain(&self.half).copied().collect();
        hexes.sort_unstable();
        let ends = hexes.first().zip(hexes.last()).into_iter();
        let band = ends.flat_map(|(&first, &last)| {
            world.by_range::<Item>(Place::Lying(first), Place::Lying(last))
        });
        let mut loose: Vec<Id> = band.filter(|it| it.1.armour.is_some()).map(|it| it.0).collect();
        loose.sort_unstable();
        let placed = |id| Some((Object::Thing(id).hex(world)?, id));
        let mut all: Vec<_> =
            world.active_on(&hexes).into_iter().chain(loose).filter_map(placed).collect();
        all.sort_by_key(|it| -it.0.distance(self.origin));
        all.into_iter().filter_map(|(hex, id)| Some((id, self.halves(hex)?))).collect()
    }
}

impl Evocation {
    /// The hex that it is aimed at.
    pub fn goal(&self, world: &World, caster: Id) -> Option<Hex> {
        match self.shape {
            Shape::Beam(hex) | Shape::Ball { at: hex, .. } => Some(hex),
            Shape::Form(Work::Wall(hex) | Work::Cover(hex)) => Some(hex),
            Shape::Bolt(id) | Shape::Imbue(id) => Object::Thing(id).hex(world),
            Shape::Sympathy(object) | Shape::Antipathy(object) => object.hex(world),
            Shape::Emanation { .. } | Shape::Form(_) | Shape::Charge(_) => world.hex(caster),
        }
    }

    /// What it covers if it goes where it is aimed.
    pub fn footprint(&self, world: &World, caster: Id) -> Option<Footprint> {
        let (here, goal) = (world.hex(caster)?, self.goal(world, caster)?);
        let full = match self.shape {
            Shape::Ball { radius, .. } => {
                return Some(Footprint::rings(world, goal, radius, false));
            }
            Shape::Emanation { radius } => {
                return Some(Footprint::rings(world, here, radius, true));
            }
            Shape::Beam(_) => {
                let clear = |hex| world.map().terrain(hex).is_some_and(|it| !it.blocks_sight());
                let lean = if here.between(goal, 1).all(clear) { 1 } else { -1 };
                here.between(goal, lean).chain([goal]).collect()
            }
            _ => vec![goal],
        };
        Some(Footprint { origin: here, full, half: vec![] })
    }

    /// The roll that it needs to arrive, if any.
    pub fn delivery(&self, world: &World, caster: Id) -> Option<Test> {
        let (here, goal) = (world.hex(caster)?, self.goal(world, caster)?);
        let (table, covered) = (
            world.resource::<crate::games::percentile::Tables>().modifiers,
            has_cover(world, here, goal),
        );
        let far = here.distance(goal) * METRES_A_HEX > world.resource::<Tables>().throw_range;
        let prone = world.part::<Stance>(caster)?.prone;
        let throw = Test::of(world, caster, Skill::Throw)
            .with("long range", i32::from(far) * table.long_range)
            .with("prone", i32::from(prone) * table.prone);
        match self.shape {
            Shape::Ball { .. } => Some(throw),
            Shape::Bolt(target) => {
                let guarded =
                    world.part::<Item>(target).and_then(|it| it.guardian(world, caster)).is_some();
                let throw = throw.with("cover", i32::from(covered) * table.cover);
                Some(throw.with("a carried item", i32::from(guarded) * table.carried_item))
            }
            Shape::Beam(_) if covered => Some(Test::of(world, caster, Skill::Perception)),
            Shape::Sympathy(Object::Thing(item)) | Shape::Antipathy(Object::Thing(item)) => {
                Handle::snatch(world, caster, item).map(|mut test| {
                    test.purpose = "Touch".into();
                    test
                })
            }
            _ => None,
        }
    }

    pub(super) fn check_aim(&self, world: &World, caster: Id) -> Result<(), Refusal> {
        let (tables, here) = (world.resource::<Tables>(), world.need::<Position>(caster)?.0);
        if let Shape::Bolt(id) | Shape::Imbue(id) = self.shape {
            let figure = world.part::<Item>(id).map_or(Some(id), Item::bearer);
            figure.iter().try_for_each(|&it| sees(world, caster, it))?;
        }
        let goal = self.goal(world, caster).ok_or_else(|| refuse!("Choose a target."))?;
        let terrain = world.map().terrain(goal).ok_or_else(|| refuse!("That is off the map."))?;
        sees_hex(world, caster, goal, "the target")?;
        let (metres, most) = (here.distance(goal) * METRES_A_HEX, 2 * tables.throw_range);
        if matches!(self.shape, Shape::Bolt(_) | Shape::Ball { .. }) {
            insist!(
                world,
                caster,
                metres <= most,
                "That is {metres} m away, and a throw carries {most} m."
            );
        }
        match &self.shape {
            &Shape::Bolt(id) => match world.part::<Item>(id) {
                Some(item) => {
                    ensure!(item.armour.is_some(), "No bolt can break the {}.", item.name)
                }
                None => ensure!(world.is_active(id) && id != caster, "Choose another target."),
            },
            Shape::Beam(_) => {
                ensure!(goal != here, "A beam needs a direction: choose another hex.")
            }
            Shape::Ball { radius, .. } => {
                ensure!(
                    (0..=MAX_RADIUS).contains(radius),
                    "A ball’s radius is from 0 to {MAX_RADIUS}."
                );
                ensure!(!terrain.blocks_sight(), "A ball cannot burst inside {}.", terrain.name());
            }
            Shape::Emanation { radius } => {
                ensure!(
                    (1..=MAX_RADIUS).contains(radius),
                    "An emanation’s radius is from 1 to {MAX_RADIUS}."
                )
            }
            Shape::Form(work) => work.check(world, caster)?,
            Shape::Sympathy(object) | Shape::Antipathy(object) => {
                check_touch(world, caster, Some(goal), "it")?;
                match *object {
                    Object::Thing(item) => world.need::<Item>(item).map(drop)?,
                    Object::Terrain(_) => ensure!(
                        object.strength(world).is_some(),
                        "Choose a wall, a boulder, a shut door or an item."
                    ),
                }
            }
            &Shape::Imbue(target) => {
                let (name, size) =
                    (world.name(target), characteristics(world, target).map_or(0, |it| it.siz));
                ensure!(
                    world.is_active(target) && size > 0,
                    "There is nothing of {name} to imbue."
                );
                check_touch(world, caster, Some(goal), name)?;
            }
            &Shape::Charge(matrix) => {
                let gear = Gear::within_reach(world, caster, matrix)?;
                let (mp, most) = gear
                    .level()
                    .filter(|_| gear.is_matrix())
                    .ok_or_else(|| refuse!("That is no matrix."))?;
                ensure!(mp < most, "The matrix is full.");
                ensure!(mp + self.intensity <= most, "The matrix has room for {} MP.", most - mp);
            }
        }
        Ok(())
    }
}
