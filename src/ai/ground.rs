//! Where to stand: near enough to strike or to serve the goal, and out of needless harm.

use super::{
    errand::Errand,
    ideas::Idea,
    survey::{STRIDE, Seen, Survey},
    systems::{ALL, Gait},
};
use crate::{
    board::{Floor, Hex, Routes, Terrain},
    engine::prelude::*,
};
use std::{
    cmp::Reverse,
    collections::{BTreeMap, BTreeSet},
};

/// The worth of a hex from which the best arm reaches an ordinary enemy.
const STRIKE: i32 = 150;

/// The most that a fighter gives to keep out of reach. It is less than a walk towards them gains.
const CAUTION: i32 = 30;

/// The same for one whose fall would lose the game, or who has only to last.
const FEAR: i32 = 150;

/// A move that gains no more is not made.
const TRIFLE: i32 = 6;

/// The most that hurrying is worth, unless the goal is urgent.
const HASTE: i32 = 70;

/// The least that getting nearer is worth to one who is not there yet. It is more than standing guard.
const RESOLVE: i32 = 14;

/// The enemies that a hex is judged by, and the hexes that are judged.
const FOES: usize = 6;
const HEXES: usize = 160;

pub struct Ground<'a> {
    world: &'a World,
    survey: &'a Survey,
    me: Option<&'a Seen>,
    foes: Vec<&'a Seen>,
    errand: Errand,
    /// The ways from the errand's marks, through doors.
    ways: Routes,
    /// For each hex that is better avoided, how many hexes it is worth going round.
    perils: BTreeMap<Hex, u16>,
    vantages: BTreeMap<Hex, i32>,
    taken: BTreeSet<Hex>,
}

impl<'a> Ground<'a> {
    pub fn of(world: &'a World, survey: &'a Survey) -> Self {
        let mut errand = Errand::of(world, survey);
        let perils: BTreeMap<Hex, u16> =
            ALL.iter().flat_map(|it| it.perils(world, survey)).collect();
        let map = footing(world);
        if errand.marks.is_empty() && perils.contains_key(&survey.here) {
            let is_safe = |hex: &Hex| map.is_open(*hex) && !perils.contains_key(hex);
            errand = Errand::make_for(survey.here.within(2 * STRIDE).filter(is_safe).collect());
        }
        let vantages = ALL.iter().flat_map(|it| it.vantages(world, survey)).collect();
        let map = Doorless(map);
        let taken: BTreeSet<Hex> = world.active().filter_map(|id| world.hex(id)).collect();
        let toll = |_, to| Some(1 + perils.get(&to).unwrap_or(&0));
        let flood = |budget| Routes::from_nearest(&map, &errand.marks, budget, toll);
        let crow = errand.marks.iter().map(|it| it.distance(survey.here)).min().unwrap_or(0);
        let near = Some(flood(2 * crow as u16 + 20)).filter(|it| it.cost(survey.here).is_some());
        let ways = near.unwrap_or_else(|| flood(u16::MAX - 1));
        let mut foes: Vec<&Seen> = survey.foes().collect();
        foes.sort_by_key(|it| (it.appeal == 0, it.hex.distance(survey.here)));
        foes.truncate(FOES);
        Self {
            world,
            survey,
            me: survey.figure(survey.me),
            foes,
            errand,
            ways,
            perils,
            vantages,
            taken,
        }
    }

    /// A shut door that is next on the way.
    pub fn door(&self) -> Option<Door> {
        let here = self.survey.here;
        let is_next = |door: &Door| {
            let is_shut = self.world.map().terrain(door.0) == Some(Terrain::ShutDoor);
            is_shut && self.remoteness(door.0) < self.remoteness(here)
        };
        Door::beside(self.world, self.survey.me).find(is_next)
    }

    /// A move that leaves the action, if one is worth making.
    pub fn step(&self, game: &Game) -> Option<Idea> {
        self.best(game, false).map(|step| Idea { hunch: step.hunch.max(RESOLVE), ..step })
    }

    /// A move that takes the action.
    pub fn dash(&self, game: &Game) -> Option<Idea> {
        let is_there = !self.errand.marks.is_empty() && !self.is_on_the_way();
        if is_there && self.peril(self.survey.here) == 0 {
            return None;
        }
        let most = if self.errand.is_urgent { i32::MAX } else { HASTE };
        self.best(game, true).map(|dash| Idea { hunch: dash.hunch.min(most), ..dash })
    }

    fn best(&self, game: &Game, hurries: bool) -> Option<Idea> {
        let gait = ALL.iter().find_map(|it| it.gait(self.world, self.survey.me, hurries))?;
        let within =
            |hex: &Hex| gait.routes.cost(*hex) <= Some(gait.most) && !self.taken.contains(hex);
        let mut hexes: Vec<Hex> = gait.routes.reached().iter().copied().filter(within).collect();
        if hexes.len() > HEXES {
            hexes.sort_by_cached_key(|&hex| hex.distance(self.survey.here));
            hexes[HEXES / 2..].sort_by_cached_key(|&hex| self.remoteness(hex));
            hexes.truncate(HEXES);
        }
        let staying = self.worth(self.survey.here);
        let (way, is_idle) = (self.remoteness(self.survey.here), hurries && self.is_on_the_way());
        let gain = |hex| {
            let gain = self.worth(hex) - self.price(&gait, hex) - staying;
            let gained = if is_idle { way - self.remoteness(hex) } else { 0 };
            (if gained > 0 { gain.max(RESOLVE) } else { gain }, hex)
        };
        let mut gains: Vec<(i32, Hex)> = hexes.into_iter().map(gain).collect();
        gains.retain(|it| it.0 > TRIFLE);
        gains.sort_by_key(|it| Reverse(it.0));
        let idea = |(hunch, hex)| Idea { answer: (gait.to)(hex), hunch, is_tried: false };
        gains.into_iter().take(3).map(idea).find(|idea| idea.answer.check(game).is_ok())
    }

    /// What it costs to get there.
    fn price(&self, gait: &Gait, to: Hex) -> i32 {
        let cost = i32::from(gait.routes.cost(to).unwrap_or(0)) * gait.price;
        let path = if self.perils.is_empty() { None } else { gait.routes.path(to) };
        let crossed = path.iter().flatten().filter(|&&hex| hex != to).map(|&hex| self.peril(hex));
        cost + to.distance(self.survey.here) + crossed.sum::<i32>()
    }

    fn peril(&self, hex: Hex) -> i32 {
        self.perils.get(&hex).map_or(0, |&hexes| i32::from(hexes) * self.errand.pull)
    }

    /// The way to the nearest mark. Where there is none, the marks still draw as the crow flies.
    fn remoteness(&self, hex: Hex) -> i32 {
        let crow = || self.errand.marks.iter().map(|it| 500 + it.distance(hex)).min();
        self.ways.cost(hex).map(i32::from).or_else(crow).unwrap_or(0)
    }

    /// How far a hex is from being near enough. A hunter who can strike well is as good as there.
    fn way(&self, hex: Hex, is_at_its_best: bool) -> i32 {
        let is_there = self.errand.is_hunt && is_at_its_best;
        if is_there { 0 } else { (self.remoteness(hex) - i32::from(self.errand.leash)).max(0) }
    }

    fn is_on_the_way(&self) -> bool {
        self.way(self.survey.here, self.strike(self.survey.here).1) > 0
    }

    fn worth(&self, hex: Hex) -> i32 {
        let Errand { pull, prize, ref marks, .. } = self.errand;
        let (strike, is_at_its_best) = self.strike(hex);
        let way = self.way(hex, is_at_its_best);
        // No chance of a blow holds up one who is racing.
        let strike = if self.errand.is_urgent && way > 0 { strike / 8 } else { strike };
        let prize = if marks.contains(&hex) { prize } else { 0 };
        let vantage = self.vantages.get(&hex).filter(|_| strike > 0).unwrap_or(&0);
        strike + vantage + prize - pull * way - self.peril(hex) - self.danger(hex)
    }

    /// The worth of the best attack from a hex, and whether it is nearly the best that it has on
    /// one of the marks.
    fn strike(&self, hex: Hex) -> (i32, bool) {
        let Some(me) = self.me.filter(|it| !self.world.has::<Bystander>(it.id)) else {
            return (0, false);
        };
        let has_quarry = self.foes.first().is_some_and(|it| it.appeal > 0);
        let (mut best, mut is_at_its_best) = (0, false);
        for foe in self.foes.iter().filter(|it| it.appeal > 0 || !has_quarry) {
            let share = 100 * self.survey.punch(self.world, &me.arms, hex, foe.hex) / me.punch();
            let appeal = if has_quarry { foe.appeal } else { 100 };
            best = best.max(STRIKE * share * (100 + appeal) / 20_000);
            is_at_its_best |= share >= 75 && self.errand.marks.contains(&foe.hex);
        }
        (best, is_at_its_best)
    }

    fn danger(&self, hex: Hex) -> i32 {
        let threat = |foe: &&Seen| match foe.hex.distance(hex) {
            _ if foe.appeal == 0 || foe.health == 0 => 0,
            _ if self.errand.marks.is_empty() && self.survey.sees(self.world, foe.hex, hex) => 3,
            hexes
                if self.survey.punch(self.world, &foe.arms, foe.hex, hex) * 4 > foe.punch() * 3 =>
            {
                if hexes <= 1 {
                    3
                } else {
                    2
                }
            }
            hexes => i32::from(hexes <= STRIDE + 1),
        };
        let threats: i32 = self.foes.iter().map(threat).sum();
        if !self.errand.marks.is_empty() {
            let most =
                if self.world.has::<Vital>(self.survey.me) { 3 * CAUTION / 2 } else { CAUTION };
            return most * threats / (threats + 3);
        }
        // Those in hiding keep far from the enemy, and close to one another.
        let nearest = self.foes.iter().map(|it| it.hex.distance(hex)).min().unwrap_or(0);
        let mut others = self.survey.friends().filter(|it| it.id != self.survey.me);
        let company = others.any(|it| it.hex.distance(hex) == 1);
        FEAR * threats / (threats + 3) - 5 * nearest.min(3 * STRIDE) - if company { 45 } else { 0 }
    }
}

/// Opening a door is free, so the ways lead through them.
struct Doorless<'a>(Footing<'a>);

impl Floor for Doorless<'_> {
    fn size(&self) -> (i32, i32) {
        self.0.size()
    }

    fn is_open(&self, hex: Hex) -> bool {
        self.0.terrain(hex).is_some_and(|it| it == Terrain::ShutDoor || !it.blocks_way())
    }
}
