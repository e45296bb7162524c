//! A side's goal and how it stands, in words. It reads only what a view holds.

use super::{
    goal::{is_awake, standing},
    prelude::*,
};

#[derive(Clone, Debug, PartialEq)]
pub struct Prospect {
    pub side: Side,
    pub goal: Goal,
    /// What the side must do to win.
    pub aim: String,
    /// How far it has come.
    pub progress: String,
    /// For a ritual, who can work it.
    pub workers: Option<String>,
}

impl Prospect {
    /// One for each side in the encounter. `round` is what the figures' game calls a round.
    pub fn all(world: &World, round: &str) -> Vec<Self> {
        let seated = world.all::<Figure>().map(|it| it.1.side).fold(Sides::NONE, Sides::with);
        let of = |side| {
            let goal = Objective::of(world, side).map_or(Goal::Defeat, |it| it.1.goal);
            let aim = aim(world, side, goal, round);
            Self {
                side,
                goal,
                aim,
                progress: progress(world, side, round),
                workers: workers(world, side),
            }
        };
        seated.iter().map(of).collect()
    }
}

/// The names of the vital figures of these sides.
fn vital(world: &World, sides: Sides) -> Vec<&str> {
    let among = |&id: &Id| world.side(id).is_some_and(|side| sides.has(side));
    world.all::<Vital>().map(|it| it.0).filter(among).map(|id| world.name(id)).collect()
}

fn aim(world: &World, side: Side, goal: Goal, round: &str) -> String {
    let time = plural(world.resource::<Clock>().round_limit as i32, round);
    let others = || world.all::<Objective>().filter(|it| it.1.side != side).map(|it| it.1.goal);
    let (own, theirs) = (vital(world, Sides::only(side)), vital(world, Sides::all_but(side)));
    let mut aim = match goal {
        Goal::Defeat if others().any(|it| matches!(it, Goal::Hold(_))) => {
            format!("End two {round}s in a row on the marked hex, within {time}.")
        }
        Goal::Defeat if others().any(Goal::waits) => format!("Take the enemy out within {time}."),
        Goal::Defeat => "Be the last side standing.".into(),
        Goal::Survive if others().any(|it| matches!(it, Goal::Reach(_))) => {
            format!("Let nobody get through for {time}.")
        }
        Goal::Survive => format!("Last for {time}."),
        Goal::Hold(_) => format!(
            "Hold the marked hex for {time}. It is lost if an enemy ends two {round}s in a row on it."
        ),
        Goal::Reach(_) => {
            let who = if own.is_empty() { "anyone".into() } else { own.join(" or ") };
            format!("Bring {who} to the marked hexes within {time}.")
        }
        Goal::Ritual { rounds, .. } => format!(
            "End {} with a magician in the circle, and no enemy in it.",
            plural(rounds.into(), round)
        ),
        Goal::StopRitual => format!(
            "Take out the ritual’s magicians, or stall it for {time} by standing in its circle."
        ),
        Goal::Exorcise => format!("Cast out or destroy every spirit within {time}."),
    };
    if !own.is_empty() {
        aim += &format!(" {} must not fall.", listed(own));
    }
    if !theirs.is_empty() {
        aim += &format!(" The enemy is beaten if {} falls.", theirs.join(" or "));
    }
    aim
}

fn workers(world: &World, side: Side) -> Option<String> {
    let (_, objective) = Objective::of(world, side)?;
    let is_open = world.resource::<Clock>().outcome().is_none() && standing(world).has(side);
    (is_open && matches!(objective.goal, Goal::Ritual { .. })).then_some(())?;
    let hidden =
        Lurker::waiting(world).filter(|it| it.1.side == side && world.has::<Magician>(it.0));
    let mut names: Vec<&str> =
        objective.agents(world).into_iter().map(|id| world.name(id)).collect();
    names.extend(hidden.map(|it| &*it.1.name));
    Some(match names.len() {
        0 => "No magician is left: outlast the others".into(),
        1..=3 => format!("{} can work it", names.join(" or ")),
        many => format!("{many} magicians can work it"),
    })
}

fn progress(world: &World, side: Side, round: &str) -> String {
    let clock = world.resource::<Clock>();
    let own = world.active().filter(|&id| world.side(id) == Some(side));
    let (bystanders, fighters): (Vec<Id>, Vec<Id>) =
        own.partition(|&id| world.has::<Bystander>(id));
    // A side that seems to have only bystanders has something hidden among them.
    let only_bystanders = fighters.is_empty() && !bystanders.is_empty();
    if !standing(world).has(side) && !only_bystanders {
        return "Beaten".into();
    }
    let Some((id, objective)) = Objective::of(world, side) else {
        let awake = |all: Vec<Id>| all.into_iter().filter(|&id| is_awake(world, id)).count();
        return format!("{} standing", awake(fighters).max(awake(bystanders)));
    };
    let time = plural((clock.round_limit + 1).saturating_sub(clock.now.round()) as i32, round);
    let left = world.part::<Remaining>(id).map_or(0, |it| i32::from(it.0));
    match objective.goal {
        Goal::Hold(_) if objective.overrun => match objective.taker(world) {
            Some(_) => format!("Overrun: lost as this {round} ends"),
            None => format!("Keep it clear this {round}"),
        },
        Goal::Hold(_) if objective.intruder(world).is_some() => "An enemy is on it".into(),
        Goal::Reach(at) => {
            let agents = objective.agents(world).into_iter().filter_map(|id| world.hex(id));
            match agents.map(|hex| hex.distance(at) - 1).min() {
                None => "Out of sight".into(),
                Some(..=0) => "Through".into(),
                Some(1) => "1 hex to go".into(),
                Some(hexes) => format!("{hexes} hexes to go"),
            }
        }
        Goal::Ritual { rounds, .. } => {
            let state = match (objective.agent_in_place(world), objective.intruder(world)) {
                (Some(_), Some(_)) => ", stalled",
                (Some(_), None) if left > 0 => ", under way",
                _ => "",
            };
            format!("{} of {rounds} worked{state}", i32::from(rounds) - left)
        }
        Goal::Exorcise => format!("{} at large", plural(left, "spirit")),
        _ => format!("{time} to go"),
    }
}
