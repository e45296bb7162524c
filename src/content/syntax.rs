//! Reading RON, with its errors put into the words of someone who typed it.

use super::Faults;
use crate::engine::{shortened, suggest};
use ron::{Error, error::SpannedError, extensions::Extensions};

/// Brackets within brackets. No file of ours needs a quarter of it.
const MAX_DEPTH: usize = 64;

/// Reads RON in which an optional value needs no `Some(…)`.
pub fn parse<T: serde::de::DeserializeOwned>(file: &str, text: &str) -> Result<T, Faults> {
    if text.trim().is_empty() {
        return Err(Faults::one(file, None, "is empty"));
    }
    let options = ron::Options::default().with_default_extension(Extensions::IMPLICIT_SOME);
    options.from_str(text).map_err(|error| match too_deep(text) {
        Some(line) => {
            let message = format!("brackets are nested past the limit of {MAX_DEPTH}");
            Faults::one(file, Some(line), message)
        }
        None => Faults::one(file, Some(error.span.end.line), explain(error, text)),
    })
}

/// The line on which a file that cannot be read goes too deep. Strings are passed over.
fn too_deep(text: &str) -> Option<usize> {
    let mut depth = 0usize;
    let deepens = |line: &str| {
        let code = line.split('"').step_by(2).flat_map(str::bytes);
        code.take_while(|&byte| byte != b'/').any(|byte| {
            depth += usize::from(b"([{".contains(&byte));
            depth = depth.saturating_sub(usize::from(b")]}".contains(&byte)));
            depth > MAX_DEPTH
        })
    };
    Some(text.lines().position(deepens)? + 1)
}

fn explain(SpannedError { code, span }: SpannedError, text: &str) -> String {
    let remedy = match code {
        Error::NoSuchStructField { expected, found, .. } => {
            let found = shortened(&found);
            return format!("there is no field \"{found}\" here: {}", suggest(found, expected));
        }
        Error::NoSuchEnumVariant { expected, found, .. } => {
            let found = shortened(&found);
            return format!("\"{found}\" is not known here: {}", suggest(found, expected));
        }
        Error::MissingStructField { field, .. } => {
            return format!("the field \"{field}\" is missing: add it");
        }
        Error::DuplicateStructField { field, .. } => {
            return format!("\"{field}\" is given twice: remove one");
        }
        Error::Eof => {
            return "the file ends too soon: look for an unclosed bracket or quote".into();
        }
        Error::Message(message) => message,
        ref other => {
            let line = text.lines().nth(span.end.line.saturating_sub(1)).unwrap_or_default();
            let mut near = line.chars().skip(span.end.col.saturating_sub(1)).take(2);
            let is_fraction = *other == Error::ExpectedComma && near.clone().next() == Some('.');
            let other = if is_fraction { &Error::ExpectedInteger } else { other };
            near.find_map(stray).unwrap_or_else(|| plainly(other))
        }
    };
    format!("{remedy} (column {})", span.end.col)
}

/// What word processors and web pages leave behind.
fn stray(sign: char) -> Option<String> {
    let is_invisible =
        sign.is_whitespace() || sign.is_control() || "\u{200b}\u{feff}".contains(sign);
    match sign {
        '“' | '”' | '„' | '‘' | '’' => {
            Some(format!("{sign} is a curly quote: type a straight one"))
        }
        '−' | '–' => Some(format!("{sign} is not the keyboard’s minus: type -")),
        '\0' => Some("this is not plain text: save it as UTF-8".into()),
        _ if is_invisible && !sign.is_ascii_whitespace() => {
            Some(format!("there is an invisible character, U+{:04X}: remove it", u32::from(sign)))
        }
        _ => None,
    }
}

fn plainly(error: &Error) -> String {
    let words = match error {
        Error::ExpectedComma => "a comma or a closing quote is missing just before this",
        Error::ExpectedMapColon => "a colon must follow the name",
        Error::ExpectedBoolean => "write true or false, in small letters",
        Error::ExpectedInteger => "a whole number is needed here, without quotes",
        Error::IntegerOutOfBounds => "this number is too large, or is below 0 where none can be",
        Error::ExpectedString => "words are needed here, in \"straight quotes\"",
        Error::ExpectedIdentifier => {
            "the name of a field or a choice is needed here, without quotes"
        }
        Error::ExpectedArray => "a list is needed here, in [square brackets]",
        Error::ExpectedMap => "names with their values are needed here, in {curly brackets}",
        Error::ExpectedStructLike | Error::ExpectedNamedStructLike(_) => {
            "(round brackets) are needed here"
        }
        Error::ExpectedDifferentStructName { .. } => {
            "(round brackets) are needed here, with no name"
        }
        Error::ExpectedAttribute => "a comment begins with //",
        Error::InvalidEscape(_) => "in quotes, write \\\\ for a backslash",
        Error::TrailingCharacters => "there is more after the last closing bracket",
        other => return other.to_string(),
    };
    words.into()
}
