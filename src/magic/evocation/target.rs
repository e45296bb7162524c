//! What a spell can be aimed at.

use super::*;
use crate::board::Hex;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Target {
    Figure(Id),
    Zone(ZoneId),
    Scene,
    Border(ZoneId, ZoneId),
    Aspect(Id),
    Spell(Id),
}

impl Target {
    /// What an aspect would be put on, or is on.
    pub fn holder(self, world: &World) -> Option<Holder> {
        match self {
            Self::Figure(figure) => Some(Holder::Figure(figure)),
            Self::Zone(zone) => Some(Holder::Zone(zone)),
            Self::Scene => Some(Holder::Scene),
            Self::Aspect(aspect) => Some(world.part::<Aspect>(aspect)?.holder),
            Self::Border(..) | Self::Spell(_) => None,
        }
    }

    pub fn name(self, world: &World) -> String {
        let zones = world.resource::<Zones>();
        match self {
            Self::Border(a, b) => format!("the border of {} and {}", zones.name(a), zones.name(b)),
            Self::Aspect(id) => world.part::<Aspect>(id).map_or(String::new(), |aspect| {
                format!("“{}” on {}", aspect.name, aspect.holder.name(world))
            }),
            Self::Spell(id) => spell_name(world, id),
            _ => self.holder(world).map_or("", |holder| holder.name(world)).into(),
        }
    }

    pub fn hexes(self, world: &World) -> Vec<Hex> {
        let zones = world.resource::<Zones>();
        match self {
            Self::Figure(figure) => Vec::from_iter(world.hex(figure)),
            Self::Zone(zone) => zones.get(zone).map_or(vec![], |zone| zone.area.0.to_vec()),
            Self::Scene => vec![],
            Self::Border(a, b) => zones.edge_area(Border(a, Some(b))).0.to_vec(),
            Self::Aspect(id) | Self::Spell(id) => world.hexes_of(id),
        }
    }

    /// Refuses a target that this effect cannot have, or that the caster cannot see.
    pub fn check(self, world: &World, caster: Id, effect: &Effect) -> Result<(), Refusal> {
        ensure!(effect.takes(self), "This kind of spell cannot be aimed at {}.", self.name(world));
        let in_sight = |hexes: Vec<Hex>| {
            let seen = hexes.is_empty() || sees_any(world, caster, hexes);
            ensure!(seen, "{} cannot see {}.", world.name(caster), self.name(world));
            Ok(())
        };
        match self {
            Self::Figure(figure) => {
                let (name, ally) = (world.name(figure), world.allied(caster, figure));
                match effect {
                    Effect::Attack(_) | Effect::Block(Ward::Bind) => {
                        insist!(world, caster, !ally, "{name} is no enemy.")
                    }
                    Effect::Block(_) => insist!(world, caster, ally, "{name} is no ally."),
                    _ => {}
                }
                Holder::Figure(figure).check_sight(world, caster)
            }
            Self::Zone(zone) => Holder::Zone(zone).check_sight(world, caster),
            Self::Scene => Ok(()),
            Self::Border(a, b) => {
                ensure!(
                    world.resource::<Zones>().border(a, b).is_some(),
                    "Those zones do not touch."
                );
                in_sight(self.hexes(world))
            }
            Self::Aspect(aspect) => Aspect::removable(world, caster, aspect).map(drop),
            Self::Spell(id) if *effect == Effect::Prolong => {
                ensure!(
                    world.need::<Spell>(id)?.caster == caster,
                    "Only its caster can prolong a spell."
                );
                Ok(())
            }
            Self::Spell(id) => {
                world.need::<Spell>(id)?;
                // A spell on a veiled figure is felt rather than seen, wherever it is.
                let hidden =
                    |part| world.part::<Attached>(part).is_some_and(|it| is_unseen(world, it.0));
                if world.parts_of(id).into_iter().any(hidden) {
                    Ok(())
                } else {
                    in_sight(world.outline(id))
                }
            }
        }
    }
}
