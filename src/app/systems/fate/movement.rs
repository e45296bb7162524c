//! Reach and path. A walk is taken at a click; a sprint is confirmed, since it rolls.

use super::{roll::chances, *};
use crate::board::Routes;

/// Found once for each place that the figure stands in.
struct Reach {
    from: (Hex, crate::board::Map),
    walk: Routes,
    sprint: Routes,
    goal: Option<Hex>,
}

impl Reach {
    fn of(world: &World, actor: Id) -> Option<Self> {
        let (walk, sprint) =
            (routes(world, actor, Gait::Walk)?, routes(world, actor, Gait::Sprint)?);
        Some(Self { from: (world.hex(actor)?, world.map().clone()), walk, sprint, goal: None })
    }
}

pub fn panel(ui: &mut Ui, desk: &mut Desk, actor: Id) -> Option<()> {
    let (world, here) = (desk.world, desk.world.hex(actor)?);
    heading(ui, "Move", "Click a hex. Walking leaves the turn open, and can be undone.");
    let held = Gait::Walk.check_start(world, actor);
    desk.with_draft(
        |_| Reach::of(world, actor),
        |desk, reach| {
            if (reach.from.0, &reach.from.1) != (here, world.map()) {
                *reach = Reach::of(world, actor)?;
            }
            ui.add_space(4.0);
            match &held {
                Err(refusal) => fact(ui, icons::LOCK, RED, &refusal.0, ""),
                Ok(()) => {
                    for (cost, colour, style) in
                        [(1, GOLD, Style::Farther), (0, TEAL, Style::Reach)]
                    {
                        let hexes = reach
                            .walk
                            .reached()
                            .iter()
                            .filter(|&&hex| reach.walk.cost(hex) == Some(cost));
                        desk.picture.patch(hexes.copied(), colour, style);
                    }
                    fact(ui, icons::FOOTPRINTS, TEAL, "Within the zone: free", "The solid outline");
                    if !world.part::<Stance>(actor)?.crossed {
                        fact(
                            ui,
                            icons::SIGNPOST,
                            GOLD,
                            "Across one open border: −1",
                            "The dashed outline. The −1 is on this turn’s roll",
                        );
                    }
                }
            }
            fact(
                ui,
                icons::SNEAKER_MOVE,
                EMBER,
                "Further: a sprint",
                "It takes the turn. Each border costs a shift of Athletics, and its value besides",
            );
            before_moving(ui, desk, actor);
            show_exposure(ui, desk, actor);

            let walks = |hex| held.is_ok() && reach.walk.cost(hex).is_some();
            if let Some(hex) = desk.click {
                let at_once = walks(hex)
                    .then_some(Action::Walk(hex))
                    .filter(|walk| desk.view.check(walk).is_ok());
                reach.goal = Some(hex).filter(|_| at_once.is_none());
                desk.sent.extend(at_once.map(Into::into));
            }
            for hex in [reach.goal, desk.hover.filter(|&hex| Some(hex) != reach.goal)]
                .into_iter()
                .flatten()
            {
                let (routes, colour) =
                    if walks(hex) { (&reach.walk, INK) } else { (&reach.sprint, EMBER) };
                let Some(hexes) = routes.path(hex).filter(|_| hex != here) else { continue };
                let label = match (walks(hex), Gait::price(world, &hexes)) {
                    (true, Some(0)) => "Free".into(),
                    (true, _) => "Walk · −1 to the roll".into(),
                    (false, Some(shifts)) => format!("Sprint · {}", plural(shifts, "shift")),
                    (false, None) => "Sprint · through a seal".into(),
                };
                desk.picture.label(hex, label, colour, LabelKind::Above);
                desk.picture.marks.push(Drawing::Path { hexes, colour });
            }
            let goal = reach.goal?;
            desk.offer("Sprint", Action::Sprint(goal));
            match Gait::price(world, &reach.sprint.path(goal)?) {
                Some(shifts) => chances(
                    ui,
                    &main_terms(world, actor, Skill::Athletics)?,
                    Bonds::on(world, actor).raise(shifts),
                ),
                None => {
                    fact(ui, icons::QUESTION, GOLD, "A seal of unknown strength is in the way", "")
                }
            }
            Some(())
        },
    )
}
