use super::*;
use egui::{Align2, RichText, Sense, vec2};

/// What has befallen a figure, in a word or two each.
pub fn states(world: &World, figure: Id) -> Vec<String> {
    if let Some(fallen) = world.part::<Fallen>(figure) {
        return matches!(fallen, Fallen::Dying(_)).then(|| "Dying".into()).into_iter().collect();
    }
    if !world.is_active(figure) {
        return vec![];
    }
    let stance = world.part::<Stance>(figure).copied().unwrap_or_default();
    let now = world.resource::<Clock>().now;
    let conditions =
        effects_on::<Condition>(world, figure).map(|(id, Condition(name))| {
            match world.part::<Expires>(id).map(|it| it.rounds_left(now)) {
                Some(left @ 1..) => format!("{name} · {}", plural(left as i32, "round")),
                _ => name.to_string(),
            }
        });
    let stances = [(stance.prone, "Prone"), (stance.guarding, "On guard")].into_iter();
    stances.filter(|it| it.0).map(|it| it.1.to_owned()).chain(conditions).collect()
}

/// Small names over bold figures, spread across the panel.
fn figures(ui: &mut Ui, entries: &[(&str, String)]) {
    let (rect, _) = ui.allocate_exact_size(vec2(ui.available_width(), 32.0), Sense::hover());
    let step = rect.width() / entries.len() as f32;
    for (n, (name, value)) in (0u8..).zip(entries) {
        let top = rect.left_top() + vec2(step * (f32::from(n) + 0.5), 0.0);
        ui.painter().text(top, Align2::CENTER_TOP, name, plain(10.5), MUTED);
        ui.painter().text(top + vec2(0.0, 13.0), Align2::CENTER_TOP, value, bold(14.0), INK);
    }
}

pub fn show(ui: &mut Ui, world: &World, figure: Id, foreseen: &[Foreseen]) -> Option<()> {
    let (sheet, vitals) = (world.part::<Sheet>(figure)?, world.part::<Vitals>(figure)?);
    let of = sheet.characteristics;
    let number = |value: i32| if value > 0 { value.to_string() } else { "–".into() };
    let rated = |skill: Skill| Term::sum(&rating(world, figure, &skill.into()));
    // A modifier to its test is no loss of the score itself.
    let score = |skill: Skill| rating(world, figure, &skill.into()).first().map_or(0, |it| it.1);
    let faculty = |it: Faculty| number(if it.is_in(sheet) { score(it.skill()) } else { 0 });
    ui.spacing_mut().item_spacing.y = 4.0;
    figures(ui, &of.named().map(|(name, value)| (name, number(value))));
    figures(
        ui,
        &[
            ("ARMOUR", number(sheet.armour)),
            ("LUCK", number(score(Skill::Luck))),
            ("SAN", faculty(Faculty::Sanity)),
            ("INTEGRITY", faculty(Faculty::Integrity)),
        ],
    );
    if let Some((hp, most)) = vitals.hp.zip(of.hit_points()) {
        let extra: i32 = effects_on::<Cushion>(world, figure).map(|(_, it)| it.0).sum();
        gauge(ui, figure, "HP", (hp + extra, most), RED, foreseen);
    }
    if of.pow > 0 {
        gauge(ui, figure, "MP", (vitals.mp, of.pow), BLUE, foreseen);
    }
    let fallen = world.part::<Fallen>(figure).map(|it| vec![capitalised(it.name())]);
    let mut notes = fallen.unwrap_or_else(|| states(world, figure));
    notes.extend(sheet.traits.iter().map(|it| it.name()));
    notes.extend(sheet.horror.iter().map(|loss| format!("Costs {loss} SAN to see")));
    notes.extend(sheet.taint.iter().map(|loss| format!("Its wounds cost {loss} Integrity")));
    if !notes.is_empty() {
        ui.label(RichText::new(notes.join(" · ")).size(13.0).color(GOLD));
    }

    let trained = |skill: &Skill| {
        *skill < Skill::Luck && (*skill == Skill::Dodge || score(*skill) != skill.base(&of))
    };
    let skills =
        Skill::ALL.into_iter().filter(trained).map(|it| format!("{it}\u{a0}{}%", rated(it)));
    ui.label(RichText::new(skills.collect::<Vec<_>>().join(" · ")).size(12.5));
    let [walk, run] = [Gait::Walk, Gait::Run].map(|gait| gait.whole(world, figure).unwrap_or(0));
    ui.label(muted(format!("Walks {walk} hexes, or runs {run}")));
    for (place, weapon) in sheet.weapons.iter().enumerate() {
        let left = weapon.ammunition.map_or(String::new(), |left| format!(" · {left} left"));
        let damage = Attack::new(figure, place, figure).damage(world)?;
        ui.label(muted(format!("{} {damage}{left}", capitalised(&weapon.name))));
    }
    Some(())
}
