//! A mage's time before and after the encounter.

use super::*;

#[derive(Clone, Copy, Default, PartialEq)]
enum Page {
    #[default]
    Study,
    Charm,
}

struct Sitting {
    page: Page,
    hours: i32,
    teacher: Option<Id>,
}

pub fn panel(ui: &mut Ui, desk: &mut Desk) -> Option<()> {
    let (world, &Prepare { actor }) = (desk.world, desk.view.asked()?);
    let (mage, minutes) = (world.part::<Mage>(actor)?, world.part::<Preparing>(actor)?.0);
    let (name, over) = (world.name(actor), world.resource::<Clock>().outcome().is_some());
    desk.subject = Some(actor);
    let fresh =
        Sitting { page: Page::Study, hours: Studied::hours_left(world, actor), teacher: None };
    desk.with_draft(
        |_| Some(fresh),
        |desk, sitting| {
            if !over {
                chips(
                    ui,
                    &mut sitting.page,
                    [(Page::Study, "Study"), (Page::Charm, "Set a spell on a Trigger")],
                );
                ui.add_space(6.0);
            }
            if sitting.page == Page::Charm {
                return charm(ui, desk, actor).or(Some(()));
            }
            let experience = world.part::<hero::Sheet>(actor)?.experience;
            let time =
                format!("{name} has {} and {experience} experience.", time_span(minutes as i32));
            heading(ui, if over { "The aftermath" } else { "Prepare" }, &time);
            desk.offer(if over { "Done" } else { "Ready" }, Ready);
            if mage.books.is_empty() {
                ui.label(muted(format!("{name} has no book or scroll to study.")));
            } else {
                terms(ui, desk, actor, sitting);
            }
            for place in 0..mage.books.len() {
                ui.push_id(place, |ui| book(ui, desk, actor, place, sitting));
            }
            for (place, spell) in
                mage.spells.iter().enumerate().filter(|it| over && !it.1.short_term)
            {
                let label =
                    format!("Improve {}: 3 experience for +1", spell.power.title(world.resource()));
                desk.button(ui, icons::TREND_UP, &label, Lesson::Improve(place));
            }
            if mage.powerless {
                desk.button(ui, icons::HANDS_PRAYING, "Do a day of penance", Lesson::Penance);
            }
            Some(())
        },
    )
}

/// How long a sitting is, and with whom.
fn terms(ui: &mut Ui, desk: &Desk, actor: Id, sitting: &mut Sitting) {
    let world = desk.world;
    stepper(
        ui,
        "Hours at a sitting",
        &mut sitting.hours,
        1..=Studied::hours_left(world, actor).max(1),
    );
    let teachers = world
        .all::<Mage>()
        .filter(|&(id, it)| id != actor && world.allied(actor, id) && it.teaching().is_some());
    let teachers: Vec<_> =
        teachers.map(|(id, _)| (Some(id), format!("Taught by {}", world.name(id)))).collect();
    if !teachers.is_empty() {
        chips(ui, &mut sitting.teacher, [(None, "Alone".into())].into_iter().chain(teachers));
    }
    let poor = if world.resource::<Tables>().poor_study_conditions {
        " Conditions are poor: a missed INT roll halves the time."
    } else {
        ""
    };
    ui.label(muted(format!(
        "Every four hours, the verb, the noun and a teacher can each add an hour. A teacher spends the time too.{poor}"
    )));
}

fn book(ui: &mut Ui, desk: &mut Desk, actor: Id, place: usize, sitting: &Sitting) -> Option<()> {
    let (world, mage) = (desk.world, desk.world.part::<Mage>(actor)?);
    let book = mage.books.get(place)?;
    let (Learned { power, noun, .. }, tables) = (&book.spell, world.resource());
    let coded =
        if book.coded { ". In code: half speed, and an INT roll every two hours" } else { "" };
    let (glyph, colour) = noun_look(world, Some(*noun));
    let about = format!("{} of {}{coded}", power.formal_name(tables), noun.name());
    section(ui, "A text to study");
    fact(ui, glyph, colour, &power.title(tables), &about);
    let course = book.course(world, mage);
    let goal = if book.minutes < course { course } else { book.whole(world, mage) };
    let label = if goal > course { "Hours to the full skill" } else { "Hours to a first grasp" };
    let hours = (goal + 59) / 60;
    let done = if book.minutes < goal { book.minutes / 60 } else { hours };
    gauge(ui, actor, label, (done, hours), colour, &[]);
    ui.horizontal_wrapped(|ui| {
        let study = Lesson::Study { book: place, hours: sitting.hours, teacher: sitting.teacher };
        desk.button(
            ui,
            icons::BOOK_OPEN,
            &format!("Study for {}", plural(sitting.hours, "hour")),
            study,
        );
        if mage.talents.contains(&Talent::Cramming) {
            let minutes = plural(book.cramming_minutes(world, mage) as i32, "minute");
            desk.button(ui, icons::LIGHTNING, &format!("Cram in {minutes}"), Lesson::Cram(place));
        }
        let terms = book
            .next_skill(world, actor)
            .map_or(String::new(), |(skill, price)| format!(" at {skill}, for {price} experience"));
        desk.button(ui, icons::GRADUATION_CAP, &format!("Learn it{terms}"), Lesson::Learn(place));
    });
    Some(())
}

fn charm(ui: &mut Ui, desk: &mut Desk, actor: Id) -> Option<()> {
    let world = desk.world;
    desk.with_draft(
        |_| weave::Draft::fresh(world, actor),
        |desk, draft| {
            draft.recipe.power.trigger.get_or_insert(hero::Trigger::Word);
            let Some(Aim::Figure(on)) = draft.show(ui, desk, actor, TIME_CHART.len() - 1)? else {
                return None;
            };
            let charm = Charm { recipe: draft.recipe.clone(), on };
            let minutes = plural(charm.minutes(world.part(actor)?) as i32, "minute");
            desk.offer(format!("Set the spell, in {minutes}"), charm);
            Some(())
        },
    )
}
