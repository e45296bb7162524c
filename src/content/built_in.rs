//! The files under `assets/`, built into the binary.

use super::{Character, Faults, Scenario, parse};
use crate::{
    engine::suggest,
    games::{exchange, fate, hero, percentile},
    magic::{ether, evocation, faith, hedge, improvised, invocation},
};

macro_rules! embed {
    ($folder:literal: $($id:literal)*) => {
        &[$(($id, include_str!(concat!("../../assets/", $folder, "/", $id, ".ron"))),)*]
    };
}

/// Each built-in scenario's id and text, in the order of the start screen.
pub const SCENARIOS: &[(&str, &str)] = embed!("scenarios":
    "crossroads" "duel" "observatory" "leystones" "glassworks" "chapel" "village"
    "quarry" "ferry" "fen" "wreck" "pass" "tollhouse"
);

pub(super) const CHARACTERS: &[(&str, &str)] = embed!("characters":
    "ysolde" "corvin" "brannoch" "petra" "nim" "odile" "tamsin" "hesper" "grout" "lantern" "mudling"
    "marisol" "osric" "dunstan" "vesper" "cutthroat" "wren" "aldous" "morwen" "sexton"
    "sefa" "dorrin" "kestrel" "maudlin" "porter" "gazer"
    "aldith" "garrod" "wenna" "ansel" "skeleton" "ghoul" "soot" "mabbe" "lodger" "villager" "cultist"
    "ilvane" "hatch" "hound" "ulric" "tibbet" "joram" "drover" "oswin" "berrin" "saffi" "pell" "drowned"
);

fn scenario_text(id: &str) -> Result<&'static str, Faults> {
    SCENARIOS.iter().find(|entry| entry.0 == id).map(|entry| entry.1).ok_or_else(|| {
        let ids: Vec<&str> = SCENARIOS.iter().map(|entry| entry.0).collect();
        Faults::one(id, None, format!("is no built-in scenario: {}", suggest(id, &ids)))
    })
}

pub fn built_in(id: &str) -> Result<Scenario, Faults> {
    Scenario::read(id, scenario_text(id)?)
}

pub(super) fn stock_character(id: &str) -> Result<Option<Character>, Faults> {
    CHARACTERS.iter().find(|entry| entry.0 == id).map(|(id, text)| parse(id, text)).transpose()
}

/// A built-in scenario as one file. Its characters and tables are pasted in, to keep their comments.
pub fn export(id: &str) -> Result<String, Faults> {
    let (text, scenario) = (scenario_text(id)?, built_in(id)?);
    let indented = |text: &str, depth: usize| -> String {
        let line = |line: &str| format!("{}{line}", "    ".repeat(depth)).trim_end().to_owned();
        text.lines().map(line).collect::<Vec<_>>().join("\n")
    };
    let mut whole = text.trim_end().trim_end_matches(')').to_owned() + "\n    characters: [\n";
    for (_, text) in CHARACTERS.iter().filter(|entry| scenario.character(entry.0).is_some()) {
        whole += &format!("{},\n", indented(text, 2));
    }
    whole += "    ],\n";
    let cast = scenario.characters.iter();
    let mut used: Vec<&str> = cast.flat_map(|it| it.games().chain(it.gifts())).collect();
    if ["fate", "hero", "percentile"].iter().filter(|game| used.contains(game)).count() > 1 {
        used.push("exchange");
    }
    for (name, source) in [
        ("fate", fate::Tables::SOURCE),
        ("evocation", evocation::Tables::SOURCE),
        ("hero", hero::Tables::SOURCE),
        ("invocation", invocation::Tables::SOURCE),
        ("improvised", improvised::Tables::SOURCE),
        ("percentile", percentile::Tables::SOURCE),
        ("ether", ether::Tables::SOURCE),
        ("faith", faith::Tables::SOURCE),
        ("hedge", hedge::Tables::SOURCE),
        ("exchange", exchange::Tables::SOURCE),
    ] {
        let field = format!("{name}_rules");
        if used.contains(&name) && !text.contains(&format!("{field}:")) {
            whole += &format!("\n    {field}:\n{},\n", indented(source, 1));
        }
    }
    Ok(whole + ")\n")
}
