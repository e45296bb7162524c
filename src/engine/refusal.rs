use super::ensure;

/// Why the rules will not take an answer, as a sentence for the player.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{0}")]
pub struct Refusal(pub String);

/// The longest name or description, in characters.
pub const MAX_TEXT: usize = 200;

/// Checks words that a person typed. `what` is their place in the sentence, such as "The aspect".
pub fn check_text(what: &str, text: &str) -> Result<(), Refusal> {
    ensure!(!text.trim().is_empty(), "{what} needs some words.");
    ensure!(text.chars().count() <= MAX_TEXT, "{what} is longer than {MAX_TEXT} characters.");
    ensure!(!text.contains(char::is_control), "{what} must be one line of plain text.");
    Ok(())
}
