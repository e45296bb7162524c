//! The reaction to a hit.

use super::*;

pub fn panel(ui: &mut Ui, desk: &mut Desk) -> Option<()> {
    let (world, Threatened { threat, .. }) = (desk.world, desk.view.asked()?);
    let Threat { attacker, defender, what, grade, damage, .. } = threat;
    desk.subject = Some(*defender);
    let force = match grade {
        Grade::Critical => " It is critical: only a critical defence helps.",
        Grade::Special => " It is special.",
        _ => "",
    };
    let subtitle = format!("{} hits with {what} for {damage}.{force}", world.name(*attacker));
    heading(ui, &format!("{} reacts", world.name(*defender)), &subtitle);
    show_aim(desk, *attacker, world.hex(*defender)?, RED);
    if let Some(tally) = desk.last_roll {
        landed(ui, &tally.purpose, tally);
    }
    desk.with_draft(
        |_| Some(threat.best(world)?.0),
        |desk, choice| {
            section(ui, "Reaction");
            let options = [
                (Defence::Dodge, "Dodge"),
                (Defence::Parry, "Parry"),
                (Defence::None, "Take the hit"),
            ];
            ui.horizontal(|ui| {
                for (defence, name) in options {
                    if chip(ui, name, *choice == defence, INK, &desk.view.check(&defence)).clicked()
                    {
                        *choice = defence;
                    }
                }
            });
            let label =
                if *choice == Defence::None { "Stand and take it" } else { "Roll the defence" };
            desk.offer(label, *choice);
            let test = threat.test(world, *choice).ok()?;
            show_test(ui, &test, "to succeed");
            let lands: f64 = threat.landings(Some(&test)).iter().map(|it| it.1).sum();
            let further = signed(world.resource::<Tables>().modifiers.further_defence);
            let cost = format!("Each further defence before their turn is at {further}% more");
            fact(
                ui,
                icons::SHIELD,
                GOLD,
                &format!("{} that the hit still lands", whole_percent(lands)),
                &cost,
            );
            Some(())
        },
    )
}
