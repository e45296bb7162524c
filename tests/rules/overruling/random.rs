//! Nothing that the referee does strands a game or makes it panic.

use super::chance::any_override;
use crate::support::*;
use hexcast::{
    content,
    dice::Stream,
    engine::*,
    record::{Player, Record, Seating},
};
use rand::RngExt;
use std::collections::BTreeSet;

/// Of each scenario. More are played with `OVERRULED_GAMES=n`.
const GAMES: u64 = 1;

const KINDS: usize = 13;

#[test]
fn random_overrides_in_random_games_never_strand_them_and_they_replay() {
    let games = std::env::var("OVERRULED_GAMES").map_or(GAMES, |it| it.parse().unwrap());
    let mut given = BTreeSet::new();
    let scenarios = content::SCENARIOS.len() as u64;
    for (seed, (id, _)) in (0..(games + 10) * scenarios).zip(content::SCENARIOS.iter().cycle()) {
        // Some overrides are seldom possible, so play goes on until each has been given.
        if seed >= games * scenarios && given.len() == KINDS {
            break;
        }
        let (mut record, generator) = (random_game(id, seed), &mut Stream::Runs.at(seed, 0));
        // The computer plays a few, and briefly, since it is slow to think.
        let is_computers = seed % 6 == 1;
        if is_computers {
            let scenario = record.scenario();
            record = Record::new(scenario.clone(), Seating::all(scenario, Player::Computer), seed);
        }
        println!("{id}, seed {seed}");
        while record.game().seat().is_some()
            && record.answers().len() < if is_computers { 40 } else { 160 }
        {
            let overrule =
                generator.random_ratio(1, 3).then(|| any_override(&record, generator)).flatten();
            if let Some(overrule) = overrule.filter(|it| record.decide(it.clone().into()).is_ok()) {
                given.insert(format!("{overrule:?}").split('(').next().unwrap().to_owned());
                continue;
            }
            let (world, prompt) = (record.game().world(), record.game().prompt());
            if let Some(turn) = record.game().asked::<Turn>() {
                let hexes: BTreeSet<_> = world.active().filter_map(|it| world.hex(it)).collect();
                assert_eq!(hexes.len(), world.active().count(), "each has a hex of its own");
                assert!(world.is_active(turn.actor));
            }
            assert!(record.advance(), "stuck at {prompt:?}");
        }
        assert!(
            record.game().seat().is_some() || record.game().clock().outcome().is_some(),
            "it stopped short"
        );
        let loaded = Record::from_text("save", &record.to_text().unwrap()).unwrap();
        assert_eq!(loaded.replay().unwrap().checksum(), record.checksum());
    }
    assert_eq!(given.len(), KINDS, "{given:?}");
}
