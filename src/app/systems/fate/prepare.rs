use super::{actions::name_aspect, choose::choose_skill, roll::chances, *};

pub fn panel(ui: &mut Ui, desk: &mut Desk) -> Option<()> {
    let (world, view) = (desk.world, desk.view);
    let &Prepare { actor } = view.asked()?;
    let (sheet, table) = (world.part::<Sheet>(actor)?, &world.resource::<Tables>().preparation);
    desk.subject = Some(actor);
    let subtitle = format!(
        "{} has {} minutes before the fight. {} minutes and a roll make an aspect with a free tag: +2 when it matters.",
        world.name(actor),
        world.part::<Preparing>(actor)?.0,
        table.minutes
    );
    heading(ui, "Prepare", &subtitle);
    let best =
        table.ideas.iter().max_by_key(|idea| (view.check(*idea).is_ok(), sheet.skill(idea.skill)));
    desk.with_draft(
        |_| best.cloned(),
        |desk, draft| {
            section(ui, "Aspect");
            name_aspect(ui, draft, &table.ideas);
            section(ui, "Skill");
            choose_skill(ui, world, actor, &mut draft.skill);
            chances(ui, &[sheet.term(draft.skill)], table.difficulty);
            ui.add_space(8.0);
            desk.button(ui, icons::SKIP_FORWARD, "Go in as they are", Ready);
            desk.offer("Prepare", draft.clone());
            Some(())
        },
    )
}
