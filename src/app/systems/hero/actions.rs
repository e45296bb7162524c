//! The panels of a Phase's plain actions.

use super::*;

pub fn travel(ui: &mut Ui, desk: &mut Desk, actor: Id) -> Option<()> {
    let (routes, half_move) = routes(desk.world, actor).ok()?;
    let fresh = desk.world.part::<Stance>(actor)?.spent == 0;
    let rate = match Action::travel_end(desk.world, actor, 10) {
        0 => "no END".into(),
        end => format!("1 END for each {} hexes", 10 / end),
    };
    heading(ui, "Move", &format!("Click a hex. It costs {rate}."));
    before_moving(ui, desk, actor);
    let ends = if fresh {
        "It leaves half a Phase, which is enough for an attack"
    } else {
        "It ends the Phase"
    };
    fact(ui, icons::FOOTPRINTS, TEAL, &format!("Up to {half_move} hexes: a half move"), ends);
    if fresh {
        fact(
            ui,
            icons::SNEAKER_MOVE,
            GOLD,
            "Further: a full move",
            "The dashed outline. It takes the whole Phase",
        );
    }
    for (near, colour, style) in [(false, GOLD, Style::Farther), (true, TEAL, Style::Reach)] {
        let hexes =
            routes.reached().iter().filter(|&&hex| (routes.cost(hex) <= Some(half_move)) == near);
        desk.picture.patch(hexes.copied(), colour, style);
    }
    show_path(desk, &routes, |hexes| {
        if hexes <= half_move { "Half move" } else { "Full move" }.into()
    });
    show_exposure(ui, desk, actor);
    desk.sent.push(Action::Move(desk.click?).into());
    Some(())
}

#[derive(Default)]
struct Choice {
    place: usize,
    aim: Option<Aim>,
}

pub fn strike(ui: &mut Ui, desk: &mut Desk, actor: Id) -> Option<()> {
    let (world, tables) = (desk.world, desk.world.resource::<Tables>());
    let arms = world.part::<Sheet>(actor)?.arms();
    let reaches =
        |it: &Power| world.active().any(|foe| it.check_aim(world, actor, Aim::Figure(foe)).is_ok());
    let fresh =
        |_: &Desk| Some(Choice { place: arms.iter().position(reaches).unwrap_or(0), aim: None });
    desk.with_draft(fresh, |desk, Choice { place, aim }| {
        heading(ui, "Strike", "An attack takes half a Phase, and ends it.");
        chips(ui, place, arms.iter().map(|it| it.title(tables)).enumerate());
        let weapon = arms.get(*place)?;
        let dice = Power { size: weapon.dice(world, actor), ..weapon.clone() }.formal_name(tables);
        ui.label(muted(if weapon.is_touch() {
            format!("{dice}, with STR, hand to hand")
        } else {
            dice
        }));
        let aim =
            choose_aim(ui, desk, actor, weapon, aim, |aim| weapon.check_aim(world, actor, aim))?;
        desk.offer("Attack", Action::Attack { weapon: *place, aim });
        preview(ui, desk, actor, weapon, aim)
    })
}

pub fn defend(ui: &mut Ui, desk: &mut Desk, actor: Id) -> Option<()> {
    let world = desk.world;
    heading(ui, "Defend", "Each of these ends the Phase.");
    let (rec, strength) = (stat(world, actor, Stat::Rec), stat(world, actor, Stat::Str));
    let options = [
        (Action::Dodge, "Dodge", format!("+{DODGE} DCV until the next Phase.")),
        (Action::Recover, "Recover", format!("A full Phase: +{rec} STUN and END, at half DCV until the next.")),
        (Action::Hold, "Hold", "Keep what is left of the Phase, and use it just before an enemy acts, or to dodge for free.".into()),
        (Action::Escape, "Break free", format!("Roll {}d6 of STR against what holds you.", (strength / 5).max(1))),
    ];
    let first = if is_bound(world, actor) { Action::Escape } else { Action::Dodge };
    desk.with_draft(
        |_| Some(first),
        |desk, action| {
            chips(ui, action, options.iter().map(|it| (it.0.clone(), it.1)));
            let (_, name, does) = options.iter().find(|it| it.0 == *action)?;
            ui.label(does);
            desk.offer(format!("{name} now"), action.clone());
            Some(())
        },
    )
}

pub fn kept_up(world: &World, actor: Id) -> Vec<Id> {
    let own = |&id: &Id| Action::Drop(id).check(&Turn { actor }, world).is_ok();
    ids::<Working>(world).into_iter().filter(own).collect()
}

struct SetOff(Choice);

pub fn spells(ui: &mut Ui, desk: &mut Desk, actor: Id) -> Option<()> {
    let world = desk.world;
    heading(ui, "Spells kept up", "Switching one off, or setting one off, takes no time.");
    for spell in kept_up(world, actor) {
        let working = world.part::<Working>(spell)?;
        let (name, upkeep) = (working.power.title(world.resource()), working.upkeep());
        desk.button(ui, icons::POWER, &format!("Switch off {name}"), Action::Drop(spell));
        ui.label(muted(format!("It costs {upkeep} END a Phase.")));
    }
    let stored = armed(world, actor, Trigger::Word);
    stored.first()?;
    section(ui, "Waiting on a word");
    desk.with_draft(
        |_| Some(SetOff(Choice::default())),
        |desk, SetOff(Choice { place, aim })| {
            *place = (*place).min(stored.len() - 1);
            chips(ui, place, stored.iter().map(|it| it.1.title(world.resource())).enumerate());
            let (spell, power) = stored.get(*place)?;
            let aim =
                choose_aim(ui, desk, actor, power, aim, |aim| power.check_aim(world, actor, aim))?;
            desk.offer("Say the word", Action::SetOff { spell: *spell, aim });
            preview(ui, desk, actor, power, aim)
        },
    )
}

pub fn other(ui: &mut Ui, desk: &mut Desk, actor: Id) -> Option<()> {
    heading(
        ui,
        "Something else",
        "Say what you try. The referee sets the roll, and what comes of it.",
    );
    let world = desk.world;
    let on = nearest_foe(world, actor, |foe| sees(world, actor, foe).is_ok()).unwrap_or(actor);
    desk.with_draft(
        |_| Some(Venture { description: Text::default(), stat: Stat::Dex, on }),
        |desk, venture| {
            description(ui, "What do you try?", &mut venture.description);
            section(ui, "Aimed at");
            let mut on = Some(venture.on);
            choose_figure(ui, desk, actor, &mut on, |_| true);
            venture.on = on?;
            section(ui, "The roll that you suggest");
            chips(ui, &mut venture.stat, Terms::STATS.map(|it| (it, it.name())));
            desk.offer("Put it to the referee", Action::SomethingElse(venture.clone()));
            section(ui, "Or give up");
            desk.button(ui, icons::FLAG, "Surrender", Action::Surrender);
            Some(())
        },
    )
}
