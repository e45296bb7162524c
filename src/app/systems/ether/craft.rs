//! An evoker's preparation.

use super::*;

/// Everything that the figure might do, apart from opening a skill: its name, and what it gives.
fn works(world: &World, actor: Id) -> Vec<(Craft, String, String)> {
    let name = |id| world.part::<Item>(id).map_or("", |item| &item.name);
    let mut works = match world.part::<Evoker>(actor).map(|it| it.gloves) {
        Some(Gloves::Lacking) => vec![(Craft::Gloves, "Make gloves".into(), "1 POW".into())],
        Some(Gloves::Unprimed) => vec![(Craft::Prime, "Prime the gloves".into(), "1 MP".into())],
        _ => vec![],
    };
    for (from, to) in
        sources(world, actor).flat_map(|from| sources(world, actor).map(move |to| (from.0, to.0)))
    {
        if let Ok((measures, mp)) = Craft::flow(world, actor, from, to) {
            let title = format!("Fill the {} from the {}", name(to), name(from));
            works.push((
                Craft::Decant { from, to },
                title,
                format!("{} for {mp} MP", plural(measures, "measure")),
            ));
        }
    }
    works
}

pub fn panel(ui: &mut Ui, desk: &mut Desk) -> Option<()> {
    let (world, &Prepare { actor }) = (desk.world, desk.view.asked()?);
    let (evoker, left) = (world.part::<Evoker>(actor)?, world.part::<Preparing>(actor)?.0);
    desk.subject = Some(actor);
    heading(
        ui,
        "Prepare",
        &format!("{} has {} before the fight.", world.name(actor), plural(left as i32, "minute")),
    );
    let time = |craft: &Craft| plural(craft.minutes(world) as i32, "minute");
    section(ui, "Gear");
    for (craft, title, price) in works(world, actor) {
        let note = format!("{} · {price}", time(&craft));
        desk.button(ui, icons::HAMMER, &title, craft);
        ui.label(muted(note));
    }
    let modifier = formula::magic_modifier(&world.part::<Sheet>(actor)?.characteristics);
    let closed = world
        .resource::<Tables>()
        .elements
        .iter()
        .filter(|it| !evoker.elements.contains_key(&it.name));
    desk.with_draft(
        |_| Some((*Craft::SIZES.end(), closed.clone().next().map(|it| it.name.clone()))),
        |desk, (size, element)| {
            stepper(ui, "A new vessel’s ENC", size, Craft::SIZES);
            let vessel = Craft::Vessel(*size);
            let note =
                format!("{} · 1 POW · empty, with room for {} measures", time(&vessel), 6 * *size);
            desk.button(ui, icons::FLASK, "Make a vessel", vessel);
            ui.label(muted(note));
            let open = Craft::Open(element.clone()?);
            section(ui, "A new element");
            tight_row(ui, |ui| {
                for it in closed.clone() {
                    if element_chip(ui, it, &it.name, element.as_ref() == Some(&it.name)) {
                        *element = Some(it.name.clone());
                    }
                }
            });
            ui.label(muted(world.resource::<Tables>().element(element.as_ref()?)?.summary() + "."));
            let note = format!("{} · it opens at {modifier} + 1d6%", time(&open));
            desk.button(ui, icons::BOOK_OPEN, "Open the skill", open);
            ui.label(muted(note));
            Some(())
        },
    );
    desk.offer("Ready", Ready);
    Some(())
}
