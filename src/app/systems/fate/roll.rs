//! A Fate roll: its odds beforehand, and the invokes afterwards.

use super::*;
use crate::{
    app::systems::exchange::unit,
    dice::{self, Dice, Spread},
    games::exchange::Parent,
};

/// The chart and chance of a roll that needs this total.
pub fn chances(ui: &mut Ui, terms: &[Term], needed: i32) {
    let bonus = Term::sum(terms);
    let chance = Spread::of(Dice::FATE).chance(|sum| sum + bonus >= needed);
    section(ui, "The roll");
    chart(
        ui,
        Dice::FATE,
        bonus,
        |total| total >= needed,
        None,
        &format!("{} to succeed", percent(chance)),
    );
    ui.label(muted(format!("{} against {}", Term::working(terms), ladder(needed))));
}

/// The dice of a check, its chart, and the buttons that improve it.
pub fn roll_panel(ui: &mut Ui, desk: &mut Desk, check: &Check) -> Option<()> {
    let (world, tally) = (desk.world, &check.tally);
    let (total, bonus) = (tally.total(), Term::sum(&tally.terms));
    let spread = Spread::of(Dice::FATE);
    desk.subject = Some(tally.who);
    landed(ui, &format!("{} roll", tally.purpose), tally);
    let succeeds = |total| tally.needed.is_some_and(|needed| total >= needed);
    let chance = percent(spread.chance(|sum| succeeds(sum + bonus)));
    let caption = tally.needed.map_or(String::new(), |_| format!("{chance} to succeed"));
    chart(ui, Dice::FATE, bonus, succeeds, Some(total), &caption);

    let name = |(id, price): (Id, Price)| {
        let price = if price == Price::Tag { "free tag" } else { "1 fate point" };
        let Aspect { name, holder, .. } = world.part(id)?;
        let is_own = *holder == Holder::Figure(tally.who);
        let whose = if is_own { String::new() } else { format!(", on {}", holder.name(world)) };
        Some((id, format!("{name}{whose} · {price}")))
    };
    let options: Vec<_> = check.invocable(world).into_iter().filter_map(name).collect();
    let better = percent(spread.chance(|sum| sum > dice::sum(&tally.faces)));
    desk.with_draft(
        |_| Some(options.first().map(|option| option.0).unwrap_or_default()),
        |desk, aspect: &mut Id| {
            if !options.is_empty() {
                list(ui, "Aspect to invoke", aspect, &options);
            }
            ui.horizontal(|ui| {
                if !options.is_empty() {
                    desk.button(ui, icons::STAR_FOUR, "Invoke for +2", Invoke::Bonus(*aspect));
                    let reroll =
                        desk.button(ui, icons::DICE_FIVE, "Reroll", Invoke::Reroll(*aspect));
                    reroll.on_hover_text(format!(
                        "Invoke the aspect to roll again: {better} to do better."
                    ));
                }
                desk.button(ui, icons::LIGHTNING, "+1", Invoke::Effort)
                    .on_hover_text("A fate point, with no aspect.");
            });
            Some(())
        },
    )
}

pub fn invoking(ui: &mut Ui, desk: &mut Desk) -> Option<()> {
    let (world, question) = (desk.world, desk.view.asked::<Invoking>()?);
    let check = world.part::<Check>(question.check)?;
    let (name, total) = (world.name(question.who), check.tally.total());
    let strike = world.all::<Strike>().find(|(_, strike)| strike.is_met_by(question.check));
    let subtitle = strike.map_or("Keep the roll, or improve it.".into(), |(_, strike)| {
        format!("Against an aim of {}. A tie hits.", ladder(strike.aim))
    });
    heading(ui, &format!("{name}’s {}", check.tally.purpose.to_lowercase()), &subtitle);
    roll_panel(ui, desk, check);
    if let Some((_, strike)) = strike {
        outlook(ui, desk, strike, total);
    }
    desk.offer("Keep the roll", Invoke::Keep);
    Some(())
}

/// What a strike does against this defence.
fn outlook(ui: &mut Ui, desk: &mut Desk, strike: &Strike, defence: i32) -> Option<()> {
    let (world, name) = (desk.world, desk.world.name(strike.target));
    let material = strike.harm.as_ref().and_then(|harm| harm.material.as_ref());
    let guard = Guard::of(world, strike.target, strike.delivery, material)?;
    let margin = guard.margin(strike.aim, defence)?;
    section(ui, "If you keep it");
    if let Some(shield) = guard.shield.filter(|&shield| shield >= defence) {
        let detail = format!("Invokes help only once the roll is above {shield}");
        fact(
            ui,
            icons::SHIELD,
            BLUE,
            &format!("A shield of {shield} counts in its place"),
            &detail,
        );
    }
    let Some(harm) = &strike.harm else {
        fact(ui, icons::WARNING, GOLD, &format!("The maneuver lands on {name}"), "");
        return Some(());
    };
    let Some(wounds) = world.part::<Wounds>(strike.target) else {
        let guard =
            guard.meeting(world, &harm.abroad(strike.attacker, strike.target, strike.delivery));
        let (loss, unit) =
            (guard.loss(margin, harm.weapon), unit(guard.cover.as_ref(), Parent::Fate));
        let working =
            format!("Margin {margin} + Weapon {}, converted, and past their defences", harm.weapon);
        fact(ui, icons::HEART_BREAK, RED, &format!("{name} loses {loss} {unit}"), &working);
        return Some(());
    };
    let hit = harm.hit(&guard, strike.target, strike.delivery, margin);
    let outlook = format!("{name} {}", hit.outlook(wounds));
    fact(
        ui,
        icons::HEART_BREAK,
        RED,
        &format!("A hit of {} {} stress", hit.stress, hit.track),
        &outlook,
    );
    foresee(desk, &hit, &[]);
    Some(())
}
