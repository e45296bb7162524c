use super::{aim::Scope, *};

pub fn panel(ui: &mut Ui, desk: &mut Desk, caster: Id) -> Option<()> {
    let rotes = &desk.world.part::<Evoker>(caster)?.rotes;
    desk.with_draft(
        |_| Some((0, Vec::new())),
        |desk, (place, targets): &mut (usize, Vec<Target>)| {
            let shown = rotes.get(*place)?.at(targets.clone());
            heading(ui, &shown.title(), &shown.budget());
            ui.horizontal_wrapped(|ui| {
                for (other, rote) in rotes.iter().enumerate() {
                    let (glyph, colour) = element_look(desk.world, &rote.element);
                    if chip(ui, &format!("{glyph} {}", rote.name), other == *place, colour, &Ok(()))
                        .clicked()
                    {
                        (*place, *targets) = (other, Vec::new());
                    }
                }
            });
            let rote = rotes.get(*place)?;
            section(ui, "Target");
            let scope = if rote.zone { Scope::Zone } else { *Scope::of(&rote.effect).first()? };
            aim::choose(ui, desk, caster, &rote.effect, scope, false, targets);
            let spell = rote.at(targets.clone());
            if spell != shown {
                ui.ctx().request_repaint();
            }
            if let Some(&target) = targets.first() {
                desk.offer("Cast the rote", Evoke::Rote { rote: *place, target });
            }
            preview::show(ui, desk, caster, &spell, true)
        },
    )
}
