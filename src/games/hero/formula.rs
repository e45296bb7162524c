//! The arithmetic of HERO. Rules, previews and odds all call these.

use crate::dice::{Face, Spread};
use std::collections::BTreeMap;

/// Segments in a Turn.
pub const TURN: u32 = 12;
pub const TURNS_A_MINUTE: u32 = 5;
pub const DODGE: i32 = 3;

/// Rounds a price: cut to one decimal, then to the nearest, a half going down.
///
/// ```
/// use hexcast::games::hero::formula::round_cost;
/// assert_eq!(round_cost(8 * 4, 7), 4); // 8 ÷ 1.75 = 4.57
/// assert_eq!(round_cost(58, 10), 6);
/// ```
pub fn round_cost(top: i32, bottom: i32) -> i32 {
    (top * 10 / bottom + 4) / 10
}

/// Rounds something that the character wants more of: a half goes up.
pub fn round_gain(top: i32, bottom: i32) -> i32 {
    (2 * top + bottom).div_euclid(2 * bottom)
}

pub fn half(value: i32) -> i32 {
    round_gain(value, 2).min(value)
}

/// Advantages and limitations are counted in quarters.
pub fn active_points(base: i32, advantages: i32) -> i32 {
    round_cost(base * (4 + advantages), 4)
}

pub fn real_points(active: i32, limitations: i32) -> i32 {
    round_cost(active * 4, 4 + limitations).max(1)
}

pub fn end_cost(active: i32) -> i32 {
    round_cost(active, 10).max(1)
}

/// Quarters as players write them, such as "1¼".
pub fn quarters(count: i32) -> String {
    let part = ["", "¼", "½", "¾"][count.rem_euclid(4) as usize];
    if count / 4 == 0 && !part.is_empty() { part.into() } else { format!("{}{part}", count / 4) }
}

/// The segments in which a figure of this SPD has a Phase.
pub fn speed_chart(speed: i32) -> Vec<u32> {
    match speed.clamp(1, 12) as u32 {
        1 => vec![7],
        speed => (1..=speed).map(|phase| (phase * TURN).div_ceil(speed)).collect(),
    }
}

/// From DEX, or for the mind from EGO.
pub fn combat_value(characteristic: i32) -> i32 {
    round_gain(characteristic.max(0), 3)
}

pub fn characteristic_roll(characteristic: i32) -> i32 {
    9 + round_gain(characteristic, 5)
}

pub const HIGHEST_SUCCESS: i32 = 17;

pub fn succeeds(roll: i32, needed: i32) -> bool {
    roll <= needed.clamp(3, HIGHEST_SUCCESS)
}

pub fn chance(needed: i32) -> f64 {
    Spread::of(super::d6(3)).chance(|roll| succeeds(roll, needed))
}

pub fn range_modifier(hexes: i32) -> i32 {
    -2 * ((hexes - 1).max(0) / 4).checked_ilog2().map_or(0, |doublings| doublings as i32 + 1)
}

/// How far an area drifts from a hex that was missed.
pub fn scatter(missed_by: i32, range: i32) -> i32 {
    missed_by.max(1).min(range / 2)
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Damage {
    pub stun: i32,
    pub body: i32,
}

impl Damage {
    /// One who is knocked out takes double STUN.
    pub fn on_one(self, knocked_out: bool) -> Self {
        Self { stun: self.stun * if knocked_out { 2 } else { 1 }, ..self }
    }
}

/// Whole dice, and the face of a half die if there is one.
pub fn normal_damage(faces: &[Face], half_die: Option<Face>) -> Damage {
    let body = |&face: &Face| i32::from(face > 1) + i32::from(face == 6);
    let half_die = half_die.map_or(0, i32::from);
    Damage {
        stun: crate::dice::sum(faces) + (half_die + 1) / 2,
        body: faces.iter().map(body).sum::<i32>() + i32::from(half_die >= 4),
    }
}

/// Each BODY that so many dice of normal damage can count, with its chance.
pub fn body_counts(dice: i32) -> BTreeMap<i32, f64> {
    (0..dice).fold(BTreeMap::from([(0, 1.0)]), |so_far, _| {
        let mut next = BTreeMap::new();
        for (count, chance) in so_far {
            for face in 1..=6 {
                *next.entry(count + normal_damage(&[face], None).body).or_default() += chance / 6.0;
            }
        }
        next
    })
}

pub fn killing_damage(body: i32, multiplier_die: i32) -> Damage {
    Damage { stun: body * (multiplier_die - 1).max(1), body }
}

/// `total` includes `resistant`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Defence {
    pub total: i32,
    pub resistant: i32,
}

impl Defence {
    pub fn pierced(self) -> Self {
        Self { total: half(self.total), resistant: half(self.resistant) }
    }

    pub fn against(self, Damage { stun, body }: Damage, killing: bool) -> Damage {
        let off_body = if killing { self.resistant } else { self.total };
        let off_stun = if killing && self.resistant == 0 { 0 } else { self.total };
        let body = (body - off_body).max(0);
        Damage { stun: (stun - off_stun).max(body), body }
    }
}

/// The dice of an Explosion that reach so many hexes out: 5 points less a hex, highest first.
pub fn falloff(faces: &[Face], hexes: i32, points_a_die: i32) -> Vec<Face> {
    let mut faces = faces.to_vec();
    faces.sort_unstable();
    faces.truncate(faces.len().saturating_sub((hexes * 5 / points_a_die.max(1)) as usize));
    faces
}

/// Each sum of the lowest `kept` of so many dice, with its chance.
pub fn lowest_sums(dice: usize, kept: usize) -> BTreeMap<i32, f64> {
    lowest(dice, kept, |sum, face, count| sum + face * count)
}

/// The same as STUN and BODY of normal damage.
pub fn lowest_damage(dice: usize, kept: usize) -> BTreeMap<(i32, i32), f64> {
    lowest(dice, kept, |(stun, body), face, count| {
        let each = normal_damage(&[face as Face], None);
        (stun + each.stun * count, body + each.body * count)
    })
}

/// `add` takes so many dice of one face into a total.
fn lowest<T: Copy + Default + Ord>(
    dice: usize,
    kept: usize,
    add: impl Fn(T, i32, i32) -> T,
) -> BTreeMap<T, f64> {
    let kept = kept.min(dice);
    // Face by face from the ones up: how many dice are settled, and what they come to.
    let mut states = BTreeMap::from([((0, T::default()), 1.0)]);
    for face in 1..=6 {
        let (share, mut next) = (1.0 / f64::from(7 - face), BTreeMap::new());
        for ((settled, sum), chance) in states {
            let (open, mut ways) = (dice - settled, 1.0);
            for count in 0..=open {
                let counted = count.min(kept - settled);
                let binomial =
                    ways * share.powi(count as i32) * (1.0 - share).powi((open - count) as i32);
                let state = (settled + counted, add(sum, face, counted as i32));
                *next.entry(state).or_default() += chance * binomial;
                ways *= (open - count) as f64 / (count + 1) as f64;
            }
        }
        states = next;
    }
    let whole = states.into_iter().filter(|((settled, _), _)| *settled == kept);
    whole.map(|((_, sum), chance)| (sum, chance)).collect()
}

/// The dice of STUN for spending END that is not there.
pub fn overdraft_dice(end: i32, cost: i32) -> i32 {
    ((cost - end.max(0)).max(0) + 1) / 2
}

/// Long Term END for a Turn's exertion. The slower rates fall due on the Turns that they divide.
pub fn long_term_end(spent: i32, recovery: i32, turn: u32) -> i32 {
    match 2 * spent / recovery.max(1) {
        ..=0 => 0,
        1 => turn.is_multiple_of(5 * TURNS_A_MINUTE).into(),
        2..=3 => turn.is_multiple_of(TURNS_A_MINUTE).into(),
        4..=5 => 1,
        6..=7 => 2,
        _ => 4,
    }
}

/// How deep a mental power reaches: 0 short of EGO, then 1 to 4 by tens.
pub fn mental_tier(effect: i32, ego: i32) -> i32 {
    if effect < ego { 0 } else { (1 + (effect - ego) / 10).min(4) }
}
