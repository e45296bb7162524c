//! What a scenario must hold to beyond being good RON.

use super::{ScenarioFile, built_in::CHARACTERS, goals, scenario::FORMAT};
use crate::{
    board::{GridFault, Map},
    engine::{Flaws, MAX_SIDES},
};
use std::collections::BTreeSet;

const MAX_FIGURES: usize = 1000;
const MAX_CHARACTERS: usize = 2000;
const MAX_HAZARDS: usize = 1000;
const MAX_BORDERS: usize = 5000;
const MAX_BRIEFING: usize = 4000;

/// Returns whether this version reads the format.
pub(super) fn check_format(format: u32, flaws: &mut Flaws) -> bool {
    if format > FORMAT {
        let message = format!("this is format {format}, from a newer hexcast: update to open it");
        flaws.add("format", message);
    }
    format <= FORMAT
}

/// Returns the map, if it could be read.
pub(super) fn check(file: &ScenarioFile, flaws: &mut Flaws) -> Option<Map> {
    if !check_format(file.format, flaws) {
        return None;
    }
    // Lists this long are not gone through.
    let before = flaws.found.len();
    flaws.limit("characters", file.characters.len(), MAX_CHARACTERS);
    flaws.limit("hazards", file.hazards.len(), MAX_HAZARDS);
    flaws.limit("borders", file.zones.borders.len(), MAX_BORDERS);
    flaws.limit("sides", file.sides.len(), MAX_SIDES);
    if flaws.found.len() > before {
        return None;
    }
    flaws.text("title", &file.title);
    if file.briefing.chars().count() > MAX_BRIEFING {
        flaws.add(
            "briefing",
            format!("the briefing is past the limit of {MAX_BRIEFING} characters"),
        );
    }
    flaws.range("preparation", file.preparation, 0..=1440);
    file.minutes.iter().for_each(|&minutes| flaws.range("minutes", minutes, 1..=1440));
    flaws.range("rounds", file.rounds, 1..=1000);
    flaws.if_given("picture", &file.picture, |picture, flaws| picture.check(flaws));
    flaws.count("scene_aspects", file.scene_aspects.len(), 0..=20);
    file.scene_aspects.iter().for_each(|aspect| flaws.text("scene_aspects", aspect));
    flaws.within("fate_rules", |flaws| file.fate_rules.check(flaws));
    flaws.within("evocation_rules", |flaws| file.evocation_rules.check(flaws));
    flaws.within("hero_rules", |flaws| file.hero_rules.check(flaws));
    flaws.within("invocation_rules", |flaws| file.invocation_rules.check(flaws));
    flaws.within("improvised_rules", |flaws| file.improvised_rules.check(flaws));
    flaws.within("percentile_rules", |flaws| file.percentile_rules.check(flaws));
    flaws.within("faith_rules", |flaws| file.faith_rules.check(flaws));
    flaws.within("hedge_rules", |flaws| file.hedge_rules.check(flaws));
    flaws.within("ether_rules", |flaws| file.ether_rules.check(flaws));
    flaws.within("exchange_rules", |flaws| file.exchange_rules.check(flaws));
    flaws.within("characters", |flaws| {
        flaws.distinct("characters", file.characters.iter().map(|character| &*character.id));
        for character in &file.characters {
            let before = flaws.found.len();
            flaws
                .within(format_args!("\"{}\"", character.id), |flaws| character.check(file, flaws));
            for flaw in &mut flaws.found[before..] {
                flaw.message.insert_str(0, &format!("for {}, ", character.id));
            }
        }
    });

    let map = Map::try_from(file.map.clone()).map_err(|fault| {
        let row = match fault {
            GridFault::Ragged { row, .. } | GridFault::UnknownSign { row, .. } => &file.map[row],
            _ => "map",
        };
        flaws.within("map", |flaws| flaws.add(row, fault.to_string()));
    });
    if let Ok(map) = &map {
        flaws.within("zones", |flaws| file.zones.check(map, flaws));
        flaws.count("places_of_power", file.places_of_power.len(), 0..=50);
        flaws.within("places_of_power", |flaws| {
            file.places_of_power.iter().for_each(|place| place.check(map, flaws));
        });
        flaws.within("sites", |flaws| file.sites.check(map, flaws));
        flaws.within("hazards", |flaws| file.hazards.iter().for_each(|it| it.check(map, flaws)));
    }
    check_sides(file, map.as_ref().ok(), flaws);
    map.ok()
}

fn check_sides(file: &ScenarioFile, map: Option<&Map>, flaws: &mut Flaws) {
    flaws.count("sides", file.sides.len(), 2..=MAX_SIDES);
    let figures = file.placements().count();
    if figures > MAX_FIGURES {
        return flaws.limit("figures", figures, MAX_FIGURES);
    }
    let own = file.characters.iter().map(|character| &*character.id);
    let ids: BTreeSet<&str> = own.chain(CHARACTERS.iter().map(|entry| entry.0)).collect();
    let mut taken = BTreeSet::new();
    flaws.within("sides", |flaws| {
        flaws.distinct("sides", file.sides.iter().map(|side| &*side.name));
        for side in &file.sides {
            flaws.text("name", &side.name);
            flaws.within(format_args!("\"{}\"", side.name), |flaws| {
                if side.figures.is_empty() {
                    flaws.add(
                        "figures",
                        format!(
                            "{} has nobody yet: give it a figure",
                            crate::engine::shortened(&side.name)
                        ),
                    );
                }
                goals::check(file, side, map, flaws);
                for figure in &side.figures {
                    flaws.known("character", &figure.character, ids.iter().copied());
                    figure.name.iter().for_each(|name| flaws.text("name", name));
                    if figure.bystander
                        && file
                            .character(&figure.character)
                            .is_some_and(|it| it.percentile.is_none())
                    {
                        flaws
                            .add("bystander", "only a percentile figure can be a bystander".into());
                    }
                    let trouble = match map.map(|map| map.terrain(figure.at)) {
                        Some(None) => "off the map".to_owned(),
                        Some(Some(terrain)) if terrain.blocks_way() => {
                            format!("in {}", terrain.name())
                        }
                        _ if !taken.insert(figure.at) => "on another figure".to_owned(),
                        _ => continue,
                    };
                    let (who, at) = (&figure.character, figure.at);
                    let message =
                        format!("{who} at {at} is {trouble}: choose a free (column, row)");
                    flaws.within(format_args!("\"{who}\""), |flaws| flaws.add(at, message));
                }
            });
        }
    });
}
