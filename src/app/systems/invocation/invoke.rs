//! Asking for a power.

use super::*;
use egui::{Rect, Sense, pos2, vec2};

struct Draft {
    power: Power,
    aim: Option<Aim>,
    dice: i32,
    entity: Option<usize>,
}

pub fn panel(ui: &mut Ui, desk: &mut Desk, caster: Id) -> Option<()> {
    let (world, tables) = (desk.world, desk.world.resource::<hero::Tables>());
    let invoker = world.part::<Invoker>(caster)?;
    let modest = 6 * invoker.dice();
    let fresh = |_: &Desk| {
        let favourite = world.part::<hero::Sheet>(caster)?.favourites.first().cloned();
        let power = favourite.unwrap_or(Power::new(hero::Kind::Blast, invoker.dice()));
        Some(Draft {
            power,
            aim: None,
            dice: invoker.dice(),
            entity: invoker.entities.first().map(|_| 0),
        })
    };
    desk.with_draft(fresh, |desk, Draft { power, aim, dice, entity }| {
        power_heading(ui, tables, power, None, power.end(tables));
        ui.horizontal_wrapped(|ui| favourites(ui, world, caster, power));
        build_power(ui, world, power, modest, |_| String::new());
        let aim =
            choose_aim(ui, desk, caster, power, aim, |aim| power.check_aim(world, caster, aim));
        section(ui, "The call");
        if !is_under::<Stresses>(world, caster)
            && boons(world, caster).iter().any(|it| it.1.power == *power)
        {
            let hint = "Under Granted, it can be used with no roll";
            fact(ui, icons::ARROWS_CLOCKWISE, GREEN, "This power is still granted", hint);
        }
        if !invoker.entities.is_empty() {
            let names: Vec<_> = (0..)
                .zip(&invoker.entities)
                .map(|(place, it)| (Some(place), format!("Call on {}", it.name)))
                .collect();
            list(ui, "Entity", entity, &names);
        }
        stepper(ui, "Invocation dice", dice, 1..=invoker.dice());
        let Some(aim) = aim else {
            desk.withhold("Invoke it", "There is nothing to aim it at.");
            return None;
        };
        let invocation = Invocation { power: power.clone(), aim, dice: *dice, entity: *entity };
        let cast = prospects(ui, desk, caster, &invocation);
        desk.offer("Invoke it", Plea::Invoke(invocation));
        let end = power.end(tables);
        show_end(ui, desk, caster, end, if power.is_constant() { end } else { 0 });
        let casting = &Invocation::modifiers(world, caster);
        preview_of_spell(ui, desk, caster, power, aim, Spellcraft { college: None, cast, casting });
        keep_favourite(ui, desk, caster, power)
    })
}

/// Returns the chance that it is granted.
pub fn prospects(ui: &mut Ui, desk: &mut Desk, caster: Id, invocation: &Invocation) -> f64 {
    let world = desk.world;
    let (chart, points) =
        (world.resource::<Tables>().chart, invocation.power.cost(world.resource()).active);
    let Odds { success, fizzle, blunder } = invocation.odds_for(world, caster);
    let modifiers = Invocation::modifiers(world, caster);
    let chances = chances(&chart, invocation.dice);
    let (rect, _) = ui.allocate_exact_size(vec2(ui.available_width(), 34.0), Sense::hover());
    let (step, tallest) =
        (rect.width() / chances.len() as f32, chances.values().copied().fold(0.0, f64::max));
    for (place, (&effect, chance)) in (0u16..).zip(&chances) {
        let (left, height) = (
            rect.left() + step * f32::from(place),
            (rect.height() * (chance / tallest) as f32).max(1.5),
        );
        let colour = match upshot(effect + Term::sum(&modifiers), points) {
            Upshot::Success(_) => GREEN,
            Upshot::Fizzle => FAINT,
            Upshot::Blunder(_) => RED,
        };
        let bar = Rect::from_min_max(
            pos2(left, rect.bottom() - height),
            pos2(left + step * 0.8, rect.bottom()),
        );
        ui.painter().rect_filled(bar, 1.5, colour);
    }
    desk.chances(
        ui,
        [(blunder, "blunder", RED), (fizzle, "fizzle", MUTED), (success, "granted", GREEN)],
    );
    if !modifiers.is_empty() {
        fact(
            ui,
            icons::WARNING,
            GOLD,
            &format!("To the effect: {}", Term::working(&modifiers)),
            "",
        );
    }
    let faces: Vec<String> = (1..)
        .zip(chart)
        .map(|(face, worth): (i32, _)| format!("{face}: {}", signed(worth)))
        .collect();
    let unit = if invocation.power.is_constant() { "Turn" } else { "segment" };
    ui.label(muted(format!(
        "{}\nEach point past {points} keeps it a {unit}. A blunder is {}.",
        faces.join("   "),
        invocation.blunder(world, caster).describe()
    )));
    success
}
