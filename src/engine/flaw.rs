use super::{Text, check_text};
use std::{fmt::Display, ops::RangeInclusive};

/// Something wrong with data that was read without trouble.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Flaw {
    /// Words of the file, each after the one before, that lead to the place.
    pub trail: Vec<String>,
    /// The fault and its remedy.
    pub message: String,
}

/// A file with more is past mending line by line, and must not take long to refuse.
const MOST_FLAWS: usize = 100;

/// Collects every flaw of a file, so that one run reports them all.
#[derive(Debug, Default)]
pub struct Flaws {
    trail: Vec<String>,
    pub found: Vec<Flaw>,
}

impl Flaws {
    /// Runs checks on what the file holds after `word`.
    pub fn within(&mut self, word: impl Display, checks: impl FnOnce(&mut Self)) {
        self.trail.push(word.to_string());
        checks(self);
        self.trail.pop();
    }

    /// Runs checks on a field that may be left out.
    pub fn if_given<T>(
        &mut self,
        field: &str,
        value: &Option<T>,
        checks: impl FnOnce(&T, &mut Self),
    ) {
        if let Some(value) = value {
            self.within(field, |flaws| checks(value, flaws));
        }
    }

    /// Whether there may be flaws that were not noted.
    pub fn is_full(&self) -> bool {
        self.found.len() >= MOST_FLAWS
    }

    pub fn add(&mut self, word: impl Display, message: String) {
        if !self.is_full() {
            let trail = self.trail.iter().cloned().chain([word.to_string()]).collect();
            self.found.push(Flaw { trail, message });
        }
    }

    pub fn range<N: Display + PartialOrd>(
        &mut self,
        field: &str,
        value: N,
        range: RangeInclusive<N>,
    ) {
        if !range.contains(&value) {
            let (least, most) = (range.start(), range.end());
            self.add(field, format!("{field} is {value}: make it {least} to {most}"));
        }
    }

    pub fn count(&mut self, field: &str, count: usize, range: RangeInclusive<usize>) {
        if !range.contains(&count) {
            let (least, most) = (range.start(), range.end());
            let state = match count {
                0 => "is empty".into(),
                1 => "has 1 entry".into(),
                _ => format!("has {count} entries"),
            };
            self.add(field, format!("the list of {field} {state}: give it {least} to {most}"));
        }
    }

    pub fn limit(&mut self, field: &str, count: usize, most: usize) {
        if count > most {
            self.add(field, format!("{count} {field} are past the limit of {most}"));
        }
    }

    pub fn text(&mut self, field: &str, text: &str) {
        if let Err(refusal) = check_text(field, text) {
            self.add(field, refusal.0.trim_end_matches('.').to_owned());
        }
    }

    /// Checks a list that something is drawn from, and so may not be empty.
    pub fn names<'a>(&mut self, field: &str, names: impl ExactSizeIterator<Item = &'a Text>) {
        self.count(field, names.len(), 1..=100);
        names.for_each(|name| self.text(field, name));
    }

    /// Reports `word` unless it is one of `known`.
    pub fn known<'a>(&mut self, kind: &str, word: &str, known: impl IntoIterator<Item = &'a str>) {
        let known: Vec<&str> = known.into_iter().collect();
        if !self.is_full() && !known.contains(&word) {
            let word = shortened(word);
            let message = format!("there is no {kind} \"{word}\": {}", suggest(word, &known));
            self.add(format_args!("\"{word}\""), message);
        }
    }

    pub fn distinct<'a>(&mut self, kind: &str, names: impl IntoIterator<Item = &'a str>) {
        let mut seen = std::collections::BTreeSet::new();
        for name in names.into_iter().filter(|name| !seen.insert(*name)) {
            let (quoted, message) =
                (format!("\"{name}\""), format!("two {kind} are called \"{name}\": rename one"));
            self.within(&quoted, |flaws| flaws.add(&quoted, message));
        }
    }
}

/// As much of a word as is worth repeating to whoever typed it.
pub fn shortened(word: &str) -> &str {
    &word[..word.floor_char_boundary(super::MAX_TEXT)]
}

/// The remedy for an unknown word: the nearest known one, or else all of them.
pub fn suggest(word: &str, known: &[&str]) -> String {
    let likeness = |other: &str| strsim::jaro_winkler(&word.to_lowercase(), &other.to_lowercase());
    match known.iter().max_by(|a, b| likeness(a).total_cmp(&likeness(b))) {
        Some(nearest) if likeness(nearest) > 0.8 => format!("did you mean \"{nearest}\"?"),
        Some(_) => format!("use one of {}", known.join(", ")),
        None => "remove it".into(),
    }
}
