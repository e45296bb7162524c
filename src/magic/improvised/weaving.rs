//! The system that takes a casting through its time, its skills and its roll, to loosed or held.

use super::*;
use crate::games::exchange::{self, Aptitude, Rating, Scale};

/// What the last roll is called in questions and tallies.
pub const CASTING: &str = "the casting";

/// Beside a [`Casting`]. Between Phases it leaves the agenda and waits in the World.
#[derive(Component, Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Weaving {
    pub caster: Id,
    pub recipe: Recipe,
    pub aim: Option<Aim>,
    /// As it was when the casting began. The skills' bonuses join its terms, and made rolls leave it.
    pub ledger: Ledger,
    /// Phases of Extra Time still to spend.
    pub phases: i32,
    /// The segment in which the mage last worked on it.
    pub touched: u32,
    step: Step,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
enum Step {
    Declared,
    Working,
    Rolling,
    Made,
    Answered,
    Held,
}

fn in_a_fight(world: &World) -> bool {
    world.resource::<Clock>().phase == Phase::Encounter
}

impl Weaving {
    /// The spell that this mage has in mind.
    pub fn of(world: &World, caster: Id) -> Option<(Id, &Self)> {
        world.all::<Self>().find(|(_, weaving)| weaving.caster == caster)
    }

    pub fn is_held(&self) -> bool {
        self.step == Step::Held
    }

    pub(super) fn declare(
        world: &mut World,
        caster: Id,
        recipe: Recipe,
        aim: Option<Aim>,
    ) -> Option<()> {
        let (ledger, power) = (Ledger::of(world, caster, &recipe, aim)?, recipe.power.clone());
        let steps = recipe.all_limits(world.part(caster)?).extra_time;
        let phases =
            extra_phases(steps, stat(world, caster, Stat::Spd)).filter(|_| in_a_fight(world));
        let weaving = Self {
            caster,
            recipe,
            aim,
            ledger,
            phases: phases.unwrap_or(0),
            touched: 0,
            step: Step::Declared,
        };
        world.begin((weaving, Casting { caster, stage: Stage::Declared, foiled: false }));
        hero::Review::request(world, caster, &power, aim);
        Some(())
    }

    fn look(&self, world: &World) -> Look {
        let own = &world.resource::<hero::Tables>().price(self.recipe.power.kind).look;
        world.resource::<Tables>().looks.get(&self.recipe.noun).unwrap_or(own).clone()
    }

    /// What those who oppose magic meet in it: the final roll, less the penalties that their own
    /// test counts.
    fn magic(&self, world: &World) -> Option<Magic> {
        let foreign = exchange::steps(world, self.caster, Aptitude::Magic);
        let roll =
            Rating::new("casting roll", self.ledger.modifier() - Term::sum(&foreign), Scale::Roll);
        exchange::magic(world, &roll, self.aim.and_then(Aim::figure).into_iter().collect())
    }

    fn pay(&self, world: &mut World) -> Option<()> {
        let Self { caster, recipe, ledger, .. } = self;
        let caster = *caster;
        hero::Reviewed::check(world, caster, &recipe.power).ok()?;
        let (name, title) = (world.name(caster).to_owned(), recipe.power.title(world.resource()));
        let cue = Cue::Declared { who: caster, look: self.look(world) };
        recipe.power.confide(world, caster, |world| {
            let (noun, working) = (recipe.noun.name(), Term::working(&ledger.terms));
            tell!(world, cue, "{name} weaves {title} from {noun}: {working}.");
        });
        recipe.power.hint(world, caster, "weaves an Invisible spell");
        let mage = world.part_mut::<Mage>(caster)?;
        let limits = recipe.all_limits(mage);
        mage.fumble_points += recipe.risk;
        if let Some(material) =
            mage.materials.iter_mut().find(|it| Some(&it.name) == limits.material.as_ref())
        {
            material.count -= 1;
        }
        if let Some(left) = world.part_mut::<Preparing>(caster) {
            left.0 = left.0.saturating_sub(TIME_CHART[limits.extra_time].0);
        }
        if let Some((id, amount)) = ledger.drawn {
            let Place { charge, name, .. } = world.part_mut(id)?;
            *charge = charge.map(|left| left - amount);
            if *charge == Some(0) && amount > 0 {
                let name = name.clone();
                tell!(world, Cue::Note, "{name} is exhausted.");
            }
        }
        hero::pay_for(world, caster, &recipe.power, ledger.end)
    }

    fn next_roll(&self) -> Option<&SkillRoll> {
        self.ledger.required.as_ref().or(self.ledger.skills.first())
    }

    /// Spends the time for the next roll and asks for it, or else waits for another Phase.
    fn work(&mut self, world: &mut World) -> Option<Flow> {
        let caster = self.caster;
        if in_a_fight(world) {
            self.touched = world.resource::<Clock>().now.tick;
            let accessible = self.recipe.all_limits(world.part(caster)?).accessible;
            world.amend(caster, |it: &mut hero::Stance| it.exposed |= accessible)?;
            if self.phases > 0 {
                self.phases -= 1;
                hero::Stance::spend(world, caster, 2);
                tell!(world, Cue::Note, "{} spends the Phase on the spell.", world.name(caster));
                return Some(Flow::Leave);
            }
            let by_halves = world.resource::<Tables>().half_phase_rolls;
            if by_halves && !world.resource::<Clock>().turn_open {
                return Some(Flow::Leave);
            }
            hero::Stance::spend(world, caster, if by_halves { 1 } else { 2 });
        }
        let purpose = self.next_roll().map_or(CASTING, |it| self.recipe.power.in_public(&it.name));
        hero::ask_dice(world, caster, 3, purpose);
        self.step = Step::Rolling;
        Some(Flow::Continue)
    }

    fn test(&self, world: &mut World, purpose: &str, terms: Vec<Term>) -> Option<(i32, i32)> {
        let highest = if purpose == CASTING {
            super::formula::HIGHEST_SOUND
        } else {
            hero::formula::HIGHEST_SUCCESS
        };
        let read =
            |world: &mut World| hero::read_test_up_to(world, self.caster, purpose, terms, highest);
        self.recipe.power.confide(world, self.caster, read)
    }

    /// `None` ends a casting that has failed.
    fn read(&mut self, world: &mut World) -> Option<Step> {
        let caster = self.caster;
        let Some(SkillRoll { name, terms }) = self.next_roll().cloned() else {
            let (roll, target) = self.test(world, CASTING, self.ledger.terms.clone())?;
            let upshot = upshot(roll, target, self.recipe.risk);
            fumble::follow(world, caster, upshot, &self.recipe.power);
            return (upshot == Upshot::Success).then_some(Step::Made);
        };
        let (roll, needed) = self.test(world, &name, terms)?;
        if self.ledger.required.take().is_none() {
            self.ledger.skills.remove(0);
            self.ledger.terms.push(Term(name, skill_bonus(needed, roll)));
        } else if !hero::formula::succeeds(roll, needed) {
            tell!(
                world,
                Cue::Spared { who: caster },
                "Without {name}, the spell comes to nothing."
            );
            return None;
        }
        Some(Step::Working)
    }

    fn finish(&mut self, world: &mut World) -> Option<Flow> {
        let Self { caster, recipe, .. } = &*self;
        let spells = &mut world.part_mut::<Mage>(*caster)?.spells;
        for spell in
            spells.iter_mut().filter(|it| it.power == recipe.power && it.noun == recipe.noun)
        {
            spell.proven = true;
        }
        let at_once = !(in_a_fight(world) && world.resource::<Tables>().half_phase_rolls);
        if let Some(aim) =
            self.aim.filter(|&aim| at_once && recipe.check_aim(world, *caster, aim).is_ok())
        {
            self.release(world, aim);
            return Some(Flow::Done);
        }
        tell!(
            world,
            Cue::Note,
            "{} holds the finished spell, and must loose it by the end of the next Phase.",
            world.name(*caster)
        );
        self.step = Step::Held;
        Some(Flow::Leave)
    }

    pub(super) fn release(&self, world: &mut World, aim: Aim) -> Option<()> {
        let (mage, recipe) = (world.part::<Mage>(self.caster)?, &self.recipe);
        let (limits, constant) = (recipe.all_limits(mage), recipe.power.is_constant());
        let fuel = limits.material.as_ref().and_then(|name| mage.material(name));
        let fuel = fuel.filter(|_| recipe.power.has(Advantage::ZeroEnd));
        let fuel = fuel.map(|it| it.turns * hero::formula::TURN);
        let lit = fuel.filter(|_| recipe.power.trigger.is_none());
        let source = hero::Source {
            look: Some(self.look(world)),
            magic: self.magic(world),
            college: Some(recipe.noun.name().into()),
            real_points: recipe.real_points(world, mage),
            upkeep: recipe.upkeep(world),
            until: lit.map(|segments| world.resource::<Clock>().now.later(segments)),
            fuel,
            voice: constant && limits.incantations == Manner::Throughout,
            hands: constant && limits.gestures == Manner::Throughout,
            ..Default::default()
        };
        hero::Unleash::begin(world, self.caster, recipe.power.clone(), aim, source);
        Some(())
    }
}

impl Task for Weaving {
    fn step(&mut self, id: Id, world: &mut World) -> Option<Flow> {
        let (step, stage) = match self.step {
            Step::Declared => self.pay(world).map(|()| (Step::Working, Stage::Paid))?,
            // STUN spent for END can fell the mage before a die is rolled.
            Step::Working if !world.part::<hero::Vitals>(self.caster)?.can_act() => {
                fumble::shatter(world, self);
                return Some(Flow::Done);
            }
            Step::Working => return self.work(world),
            Step::Rolling => (self.read(world)?, Stage::Paid),
            Step::Made => {
                world.part_mut::<Casting>(id)?.stage = Stage::Rolled;
                self.magic(world).into_iter().for_each(|it| world.attach(id, it));
                Moment::SpellRolled.run(world);
                (Step::Answered, Stage::Answered)
            }
            Step::Answered if world.part::<Casting>(id)?.foiled => return Some(Flow::Done),
            Step::Answered | Step::Held => return self.finish(world),
        };
        self.step = step;
        world.part_mut::<Casting>(id)?.stage = stage;
        Some(Flow::Continue)
    }
}
