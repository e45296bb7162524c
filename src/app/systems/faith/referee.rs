//! Signs and coincidences.

use super::*;
use crate::dice::Stream;

pub fn sign(ui: &mut Ui, desk: &mut Desk) -> Option<()> {
    let (world, revealing) = (desk.world, desk.view.asked::<Revealing>()?);
    heading(
        ui,
        "A portent",
        &format!("{} asks, “{}”", world.name(revealing.invoker), revealing.query.words(world)?),
    );
    let due = match revealing.grade {
        Grade::Critical => "the whole truth",
        Grade::Success | Grade::Special => "a true part",
        Grade::Failure => "no sign",
        Grade::Fumble => "a false sign",
    };
    fact(
        ui,
        icons::DICE_FIVE,
        GOLD,
        &format!("The secret test is a {}", revealing.grade.name()),
        &format!("It calls for {due}"),
    );
    let suggested = |_: &Desk| {
        Some(Sign::routine(revealing, world, &mut Stream::Choices.at(0, 0))?.0.unwrap_or_default())
    };
    desk.with_draft(suggested, |desk, sign| {
        words(ui, "The sign, or nothing for none", sign, &[]);
        ui.label(muted(&**sign));
        desk.offer("Send it", Sign(optional(sign)));
        Some(())
    })
}

pub fn coincidence(ui: &mut Ui, desk: &mut Desk) -> Option<()> {
    let (world, &Answering { who }) = (desk.world, desk.view.asked()?);
    heading(
        ui,
        "The prayer is heard",
        &format!("Help comes to {}, and looks like luck.", world.name(who)),
    );
    let options: Vec<_> =
        Coincidence::options(world, who).into_iter().map(|it| (it, it.words(world))).collect();
    desk.with_draft(
        |_| Some(options.first()?.0),
        |desk, chosen| {
            list(ui, "Coincidence", chosen, &options);
            let dice = &world.resource::<Tables>().providence;
            let effect = match chosen {
                Coincidence::Mishap(_) => format!("{dice} damage, past armour"),
                Coincidence::Distraction(_) => "They lose their next turn".into(),
                Coincidence::Mercy(_) => format!("They regain up to {} HP", dice.most()),
                Coincidence::Guttering(_) => "The spell ends".into(),
            };
            fact(ui, icons::SPARKLE, GOLD, &chosen.words(world), &effect);
            desk.offer("Let it happen", *chosen);
            Some(())
        },
    )
}
