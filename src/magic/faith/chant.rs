//! Invocations in the encounter: a round of reciting, and the chants that go on afterwards.

use super::{believer::*, *};

/// Beside an [`Attached`] to the invoker. The effects of a sustained chant are [`PartOf`] it.
#[derive(Component, Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Chant {
    pub invoker: Id,
    pub rite: Rite,
    /// The Faith test, once it has taken effect and is being kept up.
    pub score: Option<Score>,
    /// The invoker has given this turn to it.
    kept: bool,
}

pub fn chant_of(world: &World, invoker: Id) -> Option<(Id, &Chant)> {
    world.attached(invoker).next()
}

/// What a believer can do with a turn.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Devotion {
    /// Takes the whole round, but for Abjure Magic, which takes a reaction.
    Recite(Rite),
    /// Gives the turn to a continuous chant.
    Sustain,
    /// Prays for Divine Intervention.
    Pray,
    /// Free: sets whether to be asked about Abjure Magic at each spell.
    LetSpellsPass(bool),
    /// Free, for anyone blessed: says which test the blessing waits for.
    KeepBlessingFor(Option<Skill>),
}

impl Reply for Devotion {
    type To = Turn;

    fn check(&self, &Turn { actor }: &Turn, world: &World) -> Result<(), Refusal> {
        let (name, unmoved) = (world.name(actor), world.need::<Stance>(actor)?.moved == 0);
        match self {
            Self::Recite(rite) => {
                rite.check(world, actor)?;
                let whole_round = !rite.invocation().is(Notation::Reaction);
                insist!(
                    world,
                    actor,
                    unmoved || !whole_round,
                    "An invocation takes the whole round, and {name} has moved."
                );
                if whole_round { check_action(world, actor) } else { Ok(()) }
            }
            Self::Sustain => {
                let (_, chant) =
                    chant_of(world, actor).ok_or_else(|| refuse!("{name} is not chanting."))?;
                let pointing = matches!(chant.rite, Rite::AbjureMonster(_));
                insist!(
                    world,
                    actor,
                    unmoved || !pointing,
                    "Moving has broken off Abjure Monster."
                );
                check_action(world, actor)
            }
            Self::Pray | Self::LetSpellsPass(_) => {
                ensure!(believer(world, actor).is_some(), "{name} follows no deity.");
                if *self == Self::Pray { check_action(world, actor) } else { Ok(()) }
            }
            Self::KeepBlessingFor(_) => {
                ensure!(ministry::blessing(world, actor).is_some(), "{name} has no blessing.");
                Ok(())
            }
        }
    }

    fn apply(self, Turn { actor }: Turn, world: &mut World) -> Option<()> {
        match self {
            Self::Recite(Rite::AbjureMagic(spell)) => Abjuring::begin(world, actor, spell),
            Self::Recite(rite) => {
                take_action(world, actor);
                if let Some((old, _)) = chant_of(world, actor) {
                    end(world, old, "gives way to another");
                }
                let aim = rite.aim(world).map_or(String::new(), |aim| format!(" on {aim}"));
                rite.announce(
                    world,
                    actor,
                    &format!("begins {}{aim}. It takes effect next round.", rite.invocation()),
                );
                let private = Private(rite.witnesses(world, actor));
                world.create((
                    Chant { invoker: actor, rite, score: None, kept: true },
                    Attached(actor),
                    private,
                ));
                Some(())
            }
            Self::Sustain => {
                take_action(world, actor);
                let (id, unmoved) =
                    (chant_of(world, actor)?.0, world.part::<Stance>(actor)?.moved == 0);
                world.part_mut::<Chant>(id)?.kept = unmoved;
                tell!(world, Cue::Note, "{} keeps chanting.", world.name(actor));
                Some(())
            }
            Self::Pray => intervention::pray(world, actor),
            Self::LetSpellsPass(pass) => amend(world, actor, |it| it.lets_spells_pass = pass),
            Self::KeepBlessingFor(skill) => {
                world.part_mut::<Modifier>(ministry::blessing(world, actor)?)?.scope =
                    ministry::scope(skill);
                Some(())
            }
        }
    }

    fn random(turn: &Turn, world: &World, generator: &mut Generator) -> Option<Self> {
        random::devotion(world, turn.actor, generator)
    }
}

/// `how` follows the chant's name.
fn end(world: &mut World, id: Id, how: &str) -> Option<()> {
    let Chant { invoker, rite, .. } = world.part::<Chant>(id)?.clone();
    let audience = Audience::Only(rite.witnesses(world, invoker));
    tell!(world, to audience, Cue::Mishap { who: invoker }, "{}’s {} {how}.",
        world.name(invoker),
        rite.invocation()
    );
    discard(world, id);
    Some(())
}

fn discard(world: &mut World, id: Id) {
    world.parts_of(id).into_iter().chain([id]).for_each(|it| world.destroy(it));
}

pub(super) fn discard_all(world: &mut World) {
    chants(world).into_iter().for_each(|(id, _)| discard(world, id));
}

fn chants(world: &World) -> Vec<(Id, Chant)> {
    world.all::<Chant>().map(|(id, chant)| (id, chant.clone())).collect()
}

/// As a round begins, last round's invocations take effect, the first begun first.
pub(super) fn finish_reciting(world: &mut World) {
    if !world.resource::<Clock>().now.tick.is_multiple_of(ROUND) {
        return;
    }
    keep_up(world);
    for (id, chant) in chants(world).into_iter().rev().filter(|it| it.1.score.is_none()) {
        if let Err(refusal) = chant.rite.check(world, chant.invoker) {
            end(world, id, &format!("comes to nothing. {}", refusal.0.trim_end_matches('.')));
        } else {
            world.destroy(id);
            chant.rite.invoke(world, chant.invoker);
        }
    }
}

/// Makes a continuous invocation last.
pub(super) fn sustain(world: &mut World, invoker: Id, rite: Rite, score: Score) -> Option<()> {
    let id =
        world.create((Chant { invoker, rite, score: Some(score), kept: false }, Attached(invoker)));
    rebuke::bear_down(world, id);
    rebuke::challenge(world, id, &world.active().collect::<Vec<_>>())
}

/// Ends the chants that have lost their voice or their target, and renews the rest.
pub(super) fn keep_up(world: &mut World) {
    for (id, Chant { invoker, rite, score, .. }) in chants(world) {
        let voiced = rite.invocation().is(Notation::Mental) || can_speak(world, invoker).is_ok();
        let target = rite.subject().filter(|_| score.is_some());
        if !world.is_active(invoker) || !voiced {
            end(world, id, "falls silent");
        } else if target.is_some_and(|it| rite::check_figure(world, invoker, it).is_err()) {
            end(world, id, "has lost its target");
        } else {
            rebuke::bear_down(world, id);
        }
    }
}

/// A turn spent on anything else ends Abjure Monster, and tests the hold on Abjure Magician.
pub(super) fn mind_other_business(world: &mut World) {
    let Some((id, _)) = chant_of(world, world.resource::<Clock>().now.figure) else { return };
    let Some(chant) = world.part_mut::<Chant>(id) else { return };
    match (std::mem::take(&mut chant.kept), &chant.rite) {
        (true, _) => {}
        (false, Rite::AbjureMagician(_)) => steady(world, id),
        (false, _) => drop(end(world, id, "is broken off")),
    }
}

pub(super) fn falter(world: &mut World) {
    let victim = world.all::<Wound>().next_back().map(|(_, wound)| wound.harm.victim);
    match victim.and_then(|victim| chant_of(world, victim)) {
        Some((id, chant)) if world.is_active(chant.invoker) => steady(world, id),
        Some(_) => keep_up(world),
        None => {}
    }
}

fn steady(world: &mut World, chant: Id) {
    if let Some(invoker) = world.part::<Chant>(chant).map(|it| it.invoker) {
        let test = Test::new(world, invoker, "Keeping the chant", Skill::Persistence);
        world.chain(test.graded(Grading::OpenQuest), |test| Steadying { chant, test });
    }
}

#[derive(Component, Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub(super) struct Steadying {
    chant: Id,
    test: Id,
}

impl Task for Steadying {
    fn step(&mut self, _: Id, world: &mut World) -> Option<Flow> {
        if !Test::grade(world, self.test)?.succeeds() {
            end(world, self.chant, "is interrupted");
        }
        Some(Flow::Done)
    }
}
