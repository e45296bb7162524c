//! The referee's choice after a fumble.

use super::*;

pub fn panel(ui: &mut Ui, desk: &mut Desk) -> Option<()> {
    let (world, view) = (desk.world, desk.view);
    let (asked, tables) = (view.asked::<Catastrophe>()?, world.resource::<Tables>());
    let (name, row) = (world.name(asked.victim), asked.row(world));
    desk.subject = Some(asked.victim);
    heading(
        ui,
        "Catastrophe",
        &format!("Loose round {name}: {} of ether.", plural(asked.measures, "measure")),
    );
    desk.with_draft(
        |_| Some(Calamity::Backfire),
        |desk, choice| {
            let first = |wanted: fn(&Element) -> bool| {
                tables
                    .elements
                    .iter()
                    .find(|it| wanted(it))
                    .map(|it| it.name.clone())
                    .unwrap_or_default()
            };
            let dice = tables.dice(row);
            let options = [
                (Calamity::Backfire, "Backfire", format!("{dice} damage to {name} alone")),
                (
                    Calamity::Eruption(first(|it| it.wounds.is_some())),
                    "Eruption",
                    format!("{dice} damage there, and half in the ring round it"),
                ),
                (
                    Calamity::Rupture,
                    "Rupture",
                    "The vessel breaks, and what is left in it spills".into(),
                ),
                (
                    Calamity::Fog(first(|it| it.obscures)),
                    "Fog",
                    format!("Two rings are hidden for {}", plural(row, "round")),
                ),
            ];
            for (option, title, detail) in options {
                let chosen = std::mem::discriminant(&option) == std::mem::discriminant(choice);
                card(ui, None, |ui| {
                    if chip(ui, title, chosen, INK, &view.check(&option)).clicked() {
                        *choice = option;
                    }
                    ui.label(muted(detail));
                });
            }
            let is_fog = matches!(choice, Calamity::Fog(_));
            if let Calamity::Eruption(element) | Calamity::Fog(element) = choice {
                section(ui, "Of");
                tight_row(ui, |ui| {
                    for it in tables.elements.iter().filter(|it| it.obscures || !is_fog) {
                        if element_chip(ui, it, &it.name, *element == it.name) {
                            *element = it.name.clone();
                        }
                    }
                });
            }
            let footprint = asked.footprint(world, choice);
            if matches!(choice, Calamity::Eruption(_)) {
                let caught =
                    footprint.victims(world).into_iter().map(|it| Object::Thing(it.0).name(world));
                fact(ui, icons::USERS, GOLD, "It reaches", &capitalised(listed(caught)));
            }
            desk.picture.patch(footprint.hexes(), RED, Style::Threat);
            desk.offer("Let it happen", choice.clone());
            Some(())
        },
    )
}
