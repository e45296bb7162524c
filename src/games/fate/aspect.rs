use super::*;

/// What an aspect is on.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub enum Holder {
    Figure(Id),
    Zone(ZoneId),
    Scene,
}

impl Holder {
    pub fn name(self, world: &World) -> &str {
        match self {
            Self::Figure(figure) => world.name(figure),
            Self::Zone(zone) => world.resource::<Zones>().name(zone),
            Self::Scene => "the scene",
        }
    }

    /// Refuses a holder that is not in play.
    pub fn check(self, world: &World) -> Result<(), Refusal> {
        match self {
            Self::Figure(figure) => {
                ensure!(world.is_active(figure), "{} is out of the fight.", world.name(figure));
            }
            Self::Zone(zone) => drop(world.resource::<Zones>().need(zone)?),
            Self::Scene => {}
        }
        Ok(())
    }

    /// Refuses a holder that `looker` cannot see.
    pub fn check_sight(self, world: &World, looker: Id) -> Result<(), Refusal> {
        self.check(world)?;
        match self {
            Self::Figure(figure) => sees(world, looker, figure),
            Self::Zone(zone) => {
                let zone = world.resource::<Zones>().need(zone)?;
                let map = world.map();
                let open = zone.area.0.iter().copied().filter(|&hex| map.is_open(hex));
                let seen = zone.area.contains(world.need::<Position>(looker)?.0)
                    || sees_any(world, looker, open);
                ensure!(seen, "{} cannot see into {}.", world.name(looker), zone.name);
                Ok(())
            }
            Self::Scene => Ok(()),
        }
    }

    /// The figure that would resist what `actor` does to this holder.
    pub fn resister(self, world: &World, actor: Id) -> Option<Id> {
        match self {
            Self::Figure(figure) if !world.allied(actor, figure) => Some(figure),
            _ => None,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum AspectKind {
    Personal,
    Consequence,
    /// Stays after its tag is used.
    Sticky,
    /// Gone after one use.
    Fragile,
}

impl AspectKind {
    /// A mundane maneuver that only ties is fragile.
    pub fn of_margin(margin: i32) -> Self {
        if margin > 0 { Self::Sticky } else { Self::Fragile }
    }
}

#[derive(Component, Clone, Debug, PartialEq, Serialize, Deserialize)]
#[component(immutable)]
pub struct Aspect {
    pub name: Text,
    pub holder: Holder,
    pub kind: AspectKind,
    /// The sides that may invoke it once for free. The first to do so uses the tag up.
    pub tag: Sides,
}

impl Keyed for Aspect {
    type Key = Holder;

    fn keys(&self) -> impl IntoIterator<Item = Holder> {
        [self.holder]
    }
}

impl Aspect {
    pub fn create(self, world: &mut World) -> Id {
        match self.holder {
            Holder::Figure(figure) => world.create((self, Attached(figure))),
            Holder::Zone(zone) => match world.resource::<Zones>().get(zone) {
                Some(zone) => world.create((self, zone.area.clone())),
                None => world.create(self),
            },
            Holder::Scene => world.create(self),
        }
    }

    /// Whether a maneuver can remove it.
    pub fn is_temporary(&self) -> bool {
        matches!(self.kind, AspectKind::Sticky | AspectKind::Fragile)
    }

    /// Refuses unless `actor` could try to remove the aspect.
    pub fn removable(world: &World, actor: Id, aspect: Id) -> Result<&Self, Refusal> {
        let aspect = world.need::<Self>(aspect)?;
        ensure!(aspect.is_temporary(), "No maneuver can remove “{}”.", aspect.name);
        aspect.holder.check_sight(world, actor)?;
        Ok(aspect)
    }

    pub fn personal(world: &World, figure: Id) -> impl Iterator<Item = (Id, &Self)> {
        world.by::<Self>(Holder::Figure(figure)).filter(|it| it.1.kind == AspectKind::Personal)
    }
}

/// The aspects on these figures, on their zones and on the scene.
pub fn bearing_on<'w>(world: &'w World, figures: &[Id]) -> impl Iterator<Item = (Id, &'w Aspect)> {
    let zones = figures.iter().filter_map(|&figure| zone_of(world, figure)).map(Holder::Zone);
    let holders = figures.iter().copied().map(Holder::Figure).chain(zones).chain([Holder::Scene]);
    let mut found: Vec<_> = holders.flat_map(|holder| world.by(holder)).collect();
    found.sort_unstable_by_key(|it| it.0);
    found.dedup_by_key(|it| it.0);
    found.into_iter()
}

/// Puts a new aspect in play, and says so.
pub fn place_aspect(world: &mut World, aspect: Aspect) -> Id {
    let Aspect { name, holder, kind, .. } = &aspect;
    let lasting = if *kind == AspectKind::Fragile { "good for one use" } else { "sticky" };
    tell!(world, Cue::Note, "“{name}” is on {}: {lasting}, with a free tag.", holder.name(world));
    aspect.create(world)
}

pub fn remove_aspect(world: &mut World, id: Id) -> Option<()> {
    let Aspect { name, holder, .. } = world.part::<Aspect>(id)?.clone();
    tell!(world, Cue::Note, "“{name}” is gone from {}.", holder.name(world));
    world.end_effect(id);
    Some(())
}
