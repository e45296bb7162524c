use super::*;

pub fn offer(ui: &mut Ui, desk: &mut Desk) -> Option<()> {
    desk.view.asked::<Scheming>()?;
    let world = desk.world;
    heading(
        ui,
        "A new exchange",
        "You may turn an aspect against a figure. Its player takes the trouble and a fate point, or pays one to refuse.",
    );
    let fresh = |_: &Desk| Some((false, Holder::Scene, Id::default(), Complication::Distracted));
    desk.with_draft(fresh, |desk, (compelling, holder, aspect, complication)| {
        chips(ui, compelling, [(false, "Let it be"), (true, "Compel someone")]);
        if !*compelling {
            desk.offer("Play on", Offer(None));
            return Some(());
        }
        section(ui, "Figure");
        choose_holder(ui, desk, holder, |holder| matches!(holder, Holder::Figure(_)));
        let Holder::Figure(figure) = *holder else { return None };
        desk.subject = Some(figure);
        section(ui, "Aspect");
        let options: Vec<_> = bearing_on(world, &[figure])
            .map(|(id, aspect)| (id, aspect.name.to_string()))
            .collect();
        if !options.iter().any(|option| option.0 == *aspect) {
            *aspect = options.first().map(|option| option.0).unwrap_or_default();
        }
        list(ui, "Aspect to compel", aspect, &options);
        section(ui, "Trouble, for this exchange");
        chips(ui, complication, Complication::ALL.map(|it| (it, capitalised(it.effect()))));
        desk.offer(
            "Offer the compel",
            Offer(Some(Compel { figure, aspect: *aspect, complication: *complication })),
        );
        Some(())
    })
}

pub fn bargain(ui: &mut Ui, desk: &mut Desk) -> Option<()> {
    let &Compel { figure, aspect, complication } = desk.view.asked()?;
    let (name, aspect) = (desk.world.name(figure), &desk.world.part::<Aspect>(aspect)?.name);
    desk.subject = Some(figure);
    heading(ui, "A compel", &format!("“{aspect}” makes trouble for {name}."));
    section(ui, "If you accept");
    fact(
        ui,
        icons::WARNING,
        GOLD,
        &format!("{name} {}", complication.effect()),
        "Until the end of this exchange",
    );
    fact(ui, icons::STAR_FOUR, GOLD, &format!("{name} gains a fate point"), "");
    ui.add_space(8.0);
    desk.button(ui, icons::HAND_PALM, "Refuse, for a fate point", Bargain::Refuse);
    desk.offer("Accept the compel", Bargain::Accept);
    Some(())
}
