//! The arithmetic of a cast. The systems, the previews and the odds all call these.

/// What it costs to cover a zone.
pub const ZONE: i32 = 2;
/// The least that a maneuver takes.
pub const MANEUVER: i32 = 3;

/// The mental hit for drawing `power`, where `safe` is Conviction with power bonuses.
///
/// ```
/// use hexcast::magic::evocation::formula::casting_stress;
/// assert_eq!((casting_stress(2, 5), casting_stress(7, 5)), (1, 3));
/// ```
pub fn casting_stress(power: i32, safe: i32) -> i32 {
    1 + (power - safe).max(0)
}

pub fn loose_shifts(power: i32, control: i32) -> i32 {
    (power - control).clamp(0, power)
}

/// Takes fallout off a spell: from each rating down to its minimum, the most ample first; then from
/// its extra exchanges; and only then from what a rating cannot do without.
pub fn weaken(ratings: &mut [i32], minimums: &[i32], exchanges: &mut i32, fallout: i32) {
    for _ in 0..fallout {
        let spare = |place: &usize| ratings[*place] - minimums[*place];
        let failing = (0..ratings.len()).find(|place| spare(place) < 0 && ratings[*place] > 0);
        let amplest = (0..ratings.len()).filter(|place| ratings[*place] > 0).max_by_key(spare);
        match failing.or(amplest) {
            Some(place) if spare(&place) != 0 || *exchanges == 0 => ratings[place] -= 1,
            _ => *exchanges = (*exchanges - 1).max(0),
        }
    }
}

/// One target's part when `total` is shared as evenly as it can be. The first get the odd shifts.
pub fn even_share(total: i32, targets: usize, place: usize) -> i32 {
    let (targets, place) = (targets.max(1) as i32, place as i32);
    if total < 0 { total } else { total / targets + i32::from(place < total % targets) }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn after(
        mut ratings: Vec<i32>,
        least: &[i32],
        mut exchanges: i32,
        fallout: i32,
    ) -> (Vec<i32>, i32) {
        weaken(&mut ratings, least, &mut exchanges, fallout);
        (ratings, exchanges)
    }

    #[test]
    fn fallout_takes_the_rating_then_the_duration_then_the_spell() {
        assert_eq!(after(vec![4], &[3], 2, 1), (vec![3], 2));
        assert_eq!(after(vec![4], &[3], 2, 3), (vec![3], 0));
        assert_eq!(after(vec![4], &[3], 2, 4), (vec![2], 0));
    }

    #[test]
    fn fallout_evens_out_shares_and_then_fails_them_one_at_a_time() {
        assert_eq!(after(vec![4, 2], &[1, 1], 0, 2), (vec![2, 2], 0));
        assert_eq!(after(vec![3, 3], &[3, 3], 0, 3), (vec![3, 0], 0));
    }

    #[test]
    fn no_more_shifts_break_loose_than_were_drawn() {
        assert_eq!([loose_shifts(3, -2), loose_shifts(3, 1), loose_shifts(3, 5)], [3, 2, 0]);
    }
}
