//! The system that takes a cast from declared, through paid, rolled and answered, to resolved.

use super::{formula::*, release::Blow, *};
use crate::games::exchange::{self, Rating, Scale};

/// Beside a [`Casting`], which holds the caster and the stage.
#[derive(Component, Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Cast {
    /// As declared. [`Cast::weakened`] gives what is left after fallout.
    pub spell: Evocation,
    pub minimums: Vec<i32>,
    /// A rote is controlled without dice.
    pub rote_control: Option<i32>,
    /// The control roll, while it is in progress.
    pub roll: Option<Id>,
    pub targeting: i32,
    pub fallout: i32,
    /// A spray's share of the targeting total for each target.
    pub aims: Vec<i32>,
    /// What has yet to land, last first.
    pub(super) blows: Vec<Blow>,
    /// The lasting spell, once some part of it has landed.
    pub(super) lasting: Option<Id>,
}

/// What a caster brings to one spell.
pub(super) struct Talent {
    /// The power that costs only the least stress: Conviction and power bonuses.
    pub safe: Vec<Term>,
    /// What is added to the control roll.
    pub roll: Vec<Term>,
    /// Discipline and control bonuses alone.
    pub rote_control: i32,
}

impl Talent {
    pub fn of(world: &World, caster: Id, spell: &Evocation) -> Option<Self> {
        let sheet = world.part::<Sheet>(caster)?;
        let Bonus { mut power, control } =
            world.part::<Evoker>(caster)?.bonus(&spell.element, spell.serves(world));
        let rote_control = sheet.skill(Skill::Discipline) + Term::sum(&control);
        let mut roll = casting_terms(world, caster, Skill::Discipline)?;
        roll.extend(control);
        power.insert(0, sheet.term(Skill::Conviction));
        Some(Self { safe: power, roll, rote_control })
    }
}

impl Cast {
    pub(super) fn declare(
        world: &mut World,
        caster: Id,
        spell: Evocation,
        rote: bool,
    ) -> Option<()> {
        world.end_turn();
        // Others must assess a lasting spell to learn its power, so they are not told it here.
        let secret = spell.effect.lasts();
        let knowers = if secret { world.friends(caster) } else { Sides::ALL };
        for (audience, whole) in
            [(Audience::Only(knowers), true), (Audience::Except(knowers), false)]
        {
            if whole || secret {
                tell!(
                    world,
                    to audience,
                    Cue::Declared { who: caster, look: look(world, &spell.element)? },
                    "{} {} {} on {}{}.",
                    world.name(caster),
                    if rote { "casts the rote" } else { "evokes" },
                    spell.title(),
                    listed(spell.targets.iter().map(|target| target.name(world))),
                    if whole { format!(": {}", spell.budget()) } else { String::new() }
                );
            }
        }
        let hostile = matches!(spell.effect, Effect::Attack(_) | Effect::Block(Ward::Bind));
        if hostile || !spell.all_defenders(world, caster).is_empty() {
            exchange::give_away(world, caster);
        }
        let stressed = rote && is_under::<Stresses>(world, caster);
        if stressed {
            tell!(
                world,
                Cue::Note,
                "{} is Stressed, and must roll to control it.",
                world.name(caster)
            );
        }
        let cast = Self {
            minimums: spell.minimums(world, caster),
            rote_control: Some(Talent::of(world, caster, &spell)?.rote_control)
                .filter(|_| rote && !stressed),
            spell,
            roll: None,
            targeting: 0,
            fallout: 0,
            aims: vec![],
            blows: vec![],
            lasting: None,
        };
        world.begin((
            cast,
            Casting { caster, stage: Stage::Declared, foiled: false },
            Private(knowers),
        ));
        Some(())
    }

    /// The shifts that break loose if the roll comes to `total`.
    pub fn loose(&self, total: i32) -> i32 {
        loose_shifts(self.spell.power(), self.rote_control.unwrap_or(total))
    }

    /// The spell with this much fallout taken off it.
    pub fn weakened(&self, fallout: i32) -> Evocation {
        let mut spell = self.spell.clone();
        weaken(&mut spell.ratings, &self.minimums, &mut spell.exchanges, fallout);
        spell
    }

    /// Whether `spell` still has enough for the target at `place`.
    pub fn reaches(&self, spell: &Evocation, place: usize) -> bool {
        spell.ratings.get(spell.share(place)) >= self.minimums.get(spell.share(place))
    }

    /// The places of the targets that the spell still reaches after this much fallout.
    pub fn reached(&self, fallout: i32) -> Vec<usize> {
        let spell = self.weakened(fallout);
        (0..spell.targets.len()).filter(|&place| self.reaches(&spell, place)).collect()
    }

    fn pay(&self, world: &mut World, caster: Id) -> Option<Stage> {
        let safe = Term::sum(&Talent::of(world, caster, &self.spell)?.safe);
        let stress = casting_stress(self.spell.power(), safe);
        Hit::own(world, caster, stress, Track::Mental, Cause::Cost).inflict(world);
        Some(Stage::Paid)
    }

    fn control(&mut self, id: Id, world: &mut World, caster: Id) -> Option<Stage> {
        self.targeting = match self.roll.take() {
            Some(roll) => Check::total(world, roll)?,
            None => {
                let defenders = self.spell.seen_defenders(world, caster);
                let aimed = matches!(self.spell.effect, Effect::Attack(_)) || !defenders.is_empty();
                let bound = blocks_on(world, caster, Ward::Bind).next().is_some();
                match self.rote_control {
                    Some(control) if !aimed => control,
                    rote => {
                        let terms = Talent::of(world, caster, &self.spell)?.roll;
                        let check = match rote {
                            Some(_) => Check::new(caster, "Targeting", terms),
                            None => Check::new(caster, "Control", terms)
                                .needing(Some(self.spell.power())),
                        };
                        let check = check.open_ended(aimed || bound).against(defenders);
                        self.roll = Some(world.begin((check, *world.part::<Private>(id)?)));
                        return Some(Stage::Paid);
                    }
                }
            }
        };
        let shifts = self.loose(self.targeting);
        if shifts > 0 {
            let verb = if shifts == 1 { "breaks" } else { "break" };
            let cue = Cue::Mishap { who: caster };
            tell!(
                world,
                cue,
                "{} loses control: {} {verb} loose.",
                world.name(caster),
                plural(shifts, "shift")
            );
            world.begin(Loose { caster, cast: id, shifts });
        }
        Some(Stage::Rolled)
    }

    fn answer(&mut self, id: Id, world: &mut World, caster: Id) -> Stage {
        self.aims = vec![self.targeting; self.spell.targets.len()];
        let reached = self.reached(self.fallout);
        if let Some(skill) = mastery(world, caster).filter(|_| !reached.is_empty()) {
            exchange::opposable(world, id, &skill, self.spell.all_defenders(world, caster));
        }
        if self.spell.is_spray() && self.targeting > 0 && reached.len() > 1 {
            world.begin(Spray { caster, cast: id, total: self.targeting, places: reached });
        }
        Moment::SpellRolled.run(world);
        Stage::Answered
    }

    fn spill(&self, world: &mut World, caster: Id) {
        if self.fallout > 0 {
            let (element, intended) =
                (self.spell.element.clone(), self.spell.seen_defenders(world, caster));
            world.begin(Fallout { caster, element, shifts: self.fallout, intended });
        }
    }
}

/// What those who oppose magic meet in this caster's spells.
pub(super) fn mastery(world: &World, caster: Id) -> Option<Rating> {
    let Term(name, value) = world.part::<Sheet>(caster)?.term(Skill::Discipline);
    Some(Rating { name, value, scale: Scale::Ladder })
}

pub(super) fn look(world: &World, element: &str) -> Option<Look> {
    Some(world.resource::<Tables>().element(element)?.look.clone())
}

impl Task for Cast {
    fn step(&mut self, id: Id, world: &mut World) -> Option<Flow> {
        let Casting { caster, stage, foiled } = *world.part::<Casting>(id)?;
        let next = match stage {
            Stage::Declared => self.pay(world, caster)?,
            Stage::Paid => self.control(id, world, caster)?,
            Stage::Rolled => self.answer(id, world, caster),
            Stage::Answered if foiled => Stage::Resolved,
            Stage::Answered => {
                self.release(world, caster);
                Stage::Resolved
            }
            Stage::Resolved if self.blows.is_empty() => {
                self.spill(world, caster);
                return Some(Flow::Done);
            }
            Stage::Resolved => {
                self.land_next(world, caster);
                Stage::Resolved
            }
        };
        world.part_mut::<Casting>(id)?.stage = next;
        Some(Flow::Continue)
    }
}
