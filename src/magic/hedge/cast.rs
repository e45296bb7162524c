use super::*;
use rand::seq::IteratorRandom;

/// Divine magic needs no test, and so counts as this skill wherever one is called for.
const DIVINE: i32 = 100;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Conjure {
    pub spell: Text,
    pub target: Id,
}

impl Conjure {
    /// The spells that a figure can cast now: its own, then those of the items that it carries.
    pub fn repertoire(world: &World, caster: Id) -> impl Iterator<Item = &Formula> {
        let own = world.part::<Hedge>(caster).into_iter().flat_map(|hedge| &hedge.spells);
        let held = carried(world, caster).filter(move |_| world.has::<Hedge>(caster));
        let held = held.filter_map(|(id, _)| world.part::<Matrix>(id)).map(|matrix| &matrix.0);
        own.chain(held).filter_map(|name| world.resource::<Tables>().spell(name))
    }

    pub fn formula<'w>(&self, world: &'w World, caster: Id) -> Option<&'w Formula> {
        Self::repertoire(world, caster).find(|formula| formula.name == self.spell)
    }

    fn is_in_item(&self, world: &World, caster: Id) -> bool {
        carried(world, caster)
            .any(|(id, _)| world.part::<Matrix>(id).is_some_and(|it| it.0 == self.spell))
    }

    fn skill(&self, world: &World, caster: Id) -> Option<Term> {
        Some(match self.formula(world, caster)?.divine {
            true => Term("divine magic".into(), DIVINE),
            false => Term("Casting".into(), world.part::<Hedge>(caster)?.casting),
        })
    }

    /// The casting test, if there is one. What is otherwise automatic takes one under stress.
    pub fn test(&self, world: &World, caster: Id) -> Option<Test> {
        let automatic = self.formula(world, caster)?.divine || self.is_in_item(world, caster);
        let test = Test::new(world, caster, "Casting", Basis::Magic(self.skill(world, caster)?));
        (!automatic || is_under::<Stresses>(world, caster)).then_some(test)
    }

    pub fn resistance(&self, world: &World, caster: Id) -> Option<Test> {
        let skill = self.formula(world, caster)?.resisted?;
        let mut test = Test::new(world, self.target, "Resisting the spell", skill);
        test.terms.extend(shelter(world, self.target).cloned());
        Some(test)
    }
}

impl Reply for Conjure {
    type To = Turn;

    fn check(&self, &Turn { actor }: &Turn, world: &World) -> Result<(), Refusal> {
        let (name, target) = (world.name(actor), self.target);
        let formula =
            self.formula(world, actor).ok_or_else(|| refuse!("{name} cannot cast that now."))?;
        check_action(world, actor)?;
        can_speak(world, actor)?;
        let mp = world.need::<Vitals>(actor)?.mp;
        insist!(
            world,
            actor,
            formula.divine || mp >= formula.magnitude,
            "It costs {} MP, and {name} has {mp}.",
            formula.magnitude
        );
        let fits = world.is_active(target) && world.allied(actor, target) != formula.is_hostile();
        ensure!(fits, "Choose {}.", if formula.is_hostile() { "an enemy" } else { "a friend" });
        sees(world, actor, target)?;
        let metres = world.need::<Position>(actor)?.0.distance(world.need::<Position>(target)?.0)
            * METRES_A_HEX;
        let range = 3 * world.need::<Sheet>(actor)?.characteristics.pow;
        insist!(
            world,
            actor,
            metres <= range,
            "That is {metres} m away, and {name}’s spells carry {range} m."
        );
        Ok(())
    }

    fn apply(self, Turn { actor }: Turn, world: &mut World) -> Option<()> {
        take_action(world, actor);
        let (formula, test) = (self.formula(world, actor)?.clone(), self.test(world, actor));
        let magic = Magic { skill: self.skill(world, actor)?, targets: vec![self.target] };
        let resistance = self.resistance(world, actor);
        let cue = Cue::Declared { who: actor, look: look() };
        tell!(
            world,
            cue,
            "{} casts {} at {}.",
            world.name(actor),
            formula.name,
            world.name(self.target)
        );
        if formula.divine && !self.is_in_item(world, actor) {
            let spells = &mut world.part_mut::<Hedge>(actor)?.spells;
            spells.remove(spells.iter().position(|it| *it == formula.name)?);
        }
        let conjuring = Conjuring { formula, target: self.target, test, resistance, awaited: None };
        world.begin((
            conjuring,
            magic,
            Casting { caster: actor, stage: Stage::Declared, foiled: false },
        ));
        Some(())
    }

    fn random(&Turn { actor }: &Turn, world: &World, generator: &mut Generator) -> Option<Self> {
        let spell = Self::repertoire(world, actor).choose(generator)?.name.clone();
        Some(Self { spell, target: any_near(world, actor, |_| true, generator)? })
    }
}

#[derive(Component, Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Conjuring {
    formula: Formula,
    target: Id,
    /// The tests that are still to come, and the one in progress.
    test: Option<Test>,
    resistance: Option<Test>,
    awaited: Option<Id>,
}

impl Conjuring {
    /// A failure costs 1 MP, as does a critical. Anything else costs the whole.
    fn pay(&self, world: &mut World, caster: Id, grade: Grade) {
        let cost = if matches!(grade, Grade::Failure | Grade::Critical) {
            1
        } else {
            self.formula.magnitude
        };
        if !self.formula.divine {
            tell!(world, Cue::Note, "{} spends {cost} MP.", world.name(caster));
            spend_mp(world, caster, cost);
        }
    }

    fn take_effect(&self, id: Id, world: &mut World, caster: Id) -> Option<()> {
        let (name, target) = (self.formula.name.clone(), self.target);
        let cue =
            Cue::Released { who: caster, look: look(), hexes: Vec::from_iter(world.hex(target)) };
        tell!(world, cue, "{name} takes hold of {}.", world.name(target));
        let (part, rounds) = match self.formula.effect {
            Effect::Harm(ref dice) => {
                let harm = Harm {
                    piercing: Piercing::All,
                    magical: true,
                    ..Harm::new(target, Some(caster))
                };
                world.begin(Hurt::new(harm, dice.clone(), &name));
                return Some(());
            }
            Effect::Heal(points) => return heal(world, target, points.into()),
            Effect::Daze { rounds } => (
                world.create(Hinders { why: "is dazed".into(), action: true, movement: false }),
                rounds,
            ),
            Effect::Sway { by, rounds } => {
                let scope =
                    Scope::Skills(vec![Skill::Melee, Skill::Ranged, Skill::Throw, Skill::Dodge]);
                (
                    world.create(Modifier {
                        term: Term(name.clone(), by.into()),
                        scope,
                        once: false,
                    }),
                    rounds,
                )
            }
        };
        let expires = Expires(world.resource::<Clock>().now.later(ROUND * u32::from(rounds)));
        let (magic, strength) =
            (world.part::<Magic>(id)?.clone(), Strength(self.formula.magnitude));
        let spell = world.create((Spell { caster, name, look: look() }, magic, strength, expires));
        world.attach(part, (PartOf(spell), Attached(target)));
        Some(())
    }
}

impl Task for Conjuring {
    fn step(&mut self, id: Id, world: &mut World) -> Option<Flow> {
        let Casting { caster, stage, foiled } = *world.part(id)?;
        let grade = self.awaited.take().and_then(|test| Test::grade(world, test));
        let next = match stage {
            Stage::Declared => {
                self.awaited = self.test.take().map(|test| world.begin(test));
                Stage::Paid
            }
            Stage::Paid => {
                self.pay(world, caster, grade.unwrap_or(Grade::Success));
                if grade.is_some_and(|grade| !grade.succeeds()) {
                    tell!(world, Cue::Spared { who: caster }, "{} fizzles.", self.formula.name);
                    return Some(Flow::Done);
                }
                Stage::Rolled
            }
            Stage::Rolled => {
                Moment::SpellRolled.run(world);
                Stage::Answered
            }
            Stage::Answered if foiled => return Some(Flow::Done),
            Stage::Answered => {
                self.awaited = self.resistance.take().map(|test| world.begin(test));
                Stage::Resolved
            }
            Stage::Resolved => {
                if grade.is_some_and(Grade::succeeds) {
                    tell!(
                        world,
                        Cue::Spared { who: self.target },
                        "{} resists it.",
                        world.name(self.target)
                    );
                } else {
                    self.take_effect(id, world, caster);
                }
                return Some(Flow::Done);
            }
        };
        world.part_mut::<Casting>(id)?.stage = next;
        Some(Flow::Continue)
    }
}
