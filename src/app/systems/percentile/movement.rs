//! Reach and path. A walk is taken at a click; a run is confirmed, since it ends the turn.

use super::*;

pub fn panel(ui: &mut Ui, desk: &mut Desk, actor: Id) -> Option<()> {
    let world = desk.world;
    heading(ui, "Move", "Click a hex. Walk first: the action ends the turn.");
    before_moving(ui, desk, actor);
    if world.part::<Stance>(actor)?.prone {
        fact(
            ui,
            icons::PERSON_SIMPLE,
            GOLD,
            "Prone",
            "Standing up uses this turn’s walk, and leaves the action",
        );
        desk.offer("Stand up", Action::Stand);
        return Some(());
    }
    let gaits = [
        (Gait::Walk, "Walk", "The solid outline", TEAL),
        (Gait::Run, "Run", "The dashed outline. It takes the action", GOLD),
    ];
    for (gait, name, detail, colour) in gaits {
        match gait.left(world, actor) {
            Ok(left) => {
                let reach = format!("{name}: {left} {}", if left == 1 { "hex" } else { "hexes" });
                fact(ui, icons::FOOTPRINTS, colour, &reach, detail)
            }
            Err(refusal) => {
                fact(ui, icons::LOCK, RED, &format!("No {}", name.to_lowercase()), &refusal.0)
            }
        }
    }
    show_exposure(ui, desk, actor);
    let (walk, run) = (Gait::Walk.routes(world, actor)?, Gait::Run.routes(world, actor));
    let walks = |hex: Hex| walk.cost(hex).is_some();
    let far = run.iter().flat_map(|run| run.reached()).copied().filter(|&hex| !walks(hex));
    desk.picture.patch(far, GOLD.gamma_multiply(0.45), Style::Farther);
    desk.picture.patch(walk.reached().iter().copied(), TEAL, Style::Reach);
    let routes = run.as_ref().unwrap_or(&walk);
    let gait = if desk.hover.is_some_and(walks) { "Walk" } else { "Run" };
    let path = desk.hover.and_then(|hex| routes.path(hex)).unwrap_or_default();
    let hazard =
        world.all::<Hazard>().find(|(_, it)| path.iter().skip(1).any(|hex| it.hexes.contains(hex)));
    let crossed = |&(id, area): &(Id, &Area)| {
        !world.has::<Way>(id) && path.iter().skip(1).any(|&hex| area.contains(hex))
    };
    let mut spells = world.all::<Area>().filter(crossed);
    let spell = spells.find_map(|it| world.part::<Spell>(world.spell_of(it.0)));
    let tests = hazard.map(|(_, it)| format!(" · tests {}", it.tests.skill()));
    let risk: String =
        tests.into_iter().chain(spell.map(|it| format!(" · in {}", it.name))).collect();
    show_path(desk, routes, |hexes| format!("{gait} {hexes}{risk}"));
    desk.with_draft(
        |_| Some(None::<Hex>),
        |desk, goal| {
            if let Some(hex) = desk.click {
                let at_once = Some(Action::Walk(hex)).filter(|it| desk.view.check(it).is_ok());
                *goal = at_once.is_none().then_some(hex);
                desk.sent.extend(at_once.map(Into::into));
            }
            desk.offer("Run", Action::Run((*goal)?));
            desk.picture.marks.push(Drawing::Path { hexes: routes.path((*goal)?)?, colour: GOLD });
            Some(())
        },
    )
}
