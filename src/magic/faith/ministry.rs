//! The invocations that care for people: Anoint, Bless, Initiate, Proselytize and Restore.

use super::{believer::*, *};

const BLESSING: &str = "Blessed";
const ANOINTING: &str = "Anointed";
const BLESSING_BONUS: i32 = 20;
const RELIGION_TO_INITIATE: i32 = 40;

fn condition(world: &World, figure: Id, name: &str) -> Option<Id> {
    effects_on::<Condition>(world, figure).find(|it| it.1.0 == name).map(|it| it.0)
}

pub(super) fn blessing(world: &World, figure: Id) -> Option<Id> {
    condition(world, figure, BLESSING)
}

/// If the figure is blessed, the skill that the blessing waits for, if it waits for one.
pub fn blessed_for(world: &World, figure: Id) -> Option<Option<Skill>> {
    Some(match &world.part::<Modifier>(blessing(world, figure)?)?.scope {
        Scope::Skills(skills) => skills.first().copied(),
        _ => None,
    })
}

pub(super) fn scope(skill: Option<Skill>) -> Scope {
    skill.map_or(Scope::Any, |skill| Scope::Skills(vec![skill]))
}

pub(super) fn end_anointings(world: &mut World) {
    let anointings = world.all::<Condition>().filter(|it| it.1.0 == ANOINTING).map(|it| it.0);
    anointings.collect::<Vec<_>>().into_iter().for_each(|id| world.destroy(id));
}

pub(super) fn check(rite: &Rite, world: &World, invoker: Id) -> Result<(), Refusal> {
    let subject = rite.subject().unwrap_or(invoker);
    let (name, is_friend) = (world.name(subject), world.allied(invoker, subject));
    match rite {
        Rite::Restore(_) => {
            return Action::FirstAid(subject).check(&Turn { actor: invoker }, world);
        }
        Rite::Proselytize(_) => {
            ensure!(
                !is_friend && world.has::<Bystander>(subject),
                "{name} is no bystander to win over."
            );
            return Ok(());
        }
        _ => ensure!(is_friend, "{name} is no friend."),
    }
    match rite {
        Rite::Anoint(_) => {
            ensure!(condition(world, subject, ANOINTING).is_none(), "{name} is anointed already.")
        }
        Rite::Bless(..) => {
            ensure!(subject != invoker, "A blessing is given eye to eye, to someone else.");
            ensure!(blessing(world, subject).is_none(), "{name} carries a blessing already.");
        }
        _ => {
            let deity = believer(world, invoker).map(|it| &it.deity);
            let member = believer(world, subject).filter(|it| Some(&it.deity) == deity);
            let member = member.ok_or_else(|| refuse!("{name} is no lay member of this faith."))?;
            ensure!(member.faith == 0, "{name} is an initiate already.");
            ensure!(member.lost == 0, "{name} is not in good standing.");
            let religion = world.need::<Sheet>(subject)?.skill(Skill::Religion);
            ensure!(
                religion >= RELIGION_TO_INITIATE,
                "It takes Religion 40%, and {name} has {religion}%."
            );
        }
    }
    Ok(())
}

pub(super) fn grant(rite: &Rite, world: &mut World, invoker: Id, grade: Grade) -> Option<()> {
    let (subject, guidance) = (rite.subject()?, world.resource::<Tables>().guidance(grade));
    match *rite {
        Rite::Anoint(_) => {
            let faith = fortitude("anointing", believer(world, invoker)?.faith);
            world.create((Condition(ANOINTING.into()), Attached(subject), faith));
        }
        Rite::Bless(_, skill) => {
            let bonus = Modifier {
                term: Term("blessing".into(), BLESSING_BONUS),
                scope: scope(skill),
                once: true,
            };
            world.create((Condition(BLESSING.into()), Attached(subject), bonus));
            if world.resource::<Clock>().phase == Phase::Encounter {
                let hinders = Hinders {
                    why: "has turned to be blessed".into(),
                    action: true,
                    movement: false,
                };
                afflict(world, subject, "Turned from the fight", 1, hinders);
            }
        }
        Rite::Initiate(_) => {
            let faith = (2 * world.part::<Sheet>(subject)?.characteristics.pow).min(100);
            amend(world, subject, |it| it.faith = faith);
            tell!(world, Cue::Note, "{} is an initiate, with Faith {faith}%.", world.name(subject));
        }
        Rite::Proselytize(_) => {
            let test = Test::of(world, invoker, Skill::Influence).with("inspiration", guidance);
            world.chain(test, |test| Preaching { invoker, listener: subject, test });
        }
        _ => {
            let (term, scope) =
                (Term("guided hands".into(), guidance), scope(Some(Skill::Healing)));
            world.create((Attached(invoker), Modifier { term, scope, once: true }));
            Action::FirstAid(subject).apply(Turn { actor: invoker }, world);
        }
    }
    Some(())
}

#[derive(Component, Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub(super) struct Preaching {
    invoker: Id,
    listener: Id,
    test: Id,
}

impl Task for Preaching {
    fn step(&mut self, _: Id, world: &mut World) -> Option<Flow> {
        let Self { invoker, listener, test } = *self;
        let persuasive = Test::grade(world, test)?.succeeds();
        let has_faith = believer(world, listener).is_some_and(|it| it.faith > 0);
        if persuasive && !has_faith && spirit_in(world, listener).is_none() {
            convert(world, invoker, listener)?;
            return Some(Flow::Done);
        }
        tell!(world, Cue::Spared { who: listener }, "{} is unmoved.", world.name(listener));
        Rite::Proselytize(listener).bar(world, invoker, 60);
        Some(Flow::Done)
    }
}

fn convert(world: &mut World, invoker: Id, listener: Id) -> Option<()> {
    let (side, deity) = (world.side(invoker)?, believer(world, invoker)?.deity.clone());
    world.amend(listener, |it: &mut Figure| it.side = side)?;
    rouse(world, listener);
    devotion_of(world, listener).into_iter().for_each(|old| world.destroy(old));
    if !world.has::<Magician>(listener) {
        Believer { deity, ..Believer::default() }.enter(world, listener);
    }
    tell!(
        world,
        Cue::Note,
        "{} is won over, and joins {}.",
        world.name(listener),
        world.name(invoker)
    );
    let work = format!("Won over {}", world.name(listener));
    conduct_mut(world, invoker)?.good_works.push(work.into());
    Some(())
}
