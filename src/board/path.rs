use super::{Hex, Map, patch::Patch};
use std::{cmp::Reverse, collections::BinaryHeap};

/// What a path runs over.
pub trait Floor {
    /// Columns and rows.
    fn size(&self) -> (i32, i32);
    fn is_open(&self, hex: Hex) -> bool;
}

impl Floor for Map {
    fn size(&self) -> (i32, i32) {
        self.0.size()
    }

    fn is_open(&self, hex: Hex) -> bool {
        Self::is_open(self, hex)
    }
}

/// The cheapest ways from one hex to all that it reaches. Of equally cheap ways the shortest wins, and
/// then the one whose last hex but one is the cheapest, or else the first on the map.
#[derive(Clone, Debug)]
pub struct Routes {
    best: Patch<Option<Way>>,
    reached: Vec<Hex>,
}

#[derive(Clone, Copy, Debug)]
struct Way {
    cost: u16,
    steps: u16,
    /// Which of `Hex::STEPS` arrived here.
    last_step: u8,
    /// No better way is still to be found.
    is_final: bool,
}

/// Which of several equally cheap paths to one hex is wanted.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Ties {
    /// The one that [`Routes::find`] gives, which is the one that is walked.
    Settled,
    /// Whichever is found first, which is much sooner. For asking whether there is a way at all.
    Any,
}

impl Way {
    /// The hex before `end`.
    fn before(self, end: Hex) -> Hex {
        end + Hex::STEPS[(usize::from(self.last_step) + 3) % 6]
    }
}

impl Routes {
    /// `toll` prices one step over open ground, or forbids it. Ways past `budget` are dropped.
    pub fn find(
        floor: &impl Floor,
        start: Hex,
        budget: u16,
        toll: impl Fn(Hex, Hex) -> Option<u16>,
    ) -> Self {
        Self::from_nearest(floor, &[start], budget, toll)
    }

    /// The same, from whichever of several starts is the cheapest.
    pub fn from_nearest(
        floor: &impl Floor,
        starts: &[Hex],
        budget: u16,
        toll: impl Fn(Hex, Hex) -> Option<u16>,
    ) -> Self {
        Self::search(floor, starts, None, budget, toll, |_| 0)
    }

    /// The path to one hex, found without looking far afield. `least` guesses the cost from a hex to
    /// `goal`. If it never falls by more than a step's toll, the path is a cheapest one.
    pub fn between(
        floor: &impl Floor,
        start: Hex,
        (goal, ties): (Hex, Ties),
        budget: u16,
        toll: impl Fn(Hex, Hex) -> Option<u16>,
        least: impl Fn(Hex) -> u16,
    ) -> Option<Vec<Hex>> {
        let may_be_reached = goal == start || floor.is_open(goal);
        may_be_reached
            .then(|| Self::search(floor, &[start], Some((goal, ties)), budget, toll, least))?
            .path(goal)
    }

    /// A*. Of equal prospects it takes the fewest steps first, so every hex that ties for a place on
    /// a path is met before the path's end is.
    fn search(
        floor: &impl Floor,
        starts: &[Hex],
        goal: Option<(Hex, Ties)>,
        budget: u16,
        toll: impl Fn(Hex, Hex) -> Option<u16>,
        least: impl Fn(Hex) -> u16,
    ) -> Self {
        // One number, so that the heap compares it at one stroke. A row or a column fits in a byte.
        let prospect = |way: Way, hex: Hex| {
            let cost = way.cost.saturating_add(least(hex));
            let length = match goal {
                None => way.steps,
                Some((goal, Ties::Settled)) => way.steps + goal.distance(hex) as u16,
                Some((goal, Ties::Any)) => goal.distance(hex) as u16,
            };
            let parts = [cost, length, way.steps, (hex.row() << 8 | hex.column()) as u16];
            let key = parts.into_iter().fold(0, |key, part| key << 16 | u64::from(part));
            (cost <= budget).then_some(Reverse(key))
        };
        let (mut best, mut reached) = (Patch::new(floor.size()), Vec::with_capacity(64));
        let mut frontier = BinaryHeap::with_capacity(64);
        for &start in starts {
            if let Some(known) = best.entry(start) {
                let way = Way { cost: 0, steps: 0, last_step: 0, is_final: false };
                *known = Some(way);
                frontier.extend(prospect(way, start));
            }
        }
        while let Some(Reverse(key)) = frontier.pop() {
            let here = Hex::at((key as u8).into(), ((key >> 8) as u8).into());
            let Some(Some(way @ Way { is_final: false, .. })) = best.entry(here) else { continue };
            way.is_final = true;
            let (so_far, steps) = (way.cost, way.steps + 1);
            reached.push(here);
            if goal.is_some_and(|it| it.0 == here) {
                break;
            }
            for (last_step, step) in (0..).zip(Hex::STEPS) {
                let next = here + step;
                let known = best.get(next);
                if known.is_some_and(|it| it.is_final) || !floor.is_open(next) {
                    continue;
                }
                let Some(toll) = toll(here, next) else { continue };
                let way =
                    Way { cost: so_far.saturating_add(toll), steps, last_step, is_final: false };
                match known {
                    Some(old) if (old.cost, old.steps) < (way.cost, steps) => continue,
                    Some(old) if (old.cost, old.steps) == (way.cost, steps) => {
                        let rival = old.before(next);
                        if (best.get(rival).map(|it| it.cost), rival) < (Some(so_far), here) {
                            continue;
                        }
                    }
                    _ => match prospect(way, next) {
                        Some(key) => frontier.push(key),
                        None => continue,
                    },
                }
                if let Some(known) = best.entry(next) {
                    *known = Some(way);
                }
            }
        }
        Self { best, reached }
    }

    /// Every hex reached, cheapest first, the start among them.
    pub fn reached(&self) -> &[Hex] {
        &self.reached
    }

    pub fn cost(&self, to: Hex) -> Option<u16> {
        self.best.get(to).map(|way| way.cost)
    }

    /// The hexes from the start to `to`, both included.
    pub fn path(&self, to: Hex) -> Option<Vec<Hex>> {
        let mut path = vec![to; usize::from(self.best.get(to)?.steps) + 1];
        for place in (1..path.len()).rev() {
            path[place - 1] = self.best.get(path[place])?.before(path[place]);
        }
        Some(path)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_path_goes_round_walls_and_not_through_shut_doors() {
        let map = Map::try_from(vec![".#.+.".to_owned(), "...#.".to_owned()]).unwrap();
        let routes = Routes::find(&map, Hex::at(0, 0), 99, |_, _| Some(1));
        let round = [Hex::at(0, 0), Hex::at(0, 1), Hex::at(1, 1), Hex::at(2, 0)];
        assert_eq!(routes.path(Hex::at(2, 0)).unwrap(), round);
        assert_eq!(routes.cost(Hex::at(2, 0)), Some(3));
        assert_eq!(routes.path(Hex::at(4, 0)), None);
    }

    #[test]
    fn a_search_for_one_hex_finds_the_very_path_that_a_search_for_all_does() {
        use rand::{RngExt, SeedableRng};
        let dice = &mut rand_pcg::Pcg32::seed_from_u64(1);
        for _ in 0..20 {
            let mut sign = |_| if dice.random_ratio(1, 5) { '#' } else { '.' };
            let rows: Vec<String> = (0..30).map(|_| (0..40).map(&mut sign).collect()).collect();
            let map = Map::try_from(rows).unwrap();
            let start = Hex::at(dice.random_range(0..40), dice.random_range(0..30));
            // Bands of rows, with a price on each border between two.
            let band = |hex: Hex| (hex.row() / 4) as u16;
            let toll = |from, to: Hex| {
                Some(band(from).abs_diff(band(to)) * (1 + to.q.rem_euclid(2) as u16))
            };
            let all = Routes::find(&map, start, 6, toll);
            for (goal, _) in map.0.cells().step_by(13) {
                let least = |hex| band(hex).abs_diff(band(goal));
                let path = |ties| Routes::between(&map, start, (goal, ties), 6, toll, least);
                assert_eq!(path(Ties::Settled), all.path(goal));
                let cost = |path: Vec<Hex>| path.windows(2).map(|it| toll(it[0], it[1])).sum();
                assert_eq!(path(Ties::Any).and_then(cost), all.cost(goal));
            }
        }
    }
}
