//! The exact odds of an evocation, from the same rules that will resolve it.

use super::*;
use crate::games::exchange::Cover;

#[derive(Clone, Debug, PartialEq)]
pub struct Forecast {
    pub cost: Cost,
    pub test: Test,
    /// The Throw, or whatever else it needs to arrive.
    pub delivery: Option<Test>,
    /// The chance that it is evoked and arrives where it is aimed, past the best dodge.
    pub arrives: f64,
    pub dice: Pool,
    pub footprint: Footprint,
    pub marks: Vec<Mark>,
    /// For imbuing the living, once it is evoked.
    pub fates: Option<Fates>,
}

/// What befalls one figure or item if the evocation arrives.
#[derive(Clone, Debug, PartialEq)]
pub struct Mark {
    pub target: Id,
    pub halved: bool,
    /// The mean HP lost, or for an item the chance that it breaks.
    pub harm: Option<f64>,
    /// What another game puts in the way. The harm is then in its unit.
    pub cover: Option<Cover>,
    pub afflictions: Vec<(Affliction, f64)>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Fates {
    pub unchanged: f64,
    pub attuned: f64,
    pub explodes: f64,
}

impl Mark {
    fn of(
        world: &World,
        caster: Id,
        spell: &Evocation,
        dice: &Pool,
        (target, halved): (Id, bool),
    ) -> Self {
        let (mix, item) =
            (Mix::against(world, &spell.elements, target), world.part::<Item>(target));
        let mean =
            |value: &dyn Fn(i32) -> f64| dice.mean(|roll| value(formula::force(roll, halved)));
        let harm = mix.harm(target, caster, matches!(spell.shape, Shape::Imbue(_)));
        let cover = harm.as_ref().and_then(|it| it.cover(world));
        let harm = harm.map(|harm| match item {
            Some(item) => mean(&|force| u8::from(item.breaks_at(force)).into()),
            None => {
                let toll = harm.toll(world);
                mean(&|force| toll(force).into())
            }
        });
        let chance = |rider: Rider| {
            (
                rider.does,
                mean(&|force| {
                    rider.test(world, caster, target, force).map_or(1.0, |it| it.success())
                }),
            )
        };
        let afflictions = mix.riders().into_iter().filter(|_| item.is_none()).map(chance).collect();
        Self { target, halved, harm, cover, afflictions }
    }
}

impl Fates {
    fn of(world: &World, caster: Id, target: Id) -> Option<Self> {
        let overcome =
            imbue::overcoming(world, caster, target, world.part::<Vitals>(caster)?.mp)?.success();
        let [luck, integrity] =
            [Skill::Luck, Skill::Integrity].map(|it| Test::of(world, target, it).success());
        let (attuned, explodes) = (overcome * luck, overcome * (1.0 - luck) * (1.0 - integrity));
        Some(Self { unchanged: 1.0 - attuned - explodes, attuned, explodes })
    }
}

impl Forecast {
    /// The chance that a thing is formed and is well made.
    pub fn fine(&self, world: &World, caster: Id) -> f64 {
        let succeeds = |roll| self.test.grading.grade(self.test.rating(), roll).succeeds();
        (1..=100).filter(|&roll| succeeds(roll) && Work::is_fine(world, caster, roll)).count()
            as f64
            / 100.0
    }

    /// It is made whether or not the caster can pay. For imbuing, the dice and marks are the explosion's.
    pub fn of(world: &World, caster: Id, spell: &Evocation) -> Option<Self> {
        let (test, delivery) = (spell.test(world, caster)?, spell.delivery(world, caster));
        let undodged = spell.threat(world, caster).map_or(1.0, |threat| {
            threat.landings(threat.best(world).map(|it| it.1).as_ref()).iter().map(|it| it.1).sum()
        });
        let (dice, footprint, fates) = match spell.shape {
            Shape::Imbue(target) => {
                let (dice, footprint) = imbue::explosion(world, target)?;
                (dice, footprint, Fates::of(world, caster, target))
            }
            _ => (spell.dice(world), spell.footprint(world, caster)?, None),
        };
        let victims = match spell.shape {
            Shape::Bolt(target) => vec![(target, false)],
            Shape::Imbue(target) => {
                footprint.victims(world).into_iter().filter(|it| it.0 != target).collect()
            }
            Shape::Beam(_) | Shape::Ball { .. } | Shape::Emanation { .. } => {
                footprint.victims(world)
            }
            _ => vec![],
        };
        Some(Self {
            cost: Cost::of(world, caster, spell).ok()?,
            arrives: test.success() * delivery.as_ref().map_or(1.0, Test::success) * undodged,
            marks: victims
                .into_iter()
                .map(|it| Mark::of(world, caster, spell, &dice, it))
                .collect(),
            test,
            delivery,
            dice,
            footprint,
            fates,
        })
    }
}
