use crate::engine::Flaw;
use std::fmt;

/// Something wrong with a file, and where.
#[derive(Clone, Debug, PartialEq, Eq, serde::Serialize)]
pub struct Fault {
    pub file: String,
    pub line: Option<usize>,
    pub message: String,
}

/// At least one fault.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{}", .0.iter().map(Fault::to_string).collect::<Vec<_>>().join("\n"))]
pub struct Faults(pub Vec<Fault>);

impl Faults {
    pub fn one(file: impl fmt::Display, line: Option<usize>, message: impl fmt::Display) -> Self {
        Self(vec![Fault { file: file.to_string(), line, message: message.to_string() }])
    }

    /// Finds the line of each flaw by following its trail through the text.
    pub(super) fn locate(file: &str, text: &str, flaws: Vec<Flaw>) -> Self {
        let code: Vec<&str> =
            text.lines().map(|line| line.split("//").next().unwrap_or(line)).collect();
        let code = code.join("\n");
        let fault = |Flaw { trail, message }| {
            let (mut found, mut from) = (None, 0);
            for word in &trail {
                if let Some(start) = find_word(&code, from, word) {
                    (found, from) = (Some(start), start + word.len());
                }
            }
            let line = found.map(|start| code[..start].matches('\n').count() + 1);
            Fault { file: file.to_owned(), line, message }
        };
        Self(flaws.into_iter().map(fault).collect())
    }
}

/// Prefers the word as a field's name or as a whole string, since prose may hold it too.
fn find_word(code: &str, from: usize, word: &str) -> Option<usize> {
    let starts = || code[from..].match_indices(word).map(|(start, _)| from + start);
    let alone = |&start: &usize| {
        let (before, after) = (&code[..start], &code[start + word.len()..]);
        let is_field =
            after.starts_with(':') && !before.ends_with(|c: char| c.is_alphanumeric() || c == '_');
        is_field || (before.ends_with('"') && after.starts_with('"'))
    };
    let is_bare = word.starts_with(char::is_alphabetic);
    starts().find(|start| is_bare && alone(start)).or_else(|| starts().next())
}

impl fmt::Display for Fault {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.line {
            Some(line) => write!(f, "{}:{line}: {}", self.file, self.message),
            None => write!(f, "{}: {}", self.file, self.message),
        }
    }
}
