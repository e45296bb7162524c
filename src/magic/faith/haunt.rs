//! A spirit's actions.

use super::{possession::*, *};
use rand::{RngExt, seq::IteratorRandom};

/// What a spirit can do, on its own turn or its host's.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum Haunt {
    /// Into a neighbouring bystander of its side. From a host, it looks like a turn ended idly.
    Enter(Id),
    /// Spirit combat against a neighbour's Persistence. It gives the spirit away.
    Drain(Id),
    /// Free: takes the host over openly, so that the host can fight.
    Seize,
}

impl Haunt {
    /// The spirit that acts on this figure's turn.
    pub fn spirit(world: &World, actor: Id) -> Option<Id> {
        spirit_in(world, actor).or(Some(actor).filter(|&it| world.has::<Spirit>(it)))
    }

    pub fn combat(world: &World, actor: Id, victim: Id) -> Option<(Test, Test)> {
        let skill =
            Term("spirit combat".into(), world.part::<Spirit>(Self::spirit(world, actor)?)?.combat);
        let attack = Test::new(world, actor, "Spirit combat", Basis::Other(skill))
            .graded(Grading::OpenQuest);
        Some((attack, Test::of(world, victim, Skill::Persistence)))
    }
}

impl Reply for Haunt {
    type To = Turn;

    fn check(&self, &Turn { actor }: &Turn, world: &World) -> Result<(), Refusal> {
        let spirit =
            Self::spirit(world, actor).ok_or_else(|| refuse!("There is no spirit here."))?;
        let other = match *self {
            Self::Seize => {
                ensure!(
                    spirit != actor && stands_by(world, actor).is_some(),
                    "There is no host to take over."
                );
                return Ok(());
            }
            Self::Enter(host) => {
                let free =
                    world.side(actor).is_some_and(|side| hosts(world, side).any(|it| it == host));
                ensure!(free, "Only a bystander of its own side can be its host.");
                let round = world.resource::<Clock>().now.round();
                let rested = world.part::<Spirit>(spirit).is_some_and(|it| it.slipped < round);
                ensure!(rested, "A spirit changes hosts once a round.");
                let pinned = world.all::<Chant>().any(|it| it.1.rite == Rite::AbjureSpirit(actor));
                ensure!(!pinned, "The rite of Abjure Spirit holds it in its host.");
                host
            }
            Self::Drain(victim) => {
                ensure!(
                    world.is_active(victim) && !world.allied(actor, victim),
                    "Choose an enemy."
                );
                sees(world, actor, victim)?;
                victim
            }
        };
        check_touch(world, actor, world.hex(other), world.name(other))
    }

    fn apply(self, turn @ Turn { actor }: Turn, world: &mut World) -> Option<()> {
        let spirit = Self::spirit(world, actor)?;
        match self {
            Self::Seize => {
                expose(world, actor);
                world.destroy(stands_by(world, actor)?);
                tell!(world, Cue::Note, "The spirit takes {} over.", world.name(actor));
            }
            Self::Enter(host) if spirit == actor => {
                take_action(world, actor);
                tell!(world, Cue::Note, "{} sinks into {}.", world.name(actor), world.name(host));
                Lurker::withdraw(world, spirit, None);
                enter_host(world, spirit, host);
                expose(world, host);
            }
            Self::Enter(host) => {
                world.part_mut::<Spirit>(spirit)?.slipped = world.resource::<Clock>().now.round();
                if world.part::<Offstage>(spirit)?.0 == Sides::ALL {
                    tell!(
                        world,
                        Cue::Note,
                        "The spirit slips out of {}, into someone near.",
                        world.name(actor)
                    );
                }
                stand_by(world, actor);
                enter_host(world, spirit, host);
                Pass.apply(turn, world);
            }
            Self::Drain(victim) => {
                take_action(world, actor);
                expose(world, actor);
                tell!(world, Cue::Note, "The spirit claws at {}’s soul.", world.name(victim));
                let (attack, defence) = Self::combat(world, actor, victim)?;
                world.chain(Contest::new(attack, defence), |awaited| Draining {
                    actor,
                    victim,
                    awaited,
                    won: false,
                });
            }
        }
        Some(())
    }

    fn random(&Turn { actor }: &Turn, world: &World, generator: &mut Generator) -> Option<Self> {
        Self::spirit(world, actor)?;
        match generator.random_range(0..60) {
            0 => Some(Self::Seize),
            1..20 => random::foe(world, actor, generator).map(Self::Drain),
            _ => hosts(world, world.side(actor)?).choose(generator).map(Self::Enter),
        }
    }
}

#[derive(Component, Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub(super) struct Draining {
    actor: Id,
    victim: Id,
    /// The contest, and then the dice of the drain.
    awaited: Id,
    won: bool,
}

impl Task for Draining {
    fn step(&mut self, _: Id, world: &mut World) -> Option<Flow> {
        let Self { actor, victim, awaited, won } = *self;
        if won {
            let amount = Rolling::total(world, awaited)?;
            drain(world, victim, Some(actor), amount);
        } else if Contest::verdict(world, awaited)?.0 == Verdict::Win {
            let drain = world.part::<Spirit>(Haunt::spirit(world, actor)?)?.drain.clone();
            (self.awaited, self.won) = (drain.roll(world, actor, "Drain"), true);
            return Some(Flow::Continue);
        } else {
            tell!(world, Cue::Spared { who: victim }, "{} throws it off.", world.name(victim));
        }
        Some(Flow::Done)
    }
}
