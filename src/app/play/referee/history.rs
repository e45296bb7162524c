//! Going back: to a roll, to set its dice or throw them again, or to any point at all.

use super::{super::real_dice::Typed, Bench};
use crate::{
    app::{icons, theme::*, widgets::*},
    engine::prelude::*,
    record::{Record, Timeline},
    rulebook::{Overrule, Past},
};
use egui::{Button, Ui, vec2};

/// The rolls that are listed. An older one is reached by a rewind.
const ROLLS: usize = 8;
/// The height of two lines in a button.
const ENTRY: f32 = 42.0;

pub struct Draft {
    timeline: Timeline,
    /// The last first: the point before each deed, and its first line.
    deeds: Vec<(usize, String)>,
    /// The same for the latest rolls. With no point, it is the one that is open.
    rolls: Vec<(Option<Past>, String)>,
    roll: usize,
    typed: Typed,
    /// The point chosen for a rewind.
    pub preview: Option<usize>,
    /// The point that the stage shows, and what would rewind to it.
    staged: Option<(usize, Past)>,
}

impl Draft {
    pub fn new(record: &Record, viewer: Viewer) -> Self {
        let (timeline, game) = (Timeline::to_present(record), record.game());
        let all = timeline.deeds(viewer);
        let line = |(point, news): &(usize, Vec<&Event>)| {
            // A rewind to a roll is told before the roll is.
            let rolled = news.iter().find(|it| matches!(it.cue, Cue::Rolled(_)));
            Some((*point, rolled.or(news.first())?.text.clone()))
        };
        let deeds: Vec<_> = all.iter().filter_map(line).collect();
        let is_known =
            game.asked::<Roll>().is_some() && viewer.is_among(Roll::knowers(game.world()));
        let open =
            game.prompt().filter(|_| is_known).map(|prompt| (None, format!("Now: {prompt}")));
        let seen = all
            .iter()
            .filter(|it| it.1.iter().any(|it| matches!(it.cue, Cue::Rolled(_))))
            .filter_map(line);
        let past = seen.filter_map(|(point, text)| Some((Some(timeline.roll(point)?), text)));
        let rolls = open.into_iter().chain(past).take(ROLLS).collect();
        Self {
            timeline,
            deeds,
            rolls,
            roll: 0,
            typed: Typed::default(),
            preview: None,
            staged: None,
        }
    }

    /// Makes `view` show the chosen point while it is `wanted`, and otherwise the present.
    pub fn stage(&mut self, wanted: bool, record: &Record, viewer: Viewer, view: &mut Game) {
        let point = self.preview.filter(|_| wanted);
        if point != self.staged.as_ref().map(|it| it.0) {
            self.staged = point.map(|point| (point, self.timeline.past(point)));
            match point {
                Some(point) => {
                    self.timeline.seek(point, view);
                    conceal(view.world_mut(), viewer);
                }
                None => _ = record.show(viewer, view),
            }
        }
    }

    pub fn dice(&mut self, ui: &mut Ui, bench: &mut Bench) {
        let Some((past, _)) = self.rolls.get(self.roll) else {
            return drop(ui.label(muted("Nobody has rolled yet.")));
        };
        let Some(roll) = past.as_ref().map_or(bench.record.game().asked(), Past::roll) else {
            return;
        };
        ui.label(muted("The game goes back to the roll, and on from there with its new dice. All that came after it is undone, your own overrides too."));
        section(ui, &format!("{} · {}", bench.world.name(roll.who), roll.purpose));
        // A field of its own for each roll, which takes the keyboard when it appears.
        let faces = ui.push_id(self.roll, |ui| self.typed.show(ui, roll.dice)).inner;
        bench.offer("Set the dice", faces.map(|faces| Overrule::SetDice(past.clone(), faces)));
        let again = past.clone().ok_or_else(|| refuse!("These dice have yet to fall."));
        bench.button(ui, icons::ARROWS_CLOCKWISE, "Roll again", again.map(Overrule::RollAgain));
        section(ui, "Which roll");
        for (place, (_, text)) in self.rolls.iter().enumerate() {
            if entry(ui, text, place == self.roll) {
                (self.roll, self.typed) = (place, Typed::default());
            }
        }
    }

    pub fn rewind(&mut self, ui: &mut Ui, bench: &mut Bench) {
        ui.label(muted("Choose the first thing that is not to have happened. ← and → go by single answers. The dice to come are new."));
        if self.timeline.first() > 0 {
            ui.label(
                muted(
                    "This game began under other rules, and goes back only to where it was loaded.",
                )
                .color(GOLD),
            );
        }
        let (first, last, before) = (self.timeline.first(), self.timeline.last(), self.preview);
        let step = nudge(ui) as isize;
        if step != 0 && last > first {
            self.preview =
                Some(before.unwrap_or(last).saturating_add_signed(step).clamp(first, last - 1));
        }
        ui.spacing_mut().item_spacing.y = 2.0;
        let list = egui::ScrollArea::vertical().id_salt("deeds").auto_shrink(false);
        list.show_rows(ui, ENTRY, self.deeds.len(), |ui, rows| {
            for (point, text) in &self.deeds[rows] {
                if entry(ui, text, self.preview.is_some_and(|chosen| chosen <= *point)) {
                    self.preview = Some(*point);
                }
            }
        });
        if self.preview != before {
            ui.ctx().request_repaint();
        }
        let past = self.staged.as_ref().map(|it| Overrule::Rewind(it.1.clone()));
        let why = if self.deeds.is_empty() {
            "Nothing has happened yet."
        } else {
            "Choose a line above."
        };
        bench.offer("Go back to there", past.ok_or_else(|| Refusal(why.into())));
    }
}

fn entry(ui: &mut Ui, text: &str, is_lit: bool) -> bool {
    let words = two_lines(ui, text, plain(12.5), ui.available_width() - 22.0);
    let line = Button::selectable(is_lit, (words, egui::Atom::grow()));
    ui.add(line.min_size(vec2(ui.available_width(), ENTRY))).on_hover_text(text).clicked()
}
