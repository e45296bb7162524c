//! What takes a turn from a figure of another game, or stops its walk.

use super::{Aptitude, Parent, Scale, announce, is_mixed, rating};
use crate::{
    engine::prelude::*,
    games::{
        fate::{self, Check, Ward},
        percentile,
    },
};

pub(super) fn open_turn(world: &mut World) {
    if is_mixed(world) {
        world.begin(Hindered);
    }
}

/// The last step of a turn's opening.
#[derive(Component, Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Hindered;

impl Task for Hindered {
    fn step(&mut self, _: Id, world: &mut World) -> Option<Flow> {
        let clock = world.resource::<Clock>();
        let figure = Some(clock.now.figure).filter(|&it| clock.turn_open && world.is_active(it))?;
        let lost = percentile::action_lost_to(world, figure).map(|it| it.why.clone());
        if let Some(why) = lost.filter(|_| Parent::Percentile.is_foreign(world, figure)) {
            tell!(world, Cue::Note, "{} {why}, and loses the turn.", world.name(figure));
            world.end_turn();
        } else if Parent::Fate.is_foreign(world, figure)
            && fate::blocks_on(world, figure, Ward::Bind).next().is_some()
        {
            Straining::begin(world, figure, None);
        }
        Some(Flow::Done)
    }
}

/// Stops a walker of another game at a sealed border, to roll against the seal.
pub(super) fn meet_seal(world: &mut World) {
    let mut meet = || {
        let walks = world.any::<fate::Border>().then(|| world.all::<Walk>());
        let (id, walk) = walks?.next_back().filter(|it| !world.has::<Halted>(it.0))?;
        let (walker, (here, next)) = (walk.walker, walk.step_ahead()?);
        let seals = fate::seals_between(world, here, next);
        let seal = seals.max_by_key(|&it| world.strength(it))?;
        Parent::Fate
            .is_foreign(world, walker)
            .then(|| Straining::begin(world, walker, Some((id, seal))))
    };
    meet();
}

/// A Fate roll by a figure of another game, against bonds or a seal.
#[derive(Component, Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Straining {
    figure: Id,
    roll: Id,
    /// The walk, and the seal in its way.
    crossing: Option<(Id, Id)>,
}

impl Straining {
    /// By strength or by wriggling, whichever is better.
    fn begin(world: &mut World, figure: Id, crossing: Option<(Id, Id)>) -> Option<()> {
        let term =
            |it| Some((it, rating(world, figure, it)?.term(Scale::Ladder, world.resource())));
        let ways = [Aptitude::Might, Aptitude::Dodge].into_iter().filter_map(term);
        let (aptitude, term) = ways.max_by_key(|it| it.1.1)?;
        announce(world, figure, aptitude, Scale::Ladder);
        let check = Check::new(figure, "Breaking through", vec![term]);
        world.chain(check, |roll| Self { figure, roll, crossing });
        Some(())
    }
}

impl Task for Straining {
    fn step(&mut self, _: Id, world: &mut World) -> Option<Flow> {
        let (who, total) = (self.figure, Check::total(world, self.roll)?);
        match self.crossing {
            None if !fate::breaks_free(world, who, total) => world.end_turn(),
            None => {}
            Some((_, seal)) if Some(total) >= world.strength(seal) => fate::shatter(world, seal),
            Some((walk, seal)) => {
                world.attach(walk, Halted);
                tell!(
                    world,
                    Cue::Spared { who },
                    "{} stops {}.",
                    spell_name(world, seal),
                    world.name(who)
                );
            }
        }
        Some(Flow::Done)
    }
}
