//! Form: real matter, made between the hands. Only a solid keeps its shape.

use super::*;
use crate::board::Terrain;

/// Marks terrain that was evoked, so that it can be drawn as what it is.
#[derive(Component, Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Formed {
    pub at: Hex,
    pub name: Text,
    pub look: Look,
}

impl Work {
    pub fn check(&self, world: &World, caster: Id) -> Result<(), Refusal> {
        let tables = world.resource::<Tables>();
        match self {
            Self::Wall(hex) | Self::Cover(hex) => {
                check_touch(world, caster, Some(*hex), "the place")?;
                ensure!(world.map().is_open(*hex), "Something is there already.");
                let lying = world.all::<Item>().find(|it| it.1.place == Place::Lying(*hex));
                if let Some((_, item)) = lying {
                    return Err(refuse!("The {} is lying there.", item.name));
                }
                check_standing(world, caster, *hex)
            }
            Self::Weapon(place) => {
                ensure!(*place < tables.weapons.len(), "There is no such weapon.");
                ensure!(
                    world.need::<Sheet>(caster)?.weapons.len() < 20,
                    "Nobody can carry more weapons."
                );
                Ok(())
            }
            Self::Object(name) => {
                check_text("The object", name).and_then(|()| tables.check_allowed(name))
            }
        }
    }

    /// Whether an evocation roll also comes within the caster's craft.
    pub fn is_fine(world: &World, caster: Id, roll: i32) -> bool {
        roll <= Test::of(world, caster, Skill::Craft).rating()
    }

    pub(super) fn finish(
        &self,
        world: &mut World,
        caster: Id,
        spell: &Evocation,
        roll: i32,
    ) -> Option<()> {
        let (mix, title, at) = (spell.mix(world), spell.title(), spell.goal(world, caster)?);
        let (look, solid, liquid) = (mix.look(), mix.is(Matter::Solid), mix.is(Matter::Liquid));
        let cue = Cue::Released { who: caster, look: look.clone(), hexes: vec![at] };
        if !solid {
            let fate = if liquid { "splashes to the ground" } else { "drifts apart" };
            tell!(world, cue, "The {title} stands for a moment, and {fate}.");
            return Some(());
        }
        let (tables, fine) = (world.resource::<Tables>(), Self::is_fine(world, caster, roll));
        let quality = if fine { "well made" } else { "crude, and will break when it is used" };
        match self {
            Self::Wall(_) | Self::Cover(_) if world.occupant(at).is_some() => {
                tell!(world, cue, "Something unseen is in the way of the {title}.");
            }
            Self::Wall(_) | Self::Cover(_) => {
                let terrain =
                    if matches!(self, Self::Wall(_)) { Terrain::Wall } else { Terrain::Boulder };
                world.resource_mut::<Board>().0.0.set(at, terrain);
                tell!(world, cue, "A {title} rises, and stays.");
                world.create(Formed { at, name: title.into(), look });
            }
            Self::Weapon(place) => {
                let pattern = tables.weapons.get(*place)?.clone();
                let crude = Weapon {
                    damage: tables.crude_damage.clone(),
                    ammunition: Some(1),
                    ..pattern.clone()
                };
                tell!(
                    world,
                    cue,
                    "{} forms {}. It is {quality}.",
                    world.name(caster),
                    pattern.name
                );
                world.part_mut::<Sheet>(caster)?.weapons.push(if fine { pattern } else { crude });
            }
            Self::Object(name) => {
                let armour = Some(if fine { tables.hardening } else { 0 });
                tell!(world, cue, "{} forms the {name}. It is {quality}.", world.name(caster));
                world.create(Item {
                    name: name.clone(),
                    place: Place::Carried(caster),
                    weight: ENC,
                    armour,
                });
            }
        }
        Some(())
    }
}
