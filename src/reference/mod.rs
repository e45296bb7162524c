//! The rules reference: the pages under `docs/`, filled with the figures that a game is played by.

mod fill;
mod lookup;
mod tables;
mod working;

pub use lookup::{Found, Scope, labels_of, labels_of_term};
pub use working::working;

use crate::content::ScenarioFile;
use fill::Data;

macro_rules! sources {
    ($($title:literal $file:literal,)*) => {
        &[$(Source {
            title: $title,
            file: concat!($file, ".md"),
            text: include_str!(concat!("../../docs/", $file, ".md")),
        },)*]
    };
}

struct Source {
    title: &'static str,
    file: &'static str,
    text: &'static str,
}

const SOURCES: &[Source] = sources! {
    "Playing" "playing",
    "Overruling" "overruling",
    "Fate" "rules/fate",
    "Evocation" "rules/evocation",
    "HERO" "rules/hero",
    "HERO powers" "rules/hero-powers",
    "Invocation" "rules/invocation",
    "Improvised" "rules/improvised",
    "Percentile" "rules/percentile",
    "Ether" "rules/ether",
    "Faith" "rules/faith",
    "Exchange" "rules/exchange",
};

pub struct Book {
    pub pages: Vec<Page>,
}

pub struct Page {
    pub title: &'static str,
    /// Its path under `docs/`.
    pub file: &'static str,
    /// The first is the page's opening, under its title.
    pub sections: Vec<Section>,
}

pub struct Section {
    pub heading: String,
    /// Markdown, from the heading on.
    pub text: String,
    topics: Vec<lookup::Topic>,
}

/// A section, by its place in the book.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Place {
    pub page: usize,
    pub section: usize,
}

impl Book {
    /// With the scenario's own tables, or else the built-in ones.
    pub fn new(scenario: Option<&ScenarioFile>) -> Self {
        let (usual, glossary) = (Data::built_in(), lookup::glossary());
        let own = scenario.map(Data::of);
        let page = |source: &Source| {
            let data = own.as_ref().unwrap_or(&usual);
            let mut texts = split(&data.fill(source.file, source.text));
            if let Some(changes) = data.changes(source.file, &usual) {
                texts.insert(texts.len().min(1), changes);
            }
            let section = |text: String| {
                let heading = text.lines().next().unwrap_or("").trim_start_matches(['#', ' ']);
                let listed = glossary.get(source.title).and_then(|page| page.get(heading));
                let topics = lookup::topics(heading, &text, listed.map_or("", String::as_str));
                Section { heading: heading.into(), text, topics }
            };
            let sections = texts.into_iter().map(section).collect();
            Page { title: source.title, file: source.file, sections }
        };
        Self { pages: SOURCES.iter().map(page).collect() }
    }

    pub fn section(&self, place: Place) -> Option<&Section> {
        self.pages.get(place.page)?.sections.get(place.section)
    }

    /// Such as "Fate · Aspects".
    pub fn name(&self, place: Place) -> String {
        match (self.pages.get(place.page), self.section(place)) {
            (Some(page), Some(it)) if place.section > 0 => {
                format!("{} · {}", page.title, it.heading)
            }
            (page, _) => page.map_or("", |page| page.title).into(),
        }
    }

    pub fn page(&self, title: &str) -> Option<usize> {
        self.pages.iter().position(|page| page.title.eq_ignore_ascii_case(title))
    }

    /// Where a link on the page `from` leads, if that is in the book.
    pub fn follow(&self, from: usize, link: &str) -> Option<Place> {
        let (path, anchor) = link.split_once('#').unwrap_or((link, ""));
        let is_named = |page: &Page| page.file.rsplit('/').next() == path.rsplit('/').next();
        let page = if path.is_empty() { from } else { self.pages.iter().position(is_named)? };
        let is_anchored =
            |it: &Section| anchor.is_empty() || lookup::words(&it.heading) == lookup::words(anchor);
        Some(Place { page, section: self.pages.get(page)?.sections.iter().position(is_anchored)? })
    }

    fn sections(&self) -> impl Iterator<Item = (Place, &Section)> {
        self.pages.iter().enumerate().flat_map(|(page, it)| {
            it.sections.iter().enumerate().map(move |(section, it)| (Place { page, section }, it))
        })
    }
}

impl Page {
    pub fn text(&self) -> String {
        self.sections.iter().map(|section| section.text.as_str()).collect()
    }
}

/// Cuts a page before each heading.
fn split(page: &str) -> Vec<String> {
    let (mut sections, mut in_code) = (Vec::<String>::new(), false);
    for line in page.split_inclusive('\n') {
        in_code ^= line.starts_with("```");
        match sections.last_mut() {
            Some(last) if in_code || !line.starts_with('#') => last.push_str(line),
            _ => sections.push(line.into()),
        }
    }
    sections
}
