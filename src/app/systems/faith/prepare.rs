//! A believer's ceremonies before the encounter.

use super::{rite::Draft, *};

/// What the panel opens on, where there is the time for it and the ground is not holy yet.
const FIRST_CARES: [Invocation; 3] =
    [Invocation::SanctifyAltar, Invocation::SanctifyIcon, Invocation::SanctifyBuilding];

pub fn panel(ui: &mut Ui, desk: &mut Desk) -> Option<()> {
    let (world, &Prepare { actor }) = (desk.world, desk.view.asked()?);
    let (own, left) = (believer(world, actor)?, world.part::<Preparing>(actor)?.0);
    desk.subject = Some(actor);
    heading(
        ui,
        "Prepare",
        &format!("{} has {} before the fight.", world.name(actor), plural(left as i32, "minute")),
    );
    if left == 0 {
        desk.offer("Ready", Ready);
        return Some(());
    }
    let invokes = own.faith > 0 && !world.resource::<Tables>().simple;
    // Kept while this figure prepares, so that a failed ceremony can be tried again at once.
    let kept = egui::Id::new(("ceremony", actor));
    let peaceful = |it: Invocation| !it.is(Notation::Resist) && !it.is(Notation::Continuous);
    let last: Option<Invocation> = ui.data(|data| data.get_temp(kept));
    desk.with_draft(
        // With no ceremony that fits the time left, it opens on the walk, and Enter says Ready.
        |desk| {
            let fits = |it: &Invocation| {
                let mut rites = it.rites(world, actor).into_iter();
                peaceful(*it)
                    && rites.any(|rite| {
                        !super::rite::is_idle(world, actor, &rite)
                            && desk.view.check(&Perform(rite)).is_ok()
                    })
            };
            let first = last
                .into_iter()
                .chain(FIRST_CARES.into_iter().filter(|_| !is_under::<Sanctity>(world, actor)))
                .chain(Invocation::ALL)
                .find(fits)
                .filter(|_| invokes);
            Some((first.is_none(), Draft::choosing(first)))
        },
        |desk, (strolling, draft)| {
            chips(
                ui,
                strolling,
                [(false, "An invocation"), (true, "Go somewhere")]
                    .into_iter()
                    .skip(usize::from(!invokes)),
            );
            if *strolling {
                stroll(ui, desk, actor);
                desk.offer("Ready", Ready);
                return Some(());
            }
            if let Some(rite) = draft.show(ui, desk, actor, peaceful) {
                ui.data_mut(|data| data.insert_temp(kept, rite.invocation()));
                desk.offer(
                    format!(
                        "{}: {}",
                        rite.invocation(),
                        plural(minutes(world, &rite) as i32, "minute")
                    ),
                    Perform(rite),
                );
            }
            ui.add_space(8.0);
            desk.button(ui, icons::SKIP_FORWARD, "Ready", Ready);
            Some(())
        },
    )
}

fn stroll(ui: &mut Ui, desk: &mut Desk, actor: Id) -> Option<()> {
    ui.label(muted("Click a hex in the outline. It takes a minute. Ceremonies are held beside what they sanctify."));
    desk.picture.patch(
        Stroll::routes(desk.world, actor)?.reached().iter().copied(),
        TEAL,
        Style::Reach,
    );
    let stroll = desk.click.map(Stroll).filter(|it| desk.view.check(it).is_ok())?;
    desk.sent.push(stroll.into());
    Some(())
}
