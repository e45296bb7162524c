//! What any percentile character can do with a turn.

use super::{first_aid::Tending, knockback::Shoving, *};

/// How a figure stands. All but `prone` is cleared as its turn begins.
#[derive(Component, Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Stance {
    pub moved: u16,
    pub prone: bool,
    pub defences: u8,
    pub guarding: bool,
}

/// Refuses when the figure may not take the turn's action.
pub fn check_action(world: &World, actor: Id) -> Result<(), Refusal> {
    world.need::<Stance>(actor)?;
    match action_lost_to(world, actor).filter(|_| !is_waived(world, actor)) {
        Some(it) => Err(refuse!("{} {}, and cannot act.", world.name(actor), it.why)),
        None => Ok(()),
    }
}

/// What keeps a figure from acting, if anything does.
pub fn action_lost_to(world: &World, figure: Id) -> Option<&Hinders> {
    effects_on::<Hinders>(world, figure).map(|it| it.1).find(|it| it.action)
}

/// Uses up the figure's action, and with it the turn, if the turn is theirs.
pub fn take_action(world: &mut World, actor: Id) {
    if world.resource::<Clock>().now.figure == actor {
        world.end_turn();
    }
}

/// Walking and standing up leave the turn open. All the rest end it.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Action {
    Walk(Hex),
    Run(Hex),
    /// Uses up the turn's walk.
    Stand,
    /// `weapon` is a place in [`Sheet::arms`]. `target` is a figure or an [`Item`].
    Attack {
        weapon: usize,
        target: Id,
    },
    Shove(Id),
    Guard,
    FirstAid(Id),
    Concede,
    SomethingElse(Venture),
}

impl Action {
    /// The d100 that this action opens with, for previews.
    pub fn test(&self, world: &World, actor: Id) -> Option<Test> {
        match *self {
            Self::Attack { weapon, target } => Attack::new(actor, weapon, target).test(world).ok(),
            Self::Shove(target) => Shoving::test(world, actor, target).ok(),
            Self::FirstAid(patient) => Tending::test(world, actor, patient).ok(),
            _ => None,
        }
    }
}

impl Reply for Action {
    type To = Turn;

    fn check(&self, &Turn { actor }: &Turn, world: &World) -> Result<(), Refusal> {
        let stance = world.need::<Stance>(actor)?;
        if !matches!(self, Self::Walk(_) | Self::Stand | Self::Concede) {
            check_action(world, actor)?;
        }
        match *self {
            Self::Walk(to) => Gait::Walk.check(world, actor, to),
            Self::Run(to) => Gait::Run.check(world, actor, to),
            Self::Stand => {
                ensure!(stance.prone, "{} is standing already.", world.name(actor));
                crate::games::exchange::check_mobile(world, actor)
            }
            Self::Attack { weapon, target } => {
                Attack::new(actor, weapon, target).test(world).map(drop)
            }
            Self::Shove(target) => Shoving::test(world, actor, target).map(drop),
            Self::FirstAid(patient) => Tending::test(world, actor, patient).map(drop),
            Self::Guard | Self::Concede => Ok(()),
            Self::SomethingElse(ref venture) => check_text("The description", &venture.description),
        }
    }

    fn apply(self, Turn { actor }: Turn, world: &mut World) -> Option<()> {
        if !matches!(self, Self::Walk(_) | Self::Stand) {
            take_action(world, actor);
        }
        match self {
            Self::Walk(to) => Gait::Walk.set_out(world, actor, to)?,
            Self::Run(to) => Gait::Run.set_out(world, actor, to)?,
            Self::Stand => {
                world.part_mut::<Stance>(actor)?.prone = false;
                let rest = Gait::Walk.left(world, actor).ok()?;
                world.part_mut::<Stance>(actor)?.moved += rest;
                tell!(world, Cue::Note, "{} stands up.", world.name(actor));
            }
            Self::Attack { weapon, target } => {
                world.begin(Attack::new(actor, weapon, target));
            }
            Self::Shove(target) => Shoving::begin(world, actor, target)?,
            Self::FirstAid(patient) => Tending::begin(world, actor, patient)?,
            Self::Guard => {
                world.part_mut::<Stance>(actor)?.guarding = true;
                tell!(world, Cue::Note, "{} goes on guard.", world.name(actor));
            }
            Self::Concede => {
                world.attach(actor, Out::Conceded);
                tell!(world, Cue::Left { who: actor }, "{} gives up the fight.", world.name(actor));
            }
            Self::SomethingElse(venture) => venture.propose(world, actor),
        }
        Some(())
    }

    fn random(turn: &Turn, world: &World, generator: &mut Generator) -> Option<Self> {
        random::action(world, turn.actor, generator)
    }
}
