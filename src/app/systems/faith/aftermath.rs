//! The reckoning and the penance that follow an encounter.

use super::*;
use crate::dice::Stream;

pub fn judge(ui: &mut Ui, desk: &mut Desk) -> Option<()> {
    let (world, reckoning) = (desk.world, desk.view.asked::<Reckoning>()?);
    desk.subject = Some(reckoning.who);
    heading(
        ui,
        &format!("{}’s reckoning", world.name(reckoning.who)),
        "Each Act of Faith or Good Work that took real effort adds 1d6 Faith. Each sin takes 1d6.",
    );
    desk.with_draft(
        |_| Judgement::routine(reckoning, world, &mut Stream::Choices.at(0, 0)),
        |desk, judgement| {
            let counts = [
                ("Acts of Faith", &mut judgement.acts),
                ("Good Works", &mut judgement.works),
                ("Sins", &mut judgement.sins),
            ];
            for ((name, count), seen) in counts.into_iter().zip(reckoning.record(world)) {
                stepper(ui, name, count, 0..=Judgement::MOST);
                seen.iter().for_each(|deed| drop(ui.label(muted(&**deed))));
            }
            desk.offer("So judged", *judgement);
            Some(())
        },
    )
}

pub fn penance(ui: &mut Ui, desk: &mut Desk) -> Option<()> {
    let (world, &Penitent { who }) = (desk.world, desk.view.asked()?);
    desk.subject = Some(who);
    let subtitle = format!(
        "{} has lost {}% Faith to sin. A Faith test wins it back.",
        world.name(who),
        believer(world, who)?.lost
    );
    heading(ui, "Penance", &subtitle);
    desk.with_draft(
        |_| Some(Penance::Prayer),
        |desk, penance| {
            chips(ui, penance, Penance::ALL.map(|it| (it, capitalised(it.name()))));
            desk.offer("Do it", *penance);
            show_test(ui, &penance.test(world, who)?, "to be forgiven");
            if let Some(dice) = penance.wounds() {
                let risk = if *penance == Penance::Quest {
                    "It can kill"
                } else {
                    "It stops short of death"
                };
                fact(ui, icons::HEART_BREAK, RED, &format!("It does {dice} damage"), risk);
            }
            if *penance == Penance::Gesture {
                fact(ui, icons::DROP, GOLD, "All their holy water and oil are given away", "");
            }
            Some(())
        },
    )
}
