//! What is under the pointer.

use crate::{
    app::{systems, theme::*},
    board::{Hex, Terrain},
    content::battlemap::Backdrop,
    engine::prelude::*,
};
use egui::{Rect, Ui, vec2};

/// The figure standing on a hex, or else one that fell there.
pub fn figure_at(world: &World, hex: Hex) -> Option<Id> {
    world.occupant(hex).or_else(|| Some(world.all::<Position>().find(|(_, at)| at.0 == hex)?.0))
}

/// A line in the corner of the board about the hex pointed at.
pub fn describe(ui: &Ui, board: Rect, world: &World, hex: Hex) {
    let mut parts: Vec<String> =
        systems::ALL.iter().flat_map(|system| system.describe(world, hex)).collect();
    let clouds = world.all::<Obscures>().map(|it| (it.0, "blocks sight"));
    for (id, does) in clouds.chain(world.all::<Silences>().map(|it| (it.0, "nobody can speak"))) {
        let spell = world.part::<Spell>(world.spell_of(id));
        let spell = spell.filter(|_| world.part::<Area>(id).is_some_and(|it| it.contains(hex)));
        let untold = spell.filter(|it| {
            !parts.iter().any(|part| part.contains(&*it.name) || part.eq_ignore_ascii_case(does))
        });
        parts.extend(untold.map(|it| format!("{}: {does}", it.name)));
    }
    parts.extend(world.map().terrain(hex).map(|terrain| match terrain {
        Terrain::ShutDoor => format!("{}: anyone beside it opens it for free", terrain.name()),
        _ if terrain.blocks_sight() => format!("{}: blocks sight and movement", terrain.name()),
        _ if terrain.blocks_way() => format!("{}: blocks movement", terrain.name()),
        Terrain::Flagstones if world.contains_resource::<Backdrop>() => "open ground".into(),
        _ => terrain.name().into(),
    }));
    let galley = ui.painter().layout(parts.join("  ·  "), plain(12.5), MUTED, board.width() - 40.0);
    let corner = board.left_bottom() + vec2(16.0, -8.0 - galley.size().y);
    ui.painter().rect_filled(
        Rect::from_min_size(corner, galley.size()).expand2(vec2(8.0, 4.0)),
        6.0,
        NIGHT,
    );
    ui.painter().galley(corner, galley, MUTED);
}
