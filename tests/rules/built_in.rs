//! The built-in scenarios as a collection.

use crate::support::walks;
use hexcast::{
    content::{self, Scenario},
    engine::{Figures, Goal, Senseless, Turn},
    record::{Player, Record, Seating},
};
use std::collections::{BTreeMap, BTreeSet};

pub fn all() -> Vec<Scenario> {
    content::SCENARIOS.iter().map(|(id, _)| content::built_in(id).unwrap()).collect()
}

#[test]
fn there_are_a_dozen_on_maps_of_their_own_and_the_first_has_every_system() {
    let all = all();
    assert!(all.len() >= 12);
    assert_eq!(BTreeSet::from_iter(all.iter().map(|it| &it.map)).len(), all.len());
    assert!(all.iter().all(|it| !it.briefing.is_empty() && it.minutes.is_some()));
    assert_eq!((content::SCENARIOS[0].0, all[0].systems().len()), ("crossroads", 5));
    let games = |it: &Scenario| {
        it.characters.iter().flat_map(|it| it.games()).collect::<BTreeSet<_>>().len()
    };
    assert!(all.iter().filter(|it| it.systems().len() > 1 && games(it) > 1).count() >= 4);
}

#[test]
fn every_kind_of_goal_is_played_for() {
    let all = all();
    let goals = BTreeSet::from_iter(all.iter().flat_map(|it| &it.sides).map(|it| it.goal.name()));
    let kinds =
        ["Defeat", "Exorcise", "Hold", "Reach", "Stop the ritual", "Survive", "Work the ritual"];
    assert_eq!(goals, kinds.into());
}

#[test]
fn everyone_can_walk_to_everyone_else_and_to_every_goal_and_fate_has_zones() {
    for scenario in all() {
        let figures = scenario.placements().map(|it| it.at);
        let places: Vec<_> =
            figures.chain(scenario.sides.iter().map(|it| it.goal).filter_map(Goal::hex)).collect();
        let ways = walks(scenario.terrain(), places[0]);
        assert!(places.iter().all(|&hex| ways.cost(hex).is_some()), "{}", scenario.title);
        assert!(!scenario.has_fate() || scenario.zones.names.len() > 1, "{}", scenario.title);
    }
}

/// Whoever plays a character gets to use it. Copies under other names are there to fall in numbers.
#[test]
fn no_character_is_usually_down_before_its_first_turn() {
    const GAMES: u64 = 9;
    for scenario in all() {
        let mut record =
            Record::new(scenario.clone(), Seating::all(&scenario, Player::Computer), 0);
        let mut felled = BTreeMap::new();
        for seed in 0..GAMES {
            record.restart(seed, false);
            let mut waiting = BTreeSet::from_iter(record.game().world().active());
            while record.game().clock().now.round() <= 1 && record.advance() {
                let (world, acts) = (record.game().world(), record.game().asked::<Turn>());
                let is_senseless =
                    |id| world.get_resource::<Senseless>().is_some_and(|it| it.0(world, id));
                waiting.retain(|&id| {
                    let is_down = !world.is_active(id) || is_senseless(id);
                    *felled.entry(world.name(id).to_owned()).or_insert(0) += u64::from(is_down);
                    !is_down && acts.is_none_or(|turn| turn.actor != id)
                });
            }
        }
        let is_copy = |name: &str| scenario.placements().any(|it| it.name.as_deref() == Some(name));
        felled.retain(|name, games| *games > GAMES * 2 / 3 && !is_copy(name));
        assert!(felled.is_empty(), "{}: {felled:?}", scenario.title);
    }
}
