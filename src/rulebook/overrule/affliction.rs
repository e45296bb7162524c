//! What the referee can lay on a figure, and on the ground.

use crate::{
    engine::prelude::*,
    games::{
        exchange::Parent,
        fate::{Block, Ward},
        percentile::{Hinders, Modifier, Scope},
    },
    magic::evocation,
};
use std::ops::RangeInclusive;

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum Affliction {
    Blinded,
    Silenced,
    Veiled,
    Stressed,
    /// A Fate block of this strength.
    Ward(Ward, i32),
    /// To every percentile test.
    Modifier(i32),
    Held,
    Dazed,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Field {
    Mist,
    Silence,
    Barrier,
    /// To this deity.
    Sanctity(Text),
    Domain(Text, u8),
}

impl Affliction {
    pub const STRENGTHS: RangeInclusive<i32> = 1..=evocation::MAX_POWER;
    pub const MODIFIERS: RangeInclusive<i32> = -100..=100;

    pub fn name(self) -> String {
        match self {
            Self::Blinded => "Blindness".into(),
            Self::Silenced => "Silence".into(),
            Self::Veiled | Self::Ward(Ward::Veil, _) => "Veil".into(),
            Self::Stressed => "Stress on magic".into(),
            Self::Ward(Ward::Shield(track), _) => format!("Shield ({track})"),
            Self::Ward(Ward::Armour(track), _) => format!("Armour ({track})"),
            Self::Ward(Ward::Bind | Ward::Seal, _) => "Bonds".into(),
            Self::Modifier(percent) => format!("{}% to all tests", signed(percent)),
            Self::Held => "Hold".into(),
            Self::Dazed => "Daze".into(),
        }
    }

    /// The game that it belongs to, unless it is of them all.
    pub fn game(self) -> Option<Parent> {
        match self {
            Self::Ward(..) => Some(Parent::Fate),
            Self::Modifier(_) | Self::Held | Self::Dazed => Some(Parent::Percentile),
            _ => None,
        }
    }

    pub(super) fn put(self, world: &mut World, part: Id, side: Side) {
        let hinders = |why: &str, action| Hinders { why: why.into(), action, movement: !action };
        match self {
            Self::Blinded => world.attach(part, Blinds),
            Self::Silenced => world.attach(part, Silences),
            Self::Veiled => world.attach(part, Veil(side)),
            Self::Stressed => world.attach(part, Stresses),
            Self::Ward(ward, strength) => {
                world.attach(part, (Block { ward, side: None }, Strength(strength)));
                world.attach(world.spell_of(part), Strength(strength));
                if ward == Ward::Veil {
                    world.attach(part, Veil(side));
                }
            }
            Self::Modifier(percent) => {
                let term = Term("the referee".into(), percent);
                world.attach(part, Modifier { term, scope: Scope::Any, once: false });
            }
            Self::Held => world.attach(part, hinders("is held fast", false)),
            Self::Dazed => world.attach(part, hinders("is dazed", true)),
        }
    }
}

impl Field {
    pub fn name(&self) -> &'static str {
        match self {
            Self::Mist => "Mist",
            Self::Silence => "Silence",
            Self::Barrier => "Barrier",
            Self::Sanctity(_) => "Sanctity",
            Self::Domain(..) => "Domain",
        }
    }

    /// Holy ground lasts until it is ended.
    pub fn deity(&self) -> Option<&Text> {
        if let Self::Sanctity(deity) | Self::Domain(deity, _) = self { Some(deity) } else { None }
    }
}
