//! Things that can be carried, dropped, taken and broken.

use super::*;
use rand::{RngExt, seq::IteratorRandom};

/// Weights are in sixths of an ENC.
pub const ENC: i32 = 6;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub enum Place {
    Carried(Id),
    Lying(Hex),
}

#[derive(Component, Clone, Debug, PartialEq, Serialize, Deserialize)]
#[component(immutable)]
pub struct Item {
    /// Without an article: "hip vessel".
    pub name: Text,
    pub place: Place,
    pub weight: i32,
    /// Damage above this breaks it. With `None`, nothing does.
    pub armour: Option<i32>,
}

impl Keyed for Item {
    type Key = Place;

    fn keys(&self) -> impl IntoIterator<Item = Place> {
        [self.place]
    }
}

impl Item {
    pub fn bearer(&self) -> Option<Id> {
        if let Place::Carried(bearer) = self.place { Some(bearer) } else { None }
    }

    pub fn hex(&self, world: &World) -> Option<Hex> {
        match self.place {
            Place::Carried(bearer) => world.hex(bearer),
            Place::Lying(hex) => Some(hex),
        }
    }

    /// "Wren’s amulet" or "the amulet".
    pub fn title(&self, world: &World) -> String {
        let owner =
            self.bearer().map_or("the".into(), |bearer| format!("{}’s", world.name(bearer)));
        format!("{owner} {}", self.name)
    }

    /// The bearer, if they would stop `actor` from touching it.
    pub fn guardian(&self, world: &World, actor: Id) -> Option<Id> {
        self.bearer().filter(|&bearer| world.is_active(bearer) && !world.allied(actor, bearer))
    }

    /// Refuses unless `actor` stands beside `hex`, where they take it to be.
    pub fn check_touch(&self, world: &World, actor: Id, hex: Option<Hex>) -> Result<(), Refusal> {
        check_touch(world, actor, hex, std::fmt::from_fn(|f| f.write_str(&self.title(world))))
    }

    pub fn breaks_at(&self, damage: i32) -> bool {
        self.armour.is_some_and(|armour| damage > armour)
    }
}

pub fn carried(world: &World, figure: Id) -> impl Iterator<Item = (Id, &Item)> {
    world.by(Place::Carried(figure))
}

/// The items on a hex or beside it, whoever has them, oldest first.
pub fn items_beside(world: &World, hex: Hex) -> Vec<Id> {
    let lying = hex.within(1).map(Place::Lying);
    let places = world.placed(hex, 1).map(|it| Place::Carried(it.1)).chain(lying);
    let mut items: Vec<Id> = places.flat_map(|it| world.by::<Item>(it)).map(|it| it.0).collect();
    items.sort_unstable();
    items
}

pub fn load(world: &World, figure: Id) -> i32 {
    carried(world, figure).map(|(_, item)| item.weight).sum()
}

/// The whole ENC carried past half of STR.
pub fn burden(world: &World, figure: Id) -> i32 {
    let strength = world.part::<Sheet>(figure).map_or(0, |sheet| sheet.characteristics.str);
    (load(world, figure) / ENC - (strength + 1) / 2).max(0)
}

/// On an item while [`Moment::Shattered`] runs. The item is gone afterwards.
#[derive(Component, Clone, Copy, Debug, PartialEq)]
pub struct Broken {
    pub by: Id,
}

/// Deals damage to an item.
pub fn batter(world: &mut World, id: Id, by: Id, damage: i32) -> Option<()> {
    let item = world.part::<Item>(id)?.clone();
    if !item.breaks_at(damage) {
        tell!(world, Cue::Note, "{damage} damage does not break {}.", item.title(world));
        return Some(());
    }
    if item.bearer() == Some(by) {
        tell!(world, Cue::Note, "{} breaks.", item.title(world));
    } else {
        tell!(world, Cue::Note, "{} breaks {}.", world.name(by), item.title(world));
    }
    world.attach(id, Broken { by });
    Moment::Shattered.run(world);
    world.destroy(id);
    Some(())
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum Handle {
    /// Free.
    Drop(Id),
    /// Takes the action. An enemy resists, DEX against DEX.
    Take(Id),
}

impl Handle {
    /// The test to take an item, if anyone resists.
    pub fn snatch(world: &World, actor: Id, item: Id) -> Option<Test> {
        let guardian = world.part::<Item>(item)?.guardian(world, actor)?;
        let dex = |who| Some(Term("DEX".into(), super::characteristics(world, who)?.dex));
        let basis = Basis::Resistance { active: dex(actor)?, passive: dex(guardian)? };
        Some(Test::new(world, actor, "Snatch", basis))
    }
}

impl Reply for Handle {
    type To = Turn;

    fn check(&self, &Turn { actor }: &Turn, world: &World) -> Result<(), Refusal> {
        let (Self::Drop(id) | Self::Take(id)) = *self;
        let (name, item) = (world.name(actor), world.need::<Item>(id)?);
        let has_it = item.bearer() == Some(actor);
        if matches!(self, Self::Drop(_)) {
            ensure!(has_it, "{name} does not have it.");
            return Ok(());
        }
        check_action(world, actor)?;
        ensure!(!has_it, "{name} has it already.");
        ensure!(!world.need::<Sheet>(actor)?.is(Trait::Insubstantial), "{name} can hold nothing.");
        let hidden = item.guardian(world, actor).is_some_and(|it| is_unseen(world, it));
        item.check_touch(world, actor, item.hex(world).filter(|_| !hidden))
    }

    fn apply(self, Turn { actor }: Turn, world: &mut World) -> Option<()> {
        match self {
            Self::Drop(id) => {
                let place = Place::Lying(world.hex(actor)?);
                world.amend(id, |it: &mut Item| it.place = place)?;
                let title = world.part::<Item>(id)?.title(world);
                tell!(world, Cue::Note, "{} sets down {title}.", world.name(actor));
            }
            Self::Take(item) => {
                take_action(world, actor);
                match Self::snatch(world, actor, item) {
                    Some(test) => world.chain(test, |test| Snatching { actor, item, test }),
                    None => take(world, actor, item)?,
                }
            }
        }
        Some(())
    }

    fn random(&Turn { actor }: &Turn, world: &World, generator: &mut Generator) -> Option<Self> {
        let (id, item) = world.all::<Item>().choose(generator)?;
        match item.bearer().filter(|&it| world.is_active(it) && world.allied(actor, it)) {
            Some(_) => generator.random_ratio(1, 30).then_some(Self::Drop(id)),
            None => (item.hex(world)?.distance(world.hex(actor)?) <= 1).then_some(Self::Take(id)),
        }
    }
}

fn take(world: &mut World, actor: Id, item: Id) -> Option<()> {
    let title = world.part::<Item>(item)?.title(world);
    world.amend(item, |it: &mut Item| it.place = Place::Carried(actor))?;
    tell!(world, Cue::Note, "{} takes {title}.", world.name(actor));
    Some(())
}

#[derive(Component, Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Snatching {
    actor: Id,
    item: Id,
    test: Id,
}

impl Task for Snatching {
    fn step(&mut self, _: Id, world: &mut World) -> Option<Flow> {
        if Test::grade(world, self.test)?.succeeds() {
            take(world, self.actor, self.item);
        }
        Some(Flow::Done)
    }
}
