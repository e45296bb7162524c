//! Where the games meet. Every figure keeps the sheet of its own game. The attacker's game runs the
//! contest against the defender's converted rating; the harm is then converted, and the defender's own
//! armour and wounds apply.
//!
//! The games call this module, and no game names another.

mod bonds;
mod condition;
mod cover;
mod harm;
mod healing;
mod rating;
mod spell;
mod tables;

pub use condition::{
    Unholy, check_mobile, check_reach, floor, give_away, is_unholy, may_act, pierce_veils, steps,
    stride, use_up, used_by,
};
pub use cover::{Barrier, Cover, ward};
pub use harm::{Amount, HOLY, Harm, Passage, intercept};
pub use healing::{Tended, heal, is_hurt};
pub use rating::{Aptitude, Rating, Scale, announce, characteristic, rating};
pub use spell::{
    announce_strength, end_spell, is_suppressed, magic, opposable, strength_in, suppress,
};
pub use tables::Tables;

use crate::{
    engine::prelude::*,
    games::{fate, hero, percentile},
};

parts! {
    unholy: Unholy,
    tended: Tended,
    hindered: bonds::Hindered,
    straining: bonds::Straining,
    suppressed: spell::Suppressed,
}

/// Before the games, so that what it begins at a turn's opening comes after all that they begin.
pub fn install(rules: &mut Rules, tables: Tables) {
    rules.table(tables).task::<bonds::Hindered>().task::<bonds::Straining>();
    rules.on(Moment::SegmentBegins, open_round);
    rules.on(Moment::TurnBegins, bonds::open_turn);
    rules.on(Moment::Stepping, bonds::meet_seal);
}

/// The tabletop game that a sheet, an attack or a spell belongs to.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Parent {
    Fate,
    Hero,
    Percentile,
}

impl Parent {
    pub const ALL: [Self; 3] = [Self::Fate, Self::Hero, Self::Percentile];

    pub fn of(world: &World, figure: Id) -> Option<Self> {
        let figure = world.entity(world.find(figure)?);
        let sheets = [
            figure.contains::<fate::Sheet>(),
            figure.contains::<hero::Sheet>(),
            figure.contains::<percentile::Sheet>(),
        ];
        Self::ALL.into_iter().zip(sheets).find(|it| it.1).map(|it| it.0)
    }

    /// Whether the figure has the sheet of another game.
    pub fn is_foreign(self, world: &World, figure: Id) -> bool {
        Self::of(world, figure).is_some_and(|own| own != self)
    }

    pub fn name(self) -> &'static str {
        ["Fate", "HERO", "percentile"][self as usize]
    }

    /// What a figure of this game loses first.
    pub fn unit(self, mind: bool) -> &'static str {
        match self {
            Self::Fate => "stress",
            Self::Hero => "STUN",
            Self::Percentile if mind => "MP",
            Self::Percentile => "HP",
        }
    }
}

/// Whether figures of more than one game have taken part.
pub fn is_mixed(world: &World) -> bool {
    let present =
        [world.any::<fate::Sheet>(), world.any::<hero::Sheet>(), world.any::<percentile::Sheet>()];
    present.into_iter().filter(|&it| it).count() > 1
}

/// A mixed encounter counts rounds once, and not by each game's own word.
fn open_round(world: &mut World) {
    let now = world.resource::<Clock>().now;
    if now.tick.is_multiple_of(ROUND) && is_mixed(world) {
        tell!(world, Cue::Heading, "Round {}", now.round());
    }
}

/// Divides to the nearest whole number, a half going up.
fn nearest(top: i64, bottom: i64) -> i32 {
    (2 * top + bottom).div_euclid(2 * bottom).clamp(i32::MIN.into(), i32::MAX.into()) as i32
}
