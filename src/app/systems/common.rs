//! Parts of panels that belong to no one game.

use crate::{
    app::{
        desk::{Desk, Foreseen},
        icons,
        picture::{Drawing, LabelKind, Style},
        theme::*,
        widgets::*,
    },
    board::{Hex, Routes, Terrain},
    engine::prelude::*,
};
use egui::{Align2, Color32, Sense, Ui, vec2};

/// The nearest enemy that `reachable` accepts.
pub fn nearest_foe(world: &World, actor: Id, reachable: impl Fn(Id) -> bool) -> Option<Id> {
    let foes = world.active().filter(|&foe| !world.allied(actor, foe) && reachable(foe));
    let apart = |foe| Some((world.hex(foe)?.distance(world.hex(actor)?), foe));
    foes.filter_map(apart).min().map(|entry| entry.1)
}

/// Chooses among the figures that `allowed` accepts, from a list or by a click, and marks the choice.
pub fn choose_figure(
    ui: &mut Ui,
    desk: &mut Desk,
    actor: Id,
    figure: &mut Option<Id>,
    allowed: impl Fn(Id) -> bool,
) {
    let world = desk.world;
    let options: Vec<_> = world
        .active()
        .filter(|&id| allowed(id))
        .map(|id| (Some(id), world.name(id).to_owned()))
        .collect();
    let likely = nearest_foe(world, actor, |foe| allowed(foe) && sees(world, actor, foe).is_ok());
    let wishes =
        [desk.clicked_figure(), *figure, likely, options.first().and_then(|option| option.0)];
    *figure = wishes.into_iter().flatten().find(|&id| world.is_active(id) && allowed(id));
    list(ui, "Target", figure, &options);
    if let Some(hex) = figure.and_then(|figure| world.hex(figure)) {
        desk.picture.patch([hex], EMBER, Style::Threat);
        show_aim(desk, actor, hex, EMBER);
    }
}

/// An arc from the actor to the hex, or else what blocks the sight of it.
pub fn show_aim(desk: &mut Desk, actor: Id, to: Hex, colour: Color32) -> Option<()> {
    let from = desk.world.hex(actor)?;
    let Some((blocker, _)) = sight_blocker(desk.world, from, to) else {
        desk.picture.marks.push(Drawing::Arc { from, to, colour });
        return Some(());
    };
    desk.picture.marks.push(Drawing::Path { hexes: vec![from, blocker], colour: RED });
    desk.picture.patch([blocker], RED, Style::Threat);
    desk.picture.label(blocker, "Blocks sight", RED, LabelKind::Below);
    Some(())
}

/// Draws the path to the hex pointed at, with a label made from its cost.
pub fn show_path(desk: &mut Desk, routes: &Routes, label: impl Fn(u16) -> String) -> Option<()> {
    let hex = desk.hover?;
    desk.picture.marks.push(Drawing::Path {
        hexes: routes.path(hex).filter(|path| path.len() > 1)?,
        colour: INK,
    });
    desk.picture.label(hex, label(routes.cost(hex)?), INK, LabelKind::Above);
    Some(())
}

/// What every game's Move panel says first: the magic that moving rules out, and the doors.
pub fn before_moving(ui: &mut Ui, desk: &mut Desk, actor: Id) {
    for (statement, why) in super::ALL.iter().filter_map(|it| it.cost_of_moving(desk.world, actor))
    {
        fact(ui, icons::WARNING, GOLD, &statement, why);
    }
    doors(ui, desk, actor);
}

/// Who could shoot at the hex pointed at without taking a step.
pub fn show_exposure(ui: &mut Ui, desk: &Desk, actor: Id) -> Option<()> {
    let world = desk.world;
    let hex = desk.hover.filter(|&hex| world.map().is_open(hex))?;
    let foes = world.active().filter(|&id| !world.allied(actor, id) && !world.has::<Bystander>(id));
    let watchers: Vec<Id> = foes.filter(|&id| sees_hex(world, id, hex, "").is_ok()).collect();
    if watchers.is_empty() {
        fact(
            ui,
            icons::EYE_SLASH,
            GREEN,
            "No known enemy sees that hex",
            "From where they now stand",
        );
    } else {
        let names = listed(watchers.iter().take(6).map(|&id| world.name(id)));
        let statement = match watchers.len() {
            1 => "An enemy sees that hex".into(),
            many => format!("{many} enemies see that hex"),
        };
        fact(ui, icons::EYE, RED, &statement, &names);
    }
    Some(())
}

/// A button for each door beside the actor. A click on a shut one opens it too, and is used up.
fn doors(ui: &mut Ui, desk: &mut Desk, actor: Id) {
    for door in Door::beside(desk.world, actor) {
        let shut = !desk.world.map().is_open(door.0);
        desk.button(ui, icons::DOOR, if shut { "Open the door" } else { "Shut the door" }, door);
        if shut {
            desk.picture.label(door.0, "Door: click to open", GOLD, LabelKind::Below);
        }
        if desk.click.take_if(|hex| shut && *hex == door.0).is_some() {
            desk.sent.push(door.into());
        }
    }
    let is_shut = |&hex: &Hex| desk.world.map().terrain(hex) == Some(Terrain::ShutDoor);
    let is_far = |&hex: &Hex| desk.view.check(&Door(hex)).is_err();
    if let Some(hex) = desk.hover.filter(is_shut).filter(is_far) {
        desk.picture.label(hex, "Stand beside it to open it", GOLD, LabelKind::Above);
    }
}

/// A bar for points that run out. A level foreseen under this name is shown as where it would fall to.
pub fn gauge(
    ui: &mut Ui,
    figure: Id,
    name: &str,
    (left, most): (i32, i32),
    colour: Color32,
    foreseen: &[Foreseen],
) {
    let next = foreseen
        .iter()
        .find(|it| it.figure == figure && it.gauge == name)
        .map(|it| it.value)
        .filter(|&it| it != left);
    let reading = next
        .map_or(format!("{left} / {most}"), |next| format!("{left} → {next}"))
        .replace('-', "−");
    let (rect, response) = ui.allocate_exact_size(vec2(ui.available_width(), 28.0), Sense::hover());
    response.widget_info(|| {
        egui::WidgetInfo::labeled(egui::WidgetType::Label, true, format!("{name} {reading}"))
    });
    let rail = rect.with_min_y(rect.bottom() - 8.0);
    let up_to = |level: i32| {
        rail.with_max_x(
            rail.left() + rail.width() * (level as f32 / most.max(1) as f32).clamp(0.0, 1.0),
        )
    };
    let painter = ui.painter();
    painter.text(rect.left_top(), Align2::LEFT_TOP, name, plain(13.5), INK);
    painter.text(
        rect.right_top(),
        Align2::RIGHT_TOP,
        &reading,
        bold(13.5),
        if next.is_some() { colour } else { INK },
    );
    painter.rect_filled(rail, 4.0, CARD);
    painter.rect_filled(up_to(left.max(next.unwrap_or(left))), 4.0, colour.gamma_multiply(0.35));
    painter.rect_filled(up_to(left.min(next.unwrap_or(left))), 4.0, colour);
}
