//! What the referee's overrides need from the record: newcomers, and the lines that a rewind strikes out.

use super::Record;
use crate::{
    board::Hex,
    content::Character,
    engine::prelude::*,
    rulebook::{Additions, Newcomer, Overrule, Snapshot, everyone},
};
use std::ops::Range;

impl Record {
    /// The override that adds this character to the present position.
    pub fn newcomer(
        &self,
        character: &Character,
        side: Side,
        at: Hex,
    ) -> Result<Overrule, Refusal> {
        let mut flaws = Flaws::default();
        character.check(&self.scenario, &mut flaws);
        if let Some(flaw) = flaws.found.first() {
            return Err(refuse!(
                "{} does not fit this scenario: {}.",
                character.name,
                flaw.message
            ));
        }
        let mut game = self.scenario.rules().finish();
        Snapshot::of(&self.game).restore(&mut game);
        let (world, Character { name, role, icon, .. }) = (game.world_mut(), character.clone());
        let numbered = (2..).map(|number| Text::from(format!("{name} {number}")));
        let mut names = [name.clone()].into_iter().chain(numbered);
        let name =
            names.find(|name| everyone(world).all(|it| it.1.name != *name)).unwrap_or_default();

        world.resource_mut::<Index>().last = Id(Newcomer::next_id(world).0 - 1);
        let figure = world.create((Figure { name, role, icon, side }, Position(at)));
        character.enter(world, figure);
        let is_early = world.resource::<Clock>().phase == Phase::Preparation;
        if is_early && self.scenario.preparation > 0 && character.prepares() {
            world.attach(figure, Preparing(self.scenario.preparation));
        }
        Ok(Overrule::Add(Newcomer { figure, side, at, things: Additions::since(world, figure) }))
    }
}

/// The stretches of a log that rewinds have undone.
pub struct Struck(Vec<Range<usize>>);

impl Struck {
    pub fn of(log: &[Event]) -> Self {
        let (mut stretches, mut place) = (Vec::new(), log.len());
        while let Some(before) = place.checked_sub(1) {
            place = before;
            if let Cue::Rewound { told } = log[place].cue {
                // One rewind is told twice where some may not know what it was for.
                let is_same = |it: &Event| it.cue == log[place].cue && it.audience != Audience::All;
                let is_second = matches!(log[place].audience, Audience::Except(_));
                let first =
                    place - usize::from(is_second && log[..place].last().is_some_and(is_same));
                place = told.min(first);
                stretches.push(place..first);
            }
        }
        Self(stretches)
    }

    pub fn has(&self, place: usize) -> bool {
        self.0.iter().any(|stretch| stretch.contains(&place))
    }
}

/// The events of a log that still stand and that a viewer may know of.
pub fn standing(log: &[Event], viewer: Viewer) -> impl DoubleEndedIterator<Item = &Event> {
    let struck = Struck::of(log);
    let counts = move |(place, event): &(usize, &Event)| {
        event.audience.includes(viewer) && !struck.has(*place)
    };
    log.iter().enumerate().filter(counts).map(|it| it.1)
}
