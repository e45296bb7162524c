//! What the referee is asked.

use super::*;

pub fn review(ui: &mut Ui, desk: &mut Desk) -> Option<()> {
    let (tables, Review { user, power, aim }) =
        (desk.world.resource::<Tables>(), desk.view.asked()?);
    desk.subject = Some(*user);
    power_heading(ui, tables, power, None, power.end(tables));
    let price = tables.price(power.kind);
    let mode = power
        .kind
        .modes()
        .iter()
        .filter(|it| it.0 == power.mode && !it.1.is_empty())
        .map(|it| it.1);
    let adders = price.adders.iter().filter(|it| power.adders.contains(&it.0)).map(|it| &*it.1);
    let shape = Some(power.shape).filter(|&it| it != Shape::Single).map(Shape::name);
    let advantages = power.advantages.iter().map(|it| it.name());
    let traits: Vec<&str> = mode
        .chain(adders)
        .chain(shape)
        .chain(advantages)
        .chain(power.trigger.map(Trigger::name))
        .collect();
    let does = if power.kind == Kind::FreeForm { &power.name } else { &price.does };
    ui.add_space(6.0);
    let details = format!("{}\n{does}", traits.join(", "));
    fact(
        ui,
        icons::named(&price.look.icon),
        look_colour(&price.look),
        &power.formal_name(tables),
        details.trim(),
    );
    if let Some(aim) = *aim {
        preview(ui, desk, *user, power, aim);
    }
    ui.label(muted("A veto costs the player nothing, and stands for the rest of the encounter."));
    desk.button(ui, icons::PROHIBIT, "Veto", Verdict::Veto);
    desk.offer("Allow it", Verdict::Allow);
    Some(())
}

pub fn ruling(ui: &mut Ui, desk: &mut Desk) -> Option<()> {
    let (world, ruling) = (desk.world, desk.view.asked::<Ruling>()?);
    let (tables, name) = (world.resource::<Tables>(), world.name(ruling.actor));
    let (title, about) = match &ruling.occasion {
        Occasion::SideEffect(_) => (
            "A Side Effect",
            format!(
                "It passes all defences, on {name}, an ally nearby, or the ground they stand on."
            ),
        ),
        Occasion::FreeForm(words, _) => ("A free-form power", format!("{name}: “{words}”")),
        Occasion::Venture(words) => ("The attempt succeeds", format!("{name}: “{words}”")),
    };
    heading(ui, title, &about);
    let options = ruling.options(tables);
    let fresh =
        Decree { option: options.first().map(|_| 0), on: ruling.on, words: Some(Text::default()) };
    desk.with_draft(
        |_| Some(fresh),
        |desk, decree| {
            section(ui, &format!("Spend {} Active Points on", ruling.points));
            let costed = options.iter().map(|it| &it.power).enumerate().map(|(place, power)| {
                (
                    Some(place),
                    format!(
                        "{} · {} · {}",
                        power.name,
                        power.formal_name(tables),
                        power.cost(tables).active
                    ),
                )
            });
            let costed: Vec<_> = costed.chain([(None, "Nothing but words".into())]).collect();
            list(ui, "Effect", &mut decree.option, &costed);
            if let Some(Upshot { power, .. }) = decree.option.and_then(|place| options.get(place)) {
                ui.label(muted(&*tables.price(power.kind).does));
                section(ui, "It falls on");
                let mut on = Some(decree.on);
                choose_figure(ui, desk, ruling.actor, &mut on, |it| ruling.admits(world, it));
                decree.on = on.unwrap_or(ruling.on);
                if let Some(hex) = world.hex(decree.on) {
                    desk.picture.patch(power.hexes(world, hex, hex), EMBER, Style::Threat);
                }
            }
            desk.subject = Some(decree.on);
            let telling = decree.words.get_or_insert_default();
            words(ui, "Tell it your way (optional)", telling, &[]);
            desk.offer(
                "So ruled",
                Decree { words: optional(telling), option: decree.option, on: decree.on },
            );
            Some(())
        },
    )
}

pub fn tempting(ui: &mut Ui, desk: &mut Desk) -> Option<()> {
    let &Tempting { figure, dice } = desk.view.asked()?;
    desk.subject = Some(figure);
    let name = desk.world.name(figure);
    heading(
        ui,
        "Call for Unluck?",
        &format!(
            "Things are going well for {name}, who has {dice}d6 of it. Each 1 is a level. What blunders piled up is cleared by the roll."
        ),
    );
    let any = 1.0 - (5.0f64 / 6.0).powi(dice);
    fact(
        ui,
        icons::DICE_ONE,
        RED,
        &format!("{} of at least one level", percent(any)),
        "Before any Luck",
    );
    desk.button(ui, icons::HOURGLASS, "Let it wait", Call(false));
    desk.offer("Roll the Unluck", Call(true));
    Some(())
}

pub fn misfortune(ui: &mut Ui, desk: &mut Desk) -> Option<()> {
    let &Misfortune { figure, levels } = desk.view.asked()?;
    desk.subject = Some(figure);
    heading(
        ui,
        &format!("{} of Unluck", plural(levels, "level")),
        &format!("Spend them all. {}…", desk.world.name(figure)),
    );
    desk.with_draft(
        |_| Some(Mishap::Slip),
        |desk, choice| {
            for mishap in Mishap::ALL {
                let label = format!("{} · {}", mishap.levels(), mishap.telling());
                if chip(ui, &label, *choice == mishap, INK, &desk.view.check(&mishap)).clicked() {
                    *choice = mishap;
                }
            }
            desk.offer(format!("Spend {} of {levels}", choice.levels()), *choice);
            Some(())
        },
    )
}

pub fn setting(ui: &mut Ui, desk: &mut Desk) -> Option<()> {
    let (world, Setting { actor, venture }) = (desk.world, desk.view.asked()?);
    desk.subject = Some(*actor);
    let about = format!(
        "{}, aiming at {}: “{}”",
        world.name(*actor),
        world.name(venture.on),
        venture.description
    );
    heading(ui, "Set the roll", &about);
    desk.with_draft(
        |_| Some(Terms { stat: venture.stat, modifier: 0 }),
        |desk, terms| {
            chips(ui, &mut terms.stat, Terms::STATS.map(|it| (it, it.name())));
            stepper(ui, "Modifier", &mut terms.modifier, Terms::MODIFIERS);
            roll_chart(ui, &terms.ledger(world, *actor), "to succeed");
            desk.offer("Call for the roll", *terms);
            Some(())
        },
    )
}
