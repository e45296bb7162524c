//! What a side is asked outside its own Phase.

use super::*;

pub fn threat(ui: &mut Ui, desk: &mut Desk) -> Option<()> {
    let (world, &Threat { attacker, target, ref attack, needed }) =
        (desk.world, desk.view.asked()?);
    desk.subject = Some(target);
    heading(
        ui,
        "Abort to dodge?",
        &format!("{} attacks {}: {attack}.", world.name(attacker), world.name(target)),
    );
    let held = world.part::<Stance>(target)?.holding;
    let price = if held {
        "It uses up the held action"
    } else {
        "It costs the next Phase, and lasts until the one after"
    };
    ui.add_space(6.0);
    fact(
        ui,
        icons::CROSSHAIR,
        RED,
        &format!("Standing firm: {} to be hit", percent(chance(needed.0))),
        "It costs nothing",
    );
    fact(
        ui,
        icons::WIND,
        GREEN,
        &format!("Dodging: {} to be hit", percent(chance(needed.1))),
        price,
    );
    ui.add_space(6.0);
    desk.button(ui, icons::WIND, "Dodge", Dodge(true));
    desk.offer("Stand firm", Dodge(false));
    let hex = world.hex(target)?;
    desk.picture.patch([hex], RED, Style::Threat);
    show_aim(desk, attacker, hex, RED);
    Some(())
}

pub fn opportunity(ui: &mut Ui, desk: &mut Desk) -> Option<()> {
    let (world, &Opportunity { holder, before }) = (desk.world, desk.view.asked()?);
    desk.subject = Some(holder);
    let (name, other) = (world.name(holder), world.name(before));
    let lapses = format!(
        "{other} is about to act. {name}’s held action is lost once the segment of {name}’s next Phase begins."
    );
    heading(ui, "Use the held action?", &lapses);
    desk.button(ui, icons::HOURGLASS, "Keep waiting", Seize(false));
    desk.offer("Act now", Seize(true));
    Some(())
}
