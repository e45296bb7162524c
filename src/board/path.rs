use super::{Hex, Map};
use std::{cmp::Reverse, collections::BinaryHeap};

/// The cheapest ways from one hex to all that it reaches. Of equally cheap ways, the shortest wins.
#[derive(Clone, Debug)]
pub struct Routes {
    map: Map,
    best: Vec<Way>,
    reached: Vec<Hex>,
}

#[derive(Clone, Copy, Debug)]
struct Way {
    cost_and_steps: (u16, u16),
    /// Which of `Hex::STEPS` arrived here.
    last_step: u8,
}

const UNREACHED: Way = Way { cost_and_steps: (u16::MAX, u16::MAX), last_step: 0 };

impl Routes {
    /// `toll` prices one step over open ground, or forbids it. Ways past `budget` are dropped.
    pub fn find(
        map: &Map,
        start: Hex,
        budget: u16,
        toll: impl Fn(Hex, Hex) -> Option<u16>,
    ) -> Self {
        Self::from_nearest(map, &[start], budget, toll)
    }

    /// The same, from whichever of several starts is the cheapest.
    pub fn from_nearest(
        map: &Map,
        starts: &[Hex],
        budget: u16,
        toll: impl Fn(Hex, Hex) -> Option<u16>,
    ) -> Self {
        Self::until(map, starts, None, budget, toll)
    }

    /// The same, but it looks no farther once the way to `goal` is known.
    pub fn until(
        map: &Map,
        starts: &[Hex],
        goal: Option<Hex>,
        budget: u16,
        toll: impl Fn(Hex, Hex) -> Option<u16>,
    ) -> Self {
        // One number, so that the heap compares it at one stroke.
        let key = |(cost, steps): (u16, u16), index: usize| {
            Reverse(u64::from(cost) << 48 | u64::from(steps) << 32 | index as u64)
        };
        let mut best = vec![UNREACHED; map.0.len()];
        let mut reached = Vec::new();
        let mut frontier = BinaryHeap::new();
        for index in starts.iter().filter_map(|&it| map.0.index(it)) {
            best[index].cost_and_steps = (0, 0);
            frontier.push(key((0, 0), index));
        }
        while let Some(Reverse(next)) = frontier.pop() {
            let (cost, steps, index) =
                ((next >> 48) as u16, (next >> 32) as u16, next as u32 as usize);
            if best[index].cost_and_steps != (cost, steps) {
                continue;
            }
            let here = map.0.hex(index);
            reached.push(here);
            if Some(here) == goal {
                break;
            }
            for (last_step, next) in (0..).zip(here.neighbours()) {
                let Some(index) = map.0.index(next) else { continue };
                if best[index].cost_and_steps <= (cost, steps + 1) || !map.is_open(next) {
                    continue;
                }
                let Some(toll) = toll(here, next) else { continue };
                let cost_and_steps = (cost.saturating_add(toll), steps + 1);
                if cost_and_steps.0 <= budget && cost_and_steps < best[index].cost_and_steps {
                    best[index] = Way { cost_and_steps, last_step };
                    frontier.push(key(cost_and_steps, index));
                }
            }
        }
        Self { map: map.clone(), best, reached }
    }

    /// Every hex reached, cheapest first, the start among them.
    pub fn reached(&self) -> &[Hex] {
        &self.reached
    }

    pub fn cost(&self, to: Hex) -> Option<u16> {
        self.way(to).map(|way| way.cost_and_steps.0)
    }

    /// The hexes from the start to `to`, both included.
    pub fn path(&self, to: Hex) -> Option<Vec<Hex>> {
        let (mut path, mut here) = (vec![to], to);
        while self.way(here)?.cost_and_steps.1 > 0 {
            here = here + Hex::STEPS[(usize::from(self.way(here)?.last_step) + 3) % 6];
            path.push(here);
        }
        path.reverse();
        Some(path)
    }

    fn way(&self, to: Hex) -> Option<Way> {
        let way = self.best[self.map.0.index(to)?];
        (way.cost_and_steps != UNREACHED.cost_and_steps).then_some(way)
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
}
