//! The panel of hedge magic.

use super::{
    Panels,
    common::*,
    percentile::{show_test, whole_percent},
};
use crate::{
    app::{
        desk::{Desk, Foreseen, Tool},
        icons,
        picture::Picture,
        theme::*,
        widgets::*,
    },
    engine::prelude::*,
    games::percentile::{Vitals, check_action},
    magic::hedge::*,
};
use egui::Ui;

pub struct Hedging;

impl Panels for Hedging {
    fn tools(&self, world: &World, actor: Id) -> Vec<Tool> {
        let cast = |_| Tool {
            name: "Cast",
            glyph: icons::MOON,
            rank: 12,
            ready: check_action(world, actor),
            panel,
        };
        Vec::from_iter(world.part::<Hedge>(actor).map(cast))
    }

    fn decide(&self, _: &mut Ui, _: &mut Desk) -> Option<()> {
        None
    }

    fn sheet(&self, ui: &mut Ui, world: &World, figure: Id, _: &[Foreseen]) -> Option<()> {
        let casting = world.part::<Hedge>(figure)?.casting;
        section(ui, "Hedge magic");
        let spells = listed(Conjure::repertoire(world, figure).map(|it| &it.name));
        fact(ui, icons::MOON, VIOLET, &format!("Casting {casting}%"), &spells);
        Some(())
    }

    fn draw(&self, _: &World, _: &mut Picture) {}

    fn magic(&self, world: &World, figure: Id) -> Option<&'static str> {
        world.has::<Hedge>(figure).then_some("Hedge magic")
    }
}

fn panel(ui: &mut Ui, desk: &mut Desk, caster: Id) -> Option<()> {
    let world = desk.world;
    heading(ui, "Cast", "A believer who sees the spell may abjure it.");
    let mut spells: Vec<_> =
        Conjure::repertoire(world, caster).map(|it| (Some(it.name.clone()), &*it.name)).collect();
    spells.extend(world.part::<Hedge>(caster)?.ritual.then_some((None, "Ritual of Raising")));
    let first = spells.first()?.0.clone().filter(|_| Ritual::of(world, caster).is_none());
    desk.with_draft(
        |_| Some((first, None)),
        |desk, (spell, target)| {
            chips(ui, spell, spells);
            let Some(spell) = spell.clone() else { return ritual(ui, desk, caster) };
            let formula = world.resource::<Tables>().spell(&spell)?;
            let price = if formula.divine {
                "Divine: it costs nothing, and is then spent".into()
            } else {
                format!("{} MP", formula.magnitude)
            };
            fact(ui, icons::MOON, VIOLET, &formula.effect.words(), &price);
            let left = world.part::<Vitals>(caster)?.mp
                - if formula.divine { 0 } else { formula.magnitude };
            desk.foreseen.push(Foreseen { figure: caster, gauge: "MP".into(), value: left });
            choose_figure(ui, desk, caster, target, |id| {
                world.allied(caster, id) != formula.is_hostile()
            });
            let conjure = Conjure { spell, target: (*target)? };
            match conjure.test(world, caster) {
                Some(test) => show_test(ui, &test, "to cast"),
                None => drop(ui.label(strong("It takes no test", GREEN))),
            }
            if let Some(test) = conjure.resistance(world, caster) {
                let statement = format!(
                    "{}: {} to resist",
                    world.name(conjure.target),
                    whole_percent(test.success())
                );
                fact(ui, icons::SHIELD, GOLD, &statement, &Term::working(&test.terms));
            }
            desk.offer("Cast the spell", conjure);
            Some(())
        },
    )
}

fn ritual(ui: &mut Ui, desk: &mut Desk, caster: Id) -> Option<()> {
    let world = desk.world;
    let (done, needed) = (
        Ritual::of(world, caster).map_or(0, |it| it.1.turns),
        world.resource::<Tables>().ritual_turns,
    );
    let fallen = listed(Ritual::fallen(world, caster).into_iter().map(|it| world.name(it)));
    fact(
        ui,
        icons::SKULL,
        VIOLET,
        &format!("{done} of {needed} turns given to raising the fallen"),
        &fallen,
    );
    fact(
        ui,
        icons::WARNING,
        GOLD,
        "Nothing can abjure it",
        "A wound breaks it, as does a turn spent on anything else",
    );
    desk.offer("Work at the ritual", Ritual);
    Some(())
}
