//! The rules reference on screen, and the figures that open it.

use crate::screen::{Screen, at_first_turn, duel};
use egui::{Key, Rect, pos2};
use egui_kittest::kittest::Queryable;
use hexcast::{
    app::{Reading, readings},
    content,
    engine::{Prepare, Turn},
    record::{Player, Record, Seating},
    reference::{Book, Scope},
};
use std::collections::BTreeSet;

/// The figures on the sheet and in the decision panel, above their buttons.
fn figures(screen: &Screen) -> Vec<Reading> {
    let actions = screen.harness.query_by_label_contains("’S ACTIONS").map(|it| it.rect().top());
    let sheet = Rect::from_min_max(pos2(0.0, 56.0), pos2(290.0, actions.unwrap_or(900.0)));
    let decision = Rect::from_min_max(pos2(1070.0, 56.0), pos2(1440.0, 790.0));
    let shapes = &screen.harness.output().shapes;
    [sheet, decision].into_iter().flat_map(|panel| readings(shapes.iter(), panel)).collect()
}

#[test]
fn the_rules_open_from_the_start_screen_and_typing_searches_them() {
    let mut screen = Screen::start(tempfile::TempDir::new().unwrap());
    screen.press("Rules");
    screen.write("backlash");
    screen.expect("Evocation · Loose shifts");
    screen.expect("The caster splits them at will.");
    assert!(screen.says("\u{a0}House ruling"), "rulings carry their mark");
    screen.write(" litre");
    screen.expect("No section has all of those words.");
    screen.press("Close");
    assert!(screen.can_press("Open a file") && !screen.says("No section"));
}

#[test]
fn a_figure_on_a_sheet_opens_its_working_and_its_rule() {
    let mut screen = Screen::playing(at_first_turn(content::built_in("observatory").unwrap()));
    let ocv = figures(&screen).into_iter().find(|it| it.labels[0] == "OCV").unwrap();
    screen.click_at(ocv.rect.center());
    screen.expect("÷ 3 is");
    screen.expect("Roll 3d6, at most 11 + OCV − DCV + range.");
    screen.key(Key::Escape);
    assert!(!screen.says("÷ 3 is") && !screen.says("Keys"));
}

#[test]
fn a_chance_opens_with_its_count_of_ways_and_a_spells_hit_with_both_its_rules() {
    let mut screen = Screen::playing(duel());
    screen.press("Evoke");
    let click = |screen: &mut Screen, words| {
        let figure = figures(screen).into_iter().find(|it| it.labels[0].contains(words)).unwrap();
        screen.click_at(figure.rect.center());
    };
    // Ysolde draws 6 shifts and rolls +5, so the dice must show +1 or better.
    click(&mut screen, "to control");
    screen.expect("can fall in 81 ways, and 31 of them succeed.");
    screen.expect("6 in 16, 7 in 10, 8 in 4 and 9 in 1");
    screen.key(Key::Escape);
    click(&mut screen, "to hit");
    assert!(screen.can_press("Fate · A turn") && screen.can_press("Evocation · A cast"));
}

#[test]
fn a_roll_in_the_log_opens_with_a_way_to_the_rule_of_each_term() {
    let mut screen = Screen::playing(duel());
    screen.press("Evoke");
    screen.key(Key::Enter);
    let line = screen.harness.get_by_label_contains("for control").rect();
    screen.click_at(line.center());
    screen.expect("A cast is the turn's action");
    assert!(screen.words().iter().any(|it| it.starts_with("Discipline +") && screen.can_press(it)));
}

#[test]
fn the_rules_in_play_have_the_scenarios_own_figures() {
    let text = content::export("duel")
        .unwrap()
        .replace("maneuver_difficulty: 2", "maneuver_difficulty: 5");
    let mut screen =
        Screen::playing(at_first_turn(content::Scenario::read("duel", &text).unwrap()));
    screen.control(Key::R);
    screen.write("nobody resists");
    screen.expect("against +5† if nobody resists");
}

/// Random play reaches each kind of question in each scenario, and on a turn every action is opened.
#[test]
fn every_figure_in_a_panel_finds_a_rule() {
    let (book, mut lost, mut seen) = (Book::new(None), BTreeSet::new(), 0);
    let (mut tried, mut looked_up) = (BTreeSet::new(), BTreeSet::new());
    for (id, _) in content::SCENARIOS {
        let scenario = content::built_in(id).unwrap();
        let seating = Seating {
            referee: Player::Person,
            curtain: false,
            ..Seating::all(&scenario, Player::Person)
        };
        let mut record = Record::new(scenario, seating, 3);
        while record.game().seat().is_some() && record.answers().len() < 150 {
            if record.advance() {
                continue;
            }
            let game = record.game();
            let figure = game.asked::<Prepare>().map_or(game.clock().now.figure, |it| it.actor);
            let scope = Scope::of(game.world(), Some(figure));
            let page = game.asked::<Turn>().and(scope.pages().next());
            if tried.insert((game.question_type(), page)) {
                let mut screen = Screen::playing(record.replay().unwrap());
                let actions = if game.asked::<Turn>().is_some() { "123456789" } else { "0" };
                for key in actions.chars().filter_map(|it| Key::from_name(&it.to_string())) {
                    screen.key(key);
                    for Reading { labels, .. } in figures(&screen) {
                        seen += 1;
                        let is_new = looked_up.insert((scope.pages().next(), labels.clone()));
                        lost.extend(
                            (is_new && book.explain(&scope, &labels).is_empty()).then_some(labels),
                        );
                    }
                }
            }
            let generator =
                &mut hexcast::dice::Stream::Choices.at(3, record.answers().len() as u64);
            record.decide(hexcast::ai::random(record.game(), generator).unwrap()).unwrap();
        }
    }
    assert!(seen > 1000, "only {seen} figures were read");
    assert!(lost.is_empty(), "add to assets/glossary.ron: {lost:#?}");
}
