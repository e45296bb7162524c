//! The right panel: the open question, or else the dice and the spells in play.

use super::{
    appeal::{self, Appeal},
    real_dice,
    table::Table,
};
use crate::{
    app::{
        desk::{Commit, Desk, Tool},
        icons, objectives,
        reference::explained,
        systems,
        theme::*,
        widgets::*,
    },
    engine::prelude::*,
};
use egui::{RichText, Ui};

/// Room for the main button, for two lines on why it is disabled, for the referee’s leave, and for odds.
const FOOT: f32 = 52.0;
const REASON: f32 = 38.0;
const APPEAL: f32 = 38.0;
const ODDS: f32 = 26.0;

pub fn show(ui: &mut Ui, table: &Table, desk: &mut Desk, tool: Option<&Tool>, appeal: &mut Appeal) {
    // Known only once the body is drawn, so the last frame's answer sizes this one.
    let foot_id = ui.id().with("foot");
    let foot = ui.data(|data| data.get_temp(foot_id).unwrap_or(FOOT));
    let place = (&table.record.scenario().title, table.revision, tool.map(|tool| tool.name));
    scrolling(ui, place, foot, |ui| {
        let figure =
            desk.view.asked::<Prepare>().map_or(desk.view.clock().now.figure, |it| it.actor);
        explained(ui, desk.world, Some(figure), |ui| body(ui, table, desk, tool))
    });

    let refusal = desk.commit.as_ref().and_then(|commit| commit.ready.clone().err());
    let refused = desk.commit.as_ref().filter(|_| refusal.is_some());
    let leave = refused.and_then(|commit| appeal.leave(table, commit.answers.first()));
    let needed =
        FOOT + refusal.as_ref().map_or(0.0, |_| REASON) + leave.as_ref().map_or(0.0, |_| APPEAL);
    let needed = needed + if desk.pinned_odds.is_empty() { 0.0 } else { ODDS };
    if needed != foot {
        ui.data_mut(|data| data.insert_temp(foot_id, needed));
        ui.ctx().request_repaint();
    }
    let Some(Commit { label, answers, ready }) = desk.commit.take() else { return };
    ui.with_layout(egui::Layout::bottom_up(egui::Align::Min), |ui| {
        if primary(ui, &label, &ready) {
            desk.sent = answers;
        }
        if let Some(leave) = leave.filter(|_| appeal::offer(ui)) {
            desk.sent = vec![leave.into()];
        }
        if let Some(refusal) = refusal {
            ui.label(RichText::new(refusal.0).size(13.0).color(GOLD));
        }
        if !desk.pinned_odds.is_empty() {
            ui.horizontal(|ui| desk.pinned_odds.drain(..).for_each(|it| _ = ui.label(it)));
        }
    });
}

fn body(ui: &mut Ui, table: &Table, desk: &mut Desk, tool: Option<&Tool>) {
    let world = desk.world;
    if table.record.awaits_real_dice().is_some() {
        real_dice::ask(ui, desk, &table.record);
        return last_rolls(ui, world, table.rolls(), 1);
    }
    if !table.is_asking() {
        return watching(ui, table);
    }
    desk.view.asked::<Turn>().and_then(|turn| objectives::alarm(ui, world, turn.actor));
    match (desk.view.asked::<Turn>(), tool) {
        (Some(turn), Some(tool)) => {
            (tool.panel)(ui, desk, turn.actor);
            let offered = desk.commit.as_ref().and_then(|commit| commit.answers.first());
            systems::ALL.iter().for_each(|system| system.remark(ui, world, turn.actor, offered));
        }
        (Some(turn), None) => {
            let hint = "Choose an action on the left, or press its number; E is End turn. Point at anyone to see their sheet.";
            heading(ui, &format!("{}’s turn", world.name(turn.actor)), hint);
            systems::ALL.iter().for_each(|system| system.remark(ui, world, turn.actor, None));
            for (id, lurker, _) in
                Lurker::waiting(world).filter(|it| desk.view.check(&Ambush(it.0)).is_ok())
            {
                desk.button(
                    ui,
                    icons::EYE,
                    &format!("Bring {} out of hiding", lurker.name),
                    Ambush(id),
                );
            }
            last_rolls(ui, world, table.rolls(), 2);
            state_of_play(ui, world);
        }
        (None, _) => {
            let shown = systems::ALL.iter().rev().find_map(|system| system.decide(ui, desk));
            if let (None, Some(Prepare { actor })) = (shown, desk.view.asked()) {
                heading(ui, "Prepare", &format!("{} has nothing to prepare.", world.name(*actor)));
                desk.offer("Ready", Ready);
            }
        }
    }
}

fn watching(ui: &mut Ui, table: &Table) {
    let world = table.view.world();
    if table.is_over() {
        heading(
            ui,
            "Aftermath",
            "Point at anyone to see what they carry away. Menu brings the result back.",
        );
        return last_rolls(ui, world, table.rolls(), 2);
    }
    let roll = table.record.game().asked::<Roll>();
    let who = roll.map(|roll| roll.who).or(table.rolls().next().map(|tally| tally.who));
    heading(ui, who.map_or("The table", |who| world.name(who)), "");
    ui.horizontal(|ui| {
        if button(ui, icons::FAST_FORWARD, "Skip", &Ok(())).clicked() {
            table.skip.set(true);
        }
        ui.label(muted("or press Space"));
    });
    if let Some(roll) = roll {
        tumbling(ui, &format!("{} · {}", world.name(roll.who), roll.purpose), roll.dice);
    }
    last_rolls(ui, world, table.rolls(), if roll.is_some() { 1 } else { 2 });
    state_of_play(ui, world);
}

/// The newest first. A roll that was improved is told again, and shown only as it ended.
pub fn last_rolls<'a>(
    ui: &mut Ui,
    world: &World,
    rolls: impl Iterator<Item = &'a Tally>,
    count: usize,
) {
    let mut rolls: Vec<&Tally> = rolls.take(12).collect();
    rolls.dedup_by(|old, new| {
        (old.who, &old.purpose, &old.faces) == (new.who, &new.purpose, &new.faces)
    });
    for tally in rolls.into_iter().take(count) {
        let name = format!("{} · {}", world.name(tally.who), tally.purpose);
        match systems::ALL.iter().find_map(|system| system.worths(world, tally)) {
            Some(worths) => charted(ui, &name, tally, &worths),
            None => landed(ui, &name, tally),
        }
    }
}

/// The goals, and the lasting spells.
pub fn state_of_play(ui: &mut Ui, world: &World) {
    section(ui, "Objectives");
    objectives::list(ui, world);
    let now = world.resource::<Clock>().now;
    if world.all::<Spell>().len() > 0 {
        section(ui, "Spells in play");
    }
    for (id, spell) in world.all::<Spell>() {
        let effect = |part| systems::ALL.iter().find_map(|system| system.effect(world, part));
        let mut lines: Vec<String> = world.parts_of(id).into_iter().filter_map(effect).collect();
        let power =
            world.strength(id).map_or("Power unknown".into(), |power| format!("Power {power}"));
        let own = systems::ALL.iter().find_map(|system| system.time_left(world, id));
        lines.push(match world.part::<Expires>(id).map(|expires| expires.rounds_left(now)) {
            _ if let Some(left) = own => format!("{power} · {left}"),
            None => power,
            Some(0) => format!("{power} · ends this {}", systems::round_word(world)),
            Some(left) => {
                format!("{power} · {} left", plural(left as i32, systems::round_word(world)))
            }
        });
        let (glyph, colour) = (icons::named(&spell.look.icon), look_colour(&spell.look));
        card(ui, None, |ui| fact(ui, glyph, colour, &spell_name(world, id), &lines.join("\n")));
    }
}
