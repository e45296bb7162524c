//! Finding sections: by the words of a search, and by a label on the screen.

use super::{Book, Place};
use crate::{
    dice::Die,
    engine::prelude::*,
    games::{exchange, fate, hero, percentile},
    magic::{ether, evocation, faith, hedge, improvised, invocation},
};
use std::{cmp::Reverse, collections::BTreeMap};

/// For each page and heading, more terms than the section's own tables give.
pub(super) fn glossary() -> BTreeMap<String, BTreeMap<String, String>> {
    ron::from_str(include_str!("../../assets/glossary.ron")).unwrap_or_default()
}

/// In lower case and the singular, with no figures.
pub(super) fn words(text: &str) -> Vec<String> {
    let parts = text.split(|it: char| !it.is_alphabetic()).filter(|it| it.chars().count() > 1);
    let singular = |word: String| match word.as_str() {
        "hexes" | "boxes" => word[..3].into(),
        _ if word.ends_with("ss") || word.len() < 4 => word,
        _ => word.trim_end_matches('s').into(),
    };
    parts.map(str::to_lowercase).map(singular).collect()
}

const JOINTS: [&str; 7] = ["to", "up", "or", "and", "more", "less", "left"];

/// Something that a section explains, as lower-case words.
pub(super) struct Topic {
    words: Vec<String>,
    /// It is only a row of one of its tables.
    is_minor: bool,
}

/// A section's heading, what the glossary lists for it, and the names down the side of its tables.
pub(super) fn topics(heading: &str, text: &str, listed: &str) -> Vec<Topic> {
    let lines: Vec<&str> = text.lines().collect();
    let is_head = |place: usize| lines.get(place + 1).is_some_and(|it| it.starts_with("|-"));
    let rows = lines.iter().enumerate().filter(|it| !is_head(it.0));
    let cells = rows.filter_map(|(_, line)| line.strip_prefix("| ")?.split(['|', '(', '<']).next());
    let names = cells.filter(|cell| words(cell).len() < 5).flat_map(|cell| cell.split(','));
    let chief = [heading].into_iter().chain(listed.split(',')).map(|it| (it, false));
    let all = chief.chain(names.map(|it| (it, true)));
    let topics = all.map(|(name, is_minor)| Topic { words: words(name), is_minor });
    // A row such as "1 to 9" names nothing, and would answer for every label with "to" in it.
    let is_joint = |word: &String| JOINTS.contains(&word.as_str());
    topics.filter(|topic| !topic.words.iter().all(is_joint)).collect()
}

/// The pages whose rules a figure plays by, its magic first.
fn pages_of(world: &World, figure: Id) -> Vec<&'static str> {
    let is_pious = world.has::<faith::Believer>(figure)
        || world.has::<faith::Spirit>(figure)
        || world.has::<hedge::Hedge>(figure);
    let pages = [
        ("Evocation", world.has::<evocation::Evoker>(figure)),
        ("Invocation", world.has::<invocation::Invoker>(figure)),
        ("Improvised", world.has::<improvised::Mage>(figure)),
        ("Ether", world.has::<ether::Evoker>(figure) || world.has::<ether::Verve>(figure)),
        ("Faith", is_pious),
        ("Fate", world.has::<fate::Sheet>(figure)),
        ("HERO", world.has::<hero::Sheet>(figure)),
        ("HERO powers", world.has::<hero::Sheet>(figure)),
        ("Percentile", world.has::<percentile::Sheet>(figure)),
        ("Exchange", exchange::is_mixed(world)),
    ];
    pages.into_iter().filter(|page| page.1).map(|page| page.0).collect()
}

/// The pages that bear on something: those of the figure concerned, and then those of anyone present.
#[derive(Clone, Debug, Default)]
pub struct Scope {
    own: Vec<&'static str>,
    others: Vec<&'static str>,
}

impl Scope {
    pub fn of(world: &World, figure: Option<Id>) -> Self {
        let mut others: Vec<_> =
            world.all::<Figure>().flat_map(|it| pages_of(world, it.0)).collect();
        others.extend(["Faith", "Exchange", "Overruling", "Playing"]);
        Self { own: figure.map_or(vec![], |figure| pages_of(world, figure)), others }
    }

    pub fn of_page(title: &'static str) -> Self {
        Self { own: vec![title], others: vec![] }
    }

    pub fn pages(&self) -> impl Iterator<Item = &'static str> {
        self.own.iter().chain(&self.others).copied()
    }
}

/// What a line of the log may be looked up by, the most telling first.
pub fn labels_of(event: &Event) -> Vec<String> {
    match &event.cue {
        Cue::Rolled(tally) => {
            let names = [&tally.purpose].into_iter().chain(tally.terms.iter().map(|term| &term.0));
            names.map(Text::to_string).chain([kind_of(tally).into()]).collect()
        }
        Cue::Overruled => vec!["overrides".into()],
        Cue::Rewound { .. } => vec!["rewinding".into()],
        Cue::Moved { .. } => vec!["move".into()],
        Cue::Harmed { .. } => vec![event.text.clone(), "hit".into()],
        _ => vec![event.text.clone()],
    }
}

/// Weapons, spells and skills may be called anything, so the dice say what kind of roll it is.
fn kind_of(tally: &Tally) -> &'static str {
    match (tally.dice.die, tally.needed) {
        (Die::Fate, _) => "roll",
        (_, Some(_)) => "skill roll",
        (_, None) => "damage",
    }
}

/// What one term of a roll may be looked up by.
pub fn labels_of_term(tally: &Tally, Term(name, value): &Term) -> Vec<String> {
    let is_first = tally.terms.first().is_some_and(|first| first.0 == *name);
    let is_invoked = tally.dice.die == Die::Fate && *value == fate::INVOKE_BONUS && !is_first;
    let labels = [name.as_str()].into_iter().chain(is_invoked.then_some("aspect"));
    labels.chain([tally.purpose.as_str(), kind_of(tally)]).map(String::from).collect()
}

/// A section that a search turned up.
#[derive(Clone, Debug, PartialEq)]
pub struct Found {
    pub place: Place,
    /// The sentence or row that has most of the words.
    pub excerpt: String,
}

impl Book {
    /// The sections that have every word of the query, the likeliest first.
    pub fn search(&self, query: &str) -> Vec<Found> {
        let (lower, wanted) = (query.to_lowercase(), words(query));
        let needles: Vec<&str> = lower.split_whitespace().collect();
        let mut found = Vec::new();
        for (place, section) in self.sections() {
            let (sentences, name) = (sentences(&section.text), self.name(place).to_lowercase());
            let whole = format!("{name} {}", sentences.join(" ").to_lowercase());
            let is_term = section.topics.iter().any(|it| it.words == wanted);
            if needles.is_empty() || !(is_term || needles.iter().all(|it| whole.contains(it))) {
                continue;
            }
            let hits = |text: &str| needles.iter().filter(|it| text.contains(**it)).count();
            let best = sentences.iter().rev().max_by_key(|it| hits(&it.to_lowercase()));
            let often: usize = needles.iter().map(|it| whole.matches(it).count()).sum();
            let rank =
                (is_term, hits(&section.heading.to_lowercase()), whole.contains(lower.trim()));
            found
                .push(((rank, often), Found { place, excerpt: best.cloned().unwrap_or_default() }));
        }
        found.sort_by_key(|it| Reverse(it.0));
        found.into_iter().map(|it| it.1).collect()
    }

    /// The sections that explain a label, the likeliest first. Only the pages in `scope` are tried, and
    /// the earlier of them are preferred.
    fn explain_one(&self, label: &str, scope: &[&str]) -> Vec<Place> {
        let said = words(label);
        let ranked = self.sections().filter_map(|(place, section)| {
            let nearness = scope.iter().position(|it| *it == self.pages[place.page].title)?;
            let fit = |Topic { words, is_minor }: &Topic| {
                let at = said.windows(words.len()).position(|it| it == *words)?;
                // A page's opening explains less than any of its sections.
                Some((place.section == 0, Reverse(words.len()), *is_minor, nearness, at, place))
            };
            section.topics.iter().filter_map(fit).min()
        });
        let mut ranked: Vec<_> = ranked.collect();
        ranked.sort();
        ranked.into_iter().map(|it| it.5).collect()
    }

    /// The sections for the first of these labels that has any.
    pub fn explain(&self, scope: &Scope, labels: &[String]) -> Vec<Place> {
        let all: Vec<&str> = scope.pages().collect();
        let tries = labels.iter().flat_map(|label| [(label, &scope.own), (label, &all)]);
        let mut found = tries.map(|(label, pages)| self.explain_one(label, pages));
        found.find(|places| !places.is_empty()).unwrap_or_default()
    }

    /// The best section for each label in turn: a spell's chance to hit has two rules behind it.
    pub fn related(&self, scope: &Scope, labels: &[String]) -> Vec<Place> {
        let mut places = self.explain(scope, labels);
        places.truncate(2);
        for best in labels.chunks(1).filter_map(|it| self.explain(scope, it).first().copied()) {
            if !places.contains(&best) {
                places.push(best);
            }
        }
        places
    }
}

/// A section's sentences and rows, without their markup.
fn sentences(text: &str) -> Vec<String> {
    let without = |text: &str, from: &str, to: &str| -> String {
        let mut parts = text.split(from);
        let first = parts.next().unwrap_or("");
        [first].into_iter().chain(parts.map(|it| it.split_once(to).map_or(it, |it| it.1))).collect()
    };
    let prose: String = text.split("```").step_by(2).collect();
    let body = prose.split_once('\n').map_or("", |it| it.1);
    let bare = without(&without(body, "<!--", "-->"), "](", ")").replace(['*', '`', '[', '\\'], "");
    let rows = bare.replace("\n|", "\n\n|").replace("\n- ", "\n\n").replace(" | ", " · ");
    let blocks = rows.split("\n\n").filter(|it| !it.starts_with("|-"));
    let blocks = blocks
        .map(|it| Vec::from_iter(it.trim_matches(['|', ' ', '\n']).split_whitespace()).join(" "));
    let cut = |block: String| match block.contains(" · ") {
        true => vec![block],
        false => block.split_inclusive(". ").map(|it| it.trim().to_owned()).collect(),
    };
    blocks.flat_map(cut).filter(|it| !it.is_empty()).collect()
}
