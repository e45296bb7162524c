//! The panels of Faith.

mod aftermath;
mod board;
mod haunt;
mod invoke;
mod prepare;
mod reaction;
mod referee;
mod remarks;
mod rite;
mod water;

use super::{
    Panels,
    common::*,
    percentile::{show_test, whole_percent},
};
use crate::{
    app::{
        desk::{Desk, Foreseen, Tool},
        icons,
        picture::{Drawing, LabelKind, Picture, Style, middle},
        theme::*,
        widgets::*,
    },
    board::Hex,
    engine::prelude::*,
    games::percentile::{Grade, Sheet, Skill, Test, Verdict, check_action, effects_on},
    magic::faith::*,
};
use egui::Ui;

pub struct Faith;

/// The chances of a Faith test, or another, that is opposed. `outcomes` name a win and a tie.
fn show_opposed(ui: &mut Ui, world: &World, first: &Test, second: &Test, outcomes: [&str; 2]) {
    let chance =
        |verdict| percent(first.grading.opposed_chance(first.rating(), second.rating(), verdict));
    let statement = format!("{}: {} {}", world.name(second.who), chance(Verdict::Win), outcomes[0]);
    let detail = format!(
        "They resist at {}%. Chance of {}: {}",
        second.rating().max(0),
        outcomes[1],
        chance(Verdict::Tie)
    );
    fact(ui, icons::SCALES, GOLD, &statement, &detail);
}

impl Panels for Faith {
    fn tools(&self, world: &World, actor: Id) -> Vec<Tool> {
        let tool = |name, glyph, rank, ready, panel| Tool { name, glyph, rank, ready, panel };
        let own = believer(world, actor);
        let mut tools = Vec::new();
        if let Some(own) = own {
            let wet = if own.water > 0 {
                check_action(world, actor)
            } else {
                Err(refuse!("No holy water is left."))
            };
            tools.push(tool(
                "Invoke",
                icons::HANDS_PRAYING,
                10,
                check_action(world, actor),
                invoke::panel,
            ));
            tools.push(tool("Water", icons::DROP, 11, wet, water::panel));
        } else if blessed_for(world, actor).is_some() {
            tools.push(tool("Blessing", icons::SPARKLE, 82, Ok(()), invoke::blessing));
        }
        if Haunt::spirit(world, actor).is_some() {
            tools.push(tool("Haunt", icons::GHOST, 80, Ok(()), haunt::panel));
        }
        if world.all::<Sanctity>().any(|it| own.is_none_or(|own| own.deity != it.1.deity)) {
            tools.push(tool("Defile", icons::SKULL, 81, check_action(world, actor), water::defile));
        }
        tools
    }

    fn decide(&self, ui: &mut Ui, desk: &mut Desk) -> Option<()> {
        let panels = [
            prepare::panel,
            reaction::panel,
            haunt::choose_host,
            referee::sign,
            referee::coincidence,
            aftermath::judge,
            aftermath::penance,
        ];
        panels.into_iter().find_map(|panel| panel(ui, desk))
    }

    fn sheet(&self, ui: &mut Ui, world: &World, figure: Id, _: &[Foreseen]) -> Option<()> {
        if let Some(spirit) = spirit_in(world, figure) {
            let name = &world.part::<Lurker>(spirit)?.figure.name;
            let known = if world.part::<Offstage>(spirit)?.0 == Sides::ALL {
                "Everyone knows"
            } else {
                "A secret"
            };
            let mp = world.part::<crate::games::percentile::Vitals>(spirit)?.mp;
            fact(
                ui,
                icons::GHOST,
                VIOLET,
                &format!("Possessed by {name}"),
                &format!("{known}. It has {mp} MP"),
            );
        }
        for (_, Hallowed { weapon, plain, .. }) in effects_on::<Hallowed>(world, figure) {
            let weapon = world.part::<Sheet>(figure)?.weapons.get(*weapon)?;
            let missiles =
                weapon.ammunition.zip(*plain).map(|(left, plain)| left.saturating_sub(plain));
            let detail = missiles.map_or(String::new(), |left| plural(left as i32, "missile"));
            fact(ui, icons::SWORD, GOLD, &format!("Sanctified: {}", weapon.name), &detail);
        }
        let own = believer(world, figure)?;
        section(ui, "Faith");
        let standing =
            if own.faith > 0 { format!("Faith {}%", own.faith) } else { "A lay member".into() };
        let mut notes =
            vec![format!("Follows {}{}", own.deity, if own.secret { ", in secret" } else { "" })];
        notes.extend(own.sect.iter().map(|sect| format!("Of the {sect}, rank {}", own.rank)));
        notes.extend((own.lost > 0).then(|| format!("{}% lost to sin", own.lost)));
        notes.extend(
            (own.water + own.oil > 0).then(|| format!("Holy water {}, oil {}", own.water, own.oil)),
        );
        fact(ui, icons::HANDS_PRAYING, GOLD, &standing, &notes.join("\n"));
        Some(())
    }

    fn draw(&self, world: &World, picture: &mut Picture) {
        board::draw(world, picture);
    }

    fn remark(
        &self,
        ui: &mut Ui,
        world: &World,
        actor: Id,
        offered: Option<&crate::rulebook::Answer>,
    ) {
        remarks::show(ui, world, actor, offered);
    }

    fn is_blow_undecided(&self, world: &World) -> bool {
        world.any::<Splashing>()
    }

    fn cost_of_moving(&self, world: &World, actor: Id) -> Option<(String, &'static str)> {
        let is_fresh = world.part::<crate::games::percentile::Stance>(actor)?.moved == 0;
        let statement = format!("If {} moves, there is no time to invoke", world.name(actor));
        (believer(world, actor)?.faith > 0 && is_fresh && !world.resource::<Tables>().simple)
            .then_some((statement, "An invocation takes the whole round, but for Abjure Magic"))
    }

    fn magic(&self, world: &World, figure: Id) -> Option<&'static str> {
        believer(world, figure).filter(|it| it.faith > 0).map(|_| "Faith")
    }

    fn describe(&self, world: &World, hex: Hex) -> Vec<String> {
        let kinds: std::collections::BTreeSet<_> =
            Sanctity::at(world, hex).map(|it| it.1.kind.name()).collect();
        let mut parts = Vec::from_iter((!kinds.is_empty()).then(|| capitalised(listed(kinds))));
        parts.extend(
            domain_at(world, hex)
                .map(|it| format!("Domain {} of {}: {}", it.strength, it.deity, it.effect())),
        );
        parts
    }
}
