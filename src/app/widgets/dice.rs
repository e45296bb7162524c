//! Dice, and the chart of what they may come to.

use super::section;
use crate::{
    app::{
        reference::{note_roll, note_working},
        theme::*,
    },
    dice::{self, Dice, Die, Face, Spread},
    engine::{Tally, Term, listed, signed},
};
use egui::{Align2, Color32, Pos2, Rect, Sense, Shape, Stroke, Ui, Vec2, emath::Rot2, pos2, vec2};
use std::cmp::Ordering;

const SUM_WIDTH: f32 = 84.0;

fn paint_die(ui: &Ui, rect: Rect, turn: f32, die: Die, face: Face) {
    let (middle, half) = (rect.center(), rect.width() / 2.0);
    let at = |x: f32, y: f32| middle + Rot2::from_angle(turn) * vec2(x, y) * half;
    let corner = |quarter: u8| {
        let pivot = Vec2::angled((45.0 + 90.0 * f32::from(quarter)).to_radians()) * 0.98;
        (0..=4u8).map(move |step| {
            pivot
                + Vec2::angled((90.0 * f32::from(quarter) + 22.5 * f32::from(step)).to_radians())
                    * 0.3
        })
    };
    let outline = (0..4).flat_map(corner).map(|point| at(point.x, point.y)).collect();
    let painter = ui.painter();
    painter.add(Shape::convex_polygon(outline, INK, Stroke::NONE));
    let bar = |from: Pos2, to: Pos2, colour| {
        painter.line_segment([from, to], Stroke::new(half * 0.17, colour))
    };
    match (die, face) {
        (Die::Fate, 0) => {}
        (Die::Fate, ..0) => {
            bar(at(-0.4, 0.0), at(0.4, 0.0), Color32::from_rgb(176, 48, 60));
        }
        (Die::Fate, _) => {
            let green = Color32::from_rgb(30, 122, 66);
            bar(at(-0.4, 0.0), at(0.4, 0.0), green);
            bar(at(0.0, -0.4), at(0.0, 0.4), green);
        }
        (Die::Sided(_), _) => {
            painter.text(middle, Align2::CENTER_CENTER, face, bold(half), NIGHT);
        }
    }
}

/// Room for so many dice, with the sum to their right. Returns each die's square and the sum's corner.
fn tray(ui: &mut Ui, count: usize) -> (Vec<Rect>, Pos2) {
    let (size, width) = (if count <= 4 { 48.0 } else { 32.0 }, ui.available_width());
    let across = (((width - SUM_WIDTH) / (size + 8.0)) as usize).max(1);
    let height = (count.div_ceil(across) as f32 * (size + 8.0) - 8.0).max(48.0);
    let (rect, _) = ui.allocate_exact_size(vec2(width, height), Sense::hover());
    let square = |n: usize| {
        let corner = rect.min + vec2((n % across) as f32, (n / across) as f32) * (size + 8.0);
        Rect::from_min_size(corner, Vec2::splat(size))
    };
    ((0..count).map(square).collect(), rect.right_top())
}

/// Dice in the air. Their faces mean nothing: the roll has not been made yet.
pub fn tumbling(ui: &mut Ui, name: &str, dice: Dice) {
    section(ui, name);
    if crate::app::settings::Settings::of(ui).reduced_motion {
        return part_thrown(ui, dice, &[]);
    }
    let (time, faces) = (ui.input(|input| input.time) as f32, dice.die.faces());
    for (n, square) in (0u8..).zip(tray(ui, dice.count.into()).0) {
        let phase = time * 11.0 + f32::from(n) * 1.7;
        let face = faces.clone().nth(phase as usize * 7 % faces.len()).unwrap_or(0);
        let hop = vec2(0.0, -4.0 * phase.sin().abs());
        paint_die(
            ui,
            square.shrink(square.width() * 0.1).translate(hop),
            phase * 0.8,
            dice.die,
            face,
        );
    }
}

/// The faces that are known so far, and an empty place for each other die.
pub fn part_thrown(ui: &mut Ui, dice: Dice, faces: &[Face]) {
    for (place, square) in tray(ui, dice.count.into()).0.into_iter().enumerate() {
        match faces.get(place) {
            Some(&face) => paint_die(ui, square, 0.0, dice.die, face),
            None => drop(ui.painter().rect_filled(square, 7.0, RAISED)),
        }
    }
}

/// A roll that has landed: its faces, its sum and its working.
pub fn landed(ui: &mut Ui, name: &str, tally: &Tally) {
    section(ui, name);
    let above = ui.cursor().min;
    let (squares, corner) = tray(ui, tally.faces.len());
    for (square, &face) in squares.into_iter().zip(&tally.faces) {
        paint_die(ui, square, 0.0, tally.dice.die, face);
    }
    verdict(ui, corner, tally);
    let dice = (!tally.under).then(|| Term("dice".into(), dice::sum(&tally.faces)));
    let working = Term::working(&[&tally.terms[..], dice.as_slice()].concat());
    // A rating to roll under is no bonus to the dice.
    if !tally.terms.is_empty() {
        ui.label(muted(if tally.under {
            working.replacen('+', "", 1) + &bound(tally)
        } else {
            working
        }));
    }
    note_roll(ui, Rect::from_min_max(above, pos2(corner.x, ui.min_rect().bottom())), tally);
}

/// Why a roll under a rating needs another number than the rating.
fn bound(tally: &Tally) -> String {
    let (sum, needed) = (Term::sum(&tally.terms), tally.needed.unwrap_or_default());
    match tally.needed.map(|it| it.cmp(&sum)) {
        Some(Ordering::Less) => format!(". That is {sum}, but above {needed} always fails"),
        Some(Ordering::Greater) => {
            format!(". That is {}, but up to {needed} always succeeds", number(sum))
        }
        _ => String::new(),
    }
}

/// A roll that is read from a chart. Each die shows its face above what that is worth.
pub fn charted(ui: &mut Ui, name: &str, tally: &Tally, worths: &[i32]) {
    section(ui, name);
    let above = ui.cursor().min;
    let (squares, corner) = tray(ui, tally.faces.len());
    for ((square, face), &worth) in squares.into_iter().zip(&tally.faces).zip(worths) {
        let (painter, size) = (ui.painter(), square.width());
        painter.rect_filled(square.expand(2.0), 6.0, if worth < 0 { RED } else { INK });
        painter.text(square.center_top(), Align2::CENTER_TOP, face, plain(size * 0.34), RAISED);
        painter.text(
            square.center_bottom(),
            Align2::CENTER_BOTTOM,
            signed(worth),
            bold(size * 0.44),
            NIGHT,
        );
    }
    verdict(ui, corner, tally);
    ui.label(muted(format!("By the chart: {}", listed(worths.iter().map(|&it| signed(it))))));
    note_roll(ui, Rect::from_min_max(above, pos2(corner.x, ui.min_rect().bottom())), tally);
}

/// The total, and what was needed.
fn verdict(ui: &Ui, corner: Pos2, tally: &Tally) {
    let total = tally.total();
    ui.painter().text(corner - vec2(0.0, 4.0), Align2::RIGHT_TOP, number(total), bold(32.0), INK);
    if let Some(needed) = tally.needed {
        let (met, sign) =
            if tally.under { (total <= needed, "≤ ") } else { (total >= needed, "") };
        let colour = if met { GREEN } else { RED };
        let grade = tally.grade.as_ref().map_or(String::new(), |it| format!("{it} · "));
        ui.painter().text(
            corner + vec2(0.0, 34.0),
            Align2::RIGHT_TOP,
            format!("{grade}needed {sign}{}", number(needed)),
            bold(12.0),
            colour,
        );
    }
}

fn number(value: i32) -> String {
    value.to_string().replace('-', "−")
}

/// The count behind a chart's chance.
fn ways(dice: Dice, bonus: i32, succeeds: impl Fn(i32) -> bool) -> Vec<String> {
    let all = (dice.die.faces().len() as f64).powi(dice.count.into());
    let spread = Spread::of(dice);
    let good = || spread.chances().filter(|&(sum, _)| succeeds(sum + bonus));
    let count = good().fold(0.0, |count, (_, chance)| count + chance * all);
    let each =
        good().map(|(sum, chance)| format!("{} in {:.0}", number(sum + bonus), chance * all));
    let added = if bonus == 0 { String::new() } else { format!(", with {} added,", signed(bonus)) };
    let mut lines =
        vec![format!("{dice}{added} can fall in {all:.0} ways, and {count:.0} of them succeed.")];
    lines.extend((count > 0.0).then(|| format!("The total is {}.", listed(each))));
    lines
}

/// A bar for each total of `dice` + `bonus`. Those that succeed are green and underlined.
pub fn chart(
    ui: &mut Ui,
    dice: Dice,
    bonus: i32,
    succeeds: impl Fn(i32) -> bool,
    rolled: Option<i32>,
    caption: &str,
) {
    let chances: Vec<(i32, f64)> = Spread::of(dice).chances().collect();
    let (rect, _) = ui.allocate_exact_size(vec2(ui.available_width(), 62.0), Sense::hover());
    if !caption.is_empty() {
        note_working(ui, rect, || ways(dice, bonus, &succeeds));
    }
    let (step, base) = (rect.width() / chances.len() as f32, rect.bottom() - 18.0);
    let hope = super::hope(chances.iter().filter(|it| succeeds(it.0 + bonus)).map(|it| it.1).sum());
    let tallest = chances.iter().map(|entry| entry.1).fold(0.0, f64::max);
    for (n, (sum, chance)) in (0u16..).zip(chances) {
        let (total, left) = (sum + bonus, rect.left() + step * f32::from(n));
        let height = (44.0 * (chance / tallest) as f32).max(2.0);
        let bar =
            Rect::from_min_max(pos2(left + 2.0, base - height), pos2(left + step - 2.0, base));
        let (hit, good) = (rolled == Some(total), succeeds(total));
        let colour = if hit {
            EMBER
        } else if good {
            GREEN
        } else {
            RAISED
        };
        ui.painter().rect_filled(bar, 3.0, colour);
        let font = if hit { bold(11.5) } else { plain(11.5) };
        ui.painter().text(
            bar.center_bottom() + vec2(0.0, 2.0),
            Align2::CENTER_TOP,
            number(total),
            font,
            if hit { INK } else { MUTED },
        );
        if good {
            ui.painter().hline(left..=left + step, rect.bottom(), Stroke::new(1.5, GREEN));
        }
    }
    let corner =
        egui::UiBuilder::new().max_rect(rect).layout(egui::Layout::top_down(egui::Align::Max));
    ui.new_child(corner).label(egui::RichText::new(caption).font(bold(12.0)).color(hope));
}
