//! A believer's turn: an invocation, the chant, or a prayer.

use super::{rite::*, *};

#[derive(Clone, Copy, PartialEq)]
enum Mode {
    Sustain,
    Invoke,
    Pray,
}

pub fn panel(ui: &mut Ui, desk: &mut Desk, actor: Id) -> Option<()> {
    let (world, own) = (desk.world, believer(desk.world, actor)?);
    let chant = chant_of(world, actor).map(|it| it.1.rite.invocation());
    let invokes = own.faith > 0 && !world.resource::<Tables>().simple;
    let modes = [
        (Mode::Sustain, "Keep chanting", chant.is_some()),
        (Mode::Invoke, "Invocation", invokes),
        (Mode::Pray, "Prayer", true),
    ];
    let modes: Vec<_> = modes.into_iter().filter(|it| it.2).map(|it| (it.0, it.1)).collect();
    heading(
        ui,
        "Invoke",
        "All but Abjure Magic take the whole round, and take effect as the next begins.",
    );
    desk.with_draft(|_| Some((modes.first()?.0, Draft::default())), |desk, (mode, draft)| {
        chips(ui, mode, modes.iter().copied());
        match mode {
            Mode::Sustain => {
                let risk = if chant == Some(Invocation::AbjureMonster) { "ends it" } else { "takes a Persistence test to keep it" };
                fact(ui, icons::HANDS_PRAYING, GOLD, &format!("{} goes on", chant?), &format!("Doing anything else {risk}"));
                desk.offer("Go on with the chant", Devotion::Sustain);
            }
            Mode::Invoke => {
                if let Some(rite) = draft.show(ui, desk, actor, |it| !it.is(Notation::Ceremony)) {
                    let invocation = rite.invocation();
                    if !invocation.is(Notation::Reaction) {
                        let keeps = whole_percent(persistence(world, actor, "").success());
                        fact(ui, icons::HOURGLASS, MUTED, "Before next round, a wound may break it", &format!("{keeps} to keep it each time"));
                    }
                    desk.offer(invocation.name(), Devotion::Recite(rite));
                }
            }
            Mode::Pray => {
                let chance = format!("{} to be heard", percent(intervention_chance(world, actor)));
                fact(ui, icons::SPARKLE, GOLD, &chance, "It takes a critical, or three zeroes on 3d10 at Faith 10 or less. Help looks like luck");
                desk.offer("Pray for help", Devotion::Pray);
            }
        }
        Some(())
    });
    ui.add_space(8.0);
    let mut asks = !own.lets_spells_pass;
    if invokes && checkbox(ui, &mut asks, "Offer Abjure Magic at each enemy spell").changed() {
        desk.sent.push(Devotion::LetSpellsPass(!asks).into());
    }
    blessing(ui, desk, actor)
}

pub fn blessing(ui: &mut Ui, desk: &mut Desk, actor: Id) -> Option<()> {
    let mut kept_for = blessed_for(desk.world, actor)?;
    if choose_blessed_test(ui, &mut kept_for) {
        desk.sent.push(Devotion::KeepBlessingFor(kept_for).into());
    }
    Some(())
}
