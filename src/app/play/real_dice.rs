//! Typing in the faces of real dice, and the panel of each seat's luck.

use super::table::Table;
use crate::{
    app::{desk::Desk, icons, theme::*, widgets::*},
    dice::{Dice, Die, Face},
    engine::prelude::*,
    record::{Faces, Luck, Record},
};
use egui::{Rect, Sense, Ui, pos2, vec2};

/// The faces typed so far.
#[derive(Default)]
pub struct Typed(pub Text);

impl Typed {
    /// A field, the dice as it reads so far, and a key for each face. Returns the whole roll, or what
    /// is still wrong with it.
    pub fn show(&mut self, ui: &mut Ui, dice: Dice) -> Result<Vec<Face>, Refusal> {
        description(ui, "The faces", &mut self.0);
        ui.label(muted(match dice.die {
            Die::Fate => "Type +, 0 or - for each die, such as +0-+.",
            Die::Sided(100) => "Type 1 to 100, or the tens die and then the units. 00 is 100.",
            Die::Sided(10) => "Type each face. A 0 is 10.",
            Die::Sided(_) if dice.count == 1 => "Type the face.",
            Die::Sided(..10) => "Type each face, such as 415.",
            Die::Sided(_) => "Type each face, with spaces between.",
        }));
        let read = dice.read(&self.0).map_err(|it| refuse!("{}.", capitalised(it)));
        let mut faces = read.clone().unwrap_or_default();
        part_thrown(ui, dice, &faces);
        let before = faces.len();
        ui.horizontal_wrapped(|ui| {
            let room = if before < dice.count.into() {
                Ok(())
            } else {
                Err(refuse!("Every die has its face."))
            };
            for face in dice.die.faces().filter(|_| dice.die.faces().len() <= 20) {
                let key =
                    egui::Button::new(strong(dice.die.show(face), INK)).min_size(vec2(38.0, 32.0));
                faces.extend(guarded(ui, key, &room).clicked().then_some(face));
            }
            let any = if before > 0 { Ok(()) } else { Err(refuse!("No face has been typed.")) };
            if button(ui, icons::BACKSPACE, "Take one back", &any).clicked() {
                faces.pop();
            }
        });
        if faces.len() != before {
            self.0 = dice.show(&faces).into();
        }
        let (faces, count) = (read?, usize::from(dice.count));
        ensure!(faces.len() >= count, "{} of {count} typed.", faces.len());
        ensure!(faces.len() == count, "That is {} faces, and the roll is {dice}.", faces.len());
        Ok(faces)
    }
}

/// The right panel, while a roll waits for real dice.
pub fn ask(ui: &mut Ui, desk: &mut Desk, record: &Record) -> Option<()> {
    let Roll { who, dice, purpose } = desk.view.asked()?;
    heading(ui, &format!("Throw {dice}"), &format!("{} · {purpose}", desk.world.name(*who)));
    desk.subject = Some(*who);
    desk.with_draft(
        |_| Some(Typed::default()),
        |desk, typed| {
            match typed.show(ui, *dice) {
                Ok(faces) => desk.offer("Use these dice", RealDice(Thrown(faces))),
                Err(refusal) => desk.withhold("Use these dice", refusal.0),
            }
            Some(())
        },
    );
    ui.add_space(6.0);
    desk.button(ui, icons::DICE_FIVE, "Throw this one for me", record.throw()?);
    Some(())
}

/// Who uses real dice, and how everyone's dice have fallen.
pub fn settings(ui: &mut Ui, table: &mut Table) {
    heading(
        ui,
        "Dice",
        "A seat with real dice throws its own for every roll, and types in the faces.",
    );
    let world = table.view.world();
    let seats = table.record.seating().playing().iter().map(Seat::Side).chain([Seat::Referee]);
    let mut switched = None;
    ui.horizontal_wrapped(|ui| {
        for seat in seats {
            let mut on = table.record.uses_real_dice(seat);
            let name = world.resource::<SideNames>().of(seat).replacen("The ", "the ", 1);
            if checkbox(ui, &mut on, format!("Real dice for {name}")).changed() {
                switched = Some((seat, on));
            }
            ui.add_space(8.0);
        }
    });
    section(ui, "Luck");
    let all = Luck::of(table.record.events(table.viewer), world);
    if all.is_empty() {
        ui.label(muted("Nobody has rolled yet."));
    }
    for luck in &all {
        card(ui, None, |ui| {
            summary(ui, world, luck);
            luck.dice.iter().for_each(|faces| histogram(ui, faces));
        });
    }
    ui.label(muted("Bars are the faces that fell, and the line is what fair dice give on average. Only rolls that this screen saw are counted."));
    switched.into_iter().for_each(|(seat, on)| table.set_real_dice(seat, on));
}

/// A seat's tests made, against those that fair dice make.
pub fn summary(ui: &mut Ui, world: &World, luck: &Luck) {
    let Luck { seat, rolls, by_hand, tests, made, expected, .. } = *luck;
    row(ui, strong(world.resource::<SideNames>().of(seat), seat_colour(seat)), |ui| {
        let real = if by_hand > 0 { format!(", {by_hand} with real dice") } else { String::new() };
        let mut line = format!("{}{real}", plural(rolls as i32, "roll"));
        if tests > 0 {
            line += &format!(
                " · made {made} of {}, against {expected:.1} expected",
                plural(tests as i32, "test")
            );
        }
        ui.label(line);
    });
}

fn histogram(ui: &mut Ui, faces: &Faces) {
    let (all, thrown): (Vec<Face>, _) = (faces.die.faces().collect(), faces.thrown());
    let bands: Vec<&[Face]> =
        all.chunks(all.len().div_ceil(if all.len() > 20 { 10 } else { 20 })).collect();
    let count =
        |band: &[Face]| band.iter().filter_map(|it| faces.counts.get(it)).sum::<u32>() as f32;
    let fair = thrown as f32 / bands.len() as f32;
    let tallest = bands.iter().map(|band| count(band)).fold(fair, f32::max);
    let name = match faces.die {
        Die::Fate => "Fate dice".into(),
        Die::Sided(sides) => format!("d{sides}"),
    };
    ui.horizontal(|ui| {
        let (rect, _) = ui.allocate_exact_size(vec2(280.0, 44.0), Sense::hover());
        let (step, base) = (rect.width() / bands.len() as f32, rect.bottom() - 14.0);
        for (place, band) in (0u8..).zip(&bands) {
            let left = rect.left() + step * f32::from(place);
            let top = base - (28.0 * count(band) / tallest).max(1.0);
            let bar = Rect::from_min_max(pos2(left + 1.0, top), pos2(left + step - 1.0, base));
            let face = band.last().map_or(String::new(), |&it| faces.die.show(it));
            ui.painter().rect_filled(bar, 2.0, BLUE.gamma_multiply(0.7));
            ui.painter().text(
                bar.center_bottom(),
                egui::Align2::CENTER_TOP,
                face,
                plain(10.5),
                MUTED,
            );
        }
        ui.painter().hline(rect.x_range(), base - 28.0 * fair / tallest, (1.5, GOLD));
        let (mean, expected) = (faces.mean(), faces.expected_mean());
        let line = format!("{name}: {thrown} thrown, averaging {mean:.2} against {expected:.2}");
        ui.add_space(8.0);
        ui.label(muted(line.replace('-', "−")));
    });
}
