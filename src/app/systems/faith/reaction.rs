//! Abjure Magic, in the middle of another's cast.

use super::*;

pub fn panel(ui: &mut Ui, desk: &mut Desk) -> Option<()> {
    let (world, witness @ &Witness { invoker, caster, .. }) = (desk.world, desk.view.asked()?);
    let targets = world.part::<Magic>(witness.cast).map_or(&[][..], |it| &it.targets);
    let at = match targets {
        [] => String::new(),
        [only] if *only == caster => String::new(),
        _ => format!(" at {}", listed(targets.iter().map(|&it| world.name(it).to_owned()))),
    };
    let subtitle = format!(
        "{} is casting{at}. {} may spend a reaction to end the spell.",
        world.name(caster),
        world.name(invoker)
    );
    heading(ui, "Abjure Magic", &subtitle);
    if let Some(cast) = desk.last_cast.filter(|it| it.cue.figure() == Some(caster)) {
        card(ui, None, |ui| crate::app::play::log::line(ui, cast, INK));
    }
    desk.subject = Some(invoker);
    desk.offer("Abjure the spell", Retort::Abjure);
    let from = world.hex(caster)?;
    desk.picture.tag(from, "Casting", GOLD, LabelKind::Above);
    for to in targets.iter().filter_map(|&it| world.hex(it)) {
        desk.picture.patch([to], RED, Style::Threat);
        desk.picture.marks.push(Drawing::Arc { from, to, colour: RED });
    }
    let (faith, magic) = witness.tests(world)?;
    show_test(ui, &faith, "to pass the Faith test");
    show_opposed(ui, world, &faith, &magic, ["to lose the spell", "a tie, which keeps it"]);
    fact(
        ui,
        icons::SHIELD,
        MUTED,
        "It counts as a reaction",
        "Later ones, dodges and parries too, are harder until their turn",
    );
    ui.add_space(8.0);
    desk.button(ui, icons::SKIP_FORWARD, "Let it pass", Retort::Pass);
    desk.button(ui, icons::FAST_FORWARD, "Let all spells pass", Retort::AlwaysPass)
        .on_hover_text("The Invoke panel turns the offer back on.");
    Some(())
}
