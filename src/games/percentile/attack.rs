//! Melee and missiles.

use super::*;
use crate::games::exchange::{self};

/// The grade with which an attack lands after this defence, if it lands.
pub fn landing(attack: Grade, defence: Option<Grade>) -> Option<Grade> {
    match (attack, defence) {
        (Grade::Fumble | Grade::Failure, _) => None,
        (Grade::Critical, Some(Grade::Critical)) => Some(Grade::Success),
        (Grade::Critical, _) => Some(Grade::Critical),
        (_, Some(defence)) if defence.succeeds() => None,
        _ => Some(attack),
    }
}

/// Whether a missile from one hex must pass a boulder just before it reaches the other.
pub fn has_cover(world: &World, from: Hex, to: Hex) -> bool {
    let is_boulder = |hex| world.map().terrain(hex) == Some(crate::board::Terrain::Boulder);
    [1, -1].into_iter().all(|lean| from.between(to, lean).last().is_some_and(is_boulder))
}

/// In the World only while [`Moment::Struck`] runs, after a weapon has hit a figure.
#[derive(Component, Clone, Copy, Debug, PartialEq)]
pub struct Blow {
    pub attacker: Id,
    pub victim: Id,
    /// A place in [`Sheet::arms`].
    pub weapon: usize,
    pub grade: Grade,
    /// What got through. It may be 0.
    pub dealt: i32,
}

/// Against the target's best defence.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Odds {
    pub hit: f64,
    /// The mean HP lost, or for an item the chance that it breaks.
    pub harm: f64,
}

#[derive(Component, Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Attack {
    attacker: Id,
    weapon: usize,
    /// A figure or an item.
    target: Id,
    step: Step,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
enum Step {
    Declared,
    Aiming(Id),
    Defending(Id),
    Damaging(Grade, Id),
}

impl Attack {
    pub fn new(attacker: Id, weapon: usize, target: Id) -> Self {
        Self { attacker, weapon, target, step: Step::Declared }
    }

    fn arm<'a>(&self, world: &'a World) -> Option<&'a Weapon> {
        world.part::<Sheet>(self.attacker)?.arms(world.resource()).nth(self.weapon)
    }

    fn target_name(&self, world: &World) -> String {
        let item = world.part::<Item>(self.target);
        item.map_or_else(|| world.name(self.target).into(), |item| item.title(world))
    }

    /// Whoever can react.
    fn defender(&self, world: &World) -> Option<Id> {
        let item = world.part::<Item>(self.target);
        item.map_or(Some(self.target), |item| item.guardian(world, self.attacker))
    }

    /// The roll to hit, or why the attack cannot be made.
    pub fn test(&self, world: &World) -> Result<Test, Refusal> {
        let (who, what) = (self.attacker, self.target_name(world));
        let weapon = self.arm(world).ok_or_else(|| refuse!("There is no such weapon."))?;
        let lack = if weapon.is_missile() { "no ammunition left for" } else { "nothing left of" };
        ensure!(!weapon.is_spent(), "There is {lack} {}.", weapon.name);
        let item = world.part::<Item>(self.target);
        match item {
            Some(item) => ensure!(item.armour.is_some(), "No weapon can break {what}."),
            None => ensure!(
                world.is_active(self.target) && !world.allied(who, self.target),
                "{what} is no enemy."
            ),
        }
        let figure = item.map_or(Some(self.target), Item::bearer);
        let veiled = figure.is_some_and(|it| !world.allied(who, it) && is_unseen(world, it));
        let hex = item.map_or(world.hex(self.target), |item| item.hex(world)).filter(|_| !veiled);
        let hex = hex.ok_or_else(|| refuse!("{} cannot find {what}.", world.name(who)))?;
        let (sight, table) =
            (sees_hex(world, who, hex, &what), world.resource::<Tables>().modifiers);
        let is_prone = |who| i32::from(world.part::<Stance>(who).is_some_and(|it| it.prone));
        let test = Test::new(world, who, "Attack", weapon.skill)
            .with("prone", is_prone(who) * table.prone)
            .with(
                "a carried item",
                i32::from(item.and(self.defender(world)).is_some()) * table.carried_item,
            );
        if !weapon.is_missile() {
            check_touch(world, who, Some(hex), &what)?;
            exchange::check_reach(world, who, self.target)?;
            let test = test.with("target prone", is_prone(self.target) * table.target_prone);
            return Ok(test.with("unseeing", i32::from(sight.is_err()) * table.unseeing));
        }
        sight?;
        let here = world.need::<Position>(who)?.0;
        let test = test.with("cover", i32::from(has_cover(world, here, hex)) * table.cover);
        let metres = here.distance(hex) * METRES_A_HEX;
        let most = 2 * weapon.range;
        ensure!(metres <= most, "That is {metres} m away, and {} carries {most} m.", weapon.name);
        Ok(test.with("long range", i32::from(metres > weapon.range) * table.long_range))
    }

    /// The weapon's dice, and the damage modifier unless it is shot.
    pub fn damage(&self, world: &World) -> Option<Pool> {
        let weapon = self.arm(world)?;
        let modifier = world.part::<Sheet>(self.attacker)?.characteristics.damage_modifier();
        Some(
            weapon.damage.clone()
                + if weapon.skill == Skill::Ranged { Pool::default() } else { modifier },
        )
    }

    fn damage_at(&self, world: &World, grade: Grade) -> Option<Pool> {
        let damage = self.damage(world)?;
        Some(if grade == Grade::Critical { Pool::flat(damage.most()) } else { damage })
    }

    pub fn harm(&self, world: &World, grade: Grade) -> Option<Harm> {
        let piercing = match grade {
            Grade::Critical => Piercing::All,
            Grade::Special => Piercing::Half,
            _ => Piercing::None,
        };
        let &Weapon { magical, ammunition, .. } = self.arm(world)?;
        // The missile in flight has left the count already.
        let left = ammunition.map(|left| left + u32::from(self.step != Step::Declared));
        let made_of = super::effects_on::<super::Material>(world, self.attacker)
            .filter(|(_, it)| it.weapon == self.weapon && (it.plain.is_none() || left > it.plain));
        let made_of = made_of.map(|(_, it)| it.name.clone()).collect();
        Some(Harm { piercing, magical, made_of, ..Harm::new(self.target, Some(self.attacker)) })
    }

    fn threat(&self, world: &World, grade: Grade) -> Option<Threat> {
        let (weapon, defender) = (self.arm(world)?, self.defender(world));
        let stoppable = weapon.skill != Skill::Ranged && defender.is_some();
        Some(Threat {
            attacker: self.attacker,
            defender: defender.unwrap_or(self.target),
            what: weapon.name.clone(),
            grade,
            damage: self.damage(world)?,
            dodgeable: stoppable,
            parriable: stoppable,
        })
    }

    pub fn odds(&self, world: &World) -> Option<Odds> {
        let (test, mut odds) = (self.test(world).ok()?, Odds::default());
        for rolled in Grade::ALL {
            let threat = self.threat(world, rolled)?;
            for (grade, chance) in threat.landings(threat.best(world).map(|it| it.1).as_ref()) {
                let (chance, harm) =
                    (chance * test.chance(|it| it == rolled), self.harm(world, grade)?.toll(world));
                odds.hit += chance;
                odds.harm += chance
                    * self.damage_at(world, grade)?.mean(|amount| {
                        match world.part::<Item>(self.target) {
                            Some(item) => u8::from(item.breaks_at(amount)).into(),
                            None => harm(amount).into(),
                        }
                    });
            }
        }
        Some(odds)
    }

    fn declare(&self, world: &mut World) -> Option<Step> {
        let (who, test, with) =
            (self.attacker, self.test(world).ok()?, self.arm(world)?.name.clone());
        tell!(
            world,
            Cue::Note,
            "{} attacks {} with {with}.",
            world.name(who),
            self.target_name(world)
        );
        exchange::give_away(world, who);
        let weapon = world.part_mut::<Sheet>(who)?.weapons.get_mut(self.weapon);
        if let Some(left) = weapon.and_then(|weapon| weapon.ammunition.as_mut()) {
            *left -= 1;
        }
        Some(Step::Aiming(world.begin(test)))
    }

    fn miss(&self, world: &mut World, grade: Grade) -> Option<()> {
        let cue = self.defender(world).map_or(Cue::Note, |who| Cue::Missed { who });
        tell!(world, cue, "{} misses.", world.name(self.attacker));
        if grade == Grade::Fumble {
            knockback::floor(world, self.attacker);
        }
        Some(())
    }

    fn land(&self, world: &mut World, grade: Grade, amount: i32) -> Option<()> {
        let Self { attacker, weapon, target: victim, .. } = *self;
        if world.has::<Item>(victim) {
            return batter(world, victim, attacker, amount);
        }
        let size = super::characteristics(world, victim)?.siz;
        // Begun first, so that it comes after whatever answers the wound.
        Knockback::begin(world, victim, world.hex(attacker)?, knockback_hexes(amount, size));
        let dealt = wound(world, self.harm(world, grade)?, amount);
        let blow = world.create(Blow { attacker, victim, weapon, grade, dealt });
        Moment::Struck.run(world);
        world.destroy(blow);
        Some(())
    }
}

impl Task for Attack {
    fn step(&mut self, _: Id, world: &mut World) -> Option<Flow> {
        self.step = match self.step {
            Step::Declared => self.declare(world)?,
            Step::Aiming(test) => {
                let grade = Test::grade(world, test)?;
                if !grade.succeeds() {
                    self.miss(world, grade);
                    return Some(Flow::Done);
                }
                Step::Defending(world.begin(Defending::new(self.threat(world, grade)?)))
            }
            Step::Defending(defence) => {
                let Some(grade) = Defending::lands(world, defence) else { return Some(Flow::Done) };
                Step::Damaging(
                    grade,
                    self.damage_at(world, grade)?.roll(world, self.attacker, "Damage"),
                )
            }
            Step::Damaging(grade, roll) => {
                let amount = Rolling::total(world, roll)?;
                self.land(world, grade, amount);
                return Some(Flow::Done);
            }
        };
        Some(Flow::Continue)
    }
}
