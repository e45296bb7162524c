//! The spirit's side of possession.

use super::*;

pub fn choose_host(ui: &mut Ui, desk: &mut Desk) -> Option<()> {
    let (world, view, &Choosing { spirit, .. }) = (desk.world, desk.view, desk.view.asked()?);
    let name = &world.part::<Lurker>(spirit)?.figure.name;
    heading(
        ui,
        "Choose a host",
        &format!("{name} hides in one of your bystanders. No other side is told which."),
    );
    desk.with_draft(
        |_| Some(None),
        |desk, host| {
            let anyone = world.active().find(|&it| view.check(&Host(it)).is_ok())?;
            let from = host.unwrap_or(anyone);
            choose_figure(ui, desk, from, host, |it| view.check(&Host(it)).is_ok());
            desk.subject = *host;
            desk.offer("Hide there", Host((*host)?));
            Some(())
        },
    )
}

pub fn panel(ui: &mut Ui, desk: &mut Desk, actor: Id) -> Option<()> {
    let world = desk.world;
    heading(ui, "Haunt", "The spirit acts in place of its host.");
    desk.with_draft(
        |_| Some((false, None)),
        |desk, (draining, other)| {
            chips(ui, draining, [(false, "Slip into another"), (true, "Drain an enemy")]);
            if *draining {
                choose_figure(ui, desk, actor, other, |it| !world.allied(actor, it));
                desk.offer("Drain", Haunt::Drain((*other)?));
                let (attack, defence) = Haunt::combat(world, actor, (*other)?)?;
                let drain = &world.part::<Spirit>(Haunt::spirit(world, actor)?)?.drain;
                show_opposed(
                    ui,
                    world,
                    &attack,
                    &defence,
                    [&format!("to lose {drain} MP"), "a tie, which does nothing"],
                );
                fact(ui, icons::EYE, GOLD, "It gives the spirit away", "");
            } else {
                let is_host =
                    |it| it != actor && world.allied(actor, it) && world.has::<Bystander>(it);
                *other =
                    other.or(world.active().find(|&it| desk.view.check(&Haunt::Enter(it)).is_ok()));
                choose_figure(ui, desk, actor, other, is_host);
                desk.offer("Slip across", Haunt::Enter((*other)?));
                fact(
                    ui,
                    icons::EYE_SLASH,
                    VIOLET,
                    "To others, the host only ends the turn",
                    "If the spirit was known, they learn that it has moved",
                );
            }
            Some(())
        },
    );
    ui.add_space(8.0);
    desk.button(ui, icons::HAND_FIST, "Take the host over", Haunt::Seize)
        .on_hover_text("Free. The host can then fight, and everyone knows.");
    Some(())
}
