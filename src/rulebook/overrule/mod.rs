//! The referee's overrides. Each is an answer that any question takes, and leaves the question open.

mod affliction;
mod card;
mod effects;
mod figures;
mod impose;
mod scores;
mod unstick;

pub use affliction::{Affliction, Field};
pub use effects::{Lasting, effects};
pub use figures::{Newcomer, everyone};
pub use impose::Imposition;
pub use scores::{Entry, Score, entries};
pub use unstick::last_resort;
pub(super) use unstick::unstick;

use super::Snapshot;
use crate::{board::Hex, dice::Face, engine::prelude::*, games::hero, magic::faith};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Overrule {
    Rewind(Past),
    /// Goes back to a roll, to be thrown anew.
    RollAgain(Past),
    /// Gives the faces of a roll in the past, or else of the open one.
    SetDice(Option<Past>, Vec<Face>),
    /// Changes figures on a sheet, each named by its [`Entry::path`].
    Amend(Id, Vec<(Text, Score)>),
    Move(Id, Hex),
    Add(Newcomer),
    Remove(Id),
    /// Puts someone who is out back in the encounter.
    BringBack(Id, Hex),
    Impose(Imposition),
    End(Id),
    /// Waives for this turn what keeps a figure from casting.
    Allow(Id),
    Unluck(Id),
    /// Drops the rest of the action in hand.
    BreakOff,
}

/// An earlier point of the game. It holds the whole position, so that going back needs no other answer
/// and outlives changes to the rules.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Past {
    /// How long the log was.
    pub(crate) told: usize,
    pub(crate) roll: Option<Roll>,
    pub(crate) position: Snapshot,
}

impl Past {
    pub(crate) fn of(game: &Game, told: usize) -> Self {
        Self { told, roll: game.asked().cloned(), position: Snapshot::of(game) }
    }

    /// The roll that was open then.
    pub fn roll(&self) -> Option<&Roll> {
        self.roll.as_ref()
    }
}

impl Overrule {
    pub fn check(&self, game: &Game) -> Result<(), Refusal> {
        let world = game.world();
        let no_roll = || refuse!("No dice were being rolled then.");
        match self {
            Self::Rewind(_) => Ok(()),
            Self::RollAgain(past) => past.roll().map(drop).ok_or_else(no_roll),
            Self::SetDice(past, faces) => {
                let roll = past.as_ref().map_or(game.asked(), Past::roll).ok_or_else(no_roll)?;
                Thrown(faces.clone()).check(roll, world)
            }
            Self::Amend(figure, changes) => scores::check(world, *figure, changes),
            _ if game.seat().is_none() => Err(refuse!("The game is over. Rewind it first.")),
            Self::BreakOff => {
                ensure!(!unstick::in_hand(world).is_empty(), "No action is under way.");
                Ok(())
            }
            Self::Move(figure, to) => figures::check_move(world, *figure, *to),
            Self::End(effect) => {
                ensure!(effects(world).iter().any(|it| it.id == *effect), "That is not in play.");
                Ok(())
            }
            Self::Allow(figure) => {
                figures::check_active(world, *figure)?;
                ensure!(!is_waived(world, *figure), "{} has leave already.", world.name(*figure));
                Ok(())
            }
            _ if game.clock().outcome().is_some() => {
                Err(refuse!("The encounter is over. Rewind it first."))
            }
            Self::Add(newcomer) => newcomer.check(world),
            Self::Remove(figure) => figures::check_removal(world, *figure),
            Self::BringBack(figure, at) => figures::check_return(world, *figure, *at),
            Self::Impose(imposition) => imposition.check(world),
            Self::Unluck(figure) => {
                figures::check_active(world, *figure)?;
                let dice =
                    world.part::<hero::Sheet>(*figure).map_or(0, |it| it.unluck + it.owed_unluck);
                ensure!(dice > 0, "{} has no dice of Unluck.", world.name(*figure));
                Ok(())
            }
        }
    }

    /// A refused override changes nothing.
    pub(super) fn give(self, game: &mut Game) -> Result<(), Refusal> {
        self.check(game)?;
        match self {
            Self::Rewind(past) => {
                past.position.restore(game);
                let (world, cue) = (game.world_mut(), Cue::Rewound { told: past.told });
                tell!(world, cue, "The referee rewinds to {}.", time_of(world.resource()));
            }
            Self::RollAgain(past) => tell_of_roll(game, Some(past), "calls for new dice"),
            Self::SetDice(past, faces) => {
                tell_of_roll(game, past, "sets the dice");
                game.answer(Thrown(faces))?;
            }
            other => {
                unstick::make_way(game.world_mut());
                other.apply(game.world_mut());
                game.run();
            }
        }
        Ok(())
    }

    fn apply(self, world: &mut World) -> Option<()> {
        match self {
            Self::Rewind(_) | Self::RollAgain(_) | Self::SetDice(..) => {}
            Self::Amend(figure, changes) => scores::amend(world, figure, &changes)?,
            Self::Move(figure, to) => figures::relocate(world, figure, to),
            Self::Add(newcomer) => newcomer.arrive(world),
            Self::Remove(figure) => figures::remove(world, figure),
            Self::BringBack(figure, at) => figures::bring_back(world, figure, at),
            Self::Impose(imposition) => imposition.lay(world)?,
            Self::End(effect) => effects::end(world, effect)?,
            Self::Allow(figure) => {
                let now = world.resource::<Clock>().now;
                // An invocation of Faith is checked again when it takes effect, as the next round begins.
                let is_reciting = faith::believer(world, figure).is_some();
                let until = if is_reciting { Slot::dawn(now.round() * ROUND) } else { now };
                world.create((Waiver, Attached(figure), Expires(until)));
                let name = world.name(figure).to_owned();
                tell!(
                    world,
                    Cue::Overruled,
                    "The referee allows {name} what the rules refuse, for this turn."
                );
            }
            Self::Unluck(figure) => {
                tell!(
                    world,
                    Cue::Overruled,
                    "The referee calls for {}’s Unluck.",
                    world.name(figure)
                );
                hero::roll_fortune(world, figure, 0);
            }
            Self::BreakOff => {
                tell!(world, Cue::Overruled, "The referee breaks off the action in hand.");
                unstick::in_hand(world).into_iter().for_each(|entry| world.destroy(entry));
            }
        }
        Some(())
    }
}

fn time_of(clock: &Clock) -> String {
    match clock.phase {
        Phase::Preparation => "the preparation".into(),
        Phase::Encounter => format!("round {}", clock.now.round()),
        Phase::Aftermath(_) => "the aftermath".into(),
    }
}

/// Goes back to a roll if it is past. Those who may not know of the roll learn only that time went back.
fn tell_of_roll(game: &mut Game, past: Option<Past>, what: &str) {
    past.iter().for_each(|past| past.position.restore(game));
    let Some(Roll { who, purpose, .. }) = game.asked().cloned() else { return };
    let (world, cue) =
        (game.world_mut(), past.map_or(Cue::Overruled, |it| Cue::Rewound { told: it.told }));
    let knowing = Roll::knowers(world);
    let audience = if knowing == Sides::ALL { Audience::All } else { Audience::Only(knowing) };
    tell!(world, to audience, cue.clone(), "The referee {what} for {} · {purpose}.", world.name(who));
    if knowing != Sides::ALL {
        tell!(world, to Audience::Except(knowing), cue, "The referee {what} for a secret roll.");
    }
}
