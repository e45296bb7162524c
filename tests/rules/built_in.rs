//! The built-in scenarios as a collection.

use crate::support::walks;
use hexcast::{
    content::{self, Scenario},
    engine::Goal,
};
use std::collections::BTreeSet;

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
