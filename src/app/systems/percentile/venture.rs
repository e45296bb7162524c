//! Guarding, giving up, and "something else", for the player and for the referee.

use super::*;

fn choose_skill(ui: &mut Ui, world: &World, actor: Id, skill: &mut Skill) {
    let entry = |skill| (skill, format!("{skill} {}%", Test::of(world, actor, skill).rating()));
    list(ui, "Skill", skill, &Skill::ALL.map(entry));
}

/// A stepper in tens of percentage points.
fn choose_modifier(ui: &mut Ui, name: &str, modifier: &mut i32) {
    let mut tens = *modifier / 10;
    stepper(ui, name, &mut tens, Terms::MODIFIERS.start() / 10..=Terms::MODIFIERS.end() / 10);
    *modifier = tens * 10;
}

pub fn other(ui: &mut Ui, desk: &mut Desk, actor: Id) -> Option<()> {
    let world = desk.world;
    heading(ui, "Something else", "Say what you try. The referee sets the test and its result.");
    desk.with_draft(
        |_| Some(Venture { description: Text::default(), skill: Skill::Athletics }),
        |desk, venture| {
            description(ui, "What do you try?", &mut venture.description);
            choose_skill(ui, world, actor, &mut venture.skill);
            desk.offer("Put it to the referee", Action::SomethingElse(venture.clone()));
            Some(())
        },
    );
    section(ui, "Or");
    desk.button(ui, icons::SHIELD, "Go on guard", Action::Guard);
    let bonus = signed(world.resource::<Tables>().modifiers.guarding);
    ui.label(muted(format!("The action buys {bonus}% to every defence until the next turn.")));
    desk.button(ui, icons::FLAG, "Give up the fight", Action::Concede);
    Some(())
}

pub fn set_test(ui: &mut Ui, desk: &mut Desk) -> Option<()> {
    let (world, &Setting { actor, ref venture }) = (desk.world, desk.view.asked()?);
    heading(ui, "Set the test", &format!("{}: “{}”", world.name(actor), venture.description));
    desk.subject = Some(actor);
    desk.with_draft(
        |_| Some(Terms { skill: venture.skill, modifier: 0 }),
        |desk, terms| {
            choose_skill(ui, world, actor, &mut terms.skill);
            choose_modifier(ui, "Modifier, in steps of 10%", &mut terms.modifier);
            show_test(ui, &terms.test(world, actor), "to succeed");
            desk.offer("Call for the test", *terms);
            Some(())
        },
    )
}

pub fn judge(ui: &mut Ui, desk: &mut Desk) -> Option<()> {
    let (world, &Judging { actor, ref venture, grade }) = (desk.world, desk.view.asked()?);
    let attempt = format!("{}: “{}”", world.name(actor), venture.description);
    heading(ui, &format!("A {}", grade.name()), &attempt);
    let edge = Upshot::Edge(world.resource::<Tables>().venture_edge);
    let upshot = if grade.succeeds() { edge } else { Upshot::Nothing };
    desk.with_draft(
        |_| Some((upshot, Some(actor), Text::default())),
        |desk, (upshot, figure, telling)| {
            section(ui, "What comes of it");
            let kinds = [
                (Upshot::Nothing, "Nothing"),
                (edge, "An edge or setback"),
                (Upshot::Wound(3), "A wound"),
                (Upshot::Prone, "A fall"),
                (Upshot::Move(world.hex(actor)?), "A move"),
            ];
            let mut kind = std::mem::discriminant(upshot);
            if chips(ui, &mut kind, kinds.map(|(it, name)| (std::mem::discriminant(&it), name))) {
                *upshot = kinds.into_iter().find(|it| std::mem::discriminant(&it.0) == kind)?.0;
            }
            if *upshot != Upshot::Nothing {
                choose_figure(ui, desk, actor, figure, |_| true);
            }
            match upshot {
                Upshot::Edge(amount) => choose_modifier(ui, "Next test, in steps of 10%", amount),
                Upshot::Wound(amount) => stepper(ui, "HP", amount, Upshot::WOUNDS),
                Upshot::Move(to) => {
                    *to = desk.click.filter(|_| desk.clicked_figure().is_none()).unwrap_or(*to);
                    desk.picture.patch([*to], GOLD, Style::Reach);
                }
                Upshot::Nothing | Upshot::Prone => {}
            }
            words(ui, "Tell it your way (optional)", telling, &[]);
            desk.offer(
                "So ruled",
                Ruling { upshot: *upshot, figure: (*figure)?, words: optional(telling) },
            );
            Some(())
        },
    )
}
