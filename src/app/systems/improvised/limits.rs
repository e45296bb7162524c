//! Choosing limitations. Those that always apply are lit, and cannot be turned off.

use super::*;

fn toggle(ui: &mut Ui, name: &str, hint: &str, on: bool, required: bool) -> bool {
    let always = "This always applies, and is worth half as much again.";
    let (colour, hint) = if required { (GOLD, always) } else { (INK, hint) };
    chip(ui, name, on || required, colour, &Ok(())).on_hover_text(hint).clicked() && !required
}

/// One of some names, or none.
fn pick(
    ui: &mut Ui,
    value: &mut Option<Text>,
    required: &Option<Text>,
    name: &Text,
    label: &str,
    hint: &str,
) {
    let on = value.as_ref() == Some(name);
    let wanted = required.as_ref().is_none_or(|it| it == name);
    if wanted && toggle(ui, label, hint, on, required.is_some()) {
        *value = (!on).then(|| name.clone());
    }
}

/// `slowest` is the last step of Extra Time on offer.
pub fn choose(ui: &mut Ui, world: &World, mage: &Mage, recipe: &mut Recipe, slowest: usize) {
    let (required, constant) = (recipe.required(mage), recipe.power.is_constant());
    let (noun, limits) = (recipe.noun, &mut recipe.limits);
    ui.horizontal_wrapped(|ui| {
        ui.spacing_mut().button_padding.x = 7.0;
        ui.spacing_mut().item_spacing = egui::vec2(4.0, 4.0);
        for (manner, least, name, hint) in [
            (&mut limits.gestures, required.gestures, "Gestures", "+1. Your hands must be free."),
            (
                &mut limits.incantations,
                required.incantations,
                "Incantations",
                "+1. You must be able to speak.",
            ),
        ] {
            if !constant {
                *manner = (*manner).min(Manner::ToCast);
            }
            if toggle(ui, name, hint, *manner != Manner::None, least != Manner::None) {
                *manner = if *manner == Manner::None { Manner::ToCast } else { Manner::None };
            }
            let (on, hint) =
                (*manner == Manner::Throughout, "+1 more. The spell ends if they are broken off.");
            if constant
                && toggle(ui, &format!("{name} throughout"), hint, on, least == Manner::Throughout)
            {
                *manner = if on { Manner::ToCast } else { Manner::Throughout };
            }
        }
        let spoken = limits.incantations.max(required.incantations) != Manner::None;
        let tongues = world.resource::<Tables>().tongues.iter();
        let tongues: Vec<_> = tongues
            .filter(|it| {
                spoken
                    && mage.languages.contains(&it.name)
                    && it.only.is_none_or(|only| only == noun)
            })
            .collect();
        limits.tongue.take_if(|name| !tongues.iter().any(|it| it.name == *name));
        for Tongue { name, bonus, .. } in tongues {
            pick(
                ui,
                &mut limits.tongue,
                &required.tongue,
                name,
                &format!("In {name}"),
                &format!("+{bonus} for a mystic language."),
            );
        }
        limits.accessible ^= toggle(
            ui,
            "Accessible",
            "+2. Half DCV until your next Phase.",
            limits.accessible,
            required.accessible,
        );
        if let Some(Focus { name, quarters }) = &mage.focus {
            limits.focus ^= toggle(
                ui,
                &capitalised(name),
                &format!("+{quarters} for a focus."),
                limits.focus,
                required.focus,
            );
        }
        for Material { name, count, quarters, suits, .. } in &mage.materials {
            let suits = suits.map_or(String::new(), |it| format!(", and 2 more for {}", it.name()));
            let hint = format!("+{quarters}{suits}. It is used up, and the casting costs no END.");
            pick(
                ui,
                &mut limits.material,
                &required.material,
                name,
                &format!("{} × {count}", capitalised(name)),
                &hint,
            );
        }
        for (skill, roll) in &mage.skills {
            let hint = format!(
                "+2, but you must first make {roll} or less, at −1 for each 10 Active Points."
            );
            pick(ui, &mut limits.skill, &required.skill, skill, &format!("{skill} roll"), &hint);
        }
    });
    let steps = (required.extra_time..=slowest.max(required.extra_time)).map(|step| {
        (
            step,
            format!(
                "Takes {}: +{}",
                TIME_CHART[step].1.replacen('A', "a", 1).replace("One", "one"),
                2 * step
            ),
        )
    });
    limits.extra_time = limits.extra_time.max(required.extra_time);
    list(ui, "Extra time", &mut limits.extra_time, &steps.collect::<Vec<_>>());
    if recipe.power.kind == hero::Kind::FreeForm {
        stepper(ui, "Other limitations, −¼ each", &mut limits.other, 0..=Limits::MAX_OTHER);
    } else {
        limits.other = 0;
    }
    stepper(ui, "Fumble Points to risk", &mut recipe.risk, 0..=Recipe::MAX_RISK);
}
