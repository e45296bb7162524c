//! Vessels, staves, matrices and goggles. Each is also an [`Item`].

use super::*;

#[derive(Component, Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub enum Gear {
    Vessel {
        capacity: i32,
        measures: i32,
    },
    /// It releases at most `limit` measures a round.
    Staff {
        limit: i32,
        #[serde(default)]
        released: i32,
    },
    Matrix {
        capacity: i32,
        mp: i32,
    },
    Goggles,
}

/// On a vessel: who last touched the ether in it.
#[derive(Component, Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(transparent)]
pub struct Controller(pub Id);

/// A piece of gear as a file describes it.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Kit {
    pub name: Text,
    pub kind: Gear,
}

impl Kit {
    pub(super) fn issue(&self, world: &mut World, figure: Id) -> Id {
        let fragile = matches!(self.kind, Gear::Vessel { .. });
        let armour = fragile.then(|| world.resource::<Tables>().vessel_armour);
        let item = Item {
            name: self.name.clone(),
            place: Place::Carried(figure),
            weight: self.kind.weight(),
            armour,
        };
        world.create((item, self.kind, Controller(figure)))
    }

    pub(crate) fn check(&self, flaws: &mut Flaws) {
        flaws.text("name", &self.name);
        flaws.within(&self.name, |flaws| match self.kind {
            Gear::Vessel { capacity, measures: held } | Gear::Matrix { capacity, mp: held } => {
                flaws.range("capacity", capacity, 1..=999);
                flaws.range("what it holds", held, 0..=capacity);
            }
            Gear::Staff { limit, released } => {
                flaws.range("limit", limit, 1..=999);
                flaws.range("released", released, 0..=limit);
            }
            Gear::Goggles => {}
        });
    }
}

impl Gear {
    /// Six measures weigh one ENC.
    pub fn weight(self) -> i32 {
        match self {
            Self::Vessel { measures, .. } => measures * ENC / 6,
            Self::Staff { .. } => ENC,
            Self::Matrix { .. } | Self::Goggles => 0,
        }
    }

    /// What it can give just now, and at most: measures, or for a matrix MP.
    pub fn level(self) -> Option<(i32, i32)> {
        match self {
            Self::Vessel { capacity, measures: held } | Self::Matrix { capacity, mp: held } => {
                Some((held, capacity))
            }
            Self::Staff { limit, released } => Some((limit - released, limit)),
            Self::Goggles => None,
        }
    }

    pub fn is_source(self) -> bool {
        matches!(self, Self::Vessel { .. } | Self::Staff { .. })
    }

    pub fn is_matrix(self) -> bool {
        matches!(self, Self::Matrix { .. })
    }

    /// Adds measures or MP, or with less than 0 takes them.
    pub(crate) fn fill(world: &mut World, id: Id, amount: i32) -> Option<()> {
        let gear = world.part_mut::<Self>(id)?;
        match gear {
            Self::Vessel { measures: held, .. } | Self::Matrix { mp: held, .. } => {
                *held = (*held + amount).max(0)
            }
            Self::Staff { limit, released } => *released = (*released - amount).min(*limit),
            Self::Goggles => {}
        }
        let weight = gear.weight();
        world.amend(id, |it: &mut Item| it.weight = weight)
    }

    /// Refuses unless the figure could lay a hand on it.
    pub(super) fn within_reach(world: &World, figure: Id, id: Id) -> Result<Self, Refusal> {
        let (item, gear) = (world.need::<Item>(id)?, world.need::<Self>(id)?);
        ensure!(item.guardian(world, figure).is_none(), "An enemy has the {}.", item.name);
        item.check_touch(world, figure, item.hex(world)).map(|()| *gear)
    }
}

/// The gear that a figure could lay a hand on.
pub fn gear_at_hand(world: &World, figure: Id) -> impl Iterator<Item = (Id, Gear)> {
    let beside = world.hex(figure).into_iter().flat_map(|hex| items_beside(world, hex));
    beside.filter_map(move |id| Some((id, Gear::within_reach(world, figure, id).ok()?)))
}

/// The vessels and staves among it.
pub fn sources(world: &World, figure: Id) -> impl Iterator<Item = (Id, Gear)> {
    gear_at_hand(world, figure).filter(|it| it.1.is_source())
}

fn matrices(world: &World, figure: Id) -> Vec<(Id, i32)> {
    let charge = |(id, _)| match world.part(id)? {
        Gear::Matrix { mp, .. } => Some((id, *mp)),
        _ => None,
    };
    carried(world, figure).filter_map(charge).collect()
}

/// The figure's own MP and those of the matrices that it carries.
pub fn reserve(world: &World, figure: Id) -> i32 {
    let own = world.part::<Vitals>(figure).map_or(0, |vitals| vitals.mp);
    own + matrices(world, figure).iter().map(|it| it.1).sum::<i32>()
}

/// What each matrix gives towards so many MP, and what is left for the figure itself to pay.
pub(super) fn shares(world: &World, figure: Id, mut mp: i32) -> (Vec<(Id, i32)>, i32) {
    let mut shares = matrices(world, figure);
    for (_, share) in &mut shares {
        *share = mp.min(*share);
        mp -= *share;
    }
    (shares, mp)
}

pub(super) fn pay_mp(world: &mut World, figure: Id, mp: i32) {
    let (shares, own) = shares(world, figure, mp);
    for (matrix, share) in shares {
        Gear::fill(world, matrix, -share);
    }
    spend_mp(world, figure, own);
}

/// Gives up a point of POW for good.
pub(super) fn sacrifice_pow(world: &mut World, figure: Id) -> Option<()> {
    let pow = &mut world.part_mut::<Sheet>(figure)?.characteristics.pow;
    *pow -= 1;
    let pow = *pow;
    let vitals = world.part_mut::<Vitals>(figure)?;
    vitals.mp = vitals.mp.min(pow);
    Some(())
}

pub(super) fn check_sacrifice(world: &World, figure: Id) -> Result<(), Refusal> {
    let pow = world.need::<Sheet>(figure)?.characteristics.pow;
    ensure!(pow > 1, "{} has no POW to spare.", world.name(figure));
    Ok(())
}

pub(super) fn rest_staves(
    clock: bevy_ecs::prelude::Res<Clock>,
    mut gear: bevy_ecs::prelude::Query<&mut Gear>,
) {
    for mut gear in gear.iter_mut().filter(|_| clock.now.tick.is_multiple_of(ROUND)) {
        if let Gear::Staff { released, .. } = &mut *gear {
            *released = 0;
        }
    }
}
