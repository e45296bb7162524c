//! After the control roll: invokes, the split of loose shifts, and a spray's aims.

use super::*;
use egui::{Rect, Sense, WidgetInfo, vec2};

fn introduce(ui: &mut Ui, desk: &mut Desk, caster: Id, cast: &Cast) {
    heading(ui, &cast.spell.title(), &cast.spell.budget());
    desk.subject = Some(caster);
    preview::draw(desk, caster, &cast.spell);
}

/// The invokes and the split on one panel, since each bears on the other.
pub fn rolled(ui: &mut Ui, desk: &mut Desk) -> Option<()> {
    let &Invoking { who: caster, check } = desk.view.asked()?;
    let (id, cast) = desk.world.all::<Cast>().find(|(_, cast)| cast.roll == Some(check))?;
    let check = desk.world.part::<Check>(check)?;
    let total = check.tally.total();
    introduce(ui, desk, caster, cast);
    roll_panel(ui, desk, check);
    desk.offer("Release the spell", Invoke::Keep);
    if cast.loose(total) == 0 {
        if !cast.spell.all_defenders(desk.world, caster).is_empty() {
            section(ui, "If you release it");
        }
        marks(ui, desk, caster, cast, 0, total);
        return Some(());
    }
    desk.prompt = Some(Loose { caster, cast: id, shifts: cast.loose(total) }.prompt(desk.world));
    split_card(ui, desk, caster, cast, total)
}

pub fn loose(ui: &mut Ui, desk: &mut Desk) -> Option<()> {
    let &Loose { caster, cast, .. } = desk.view.asked()?;
    let cast = desk.world.part::<Cast>(cast)?;
    introduce(ui, desk, caster, cast);
    if let Some(tally) = desk.last_roll.filter(|_| cast.rote_control.is_none()) {
        landed(ui, "Control roll", tally);
    }
    desk.commit =
        Some(Commit { label: "Release the spell".into(), answers: vec![], ready: Ok(()) });
    split_card(ui, desk, caster, cast, cast.targeting)
}

/// Adds the split to what the main button sends, and the marking of the box that the card has shown.
fn split_card(ui: &mut Ui, desk: &mut Desk, caster: Id, cast: &Cast, total: i32) -> Option<()> {
    let (world, shifts) = (desk.world, cast.loose(total));
    let wounds = world.part::<Wounds>(caster)?;
    // Start from the most backlash that costs no consequence.
    let bearable = |split: &Split| wounds.landing(&split.hit(world, caster), &[]) != Landing::Out;
    let fresh = (0..=shifts)
        .rev()
        .map(|backlash| Split { backlash, track: Track::Physical })
        .find(bearable);
    ui.add_space(4.0);
    desk.with_draft(
        |_| Some((fresh?, false)),
        |desk, (split, weighs)| {
            card(ui, Some(EMBER), |ui| {
                ui.label(title(
                    format!(
                        "{} {} loose",
                        plural(shifts, "shift"),
                        if shifts == 1 { "is" } else { "are" }
                    ),
                    22.0,
                ));
                slider(ui, &mut split.backlash, shifts);
                side_by_side(ui, |ui| {
                    ui.add_sized(
                        [120.0, 28.0],
                        egui::Label::new(egui::RichText::new("Take backlash on").color(MUTED)),
                    );
                    choose_track(ui, &mut split.track);
                });
                section(ui, "If you confirm");
                outlook(ui, desk, caster, cast, total, *split);
            });
            let hit = split.hit(world, caster);
            let is_asked = world.is_active(caster) && hit.stress > 0 && hit.is_worth_asking(wounds);
            let has_box = is_asked && bearable(split) && !world.has::<Unbreakable>(caster);
            if has_box {
                checkbox(ui, weighs, "Take a consequence for it instead");
            }
            let answers = &mut desk.commit.as_mut()?.answers;
            answers.push((*split).into());
            answers.extend((has_box && !*weighs).then(|| Absorb::default().into()));
            Some(())
        },
    )
}

/// Backlash fills it from the left, and fallout is the rest.
fn slider(ui: &mut Ui, backlash: &mut i32, shifts: i32) {
    let before = *backlash;
    row(ui, strong(format!("Backlash {backlash}"), RED), |ui| {
        ui.label(strong(format!("Fallout {}", shifts - before), GOLD))
    });
    let (rect, response) =
        ui.allocate_exact_size(vec2(ui.available_width(), 24.0), Sense::CLICK | Sense::DRAG);
    response.widget_info(|| WidgetInfo::slider(true, before.into(), "Backlash or fallout"));
    let rail = Rect::from_center_size(rect.center(), vec2(rect.width() - 22.0, 8.0));
    if let Some(pointer) = response.interact_pointer_pos() {
        *backlash = ((pointer.x - rail.left()) / rail.width() * shifts as f32).round() as i32;
    }
    *backlash += nudge(ui);
    *backlash = (*backlash).clamp(0, shifts);
    if *backlash != before {
        ui.ctx().request_repaint();
    }
    let notch =
        |shift: i32| rail.left_center() + vec2(rail.width() * shift as f32 / shifts as f32, 0.0);
    let painter = ui.painter();
    painter.rect_filled(rail, 4.0, GOLD);
    painter.rect_filled(rail.with_max_x(notch(*backlash).x), 4.0, RED);
    for shift in 1..shifts {
        painter.circle_filled(notch(shift), 2.0, CARD);
    }
    painter.circle_filled(notch(*backlash), 11.0, INK);
}

fn outlook(
    ui: &mut Ui,
    desk: &mut Desk,
    caster: Id,
    cast: &Cast,
    total: i32,
    split: Split,
) -> Option<()> {
    let (world, name) = (desk.world, desk.world.name(caster));
    let (hit, fallout) = (split.hit(world, caster), cast.loose(total) - split.backlash);
    if !world.is_active(caster) {
        fact(
            ui,
            icons::SKULL,
            RED,
            &format!("{name} is already taken out"),
            "The spell still goes off",
        );
    } else if hit.stress > 0 {
        let detail = format!("A hit of {}, past all armour", hit.stress);
        fact(
            ui,
            icons::HEART_BREAK,
            RED,
            &format!("{name} {}", hit.outlook(world.part(caster)?)),
            &detail,
        );
        foresee(desk, &hit, &[]);
    }
    let (spell, (glyph, colour)) =
        (cast.weakened(fallout), element_look(world, &cast.spell.element));
    let reached = cast.reached(fallout).len();
    let rating = listed(spell.ratings.iter().map(|&rating| spell.effect.rated(rating)));
    let (statement, detail) = match fallout {
        0 => (format!("The spell keeps {rating}"), String::new()),
        _ if reached == 0 => ("The spell fails".into(), "Too little power is left in it".into()),
        _ if reached < spell.targets.len() => {
            (format!("The spell reaches only {}", plural(reached as i32, "target")), spell.budget())
        }
        _ if spell.exchanges < cast.spell.exchanges => {
            ("The spell is cut short".into(), spell.budget())
        }
        _ => (format!("The spell drops to {rating}"), String::new()),
    };
    fact(ui, glyph, colour, &statement, &detail);
    if fallout > 0 {
        let statement = format!("The referee spends {} of fallout", plural(fallout, "shift"));
        fact(ui, icons::WARNING, GOLD, &statement, &format!("On the scene or anyone but {name}"));
    }
    marks(ui, desk, caster, cast, fallout, total);
    Some(())
}

/// The odds now that the aim is known.
fn marks(ui: &mut Ui, desk: &mut Desk, caster: Id, cast: &Cast, fallout: i32, total: i32) {
    let (spell, reached) = (cast.weakened(fallout), cast.reached(fallout));
    let share = |place| {
        formula::even_share(total, reached.len(), reached.partition_point(|&other| other < place))
    };
    let bonds = Bonds::on(desk.world, caster);
    let aim = |_, place| bonds.aim(total, if spell.is_spray() { share(place) } else { total });
    for mark in Mark::all(desk.world, caster, &spell, reached.iter().copied(), aim) {
        preview::show_mark(
            ui,
            desk,
            caster,
            &spell,
            Mark { uncertain: mark.uncertain || bonds.are_unknown(), ..mark },
        );
    }
}

pub fn spray(ui: &mut Ui, desk: &mut Desk) -> Option<()> {
    let (world, spray) = (desk.world, desk.view.asked::<Spray>()?);
    let cast = world.part::<Cast>(spray.cast)?;
    let spell = cast.weakened(cast.fallout);
    introduce(ui, desk, spray.caster, cast);
    section(ui, &format!("Share out an aim of {}", spray.total));
    desk.with_draft(
        |_| Some(Aims::even(spray)),
        |desk, aims| {
            for (&place, aim) in spray.places.iter().zip(&mut aims.0) {
                let name = spell.targets.get(place)?.name(world);
                ui.push_id(place, |ui| stepper(ui, &name, aim, 0..=spray.total));
                for mark in Mark::all(world, spray.caster, &spell, [place], |_, _| *aim) {
                    preview::show_mark(ui, desk, spray.caster, &spell, mark);
                }
            }
            desk.offer("Loose the spray", aims.clone());
            Some(())
        },
    )
}
