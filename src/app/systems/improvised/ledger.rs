//! The ledger of a casting, and its exact odds.

use super::*;

/// The three chances as one bar.
pub fn odds(ui: &mut Ui, desk: &mut Desk, ledger: &Ledger) {
    let Odds { success, failure, fumble } = ledger.odds();
    let shares = [(success, "cast", GREEN), (failure, "fail", MUTED), (fumble, "fumble", RED)];
    let (rect, _) =
        ui.allocate_exact_size(egui::vec2(ui.available_width(), 8.0), egui::Sense::hover());
    let mut left = rect.left();
    for (chance, _, colour) in shares {
        let right = left + rect.width() * chance as f32;
        ui.painter().rect_filled(rect.with_min_x(left).with_max_x(right), 2.0, colour);
        left = right;
    }
    desk.chances(ui, shares);
}

/// Every modifier, and the skills still to roll.
pub fn entries(ui: &mut Ui, ledger: &Ledger) {
    card(ui, None, |ui| {
        ui.spacing_mut().item_spacing = egui::vec2(9.0, 1.0);
        ui.spacing_mut().interact_size.y = 16.0;
        let modifier = ledger.modifier().to_string().replace('-', "−");
        row(ui, "The roll before skills", |ui| ui.label(strong(modifier, INK)));
        ui.horizontal_wrapped(|ui| {
            for Term(name, value) in &ledger.terms {
                let colour = [RED, MUTED, GREEN][(value.signum() + 1) as usize];
                let entry = muted(format!("{} {}", capitalised(name), signed(*value)));
                ui.add(egui::Label::new(entry.color(colour)).extend());
            }
        });
        let skills = listed(ledger.skills.iter().map(|it| format!("{} {}", it.name, it.needed())));
        ui.label(muted(format!("+1 for each 2 that these are made by: {skills}")));
        if let Some(roll) = &ledger.required {
            ui.label(
                muted(format!("First, {} must be made at {} or less", roll.name, roll.needed()))
                    .color(GOLD),
            );
        }
    });
}

/// What a fumble would cost with so many points held, the risked ones among them.
pub fn stakes(ui: &mut Ui, held: i32, risked: i32) {
    if let Upshot::Fumble(least) = upshot(17, i32::MAX, risked) {
        let due = held + least;
        let statement = "A failure adds a Fumble Point for each 1 that it misses by";
        let unluck = match unluck_levels(due) {
            0 => String::new(),
            levels => format!(", and {} of Unluck", plural(levels, "level")),
        };
        let detail = format!(
            "A fumble, on 17 or 18, brings a Side Effect of {} points or more{unluck}",
            POINTS_A_FUMBLE * due
        );
        fact(ui, icons::LIGHTNING, RED, statement, &detail);
    }
}
