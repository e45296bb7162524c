//! The bar with the title, the clock and the order of play, and the banner beneath it.

use super::table::Table;
use crate::{
    app::{
        icons,
        picture::Face,
        reference::{self, Query},
        systems,
        theme::*,
        widgets::*,
    },
    engine::prelude::*,
    record::Record,
    reference::Scope,
};
use egui::{Key, Rect, RichText, Ui};

#[derive(Clone, Copy)]
pub enum Command {
    /// Undo or redo.
    Travel(fn(&mut Record)),
    Save,
    Dice,
    Referee,
    Menu,
}

/// Returns the figure pointed at in the order of play, and what was pressed.
pub fn show(ui: &mut Ui, table: &Table) -> (Option<Id>, Option<Command>) {
    frame(ui, &table.record.scenario().title, table.view.world(), |ui| commands(ui, table))
}

/// The same with other buttons.
pub fn frame<R>(
    ui: &mut Ui,
    name: &str,
    world: &World,
    buttons: impl FnOnce(&mut Ui) -> R,
) -> (Option<Id>, R) {
    let (command, mut rest) = bar(ui, buttons);
    rest.scope(|ui| {
        ui.set_max_width(300.0);
        ui.add(egui::Label::new(title(name, 25.0)).truncate());
    });
    rest.add_space(18.0);
    rest.label(RichText::new(systems::time(world)).color(MUTED));
    rest.add_space(18.0);
    (order_of_play(&mut rest, world), command)
}

/// Returns the figure pointed at.
fn order_of_play(ui: &mut Ui, world: &World) -> Option<Id> {
    ui.spacing_mut().item_spacing.x = 0.0;
    let order = turn_order(world);
    let radius = (ui.available_width() / order.len().max(1) as f32 / 2.75).clamp(11.0, 15.5);
    let room = (ui.available_width() / (radius * 2.75) + 0.01) as usize;
    let shown = if order.len() > room { room.saturating_sub(1) } else { room };
    let (mut pointed, more) = (None, order.len().saturating_sub(shown));
    let faces: Vec<_> =
        order.into_iter().take(shown).filter_map(|id| Some((id, Face::of(world, id)?))).collect();
    for (figure, face) in &faces {
        let (name, shown) = (world.name(*figure), portrait(ui, face, radius));
        if faces.iter().filter(|it| (it.1.side, it.1.glyph) == (face.side, face.glyph)).count() > 1
        {
            let foot = shown.rect.center() + egui::vec2(0.0, radius * 1.1);
            ui.painter().extend(crate::app::picture::badge(ui.painter(), foot, name));
        }
        if shown.on_hover_text(name).hovered() {
            pointed = Some(*figure);
        }
    }
    if more > 0 {
        ui.label(muted(format!(" +{more}"))).on_hover_text("They act after these.");
    }
    pointed
}

type Draw = fn(&mut Ui, &str, &str, &Result<(), Refusal>) -> egui::Response;

/// A button that Ctrl and a key press too.
fn keyed(
    ui: &mut Ui,
    draw: Draw,
    (glyph, name): (&str, &str),
    key: Key,
    ready: Result<(), Refusal>,
) -> bool {
    let clicked =
        draw(ui, glyph, name, &ready).on_hover_text(format!("Ctrl+{}", key.name())).clicked();
    clicked || (ready.is_ok() && chord(ui, key))
}

/// The order of play needs the room more than the lesser buttons need their names.
fn commands(ui: &mut Ui, table: &Table) -> Option<Command> {
    let step = travel(ui, &table.record);
    let save = keyed(ui, icon_button, (icons::FLOPPY_DISK, "Save"), Key::S, Ok(()));
    let dice = keyed(ui, button, (icons::DICE_FIVE, "Dice"), Key::L, Ok(()));
    rules(ui, table.view.world());
    let referee = keyed(ui, button, (icons::CROWN, "Referee"), Key::G, Ok(()));
    let menu = button(ui, icons::LIST, "Menu", &Ok(())).on_hover_text("Esc").clicked();
    let all = [
        (menu, Command::Menu),
        (referee, Command::Referee),
        (dice, Command::Dice),
        (save, Command::Save),
    ];
    let pressed = all.into_iter().find(|it| it.0).map(|it| it.1);
    step.map(Command::Travel).or(pressed)
}

/// The buttons for undo and redo.
pub fn travel(ui: &mut Ui, record: &Record) -> Option<fn(&mut Record)> {
    let unless = |able: bool, why: &str| if able { Ok(()) } else { Err(Refusal(why.into())) };
    let redo = unless(record.can_redo(), "Nothing has been undone.");
    let undo = unless(
        record.can_undo(),
        "Nothing to undo. Undo stops at a roll of the dice or a revealed secret; the referee can rewind past them.",
    );
    let draw = if ui.ctx().content_rect().width() < 1400.0 { icon_button } else { button };
    let undo = keyed(ui, draw, (icons::ARROW_U_UP_LEFT, "Undo"), Key::Z, undo);
    let redo = keyed(ui, icon_button, (icons::ARROW_U_UP_RIGHT, "Redo"), Key::Y, redo);
    (undo || redo).then_some(if undo { Record::undo } else { Record::redo })
}

/// The button that opens the rules, at the page of whoever is acting.
pub fn rules(ui: &mut Ui, world: &World) {
    if keyed(ui, button, (icons::BOOK_OPEN, "Rules"), Key::R, Ok(())) {
        let scope = Scope::of(world, Some(world.resource::<Clock>().now.figure));
        reference::open(ui, Query { scope, ..Query::default() });
    }
}

/// Names who decides now.
pub fn banner(ui: &mut Ui, rect: Rect, table: &Table, toast: Option<&str>, prompt: Option<String>) {
    let (game, names) = (table.record.game(), table.view.world().resource::<SideNames>());
    let (text, colour) = match (toast, game.seat(), game.clock().outcome()) {
        (Some(toast), ..) => (toast.to_owned(), INK),
        (_, Some(seat), _) if game.asked::<Roll>().is_some() => {
            (game.prompt().unwrap_or_default(), seat_colour(seat))
        }
        (_, Some(seat), outcome) if table.is_asking() => (
            format!(
                "{}{} to decide: {}",
                outcome.map_or(String::new(), |it| it.sentence(names) + " "),
                names.of(seat),
                prompt.or(table.view.prompt()).unwrap_or_default()
            ),
            seat_colour(seat),
        ),
        (_, Some(seat), _) => (format!("Next to decide: {}", names.of(seat)), seat_colour(seat)),
        (_, None, outcome) => {
            (outcome.map_or(String::new(), |outcome| outcome.sentence(names)), GOLD)
        }
    };
    strip(ui, rect, text, colour);
}
