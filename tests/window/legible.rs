//! Reads a frame as it was painted, for lettering that a player could not read or should not see.

use egui::{Color32, Context, Rect, Shape, epaint::ClippedShape};

/// One line of lettering, as far as it is in view.
struct Line {
    text: String,
    ink: Rect,
}

pub fn faults(context: &Context, shapes: &[ClippedShape]) -> Vec<String> {
    let mut page = Page { context, lines: vec![], faults: vec![] };
    shapes.iter().for_each(|it| page.paint(&it.shape, it.clip_rect));
    page.faults
}

struct Page<'a> {
    context: &'a Context,
    lines: Vec<Line>,
    faults: Vec<String>,
}

impl Page<'_> {
    fn paint(&mut self, shape: &Shape, clip: Rect) {
        let clip = clip.intersect(self.context.viewport_rect());
        match shape {
            Shape::Vec(shapes) => shapes.iter().for_each(|it| self.paint(it, clip)),
            // A dialog, a list or a tooltip may lie over anything.
            Shape::Rect(sheet) if self.is_cover(sheet) => {
                let covered = sheet.rect.intersect(clip);
                self.lines.retain(|line| !line.ink.intersects(covered));
            }
            Shape::Text(text) if text.override_text_color != Some(Color32::TRANSPARENT) => {
                let galley = &text.galley;
                // A list may sum an entry up in two lines.
                if galley.elided && galley.rows.len() == 1 {
                    self.faults.push(format!("cut short: {:?}", galley.text()));
                }
                self.spell(&galley.job);
                for row in galley.rows.iter().filter(|_| text.angle == 0.0) {
                    let ink =
                        row.visuals.mesh_bounds.translate((text.pos + row.pos.to_vec2()).to_vec2());
                    self.place(Line { text: row.text(), ink: ink.shrink(1.5) }, clip);
                }
            }
            _ => {}
        }
    }

    /// The shadow of a list or tooltip, or the dimming behind a dialog.
    fn is_cover(&self, shape: &egui::epaint::RectShape) -> bool {
        shape.blur_width > 0.0 || shape.rect.contains_rect(self.context.viewport_rect())
    }

    fn place(&mut self, Line { text, ink }: Line, clip: Rect) {
        let shown = ink.intersect(clip);
        if !shown.is_positive() {
            return;
        }
        // What is cut above or below can be scrolled to, unless the screen itself cuts it.
        let is_off_screen =
            ink.bottom() > clip.bottom() && clip.bottom() >= self.context.viewport_rect().bottom();
        if shown.width() < ink.width() || is_off_screen {
            self.faults.push(format!("clipped: {text:?}"));
        }
        for other in self.lines.iter().filter(|it| it.ink.intersects(shown)) {
            self.faults.push(format!("overlapping: {:?} and {text:?}", other.text));
        }
        self.lines.push(Line { text, ink: shown });
    }

    fn spell(&mut self, job: &egui::text::LayoutJob) {
        for section in &job.sections {
            let (range, font) = (&section.byte_range, &section.format.font_id);
            let words = &job.text[range.start.0..range.end.0];
            let has = |&letter: &char| self.context.fonts_mut(|it| it.has_glyph(font, letter));
            // egui denies having any emoji, since its mark for a missing glyph is among them.
            let mut rare = words.chars().filter(|it| ('\u{80}'..'\u{1f000}').contains(it));
            if let Some(letter) = rare.find(|it| !has(it)) {
                self.faults.push(format!("no glyph for {letter:?}: {words:?}"));
            }
            // Files are quoted in a typewriter's letters, and may say what they like.
            if font.family != egui::FontFamily::Monospace && words.split(' ').any(is_code) {
                self.faults.push(format!("code: {words:?}"));
            }
        }
    }
}

/// Such as `worst_consequence`, `TakenOut` or `Some(3)`. A path is the player's own.
fn is_code(word: &str) -> bool {
    let joins = |pair: &[u8]| {
        pair[0].is_ascii_lowercase()
            && (pair[1].is_ascii_uppercase() || matches!(pair[1], b'_' | b'(' | b'{'))
    };
    let is_name = ["OpenQuest", "WebP", "KillerShrike"].iter().any(|it| word.contains(it));
    !word.contains('/') && !is_name && word.as_bytes().windows(2).any(joins)
}
