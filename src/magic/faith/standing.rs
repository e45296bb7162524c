//! A scenario's sites as play has left them.

use super::{
    sites::{Hidden, Place, Relic},
    *,
};

fn hidden(known: Sides) -> Hidden {
    (known != Sides::ALL).then(|| known.iter().map(|side| side.0).collect())
}

fn secrecy(world: &World, id: Id) -> Hidden {
    hidden(world.part::<Private>(id)?.0)
}

/// An open hex of an effect's area, and the others.
fn outline(world: &World, id: Id) -> Option<(Hex, Vec<Hex>)> {
    let hexes = || world.part::<Area>(id).into_iter().flat_map(|it| it.0.iter().copied());
    let at = hexes().find(|&hex| world.map().is_open(hex))?;
    Some((at, hexes().filter(|&hex| hex != at).collect()))
}

fn covers(world: &World, id: Id, hexes: &[Hex]) -> bool {
    world.part::<Area>(id).is_some_and(|area| *area.0 == *hexes)
}

impl Sites {
    /// Whether [`as_now`](Self::as_now) keeps this effect.
    pub fn can_hold(world: &World, id: Id) -> bool {
        (world.has::<Sanctity>(id) || world.has::<Domain>(id))
            && world.has::<Area>(id)
            && !world.is_passing(id)
    }

    /// With what has been sanctified, defiled, found or moved. What is unchanged keeps its wording.
    pub fn as_now(&self, world: &World, hex_of: impl Fn(Id) -> Option<Hex>) -> Self {
        let lands = world.all::<Domain>().filter(|it| Self::can_hold(world, it.0));
        let domains = match world.resource::<Tables>().domains {
            true => lands.filter_map(|(id, it)| self.domain_now(world, id, it)).collect(),
            false => self.domains.clone(),
        };
        let fixtures = world.all::<Fixture>().filter_map(|it| self.fixture_now(world, it.1));
        let grounds = world.all::<Sanctity>().filter(|it| it.1.source.is_none());
        let grounds = grounds.filter_map(|(id, it)| self.ground_now(world, id, it));
        let items = world.all::<Item>().chain(world.offstage::<Item>());
        let things = items.filter_map(|(id, item)| {
            let first = self.things.iter().find(|it| it.name == item.name)?;
            let relic = world.part::<Relic>(id).map(|it| it.0);
            let at = item.bearer().map_or(item.hex(world), &hex_of);
            (relic.is_some() || world.has::<Enchanted>(id)).then(|| Thing {
                name: item.name.clone(),
                at: at.filter(|&hex| world.map().is_open(hex)).unwrap_or(first.at),
                relic,
                hidden: world.part::<Offstage>(id).and_then(|it| hidden(it.0)),
            })
        });
        let (places, portents) = (fixtures.chain(grounds).collect(), self.portents.clone());
        Self { domains, places, things: things.collect(), portents }
    }

    fn domain_now(&self, world: &World, id: Id, domain: &Domain) -> Option<DomainSite> {
        let first = self.domains.iter().find(|it| covers(world, id, &it.area(world)));
        let (at, rings, hexes) = match first {
            Some(it) => (it.at, it.rings, it.hexes.clone()),
            None => outline(world, id).map(|(at, hexes)| (at, 0, hexes))?,
        };
        let Domain { deity, strength } = domain.clone();
        Some(DomainSite { deity, strength, at, rings, hexes, hidden: secrecy(world, id) })
    }

    fn fixture_now(&self, world: &World, fixture: &Fixture) -> Option<Place> {
        let &Fixture { kind, at, .. } = fixture;
        let first = self.places.iter().find(|it| (it.kind, it.at) == (kind, at))?;
        let holy = world.all::<Sanctity>().find(|it| (it.1.kind, it.1.source) == (kind, Some(at)));
        let (deity, hidden) = holy.map(|(id, it)| (it.deity.clone(), secrecy(world, id))).unzip();
        Some(Place { deity, hidden: hidden.flatten(), ..first.clone() })
    }

    fn ground_now(&self, world: &World, id: Id, sanctity: &Sanctity) -> Option<Place> {
        let (kind, deity, hidden) =
            (sanctity.kind, Some(sanctity.deity.clone()), secrecy(world, id));
        match self.places.iter().find(|it| it.kind == kind && covers(world, id, &it.area(world))) {
            Some(first) => Some(Place { deity, hidden, ..first.clone() }),
            None => outline(world, id).map(|(at, hexes)| Place {
                kind,
                name: None,
                at,
                rings: 0,
                hexes,
                deity,
                hidden,
            }),
        }
    }
}
