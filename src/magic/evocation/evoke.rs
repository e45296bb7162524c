use super::*;
use crate::dice::Generator;

/// What an evoker can do with a turn.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Evoke {
    Spell(Evocation),
    /// `rote` is a place in [`Evoker::rotes`].
    Rote {
        rote: usize,
        target: Target,
    },
    /// Free: a Lore roll to learn the strength of a lasting spell.
    Assess(Id),
    /// Free: ends one of the evoker's own lasting spells.
    Dismiss(Id),
}

impl Evoke {
    fn rote(world: &World, caster: Id, rote: usize, target: Target) -> Result<Evocation, Refusal> {
        let rote = world.need::<Evoker>(caster)?.rotes.get(rote);
        let rote = rote.ok_or_else(|| refuse!("There is no such rote."))?;
        let cover = if rote.zone { "always covers a zone" } else { "cannot cover a zone" };
        ensure!(rote.zone == matches!(target, Target::Zone(_)), "{} {cover}.", rote.name);
        Ok(rote.at(vec![target]))
    }
}

impl Reply for Evoke {
    type To = Turn;

    fn check(&self, &Turn { actor }: &Turn, world: &World) -> Result<(), Refusal> {
        ensure!(world.has::<Evoker>(actor), "{} is no evoker.", world.name(actor));
        if matches!(self, Self::Spell(_) | Self::Rote { .. }) {
            Stance::check_action(world, actor)?;
        }
        match *self {
            Self::Spell(ref spell) => spell.check(world, actor),
            Self::Rote { rote, target } => {
                Self::rote(world, actor, rote, target)?.check(world, actor)
            }
            Self::Assess(spell) => assess::check(world, actor, spell),
            Self::Dismiss(spell) => {
                ensure!(
                    world.need::<Spell>(spell)?.caster == actor,
                    "Only its caster can dismiss a spell."
                );
                Ok(())
            }
        }
    }

    fn apply(self, Turn { actor }: Turn, world: &mut World) -> Option<()> {
        match self {
            Self::Spell(spell) => Cast::declare(world, actor, spell, false),
            Self::Rote { rote, target } => {
                Cast::declare(world, actor, Self::rote(world, actor, rote, target).ok()?, true)
            }
            Self::Assess(spell) => assess::begin(world, actor, spell),
            Self::Dismiss(spell) => {
                tell!(world, Cue::Note, "{} is dismissed.", spell_name(world, spell));
                world.end_spell(spell);
                Some(())
            }
        }
    }

    fn random(turn: &Turn, world: &World, generator: &mut Generator) -> Option<Self> {
        random::evoke(world, turn.actor, generator)
    }
}
