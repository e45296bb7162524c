//! What a scenario's goals must hold to, so that each can be won and none is won before play.

use super::{Character, ScenarioFile, SideFile};
use crate::{
    board::Map,
    engine::{Flaws, Goal},
};

pub(super) fn check(file: &ScenarioFile, side: &SideFile, map: Option<&Map>, flaws: &mut Flaws) {
    let has = |side: &SideFile, wanted: fn(&Character) -> bool| {
        // A character that is not found is a fault of its own.
        side.figures.iter().any(|it| file.character(&it.character).is_none_or(wanted))
    };
    let mut others = file.sides.iter().filter(|other| other.name != side.name);
    let mut fault = |message: String| flaws.add("goal", message);
    if let Some(hex) = side.goal.hex().filter(|&hex| map.is_some_and(|map| !map.is_open(hex))) {
        fault(format!("nobody can stand at {hex}: choose another hex for the goal"));
    }
    match side.goal {
        Goal::Reach(at) => {
            let any_vital = side.figures.iter().any(|it| it.vital);
            let mut agents = side.figures.iter().filter(|it| it.vital == any_vital);
            if let Some(early) = agents.find(|it| it.at.distance(at) <= 1) {
                fault(format!("{} starts at the place to reach: move one", early.character));
            }
        }
        Goal::Ritual { rounds, .. } => {
            if !(1..=file.rounds).contains(&rounds.into()) {
                let most = file.rounds.min(u8::MAX.into());
                fault(format!("the ritual takes {rounds} rounds: make it 1 to {most}"));
            }
            if !has(side, Character::is_magician) {
                fault("a ritual needs a magician: give this side one".into());
            }
        }
        Goal::StopRitual if !others.any(|it| matches!(it.goal, Goal::Ritual { .. })) => {
            fault("there is no ritual to stop: give another side the goal `Ritual`".into());
        }
        _ => {}
    }
    if side.goal == Goal::Exorcise && !others.any(|it| has(it, |it| it.spirit.is_some())) {
        fault("there is nothing to exorcise: give another side a figure with a `spirit`".into());
    }
}
