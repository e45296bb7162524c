//! Each side's goal: on the board, and in words.

use super::{
    camera::{RADIUS, centre},
    icons,
    picture::{Drawing, LabelKind, Picture, Style},
    systems,
    theme::*,
    widgets::*,
};
use crate::engine::prelude::*;
use egui::{Label, Ui};

pub fn glyph(goal: Goal) -> &'static str {
    match goal {
        Goal::Defeat => icons::SWORD,
        Goal::Survive => icons::HOURGLASS,
        Goal::Hold(_) => icons::CASTLE_TURRET,
        Goal::Reach(_) => icons::FLAG,
        Goal::Ritual { .. } => icons::PENTAGRAM,
        Goal::StopRitual => icons::PROHIBIT,
        Goal::Exorcise => icons::GHOST,
    }
}

/// Marks the places that goals name, and the figures that must not fall.
pub fn draw(world: &World, picture: &mut Picture) {
    let objectives: Vec<(Id, &Objective)> = world.all::<Objective>().collect();
    for &(id, &objective @ Objective { side, goal, .. }) in &objectives {
        let Some(hex) = goal.hex() else { continue };
        let mut sharers = objectives.iter().filter(|it| it.1.goal == goal);
        if sharers.next().is_some_and(|first| first.0 != id) {
            continue;
        }
        let is_shared = sharers.next().is_some();
        let colour = if is_shared { VIOLET } else { seat_colour(Seat::Side(side)) };
        let is_taken = objective.taker(world).is_some();
        let text = match (goal, world.part::<Remaining>(id)) {
            (Goal::Hold(_), _) => if is_taken { "Overrun" } else { "Hold this" }.into(),
            (Goal::Ritual { rounds, .. }, Some(left)) if !is_shared => {
                format!("Ritual · {} of {rounds}", u16::from(rounds).saturating_sub(left.0))
            }
            (Goal::Ritual { .. }, _) => "Ritual circle".into(),
            _ => "Reach this".to_owned(),
        };
        if let Goal::Hold(_) = goal {
            picture.ground.push(Drawing::Ring { at: centre(hex), radius: RADIUS * 0.8, colour });
        } else {
            let hexes: Vec<_> = goal.hexes().filter(|&it| world.map().is_open(it)).collect();
            picture.ground.push(Drawing::Patch { hexes, colour, style: Style::Reach });
            picture.label(hex, glyph(goal), colour, LabelKind::Emblem);
        }
        picture.label(hex, text, if is_taken { RED } else { colour }, LabelKind::Below);
    }
    for (id, _) in world.all_but::<Vital, Out>() {
        if let Some(hex) = world.hex(id) {
            picture.tag(hex, "Must not fall", seat_colour(world.seat_of(id)), LabelKind::Below);
        }
    }
}

/// On the turn of a figure whose side is about to lose the hex that it must hold.
pub fn alarm(ui: &mut Ui, world: &World, actor: Id) -> Option<()> {
    let taker = Objective::of(world, world.side(actor)?)?.1.taker(world)?;
    let detail = format!(
        "Get {} off the marked hex first. Nothing that takes effect next round can help",
        world.name(taker)
    );
    fact(ui, icons::WARNING, RED, "This side is beaten as the round ends", &detail);
    Some(())
}

/// Every side's aim and progress. Sides that come together and share an aim have it told once.
pub fn list(ui: &mut Ui, world: &World) {
    let names = world.resource::<SideNames>();
    let prospects = Prospect::all(world, systems::round_word(world));
    for group in prospects.chunk_by(|a, b| a.aim == b.aim) {
        card(ui, None, |ui| {
            ui.spacing_mut().item_spacing.y = 1.0;
            for Prospect { side, goal, progress, workers, .. } in group {
                let seat = Seat::Side(*side);
                let name = format!("{}  {}", glyph(*goal), names.of(seat));
                row(ui, strong(name, seat_colour(seat)), |ui| ui.label(muted(progress).color(INK)));
                workers.iter().for_each(|it| _ = ui.label(muted(it)));
            }
            ui.add_space(if group[0].workers.is_some() { 4.0 } else { 0.0 });
            ui.add(Label::new(muted(&group[0].aim)).wrap());
        });
    }
}
