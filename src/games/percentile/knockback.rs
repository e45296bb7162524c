//! Being driven back by a heavy blow or a shove.

use super::*;
use super::{characteristics, has_trait};
use crate::games::exchange::{self, Parent};

/// A metre for each 5 points of damage past SIZ or part of them, rounded up to whole hexes.
pub fn knockback_hexes(damage: i32, size: i32) -> i32 {
    let metres = ((damage - size).max(0) + 4) / 5;
    (metres + METRES_A_HEX - 1) / METRES_A_HEX
}

fn can_fall(world: &World, who: Id) -> bool {
    !has_trait(world, who, Trait::Flying) && !has_trait(world, who, Trait::Insubstantial)
}

/// Leaves a figure prone, if it is one that can fall.
pub fn floor(world: &mut World, who: Id) -> Option<()> {
    if Parent::Percentile.is_foreign(world, who) {
        exchange::floor(world, who);
    } else if can_fall(world, who) {
        world.part_mut::<Stance>(who)?.prone = true;
        tell!(world, Cue::Note, "{} falls prone.", world.name(who));
    }
    Some(())
}

#[derive(Component, Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Knockback {
    who: Id,
    from: Hex,
    hexes: i32,
    balance: Option<Id>,
}

impl Knockback {
    /// Drives a figure straight away from a hex. From its own hex, it only loses its balance.
    pub fn begin(world: &mut World, who: Id, from: Hex, hexes: i32) {
        if hexes > 0 && !has_trait(world, who, Trait::Insubstantial) {
            world.begin(Self { who, from, hexes, balance: None });
        }
    }

    /// Moves the figure, and returns the hexes that an obstacle cut short.
    fn drive(&self, world: &mut World, here: Hex) -> i32 {
        if here == self.from {
            return 0;
        }
        let (ground, behind) = (footing(world), self.from.distance(here));
        let line = self.from.ray(here, behind + self.hexes).into_iter().skip(behind as usize);
        let free = line.take_while(|&hex| ground.is_open(hex) && world.occupant(hex).is_none());
        let path: Vec<Hex> = [here].into_iter().chain(free).collect();
        let (moved, was_unseen) = (path.len() - 1, is_unseen(world, self.who));
        world.attach(self.who, Position(path[moved]));
        let short = self.hexes - moved as i32;
        tell_move(world, self.who, &path, was_unseen, |_| match (moved, short) {
            (1, 0) => "is knocked back 1 hex".into(),
            (_, 0) => format!("is knocked back {moved} hexes"),
            _ => "is knocked back into an obstacle".into(),
        });
        short
    }
}

impl Task for Knockback {
    fn step(&mut self, _: Id, world: &mut World) -> Option<Flow> {
        let who = self.who;
        if let Some(test) = self.balance {
            if !Test::grade(world, test)?.succeeds() && world.is_active(who) {
                floor(world, who);
            }
            return Some(Flow::Done);
        }
        let here = world.hex(who).filter(|_| world.is_active(who))?;
        let short = self.drive(world, here);
        if can_fall(world, who) {
            self.balance = Some(world.begin(Test::new(world, who, "Balance", Skill::Agility)));
        }
        if short > 0 {
            let damage = world.resource::<Tables>().collision.times(short);
            world.begin(Hurt::new(Harm::new(who, None), damage, "The collision"));
        }
        Some(if self.balance.is_some() { Flow::Continue } else { Flow::Done })
    }
}

#[derive(Component, Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Shoving {
    actor: Id,
    target: Id,
    test: Id,
}

impl Shoving {
    pub fn test(world: &World, actor: Id, target: Id) -> Result<Test, Refusal> {
        let name = world.name(target);
        ensure!(world.is_active(target) && !world.allied(actor, target), "{name} is no enemy.");
        check_touch(world, actor, world.hex(target).filter(|_| !is_unseen(world, target)), name)?;
        exchange::check_reach(world, actor, target)?;
        let solid = [actor, target].iter().all(|&it| !has_trait(world, it, Trait::Insubstantial));
        let both =
            characteristics(world, actor).zip(characteristics(world, target)).filter(|_| solid);
        let (own, other) = both.ok_or_else(|| refuse!("The one would pass through the other."))?;
        let active = Term("STR + SIZ".into(), own.str + own.siz);
        let passive = Term("SIZ + DEX".into(), other.siz + other.dex);
        Ok(Test::new(world, actor, "Shove", Basis::Resistance { active, passive }))
    }

    pub fn begin(world: &mut World, actor: Id, target: Id) -> Option<()> {
        let test = Self::test(world, actor, target).ok()?;
        tell!(world, Cue::Note, "{} shoves {}.", world.name(actor), world.name(target));
        world.chain(test, |test| Self { actor, target, test });
        Some(())
    }
}

impl Task for Shoving {
    fn step(&mut self, _: Id, world: &mut World) -> Option<Flow> {
        if Test::grade(world, self.test)?.succeeds() {
            Knockback::begin(world, self.target, world.hex(self.actor)?, 1);
        }
        Some(Flow::Done)
    }
}
