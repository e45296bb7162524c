//! The figures round the one who acts: how much each matters, and who can strike whom.

use super::systems::ALL;
use crate::{board::Hex, engine::prelude::*, games::fate::Zones};
use std::cmp::Reverse;

/// The most friends, and the most enemies, that are taken into account.
const NEAREST: usize = 12;

/// About how many hexes a figure covers and still acts.
pub const STRIDE: i32 = 5;

#[derive(Clone, Copy)]
pub enum Reach {
    Hexes(i32),
    /// So many borders, and the neighbouring hexes in any case.
    Zones(u8),
}

/// A way to do harm.
#[derive(Clone, Copy)]
pub struct Arm {
    pub reach: Reach,
    /// The harm to be expected in a round, in tenths of an HP.
    pub punch: i32,
}

impl Arm {
    pub fn new(hexes: i32, punch: i32) -> Self {
        Self { reach: Reach::Hexes(hexes), punch }
    }
}

/// What a figure's own game says of it.
pub struct Frame {
    /// In thousandths.
    pub health: i32,
    /// The harm that it can take when whole, in HP.
    pub bulk: i32,
}

pub struct Seen {
    pub id: Id,
    pub hex: Hex,
    pub is_friend: bool,
    /// The strongest first.
    pub arms: Vec<Arm>,
    pub health: i32,
    /// How much it matters. An ordinary figure has 100.
    pub weight: i32,
    /// A goal turns on it.
    pub is_at_stake: bool,
    /// 100 if an enemy can strike it from where they stand, and less the farther off they are.
    pub pressure: i32,
    /// How good a target it is. An ordinary enemy has about 100.
    pub appeal: i32,
}

impl Seen {
    pub fn punch(&self) -> i32 {
        self.arms.first().map_or(1, |arm| arm.punch.max(1))
    }

    /// What a round out of sight is worth to it: much if it is under fire, and either the game
    /// turns on it or it is close to falling.
    pub fn need_of_cover(&self) -> i32 {
        let is_precious = self.is_at_stake || self.health < 400;
        if is_precious && self.pressure >= 100 { 70 } else { 0 }
    }
}

pub struct Survey {
    pub me: Id,
    pub side: Side,
    pub here: Hex,
    /// The best targets first.
    pub figures: Vec<Seen>,
    is_cloudy: bool,
}

impl Survey {
    /// The figures that are taken into account, with their hexes.
    pub fn nearest(world: &World, me: Id) -> Vec<(Id, Hex)> {
        let mut placed: Vec<_> =
            world.active().filter_map(|id| Some((id, world.hex(id)?))).collect();
        let here = world.hex(me);
        placed.sort_by_cached_key(|&(id, hex)| {
            (id != me, !world.has::<Vital>(id), here.map(|it| it.distance(hex)))
        });
        let (friends, foes): (Vec<_>, Vec<_>) =
            placed.into_iter().partition(|it| world.allied(me, it.0));
        friends.into_iter().take(NEAREST).chain(foes.into_iter().take(NEAREST)).collect()
    }

    pub fn of(world: &World, me: Id) -> Option<Self> {
        let (side, here, nearest) =
            (world.side(me)?, world.hex(me)?, Self::nearest(world, me).into_iter());
        let figures =
            nearest.map(|(id, hex)| size_up(world, id, hex, world.allied(me, id))).collect();
        let mut survey =
            Self { me, side, here, figures, is_cloudy: world.all::<Obscures>().len() > 0 };
        survey.compare(world);
        Some(survey)
    }

    fn compare(&mut self, world: &World) {
        let total: i32 = self.figures.iter().map(|it| it.weight).sum();
        let mean = (total / self.figures.len().max(1) as i32).max(1);
        let wanted = super::errand::wanted(world, self.side);
        let pressures: Vec<i32> =
            self.figures.iter().map(|it| self.pressure_on(world, it)).collect();
        for (seen, pressure) in self.figures.iter_mut().zip(pressures) {
            seen.is_at_stake = world.has::<Vital>(seen.id) || wanted.contains(&seen.id);
            seen.weight =
                (100 * seen.weight / mean).clamp(60, 160) * (1 + i32::from(seen.is_at_stake));
            let is_innocent = world.has::<Bystander>(seen.id)
                && !ALL.iter().any(|it| it.harbours(world, seen.id));
            let frailty = if seen.health > 0 { 1400 - seen.health / 2 } else { 300 };
            seen.appeal = if is_innocent { 0 } else { seen.weight * frailty / 1000 };
            seen.pressure = pressure;
        }
        let here = self.here;
        self.figures.sort_by_key(|it| Reverse(it.appeal - 2 * it.hex.distance(here)));
    }

    fn pressure_on(&self, world: &World, figure: &Seen) -> i32 {
        let foes = self.figures.iter().filter(|it| !world.allied(it.id, figure.id));
        let pressure = |foe: &Seen| match foe.hex.distance(figure.hex) {
            _ if world.has::<Bystander>(foe.id) => 0,
            _ if self.punch(world, &foe.arms, foe.hex, figure.hex) > 0 => 100,
            hexes => (100 - 4 * hexes).max(20),
        };
        foes.map(pressure).max().unwrap_or(0)
    }

    pub fn figure(&self, id: Id) -> Option<&Seen> {
        self.figures.iter().find(|it| it.id == id)
    }

    pub fn pressure(&self, id: Id) -> i32 {
        self.figure(id).map_or(0, |it| it.pressure)
    }

    pub fn friends(&self) -> impl Iterator<Item = &Seen> {
        self.figures.iter().filter(|it| it.is_friend)
    }

    pub fn foes(&self) -> impl Iterator<Item = &Seen> {
        self.figures.iter().filter(|it| !it.is_friend)
    }

    /// The enemies who fight, the best target first.
    pub fn quarry(&self) -> impl Iterator<Item = &Seen> {
        self.foes().filter(|it| it.appeal > 0)
    }

    /// The friend who has lost the most health, among those within so many hexes.
    pub fn patient(&self, hexes: i32) -> Option<Id> {
        let near = self.friends().filter(|it| it.hex.distance(self.here) <= hexes);
        near.filter(|it| it.health < 900).min_by_key(|it| it.health).map(|it| it.id)
    }

    pub fn sees(&self, world: &World, from: Hex, to: Hex) -> bool {
        if self.is_cloudy {
            sight_blocker(world, from, to).is_none()
        } else {
            world.map().sees(from, to)
        }
    }

    /// The punch of the best of these arms that carries from one hex to another.
    pub fn punch(&self, world: &World, arms: &[Arm], from: Hex, to: Hex) -> i32 {
        let hexes = from.distance(to);
        let carries = |arm: &&Arm| match arm.reach {
            _ if hexes <= 1 => true,
            Reach::Hexes(most) => hexes <= most,
            Reach::Zones(most) => {
                let zones = world.resource::<Zones>();
                zones.at(from).zip(zones.at(to)).is_some_and(|(a, b)| match most {
                    _ if a == b => true,
                    0 => false,
                    1 => zones.border(a, b).is_some(),
                    _ => most == u8::MAX || zones.apart(a, b).is_some_and(|it| it <= most),
                })
            }
        };
        let arm = arms.iter().find(carries).filter(|_| hexes <= 1 || self.sees(world, from, to));
        arm.map_or(0, |arm| arm.punch.max(1))
    }
}

/// Its weight is not yet relative to the others'.
fn size_up(world: &World, id: Id, hex: Hex, is_friend: bool) -> Seen {
    let mut arms: Vec<Arm> = ALL.iter().flat_map(|system| system.arms(world, id)).collect();
    arms.sort_by_key(|arm| Reverse(arm.punch));
    let frame = ALL.iter().find_map(|system| system.frame(world, id));
    let Frame { health, bulk } = frame.unwrap_or(Frame { health: 1000, bulk: 10 });
    let mut seen = Seen {
        id,
        hex,
        is_friend,
        arms,
        health,
        weight: 0,
        is_at_stake: false,
        pressure: 0,
        appeal: 0,
    };
    // A fighter's worth goes with the root of what it deals times what it can take.
    seen.weight = (seen.punch().saturating_mul(bulk.max(1))).isqrt();
    seen
}
