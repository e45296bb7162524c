//! The power builder.

use super::*;

/// The power's name, and its points and END as they change.
pub fn power_heading(ui: &mut Ui, tables: &Tables, power: &Power, real: Option<i32>, end: i32) {
    let Cost { base, advantages, active, .. } = power.cost(tables);
    let times =
        if advantages > 0 { format!(" × {}", quarters(4 + advantages)) } else { String::new() };
    let points = format!(
        "{base} base{times} · {active} Active · {} Real · {end} END",
        real.unwrap_or(active)
    );
    let title: String = power.title(tables).chars().take(26).collect();
    heading(ui, &title, &points);
}

/// A chip for each favourite, in a row that the caller has begun.
pub fn favourites(ui: &mut Ui, world: &World, user: Id, power: &mut Power) {
    let tables = world.resource::<Tables>();
    ui.spacing_mut().button_padding.x = 7.0;
    ui.spacing_mut().item_spacing = egui::vec2(4.0, 4.0);
    for favourite in world.part::<Sheet>(user).into_iter().flat_map(|it| &it.favourites) {
        let name: String = favourite.title(tables).chars().take(30).collect();
        let chip = chip(ui, &name, power == favourite, GOLD, &Ok(()));
        if chip.on_hover_text(favourite.formal_name(tables)).clicked() {
            *power = favourite.clone();
        }
    }
}

/// A name for the power, and the button that keeps it among the favourites or drops it.
pub fn keep_favourite(ui: &mut Ui, desk: &mut Desk, user: Id, power: &mut Power) -> Option<()> {
    section(ui, "Keep it");
    if power.kind != Kind::FreeForm {
        words(ui, "Give it a name (optional)", &mut power.name, &[]);
    }
    let kept = desk.world.part::<Sheet>(user)?.favourites.contains(power);
    let label = if kept { "Drop from favourites" } else { "Keep as a favourite" };
    desk.button(ui, icons::STAR, label, Action::Favour(power.clone()));
    Some(())
}

/// A new kind of power starts at about `points` Active Points. `note` may remark on each kind.
pub fn build_power(
    ui: &mut Ui,
    world: &World,
    power: &mut Power,
    points: i32,
    note: impl Fn(Kind) -> String,
) {
    let (tables, before) = (world.resource::<Tables>(), power.clone());
    let kinds: Vec<_> = Kind::ALL
        .into_iter()
        .map(|kind| (kind, format!("{}{}", tables.price(kind).name, note(kind))))
        .collect();
    if list(ui, "Power", &mut power.kind, &kinds) {
        let fresh = Power { trigger: power.trigger, into: Stat::End, ..Power::new(power.kind, 1) };
        *power =
            fresh.scaled_to(points, tables).filter(|it| it.kind != Kind::Detect).unwrap_or(fresh);
    }
    let price = tables.price(power.kind);
    ui.label(muted(&*price.does));
    if power.kind == Kind::FreeForm {
        words(ui, "Describe the power", &mut power.name, &[]);
    }
    if power.kind.modes().len() > 1 {
        chips(ui, &mut power.mode, power.kind.modes().iter().copied());
    }
    characteristics(ui, power);
    if price.most > 1 {
        power.size += nudge(ui);
        stepper(ui, &price.unit, &mut power.size, 1..=price.most);
    }
    if power.kind == Kind::Summon {
        let known = tables.creatures.iter().map(|it| ((it.points + 4) / 5, &*it.name));
        chips(ui, &mut power.size, known);
    }
    let mut taken: Vec<&str> = power.advantages.iter().map(|it| it.name()).collect();
    taken.extend((power.shape != Shape::Single).then(|| power.shape.name()));
    taken.extend(power.trigger.map(Trigger::name));
    taken.extend(price.adders.iter().filter(|it| power.adders.contains(&it.0)).map(|it| &*it.1));
    let summary = if taken.is_empty() {
        "Area, advantages and adders".into()
    } else {
        format!("With: {}", taken.join(", "))
    };
    egui::CollapsingHeader::new(summary)
        .id_salt("advantages")
        .show_unindented(ui, |ui| advantages(ui, tables, power));
    power.tidy(tables);
    if *power != before {
        ui.ctx().request_repaint();
    }
}

fn characteristics(ui: &mut Ui, power: &mut Power) {
    let adjusts =
        matches!(power.kind, Kind::Drain | Kind::Aid | Kind::Transfer) && !power.is_on_spell();
    let options = |verb: &str| Stat::ALL.map(|it| (it, format!("{verb} {}", it.name())));
    if adjusts {
        let verb = if power.kind == Kind::Aid { "Raises" } else { "Takes" };
        list(ui, "Characteristic", &mut power.stat, &options(verb));
    }
    if adjusts && power.kind == Kind::Transfer {
        list(ui, "Feeds", &mut power.into, &options("Feeds"));
    }
}

fn advantages(ui: &mut Ui, tables: &Tables, power: &mut Power) {
    let priced = |name: &str, count| {
        if count == 0 { name.into() } else { format!("{name} +{}", quarters(count)) }
    };
    ui.spacing_mut().button_padding.x = 7.0;
    if power.takes_shapes() {
        chips(ui, &mut power.shape, Shape::ALL.map(|it| (it, priced(it.name(), it.quarters()))));
        if power.shape.doubles() {
            stepper(ui, "Doublings, +¼ each", &mut power.doublings, 0..=Power::MAX_DOUBLINGS);
        }
        ui.separator();
    }
    ui.horizontal_wrapped(|ui| {
        let fitting: Vec<_> = Advantage::ALL.into_iter().filter(|&it| power.takes(it)).collect();
        for advantage in fitting {
            let chip = chip(
                ui,
                &priced(advantage.name(), advantage.quarters()),
                power.has(advantage),
                INK,
                &Ok(()),
            );
            if chip.on_hover_text(hint(advantage)).clicked() && !power.advantages.remove(&advantage)
            {
                power
                    .advantages
                    .retain(|&it| advantage != Advantage::HalfEnd || it != Advantage::ZeroEnd);
                power.advantages.insert(advantage);
            }
        }
        for (adder, name, points) in &tables.price(power.kind).adders {
            let label = format!("{name} +{points} points");
            if chip(ui, &label, power.adders.contains(adder), INK, &Ok(())).clicked()
                && !power.adders.remove(adder)
            {
                power.adders.insert(*adder);
            }
        }
    });
    let triggers =
        Trigger::ALL.map(|it| (Some(it), format!("Trigger +¼: {}", it.name().to_lowercase())));
    list(
        ui,
        "Trigger",
        &mut power.trigger,
        &[&[(None, "No Trigger".into())], &triggers[..]].concat(),
    );
    if power.kind == Kind::FreeForm {
        stepper(ui, "Other advantages, +¼ each", &mut power.other_advantages, 0..=Power::MAX_OTHER);
    }
}

fn hint(advantage: Advantage) -> &'static str {
    match advantage {
        Advantage::ArmorPiercing => "Halves the defence against it.",
        Advantage::HalfEnd => "Costs half the END.",
        Advantage::ZeroEnd => "Costs no END.",
        Advantage::Continuous => {
            "Strikes again on each of your Phases, with no attack roll, while you pay END."
        }
        Advantage::UsableByOthers => "Goes on a friend whom you touch.",
        Advantage::Indirect => {
            "Passes Force Walls. An area can be aimed at a hex that you cannot see."
        }
        Advantage::Invisible => {
            "The target is at half DCV and cannot dodge, you stay unseen, and enemies cannot dispel it until they Detect it."
        }
    }
}
