//! Draws what the pages of the manual use: headings, paragraphs, lists, tables and code.

use crate::app::{icons, theme::*, widgets::*};
use egui::{Color32, Label, RichText, TextFormat, Ui, text::LayoutJob, vec2};
use pulldown_cmark::{Event, Options, Parser, Tag, TagEnd};

/// Text on its way to a label.
#[derive(Default)]
struct Writer<'a> {
    job: LayoutJob,
    /// Lower-case words to light up.
    sought: &'a [String],
    /// Strong text is held until it ends, since a line may break inside "House ruling".
    strong: Option<String>,
    is_head: bool,
}

impl Writer<'_> {
    fn write(&mut self, text: &str, colour: Color32) {
        match &mut self.strong {
            Some(strong) => strong.push_str(text),
            None => self.append(text, self.is_head, colour),
        }
    }

    fn end_strong(&mut self) {
        let text = self.strong.take().unwrap_or_default();
        if text.eq_ignore_ascii_case("house ruling") || text.starts_with("House ruling") {
            self.append(&format!("{}\u{a0}{text}", icons::GAVEL), true, GOLD);
        } else {
            self.append(&text, true, INK);
        }
    }

    fn append(&mut self, text: &str, is_bold: bool, colour: Color32) {
        let font = if is_bold { bold(14.0) } else { plain(14.0) };
        let format = TextFormat { line_height: Some(20.0), ..TextFormat::simple(font, colour) };
        for word in text.split_inclusive(' ') {
            let is_sought = self.sought.iter().any(|it| word.to_lowercase().contains(it));
            let background = if is_sought { EMBER.gamma_multiply(0.3) } else { format.background };
            self.job.append(word, 0.0, TextFormat { background, ..format.clone() });
        }
    }

    fn take(&mut self) -> LayoutJob {
        std::mem::take(&mut self.job)
    }
}

/// Returns where its links lead.
pub fn show(ui: &mut Ui, source: &str, sought: &[String]) -> Vec<String> {
    let mut writer = Writer { sought, ..Writer::default() };
    let (mut links, mut cells, mut rows, mut number) = (vec![], vec![], vec![], None);
    for event in Parser::new_ext(source, Options::ENABLE_TABLES) {
        match event {
            Event::Text(text) => writer.write(&text, INK),
            // A field is named as the editor names it.
            Event::Code(text) => writer.write(&text.replace('_', " "), MUTED),
            Event::SoftBreak => writer.write(" ", INK),
            Event::Start(Tag::Link { dest_url, .. }) => links.push(dest_url.to_string()),
            Event::Start(Tag::Strong) => writer.strong = Some(String::new()),
            Event::End(TagEnd::Strong) => writer.end_strong(),
            Event::Start(Tag::TableHead) => writer.is_head = true,
            Event::Start(Tag::List(first)) => number = first,
            Event::Start(Tag::Item) => {
                writer.write(&number.map_or("•  ".into(), |number| format!("{number}.  ")), EMBER);
                number = number.map(|number| number + 1);
            }
            Event::End(TagEnd::Heading(level)) => {
                ui.add_space(6.0);
                ui.label(title(writer.take().text, 34.0 - 5.0 * f32::from(level as u8)));
            }
            Event::End(TagEnd::CodeBlock) => {
                let code = RichText::new(writer.take().text.trim_end()).monospace();
                card(ui, None, |ui| ui.label(code));
            }
            Event::End(TagEnd::Paragraph | TagEnd::Item) if !writer.job.is_empty() => {
                ui.label(writer.take());
            }
            Event::End(TagEnd::TableCell) => cells.push(writer.take()),
            Event::End(TagEnd::TableHead | TagEnd::TableRow) => {
                writer.is_head = false;
                rows.push(std::mem::take(&mut cells));
            }
            Event::End(TagEnd::Table) => table(ui, std::mem::take(&mut rows)),
            _ => {}
        }
    }
    links
}

/// Columns with more to say are wider.
fn table(ui: &mut Ui, rows: Vec<Vec<LayoutJob>>) {
    let columns = rows.first().map_or(0, Vec::len);
    let share = |column: usize| {
        let longest = rows.iter().filter_map(|row| row.get(column)).map(|it| it.text.len()).max();
        (longest.unwrap_or(0) as f32 + 2.0).powf(0.65)
    };
    let shares: Vec<f32> = (0..columns).map(share).collect();
    let room = ui.available_width() - 20.0 - 6.0 * columns as f32;
    let each = room / shares.iter().sum::<f32>();
    ui.scope(|ui| {
        ui.spacing_mut().item_spacing.y = 2.0;
        for row in rows.into_iter().filter(|row| row.iter().any(|cell| !cell.is_empty())) {
            card(ui, None, |ui| {
                ui.horizontal_top(|ui| {
                    for (cell, share) in row.into_iter().zip(&shares) {
                        let downward = egui::Layout::top_down(egui::Align::Min);
                        ui.allocate_ui_with_layout(vec2(share * each, 0.0), downward, |ui| {
                            ui.set_width(share * each);
                            ui.add(Label::new(cell).wrap());
                        });
                    }
                });
            });
        }
    });
}
