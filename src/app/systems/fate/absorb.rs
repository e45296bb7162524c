//! Choosing the consequences of a hit.

use super::*;

pub fn panel(ui: &mut Ui, desk: &mut Desk) -> Option<()> {
    let (world, hit) = (desk.world, desk.view.asked::<Hit>()?);
    let (wounds, name) = (world.part::<Wounds>(hit.victim)?, world.name(hit.victim));
    desk.subject = Some(hit.victim);
    let source = match hit.cause {
        Cause::Attack => "A hit",
        Cause::Cost => "The price of power",
        Cause::Mishap => "Loose power",
    };
    let subtitle = format!(
        "{name} takes {} {} stress. It marks one box; consequences make it smaller.",
        hit.stress, hit.track
    );
    heading(ui, source, &subtitle);
    let lightest = |_: &Desk| {
        Absorb::suggested(world, hit, &wounds.lightest_way_to_stay(hit).unwrap_or_default())
    };
    desk.with_draft(lightest, |desk, absorb| {
        section(ui, "Consequences");
        for place in wounds.free_slots(hit.track) {
            ui.push_id(place, |ui| slot(ui, world, hit, wounds, place, absorb));
        }
        if absorb.replaces.is_some() {
            ui.label(muted("An extreme consequence replaces this aspect for good:"));
            let own = Aspect::personal(world, hit.victim)
                .map(|(id, aspect)| (Some(id), aspect.name.to_string()));
            list(ui, "Aspect to replace", &mut absorb.replaces, &own.collect::<Vec<_>>());
        }

        section(ui, "If you confirm");
        let slots = absorb.slots();
        let left = match wounds.absorbed_by(&slots) {
            0 => format!("The whole hit of {}", hit.stress),
            less => format!("The hit of {}, less {less} for consequences", hit.stress),
        };
        let landing = wounds.landing(hit, &slots);
        match landing {
            Landing::Absorbed => fact(ui, icons::HEART, GREEN, "No box is marked", &left),
            Landing::Box(number) => fact(
                ui,
                icons::HEART_BREAK,
                RED,
                &format!("{name} marks {} box {number}", hit.track),
                &left,
            ),
            Landing::Out => fact(
                ui,
                icons::SKULL,
                RED,
                &format!("{name} is taken out"),
                &format!("{left}, and no free box can hold it"),
            ),
        }
        if hit.catch {
            fact(
                ui,
                icons::WARNING,
                GOLD,
                "This is the Catch",
                "The boxes from Toughness cannot be used",
            );
        }
        if !slots.is_empty() {
            fact(
                ui,
                icons::STAR_FOUR,
                GOLD,
                "Each consequence is an aspect",
                "The other side gets a free tag on it, and it outlasts the fight",
            );
        }
        foresee(desk, hit, &slots);
        desk.offer(
            if landing == Landing::Out { "Be taken out" } else { "Take the hit" },
            absorb.clone(),
        );
        Some(())
    })
}

fn slot(
    ui: &mut Ui,
    world: &World,
    hit: &Hit,
    wounds: &Wounds,
    place: usize,
    absorb: &mut Absorb,
) -> Option<()> {
    let ConsequenceSlot { severity, only, .. } = *wounds.slots.get(place)?;
    let chosen = absorb.slots().iter().position(|&other| other == place);
    let only = only.map_or(String::new(), |track| format!(" ({track})"));
    let label = format!("{}{only}: absorbs {}", capitalised(severity), severity.absorbs());
    if chip(ui, &label, chosen.is_some(), RED, &Ok(())).clicked() {
        let suggested = Absorb::suggested(world, hit, &[place])?;
        if severity == Severity::Extreme {
            absorb.replaces = suggested.replaces.filter(|_| chosen.is_none());
        }
        match chosen {
            Some(chosen) => drop(absorb.consequences.remove(chosen)),
            None => absorb.consequences.extend(suggested.consequences),
        }
    } else if let Some(chosen) = chosen {
        let ideas = world.resource::<Tables>().consequences(hit.track, severity);
        words(ui, "Name the consequence", &mut absorb.consequences[chosen].1, ideas);
    }
    Some(())
}
