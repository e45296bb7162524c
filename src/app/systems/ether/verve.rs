use super::*;

pub fn panel(ui: &mut Ui, desk: &mut Desk, actor: Id) -> Option<()> {
    let (world, name) = (desk.world, desk.world.name(actor));
    let (vitals, pow) =
        (world.part::<Vitals>(actor)?, world.part::<Sheet>(actor)?.characteristics.pow);
    heading(ui, "Verve", &format!("{name} braces for what is coming. It takes no roll."));
    desk.with_draft(
        |_| Some(Steeling { steel: Steel::Body, mp: (vitals.mp - 1).min(*Steeling::MP.end()) }),
        |desk, steeling| {
            chips(ui, &mut steeling.steel, Steel::ALL.map(|it| (it, it.name())));
            stepper(ui, "MP", &mut steeling.mp, Steeling::MP);
            let against = match steeling.steel {
                Steel::Mind => "Against dreadful sights",
                Steel::Body => "They are lost before any others",
                Steel::Being => "Against taint, and being imbued",
            };
            let gain = format!("{} for {}", steeling.benefit(), plural(pow, "round"));
            fact(ui, icons::HEARTBEAT, GREEN, &gain, against);
            let earlier =
                effects_on::<Steeled>(world, actor).find_map(|it| world.part::<Condition>(it.0));
            if let Some(Condition(earlier)) = earlier {
                fact(
                    ui,
                    icons::WARNING,
                    GOLD,
                    &format!("{earlier} ends"),
                    "Only one is in play at a time",
                );
            }
            if steeling.mp == vitals.mp {
                fact(
                    ui,
                    icons::WARNING,
                    RED,
                    &format!("With no MP left, {name} falls unconscious"),
                    "",
                );
            }
            desk.foreseen.push(Foreseen {
                figure: actor,
                gauge: "MP".into(),
                value: vitals.mp - steeling.mp,
            });
            desk.offer("Brace", *steeling);
            Some(())
        },
    )
}
