//! "Something else", for the player and for the referee.

use super::{choose::*, roll::chances, *};

pub fn describe(ui: &mut Ui, desk: &mut Desk, actor: Id) -> Option<()> {
    let world = desk.world;
    heading(
        ui,
        "Something else",
        "Say what you try. The referee sets the roll, and what comes of it.",
    );
    let fresh = |_: &Desk| {
        Some(Venture { description: Text::default(), skill: Skill::Athletics, on: Holder::Scene })
    };
    desk.with_draft(fresh, |desk, venture| {
        description(ui, "What do you try?", &mut venture.description);
        section(ui, "Aimed at");
        choose_holder(ui, desk, &mut venture.on, |_| true);
        section(ui, "The skill that you suggest");
        choose_skill(ui, world, actor, &mut venture.skill);
        desk.offer("Put it to the referee", Action::SomethingElse(venture.clone()));
        Some(())
    })
}

fn recall(ui: &mut Ui, desk: &mut Desk, actor: Id, venture: &Venture, title: &str) {
    let (name, aim) = (desk.world.name(actor), venture.on.name(desk.world));
    heading(ui, title, &format!("{name}, aiming at {aim}: “{}”", venture.description));
    desk.subject = Some(actor);
}

pub fn set_roll(ui: &mut Ui, desk: &mut Desk) -> Option<()> {
    let (world, Setting { actor, venture }) = (desk.world, desk.view.asked()?);
    recall(ui, desk, *actor, venture, "Set the roll");
    desk.with_draft(
        |_| Some(Terms { skill: venture.skill, difficulty: 2 }),
        |desk, terms| {
            section(ui, "Skill");
            choose_skill(ui, world, *actor, &mut terms.skill);
            stepper(ui, "Difficulty", &mut terms.difficulty, Terms::DIFFICULTIES);
            chances(ui, &main_terms(world, *actor, terms.skill)?, terms.difficulty);
            desk.offer("Call for the roll", *terms);
            Some(())
        },
    )
}

#[derive(Clone, Copy, PartialEq)]
enum Kind {
    Nothing,
    Aspect,
    Remove,
    Stress,
    Move,
}

struct Draft {
    kind: Kind,
    words: Text,
    name: Text,
    on: Holder,
    aspect: Option<Id>,
    track: Track,
    amount: i32,
    to: Option<Hex>,
}

pub fn judge(ui: &mut Ui, desk: &mut Desk) -> Option<()> {
    let Judging { actor, venture, shifts } = desk.view.asked()?;
    let verdict = if *shifts >= 0 {
        format!("A success by {shifts}")
    } else {
        format!("A failure by {}", -shifts)
    };
    recall(ui, desk, *actor, venture, &verdict);
    let (kind, name) =
        (if *shifts >= 0 { Kind::Aspect } else { Kind::Nothing }, venture.description.clone());
    let (words_so_far, track, amount) = (Text::default(), Track::Physical, shifts.abs());
    let fresh = Draft {
        kind,
        words: words_so_far,
        name,
        on: venture.on,
        aspect: None,
        track,
        amount,
        to: None,
    };
    desk.with_draft(
        |_| Some(fresh),
        |desk, draft| {
            section(ui, "What comes of it");
            let kinds = [Kind::Nothing, Kind::Aspect, Kind::Remove, Kind::Stress, Kind::Move];
            chips(
                ui,
                &mut draft.kind,
                kinds.into_iter().zip([
                    "Nothing",
                    "An aspect",
                    "An aspect goes",
                    "Stress",
                    "Someone moves",
                ]),
            );
            let upshot = upshot(ui, desk, draft);
            words(ui, "Tell it your way (optional)", &mut draft.words, &[]);
            match upshot {
                Some(upshot) => {
                    desk.offer("So ruled", Ruling { upshot, words: optional(&draft.words) })
                }
                None if draft.kind == Kind::Move => {
                    desk.withhold("So ruled", "Click the hex where they end up.")
                }
                None => desk.withhold("So ruled", "No aspect in play can be removed."),
            }
            Some(())
        },
    )
}

fn upshot(ui: &mut Ui, desk: &mut Desk, draft: &mut Draft) -> Option<Upshot> {
    let mut figure = |ui: &mut Ui, desk: &mut Desk| {
        choose_holder(ui, desk, &mut draft.on, |holder| matches!(holder, Holder::Figure(_)));
        if let Holder::Figure(figure) = draft.on { Some(figure) } else { None }
    };
    Some(match draft.kind {
        Kind::Nothing => Upshot::Nothing,
        Kind::Aspect => {
            words(ui, "Name the aspect", &mut draft.name, &[]);
            choose_holder(ui, desk, &mut draft.on, |_| true);
            Upshot::Aspect { name: draft.name.clone(), on: draft.on }
        }
        Kind::Remove => {
            choose_passing_aspect(ui, desk.world, &mut draft.aspect);
            Upshot::Remove(draft.aspect?)
        }
        Kind::Stress => {
            let victim = figure(ui, desk)?;
            choose_track(ui, &mut draft.track);
            stepper(ui, "Stress", &mut draft.amount, Upshot::STRESS);
            Upshot::Stress { victim, track: draft.track, amount: draft.amount }
        }
        Kind::Move => {
            let figure = figure(ui, desk)?;
            draft.to = desk.click.filter(|_| desk.clicked_figure().is_none()).or(draft.to);
            desk.picture.marks.push(Drawing::Path {
                hexes: vec![desk.world.hex(figure)?, draft.to?],
                colour: GOLD,
            });
            Upshot::Move { figure, to: draft.to? }
        }
    })
}
