//! Writing Markdown in which the words that people typed stay words.

/// Text that no reader of Markdown takes for markup, a link or HTML. It is one line.
///
/// ```
/// assert_eq!(hexcast::markdown::plain("*Bo* <b>, at last."), r"\*Bo\* \<b\>, at last.");
/// ```
pub fn plain(text: &str) -> String {
    let words = text.split(|it: char| it.is_whitespace() || it.is_control());
    let letters: Vec<char> =
        words.filter(|it| !it.is_empty()).collect::<Vec<_>>().join(" ").chars().collect();
    let mut written = String::new();
    for (place, &letter) in letters.iter().enumerate() {
        let numbers_a_list = || letters[..place].iter().all(char::is_ascii_digit);
        let is_harmless = match letter {
            ',' | ';' | '?' | '\'' | '"' | '%' | '(' => true,
            // Within a word, these make addresses, which some readers turn into links.
            '.' | ':' => letters.get(place + 1).is_none_or(|&it| it == ' ') && !numbers_a_list(),
            ')' => !numbers_a_list(),
            '-' => place > 0,
            _ => !letter.is_ascii_punctuation(),
        };
        written.extend((!is_harmless).then_some('\\').into_iter().chain([letter]));
    }
    written
}

/// A table whose cells are plain text.
pub fn table(head: &[impl AsRef<str>], rows: impl IntoIterator<Item = Vec<String>>) -> String {
    fn line(cells: &[impl AsRef<str>]) -> String {
        let cells: Vec<String> = cells.iter().map(|cell| plain(cell.as_ref())).collect();
        format!("| {} |\n", cells.join(" | "))
    }
    let body: String = rows.into_iter().map(|row| line(&row)).collect();
    format!("{}|{}\n{body}", line(head), "---|".repeat(head.len()))
}
