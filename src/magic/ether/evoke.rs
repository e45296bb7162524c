use super::*;

/// What an evoker can do with a turn.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Evoke {
    Spell(Evocation),
    /// Touches the ether in a vessel, to take control of it.
    Claim(Id),
    /// Free: ends one of the evoker's own lasting spells.
    Dismiss(Id),
}

impl Reply for Evoke {
    type To = Turn;

    fn check(&self, &Turn { actor }: &Turn, world: &World) -> Result<(), Refusal> {
        ensure!(world.has::<Evoker>(actor), "{} cannot shape ether.", world.name(actor));
        match *self {
            Self::Spell(ref spell) => {
                check_action(world, actor).and_then(|()| spell.check(world, actor))
            }
            Self::Claim(vessel) => {
                check_action(world, actor)?;
                let gear = Gear::within_reach(world, actor, vessel)?;
                ensure!(matches!(gear, Gear::Vessel { .. }), "That is no vessel.");
                ensure!(
                    world.need::<Controller>(vessel)?.0 != actor,
                    "That ether obeys {} already.",
                    world.name(actor)
                );
                cost::check_gloves(world, actor)?;
                cost::check_mp(world, actor, cost::access_mp(world, actor, vessel, 0))
            }
            Self::Dismiss(spell) => {
                ensure!(
                    world.need::<Spell>(spell)?.caster == actor,
                    "It answers only to its caster."
                );
                ensure!(world.has::<Magic>(spell), "Loose ether answers to nobody.");
                let is_permanent = |it: &Lapses| it.spell == spell && it.after.is_none();
                ensure!(
                    !world.all::<Lapses>().any(|it| is_permanent(it.1)),
                    "What is permanent cannot be let go."
                );
                let is_attuned = |(id, it): (Id, &Tinge)| {
                    let on_foe = |who| world.has::<Figure>(who) && !world.allied(actor, who);
                    world.spell_of(id) == spell
                        && matches!(it.on, Object::Thing(who) if on_foe(who))
                };
                ensure!(
                    !world.all::<Tinge>().any(is_attuned),
                    "An enemy stays attuned, whatever the evoker intends."
                );
                Ok(())
            }
        }
    }

    fn apply(self, Turn { actor }: Turn, world: &mut World) -> Option<()> {
        match self {
            Self::Spell(spell) => Cast::declare(world, actor, spell)?,
            Self::Claim(vessel) => {
                take_action(world, actor);
                let name = Object::Thing(vessel).name(world);
                tell!(
                    world,
                    Cue::Note,
                    "{} takes control of the ether in {name}.",
                    world.name(actor)
                );
                world.attach(vessel, Controller(actor));
                Cost::draw(world, actor, vessel, 0)?;
            }
            Self::Dismiss(spell) => {
                tell!(world, Cue::Note, "{} is let go.", spell_name(world, spell));
                world.end_spell(spell);
                tinge::settle(world);
            }
        }
        Some(())
    }

    fn random(turn: &Turn, world: &World, generator: &mut Generator) -> Option<Self> {
        random::evoke(world, turn.actor, generator)
    }
}
