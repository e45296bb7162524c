//! Mundane attacks and maneuvers, full defence, and conceding.

use super::{choose::*, roll::chances, *};

/// The odds of a rolled action, from the same contest that will resolve it.
fn forecast(ui: &mut Ui, desk: &mut Desk, actor: Id, action: &Action) -> Option<()> {
    let world = desk.world;
    let (skill, opposition) = action.contest(world, actor)?;
    let (terms, bonds) = (main_terms(world, actor, skill)?, Bonds::on(world, actor));
    let bonus = Term::sum(&terms);
    match opposition {
        Opposition::Difficulty(Some(needed)) => chances(ui, &terms, bonds.raise(needed)),
        Opposition::Difficulty(None) => {
            fact(ui, icons::QUESTION, GOLD, "A spell of unknown strength holds it", "")
        }
        Opposition::Defender { target, delivery, harm } => {
            show_aim(desk, actor, world.hex(target)?, EMBER);
            desk.view.check(action).ok()?;
            let guard = Guard::of(
                world,
                target,
                delivery,
                harm.as_ref().and_then(|harm| harm.material.as_ref()),
            )?;
            let abroad = harm.as_ref().map(|it| it.abroad(Some(actor), target, delivery));
            let guard = match &abroad {
                Some(harm) => guard.meeting(world, harm),
                None => guard,
            };
            let odds = guard.odds(harm.as_ref().map_or(0, |harm| harm.weapon), |sum| {
                bonds.aim(bonus + sum, bonus + sum)
            });
            section(ui, "The roll");
            ui.label(muted(format!(
                "{} against {}. A tie hits.",
                Term::working(&terms),
                Term::working(&guard.terms)
            )));
            show_odds(
                ui,
                desk,
                actor,
                target,
                odds,
                guard.has_unknown_block || bonds.are_unknown(),
                harm.map(|_| guard.cover.as_ref()),
            );
            if guard.catch {
                fact(
                    ui,
                    icons::WARNING,
                    GREEN,
                    "This is the target’s Catch",
                    "Toughness will not help",
                );
            }
        }
    }
    hindrance(ui, world, actor);
    Some(())
}

/// Warns of what the odds leave out, and of what acting gives away.
pub fn hindrance(ui: &mut Ui, world: &World, actor: Id) {
    if blocks_on(world, actor, Ward::Bind).next().is_some() {
        fact(
            ui,
            icons::LOCK,
            GOLD,
            &format!("{} is bound", world.name(actor)),
            "The roll must also match the bonds, or nothing happens",
        );
    }
    if is_unseen(world, actor) {
        fact(ui, icons::EYE, GOLD, "Acting against an enemy ends the veil", "");
    }
}

pub fn strike(ui: &mut Ui, desk: &mut Desk, actor: Id) -> Option<()> {
    let (world, view) = (desk.world, desk.view);
    let arms: Vec<&Weapon> = world.part::<Sheet>(actor)?.arms(world.resource()).collect();
    heading(ui, "Strike", "A mundane attack. It costs no stress.");
    let first_usable = |_: &Desk| {
        let reaches = |weapon, target| view.check(&Action::Attack { weapon, target }).is_ok();
        let usable = (0..arms.len()).find_map(|weapon| {
            Some((weapon, nearest_foe(world, actor, |foe| reaches(weapon, foe))?))
        });
        let (weapon, target) =
            usable.unwrap_or((0, nearest_foe(world, actor, |_| true).unwrap_or(actor)));
        Some((weapon, Holder::Figure(target)))
    };
    desk.with_draft(first_usable, |desk, (weapon, target)| {
        section(ui, "Weapon");
        chips(ui, weapon, arms.iter().map(|weapon| capitalised(&weapon.name)).enumerate());
        let Weapon { skill, rating, range, track, material, .. } = arms.get(*weapon)?;
        let range = if *range == 0 {
            "same zone".into()
        } else {
            format!("up to {}", plural((*range).into(), "zone"))
        };
        let material = material.as_ref().map_or(String::new(), |material| format!(" · {material}"));
        ui.label(muted(format!("{skill} · Weapon {rating} · {track} · {range}{material}")));
        section(ui, "Target");
        choose_holder(ui, desk, target, |holder| holder.resister(world, actor).is_some());
        let action = Action::Attack { weapon: *weapon, target: target.resister(world, actor)? };
        desk.offer("Strike", action.clone());
        forecast(ui, desk, actor, &action)
    })
}

struct Maneuver {
    removing: bool,
    idea: Preparation,
    on: Holder,
    aspect: Option<Id>,
}

pub fn maneuver(ui: &mut Ui, desk: &mut Desk, actor: Id) -> Option<()> {
    let (world, ideas) = (desk.world, &desk.world.resource::<Tables>().maneuvers);
    let sheet = world.part::<Sheet>(actor)?;
    heading(ui, "Maneuver", "Add an aspect with a free tag, or remove one. It costs no stress.");
    let best = ideas.iter().max_by_key(|idea| sheet.skill(idea.skill))?;
    let fresh = |_: &Desk| {
        Some(Maneuver {
            removing: false,
            idea: best.clone(),
            on: Holder::Figure(actor),
            aspect: None,
        })
    };
    desk.with_draft(fresh, |desk, draft| {
        chips(ui, &mut draft.removing, [(false, "Add an aspect"), (true, "Remove one")]);
        section(ui, "Aspect");
        if draft.removing {
            choose_passing_aspect(ui, world, &mut draft.aspect);
        } else {
            name_aspect(ui, &mut draft.idea, ideas);
            section(ui, "On");
            choose_holder(ui, desk, &mut draft.on, |_| true);
        }
        section(ui, "Skill");
        choose_skill(ui, world, actor, &mut draft.idea.skill);
        let Preparation { skill, aspect } = draft.idea.clone();
        let action = match (draft.removing, draft.aspect) {
            (false, _) => Action::Maneuver { skill, aspect, on: draft.on },
            (true, Some(aspect)) => Action::Remove { skill, aspect },
            (true, None) => {
                desk.withhold("Try it", "No aspect in play can be removed.");
                return Some(());
            }
        };
        desk.offer("Try it", action.clone());
        forecast(ui, desk, actor, &action)
    })
}

/// Picking one of the ideas brings its skill with it.
pub fn name_aspect(ui: &mut Ui, draft: &mut Preparation, ideas: &[Preparation]) {
    let before = draft.aspect.clone();
    let names: Vec<Text> = ideas.iter().map(|idea| idea.aspect.clone()).collect();
    words(ui, "Name the aspect", &mut draft.aspect, &names);
    if let Some(idea) =
        ideas.iter().find(|idea| idea.aspect == draft.aspect && idea.aspect != before)
    {
        draft.skill = idea.skill;
    }
}

pub fn defend(ui: &mut Ui, desk: &mut Desk, actor: Id) -> Option<()> {
    let subtitle = format!(
        "{} gives up acting, for +2 on every defence until their next turn.",
        desk.world.name(actor)
    );
    heading(ui, "Full defence", &subtitle);
    desk.offer("Take full defence", Action::FullDefence);
    Some(())
}

pub fn concede(ui: &mut Ui, desk: &mut Desk, actor: Id) -> Option<()> {
    let (name, points) =
        (desk.world.name(actor), desk.world.part::<Wounds>(actor)?.consequences_taken());
    heading(ui, "Concede", &format!("{name} leaves the fight, and you say how."));
    desk.with_draft(
        |_| Some(Text::default()),
        |desk, how| {
            words(ui, "How it ends (optional)", how, &[]);
            let gain = format!("{name} gains {}", plural(points as i32, "fate point"));
            fact(
                ui,
                icons::STAR_FOUR,
                GOLD,
                &gain,
                "One for each consequence taken, paid in the aftermath",
            );
            desk.offer("Concede the fight", Action::Concede(optional(how)));
            Some(())
        },
    )
}
