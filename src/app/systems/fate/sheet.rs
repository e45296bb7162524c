use super::*;
use egui::{Align2, RichText, Sense, Stroke, StrokeKind, vec2};

/// Outlines on the sheet the box that this hit would mark.
pub fn foresee(desk: &mut Desk, hit: &Hit, slots: &[usize]) {
    if let Some(Landing::Box(value)) =
        desk.world.part::<Wounds>(hit.victim).map(|it| it.landing(hit, slots))
    {
        desk.foreseen.push(Foreseen { figure: hit.victim, gauge: hit.track.to_string(), value });
    }
}

pub fn show(ui: &mut Ui, world: &World, figure: Id, foreseen: &[Foreseen]) -> Option<()> {
    let (sheet, wounds) = (world.part::<Sheet>(figure)?, world.part::<Wounds>(figure)?);
    ui.spacing_mut().item_spacing.y = 3.0;
    section(ui, "Skills");
    let mut skills: Vec<_> = sheet.skills.iter().collect();
    skills.sort_by_key(|(_, rating)| -**rating);
    for rung in skills.chunk_by(|a, b| a.1 == b.1) {
        ui.horizontal_top(|ui| {
            ui.allocate_ui(vec2(80.0, 18.0), |ui| {
                ui.set_width(80.0);
                ui.label(strong(ladder(*rung[0].1), INK).size(13.0));
            });
            let names: Vec<&str> = rung.iter().map(|(skill, _)| skill.name()).collect();
            ui.add(egui::Label::new(RichText::new(names.join(", ")).size(13.0)).wrap());
        });
    }

    section(ui, "Stress");
    for track in Track::ALL {
        let next =
            foreseen.iter().filter(|it| it.figure == figure && it.gauge == track.to_string());
        stress_row(ui, track, wounds.track(track), &next.map(|it| it.value).collect::<Vec<_>>());
    }
    ui.add_space(2.0);
    row(ui, "Fate points", |ui| {
        let points = sheet.fate_points as usize;
        ui.label(strong(points.to_string(), GOLD));
        ui.label(RichText::new(icons::STAR_FOUR.repeat(points.min(6))).size(16.0).color(GOLD));
    });
    conditions(ui, world, figure);

    if !wounds.slots.is_empty() {
        section(ui, "Consequences");
    }
    for slot in &wounds.slots {
        let only = slot.only.map_or(String::new(), |track| format!(" ({track})"));
        let name = format!("{} {}{only}", capitalised(slot.severity), slot.severity.absorbs());
        ui.horizontal(|ui| {
            ui.label(name);
            ui.with_layout(egui::Layout::right_to_left(egui::Align::Center), |ui| {
                let state = slot
                    .taken
                    .as_deref()
                    .map_or(RichText::new("free").color(FAINT), |it| RichText::new(it).color(RED));
                ui.add(egui::Label::new(state).truncate());
            });
        });
    }

    section(ui, "Aspects");
    let mut aspects: Vec<&Aspect> =
        bearing_on(world, &[figure]).map(|(_, aspect)| aspect).collect();
    aspects
        .sort_by_key(|aspect| (aspect.tag == Sides::NONE, aspect.holder != Holder::Figure(figure)));
    for aspect in aspects {
        let place = (aspect.holder != Holder::Figure(figure)).then(|| aspect.holder.name(world));
        let owners =
            aspect.tag.iter().filter(|&side| world.all::<Figure>().any(|(_, it)| it.side == side));
        let owners = listed(owners.map(|side| world.resource::<SideNames>().of(Seat::Side(side))));
        let (note, hint) = match (owners.is_empty(), place) {
            (false, _) => {
                let ours = world.side(figure).is_some_and(|side| aspect.tag.has(side));
                let note = if ours {
                    muted("free tag").color(GOLD)
                } else {
                    muted("enemy’s tag").color(RED)
                };
                (note, format!("On {}. One free invoke, for {owners}.", aspect.holder.name(world)))
            }
            (true, Some(place)) => {
                (muted("here"), format!("On {place}. Invoking it costs a fate point."))
            }
            (true, None) => (muted(""), "Invoking it costs a fate point.".into()),
        };
        let shown = ui.scope(|ui| {
            card(ui, None, |ui| {
                row(ui, RichText::new(&*aspect.name).size(13.0), |ui| ui.label(note))
            })
        });
        shown.response.on_hover_text(hint);
    }
    gear(ui, sheet);
    Some(())
}

/// A marked box is filled, a foreseen one has a heavy edge, and those from Toughness are edged in gold.
fn stress_row(ui: &mut Ui, track: Track, boxes: StressTrack, foreseen: &[i32]) {
    let colour = if track == Track::Physical { RED } else { BLUE };
    let (rect, response) = ui.allocate_exact_size(vec2(ui.available_width(), 32.0), Sense::hover());
    let marked = listed((1..=boxes.length()).filter(|&number| boxes.is_marked(number)));
    let summary = format!(
        "{} stress: {} marked",
        capitalised(track),
        if marked.is_empty() { "none" } else { &marked }
    );
    response.widget_info(|| egui::WidgetInfo::labeled(egui::WidgetType::Label, true, &summary));
    ui.painter().text(
        rect.left_center(),
        Align2::LEFT_CENTER,
        capitalised(track),
        plain(14.0),
        INK,
    );
    let step = ((rect.width() - 66.0) / boxes.length() as f32).min(37.0);
    for number in 1..=boxes.length() {
        let corner = rect.min + vec2(70.0 + step * (number - 1) as f32, 0.0);
        let square = egui::Rect::from_min_size(corner, vec2(step - step / 9.0, 31.0));
        let (fill, ink) = if boxes.is_marked(number) { (colour, NIGHT) } else { (CARD, MUTED) };
        let (edge, ink) = if foreseen.contains(&number) {
            (Stroke::new(2.5, colour), colour)
        } else {
            (Stroke::new(1.0, RAISED), ink)
        };
        let edge = if number > boxes.boxes.into() && edge.width < 2.0 {
            Stroke::new(1.5, GOLD)
        } else {
            edge
        };
        ui.painter().rect(square, 5.0, fill, edge, StrokeKind::Inside);
        ui.painter().text(square.center(), Align2::CENTER_CENTER, number, bold(13.0), ink);
    }
}

/// What is on the figure just now.
fn conditions(ui: &mut Ui, world: &World, figure: Id) -> Option<()> {
    let stance = world.part::<Stance>(figure)?;
    let blocks = world.all::<Block>().filter(|(id, block)| {
        block.ward != Ward::Seal && blocks_on(world, figure, block.ward).any(|other| other == *id)
    });
    let mut lines: Vec<String> = blocks.filter_map(|(id, _)| Fate.effect(world, id)).collect();
    lines.extend(stance.guarding.then(|| "Full defence: +2".into()));
    lines.extend(stance.crossed.then(|| "Has crossed a border: acts at −1".into()));
    lines.extend(stance.complication.map(|trouble| format!("Compelled: {}", trouble.effect())));
    for line in lines {
        ui.label(RichText::new(line).size(13.0).color(VIOLET));
    }
    Some(())
}

fn gear(ui: &mut Ui, sheet: &Sheet) {
    if sheet.armour > 0 || sheet.toughness.is_some() || !sheet.weapons.is_empty() {
        section(ui, "Arms and armour");
    }
    for weapon in &sheet.weapons {
        row(ui, capitalised(&weapon.name), |ui| {
            ui.label(muted(format!("Weapon {}", weapon.rating)))
        });
    }
    if sheet.armour > 0 {
        ui.label(format!("Armour {}", sheet.armour));
    }
    if let Some(Toughness { level, catch }) = &sheet.toughness {
        ui.label(format!("Toughness: Armour {level} and the gold-edged boxes"));
        if !catch.is_empty() {
            ui.label(muted(format!("The Catch: {}", listed(catch))));
        }
    }
}
