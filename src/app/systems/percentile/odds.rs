//! The hundred faces of a d100, as one bar.

use super::*;
use egui::{Color32, Rect, Sense, pos2, vec2};

/// For chances that one d100 decides.
pub fn whole_percent(chance: f64) -> String {
    format!("{:.0}%", chance * 100.0)
}

/// The chance of a test, each face coloured by its grade, and the working. `aim` follows the chance.
pub fn show_test(ui: &mut Ui, test: &Test, aim: &str) {
    let rest =
        Grade::ALL.into_iter().filter(|grade| !matches!(grade, Grade::Success | Grade::Failure));
    let rest = rest.map(|grade| (grade, test.chance(|it| it == grade))).filter(|it| it.1 > 0.0);
    let rest: Vec<String> =
        rest.map(|(grade, chance)| format!("{} {}", whole_percent(chance), grade.name())).collect();
    ui.add_space(2.0);
    ui.label(strong(format!("{} {aim}", whole_percent(test.success())), hope(test.success())));
    let (rect, _) = ui.allocate_exact_size(vec2(ui.available_width(), 14.0), Sense::hover());
    let edge = |face: i32| (rect.left() + rect.width() * face as f32 / 100.0).round();
    for face in 1..=100 {
        // Height tells the grades apart as well as colour does.
        let (colour, height): (Color32, f32) = match test.grading.grade(test.rating(), face) {
            Grade::Critical => (GOLD, 14.0),
            Grade::Special => (TEAL, 12.0),
            Grade::Success => (GREEN, 9.0),
            Grade::Failure => (RAISED, 4.0),
            Grade::Fumble => (RED, 7.0),
        };
        let corner = pos2(edge(face - 1), rect.bottom() - height);
        ui.painter().rect_filled(
            Rect::from_min_max(corner, pos2(edge(face), rect.bottom())),
            0.0,
            colour,
        );
    }
    let working = Term::working(&test.terms).replacen('+', "", 1);
    ui.label(muted(format!("{working} · {}", rest.join(", "))));
}
