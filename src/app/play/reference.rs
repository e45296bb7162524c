//! The rules pages of the manual, read in the window.

use crate::app::{theme::*, widgets::*};
use egui::{Label, RichText, Ui};
use pulldown_cmark::{Event, Options, Parser, Tag, TagEnd};

macro_rules! pages {
    ($($title:literal $file:literal,)*) => {
        &[$(($title, include_str!(concat!("../../../docs/", $file, ".md"))),)*]
    };
}

const PAGES: &[(&str, &str)] = pages! {
    "Playing" "playing",
    "Fate" "rules/fate",
    "Evocation" "rules/evocation",
    "HERO" "rules/hero",
    "HERO powers" "rules/hero-powers",
    "Invocation" "rules/invocation",
    "Improvised" "rules/improvised",
    "Percentile" "rules/percentile",
    "Ether" "rules/ether",
    "Faith" "rules/faith",
};

/// The page of the first of these that has one.
pub fn page_of<'a>(names: impl IntoIterator<Item = &'a str>) -> usize {
    let page = |name: &str| PAGES.iter().position(|page| page.0.eq_ignore_ascii_case(name));
    names.into_iter().find_map(page).unwrap_or(0)
}

/// Returns whether it is to be closed.
pub fn show(ui: &mut Ui, page: &mut usize) -> bool {
    chips(ui, page, PAGES.iter().map(|page| page.0).enumerate());

    scrolling(ui, *page, 60.0, |ui| PAGES.get(*page).map(|page| markdown(ui, page.1)));
    primary(ui, "Back to the game", &Ok(()))
}

/// Headings, paragraphs, lists, tables and code: all that the pages use.
fn markdown(ui: &mut Ui, source: &str) {
    let (mut job, mut cells) = (egui::text::LayoutJob::default(), Vec::new());
    let (mut emphatic, mut number) = (false, None);
    for event in Parser::new_ext(source, Options::ENABLE_TABLES) {
        let mut write = |text: &str, colour| {
            let font = if emphatic { bold(14.0) } else { plain(14.0) };
            job.append(
                text,
                0.0,
                egui::TextFormat {
                    line_height: Some(20.0),
                    ..egui::TextFormat::simple(font, colour)
                },
            );
        };
        match event {
            Event::Text(text) => write(
                &text,
                if emphatic && ["House", "ruling"].iter().any(|word| text.starts_with(word)) {
                    GOLD
                } else {
                    INK
                },
            ),
            Event::Code(text) => write(&text, MUTED),
            Event::SoftBreak => write(" ", INK),
            Event::Start(Tag::Strong | Tag::TableHead) => emphatic = true,
            Event::End(TagEnd::Strong) => emphatic = false,
            Event::Start(Tag::List(first)) => number = first,
            Event::Start(Tag::Item) => {
                write(&number.map_or("•  ".into(), |number| format!("{number}.  ")), EMBER);
                number = number.map(|number| number + 1);
            }
            Event::End(TagEnd::Heading(level)) => {
                ui.add_space(6.0);
                ui.label(title(std::mem::take(&mut job).text, 34.0 - 5.0 * f32::from(level as u8)));
            }
            Event::End(TagEnd::CodeBlock) => {
                card(ui, None, |ui| {
                    ui.label(RichText::new(std::mem::take(&mut job).text.trim_end()).monospace())
                });
            }
            Event::End(TagEnd::Paragraph | TagEnd::Item) if !job.is_empty() => {
                drop(ui.label(std::mem::take(&mut job)))
            }
            Event::End(TagEnd::TableCell) => cells.push(std::mem::take(&mut job)),
            Event::End(TagEnd::TableHead | TagEnd::TableRow) => {
                emphatic = false;
                card(ui, None, |ui| {
                    ui.columns(cells.len().max(1), |columns| {
                        for (column, cell) in columns.iter_mut().zip(cells.drain(..)) {
                            column.vertical(|ui| ui.add(Label::new(cell).wrap()));
                        }
                    });
                });
            }
            _ => {}
        }
    }
}
