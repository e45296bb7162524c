//! The referee spends the shifts that a caster let go: on anything but the caster.

use super::{cast::look, formula::*, *};
use crate::dice::Generator;
use rand::seq::IndexedRandom;

/// Asks the referee what the loose power does. It is asked again until all of it is spent.
#[derive(Component, Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Fallout {
    pub caster: Id,
    pub element: Text,
    pub shifts: i32,
    /// Those whom the spell was meant for. The tables do not reward the caster by hurting them.
    pub intended: Vec<Id>,
}

impl Question for Fallout {
    fn seat(&self, _: &World) -> Seat {
        Seat::Referee
    }

    fn prompt(&self, world: &World) -> String {
        format!("where does {}’s fallout of {} land?", world.name(self.caster), self.shifts)
    }
}

/// Wrecked scenery, beside an [`Area`]. It is only a mark.
#[derive(Component, Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(transparent)]
pub struct Scar(pub Look);

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Spend {
    /// The caster's foes get the tag.
    Aspect { name: Text, on: Holder },
    /// On one figure, or everyone in a zone. With `dodge`, they may roll to beat the amount.
    Stress { on: Holder, track: Track, amount: i32, dodge: bool },
    /// All that is left.
    Scenery,
}

impl Spend {
    pub fn cost(&self, fallout: &Fallout) -> i32 {
        let spread = |on: &Holder| if matches!(on, Holder::Zone(_)) { ZONE } else { 0 };
        match self {
            Self::Aspect { on, .. } => MANEUVER + spread(on),
            Self::Stress { on, amount, .. } => amount.saturating_add(spread(on)),
            Self::Scenery => fallout.shifts,
        }
    }
}

impl Fallout {
    /// Who stress on `holder` would reach.
    pub fn victims(&self, world: &World, holder: Holder) -> Vec<Id> {
        let mut reached = match holder {
            Holder::Zone(zone) => figures_in(world, zone),
            Holder::Figure(figure) if world.is_active(figure) => vec![figure],
            _ => vec![],
        };
        reached.retain(|&figure| figure != self.caster);
        reached
    }

    fn scar(&self, world: &mut World) -> Option<()> {
        let (centre, look) = (world.hex(self.caster)?, look(world, &self.element)?);
        // Scorch marks would show where a veiled caster stands.
        if !is_unseen(world, self.caster) {
            let mut hexes: Vec<_> =
                centre.within(2).filter(|&hex| hex != centre && world.map().is_open(hex)).collect();
            hexes.sort_by_key(|hex| (hex.distance(centre), (hex.q * 5 + hex.r * 3).rem_euclid(7)));
            hexes.truncate(2 * self.shifts as usize);
            hexes.sort_unstable();
            world.create((Scar(look), Area(hexes.into())));
        }
        tell!(
            world,
            Cue::Note,
            "Loose {} scars the ground around {}.",
            self.element,
            world.name(self.caster)
        );
        Some(())
    }
}

impl Reply for Spend {
    type To = Fallout;

    fn check(&self, fallout: &Fallout, world: &World) -> Result<(), Refusal> {
        if let Self::Aspect { on, .. } | Self::Stress { on, .. } = self {
            ensure!(*on != Holder::Figure(fallout.caster), "Fallout never lands on the caster.");
            on.check(world)?;
        }
        match self {
            Self::Aspect { name, .. } => check_text("The aspect", name)?,
            Self::Stress { on, amount, .. } => {
                ensure!(*amount > 0, "A hit is at least 1 stress.");
                ensure!(!fallout.victims(world, *on).is_empty(), "That would hit nobody.");
            }
            Self::Scenery => {}
        }
        let (cost, left) = (self.cost(fallout), fallout.shifts);
        ensure!(cost <= left, "That costs {}, and the fallout is {left}.", plural(cost, "shift"));
        Ok(())
    }

    fn apply(self, fallout: Fallout, world: &mut World) -> Option<()> {
        let (cost, tag) = (self.cost(&fallout), world.foes(fallout.caster));
        if cost < fallout.shifts {
            world.begin(Fallout { shifts: fallout.shifts - cost, ..fallout.clone() });
        }
        let cue = Cue::Mishap { who: fallout.caster };
        match self {
            Self::Aspect { name, on } => {
                tell!(world, cue, "The referee spends {cost} of the fallout on an aspect.");
                place_aspect(world, Aspect { name, holder: on, kind: AspectKind::Sticky, tag });
            }
            Self::Stress { on, track, amount, dodge } => {
                tell!(
                    world,
                    cue,
                    "The referee spends {cost} of the fallout: {amount} {track} stress to {}.",
                    on.name(world)
                );
                let material = Some(fallout.element.clone());
                let harm =
                    Harm { weapon: amount, material, cause: Cause::Mishap, tag, magical: true };
                let delivery = Delivery::of(track, false);
                for victim in fallout.victims(world, on) {
                    if dodge {
                        world.begin(
                            Strike::new(None, victim, amount, delivery).harming(harm.clone()),
                        );
                    } else {
                        harm.deal(world, None, victim, delivery, 0);
                    }
                }
            }
            Self::Scenery => fallout.scar(world)?,
        }
        Some(())
    }

    /// Picks by weight among what the shifts can buy near the caster.
    fn routine(fallout: &Fallout, world: &World, generator: &mut Generator) -> Option<Self> {
        let &Fallout { caster, shifts, .. } = fallout;
        let (tables, zones) = (world.resource::<Tables>(), world.resource::<Zones>());
        let (weights, here) = (tables.fallout_weights, zone_of(world, caster)?);
        let next_door =
            zones.get(here)?.neighbours.keys().flat_map(|&zone| figures_in(world, zone));
        let mut near = figures_in(world, here);
        near.extend(next_door.filter(|&figure| world.allied(caster, figure)));
        near.retain(|id| *id != caster && !fallout.intended.contains(id));
        near.sort_unstable();
        let bystander = near.choose(generator).copied();
        let ally = bystander.filter(|&figure| world.allied(caster, figure));
        let name = tables.element(&fallout.element)?.fallout.choose(generator)?.clone();
        let stress = |on, amount| Self::Stress { on, track: Track::Physical, amount, dodge: false };

        let mut options = vec![
            (Self::Aspect { name, on: ally.map_or(Holder::Scene, Holder::Figure) }, weights.aspect),
            (Self::Scenery, weights.scenery),
        ];
        if let Some(figure) = bystander {
            options.push((stress(Holder::Figure(figure), shifts), weights.stress));
            options.push((stress(Holder::Zone(here), shifts - ZONE), weights.zone));
        }
        options.retain(|(spend, _)| spend.check(fallout, world).is_ok());
        let chosen = options.choose_weighted(generator, |option| u32::from(option.1));
        Some(chosen.map_or(Self::Scenery, |option| option.0.clone()))
    }
}
