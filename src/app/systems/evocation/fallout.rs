//! The referee spends fallout.

use super::*;

#[derive(Clone, Copy, PartialEq)]
enum Kind {
    Aspect,
    Stress,
    Scenery,
}

struct Draft {
    kind: Kind,
    name: Text,
    on: Holder,
    track: Track,
    amount: i32,
    dodge: bool,
}

pub fn panel(ui: &mut Ui, desk: &mut Desk) -> Option<()> {
    let (world, fallout) = (desk.world, desk.view.asked::<Fallout>()?);
    let &Fallout { caster, shifts, ref element, .. } = fallout;
    let (name, ideas) = (world.name(caster), &world.resource::<Tables>().element(element)?.fallout);
    heading(
        ui,
        &format!("{} of fallout", plural(shifts, "shift")),
        &format!("{name}’s {element} runs loose. Spend it on anything but {name}."),
    );
    let kind = if shifts >= formula::MANEUVER { Kind::Aspect } else { Kind::Scenery };
    let fresh = Draft {
        kind,
        name: ideas.first()?.clone(),
        on: Holder::Scene,
        track: Track::Physical,
        amount: shifts,
        dodge: false,
    };
    desk.with_draft(
        |_| Some(fresh),
        |desk, draft| {
            ui.add_space(4.0);
            chips(
                ui,
                &mut draft.kind,
                [
                    (Kind::Aspect, "An aspect"),
                    (Kind::Stress, "Stress"),
                    (Kind::Scenery, "The scenery"),
                ],
            );
            let spend = match draft.kind {
                Kind::Aspect => {
                    ui.label(muted(format!(
                        "3 shifts, or 5 on a zone. {name}’s enemies get its free tag."
                    )));
                    words(ui, "Name the aspect", &mut draft.name, ideas);
                    choose_holder(ui, desk, &mut draft.on, |holder| {
                        holder != Holder::Figure(caster)
                    });
                    Spend::Aspect { name: draft.name.clone(), on: draft.on }
                }
                Kind::Stress => {
                    ui.label(muted(
                        "A shift for each point of stress, and 2 more for everyone in a zone.",
                    ));
                    choose_holder(ui, desk, &mut draft.on, |holder| {
                        !fallout.victims(world, holder).is_empty()
                    });
                    choose_track(ui, &mut draft.track);
                    let spread = if let Holder::Zone(_) = draft.on { formula::ZONE } else { 0 };
                    stepper(ui, "Stress", &mut draft.amount, 1..=(shifts - spread).max(1));
                    checkbox(ui, &mut draft.dodge, "Allow a defence roll");
                    let victims = listed(
                        fallout
                            .victims(world, draft.on)
                            .into_iter()
                            .map(|victim| world.name(victim)),
                    );
                    fact(
                        ui,
                        icons::HEART_BREAK,
                        RED,
                        &format!("It strikes {victims}"),
                        "Armour counts",
                    );
                    Spend::Stress {
                        on: draft.on,
                        track: draft.track,
                        amount: draft.amount,
                        dodge: draft.dodge,
                    }
                }
                Kind::Scenery => {
                    ui.label(muted("All that is left scars the ground, and harms nobody."));
                    Spend::Scenery
                }
            };
            desk.offer(format!("Spend {} of {shifts}", spend.cost(fallout)), spend);
            Some(())
        },
    )
}
