//! What a scenario puts on the map for Faith to use, or to find.

use super::{portent::Riddle, *};
use crate::board::Map;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Sites {
    pub domains: Vec<DomainSite>,
    pub places: Vec<Place>,
    pub things: Vec<Thing>,
    pub portents: Vec<Portent>,
}

/// What is `hidden` is known to the referee, and to the sides whose places are listed in it.
pub(super) type Hidden = Option<Vec<u8>>;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct DomainSite {
    pub deity: Text,
    pub strength: u8,
    pub at: Hex,
    pub rings: i32,
    /// Beyond its rings, to give it any shape.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub hexes: Vec<Hex>,
    #[serde(default)]
    pub hidden: Hidden,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Place {
    pub kind: Kind,
    #[serde(default)]
    pub name: Option<Text>,
    pub at: Hex,
    /// For ground and water.
    #[serde(default)]
    pub rings: i32,
    /// Beyond its rings, to give it any shape.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub hexes: Vec<Hex>,
    /// Left out, an altar or icon waits to be sanctified.
    #[serde(default)]
    pub deity: Option<Text>,
    #[serde(default)]
    pub hidden: Hidden,
}

/// A relic, or else a magic item.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Thing {
    pub name: Text,
    /// Whoever starts on this hex carries it, unless it is hidden.
    pub at: Hex,
    #[serde(default)]
    pub relic: Option<i32>,
    #[serde(default)]
    pub hidden: Hidden,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Portent {
    pub question: Text,
    pub truth: Vec<Text>,
    pub false_sign: Text,
}

/// On an item: what it adds to its bearer's Simple Faith.
#[derive(Component, Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(transparent)]
pub struct Relic(pub i32);

fn known(hidden: &Hidden) -> Sides {
    hidden
        .as_ref()
        .map_or(Sides::ALL, |sides| sides.iter().copied().map(Side).fold(Sides::NONE, Sides::with))
}

/// Sorted, and each once.
fn on_map(world: &World, hexes: impl Iterator<Item = Hex>) -> Vec<Hex> {
    let hexes = hexes.filter(|&hex| world.map().terrain(hex).is_some());
    std::collections::BTreeSet::from_iter(hexes).into_iter().collect()
}

impl DomainSite {
    pub(super) fn area(&self, world: &World) -> Vec<Hex> {
        on_map(world, self.at.within(self.rings).chain(self.hexes.iter().copied()))
    }
}

impl Place {
    pub(super) fn area(&self, world: &World) -> Vec<Hex> {
        let hexes = match self.kind {
            Kind::Altar | Kind::Icon => sanctity::presence(world, self.at),
            Kind::Building => sanctity::interior(world, self.at).unwrap_or(vec![self.at]),
            Kind::Ground | Kind::Water => sanctity::ground(world, self.at, self.rings),
        };
        on_map(world, hexes.into_iter().chain(self.hexes.iter().copied()))
    }
}

impl Sites {
    /// One Domain, in plain sight, and nothing else.
    pub fn with_domain(deity: &str, strength: u8, at: Hex, rings: i32) -> Self {
        let domain = DomainSite {
            deity: deity.into(),
            strength,
            at,
            rings,
            hexes: Default::default(),
            hidden: None,
        };
        Self { domains: vec![domain], ..Self::default() }
    }

    /// Only the altars and icons, and none of them yet sanctified.
    pub fn fixtures(&self) -> Self {
        let standing = self.places.iter().filter(|it| matches!(it.kind, Kind::Altar | Kind::Icon));
        let places = standing.map(|it| Place { deity: None, hidden: None, ..it.clone() }).collect();
        Self { places, ..Self::default() }
    }

    pub fn lay(&self, world: &mut World) {
        for site in &self.domains {
            let (domain, hexes) =
                (Domain { deity: site.deity.clone(), strength: site.strength }, site.area(world));
            domain.lay(world, hexes.into(), known(&site.hidden));
        }
        for place in &self.places {
            let (Place { kind, name, at, deity, hidden, .. }, hexes) =
                (place.clone(), place.area(world));
            let source = matches!(kind, Kind::Altar | Kind::Icon).then_some(at);
            if source.is_some() {
                let plain = if kind == Kind::Altar { "the altar" } else { "the icon" };
                world.create(Fixture { kind, name: name.unwrap_or(plain.into()), at });
            }
            if let Some(deity) = deity {
                Sanctity::lay(world, kind, deity, source, hexes, known(&hidden));
            }
        }
        for Thing { name, at, relic, hidden } in self.things.clone() {
            let bearer = world.occupant(at).filter(|_| hidden.is_none());
            let place = bearer.map_or(percentile::Place::Lying(at), percentile::Place::Carried);
            let id = world.create(Item { name, place, weight: 1, armour: Some(3) });
            match relic {
                Some(bonus) => world.attach(id, Relic(bonus)),
                None => world.attach(id, Enchanted),
            }
            if hidden.is_some() {
                world.attach(id, Offstage(known(&hidden)));
            }
        }
        for Portent { question, truth, false_sign } in self.portents.clone() {
            let riddle = world.create(Riddle(question));
            world.create((Fact { parts: truth, false_sign }, PartOf(riddle), Private(Sides::NONE)));
        }
    }

    pub fn check(&self, map: &Map, flaws: &mut Flaws) {
        let on_map = |flaws: &mut Flaws, at: Hex| {
            if !map.is_open(at) {
                flaws.add(at, format!("{at} is not open ground: choose another (column, row)"));
            }
        };
        let counts =
            [self.domains.len(), self.places.len(), self.things.len(), self.portents.len()];
        for (field, count) in ["domains", "places", "things", "portents"].into_iter().zip(counts) {
            flaws.count(field, count, 0..=100);
        }
        for domain in &self.domains {
            on_map(flaws, domain.at);
            flaws.text("deity", &domain.deity);
            flaws.range("strength", domain.strength, 0..=domain::FULL);
            flaws.range("rings", domain.rings, 0..=400);
        }
        for place in &self.places {
            on_map(flaws, place.at);
            flaws.range("rings", place.rings, 0..=RANGE);
            place.name.iter().chain(&place.deity).for_each(|words| flaws.text("name", words));
            if place.deity.is_none() && !matches!(place.kind, Kind::Altar | Kind::Icon) {
                flaws.add(
                    place.at,
                    format!("the {} at {} needs a deity", place.kind.name(), place.at),
                );
            }
        }
        for thing in &self.things {
            on_map(flaws, thing.at);
            flaws.text("name", &thing.name);
            flaws.range("relic", thing.relic.unwrap_or(0), 0..=100);
            if thing.relic.is_some() && thing.hidden.is_some() {
                flaws.add(
                    thing.at,
                    "a relic is no magic, so nothing could find it: do not hide it".into(),
                );
            }
        }
        for portent in &self.portents {
            flaws.text("question", &portent.question);
            flaws.names("truth", portent.truth.iter());
            flaws.text("truth", &portent.truth.join(" "));
            flaws.text("false_sign", &portent.false_sign);
        }
    }
}
