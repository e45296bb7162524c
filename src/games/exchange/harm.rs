//! Harm on its way from one game's attack to another game's sheet.

use super::{Cover, Parent, cover::Skin, nearest, tables::HarmRates};
use crate::{
    engine::prelude::*,
    games::{
        fate::{Hit, Track},
        hero::{self, formula::Damage},
        percentile::{self, Piercing},
    },
};
use std::fmt;

/// What sanctified harm is made of, for a Catch.
pub const HOLY: &str = "holy";

/// Harm or healing, as one game counts it.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Amount {
    Shifts(i32),
    Hp(i32),
    Damage(Damage),
    /// Percentile harm to the mind.
    Mp(i32),
    /// HERO harm to the mind.
    Stun(i32),
}

impl Amount {
    pub fn parent(self) -> Parent {
        match self {
            Self::Shifts(_) => Parent::Fate,
            Self::Hp(_) | Self::Mp(_) => Parent::Percentile,
            Self::Damage(_) | Self::Stun(_) => Parent::Hero,
        }
    }

    /// The shifts, HP, MP or STUN.
    pub fn points(self) -> i32 {
        let (Self::Shifts(points)
        | Self::Hp(points)
        | Self::Mp(points)
        | Self::Stun(points)
        | Self::Damage(Damage { stun: points, .. })) = self;
        points
    }

    pub fn damage(self) -> Damage {
        if let Self::Damage(damage) = self {
            damage
        } else {
            Damage { stun: self.points(), body: 0 }
        }
    }

    /// So many parts in `whole` of it.
    pub(super) fn share(self, parts: i64, whole: i64) -> Self {
        let share = |points: i32| nearest(i64::from(points) * parts, whole);
        match self {
            Self::Shifts(it) => Self::Shifts(share(it)),
            Self::Hp(it) => Self::Hp(share(it)),
            Self::Mp(it) => Self::Mp(share(it)),
            Self::Stun(it) => Self::Stun(share(it)),
            Self::Damage(it) => Self::Damage(Damage { stun: share(it.stun), body: share(it.body) }),
        }
    }
}

impl fmt::Display for Amount {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {
            Self::Shifts(it) => f.write_str(&plural(it, "shift")),
            Self::Hp(it) => write!(f, "{it} HP"),
            Self::Mp(it) => write!(f, "{it} MP"),
            Self::Stun(it) => write!(f, "{it} STUN"),
            Self::Damage(Damage { stun, body }) => write!(f, "{stun} STUN and {body} BODY"),
        }
    }
}

impl HarmRates {
    /// The weight of one row of the table. Every amount weighs a whole number.
    fn row(self) -> i64 {
        2 * [self.shifts, self.hp, self.body, self.stun].map(i64::from).iter().product::<i64>()
    }

    pub(super) fn weigh(self, amount: Amount) -> i64 {
        let weight = |points: i32, rate: i32| i64::from(points) * (self.row() / i64::from(rate));
        match amount {
            Amount::Shifts(it) => weight(it, self.shifts),
            Amount::Hp(it) | Amount::Mp(it) => weight(it, self.hp),
            Amount::Stun(it) => weight(it, self.stun),
            Amount::Damage(it) => (weight(it.stun, self.stun) + weight(it.body, self.body)) / 2,
        }
    }

    /// To the nearest whole number, a half going up.
    pub fn convert(self, amount: Amount, into: Parent, mind: bool) -> Amount {
        let worth = |rate: i32| nearest(self.weigh(amount) * i64::from(rate), self.row());
        match (into, mind) {
            _ if into == amount.parent() => amount,
            (Parent::Fate, _) => Amount::Shifts(worth(self.shifts)),
            (Parent::Percentile, false) => Amount::Hp(worth(self.hp)),
            (Parent::Percentile, true) => Amount::Mp(worth(self.hp)),
            (Parent::Hero, true) => Amount::Stun(worth(self.stun)),
            (Parent::Hero, false) => {
                Amount::Damage(Damage { stun: worth(self.stun), body: worth(self.body) })
            }
        }
    }

    /// One game's entry in the row.
    pub fn entry(self, parent: Parent, mind: bool) -> Amount {
        self.convert(Amount::Shifts(self.shifts), parent, mind)
    }
}

/// All about an attack that any game's armour cares for, but the amount.
#[derive(Clone, Debug, PartialEq)]
pub struct Harm {
    pub from: Parent,
    pub by: Option<Id>,
    pub victim: Id,
    pub cause: Cause,
    pub mind: bool,
    pub piercing: Piercing,
    pub magical: bool,
    /// It goes round walls.
    pub indirect: bool,
    /// For a Catch.
    pub made_of: Vec<Text>,
}

impl Harm {
    /// A mundane attack on the body.
    pub fn new(from: Parent, by: Option<Id>, victim: Id) -> Self {
        Self {
            from,
            by,
            victim,
            cause: Cause::Attack,
            mind: false,
            piercing: Piercing::None,
            magical: false,
            indirect: false,
            made_of: vec![],
        }
    }

    /// What nothing stands against.
    pub fn unstoppable(from: Parent, victim: Id) -> Self {
        Self { piercing: Piercing::All, magical: true, ..Self::new(from, None, victim) }
    }

    pub(super) fn track(&self) -> Track {
        if self.mind { Track::Mental } else { Track::Physical }
    }
}

/// What has become of some harm at the exchange.
pub enum Passage {
    /// The victim is of the attacker's game, which deals this much as it always does.
    Own(Amount),
    /// It is over, and this much got through.
    Dealt(i32),
}

/// Takes harm past other games' barriers, and deals it if its victim is of another game.
pub fn intercept(world: &mut World, harm: &Harm, mut amount: Amount) -> Passage {
    let (victim, spared) = (harm.victim, Cue::Spared { who: harm.victim });
    let Some(cover) = Cover::against(world, harm).filter(|_| world.is_active(victim)) else {
        return Passage::Own(amount);
    };
    for barrier in &cover.barriers {
        let name = spell_name(world, barrier.effect);
        let Some(left) = cover.breach(barrier, amount) else {
            tell!(world, spared, "{name} stops {amount}.");
            return Passage::Dealt(0);
        };
        tell!(world, Cue::Note, "{name} is broken by {amount}, and lets {left} through.");
        barrier.give_way(world);
        amount = left;
    }
    if cover.skin.parent() == harm.from {
        return Passage::Own(amount);
    }
    let converted = cover.convert(amount);
    let lost = cover.skin.lets_through(converted);
    tell!(
        world,
        Cue::Note,
        "{amount} {} as {converted} to {}{}.",
        if amount.points() == 1 { "counts" } else { "count" },
        world.name(victim),
        cover.skin.remark(converted)
    );
    inflict(world, harm, &cover.skin, converted);
    Passage::Dealt(lost.points())
}

fn inflict(world: &mut World, harm: &Harm, skin: &Skin, converted: Amount) {
    let (&Harm { by, victim, cause, piercing, magical, .. }, lost) =
        (harm, skin.lets_through(converted));
    match *skin {
        _ if lost.points() == 0 => {
            tell!(world, Cue::Spared { who: victim }, "{} is unharmed.", world.name(victim));
        }
        Skin::Fate { catch, .. } => {
            let foe = by.filter(|&by| !world.allied(by, victim));
            let tag = foe.map_or(world.foes(victim), |foe| world.friends(foe));
            Hit { victim, stress: lost.points(), track: harm.track(), catch, cause, tag }
                .inflict(world);
        }
        Skin::Hero { .. } => hero::take_foreign(world, victim, by, lost.damage(), cause),
        Skin::Percentile { .. } if harm.mind => percentile::sap(world, victim, lost.points()),
        Skin::Percentile { .. } => {
            let plain = percentile::Harm::new(victim, by);
            let own = percentile::Harm { cause, piercing, magical, ..plain };
            percentile::suffer(world, own, lost.points(), lost.points());
        }
    }
}
