//! The left panel: a figure's sheet, and the actions of the turn.

use super::table::Table;
use crate::{
    app::{
        desk::{Desk, Foreseen, Tool},
        icons,
        picture::Face,
        reference::explained,
        systems,
        theme::*,
        widgets::{self, *},
    },
    engine::prelude::*,
};
use egui::{RichText, Ui, vec2};

const TILE: f32 = 54.0;
const END_TURN: &str = "End turn";

/// The buttons of the turn, if the person at the screen is being asked for one.
pub fn tools(table: &Table) -> Vec<Tool> {
    let Some(&Turn { actor }) = table.view.asked().filter(|_| table.is_asking()) else {
        return vec![];
    };
    let mut tools: Vec<Tool> =
        systems::ALL.iter().flat_map(|it| it.tools(table.view.world(), actor)).collect();
    tools.push(Tool {
        name: END_TURN,
        glyph: icons::HOURGLASS,
        rank: u8::MAX,
        ready: Ok(()),
        panel: end_turn,
    });
    tools.sort_by_key(|tool| tool.rank);
    tools
}

fn end_turn(ui: &mut Ui, desk: &mut Desk, actor: Id) -> Option<()> {
    heading(ui, "End turn", &format!("{} does nothing more.", desk.world.name(actor)));
    desk.offer("End the turn", Pass);
    Some(())
}

/// Returns the tool that was pressed.
pub fn show(
    ui: &mut Ui,
    world: &World,
    figure: Option<Id>,
    foreseen: &[Foreseen],
    tools: &[Tool],
    chosen: Option<&str>,
) -> Option<&'static str> {
    let foot =
        if tools.is_empty() { 0.0 } else { 28.0 + tools.len().div_ceil(3) as f32 * (TILE + 6.0) };
    scrolling(ui, ("sheet", figure), foot, |ui| {
        explained(ui, world, figure, |ui| sheet(ui, world, figure?, foreseen))
    });
    tools.first()?;
    section(ui, &format!("{}’s actions", world.name(world.resource::<Clock>().now.figure)));
    let (size, mut pressed) = (vec2((ui.available_width() - 12.5) / 3.0, TILE), None);
    ui.horizontal_wrapped(|ui| {
        for (number, tool) in (1..).zip(tools) {
            if tile(ui, size, number, tool.glyph, tool.name, chosen == Some(tool.name), &tool.ready)
            {
                pressed = Some(tool.name);
            }
        }
    });
    // Its number differs from one figure to the next.
    pressed.or((widgets::pressed(ui, egui::Modifiers::NONE, egui::Key::E) > 0).then(|| {
        drop_focus(ui);
        END_TURN
    }))
}

pub fn sheet(ui: &mut Ui, world: &World, figure: Id, foreseen: &[Foreseen]) -> Option<()> {
    let (Figure { name, role, side, .. }, face) = (world.part(figure)?, Face::of(world, figure)?);
    let magic = systems::ALL.iter().filter_map(|system| system.magic(world, figure));
    let calling: Vec<&str> =
        [role.as_str()].into_iter().filter(|role| !role.is_empty()).chain(magic).collect();
    let veiled = (face.faded || world.hex(figure).is_none()).then_some("veiled");
    let state = crate::record::plight(world, figure).or(veiled);
    let state = state.map_or(String::new(), |state| format!(" · {state}"));
    ui.horizontal(|ui| {
        portrait(ui, &Face { acting: false, ..face }, 22.0);
        ui.vertical(|ui| {
            ui.spacing_mut().item_spacing.y = 0.0;
            ui.add(egui::Label::new(title(&**name, 25.0)).truncate());
            ui.add(
                egui::Label::new(RichText::new(calling.join(" · ")).size(13.0).color(EMBER))
                    .truncate(),
            );
            let team = world.resource::<SideNames>().of(Seat::Side(*side));
            ui.label(muted(format!("{team}{state}")).color(seat_colour(Seat::Side(*side))));
        });
    });
    for system in systems::ALL {
        system.sheet(ui, world, figure, foreseen);
    }
    Some(())
}
