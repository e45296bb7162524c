use super::*;
use crate::games::exchange::{self};

/// A characteristic.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum Stat {
    #[default]
    Str,
    Dex,
    Con,
    Int,
    Ego,
    Spd,
    Rec,
    Pd,
    Ed,
    Body,
    Stun,
    End,
}

impl Stat {
    pub const ALL: [Self; 12] = {
        use Stat::*;
        [Str, Dex, Con, Int, Ego, Spd, Rec, Pd, Ed, Body, Stun, End]
    };

    pub fn name(self) -> &'static str {
        ["STR", "DEX", "CON", "INT", "EGO", "SPD", "REC", "PD", "ED", "BODY", "STUN", "END"]
            [self as usize]
    }

    /// What so many character points of adjustment come to. Defences take half effect.
    pub fn bought_by(self, points: i32) -> i32 {
        let half_points_each = [2, 6, 4, 2, 4, 20, 4, 4, 4, 4, 2, 1][self as usize];
        2 * points / half_points_each
    }

    /// Whether it is spent and regained, and so kept in [`Vitals`].
    pub fn is_pool(self) -> bool {
        matches!(self, Self::Body | Self::Stun | Self::End)
    }
}

/// The character points by which Drain and Aid have changed a characteristic.
pub(super) fn adjustment(world: &World, figure: Id, which: Stat) -> i32 {
    let points = |(_, effect): (Id, &Effect)| match *effect {
        Effect::Adjusted { stat, points } if stat == which => points,
        _ => 0,
    };
    effects_on(world, figure).map(points).sum()
}

/// A characteristic as it stands now. For BODY, STUN and END this is the full amount.
pub fn stat(world: &World, figure: Id, which: Stat) -> i32 {
    let Some(own) = world.part::<Sheet>(figure).map(|sheet| sheet.stat(which)) else {
        return exchange::characteristic(world, figure, which.into()).unwrap_or(0);
    };
    if which.is_pool() {
        return own;
    }
    (own + which.bought_by(adjustment(world, figure, which))).max(0)
}
