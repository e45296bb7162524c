//! Making Sanctity from a vial, and defiling it.

use super::*;

#[derive(Clone, Copy, PartialEq)]
enum Use {
    Throw,
    Line,
    Patch,
}

pub fn panel(ui: &mut Ui, desk: &mut Desk, actor: Id) -> Option<()> {
    let (world, here) = (desk.world, desk.world.hex(actor)?);
    heading(
        ui,
        "Holy water",
        &format!("{} left.", plural(believer(world, actor)?.water as i32, "vial")),
    );
    let threat = nearest_foe(world, actor, |_| true).and_then(|foe| world.hex(foe)).unwrap_or(here);
    let before = here
        .neighbours()
        .into_iter()
        .filter(|&hex| world.map().is_open(hex))
        .min_by_key(|hex| hex.distance(threat));
    desk.with_draft(
        |_| Some((Use::Throw, None, before.unwrap_or(here), 1)),
        |desk, (how, target, place, turn)| {
            chips(
                ui,
                how,
                [
                    (Use::Throw, "Throw it"),
                    (Use::Line, "Pour a line"),
                    (Use::Patch, "Pour a patch"),
                ],
            );
            if *how == Use::Throw {
                choose_figure(ui, desk, actor, target, |id| id != actor);
                return throw(ui, desk, actor, (*target)?);
            }
            *place = desk.click.unwrap_or(*place);
            ui.label(muted(
                "Click a hex within reach. The unholy must pass Persistence to step on it.",
            ));
            let mut water = Water::Patch(*place);
            if *how == Use::Line {
                chips(
                    ui,
                    turn,
                    ["East to west", "North-west to south-east", "North-east to south-west"]
                        .into_iter()
                        .enumerate(),
                );
                water = Water::Line { middle: *place, towards: *place + Hex::STEPS[*turn] };
            }
            desk.picture.patch(water.hexes(world), GOLD, Style::Threat);
            desk.offer("Pour it", water);
            Some(())
        },
    )
}

fn throw(ui: &mut Ui, desk: &mut Desk, actor: Id, target: Id) -> Option<()> {
    let world = desk.world;
    desk.offer("Throw the vial", Water::Throw(target));
    let (test, threat) = Water::throw(world, actor, target, Grade::Success);
    show_test(ui, &test, "to be on target");
    let lands = |grade| {
        let (_, threat) = Water::throw(world, actor, target, grade);
        let landings = threat.landings(threat.best(world).map(|it| it.1).as_ref());
        test.chance(|it| it == grade) * landings.iter().map(|it| it.1).sum::<f64>()
    };
    let chance =
        format!("{} to hit, against a dodge", percent(Grade::ALL.into_iter().map(lands).sum()));
    fact(
        ui,
        icons::DROP,
        GOLD,
        &chance,
        &format!(
            "{} past armour to the unholy, or to a spirit in a host. Others only get wet",
            threat.damage
        ),
    );
    Some(())
}

pub fn defile(ui: &mut Ui, desk: &mut Desk, actor: Id) -> Option<()> {
    let (world, view) = (desk.world, desk.view);
    heading(
        ui,
        "Defile",
        "Enough of this takes the Sanctity from a place. It must be within reach.",
    );
    let name = |(id, it): (Id, &Sanctity)| {
        let left = world
            .resource::<Tables>()
            .actions_to_desecrate(it.kind)
            .saturating_sub(it.defiled)
            .max(1);
        (id, format!("{}: {}", capitalised(it.kind.name()), plural(left.into(), "action")))
    };
    let mut options: Vec<_> = world.all::<Sanctity>().map(name).collect();
    options.sort_by_key(|it| view.check(&Desecrate(it.0)).is_err());
    desk.with_draft(
        |_| Some(options.first()?.0),
        |desk, sanctity| {
            list(ui, "Place", sanctity, &options);
            desk.picture.patch(world.hexes_of(*sanctity), RED, Style::Threat);
            desk.offer("Defile it", Desecrate(*sanctity));
            if is_unholy(world, actor) {
                show_test(ui, &persistence(world, actor, ""), "to bear touching it");
                fact(
                    ui,
                    icons::FIRE,
                    RED,
                    &format!("The touch sears for {}", world.resource::<Tables>().searing),
                    "",
                );
            }
            Some(())
        },
    )
}
