//! Using a spell that is still granted.

use super::*;

#[derive(Default)]
struct Draft {
    boon: Option<Id>,
    aim: Option<Aim>,
}

pub fn panel(ui: &mut Ui, desk: &mut Desk, caster: Id) -> Option<()> {
    let (world, tables) = (desk.world, desk.world.resource::<hero::Tables>());
    let all = boons(world, caster);
    desk.with_draft(
        |_| Some(Draft::default()),
        |desk, draft| {
            let idle = all.iter().rev().find(|it| it.1.running(world).is_none());
            let &(id, boon) =
                all.iter().find(|it| Some(it.0) == draft.boon).or(idle).or(all.first())?;
            let (power, end) = (&boon.power, boon.power.end(tables));
            draft.boon = Some(id);
            power_heading(ui, tables, power, None, end);
            chips(ui, &mut draft.boon, all.iter().map(|it| (Some(it.0), it.1.power.title(tables))));
            let time = ["It takes no time", "It takes half a Phase", "It ends the Phase"]
                [usize::from(boon.halves())];
            fact(
                ui,
                icons::HOURGLASS,
                GREEN,
                &format!("Granted: {}", time_left(world, boon)),
                &if is_under::<Stresses>(world, caster) {
                    "While Stressed, it must be rolled for again".into()
                } else {
                    format!("No roll to invoke. {time}")
                },
            );
            if let Some(spell) = boon.running(world) {
                desk.offer("Switch it off", hero::Action::Drop(spell));
                return Some(());
            }
            let aim = choose_aim(ui, desk, caster, power, &mut draft.aim, |aim| {
                power.check_aim(world, caster, aim)
            })?;
            desk.offer(
                if power.is_constant() { "Switch it on" } else { "Use it again" },
                Plea::Reuse { boon: id, aim },
            );
            let again = crate::magic::invocation::Invocation::renewing(world, boon, aim);
            let casting = again.as_ref().map_or(vec![], |_| Invocation::modifiers(world, caster));
            let cast = again.map_or(1.0, |it| super::invoke::prospects(ui, desk, caster, &it));
            show_end(ui, desk, caster, end, if power.is_constant() { end } else { 0 });
            preview_of_spell(
                ui,
                desk,
                caster,
                power,
                aim,
                Spellcraft { college: None, cast, casting: &casting },
            )
        },
    )
}
